//! The words that mean something to the reader.

use logos::Logos;

use crate::PuzzleKind;
use Argument::*;

/// An argument of the contest's `solution`. It is displayed by its name.
#[derive(Clone, Copy, Debug, displaydoc::Display, PartialEq, Eq, Hash)]
pub enum Argument {
    /// board
    Board,
    /// aloc
    Aloc,
    /// bloc
    Bloc,
    /// info
    Info,
    /// edges
    Edges,
}

pub(super) const PLATFORMS: &[Argument] = &[Board, Aloc, Bloc];
pub(super) const SHEEP: &[Argument] = &[Info, Edges];

impl Argument {
    /// Its name in the problem statement.
    pub fn name(self) -> &'static str {
        ["board", "aloc", "bloc", "info", "edges"][self as usize]
    }

    /// The puzzle that takes it.
    pub fn puzzle(self) -> PuzzleKind {
        if SHEEP.contains(&self) { PuzzleKind::Sheep } else { PuzzleKind::Platforms }
    }

    /// All the arguments of its puzzle.
    pub(super) fn fellows(self) -> &'static [Self] {
        if SHEEP.contains(&self) { SHEEP } else { PLATFORMS }
    }
}

/// What a word does to the lists and numbers near it. A label may have parts that are skipped: `board_ex2`.
#[derive(Clone, Copy, Debug, Default, Logos, PartialEq, Eq)]
#[logos(skip "(?i)[-_0-9 은는이가값]|ex(ample)?|sample|input|case|tc|value|game")]
#[logos(skip "(?i)pos(ition)?|start|loc(ation)?|player")]
pub(super) enum Word {
    #[regex("(?i)board|보드|게임판", |_| Board)]
    #[regex("(?i)a[_ ]?loc", |_| Aloc)]
    #[regex("(?i)b[_ ]?loc", |_| Bloc)]
    #[regex("(?i)info", |_| Info)]
    #[regex("(?i)edges|간선", |_| Edges)]
    Argument(Argument),
    /// A name for a player's start, if a pair of numbers follows.
    #[regex("[aA]", |_| Aloc)]
    #[regex("[bB]", |_| Bloc)]
    Player(Argument),
    /// The right answer beyond doubt. The four after it have other uses in a program.
    #[regex("(?i)expect(ed([_ ]?[a-z]+)?)?|want|기댓값|(기대|예상)( ?결과)?|정답")]
    Expected,
    #[regex("(?i)results?|returns|결과|결괏값|반환값|리턴|답")]
    Result,
    #[regex("(?i)answer")]
    Answer,
    #[regex("(?i)return")]
    Return,
    #[regex("(?i)output|출력")]
    Output,
    /// The result that follows is a program's, not the right one.
    #[regex("(?i)actual|your|my|got|wrong|current|현재|실행한?|실제|내|제|나의|채점|제출")]
    Actual,
    #[regex("(?i:solution)([_0-9A-Z][a-zA-Z0-9_]*)?")]
    Solution,
    /// A name for something that holds cases.
    #[regex("(?i)tests?|(test_?)?cases|testcase|test_?data|check|examples|samples|inputs|it|param(etrize)?")]
    Cases,
    /// Makes a list of its arguments, or gives back the list that it is given.
    #[regex("Array|List|Vector|Seq|Pair|Point|Edge|array|make_pair|of|asList|empty(Array|List)")]
    #[regex("((int|long|byte|short)Array|array|list|(mutable|array)List)Of")]
    Maker,
    #[regex("list|tuple|vector|[vV]ec|pair|ArrayList|from|(deep)?copy|asarray|matrix|tensor|freeze")]
    #[regex("structuredClone|parse|loads")]
    Wrapper,
    #[regex("def|function|fun|func|fn")]
    Definer,
    #[regex("for|if|elif|else|while|switch|catch|except|yield|import|global|nonlocal")]
    Keyword,
    /// These leave their arguments as they are, but a store keeps them.
    #[regex("(?i)(debug|p)?print(ln|f)?|debug|display|dir|dumps?|ic|write(line)?|puts|log|table|format|str")]
    #[regex("(?i)(content|join)?(deep)?tostring|join|stringify|len|(get)?length|size(of)?|count|index(of)?")]
    #[regex("(?i)get|at|sum|min|max|any|all|range|open|enumerate|zip|sorted|assert(equals?)?|isinstance")]
    #[regex("(?i)foreach|map|filter|reduce|some|every|slice|clone|inspect|shape|repr|type|contains|includes")]
    #[regex("copyOf|indices|stream")]
    Reader,
    #[regex("append|push|add|push_back|set")]
    Store,
    #[default]
    Other,
}

impl Word {
    /// The meaning of a name, without the `self.` of a field and the parameters of `vector<int>`.
    pub fn of(text: &str) -> Self {
        let text = text.trim_start_matches("self.").trim_start_matches("this.");
        let text = text.split_once('<').map_or(text, |(name, _)| name);
        let words = Self::lexer(text).spanned().map(|(word, span)| (word.ok(), span.len() == text.len()));
        let mut words = words.filter(|&(word, is_whole)| is_whole || word != Some(Self::Cases));
        let (word, is_whole) = words.next().filter(|_| words.next().is_none()).unwrap_or_default();
        word.filter(|it| is_whole || it.is_result() || it.named().is_some()).unwrap_or_default()
    }

    pub fn argument(self) -> Option<Argument> {
        if let Self::Argument(argument) = self { Some(argument) } else { None }
    }

    /// The argument that it names, or would if a pair of numbers followed.
    pub fn named(self) -> Option<Argument> {
        if let Self::Argument(argument) | Self::Player(argument) = self { Some(argument) } else { None }
    }

    pub fn is_label(self) -> bool {
        self.is_result() || self.argument().is_some()
    }

    pub fn is_result(self) -> bool {
        matches!(self, Self::Expected | Self::Result | Self::Answer | Self::Return | Self::Output)
    }
}
