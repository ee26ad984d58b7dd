//! What a worse move leads to, or lets slip.

use serde::Serialize;

use crate::engine::four::rules::Move;
use crate::engine::owl;

/// `moves` counts the other side's discs in the line, or for a missed attack the mover's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Harm {
    MissedBlock { column: Move },
    Giveaway,
    AllowsTrap { column: Move },
    AllowsForcing { moves: u8 },
    AllowsZugzwang { moves: u8 },
    AllowsAttack { moves: u8 },
    WastesThreat { column: Move, moves: u8 },
    AllowsStack { column: Move, moves: u8 },
    AllowsThreat { column: Move, row: u8, moves: u8 },
    AllowsFollowUp { wins: bool, moves: u8 },
    IdleThree { column: Move },
    StepUp { column: Move },
    MissedWin,
    MissedTrap,
    MissedAttack { moves: u8 },
    MissedStack { column: Move },
    MissedThreat { column: Move },
    MissedFollowUp,
    MissedCentre,
    MissedSpoil,
    FewerLines { lines: u8, against: u8 },
}

impl owl::Harm for Harm {
    fn is_shown(&self) -> bool {
        use Harm::*;
        match *self {
            MissedBlock { .. } | Giveaway | AllowsTrap { .. } => true,
            AllowsForcing { .. } | AllowsZugzwang { .. } | AllowsAttack { .. } => true,
            // A gap that takes long to come is one way for the game to go, and not the only one.
            WastesThreat { moves, .. }
            | AllowsStack { moves, .. }
            | AllowsThreat { moves, .. }
            | AllowsFollowUp { moves, .. } => moves <= 2,
            _ => false,
        }
    }

    fn wording(&self) -> Option<&'static str> {
        match self {
            Harm::WastesThreat { moves: 2.., .. } => Some("wastes-threat-later"),
            Harm::AllowsStack { moves: 2.., .. } => Some("allows-stack-later"),
            Harm::AllowsThreat { moves: 2.., .. } => Some("allows-threat-later"),
            Harm::AllowsFollowUp { wins: false, .. } => Some("allows-follow-up-draw"),
            _ => None,
        }
    }
}
