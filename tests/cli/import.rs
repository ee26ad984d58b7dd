use std::fs::{self, File};
use std::path::{Path, PathBuf};

use owls_parlour::engine::import::MAX_BYTES;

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
