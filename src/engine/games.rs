//! The list of games, and a position and a move that can belong to any of them.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::brain::Brain;
use super::game::{Cell, Game, Outcome, Picked, Refusal, Side};
use crate::text::{Phrase, phrase};

macro_rules! games {
    ($d:tt $($name:ident: $module:ident, $levels:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum GameId { $($name),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AnyPosition { $($name(super::$module::Position)),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum AnyMove { $($name(super::$module::Move)),* }

        /// Evaluates `$body` with `$G` standing for the position type of the game `$id`.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_game {
            ($d id:expr, $d G:ident => $d body:expr) => {
                match $d id {
                    $($crate::engine::games::GameId::$name => {
                        type $d G = $crate::engine::$module::Position;
                        $d body
                    })*
                }
            };
        }

        macro_rules! each {
            ($d any:expr, $d inner:ident => $d body:expr) => {
                match $d any { $(Self::$name($d inner) => $d body),* }
            };
        }

        impl GameId {
            pub const ALL: &[GameId] = &[$(GameId::$name),*];

            pub fn id(self) -> &'static str {
                match self { $(GameId::$name => stringify!($module)),* }
            }

            /// The names of the low, middle and high levels.
            pub fn level_names(self) -> [&'static str; 3] {
                match self { $(GameId::$name => $levels),* }
            }

            pub fn lessons_file(self) -> &'static str {
                match self {
                    $(GameId::$name => {
                        include_str!(concat!("../../assets/lessons/", stringify!($module), ".ron"))
                    })*
                }
            }

            pub fn start(self) -> AnyPosition {
                match self { $(GameId::$name => AnyPosition::$name(Default::default())),* }
            }
        }

        impl AnyMove {
            /// As a sentence names it.
            pub fn spoken(self) -> Phrase {
                match self { $(Self::$name(mv) => super::$module::Position::spoken(mv)),* }
            }
        }

        impl AnyPosition {
            pub fn game(&self) -> GameId {
                match self { $(Self::$name(_) => GameId::$name),* }
            }

            fn play_any(&self, mv: AnyMove) -> Self {
                match (self, mv) {
                    $((Self::$name(position), AnyMove::$name(mv)) => position.play(mv).into(),)*
                    _ => *self,
                }
            }

            fn inspect(&self, mv: AnyMove) -> Result<Vec<Cell>, Refusal> {
                match (self, mv) {
                    $((Self::$name(position), AnyMove::$name(mv)) => {
                        position.check(mv).map(|()| position.move_cells(mv))
                    })*
                    _ => Err(Refusal("refusal.other-game")),
                }
            }
        }

        $(
            impl From<super::$module::Position> for AnyPosition {
                fn from(position: super::$module::Position) -> Self { Self::$name(position) }
            }

            impl From<super::$module::Move> for AnyMove {
                fn from(mv: super::$module::Move) -> Self { Self::$name(mv) }
            }
        )*
    };
}

// The `$` lets this macro define macros of its own.
games! { $
    Flip: flip, ["easy", "medium", "hard"];
    Four: four, ["easy", "classic", "perfect"];
    Isolate: isolate, ["easy", "normal", "hard"];
}

impl GameId {
    /// The title, to go inside a sentence.
    pub fn name(self) -> Phrase {
        phrase(&format!("{self}.title"), &[])
    }

    pub fn title(self) -> String {
        self.name().to_string()
    }

    /// A side's name, to go inside a sentence.
    pub fn side(self, side: Side) -> Phrase {
        phrase(&format!("{self}.{}", side.id()), &[])
    }

    pub fn side_name(self, side: Side) -> String {
        self.side(side).to_string()
    }
}

impl Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for GameId {
    type Err = Phrase;

    fn from_str(name: &str) -> Result<Self, Phrase> {
        let found = Self::ALL.iter().find(|game| game.id().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| {
            let known: Vec<_> = Self::ALL.iter().map(|game| game.id()).collect();
            phrase("error.game", &[("name", &name), ("known", &known.join(", "))])
        })
    }
}

impl Display for AnyMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        each!(self, mv => Display::fmt(mv, f))
    }
}

impl Game for AnyPosition {
    type Move = AnyMove;

    fn mover(&self) -> Side {
        each!(self, position => position.mover())
    }

    fn legal_moves(&self) -> Vec<AnyMove> {
        each!(self, position => position.legal_moves().into_iter().map(Into::into).collect())
    }

    fn play(&self, mv: AnyMove) -> Self {
        self.play_any(mv)
    }

    fn check(&self, mv: AnyMove) -> Result<(), Refusal> {
        self.inspect(mv).map(drop)
    }

    fn outcome(&self) -> Option<Outcome> {
        each!(self, position => position.outcome())
    }

    fn forced_pass(&self) -> Option<AnyMove> {
        each!(self, position => position.forced_pass().map(Into::into))
    }

    fn key(&self) -> u64 {
        each!(self, position => position.key())
    }

    fn split_move<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        each!(self, position => position.split_move(text))
    }

    fn parse_move(&self, text: &str) -> Result<AnyMove, Refusal> {
        each!(self, position => position.parse_move(text).map(Into::into))
    }

    fn separator(&self) -> &'static str {
        each!(self, position => position.separator())
    }

    fn parse_setup<'a>(&self, text: &'a str) -> Option<Result<(Self, &'a str), Phrase>> {
        each!(self, position => Some(position.parse_setup(text)?.map(|(p, rest)| (p.into(), rest))))
    }

    fn setup_text(&self) -> Option<String> {
        each!(self, position => position.setup_text())
    }

    fn cell_name(&self, cell: Cell) -> String {
        each!(self, position => position.cell_name(cell))
    }

    fn move_cells(&self, mv: AnyMove) -> Vec<Cell> {
        self.inspect(mv).unwrap_or_default()
    }

    fn pick(&self, first: Option<Cell>, cell: Cell) -> Result<Picked<AnyMove>, Refusal> {
        each!(self, position => Ok(match position.pick(first, cell)? {
            Picked::Half => Picked::Half,
            Picked::Whole(mv) => Picked::Whole(mv.into()),
        }))
    }
}
