//! The terms of the next match between two people.

use bevy::prelude::*;
use owls_parlour::engine::game::Side;
use owls_parlour::store::{Bout, ProfileId};

use crate::frame::Step;
use crate::host::Saves;

pub fn plugin(app: &mut App) {
    app.init_resource::<Terms>().add_systems(Update, follow_profile.in_set(Step::React));
}

/// The terms are as the open profile sees them, so they would turn round with a change of player.
fn follow_profile(saves: Res<Saves>, mut terms: ResMut<Terms>, mut own: Local<ProfileId>) {
    let profile = saves.profile().id;
    if std::mem::replace(&mut *own, profile) != profile {
        *terms = Terms::default();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// Whoever's profile is open.
    Player,
    Rival,
}

#[derive(Resource)]
pub struct Terms {
    /// `None` until one is chosen. A guest has no id.
    rival: Option<Option<ProfileId>>,
    pub best_of: u8,
    /// Who has a head start, and how large it is.
    pub younger: Option<Who>,
    pub head_start: u8,
}

impl Default for Terms {
    fn default() -> Self {
        Terms { rival: None, best_of: 1, younger: None, head_start: 1 }
    }
}

impl Terms {
    pub fn choose_rival(&mut self, rival: Option<ProfileId>) {
        self.rival = Some(rival);
    }

    /// The one chosen, if they can still play, and otherwise another of the family or a guest.
    pub fn rival(&self, saves: &Saves) -> Option<ProfileId> {
        let (own, profiles) = (saves.profile().id, saves.profiles());
        let mut others = profiles.iter().map(|it| it.id).filter(|&id| id != own);
        match self.rival {
            Some(None) => None,
            Some(Some(id)) if others.clone().any(|other| other == id) => Some(id),
            _ => others.next(),
        }
    }

    /// Whoever has the head start opens the first game, and otherwise the player.
    pub fn first_game(&self, saves: &Saves) -> Bout {
        let mut players = [Some(saves.profile().id), self.rival(saves)];
        if self.younger == Some(Who::Rival) {
            players.reverse();
        }
        let head_start = self.younger.map(|_| (Side::First, self.head_start));
        Bout { players, best_of: self.best_of, wins: [0; 2], head_start }
    }
}
