//! Compiling C with the C++ compiler that builds the driver.

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::cpp::toolchain::Compiler;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

const FLAGS: [&str; 7] = [
    "-x",
    "c",
    // Clang would keep this name for a library function, though no header declares it.
    "-fno-builtin-index",
    // Compilers only warned of these until Clang 16 and GCC 14, so older solutions do them.
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

struct C(Compiler);

pub(crate) fn find(tools: &Tools) -> Found {
    Ok(Box::new(C(Compiler::find(Language::C, tools)?)))
}

impl Toolchain for C {
    fn info(&self) -> ToolchainInfo {
        self.0.info()
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        self.0.build_with(build, ["-std=gnu11", "-std=gnu2x"], &FLAGS)
    }
}
