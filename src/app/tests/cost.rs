//! What playing leaves behind, and the benchmarks that `scripts/measure` runs.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::Pace;

use super::harness::Parlour;
use super::names::*;

impl Parlour {
    /// Plays a game of each kind in turn, and returns the entities and pictures left at the menu.
    fn play_games(&mut self, count: usize) -> (usize, usize) {
        self.set(|settings| {
            settings.pace = Pace::Quick;
            settings.games.values_mut().for_each(|game| game.level = Level::Low);
        });
        for &game in GameId::ALL.iter().cycle().take(count) {
            self.fire(NewGame(game));
            self.play_out(|parlour, cell| parlour.fire(Pick(cell)));
            self.fire(Home::default());
            self.outgoing();
        }
        self.frames(5);
        let world = self.app.world_mut();
        (
            world.query::<&Transform>().iter(world).count()
                + world.query::<&Node>().iter(world).count(),
            world.resource::<Assets<Image>>().len(),
        )
    }
}

#[test]
fn games_leave_no_entities_behind() {
    let mut parlour = Parlour::at_menu();
    assert_eq!(parlour.play_games(3).0, parlour.play_games(3).0);
}

#[test]
fn resizing_keeps_a_bounded_number_of_pictures() {
    let mut parlour = Parlour::playing(GameId::Flip, "-");
    let mut most = 0;
    for step in 0..40 {
        parlour.resize(1290 + 16 * step, 810 + 10 * step);
        most = most.max(parlour.get::<Assets<Image>>().len());
    }
    assert!(most < 200 && parlour.shows("Hint"), "{most}");
}

fn resident_kilobytes() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap().trim().to_owned()
}

#[test]
#[ignore = "a benchmark"]
fn growth_over_200_games() {
    let mut parlour = Parlour::at_menu();
    let early = parlour.play_games(21);
    println!("after 21 games: {early:?} entities and pictures, {}", resident_kilobytes());
    let late = parlour.play_games(180);
    println!("after 201 games: {late:?} entities and pictures, {}", resident_kilobytes());
    assert_eq!(late.0, early.0);
}

#[derive(Resource)]
struct Stopwatch(Instant, Vec<Duration>);

#[test]
#[ignore = "a benchmark"]
fn own_systems_while_the_computer_thinks() {
    for &game in GameId::ALL {
        let mut parlour = Parlour::playing(game, "-");
        let start = |mut watch: ResMut<Stopwatch>| watch.0 = Instant::now();
        let stop = |watch: ResMut<Stopwatch>| {
            let Stopwatch(started, frames) = watch.into_inner();
            frames.push(started.elapsed());
        };
        parlour.app.insert_resource(Stopwatch(Instant::now(), Vec::new()));
        parlour.app.add_systems(Update, (start.before(Step::Clock), stop.after(Step::Host)));
        parlour.searches().held = true;
        for cell in parlour.some_move() {
            parlour.click(Pick(cell));
        }
        parlour.frames(1000);
        let mut frames = parlour.get::<Stopwatch>().1.clone();
        frames.sort_unstable();
        let share = |percent: usize| frames[frames.len() * percent / 100];
        println!(
            "{game}: own systems take {:?} a frame, {:?} at the 99th percentile",
            share(50),
            share(99)
        );
        assert!(parlour.shows("thinking"));
    }
}
