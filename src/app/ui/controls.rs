//! Where the controls and scrolling areas are on the screen, in logical pixels.

use bevy::prelude::*;

use super::action::Action;
use super::layout::Layout;
use super::mount::{Mounted, Tree};
use super::view::{Content, Control, Slot};

/// In reading order, and only those of the top layer.
#[derive(Resource, Default)]
pub struct Controls {
    pub targets: Vec<Target>,
    /// Those that only a pointer can reach.
    pub spots: Vec<Target>,
    pub scrollers: Vec<Scroller>,
    /// The size of [`Slot::Speech`], in points.
    pub speech_room: Option<Vec2>,
}

/// Whether Shift+Tab, and Tab, would now leave the game. A page has other things to reach.
#[derive(Resource, Default, PartialEq)]
pub struct TabEdges {
    pub first: bool,
    pub last: bool,
}

pub struct Target {
    pub entity: Entity,
    pub control: Control,
    pub rect: Rect,
    /// An index into [`Controls::scrollers`].
    pub scroller: Option<usize>,
}

#[derive(Clone)]
pub struct Scroller {
    entity: Entity,
    pub name: String,
    pub rect: Rect,
    pub offset: f32,
    /// The greatest offset.
    pub reach: f32,
}

impl Scroller {
    pub fn scroll_by(&mut self, distance: f32) {
        self.offset = (self.offset + distance).clamp(0.0, self.reach);
    }

    /// Whether going `down` (or up, if negative) to `target` would skip something unseen.
    pub fn must_scroll(&self, down: f32, target: Option<Rect>) -> bool {
        let room_left = if down > 0.0 { self.reach - self.offset } else { self.offset };
        let near = self.rect.inflate(self.rect.height() / 3.0);
        let skips = target.is_none_or(|target| !near.contains(target.center()));
        down != 0.0 && room_left > 1.0 && skips
    }
}

impl Controls {
    pub fn find(&self, action: &Action) -> Option<&Target> {
        self.targets.iter().chain(&self.spots).find(|target| target.control.action == *action)
    }

    pub fn has_board(&self) -> bool {
        self.targets.iter().any(|target| target.control.action.cell().is_some())
    }

    /// The control that can be seen at `point`.
    pub fn at(&self, point: Vec2) -> Option<Action> {
        let shows = |at: usize| self.scrollers[at].rect.contains(point);
        let is_hit = |it: &&Target| it.rect.contains(point) && it.scroller.is_none_or(shows);
        self.spots
            .iter()
            .chain(&self.targets)
            .rfind(is_hit)
            .map(|target| target.control.action.clone())
    }

    /// The area at `point`, if it has more than fits.
    pub fn scroller_at(&mut self, point: Vec2) -> Option<&mut Scroller> {
        self.scrollers.iter_mut().rfind(|it| it.reach > 0.0 && it.rect.contains(point))
    }

    /// Scrolls just far enough to show a control with its ring.
    pub fn reveal(&mut self, action: &Action) {
        let Some(&Target { rect, scroller: Some(at), .. }) = self.find(action) else { return };
        let (scroller, rect) = (&mut self.scrollers[at], rect.inflate(12.0));
        let below = (rect.max.y - scroller.rect.max.y).max(0.0);
        scroller.scroll_by(below.min(rect.min.y - scroller.rect.min.y));
    }

    fn collect(&mut self, mounted: &Mounted, mut scroller: Option<usize>, on: (&Nodes, f32)) {
        let (&Mounted { entity, ref look, ref children }, (nodes, scale)) = (mounted, on);
        let Ok((node, transform)) = nodes.get(entity) else { return };
        let logical = node.inverse_scale_factor * scale;
        let rect = Rect::from_center_size(transform.translation * logical, node.size * logical);
        match &look.content {
            Content::Slot(Slot::Speech) => self.speech_room = Some(rect.size() / scale),
            Content::Scroller(name) if !look.silent => {
                let offset = node.scroll_position.y * logical;
                let beyond = (node.content_size.y - node.size.y) * logical;
                // Less than this is rounding.
                let reach = if beyond > 2.0 { beyond } else { 0.0 };
                scroller = Some(self.scrollers.len());
                self.scrollers.push(Scroller { entity, name: name.clone(), rect, offset, reach });
            }
            _ => {}
        }
        if let Some(control) = look.control.clone() {
            let list = if control.is_for_pointer { &mut self.spots } else { &mut self.targets };
            list.push(Target { entity, control, rect, scroller });
        }
        for child in children {
            self.collect(child, scroller, on);
        }
    }
}

type Nodes<'w, 's> = Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>;

pub fn gather(tree: Res<Tree>, layout: Res<Layout>, nodes: Nodes, mut all: ResMut<Controls>) {
    *all = Controls::default();
    if let Some(root) = &tree.mounted {
        all.collect(root, None, (&nodes, layout.scale));
    }
}

pub fn scroll(controls: Res<Controls>, layout: Res<Layout>, mut nodes: Query<&mut ScrollPosition>) {
    for scroller in &controls.scrollers {
        let offset = scroller.offset / layout.scale;
        if let Ok(mut position) = nodes.get_mut(scroller.entity)
            && (position.y - offset).abs() >= 1.0
        {
            position.y = offset;
        }
    }
}
