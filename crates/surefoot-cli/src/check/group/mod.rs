//! `surefoot check` on several files or a folder.

mod evidence;
mod pool;
mod search;
mod table;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use surefoot::Monitor;
use surefoot_judge::{Options, Source};
use surefoot_present::check::{Block, Context, Outcome, Verdict};
use surefoot_present::messages::{Messages, t};

use super::{blocks, command, json};
use crate::args::CheckArgs;
use crate::exit::{Failure, Status};
use crate::terminal::{self, paragraph, style};
use crate::{draw, progress};
use search::{Entry, Found};
use table::Row;

pub struct Group<'a> {
    pub args: &'a CheckArgs,
    pub options: &'a Options,
    pub messages: &'a Messages,
}

impl Group<'_> {
    pub fn run(&self, paths: &[PathBuf], monitor: &Monitor) -> Result<Status, Failure> {
        let m = self.messages;
        let found = search::find(paths, self.options, monitor);
        if monitor.is_cancelled() {
            return Err(Failure::Interrupted);
        }
        self.announce(&found)?;
        let (rows, written) = self.check(&found.entries, monitor);
        let unfinished = found.entries.len() - rows.len();
        if rows.is_empty() {
            return Err(Failure::Interrupted);
        }
        let text = if self.args.json { Ok(()) } else { writeln!(anstream::stdout(), "{}", self.text(&rows)) };
        let mut status = Status::Done;
        if unfinished > 0 {
            let _ = writeln!(io::stderr(), "{}", t!(m, "group-unfinished", count = unfinished));
            status = Status::Stopped;
        }
        let status_of = |row: &Row| match &row.outcome {
            Ok(outcome) => Status::of_verdict(outcome.verdict, self.args.allow_slow),
            Err(_) => Status::Bad,
        };
        match written.and(text) {
            // A reader that has seen enough doesn't make the solutions right.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(rows.iter().map(status_of).fold(status, Status::max)),
        }
    }

    /// Says on standard error what will run and what won't.
    fn announce(&self, found: &Found) -> Result<(), Failure> {
        let m = self.messages;
        let near_misses = found.near_misses.iter().filter_map(|(path, why)| {
            let problem = Outcome::of(&Err(why.clone().into()), &self.context(path)).err()?;
            Some(naming(path, &problem.cause))
        });
        for note in found.troubles.iter().cloned().chain(near_misses) {
            terminal::print_note(&t!(m, "group-skipped-label"), style::WARNING, &note);
        }
        if found.entries.is_empty() {
            let cause = t!(m, "group-nothing", count = found.passed_over);
            return Err(Failure::new(cause, t!(m, "group-nothing-fix")));
        }
        let mut lines =
            vec![t!(m, "group-running", count = found.entries.len()), table::plan(&found.entries, m)];
        if found.passed_over > 0 {
            lines.push(paragraph(&t!(m, "group-passed-over", count = found.passed_over)));
        }
        let _ = writeln!(anstream::stderr(), "{}\n", lines.join("\n"));
        Ok(())
    }

    /// The finished rows, in path order. With `--json`, each is written as soon as those before it are.
    fn check<'a>(&self, entries: &'a [Entry], monitor: &Monitor) -> (Vec<Row<'a>>, io::Result<()>) {
        let bar = progress::line("[{bar:24}] {elapsed:>3} {wide_msg}");
        let show = |done: usize| {
            bar.set_message(t!(self.messages, "group-progress", done = done, total = entries.len()));
            bar.set_position(done as u64);
        };
        bar.set_length(entries.len() as u64);
        bar.enable_steady_tick(progress::REDRAW);
        show(0);
        let mut written = Ok(());
        let mut write = |row: &Row| {
            if self.args.json && written.is_ok() {
                written = bar.suspend(|| writeln!(io::stdout(), "{}", self.object(row)));
            }
        };
        let mut rows: Vec<Option<Row>> = entries.iter().map(|_| None).collect();
        let mut next = 0;
        pool::run(entries, self.options, monitor, |index, checked| {
            let entry = &entries[index];
            let outcome = Outcome::of(&checked.result, &self.context(&entry.path));
            rows[index] = Some(Row { entry, checked, outcome });
            while let Some(Some(row)) = rows.get(next) {
                write(row);
                next += 1;
            }
            show(rows.iter().flatten().count());
        });
        rows[next..].iter().flatten().for_each(write);
        (rows.into_iter().flatten().collect(), written)
    }

    fn object(&self, row: &Row) -> String {
        let Entry { path, puzzle, language } = row.entry;
        let cause = row.outcome.as_ref().err().map_or("", |why| &why.cause);
        json::object(&row.checked, &Source::File(path.clone()), self.options)
            .unwrap_or_else(|| json::refusal(path, *puzzle, *language, cause))
    }

    fn text(&self, rows: &[Row]) -> String {
        let m = self.messages;
        let mut parts = vec![table::results(rows, m)];
        let flags = command::case_flags(self.args).join(" ");
        let (mut accepted, mut commands) = (0_usize, Vec::new());
        for Row { entry, outcome, .. } in rows {
            match outcome {
                Ok(outcome) if outcome.verdict == Verdict::Accepted => accepted += 1,
                Ok(_) => {
                    let invocation = self.context(&entry.path).invocation;
                    commands.extend(invocation.map(|invocation| invocation.check(flags.clone())));
                }
                Err(why) => {
                    let cause = naming(&entry.path, &why.cause);
                    let cause = terminal::labelled(&t!(m, "group-not-checked"), style::WARNING, &cause);
                    parts.push(format!("{cause}\n{}", draw::note(&terminal::harmless(&why.fix))));
                }
            }
        }
        parts.push(t!(m, "group-summary", accepted = accepted, total = rows.len()));
        if !commands.is_empty() {
            let reports = Block::section(t!(m, "group-reports"), commands);
            parts.push(blocks::text(&[reports], &self.context(Path::new(""))));
        }
        parts.join("\n\n")
    }

    fn context(&self, path: &Path) -> Context<'_> {
        command::context(&Source::File(path.into()), self.options, self.args, self.messages)
    }
}

/// Some causes name the file, and some, such as a missing toolchain, don't.
fn naming(path: &Path, cause: &str) -> String {
    let name = path.display().to_string();
    if cause.starts_with(&name) { cause.to_owned() } else { format!("{name}: {cause}") }
}
