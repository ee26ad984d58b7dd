//! Games in and out: the clipboard and files. Any of these can be slow, so a thread does them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use arboard::{Clipboard, Error};
use bevy::prelude::*;
use bevy::window::ExitSystems;
use owls_parlour::engine::import::Source;
use owls_parlour::files;
use owls_parlour::library::Library;
use owls_parlour::text::{say, tr};

use super::waker::Waker;
use crate::frame::Step;
use crate::host::{Incoming, Outgoing};

pub fn plugin(app: &mut App) {
    let ((errands, to_do), (post, news)) = (channel(), channel());
    let waker = app.world().resource::<Waker>().clone();
    let tell = move |message| {
        // Nobody listens once the window has closed.
        post.send(message).ok();
        waker.wake();
    };
    let thread = Some(thread::spawn(move || run_errands(&to_do, &tell)));
    app.insert_resource(Runner { errands, news: Mutex::new(news), thread });
    app.add_systems(PreUpdate, receive).add_systems(Update, send.in_set(Step::Host));
    app.add_systems(Last, finish.after(ExitSystems).run_if(on_message::<AppExit>));
}

enum Errand {
    Serve(Outgoing),
    Read(PathBuf),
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
) {
    for message in outgoing.read() {
        let errands = runner.errands.clone();
        match message {
            Outgoing::ChooseFile => {
                // The dialog stays for as long as the player likes, so it has a thread of its own.
                let chosen =
                    rfd::AsyncFileDialog::new().set_title(tr("button.open-file")).pick_file();
                thread::spawn(move || {
                    let file = bevy::tasks::block_on(chosen)?;
                    errands.send(Errand::Read(file.path().to_owned())).ok()
                });
            }
            Outgoing::Announce(_) | Outgoing::Sound { .. } => {}
            other => _ = errands.send(Errand::Serve(other.clone())),
        }
    }
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    // WTHOR's lists of names are found beside its games, and are no games themselves.
    let is_names = |path: &PathBuf| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("jou") || it.eq_ignore_ascii_case("trn"))
    };
    if let Some(path) = paths.min_by_key(is_names) {
        runner.errands.send(Errand::Read(path)).ok();
    }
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

fn run_errands(errands: &Receiver<Errand>, tell: &dyn Fn(Incoming)) {
    let mut library = Library::default();
    // Under X11 what is copied lasts only as long as the clipboard is held.
    let mut held = None;
    let trouble = |error| match error {
        Error::ContentNotAvailable => Incoming::Trouble(tr("share.nothing")),
        cause => Incoming::Trouble(say("share.no-clipboard", &[("cause", &cause.to_string())])),
    };
    for errand in errands {
        tell(match errand {
            Errand::Finish => return,
            Errand::Read(path) => {
                tell(Incoming::Reading);
                Incoming::Read(files::read(&path).and_then(|source| Ok(library.open(&source)?)))
            }
            Errand::Serve(Outgoing::Paste) => match open(&mut held).and_then(Clipboard::get_text) {
                Ok(text) => {
                    tell(Incoming::Reading);
                    Incoming::Read(
                        library.open(&Source::from(text.into_bytes())).map_err(String::from),
                    )
                }
                Err(error) => trouble(error),
            },
            Errand::Serve(Outgoing::Copy(text) | Outgoing::Share(text)) => open(&mut held)
                .and_then(|it| it.set_text(text))
                .map_or_else(trouble, |()| Incoming::Copied),
            Errand::Serve(Outgoing::List(query)) => {
                Incoming::Read(library.list(query).map_err(String::from))
            }
            Errand::Serve(Outgoing::File { name, text }) => {
                match write_new(&downloads(), &name, &text) {
                    Ok(path) => Incoming::News(say("share.saved", &[("path", &path.display())])),
                    Err(cause) => Incoming::Trouble(say("share.not-saved", &[("cause", &cause)])),
                }
            }
            Errand::Serve(_) => continue,
        });
    }
}

fn open(held: &mut Option<Clipboard>) -> Result<&mut Clipboard, Error> {
    let clipboard = held.take().map_or_else(Clipboard::new, Ok)?;
    Ok(held.insert(clipboard))
}

fn downloads() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_default();
    Some(home.join("Downloads")).filter(|folder| folder.is_dir()).unwrap_or(home)
}

/// Never writes over a file: a name that is taken gets a number.
fn write_new(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let mut path = folder.join(name);
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}.{extension}"));
            }
            file => {
                let mut file = file?;
                let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
                written.inspect_err(|_| _ = fs::remove_file(&path))?;
                break;
            }
        }
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_never_written_over() {
        let folder = std::env::temp_dir().join(format!("parlour-files-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let paths = ["one", "two"].map(|text| write_new(&folder, "four.pgn", text).unwrap());
        assert_eq!(paths, ["four.pgn", "four-2.pgn"].map(|name| folder.join(name)));
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
        fs::remove_dir_all(folder).unwrap();
    }
}
