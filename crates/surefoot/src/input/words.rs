//! The words that mean something to the reader.

use super::argument::Argument;

/// What a word does to the lists and numbers near it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// `board`, `aLoc`, `test_edges2`.
    Argument(Argument),
    /// `A`, `b`, `start_a`: a name for a player's start, if a pair of numbers follows.
    Player(Argument),
    /// `expected`, `기댓값`: the right answer beyond doubt.
    Expected,
    Result,
    /// `answer`, which is mostly a solution's own variable.
    Answer,
    /// `return`, which is a keyword too.
    Return,
    /// `output`, which only means the result in `expected output` or as a column.
    Output,
    /// `입력값`, `Parameters`: in the site's run log, a case follows.
    Input,
    /// `value`, which adds nothing to `return value`.
    Value,
    /// `actual`, `실행`: the result that follows is a program's, not the right one.
    Actual,
    Solution,
    /// `tests`, `check`: a name for something that holds cases.
    Cases,
    /// `int`, `vector`, `const`: part of a declaration.
    Type,
    /// `listOf`, `Array`: makes a list of its arguments.
    Maker,
    /// `tuple`, `deepcopy`: gives back the list that it is given.
    Wrapper,
    /// `def`, `fun`: a function is being defined.
    Definer,
    /// `for`, `yield`: the line is code.
    Keyword,
    /// `print`, `len`: a function that leaves its arguments as they are.
    Reader,
    Other,
    /// Any other word outside ASCII.
    Foreign,
}

/// Longer words are nobody's label.
const LONGEST: usize = 48;

impl Word {
    pub(super) fn of(text: &str) -> Self {
        if text.len() > LONGEST {
            return Self::Other;
        }
        if !text.is_ascii() {
            return korean(&text.replace(' ', ""));
        }
        let mut buffer = [0; LONGEST];
        let lower = &mut buffer[..text.len()];
        lower.copy_from_slice(text.as_bytes());
        lower.make_ascii_lowercase();
        match (text, &*lower) {
            ("Array" | "List" | "Vector" | "Seq" | "Pair" | "Point" | "array" | "make_pair", _) => {
                Self::Maker
            }
            (_, b"of" | b"aslist" | b"emptyarray" | b"emptylist") => Self::Maker,
            _ if text.ends_with("Of") => Self::Maker,
            _ => english(lower).unwrap_or_else(|| compound(text, lower)),
        }
    }

    pub(super) fn argument(self) -> Option<Argument> {
        if let Self::Argument(argument) = self { Some(argument) } else { None }
    }

    /// The argument that it names, or would if a pair of numbers followed.
    pub(super) fn named(self) -> Option<Argument> {
        if let Self::Argument(argument) | Self::Player(argument) = self { Some(argument) } else { None }
    }

    /// Whether the word belongs to a type or a constructor, and so names nothing.
    pub(super) fn is_type(self) -> bool {
        matches!(self, Self::Type | Self::Maker | Self::Wrapper)
    }

    pub(super) fn is_result(self) -> bool {
        matches!(self, Self::Expected | Self::Result | Self::Answer | Self::Return | Self::Output)
    }
}

fn english(word: &[u8]) -> Option<Word> {
    Some(match word {
        b"board" => Word::Argument(Argument::Board),
        b"aloc" | b"a_loc" => Word::Argument(Argument::Aloc),
        b"bloc" | b"b_loc" => Word::Argument(Argument::Bloc),
        b"info" => Word::Argument(Argument::Info),
        b"edges" => Word::Argument(Argument::Edges),
        b"a" => Word::Player(Argument::Aloc),
        b"b" => Word::Player(Argument::Bloc),
        b"expected" | b"expect" | b"want" => Word::Expected,
        b"result" | b"results" | b"returns" => Word::Result,
        b"answer" => Word::Answer,
        b"return" => Word::Return,
        b"output" => Word::Output,
        b"parameters" => Word::Input,
        b"value" => Word::Value,
        b"actual" | b"your" | b"my" | b"got" | b"wrong" => Word::Actual,
        b"solution" => Word::Solution,
        b"test" | b"tests" | b"cases" | b"testcase" | b"testcases" | b"check" | b"examples" | b"samples"
        | b"inputs" | b"parametrize" | b"param" | b"arguments" => Word::Cases,
        b"int" | b"integer" | b"long" | b"short" | b"byte" | b"uint" | b"int32" | b"int64" | b"i32"
        | b"i64" | b"u8" | b"u32" | b"usize" | b"number" | b"intarray" | b"new" | b"const" | b"let"
        | b"var" | b"val" | b"mut" | b"auto" | b"final" | b"static" | b"std" | b"np" | b"numpy"
        | b"torch" | b"arrays" | b"json" | b"copy" | b"struct" | b"void" | b"bool" | b"boolean" => Word::Type,
        b"list" | b"tuple" | b"vector" | b"vec" | b"pair" | b"arraylist" | b"from" | b"deepcopy"
        | b"asarray" | b"matrix" | b"tensor" | b"object" | b"freeze" | b"structuredclone" | b"parse"
        | b"loads" => Word::Wrapper,
        b"def" | b"function" | b"fun" | b"func" | b"fn" | b"class" => Word::Definer,
        b"for" | b"foreach" | b"if" | b"elif" | b"else" | b"while" | b"switch" | b"catch" | b"yield"
        | b"import" | b"global" | b"nonlocal" => Word::Keyword,
        b"print"
        | b"println"
        | b"printf"
        | b"pprint"
        | b"log"
        | b"writeline"
        | b"format"
        | b"str"
        | b"repr"
        | b"tostring"
        | b"deeptostring"
        | b"stringify"
        | b"dumps"
        | b"join"
        | b"len"
        | b"size"
        | b"count"
        | b"index"
        | b"sum"
        | b"min"
        | b"max"
        | b"enumerate"
        | b"zip"
        | b"sorted"
        | b"clone"
        | b"slice"
        | b"assert"
        | b"assertequal"
        | b"assertequals"
        | b"isinstance"
        | b"sizeof"
        | b"type"
        | b"any"
        | b"all"
        | b"getlength"
        | b"table"
        | b"contains"
        | b"includes"
        | b"indexof"
        | b"contenttostring"
        | b"contentdeeptostring"
        | b"jointostring" => Word::Reader,
        _ => return None,
    })
}

/// The meaning of a name such as `test_board`, `aLoc2` or `expectedResult`, from its parts.
fn compound(text: &str, lower: &[u8]) -> Word {
    let is_inside_part = |left: &u8, right: &u8| {
        left.is_ascii_alphabetic()
            && (right.is_ascii_lowercase() || left.is_ascii_uppercase() && right.is_ascii_uppercase())
    };
    let mut rest = lower;
    let parts = text.as_bytes().chunk_by(is_inside_part).filter_map(|part| rest.split_off(..part.len()));
    let mut parts: Vec<&[u8]> = parts.filter(|part| part[0].is_ascii_alphabetic()).collect();
    parts.retain(|part| {
        !matches!(*part, b"ex" | b"example" | b"sample" | b"input" | b"case" | b"tc" | b"value")
    });
    let meaning = |part: &[u8]| english(part).unwrap_or(Word::Other);
    let is_place =
        |part: &[u8]| matches!(part, b"pos" | b"start" | b"loc" | b"position" | b"location" | b"player");
    match parts[..] {
        [b"a", b"loc"] => Word::Argument(Argument::Aloc),
        [b"b", b"loc"] => Word::Argument(Argument::Bloc),
        [b"solution", ..] => Word::Solution,
        [b"expected", ..] => Word::Expected,
        [only] | [b"test" | b"game", only] if matches!(meaning(only), Word::Argument(_)) => meaning(only),
        [only]
            if matches!(
                meaning(only),
                Word::Player(_) | Word::Expected | Word::Result | Word::Answer | Word::Return
            ) =>
        {
            meaning(only)
        }
        [place, player] | [player, place] if is_place(place) && matches!(player, b"a" | b"b") => {
            meaning(player)
        }
        _ if parts.iter().any(|part| meaning(part) == Word::Cases) => Word::Cases,
        _ => Word::Other,
    }
}

/// The argument whose name is one slip away from `name`, as in `dges`, `edgs` or `borad2`.
pub(super) fn misspelt(name: &str) -> Option<Argument> {
    let name = name.trim_end_matches(|character: char| character.is_ascii_digit()).to_ascii_lowercase();
    let is_near = |argument: &Argument| {
        let (typed, right) = (name.as_bytes(), argument.name().as_bytes());
        let same = typed.iter().zip(right).take_while(|(typed, right)| typed == right).count();
        let (typed, right) = (&typed[same..], &right[same..]);
        let is_swap = matches!((typed, right), ([a, b, ..], [c, d, ..]) if a == d && b == c);
        let agree_after = |(left, other): (usize, usize)| {
            typed.get(left..).is_some_and(|rest| Some(rest) == right.get(other..))
        };
        [(0, 1), (1, 0), (1, 1)].into_iter().any(agree_after) || (is_swap && agree_after((2, 2)))
    };
    Argument::ALL.into_iter().find(is_near)
}

fn korean(word: &str) -> Word {
    match word.strip_suffix(['은', '는', '이', '가']).unwrap_or(word) {
        "보드" | "게임판" => Word::Argument(Argument::Board),
        "간선" => Word::Argument(Argument::Edges),
        "기댓값" | "기대값" | "기대" | "예상" | "예상값" | "정답" | "기대결과" | "예상결과" => {
            Word::Expected
        }
        "결과" | "결괏값" | "결과값" | "답" | "리턴" | "리턴값" | "반환값" => Word::Result,
        "출력" | "출력값" => Word::Output,
        "입력값" => Word::Input,
        "값" => Word::Value,
        "실행" | "실행한" | "실제" | "내" | "채점" => Word::Actual,
        _ => Word::Foreign,
    }
}
