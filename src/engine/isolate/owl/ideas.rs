//! Which ideas are true of a turn.

use super::SIGHT;
use super::field::{Contest, Field, SHORT_WALK};
use super::kinds::{Idea, Kind};
use super::turn::{Turn, safe_steps};
use crate::engine::game::Verdict;
use crate::engine::isolate::solver::Ending;

/// A penguin with no more exits than this is in trouble, whatever else the turn does.
const FEW_EXITS: u32 = 2;
/// With fewer exits than this a step has found no room, even if it is the best there is.
const SOME_ROOM: u32 = 3;
/// A smaller lead in territory is hard to see, and means little.
const CLEAR_LEAD: i32 = 3;
/// A tile is a bridge if at least this many lie beyond it.
const BEYOND_A_BRIDGE: u32 = 3;
/// With no more tiles than this in reach, two steps take a penguin nearly anywhere.
const OPEN_ICE: u32 = 20;

/// What the searches have found out about a turn.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub verdict: Option<Verdict>,
    pub ending: Option<Ending>,
    /// Whether a step into a trap would throw anything away, which it cannot in a lost game.
    pub traps_matter: bool,
}

/// The one that teaches most comes first: traps and walls, then the facts about half a turn, single
/// counts, and two facts joined. A distant trap is the hardest to see.
pub fn ideas(field: &Field, turn: &Turn, known: Known) -> Vec<Idea> {
    let idea = |kind| Idea::new(kind, turn.mv, known.verdict);
    if turn.traps() {
        return vec![idea(Kind::Traps)];
    }
    let forces = |turns| {
        let is_due = known.ending.is_some_and(|end| end.is_win() && end.turns() == turns);
        is_due.then_some(Kind::ForcesTrap { turns })
    };
    let [my_exits, their_exits] = [turn.my_exits(), turn.their_exits()].map(|exits| exits.len());
    let [mine, theirs] = turn.territories().map(|tiles| tiles.len());
    let (my_roomy, their_roomy) = (turn.my_roomy_exits().len(), turn.their_roomy_exits().len());
    let (range, most_room) = (turn.their_range().len(), turn.their_most_room());
    let my_range = turn.my_range().len();
    let leads = |contest| field.is_led_by(turn, contest);

    let takes_exit = turn.sinks_their_exit().then_some(Kind::TakesExit {
        exits: their_exits,
        behind: turn.mv.removal == turn.before.me,
    });
    let best_exit = turn.sinks_their_best_exit();
    let link = turn.sinks_their_link().map(|linked| linked.len());
    let has_room = turn.is_roomiest() && !turn.sinks_my_exit() && my_exits >= SOME_ROOM;
    let claims_ice = leads(Contest::StepForIce) && mine > 0;
    let bridge =
        |tiles| Some(tiles).filter(|&n| n >= BEYOND_A_BRIDGE && leads(Contest::TheirRegion));
    let walk = turn.their_walk(SHORT_WALK + 1);
    let [avoids_trap, only_safe_step] = escape(turn);
    let is_open = turn.before.in_reach().len() > OPEN_ICE;
    let presses = is_open && (turn.sinks_their_exit() || turn.sinks_ahead());

    let kinds = [
        forces(2),
        (turn.splits() && mine > theirs).then_some(Kind::Splits { mine, theirs }),
        bridge(turn.beyond_the_hole().len()).map(|tiles| Kind::CutsBridge { tiles }),
        bridge(turn.beyond_me().len()).map(|tiles| Kind::GuardsBridge { tiles }),
        avoids_trap.filter(|_| known.traps_matter),
        only_safe_step,
        takes_exit.filter(|_| their_exits <= FEW_EXITS),
        last_exit(turn),
        forces(3),
        has_room.then_some(Kind::Room { exits: my_exits }),
        claims_ice.then_some(Kind::ClaimsIce),
        best_exit.map(|around| Kind::BestExit { touches: around.len() }),
        link.map(|touches| Kind::LinkExit { touches }),
        // Without a proof, sinking a far tile is more likely a slip than a plan.
        (known.verdict.is_some() && turn.waits()).then_some(Kind::Waits),
        leads(Contest::TheirMostRoom).then_some(Kind::Cramps { exits: most_room }),
        leads(Contest::TheirRoomy).then_some(Kind::FewRoomy { roomy: their_roomy }),
        (walk <= SHORT_WALK && leads(Contest::TheirWalk))
            .then_some(Kind::ShortWalk { steps: walk }),
        leads(Contest::TheirRange).then_some(Kind::FencesIn { tiles: range }),
        leads(Contest::MyRoomy).then_some(Kind::KeepsRoomy { roomy: my_roomy }),
        (my_exits > 0 && leads(Contest::TheirExitsThenMine))
            .then_some(Kind::ExitsBoth { mine: my_exits, theirs: their_exits }),
        best_exit.filter(|_| has_room).map(|_| Kind::RoomAndExit { exits: my_exits }),
        link.filter(|_| has_room).map(|touches| Kind::RoomAndLink { touches }),
        best_exit.filter(|_| claims_ice).map(|_| Kind::IceAndExit),
        (my_roomy > 0 && leads(Contest::TheirRoomyThenMine))
            .then_some(Kind::RoomyBoth { mine: my_roomy, theirs: their_roomy }),
        (mine > 0 && leads(Contest::TheirMostRoomThenMyIce))
            .then_some(Kind::CrampsAndClaims { exits: most_room, mine }),
        (my_exits > 0 && leads(Contest::TheirRangeThenMyExits))
            .then_some(Kind::FencesAndKeeps { tiles: range, exits: my_exits }),
        (my_range > 0 && leads(Contest::MyRangeThenTheirMostRoom))
            .then_some(Kind::RoamsAndCramps { tiles: my_range, exits: most_room }),
        forces(SIGHT),
        (turn.lead() >= CLEAR_LEAD).then_some(Kind::Territory { mine, theirs }),
        takes_exit.filter(|_| their_exits > FEW_EXITS),
        turn.stands_in_the_way().then_some(Kind::BlocksExit { exits: their_exits }),
        turn.sinks_ahead().then_some(Kind::ClosesIn { tiles: range }),
        presses.then_some(Kind::Range { mine: my_range, theirs: range }),
        presses.then_some(Kind::IceRace { mine, theirs }),
        is_open.then_some(Kind::RangeAndIce { mine: my_range, theirs }),
    ];
    let mut ideas: Vec<_> = kinds.into_iter().flatten().map(idea).collect();
    if known.verdict == Some(Verdict::Loss) {
        // More ice is little comfort in a game that is lost.
        ideas.sort_by_key(|idea| {
            matches!(idea.kind(), Kind::Splits { .. } | Kind::Territory { .. })
        });
    }
    ideas
}

/// When every other step walks into a trap: a warning of the roomiest, which tempts most, and the
/// bare fact.
fn escape(turn: &Turn) -> [Option<Kind>; 2] {
    let (position, step) = (turn.before, turn.mv.step.tile());
    let only_way = turn.trapped_by().is_none() && safe_steps(&position) == step;
    let others = (position.steps() - step).squares().filter(|_| only_way);
    let instead = others.max_by_key(|&step| position.room(step));
    [instead.map(|instead| Kind::AvoidsTrap { instead }), instead.map(|_| Kind::OnlySafeStep)]
}

fn last_exit(turn: &Turn) -> Option<Kind> {
    let safe = safe_steps(&turn.after);
    safe.first().filter(|_| !safe.has_several()).map(|exit| Kind::LastExit { exit })
}
