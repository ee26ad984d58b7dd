//! What the current profile has learnt: lessons, puzzles, mistakes, rungs and medals.

use std::cmp::Reverse;

use super::Store;
use super::change::{Change, OwnChange};
use super::mistakes::Mistake;
use super::profile::Member;
use super::progress::Progress;
use super::rating::Rating;
use super::settings::TOP_RUNG;
use crate::engine::games::GameId;
use crate::engine::level::Level;

impl Store {
    fn progress(&self, game: GameId) -> Option<&Progress> {
        self.member().progress.get(game.id())
    }

    pub fn lesson_done(&self, game: GameId, id: &str) -> bool {
        self.progress(game).is_some_and(|progress| progress.lessons.contains(id))
    }

    pub fn finish_lesson(&mut self, game: GameId, id: &str) {
        self.change_own(OwnChange::Lesson(game, id.to_owned()));
    }

    pub fn visited(&self, game: GameId) -> bool {
        self.progress(game).is_some_and(|progress| progress.visited)
    }

    pub fn note_visit(&mut self, game: GameId) {
        self.change_own(OwnChange::Visit(game));
    }

    /// Days are counted from 1970.
    pub fn solve_daily(&mut self, game: GameId, day: i64) {
        self.change_own(OwnChange::Daily(game, day));
    }

    pub fn daily_solved(&self, game: GameId, day: i64) -> bool {
        self.progress(game).is_some_and(|progress| progress.run_up_to(day).is_some())
    }

    /// Takes one more puzzle besides the daily one, and gives its number: 1, 2, 3 and on, across visits.
    pub fn next_extra_puzzle(&mut self, game: GameId) -> u32 {
        self.change_own(OwnChange::ExtraPuzzle(game));
        self.progress(game).map_or(1, |progress| progress.extra_puzzles)
    }

    /// A streak lives until a whole day is missed, so today's puzzle may still be unsolved.
    pub fn daily_streak(&self, game: GameId, today: i64) -> u32 {
        let run_up_to = |day| self.progress(game)?.run_up_to(day);
        run_up_to(today).or_else(|| run_up_to(today.saturating_sub(1))).unwrap_or(0)
    }

    fn rated<T>(&self, game: GameId, read: impl Fn(&Rating) -> T) -> T {
        self.progress(game).map_or_else(|| read(&Rating::default()), |it| read(&it.rating))
    }

    pub fn rating(&self, game: GameId) -> u16 {
        self.rated(game, |rating| rating.points)
    }

    /// From 1 to 5.
    pub fn suited_difficulty(&self, game: GameId) -> u8 {
        self.rated(game, Rating::suited_difficulty)
    }

    /// At the first try; or the daily ones at any, if those are more.
    pub fn puzzles_solved(&self, game: GameId) -> u32 {
        self.progress(game).map_or(0, |it| it.rating.solved.max(it.days_solved()))
    }

    /// True once for a puzzle, across visits. `key` is its position's.
    pub fn take_first_try(&mut self, game: GameId, key: u64) -> bool {
        let is_first = !self.rated(game, |rating| rating.has_seen(key));
        if is_first {
            self.change_own(OwnChange::SeePuzzle(game, key));
        }
        is_first
    }

    /// Rates a first try: see [`Store::take_first_try`].
    pub fn note_puzzle(&mut self, game: GameId, difficulty: u8, theme: &str, solved: bool) {
        self.change_own(OwnChange::Puzzle { game, difficulty, theme: theme.into(), solved });
    }

    /// The id of the latest finished game that [`Store::add_mistakes`] has not been given.
    pub fn next_to_review(&self) -> Option<u64> {
        self.member().to_review.last().copied()
    }

    /// They go to whoever played the kept game with the id `from`, and count once for it.
    pub fn add_mistakes(&mut self, from: u64, mistakes: Vec<Mistake>) {
        let waits = |member: &&Member| member.to_review.contains(&from);
        let owner = match self.shown.save.profiles.iter().find(waits) {
            Some(member) => Some(member.id),
            None => self.shown.save.find(from, &self.archive).map(|kept| kept.game.owner()),
        };
        self.change(Change::Own(
            owner.unwrap_or(self.current),
            OwnChange::Mistakes(from, mistakes),
        ));
    }

    /// In all games, the longest overdue first.
    pub fn due_mistakes(&self, today: i64) -> Vec<Mistake> {
        self.member().mistakes.open().into_iter().filter(|it| it.due <= today).collect()
    }

    /// Those not yet learnt, due or not, the soonest first.
    pub fn open_mistakes(&self, game: GameId) -> Vec<Mistake> {
        self.member().mistakes.open().into_iter().filter(|it| it.game == game).collect()
    }

    pub fn answer_mistake(&mut self, id: u64, solved: bool, today: i64) {
        self.change_own(OwnChange::Answer { id, solved, today });
    }

    /// How often each idea was missed, in games and in puzzles, the most often first.
    pub fn missed_ideas(&self, game: GameId) -> Vec<(String, u32)> {
        let Some(progress) = self.progress(game) else { return Vec::new() };
        let mut missed = progress.missed.clone();
        for (theme, &times) in &progress.rating.missed {
            let total = missed.entry(theme.clone()).or_default();
            *total = total.saturating_add(times);
        }
        let mut missed: Vec<_> = missed.into_iter().filter(|(idea, _)| !idea.is_empty()).collect();
        missed.sort_by_key(|&(_, times)| Reverse(times));
        missed
    }

    /// The rung before each game on the ladder, oldest first.
    pub fn rung_history(&self, game: GameId) -> Vec<u8> {
        let rungs = self.progress(game).into_iter().flat_map(|progress| &progress.rungs);
        rungs.map(|&rung| rung.min(TOP_RUNG)).collect()
    }

    /// Each rung is an opponent of its own.
    pub fn beaten(&self, game: GameId, level: Level) -> bool {
        self.member().records.has_beaten(game, level)
    }

    /// One for each opponent beaten, in all games.
    pub fn medals(&self) -> u32 {
        let levels = || Level::FIXED.into_iter().chain((0..Level::RUNGS).map(Level::Adaptive));
        let medals = |&game| levels().filter(|&level| self.beaten(game, level)).count() as u32;
        GameId::ALL.iter().map(medals).sum()
    }
}
