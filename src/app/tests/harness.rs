//! An app with a stepped clock, saves in memory and a thinker that a test can hold back.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy::winit::WinitPlugin;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task, answer};
use owls_parlour::engine::search::Control;
use owls_parlour::library::Library;
use owls_parlour::store::{self, MemoryBackend, Store};

use super::names::*;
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
    /// Each line that the engine gave, with the position that it is about.
    pub said: Vec<(AnyPosition, String)>,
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
        let mut reply = searches.failure.take().map_or_else(|| remembered_answer(&request), Err);
        if let (Task::Move { .. }, Ok(Reply::Advice(advice))) = (&request.task, &mut reply)
            && let Some(mv) = searches.script.pop_front()
        {
            advice.mv = mv;
        }
        searches.said.extend(reply.iter().flat_map(|reply| lines_of(&request, reply)));
        Some((id, reply))
    }
}

/// Many tests ask the same things.
fn remembered_answer(request: &Request) -> Result<Reply, String> {
    static ANSWERS: Mutex<Vec<(Request, Result<Reply, String>)>> = Mutex::new(Vec::new());
    let known = ANSWERS.lock().unwrap().iter().find(|it| it.0 == *request).map(|it| it.1.clone());
    known.unwrap_or_else(|| {
        let reply = answer(request, &Control::default()).map_err(String::from);
        ANSWERS.lock().unwrap().push((request.clone(), reply.clone()));
        reply
    })
}

fn lines_of(request: &Request, reply: &Reply) -> Vec<(AnyPosition, String)> {
    let line = Line::parse(request.game.start(), &request.moves).unwrap();
    let position = line.position();
    match (&request.task, reply.clone()) {
        (Task::Hint, Reply::Advice(hint)) => {
            vec![(position, hint.text.into()), (position, hint.nudge.into())]
        }
        (_, Reply::Advice(comment)) => {
            let after = Line::new(position.play(position.parse_move(&comment.mv).unwrap()));
            vec![(after.position(), comment.text.into())]
        }
        (_, Reply::WhyNot(why)) => vec![(line.choices().next_back().unwrap().1, why.text.into())],
        (_, Reply::Review(review)) => vec![(position, review.text.into())],
        (_, Reply::Remark { text, .. }) => vec![(position, text.into())],
        _ => Vec::new(),
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<Outgoing>);

/// It reads on the spot what a platform reads elsewhere.
#[derive(Resource, Default)]
struct Librarian(Library);

fn serve(
    mut outgoing: MessageReader<Outgoing>,
    mut incoming: MessageWriter<Incoming>,
    librarian: Res<Librarian>,
    mut heard: ResMut<Heard>,
) {
    for message in outgoing.read() {
        if let Outgoing::List(query) = message {
            incoming.write(Incoming::Read(librarian.0.list(query.clone()).map_err(String::from)));
        }
        heard.0.push(message.clone());
    }
}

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
        Parlour::launch(
            Launch { game, level, moves, seed, side, ..default() },
            MemoryBackend::default(),
        )
    }

    /// As a link with this query opens it.
    pub fn by_link(query: &str, disk: MemoryBackend) -> Parlour {
        Parlour::launch(launch_of(query), disk)
    }

    pub fn launch(launch: Launch, disk: MemoryBackend) -> Parlour {
        Parlour::hosted(launch, disk, |_| {})
    }

    pub fn hosted(launch: Launch, disk: MemoryBackend, change: fn(&mut Host)) -> Parlour {
        static GAMES: AtomicU64 = AtomicU64::new(1);
        let mut app = App::new();
        let no_adapter = WgpuSettings { backends: None, ..default() };
        let window = Window { resolution: (1280, 800).into(), ..default() };
        app.add_plugins(
            DefaultPlugins
                .set(RenderPlugin { render_creation: no_adapter.into(), ..default() })
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .disable::<WinitPlugin>()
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
                preferences: Preferences::default,
                address: Some("http://localhost/".into()),
                // Nobody looks at the pictures here.
                largest_picture: 4,
                can_quit: true,
                thinks_ahead: false,
            });
        change(&mut app.world_mut().resource_mut::<Host>());
        app.init_resource::<Heard>().init_resource::<Librarian>();
        app.add_systems(Update, serve.after(Step::Host));
        app.add_plugins(crate::parlour);
        app.finish();
        app.cleanup();
        // A test's language belongs to its thread.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
        }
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
            // An answer is read in the frame after it comes, and may start the next search.
            let is_still = |parlour: &mut Parlour| {
                parlour.frames(1);
                !parlour.get::<Unrest>().waiting
            };
            if is_still(self) && is_still(self) {
                return;
            }
        }
        panic!("the game never came to rest");
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn turn(&self) -> &Turn {
        self.get()
    }

    pub fn panel(&self) -> &Panel {
        self.get()
    }

    pub fn speech(&self) -> &Speech {
        self.get::<Owl>().speech()
    }

    pub fn status(&self) -> &str {
        &self.panel().status.as_ref().unwrap().text
    }

    pub fn page(&self) -> Option<Action> {
        self.get::<Pages>().last().cloned()
    }

    /// Carries out an action, whether or not the screen has a control for it.
    pub fn fire(&mut self, action: impl Into<Action>) {
        action.into().fire(&mut self.app.world_mut().commands());
        self.app.world_mut().flush();
        self.frames(1);
    }

    pub fn paste(&mut self, text: &str) {
        let world = self.app.world_mut();
        let opened = world.resource_mut::<Librarian>().0.open(&text.as_bytes().to_vec().into());
        world
            .write_message_batch([Incoming::Reading, Incoming::Read(opened.map_err(String::from))]);
        self.frames(3);
    }

    pub fn is_at_menu(&self) -> bool {
        *self.get::<State<Screen>>() == Screen::Menu && self.page().is_none()
    }

    pub fn moves(&self) -> String {
        self.turn().history().played().to_string()
    }

    pub fn is_over(&self) -> bool {
        self.turn().position().outcome().is_some()
    }

    pub fn searches(&self) -> MutexGuard<'_, Searches> {
        self.searcher.0.lock().unwrap()
    }

    pub fn script(&self, moves: &[&str]) {
        self.searches().script = moves.iter().map(|&mv| mv.to_owned()).collect();
    }

    pub fn set(&mut self, change: impl FnOnce(&mut store::Settings)) {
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

    /// The size of the letters of the text that is just `words`.
    pub fn size_of(&mut self, words: &str) -> f32 {
        let world = self.app.world_mut();
        let found = world.query::<(&Text, &TextFont)>().iter(world).find(|it| it.0.0 == words);
        if let FontSize::Px(size) = found.unwrap().1.font_size { size } else { f32::NAN }
    }

    pub fn shows_just(&mut self, words: &str) -> bool {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.0 == words)
    }

    /// Whether some text on the screen contains `words`.
    pub fn shows(&mut self, words: &str) -> bool {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).any(|text| text.contains(words))
    }
}

pub fn launch_of(query: &str) -> Launch {
    let pairs = || query.split(['?', '&']).filter_map(|pair| pair.split_once('='));
    let [game, level, moves, seed, side] = ["game", "level", "moves", "seed", "side"]
        .map(|name| pairs().find(|pair| pair.0 == name).map(|pair| pair.1.replace("%20", " ")));
    Launch { game, level, moves, seed, side, ..default() }
}
