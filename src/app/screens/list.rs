//! The parts of a list of games that is shown a leaf at a time.

use owls_parlour::engine::games::GameId;
use owls_parlour::library::GAMES_PER_LEAF;
use owls_parlour::text::say;

use crate::ui::{Action, Control, Kit, Size, Tone, View, column, row};

pub fn entry(
    kit: &Kit,
    action: Action,
    game: GameId,
    [heading, details]: [String; 2],
    leads: bool,
) -> View {
    let control = Control::new(action, &heading).described(&details).preferred(leads);
    kit.pressable(control, Tone::Plain, |ink| {
        let words = [kit.text(heading, Size::Body), kit.text(details, Size::Small).ink(ink)];
        let picture = kit.picture(format!("cards/{game}"), 60.0, 42.0);
        row(10.0).pad(6.0, 4.0).child(picture).child(column(0.0).grow().children(words))
    })
}

/// The leaf that lies so many `forward` of `leaf`, in a list of so many games.
pub fn turned(leaf: usize, forward: isize, games: usize) -> usize {
    leaf.saturating_add_signed(forward).min(games.saturating_sub(1) / GAMES_PER_LEAF)
}

/// The buttons that turn the leaves. `turn` makes the action for so many forward.
pub fn pager(kit: &Kit, leaf: usize, games: usize, turn: fn(isize) -> Action) -> Vec<View> {
    let leaves = games.div_ceil(GAMES_PER_LEAF);
    let button = |by: isize, key, icon| {
        let control = Control::named(turn(by), key).enabled(turned(leaf, by, games) != leaf);
        kit.icon_button(control, icon)
    };
    let leap = (leaves / 10).max(10) as isize;
    let place = kit.caption(say("games.leaf", &[("leaf", &(leaf + 1)), ("leaves", &leaves)]));
    let buttons = [
        (leaves > 10).then(|| button(-leap, "games.far-back", "first")),
        Some(button(-1, "games.back", "left")),
        Some(row(0.0).middle().child(place.centred()).grow()),
        Some(button(1, "games.on", "right")),
        (leaves > 10).then(|| button(leap, "games.far-on", "last")),
    ];
    (leaves > 1)
        .then(|| row(kit.layout.gap()).children(buttons.into_iter().flatten()))
        .into_iter()
        .collect()
}
