//! The kinds of harm that a worse move does. `docs/owl-flip.md` defines each.

use serde::Serialize;

use crate::engine::flip::Move;
use crate::engine::owl;

/// `against` is the count of the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Harm {
    WipeOut,
    GivesCorner { corner: Move },
    Wedge { square: Move, corner: Move },
    CornerTrap { square: Move, corner: Move },
    LosesCorner { corner: Move },
    MustPass { square: Move },
    EvenArea { size: u32, square: Move },
    LosesLastMove { square: Move },
    SafeDiscs { square: Move, discs: u32 },
    LosesEdge { square: Move, discs: u32 },
    FlippedBack { square: Move, discs: u32 },
    Diagonal { corner: Move },
    MoreReplies { replies: u32, against: u32 },
    FewMoves { square: Move, moves: u32, against: u32 },
    LosesSquare { square: Move },
    OpensSquare { square: Move },
    Loud { touching: u32, against: u32 },
    BesideCorner { corner: Move },

    MissedWin,
    MissedEarlyWin,
    MissedCorner,
    MissedCornerWin { corner: Move },
    MissedPass,
    MissedSafeDiscs { discs: u32, against: u32 },
    MissedSpareMove { replies: u32 },
}

impl owl::Harm for Harm {
    fn is_shown(&self) -> bool {
        !matches!(
            self,
            Harm::Diagonal { .. }
                | Harm::BesideCorner { .. }
                | Harm::MissedWin
                | Harm::MissedEarlyWin
                | Harm::MissedCorner
                | Harm::MissedCornerWin { .. }
                | Harm::MissedPass
                | Harm::MissedSafeDiscs { .. }
                | Harm::MissedSpareMove { .. }
        )
    }
}
