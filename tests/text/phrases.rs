use owls_parlour::text::{self, LONGEST_LINE, Phrase, line_length, listed, phrase};

fn read(json: &str) -> String {
    serde_json::from_str::<Phrase>(json).unwrap().to_string()
}

#[test]
fn a_players_text_stays_text() {
    for name in ["{ $name }", "{ -a }", "1.50", "*[x]", "\"\\", "太郎", "[\"app.title\"]"] {
        let line = phrase("store.name-taken", &[("name", &name)]);
        assert_eq!(
            line.to_string(),
            format!("There is already a player called {name}. Try another name.")
        );
        assert_eq!(read(&serde_json::to_string(&Phrase::from(name)).unwrap()), name);
    }
}

#[test]
fn a_phrase_comes_back_whole_from_json_and_ron() {
    let side = phrase("four.first", &[]);
    let remark = phrase("review.only-move", &[("side", &side), ("move", &"4")]).variant(u64::MAX);
    let count = phrase("summary.points", &[("count", &-2)]);
    let lines = vec![
        Phrase::default(),
        "12".into(),
        side,
        remark.clone().then(&count),
        remark.then_if_room(count),
    ];
    assert_eq!(
        serde_json::from_str::<Vec<Phrase>>(&serde_json::to_string(&lines).unwrap()).unwrap(),
        lines
    );
    assert_eq!(ron::from_str::<Vec<Phrase>>(&ron::to_string(&lines).unwrap()).unwrap(), lines);
}

#[test]
fn another_versions_line_is_said_as_well_as_it_can_be() {
    let forgotten = text::tr("text.forgotten");
    for lost in
        [r#"["no.such-key"]"#, r#"["result.side"]"#, r#"["result.side", 0, {"side": ["gone"]}]"#]
    {
        assert_eq!(read(lost), forgotten, "{lost}");
    }
    assert_eq!(read(r#"["result.side", 9, {"side": "Red", "more": 1}, "later"]"#), "Red wins");
    let line =
        read(r#"["review.keeps.unproven", 0, {"side": "Red", "move": "c4", "x": ["gone"]}]"#);
    assert!(line.contains("c4"), "{line}");
}

#[test]
fn a_line_reads_in_the_language_of_the_moment() {
    let line = phrase("language.name", &[]);
    for (tag, name) in text::languages() {
        assert!(text::set_thread_language(tag) && text::language() == tag);
        assert_eq!(line.to_string(), name);
        assert_eq!(std::thread::spawn(text::language).join().unwrap(), "en");
    }
    assert!(!text::set_thread_language("tlh") && text::set_thread_language("en"));
}

#[test]
fn a_second_sentence_gives_way_when_the_line_is_full() {
    let say = |first: &str| Phrase::from(first).then_if_room("Yes.").to_string();
    assert_eq!([say("Hoo."), say("")], ["Hoo. Yes.", "Yes."]);
    assert_eq!(line_length(&say(&"o".repeat(LONGEST_LINE - 5))), LONGEST_LINE);
    for full in ["o".repeat(LONGEST_LINE - 4), "角".repeat(LONGEST_LINE / 2)] {
        assert_eq!(say(&full), full);
    }
    assert_eq!(listed(["a", "b", "c"]).to_string(), "a, b, c");
}
