//! The owl's kinds of idea, with their words and marks.

use serde::{Serialize, Serializer};

use super::turn::{Turn, marks};
use crate::engine::game::Verdict;
use crate::engine::isolate::Move;
use crate::engine::isolate::tiles::Square;
use crate::engine::owl::words::{as_data, fields, kind};
use crate::engine::reason::{self, Claim, Mark, Role, Voice};
use crate::text::{self, Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Kind {
    // Traps and walls.
    Traps,
    ForcesTrap { turns: u32 },
    LastExit { exit: Square },
    Splits { mine: u32, theirs: u32 },
    CutsBridge { tiles: u32 },
    GuardsBridge { tiles: u32 },
    // The step.
    AvoidsTrap { instead: Square },
    OnlySafeStep,
    Room { exits: u32 },
    ClaimsIce,
    BlocksExit { exits: u32 },
    // The sinking. `behind`: the tile is the one just left, which was no exit until the step.
    TakesExit { exits: u32, behind: bool },
    BestExit { touches: u32 },
    LinkExit { touches: u32 },
    ClosesIn { tiles: u32 },
    Waits,
    // One count after the whole turn.
    Cramps { exits: u32 },
    FewRoomy { roomy: u32 },
    FencesIn { tiles: u32 },
    ShortWalk { steps: u32 },
    KeepsRoomy { roomy: u32 },
    Territory { mine: u32, theirs: u32 },
    // Two facts joined.
    RoomAndExit { exits: u32 },
    RoomAndLink { touches: u32 },
    IceAndExit,
    ExitsBoth { mine: u32, theirs: u32 },
    RoomyBoth { mine: u32, theirs: u32 },
    CrampsAndClaims { exits: u32, mine: u32 },
    FencesAndKeeps { tiles: u32, exits: u32 },
    RoamsAndCramps { tiles: u32, exits: u32 },
    Range { mine: u32, theirs: u32 },
    IceRace { mine: u32, theirs: u32 },
    RangeAndIce { mine: u32, theirs: u32 },
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Kind {
    /// The tiles that the line counts or warns of.
    pub fn marks(self, turn: &Turn) -> Vec<Mark> {
        let stepped = turn.before.stepped(turn.mv.step);
        let (mine, theirs) = (|tiles| marks(tiles, Role::Mine), |tiles| marks(tiles, Role::Theirs));
        let replies = |tiles| marks(tiles, Role::Reply);
        match self {
            Kind::Traps => theirs(turn.before.them.tile()),
            Kind::ForcesTrap { .. }
            | Kind::TakesExit { .. }
            | Kind::BlocksExit { .. }
            | Kind::Cramps { .. }
            | Kind::Waits => replies(turn.their_exits()),
            Kind::LastExit { exit } => replies(exit.tile()),
            Kind::Splits { .. } | Kind::Territory { .. } | Kind::IceRace { .. } => {
                turn.show_territories()
            }
            Kind::CutsBridge { .. } => marks(turn.beyond_the_hole(), Role::Goal),
            Kind::GuardsBridge { .. } => marks(turn.beyond_me(), Role::Goal),
            Kind::AvoidsTrap { instead } => marks(instead.tile(), Role::Avoid),
            Kind::OnlySafeStep => marks(turn.before.steps() - turn.mv.step.tile(), Role::Danger),
            Kind::Room { .. } | Kind::RoomAndExit { .. } => mine(turn.my_exits()),
            Kind::ClaimsIce | Kind::IceAndExit => mine(stepped.territories()[0] & turn.after.free),
            Kind::BestExit { .. } => theirs(turn.round_the_hole()),
            Kind::LinkExit { .. } | Kind::RoomAndLink { .. } => {
                replies(turn.round_the_hole() & turn.their_exits())
            }
            Kind::ExitsBoth { .. } => [mine(turn.my_exits()), replies(turn.their_exits())].concat(),
            Kind::RoamsAndCramps { .. } => {
                [mine(turn.my_range()), replies(turn.their_exits())].concat()
            }
            Kind::ClosesIn { .. } | Kind::FencesIn { .. } => theirs(turn.their_range()),
            Kind::FewRoomy { .. } => replies(turn.their_roomy_exits()),
            Kind::ShortWalk { .. } => theirs(turn.their_region()),
            Kind::KeepsRoomy { .. } => mine(turn.my_roomy_exits()),
            Kind::RoomyBoth { .. } => {
                [mine(turn.my_roomy_exits()), replies(turn.their_roomy_exits())].concat()
            }
            Kind::CrampsAndClaims { .. } => {
                [mine(turn.territories()[0]), replies(turn.their_exits())].concat()
            }
            Kind::FencesAndKeeps { .. } => {
                [mine(turn.my_exits()), theirs(turn.their_range())].concat()
            }
            Kind::RangeAndIce { .. } => {
                [mine(turn.my_range()), theirs(turn.territories()[1])].concat()
            }
            Kind::Range { .. } => [mine(turn.my_range()), theirs(turn.their_range())].concat(),
        }
    }

    /// What stands for the kind in the keys of its sentences, where it has a second set of them.
    fn wording(self) -> Option<&'static str> {
        match self {
            Kind::TakesExit { behind: true, .. } => Some("takes-exit-behind"),
            Kind::FewRoomy { roomy: 0 } => Some("few-roomy-none"),
            Kind::RoomyBoth { theirs: 0, .. } => Some("roomy-both-none"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Idea {
    #[serde(flatten)]
    claim: Claim<Kind>,
    /// A sentence names its two halves apart.
    #[serde(skip)]
    mv: Move,
}

impl Idea {
    pub fn new(kind: Kind, mv: Move, verdict: Option<Verdict>) -> Idea {
        let outcome = verdict.filter(|&verdict| verdict == Verdict::Loss);
        Idea { claim: Claim { kind, outcome }, mv }
    }

    pub fn kind(&self) -> Kind {
        self.claim.kind
    }

    pub fn is_as_true_of(&self, rivals: &[Idea]) -> bool {
        let same = |rival: &&Idea| {
            std::mem::discriminant(&rival.kind()) == std::mem::discriminant(&self.kind())
        };
        rivals.iter().filter(same).any(|rival| reason::Idea::is_matched_by(self, rival))
    }
}

impl reason::Idea for Idea {
    fn text(&self, _: &Phrase, voice: Voice, variant: u64) -> Phrase {
        let data = as_data(self);
        let name = self.kind().wording().unwrap_or(kind(&data));
        let voice = if self.claim.owns_up(voice) { "lost" } else { voice.id() };
        let fields = fields(&data);
        let mut gaps: Vec<(&str, &dyn text::Arg)> =
            vec![("move-step", &self.mv.step), ("move-tile", &self.mv.removal)];
        gaps.extend(fields.iter().map(|(name, value)| (*name, value as &dyn text::Arg)));
        phrase(&format!("isolate.{name}.{voice}"), &gaps).variant(variant)
    }

    /// Most kinds are true only of the turns that lead the field, so their counts are alike.
    fn is_matched_by(&self, other: &Idea) -> bool {
        use Kind::*;
        match (self.kind(), other.kind()) {
            (ForcesTrap { turns: own }, ForcesTrap { turns: other })
            | (TakesExit { exits: own, .. }, TakesExit { exits: other, .. })
            | (BlocksExit { exits: own }, BlocksExit { exits: other })
            | (ClosesIn { tiles: own }, ClosesIn { tiles: other }) => other <= own,
            (Splits { mine, theirs }, Splits { mine: more, theirs: less })
            | (Territory { mine, theirs }, Territory { mine: more, theirs: less }) => {
                more + theirs >= mine + less
            }
            (Range { mine, theirs }, Range { mine: more, theirs: less })
            | (RangeAndIce { mine, theirs }, RangeAndIce { mine: more, theirs: less })
            | (IceRace { mine, theirs }, IceRace { mine: more, theirs: less }) => {
                more >= mine && less <= theirs
            }
            _ => true,
        }
    }

    fn speaks_for_itself(&self) -> bool {
        matches!(self.kind(), Kind::Traps | Kind::ForcesTrap { turns: 2 })
    }
}
