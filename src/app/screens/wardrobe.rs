//! The hats and boards that medals unlock.

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::{say, tr};

use crate::host::Saves;
use crate::owl::HATS;
use crate::stage::BOARDS;
use crate::ui::{AddPage, Control, Dialog, Kit, View, badged, row, section};

pub fn plugin(app: &mut App) {
    app.add_page(page).add_observer(|wear: On<Wear>, mut saves: ResMut<Saves>| {
        saves.change_settings(|settings| match *wear {
            Wear::Hat(hat) => settings.hat = hat.map(str::to_owned),
            Wear::Board(game, board) => settings.game_mut(game).board = board,
        });
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Wardrobe;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Wear {
    Hat(Option<&'static str>),
    Board(GameId, u8),
}

fn page(_: In<Wardrobe>, kit: Res<Kit>, saves: Res<Saves>) -> Dialog {
    let (settings, medals, side) = (saves.settings(), saves.medals(), kit.tile_side());
    let tile = |wear: Wear, face: View, key: String, price: u32, worn: bool| {
        let is_open = medals >= price;
        let label = if is_open { tr(&key) } else { say("wardrobe.price", &[("medals", &price)]) };
        let lock = (!is_open).then(|| kit.icon("lock", kit.theme.accent));
        let face = if is_open { face } else { face.ink(Color::WHITE.with_alpha(0.35)) };
        let control = Control::named(wear, &key).enabled(is_open).on(worn).preferred(worn);
        let control = if is_open { control } else { control.described(&label) };
        kit.tile(control, badged(face, lock), label)
    };
    let bare = row(0.0).child(kit.portrait("owl/whole", side));
    let bare = tile(Wear::Hat(None), bare, "hat.none".into(), 0, settings.hat.is_none());
    let hats = HATS.iter().map(|&(hat, price)| {
        let (face, worn) =
            (kit.portrait(format!("hats/{hat}"), side), settings.hat.as_deref() == Some(hat));
        tile(Wear::Hat(Some(hat)), face, format!("hat.{hat}"), price, worn)
    });
    let mut body = vec![
        kit.aside(say("wardrobe.about", &[("medals", &medals)])),
        section(&kit, tr("wardrobe.hats"), [kit.grid(3, [bare].into_iter().chain(hats))]),
    ];
    body.extend(GameId::ALL.iter().map(|&game| {
        let boards = BOARDS.iter().zip(0..).map(|(&price, board)| {
            let face = kit.portrait(format!("boards/{game}-{board}"), side);
            let (key, worn) = (format!("board.{game}.{board}"), settings.game(game).board == board);
            tile(Wear::Board(game, board), face, key, price, worn)
        });
        section(&kit, game.title(), [kit.grid(3, boards)])
    }));
    Dialog::new(tr("page.wardrobe"), body)
}
