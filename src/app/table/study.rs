//! Stepping through a game: its review, the value of each move, and trying other lines.

use owls_parlour::engine::brain::Value;
use owls_parlour::engine::coach::review::{self, MoveReview};
use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::games::{AnyMove, AnyPosition};
use owls_parlour::engine::history::History;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::Task;
use owls_parlour::engine::reason::Role;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr};

use super::{Effect, Mode, Motion, Speech, Table, scratch};
use crate::saves::Saves;

pub struct Study {
    pub game: SavedGame,
    /// Its moves, without any that were taken back.
    pub line: Line<AnyPosition>,
    /// In the order of the game, as far as the review has come.
    pub reviews: Vec<MoveReview>,
    pub reviewing: bool,
    pub shows_values: bool,
    /// The ply at which a line that is being tried left the game.
    pub branch: Option<usize>,
    /// Whether the board shows the position before a turning point, with the owl's marks.
    spotlight: bool,
    /// The position that was last valued, and its moves from best to worst.
    values: Option<(AnyPosition, Vec<(AnyMove, Value)>)>,
}

impl Study {
    pub(super) fn wanted(&self, board: &History<AnyPosition>) -> Option<(Line<AnyPosition>, Task)> {
        let position = board.position();
        if self.shows_values && position.outcome().is_none() && self.values(position).is_none() {
            return Some((board.played(), Task::Values));
        }
        let ply = self.next_to_review().filter(|_| self.reviewing)?;
        Some((self.line.clone(), Task::Review { ply }))
    }

    fn next_to_review(&self) -> Option<usize> {
        self.line.choices().nth(self.reviews.len()).map(|(ply, ..)| ply)
    }

    pub fn is_reviewed(&self) -> bool {
        self.next_to_review().is_none()
    }

    pub fn review_of(&self, ply: usize) -> Option<&MoveReview> {
        self.reviews.iter().find(|review| review.ply == ply)
    }

    /// The player's own, in a game against the computer.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut reviews = self.reviews.clone();
        reviews.retain(|review| self.game.history.is_person(review.side));
        review::turning_points(&reviews)
    }

    fn values(&self, position: AnyPosition) -> Option<&[(AnyMove, Value)]> {
        let (valued, values) = self.values.as_ref()?;
        (*valued == position).then_some(values)
    }

    pub fn progress(&self) -> String {
        let moves = self.line.choices().count();
        say("study.progress", &[("done", &self.reviews.len()), ("moves", &moves)])
    }

    pub fn accuracy(&self) -> String {
        let game = self.game.game();
        let [first, second] = Side::BOTH.map(|side| game.side_name(side));
        let [a, b] = review::accuracy(&self.reviews);
        say("study.accuracy", &[("first", &first), ("a", &a), ("second", &second), ("b", &b)])
    }
}

impl Table {
    /// Opens `game` at its end.
    pub fn study(game: SavedGame, saves: &Saves) -> Table {
        let line = game.history.played();
        let board = scratch(line.clone());
        let study = Study {
            game,
            line,
            reviews: Vec::new(),
            reviewing: false,
            shows_values: false,
            branch: None,
            spotlight: false,
            values: None,
        };
        let mut table = Table::new(board, Mode::Study(Box::new(study)), saves);
        table.stepped();
        table
    }

    pub fn studying(&self) -> Option<&Study> {
        if let Mode::Study(study) = &self.mode { Some(study) } else { None }
    }

    fn change_study(&mut self, change: impl FnOnce(&mut Study)) {
        if let Mode::Study(study) = &mut self.mode {
            change(study);
            self.narrate();
        }
    }

    /// The ply of the move that the owl speaks of.
    pub fn move_in_view(&self) -> Option<usize> {
        let (study, ply) = (self.studying()?, self.game.history.ply());
        let last = study.line.choices().map(|(ply, ..)| ply).rfind(|&played| played < ply);
        if study.spotlight { Some(ply) } else { last.filter(|_| study.branch.is_none()) }
    }

    /// The review of the move in view.
    pub fn review_in_view(&self) -> Option<&MoveReview> {
        self.studying()?.review_of(self.move_in_view()?)
    }

    /// Each cell that can be picked now, with the value of the best move through it.
    pub fn values(&self) -> Vec<(Cell, Value)> {
        let position = self.position();
        let study = self.studying().filter(|study| study.shows_values);
        let mut cells: Vec<(Cell, Value)> = Vec::new();
        for &(mv, value) in study.and_then(|study| study.values(position)).unwrap_or_default() {
            let picks = position.move_cells(mv);
            if let Some(&[cell, ..]) = picks.strip_prefix(self.draft.as_slice())
                && cells.iter().all(|&(seen, _)| seen != cell)
            {
                cells.push((cell, value));
            }
        }
        cells
    }

    pub(super) fn go_to(&mut self, ply: usize) {
        let Mode::Study(study) = &mut self.mode else { return };
        study.branch = None;
        self.game = scratch(study.line.clone());
        self.game.history = self.game.history.clone().rewound(ply);
        self.board_changed(Motion::Jump);
        self.stepped();
    }

    /// Follows the board to wherever it has stepped.
    pub(super) fn stepped(&mut self) {
        let ply = self.game.history.ply();
        if self.studying().is_some_and(|study| study.branch.is_some_and(|branch| ply <= branch)) {
            return self.go_to(ply);
        }
        self.wait = 0.0;
        if let Some((before, mv)) = self.last_move() {
            self.announce_move(before.mover(), mv);
        }
        self.change_study(|study| study.spotlight = false);
    }

    /// Shows the next move being played.
    pub(super) fn step_forward(&mut self) {
        if self.game.history.redo() {
            self.board_changed(Motion::Move);
            self.stepped();
        }
    }

    pub(super) fn try_line(&mut self, mv: AnyMove) {
        let history = &self.game.history;
        let ply = history.ply();
        if history.whole_line().moves().get(ply) == Some(&mv) {
            return self.step_forward();
        }
        self.commit(mv);
        self.change_study(|study| {
            study.spotlight = false;
            study.branch = study.branch.or(Some(ply));
        });
    }

    /// Leaves a line or a second try. False if the board shows neither.
    pub(super) fn back_to_game(&mut self) -> bool {
        if let Some(ply) = self.end_retry() {
            self.show_turning_point(ply);
        } else if let Some(branch) = self.studying().and_then(|study| study.branch) {
            self.go_to(branch);
        } else {
            return false;
        }
        true
    }

    pub(super) fn next_turning_point(&mut self) {
        let Some(study) = self.studying() else { return };
        let (points, from) = (study.turning_points(), self.game.history.ply());
        let ahead = points.iter().find(|&&ply| ply >= from + usize::from(study.spotlight));
        if let Some(&ply) = ahead.or(points.first()) {
            self.show_turning_point(ply);
        }
    }

    fn show_turning_point(&mut self, ply: usize) {
        self.go_to(ply);
        self.effects.clear();
        self.effects.push(Effect::Sound("hoot", 0.0));
        self.change_study(|study| study.spotlight = true);
    }

    pub(super) fn toggle_review(&mut self) {
        let hints = self.hints;
        self.stalled = false;
        self.change_study(|it| it.reviewing = hints && !it.reviewing && !it.is_reviewed());
    }

    pub(super) fn toggle_values(&mut self) {
        let hints = self.hints;
        self.change_study(|study| study.shows_values = hints && !study.shows_values);
    }

    /// A look at the owl's opinion of a game that is not over is help, as a hint is.
    pub(super) fn note_help(&mut self, saves: &mut Saves) {
        if let Mode::Study(study) = &mut self.mode
            && self.hints
            && !study.game.is_finished()
        {
            study.game.history.helped = true;
            if saves.unfinished(study.game.game()).is_some_and(|saved| saved.id == study.game.id) {
                saves.save_game(&study.game);
            }
        }
    }

    pub(super) fn forget_evaluation(&mut self) {
        self.change_study(|study| {
            (study.reviewing, study.shows_values, study.spotlight) = (false, false, false);
            study.reviews.clear();
        });
    }

    pub(super) fn add_review(&mut self, review: MoveReview) {
        self.change_study(|study| {
            study.reviews.push(review);
            study.reviewing = !study.is_reviewed();
        });
    }

    pub(super) fn add_values(&mut self, values: Vec<(String, Value)>) {
        let position = self.position();
        let read = |(mv, value): (String, Value)| Some((position.parse_move(&mv).ok()?, value));
        let values = values.into_iter().filter_map(read).collect();
        self.change_study(|study| study.values = Some((position, values)));
    }

    fn narrate(&mut self) {
        let Some(study) = self.studying() else { return };
        let at_end = self.game.history.ply() == study.line.moves().len();
        let speech = match self.review_in_view() {
            _ if study.branch.is_some() => Speech::plain(tr("study.trying")),
            Some(review) if study.spotlight => {
                Speech::advice(review.text.clone(), review.marks.clone())
            }
            Some(_) if at_end && study.is_reviewed() => {
                let count = study.turning_points().len();
                let key = if count == 0 { "study.no-turning-points" } else { "study.summary" };
                Speech::advice(say(key, &[("count", &count)]), Vec::new())
            }
            Some(review) => {
                // The other marks belong to the position before the move.
                let mut marks = review.marks.clone();
                let holds = review.grade.holds();
                marks.retain(|it| !holds && matches!(it.role, Role::Move | Role::Avoid));
                Speech::advice(review.text.clone(), marks)
            }
            None if study.reviewing => Speech::plain(tr("study.reviewing")),
            None if study.shows_values => Speech::plain(tr("study.values-key")),
            None => Speech::plain(tr("study.welcome")),
        };
        if speech != self.speech {
            self.say(speech);
        }
    }
}
