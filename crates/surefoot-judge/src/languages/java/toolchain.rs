//! Finding a JDK, and compiling with it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::syntax::SYNTAX;
use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain, version_in};
use crate::native::host::{Host, program_in, under, versions_in};
use crate::native::tools::Tools;
use crate::run::{MEMORY_LIMIT, ToolchainInfo};

/// A quick start, and no file in the system's temporary folder.
const MACHINE_FLAGS: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];

/// The heap grows in large steps, since each step costs a full collection.
const HEAP_FLAGS: [&str; 4] = ["-Xms256m", "-Xmn32m", "-XX:MinHeapFreeRatio=75", "-XX:MaxHeapFreeRatio=99"];

/// The compiler runs too briefly to repay the optimising just-in-time compiler.
const COMPILER_MACHINE_FLAGS: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-Dstderr.encoding=UTF-8"];

/// Some runtimes that come without `javac` still hold the compiler.
const COMPILER_MODULE: [&str; 2] = ["-m", "jdk.compiler/com.sun.tools.javac.Main"];

pub(crate) struct Jdk {
    java: PathBuf,
    /// Of the same version. Without it, `java` holds the compiler.
    javac: Option<PathBuf>,
    version: String,
}

pub(crate) fn find(tools: &Tools) -> Found {
    Ok(Box::new(find_jdk(tools)?))
}

pub(crate) fn find_jdk(tools: &Tools) -> Result<Jdk, PrepareError> {
    let mut runtimes = Vec::new();
    for java in candidates(&tools.host) {
        let probe = ["-XX:-UsePerfData", "-XshowSettings:properties", "-version"];
        let Some(greeting) = tools.probe(&java, &probe)? else { continue };
        let jdk = Jdk::from_properties(java, &greeting.printed.start);
        if jdk.javac.is_some() {
            return Ok(jdk);
        }
        runtimes.push(jdk);
    }
    let runtime_only = !runtimes.is_empty();
    for jdk in runtimes {
        if tools.probe(&jdk.java, &[&COMPILER_MODULE[..], &["-version"]].concat())?.is_some() {
            return Ok(jdk);
        }
    }
    Err(PrepareError::MissingToolchain { language: Language::Java, runtime_only })
}

impl Toolchain for Jdk {
    fn info(&self) -> ToolchainInfo {
        ToolchainInfo::new("Java", &self.version)
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        self.compile(build, &[SYNTAX.file])?;
        self.launch(&[], &[])
    }
}

impl Jdk {
    /// `java` may be a version manager's shim, or a link beside a `javac` of another version. So it is asked for its home.
    fn from_properties(java: PathBuf, properties: &str) -> Self {
        let property = |name: &str| {
            properties.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
        };
        // Java 8's home is the runtime inside the JDK.
        let home = property("java.home").map(Path::new).map(|home| match home.parent() {
            Some(jdk) if home.ends_with("jre") && program_in(&jdk.join("bin"), "javac").is_some() => jdk,
            _ => home,
        });
        let java = home.and_then(|home| program_in(&home.join("bin"), "java")).unwrap_or(java);
        let javac = java.parent().and_then(|folder| program_in(folder, "javac"));
        Self {
            java,
            javac,
            version: version_in(&format!("version {}", property("java.version").unwrap_or(""))).to_owned(),
        }
    }

    /// A `java` command for a compiler.
    pub(crate) fn tool(&self, build: &Build) -> Command {
        let mut java = build.folder.command(&self.java);
        java.args(MACHINE_FLAGS).args(COMPILER_MACHINE_FLAGS);
        java
    }

    /// Compiles the driver, and `sources` with it.
    pub(crate) fn compile(&self, build: &Build, sources: &[&str]) -> Result<(), PrepareError> {
        let flags = MACHINE_FLAGS.iter().chain(&COMPILER_MACHINE_FLAGS);
        let mut compiler = build.folder.command(self.javac.as_ref().unwrap_or(&self.java));
        match self.javac {
            Some(_) => compiler.args(flags.map(|flag| format!("-J{flag}"))),
            None => compiler.args(flags).args(COMPILER_MODULE),
        };
        std::fs::create_dir(build.folder.path("classes")).map_err(PrepareError::system)?;
        compiler.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "classes", "-d", "classes"]);
        if build.code.is_harness {
            // The last two are one setting, by its names since and before Java 9.
            compiler.args([
                "-Xmaxerrs",
                "2000",
                "-XDshould-stop.ifError=FLOW",
                "-XDshouldStopPolicyIfError=FLOW",
            ]);
        }
        // The usual way to join strings is linked again, slowly, in every class loader.
        build.compile(compiler.arg("-XDstringConcat=inline").args(sources).arg("Driver.java"))
    }

    /// Starts the driver with `arguments`.
    pub(crate) fn launch(&self, libraries: &[PathBuf], arguments: &[&str]) -> Result<Launch, PrepareError> {
        let class_path = env::join_paths([&[PathBuf::from("classes")], libraries].concat());
        let class_path = class_path.map_err(|_| PrepareError::system(io::ErrorKind::InvalidFilename))?;
        // Under the limit, so that the error comes from Java and has a line.
        let heap = format!("-Xmx{}", MEMORY_LIMIT / 8 * 7);
        let driver =
            ["-XX:-OmitStackTraceInFastThrow", "-cp", &class_path.to_string_lossy(), "surefoot.Driver"];
        Ok(Launch::new(
            self.java.clone(),
            &[&MACHINE_FLAGS[..], &HEAP_FLAGS, &[&heap], &driver, arguments].concat(),
        ))
    }
}

fn candidates(host: &Host) -> Vec<PathBuf> {
    let java_in =
        |jdk: &Path| ["bin", "Contents/Home/bin"].iter().find_map(|bin| program_in(&jdk.join(bin), "java"));
    let kept = host.home.iter().flat_map(|home| [vec![home.join(".jdks")], jdk_folders(home)].concat());
    let mut candidates = host.programs(&["java"]);
    candidates.extend(host.java_home.as_deref().and_then(java_in));
    candidates.extend(kept.flat_map(|folder| versions_in(&folder)).filter_map(|jdk| java_in(&jdk)));
    candidates
}

/// Where JDKs are kept, besides `~/.jdks`.
fn jdk_folders(home: &Path) -> Vec<PathBuf> {
    let (sdkman, machines) = (home.join(".sdkman/candidates/java"), "Library/Java/JavaVirtualMachines");
    if cfg!(windows) {
        under("ProgramFiles", &["Java", "Eclipse Adoptium", "Microsoft", "Zulu", "Amazon Corretto"])
    } else if cfg!(target_os = "macos") {
        vec![home.join(machines), Path::new("/").join(machines), sdkman]
    } else {
        vec![sdkman]
    }
}
