//! The command line. Its help is in the `help.ftl` catalogues, under `help-VERB-FIELD` or `help-any-FIELD`.

mod values;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ColorChoice, Parser, Subcommand};
use surefoot::PuzzleKind;
use surefoot_present::messages::Language;

pub use values::{Expected, MethodName, positive};

#[derive(Parser)]
#[command(name = "surefoot", bin_name = "surefoot", version)]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Option<Verb>,
    // These two are read before parsing, which may itself have something to say.
    #[arg(long, global = true, value_name = "en|ko", value_parser = values::language())]
    lang: Option<Language>,
    #[arg(long, global = true, value_name = "WHEN")]
    color: Option<ColorChoice>,
}

#[derive(Subcommand)]
pub enum Verb {
    Solve(SolveArgs),
    Explain(ExplainArgs),
    Check(CheckArgs),
    Gen(GenArgs),
    Serve(ServeArgs),
    Completions { shell: clap_complete::Shell },
    Help { verb: Option<String> },
}

#[derive(Args)]
pub struct SolveArgs {
    pub input: Vec<OsString>,
    #[arg(long)]
    pub json: bool,
    #[arg(long)]
    pub witness: bool,
    #[arg(long, value_name = "M", default_value = "auto")]
    pub method: MethodName,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct ExplainArgs {
    // One input, which a shell may have split.
    pub input: Vec<OsString>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "STEPS")]
    pub after: Option<String>,
    #[arg(long)]
    pub trace: bool,
    #[arg(long, value_name = "N", requires = "trace", value_parser = values::positive)]
    pub trace_lines: Option<usize>,
    #[arg(long, requires = "trace")]
    pub trace_full: bool,
    #[arg(long, value_name = "M", default_value = "auto")]
    pub method: MethodName,
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    #[arg(from_global)]
    pub lang: Option<Language>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct CheckArgs {
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[arg(long)]
    pub json: bool,
    #[arg(long, value_name = "P", value_parser = values::puzzle())]
    pub puzzle: Option<PuzzleKind>,
    #[arg(long, value_name = "L")]
    pub language: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    #[arg(long, num_args = 1..)]
    pub input: Option<Vec<OsString>>,
    #[arg(long, value_name = "N", value_parser = values::positive)]
    pub cases: Option<usize>,
    #[arg(long, value_name = "N", value_parser = values::seed)]
    pub seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long)]
    pub locate: bool,
    #[arg(long)]
    pub allow_slow: bool,
    #[arg(last = true, conflicts_with_all = ["paths", "language", "function"])]
    pub program: Vec<OsString>,
    #[arg(from_global)]
    pub lang: Option<Language>,
}

#[derive(Args)]
pub struct GenArgs {
    #[arg(value_parser = values::puzzle())]
    pub puzzle: PuzzleKind,
    #[arg(long, value_name = "N|RxC")]
    pub size: Option<String>,
    #[arg(long, value_name = "S")]
    pub shape: Option<String>,
    #[arg(long, conflicts_with_all = ["size", "shape", "seed"])]
    pub traps: bool,
    #[arg(long, value_name = "N", value_parser = values::positive)]
    pub count: Option<usize>,
    #[arg(long, value_name = "N", value_parser = values::seed)]
    pub seed: Option<u64>,
    #[arg(long, value_name = "F", default_value = "json", value_parser = values::format())]
    pub format: surefoot::Format,
    #[arg(long)]
    pub no_result: bool,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Args)]
pub struct ServeArgs {
    #[arg(long, value_name = "N", value_parser = values::port)]
    pub port: Option<u16>,
    #[arg(long)]
    pub no_open: bool,
    #[arg(from_global)]
    pub lang: Option<Language>,
}

#[derive(Args)]
pub struct Limits {
    #[arg(long, value_name = "N", value_parser = values::positive)]
    pub threads: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub memory: Option<usize>,
}
