use std::path::Path;

use owls_parlour::text::{self, Catalog, phrase};

use crate::checks::faults;
use crate::folder::Folder;

fn folder(tag: &str) -> Folder {
    Folder::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text").join(tag)).unwrap()
}

#[test]
fn every_language_is_whole_and_sound() {
    let english = folder("en");
    for (tag, _) in text::languages() {
        let faults = faults(&folder(tag), &english);
        assert!(faults.is_empty(), "{tag} has {} faults:\n{}", faults.len(), faults.join("\n"));
    }
}

#[test]
fn the_build_lists_the_keys_and_names_that_fluent_finds() {
    let ids = folder("en").messages.into_keys().filter(|id| !id.starts_with('-'));
    let mut keys: Vec<_> = ids.map(|id| id.replace('_', ".")).collect();
    keys.sort();
    assert_eq!(keys, text::keys().collect::<Vec<_>>());
    for (tag, name) in text::languages() {
        assert_eq!(folder(tag).catalog.list("language.name", &[]), [name]);
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let of = |tag, source: &str| Folder::of(tag, &[("a.ftl".into(), source.into())].into());
    let english = of("en", "owl_a = { $gap }!\n  .v2 = { $gap }, { $count }!\nb = B\n  .p2 = C\n");
    let found = |a: &str, b: &str| faults(&of("de", &format!("{a}\n{b}\n")), &english).join("\n");
    let (a, b) = ("owl_a = { $gap }.", "b = E\n  .p2 = F");
    assert_eq!(found(a, b), "");
    for (source, fault) in [
        ("", "owl_a: is missing"),
        ("owl_a = { $gap }\nc = C", "c: is not in English"),
        ("owl_a = { $gap }\nowl_a = { $gap }", "twice"),
        ("owl_a = { $gap", "is not Fluent"),
        ("owl_a = { $gap } { $side }", "has $side"),
        ("owl_a = { $gap }\n  .v2 = Nichts", "lacks $gap"),
        ("owl_a = { $gap } { -eule }", "cannot be said"),
        ("owl_a = { FORM($gap, \"dativ\") }", "the form .dativ"),
        ("owl_a = { $gap ->\n *[rot] Rot\n }", "never [rot]"),
        ("owl_a = { $gap } 角", "cannot draw {'角'}"),
        (&format!("owl_a = {{ $gap }} {}", "o".repeat(108)), "over 110"),
    ] {
        assert!(found(source, b).contains(fault), "{source}: {}", found(source, b));
    }
    assert!(found(a, "b = E").contains("just the parts"));
}

#[test]
fn a_number_selects_by_the_languages_rules_and_text_never_does() {
    let source = "n = { $n ->\n [one] one { $n }\n [few] few { $n }\n *[other] other { $n }\n }\n";
    let say =
        |tag, n: &dyn text::Arg| Catalog::new(tag, source.into()).list("n", &[("n", n)]).concat();
    assert_eq!([say("en", &0), say("en", &1), say("fr", &0)], ["other 0", "one 1", "one 0"]);
    assert_eq!(
        [say("ja", &1), say("pl", &22), say("de", &2027)],
        ["other 1", "few 22", "other 2027"]
    );
    assert_eq!([say("en", &"1"), say("en", &"007")], ["other 1", "other 007"]);
    assert_eq!(say("en", &u64::MAX), format!("other {}", u64::MAX));
}

#[test]
fn a_language_chooses_a_names_article_case_and_gender() {
    let source = r#"
flip_first = die Dunkle
    .dativ = der Dunklen
    .genus = f
a = { CAPITAL($side) }, mit { FORM($side, "dativ") }: { FORM($side, "genus") ->
        [f] sie
       *[m] er
    }
"#;
    let say = |side: &dyn text::Arg| Catalog::new("de", source.into()).list("a", &[("side", side)]);
    assert_eq!(say(&phrase("flip.first", &[])), ["Die Dunkle, mit der Dunklen: sie"]);
    assert_eq!(say(&"élan"), ["Élan, mit élan: er"]);
}
