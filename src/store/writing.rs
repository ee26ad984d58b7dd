//! Opening the store, and how its changes reach the file: at once, or by way of a thread.

use super::Store;
use super::archive::Archive;
use super::backend::Backend;
use super::change::{Change, OwnChange, State};
use super::files::Files;
use super::keeper::Keeper;
#[cfg(not(target_arch = "wasm32"))]
use super::scribe::Scribe;
use super::settings::Settings;

pub(super) enum Writer {
    Here(Box<Keeper>),
    #[cfg(not(target_arch = "wasm32"))]
    Thread(Scribe),
}

impl Store {
    /// A store that saves each change before it returns. Never fails: trouble is reported through
    /// [`Store::take_notices`].
    pub fn open(backend: Box<dyn Backend>) -> Store {
        let files = Files::new(backend);
        let writer = Writer::Here(Box::new(Keeper::new(files.clone())));
        Store::with(State::default(), files, writer)
    }

    /// A store that reads the save now, and leaves locking and writing to a thread. That calls `wake`
    /// when it has something for [`Store::take_notices`] to take in.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open_in_background(
        backend: Box<dyn Backend>,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Store {
        let mut files = Files::new(backend);
        let mut keeper = Keeper::new(files.clone());
        // The thread meets any trouble again, and tells of it.
        keeper.load().ok();
        files.mends = false;
        Store::with(keeper.state.clone(), files, Writer::Thread(Scribe::start(keeper, wake)))
    }

    fn with(shown: State, files: Files, writer: Writer) -> Store {
        let (current, settings) = (shown.save.current, Settings::default());
        let archive = Archive::new(files);
        let mut store = Store { shown, current, settings, archive, writer, revision: 0 };
        store.refresh();
        store.current = store.shown.save.current;
        store.follow_profile();
        store
    }

    /// Messages for the player, each once in a visit. Call it every frame: it also takes in what the
    /// thread has done.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.collect(false);
        self.archive.files.notices().take()
    }

    /// Picks up other windows' changes, and tries again to save any that failed.
    pub fn refresh(&mut self) {
        self.update(None);
    }

    /// Waits until every change so far has been saved, or has failed to be. Dropping does so too.
    pub fn finish(&mut self) {
        self.collect(true);
    }

    /// Changes whenever what the store shows has changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn change(&mut self, change: Change) {
        self.update(Some(change));
    }

    pub(super) fn change_own(&mut self, change: OwnChange) {
        self.change(Change::Own(self.current, change));
    }

    fn update(&mut self, change: Option<Change>) {
        self.collect(false);
        let state = match &mut self.writer {
            Writer::Here(keeper) => {
                keeper.update(change);
                self.archive.forget_listing();
                keeper.state.clone()
            }
            #[cfg(not(target_arch = "wasm32"))]
            Writer::Thread(scribe) => {
                let mut state = self.shown.clone();
                change.iter().for_each(|change| state.apply(change, &self.archive));
                scribe.save(change);
                state
            }
        };
        self.show(state);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn collect(&mut self, wait: bool) {
        if let Writer::Thread(scribe) = &mut self.writer
            && let Some(state) = scribe.collect(&self.archive, wait)
        {
            self.show(state);
        }
    }

    #[cfg(target_arch = "wasm32")]
    fn collect(&mut self, _wait: bool) {}

    fn show(&mut self, state: State) {
        // A write alone changes nothing that shows.
        self.shown.save.serial = state.save.serial;
        if state.save != self.shown.save || state.rivals.copies != self.shown.rivals.copies {
            self.revision += 1;
        }
        self.shown = state;
        self.follow_profile();
    }

    fn follow_profile(&mut self) {
        self.current = self.member().id;
        self.settings = Settings::of(&self.shown.save.settings, &self.member().settings);
    }
}
