//! Keeps the board's sprites equal to the table, and in the place that the layout gives them.
//!
//! A change repaints a whole layer from the history. So the view can never drift from it, and an
//! undo in the middle of an animation needs no care.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use owls_parlour::engine::game::Cell;
use owls_parlour::engine::games::{AnyPosition, GameId};
use owls_parlour::engine::reason::Mark;
use owls_parlour::store::Pace;

use super::painter::Painter;
use super::pose::{Canvas, PlaceCanvases, over_node};
use super::{Scene, overlay};
use crate::Step;
use crate::action::Action;
use crate::input::{Device, Focus, Pointer};
use crate::saves::Saves;
use crate::sound::Cues;
use crate::table::{Mood, Motion, Table};
use crate::ui::{Layout, Slot};

/// Marks and legal moves wait for a move's animation, but not for its last ripples.
const LONGEST_MOVE: f32 = 0.9;

pub fn plugin(app: &mut App) {
    let layers = [(); 3].map(|()| app.world_mut().spawn((Canvas::default(), BoardLayer)).id());
    app.insert_resource(Stage { layers, furnished: None, overlaid: None, moved_at: None });
    app.init_resource::<BoardPlace>();
    app.add_systems(Update, paint.in_set(Step::Present).after(crate::screens::Compose));
    app.add_systems(PostUpdate, place.in_set(PlaceCanvases));
}

#[derive(Component)]
struct BoardLayer;

/// Points to a unit of the board's art, and where the board lies in the world.
#[derive(Resource, Default)]
pub struct BoardPlace {
    pub scale: f32,
    pub transform: Transform,
}

#[derive(Resource)]
struct Stage {
    /// The furniture, the pieces and the overlay.
    layers: [Entity; 3],
    /// The game whose furniture is there, and whether in high contrast.
    furnished: Option<(GameId, bool)>,
    overlaid: Option<Overlaid>,
    /// When the move that is being animated began.
    moved_at: Option<f32>,
}

/// All that the overlay depends on.
#[derive(PartialEq)]
pub struct Overlaid {
    position: AnyPosition,
    draft: Option<Cell>,
    pub invites: bool,
    pub cursor: Option<Cell>,
    pub marks: Vec<Mark>,
}

impl Scene {
    pub fn of(table: &Table, motion: Motion) -> Scene {
        Scene { position: table.position(), draft: table.draft, last: table.last_move(), motion }
    }
}

fn paint(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    mut cues: ResMut<Cues>,
    table: Option<ResMut<Table>>,
    (saves, layout, place): (Res<Saves>, Res<Layout>, Res<BoardPlace>),
    (focus, pointer, device): (Res<Focus>, Res<Pointer>, Res<Device>),
    mut canvases: Query<&mut Canvas, With<BoardLayer>>,
    (time, tweens): (Res<Time>, Query<(), With<TweenAnim>>),
) {
    let [furniture, pieces, marks] = stage.layers;
    let settings = saves.settings();
    let furnished = table.as_ref().map(|table| (table.game_id(), settings.high_contrast));
    let refurnish = std::mem::replace(&mut stage.furnished, furnished) != furnished;
    if refurnish {
        stage.overlaid = None;
        for layer in stage.layers {
            commands.entity(layer).despawn_children();
        }
    }
    let Some(mut table) = table else { return };
    for mut canvas in &mut canvases {
        canvas.set_if_neq(Canvas(place.scale * layout.density));
    }

    let board = super::of(table.game_id());
    let speed = if settings.pace == Pace::Quick { 1.7 } else { 1.0 };
    let mut painter = Painter {
        commands: &mut commands,
        cues: &mut cues,
        canvas: furniture,
        shape: board.shape(),
        high_contrast: settings.high_contrast,
        speed: (!settings.reduced_motion).then_some(speed),
    };
    if refurnish {
        board.furnish(&mut painter);
    }

    let now = time.elapsed_secs();
    stage.moved_at.take_if(|moved_at| tweens.is_empty() || now - *moved_at > LONGEST_MOVE);
    if let Some(motion) = table.motion.take().or(refurnish.then_some(Motion::Jump)) {
        stage.moved_at = (motion == Motion::Move).then_some(now);
        painter.start_over(pieces);
        board.paint(&mut painter, &Scene::of(&table, motion));
        if motion != Motion::Jump && table.game.is_finished() && table.speech.mood == Mood::Happy {
            overlay::celebrate(&mut painter);
        }
    }

    let aimed = if device.steers() { focus.action() } else { pointer.pressed.or(pointer.hovered) };
    let overlaid = Overlaid {
        position: table.position(),
        draft: table.draft,
        invites: table.accepts_moves() && stage.moved_at.is_none(),
        cursor: aimed.and_then(Action::cell),
        marks: if stage.moved_at.is_none() { table.speech.marks.clone() } else { Vec::new() },
    };
    if stage.overlaid.as_ref() != Some(&overlaid) {
        painter.start_over(marks);
        overlay::paint(&mut painter, board, &Scene::of(&table, Motion::Jump), &overlaid);
        stage.overlaid = Some(overlaid);
    }
}

impl Painter<'_, '_, '_> {
    fn start_over(&mut self, canvas: Entity) {
        self.commands.entity(canvas).despawn_children();
        self.canvas = canvas;
    }
}

fn place(
    window: Single<&Window>,
    stage: Res<Stage>,
    slots: Query<(&Slot, &ComputedNode, &UiGlobalTransform)>,
    mut place: ResMut<BoardPlace>,
    mut layers: Query<&mut Transform, With<BoardLayer>>,
) {
    let slot = slots.iter().find(|(slot, ..)| **slot == Slot::Board);
    let Some(((_, node, at), (game, _))) = slot.zip(stage.furnished) else { return };
    place.transform = over_node(node, at, super::of(game).shape().size, &window);
    for mut transform in &mut layers {
        transform.set_if_neq(place.transform);
    }
}
