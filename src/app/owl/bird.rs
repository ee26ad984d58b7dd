//! The owl: layers of sprites that blink, look, think, talk and take a result to heart.

use bevy::prelude::*;

use super::speech::{Mood, Owl};
use crate::frame::Step;
use crate::host::Saves;
use crate::stage::{BoardPlace, Sight};
use crate::thinker::Thinker;
use crate::ui::pose::{Canvas, PlaceCanvases, Pose, over_node};
use crate::ui::{Control, Cues, Liveliness, Slot, View};

macro_rules! hats {
    ($($name:literal: $medals:literal),*) => {
        /// Each hat, with the medals that unlock it.
        pub const HATS: &[(&str, u32)] = &[$(($name, $medals)),*];
        const HAT_PICTURES: &[&str] = &[$(concat!("hats/", $name)),*];
    };
}
hats!("party": 1, "pirate": 6, "top": 13, "wizard": 22, "crown": 34);

const SIDE: f32 = 240.0;
const EYES: Vec2 = Vec2::new(120.0, 92.0);
const FEET: Vec2 = Vec2::new(120.0, 234.0);
/// A hat's viewBox, which is in her units.
const HAT: Rect = Rect { min: Vec2::new(62.0, -48.0), max: Vec2::new(178.0, 68.0) };
/// In a hat she is smaller, so that it stays clear of her bubble.
const HATTED: f32 = 0.86;
/// How far the pupils can move.
const GLANCE: f32 = 6.0;
const BLINK_EVERY: f32 = 3.7;
const BLINK: f32 = 0.14;
/// How long a tap pleases her.
const PLEASED: f32 = 0.9;
const LETTERS_A_SECOND: f32 = 45.0;

pub fn plugin(app: &mut App) {
    let owl = app.world_mut().spawn((Bird::default(), Canvas(1.0), Visibility::Hidden)).id();
    for part in
        [Part::Body, Part::Pupils, Part::Lids, Part::Brows, Part::Beak, Part::Hat, Part::Wings]
    {
        app.world_mut().spawn((part, layer(part, None), ChildOf(owl)));
    }
    app.add_observer(answer_poke).add_systems(Update, perform.in_set(Step::Present));
    app.add_systems(PostUpdate, follow_perch.in_set(PlaceCanvases));
}

#[derive(Component, Default)]
struct Bird {
    line: String,
    /// When the line began, by the clock of [`Liveliness`].
    spoke_at: f32,
    poked_at: Option<f32>,
}

#[derive(Event, Clone, Debug, PartialEq)]
struct Poke;

/// The place that a layout keeps for her.
pub fn perch(side: f32) -> View {
    View::slot(Slot::Owl).size(side, side).control(Control::for_pointer(Poke))
}

fn answer_poke(
    _: On<Poke>,
    liveliness: Res<Liveliness>,
    mut bird: Single<&mut Bird>,
    mut cues: ResMut<Cues>,
) {
    bird.poked_at = Some(liveliness.clock);
    cues.clear();
    cues.add_higher("hoot", 0.0, 3.0);
}

#[derive(Component, Clone, Copy)]
enum Part {
    Body,
    Pupils,
    Lids,
    Brows,
    Beak,
    Hat,
    Wings,
}

fn layer(part: Part, picture: Option<&'static str>) -> Pose {
    let area = if matches!(part, Part::Hat) { HAT } else { Rect::new(0.0, 0.0, SIDE, SIDE) };
    let height = 1.0 + part as u8 as f32;
    let pose = Pose::new(picture.unwrap_or_default(), area.center(), area.size(), height);
    pose.faded(if picture.is_some() { 1.0 } else { 0.0 })
}

/// Nothing for a hat that this release lacks.
fn hat_picture(name: &str) -> Option<&'static str> {
    HATS.iter().position(|(hat, _)| *hat == name).map(|index| HAT_PICTURES[index])
}

fn perform(
    (voice, sight, saves): (Res<Owl>, Sight, Res<Saves>),
    thinker: Res<Thinker>,
    liveliness: Res<Liveliness>,
    board: Res<BoardPlace>,
    owl: Single<(&mut Bird, &Transform, &Visibility)>,
    mut parts: Query<(&Part, &mut Pose)>,
) {
    let (mut owl, perch, visibility) = owl.into_inner();
    if visibility == Visibility::Hidden {
        return;
    }
    let Liveliness { clock, lively, .. } = *liveliness;
    let speech = voice.speech();
    if owl.line != speech.text.to_string() {
        (owl.line, owl.spoke_at) = (speech.text.to_string(), clock);
    }
    let spoken = clock - owl.spoke_at;
    let talks = lively && spoken * LETTERS_A_SECOND < owl.line.len() as f32;
    let thinks = thinker.is_busy() || sight.turn.awaits_computer();
    let blinks = lively && clock % BLINK_EVERY > BLINK_EVERY - BLINK;
    let is_pleased = lively && owl.poked_at.is_some_and(|at| clock - at < PLEASED);
    let mood = if is_pleased {
        Mood::Happy
    } else if thinks {
        Mood::Calm
    } else {
        speech.mood
    };

    let subject = speech.subject.map(|cell| {
        let world = |on: &Transform, at: Vec2| on.transform_point(Vec3::new(at.x, -at.y, 0.0)).xy();
        let square = sight.board().shape().centre(cell);
        (world(&board.transform, square) - world(perch, EYES)) * Vec2::new(1.0, -1.0)
    });
    let gaze = if thinks { Some(Vec2::new((clock * 2.0).sin(), -1.2)) } else { subject };
    let gaze = gaze.map_or(Vec2::ZERO, |gaze| gaze.normalize_or_zero() * GLANCE);
    let hop = if talks && mood == Mood::Happy { -10.0 * (spoken * 9.0).sin().abs() } else { 0.0 };
    let hat = saves.settings().hat.as_deref().and_then(hat_picture);
    let scale = if hat.is_some() { HATTED } else { 1.0 };

    for (&part, mut pose) in &mut parts {
        let picture = match (part, mood) {
            (Part::Body, _) => Some("owl/body"),
            (Part::Pupils, _) => Some("owl/pupils"),
            (Part::Lids, Mood::Happy) => Some("owl/eyes-happy"),
            (Part::Lids, _) => blinks.then_some("owl/lids"),
            (Part::Brows, _) if thinks => Some("owl/brows-think"),
            (Part::Brows, Mood::Sad) => Some("owl/brows-sad"),
            (Part::Brows, _) => Some("owl/brows-calm"),
            (Part::Beak, _) if talks && (spoken * 5.0).fract() < 0.5 => Some("owl/beak-open"),
            (Part::Beak, _) => Some("owl/beak-closed"),
            (Part::Hat, _) => hat,
            (Part::Wings, _) if thinks => Some("owl/wings-think"),
            (Part::Wings, Mood::Happy) => Some("owl/wings-cheer"),
            (Part::Wings, _) if talks && subject.is_some() => Some("owl/wings-point"),
            (Part::Wings, _) => Some("owl/wings-rest"),
        };
        let (shift, angle) = match (part, mood) {
            (Part::Pupils, _) => (gaze, 0.0),
            (Part::Wings, _) => (Vec2::Y * hop, 0.0),
            // It rides on her brows, slips when she is sad, and jumps for joy.
            (Part::Hat, _) if thinks => (Vec2::new(4.0, -2.0), -0.12),
            (Part::Hat, Mood::Sad) => (Vec2::new(-7.0, 2.0), 0.2),
            (Part::Hat, _) => (Vec2::Y * hop * 0.6, 0.0),
            _ => (Vec2::ZERO, 0.0),
        };
        let rest = layer(part, picture).scaled(scale);
        pose.set_if_neq(Pose { at: FEET + (rest.at + shift - FEET) * scale, angle, ..rest });
    }
}

fn follow_perch(
    window: Single<&Window>,
    slots: Query<(&Slot, &ComputedNode, &UiGlobalTransform)>,
    owl: Single<(&mut Canvas, &mut Transform, &mut Visibility), With<Bird>>,
) {
    let (mut canvas, mut transform, mut visibility) = owl.into_inner();
    let slot = slots.iter().find(|(slot, node, _)| **slot == Slot::Owl && !node.is_empty());
    visibility.set_if_neq(if slot.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some((_, node, at)) = slot {
        canvas.set_if_neq(Canvas(node.size.x / SIDE));
        transform.set_if_neq(over_node(node, at, Vec2::splat(SIDE), &window));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::art::draw;

    #[test]
    fn every_hat_is_drawn_and_the_first_comes_with_the_first_medal() {
        assert!(HATS.iter().all(|(hat, _)| draw(hat_picture(hat).unwrap(), 4, 4).is_some()));
        assert!(HATS[0].1 == 1 && HATS.is_sorted_by_key(|(_, medals)| medals));
        assert_eq!(hat_picture("fez"), None);
    }
}
