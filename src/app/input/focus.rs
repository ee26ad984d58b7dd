//! Which control has the focus, and what each intent means there.

use std::collections::VecDeque;

use bevy::prelude::*;
use owls_parlour::engine::game::Cell;

use super::{Intent, Pointer, keyboard, steering};
use crate::ui::{
    Action, Controls, Cues, Keys, Notices, Pages, Pick, Shortcut, TabEdges, Target, Unrest,
};

/// When the focus jumps to a button by itself, a press meant for the board must not reach it.
const GUARD_SECONDS: f32 = 0.8;

#[derive(Resource)]
pub struct Focus {
    /// For the menu or the board, and for each page above it.
    layers: Vec<Layer>,
    /// The place on the board that last had the focus.
    cursor: Cell,
    /// Whether the last action was on the board.
    was_playing: bool,
    guarded_until: f32,
    /// Intents that came behind an action. They wait for the screen that it leads to, and so a
    /// move is played and saved before the next key can leave its game.
    queue: VecDeque<Intent>,
}

#[derive(Clone, Default)]
struct Layer {
    page: Option<Action>,
    action: Option<Action>,
    /// The control that the screen suggests. When that changes, the focus follows.
    preferred: Option<Action>,
}

impl Default for Focus {
    fn default() -> Self {
        let (layers, queue) = default();
        Focus { layers, cursor: Cell::new(0, 0), was_playing: false, guarded_until: 0.0, queue }
    }
}

impl Focus {
    pub fn action(&self) -> Option<&Action> {
        self.layers.last()?.action.as_ref()
    }

    fn aim(&mut self, action: Action) {
        self.cursor = action.cell().unwrap_or(self.cursor);
        if let Some(layer) = self.layers.last_mut() {
            layer.action = Some(action);
        }
    }

    fn steer(&mut self, way: IVec2, controls: &mut Controls, on_board: bool) {
        let start = if on_board { Some(Pick(self.cursor).into()) } else { self.action().cloned() };
        let Some(from) = start.and_then(|action| controls.find(&action)) else { return };
        let targets = controls.targets.iter();
        let targets = targets.filter(|it| !on_board || it.control.action.cell().is_some());
        let next = steering::neighbour(targets, from.rect, way);
        let (action, rect) = (next.unwrap_or(from).control.action.clone(), next.map(|it| it.rect));
        // Text between the controls, or beyond the last, is scrolled through on the way.
        if !on_board
            && let Some(scroller) = controls.scrollers.last_mut()
            && scroller.must_scroll(way.y as f32, rect)
        {
            return scroller.scroll_by(way.y as f32 * scroller.rect.height() / 3.0);
        }
        self.aim(action);
    }

    fn tab(&mut self, step: isize, controls: &Controls) {
        let stops = steering::stops(controls, self.cursor);
        let at = stops.iter().position(|stop| Some(&stop.control.action) == self.action());
        let next = at.map_or(0, |at| at as isize + step).checked_rem_euclid(stops.len() as isize);
        if let Some(next) = next {
            self.aim(stops[next as usize].control.action.clone());
        }
    }

    /// Follows `intent`, and gives the action that it asks for.
    fn follow(
        &mut self,
        intent: Intent,
        controls: &mut Controls,
        keys: &Keys,
        now: f32,
    ) -> Option<Action> {
        let enabled = |action: &Action| controls.find(action).is_some_and(|it| it.control.enabled);
        match intent {
            Intent::Arrow(IVec2 { x: -1, .. }) if keys.arrows_step => {
                return keys.action(Shortcut::Undo).cloned();
            }
            Intent::Arrow(IVec2 { x: 1, .. }) if keys.arrows_step => {
                return keys.action(Shortcut::Redo).cloned();
            }
            Intent::Steer(way) | Intent::Arrow(way) => self.steer(way, controls, keys.on_board),
            Intent::Tab(step) => self.tab(step, controls),
            Intent::Scroll(screenfuls) => {
                let scroller = controls.scrollers.last_mut()?;
                scroller.scroll_by(screenfuls * scroller.rect.height());
            }
            Intent::Aim(action) => self.aim(action),
            Intent::Press(action) => {
                // A click on a tool leaves the keys on the board.
                let is_spot = controls.find(&action).is_some_and(|it| it.control.is_for_pointer);
                if !is_spot && (action.cell().is_some() || !keys.on_board) {
                    self.aim(action.clone());
                }
                return Some(action).filter(enabled);
            }
            Intent::Confirm if now < self.guarded_until && self.action()?.cell().is_none() => {}
            Intent::Confirm => return self.action().cloned().filter(enabled),
            Intent::Type(typed) => {
                if let Some(typing) = keys.typing {
                    return Some(typing(typed));
                }
                let typed = typed.to_ascii_lowercase();
                let square = steering::typed_cell(controls, self.cursor, typed).map(Intent::Aim);
                self.queue.push_front(square.or(keyboard::meaning_of(typed))?);
            }
            Intent::Shortcut(shortcut) => return keys.action(shortcut).cloned(),
        }
        None
    }
}

/// Keeps the focus on a control of the top layer.
pub fn settle(
    time: Res<Time<Real>>,
    pages: Res<Pages>,
    controls: Res<Controls>,
    pointer: Res<Pointer>,
    mut focus: ResMut<Focus>,
) {
    focus.layers.resize(pages.len() + 1, Layer::default());
    let preferred = controls.targets.iter().find(|target| target.control.preferred);
    let preferred = preferred.or(controls.targets.first()).map(|it| it.control.action.clone());
    let page = pages.last().cloned();
    let now = Layer { page: page.clone(), action: preferred.clone(), preferred: preferred.clone() };
    let was = std::mem::replace(&mut focus.layers[pages.len()], now);
    let on_board = |action: Option<&Action>| action.and_then(Action::cell).is_some();
    let (was_on_board, is_led) = (on_board(was.action.as_ref()), was.preferred != preferred);
    let was_at_lead = was.action == was.preferred;
    let kept = was.action.filter(|action| controls.find(action).is_some());
    let kept = kept.filter(|_| was.page == page && !(is_led && (page.is_none() || was_at_lead)));
    if let Some(action) = kept.or(preferred) {
        focus.aim(action);
    }
    let leaves_board = was_on_board && is_led && !on_board(focus.action());
    if leaves_board && focus.was_playing && controls.has_board() {
        focus.guarded_until = time.elapsed_secs() + GUARD_SECONDS;
    }
    if let Some(cell) = pointer.hovered.clone().filter(|action| action.cell().is_some()) {
        focus.aim(cell);
    }
}

/// Runs after the focus has moved, because the browser must know before the very next key.
pub fn find_edges(
    pages: Res<Pages>,
    controls: Res<Controls>,
    focus: Res<Focus>,
    mut edges: ResMut<TabEdges>,
) {
    let stops = steering::stops(&controls, focus.cursor);
    let is_at = |stop: Option<&&Target>| {
        pages.is_empty() && stop.map(|stop| &stop.control.action) == focus.action()
    };
    edges.set_if_neq(TabEdges { first: is_at(stops.first()), last: is_at(stops.last()) });
}

pub fn interpret(
    mut commands: Commands,
    (time, keys): (Res<Time<Real>>, Res<Keys>),
    mut intents: MessageReader<Intent>,
    mut focus: ResMut<Focus>,
    mut controls: ResMut<Controls>,
    (mut cues, mut notices, mut unrest): (ResMut<Cues>, ResMut<Notices>, ResMut<Unrest>),
) {
    focus.queue.extend(intents.read().cloned());
    unrest.moving |= !focus.queue.is_empty();
    while !controls.targets.is_empty()
        && let Some(intent) = focus.queue.pop_front()
    {
        let steers = matches!(intent, Intent::Steer(_) | Intent::Arrow(_) | Intent::Tab(_));
        let before = focus.action().cloned();
        let action = focus.follow(intent, &mut controls, &keys, time.elapsed_secs());
        if steers && focus.action() != before.as_ref() {
            cues.add("tick", 0.0);
        }
        if let Some(action) = action {
            focus.was_playing = action.cell().is_some();
            if !focus.was_playing {
                cues.add("press", 0.0);
            }
            notices.dismiss_if_read();
            return action.fire(&mut commands);
        }
    }
}

/// Scrolls to the focus when it moves, and to the current move in a list of moves.
pub fn reveal(
    focus: Res<Focus>,
    mut controls: ResMut<Controls>,
    mut revealed: Local<[Option<Action>; 2]>,
) {
    let current = controls.targets.iter().find(|target| target.control.current);
    let wanted = [current.map(|target| target.control.action.clone()), focus.action().cloned()];
    for (action, revealed) in wanted.into_iter().zip(revealed.iter_mut()) {
        if let Some(action) = action.as_ref().filter(|_| action != *revealed) {
            controls.reveal(action);
        }
        *revealed = action;
    }
}
