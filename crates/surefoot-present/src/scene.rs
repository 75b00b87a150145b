//! A board or a tree, as the page draws it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use surefoot::platforms::{Game, MAX_CELLS, Player, Square};
use surefoot::sheep::{Tree, Walk};

/// A tree of up to this many nodes is drawn whole, and can be edited.
pub const MOST_WHOLE: usize = 150;
const NODES_SHOWN: usize = 22;
const CHILDREN_SHOWN: usize = 5;
const LEVELS_ABOVE: usize = 2;
const LEVELS_SHOWN: usize = 9;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    Board {
        origin: Step,
        tiles: Vec<Vec<u8>>,
        gone: Vec<Step>,
        players: BTreeMap<&'static str, Step>,
        mover: &'static str,
    },
    Tree {
        nodes: Vec<Node>,
        visited: Vec<u32>,
        flock: Flock,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub id: u32,
    pub parent: Option<u32>,
    pub is_wolf: bool,
    pub hidden: usize,
}

#[derive(Clone, Copy, Serialize)]
pub struct Flock {
    sheep: u32,
    wolves: u32,
}

impl From<surefoot::sheep::Flock> for Flock {
    fn from(flock: surefoot::sheep::Flock) -> Self {
        Self { sheep: flock.sheep, wolves: flock.wolves }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Step {
    Square([usize; 2]),
    Node(u32),
}

impl From<Square> for Step {
    fn from(Square { row, col }: Square) -> Self {
        Self::Square([row, col])
    }
}

impl Scene {
    /// A board of more cells than the limit is mostly out of play, and that part isn't shown.
    pub fn of_game(game: &Game) -> Self {
        let board = game.board();
        let is_whole = board.rows() * board.cols() <= MAX_CELLS;
        let corners = [[0, 0], [board.rows() - 1, board.cols() - 1]].map(Square::from);
        let [first, last] = if is_whole { corners } else { board.corners_in_play() };
        let rows =
            || (first.row..=last.row).map(|row| (first.col..=last.col).map(move |col| Square { row, col }));
        let has_vanished = |&square: &Square| board.has_tile(square) && !game.has_tile(square);
        Self::Board {
            origin: first.into(),
            tiles: rows().map(|row| row.map(|square| u8::from(board.has_tile(square))).collect()).collect(),
            gone: rows().flatten().filter(has_vanished).map(Step::from).collect(),
            players: [Player::A, Player::B]
                .map(|player| (json_name(player), game.square(player).into()))
                .into(),
            mover: json_name(game.mover()),
        }
    }

    pub fn of_walk(walk: &Walk) -> Self {
        Self::Tree { nodes: window(walk), visited: walk.steps().to_vec(), flock: walk.flock().into() }
    }
}

pub fn json_name(player: Player) -> &'static str {
    if player == Player::A { "a" } else { "b" }
}

/// The whole tree, or a few levels around the walk's last node. Parents come before their children.
pub fn window(walk: &Walk) -> Vec<Node> {
    window_around(walk.tree(), walk.steps().last().copied().unwrap_or(0))
}

pub fn window_around(tree: &Tree, centre: u32) -> Vec<Node> {
    let is_whole = tree.len() <= MOST_WHOLE;
    let last = if is_whole { 0 } else { centre };
    let path: Vec<u32> =
        std::iter::successors(Some(last), |&node| tree.parent(node)).take(LEVELS_ABOVE + 1).collect();
    let node = |id, parent| Node { id, parent, is_wolf: tree.is_wolf(id), hidden: tree.children(id).len() };
    let mut shown = vec![(node(path[path.len() - 1], None), 1)];
    let mut next = 0;
    while let Some(&(Node { id, .. }, level)) = shown.get(next) {
        let has_room = level < LEVELS_SHOWN && (shown.len() < NODES_SHOWN || id == last);
        let room = if is_whole { MOST_WHOLE } else { usize::from(has_room) * CHILDREN_SHOWN };
        let first = &tree.children(id)[..room.min(tree.children(id).len())];
        let on_path = path.iter().find(|&&child| tree.parent(child) == Some(id) && !first.contains(&child));
        for &child in first.iter().chain(on_path) {
            shown.push((node(child, Some(id)), level + 1));
            shown[next].0.hidden -= 1;
        }
        next += 1;
    }
    shown.into_iter().map(|(node, _)| node).collect()
}
