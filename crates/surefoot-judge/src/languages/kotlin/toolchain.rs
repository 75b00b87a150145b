//! Finding Kotlin's compiler, and running it on the JDK.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use super::syntax::SYNTAX;
use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::java::toolchain::{Jdk, find_jdk};
use crate::languages::mask::pattern;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain, is_at_least, version_in};
use crate::native::host::{under, versions_in};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

/// A jar, since a locale may not allow class files with the Korean names that classes can have.
const JAR: &str = "solution.jar";

const FLAGS: [&str; 6] = [
    "-nowarn",
    "-no-reflect",
    "-Xdisable-default-scripting-plugin",
    // The usual forms of these three are linked again, slowly, in every class loader.
    "-Xlambdas=class",
    "-Xsam-conversions=class",
    "-Xstring-concat=inline",
];

/// Before Kotlin 1.8 the standard library is in three parts.
const LIBRARIES: [&str; 3] = ["kotlin-stdlib.jar", "kotlin-stdlib-jdk7.jar", "kotlin-stdlib-jdk8.jar"];

const MISSING: PrepareError =
    PrepareError::MissingToolchain { language: Language::Kotlin, runtime_only: false };

struct Kotlin {
    /// The folder that holds `bin`, `lib` and `build.txt`.
    home: PathBuf,
    version: String,
    jdk: Jdk,
}

pub(crate) fn find(tools: &Tools) -> Found {
    let usable = |home: PathBuf| {
        let version = version_in(&fs::read_to_string(home.join("build.txt")).ok()?).to_owned();
        (home.join("lib/kotlin-compiler.jar").is_file() && is_at_least(&version, [1, 6]))
            .then_some((home, version))
    };
    let mut homes = home_behind_kotlinc(tools).into_iter().chain(usual_homes(tools));
    let (home, version) = homes.find_map(usable).ok_or(MISSING)?;
    let jdk =
        find_jdk(tools).map_err(|error| if error == PrepareError::Cancelled { error } else { MISSING })?;
    Ok(Box::new(Kotlin { home, version, jdk }))
}

/// `kotlinc` may be a link, a wrapper or a shim. With `echo` for Java, it tells where its jars are.
fn home_behind_kotlinc(tools: &Tools) -> Option<PathBuf> {
    let kotlinc = tools.host.programs(&["kotlinc"]).into_iter().next()?;
    let said = tools.run(Command::new(kotlinc).env("JAVACMD", "echo")).ok()?;
    Some(pattern("-cp (.*?)/lib/kotlin-preloader.jar").captures(&said.last_line)?[1].into())
}

/// npm and the IDEs leave the compiler off `PATH`, and on Windows `kotlinc` is only a batch file.
fn usual_homes(tools: &Tools) -> Vec<PathBuf> {
    let beside = ["lib/node_modules/kotlin-compiler", "kotlin-compiler", ""];
    let mut homes: Vec<PathBuf> = env::split_paths(&tools.host.path)
        .filter(|folder| folder.is_absolute())
        .flat_map(|folder| {
            let above = folder.parent().unwrap_or(&folder);
            [beside.map(|name| above.join(name)).into(), vec![folder.join("node_modules/kotlin-compiler")]]
                .concat()
        })
        .collect();
    let mut programs =
        [under("ProgramFiles", &["JetBrains", "Android"]), under("LOCALAPPDATA", &["Programs"])].concat();
    if let Some(home) = &tools.host.home {
        homes.extend(
            [".sdkman/candidates/kotlin/current", "scoop/apps/kotlin/current"].map(|name| home.join(name)),
        );
        programs.extend([home.join("Applications"), "/Applications".into()]);
    }
    let in_ide = |ide: PathBuf| ["", "Contents"].map(|inner| ide.join(inner).join("plugins/Kotlin/kotlinc"));
    homes.extend(programs.iter().flat_map(|folder| versions_in(folder)).flat_map(in_ide));
    homes
}

impl Toolchain for Kotlin {
    fn info(&self) -> ToolchainInfo {
        ToolchainInfo::new("Kotlin", &self.version)
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        let library = |name: &str| self.home.join("lib").join(name);
        let mut compiler = self.jdk.tool(build);
        compiler.args(["-Xmx1g", "-Xss4m", "-cp"]).arg(library("kotlin-compiler.jar"));
        compiler.args(["org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-kotlin-home"]).arg(&self.home);
        build.compile(compiler.args(FLAGS).args([SYNTAX.file, "-d", JAR])).map_err(|error| match error {
            // It failed by itself, as it does on a JDK that is newer than it knows.
            PrepareError::Compile { line: None, .. } => MISSING,
            error => error,
        })?;
        self.jdk.compile(build, &[])?;
        self.jdk.launch(&LIBRARIES.map(library), &[JAR])
    }
}
