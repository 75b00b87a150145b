//! What new code can be made of at one place: the ways to fill the holes of a phrase.
//!
//! | hole | stands for |
//! | --- | --- |
//! | `$i`, `$j` | a number that is a node or a coordinate |
//! | `$n` | a number that is a count |
//! | `$p` with `$q` | two counts that are declared side by side, as `sheep, wolf` are |
//! | `$o` | two such coordinates, as `x, y`. `$0` and `$1` are the same two, apart |
//! | `$t` | a count that gathers a result |
//! | `$s`, `$z` | a length |
//! | `$B` | the board, or a table like it |
//! | `$f` | a flag |
//! | `$c`, `$d` | a list that isn't part of the input |
//! | `$g`, `$u`, `$w`, `$r` | one that is declared as a list of numbers, a set of them, a queue, an array of numbers |
//! | `$e`, `$k`, `$l` | an element that is a number, a flag, a list |
//! | `$h` | a call of a small function of the source's own, such as `inside(x, y)` |

use itertools::Itertools;
use surefoot::PuzzleKind;

use crate::judge::repair::names::{Cell, Kind, Names, Sense, Variable};
use crate::judge::repair::outline::{Gap, Outline, Role, Span};

/// Code, and how much less likely it is than the likeliest of its sort.
pub(super) type Choice = (String, u32);

/// The cost of using a count as an index or the other way round, which is right only if the guess at it was wrong.
const OTHER_SENSE: u32 = 11;

#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub names: [&'a str; 2],
    pub sense: Sense,
    pub cost: u32,
}

pub(super) struct Vocabulary<'a> {
    /// Those in reach, in the order of their declarations.
    pub variables: Vec<&'a Variable<'a>>,
    pub pairs: Vec<Pair<'a>>,
    holes: Vec<(&'static str, Vec<Choice>)>,
    /// The tokens of the function that the place is in, each between spaces.
    surroundings: String,
}

impl<'a> Vocabulary<'a> {
    pub(super) fn at_gap(outline: &'a Outline, names: &'a Names, gap: Gap) -> Self {
        Self::new(outline, names, gap.block, |variable| {
            names.reaches(variable, gap.block, outline.position(gap))
        })
    }

    /// What a statement's head can use, without what a declaration itself introduces.
    pub(super) fn in_statement(outline: &'a Outline, names: &'a Names, id: usize) -> Self {
        let statement = &outline.statements[id];
        Self::new(outline, names, statement.block, |variable| match outline.holder(variable.token) == id {
            true => variable.home.is_none() || statement.role == Role::Loop && statement.condition.is_some(),
            false => names.reaches(variable, statement.block, statement.head.start),
        })
    }

    fn new(
        outline: &'a Outline,
        names: &'a Names,
        block: usize,
        reaches: impl Fn(&Variable) -> bool,
    ) -> Self {
        let in_reach = names.variables.iter().rev().filter(|variable| reaches(variable));
        let in_reach = in_reach.unique_by(|variable| variable.name);
        let variables = in_reach.sorted_by_key(|variable| (variable.token, variable.name)).collect();
        let function = &outline.blocks[outline.function(block).unwrap_or(0)];
        let start = function.owner.map_or(0, |owner| outline.statements[owner].span.start);
        let surroundings =
            (start..function.span.end).flat_map(|token| [" ", outline.tokens.at(token), " "]).collect();
        let mut words = Self { variables, pairs: Vec::new(), holes: Vec::new(), surroundings };
        words.pairs = words.pair_off(outline);
        words.holes = words.choices(outline, names);
        words
    }

    /// A name that the function doesn't use yet is less likely to be what it lacks.
    pub(super) fn strangeness(&self, name: &str) -> u32 {
        let whole =
            name.split(['[', '.', '-']).find(|part| !matches!(*part, "self" | "this")).unwrap_or(name);
        let is_used =
            [' ', '.'].iter().any(|before| self.surroundings.contains(&format!("{before}{whole} ")));
        if is_used { 0 } else { 5 }
    }

    fn numbers(&self) -> impl Iterator<Item = &'a Variable<'a>> {
        self.variables.iter().copied().filter(|variable| variable.kind == Kind::Number)
    }

    fn pair_off(&self, outline: &Outline) -> Vec<Pair<'a>> {
        let mut pairs: Vec<Pair> = Vec::new();
        for sense in [Sense::Index, Sense::Count, Sense::Length] {
            for (one, other) in self.numbers().filter(|number| number.sense == sense).tuple_windows() {
                let [first, second] = [one, other].map(|variable| outline.holder(variable.token));
                let are_close = first == second || first + 1 == second && !one.is_part;
                // A coordinate has one partner.
                let is_taken =
                    sense == Sense::Index && pairs.last().is_some_and(|pair| pair.names[1] == one.name);
                if are_close && one.is_part == other.is_part && one.home == other.home && !is_taken {
                    pairs.push(Pair {
                        names: [one.name, other.name],
                        sense,
                        cost: self.strangeness(one.name),
                    });
                }
            }
        }
        pairs
    }

    pub(super) fn coordinates(&self) -> impl Iterator<Item = &Pair<'a>> + Clone {
        self.pairs.iter().filter(|pair| pair.sense == Sense::Index)
    }

    fn choices(&self, outline: &Outline, names: &Names) -> Vec<(&'static str, Vec<Choice>)> {
        let tokens = &outline.tokens;
        let choice = |variable: &Variable| (variable.name.to_owned(), self.strangeness(variable.name));
        let numbers = |sense| {
            let usable = self.numbers().filter(|number| number.sense != Sense::Length);
            let cost = |number: &Variable| {
                self.strangeness(number.name) + if number.sense == sense { 0 } else { OTHER_SENSE }
            };
            usable.map(|number| (number.name.to_owned(), cost(number))).collect_vec()
        };
        let those = |kind, is_wanted: &dyn Fn(&Variable) -> bool| {
            self.variables
                .iter()
                .copied()
                .filter(|variable| variable.kind == kind && is_wanted(variable))
                .map(choice)
                .collect_vec()
        };
        let lists = |is_wanted: &dyn Fn(&str) -> bool| {
            those(Kind::List, &|list| {
                !names.is_input(list) && !names.is_constant(list) && is_wanted(&list.type_name)
            })
        };
        let is_set = |name: &str| name.ends_with("set<int>");
        let is_queue = |name: &str| name.contains("queue<") || name.contains("stack<");
        let is_list = |name: &str| {
            ["<int>", "<Integer>"].iter().any(|end| name.ends_with(end)) && !is_set(name) && !is_queue(name)
        };
        let measures = names.measures.iter().filter(|span| self.covers(names, span));
        let measures = measures.map(|span| (tokens.text(span).to_owned(), 2)).unique().take(3);
        let lengths = those(Kind::Number, &|number| number.sense == Sense::Length)
            .into_iter()
            .chain(measures)
            .collect_vec();
        let is_board = |table: &Variable| {
            let is_its = |cell: &&Cell| std::ptr::eq(&names.variables[cell.variable], table);
            names.cells.iter().find(is_its).is_some_and(|cell| cell.indices == 2 && cell.kind == Kind::Number)
        };
        let indices = numbers(Sense::Index);
        let cells = |kind| self.cells(outline, names, &indices, kind);
        vec![
            (
                "$t",
                those(Kind::Number, &|number| {
                    number.sense == Sense::Count && is_tally(outline, names, number)
                }),
            ),
            ("$s", lengths.clone()),
            ("$z", lengths),
            ("$B", those(Kind::List, &|table| is_board(table) && !names.is_constant(table))),
            ("$f", those(Kind::Flag, &|_| true)),
            ("$c", lists(&|_| true)),
            ("$d", lists(&|_| true)),
            ("$g", lists(&is_list)),
            ("$u", lists(&is_set)),
            ("$w", lists(&is_queue)),
            ("$r", lists(&|name| matches!(name, "int[]" | "vector<int>"))),
            ("$e", cells(Kind::Number)),
            ("$k", cells(Kind::Flag)),
            ("$l", cells(Kind::List)),
            ("$h", self.helper_calls(outline, names)),
            ("$o", self.coordinates().map(|pair| (pair.names.join(", "), pair.cost)).collect()),
            ("$n", numbers(Sense::Count)),
            ("$j", indices.clone()),
            ("$i", indices),
        ]
    }

    fn cells(&self, outline: &Outline, names: &Names, indices: &[Choice], kind: Kind) -> Vec<Choice> {
        let unspaced = self.surroundings.replace(' ', "");
        let is_reversed =
            self.coordinates().any(|Pair { names: [x, y], .. }| unspaced.contains(&format!("[{y}][{x}]")));
        let is_on_board = outline.puzzle == Some(PuzzleKind::Platforms);
        let mut cells = Vec::new();
        for cell in names.cells.iter().filter(|cell| cell.kind == kind) {
            let variable = &names.variables[cell.variable];
            if names.is_constant(variable)
                || !self.variables.iter().any(|other| std::ptr::eq(*other, variable))
            {
                continue;
            }
            let name = variable.name;
            let is_edge = self.variables.iter().any(|part| part.name.strip_suffix("[1]") == Some(name));
            let written = match (cell.indices, is_on_board) {
                (1, false) if !is_edge => {
                    let [open, close] = if cell.is_method { [".get(", ")"] } else { ["[", "]"] };
                    let indices = indices.iter().cloned().chain([("0".to_owned(), 0)]);
                    indices.map(|(index, cost)| (format!("{name}{open}{index}{close}"), cost)).collect_vec()
                }
                (2, _) => {
                    let write = |&Pair { names: [x, y], cost, .. }: &Pair| {
                        let [row, column] = if is_reversed { [y, x] } else { [x, y] };
                        (format!("{name}[{row}][{column}]"), cost + if is_on_board { 0 } else { OTHER_SENSE })
                    };
                    self.coordinates().map(write).collect()
                }
                _ => continue,
            };
            for (text, cost) in written {
                let novelty = if unspaced.contains(&text) { 0 } else { 3 + self.strangeness(name) / 2 };
                cells.push((text, cost + novelty));
            }
        }
        cells
    }

    fn helper_calls(&self, outline: &Outline, names: &Names) -> Vec<Choice> {
        let takes_two = |&&(name, body): &&(&str, usize)| {
            let block = &outline.blocks[body];
            let parameters = outline.tokens.split(&block.parameters, &[","]).len();
            let answers = block
                .span
                .clone()
                .any(|at| outline.tokens.at(at) == "return" && outline.tokens.at(at + 1) != ";");
            answers
                && name != "solution"
                && parameters == 2
                && block.statements.len() <= 3
                && !names.calls_function(&block.span)
        };
        let calls = names.functions.iter().filter(takes_two).cartesian_product(self.coordinates());
        calls.map(|((name, _), pair)| (format!("{name}({})", pair.names.join(", ")), pair.cost)).collect()
    }

    /// Whether every variable in `span`, but for those that it declares, can be used here.
    pub(super) fn covers(&self, names: &Names, span: &Span) -> bool {
        span.clone().filter_map(|token| names.variable(token)).all(|used| {
            span.contains(&used.token) || self.variables.iter().any(|variable| variable.name == used.name)
        })
    }

    /// Every way to fill the holes of `phrase`.
    pub(super) fn fill(&self, phrase: &str) -> Vec<Choice> {
        let with = |holes: [&str; 2], [one, other]: [&str; 2], cost| {
            (phrase.replace(holes[0], one).replace(holes[1], other), cost)
        };
        let mut filled = if phrase.contains("$p") {
            let counts = self.pairs.iter().filter(|pair| pair.sense == Sense::Count);
            counts
                .flat_map(|&Pair { names: [p, q], cost, .. }| {
                    [[p, q], [q, p]].map(|names| with(["$p", "$q"], names, cost))
                })
                .collect()
        } else if phrase.contains("$0") {
            self.coordinates().map(|pair| with(["$0", "$1"], pair.names, pair.cost)).collect()
        } else {
            vec![(phrase.to_owned(), 0)]
        };
        for (hole, choices) in self.holes.iter().filter(|(hole, _)| phrase.contains(hole)) {
            let ways = filled.iter().cartesian_product(choices);
            // Nothing is compared with, or added to, itself.
            let ways = ways
                .filter(|((text, _), (choice, _))| !text.split([' ', '(', ')', ',']).contains(&&**choice));
            filled = ways
                .map(|((text, cost), (choice, more))| (text.replace(hole, choice), cost + more))
                .collect();
        }
        filled
    }
}

/// Whether a variable starts from a constant or a parameter, as a best value or a count does.
fn is_tally(outline: &Outline, names: &Names, variable: &Variable) -> bool {
    let tokens = &outline.tokens;
    let head = &outline.statements[outline.holder(variable.token)].head;
    let value = names.value(&(variable.token..variable.token + 1), head).unwrap_or(0..0);
    let is_start =
        |used: &Variable| used.is_given && value.len() == 1 || !used.name.contains(char::is_lowercase);
    let is_fixed = tokens.find(head, &["const", "final", "constexpr"]).is_some() && !variable.is_part;
    let is_unpacked = value.is_empty() && tokens.find(head, &["="]).is_some() && !outline.dialect.is_typed;
    let starts_plainly =
        !names.calls_function(head) && value.clone().filter_map(|token| names.variable(token)).all(is_start);
    !variable.is_given && !is_fixed && !is_unpacked && starts_plainly
}
