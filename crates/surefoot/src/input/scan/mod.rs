//! The general reader's loop: it walks the tokens, and hands on the lists and results that it meets.

mod brackets;
mod calls;
mod frames;
mod lists;
mod log;
mod lost;
mod numbers;
mod rows;
mod strings;

use super::assemble::Assembler;
use super::error::{Cause, Fault};
use super::gap::Gap;
use super::lexer::Lexer;
use super::map;
use super::record::Wrapper;
use super::table::Header;
use super::token::{Bracket, Kind, Token};
use super::words::Word;
use crate::{Case, Puzzle};
use calls::Call;
use frames::Frame;
use lost::JsonLines;

/// What has been seen on the current line.
#[derive(Default)]
struct Line {
    has_tokens: bool,
    is_indented: bool,
    has_list: bool,
    has_result: bool,
    is_code: bool,
    /// It starts with an object that is a case.
    is_json: bool,
    /// The open case is a table's row on this line.
    is_row: bool,
    /// The names left of `=` that are still waiting for their lists, last first.
    targets: Vec<Token>,
    /// Brackets that could have been a list, but for what this points at.
    suspect: Option<Fault>,
    /// A closing bracket that closes nothing.
    stray: Option<Fault>,
}

pub(super) struct Scanner<'a> {
    pub lexer: Lexer<'a>,
    pub cases: Assembler,
    gap: Gap,
    line: Line,
    frames: Vec<Frame>,
    call: Option<Call>,
    /// Functions that were called with a case, and so are taken for `solution`.
    solvers: Vec<String>,
    header: Option<Header>,
    /// Whether the header has had a row, after which code no longer ends it.
    header_is_used: bool,
    /// The words of the latest lines that had one word each: a header on its side.
    stacked: Vec<Token>,
    in_block_comment: bool,
    /// Inside what a run log shows of a program's own printing.
    in_printed_text: bool,
    /// The offset of a run log's `입력값`, until its case comes.
    empty_entry: Option<usize>,
    /// Whether the latest data was a map.
    after_map: bool,
    /// Whether a case has stood in a comment, so that other lists in comments count too.
    comments_hold_cases: bool,
    json_lines: JsonLines,
    /// The latest object that is searched for cases, and inside no other.
    wrapper: Wrapper,
    /// The end of the latest string or cell, before which no quote opens another.
    string_end: usize,
    has_text: bool,
    /// The bytes that were read as a list or an object in vain.
    wasted: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(lexer: Lexer<'a>) -> Self {
        let mut gap = Gap::default();
        gap.restart();
        Self {
            lexer,
            cases: Assembler::default(),
            gap,
            line: Line::default(),
            frames: Vec::new(),
            call: None,
            solvers: Vec::new(),
            header: None,
            header_is_used: false,
            stacked: Vec::new(),
            in_block_comment: false,
            in_printed_text: false,
            empty_entry: None,
            after_map: false,
            comments_hold_cases: false,
            json_lines: JsonLines::No,
            wrapper: Wrapper::default(),
            string_end: 0,
            has_text: false,
            wasted: 0,
        }
    }

    /// Reads one token, or a whole list, object or map. Returns whether there may be more.
    pub(super) fn step(&mut self) -> Result<bool, Fault> {
        if !self.line.has_tokens && (self.skip_printed_line() || self.map()?) {
            return Ok(true);
        }
        let token = self.lexer.next();
        match token.kind {
            Kind::End => return self.finish(token).map(|()| false),
            Kind::Newline => return self.end_line(token).map(|()| true),
            Kind::Open(bracket) => return self.open(token, bracket).map(|()| true),
            Kind::Size if self.empty_array(token)? => return Ok(true),
            Kind::Quote(b'"') if self.quoted_text(token) => return Ok(true),
            Kind::Close(bracket) => self.close(token, bracket)?,
            Kind::Number(value) => self.number(token, value),
            Kind::Comma => self.end_argument(),
            Kind::Colon => self.log_label(token)?,
            Kind::Comment(_) => self.lexer.margin = self.lexer.margin.or(Some(token.kind)),
            Kind::Mark(b'>') if self.lexer.text.starts_with(token.at, ">>>") => {
                self.lexer.margin = Some(Kind::Mark(b'.'))
            }
            Kind::Mark(b'.') if !self.line.has_tokens && self.lexer.text.starts_with(token.at, "... ") => {
                self.lexer.margin = Some(token.kind)
            }
            Kind::BlockOpen | Kind::BlockClose => self.in_block_comment = token.kind == Kind::BlockOpen,
            Kind::Equals | Kind::Operator | Kind::Word(Word::Keyword | Word::Definer) => {
                self.line.is_code = true
            }
            Kind::Word(Word::Return) => self.line.is_code |= self.lexer.peek().kind != Kind::Colon,
            _ => {}
        }
        self.note(token);
        Ok(true)
    }

    /// Ends with `fault`, after the cases and any fault before it.
    fn fail<T>(&mut self, fault: Fault) -> Result<T, Fault> {
        self.cases.fail(&mut self.lexer, fault)
    }

    fn note(&mut self, token: Token) {
        self.line.is_indented |= !self.line.has_tokens && (token.spaced || token.kind == Kind::Tab);
        self.line.has_tokens = true;
        self.has_text |= token.kind != Kind::Tab;
        self.gap.push(token);
    }

    /// Notes that a list, an object or a map has just been read.
    fn note_data(&mut self) {
        (self.line.has_tokens, self.line.has_list, self.has_text) = (true, true, true);
        self.gap.clear();
        self.stacked.clear();
        (self.empty_entry, self.after_map) = (None, false);
    }

    /// Lets go of the text that no error can point at any more.
    pub(super) fn release(&mut self) {
        let needed = [
            self.cases.earliest(),
            self.empty_entry,
            self.json_lines.break_offset(),
            self.call.as_ref().map(|call| call.at),
            Some(self.lexer.cursor.at),
        ];
        let at = needed.into_iter().flatten().min().unwrap_or(0);
        self.lexer.text.release(at);
    }

    fn map(&mut self) -> Result<bool, Fault> {
        let at = self.lexer.cursor.at;
        let Some(drawing) = map::read(&mut self.lexer.text, at, self.in_block_comment, self.after_map) else {
            return Ok(false);
        };
        self.lexer.cursor.at = drawing.end;
        (self.line.has_tokens, self.has_text) = (true, true);
        match drawing.board {
            None => return Ok(true),
            Some(Ok(board)) => {
                self.cases.add_whole(&mut self.lexer, Case::new(Puzzle::Platforms(board), None), at, false)?
            }
            Some(Err(fault)) => return self.fail(fault),
        }
        self.note_data();
        self.after_map = true;
        Ok(true)
    }

    fn end_line(&mut self, token: Token) -> Result<(), Fault> {
        self.note_suspect();
        self.watch_json_lines();
        if self.line.is_row {
            self.read_column();
            self.cases.seal(&mut self.lexer, 0)?;
        } else if let Some(fault) = self.lost_list() {
            return self.fail(fault);
        } else if self.line.has_tokens && !self.line.has_list {
            let is_header = self.find_header();
            if !is_header && self.line.is_code && self.call.is_none() {
                self.pass_code()?;
            }
        }
        self.drop_stray_frames();
        self.line = Line::default();
        self.lexer.margin = None;
        self.gap.push(token);
        Ok(())
    }

    /// Notes a line of code with no list on it.
    fn pass_code(&mut self) -> Result<(), Fault> {
        // A header that code follows before any row was only a comment's list of the arguments.
        self.header.take_if(|_| !self.header_is_used);
        let names_the_next = matches!(self.gap.last(), Some(Kind::Equals | Kind::Open(_)));
        if self.line.has_result || names_the_next { Ok(()) } else { self.cases.pass_code(&mut self.lexer) }
    }

    fn note_suspect(&mut self) {
        if !self.cases.open.is_empty() && !self.cases.open.is_complete() && self.cases.open.suspect.is_none()
        {
            self.cases.open.suspect = self.line.suspect.take();
        }
    }

    fn finish(&mut self, end: Token) -> Result<(), Fault> {
        let is_cut_off = self.frames.iter().any(|frame| frame.is_data && Some(frame.at) <= self.cases.latest);
        let ends_in_number = matches!(self.gap.last(), Some(Kind::Number(_)));
        self.abandon_call(self.frames.len())?;
        self.end_line(end)?;
        self.refuse_empty_entry()?;
        if is_cut_off && ends_in_number {
            // The number may have lost digits, so its case isn't whole.
            return Err(Cause::CutOff.at(end.at));
        }
        self.cases.finish(&mut self.lexer)?;
        match self.cases.latest {
            Some(_) if is_cut_off => Err(Cause::CutOff.at(end.at)),
            Some(_) => Ok(()),
            None if !self.has_text => Err(Cause::Empty.at(0)),
            None => {
                let passed_over =
                    self.cases.passed_over.take().filter(|fault| self.lexer.text.still_has(fault.at));
                let is_open =
                    self.frames.iter().any(|frame| frame.is_data && frame.bracket != Bracket::Round);
                Err(passed_over.unwrap_or(if is_open {
                    Cause::CutOff.at(end.at)
                } else {
                    Cause::NoCase.at(0)
                }))
            }
        }
    }
}
