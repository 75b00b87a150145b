//! Finding the solutions among named files and folders. Nothing is run.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use ignore::{Walk, WalkBuilder};
use surefoot::{Monitor, Puzzle, PuzzleKind};
use surefoot_judge::internal::{read, unsupported_language};
use surefoot_judge::{Language, Options, PrepareError};

use super::evidence::Evidence;

/// Files that may hold code, but mostly hold none.
const WRITE_UPS: [&str; 4] = ["md", "markdown", "mdx", "ipynb"];

/// More than the checker takes.
const MOST_BYTES: u64 = 32 << 20;

/// A file to check. Only a named one may be of no known puzzle or language.
pub struct Entry {
    pub path: PathBuf,
    pub puzzle: Option<PuzzleKind>,
    pub language: Option<Language>,
}

#[derive(Default)]
pub struct Found {
    /// In path order.
    pub entries: Vec<Entry>,
    /// How many source files aren't to be run.
    pub passed_over: usize,
    /// Those of them that seem to be about a puzzle, and why they can't be checked.
    pub near_misses: Vec<(PathBuf, PrepareError)>,
    /// What couldn't be searched, in the system's words.
    pub troubles: Vec<String>,
}

pub fn find(paths: &[PathBuf], options: &Options, monitor: &Monitor) -> Found {
    let mut found = Found::default();
    let mut seen = HashSet::new();
    let mut is_new = |path: &Path| seen.insert(resolved(path));
    let (folders, files): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
    for path in files.into_iter().filter(|path| is_new(path)) {
        let code = contents(path).and_then(|bytes| read(&bytes, Some(&path.to_string_lossy()), options).ok());
        let (puzzle, language) = code.map(|code| (code.puzzle, code.language)).unzip();
        found.entries.push(Entry { path: path.clone(), puzzle: puzzle.flatten(), language });
    }
    let sieve = Sieve::new(options);
    for folder in folders {
        // Folders above the named one say nothing of what is in it.
        let own_name = PathBuf::from(resolved(folder).file_name().unwrap_or_default());
        for item in walk(folder).take_while(|_| !monitor.is_cancelled()) {
            match item {
                Ok(item) if item.path().is_file() && is_new(item.path()) => {
                    let path = item.path();
                    let inside = own_name.join(path.strip_prefix(folder).unwrap_or(path));
                    sieve.sift(path.strip_prefix(".").unwrap_or(path), &inside, &mut found);
                }
                Ok(_) => {}
                Err(error) => found.troubles.push(error.to_string()),
            }
        }
    }
    found.entries.sort_by(|a, b| a.path.cmp(&b.path));
    found
}

/// A downloaded repository has no `.git`. Its own `.gitignore` files count, and none above it.
fn walk(folder: &Path) -> Walk {
    let in_repository = resolved(folder).ancestors().any(|above| above.join(".git").exists());
    let mut walk = WalkBuilder::new(folder);
    walk.ignore(false).require_git(in_repository).parents(in_repository).sort_by_file_name(Ord::cmp).build()
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A pipe is left for the check to read.
fn contents(path: &Path) -> Option<Vec<u8>> {
    let is_plain = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MOST_BYTES);
    is_plain.then(|| fs::read(path).ok()).flatten()
}

/// In a folder, a given puzzle or language chooses among the files, and doesn't override what they show.
struct Sieve {
    evidence: Vec<Evidence>,
    language: Option<Language>,
    reading: Options,
}

impl Sieve {
    fn new(options: &Options) -> Self {
        let mut reading = options.clone();
        let (puzzle, input, language) =
            (reading.puzzle.take(), reading.input.take(), reading.language.take());
        let puzzle = puzzle.or(input.as_ref().map(Puzzle::kind));
        let mut evidence = Vec::from(Evidence::all(options.function.as_deref().unwrap_or("solution")));
        evidence.retain(|evidence| puzzle.is_none_or(|wanted| wanted == evidence.puzzle));
        Self { evidence, language, reading }
    }

    fn sift(&self, path: &Path, inside: &Path, found: &mut Found) {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_source =
            Language::from_name(&extension).is_some() || unsupported_language(&extension).is_some();
        if !is_source && !WRITE_UPS.contains(&&*extension) {
            return;
        }
        match self.solution(path, inside) {
            Ok(entry) => found.entries.push(entry),
            Err(why) if is_source => {
                found.passed_over += 1;
                found.near_misses.extend(why.map(|why| (path.to_owned(), why)));
            }
            Err(_) => {}
        }
    }

    /// The error is `None` where nothing says that the file is wanted.
    fn solution(&self, path: &Path, inside: &Path) -> Result<Entry, Option<PrepareError>> {
        let bytes = contents(path).unwrap_or_default();
        let text = surefoot::input::decode(&bytes);
        let shown_by = |text: &str, code: &str| -> Vec<PuzzleKind> {
            let holds = |evidence: &&Evidence| {
                evidence.is_in_path(inside) || evidence.is_linked_from(text) || evidence.is_in_signature(code)
            };
            self.evidence.iter().filter(holds).map(|evidence| evidence.puzzle).collect()
        };
        if shown_by(&text, &text).is_empty() {
            return Err(None);
        }
        let code = read(&bytes, Some(&path.to_string_lossy()), &self.reading)?;
        // A signature in a comment doesn't count, nor a link in a write-up, which may cover many problems.
        let shown = shown_by(&code.text, &code.as_written(&code.masked));
        if shown.is_empty() || self.language.is_some_and(|wanted| wanted != code.language) {
            return Err(None);
        }
        match code.puzzle {
            Some(puzzle) if shown.contains(&puzzle) => {
                Ok(Entry { path: path.to_owned(), puzzle: Some(puzzle), language: Some(code.language) })
            }
            Some(_) => Err(None),
            None => Err(Some(PrepareError::UnknownPuzzle)),
        }
    }
}
