use std::cmp::Reverse;

use owls_parlour::engine::game::{Cell, Game, Side};
use owls_parlour::engine::isolate::{Move, Position};

use super::{grid, joined, touch, wins_within};

/// The board after the step, and perhaps after the sinking.
struct Ice {
    blue: Cell,
    crest: Cell,
    free: Vec<Cell>,
}

impl Ice {
    fn new(position: &Position, blue: Cell, sunk: Option<Cell>) -> Ice {
        let crest = position.penguin(Side::Second);
        let is_free =
            |&it: &Cell| position.has_tile(it) && it != blue && it != crest && Some(it) != sunk;
        Ice { blue, crest, free: grid(7, 7).filter(is_free).collect() }
    }

    fn within(&self, from: Cell, steps: usize) -> Vec<Cell> {
        let mut near = vec![from];
        for _ in 0..steps {
            let is_near = |&it: &Cell| near.iter().any(|&other| other == it || touch(other, it));
            near = self.free.iter().copied().filter(is_near).collect();
        }
        near
    }

    fn region(&self, penguin: Cell) -> Vec<Cell> {
        joined(penguin, &self.free).split_off(1)
    }

    /// The tiles that Blue Hat reaches first, less those that Crest does.
    fn lead(&self) -> i32 {
        let walks = |from| Vec::from_iter((1..=self.free.len()).map(|it| self.within(from, it)));
        let (blue, crest) = (walks(self.blue), walks(self.crest));
        let far = |walks: &[Vec<Cell>], tile| walks.iter().filter(|it| !it.contains(tile)).count();
        self.free.iter().map(|tile| far(&crest, tile).cmp(&far(&blue, tile)) as i32).sum()
    }
}

pub fn obeys(aim: &str, position: &Position, mv: Move) -> bool {
    let (step, sunk, after) = (mv.step.cell(), mv.removal.cell(), position.play(mv));
    let (stepped, ice) = (Ice::new(position, step, None), Ice::new(position, step, Some(sunk)));
    let sinks_exit = touch(sunk, ice.crest);
    let best_step = |measure: fn(&Ice) -> i32| {
        let mut others = position.exits(Side::First).into_iter();
        sinks_exit && others.all(|it| measure(&Ice::new(position, it, None)) <= measure(&stepped))
    };
    let has_most_room = || best_step(|ice| ice.within(ice.blue, 1).len() as i32);
    let does_it = match aim {
        "trap" => after.outcome().is_some(),
        "exit" | "safe" => sinks_exit,
        "room" => has_most_room(),
        "best-exit" => {
            let room = |exit| stepped.within(exit, 1).len();
            let mut exits = stepped.within(ice.crest, 1).into_iter();
            has_most_room() && exits.all(|exit| room(exit) <= room(sunk))
        }
        "block" => after.exits(Side::Second).len() + 2 == position.exits(Side::Second).len(),
        "range" => best_step(|ice| ice.within(ice.blue, 2).len() as i32),
        "ice" => best_step(Ice::lead),
        "wall" => {
            let (mine, theirs) = (ice.region(ice.blue), ice.region(ice.crest));
            let is_open = touch(ice.blue, ice.crest) || mine.iter().any(|it| theirs.contains(it));
            !is_open && mine.len() > theirs.len()
        }
        "bridge" => super::most(position, mv, |mv| {
            let ice = Ice::new(position, mv.step.cell(), Some(mv.removal.cell()));
            Reverse(ice.region(ice.crest).len())
        }),
        "two-turns" => wins_within(&after, Side::First, 1),
        "wait" => [ice.blue, ice.crest].iter().all(|&it| !stepped.region(it).contains(&sunk)),
        _ => panic!("no rule for {aim}"),
    };
    does_it && !wins_within(&after, Side::Second, 1)
}
