//! How the characters of the ladder play. The low ones only glance at the rack and overlook things,
//! and the high ones look ahead.

use rand::RngExt;

use super::bits::{self, BOTTOM, Cells, STEPS};
use super::book::Book;
use super::levels;
use super::lookahead::evaluate;
use super::rules::{Move, Position};
use super::solver::{Goal, Search, Table};
use crate::engine::brain::{Basis, Choice};
use crate::engine::game::Verdict;
use crate::engine::level::Level;
use crate::engine::search::{Control, Rng};

/// The cells that a character is drawn to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    /// Those that touch none of its own discs.
    Scatter,
    Highest,
    OnTheirs,
    Sides,
    /// None, but it never sees the other side's diagonals.
    NoDiagonals,
    OnItsOwn,
    Middle,
    Lowest,
    /// Those where the other side would make a three.
    Spoil,
    Threes,
    /// Those that make a three whose gap cannot be played yet.
    WaitingThrees,
    /// None: it only counts further than the others.
    Count,
}

#[derive(Clone, Copy)]
pub enum Mind {
    /// The percentages of its own fours and of the other side's that it notices in time. A diagonal
    /// has to be noticed twice over. It never looks at the cell above its own.
    Glance { wins: u32, blocks: u32 },
    /// See [`levels::roughly`]. It may spend `proof_nodes` on seeing to the end of the game.
    Look { tenths: u32, proof_nodes: u64 },
}

#[derive(Clone, Copy)]
pub struct Character {
    pub habit: Habit,
    /// What it would give to indulge the habit. An open three is worth 12.
    pub pull: i32,
    /// It misjudges a position by up to this much.
    pub blur: u32,
    pub mind: Mind,
}

const fn glance(habit: Habit, pull: i32, blur: u32, wins: u32, blocks: u32) -> Character {
    Character { habit, pull, blur, mind: Mind::Glance { wins, blocks } }
}

const fn look(habit: Habit, pull: i32, blur: u32, tenths: u32, proof_nodes: u64) -> Character {
    Character { habit, pull, blur, mind: Mind::Look { tenths, proof_nodes } }
}

pub const CHARACTERS: [Character; Level::RUNGS as usize] = [
    glance(Habit::Scatter, 800, 400, 55, 0),
    glance(Habit::Highest, 200, 200, 80, 35),
    glance(Habit::OnTheirs, 150, 200, 90, 59),
    glance(Habit::Sides, 20, 18, 100, 94),
    glance(Habit::NoDiagonals, 0, 23, 100, 100),
    glance(Habit::OnItsOwn, 12, 8, 100, 100),
    look(Habit::Middle, 24, 61, 25, 0),
    look(Habit::Lowest, 10, 10, 45, 0),
    look(Habit::Spoil, 12, 8, 50, 0),
    look(Habit::Threes, 12, 4, 70, 0),
    look(Habit::WaitingThrees, 12, 3, 70, 20_000),
    look(Habit::Count, 0, 2, 80, 600_000),
];

/// With more blur than this, even the move that looks best was picked by luck.
const GUESSING: u32 = 64;

pub fn choose(position: &Position, rung: u8, rng: &mut Rng, control: &Control) -> Choice<Move> {
    CHARACTERS[usize::from(rung.min(Level::RUNGS - 1))].choose(position, rng, control)
}

impl Character {
    pub fn choose(self, position: &Position, rng: &mut Rng, control: &Control) -> Choice<Move> {
        let liked = self.habit.cells(position) & position.playable();
        let liking = |mv: Move| if mv.cells() & liked != 0 { self.pull } else { 0 };
        match self.mind {
            Mind::Glance { wins, blocks } => self.glance(position, [wins, blocks], liking, rng),
            Mind::Look { tenths, proof_nodes } => prove(position, proof_nodes, control)
                .unwrap_or_else(|spent| {
                    let choice = levels::roughly(position, tenths, self.blur, liking, rng);
                    Choice { nodes: choice.nodes + spent, ..choice }
                }),
        }
    }

    fn glance(
        self,
        position: &Position,
        [wins, blocks]: [u32; 2],
        liking: impl Fn(Move) -> i32,
        rng: &mut Rng,
    ) -> Choice<Move> {
        let choice =
            |mv, basis| Choice { mv, basis, runner_up: None, proof: None, depth: 0, nodes: 0 };
        let sees_theirs = self.habit != Habit::NoDiagonals;
        let seen = noticed(position.mine, position.wins(), wins, true, rng)
            .or_else(|| noticed(position.theirs, position.blocks(), blocks, sees_theirs, rng));
        if let Some(cell) = seen {
            return choice(Move::at(cell), Basis::Habit);
        }
        let looks = |mv: Move| -evaluate(&position.fill(position.landing(mv)));
        let moves = Move::among(position.playable());
        let liked = moves
            .clone()
            .map(|mv| (looks(mv) + liking(mv) + rng.random_range(0..=2 * self.blur) as i32, mv));
        let (_, mv) = liked.max().expect("a game that is not over has a move");
        let is_judged = self.blur <= GUESSING
            && position.wins() | position.blocks() == 0
            && position.safe() & mv.cells() != 0
            && moves.map(looks).max() == Some(looks(mv));
        choice(mv, if is_judged { Basis::Search } else { Basis::Chance })
    }
}

/// One of the `gaps` that would make four of `discs`, if it is noticed.
fn noticed(
    discs: Cells,
    gaps: Cells,
    percent: u32,
    sees_diagonals: bool,
    rng: &mut Rng,
) -> Option<Cells> {
    bits::each(gaps).find(|&gap| {
        let is_straight = STEPS[..2]
            .iter()
            .any(|&step| bits::line_cells(bits::line_starts(discs | gap, step), step) & gap != 0);
        rng.random_ratio(percent, 100)
            && (is_straight || sees_diagonals && rng.random_ratio(percent, 100))
    })
}

/// A move that is proven to win or draw, or else the nodes that went on looking for one.
fn prove(position: &Position, nodes: u64, control: &Control) -> Result<Choice<Move>, u64> {
    if nodes == 0 {
        return Err(0);
    }
    let table = Table::new(8 * nodes as usize);
    let mut search = Search::new(&table, Book::EMPTY, control);
    let finding = search.prove(position, Goal::Verdict, nodes);
    if finding.bounds.verdict() < Some(Verdict::Draw) {
        return Err(search.nodes());
    }
    let finding = search.narrow(finding, Goal::Score, nodes / 4);
    Ok(finding.choice(search.nodes()))
}

impl Habit {
    fn cells(self, position: &Position) -> Cells {
        let Position { mine, theirs } = *position;
        let playable = position.playable();
        let mut rows = (0..bits::ROWS).map(|row| playable & BOTTOM << row).filter(|&row| row != 0);
        // The cells that give `discs` a new gap, among `wanted`.
        let threes = |discs: Cells, wanted: &dyn Fn(Cells) -> Cells| {
            let old = bits::completions(discs);
            let gaps =
                |cell: Cells| bits::completions(discs | cell) & !old & position.empty() & !cell;
            bits::each(playable).filter(|&cell| gaps(cell) & wanted(cell) != 0).sum()
        };
        match self {
            Habit::Scatter => {
                !STEPS.iter().fold(0, |near, step| near | mine << step | mine >> step)
            }
            Habit::Highest => rows.next_back().unwrap_or(0),
            Habit::OnTheirs => theirs << 1,
            Habit::Sides => [0, 1, 5, 6].map(bits::column).iter().sum(),
            Habit::OnItsOwn => mine << 1,
            Habit::Middle => Move::CENTRE.cells(),
            Habit::Lowest => rows.next().unwrap_or(0),
            Habit::Spoil => threes(theirs, &|_| bits::BOARD),
            Habit::Threes => threes(mine, &|_| bits::BOARD),
            Habit::WaitingThrees => threes(mine, &|cell| !position.fill(cell).playable()),
            Habit::NoDiagonals | Habit::Count => 0,
        }
    }
}
