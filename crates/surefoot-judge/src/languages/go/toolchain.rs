//! Finding Go, and building with it.

use std::env;
use std::path::{Path, PathBuf};

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain, is_at_least, version_in};
use crate::native::host::{program_in, under, versions_in};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

/// Whatever the user's settings are, it builds for this machine and downloads nothing.
const SETTINGS: [(&str, &str); 8] = [
    ("GOENV", "off"),
    ("GOFLAGS", "-buildvcs=false"),
    ("GO111MODULE", "on"),
    ("GOWORK", "off"),
    ("GOPROXY", "off"),
    ("CGO_ENABLED", "0"),
    ("GOOS", ""),
    ("GOARCH", ""),
];

struct Go {
    program: PathBuf,
    version: String,
    /// Without a home folder, Go has nowhere to keep the standard library once it is compiled.
    has_cache: bool,
}

pub(crate) fn find(tools: &Tools) -> Found {
    let mut roots = under("ProgramFiles", &["Go"]);
    // Where GoLand and `go install golang.org/dl/…` put theirs.
    roots.extend(tools.host.home.iter().flat_map(|home| versions_in(&home.join("sdk"))));
    let installed = roots.iter().filter_map(|root| program_in(&root.join("bin"), "go"));
    for go in tools.host.programs(&["go"]).into_iter().chain(installed) {
        let Some(said) = tools.probe(&go, &["env", "GOVERSION", "GOROOT", "GOCACHE"])? else { continue };
        let [version, root, cache] = said.printed.start.lines().collect::<Vec<_>>()[..] else { continue };
        let version = version_in(version).to_owned();
        if is_at_least(&version, [1, 19]) {
            // A version manager's shim may not work in the temporary folder.
            let program = program_in(&Path::new(root).join("bin"), "go").unwrap_or(go);
            return Ok(Box::new(Go { program, version, has_cache: cache != "off" }));
        }
    }
    Err(PrepareError::MissingToolchain { language: Language::Go, runtime_only: false })
}

impl Toolchain for Go {
    fn info(&self) -> ToolchainInfo {
        ToolchainInfo::new("Go", &self.version)
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        let folder = build.folder;
        let language: Vec<&str> = self.version.split('.').take(2).collect();
        folder.write("go.mod", &format!("module surefoot\ngo {}\n", language.join(".")))?;
        let mut go = folder.command(&self.program);
        // Go ignores a `go.mod` that lies in its temporary folder.
        go.envs(SETTINGS).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.path("main"))));
        if !self.has_cache {
            go.env("GOCACHE", folder.path("cache"));
        }
        let program = format!("program{}", env::consts::EXE_SUFFIX);
        build.compile(go.args(["build", "-ldflags=-s -w", "-o", &program, "./main"]))?;
        Ok(Launch::new(folder.path(&program), &[]))
    }
}
