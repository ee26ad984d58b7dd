//! Every change to the game on the board, each with the message that tells of it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::store::SavedGame;
use owls_parlour::text::Phrase;

use super::messages::{BoardJumped, GameEnded, GameNoted, MoveChosen, MovePlayed, StepTaken};
use super::{Aside, Turn};

#[derive(SystemParam)]
pub struct Referee<'w> {
    turn: ResMut<'w, Turn>,
    played: ResMut<'w, Messages<MovePlayed>>,
    ended: ResMut<'w, Messages<GameEnded>>,
    stepped: MessageWriter<'w, StepTaken>,
    jumped: MessageWriter<'w, BoardJumped>,
    noted: MessageWriter<'w, GameNoted>,
}

impl std::ops::Deref for Referee<'_> {
    type Target = Turn;

    fn deref(&self) -> &Turn {
        &self.turn
    }
}

impl Referee<'_> {
    /// Puts another game on the board.
    pub fn lay(&mut self, game: SavedGame) {
        self.replace(game, BoardJumped::Laid);
    }

    /// Shows `game` after so many plies.
    pub fn seek(&mut self, mut game: SavedGame, ply: usize) {
        game.history = game.history.rewound(ply);
        self.replace(game, BoardJumped::Sought);
    }

    fn replace(&mut self, game: SavedGame, how: BoardJumped) {
        *self.turn = Turn::new(game);
        // A mode that has only now begun to read must not hear of the last game's moves.
        self.played.clear();
        self.ended.clear();
        self.jumped.write(how);
    }

    pub fn undo(&mut self) {
        if !self.take_back_step() && self.turn.game.history.undo() {
            self.jump(BoardJumped::Undone);
        }
    }

    pub fn redo(&mut self) {
        if self.turn.game.history.redo() {
            self.jump(BoardJumped::Redone);
        }
    }

    /// Takes back the move at `ply` and all after it, and lets the seats move again.
    pub fn take_back(&mut self, ply: usize) {
        self.turn.game.history = self.history().clone().rewound(ply);
        self.turn.held = false;
        self.jump(BoardJumped::Undone);
    }

    pub(super) fn take_step(&mut self, cell: Cell) {
        self.turn.draft = Some(cell);
        self.stepped.write(StepTaken);
    }

    /// False if no turn is half made.
    pub fn take_back_step(&mut self) -> bool {
        let is_begun = self.draft.is_some();
        if is_begun {
            self.jump(BoardJumped::StepUndone);
        }
        is_begun
    }

    fn jump(&mut self, how: BoardJumped) {
        self.turn.draft = None;
        self.jumped.write(how);
    }

    pub fn hold(&mut self, held: bool) {
        self.turn.held = held;
    }

    pub fn set_aside(&mut self, aside: Option<Aside>) {
        self.turn.aside = aside;
    }

    /// Keeps what the owl told the player about the position at `ply`. That counts as help.
    pub fn note_help(&mut self, ply: usize, line: &(impl Clone + Into<Phrase>)) {
        self.turn.game.history.helped = true;
        self.note(ply, line);
    }

    /// Keeps a remark of hers that helps nobody.
    pub fn note(&mut self, ply: usize, line: &(impl Clone + Into<Phrase>)) {
        self.remember(ply, line);
        self.noted.write(GameNoted);
    }

    fn remember(&mut self, ply: usize, line: &(impl Clone + Into<Phrase>)) {
        let (comment, comments) = ((ply, line.clone().into()), &mut self.turn.game.comments);
        if !comments.contains(&comment) {
            comments.insert(comments.partition_point(|&(said_at, _)| said_at <= ply), comment);
        }
    }
}

pub(super) fn play(mut referee: Referee, mut choices: MessageReader<MoveChosen>) {
    for MoveChosen { position, mv, line } in choices.read() {
        let (before, ply) = (referee.position(), referee.history().ply());
        if before != *position || referee.turn.game.history.play(*mv).is_err() {
            continue;
        }
        referee.turn.game.comments.retain(|&(said_at, _)| said_at <= ply);
        if let Some(line) = line {
            referee.remember(referee.history().ply(), &line.text);
        }
        let was_begun = referee.turn.draft.take().is_some();
        let passes = referee.history().whole_line().is_pass(ply + 1);
        let (line, passer) = (line.clone(), passes.then(|| before.mover().other()));
        referee.played.write(MovePlayed { before, mv: *mv, ply, line, was_begun, passer });
        if referee.is_over() {
            referee.ended.write(GameEnded);
        }
    }
}
