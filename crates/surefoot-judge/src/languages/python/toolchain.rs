//! Finding Python.

use std::path::PathBuf;

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

/// Fails on Python 2, and on the stub that opens the Windows Store.
const PROBE: &str =
    "import sys; sys.version_info < (3, 7) and sys.exit(1); print(sys.version.split()[0], sys.executable)";

struct Python {
    program: PathBuf,
    version: String,
}

pub(crate) fn find(tools: &Tools) -> Found {
    let (names, probe) = (["python3", "python", "py"], ["-S", "-Xutf8", "-c", PROBE]);
    let (program, version) = tools.find_interpreter(Language::Python, &names, &probe)?;
    Ok(Box::new(Python { program, version }))
}

impl Toolchain for Python {
    fn info(&self) -> ToolchainInfo {
        ToolchainInfo::new("Python", &self.version)
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        let arguments = ["-B", "-S", "-Xutf8", "-Wignore", "driver.py"];
        build.compile(build.folder.command(&self.program).args(arguments).arg("check"))?;
        Ok(Launch::new(self.program.clone(), &arguments))
    }
}
