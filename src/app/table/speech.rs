//! What the table says: the owl's line, the status line and announcements.

use owls_parlour::engine::game::{Cell, Game, Outcome, Side, Verdict};
use owls_parlour::engine::games::{AnyMove, GameId};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::reason::Mark;
use owls_parlour::store::{SavedGame, points_for};
use owls_parlour::text::{pick, say, tr};

use super::{Effect, Mode, Stage, Table};
use crate::boards;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech {
    pub text: String,
    pub marks: Vec<Mark>,
    /// Where the owl looks.
    pub subject: Option<Cell>,
    pub mood: Mood,
    /// Whether turning hints off removes it.
    pub is_advice: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Happy,
    Sad,
}

impl Speech {
    pub fn plain(text: String) -> Speech {
        Speech { text, ..Speech::default() }
    }

    pub fn advice(text: String, marks: Vec<Mark>) -> Speech {
        let subject = marks.first().map(|mark| mark.cell);
        Speech { text, marks, subject, mood: Mood::Calm, is_advice: true }
    }

    pub fn about(self, cells: Vec<Cell>) -> Speech {
        Speech { subject: cells.first().copied(), ..self }
    }

    pub fn feeling(self, mood: Mood) -> Speech {
        Speech { mood, ..self }
    }
}

pub fn level_title(game: GameId, level: Level) -> String {
    tr(&format!("level.{}", level.id(game)))
}

/// Who a game is against.
pub fn seats_title(game: GameId, seats: Seats) -> String {
    match seats {
        Seats::TwoPlayers => tr("seats.two-players"),
        Seats::Computer { level: Level::Adaptive(rung), .. } => {
            say("seats.rung", &[("rung", &(rung + 1)), ("rungs", &Level::RUNGS)])
        }
        Seats::Computer { level, .. } => level_title(game, level),
    }
}

/// The result in words, for the player if there is one, and otherwise by the winner's name.
pub fn result_title(game: GameId, outcome: Outcome, verdict: Option<Verdict>) -> String {
    match (verdict, outcome) {
        (Some(verdict), _) => tr(&format!("result.{}", verdict.id())),
        (None, Outcome::Win(side)) => say("result.side", &[("side", &game.side_name(side))]),
        (None, Outcome::Draw) => tr("result.draw"),
    }
}

/// A result with a word on what it is worth in the records.
pub fn qualified(result: String, game: &SavedGame) -> String {
    match game.history.verdict() {
        Some(_) if !game.counts => say("result.practice", &[("result", &result)]),
        Some(Verdict::Win) if game.history.helped => say("result.helped", &[("result", &result)]),
        _ => result,
    }
}

impl Table {
    pub fn title(&self) -> String {
        match &self.mode {
            Mode::Exercise(exercise) => exercise.title(self.game_id()),
            _ => self.game_id().title(),
        }
    }

    pub fn subtitle(&self) -> String {
        let seats = seats_title(self.game_id(), self.game.history.seats);
        match &self.mode {
            Mode::Match { .. } if self.game.counts => seats,
            Mode::Match { .. } => say("seats.practice", &[("seats", &seats)]),
            Mode::Study(_) => tr("study.title"),
            Mode::Exercise(exercise) => exercise.subtitle(self.game_id()),
        }
    }

    /// Whose turn it is and what is due, or the result.
    pub fn status(&self) -> String {
        let (game, position, history) = (self.game_id(), self.position(), &self.game.history);
        if let Some(outcome) = position.outcome() {
            let mut result = result_title(game, outcome, history.verdict());
            if let Some([first, second]) = boards::of(game).score(&position) {
                let (high, low) = (first.max(second), first.min(second));
                result = say("result.score", &[("result", &result), ("a", &high), ("b", &low)]);
            }
            return if matches!(self.mode, Mode::Match { .. }) {
                qualified(result, &self.game)
            } else {
                result
            };
        }
        let stage =
            if let Mode::Exercise(exercise) = &self.mode { Some(exercise.stage) } else { None };
        match stage {
            _ if self.stalled => return tr("status.stalled"),
            Some(Stage::Loading | Stage::Judging(_)) => return tr("status.checking"),
            Some(Stage::Wrong(_)) => return tr("status.wrong"),
            Some(Stage::Passed) => return tr("status.passed"),
            _ if history.computer_to_move().is_some() => return tr("status.thinking"),
            _ => {}
        }
        let due = tr(&format!("status.{game}{}", if self.draft.is_some() { ".half" } else { "" }));
        let who = match history.seats {
            Seats::TwoPlayers if stage.is_none() => game.side_name(position.mover()),
            _ => tr("status.your-turn"),
        };
        say("status.due", &[("who", &who), ("due", &due)])
    }

    pub(super) fn say(&mut self, speech: Speech) {
        self.effects.push(Effect::Announce(speech.text.clone()));
        self.speech = speech;
    }

    pub(super) fn tell(&mut self, note: String) {
        self.effects.push(Effect::Announce(note.clone()));
        self.note = Some(note);
    }

    pub(super) fn announce_state(&mut self) {
        self.effects.push(Effect::Announce(self.status()));
    }

    pub(super) fn announce_move(&mut self, side: Side, mv: AnyMove) {
        let side = self.game_id().side_name(side);
        self.effects.push(Effect::Announce(say("table.plays", &[("side", &side), ("move", &mv)])));
    }

    /// Keeps an owl's line, so that it can be read back.
    pub(super) fn remember(&mut self, text: &str) {
        let line = (self.game.history.ply(), text.to_owned());
        let comments = &mut self.game.comments;
        if !comments.contains(&line) {
            comments.insert(comments.partition_point(|&(ply, _)| ply <= line.0), line);
        }
    }

    /// The owl's lines up to the board as it is, oldest first.
    pub fn log(&self) -> impl DoubleEndedIterator<Item = &(usize, String)> {
        let ply = self.game.history.ply();
        self.game.comments.iter().filter(move |&&(said_at, _)| self.hints && said_at <= ply)
    }

    /// Shows what the owl had said at this point of the game.
    pub(super) fn recall(&mut self) {
        let ply = self.game.history.ply();
        let said = self.log().find(|&&(said_at, _)| said_at == ply).cloned();
        self.speech = match said {
            _ if self.game.is_finished() => self.closing_words(),
            Some((_, text)) => Speech::advice(text, Vec::new()),
            None if !self.game.counts => Speech::plain(tr("greeting.practice")),
            None if !self.hints => Speech::plain(tr("greeting.quiet")),
            None if ply > 0 => Speech::plain(tr("greeting.go-on")),
            None => Speech::plain(tr(&format!("greeting.{}", self.game_id()))),
        };
    }

    pub(super) fn closing_words(&self) -> Speech {
        let (game, position, history) = (self.game_id(), self.position(), &self.game.history);
        let words = |key, args| Speech::plain(pick(key, position.key(), args));
        let earns_points = game == GameId::Isolate && self.game.counts;
        match (history.verdict(), position.outcome(), history.seats) {
            (Some(Verdict::Win), _, Seats::Computer { level, .. }) if earns_points => {
                words("closing.points", &[("points", &points_for(level))]).feeling(Mood::Happy)
            }
            (Some(Verdict::Win), ..) => words("closing.win", &[]).feeling(Mood::Happy),
            (Some(Verdict::Loss), ..) => words("closing.loss", &[]).feeling(Mood::Sad),
            (None, Some(Outcome::Win(side)), _) => {
                words("closing.side", &[("side", &game.side_name(side))]).feeling(Mood::Happy)
            }
            _ => words("closing.draw", &[]),
        }
    }

    pub(super) fn closing_sound(&self) -> &'static str {
        match (self.game.history.verdict(), self.position().outcome()) {
            (Some(Verdict::Loss), _) => "lose",
            (_, Some(Outcome::Draw)) => "draw",
            _ => "win",
        }
    }
}
