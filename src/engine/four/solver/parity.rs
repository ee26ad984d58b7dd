//! Proofs without search, from who must take which row.
//!
//! The side that is not to move can answer every disc with one on top of it, and so claim every
//! second cell. Where a column has an odd number of gaps, its lowest gap is paired with that of
//! another such column instead. If this leaves the mover no four, the mover cannot win. The rules
//! are those that Victor Allis named claimeven, baseinverse and aftereven.

use crate::engine::four::bits::{self, BOTTOM, Cells, EVEN_ROWS, ODD_ROWS, STEPS};
use crate::engine::four::rules::Position;

/// The most that the mover can score, if answering like this holds them to a draw or worse.
/// `threats` are the other side's, and none of them is playable.
#[inline(always)]
pub fn ceiling(position: &Position, threats: Cells) -> Option<i32> {
    if position.ply().is_multiple_of(2) {
        return claim_even_rows(position);
    }
    // An odd number of gaps cannot be paired off, but a threat on an odd row takes an odd number out
    // of play: the cell under it, which the mover must fill in the end, and all above that.
    let odd_threats = threats & ODD_ROWS;
    for threat in bits::each(odd_threats & !bits::above(odd_threats)) {
        let claimed_rows = EVEN_ROWS ^ bits::column(bits::column_of(threat));
        let in_play = position.empty() & !(threat | bits::above(threat));
        if denies_four(position, in_play, claimed_rows) {
            return Some(if threat & BOTTOM << 2 != 0 { -2 } else { -1 });
        }
    }
    None
}

#[inline(always)]
fn claim_even_rows(position: &Position) -> Option<i32> {
    if !denies_four(position, position.empty(), EVEN_ROWS) {
        return None;
    }
    // The mover can put off a claimed four until only the cells above its top one are left.
    let claimed = position.empty() & EVEN_ROWS & !position.playable();
    let wins_within = |rows: Cells| bits::has_four(position.theirs | claimed & (BOTTOM * rows));
    Some(
        -([0b11_1111, 0b1111, 0b11].into_iter().take_while(|&rows| wins_within(rows)).count()
            as i32),
    )
}

/// Whether the other side stops every four of the mover's by claiming `rows` among `in_play`.
#[inline(always)]
fn denies_four(position: &Position, in_play: Cells, rows: Cells) -> bool {
    let claimed = in_play & rows & !position.playable();
    let reach = position.mine | in_play & !claimed;
    let mut unpaired = in_play & rows & position.playable();
    let mut last_pair = Cells::MAX;
    for step in STEPS {
        for start in bits::each(bits::line_starts(reach, step)) {
            let line = bits::line_cells(start, step);
            // By the time the line is filled, so is everything under it.
            let too_late = bits::has_four(position.theirs | claimed & bits::below(line));
            if too_late || line & last_pair == last_pair {
                continue;
            }
            let spare = line & unpaired;
            if !bits::several(spare) {
                return false;
            }
            last_pair = bits::first(spare) | bits::first(spare & (spare - 1));
            unpaired ^= last_pair;
        }
    }
    true
}
