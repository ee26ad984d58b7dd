//! Each idea's condition, counts and marks, as `docs/owl-isolate.md` gives them, on the array.

use owls_parlour::engine::game::Cell;
use owls_parlour::engine::isolate::Move;
use owls_parlour::engine::reason::Role::{self, *};
use serde_json::{Value, json};

use crate::array::{Board, cells, name, touch};

/// The tiles that a turn leaves. Each pair is the mover's and then the other side's.
pub struct Counts {
    pub mv: Move,
    pub after: Board,
    pub exits: [Vec<Cell>; 2],
    pub roomy: [Vec<Cell>; 2],
    pub range: [Vec<Cell>; 2],
    pub territory: [Vec<Cell>; 2],
    region: Vec<Cell>,
    most_room: usize,
    walk: usize,
    /// After the step alone.
    claimed: [Vec<Cell>; 2],
}

impl Counts {
    pub fn new(board: &Board, mv: Move) -> Counts {
        let (after, stepped) = (board.play(mv), board.stepped(mv.step.cell()));
        let sides = [after.turned(), after];
        let territory = |side: Board| side.territory(side.mover, side.other);
        let rooms = after.exits(after.mover).into_iter().map(|step| after.room(step));
        Counts {
            mv,
            after,
            exits: sides.map(|side| side.exits(side.mover)),
            roomy: sides.map(|side| side.roomy_exits()),
            range: sides.map(|side| side.within(side.mover, 2)),
            territory: sides.map(territory),
            region: after.region(after.mover),
            most_room: rooms.max().unwrap_or(0),
            walk: after.walk(&[after.mover], 7),
            claimed: [stepped, stepped.turned()].map(territory),
        }
    }

    pub fn splits(&self, board: &Board) -> bool {
        board.share_ice() && self.after.cut_off()
    }

    pub fn round_the_hole(&self) -> Vec<Cell> {
        self.after.exits(self.mv.removal.cell())
    }
}

pub fn sizes(pair: &[Vec<Cell>; 2]) -> [i32; 2] {
    pair.each_ref().map(|tiles| tiles.len() as i32)
}

/// Whether `own` is the greatest of `all`, which are not all equal.
fn is_top<T: Ord>(own: T, all: Vec<T>) -> bool {
    all.iter().max() == Some(&own) && all.iter().min() != Some(&own)
}

pub struct Claim {
    pub reason: Value,
    pub marks: Vec<(Cell, Role)>,
}

/// Every idea that is true of `turn` on the board alone, among `all` the legal turns.
pub fn claims(board: &Board, turn: &Counts, all: &[Counts]) -> Vec<Claim> {
    let mut claims = Vec::new();
    let mut claim = |is_true: bool, kind: &str, mut reason: Value, marks: &[(&[Cell], Role)]| {
        reason["kind"] = kind.into();
        let marks = marks.iter().flat_map(|&(tiles, role)| tiles.iter().map(move |&at| (at, role)));
        claims.extend(is_true.then(|| Claim { reason, marks: marks.collect() }));
    };
    let (step, tile, them) = (turn.mv.step.cell(), turn.mv.removal.cell(), board.other);
    let Counts { after, exits, roomy, range, territory, region, most_room, walk, .. } = turn;
    if after.is_over() {
        claim(true, "traps", json!({}), &[(&[them], Theirs)]);
        return claims;
    }
    let leads =
        |score: fn(&Counts) -> [i32; 2]| is_top(score(turn), all.iter().map(score).collect());
    let stepped = board.stepped(step);
    let ([my_exits, their_exits], [mine, theirs]) = (sizes(exits), sizes(territory));
    let ([my_roomy, their_roomy], [my_range, their_range]) = (sizes(roomy), sizes(range));
    let (own, replies) = ((&exits[0][..], Mine), (&exits[1][..], Reply));
    let (near_me, near_them) = ((&range[0][..], Mine), (&range[1][..], Theirs));
    let sides = [(&territory[0][..], Mine), (&territory[1][..], Theirs)];
    let ice = json!({"mine": mine, "theirs": theirs});

    // Traps and walls.
    if let [exit] = after.safe_steps()[..] {
        claim(true, "last-exit", json!({"exit": name(exit)}), &[(&[exit], Reply)]);
    }
    claim(turn.splits(board) && mine > theirs, "splits", ice.clone(), &sides);
    let reached = |board: &Board| board.alone_on(them).region(them);
    let lost = |from: Vec<Cell>, kept: &[Cell]| -> Vec<Cell> {
        from.into_iter().filter(|&cell| after.is_free(cell) && !kept.contains(&cell)).collect()
    };
    let smallest = leads(|turn| [-(turn.region.len() as i32), 0]);
    let cut = lost(reached(&stepped), &reached(after));
    for (kind, tiles) in [("cuts-bridge", cut), ("guards-bridge", lost(reached(after), region))] {
        claim(smallest && tiles.len() >= 3, kind, json!({"tiles": tiles.len()}), &[(&tiles, Goal)]);
    }

    // The step.
    let steps = board.exits(board.mover);
    let others: Vec<_> = steps.iter().copied().filter(|&other| other != step).collect();
    let is_only_way = !others.is_empty() && !after.can_trap() && board.safe_steps() == [step];
    claim(is_only_way, "only-safe-step", json!({}), &[(&others, Danger)]);
    // Of two steps with equal room, the one nearer to g7.
    let tempts = |step: &Cell| (board.room(*step), 7 - step.row, step.column);
    if let Some(instead) = others.iter().copied().max_by_key(tempts) {
        let reason = json!({"instead": name(instead)});
        claim(is_only_way, "avoids-trap", reason, &[(&[instead], Avoid)]);
    }
    let rooms = steps.iter().map(|&step| board.room(step)).collect();
    let has_room = is_top(board.room(step), rooms) && !touch(step, tile) && my_exits >= 3;
    claim(has_room, "room", json!({"exits": my_exits}), &[own]);
    let claims_ice = mine > 0 && leads(|t| [sizes(&t.claimed)[0] - sizes(&t.claimed)[1], 0]);
    let claimed = lost(turn.claimed[0].clone(), &[]);
    claim(claims_ice, "claims-ice", json!({}), &[(&claimed, Mine)]);
    let blocks = touch(step, them) && !exits[1].contains(&board.mover);
    claim(blocks, "blocks-exit", json!({"exits": their_exits}), &[replies]);

    // The sinking.
    let takes = touch(tile, them);
    let reason = json!({"exits": their_exits, "behind": tile == board.mover});
    claim(takes, "takes-exit", reason, &[replies]);
    let theirs_then = stepped.exits(them);
    let is_top_exit = |count: &dyn Fn(Cell) -> usize| {
        takes && is_top(count(tile), theirs_then.iter().map(|&exit| count(exit)).collect())
    };
    let (is_best, around) = (is_top_exit(&|exit| stepped.exits(exit).len()), turn.round_the_hole());
    claim(is_best, "best-exit", json!({"touches": around.len()}), &[(&around, Theirs)]);
    let links =
        |exit| theirs_then.iter().copied().filter(|&to| touch(exit, to)).collect::<Vec<_>>();
    let (linked, touches) = (links(tile), json!({"touches": links(tile).len()}));
    let is_link = linked.len() >= 2 && is_top_exit(&|exit| links(exit).len());
    claim(is_link, "link-exit", touches.clone(), &[(&linked, Reply)]);
    let ahead = !takes && stepped.within(them, 2).contains(&tile);
    claim(ahead, "closes-in", json!({"tiles": their_range}), &[near_them]);
    let waits = !stepped.cut_off() && !stepped.in_reach().contains(&tile);
    claim(waits, "waits", json!({}), &[replies]);

    // One count.
    let cramps = leads(|t| [-(t.most_room as i32), 0]);
    claim(cramps, "cramps", json!({"exits": most_room}), &[replies]);
    let few_roomy = leads(|t| [-sizes(&t.roomy)[1], 0]);
    claim(few_roomy, "few-roomy", json!({"roomy": their_roomy}), &[(&roomy[1], Reply)]);
    let fences = leads(|t| [-sizes(&t.range)[1], 0]);
    claim(fences, "fences-in", json!({"tiles": their_range}), &[near_them]);
    let is_short = *walk <= 6 && leads(|t| [-(t.walk as i32), 0]);
    claim(is_short, "short-walk", json!({"steps": walk}), &[(region, Theirs)]);
    let keeps = leads(|t| [sizes(&t.roomy)[0], 0]);
    claim(keeps, "keeps-roomy", json!({"roomy": my_roomy}), &[(&roomy[0], Mine)]);
    claim(mine >= theirs + 3, "territory", ice.clone(), &sides);

    // Two facts.
    claim(has_room && is_best, "room-and-exit", json!({"exits": my_exits}), &[own]);
    claim(has_room && is_link, "room-and-link", touches, &[(&linked, Reply)]);
    claim(claims_ice && is_best, "ice-and-exit", json!({}), &[(&claimed, Mine)]);
    let both = my_exits > 0 && leads(|t| [-sizes(&t.exits)[1], sizes(&t.exits)[0]]);
    claim(both, "exits-both", json!({"mine": my_exits, "theirs": their_exits}), &[own, replies]);
    let both = my_roomy > 0 && leads(|t| [-sizes(&t.roomy)[1], sizes(&t.roomy)[0]]);
    let reason = json!({"mine": my_roomy, "theirs": their_roomy});
    claim(both, "roomy-both", reason, &[(&roomy[0], Mine), (&roomy[1], Reply)]);
    let both = mine > 0 && leads(|t| [-(t.most_room as i32), sizes(&t.territory)[0]]);
    let reason = json!({"exits": most_room, "mine": mine});
    claim(both, "cramps-and-claims", reason, &[sides[0], replies]);
    let both = my_exits > 0 && leads(|t| [-sizes(&t.range)[1], sizes(&t.exits)[0]]);
    let reason = json!({"tiles": their_range, "exits": my_exits});
    claim(both, "fences-and-keeps", reason, &[own, near_them]);
    let both = my_range > 0 && leads(|t| [sizes(&t.range)[0], -(t.most_room as i32)]);
    let reason = json!({"tiles": my_range, "exits": most_room});
    claim(both, "roams-and-cramps", reason, &[near_me, replies]);
    let is_open = board.in_reach().len() > 20;
    let reason = json!({"mine": my_range, "theirs": theirs});
    claim(is_open, "range-and-ice", reason, &[near_me, sides[1]]);
    let presses = is_open && (takes || ahead);
    let reason = json!({"mine": my_range, "theirs": their_range});
    claim(presses, "range", reason, &[near_me, near_them]);
    claim(presses, "ice-race", ice, &sides);

    for claim in &mut claims {
        claim.marks.sort_by_key(|&(at, role)| (cells().position(|cell| cell == at), role as u8));
    }
    claims
}
