use owls_parlour::text;

#[test]
fn every_wording_is_short_and_in_its_own_voice() {
    let (mv, digit, side): (_, _, &str) = ("column 4", "4", "Yellow");
    let mut args: Vec<(&str, &dyn text::Arg)> = vec![("against", &10), ("lines", &10)];
    args.extend(["move", "better", "reply"].map(|name| (name, &mv as _)));
    args.extend(["column", "instead", "then", "row", "moves"].map(|name| (name, &digit as _)));
    args.extend(["side", "other", "winner", "loser"].map(|name| (name, &side as _)));

    let mut checked = 0;
    for key in text::keys().filter(|key| key.starts_with("four.")) {
        let voice = key.rsplit('.').next().unwrap();
        let (needs, lacks): (&[&str], &[&str]) = match voice {
            "won" | "lost" | "named" if key.contains(".decided.") => (&[], &[]),
            "hint" | "lost" | "comment" | "warning" => (&["{$move}"], &[]),
            "review" if key.contains(".harm.") => (&["{$move}", "{$better}"], &["you"]),
            "review" => (&["{$move}", "{$side}"], &["you"]),
            "fault" => (&["{$move}"], &["{$better}", "{$column}", "{$reply}", "you"]),
            "nudge" => (&[], &["{$move}", "{$column}", "{$instead}"]),
            _ => continue,
        };
        for (wording, line) in text::wordings(key).iter().zip(text::list(key, &args)) {
            assert!(line.chars().count() <= 110 && line.starts_with(char::is_uppercase), "{line}");
            let is_one_sentence = line.find(['.', '!']) == Some(line.len() - 1);
            assert!(is_one_sentence || !needs.contains(&"{$move}"), "{line}");
            assert!(needs.iter().all(|gap| wording.contains(gap)), "{wording}");
            assert!(!lacks.iter().any(|gap| wording.contains(gap)), "{wording}");
            assert_eq!(line.contains("computer"), voice == "comment", "{line}");
            checked += 1;
        }
    }
    assert!(checked > 300, "{checked}");
}
