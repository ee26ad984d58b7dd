//! The ideas about corners, on the plain board.

use owls_parlour::engine::reason::Role;
use serde_json::json;

use crate::definitions::{Truths, replies};
use crate::facts::{CORNERS, Facts, Square, diagonal, name, touch};
use crate::forced::{self, distant_corners, takes, then_takes};

impl Truths<'_> {
    /// A kind whose field is a corner, which it marks.
    fn of_corner(&mut self, kind: &str, role: Role, holds: impl Fn(Square) -> bool) {
        for corner in CORNERS {
            self.allow(
                holds(corner),
                json!({ "kind": kind, "corner": name(corner) }),
                role,
                [corner],
            );
        }
    }

    pub fn corners_won(&mut self) {
        let (own, distant) = (self.own, distant_corners(self.own));
        let edges = own.joined_to(own.square);
        self.allow(
            own.is_corner(),
            json!({ "kind": "corner", "secures": edges.len() }),
            Role::Mine,
            edges,
        );
        let is_sure = |corner| then_takes(own, &[corner], 1, false);
        self.of_corner("wedge", Role::Goal, |c| {
            distant.contains(&c) && own.wedges_towards(c) && is_sure(c)
        });
        self.of_corner("corner-can-wait", Role::Goal, |c| {
            own.before.allows(c) && !own.is_corner() && replies(own) > 0 && is_sure(c)
        });
        let all_lose = replies(own) > 0 && then_takes(own, &distant, 1, true);
        self.allow(all_lose, json!({ "kind": "no-safe-reply" }), Role::Reply, own.replies());

        if let Some((within, corners)) = forced::corners_won(own) {
            let way = |play: &Facts| Some((forced::corners_won(play)?.0, replies(play)));
            let (ways, mine) =
                (self.all.iter().filter_map(way).collect::<Vec<_>>(), (within, replies(own)));
            let is_best = mine.1 > 0
                && ways.iter().all(|&way| way >= mine)
                && ways.iter().any(|&way| way > mine);
            for corner in corners {
                let mut reason =
                    json!({ "kind": "wins-corner", "corner": name(corner), "within": within });
                self.allow(true, reason.clone(), Role::Goal, [corner]);
                (reason["kind"], reason["replies"]) = (json!("best-way-to-corner"), json!(mine.1));
                self.allow(is_best, reason, Role::Goal, [corner]);
            }
        }
        self.of_corner("cuts-diagonal", Role::Goal, |c| {
            let line = diagonal(c);
            distant.contains(&c)
                && line.iter().all(|&square| own.before.at(square) != Some(1))
                && own.after.pass().allows(c)
                && own.after.pass().play(c).flipped().contains(&line[0])
        });

        let offered: Vec<_> = CORNERS.into_iter().filter(|&c| own.after.allows(c)).collect();
        let [bait] = offered[..] else { return };
        let (taken, is_new) = (own.after.play(bait), own.new_replies().contains(&bait));
        for prize in CORNERS.into_iter().filter(|&prize| is_new && prize != bait) {
            let mut reason =
                json!({ "kind": "corner-trade", "corner": name(bait), "prize": name(prize) });
            let is_won = distant.contains(&prize) && takes(&taken.after, &[prize], 2, false);
            self.allow(is_won, reason.clone(), Role::Goal, [prize]);
            for wedge in taken.after.plays().filter(|wedge| touch(wedge.square, bait)) {
                let between =
                    |s: &&Square| [bait.0, prize.0] == [s.0; 2] || [bait.1, prize.1] == [s.1; 2];
                let holds = own.is_diagonal_to_empty(bait)
                    && wedge.wedges_towards(prize)
                    && own.before.all(-1).iter().filter(between).count() == 5
                    && then_takes(&wedge, &[prize], 1, false);
                (reason["kind"], reason["gap"]) =
                    (json!("unbalanced-edge"), json!(name(wedge.square)));
                self.allow(holds, reason.clone(), Role::Goal, [wedge.square, prize]);
            }
        }
    }

    pub fn corners_kept(&mut self) {
        let (own, is_estimated) = (self.own, self.is_estimated);
        self.of_corner("gives-corner", Role::Danger, |c| {
            is_estimated && own.new_replies().contains(&c)
        });
        self.of_corner("saves-corner", Role::Danger, |c| {
            own.before.pass().allows(c) && c != own.square && !own.opens_a_corner()
        });
        self.of_corner("holds-diagonal", Role::Danger, |c| {
            own.is_diagonal_to_empty(c)
                && diagonal(c).iter().all(|&square| own.after.at(square) != Some(1))
                && !own.opens_a_corner()
        });
        let is_guarded = !takes(&own.after, &CORNERS, 3, false);
        for corner in CORNERS {
            let reason = json!({ "kind": "safe-edge", "corner": name(corner) });
            self.allow(
                !own.is_corner() && own.joined_to(corner).contains(&own.square),
                reason,
                Role::Danger,
                [],
            );
            for error in self.errors {
                let (instead, at_once) = (name(error.square), error.opens_a_corner());
                let at_risk = if at_once {
                    error.after.allows(corner)
                } else {
                    error.is_diagonal_to_empty(corner)
                };
                let reason = json!({ "kind": "spares-corner", "instead": instead, "corner": name(corner), "at_once": at_once });
                self.allow(at_risk && !own.is_risky(), reason, Role::Avoid, [error.square]);
                let is_trap = is_guarded && !at_once && takes(&error.after, &[corner], 3, false);
                let reason =
                    json!({ "kind": "guards-corners", "instead": instead, "corner": name(corner) });
                self.allow(is_trap, reason, Role::Avoid, [error.square]);
            }
        }
    }
}
