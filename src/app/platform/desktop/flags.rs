//! The command line of `parlour`.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use owls_parlour::text::{ENGLISH, find_language, set_language};

use crate::host::Launch;

const EXAMPLES: &str = "Examples:
  parlour                                    open the menu
  parlour --game four --level perfect        go straight to a board
  parlour --game flip --moves f5d6 --seed 7  play on from a position";

/// Owl's Parlour: three board games, with an owl who says why a move is good.
#[derive(Parser)]
#[command(name = "parlour", version, after_help = EXAMPLES)]
pub struct Flags {
    /// flip, four or isolate. With no --moves, continues its unfinished game if there is one
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// The computer's level, as parlour-engine names it, or two-players
    #[arg(long, value_name = "L")]
    level: Option<String>,
    /// The game so far, such as f5d6, 4453 or "d2xd6 c6xd3", or - for none
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// Makes the computer play the moves that `parlour-engine move` gives for this seed
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
    /// The player's side: first (the default) or second
    #[arg(long)]
    side: Option<String>,
    /// The language for this run, such as de or ja, in place of the saved one or the system's
    #[arg(long, value_name = "TAG", value_parser = find_language)]
    lang: Option<&'static str>,
    /// Keeps all saved data in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Prints what a screen reader would be told, a line at a time
    #[arg(long)]
    pub announce: bool,
}

impl Flags {
    /// Exits with the cause if they are wrong, before any window opens.
    pub fn read() -> Flags {
        let flags = Flags::parse();
        flags.speak(None);
        if let Err(cause) = flags.launch().read() {
            Flags::command().error(ErrorKind::InvalidValue, cause).exit();
        }
        flags
    }

    /// Sets the language of whatever is said before the game is running, such as why it cannot.
    pub fn speak(&self, saved: Option<&str>) {
        let mut wishes = saved.map(String::from).into_iter().chain(sys_locale::get_locales());
        let usual = || wishes.find_map(|wish| find_language(&wish).ok());
        set_language(self.lang.or_else(usual).unwrap_or(ENGLISH));
    }

    pub fn launch(&self) -> Launch {
        let [game, level, moves, seed, side] =
            [&self.game, &self.level, &self.moves, &self.seed, &self.side].map(Clone::clone);
        Launch { game, level, moves, seed, side, lang: self.lang.map(String::from), saved: None }
    }

    pub fn data_dir(&self) -> PathBuf {
        let usual =
            || bevy::platform::dirs::preferences_dir().unwrap_or_default().join("owls-parlour");
        self.data_dir.clone().unwrap_or_else(usual)
    }
}
