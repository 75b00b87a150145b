//! Finding a JDK, and compiling with it.

use std::path::{Path, PathBuf};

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

struct Jdk {
    java: PathBuf,
    /// Of the same version. Without it, `java` holds the compiler.
    javac: Option<PathBuf>,
    version: String,
}

pub(crate) fn find(tools: &Tools) -> Found {
    let mut runtimes = Vec::new();
    for java in candidates(&tools.host) {
        let Some(greeting) = tools.probe(&java, &["-XX:-UsePerfData", "-version"])? else { continue };
        let javac = java.parent().and_then(|folder| program_in(folder, "javac"));
        let jdk = Jdk { java, javac, version: version_in(&greeting.printed.start).to_owned() };
        if jdk.javac.is_some() {
            return Ok(Box::new(jdk));
        }
        runtimes.push(jdk);
    }
    let runtime_only = !runtimes.is_empty();
    for jdk in runtimes {
        if tools.probe(&jdk.java, &[&COMPILER_MODULE[..], &["-version"]].concat())?.is_some() {
            return Ok(Box::new(jdk));
        }
    }
    Err(PrepareError::MissingToolchain { language: Language::Java, runtime_only })
}

impl Toolchain for Jdk {
    fn info(&self) -> ToolchainInfo {
        ToolchainInfo::new("Java", &self.version)
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        let flags = MACHINE_FLAGS.iter().chain(&COMPILER_MACHINE_FLAGS);
        let mut compiler = build.folder.command(self.javac.as_ref().unwrap_or(&self.java));
        match self.javac {
            Some(_) => compiler.args(flags.map(|flag| format!("-J{flag}"))),
            None => compiler.args(flags).args(COMPILER_MODULE),
        };
        std::fs::create_dir(build.folder.path("classes")).map_err(PrepareError::system)?;
        compiler.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "classes", "-d", "classes"]);
        compiler.args(["-Xmaxerrs", "2000"]);
        // The usual way to join strings is linked again, slowly, in every class loader.
        build.compile(compiler.args(["-XDstringConcat=inline", SYNTAX.file, "Driver.java"]))?;

        // Under the limit, so that the error comes from Java and has a line.
        let heap = format!("-Xmx{}", MEMORY_LIMIT / 8 * 7);
        let driver = ["-XX:-OmitStackTraceInFastThrow", "-cp", "classes", "surefoot.Driver"];
        Ok(Launch::new(self.java.clone(), &[&MACHINE_FLAGS[..], &HEAP_FLAGS, &[&heap], &driver].concat()))
    }
}

fn candidates(host: &Host) -> Vec<PathBuf> {
    let java_in =
        |jdk: &Path| ["bin", "Contents/Home/bin"].iter().find_map(|bin| program_in(&jdk.join(bin), "java"));
    let kept = host.home.iter().flat_map(|home| [vec![home.join(".jdks")], jdk_folders(home)].concat());
    let mut candidates = host.programs(&["java"]);
    candidates.extend(host.java_home.as_deref().and_then(java_in));
    candidates.extend(kept.flat_map(|folder| versions_in(&folder)).filter_map(|jdk| java_in(&jdk)));
    // Links named `java` and `javac` in one folder may lead to different versions.
    candidates
        .into_iter()
        .map(|java| if cfg!(unix) { java.canonicalize().unwrap_or(java) } else { java })
        .collect()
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
