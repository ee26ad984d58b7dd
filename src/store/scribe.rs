//! A thread that does the locking and writing, so that the window waits for neither.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::archive::Archive;
use super::change::{Change, State};
use super::keeper::Keeper;

/// A save that failed is tried again after this long, then after twice as long, and so on.
const FIRST_RETRY: Duration = Duration::from_secs(1);

enum Job {
    Save(Option<Change>),
    /// The number of a past game that the window could not read, and leaves for the thread to move.
    Inspect(u64),
}

/// The state after so many more jobs.
type Report = (usize, State);

pub(super) struct Scribe {
    thread: Option<(Sender<Job>, JoinHandle<()>)>,
    /// The lock is only there to make the store `Sync`.
    reports: Mutex<Receiver<Report>>,
    /// The change, if any, of each job that no report has covered yet.
    pending: VecDeque<Option<Change>>,
}

impl Scribe {
    pub fn start(keeper: Keeper, wake: impl Fn() + Send + 'static) -> Self {
        let ((jobs, to_do), (done, reports)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::spawn(move || work(keeper, &to_do, &done, wake));
        Scribe { thread: Some((jobs, thread)), reports: reports.into(), pending: VecDeque::new() }
    }

    pub fn save(&mut self, change: Option<Change>) {
        self.pending.push_back(change.clone());
        self.send(Job::Save(change));
    }

    fn send(&self, job: Job) {
        if let Some((jobs, _)) = &self.thread {
            jobs.send(job).ok();
        }
    }

    /// The latest state from the thread, with the changes that it has yet to reach made on top.
    /// With `wait` there are none left.
    pub fn collect(&mut self, archive: &Archive, wait: bool) -> Option<State> {
        for number in archive.take_unreadable() {
            self.pending.push_back(None);
            self.send(Job::Inspect(number));
        }
        let reports = self.reports.get_mut().unwrap_or_else(PoisonError::into_inner);
        let mut latest = None;
        while let Some((jobs, state)) = match wait && !self.pending.is_empty() {
            true => reports.recv().ok(),
            false => reports.try_recv().ok(),
        } {
            self.pending.drain(..jobs);
            latest = Some(state);
        }
        let mut state = latest?;
        archive.forget_listing();
        self.pending.iter().flatten().for_each(|change| state.apply(change, archive));
        Some(state)
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.thread.take() {
            drop(jobs);
            thread.join().ok();
        }
    }
}

fn work(mut keeper: Keeper, jobs: &Receiver<Job>, reports: &Sender<Report>, wake: impl Fn()) {
    let mut patience = FIRST_RETRY;
    loop {
        let first = match keeper.has_unwritten_changes() {
            true => jobs.recv_timeout(patience),
            false => jobs.recv().map_err(RecvTimeoutError::from),
        };
        patience = match first {
            Ok(_) => FIRST_RETRY,
            Err(RecvTimeoutError::Timeout) => patience.saturating_mul(2),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        // Whatever piled up behind a slow disk goes into one write.
        let batch: Vec<_> = first.into_iter().chain(jobs.try_iter()).collect();
        let count = batch.len();
        let mut changes = Vec::new();
        for job in batch {
            match job {
                Job::Save(change) => changes.extend(change),
                Job::Inspect(number) => _ = keeper.archive.game(number),
            }
        }
        keeper.update(changes);
        reports.send((count, keeper.state.clone())).ok();
        wake();
    }
}
