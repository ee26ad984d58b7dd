//! Choosing a language, and drawing and typing its letters.

use std::cell::Cell;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use owls_parlour::engine::games::GameId;
use owls_parlour::store::MemoryBackend;
use owls_parlour::text::{self, tr};

use super::harness::Parlour;
use crate::host::{ChooseLanguage, Fetched, LanguageFile, Languages, Launch, Spoken};
use crate::owl::Log;
use crate::screens::keyboard::{self, Typed};
use crate::screens::language::Language;
use crate::screens::players::Naming;
use crate::ui::art::Fonts;
use crate::ui::fits;

impl Parlour {
    fn language(&self) -> &'static str {
        assert_eq!(self.get::<Spoken>().0, text::language());
        text::language()
    }

    /// The texts in which Bevy has put a box for some letter.
    pub fn undrawn(&mut self) -> Vec<String> {
        let has_box = |block: &ComputedTextBlock| {
            block.buffer().lines().any(|line| {
                line.runs().any(|run| {
                    let mut letters = run.clusters().filter(|it| !it.is_hard_line_break());
                    letters.any(|letter| letter.glyphs().any(|glyph| glyph.id == 0))
                })
            })
        };
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
        texts.iter(world).filter(|it| has_box(it.1)).map(|it| it.0.0.clone()).collect()
    }

    fn languages(&mut self) -> Mut<'_, Languages> {
        self.app.world_mut().resource_mut()
    }

    fn naming() -> Parlour {
        let mut parlour = Parlour::at_menu();
        parlour.fire(Naming::Newcomer);
        parlour.frames(2);
        parlour
    }

    fn compose(&mut self, words: &str) {
        self.send(Ime::Preedit { window: self.window, value: words.into(), cursor: None });
        self.frames(2);
    }

    fn commit(&mut self, words: &str) {
        self.send(Ime::Commit { window: self.window, value: words.into() });
        self.frames(words.chars().count() + 4);
    }

    fn typed(&self) -> &str {
        &self.get::<Typed>().text
    }
}

fn launched_in(lang: &str, disk: MemoryBackend) -> Parlour {
    Parlour::launch(Launch { lang: Some(lang.into()), ..default() }, disk)
}

#[test]
fn a_link_comes_before_the_players_choice_and_that_before_the_system() {
    let mut parlour = Parlour::at_menu();
    parlour.languages().system = vec!["tlh".into(), "ja-JP".into(), "en-GB".into()];
    parlour.frames(1);
    assert_eq!(parlour.language(), "ja");
    parlour.fire(ChooseLanguage(Some("en")));
    assert_eq!(parlour.language(), "en");

    let parlour = launched_in("ja_JP.UTF-8", parlour.disk.clone());
    assert_eq!(parlour.language(), "ja");
    let mut parlour = parlour.restart();
    assert_eq!(parlour.language(), "en");
    parlour.fire(ChooseLanguage(Some("ja")));
    assert_eq!(parlour.restart().language(), "ja");

    let mut parlour = launched_in("tlh", MemoryBackend::default());
    assert!(parlour.language() == "en" && parlour.shows("no language called \"tlh\""));
}

#[test]
fn the_page_changes_everything_at_once_and_saved_lines_too() {
    let mut parlour = Parlour::playing(GameId::Four, "-");
    parlour.play(&["4"]);
    let mut parlour = Parlour::by_link("game=four", parlour.disk.clone());
    let line = parlour.turn().game().comments[0].1.clone();
    assert!(line.key().is_some(), "{line:?}");
    for (tag, name) in text::languages() {
        parlour.fire(Language);
        parlour.click_on(name);
        assert!(parlour.language() == tag && parlour.shows(&tr("language.title")));
        assert_eq!(parlour.undrawn(), [""; 0]);
        parlour.key(Key::Escape);
        parlour.fire(Log);
        assert!(parlour.shows(&line.to_string()), "{tag}");
        parlour.key(Key::Escape);
    }
}

#[test]
fn a_font_is_fetched_only_when_it_is_needed_and_a_failure_is_told() {
    thread_local!(static ASKED: Cell<u32> = const { Cell::new(0) });
    let mut parlour = Parlour::at_menu();
    parlour.languages().file = |_, kind| {
        assert_eq!(kind, LanguageFile::Font);
        if ASKED.replace(ASKED.get() + 1) < 5 { Fetched::Waiting } else { Fetched::Failed }
    };
    parlour.fire(Language);
    parlour.frames(3);
    assert!(parlour.shows_just("日本語") && parlour.undrawn().is_empty() && ASKED.get() == 0);

    parlour.fire(ChooseLanguage(Some("ja")));
    assert!(parlour.language() == "en" && parlour.shows(&tr("language.loading")));
    parlour.frames(10);
    assert!(parlour.language() == "en" && parlour.shows(&tr("language.no-load")));
    assert_eq!(ASKED.get(), 6);

    *parlour.languages() = Languages::default();
    parlour.fire(ChooseLanguage(Some("ja")));
    assert_eq!(parlour.language(), "ja");
}

#[test]
fn a_name_is_typed_with_dead_keys_an_input_method_or_the_keys_on_the_screen() {
    let mut parlour = Parlour::naming();
    assert!(parlour.app.world().get::<Window>(parlour.window).unwrap().ime_enabled);
    parlour.key(Key::Dead(Some('´')));
    parlour.send(KeyboardInput {
        key_code: KeyCode::KeyE,
        logical_key: Key::Character("e".into()),
        state: ButtonState::Pressed,
        text: Some("é".into()),
        repeat: false,
        window: parlour.window,
    });
    parlour.type_text("łe\u{308}");
    parlour.click(keyboard::Key::Letter('ß'));
    assert_eq!(parlour.typed(), "Éłëß");

    parlour.compose("たろう");
    assert!(parlour.shows("Éłëßたろう"));
    parlour.commit("太郎");
    for letter in "は゜あ゛".chars() {
        parlour.fire(keyboard::Key::Letter(letter));
    }
    assert_eq!(parlour.typed(), "Éłëß太郎ぱあ");
    assert_eq!(parlour.undrawn(), [""; 0]);

    parlour.commit("한");
    assert!(parlour.typed() == "Éłëß太郎ぱあ" && parlour.shows(&tr("language.no-letter")));
    parlour.commit("あいうえおかきくけこ");
    assert_eq!(parlour.typed(), "Éłëß太郎ぱああいうえ");
}

#[test]
fn words_that_come_after_the_page_has_closed_are_no_shortcuts() {
    let mut parlour = Parlour::naming();
    parlour.compose("m");
    parlour.key(Key::Escape);
    parlour.outgoing();
    parlour.commit("m");
    assert!(!parlour.app.world().get::<Window>(parlour.window).unwrap().ime_enabled);
    assert!(parlour.is_at_menu() && !parlour.shows(&tr("settings.muted")));
}

#[test]
fn japanese_breaks_by_its_own_rules_and_where_it_was_measured() {
    const LINE: &str = "「やった！」と、フクロウはいった。h8のコーナーをとって、ちょっとまってね。";
    const SIZE: f32 = 20.0;
    let mut parlour = launched_in("ja", MemoryBackend::default());
    let font = parlour.get::<Fonts>().body.clone().into();
    let style = TextFont { font, font_size: FontSize::Px(SIZE), ..default() };
    let layout = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
    let blocks: Vec<_> = (130..400u16)
        .step_by(10)
        .map(|width| {
            let node = Node { width: px(width), ..default() };
            (
                width,
                parlour.app.world_mut().spawn((Text::new(LINE), style.clone(), layout, node)).id(),
            )
        })
        .collect();
    parlour.frames(3);
    assert_eq!(parlour.undrawn(), [""; 0]);
    for (width, entity) in blocks {
        let block = parlour.app.world().get::<ComputedTextBlock>(entity).unwrap().buffer();
        let lines: Vec<_> = block.lines().map(|line| &LINE[line.text_range()]).collect();
        let is_wrong = |line: &&str| {
            line.starts_with(['。', '、', 'っ', 'ょ', 'ー', '」', '！']) || line.ends_with('「')
        };
        assert!(lines.len() > 1 && !lines.iter().any(is_wrong), "{lines:?}");
        let fits_in =
            |count: usize| fits(LINE, Vec2::new(width.into(), count as f32 * SIZE * 1.21), SIZE);
        assert!(!fits_in(lines.len() - 1) && fits_in(lines.len() + 2), "{width}: {lines:?}");
    }
}
