//! The clues, in words.

use surefoot::Puzzle;
use surefoot_judge::internal::{Change, Clue, FirstMoves, Part};
use surefoot_judge::{Counterexample, Mistake, Symptom};

use super::advice;
use super::block::{Block, Tone};
use crate::messages::{Messages, t};
use crate::words::platforms::direction;

pub fn blocks(found: &Counterexample, m: &Messages) -> Vec<Block> {
    // One plain sentence says all there is to say of these.
    if matches!(found.mistake, Some(Mistake::UntouchedTemplate | Mistake::PrintsTheAnswer)) {
        return Vec::new();
    }
    let numbered = found.diagnosis.clues.iter().zip(1..);
    let section = |(clue, number): (_, u32)| {
        let body = [Block::note(sentence(clue, found, m))].into_iter().chain(exhibits(clue, found, m));
        Block::section(t!(m, "clue-heading", number = number), body)
    };
    numbered.map(section).collect()
}

fn sentence(clue: &Clue, found: &Counterexample, m: &Messages) -> String {
    let expected = found.expected;
    // As text, since a catalogue's numbers are floats.
    let got = match found.symptom {
        Symptom::Wrong(answer) => answer.to_string(),
        _ => String::new(),
    };
    match clue {
        Clue::SameAnswer { answer, runs } => {
            t!(m, "clue-same-answer", answer = answer.to_string(), runs = runs)
        }
        Clue::OffBy { by: by @ 0.., failed } => t!(m, "clue-always-too-high", by = by, failed = failed),
        Clue::OffBy { by, failed } => t!(m, "clue-always-too-low", by = by.unsigned_abs(), failed = failed),
        Clue::RightFor { misreading, fitting, failed } => {
            t!(m, "clue-right-for", misreading = misreading.name(), fitting = fitting, failed = failed)
        }
        Clue::ActsLike { .. } => t!(m, "clue-acts-like"),
        Clue::TooDeep { steps } => t!(m, "clue-too-deep", steps = steps),
        Clue::FillsMemory { steps } => t!(m, "clue-fills-memory", steps = steps),
        Clue::NeverAnswers { runs } => t!(m, "clue-never-answers", runs = runs),
        Clue::AnswersElsewhere { right, wrong: 0 } => t!(m, "clue-right-elsewhere", right = right),
        Clue::AnswersElsewhere { right, wrong } => {
            t!(m, "clue-wrong-elsewhere", wrong = wrong, runs = right + wrong)
        }
        Clue::OnlyLarge { size, failed, passed } => {
            t!(
                m,
                "clue-only-large",
                puzzle = found.input.kind().name(),
                size = size,
                failed = failed,
                passed = passed
            )
        }
        Clue::OtherMove { first, index } => {
            let [way, best] = [*index, 0].map(|index| direction(m, first.from, first.moves[index].to));
            t!(m, "clue-other-move", got = got, direction = way, best = best)
        }
        Clue::NoMoveSeen { .. } => t!(m, "clue-no-move-seen"),
        Clue::ValueOfNoMove { .. } => t!(m, "clue-value-of-no-move", got = got),
        Clue::MoveFromNowhere => t!(m, "clue-move-from-nowhere", got = got),
        Clue::OtherWolf { walk, taken, better } => {
            let walk = walk.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
            t!(
                m,
                "clue-other-wolf",
                got = got,
                walk = walk,
                taken = taken,
                better = better,
                expected = expected
            )
        }
        Clue::StopsShort { least } => t!(m, "clue-stops-short", got = got, least = least),
        Clue::MoreThanAllSheep { sheep } => t!(m, "clue-more-than-all-sheep", got = got, sheep = sheep),
        Clue::PastTheWolves { by_a_tie: true } => t!(m, "clue-past-a-tie", got = got),
        Clue::PastTheWolves { by_a_tie: false } => t!(m, "clue-past-the-wolves", got = got),
        Clue::OnlyWhere { feature, failed, passed } => {
            t!(m, "clue-only-where", feature = feature.name(), failed = failed, passed = passed)
        }
        Clue::OtherForm { change, got: other, .. } => {
            let now = if *other == i64::from(expected) { "right" } else { "wrong" };
            t!(
                m,
                "clue-other-form",
                now = now,
                change = change.name(),
                other = other.to_string(),
                expected = expected
            )
        }
        Clue::Bystander { part: Part::Tile(square) } => {
            t!(m, "clue-spare-tile", square = square.to_string(), expected = expected)
        }
        Clue::Bystander { part: Part::Leaf(node) } => {
            t!(m, "clue-spare-leaf", node = node, expected = expected)
        }
        Clue::OnlyTooLow { failed } => t!(m, "clue-only-too-low", failed = failed),
        Clue::OnlyTooHigh { failed } => t!(m, "clue-only-too-high", failed = failed),
        Clue::RightWinner { failed } => t!(m, "clue-right-winner", failed = failed),
        Clue::PassesExamples => t!(m, "clue-passes-examples"),
    }
}

/// The table or drawing that a clue's sentence speaks of.
fn exhibits(clue: &Clue, found: &Counterexample, m: &Messages) -> Vec<Block> {
    match clue {
        Clue::ActsLike { mistakes } => advice::each(mistakes, m),
        Clue::OtherMove { first, .. } | Clue::NoMoveSeen { first } | Clue::ValueOfNoMove { first } => {
            let right_after_each =
                first.right_after_each.then(|| Block::note(t!(m, "clue-right-after-each")));
            [first_moves(first, found.expected, m)].into_iter().chain(right_after_each).collect()
        }
        // A drawing wouldn't show the order of the edges.
        Clue::OtherForm { change: Change::EdgesReordered, input, .. } => {
            let lines = [(t!(m, "clue-this-form"), &found.input), (t!(m, "clue-that-form"), input)];
            vec![Block::Values {
                rows: lines.map(|(label, tree)| (label, edges(tree), Tone::Plain)).to_vec(),
            }]
        }
        Clue::OtherForm { input, .. } => vec![Block::drawing(input)],
        _ => Vec::new(),
    }
}

fn first_moves(moves: &FirstMoves, expected: u32, m: &Messages) -> Block {
    let rows = moves.moves.iter().map(|step| {
        let outcome = match step.length % 2 {
            1 => t!(m, "words-wins-in", player = "A", moves = step.length),
            _ => t!(m, "words-loses-in", player = "A", moves = step.length),
        };
        let tone = if step.length == expected { Tone::Good } else { Tone::Plain };
        (direction(m, moves.from, step.to), outcome, tone)
    });
    Block::Values { rows: rows.collect() }
}

fn edges(puzzle: &Puzzle) -> String {
    let Puzzle::Sheep(tree) = puzzle else { return String::new() };
    format!("{:?}", tree.edges().collect::<Vec<_>>()).replace(' ', "")
}
