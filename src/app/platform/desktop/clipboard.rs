//! The clipboard, and files that are dropped on the window.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use arboard::{Clipboard, Error};
use bevy::prelude::*;
use owls_parlour::engine::import::{ImportError, MAX_BYTES};
use owls_parlour::text::{say, tr};

use crate::Step;
use crate::host::{Incoming, Outgoing};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (use_clipboard, read_dropped).in_set(Step::Host));
}

/// Under X11 what is copied lasts only as long as the clipboard is held, so it is kept.
fn use_clipboard(
    mut outgoing: MessageReader<Outgoing>,
    mut incoming: MessageWriter<Incoming>,
    mut held: Local<Option<Clipboard>>,
) {
    for message in outgoing.read() {
        let result = match message {
            Outgoing::Copy(text) => open(&mut held).and_then(|it| it.set_text(text)).map(|()| None),
            Outgoing::Paste => open(&mut held).and_then(Clipboard::get_text).map(Some),
            _ => continue,
        };
        incoming.write_batch(match result {
            Ok(text) => text.map(|text| Incoming::Text(text.into_bytes())),
            Err(Error::ContentNotAvailable) => Some(Incoming::Trouble(tr("share.nothing"))),
            Err(cause) => Some(Incoming::Trouble(say("share.no-clipboard", &[("cause", &cause)]))),
        });
    }
}

fn open(held: &mut Option<Clipboard>) -> Result<&mut Clipboard, Error> {
    let clipboard = held.take().map_or_else(Clipboard::new, Ok)?;
    Ok(held.insert(clipboard))
}

fn read_dropped(mut drops: MessageReader<FileDragAndDrop>, mut incoming: MessageWriter<Incoming>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            incoming.write(match read(path_buf) {
                Ok(bytes) => Incoming::Text(bytes),
                Err(cause) => Incoming::Trouble(say("share.unreadable", &[("cause", &cause)])),
            });
        }
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if path.metadata()?.len() > MAX_BYTES as u64 {
        return Err(io::Error::other(ImportError::too_big()));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
