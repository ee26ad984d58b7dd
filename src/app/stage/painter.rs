//! What a board paints with.

use std::ops::Range;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Delay, Tween, TweenAnim};
use owls_parlour::engine::game::Cell;
use owls_parlour::engine::search::mix;
use owls_parlour::store::{Pace, Settings};

use super::BOARDS;
use super::board::{CELL, Shape};
use crate::ui::Cues;
use crate::ui::pose::{Pose, PoseLens};
use crate::ui::theme::rgb;

/// The layer of the owl's marks and the cursor. Boards keep below it.
pub const MARKS: f32 = 40.0;
pub const LAST_MOVE: Color = rgb(0xffdc64);

pub struct Painter<'a, 'w, 's> {
    pub commands: &'a mut Commands<'w, 's>,
    pub cues: &'a mut Cues,
    pub canvas: Entity,
    pub shape: Shape,
    /// Which of the game's boards the player chose.
    pub style: u8,
    pub high_contrast: bool,
    /// How fast animations run. With reduced motion there is none, and they show their ends.
    pub speed: Option<f32>,
    /// Makes the same sound a little different from move to move.
    pub seed: u64,
}

/// How fast animations run, if there are any.
pub fn speed(settings: &Settings) -> Option<f32> {
    (!settings.reduced_motion).then_some(if settings.pace == Pace::Quick { 1.7 } else { 1.0 })
}

impl Painter<'_, '_, '_> {
    pub(super) fn start_over(&mut self, canvas: Entity) {
        self.commands.entity(canvas).despawn_children();
        self.canvas = canvas;
    }

    /// What the chosen board has, of one for each. One that this release lacks is the usual one.
    pub fn styled<T: Copy>(&self, choices: [T; BOARDS.len()]) -> T {
        *choices.get(usize::from(self.style)).unwrap_or(&choices[0])
    }

    /// The tint that sets a board back from its pieces in high contrast.
    pub fn dimmed(&self) -> Color {
        if self.high_contrast { rgb(0x787878) } else { Color::WHITE }
    }

    /// Lights the square of the last move, round whatever is on it.
    pub fn last_move(&self, cell: Cell, layer: f32) -> Pose {
        self.on(cell, "marks/last", layer).tinted(LAST_MOVE)
    }

    /// A picture that fills a cell.
    pub fn on(&self, cell: Cell, picture: &'static str, layer: f32) -> Pose {
        Pose::new(picture, self.shape.centre(cell), Vec2::splat(CELL), layer)
    }

    /// A picture as large as the board.
    pub fn whole(&self, picture: &'static str, layer: f32) -> Pose {
        Pose::new(picture, self.shape.size / 2.0, self.shape.size, layer)
    }

    /// What an upright `area` of the board casts on the table and the wall.
    pub fn shadow(&self, area: Rect) -> Pose {
        Pose::new("soft/shadow", area.center() + Vec2::new(6.0, 10.0), area.size() * 1.07, -1.0)
    }

    pub fn put(&mut self, pose: Pose) {
        self.commands.spawn((pose, ChildOf(self.canvas)));
    }

    /// Puts `rest` as `change` leaves it, with a progress that runs from 0 to 1 during `seconds`.
    pub fn animate(
        &mut self,
        rest: Pose,
        seconds: Range<f32>,
        ease: EaseFunction,
        change: impl Fn(&mut Pose, f32) + Send + Sync + 'static,
    ) {
        let lens = PoseLens { rest, change };
        let Some(speed) = self.speed.filter(|_| !seconds.is_empty()) else {
            return self.put(lens.at(1.0));
        };
        let start = lens.at(0.0);
        let length = |seconds: f32| Duration::from_secs_f32(seconds / speed);
        let tween = Tween::new(ease, length(seconds.end - seconds.start), lens);
        let animation = match length(seconds.start) {
            Duration::ZERO => TweenAnim::new(tween),
            delay => TweenAnim::new(Delay::new(delay).then(tween)),
        };
        self.commands.spawn((start, animation, ChildOf(self.canvas)));
    }

    /// Springs up after `delay`, or is simply there if there is none.
    pub fn pop(&mut self, pose: Pose, delay: Option<f32>) {
        let seconds = delay.map_or(0.0..0.0, |delay| delay..delay + 0.25);
        self.animate(pose, seconds, EaseFunction::BackOut, |pose, t| pose.stretch *= t);
    }

    pub fn sound(&mut self, name: &'static str, delay: f32) {
        self.note(name, delay, 2.0 * scatter(self.seed, delay.to_bits().into()) - 1.0);
    }

    pub fn note(&mut self, name: &'static str, delay: f32, semitones: f32) {
        self.cues.add_higher(name, self.speed.map_or(0.0, |speed| delay / speed), semitones);
    }
}

/// A number from 0 to 1 that looks random, and is the same for the same arguments.
pub fn scatter(index: u64, aspect: u64) -> f32 {
    (mix(mix(index) ^ aspect) >> 40) as f32 / (1 << 24) as f32
}
