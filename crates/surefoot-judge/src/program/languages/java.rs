//! Java: one virtual machine, and a new class loader for each case.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::java_rewrite;
use crate::program::host::{Host, program_in, versions_in};
use crate::program::language::{Launch, Support};
use crate::program::mask::{C_COMMENTS, Syntax};
use crate::program::process::{MEMORY_LIMIT, os};
use crate::program::signature::TYPED_DEFINITION;
use crate::program::workshop::Workshop;
use crate::program::{Language, PrepareError};

pub(in crate::program) static SUPPORT: Support = Support {
    name: "java",
    title: "Java",
    aliases: &[],
    extensions: &["java"],
    file: "Solution.java",
    syntax: Syntax { comments: C_COMMENTS, literals: r#"(?s:"""(?:\\.|[^\\])*?""")"# },
    marks: r"\bimport\s+java\b|\bint\s*\[\s*\]|\bpublic\s+(?:class|static|int)\b",
    definition: TYPED_DEFINITION,
    skips_own_calls: false,
    build,
    restore_names: java_rewrite::restore_names,
};

/// A quick start, and no file in the system's temporary folder.
const MACHINE_FLAGS: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];

/// The heap grows in large steps, since each step costs a full collection.
const HEAP_FLAGS: [&str; 4] = ["-Xms256m", "-Xmn32m", "-XX:MinHeapFreeRatio=75", "-XX:MaxHeapFreeRatio=99"];

/// The compiler runs too briefly to repay the optimising just-in-time compiler.
const COMPILER_MACHINE_FLAGS: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-Dstderr.encoding=UTF-8"];

/// Some runtimes that come without `javac` still hold the compiler.
const COMPILER_MODULE: [&str; 2] = ["-m", "jdk.compiler/com.sun.tools.javac.Main"];

fn build(workshop: &Workshop) -> Result<Launch, PrepareError> {
    let (java, mut compiler) = toolchain(workshop)?;
    workshop.write(SUPPORT.file, &java_rewrite::rewrite(workshop.code))?;
    workshop.write("Driver.java", include_str!("../drivers/Driver.java"))?;
    std::fs::create_dir(workshop.path("classes")).map_err(PrepareError::system)?;
    compiler.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "classes", "-d", "classes"]);
    // The usual way to join strings is linked again, slowly, in every class loader.
    workshop.compile(compiler.args(["-XDstringConcat=inline", SUPPORT.file, "Driver.java"]))?;

    // Under the limit, so that the error comes from Java and has a line.
    let heap = format!("-Xmx{}", MEMORY_LIMIT / 8 * 7);
    let driver = ["-XX:-OmitStackTraceInFastThrow", "-cp", "classes", "surefoot.Driver"];
    Ok(Launch::new(java, &[&MACHINE_FLAGS[..], &HEAP_FLAGS, &[&heap], &driver].concat()))
}

/// A `java` that works, and the command for the compiler of the same version.
fn toolchain(workshop: &Workshop) -> Result<(PathBuf, Command), PrepareError> {
    let flags = || MACHINE_FLAGS.iter().chain(&COMPILER_MACHINE_FLAGS);
    let mut runtimes = Vec::new();
    for java in candidates(workshop.host) {
        if workshop.probe(&java, &["-XX:-UsePerfData", "-version"])?.is_none() {
            continue;
        }
        if let Some(javac) = java.parent().and_then(|folder| program_in(folder, "javac")) {
            let mut compiler = workshop.command(javac);
            compiler.args(flags().map(|flag| format!("-J{flag}")));
            return Ok((java, compiler));
        }
        runtimes.push(java);
    }
    for java in &runtimes {
        if workshop.probe(java, &[&COMPILER_MODULE[..], &["-version"]].concat())?.is_some() {
            let mut compiler = workshop.command(java);
            compiler.args(flags()).args(COMPILER_MODULE);
            return Ok((java.clone(), compiler));
        }
    }
    Err(PrepareError::MissingToolchain { language: Language::Java, runtime_only: !runtimes.is_empty() })
}

fn candidates(host: &Host) -> Vec<PathBuf> {
    let java_in =
        |jdk: &Path| ["bin", "Contents/Home/bin"].iter().find_map(|bin| program_in(&jdk.join(bin), "java"));
    let kept = host.home.iter().flat_map(|home| [vec![home.join(".jdks")], os::jdk_folders(home)].concat());
    let mut candidates = host.programs(&["java"]);
    candidates.extend(host.java_home.as_deref().and_then(java_in));
    candidates.extend(kept.flat_map(|folder| versions_in(&folder)).filter_map(|jdk| java_in(&jdk)));
    // Links named `java` and `javac` in one folder may lead to different versions.
    candidates
        .into_iter()
        .map(|java| if cfg!(unix) { java.canonicalize().unwrap_or(java) } else { java })
        .collect()
}
