//! On every screen, at every size, nothing is clipped, overlapping or too small.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::CalculatedClip;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId::{self, Flip, Four, Isolate};
use owls_parlour::engine::history::Seats;
use owls_parlour::text::{ENGLISH, languages};

use super::WON_ISOLATE;
use super::harness::Parlour;
use super::names::*;

const WINDOWS: [(u32, u32); 7] =
    [(360, 640), (640, 360), (640, 400), (800, 600), (800, 1280), (1280, 800), (3840, 2160)];
/// As long as any line of the owl's, or any task of a lesson.
const LONGEST_LINE: &str = "Whenever the computer removes somewhere worrying, remember that wandering \
    towards roomy tiles means many more ways home tomorrow.";

impl Parlour {
    fn act(&mut self, action: impl Into<Action>) {
        self.fire(action);
        self.settle();
    }

    fn faults(&mut self) -> Vec<String> {
        let undrawn = self.undrawn().into_iter();
        let mut faults: Vec<_> = undrawn.map(|text| format!("\"{text}\" lacks a glyph")).collect();
        let layout = *self.get::<Layout>();
        let window = Rect::from_corners(Vec2::ZERO, layout.size * layout.scale).inflate(1.0);
        let within = |outer: Rect, inner: Rect| outer.union(inner) == outer;
        let controls = self.get::<Controls>();
        for (index, target) in controls.targets.iter().enumerate() {
            let (name, rect) = (&target.control.name, target.rect);
            let frame = target.scroller.map_or(window, |at| {
                let across = controls.scrollers[at].rect.inflate(1.0);
                Rect::new(across.min.x, f32::MIN, across.max.x, f32::MAX)
            });
            if !within(frame, rect) {
                faults.push(format!("{name} is cut off"));
            }
            if rect.size().min_element() < 43.5 && target.control.action.cell().is_none() {
                faults.push(format!("{name} is too small"));
            }
            let earlier =
                controls.targets[..index].iter().filter(|it| it.scroller == target.scroller);
            let mut over =
                earlier.filter(|other| !other.rect.inflate(-1.0).intersect(rect).is_empty());
            faults
                .extend(over.next().map(|other| format!("{name} overlaps {}", other.control.name)));
        }
        if controls.scrollers.iter().any(|it| it.reach > 0.0 && it.rect.height() < 70.0) {
            faults.push("a scrolling area is too low".into());
        }

        let world = self.app.world_mut();
        let rect_of = |world: &World, entity| {
            let at = world.get::<UiGlobalTransform>(entity).unwrap().translation;
            Rect::from_center_size(at, world.get::<ComputedNode>(entity).unwrap().size)
        };
        let mut texts =
            world.query::<(Entity, &Text, &TextFont, &TextLayoutInfo, Has<CalculatedClip>)>();
        for (entity, text, font, laid_out, scrolls) in texts.iter(world) {
            let rect = rect_of(world, entity);
            let mut parents =
                std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.0));
            let spills = parents.clone().take(3).any(|parent| {
                let is_board = world.get::<Slot>(parent) == Some(&Slot::Board);
                let holds = within(rect_of(world, parent).inflate(2.0 * layout.scale), rect);
                !holds && !is_board && world.get::<Node>(parent).unwrap().overflow.is_visible()
            });
            let bursts = (laid_out.size.y - 2.0) * layout.scale > rect.height();
            let speech = parents.find(|&it| world.get::<Slot>(it) == Some(&Slot::Speech));
            let frame = speech.map_or(window, |speech| rect_of(world, speech).inflate(1.0));
            if spills || bursts || (!scrolls && !within(frame, rect)) {
                faults.push(format!("\"{}\" does not fit", text.0));
            }
            // One spare line can come from rounding the width.
            let FontSize::Px(size) = font.font_size else { panic!("{font:?}") };
            if rect.height() > (laid_out.size.y + 1.5 * size) * layout.scale {
                faults.push(format!("\"{}\" has room for more lines than it has", text.0));
            }
            if size * layout.scale < 12.0 {
                faults.push(format!("\"{}\" is too small", text.0));
            }
        }
        faults
    }

    /// The faults of the screen as it is, in every window and at both ends of the text size, and
    /// on a phone and a desk in each other language.
    fn survey(&mut self, screen: &str, faults: &mut Vec<String>) {
        for text_size in [200, 125, 100] {
            self.set(|settings| settings.text_size = text_size);
            for (width, height) in WINDOWS {
                self.resize(width, height);
                let here = |fault| format!("{screen}, {width}x{height}, {text_size}%: {fault}");
                faults.extend(self.faults().into_iter().map(here));
            }
        }
        for (tag, _) in languages().into_iter().filter(|(tag, _)| *tag != ENGLISH) {
            self.fire(ChooseLanguage(Some(tag)));
            for (text_size, width, height) in [(200, 360, 640), (100, 360, 640), (100, 1280, 800)] {
                self.set(|settings| settings.text_size = text_size);
                self.resize(width, height);
                let here =
                    |fault| format!("{screen}, {tag}, {width}x{height}, {text_size}%: {fault}");
                faults.extend(self.faults().into_iter().map(here));
            }
        }
        self.fire(ChooseLanguage(Some(ENGLISH)));
    }

    fn survey_pages(&mut self, pages: &[Action], faults: &mut Vec<String>) {
        for page in pages {
            self.act(page.clone());
            self.survey(&format!("{page:?}"), faults);
            self.act(Back);
        }
    }

    fn say_the_longest_line(&mut self) {
        let (position, world) = (self.turn().position(), self.app.world_mut());
        let moves = position.legal_moves().first().map(ToString::to_string);
        let speech = Speech::plain(LONGEST_LINE).shown_by(position, &moves);
        world.resource_mut::<Owl>().remark(position, speech);
    }
}

#[test]
fn the_menu_needs_no_scrolling() {
    let mut parlour = Parlour::playing(Four, "44");
    parlour.act(Home::default());
    for (width, height) in WINDOWS {
        parlour.resize(width, height);
        assert_eq!(parlour.get::<Controls>().scrollers[0].reach, 0.0, "{width}x{height}");
    }
}

#[test]
fn the_menu_and_its_pages_fit() {
    let (mut parlour, mut faults) = (Parlour::playing(Four, "-"), Vec::new());
    parlour.script(&["7", "7", "6"]);
    parlour.play(&["1", "1", "1", "1"]);
    parlour.survey("a first win", &mut faults);
    parlour.type_text("n");
    parlour.play(&["4"]);
    parlour.survey_pages(&[Pause.into(), Log.into()], &mut faults);
    parlour.act(Home::default());
    let first = parlour.get::<Saves>().profile().id;
    parlour.join("Wwwwwwwwwwww");
    parlour.act(Challenge(Flip, Seats::TwoPlayers));
    parlour.survey("a game for two", &mut faults);
    parlour.act(Home::default());
    parlour.survey("the menu of a long name", &mut faults);
    parlour.act(Roster::Choose(first));
    parlour.survey("the menu", &mut faults);
    let of_games = [
        Setup(Four).into(),
        Setup(Isolate).into(),
        Lessons(Four).into(),
        MoreChoices(Four).into(),
        Help(Isolate).into(),
    ];
    parlour.survey_pages(&of_games, &mut faults);
    let school =
        [Ladder(Four).into(), Puzzles(Four).into(), Progress(Four).into(), Pairing(Isolate).into()];
    parlour.survey_pages(&school, &mut faults);
    let family = [Players.into(), EditPlayer.into(), AskToDelete.into(), Naming::Newcomer.into()];
    parlour.survey_pages(&family, &mut faults);
    let others = [Settings.into(), Records.into(), Wardrobe.into(), PastGames.into()];
    parlour.survey_pages(&others, &mut faults);
    parlour.paste(&super::collections::tournament());
    parlour.survey("a collection", &mut faults);
    parlour.survey_pages(&[Search.into()], &mut faults);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_table_fits_with_the_longest_line() {
    let mut faults = Vec::new();
    for &game in GameId::ALL {
        let mut parlour = Parlour::playing(game, "-");
        parlour.say_the_longest_line();
        parlour.survey(game.id(), &mut faults);
        parlour.act(Show::Begin);
        parlour.survey("a line being shown", &mut faults);
    }
    Parlour::playing_as("second", Isolate, WON_ISOLATE).survey("a loss", &mut faults);
    let mut parlour = Parlour::playing(Isolate, WON_ISOLATE);
    parlour.act(OpenLesson(Isolate, 0));
    parlour.say_the_longest_line();
    parlour.survey("a lesson", &mut faults);

    parlour.paste("47473757");
    parlour.act(Browse::ToggleReview);
    parlour.act(Browse::TurningPoint);
    parlour.say_the_longest_line();
    parlour.survey("a review", &mut faults);
    parlour.survey_pages(&[Moves.into()], &mut faults);
    parlour.act(WhyNot::Begin);
    parlour.survey("asking why not", &mut faults);
    assert!(faults.is_empty(), "{faults:#?}");
}
