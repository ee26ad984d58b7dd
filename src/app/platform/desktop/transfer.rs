//! Games in and out: the clipboard and files. Any of these can be slow, so a thread does them.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use arboard::Error;
use bevy::prelude::*;
use bevy::window::ExitSystems;
use bevy::winit::DisplayHandleWrapper;
use owls_parlour::engine::import::Source;
use owls_parlour::files;
use owls_parlour::library::Library;
use owls_parlour::text::{say, tr};

use super::clipboard::Clipboard;
use super::downloads;
use super::waker::Waker;
use crate::frame::Step;
use crate::host::{Incoming, Outgoing};

/// A missing dialog answers as if it had been cancelled, but sooner than a person could.
const TOO_SOON: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    let ((errands, to_do), (post, news)) = (channel(), channel());
    let waker = app.world().resource::<Waker>().clone();
    let tell = move |message| {
        // Nobody listens once the window has closed.
        post.send(message).ok();
        waker.wake();
    };
    let clipboard = Clipboard::new(app.world().resource::<DisplayHandleWrapper>().0.clone());
    let thread = Some(thread::spawn(move || run_errands(&to_do, clipboard, &tell)));
    app.insert_resource(Runner { errands, news: Mutex::new(news), thread });
    app.add_systems(PreUpdate, receive).add_systems(Update, send.in_set(Step::Host));
    app.add_systems(Last, finish.after(ExitSystems).run_if(on_message::<AppExit>));
}

enum Errand {
    Serve(Outgoing),
    Read(PathBuf),
    NoDialog,
    Finish,
}

#[derive(Resource)]
struct Runner {
    errands: Sender<Errand>,
    news: Mutex<Receiver<Incoming>>,
    thread: Option<JoinHandle<()>>,
}

fn send(
    runner: Res<Runner>,
    mut outgoing: MessageReader<Outgoing>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut dialog: Local<Option<JoinHandle<()>>>,
) {
    for message in outgoing.read() {
        let errands = runner.errands.clone();
        match message {
            Outgoing::ChooseFile => {
                // It stays for as long as the player likes, so it has a thread of its own.
                if dialog.as_ref().is_none_or(JoinHandle::is_finished) {
                    *dialog = Some(choose_file(errands));
                }
            }
            Outgoing::Announce(_) | Outgoing::Sound { .. } => {}
            other => _ = errands.send(Errand::Serve(other.clone())),
        }
    }
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    if let Some(path) = paths.min_by_key(|path| files::holds_only_names(path)) {
        runner.errands.send(Errand::Read(path)).ok();
    }
}

fn choose_file(errands: Sender<Errand>) -> JoinHandle<()> {
    let dialog = rfd::AsyncFileDialog::new().set_title(tr("button.open-file"));
    let (asked, chosen) = (Instant::now(), dialog.set_directory(downloads::folder()).pick_file());
    thread::spawn(move || match bevy::tasks::block_on(chosen) {
        Some(file) => _ = errands.send(Errand::Read(file.path().to_owned())),
        None if asked.elapsed() < TOO_SOON => _ = errands.send(Errand::NoDialog),
        None => {}
    })
}

fn receive(runner: Res<Runner>, mut incoming: MessageWriter<Incoming>) {
    if let Ok(news) = runner.news.lock() {
        incoming.write_batch(news.try_iter());
    }
}

/// A file that is being written is finished.
fn finish(mut runner: ResMut<Runner>) {
    runner.errands.send(Errand::Finish).ok();
    runner.thread.take().map(JoinHandle::join);
}

fn run_errands(errands: &Receiver<Errand>, mut clipboard: Clipboard, tell: &dyn Fn(Incoming)) {
    let mut library = Library::default();
    let trouble = |error| match error {
        Error::ContentNotAvailable => Incoming::Trouble(tr("share.nothing")),
        cause => Incoming::Trouble(say("share.no-clipboard", &[("cause", &cause.to_string())])),
    };
    for errand in errands {
        tell(match errand {
            Errand::Finish => return,
            Errand::NoDialog => Incoming::Trouble(tr("desktop.no-dialog")),
            Errand::Read(path) => {
                tell(Incoming::Reading);
                Incoming::Read(files::read(&path).and_then(|source| Ok(library.open(&source)?)))
            }
            Errand::Serve(Outgoing::Paste) => match clipboard.paste() {
                Ok(text) => {
                    tell(Incoming::Reading);
                    Incoming::Read(
                        library.open(&Source::from(text.into_bytes())).map_err(String::from),
                    )
                }
                Err(error) => trouble(error),
            },
            Errand::Serve(Outgoing::Copy(text) | Outgoing::Share(text)) => {
                clipboard.copy(text).map_or_else(trouble, |()| Incoming::Copied)
            }
            Errand::Serve(Outgoing::List(query)) => {
                Incoming::Read(library.list(query).map_err(String::from))
            }
            Errand::Serve(Outgoing::File { name, text }) => {
                match downloads::write_new(&downloads::folder(), &name, &text) {
                    Ok(path) => Incoming::News(say("share.saved", &[("path", &path.display())])),
                    Err(cause) => Incoming::Trouble(say("share.not-saved", &[("cause", &cause)])),
                }
            }
            Errand::Serve(_) => continue,
        });
    }
}
