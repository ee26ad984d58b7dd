//! Moves, hints, undo and redo.

use owls_parlour::engine::game::{Cell, Game, Refusal};
use owls_parlour::engine::games::AnyMove;
use owls_parlour::engine::protocol::Advice;
use owls_parlour::engine::reason::{Mark, Role};
use owls_parlour::store::Pace;
use owls_parlour::text::{say, tr};

use super::{Effect, Mode, Motion, Speech, Stage, Table};
use crate::boards::{self, Pick};

/// A second pick of the same cell within this many seconds is half of a double click.
const DOUBLE_PICK: f32 = 0.45;
/// The computer gives a pass this many beats to be read.
const PASS_BEATS: f32 = 2.0;

impl Table {
    /// The seconds from one move to the computer's next.
    pub(super) fn beat(&self) -> f32 {
        match self.pace {
            Pace::Slow => 1.3,
            Pace::Normal => 0.65,
            Pace::Quick => 0.3,
        }
    }

    pub fn accepts_moves(&self) -> bool {
        let asking = !matches!(&self.mode, Mode::Exercise(it) if it.stage != Stage::Asking);
        let history = &self.game.history;
        asking && !self.game.is_finished() && history.computer_to_move().is_none()
    }

    pub(super) fn pick(&mut self, cell: Cell) {
        if !self.accepts_moves() || self.last_pick.is_some_and(|(last, _)| last == cell) {
            return;
        }
        self.last_pick = Some((cell, 0.0));
        match boards::of(self.game_id()).pick(&self.position(), self.draft, cell) {
            Ok(Pick::Half) => {
                self.draft = Some(cell);
                self.motion = Some(Motion::Draft);
                self.note = None;
                self.hint_wanted = false;
                self.announce_state();
            }
            Ok(Pick::Whole(mv)) => self.play_own(mv),
            Err(cause) => self.refuse(cell, cause),
        }
    }

    /// A board's own words for a refusal are under `plain.<key>`.
    fn refuse(&mut self, cell: Cell, cause: Refusal) {
        let place = self.position().cell_name(cell);
        let note = say(&format!("plain.{}", cause.0), &[("place", &place)]);
        self.tell(note);
        self.effects.push(Effect::Sound("refuse", 0.0));
    }

    fn play_own(&mut self, mv: AnyMove) {
        let ply = self.game.history.ply();
        if let Mode::Study(_) = self.mode {
            return self.try_line(mv);
        }
        self.commit(mv);
        match &mut self.mode {
            Mode::Match { replaced, .. } => {
                *replaced = None;
                self.after_move();
            }
            _ => self.judge(ply, mv),
        }
    }

    fn play_reply(&mut self, reply: Advice) {
        let position = self.position();
        let legal = position.parse_move(&reply.mv).and_then(|mv| position.check(mv).map(|()| mv));
        let mv = match legal {
            Ok(mv) => mv,
            Err(cause) => return self.stall(&format!("{} {cause}", reply.mv)),
        };
        self.commit(mv);
        self.remember(&reply.text);
        if self.hints {
            let marks = reply.marks.into_iter().filter_map(as_the_player_sees).collect();
            self.say(Speech::advice(reply.text, marks).about(position.move_cells(mv)));
        }
        self.after_move();
    }

    /// Puts a legal move on the board, and tells of it and of any pass that follows.
    pub(super) fn commit(&mut self, mv: AnyMove) {
        let (before, ply) = (self.position(), self.game.history.ply());
        if self.game.history.play(mv).is_err() {
            return;
        }
        self.game.comments.retain(|&(said_at, _)| said_at <= ply);
        self.board_changed(if self.draft.is_some() { Motion::Finish } else { Motion::Move });
        self.wait = self.beat();
        self.announce_move(before.mover(), mv);
        if self.game.history.whole_line().is_pass(ply + 1) {
            let passer = self.game_id().side_name(before.mover().other());
            let note = say("table.passes", &[("side", &passer)]);
            self.tell(note);
            self.effects.push(Effect::Sound("pass", 0.5));
            self.wait += PASS_BEATS * self.beat().max(0.5);
        }
    }

    pub(super) fn after_move(&mut self) {
        if self.game.is_finished() {
            self.announce_state();
            if !self.finish_puzzle() {
                self.say(self.closing_words());
            }
            self.effects.push(Effect::Sound(self.closing_sound(), 0.7));
        }
        self.save();
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.last_pick = self.last_pick.map(|(cell, since)| (cell, since + seconds));
        self.last_pick.take_if(|(_, since)| *since >= DOUBLE_PICK);
        self.wait = (self.wait - seconds).max(0.0);
        if self.wait > 0.0 {
            return;
        }
        self.take_back_wrong_answer();
        if let Some(reply) = self.reply.take() {
            self.play_reply(reply);
        }
    }

    pub fn offers_hints(&self) -> bool {
        self.hints && !matches!(self.mode, Mode::Study(_)) && self.lesson().is_none()
    }

    pub fn is_thinking_of_a_hint(&self) -> bool {
        self.hint_wanted
    }

    pub(super) fn ask_hint(&mut self) {
        if self.offers_hints() && self.accepts_moves() {
            (self.hint_wanted, self.stalled) = (true, false);
        }
    }

    pub(super) fn give_hint(&mut self, hint: Advice) {
        self.hint_wanted = false;
        let cells = hint.marks.iter().take(1).map(|mark| mark.cell).collect::<Vec<_>>();
        if self.draft != cells.first().copied() && self.take_back_draft() {
            self.tell(tr("table.step-taken-back"));
        }
        self.game.history.helped = true;
        self.remember(&hint.text);
        self.say(Speech::advice(hint.text, hint.marks).about(cells));
        self.effects.push(Effect::Sound("hoot", 0.0));
        self.save();
    }

    pub(super) fn set_hints(&mut self, hints: bool) {
        if std::mem::replace(&mut self.hints, hints) == hints {
            return;
        }
        self.hint_wanted = false;
        match self.mode {
            Mode::Match { .. } => self.recall(),
            Mode::Study(_) => self.forget_evaluation(),
            Mode::Exercise(_) if self.speech.is_advice => self.set_task(),
            Mode::Exercise(_) => {}
        }
    }

    pub fn can_undo(&self) -> bool {
        let whole_moves = !matches!(self.mode, Mode::Exercise(_));
        self.draft.is_some() || (whole_moves && self.game.history.can_undo())
    }

    pub fn can_redo(&self) -> bool {
        !matches!(self.mode, Mode::Exercise(_)) && self.game.history.can_redo()
    }

    pub(super) fn take_back_draft(&mut self) -> bool {
        let drafted = self.draft.take().is_some();
        if drafted {
            (self.motion, self.note, self.last_pick) = (Some(Motion::Jump), None, None);
            self.effects.push(Effect::Sound("undo", 0.0));
            self.announce_state();
        }
        drafted
    }

    pub(super) fn undo(&mut self) {
        if self.take_back_draft() || !self.can_undo() {
            return;
        }
        self.game.history.undo();
        self.jumped("table.undone");
    }

    pub(super) fn redo(&mut self) {
        if self.can_redo() {
            self.game.history.redo();
            self.jumped("table.redone");
        }
    }

    fn jumped(&mut self, announcement: &str) {
        self.board_changed(Motion::Jump);
        (self.wait, self.last_pick) = (self.beat(), None);
        self.effects.push(Effect::Sound("undo", 0.0));
        if let Mode::Study(_) = self.mode {
            return self.stepped();
        }
        self.effects.push(Effect::Announce(tr(announcement)));
        self.recall();
        self.announce_state();
        self.save();
    }
}

/// A mark on the computer's move, with its prizes and areas as the player's dangers and rivals.
fn as_the_player_sees(mark: Mark) -> Option<Mark> {
    let role = match mark.role {
        // The move already bears the mark of the last move.
        Role::Move | Role::Remove => return None,
        Role::Goal => Role::Danger,
        Role::Danger => Role::Goal,
        Role::Mine => Role::Theirs,
        Role::Theirs => Role::Mine,
        role @ (Role::Avoid | Role::Reply) => role,
    };
    Some(Mark { role, ..mark })
}
