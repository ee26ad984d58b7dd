//! Who sits on each side: a name and a portrait.

use owls_parlour::engine::coach::ladder;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::{Profile, ProfileId, SavedGame, Store};
use owls_parlour::text::tr;

#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    pub name: String,
    pub portrait: String,
}

impl Face {
    /// One who has given no name goes by their animal's.
    pub fn of_profile(profile: &Profile) -> Face {
        let name = match profile.name.as_str() {
            "" => tr(&format!("animal.{}", profile.animal)),
            name => name.to_owned(),
        };
        Face { name, portrait: format!("animals/{}", profile.animal) }
    }

    /// A guest, unless that profile is still there.
    pub fn of_player(id: Option<ProfileId>, store: &Store) -> Face {
        let profiles = store.profiles();
        let guest = || Face { name: tr("seats.guest"), portrait: "opponents/friend".into() };
        profiles.iter().find(|it| Some(it.id) == id).map_or_else(guest, Face::of_profile)
    }

    pub fn of_level(level: Level) -> Face {
        let fixed =
            |picture| Face { name: tr("seats.computer"), portrait: format!("opponents/{picture}") };
        match level {
            Level::Low => fixed("low"),
            Level::Middle => fixed("middle"),
            Level::High => fixed("high"),
            Level::Adaptive(rung) => {
                let character = ladder::character(rung);
                Face { name: ladder::name(rung), portrait: format!("characters/{character}") }
            }
        }
    }

    /// `None` where nobody knows who that is, as in a game from a file or a link.
    pub fn on(side: Side, game: &SavedGame, store: &Store) -> Option<Face> {
        Some(match game.history.seats {
            Seats::Computer { player, level } if player != side => Face::of_level(level),
            Seats::Computer { .. } => {
                Face { name: tr("seats.you"), ..Face::of_profile(&store.profile()) }
            }
            Seats::TwoPlayers => Face::of_player(game.bout.as_ref()?.players[side.index()], store),
        })
    }

    /// The name on a side's plate.
    pub fn name_on(side: Side, game: &SavedGame, store: &Store) -> String {
        Face::on(side, game, store).map_or_else(|| game.game().side_name(side), |face| face.name)
    }
}

/// The medal for beating `level`, by thirds of the ladder.
pub fn medal(level: Level) -> &'static str {
    ["medals/bronze", "medals/silver", "medals/gold"][level.third()]
}
