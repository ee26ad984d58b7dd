use owls_parlour::engine::coach::date::Date;

#[test]
fn days_count_from_1970() {
    for (written, days) in [
        ("1970-01-01", 0),
        ("1969-12-31", -1),
        ("2000-02-29", 11_016),
        ("2038-01-19", 24_855),
        ("0001-01-01", -719_162),
        ("9999-12-31", 2_932_896),
    ] {
        assert_eq!(written.parse().map(Date::days), Ok(days));
        assert_eq!(Date::from_days(days).to_string(), written);
    }
}

#[test]
fn every_day_of_three_centuries_reads_back_in_order() {
    let mut yesterday = String::new();
    for date in (-30_000..80_000).map(Date::from_days) {
        let today = date.to_string();
        assert!(today > yesterday);
        assert_eq!(today.parse(), Ok(date));
        yesterday = today;
    }
}

#[test]
fn a_wild_clock_gives_an_end_of_the_range() {
    assert_eq!(Date::from_days(i64::MIN).to_string(), "0001-01-01");
    assert_eq!(Date::from_days(i64::MAX).to_string(), "9999-12-31");
}

#[test]
fn only_real_days_are_read() {
    for day in ["2027-02-29", "1900-02-29", "2026-04-31", "2026-13-01", "2026-00-01", "0000-01-01"]
    {
        assert!(day.parse::<Date>().unwrap_err().to_string().contains("no day"), "{day}");
    }
    for day in ["", "2026-1-5", "26-01-05", "2026-01-+5", "2026/01/05", "2026-01-05-01", "2026-01"]
    {
        assert!(day.parse::<Date>().unwrap_err().to_string().contains("YYYY-MM-DD"), "{day}");
    }
    assert!(serde_json::from_str::<Date>("\"2026-02-30\"").is_err());
}
