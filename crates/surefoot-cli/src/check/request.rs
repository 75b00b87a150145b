//! What the command line asks to have checked.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use surefoot::{Monitor, Puzzle};
use surefoot_judge::internal::unsupported_language;
use surefoot_judge::{Language, Options, Source};
use surefoot_present::check::{language_names, unsupported};
use surefoot_present::messages::{Messages, t};

use crate::args::CheckArgs;
use crate::exit::Failure;
use crate::{interrupt, source, terminal};

pub enum Subject {
    One(Source),
    /// Several files, or folders to search.
    Group(Vec<PathBuf>),
}

pub struct Request {
    pub subject: Subject,
    pub options: Options,
    /// The results that `--input` states, which the verdict doesn't rely on.
    pub stated: Vec<(Puzzle, u32)>,
}

impl Request {
    pub fn new(args: &CheckArgs, monitor: &Monitor, messages: &'static Messages) -> Result<Self, Failure> {
        let (paths, input) = paths_and_input(args);
        let mut options = Options::default();
        options.language = args.language.as_deref().map(|name| language(name, messages)).transpose()?;
        options.function = args.function.clone();
        (options.puzzle, options.cases) = (args.puzzle, args.cases);
        options.locate = args.locate;
        options.seed = args.seed.unwrap_or(options.seed);
        options.time_limit = args.time_limit.unwrap_or(options.time_limit);
        if paths.len() > 1 && paths.iter().any(|path| path == "-") {
            return Err(Failure::new(t!(messages, "group-pasted"), t!(messages, "group-pasted-fix")));
        }
        let pasted = args.program.is_empty() && paths.first().is_none_or(|path| path == "-");
        if pasted && input.is_some_and(|input| input == ["-"]) {
            return Err(Failure::new(
                t!(messages, "check-both-pasted"),
                t!(messages, "check-both-pasted-fix"),
            ));
        }
        let cases =
            input.map(|input| source::all_cases(input, monitor, messages)).transpose()?.unwrap_or_default();
        let stated = cases.iter().filter_map(|case| Some((case.puzzle.clone(), case.result?))).collect();
        let mut inputs = cases.into_iter().map(|case| case.puzzle);
        (options.input, options.more_inputs) = (inputs.next(), inputs.collect());
        let subject = match &paths[..] {
            _ if pasted => Subject::One(Source::Pasted(paste(!paths.is_empty(), monitor, messages)?)),
            [] => Subject::One(Source::Command(args.program.clone())),
            [file] if !file.is_dir() => Subject::One(Source::File(file.clone())),
            _ => Subject::Group(paths),
        };
        Ok(Self { subject, options, stated })
    }
}

/// `--input` takes every word after it, since a shell may have split the case. The last may be the file or folder.
pub fn paths_and_input(args: &CheckArgs) -> (Vec<PathBuf>, Option<&[OsString]>) {
    match args.input.as_deref() {
        Some([case @ .., last])
            if args.paths.is_empty()
                && args.program.is_empty()
                && !case.is_empty()
                && (last == "-" || Path::new(last).exists()) =>
        {
            (vec![last.into()], Some(case))
        }
        input => (args.paths.clone(), input),
    }
}

fn language(name: &str, messages: &Messages) -> Result<Language, Failure> {
    Language::from_name(name).ok_or_else(|| {
        if let Some(title) = unsupported_language(name) {
            let why = unsupported(title, true, messages);
            return Failure::new(why.cause, why.fix);
        }
        let fix = t!(messages, "check-language-fix", languages = language_names(), place = "terminal");
        Failure::new(t!(messages, "check-no-such-language", name = name), fix)
    })
}

/// The code on standard input. The keyboard is waited for only if that was `asked` for.
fn paste(asked: bool, monitor: &Monitor, messages: &Messages) -> Result<Vec<u8>, Failure> {
    // Past the checker's own limit, so that it refuses an endless stream as too long.
    const MOST_BYTES: u64 = 2 << 20;
    let nothing = || Failure::new(t!(messages, "check-no-code"), t!(messages, "check-no-code-fix"));
    if !asked && io::stdin().is_terminal() {
        return Err(nothing());
    }
    terminal::prompt(|keys| t!(messages, "check-prompt", keys = keys));
    let read = || {
        let mut code = Vec::new();
        io::stdin().take(MOST_BYTES).read_to_end(&mut code).map(|_| code)
    };
    let code = interrupt::unless_cancelled(monitor, read).ok_or(Failure::Interrupted)?;
    code.ok().filter(|code| !code.trim_ascii().is_empty()).ok_or_else(nothing)
}
