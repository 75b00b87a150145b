//! Finding Node.js.

use std::path::PathBuf;

use crate::error::PrepareError;
use crate::language::Language;
use crate::languages::toolchain::{Build, Found, Launch, Toolchain};
use crate::native::tools::Tools;
use crate::run::ToolchainInfo;

const PROBE: &str = "require('node:worker_threads'); console.log(process.versions.node, process.execPath)";

struct Node {
    program: PathBuf,
    version: String,
}

pub(crate) fn find(tools: &Tools) -> Found {
    let (program, version) =
        tools.find_interpreter(Language::JavaScript, &["node", "nodejs"], &["-e", PROBE])?;
    Ok(Box::new(Node { program, version }))
}

impl Toolchain for Node {
    fn info(&self) -> ToolchainInfo {
        ToolchainInfo::new("Node.js", &self.version)
    }

    fn build(&self, build: &Build) -> Result<Launch, PrepareError> {
        build.compile(build.folder.command(&self.program).args(["driver.cjs", "check"]))?;
        Ok(Launch::new(self.program.clone(), &["driver.cjs"]))
    }
}
