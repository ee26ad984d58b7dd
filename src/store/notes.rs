//! What is kept beside a game, in small files of its own so that it slows no save: the owl's review,
//! and the lines that were tried in the study.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::Store;
use super::archive::Archive;
use super::backend::BackendError;
use super::change::Change;
use super::files::{Files, Found, encode};
use super::profile::digest;
use super::saved_game::SavedGame;
use crate::engine::coach::review::MoveReview;
use crate::engine::games::AnyPosition;
use crate::engine::line::Line;

pub(super) const REVIEWS: &str = "reviews/";
pub(super) const LINES: &str = "lines/";
/// For each game. Beyond that the oldest goes.
pub const MOST_LINES: usize = 24;
/// A backup takes the newest, and the others can be made again.
const REVIEWS_IN_A_BACKUP: usize = 500;
/// In bytes, unpacked. The longest game needs a tenth of it.
const LONGEST_REVIEW: usize = 1 << 20;

/// By key: one packed review, or some lines in notation. With nothing in it, a file is removed.
pub(super) type Notes = BTreeMap<String, Vec<String>>;

fn moves_digest(game: &SavedGame) -> u64 {
    digest(&format!("{} {} {}", game.game(), game.history.given, game.history.played()))
}

/// The keys sort by age, and name the moves, so a game that goes on has no stale review.
fn review_key(game: &SavedGame) -> String {
    format!("{REVIEWS}{:011}-{:016x}.ron", game.started.max(0), moves_digest(game))
}

/// A game from a paste or a file has no id, and is known by its moves.
fn lines_key(game: &SavedGame) -> String {
    format!("{LINES}{:016x}.ron", if game.id == 0 { moves_digest(game) } else { game.id })
}

/// A backup must not be able to name any other file.
fn is_key(key: &str) -> bool {
    let name = [REVIEWS, LINES].iter().find_map(|it| key.strip_prefix(it)?.strip_suffix(".ron"));
    name.is_some_and(|it| it.len() < 40 && it.chars().all(|c| c.is_ascii_hexdigit() || c == '-'))
}

impl Store {
    /// The whole review of the moves on the board, if one is kept.
    pub fn review(&self, game: &SavedGame) -> Option<Vec<MoveReview>> {
        let packed = STANDARD.decode(self.note(&review_key(game)).first()?).ok()?;
        let json = decompress_to_vec_zlib_with_limit(&packed, LONGEST_REVIEW).ok()?;
        let review: Vec<MoveReview> = serde_json::from_slice(&json).ok()?;
        let line = game.history.played();
        let graded = line.choices().filter(|&(ply, ..)| ply >= game.history.given);
        let graded = graded.map(|(ply, _, mv)| (ply, mv.to_string()));
        graded.eq(review.iter().map(|it| (it.ply, it.mv.clone()))).then_some(review)
    }

    pub fn keep_review(&mut self, game: &SavedGame, review: &[MoveReview]) {
        let json =
            serde_json::to_vec(review).expect("a review holds only numbers, strings and lists");
        let packed = STANDARD.encode(compress_to_vec_zlib(&json, 6));
        self.change(Change::Note(review_key(game), vec![packed]));
    }

    /// The lines that were tried, oldest first. Each runs from the start of the game.
    pub fn lines(&self, game: &SavedGame) -> Vec<Line<AnyPosition>> {
        let parse = |text: &String| Line::parse(game.game().start(), text).ok();
        self.note(&lines_key(game)).iter().filter_map(parse).collect()
    }

    /// It takes the place of a line that it continues.
    pub fn keep_line(&mut self, game: &SavedGame, line: &Line<AnyPosition>) {
        let mut lines = self.lines(game);
        let continues =
            |one: &Line<_>, other: &Line<_>| one.positions().starts_with(other.positions());
        if lines.iter().any(|kept| continues(kept, line)) {
            return;
        }
        match lines.iter_mut().find(|kept| continues(line, kept)) {
            Some(kept) => kept.clone_from(line),
            None => lines.push(line.clone()),
        }
        self.put_lines(game, &lines[lines.len().saturating_sub(MOST_LINES)..]);
    }

    pub fn forget_line(&mut self, game: &SavedGame, line: &Line<AnyPosition>) {
        let others: Vec<_> = self.lines(game).into_iter().filter(|kept| kept != line).collect();
        self.put_lines(game, &others);
    }

    fn put_lines(&mut self, game: &SavedGame, lines: &[Line<AnyPosition>]) {
        self.change(Change::Note(lines_key(game), lines.iter().map(Line::to_string).collect()));
    }

    fn note(&self, key: &str) -> Vec<String> {
        read(key, &self.shown.unwritten_notes, &self.archive.files)
    }
}

fn read(key: &str, unwritten: &Notes, files: &Files) -> Vec<String> {
    let in_the_file = || files.read(key).ok()?.good();
    unwritten.get(key).cloned().or_else(in_the_file).unwrap_or_default()
}

fn oldest_first(folder: &str, files: &Files) -> Vec<String> {
    let mut keys = files.backend.keys(folder).unwrap_or_default();
    keys.retain(|key| is_key(key));
    keys.sort_unstable();
    keys
}

pub(super) fn for_a_backup(unwritten: &Notes, files: &Files) -> Notes {
    let reviews = oldest_first(REVIEWS, files).into_iter().rev().take(REVIEWS_IN_A_BACKUP);
    let keys = reviews.chain(oldest_first(LINES, files)).chain(unwritten.keys().cloned());
    let notes = keys.map(|key| (read(&key, unwritten, files), key));
    notes.filter(|(note, _)| !note.is_empty()).map(|(note, key)| (key, note)).collect()
}

/// Adds to `unwritten` whatever the backup has that is not here.
pub(super) fn merge(backup: &Notes, unwritten: &mut Notes, files: &Files) {
    for (key, theirs) in backup.iter().filter(|(key, _)| is_key(key)) {
        let ours = read(key, unwritten, files);
        let room = if key.starts_with(LINES) { MOST_LINES } else { 1 };
        let new = theirs.iter().filter(|line| !ours.iter().any(|it| it.starts_with(*line)));
        let all: Vec<_> = ours.iter().chain(new).take(room).cloned().collect();
        if all.len() > ours.len() {
            unwritten.insert(key.clone(), all);
        }
    }
}

impl Archive {
    pub fn write_notes(&self, notes: &Notes) -> Result<(), BackendError> {
        let backend = &self.files.backend;
        for (key, note) in notes {
            let write = || backend.write(key, &encode(note));
            if let Found::Newer = self.files.read_or_set_aside::<Vec<String>>(key)? {
                continue;
            }
            match () {
                () if note.is_empty() => backend.remove(key)?,
                () if key.starts_with(LINES) => self.with_room(write)?,
                // A review can be made again, so it pushes out no game, and its loss is no news.
                () => _ = self.in_place_of_reviews(write),
            }
        }
        Ok(())
    }

    /// Tries `write`, dropping the oldest reviews while a quota is in its way.
    pub fn in_place_of_reviews(
        &self,
        write: impl Fn() -> Result<(), BackendError>,
    ) -> Result<(), BackendError> {
        let mut result = write();
        if result == Err(BackendError::Full) && self.files.backend.has_quota() {
            for key in oldest_first(REVIEWS, &self.files) {
                self.files.backend.remove(&key)?;
                result = write();
                if result != Err(BackendError::Full) {
                    break;
                }
            }
        }
        result
    }

    /// The room that dropping every review would give.
    pub fn bytes_of_reviews(&self) -> usize {
        let text = |key: String| self.files.backend.read(&key).ok()?;
        oldest_first(REVIEWS, &self.files).into_iter().filter_map(text).map(|it| it.len()).sum()
    }
}
