//! Which control has the focus, and what each intent means there.

use std::collections::VecDeque;

use bevy::prelude::*;
use owls_parlour::engine::game::Cell;

use super::{Intent, Pointer, keyboard, steering};
use crate::action::{Action, Change, Command};
use crate::pages::{Page, Pages};
use crate::sound::Cues;
use crate::table::{Mode, Table};
use crate::ui::{Controls, TabEdges};

/// When the focus jumps to a button by itself, a press meant for the board must not reach it.
const GUARD_SECONDS: f32 = 0.8;

#[derive(Resource)]
pub struct Focus {
    /// For the menu or table, and for each page above it.
    layers: Vec<Layer>,
    /// The place on the board that last had the focus.
    cursor: Cell,
    guarded_until: f32,
    /// Intents that came behind one that changes the screen, and wait for its new controls.
    queue: VecDeque<Intent>,
}

#[derive(Clone, Copy, Default)]
struct Layer {
    page: Option<Page>,
    action: Option<Action>,
    /// The control that the screen suggests. When that changes, the focus follows.
    preferred: Option<Action>,
}

impl Default for Focus {
    fn default() -> Self {
        Focus { layers: vec![], cursor: Cell::new(0, 0), guarded_until: 0.0, queue: default() }
    }
}

impl Focus {
    pub fn action(&self) -> Option<Action> {
        self.layers.last()?.action
    }

    fn aim(&mut self, action: Action) {
        self.cursor = action.cell().unwrap_or(self.cursor);
        if let Some(layer) = self.layers.last_mut() {
            layer.action = Some(action);
        }
    }

    fn steer(&mut self, way: IVec2, controls: &mut Controls, on_board: bool) {
        let start = if on_board { Some(Action::pick(self.cursor)) } else { self.action() };
        let Some(from) = start.and_then(|action| controls.find(action)) else { return };
        let targets = controls.targets.iter();
        let targets = targets.filter(|it| !on_board || it.control.action.cell().is_some());
        let next = steering::neighbour(targets, from.rect, way);
        let (action, rect) = (next.unwrap_or(from).control.action, next.map(|next| next.rect));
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
        let at = stops.iter().position(|stop| Some(stop.control.action) == self.action());
        let next = at.map_or(0, |at| at as isize + step).checked_rem_euclid(stops.len() as isize);
        if let Some(next) = next {
            self.aim(stops[next as usize].control.action);
        }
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
    let preferred = preferred.or(controls.targets.first()).map(|target| target.control.action);
    let page = pages.last().copied();
    let now = Layer { page, action: preferred, preferred };
    let was = std::mem::replace(&mut focus.layers[pages.len()], now);
    let kept = was.action.filter(|&action| controls.find(action).is_some());
    let kept = kept.filter(|_| was.page == page && (page.is_some() || was.preferred == preferred));
    if let Some(action) = kept.or(preferred) {
        focus.aim(action);
    }
    let on_board = |action: Option<Action>| action.and_then(Action::cell).is_some();
    if on_board(was.action) && matches!(focus.action(), Some(Action::Table(_) | Action::Begin(_))) {
        let leaves_board = !on_board(focus.action()) && was.preferred != preferred;
        if leaves_board && controls.has_board() {
            focus.guarded_until = time.elapsed_secs() + GUARD_SECONDS;
        }
    }
    if let Some(cell) = pointer.hovered.filter(|action| action.cell().is_some()) {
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
    let is_at = |stop: Option<&&crate::ui::Target>| {
        pages.is_empty() && stop.map(|stop| stop.control.action) == focus.action()
    };
    edges.set_if_neq(TabEdges { first: is_at(stops.first()), last: is_at(stops.last()) });
}

pub fn interpret(
    time: Res<Time<Real>>,
    mut intents: MessageReader<Intent>,
    mut focus: ResMut<Focus>,
    mut controls: ResMut<Controls>,
    mut cues: ResMut<Cues>,
    pages: Res<Pages>,
    table: Option<Res<Table>>,
    mut actions: MessageWriter<Action>,
) {
    focus.queue.extend(intents.read());
    let naming = pages.last() == Some(&Page::Name);
    let board = table.as_deref().filter(|_| pages.is_empty());
    let enabled = |controls: &Controls, action: &Action| {
        controls.find(*action).is_some_and(|target| target.control.enabled)
    };
    while !controls.targets.is_empty()
        && let Some(intent) = focus.queue.pop_front()
    {
        let before = focus.action();
        let action = match intent {
            Intent::Steer(way) => {
                focus.steer(way, &mut controls, board.is_some_and(Table::is_live));
                None
            }
            Intent::Tab(step) => {
                focus.tab(step, &controls);
                None
            }
            Intent::Scroll(screenfuls) => {
                if let Some(scroller) = controls.scrollers.last_mut() {
                    scroller.scroll_by(screenfuls * scroller.rect.height());
                }
                None
            }
            Intent::Aim(action) => {
                focus.aim(action);
                None
            }
            Intent::Press(action) => {
                // A click on a tool leaves the keys on the board.
                if action.cell().is_some() || !board.is_some_and(Table::is_live) {
                    focus.aim(action);
                }
                Some(action).filter(|action| enabled(&controls, action))
            }
            Intent::Confirm if time.elapsed_secs() < focus.guarded_until => None,
            Intent::Confirm => focus.action().filter(|action| enabled(&controls, action)),
            Intent::Type(letter) if naming => Some(Action::Set(Change::Letter(letter))),
            Intent::Type(typed) => {
                let (cursor, typed) = (focus.cursor, typed.to_ascii_lowercase());
                let cell =
                    |it: &Table| steering::typed_cell(&controls, &it.position(), cursor, typed);
                let meaning = board.and_then(cell).map(|cell| Intent::Aim(Action::pick(cell)));
                if let Some(meaning) = meaning.or(keyboard::meaning_of(typed)) {
                    focus.queue.push_front(meaning);
                }
                None
            }
            Intent::Pause if naming => Some(Action::Set(Change::KeepName)),
            Intent::Pause if !pages.is_empty() => Some(Action::Back),
            Intent::Pause => {
                Some(Action::Open(if board.is_some() { Page::Pause } else { Page::Settings }))
            }
            Intent::Shortcut(action) => Some(action).filter(|&it| applies(it, board, naming)),
        };
        if matches!(intent, Intent::Steer(_) | Intent::Tab(_)) && focus.action() != before {
            cues.add("tick", 0.0);
        }
        let Some(action) = action else { continue };
        actions.write(action);
        let keeps_screen = action.cell().is_some()
            || matches!(action, Action::Table(Command::Undo | Command::Redo | Command::Hint));
        if !keeps_screen {
            break;
        }
    }
}

/// Whether a shortcut means anything here. `board` is the table, if no page is over it.
fn applies(action: Action, board: Option<&Table>, naming: bool) -> bool {
    match action {
        Action::Table(Command::NewGame) => {
            board.is_some_and(|table| !matches!(table.mode, Mode::Exercise(_)))
        }
        Action::Table(_) | Action::CopyText => board.is_some(),
        Action::Set(Change::Erase) => naming,
        _ => true,
    }
}

/// Scrolls to the focus when it moves, and to the current move in a list of moves.
pub fn reveal(
    focus: Res<Focus>,
    mut controls: ResMut<Controls>,
    mut revealed: Local<[Option<Action>; 2]>,
) {
    let current = controls.targets.iter().find(|target| target.control.current);
    let wanted = [current.map(|target| target.control.action), focus.action()];
    for (action, revealed) in wanted.into_iter().zip(revealed.iter_mut()) {
        if let Some(action) = action.filter(|_| action != *revealed) {
            controls.reveal(action);
        }
        *revealed = action;
    }
}
