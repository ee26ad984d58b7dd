//! What every game's rules provide.

use std::fmt::{self, Debug, Display};

use serde::{Deserialize, Serialize};

use crate::text::{Arg, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn id(self) -> &'static str {
        ["first", "second"][self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(Side),
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        match self {
            Outcome::Win(side) => Some(side),
            Outcome::Draw => None,
        }
    }

    pub fn verdict(self, side: Side) -> Verdict {
        match self {
            Outcome::Win(winner) if winner == side => Verdict::Win,
            Outcome::Win(_) => Verdict::Loss,
            Outcome::Draw => Verdict::Draw,
        }
    }
}

/// A result as one side sees it, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    pub fn of_score(score: i32) -> Verdict {
        match score {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        }
    }

    pub fn id(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }
}

/// A place on a board as it is drawn: counted from 0, from the top left, in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Cell {
        Cell { column, row }
    }
}

/// Why a move cannot be played: the key of a text in which `$move` stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal(pub &'static str);

impl Refusal {
    pub const GAME_OVER: Refusal = Refusal("refusal.game-over");

    pub fn of(self, mv: impl Arg) -> Phrase {
        phrase(self.0, &[("move", &mv)])
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.of(phrase("error.that-move", &[])), f)
    }
}

/// What picking a cell comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked<M> {
    /// The first half of a turn that has two.
    Half,
    Whole(M),
}

/// A position and the rules that act on it. Search lives outside, in [`super::brain::Brain`].
pub trait Game: Copy + Eq + Debug + Send + Sync + 'static {
    /// Displays as its canonical notation. A pass displays as `pass`.
    type Move: Copy + Eq + Debug + Display + Send + Sync + 'static;

    /// What a win is worth on the leaderboard, at the low, middle and high levels.
    const POINTS: Option<[u32; 3]> = None;

    /// Whose turn it is, or would be if the game were not over.
    fn mover(&self) -> Side;

    /// In a fixed order. Empty when the game is over, and just the pass when a pass is due.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The position after `mv`, which must be legal.
    fn play(&self, mv: Self::Move) -> Self;

    /// Why `mv` is not legal, in a game that is not over.
    fn check(&self, mv: Self::Move) -> Result<(), Refusal>;

    fn outcome(&self) -> Option<Outcome>;

    /// The pass, when the mover has nothing else and the game goes on.
    fn forced_pass(&self) -> Option<Self::Move> {
        None
    }

    /// A well-mixed number that is the same for this position on every machine.
    fn key(&self) -> u64;

    /// Splits the first move off lower-case `text`, which is not empty and starts with no space.
    /// The first part is never empty, and need not be a valid move.
    fn split_move<'a>(&self, text: &'a str) -> (&'a str, &'a str);

    /// Reads one move in lower case, legal here or not.
    fn parse_move(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// What stands between moves in a game's canonical text.
    fn separator(&self) -> &'static str {
        ""
    }

    /// If lower-case `text` opens with a written-out board: that position and the rest of the text,
    /// or what is wrong with the board.
    fn parse_setup<'a>(&self, _text: &'a str) -> Option<Result<(Self, &'a str), Phrase>> {
        None
    }

    /// This position written out, unless it is the usual start or the game has no such notation.
    fn setup_text(&self) -> Option<String> {
        None
    }

    /// The notation for a cell. Where moves are columns, that is its column.
    fn cell_name(&self, cell: Cell) -> String;

    /// The cells that `mv` acts on here, in the order that a player picks them. None for a pass.
    fn move_cells(&self, mv: Self::Move) -> Vec<Cell>;

    /// The legal move that a player means by `cell`, after the `first` half of the turn if there
    /// was one. Unless a game says otherwise, that is the move of the cell's name.
    fn pick(&self, _first: Option<Cell>, cell: Cell) -> Result<Picked<Self::Move>, Refusal> {
        let mv = self.parse_move(&self.cell_name(cell))?;
        self.check(mv).map(|()| Picked::Whole(mv))
    }

    /// The position after `mv`, or why it cannot be played.
    fn try_play(&self, mv: Self::Move) -> Result<Self, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GAME_OVER);
        }
        self.check(mv).map(|()| self.play(mv))
    }
}
