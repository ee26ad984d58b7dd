//! The folders import one way, and every game has its descriptor.

use std::fs;
use std::path::{Path, PathBuf};

use owls_parlour::engine::games::GameId;

use super::harness::Parlour;
use super::names::*;

/// Each may import only from those before it.
const LAYERS: [&str; 17] = [
    "frame", "host", "ui", "input", "thinker", "turn", "keeping", "reviewer", "stage", "games",
    "owl", "panel", "share", "tutor", "modes", "screens", "platform",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each file's module path, with every path that it names through `crate::` or `super::`.
fn imports() -> Vec<(Vec<String>, Vec<String>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let mut imports = Vec::new();
    for file in sources(&root) {
        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let parts = relative.iter().map(|part| part.to_string_lossy().into_owned());
        let own: Vec<_> = parts.filter(|part| part != "mod").collect();
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod ").next().unwrap();
        for path in code.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == ':')) {
            let mut parts = path.split("::").map(str::to_owned).peekable();
            let mut full = match parts.next().as_deref() {
                Some("crate") if path.contains("::") => Vec::new(),
                Some("super") if path.contains("::") => own[..own.len() - 1].to_vec(),
                _ => continue,
            };
            while parts.next_if(|part| part == "super").is_some() {
                full.pop();
            }
            full.extend(parts);
            imports.push((own.clone(), full));
        }
    }
    imports.retain(|(own, _)| !["tests", "main"].contains(&&*own[0]));
    imports
}

#[test]
fn folders_import_one_way() {
    let rank = |path: &[String]| {
        LAYERS.iter().position(|layer| *layer == path[0]).unwrap_or_else(|| panic!("{path:?}"))
    };
    let imports = imports();
    assert!(imports.len() > 100);
    for (own, used) in imports {
        assert!(rank(&used) <= rank(&own), "{own:?} imports {used:?}");
    }
}

#[test]
fn no_mode_imports_another() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/modes");
    let mode_of = |path: &[String]| {
        let name = path.get(1).filter(|name| path[0] == "modes" && !name.is_empty())?;
        folder.join(name).is_dir().then(|| name.clone())
    };
    let of_modes: Vec<_> = imports().into_iter().filter(|it| mode_of(&it.1).is_some()).collect();
    assert!(!of_modes.is_empty());
    for (own, used) in of_modes {
        assert_eq!(mode_of(&own), mode_of(&used), "{own:?} imports {used:?}");
    }
}

#[test]
fn every_game_has_a_board_and_at_most_one_scores_the_visit() {
    let parlour = Parlour::at_menu();
    let boards = GameId::ALL.iter().map(|&game| parlour.get::<Boards>().of(game));
    assert_eq!(boards.filter(|board| board.scores_the_visit()).count(), 1);
}
