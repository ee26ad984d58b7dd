//! The truth about one game: who plays, the moves so far, and what undo and redo may do.

use super::game::{Game, Refusal, Side, Verdict};
use super::level::Level;
use super::line::Line;

/// Who sits at the board. Fixed when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seats {
    Computer { player: Side, level: Level },
    TwoPlayers,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<G: Game> {
    pub seats: Seats,
    pub seed: u64,
    /// Whether a hint or an undo was used.
    pub helped: bool,
    /// The plies at the start that nobody chose: undo never takes them back, and no review grades them.
    pub given: usize,
    /// Every move, with those that redo would bring back.
    line: Line<G>,
    /// How many of them are on the board. Never rests on a pass.
    ply: usize,
}

impl<G: Game> History<G> {
    pub fn new(line: Line<G>, seats: Seats, seed: u64) -> Self {
        History { seats, seed, helped: false, given: 0, ply: line.moves().len(), line }
    }

    pub fn with_given(mut self, plies: usize) -> Self {
        self.given = plies.min(self.line.moves().len());
        self
    }

    /// Whether there is any move beyond the given ones, on the board or to redo.
    pub fn has_own_moves(&self) -> bool {
        self.line.choices().any(|(ply, ..)| ply >= self.given)
    }

    /// The same game with only the first `ply` moves on the board and the rest left for redo.
    pub fn rewound(mut self, ply: usize) -> Self {
        self.ply = self.line.prefix(ply).moves().len();
        self
    }

    pub fn position(&self) -> G {
        self.line.positions()[self.ply]
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The moves on the board.
    pub fn played(&self) -> Line<G> {
        self.line.prefix(self.ply)
    }

    /// The moves on the board, then those that redo would bring back.
    pub fn whole_line(&self) -> &Line<G> {
        &self.line
    }

    pub fn is_person(&self, side: Side) -> bool {
        !matches!(self.seats, Seats::Computer { player, .. } if player != side)
    }

    /// The level to ask for a move, when it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        let position = self.position();
        match self.seats {
            Seats::Computer { player, level } if position.outcome().is_none() => {
                (position.mover() != player).then_some(level)
            }
            _ => None,
        }
    }

    /// The player's result, once a game against the computer is over.
    pub fn verdict(&self) -> Option<Verdict> {
        match self.seats {
            Seats::Computer { player, .. } => Some(self.position().outcome()?.verdict(player)),
            Seats::TwoPlayers => None,
        }
    }

    /// Plays a move and any pass that follows. A refused move leaves redo as it was.
    pub fn play(&mut self, mv: G::Move) -> Result<(), Refusal> {
        let mut line = self.played();
        line.push(mv)?;
        self.given = self.given.min(self.ply);
        self.ply = line.moves().len();
        self.line = line;
        Ok(())
    }

    /// The plies at which a person chose a move.
    pub fn choices_of_people(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        let by_people = self.line.choices().filter(|(_, from, _)| self.is_person(from.mover()));
        by_people.map(|(ply, ..)| ply).filter(|&ply| ply >= self.given)
    }

    fn undo_target(&self) -> Option<usize> {
        // A win against the computer is final.
        if self.verdict() == Some(Verdict::Win) {
            return None;
        }
        self.choices_of_people().rfind(|&ply| ply < self.ply)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.ply < self.line.moves().len()
    }

    /// Returns to a person's last real choice, across passes and replies. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(ply) = self.undo_target() else { return false };
        self.ply = ply;
        self.helped = true;
        true
    }

    /// Goes forward to a person's next choice, or as far as the game had gone.
    pub fn redo(&mut self) -> bool {
        let could = self.can_redo();
        let next = self.choices_of_people().find(|&ply| ply > self.ply);
        self.ply = next.unwrap_or(self.line.moves().len());
        could
    }
}
