//! `--svg`: writing the picture without losing anything else.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use surefoot_present::messages::{Messages, t};
use surefoot_present::words::system_reason;
use tempfile::NamedTempFile;

use crate::exit::Failure;

/// How far into a file its root element is looked for.
const HEAD_BYTES: u64 = 64 * 1024;

/// A path that was safe to write a picture to when it was checked.
pub struct SvgFile<'a> {
    messages: &'a Messages,
    path: &'a Path,
}

impl<'a> SvgFile<'a> {
    /// Finds out now, before a long search, whether saving would be refused.
    pub fn check(messages: &'a Messages, path: &'a Path, inputs: &[OsString]) -> Result<Self, Failure> {
        let file = Self { messages, path };
        let target = file.target()?;
        if inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == target)) {
            return Err(file.refusal(t!(messages, "explain-svg-is-input", path = file.name())));
        }
        draft_beside(&target).map_err(|error| file.unwritable(&error))?;
        Ok(file)
    }

    /// The picture takes the path only once it is whole, so a failure leaves whatever was there.
    pub fn save(&self, picture: &str) -> Result<(), Failure> {
        let target = self.target()?;
        let write = || -> io::Result<()> {
            let mut draft = draft_beside(&target)?;
            draft.write_all(picture.as_bytes())?;
            if let Ok(old) = fs::metadata(&target) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.as_file().sync_all()?;
            draft.persist(&target)?;
            Ok(())
        };
        write().map_err(|error| self.unwritable(&error))
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// The file to write, past any links, if nothing but an older picture is there.
    fn target(&self) -> Result<PathBuf, Failure> {
        let (messages, path) = (self.messages, self.name());
        if path == "-" || path.ends_with(std::path::is_separator) || self.path.is_dir() {
            return Err(self.refusal(t!(messages, "explain-svg-not-a-file-name", path = path)));
        }
        match fs::symlink_metadata(self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(self.path.to_owned()),
            other => other.map_err(|error| self.unwritable(&error))?,
        };
        // Opening a pipe or a device could wait for ever, so only a plain file is read.
        if !self.path.is_file() || !holds_svg(self.path).map_err(|error| self.unwritable(&error))? {
            return Err(self.refusal(t!(messages, "explain-svg-would-replace", path = path)));
        }
        if fs::metadata(self.path).is_ok_and(|old| old.permissions().readonly()) {
            return Err(self.unwritable(&io::ErrorKind::PermissionDenied.into()));
        }
        fs::canonicalize(self.path).map_err(|error| self.unwritable(&error))
    }

    fn refusal(&self, cause: String) -> Failure {
        Failure::new(cause, t!(self.messages, "explain-svg-choose-another"))
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        let (messages, path) = (self.messages, self.name());
        let cause = match error.kind() {
            io::ErrorKind::NotFound => t!(messages, "explain-svg-no-folder", path = path),
            _ => t!(messages, "explain-svg-unwritable", path = path, reason = system_reason(messages, error)),
        };
        Failure::new(cause, t!(messages, "explain-svg-choose-folder"))
    }
}

/// A new file in the same folder, which is removed again unless it is persisted.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // `tempfile_in` would make a file that only its owner can read.
    tempfile::Builder::new().prefix(".surefoot-").make_in(folder, |path| File::create_new(path))
}

fn holds_svg(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    // An empty `.svg` has nothing to lose: it was made to be filled.
    let is_named_svg = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
    Ok(if head.is_empty() { is_named_svg } else { has_svg_root(&String::from_utf8_lossy(&head)) })
}

/// Whether the first element is `<svg>`. A page that merely contains one doesn't count.
fn has_svg_root(text: &str) -> bool {
    const PROLOGUE: [(&str, &str); 3] = [("<?", "?>"), ("<!--", "-->"), ("<!DOCTYPE svg", ">")];
    let mut rest = text.trim_start_matches('\u{feff}').trim_start();
    while let Some((_, after)) =
        PROLOGUE.iter().find_map(|(start, end)| rest.strip_prefix(start)?.split_once(end))
    {
        rest = after.trim_start();
    }
    rest.strip_prefix("<svg").is_some_and(|tag| tag.starts_with([' ', '\t', '\r', '\n', '>', '/']))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_root_element_makes_an_svg() {
        let pictures =
            ["<svg/>", "\u{feff}<?xml version='1.0'?>\n<!-- a > b -->\n<!DOCTYPE svg PUBLIC ''>\n<svg\n>"];
        assert!(pictures.into_iter().all(has_svg_root));
        let others =
            ["", "notes on <svg>", "<!DOCTYPE html><svg>", "<html><svg>", "<!-- <svg> -->", "<svgz>"];
        assert!(!others.into_iter().any(has_svg_root));
    }
}
