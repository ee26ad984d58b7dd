//! Keeps the save in memory and `save.ron` in step: read, merge, write.

use super::archive::{Archive, INDEX};
use super::backend::BackendError;
use super::change::{Change, State};
use super::files::{Files, Found, encode};
use super::migration::Stored;
use super::notes::LINES;
use super::notices::Notice;
use super::save::Save;

pub(super) const SAVE: &str = "save.ron";
const BACKUP: &str = "backup.ron";
/// So many past games stay in the save, so that undoing a loss touches no other file.
const RECENT_GAMES: usize = 2;

pub(super) struct Keeper {
    pub archive: Archive,
    /// `written` with `unwritten` made to it.
    pub state: State,
    written: State,
    unwritten: Vec<Change>,
    /// The text of `written` in the file. While the file still says this, there is nothing to merge.
    text: Option<String>,
    /// Whether the backup comes from a newer version, and so must be left alone.
    backup_is_newer: bool,
    /// Whether the file is still in format 1.
    is_old: bool,
}

impl Keeper {
    pub fn new(files: Files) -> Self {
        Keeper {
            archive: Archive::new(files),
            state: State::default(),
            written: State::default(),
            unwritten: Vec::new(),
            text: None,
            backup_is_newer: false,
            is_old: false,
        }
    }

    /// Takes in what other windows saved, makes the changes, and writes.
    pub fn update(&mut self, changes: impl IntoIterator<Item = Change>) {
        // Without the lock, as on a read-only disk, the save can still be read.
        let lock = self.archive.files.backend.lock();
        let loaded = self.load();
        if self.is_old && lock.is_ok() && loaded.is_ok() {
            self.migrate();
        }
        for change in changes {
            self.state.apply(&change, &self.archive);
            self.unwritten.pop_if(|earlier| change.supersedes(earlier));
            self.unwritten.push(change);
        }
        let outcome = loaded.and_then(|()| {
            // A save that came from anywhere but its own file is put back there at once.
            let is_homeless = self.text.is_none() && self.state.save != Save::default();
            if is_homeless || self.state.save != self.written.save {
                let written = lock.as_ref().map_err(Clone::clone).and_then(|_| self.write());
                written.map_err(Notice::CannotSave)?;
            }
            // The save has these now, and must not be given them again if a note cannot be written.
            let notes = std::mem::take(&mut self.state.unwritten_notes);
            self.state.unwritten_games.clear();
            self.written = self.state.clone();
            self.unwritten =
                notes.iter().map(|(key, it)| Change::Note(key.clone(), it.clone())).collect();
            self.state.unwritten_notes = notes;
            if !self.state.unwritten_notes.is_empty() {
                let notes = &self.state.unwritten_notes;
                let written = lock
                    .as_ref()
                    .map_err(Clone::clone)
                    .and_then(|_| self.archive.write_notes(notes));
                written.map_err(Notice::CannotSave)?;
            }
            Ok(())
        });
        match outcome {
            Ok(()) => {
                self.unwritten.clear();
                self.state.unwritten_notes.clear();
            }
            Err(Notice::CannotSave(BackendError::Waiting)) => {}
            Err(notice) => self.archive.files.tell(notice),
        }
    }

    pub fn has_unwritten_changes(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// An error says why the file must not be written.
    pub fn load(&mut self) -> Result<(), Notice> {
        let text = self.archive.files.backend.read(SAVE).ok().flatten();
        if text.is_some() && text == self.text {
            return Ok(());
        }
        self.text = None;
        self.archive.forget_listing();
        let found =
            self.archive.files.read_with(SAVE, Stored::decode).map_err(Notice::CannotSave)?;
        if let Found::Newer = found {
            return Err(Notice::Newer);
        }
        let backup =
            self.archive.files.read_with(BACKUP, Stored::decode).map_err(Notice::CannotSave)?;
        self.backup_is_newer = matches!(backup, Found::Newer);
        if self.backup_is_newer && !matches!(found, Found::Good(_)) {
            return Err(Notice::Newer);
        }

        self.is_old = matches!(&found, Found::Good(stored) if stored.is_old());
        let backup_is_damaged = matches!(backup, Found::Damaged);
        let (mut save, notice) = self.best_of(found, backup);
        let is_damaged = notice.is_some();
        if let Some(notice) = notice.or(backup_is_damaged.then_some(Notice::Damaged)) {
            self.archive.files.tell(notice);
        }
        self.archive.catch_up(&mut save);
        self.written.save = save;
        self.state = self.written.clone();
        for change in &self.unwritten {
            self.state.apply(change, &self.archive);
        }

        for (key, is_damaged) in [(SAVE, is_damaged), (BACKUP, backup_is_damaged)] {
            if is_damaged {
                let set_aside = || self.archive.files.set_aside(key);
                self.archive.with_room(set_aside).map_err(Notice::CannotSave)?;
            }
        }
        self.text = text.filter(|_| !is_damaged);
        Ok(())
    }

    /// The most that can be had from the two files, and what to tell of the loss.
    fn best_of(&self, found: Found<Stored>, backup: Found<Stored>) -> (Save, Option<Notice>) {
        let is_damaged = matches!(found, Found::Damaged);
        let either_is_damaged = is_damaged || matches!(backup, Found::Damaged);
        let mut backup = backup.good();
        backup.as_mut().map(|backup| backup.save.drop_impossible_games());
        if let Found::Good(mut stored) = found {
            let save = &mut stored.save;
            let mut lost: Vec<_> = save.unfinished.iter().map(|game| game.id).collect();
            let is_edited = save.drop_impossible_games();
            lost.retain(|&id| !save.holds(id));
            let spares = backup.into_iter().flat_map(|backup| backup.save.unfinished);
            save.unfinished.extend(spares.filter(|game| lost.contains(&game.id)));
            return (
                stored.upgraded(Some(&self.archive)),
                is_edited.then_some(Notice::ImpossibleGame),
            );
        }
        let backup = backup.map(|backup| backup.upgraded(Some(&self.archive)));
        let remembered = Some(self.written.save.clone()).filter(|save| *save != Save::default());
        match backup.into_iter().chain(remembered).max_by_key(|save| save.serial) {
            Some(save) => (save, is_damaged.then_some(Notice::Restored)),
            None => (self.archive.rebuild(), either_is_damaged.then_some(Notice::StartedAfresh)),
        }
    }

    /// Writes a save of format 1 again in this format, but drops no game to make room. Failing that,
    /// the file stays as it is until something changes.
    fn migrate(&mut self) {
        let backend = &self.archive.files.backend;
        let text = encode(&self.written.save);
        if self.text.is_none() || self.backup_is_newer {
            return;
        }
        let result = match backend.replace(SAVE, &text, BACKUP) {
            Err(BackendError::Full) => {
                backend.remove(BACKUP).and_then(|()| backend.write(SAVE, &text))
            }
            result => result,
        };
        if result.is_ok() {
            (self.text, self.is_old) = (Some(text), false);
        }
    }

    fn write(&mut self) -> Result<(), BackendError> {
        // Only a game that the file already holds may move on: the archive never runs ahead of
        // the records. A backup's games may, since they could swamp the file, and since restoring
        // again would count them. One that cannot be moved now stays in the save, and loses nothing.
        // Nor may any while an older release could still take the folder for its own.
        let save = &mut self.state.save;
        while !self.is_old
            && save.recent.len() > RECENT_GAMES
            && (save.restored.contains(&save.recent[0].id)
                || self.written.save.recent.contains(&save.recent[0]))
            && self.archive.take_oldest(save).is_ok()
        {}
        self.state.save.serial = self.written.save.serial.saturating_add(1);
        let backend = &self.archive.files.backend;
        let mut text = encode(&self.state.save);
        let result = self.archive.with_room(|| match self.backup_is_newer {
            true => backend.write(SAVE, &text),
            false => backend.replace(SAVE, &text, BACKUP),
        });
        match result {
            Err(BackendError::Full) if backend.has_quota() => text = self.write_essentials()?,
            result => result?,
        }
        self.state.save.restored.clear();
        (self.text, self.is_old) = (Some(text), false);
        for gone in
            self.written.save.profiles.iter().filter(|it| self.state.save.member(it.id).is_none())
        {
            self.archive.discard(&gone.past);
        }
        Ok(())
    }

    /// The last resort under a quota, once the archive is gone: no backup, and no lines tried or said.
    fn write_essentials(&mut self) -> Result<String, BackendError> {
        let files = &self.archive.files;
        let mut save = self.state.save.clone();
        save.recent.drain(..save.recent.len().saturating_sub(RECENT_GAMES));
        save.recent.iter_mut().chain(&mut save.unfinished).for_each(|game| game.comments.clear());
        for key in [files.backend.keys(INDEX)?, files.backend.keys(LINES)?].concat() {
            files.backend.remove(&key)?;
        }
        // With the save itself set aside, the backup is the only copy.
        if self.text.is_some() && !self.backup_is_newer {
            files.backend.remove(BACKUP)?;
        }
        let text = encode(&save);
        files.backend.write(SAVE, &text)?;
        files.tell(Notice::DroppedOldGames);
        self.state.save = save;
        Ok(text)
    }
}

impl Drop for Keeper {
    /// A last try for changes that could not be saved when they were made.
    fn drop(&mut self) {
        if self.has_unwritten_changes() {
            self.update(None);
        }
    }
}
