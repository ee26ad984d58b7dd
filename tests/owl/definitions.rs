//! Each kind of idea as `docs/owl-flip.md` defines it, on the plain board.

use owls_parlour::engine::reason::Role;
use serde_json::{Value, json};

use crate::facts::{CORNERS, Facts, Square, Squares, name, touch};
use crate::forced;

/// A reason that the owl may give, and the squares that it has to mark in one role.
pub struct Allowed {
    pub reason: Value,
    pub role: Role,
    pub squares: Squares,
}

/// A move among all those of its position.
pub struct Truths<'a> {
    pub own: &'a Facts,
    pub all: &'a [Facts],
    /// The moves that do not hold.
    pub errors: &'a [Facts],
    pub is_estimated: bool,
    pub allowed: Vec<Allowed>,
}

type Count<'a> = &'a dyn Fn(&Facts) -> i32;

pub fn replies(facts: &Facts) -> i32 {
    facts.replies().len() as i32
}

fn touching(facts: &Facts) -> i32 {
    facts.touched().len() as i32
}

impl Truths<'_> {
    /// Every reason that is true of the move, in each form that it may take.
    pub fn list(mut self) -> Vec<Allowed> {
        self.corners_won();
        self.corners_kept();
        self.choices();
        self.endings();
        if self.own.empties() > 14 {
            self.midgames();
        }
        self.allowed
    }

    pub fn allow(
        &mut self,
        holds: bool,
        reason: Value,
        role: Role,
        squares: impl IntoIterator<Item = Square>,
    ) {
        if holds {
            self.allowed.push(Allowed { reason, role, squares: squares.into_iter().collect() });
        }
    }

    fn is_least(&self, count: Count) -> bool {
        let counts: Vec<_> = self.all.iter().map(count).collect();
        counts.iter().min() == Some(&count(self.own)) && counts.iter().min() != counts.iter().max()
    }

    fn is_least_of_safe(&self, count: Count) -> bool {
        let (risky, safe): (Vec<_>, Vec<_>) = self.all.iter().copied().partition(Facts::is_risky);
        let among_safe = Truths { all: &safe, allowed: Vec::new(), ..*self };
        !self.own.is_risky()
            && among_safe.is_least(count)
            && risky.iter().any(|other| count(other) <= count(self.own))
    }

    /// `reason` with each aside that it may have.
    fn with_asides(&self, reason: &Value, count: Count) -> Vec<Value> {
        let (own, flips) = (self.own, |facts: &Facts| facts.flipped().len());
        let with = |fields: &[(&str, Value)]| {
            let mut reason = reason.clone();
            fields.iter().for_each(|(field, value)| reason[*field] = value.clone());
            reason
        };
        if !self.is_estimated || own.empties() <= 14 {
            return vec![reason.clone()];
        } else if let Some(&corner) = CORNERS.iter().find(|&&c| own.is_diagonal_to_empty(c)) {
            return vec![with(&[("despite", json!(name(corner)))])];
        }
        let greedy = self.errors.iter().filter(|error| {
            self.all.iter().all(|other| flips(other) <= flips(error))
                && flips(error) > flips(own)
                && count(error) >= count(own) + 2
                && !error.is_risky()
                && !error.is_corner()
        });
        let beside = |error: &Facts| {
            with(&[("instead", json!(name(error.square))), ("against", json!(count(error)))])
        };
        Some(greedy.map(beside).collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .unwrap_or(vec![reason.clone()])
    }

    fn choices(&mut self) {
        let (own, count) = (self.own, replies(self.own));
        let is_shared =
            own.before.pass().plays().any(|wish| wish.square == own.square && !wish.is_risky());
        self.allow(
            is_shared && !own.is_risky(),
            json!({ "kind": "shared-square" }),
            Role::Goal,
            [],
        );
        if count == 0 {
            return;
        }
        let is_few = self.is_least(&replies)
            || count <= 3 && self.all.iter().any(|other| replies(other) > count);
        for mut reason in
            self.with_asides(&json!({ "kind": "few-replies", "replies": count }), &replies)
        {
            self.allow(is_few, reason.clone(), Role::Reply, own.replies());
            reason["kind"] = json!("fewer-replies");
            self.allow(reason["instead"].is_string(), reason, Role::Reply, own.replies());
        }
        let reason = json!({ "kind": "safe-and-few-replies", "replies": count });
        self.allow(self.is_least_of_safe(&replies), reason, Role::Reply, own.replies());

        let away = |play: &Facts| -> Squares {
            let is_near =
                |s: Square| CORNERS.iter().any(|&c| touch(c, s) && play.after.at(c) == Some(0));
            play.replies().into_iter().filter(|&s| !is_near(s)).collect()
        };
        let holds = self.is_least(&|play| away(play).len() as i32)
            && away(own) != own.replies()
            && !own.opens_a_corner();
        self.allow(
            holds,
            json!({ "kind": "few-safe-replies", "replies": away(own).len() }),
            Role::Reply,
            away(own),
        );
        let holds = own.new_replies().is_empty() && !own.opens_a_corner();
        self.allow(holds, json!({ "kind": "spare-move" }), Role::Reply, own.replies());

        let again = |play: &Facts| play.next_moves().len() as i32;
        let kept = |play: &Facts| {
            play.after.plays().map(|reply| replies(&reply)).min().unwrap_or(again(play))
        };
        let holds = kept(own) > 1 && self.is_least(&|play| -kept(play));
        self.allow(holds, json!({ "kind": "keeps-moves", "moves": kept(own) }), Role::Goal, []);
        let holds = again(own) > count && self.is_least(&|play| replies(play) - again(play));
        self.allow(
            holds,
            json!({ "kind": "more-moves", "moves": again(own), "replies": count }),
            Role::Reply,
            own.replies(),
        );
    }

    fn midgames(&mut self) {
        let own = self.own;
        self.allow(own.empties() == 60, json!({ "kind": "first-move" }), Role::Goal, []);
        if let Some(within) =
            (1..=3).find(|&moves| !own.after.is_over() && forced::then_wins(own, moves))
        {
            self.allow(
                true,
                json!({ "kind": "wins-early", "within": within }),
                Role::Theirs,
                own.after.all(1),
            );
        }
        let reason =
            json!({ "kind": "quiet", "touching": touching(own), "flips": own.flipped().len() });
        for reason in self.with_asides(&reason, &touching) {
            self.allow(self.is_least(&touching), reason, Role::Theirs, own.touched());
        }
        let reason = json!({ "kind": "safe-and-quiet", "touching": touching(own) });
        self.allow(self.is_least_of_safe(&touching), reason, Role::Theirs, own.touched());

        let theirs = || own.before.pass().plays().filter(|wish| !wish.is_risky());
        let least = theirs().map(|wish| touching(&wish)).min();
        let holds =
            theirs().any(|wish| wish.square == own.square && Some(touching(&wish)) == least);
        self.allow(holds, json!({ "kind": "takes-their-square" }), Role::Goal, []);

        let safe = |play: &Facts| play.after.plays().filter(|reply| !reply.is_risky());
        let quietest = |play: &Facts| safe(play).map(|reply| touching(&reply)).min().unwrap_or(0);
        let holds =
            quietest(own) > 1 && !own.opens_a_corner() && self.is_least(&|play| -quietest(play));
        let reason = json!({ "kind": "no-quiet-reply", "touching": quietest(own) });
        self.allow(holds, reason, Role::Reply, safe(own).map(|reply| reply.square));

        let beside = |play: &Facts| play.after.empty_beside(&play.after.all(-1));
        let reason = json!({ "kind": "few-openings", "squares": beside(own).len() });
        self.allow(
            self.is_least(&|play| beside(play).len() as i32),
            reason,
            Role::Theirs,
            beside(own),
        );

        let outside = |play: &Facts| -> Squares {
            let discs = play.after.all(-1).into_iter();
            discs.filter(|&disc| !play.after.empty_beside(&[disc].into()).is_empty()).collect()
        };
        let reason = json!({ "kind": "stays-inside", "discs": outside(own).len() });
        let holds = self.is_least(&|play| outside(play).len() as i32);
        self.allow(holds, reason, Role::Mine, &outside(own) - &[own.square].into());
    }

    fn endings(&mut self) {
        let (own, goes_on) = (self.own, replies(self.own) > 0);
        let but_own = |squares: &Squares| squares - &[own.square].into();
        self.allow(own.wins(), json!({ "kind": "finishes" }), Role::Mine, own.flipped());
        self.allow(
            own.forces_pass(),
            json!({ "kind": "forces-pass" }),
            Role::Goal,
            own.next_moves(),
        );
        if let Some(within) = (1..=2).find(|&moves| goes_on && forced::then_forces_pass(own, moves))
        {
            self.allow(
                true,
                json!({ "kind": "pass-coming", "within": within }),
                Role::Reply,
                own.replies(),
            );
        }
        let holds = own.empties() <= 9 && !own.after.is_over() && forced::moves_last(own);
        self.allow(holds, json!({ "kind": "last-move" }), Role::Goal, []);

        let area = own.area().unwrap_or_default();
        let reason = json!({ "kind": "last-in-area", "size": area.len() });
        self.allow([1, 3, 5, 7].contains(&area.len()), reason, Role::Mine, but_own(&area));
        let is_own = |&gap: &Square| {
            own.after.area(gap).len() == 1
                && !own.after.allows(gap)
                && own.after.plays().all(|reply| reply.after.allows(gap))
        };
        for gap in
            own.after.all(0).into_iter().filter(|gap| goes_on && own.empties() <= 24 && is_own(gap))
        {
            self.allow(true, json!({ "kind": "keeps-gap", "gap": name(gap) }), Role::Goal, [gap]);
            let holds = area == [gap, own.square].into();
            self.allow(holds, json!({ "kind": "both-gaps", "gap": name(gap) }), Role::Goal, [gap]);
        }
        if goes_on && !area.is_empty() {
            let open: Vec<_> =
                own.replies().into_iter().map(|reply| own.after.area(reply)).collect();
            let holds = open.iter().all(|area| [2, 4, 6, 8].contains(&area.len()));
            self.allow(
                holds,
                json!({ "kind": "even-areas" }),
                Role::Theirs,
                open.into_iter().flatten(),
            );
        }

        let safe = own.made_safe();
        let holds = safe.len() > 1 && self.is_least(&|play| -(play.made_safe().len() as i32));
        self.allow(
            holds,
            json!({ "kind": "safe-discs", "discs": safe.len() }),
            Role::Mine,
            but_own(&safe),
        );
        let is_won = |disc: &Square| own.before.at(*disc) != Some(1);
        let holds = goes_on && own.after.plays().all(|reply| !reply.flipped().iter().any(is_won));
        self.allow(holds, json!({ "kind": "no-flip-back" }), Role::Mine, own.flipped());
    }
}
