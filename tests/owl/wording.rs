//! The form of the owl's lines and of the help.

use std::fmt::Display;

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

/// The wordings of the Flip Discs reasons, and of the shared ones, in one voice.
fn lines(voice: &str) -> impl Iterator<Item = (&'static str, &'static [String])> {
    let ours = |key: &str| key.starts_with("flip.") || key.starts_with("owl.");
    text::all().filter(move |(key, _)| ours(key) && key.ends_with(voice))
}

#[test]
fn every_line_fits_with_the_longest_arguments() {
    let squares = ["move", "played", "better", "instead", "corner", "square"];
    let counts = ["replies", "touching", "flips", "secures", "size", "count", "against"];
    let args: Vec<(&str, &dyn Display)> = (squares.map(|name| (name, &"h8" as _)).into_iter())
        .chain(counts.map(|name| (name, &20 as _)))
        .chain(["side", "other"].map(|name| (name, &"Light" as _)))
        .collect();
    let reviews = text::all()
        .filter(|(key, _)| key.starts_with("flip.contrast.") || key.starts_with("review.flip."));
    for (_, wordings) in [".hint", ".lost", ".comment"].into_iter().flat_map(lines).chain(reviews) {
        wordings.iter().for_each(|wording| check_line(&text::fill(wording, &args), "h8"));
    }
}

#[test]
fn a_hint_speaks_to_the_player_and_a_comment_of_the_computer() {
    for voice in [".hint", ".lost", ".comment"] {
        assert!(lines(voice).count() > 5);
        for (key, wordings) in lines(voice) {
            assert!(wordings.len() >= 3, "{key}");
            for wording in wordings {
                assert!(wording.contains("{move}"), "{wording}");
                assert_eq!(wording.contains("computer"), voice == ".comment", "{wording}");
                assert!(voice != ".hint" || wording.to_lowercase().contains("you"), "{wording}");
            }
        }
    }
}

#[test]
fn each_games_help_has_its_sections_and_keeps_the_title_in_one_place() {
    for &game in GameId::ALL {
        let prefix = format!("help.{game}.");
        let sections = text::wordings(&format!("{prefix}sections"));
        let keys = text::all().filter(|(key, _)| key.starts_with(&prefix));
        assert_eq!(keys.count(), sections.len() + 1, "{game}");
        for section in sections {
            let texts = text::wordings(&format!("{prefix}{section}"));
            assert!(texts.len() >= 2 && texts[0].len() <= 30, "{game} {section}");
            for paragraph in texts {
                assert!(
                    paragraph.len() <= 240 && !paragraph.contains(&game.title()),
                    "{paragraph}"
                );
                assert!(!paragraph.replace("{title}", "").contains('{'), "{paragraph}");
            }
        }
    }
}
