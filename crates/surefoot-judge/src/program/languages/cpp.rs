//! C++: the file and the driver are separate units, and each case runs in a fork.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use surefoot::PuzzleKind;

use crate::program::PrepareError;
use crate::program::host::program_in;
use crate::program::language::{Launch, Support};
use crate::program::mask::{C_COMMENTS, Syntax};
use crate::program::process::os;
use crate::program::signature::TYPED_DEFINITION;
use crate::program::workshop::Workshop;

pub(in crate::program) static SUPPORT: Support = Support {
    name: "cpp",
    title: "C++",
    aliases: &[],
    extensions: &["cpp", "cc", "cxx", "c++"],
    file: "solution.cpp",
    // The second form is a number such as 1'000, whose mark opens no character literal.
    syntax: Syntax { comments: C_COMMENTS, literals: r#"\bR"\w*\((?s:.*?)\)\w*"|\b\d\w*(?:'\w+)+"# },
    marks: r"#\s*include\b|\bvector\s*<|\busing\s+namespace\b",
    definition: TYPED_DEFINITION,
    skips_own_calls: false,
    build,
    restore_names: |message| message.replace("surefoot_own_main", "main"),
};

const DRIVER_FILES: [(&str, &str); 5] = [
    ("driver.cpp", include_str!("../drivers/cpp/driver.cpp")),
    ("call.hpp", include_str!("../drivers/cpp/call.hpp")),
    ("unix.hpp", include_str!("../drivers/cpp/unix.hpp")),
    ("windows.hpp", include_str!("../drivers/cpp/windows.hpp")),
    ("fallback/bits/stdc++.h", include_str!("../drivers/cpp/everything.hpp")),
];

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

fn build(workshop: &Workshop) -> Result<Launch, PrepareError> {
    let (compiler, _) = workshop.find(&["g++", "clang++", "c++"], &["--version"])?;
    for (name, text) in DRIVER_FILES {
        workshop.write(name, text)?;
    }
    workshop.write(SUPPORT.file, &with_call(workshop))?;

    let tools = compiler.parent().unwrap_or(&compiler);
    // A compiler that was found off `PATH` still looks there for its own parts.
    let path = env::split_paths(&workshop.host.path).chain([tools.to_owned()]);
    let path =
        env::join_paths(path).map_err(|_| PrepareError::system(std::io::ErrorKind::InvalidFilename))?;
    let compile = |standard: &str, arguments: &[&str]| {
        let mut command = workshop.command(&compiler);
        workshop.compile(command.env("PATH", &path).arg(standard).args(FLAGS).args(arguments))
    };
    let program = format!("program{}", env::consts::EXE_SUFFIX);
    let whole = [os::LINK_FLAGS, &["driver.cpp", SUPPORT.file, "-o", &program]].concat();
    let [usual, newer] = STANDARDS;
    if let Err(error) = compile(usual, &whole)
        && compile(newer, &whole).is_err()
    {
        // After a missing brace, the errors would be in the added call.
        if error.to_string().contains("call.hpp") {
            workshop.write(SUPPORT.file, &workshop.code.text)?;
            compile(usual, &["-fsyntax-only", SUPPORT.file])?;
        }
        return Err(error);
    }
    let symbolizer = symbolizer(workshop, tools, &program);
    Ok(Launch { symbolizer, ..Launch::new(workshop.path(&program), &[]) })
}

/// The call is compiled with the file, so that any parameter and return types that fit will do.
fn with_call(workshop: &Workshop) -> String {
    let puzzle = match workshop.puzzle {
        Some(PuzzleKind::Platforms) => "SUREFOOT_PLATFORMS",
        Some(PuzzleKind::Sheep) => "SUREFOOT_SHEEP",
        None => "SUREFOOT_UNKNOWN_PUZZLE",
    };
    format!("{}\n\n#line 1 \"surefoot\"\n#define {puzzle}\n#include \"call.hpp\"\n", workshop.code.text)
}

fn symbolizer(workshop: &Workshop, tools: &Path, program: &str) -> Option<Vec<OsString>> {
    let (name, flags) = os::SYMBOLIZER;
    let tool = program_in(tools, name).or_else(|| workshop.host.programs(&[name]).into_iter().next())?;
    let arguments = flags.iter().chain([&program]).map(OsString::from);
    Some([tool.into()].into_iter().chain(arguments).collect())
}
