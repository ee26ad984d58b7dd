//! What goes wrong after a turn.

use serde::Serialize;

use super::SIGHT;
use super::turn::{Turn, marks};
use crate::engine::isolate::solver::Ending;
use crate::engine::isolate::tiles::{Square, Tiles};
use crate::engine::owl::{self, LONGEST_LINE};
use crate::engine::reason::{Mark, Role};

/// A penguin with no more exits than this is cornered.
const FEW_EXITS: u32 = 2;
/// A trap that is this near is a plainer miss than anything else on the board.
const NEAR: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Harm {
    // The line shows these.
    NoExit,
    Trapped { turns: u32 },
    WalledIn { mine: u32, theirs: u32 },
    Cornered { exits: u32 },
    LeavesTile { tile: Square },
    LosesTile { tile: Square },
    // The turn let these slip.
    MissedTrap { turns: u32 },
    MissedWall { mine: u32, theirs: u32 },
    SinksOwnExit { tile: Square },
    WrongExit(Gap),
    MyExits(Gap),
    MyRoomy(Gap),
    MyRange(Gap),
    MyTerritory(Gap),
    TheirExits(Gap),
    TheirRoomy(Gap),
    TheirRange(Gap),
    TheirTerritory(Gap),
}

/// One count after the turn, and `against` it the same after the better turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Gap {
    count: u32,
    against: u32,
}

impl owl::Harm for Harm {
    fn is_shown(&self) -> bool {
        use Harm::*;
        matches!(
            self,
            NoExit
                | Trapped { .. }
                | WalledIn { .. }
                | Cornered { .. }
                | LeavesTile { .. }
                | LosesTile { .. }
        )
    }

    fn wording(&self) -> Option<&'static str> {
        match self {
            Harm::Trapped { turns: 1 } => Some("trapped-now"),
            Harm::MissedTrap { turns: 1 } => Some("missed-trap-now"),
            Harm::MyRoomy(Gap { count: 0, .. }) => Some("my-roomy-none"),
            Harm::TheirRoomy(Gap { against: 0, .. }) => Some("their-roomy-none"),
            _ => None,
        }
    }
}

type Found = Option<(Harm, Vec<Mark>)>;
/// A harm, the tiles that it counts, their role, and the least gain that is worth a mention.
type Measure = (fn(Gap) -> Harm, fn(&Turn) -> Tiles, Role, i32);

const MINE: [Measure; 4] = [
    (Harm::MyTerritory, |turn| turn.territories()[0], Role::Mine, 2),
    (Harm::MyRange, Turn::my_range, Role::Mine, 2),
    (Harm::MyRoomy, Turn::my_roomy_exits, Role::Mine, 1),
    (Harm::MyExits, Turn::my_exits, Role::Mine, 1),
];
const THEIRS: [Measure; 4] = [
    (Harm::TheirTerritory, |turn| turn.territories()[1], Role::Theirs, -2),
    (Harm::TheirRange, Turn::their_range, Role::Theirs, -2),
    (Harm::TheirRoomy, Turn::their_roomy_exits, Role::Reply, -1),
    (Harm::TheirExits, Turn::their_exits, Role::Reply, -1),
];

/// A turn that is worth less than a better one, with the other side's best reply.
pub struct Slip {
    pub played: Turn,
    pub better: Turn,
    pub reply: Turn,
    /// From the reply on, and for the side that makes it.
    pub their_ending: Option<Ending>,
    pub better_ending: Option<Ending>,
    /// Whether the same step holds with another sinking, which is then the half at fault.
    pub step_is_sound: bool,
}

impl Slip {
    pub fn harm(&self) -> Found {
        let still_wins = self.their_ending.is_some_and(|ending| !ending.is_win());
        let of_sinking = || self.sinks_own_exit().or_else(|| self.leaves_tile());
        let of_step = || self.loses_tile().or_else(|| self.by_degree(&MINE));
        let of_half = || match self.step_is_sound {
            true => of_sinking().or_else(|| self.by_degree(&THEIRS)).or_else(of_step),
            false => of_step().or_else(of_sinking).or_else(|| self.by_degree(&THEIRS)),
        };
        self.trapped(SIGHT)
            .or_else(|| self.missed_trap(if still_wins { SIGHT } else { NEAR }))
            .or_else(|| self.walled_in())
            .or_else(|| self.missed_wall())
            .or_else(|| self.cornered())
            .or_else(of_half)
            .or_else(|| self.wrong_exit())
            .or_else(|| self.missed_trap(SIGHT))
            .or_else(|| self.trapped(LONGEST_LINE as u32 / 2))
    }

    fn trapped(&self, within: u32) -> Found {
        let turns = self.their_ending.filter(|ending| ending.is_win())?.turns();
        let exits = self.played.my_exits();
        let harm =
            if exits.is_empty() && turns == 1 { Harm::NoExit } else { Harm::Trapped { turns } };
        (turns <= within).then(|| (harm, marks(exits, Role::Danger)))
    }

    fn missed_trap(&self, within: u32) -> Found {
        let turns = self.better_ending.filter(|ending| ending.is_win())?.turns();
        let as_quick = self.their_ending.is_some_and(|end| !end.is_win() && end.turns() < turns);
        (turns <= within && !as_quick)
            .then(|| (Harm::MissedTrap { turns }, marks(self.played.their_exits(), Role::Reply)))
    }

    fn walled_in(&self) -> Found {
        let [theirs, mine] = self.reply.territories();
        let is_new = self.reply.after.cut_off() && !self.better.after.cut_off();
        (is_new && mine.len() < theirs.len()).then(|| {
            let sides = [marks(mine, Role::Mine), marks(theirs, Role::Theirs)].concat();
            (Harm::WalledIn { mine: mine.len(), theirs: theirs.len() }, sides)
        })
    }

    fn missed_wall(&self) -> Found {
        let [mine, theirs] = self.better.territories().map(|tiles| tiles.len());
        (self.better.splits() && mine > theirs && !self.played.splits())
            .then(|| (Harm::MissedWall { mine, theirs }, self.better.show_territories()))
    }

    fn cornered(&self) -> Found {
        // A reply can take two exits at most, so this one could not follow the better turn.
        let (exits, spared) = (self.reply.their_exits(), self.better.my_exits().len());
        (exits.len() <= FEW_EXITS && spared > exits.len() + 2)
            .then(|| (Harm::Cornered { exits: exits.len() }, marks(exits, Role::Danger)))
    }

    fn leaves_tile(&self) -> Found {
        let tile = self.reply.mv.step;
        (tile == self.better.mv.removal)
            .then(|| (Harm::LeavesTile { tile }, marks(self.reply.my_exits(), Role::Theirs)))
    }

    fn loses_tile(&self) -> Found {
        let tile = self.better.mv.step;
        (tile == self.reply.mv.removal)
            .then(|| (Harm::LosesTile { tile }, marks(tile.tile(), Role::Danger)))
    }

    fn sinks_own_exit(&self) -> Found {
        let (played, tile) = (self.played, self.played.mv.removal);
        (played.sinks_my_exit() && !played.sinks_their_exit() && !self.better.sinks_my_exit())
            .then(|| (Harm::SinksOwnExit { tile }, marks(played.my_exits(), Role::Mine)))
    }

    fn wrong_exit(&self) -> Found {
        let (around, against) = (self.played.round_the_hole(), self.better.round_the_hole().len());
        let both = self.played.sinks_their_exit() && self.better.sinks_their_exit();
        let harm = Harm::WrongExit(Gap { count: around.len(), against });
        (both && self.played.mv.removal != self.better.mv.removal && around.len() < against)
            .then(|| (harm, marks(around, Role::Theirs)))
    }

    /// The count in which the better turn gains most, for the size of that count.
    fn by_degree(&self, measures: &[Measure]) -> Found {
        let gains = measures.iter().filter_map(|&(harm, tiles, role, least)| {
            let (shown, against) = (tiles(&self.played), tiles(&self.better).len());
            let gain = (against as i32 - shown.len() as i32) * least.signum();
            let found = (harm(Gap { count: shown.len(), against }), marks(shown, role));
            (gain >= least.abs()).then(|| (100 * gain / (shown.len() + against + 2) as i32, found))
        });
        gains.max_by_key(|&(gain, _)| gain).map(|(_, found)| found)
    }
}
