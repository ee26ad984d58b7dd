//! Why one move beats another, for a review.

use super::cases::CLEAR_GAP;
use super::play::{Play, first, marks};
use crate::engine::flip::bits::{CORNERS, bit};
use crate::engine::flip::{Move, Position};
use crate::engine::game::Game;
use crate::engine::games::GameId;
use crate::engine::reason::{Contrast, Mark, Role};
use crate::text::{self, Args};

/// Something that is true of one move and not of the other.
struct Difference {
    /// The last part of its text's key.
    name: &'static str,
    /// The square that the text speaks of, if any.
    square: Move,
    /// What the text counts, for the move played and for the better one.
    counts: [u32; 2],
    marks: Vec<Mark>,
}

impl Difference {
    fn new(name: &'static str, counts: [u32; 2], shown: &[(u64, Role)]) -> Self {
        Difference { name, square: Move::PASS, counts, marks: marks(shown) }
    }

    /// One that turns on the first of `squares`, which the other side is after.
    fn danger(name: &'static str, squares: u64) -> Self {
        let square = first(squares);
        Difference { square, ..Difference::new(name, [0; 2], &[(bit(square.0), Role::Danger)]) }
    }
}

pub fn contrast(position: &Position, played: Move, better: Move) -> Contrast {
    let [worse, best] = [played, better].map(|mv| Play::new(position.board(), mv));
    let found = plain_difference(&worse, &best).or_else(|| subtle_difference(&worse, &best));
    let Difference { name, square, counts, marks } =
        found.unwrap_or_else(|| Difference::new("lookahead", [0; 2], &[]));
    let side = GameId::Flip.side_name(position.mover());
    let other = GameId::Flip.side_name(position.mover().other());
    let args: Args = &[
        ("played", &played),
        ("better", &better),
        ("square", &square),
        ("against", &counts[0]),
        ("count", &counts[1]),
        ("side", &side),
        ("other", &other),
    ];
    Contrast { text: text::pick(&format!("flip.contrast.{name}"), position.key(), args), marks }
}

/// The weightiest difference in corners and turns.
fn plain_difference(played: &Play, better: &Play) -> Option<Difference> {
    let keeps_corners = better.open_corners() == 0;
    Some(if wipe_outs(played) != 0 && wipe_outs(better) == 0 {
        Difference::danger("wipe-out", wipe_outs(played))
    } else if played.open_corners() != 0 && keeps_corners && !better.is_corner() {
        Difference::danger("gave-corner", played.open_corners())
    } else if better.is_corner() && !played.is_corner() {
        let edges = better.safe_run() & !better.square;
        Difference::new("missed-corner", [0; 2], &[(edges, Role::Mine)])
    } else if better.forces_pass() && played.replies() > 0 {
        Difference::new("missed-pass", [0; 2], &[(better.after.pass().moves(), Role::Goal)])
    } else if played.opened_corners() & !better.open_corners() != 0 {
        Difference::danger("gave-corner", played.opened_corners() & !better.open_corners())
    } else if played.corner_diagonal() != 0 && !better.is_risky() {
        Difference::danger("diagonal", played.corner_diagonal())
    } else if keeps_corners && corner_traps(played) != 0 && corner_traps(better) == 0 {
        Difference::danger("corner-trap", corner_traps(played))
    } else {
        return None;
    })
}

/// The weightiest difference in what can be counted.
fn subtle_difference(played: &Play, better: &Play) -> Option<Difference> {
    let replies = [played.replies(), better.replies()];
    let touching = [played.touching(), better.touching()];
    let clear = |[worse, best]: [u32; 2]| worse >= best + CLEAR_GAP;
    let even_area = played.area().filter(|area| area.count_ones() % 2 == 0);

    Some(if let Some((even, odd)) = even_area.zip(better.odd_area()) {
        let shown = [(even & !played.square, Role::Theirs), (odd & !better.square, Role::Mine)];
        Difference::new("even-area", [even.count_ones(), odd.count_ones()], &shown)
    } else if clear(replies) && replies[1] > 0 {
        let greedy = played.flips() > better.flips() && !played.is_endgame();
        let name = if greedy { "greedy" } else { "more-replies" };
        Difference::new(name, replies, &[(better.after.moves(), Role::Reply)])
    } else if better.safe_run() != 0 && played.safe_run() == 0 {
        let run = better.safe_run() & !better.square;
        Difference::new("missed-edge", [0; 2], &[(run, Role::Mine)])
    } else if clear(touching) && !played.is_endgame() {
        Difference::new("loud", touching, &[(played.touched() & !better.square, Role::Theirs)])
    } else if played.corner_beside() != 0 && better.corner_beside() == 0 && !better.is_risky() {
        Difference::danger("beside-corner", played.corner_beside())
    } else {
        return None;
    })
}

/// The replies that flip every disc of the mover's.
fn wipe_outs(play: &Play) -> u64 {
    replies_where(play, |reply| reply.after.mine == 0)
}

/// The replies after which the other side can take a corner next, whatever the mover does.
fn corner_traps(play: &Play) -> u64 {
    replies_where(play, |reply| match reply.replies() {
        0 => reply.after.pass().moves() & CORNERS != 0,
        _ => Play::all(reply.after).all(|answer| answer.open_corners() != 0),
    })
}

fn replies_where(play: &Play, holds: impl Fn(&Play) -> bool) -> u64 {
    Play::all(play.after).filter(holds).fold(0, |all, reply| all | reply.square)
}
