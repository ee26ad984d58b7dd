use std::fs::{self, File};
use std::path::{Path, PathBuf};

use owls_parlour::engine::import::MAX_BYTES;
use owls_parlour::files;

use crate::{Run, finish, run, spawn};

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{} {name}", std::process::id()))
}

fn import_file(path: &Path) -> Run {
    let done = finish(spawn(["flip", "import", path.to_str().unwrap()]), b"");
    fs::remove_file(path).ok();
    done
}

#[test]
fn a_file_and_standard_input_give_one_game_a_line() {
    let text = "Game 1\n1. F5 D6\nGame 2\n1. E6";
    let path = scratch("games.txt");
    fs::write(&path, text).unwrap();
    for done in [import_file(&path), run("flip import", text), run("flip import -", text)] {
        assert_eq!((done.status, done.output.as_str()), (Some(0), "f5d6\ne6\n"));
    }
}

#[test]
fn a_failure_prints_no_game() {
    let done = run("flip import", "f5d6 33-31\nf5 h8");
    assert_eq!((done.status, done.output.as_str()), (Some(1), ""));
    assert_eq!(done.errors, "error: line 2, move 2, h8 flips nothing\n");
}

#[test]
fn a_missing_file_is_named() {
    let done = import_file(&scratch("missing.pgn"));
    assert!(done.errors.contains("missing.pgn"), "{}", done.errors);
    assert_eq!(done.status, Some(1));
}

#[test]
fn too_much_input_is_refused() {
    let path = scratch("huge.txt");
    File::create(&path).unwrap().set_len(MAX_BYTES as u64 + 1).unwrap();
    for done in [import_file(&path), run("flip import", vec![b' '; MAX_BYTES + 1])] {
        assert!(done.errors.contains("64 MiB"), "{}", done.errors);
        assert_eq!(done.status, Some(1));
    }
}

#[test]
fn what_is_left_out_is_named_and_is_no_failure() {
    let done = run("flip import", "f5d6\nhttps://example.org/game/7\n");
    assert_eq!((done.status, done.output.as_str()), (Some(0), "f5d6\n"));
    assert!(done.errors.starts_with("left out: line 2, this link has no moves"), "{}", done.errors);
}

#[test]
fn keeping_going_prints_the_sound_games_and_fails() {
    let done = run("four import --keep-going", "4453\n448\n4455");
    assert_eq!((done.status, done.output.as_str()), (Some(1), "4453\n4455\n"));
    assert!(done.errors.contains("line 2, move 3, 8 is not a column"), "{}", done.errors);
    assert_eq!(run("four import --keep-going", "4453").status, Some(0));
}

#[test]
fn the_lists_of_names_beside_a_base_are_found() {
    let folder = scratch("base");
    fs::create_dir_all(&folder).unwrap();
    for name in ["WTH_2026.wtb", "WTHOR.JOU", "other.jou", "events.trn"] {
        fs::write(folder.join(name), name).unwrap();
    }
    let source = files::read(&folder.join("WTH_2026.wtb")).unwrap();
    assert_eq!(
        (source.players, source.events),
        (Some(b"WTHOR.JOU".into()), Some(b"events.trn".into()))
    );
    assert!(files::read(&folder).unwrap_err().contains("is a folder"));
    fs::remove_dir_all(folder).unwrap();
}
