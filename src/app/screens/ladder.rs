//! The ladder: its twelve characters, where the player stands, and a game against any of them.

use bevy::prelude::*;
use owls_parlour::engine::coach::ladder;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::text::{say, tr};

use crate::host::Saves;
use crate::modes::doors::Challenge;
use crate::turn::{Face, medal};
use crate::ui::{AddPage, Control, Dialog, Kit, Tone, View, badged};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_page(page);
    app.add_observer(|_: On<Ladder>, mut shown: ResMut<Shown>| shown.0 = None);
    app.add_observer(|meet: On<Meet>, mut shown: ResMut<Shown>| shown.0 = Some(meet.0));
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Ladder(pub GameId);

/// Introduces the character on this rung.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Meet(pub u8);

/// The rung that is being looked at, if not the player's own.
#[derive(Resource, Default)]
struct Shown(Option<u8>);

/// An opponent's portrait, with the medal if the player has beaten them.
pub fn portrait(kit: &Kit, saves: &Saves, game: GameId, level: Level, side: f32) -> View {
    let medal =
        saves.beaten(game, level).then(|| kit.portrait(medal(level), (side * 0.46).round()));
    badged(kit.portrait(Face::of_level(level).portrait, side), medal)
}

/// A character with the owl's tip.
fn introduction(kit: &Kit, game: GameId, rung: u8) -> View {
    let Face { name, portrait } = Face::of_level(Level::Adaptive(rung));
    let heading = say("climb.habit", &[("name", &name), ("habit", &ladder::habit(game, rung))]);
    let face = kit.portrait(portrait, kit.tile_side() * 1.3);
    kit.plaque(face, heading, ladder::tip(game, rung).to_string())
}

fn page(
    In(Ladder(game)): In<Ladder>,
    kit: Res<Kit>,
    saves: Res<Saves>,
    shown: Res<Shown>,
) -> Dialog {
    let choices = saves.settings().game(game);
    let (shown, side) = (shown.0.unwrap_or(choices.rung), kit.tile_side());
    let own = Face::of_profile(&saves.profile()).portrait;
    let tiles = (0..Level::RUNGS).map(|rung| {
        let level = Level::Adaptive(rung);
        let label = say("climb.rung", &[("rung", &(rung + 1)), ("name", &ladder::name(rung))]);
        let key = match (rung == choices.rung, saves.beaten(game, level)) {
            (true, _) => "climb.own",
            (false, true) => "climb.beaten",
            (false, false) => "climb.unbeaten",
        };
        let name = say(key, &[("rung", &(rung + 1)), ("name", &ladder::name(rung))]);
        let control = Control { current: rung == shown, ..Control::new(Meet(rung), name) };
        let marker = (rung == choices.rung).then(|| {
            let size = (side * 0.5).round();
            kit.portrait(&own, size).at(Rect::new(-size * 0.6, side - size, size * 0.4, side))
        });
        let face = portrait(&kit, &saves, game, level, side).children(marker);
        kit.tile(control.on(rung == shown), face, label)
    });
    let seats = Seats::Computer { player: choices.side, level: Level::Adaptive(shown) };
    let name = say("climb.play", &[("name", &ladder::name(shown))]);
    let play = kit.button(
        Control::new(Challenge(game, seats), name).preferred(true),
        "play",
        Tone::Primary,
    );
    let mut body = vec![kit.grid(kit.layout.pick(3, 4), tiles), kit.aside(tr("climb.about"))];
    // It stays in view while the tiles scroll, where there is the height for both.
    let mut header = Some(introduction(&kit, game, shown));
    if kit.layout.is_crowded() || kit.layout.size.y < 560.0 {
        body.splice(..0, header.take());
    }
    Dialog { header, is_steady: true, footer: vec![play], ..Dialog::new(tr("page.ladder"), body) }
}
