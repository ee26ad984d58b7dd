//! Sprites that are placed in the units of the art, and drawn sharp at any scale.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::transform::TransformSystems;
use bevy::ui::UiSystems;
use bevy_tweening::{AnimationSystem, Lens, TweeningPlugin};

use super::art::Art;
use super::rest::Liveliness;
use crate::frame::Step;

pub fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin);
    // A tween then starts with the frame after its own, and not with the sleep before it.
    app.configure_sets(Update, AnimationSystem::AnimationUpdate.before(Step::Present));
    app.add_systems(Update, show.in_set(Step::Host));
    let after_layout = PlaceCanvases.after(UiSystems::Layout);
    app.configure_sets(PostUpdate, after_layout.before(TransformSystems::Propagate));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlaceCanvases;

/// A parent of poses, which says how many physical pixels a unit has.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
pub struct Canvas(pub f32);

/// The transform that lays a canvas of `units`, with y pointing down, over a node.
pub fn over_node(
    node: &ComputedNode,
    at: &UiGlobalTransform,
    units: Vec2,
    window: &Window,
) -> Transform {
    let corner = (at.translation - node.size / 2.0) / window.scale_factor() - window.size() / 2.0;
    let scale = node.size.x / window.scale_factor() / units.x;
    Transform::from_xyz(corner.x, -corner.y, 0.0).with_scale(Vec3::new(scale, scale, 1.0))
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Sprite)]
pub struct Pose {
    /// A name in `assets/art`, or nothing for a plain rectangle.
    pub picture: &'static str,
    /// The centre, with y pointing down.
    pub at: Vec2,
    pub size: Vec2,
    pub layer: f32,
    pub stretch: Vec2,
    /// In radians, anticlockwise.
    pub angle: f32,
    pub tint: Color,
    /// How far it drifts to and fro while the window is lively, and at what point of the swing.
    pub sway: Option<(Vec2, f32)>,
}

impl Pose {
    pub fn new(picture: &'static str, at: Vec2, size: Vec2, layer: f32) -> Pose {
        let (stretch, tint) = (Vec2::ONE, Color::WHITE);
        Pose { picture, at, size, layer, stretch, angle: 0.0, tint, sway: None }
    }

    pub fn tinted(self, tint: Color) -> Pose {
        Pose { tint, ..self }
    }

    pub fn faded(self, alpha: f32) -> Pose {
        Pose { tint: self.tint.with_alpha(alpha), ..self }
    }

    pub fn scaled(self, factor: f32) -> Pose {
        Pose { size: self.size * factor, ..self }
    }

    pub fn moved(self, x: f32, y: f32) -> Pose {
        Pose { at: self.at + Vec2::new(x, y), ..self }
    }

    pub fn swaying(self, reach: Vec2, phase: f32) -> Pose {
        Pose { sway: Some((reach, phase)), ..self }
    }
}

/// Changes a resting pose by how far a tween has come, from 0 to 1.
pub struct PoseLens<F> {
    pub rest: Pose,
    pub change: F,
}

impl<F: Fn(&mut Pose, f32)> PoseLens<F> {
    pub fn at(&self, progress: f32) -> Pose {
        let mut pose = self.rest.clone();
        (self.change)(&mut pose, progress);
        pose
    }
}

impl<F: Fn(&mut Pose, f32)> Lens<Pose> for PoseLens<F> {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        *pose = self.at(ratio);
    }
}

const SWAY_SECONDS: f32 = 4.5;

fn show(
    mut art: Art,
    liveliness: Res<Liveliness>,
    canvases: Query<Ref<Canvas>>,
    mut sprites: Query<(Ref<Pose>, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (pose, parent, mut sprite, mut transform, mut visibility) in &mut sprites {
        let Ok(canvas) = canvases.get(parent.parent()) else { continue };
        if pose.is_changed() || canvas.is_changed() {
            let seen = pose.tint.alpha() > 0.0;
            *visibility = if seen { Visibility::Inherited } else { Visibility::Hidden };
            if seen && !pose.picture.is_empty() {
                sprite.image = art.picture(pose.picture, pose.size.x * canvas.0);
            }
            (sprite.color, sprite.custom_size) = (pose.tint, Some(pose.size));
            sprite.flip_x = pose.stretch.x < 0.0;
        } else if pose.sway.is_none() || !liveliness.lively {
            continue;
        }
        let swing = |phase: f32| (TAU * (liveliness.clock / SWAY_SECONDS + phase)).sin();
        let at = pose.at + pose.sway.map_or(Vec2::ZERO, |(reach, phase)| reach * swing(phase));
        *transform = Transform {
            translation: Vec3::new(at.x, -at.y, pose.layer),
            rotation: Quat::from_rotation_z(pose.angle),
            scale: pose.stretch.abs().max(Vec2::splat(0.001)).extend(1.0),
        };
    }
}
