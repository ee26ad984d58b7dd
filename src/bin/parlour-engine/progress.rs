//! A sign of life during a long search.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError::Timeout};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use owls_parlour::engine::search::Control;
use owls_parlour::text;

/// A search that is over sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(125);

/// Runs `search`, showing its node count on standard error if that is a terminal.
pub fn with_progress<T>(search: impl FnOnce(&Control) -> T) -> T {
    with_progress_of(&Control::default(), search)
}

/// The same, under a `control` of the caller's.
pub fn with_progress_of<T>(control: &Control, search: impl FnOnce(&Control) -> T) -> T {
    if !io::stderr().is_terminal() {
        return search(control);
    }
    thread::scope(|scope| {
        // Dropping the sender, on return or on a panic, is what ends the display.
        let (_searching, done) = mpsc::channel();
        scope.spawn(move || display(control, &done));
        search(control)
    })
}

fn display(control: &Control, done: &Receiver<()>) {
    let start = Instant::now();
    if done.recv_timeout(PATIENCE) != Err(Timeout) {
        return;
    }
    let spinner = ProgressBar::new_spinner();
    while done.recv_timeout(TICK) == Err(Timeout) {
        let (nodes, seconds) = (HumanCount(control.nodes()), start.elapsed().as_secs());
        spinner.set_message(text::say(
            "cli.progress",
            &[("nodes", &nodes.to_string()), ("seconds", &seconds)],
        ));
        spinner.tick();
    }
    spinner.finish_and_clear();
}
