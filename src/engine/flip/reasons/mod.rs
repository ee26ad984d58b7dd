//! What is true of a move, in terms that a player can check on the board. No search or estimate is
//! in here. `docs/owl-flip.md` gives each kind's condition.

pub mod choices;
pub mod corners;
pub mod endings;
mod field;
pub mod force;
mod ideas;
pub mod play;
mod quiet;

pub use field::{Case, Field};
pub use ideas::{Idea, Kind};
use play::Play;

use super::board::Board;

/// From the idea that teaches most to the one that teaches least: first what a move wins or saves,
/// then what it makes likely, and last the counts that only lean one way.
const FINDERS: &[fn(&Play, &Field) -> Option<Case>] = &[
    endings::finishes,
    endings::wins_early,
    first_move,
    corners::corner,
    corners::wedge,
    corners::wins_corner,
    corners::best_way_to_corner,
    endings::forces_pass,
    corners::no_safe_reply,
    corners::unbalanced_edge,
    corners::corner_trade,
    corners::gives_corner,
    corners::saves_corner,
    corners::spares_corner,
    corners::guards_corners,
    endings::pass_coming,
    endings::both_gaps,
    corners::cuts_diagonal,
    corners::safe_edge,
    endings::safe_discs,
    choices::few_replies,
    endings::last_in_area,
    choices::spare_move,
    endings::even_areas,
    endings::last_move,
    quiet::quiet,
    quiet::safe_and_quiet,
    choices::safe_and_few_replies,
    choices::few_safe_replies,
    quiet::takes_their_square,
    choices::more_moves,
    quiet::stays_inside,
    quiet::few_openings,
    choices::keeps_moves,
    quiet::no_quiet_reply,
    endings::no_flip_back,
    endings::keeps_gap,
    quiet::shared_square,
    corners::corner_can_wait,
    corners::holds_diagonal,
    choices::fewer_replies,
];

/// Every idea that is true of `play`, the one that teaches most first.
pub fn cases(play: &Play, field: &Field) -> Vec<Case> {
    FINDERS.iter().filter_map(|find| find(play, field)).collect()
}

fn first_move(play: &Play, _: &Field) -> Option<Case> {
    (play.before == Board::START).then(|| Case::new(Kind::FirstMove, &[]))
}
