//! The show at the end of a game. The last move lands, the board has its moment, and only then
//! come the tune and the result. Any press skips to those, and reduced motion leaves it out.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Outcome, Verdict};

use super::board::Boards;
use super::painter::speed;
use crate::frame::Step;
use crate::host::Saves;
use crate::input::Intent;
use crate::turn::{BoardJumped, Turn};
use crate::ui::{Cues, Screen, Unrest};

pub fn plugin(app: &mut App) {
    app.init_resource::<Finale>().add_systems(Update, run.after(Step::Turn).before(Step::React));
    app.add_systems(OnExit(Screen::Board), |mut finale: ResMut<Finale>| *finale = default());
}

#[derive(Resource, Default)]
pub struct Finale {
    /// The seconds since the last move, at the usual pace.
    age: Option<f32>,
    pub(super) news: Option<News>,
}

/// What the board has yet to paint.
#[derive(Clone, Copy)]
pub(super) enum News {
    Begun,
    Over { was_skipped: bool, cheers: bool },
}

impl Finale {
    pub fn begin(&mut self) {
        (self.age, self.news) = (Some(0.0), Some(News::Begun));
    }

    pub fn age(&self) -> Option<f32> {
        self.age
    }
}

fn run(
    (time, turn, boards, saves): (Res<Time>, Res<Turn>, Res<Boards>, Res<Saves>),
    (mut intents, mut jumps): (MessageReader<Intent>, MessageReader<BoardJumped>),
    (mut finale, mut cues, mut unrest): (ResMut<Finale>, ResMut<Cues>, ResMut<Unrest>),
) {
    let is_press = |intent: &&Intent| !matches!(intent, Intent::Aim(_) | Intent::Scroll(_));
    let was_skipped = intents.read().filter(is_press).count() > 0;
    if jumps.read().count() > 0 {
        *finale = default();
    }
    let Some(age) = &mut finale.age else { return };
    (unrest.moving, unrest.waiting) = (true, true);
    *age += speed(saves.settings()).map_or(f32::INFINITY, |speed| speed * time.delta_secs());
    if *age < boards.of(turn.game_id()).finale_seconds() && !was_skipped {
        return;
    }
    let tune = match (turn.history().verdict(), turn.position().outcome()) {
        (Some(Verdict::Loss), _) => "lose",
        (_, Some(Outcome::Draw)) => "draw",
        _ => "win",
    };
    cues.cut_short();
    cues.add(tune, 0.0);
    *finale = Finale { age: None, news: Some(News::Over { was_skipped, cheers: tune == "win" }) };
}
