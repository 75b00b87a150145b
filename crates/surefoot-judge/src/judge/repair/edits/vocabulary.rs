//! What new code can be made of at one place: the ways to fill the holes of a phrase.
//!
//! | hole | stands for |
//! | --- | --- |
//! | `$n`, `$m` | a number |
//! | `$p` with `$q` | two numbers that are declared side by side, as `x, y` or `sheep, wolf` are |
//! | `$t` | a number that gathers a result |
//! | `$s` | a length |
//! | `$f` | a flag |
//! | `$c`, `$d` | a list that isn't part of the input |
//! | `$g`, `$u`, `$w`, `$r` | one that is declared as a list of numbers, a set or map, a queue, an array of numbers |
//! | `$e`, `$k`, `$l` | an element that is a number, a flag, a list |
//! | `$h` | a call of a small function of the source's own, such as `inside(x, y)` |

use itertools::Itertools;

use crate::judge::repair::names::{Kind, Names, Variable};
use crate::judge::repair::outline::{Class, Gap, Outline, Role};

/// Code, and how much less likely it is than the likeliest of its sort.
pub(super) type Choice = (String, u32);

pub(super) struct Vocabulary<'a> {
    /// Those in reach, in the order of their declarations.
    pub variables: Vec<&'a Variable<'a>>,
    pub pairs: Vec<(&'a str, &'a str, u32)>,
    holes: Vec<(&'static str, Vec<Choice>)>,
    /// The function that the place is in, without white space.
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
        let in_reach = names
            .variables
            .iter()
            .rev()
            .filter(|variable| reaches(variable))
            .unique_by(|variable| variable.name);
        let variables = in_reach.sorted_by_key(|variable| (variable.token, variable.name)).collect();
        let function = &outline.blocks[outline.function(block).unwrap_or(0)];
        let start = function.owner.map_or(0, |owner| outline.statements[owner].span.start);
        let surroundings = (start..function.span.end).map(|token| outline.tokens.at(token)).join(" ");
        let mut words = Self {
            variables,
            pairs: Vec::new(),
            holes: Vec::new(),
            surroundings: format!(" {surroundings} "),
        };
        let numbers = words.variables.iter().filter(|variable| variable.kind == Kind::Number);
        let neighbours = numbers.tuple_windows().filter(|(one, other)| are_neighbours(outline, one, other));
        words.pairs =
            neighbours.map(|(one, other)| (one.name, other.name, words.strangeness(one.name))).collect();
        words.holes = words.choices(outline, names);
        words
    }

    /// A name that the function doesn't use yet is less likely to be what it lacks.
    pub(super) fn strangeness(&self, name: &str) -> u32 {
        let name = name.split(['[', '.', '-']).find(|part| !matches!(*part, "self" | "this")).unwrap_or(name);
        if [' ', '.'].iter().any(|before| self.surroundings.contains(&format!("{before}{name} "))) {
            0
        } else {
            4
        }
    }

    fn choices(&self, outline: &Outline, names: &Names) -> Vec<(&'static str, Vec<Choice>)> {
        let tokens = &outline.tokens;
        let those = |is_wanted: &dyn Fn(&Variable) -> bool| {
            let wanted = self.variables.iter().filter(|variable| is_wanted(variable));
            wanted.map(|variable| (variable.name.to_owned(), self.strangeness(variable.name))).collect_vec()
        };
        let parameters = outline.entry_body().map_or(0..0, |body| outline.blocks[body].parameters.clone());
        let is_input =
            |variable: &Variable| parameters.clone().any(|token| tokens.at(token) == variable.name);
        let lists = |is_wanted: &dyn Fn(&str) -> bool| {
            those(&|variable| {
                variable.kind == Kind::List && !is_input(variable) && is_wanted(&variable.type_name)
            })
        };
        let is_set = |name: &str| name.contains("set<") || name.contains("map<");
        let is_queue = |name: &str| name.contains("queue<") || name.contains("stack<");
        let numbers = those(&|variable| variable.kind == Kind::Number);
        let cells = |kind| self.cells(names, &numbers, kind);
        let measures = (0..tokens.len()).filter_map(|token| {
            let span = token..*tokens.operand_ends(token).last()?;
            let is_length =
                span.len() > 2 && span.clone().any(|at| matches!(tokens.at(at), "len" | "length" | "size"));
            (is_length && self.covers(names, span.clone())).then(|| (tokens.text(&span).to_owned(), 2))
        });
        let lengths = those(&|variable| variable.kind == Kind::Number && is_length(outline, names, variable));
        vec![
            ("$t", those(&|variable| variable.kind == Kind::Number && is_tally(outline, names, variable))),
            ("$s", lengths.into_iter().chain(measures.unique().take(3)).collect()),
            ("$f", those(&|variable| variable.kind == Kind::Flag)),
            ("$c", lists(&|_| true)),
            ("$d", lists(&|_| true)),
            (
                "$g",
                lists(&|name| {
                    (name.ends_with("<int>") || name.ends_with("<Integer>"))
                        && !is_set(name)
                        && !is_queue(name)
                }),
            ),
            ("$u", lists(&is_set)),
            ("$w", lists(&is_queue)),
            ("$r", lists(&|name| matches!(name, "int[]" | "vector<int>"))),
            ("$e", cells(Kind::Number)),
            ("$k", cells(Kind::Flag)),
            ("$l", cells(Kind::List)),
            ("$h", self.helper_calls(outline, names)),
            ("$m", numbers.clone()),
            ("$n", numbers),
        ]
    }

    fn cells(&self, names: &Names, numbers: &[Choice], kind: Kind) -> Vec<Choice> {
        let mut cells = Vec::new();
        for cell in names.cells.iter().filter(|cell| cell.kind == kind) {
            let variable = &names.variables[cell.variable];
            let is_tuple = self
                .variables
                .iter()
                .any(|part| part.is_part && part.token == variable.token && part.name.ends_with("[1]"));
            if is_tuple && cell.indices == 1
                || !self.variables.iter().any(|other| std::ptr::eq(*other, variable))
            {
                continue;
            }
            let name = variable.name;
            let written = match cell.indices {
                1 => {
                    let [open, close] = if cell.is_method { [".get(", ")"] } else { ["[", "]"] };
                    let indices = numbers.iter().cloned().chain([("0".to_owned(), 0)]);
                    indices.map(|(index, cost)| (format!("{name}{open}{index}{close}"), cost)).collect_vec()
                }
                _ => {
                    let both_ways =
                        self.pairs.iter().flat_map(|&(p, q, cost)| [(p, q, cost), (q, p, cost + 4)]);
                    both_ways.map(|(row, column, cost)| (format!("{name}[{row}][{column}]"), cost)).collect()
                }
            };
            let unspaced = self.surroundings.replace(' ', "");
            let novelty =
                |text: &str| if unspaced.contains(text) { 0 } else { 3 + self.strangeness(name) / 2 };
            cells.extend(
                written
                    .into_iter()
                    .map(|(text, cost)| (cost + novelty(&text), text))
                    .map(|(cost, text)| (text, cost)),
            );
        }
        cells
    }

    fn helper_calls(&self, outline: &Outline, names: &Names) -> Vec<Choice> {
        let takes_two = |&&(name, body): &&(&str, usize)| {
            let block = &outline.blocks[body];
            name != "solution"
                && outline.tokens.split(&block.parameters, &[","]).len() == 2
                && block.statements.len() <= 3
        };
        let calls = names.functions.iter().filter(takes_two).cartesian_product(&self.pairs);
        calls.map(|((name, _), (p, q, cost))| (format!("{name}({p}, {q})"), *cost)).collect()
    }

    /// Whether every variable in `span`, but for those that it declares, can be used here.
    pub(super) fn covers(&self, names: &Names, span: std::ops::Range<usize>) -> bool {
        span.clone().filter_map(|token| names.variable(token)).all(|used| {
            span.contains(&used.token) || self.variables.iter().any(|variable| variable.name == used.name)
        })
    }

    /// Every way to fill the holes of `phrase`.
    pub(super) fn fill(&self, phrase: &str) -> Vec<Choice> {
        let mut filled = vec![(phrase.to_owned(), 0)];
        if phrase.contains("$p") {
            // Coordinates keep their order, and a comparison may go either way.
            let is_ordered = phrase.contains("$p,") || phrase.matches(['<', '>']).count() > 1;
            let pairs = self.pairs.iter().flat_map(|&(p, q, cost)| {
                [(p, q, cost), (q, p, cost)].into_iter().take(2 - usize::from(is_ordered))
            });
            filled = pairs.map(|(p, q, cost)| (phrase.replace("$p", p).replace("$q", q), cost)).collect();
        }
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

/// Whether two variables, in this order, are declared in one statement or in two like ones that follow each other.
fn are_neighbours(outline: &Outline, one: &Variable, other: &Variable) -> bool {
    let [first, second] = [one, other].map(|variable| outline.holder(variable.token));
    one.is_part == other.is_part
        && one.home == other.home
        && (first == second || first + 1 == second && !one.is_part)
}

/// Whether a variable starts from a constant, as a best value or a count does.
fn is_tally(outline: &Outline, names: &Names, variable: &Variable) -> bool {
    let tokens = &outline.tokens;
    let head = &outline.statements[outline.holder(variable.token)].head;
    let declarator = tokens.split(&(variable.token..head.end), &[","]).first().cloned().unwrap_or(0..0);
    let is_constant = |token: usize| {
        names.variable(token).is_none_or(|used| {
            used.is_given && declarator.len() == 3 || !used.name.contains(char::is_lowercase)
        })
    };
    let is_fixed = tokens.find(head, &["const", "final", "constexpr"]).is_some() && !variable.is_part;
    !variable.is_given
        && !is_fixed
        && !names.calls_function(head)
        && declarator.clone().skip(1).all(is_constant)
}

/// Whether a variable is ever given a length.
fn is_length(outline: &Outline, names: &Names, variable: &Variable) -> bool {
    let tokens = &outline.tokens;
    (0..tokens.len())
        .filter(|&token| tokens.at(token) == variable.name && tokens.class(token) == Class::Name)
        .any(|token| {
            let rest = token..outline.statements[outline.holder(token)].head.end;
            let is_assigned = names.is_target(&(token..token + 1)) || tokens.find(&rest, &["="]).is_some();
            is_assigned
                && outline.statements[outline.holder(token)].role == Role::Simple
                && rest.into_iter().any(|at| matches!(tokens.at(at), "len" | "length" | "size"))
        })
}
