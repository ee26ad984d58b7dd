//! Which language the game speaks, and the files that it needs for that.

use bevy::prelude::*;
use owls_parlour::text::{self, ENGLISH, find_language, say, tr};

use super::{Incoming, Launch, Saves};
use crate::frame::Step;

/// The font in a language's folder.
pub struct OwnFont {
    tag: &'static str,
    /// None in a browser, which fetches it.
    whole: Option<&'static [u8]>,
    /// Just the letters of the language's name.
    pub of_name: Option<&'static [u8]>,
}

pub static OWN_FONTS: &[OwnFont] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

pub fn plugin(app: &mut App) {
    app.init_resource::<Languages>().init_resource::<Supplies>().insert_resource(Spoken(""));
    app.add_observer(choose).add_systems(PreStartup, (begin, follow, refuse).chain());
    app.add_systems(Update, follow.in_set(Step::Switch));
}

/// What a platform knows of languages. The default serves the embedded files.
#[derive(Resource)]
pub struct Languages {
    /// The player's locales, the favourite first.
    pub system: Vec<String>,
    /// Asked in each frame until it stops waiting.
    pub file: fn(tag: &str, kind: LanguageFile) -> Fetched,
}

impl Default for Languages {
    fn default() -> Self {
        let file = |tag: &str, kind| {
            let font = OWN_FONTS.iter().find(|font| font.tag == tag && kind == LanguageFile::Font);
            font.and_then(|it| it.whole).map_or(Fetched::Failed, |it| Fetched::Ready(it.to_vec()))
        };
        Languages { system: Vec::new(), file }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageFile {
    Text,
    Font,
}

pub enum Fetched {
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    Waiting,
    Ready(Vec<u8>),
    Failed,
}

/// The tag of the language that is being spoken.
#[derive(Resource, PartialEq)]
pub struct Spoken(pub &'static str);

/// Saves the player's choice. With none, the game follows the system.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ChooseLanguage(pub Option<&'static str>);

#[derive(Resource, Default)]
pub struct Supplies {
    /// From a flag or a link. It stands until the player chooses, and is not saved.
    launched: Option<&'static str>,
    /// The languages whose font has come.
    with_font: Vec<&'static str>,
    /// These are not tried again until the player next chooses.
    failed: Vec<&'static str>,
    /// Whether the language that is wanted is still on its way.
    pub is_waiting: bool,
    /// Set when some text has a letter that no font here can draw.
    pub lacks_letters: bool,
    /// Fonts that have come, for the toolkit to take.
    pub fonts: Vec<Vec<u8>>,
}

impl Supplies {
    /// The language that the player asked for, unless they leave it to the system.
    pub fn choice(&self, saves: &Saves) -> Option<&'static str> {
        self.launched.or_else(|| find_language(saves.settings().language.as_ref()?).ok())
    }

    pub fn has_every_font(&self) -> bool {
        self.with_font.len() == OWN_FONTS.len() && self.fonts.is_empty()
    }

    /// Whether that file is here, if the language has one at all.
    fn fetch(&mut self, languages: &Languages, tag: &'static str, kind: LanguageFile) -> bool {
        let is_here = match kind {
            LanguageFile::Text => text::is_loaded(tag),
            LanguageFile::Font => {
                self.with_font.contains(&tag) || OWN_FONTS.iter().all(|font| font.tag != tag)
            }
        };
        if is_here || self.failed.contains(&tag) {
            return is_here;
        }
        match ((languages.file)(tag, kind), kind) {
            (Fetched::Waiting, _) => return false,
            (Fetched::Failed, _) => {
                self.failed.push(tag);
                return false;
            }
            (Fetched::Ready(bytes), LanguageFile::Text) => {
                text::add_language(tag, String::from_utf8_lossy(&bytes).into_owned());
            }
            (Fetched::Ready(bytes), LanguageFile::Font) => {
                self.with_font.push(tag);
                self.fonts.push(bytes);
            }
        }
        true
    }
}

fn begin(launch: Res<Launch>, mut supplies: ResMut<Supplies>) {
    supplies.launched = launch.lang.as_deref().and_then(|tag| find_language(tag).ok());
}

/// Tells of an unknown tag, in the language that stands in for it.
fn refuse(launch: Res<Launch>, mut news: MessageWriter<Incoming>) {
    if let Some(Err(cause)) = launch.lang.as_deref().map(find_language) {
        news.write(Incoming::Trouble(say("language.unknown", &[("cause", &cause)])));
    }
}

fn choose(choice: On<ChooseLanguage>, mut saves: ResMut<Saves>, mut supplies: ResMut<Supplies>) {
    supplies.launched = None;
    supplies.failed.clear();
    saves.change_settings(|settings| settings.language = choice.0.map(String::from));
}

fn follow(
    (languages, saves): (Res<Languages>, Res<Saves>),
    (mut supplies, mut spoken): (ResMut<Supplies>, ResMut<Spoken>),
    mut news: MessageWriter<Incoming>,
) {
    let of_system = || languages.system.iter().find_map(|locale| find_language(locale).ok());
    let wanted = supplies.choice(&saves).or_else(of_system).unwrap_or(ENGLISH);
    let had_failed = supplies.failed.contains(&wanted);
    let files = [LanguageFile::Text, LanguageFile::Font];
    let is_ready = files.map(|kind| supplies.fetch(&languages, wanted, kind)) == [true; 2];
    let has_failed = supplies.failed.contains(&wanted);
    supplies.is_waiting = !is_ready && !has_failed;

    let tag = match spoken.0 {
        _ if is_ready => wanted,
        "" => ENGLISH,
        same => same,
    };
    if spoken.set_if_neq(Spoken(tag)) {
        // Tests run side by side, each on its own thread.
        (if cfg!(test) { text::set_thread_language } else { text::set_language })(tag);
    }
    if has_failed && !had_failed {
        news.write(Incoming::Trouble(tr("language.no-load")));
    }
    if supplies.lacks_letters {
        for font in OWN_FONTS {
            supplies.fetch(&languages, font.tag, LanguageFile::Font);
        }
    }
}
