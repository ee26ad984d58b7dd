//! An app with a stepped clock, saves in memory and a thinker that a test can hold back.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::audio::AudioPlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::protocol::{Reply, Request, Task, answer};
use owls_parlour::engine::search::Control;
use owls_parlour::store::{MemoryBackend, Settings, Store};

use crate::Step;
use crate::host::{Host, Outgoing};
use crate::launch::Launch;
use crate::pages::{Page, Pages};
use crate::saves::Saves;
use crate::table::Table;
use crate::thinker::{Searcher, Thinker};

pub const FRAME: f32 = 0.05;
/// 2026-03-01, at noon.
pub const NOW: i64 = 1_772_366_400;

#[derive(Default)]
pub struct Searches {
    /// While set, nothing is answered.
    pub held: bool,
    /// Even a stopped search stays here, so that its reply comes late.
    pub pending: VecDeque<(u64, Request)>,
    pub stops: usize,
    /// Moves for the computer to play in place of its own.
    pub script: VecDeque<String>,
    pub failure: Option<String>,
}

#[derive(Clone, Default)]
struct FakeSearcher(Arc<Mutex<Searches>>);

impl Searcher for FakeSearcher {
    fn start(&mut self, id: u64, request: &Request) {
        self.0.lock().unwrap().pending.push_back((id, request.clone()));
    }

    fn stop(&mut self) {
        self.0.lock().unwrap().stops += 1;
    }

    fn poll(&mut self) -> Option<(u64, Result<Reply, String>)> {
        let searches = &mut *self.0.lock().unwrap();
        let (id, request) = searches.pending.pop_front_if(|_| !searches.held)?;
        let mut reply =
            searches.failure.take().map_or_else(|| answer(&request, &Control::default()), Err);
        if let (Task::Move { .. }, Ok(Reply::Advice(advice))) = (request.task, &mut reply)
            && let Some(mv) = searches.script.pop_front()
        {
            advice.mv = mv;
        }
        Some((id, reply))
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<Outgoing>);

pub struct Parlour {
    pub app: App,
    pub window: Entity,
    pub disk: MemoryBackend,
    searcher: FakeSearcher,
}

impl Parlour {
    pub fn at_menu() -> Parlour {
        Parlour::launch(Launch::default(), MemoryBackend::default())
    }

    /// At the easy level, after `moves`.
    pub fn playing(game: GameId, moves: &str) -> Parlour {
        Parlour::playing_as("first", game, moves)
    }

    pub fn playing_as(side: &str, game: GameId, moves: &str) -> Parlour {
        let [game, level, moves, seed, side] =
            [game.id(), "easy", moves, "1", side].map(|text| Some(text.to_owned()));
        Parlour::launch(Launch { game, level, moves, seed, side }, MemoryBackend::default())
    }

    pub fn launch(launch: Launch, disk: MemoryBackend) -> Parlour {
        static GAMES: AtomicU64 = AtomicU64::new(1);
        let mut app = App::new();
        let no_adapter = WgpuSettings { backends: None, ..default() };
        let window = Window { resolution: (1280, 800).into(), ..default() };
        app.add_plugins(
            DefaultPlugins
                .set(RenderPlugin { render_creation: no_adapter.into(), ..default() })
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .disable::<WinitPlugin>()
                .disable::<AudioPlugin>()
                .disable::<GilrsPlugin>()
                .disable::<LogPlugin>()
                .disable::<TerminalCtrlCHandlerPlugin>(),
        );
        let searcher = FakeSearcher::default();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(FRAME)))
            .insert_resource(Saves(Store::open(Box::new(disk.clone()))))
            .insert_resource(Thinker::new(searcher.clone()))
            .insert_resource(launch)
            .insert_resource(Host {
                now: || NOW,
                local_day: |seconds| seconds / 86_400,
                random: || GAMES.fetch_add(1, Ordering::Relaxed),
                address: "http://localhost/".into(),
                // Nobody looks at the pictures here.
                largest_picture: 4,
                can_quit: true,
            });
        let listen = |mut outgoing: MessageReader<Outgoing>, mut heard: ResMut<Heard>| {
            heard.0.extend(outgoing.read().cloned());
        };
        app.init_resource::<Heard>().add_systems(Update, listen.after(Step::Host));
        app.add_plugins(crate::parlour);
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut parlour = Parlour { app, window, disk, searcher };
        parlour.frames(3);
        parlour
    }

    /// Closes the game and opens it again at the menu.
    pub fn restart(self) -> Parlour {
        Parlour::launch(Launch::default(), self.disk.clone())
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        self.frames((seconds / FRAME).ceil() as usize);
    }

    /// Runs until nothing more would happen by itself.
    pub fn settle(&mut self) {
        self.frames(2);
        for _ in 0..2000 {
            let table = self.app.world().get_resource::<Table>();
            if !table.is_some_and(|table| table.is_waiting() || table.wanted().is_some()) {
                return self.frames(2);
            }
            self.frames(1);
        }
        panic!("the table never came to rest");
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn table(&self) -> &Table {
        self.get()
    }

    pub fn page(&self) -> Option<Page> {
        self.get::<Pages>().last().copied()
    }

    pub fn is_at_menu(&self) -> bool {
        !self.app.world().contains_resource::<Table>() && self.page().is_none()
    }

    pub fn moves(&self) -> String {
        self.table().game.history.played().to_string()
    }

    pub fn is_over(&self) -> bool {
        self.table().position().outcome().is_some()
    }

    pub fn searches(&self) -> MutexGuard<'_, Searches> {
        self.searcher.0.lock().unwrap()
    }

    pub fn script(&self, moves: &[&str]) {
        self.searches().script = moves.iter().map(|&mv| mv.to_owned()).collect();
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        self.app.world_mut().resource_mut::<Saves>().change_settings(change);
        self.frames(3);
    }

    /// All that the game has sent to its platform since the last call.
    pub fn outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    pub fn announcements(&mut self) -> Vec<String> {
        let line = |message| if let Outgoing::Announce(line) = message { Some(line) } else { None };
        self.outgoing().into_iter().filter_map(line).collect()
    }

    /// Whether some text on the screen contains `words`.
    pub fn shows(&mut self, words: &str) -> bool {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(words))
    }
}
