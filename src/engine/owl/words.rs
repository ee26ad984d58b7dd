//! The gaps that the owl's sentences can fill, and which sentence a game uses.

use serde_json::Value;

use crate::engine::brain::Brain;
use crate::text::{self, Arg, Phrase, phrase};

pub struct Words<G> {
    position: G,
    gaps: Vec<(String, text::Value)>,
}

impl<G: Brain> Words<G> {
    /// With `{side}` for the mover, and `{other}`.
    pub fn new(position: &G) -> Self {
        let side = position.mover();
        Words { position: *position, gaps: Vec::new() }
            .with("side", G::GAME.side(side))
            .with("other", G::GAME.side(side.other()))
    }

    /// Fills `{name}`, in place of anything that did before.
    pub fn with(mut self, name: &str, value: impl Arg) -> Self {
        self.gaps.insert(0, (name.to_owned(), value.value()));
        self
    }

    /// Fills `{name}` with the spoken move, and `{name-step}` and `{name-tile}` with its cells.
    pub fn with_move(self, name: &str, position: &G, mv: G::Move) -> Self {
        let cells = position.move_cells(mv).into_iter().zip(["step", "tile"]);
        cells.fold(self.with(name, G::spoken(mv)), |words, (cell, part)| {
            words.with(&format!("{name}-{part}"), position.cell_name(cell))
        })
    }

    /// Fills a gap for each field of a reason or a harm.
    pub fn with_fields(self, object: &Value) -> Self {
        fields(object).into_iter().fold(self, |words, (name, value)| words.with(name, value))
    }

    /// A sentence that all games share, unless this game has its own `<game>.<key>`.
    pub fn say(&self, key: &str) -> Phrase {
        self.own(key).unwrap_or_else(|| self.pick(key))
    }

    /// The game's own sentence `<game>.<key>`, if it has one.
    pub fn own(&self, key: &str) -> Option<Phrase> {
        self.any(&format!("{}.{key}", G::GAME))
    }

    pub fn any(&self, key: &str) -> Option<Phrase> {
        text::has(key).then(|| self.pick(key))
    }

    fn pick(&self, key: &str) -> Phrase {
        let gaps = self.gaps.iter().map(|(name, value)| (&**name, value as &dyn Arg));
        phrase(key, &gaps.collect::<Vec<_>>()).variant(self.position.key())
    }
}

/// A reason or a harm as the command line gives it.
pub fn as_data(item: &impl serde::Serialize) -> Value {
    serde_json::to_value(item).unwrap_or_default()
}

/// Each field as a sentence gives it.
pub fn fields(data: &Value) -> Vec<(&str, text::Value)> {
    let plain = |value: &Value| match (value.as_i64(), value.as_str()) {
        (Some(number), _) => number.value(),
        (_, Some(text)) => text.value(),
        _ => value.to_string().value(),
    };
    data.as_object().into_iter().flatten().map(|(name, value)| (&**name, plain(value))).collect()
}

pub fn kind(data: &Value) -> &str {
    data["kind"].as_str().unwrap_or_default()
}

pub fn notation<M: ToString>(moves: &[M]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}
