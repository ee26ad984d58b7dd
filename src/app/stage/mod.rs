//! Keeps the board's sprites equal to the game, and in the place that the layout gives them.
//!
//! A change repaints a whole layer from the history. So the view can never drift from it, and an
//! undo in the middle of an animation needs no care.

mod board;
mod finale;
mod legend;
mod overlay;
mod painter;
mod scene;
mod sounds;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::reason::Mark;

pub use self::board::{Board, Boards, CELL, Shape};
pub use self::finale::Finale;
use self::finale::News;
pub use self::legend::legend;
use self::overlay::Overlaid;
pub use self::overlay::mark_key;
pub use self::painter::{Painter, scatter};
pub use self::scene::{Motion, Scene, Sight, Vision};
use crate::frame::Step;
use crate::host::Saves;
use crate::turn::{MovePlayed, StepTaken};
use crate::ui::pose::{Canvas, PlaceCanvases, over_node};
use crate::ui::{Action, Cues, Kit, Screen, Slot};

/// The medals that unlock each of a game's boards.
pub const BOARDS: &[u32] = &[0, 3, 17];

/// Marks and legal moves wait for a move's animation, but not for its last ripples.
const LONGEST_MOVE: f32 = 0.9;

pub fn plugin(app: &mut App) {
    let layers = [(); 3].map(|()| app.world_mut().spawn((Canvas::default(), BoardLayer)).id());
    let (furnished, painted, overlaid, moved_at) = default();
    app.insert_resource(Stage { layers, furnished, painted, overlaid, moved_at });
    app.init_resource::<Boards>().init_resource::<BoardPlace>();
    app.init_resource::<Vision>().init_resource::<Marks>();
    app.add_plugins((finale::plugin, sounds::plugin));
    app.add_systems(Update, paint.in_set(Step::Present).run_if(in_state(Screen::Board)));
    app.add_systems(OnExit(Screen::Board), clear);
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

/// What is marked on the board.
#[derive(Resource, Default)]
pub struct Marks(pub Vec<Mark>);

#[derive(Resource)]
struct Stage {
    /// The furniture, the pieces and the overlay.
    layers: [Entity; 3],
    /// The game whose furniture is there, on which of its boards, and whether in high contrast.
    furnished: Option<(GameId, u8, bool)>,
    painted: Option<Scene>,
    overlaid: Option<Overlaid>,
    /// When the move that is being animated began.
    moved_at: Option<f32>,
}

fn clear(mut commands: Commands, mut stage: ResMut<Stage>, mut vision: ResMut<Vision>) {
    (stage.furnished, vision.0) = (None, None);
    for layer in stage.layers {
        commands.entity(layer).despawn_children();
    }
}

fn paint(
    mut commands: Commands,
    (mut stage, mut cues): (ResMut<Stage>, ResMut<Cues>),
    (sight, marks, kit): (Sight, Res<Marks>, Res<Kit>),
    (saves, place): (Res<Saves>, Res<BoardPlace>),
    (mut moves, mut steps): (MessageReader<MovePlayed>, MessageReader<StepTaken>),
    mut finale: ResMut<Finale>,
    mut canvases: Query<&mut Canvas, With<BoardLayer>>,
    (time, tweens): (Res<Time>, Query<(), With<TweenAnim>>),
) {
    for mut canvas in &mut canvases {
        canvas.set_if_neq(Canvas(place.scale * kit.layout.density));
    }
    let [furniture, pieces, overlay] = stage.layers;
    let (board, scene, settings) = (sight.board(), sight.scene(), saves.settings());
    let game = sight.turn.game_id();
    let mut painter = Painter {
        commands: &mut commands,
        cues: &mut cues,
        canvas: furniture,
        shape: board.shape(),
        style: settings.game(game).board,
        high_contrast: settings.high_contrast,
        speed: painter::speed(settings),
        seed: scene.position.key(),
    };
    let furnished = Some((game, painter.style, settings.high_contrast));
    if std::mem::replace(&mut stage.furnished, furnished) != furnished {
        (stage.painted, stage.overlaid) = (None, None);
        painter.start_over(furniture);
        board.furnish(&mut painter);
    }

    let played =
        moves.read().last().map(|it| if it.was_begun { Motion::Finish } else { Motion::Move });
    let stepped = steps.read().last().map(|_| Motion::Draft);
    let now = time.elapsed_secs();
    stage.moved_at.take_if(|moved_at| tweens.is_empty() || now - *moved_at > LONGEST_MOVE);
    let news = finale.news.take();
    if let Some(News::Over { was_skipped: true, .. }) = news {
        stage.painted = None;
    }
    if stage.painted.as_ref() != Some(&scene) {
        let follows = |old: &Scene| scene.last.is_some_and(|(before, _)| before == old.position);
        let goes_on = scene.is_imagined() && stage.painted.as_ref().is_some_and(follows);
        let motion =
            played.or(stepped).unwrap_or(if goes_on { Motion::Move } else { Motion::Jump });
        stage.moved_at = (motion == Motion::Move).then_some(now);
        painter.start_over(pieces);
        board.paint(&mut painter, &Scene { motion, ..scene.clone() });
        stage.painted = Some(scene.clone());
    }
    painter.canvas = pieces;
    match news {
        Some(News::Begun) if painter.speed.is_some() => board.finale(&mut painter, &scene),
        Some(News::Over { cheers: true, .. }) => overlay::celebrate(&mut painter),
        _ => {}
    }

    let pointed = kit.pressed.as_ref().or(kit.hovered.as_ref());
    let aimed = if kit.device.steers() { kit.focused.as_ref() } else { pointed };
    let is_still = stage.moved_at.is_none();
    let overlaid = Overlaid {
        scene,
        invites: is_still && sight.turn.accepts_picks() && !sight.is_vision(),
        cursor: aimed.and_then(Action::cell).filter(|_| !sight.turn.is_over()),
        marks: if is_still { marks.0.clone() } else { Vec::new() },
    };
    if stage.overlaid.as_ref() != Some(&overlaid) {
        painter.start_over(overlay);
        overlay::paint(&mut painter, board, &overlaid);
        stage.overlaid = Some(overlaid);
    }
}

fn place(
    window: Single<&Window>,
    sight: Sight,
    slots: Query<(&Slot, &ComputedNode, &UiGlobalTransform)>,
    mut place: ResMut<BoardPlace>,
    mut layers: Query<&mut Transform, With<BoardLayer>>,
) {
    let Some((_, node, at)) = slots.iter().find(|(slot, ..)| **slot == Slot::Board) else { return };
    place.transform = over_node(node, at, sight.board().shape().size, &window);
    for mut transform in &mut layers {
        transform.set_if_neq(place.transform);
    }
}
