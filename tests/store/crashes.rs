//! The process is killed while it saves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use owls_parlour::store::{DiskBackend, Store};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::helpers::*;

const FOLDER: &str = "PARLOUR_TEST_FOLDER";
const FIRST_STEP: &str = "PARLOUR_TEST_FIRST_STEP";

#[test]
#[ignore = "this is the process that the kill test starts"]
fn saver() {
    let (Some(folder), Ok(first)) = (env::var_os(FOLDER), env::var(FIRST_STEP)) else { return };
    let mut store = Store::open(Box::new(DiskBackend::new(folder.into())));
    for step in first.parse::<u64>().unwrap().. {
        let game = evening(step);
        println!("saving {step}");
        store.save_game(&game);
        assert_told(&mut store, &[]);
    }
}

/// Saves from step `first`, and returns the step that had begun when the kill came.
fn save_until_killed(folder: &Folder, first: u64, rng: &mut Xoshiro256PlusPlus) -> u64 {
    let mut saver = Command::new(env::current_exe().unwrap())
        .args(["crashes::saver", "--exact", "--ignored", "--nocapture"])
        .env(FOLDER, &folder.0)
        .env(FIRST_STEP, first.to_string())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut steps = lines.filter_map(|line| line.rsplit_once("saving ")?.1.parse().ok());
    let begun = steps.nth(rng.random_range(0..3));
    thread::sleep(Duration::from_micros(rng.random_range(0..4000)));
    let stopped_by_itself = saver.try_wait().unwrap().is_some();
    saver.kill().unwrap();
    saver.wait().unwrap();
    assert!(!stopped_by_itself);
    steps.last().or(begun).unwrap()
}

#[test]
fn two_hundred_kills_each_leave_the_last_state_or_the_one_before() {
    let folder = Folder::new("kills");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (_, mut unharmed) = fresh();
    let mut next = 0;
    for _ in 0..200 {
        let begun = save_until_killed(&folder, next, &mut rng);
        (next..begun).for_each(|step| unharmed.save_game(&evening(step)));
        next = begun;
        let mut store = folder.open();
        if view(&store) != view(&unharmed) {
            unharmed.save_game(&evening(begun));
            next += 1;
        }
        assert_eq!(view(&store), view(&unharmed), "killed in step {begun}");
        assert_told(&mut store, &[]);
    }
    assert!(unharmed.past_count() > 20);
    assert_eq!(folder.open().past_games(0, usize::MAX), unharmed.past_games(0, usize::MAX));
}
