//! Finding the .NET SDK or Mono, and compiling with it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::syntax::SYNTAX;
use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain, version_in};
use crate::native::host::{program_in, under, versions_in};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

const PROGRAM: &str = "program.exe";

/// Without `-optimize`, under which .NET blames the wrong line for an index out of range.
const FLAGS: [&str; 6] =
    ["-warn:0", "-unsafe", "-codepage:65001", "-main:SurefootDriver.Driver", "-out:program.exe", "Driver.cs"];

/// The compiler runs too briefly to repay a heap for each core, and needs no locale data.
const DOTNET_SETTINGS: [(&str, &str); 2] =
    [("DOTNET_gcServer", "0"), ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")];

struct Sdk {
    info: ToolchainInfo,
    /// Runs both the compiler and the program.
    runtime: PathBuf,
    /// The compiler's path, and the flags that are its own.
    compiler: Vec<OsString>,
    /// What follows the runtime's name to start the driver.
    launch: &'static [&'static str],
    /// The runtime that .NET is to pick. Mono ignores it.
    configuration: String,
}

/// .NET comes first, since its compiler knows more of the language.
pub(crate) fn find(tools: &Tools) -> Found {
    let mut folders = under("ProgramFiles", &["dotnet", r"Mono\bin"]);
    folders.extend(tools.host.home.iter().map(|home| home.join(".dotnet")));
    let candidates = |name| {
        let installed = folders.iter().filter_map(move |folder| program_in(folder, name));
        tools.host.programs(&[name]).into_iter().chain(installed)
    };
    let mut runtime_only = false;
    for (name, probe, sdk) in
        [("dotnet", "--list-sdks", dotnet as fn(_, &str) -> _), ("mono", "--version", mono)]
    {
        for runtime in candidates(name) {
            let Some(said) = tools.probe(&runtime, &[probe])? else { continue };
            if let Some(sdk) = sdk(runtime, &said.printed.start) {
                return Ok(Box::new(sdk));
            }
            runtime_only = true;
        }
    }
    Err(PrepareError::MissingToolchain { language: Language::CSharp, runtime_only })
}

/// Calls the SDK's compiler itself, since `dotnet build` takes seconds more and may use the network.
/// Each line of `sdks` is `VERSION [FOLDER]`, the newest last.
fn dotnet(runtime: PathBuf, sdks: &str) -> Option<Sdk> {
    let (version, folder) = sdks.trim_end().lines().last()?.strip_suffix(']')?.split_once(" [")?;
    let (major, folder) = (version.split('.').next()?, Path::new(folder));
    let packs = versions_in(&folder.with_file_name("packs").join("Microsoft.NETCore.App.Ref"));
    let is_its_own = |pack: &&PathBuf| {
        pack.file_name().is_some_and(|name| name.to_string_lossy().split('.').next() == Some(major))
    };
    let libraries = versions_in(&packs.iter().find(is_its_own)?.join("ref")).pop()?;

    let mut compiler = vec![folder.join(version).join("Roslyn/bincore/csc.dll").into()];
    compiler.extend(["-nologo", "-utf8output", "-debug:portable"].map(OsString::from));
    compiler.push(format!("-lib:{}", libraries.display()).into());
    let names =
        versions_in(&libraries).into_iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
    compiler.extend(names.filter(|name| name.ends_with(".dll")).map(|name| format!("-r:{name}").into()));
    let configuration = format!(
        r#"{{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{major}.0.0"}},
            "configProperties": {{"System.Globalization.Invariant": true, "System.GC.Concurrent": false}}}}}}"#
    );
    let launch = &[PROGRAM, PROGRAM, "program.pdb"];
    Some(Sdk { info: ToolchainInfo::new(".NET", version), runtime, compiler, launch, configuration })
}

fn mono(runtime: PathBuf, greeting: &str) -> Option<Sdk> {
    // Homebrew and the macOS installer put only a link on `PATH`.
    let places = [Some(runtime.clone()), runtime.canonicalize().ok()];
    let mut compilers = places
        .iter()
        .flatten()
        .filter_map(|mono| Some(mono.parent()?.parent()?.join("lib/mono/4.5/mcs.exe")));
    let compiler =
        vec![compilers.find(|path| path.is_file())?.into(), "-debug".into(), "-r:System.Numerics".into()];
    let launch = &["--debug", PROGRAM, PROGRAM, "program.exe.mdb"];
    let info = ToolchainInfo::new("Mono", version_in(greeting));
    Some(Sdk { info, runtime, compiler, launch, configuration: "{}".into() })
}

impl Toolchain for Sdk {
    fn info(&self) -> ToolchainInfo {
        self.info.clone()
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        let compile = || {
            let mut command = build.folder.command(&self.runtime);
            build.compile(command.envs(DOTNET_SETTINGS).args(&self.compiler).args(FLAGS).arg(SYNTAX.file))
        };
        if let Err(error) = compile() {
            let PrepareError::Compile { .. } = error else { return Err(error) };
            // The checks of the stack shift columns, and one could stand where no statement may.
            build.folder.write(SYNTAX.file, &build.code.text)?;
            compile()?;
        }
        build.folder.write("program.runtimeconfig.json", &self.configuration)?;
        Ok(Launch::new(self.runtime.clone(), self.launch))
    }
}
