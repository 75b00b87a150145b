//! Finding a C++ compiler, and compiling with it.

use std::cell::Cell;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use super::gcc_only;
use super::syntax::DRIVER_FILES;
use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain, version_in};
use crate::native::folder::Folder;
use crate::native::host::{Host, program_in};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

const FLAGS: [&str; 8] = [
    "-O2",
    // `addr2line` misses inlined calls in Clang's DWARF 5.
    "-gdwarf-4",
    "-g1",
    "-pipe",
    // Endless recursion must overflow the stack, not turn into a loop.
    "-fno-optimize-sibling-calls",
    "-Dmain=surefoot_own_main",
    "-idirafter",
    "fallback",
];

/// C++17 and C++20, by the names that old compilers know too.
const STANDARDS: [&str; 2] = ["-std=gnu++1z", "-std=gnu++2a"];

const LINK_FLAGS: &[&str] = if cfg!(windows) {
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
    /// The driver, compiled.
    driver: Vec<u8>,
    /// The standard that a solution has met. Its edits are held to the same, which spares a second try.
    standard: Cell<Option<&'static str>>,
}

pub(crate) fn find(tools: &Tools) -> Found {
    Ok(Box::new(Compiler::find(Language::Cpp, tools)?))
}

impl Compiler {
    /// The first that can build the driver. The site's is Clang.
    pub(crate) fn find(language: Language, tools: &Tools) -> Result<Self, PrepareError> {
        let mut broken = None;
        for program in tools.host.programs(&["clang++", "g++", "c++"]) {
            let Some(greeting) = tools.probe(&program, &["--version"])? else { continue };
            let greeting = greeting.printed.start;
            let name = if greeting.contains("clang") { "Clang" } else { "GCC" };
            let info = ToolchainInfo::new(name, version_in(&greeting));
            let compiler = Self { program, info, driver: Vec::new(), standard: Cell::new(None) };
            match compiler.build_driver(tools)? {
                Ok(driver) => return Ok(Self { driver, ..compiler }),
                Err(text) => {
                    let program = compiler.program.display().to_string();
                    broken.get_or_insert(PrepareError::BrokenToolchain { language, program, text });
                }
            }
        }
        Err(broken.unwrap_or(PrepareError::MissingToolchain { language, runtime_only: false }))
    }

    /// Compiles the driver and links it with no solution, so that later errors are the solution's.
    /// Returns the object file, or the compiler's complaint.
    fn build_driver(&self, tools: &Tools) -> Result<Result<Vec<u8>, String>, PrepareError> {
        let folder = Folder::new(&tools.host)?;
        let no_solution = ("nothing.cpp", "extern \"C\" void surefoot_call() {}\n");
        for (name, text) in DRIVER_FILES.into_iter().chain([no_solution]) {
            folder.write(name, text)?;
        }
        let compile = ["-w", STANDARDS[0], "-c", "driver.cpp", "nothing.cpp"];
        for arguments in [&compile, &*[LINK_FLAGS, &["driver.o", "nothing.o"]].concat()] {
            let finished = tools.run(self.command(&folder, &tools.host)?.args(arguments))?;
            if !finished.succeeded() {
                return Ok(Err(finished.printed.start));
            }
        }
        fs::read(folder.path("driver.o")).map(Ok).map_err(PrepareError::system)
    }

    fn folder(&self) -> &Path {
        self.program.parent().unwrap_or(&self.program)
    }

    fn command(&self, folder: &Folder, host: &Host) -> Result<Command, PrepareError> {
        // A compiler that was found off `PATH` still looks there for its own parts.
        let path = env::join_paths(env::split_paths(&host.path).chain([self.folder().to_owned()]));
        let path = path.map_err(|_| PrepareError::system(io::ErrorKind::InvalidFilename))?;
        let mut command = folder.command(&self.program);
        // MinGW's tools can fail on a path with Hangul, so they are given relative ones only.
        command.env("PATH", path).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, "."))).args(FLAGS);
        Ok(command)
    }

    /// Compiles the solution with the first of two `standards` that it meets, and links it with the driver.
    pub(crate) fn build_with(
        &self,
        build: &Build,
        standards: [&'static str; 2],
        flags: &[&str],
    ) -> Result<Launch, PrepareError> {
        let Build { code, folder, tools } = build;
        let run = |arguments: &[&[&str]]| {
            build.compile_for_warnings(self.command(folder, &tools.host)?.args(arguments.concat()))
        };
        let file = code.syntax.file;
        let haste: &[&str] = match (code.is_harness, &*self.info.name) {
            (true, "Clang") => &["-O0", "-g0", "-ferror-limit=0"],
            (true, _) => &["-O0", "-g0"],
            (false, _) => &[],
        };
        let compile = |standard, warn| {
            let compiled = run(&[flags, haste, &[standard, warn, "-c", file, "-o", "solution.o"]]);
            compiled.inspect(|_| self.standard.set(Some(standard)))
        };
        let settled = self.standard.get().filter(|_| !code.traces_crashes);
        let [usual, newer] = standards;
        let is_gcc_on_cpp = self.info.name == "GCC" && code.language == Language::Cpp;
        let warn = if is_gcc_on_cpp { gcc_only::FLAG } else { "-w" };
        let (usual, warn) = settled.map_or((usual, warn), |standard| (standard, "-w"));
        let warnings = compile(usual, warn).or_else(|mut error| {
            if settled.is_some() {
                return Err(error);
            }
            compile(newer, warn).or_else(|_| {
                if error.to_string().contains("warning") {
                    error = compile(usual, "-w").err().unwrap_or(error);
                }
                // After a missing brace, the errors would be in the added call.
                if error.to_string().contains("call.h") {
                    folder.write(file, &code.text)?;
                    compile(usual, "-w")?;
                }
                Err(error)
            })
        })?;
        fs::write(folder.path("driver.o"), &self.driver).map_err(PrepareError::system)?;
        let program = format!("program{}", env::consts::EXE_SUFFIX);
        run(&[LINK_FLAGS, &["driver.o", "solution.o", "-o", &program]])?;
        Ok(Launch {
            symbolizer: symbolizer(&tools.host, self.folder(), &program),
            notes: gcc_only::notes(code, &warnings),
            ..Launch::new(folder.path(&program), &[])
        })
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

fn symbolizer(host: &Host, tools: &Path, program: &str) -> Option<Vec<OsString>> {
    let (name, flags) = SYMBOLIZER;
    let tool = program_in(tools, name).or_else(|| host.programs(&[name]).into_iter().next())?;
    let arguments = flags.iter().chain([&program]).map(OsString::from);
    Some([tool.into()].into_iter().chain(arguments).collect())
}
