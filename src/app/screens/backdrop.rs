//! The room behind everything: a papered wall, and a round table for the board and the owl.
//!
//! It is put together from small pictures that repeat or stretch, round what the screen shows.

use bevy::prelude::*;

use crate::frame::Step;
use crate::host::Saves;
use crate::ui::pose::{Canvas, Pose};
use crate::ui::{Layout, Slot, Tree};

/// Pixels to a point. The room is dim, so more would only cost time and memory.
const FINEST: f32 = 1.5;
/// The width of a strip of paper, and of a panel.
const STRIP: f32 = 128.0;
/// How much of the table's depth its far edge loses by the window's sides.
const CURVE: f32 = 0.2;
/// How far the panelling rises behind the table.
const DADO: f32 = 56.0;
const WALL: f32 = -100.0;
const TABLE: f32 = -90.0;

pub fn plugin(app: &mut App) {
    app.world_mut().spawn((Backdrop, Canvas::default()));
    app.insert_resource(ClearColor(Color::BLACK));
    app.add_systems(Update, furnish.in_set(Step::Present));
}

#[derive(Component)]
struct Backdrop;

/// What stands in front of the room, in points from the window's top left.
#[derive(Default)]
struct Front {
    size: Vec2,
    board: Option<Rect>,
    owl: Option<Rect>,
    speech: Option<Rect>,
    /// Every panel, picture and line of text.
    taken: Vec<Rect>,
}

fn furnish(
    mut commands: Commands,
    (layout, saves, tree): (Res<Layout>, Res<Saves>, Res<Tree>),
    backdrop: Single<(Entity, &mut Canvas, &mut Transform), With<Backdrop>>,
    (families, mut poses): (Query<&Children>, Query<&mut Pose>),
    nodes: Query<(&ComputedNode, &UiGlobalTransform, &BackgroundColor, Option<&Slot>)>,
    contents: Query<(), Or<(With<Text>, With<ImageNode>)>>,
) {
    let (backdrop, mut canvas, mut transform) = backdrop.into_inner();
    canvas.set_if_neq(Canvas(layout.density.min(FINEST)));
    let corner = layout.size * layout.scale * Vec2::new(-0.5, 0.5);
    let scale = Vec2::splat(layout.scale).extend(1.0);
    transform.set_if_neq(Transform::from_translation(corner.extend(0.0)).with_scale(scale));

    let screen = tree.mounted.as_ref().and_then(|root| root.children.first());
    let mut front = Front { size: layout.size, ..default() };
    for entity in screen.into_iter().flat_map(|it| families.iter_descendants(it.entity)) {
        let Ok((node, at, fill, slot)) = nodes.get(entity) else { continue };
        let area =
            Rect::from_center_size(at.translation / layout.density, node.size / layout.density);
        match slot.filter(|_| !node.is_empty()) {
            Some(Slot::Board) => front.board = Some(area),
            Some(Slot::Owl) => front.owl = Some(area),
            Some(Slot::Speech) => front.speech = Some(area),
            _ if fill.0.alpha() > 0.0 || contents.contains(entity) => {}
            _ => continue,
        }
        front.taken.push(area);
    }

    // Until something is laid out, the table's place is not known.
    let is_bare = saves.settings().high_contrast || front.taken.is_empty();
    let mut spare = families.get(backdrop).into_iter().flatten().copied();
    for pose in if is_bare { Vec::new() } else { front.room(layout.is_roomy()) } {
        match spare.next().and_then(|entity| poses.get_mut(entity).ok()) {
            Some(mut old) => _ = old.set_if_neq(pose),
            None => _ = commands.spawn((pose, ChildOf(backdrop))),
        }
    }
    spare.for_each(|entity| commands.entity(entity).despawn());
}

fn filling(picture: &'static str, area: Rect, layer: f32) -> Pose {
    Pose::new(picture, area.center(), area.size(), layer)
}

impl Front {
    /// The height of the table's far edge, at its middle.
    fn horizon(&self) -> f32 {
        let board = self.board.map(|board| board.max.y - 0.3 * board.height());
        board.unwrap_or(f32::MAX).min(self.size.y * 0.66).round()
    }

    fn is_on_table(&self, point: Vec2) -> bool {
        let (horizon, out) = (self.horizon(), 2.0 * point.x / self.size.x - 1.0);
        point.y > horizon + (self.size.y - horizon) * (CURVE * out * out + 0.04)
    }

    fn room(&self, has_ornaments: bool) -> Vec<Pose> {
        let (size, horizon) = (self.size, self.horizon());
        let (dado, depth) = (horizon - DADO, size.y - horizon);
        let mut poses = vec![filling("soft/wall", Rect::new(0.0, 0.0, size.x, horizon), WALL)];
        let reach = (size.x / STRIP / 2.0).ceil() as i32;
        for x in (-reach..reach).map(|strip| size.x / 2.0 + strip as f32 * STRIP) {
            for y in (0..(dado / STRIP).ceil() as i32).map(|row| dado - row as f32 * STRIP) {
                poses.push(filling(
                    "room/paper",
                    Rect::new(x, y - STRIP, x + STRIP, y),
                    WALL + 1.0,
                ));
            }
            let panel = Rect::new(x, dado, x + STRIP, dado + (DADO + CURVE * depth).max(160.0));
            poses.push(filling("room/panelling", panel, WALL + 2.0));
        }
        let table = Vec2::new(size.x / 2.0, horizon + depth / 2.0);
        // Stretched any further, its edge would show steps.
        let side = Vec2::splat(depth.max(size.x / 2.0));
        let stretch = Vec2::new(size.x, depth) / side;
        poses.push(Pose { stretch, ..Pose::new("room/table", table, side, TABLE) });
        poses.extend(self.owl.and_then(|owl| self.by_the_owl(owl)));
        if has_ornaments {
            poses.extend(self.hang("room/books", 0.7, 0.0));
            poses.extend(self.hang("room/window", 1.0, 1.0));
        }
        poses
    }

    /// A shelf if she is off the table, and otherwise her tea, if there is room for it.
    fn by_the_owl(&self, owl: Rect) -> Option<Pose> {
        let (side, feet) = (owl.width(), Vec2::new(owl.center().x, owl.max.y));
        if !self.is_on_table(feet - Vec2::Y * 0.03 * side) {
            let size = side * Vec2::new(0.9, 0.135);
            return Some(Pose::new("room/shelf", feet + Vec2::Y * 0.04 * side, size, TABLE + 1.0));
        }
        let cup =
            Rect::from_center_size(feet - side * Vec2::new(0.56, 0.17), Vec2::splat(0.3 * side));
        let fits = self.speech?.contains(cup.min) && self.is_on_table(cup.min.with_y(cup.max.y));
        fits.then(|| filling("room/tea", cup, TABLE + 1.0))
    }

    /// On the left (0) or right (1) of the wall, wherever nothing would cut through it.
    fn hang(&self, picture: &'static str, tallness: f32, across: f32) -> Option<Pose> {
        let widths = [240.0, 200.0, 160.0].into_iter();
        let columns = widths.flat_map(|width| [24.0, 90.0, 150.0].map(|inset| (width, inset)));
        let places = columns.flat_map(|(width, inset)| {
            let left = inset + (self.size.x - 2.0 * inset - width) * across;
            [110.0, 60.0, 16.0]
                .map(|top| Rect::new(left, top, left + width, top + width * tallness))
        });
        let is_free = |area: &Rect| {
            area.max.y < self.horizon() - DADO
                && self.taken.iter().all(|taken| taken.inflate(10.0).intersect(*area).is_empty())
        };
        places.into_iter().find(is_free).map(|area| filling(picture, area, WALL + 3.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stage::scatter;

    #[test]
    fn no_panel_cuts_through_an_ornament() {
        let mut hung = 0;
        for seed in 0..200 {
            let size = Vec2::new(1280.0 + 600.0 * scatter(seed, 0), 800.0);
            let corner = |at: u64| size * Vec2::new(scatter(seed, at), scatter(seed, at + 1));
            let taken = [1, 5].map(|at| Rect::from_corners(corner(at), corner(at + 2)));
            let room = Front { size, taken: taken.into(), ..default() }.room(true);
            for pose in room.iter().filter(|it| ["room/books", "room/window"].contains(&it.picture))
            {
                let area = Rect::from_center_size(pose.at, pose.size);
                assert!(taken.iter().all(|taken| taken.intersect(area).is_empty()), "{seed}");
                hung += 1;
            }
        }
        assert!(hung > 200, "{hung}");
    }

    #[test]
    fn the_owl_has_a_shelf_only_where_she_has_no_table() {
        for (top, needs_shelf) in [(40.0, true), (330.0, true), (480.0, false)] {
            let owl = Some(Rect::new(900.0, top, 1100.0, top + 200.0));
            let room = Front { size: Vec2::new(1280.0, 800.0), owl, ..default() }.room(true);
            assert_eq!(room.iter().any(|it| it.picture == "room/shelf"), needs_shelf, "{top}");
        }
    }
}
