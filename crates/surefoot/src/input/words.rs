//! The words that mean something to the reader.

use std::sync::LazyLock;

use heck::ToSnakeCase;
use rustc_hash::FxHashMap;

use super::argument::{Argument, PLATFORMS, SHEEP};

/// What a word does to the lists and numbers near it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Word {
    Argument(Argument),
    /// A name for a player's start, if a pair of numbers follows.
    Player(Argument),
    /// The right answer beyond doubt. The four after it have other uses in a program.
    Expected,
    Result,
    Answer,
    Return,
    Output,
    /// In the site's run log, a case follows.
    Input,
    /// Adds nothing to a label.
    Value,
    /// The result that follows is a program's, not the right one.
    Actual,
    Solution,
    /// A name for something that holds cases.
    Cases,
    /// Part of a declaration.
    Type,
    /// Makes a list of its arguments.
    Maker,
    /// Gives back the list that it is given.
    Wrapper,
    /// Defines a function.
    Definer,
    /// Starts a branch or a loop, or otherwise shows that the line is code.
    Keyword,
    /// A function that leaves its arguments as they are, and one that keeps them.
    Reader,
    Store,
    #[default]
    Other,
}

const VOCABULARY: [(Word, &str); 24] = [
    (Word::Argument(Argument::Board), "board 보드 게임판"),
    (Word::Argument(Argument::Aloc), "aloc a_loc"),
    (Word::Argument(Argument::Bloc), "bloc b_loc"),
    (Word::Argument(Argument::Info), "info"),
    (Word::Argument(Argument::Edges), "edges 간선"),
    (Word::Player(Argument::Aloc), "a"),
    (Word::Player(Argument::Bloc), "b"),
    (Word::Expected, "expected expect want 기댓값 기대값 기대 예상 예상값 정답 기대결과 예상결과"),
    (Word::Result, "result results returns 결과 결괏값 결과값 답 리턴 리턴값 반환값"),
    (Word::Answer, "answer"),
    (Word::Return, "return"),
    (Word::Output, "output 출력 출력값"),
    (Word::Input, "parameters 입력값"),
    (Word::Value, "value 값"),
    (Word::Actual, "actual your my got wrong 실행 실행한 실제 내 제 나의 채점"),
    (Word::Solution, "solution"),
    (
        Word::Cases,
        "test tests cases testcase testcases check examples samples inputs parametrize param arguments",
    ),
    (Word::Type, TYPES),
    (Word::Maker, "Array List Vector Seq Pair Point array make_pair of aslist emptyarray emptylist"),
    (Word::Wrapper, WRAPPERS),
    (Word::Definer, "def function fun func fn"),
    (Word::Keyword, "for if elif else while switch catch except yield import global nonlocal"),
    (Word::Reader, READERS),
    (Word::Store, "append push add push_back"),
];
const TYPES: &str = "int integer long short byte uint int32 int64 i32 i64 u8 u32 usize number intarray new \
    const let var val mut auto final static std np numpy torch arrays json copy struct void bool boolean";
const WRAPPERS: &str = "list tuple vector vec pair arraylist from deepcopy asarray matrix tensor object \
    freeze structuredclone parse loads";
const READERS: &str = "print debugprint debug display dir dump ic write println printf pprint puts log writeline table format str repr tostring \
    deeptostring contenttostring contentdeeptostring jointostring stringify dumps join len size sizeof \
    getlength count index indexof contains includes get at sum min max any all range open enumerate zip \
    sorted clone slice assert assertequal assertequals isinstance type foreach map filter reduce some \
    every";
/// Methods that leave a list as it is, unlike `toSorted`.
const CONVERSIONS: &str = "clone copy slice into to_vec to_owned as_slice to_a tolist tomutablelist toarray \
    tointarray totypedarray aslist";
/// Parts that add nothing to a name.
const FILLERS: [&str; 14] = [
    "", "ex", "example", "sample", "input", "case", "tc", "value", "game", "pos", "start", "position",
    "location", "player",
];
/// Longer words are nobody's label.
const LONGEST: usize = 48;

static MEANINGS: LazyLock<FxHashMap<&str, Word>> = LazyLock::new(|| {
    VOCABULARY.iter().flat_map(|&(word, texts)| texts.split(' ').map(move |text| (text, word))).collect()
});

impl Word {
    pub(super) fn of(text: &str) -> Self {
        // A keyword with a capital starts a sentence.
        let known = |text: &str| MEANINGS.get(text).copied().filter(|&word| word != Self::Keyword);
        match MEANINGS.get(text) {
            Some(&word) => word,
            None if text.len() > LONGEST || text.bytes().all(|byte| byte.is_ascii_lowercase()) => Self::Other,
            None if text.ends_with("Of") => Self::Maker,
            None if text.is_ascii() => known(&text.to_ascii_lowercase()).unwrap_or_else(|| compound(text)),
            None => {
                known(text.replace(' ', "").trim_end_matches(['은', '는', '이', '가'])).unwrap_or_default()
            }
        }
    }

    pub(super) fn argument(self) -> Option<Argument> {
        if let Self::Argument(argument) = self { Some(argument) } else { None }
    }

    /// The argument that it names, or would if a pair of numbers followed.
    pub(super) fn named(self) -> Option<Argument> {
        if let Self::Argument(argument) | Self::Player(argument) = self { Some(argument) } else { None }
    }

    pub(super) fn is_label(self) -> bool {
        self.is_result() || self.argument().is_some()
    }

    pub(super) fn is_result(self) -> bool {
        matches!(self, Self::Expected | Self::Result | Self::Answer | Self::Return | Self::Output)
    }
}

/// The meaning of a name such as `test_board`, `aLoc2` or `expectedResult`, from its parts.
fn compound(text: &str) -> Word {
    let snake = text.to_snake_case();
    let parts: Vec<&str> =
        snake.split(|next: char| !next.is_alphabetic()).filter(|part| !FILLERS.contains(part)).collect();
    let meaning = |part: &str| MEANINGS.get(part).copied().unwrap_or_default();
    match parts[..] {
        [.., player @ ("a" | "b"), "loc"] => meaning(&format!("{player}loc")),
        [first @ ("solution" | "expected"), ..] => meaning(first),
        [only] | ["test" | "loc", only] if meaning(only).named().is_some() => meaning(only),
        [only] if only != "output" && meaning(only).is_result() => meaning(only),
        _ if parts.iter().any(|part| meaning(part) == Word::Cases) => Word::Cases,
        _ => Word::Other,
    }
}

pub(super) fn is_conversion(method: &str) -> bool {
    CONVERSIONS.split(' ').any(|known| known.eq_ignore_ascii_case(method))
}

/// The argument whose name is one slip away from `name`, as in `dges`, `edgs` or `borad2`.
pub(super) fn misspelt(name: &str) -> Option<Argument> {
    let name = name.trim_end_matches(char::is_numeric).to_ascii_lowercase();
    [PLATFORMS, SHEEP].concat().into_iter().find(|argument| strsim::osa_distance(&name, argument.name()) <= 1)
}
