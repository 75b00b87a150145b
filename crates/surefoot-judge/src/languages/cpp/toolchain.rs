//! Finding a C++ compiler, and compiling with it.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain, version_in};
use crate::native::host::{Host, program_in};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

const FLAGS: [&str; 9] = [
    "-O2",
    // `addr2line` misses inlined calls in Clang's DWARF 5.
    "-gdwarf-4",
    "-g1",
    "-w",
    "-pipe",
    // Endless recursion must overflow the stack, not turn into a loop.
    "-fno-optimize-sibling-calls",
    "-Dmain=surefoot_own_main",
    "-idirafter",
    "fallback",
];

/// C++17 and C++20, by the names that old compilers know too.
const STANDARDS: [&str; 2] = ["-std=gnu++1z", "-std=gnu++2a"];

pub(crate) const LINK_FLAGS: &[&str] = if cfg!(windows) {
    // MinGW's libraries may not be on `PATH`, or another MinGW's may come first.
    &["-static"]
} else if cfg!(target_os = "macos") {
    &[]
} else {
    // At a fixed address, so that a crash's addresses are those in the file.
    &["-pthread", "-no-pie"]
};

/// Prints the source lines of addresses, given a program and the addresses.
const SYMBOLIZER: (&str, &[&str]) = if cfg!(windows) {
    ("addr2line", &["-i", "-s", "-j", ".text", "-e"])
} else if cfg!(target_os = "macos") {
    ("atos", &["-i", "-o"])
} else {
    ("addr2line", &["-i", "-s", "-e"])
};

/// GCC's or Clang's command for C++, which compiles C too.
pub(crate) struct Compiler {
    program: PathBuf,
    info: ToolchainInfo,
}

pub(crate) fn find(tools: &Tools) -> Found {
    Ok(Box::new(Compiler::find(Language::Cpp, tools)?))
}

impl Compiler {
    pub(crate) fn find(language: Language, tools: &Tools) -> Result<Self, PrepareError> {
        let (program, greeting) = tools.find(language, &["g++", "clang++", "c++"], &["--version"])?;
        let greeting = greeting.printed.start;
        let name = if greeting.contains("clang") { "Clang" } else { "GCC" };
        Ok(Self { program, info: ToolchainInfo::new(name, version_in(&greeting)) })
    }

    fn folder(&self) -> &Path {
        self.program.parent().unwrap_or(&self.program)
    }

    fn run(&self, build: &Build, arguments: &[&str]) -> Result<(), PrepareError> {
        // A compiler that was found off `PATH` still looks there for its own parts.
        let path = env::split_paths(&build.tools.host.path).chain([self.folder().to_owned()]);
        let path =
            env::join_paths(path).map_err(|_| PrepareError::system(std::io::ErrorKind::InvalidFilename))?;
        build.compile(build.folder.command(&self.program).env("PATH", &path).args(FLAGS).args(arguments))
    }

    /// Compiles the solution with the first of two `standards` that it meets, and links it with the driver.
    pub(crate) fn build_with(
        &self,
        build: &Build,
        standards: [&str; 2],
        flags: &[&str],
    ) -> Result<Launch, PrepareError> {
        let file = build.code.syntax.file;
        let compile =
            |standard| self.run(build, &[flags, &[standard, "-c", file, "-o", "solution.o"]].concat());
        let [usual, newer] = standards;
        if let Err(error) = compile(usual)
            && compile(newer).is_err()
        {
            // After a missing brace, the errors would be in the added call.
            if error.to_string().contains("call.h") {
                build.folder.write(file, &build.code.text)?;
                compile(usual)?;
            }
            return Err(error);
        }
        let program = format!("program{}", env::consts::EXE_SUFFIX);
        self.run(build, &[LINK_FLAGS, &[STANDARDS[0], "driver.cpp", "solution.o", "-o", &program]].concat())?;
        let symbolizer = symbolizer(&build.tools.host, self.folder(), &program);
        Ok(Launch { symbolizer, ..Launch::new(build.folder.path(&program), &[]) })
    }
}

impl Toolchain for Compiler {
    fn info(&self) -> ToolchainInfo {
        self.info.clone()
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        self.build_with(build, STANDARDS, &[])
    }
}

pub(crate) fn symbolizer(host: &Host, tools: &Path, program: &str) -> Option<Vec<OsString>> {
    let (name, flags) = SYMBOLIZER;
    let tool = program_in(tools, name).or_else(|| host.programs(&[name]).into_iter().next())?;
    let arguments = flags.iter().chain([&program]).map(OsString::from);
    Some([tool.into()].into_iter().chain(arguments).collect())
}
