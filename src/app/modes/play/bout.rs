//! A match between two people: its terms, its score, and who sits where in the next game.

use bevy::prelude::*;
use owls_parlour::engine::game::{Game, Outcome, Side};
use owls_parlour::engine::history::Seats;
use owls_parlour::store::{Bout, ProfileId, SavedGame};

use crate::host::Saves;
use crate::input::PadSeats;
use crate::turn::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// Whoever's profile is open.
    Player,
    Rival,
}

/// What the next match will be.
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

/// Each side's wins in the match, with this game's.
pub fn wins(game: &SavedGame, bout: &Bout) -> [u8; 2] {
    let winner = game.history.position().outcome().and_then(Outcome::winner);
    Side::BOTH.map(|side| bout.wins[side.index()].saturating_add((winner == Some(side)).into()))
}

/// The side that has won the match.
pub fn champion(game: &SavedGame, bout: &Bout) -> Option<Side> {
    Side::BOTH.into_iter().find(|side| wins(game, bout)[side.index()] > bout.best_of / 2)
}

/// The two change sides after a finished game. One that is given up is played again.
pub fn next_game(game: &SavedGame) -> Option<Bout> {
    let bout = game.bout.clone()?;
    if !game.is_finished() {
        return Some(bout);
    }
    let [first, second] = if champion(game, &bout).is_some() { [0; 2] } else { wins(game, &bout) };
    Some(Bout {
        players: [bout.players[1], bout.players[0]],
        wins: [second, first],
        head_start: bout.head_start.map(|(side, size)| (side.other(), size)),
        ..bout
    })
}

/// A pad stays with its player when they change sides.
pub fn seat_the_pads(turn: Res<Turn>, saves: Res<Saves>, mut pads: ResMut<PadSeats>) {
    let mover = turn.position().mover().index();
    let is_own = |bout: &Bout| bout.players[mover] == Some(saves.profile().id);
    let seat = turn.game().bout.as_ref().map_or(mover, |bout| usize::from(!is_own(bout)));
    let is_due = turn.history().seats == Seats::TwoPlayers && turn.awaits_person();
    pads.due = is_due.then_some(seat);
}
