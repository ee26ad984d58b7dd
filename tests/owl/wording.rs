//! The form of the owl's lines and of the help.

use owls_parlour::engine::games::GameId;
use owls_parlour::text;

const COUNTED: [(&str, &str); 6] = [
    ("reply", "replies"),
    ("move", "moves"),
    ("place", "places"),
    ("disc", "discs"),
    ("square", "squares"),
    ("gap", "gaps"),
];

/// One sentence that fits, names the move and has its plurals right.
pub fn check_line(line: &str, mv: &str) {
    assert!(line.chars().count() <= 110 && line.contains(mv), "{line}");
    assert_eq!(line.find(['.', '!', '?']), Some(line.len() - 1), "{line}");
    let words = line.split([' ', ',', '.', ':', ';', '!']);
    let words: Vec<_> = words.filter(|word| !["empty", "edge"].contains(word)).collect();
    for pair in words.windows(2) {
        if let Ok(count) = pair[0].parse::<u32>() {
            let wrong = COUNTED.map(|(one, many)| if count == 1 { many } else { one });
            assert!(!wrong.contains(&pair[1]), "{line}");
        }
    }
}

/// The wordings of the Flip Discs owl in one voice.
fn lines(voice: &str) -> Vec<(&'static str, String)> {
    filled(voice, &[])
}

fn filled(voice: &str, args: text::Args) -> Vec<(&'static str, String)> {
    let keys = text::keys().filter(|key| key.starts_with("flip.") && key.ends_with(voice));
    let lines: Vec<_> = keys
        .flat_map(|key| text::list(key, args).into_iter().map(move |line| (key, line)))
        .collect();
    assert!(lines.len() >= 5, "{voice}");
    lines
}

#[test]
fn every_line_fits_with_the_longest_arguments() {
    let squares = "move better instead despite corner prize gap square".split(' ');
    let counts = "replies moves touching flips secures size within discs squares count against";
    let args: Vec<(&str, &dyn text::Arg)> = (squares.map(|name| (name, &"h8" as _)))
        .chain(counts.split(' ').map(|name| (name, &20 as _)))
        .chain(["side", "other", "winner", "loser"].map(|name| (name, &"Light" as _)))
        .collect();
    let voices = [".hint", ".lost", ".comment", ".review", ".warning", ".fault", ".won", ".named"];
    for (key, wording) in voices.into_iter().flat_map(|voice| filled(voice, &args)) {
        check_line(&wording, if key.contains(".decided.") { "" } else { "h8" });
    }
    for (_, wording) in filled(".nudge", &args) {
        assert!(wording.chars().count() <= 110, "{wording}");
    }
}

#[test]
fn a_hint_speaks_to_the_player_and_a_comment_of_the_computer() {
    for voice in [".hint", ".lost", ".comment"] {
        for (_, wording) in lines(voice).into_iter().filter(|(key, _)| !key.contains(".decided.")) {
            assert!(wording.contains("{$move}"), "{wording}");
            assert_eq!(wording.contains("computer"), voice == ".comment", "{wording}");
        }
    }
}

#[test]
fn a_nudge_and_a_fault_keep_the_good_move_back() {
    for (_, wording) in lines(".nudge") {
        assert!(!wording.replace("{$other}", "").contains('{'), "{wording}");
    }
    for (_, wording) in lines(".fault") {
        assert!(!wording.contains("{$better}") && !wording.contains("{$square}"), "{wording}");
    }
}

#[test]
fn every_idea_and_harm_has_each_voice_that_it_can_be_said_in() {
    let has = |key: &str, from: &str, to: &str| text::has(&key.replace(from, to));
    // These are given only where nothing is proven lost, and those only beside a known error.
    let never_lost = ["finishes", "wins-early", "first-move", "gives-corner", "-greed", "despite"];
    let no_comment = ["spares-corner", "shuns-diagonal", "guards-corners", "-greed"];
    let is_among = |key: &str, names: &[&str]| names.iter().any(|name| key.contains(name));
    for (key, _) in lines(".hint") {
        assert!(has(key, ".hint", ".lost") || is_among(key, &never_lost), "{key}");
        assert!(has(key, ".hint", ".comment") || is_among(key, &no_comment), "{key}");
    }
    for (key, _) in lines(".nudge") {
        assert!(has(key, ".nudge", ".review") || key.contains("finishes"), "{key}");
    }
    for (key, _) in lines(".warning") {
        assert!(has(key, ".warning", ".review") && has(key, ".warning", ".fault"), "{key}");
    }
}

#[test]
fn each_games_help_has_its_sections_and_keeps_the_title_in_one_place() {
    for &game in GameId::ALL {
        let prefix = format!("help.{game}.");
        let sections = text::wordings(&format!("{prefix}sections"));
        let keys = text::keys().filter(|key| key.starts_with(&prefix));
        // The list of sections, and the pictures with their moves.
        assert_eq!(keys.count(), sections.len() + 3, "{game}");
        for section in sections {
            let texts = text::wordings(&format!("{prefix}{section}"));
            assert!(texts.len() >= 2 && texts[0].len() <= 30, "{game} {section}");
            for paragraph in texts {
                assert!(
                    paragraph.len() <= 240 && !paragraph.contains(&game.title()),
                    "{paragraph}"
                );
                assert!(!paragraph.replace("{$title}", "").contains('{'), "{paragraph}");
            }
        }
    }
}
