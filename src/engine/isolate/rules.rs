//! The rules: step, then sink a tile. Whoever cannot step at the start of a turn loses.

use super::notation::{self, Move};
use super::position::Position;
use super::tiles::Square;
use crate::engine::game::{Cell, Game, Outcome, Picked, Refusal, Side};
use crate::engine::search::mix;

impl Game for Position {
    type Move = Move;

    const POINTS: Option<[u32; 3]> = Some([10, 20, 30]);

    fn mover(&self) -> Side {
        if self.free.len() % 2 == 1 { Side::First } else { Side::Second }
    }

    fn legal_moves(&self) -> Vec<Move> {
        let turns =
            |step| self.stepped(step).free.squares().map(move |removal| Move { step, removal });
        self.steps().squares().flat_map(turns).collect()
    }

    fn play(&self, mv: Move) -> Self {
        self.stepped(mv.step).sunk(mv.removal)
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        self.check_step(mv.step.cell())?;
        self.stepped(mv.step).check_free(mv.removal)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.steps().is_empty().then(|| Outcome::Win(self.mover().other()))
    }

    fn key(&self) -> u64 {
        let penguins = (self.me.index() * 64 + self.them.index()) as u64;
        mix(self.free.0 ^ mix(penguins))
    }

    fn split_move<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        notation::split(text)
    }

    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        text.parse()
    }

    fn separator(&self) -> &'static str {
        " "
    }

    fn cell_name(&self, cell: Cell) -> String {
        Square::of_cell(cell).to_string()
    }

    fn move_cells(&self, mv: Move) -> Vec<Cell> {
        vec![mv.step.cell(), mv.removal.cell()]
    }

    fn pick(&self, step: Option<Cell>, cell: Cell) -> Result<Picked<Move>, Refusal> {
        match step.map(|step| Move::new(step, cell)) {
            None => self.check_step(cell).map(|()| Picked::Half),
            Some(turn) => self.check(turn).map(|()| Picked::Whole(turn)),
        }
    }
}

/// The number of ways to play `depth` whole turns.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => u64::from(position.steps().len() * position.free.len()),
        _ => position.legal_moves().iter().map(|&mv| perft(&position.play(mv), depth - 1)).sum(),
    }
}
