//! Python: the file is loaded once, and each case runs in a fork.

use crate::program::PrepareError;
use crate::program::language::{Launch, Support};
use crate::program::mask::Syntax;
use crate::program::workshop::Workshop;

pub(in crate::program) static SUPPORT: Support = Support {
    name: "python",
    title: "Python",
    aliases: &["python3"],
    extensions: &["py", "py3", "pyw"],
    file: "solution.py",
    syntax: Syntax { comments: "#.*", literals: r#"(?s:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?''')"# },
    marks: r"(?m)^\s*def\s+\S+\s*\(|=\s*lambda\b",
    definition: r"(?m)\bdef\s+solution\s*\(|^solution\s*=\s*(?:lambda)?",
    skips_own_calls: true,
    build,
    restore_names: str::to_owned,
};

/// Fails on Python 2, and on the stub that opens the Windows Store.
const PROBE: &str = "import sys; sys.version_info < (3, 7) and sys.exit(1); print(sys.executable)";

fn build(workshop: &Workshop) -> Result<Launch, PrepareError> {
    let python = workshop.find_interpreter(&["python3", "python", "py"], &["-S", "-Xutf8", "-c", PROBE])?;
    workshop.write(SUPPORT.file, &workshop.code.text)?;
    workshop.write("driver.py", include_str!("../drivers/driver.py"))?;
    let arguments = ["-B", "-S", "-Xutf8", "-Wignore", "driver.py"];
    workshop.compile(workshop.command(&python).args(arguments).arg("check"))?;
    Ok(Launch::new(python, &arguments))
}
