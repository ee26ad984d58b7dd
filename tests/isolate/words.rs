//! The owl speaks in words, never in notation.

use owls_parlour::engine::isolate::Move;
use owls_parlour::text;

/// The kinds of idea that have a `nudge`, or of harm that have a `fault`.
pub fn kinds_with(voice: &str) -> Vec<&'static str> {
    let kind = |key: &'static str| {
        let name = key.strip_prefix("isolate.")?.strip_suffix(voice)?.strip_suffix('.')?;
        Some(name.trim_start_matches("harm.")).filter(|name| !name.contains('.'))
    };
    let kinds = text::keys().filter_map(kind);
    kinds.filter(|kind| !kind.ends_with("-now") && !kind.ends_with("-none")).collect()
}

pub fn assert_is_speech(line: &str) {
    let has_notation =
        line.as_bytes().windows(2).any(|two| two[0].is_ascii_digit() && two[1] == b'x');
    assert!(line.chars().count() <= 110 && !has_notation && !line.contains("remov"), "{line}");
    let plurals = [" 1 tiles", " 1 exits", " 1 ways", " 1 steps", " 1 turns", " 1 roomy tiles"];
    assert!(!plurals.iter().any(|wrong| line.contains(wrong)), "{line}");
}

pub fn assert_speaks_of(line: &str, mv: Move) {
    assert_is_speech(line);
    assert!(
        [mv.step, mv.removal].iter().all(|square| line.contains(&square.to_string())),
        "{line}"
    );
}

#[test]
fn every_wording_fits_with_the_longest_gaps() {
    let groups = [
        ("20", "mine theirs tiles count against more fewer"),
        ("8", "exits turns roomy steps touches"),
        (
            "a1",
            "move-step move-tile better-step better-tile reply-step reply-tile instead exit tile step",
        ),
    ];
    for [first, second] in [["Blue Hat", "Crest"], ["Crest", "Blue Hat"]] {
        let groups = [&groups[..], &[(first, "side winner"), (second, "other loser")]].concat();
        let gaps = groups.iter().flat_map(|(value, gaps)| {
            gaps.split(' ').map(move |gap| (gap, value as &dyn text::Arg))
        });
        let gaps: Vec<_> = gaps.collect();
        let own =
            text::keys().filter(|key| key.starts_with("isolate.") && !key.contains("refusal"));
        for line in own.flat_map(|key| text::list(key, &gaps)) {
            assert_is_speech(&line);
        }
    }
}

#[test]
fn every_idea_and_harm_has_each_of_its_voices() {
    let count = |kind: &str, voice: &str| text::wordings(&format!("isolate.{kind}.{voice}")).len();
    let (ideas, harms) = (kinds_with("nudge"), kinds_with("fault"));
    assert!(ideas.len() > 20 && harms.len() > 10);
    for kind in ideas {
        assert!(count(kind, "hint") >= 2 && count(kind, "comment") >= 2, "{kind}");
        assert!(kind.contains("trap") || count(kind, "lost") == 1, "{kind}");
        assert!(kind == "traps" || count(kind, "review") == 1, "{kind}");
    }
    for kind in harms.iter().map(|kind| format!("harm.{kind}")) {
        assert!(count(&kind, "warning") == 1 && count(&kind, "review") == 1, "{kind}");
    }
}
