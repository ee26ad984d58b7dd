//! One file with everything: a heading with a checksum, then a save that holds all its games itself.

use miniz_oxide::mz_adler32_oxide;

use super::archive::Archive;
use super::change::State;
use super::files::{Found, encode};
use super::migration::Stored;
use super::notes;
use super::save::Save;
use crate::text;

/// A name to offer for the file.
pub const BACKUP_FILE: &str = "owls-parlour-backup.ron";
/// In bytes: some 20,000 games with the owl's lines.
pub const LONGEST_BACKUP: usize = 64 << 20;
const HEADING: &str = "// Owl's Parlour backup";
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Whether a file says that it is a backup. It may still be damaged or newer.
pub fn is_backup(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(bytes);
    bytes.trim_ascii_start().starts_with(HEADING.as_bytes())
}

pub(super) fn write(State { save, unwritten_notes, .. }: &State, archive: &Archive) -> String {
    let older = archive.numbers(save).into_iter().filter_map(|number| archive.game(number));
    let older = older.filter(|game| save.member(game.owner()).is_some());
    let recent = older.chain(save.recent.iter().cloned()).collect();
    let mut whole = Save { recent, serial: 0, archived: 0, reopened: [].into(), ..save.clone() };
    whole.profiles.iter_mut().for_each(|member| member.past = Default::default());
    whole.notes = notes::for_a_backup(unwritten_notes, &archive.files);
    let body = encode(&whole);
    format!("{}\n{body}\n", heading(&body))
}

pub(super) fn read(file: &str) -> Result<Save, String> {
    if !is_backup(file.as_bytes()) {
        return Err(text::tr("store.not-a-backup"));
    }
    if file.len() > LONGEST_BACKUP {
        return Err(text::say("store.backup-too-long", &[("megabytes", &(LONGEST_BACKUP >> 20))]));
    }
    let file = file.trim_start_matches(BYTE_ORDER_MARK).trim_start();
    let (first, body) = file.split_once('\n').unwrap_or_default();
    let found = Stored::decode(body);
    if let Found::Newer = found {
        return Err(text::tr("store.backup-newer"));
    }
    let is_whole = |stored: &mut Stored| {
        first.trim_end() == heading(body) && !stored.save.drop_impossible_games()
    };
    found
        .good()
        .take_if(is_whole)
        .map(|stored| stored.upgraded(None))
        .ok_or_else(|| text::tr("store.backup-damaged"))
}

/// The checksum leaves out the ends of lines, which mail programs and editors change.
fn heading(body: &str) -> String {
    let sum = body.trim().lines().fold(1, |sum, line| mz_adler32_oxide(sum, line.as_bytes()));
    format!("{HEADING} {sum:08x}")
}
