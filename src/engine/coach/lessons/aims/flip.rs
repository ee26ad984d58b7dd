//! The aims of Flip Discs.

use super::Finding;
use super::counting::Counter;
use crate::engine::flip::bits::{CORNERS, EDGES, areas, bit, spread, squares};
use crate::engine::flip::board::Board;
use crate::engine::flip::{Move, Position};
use crate::engine::game::{Cell, Game};
use crate::engine::reason::Role;

const RIM: [u64; 4] = [0xff, 0xff << 56, 0x0101_0101_0101_0101, 0x8080_8080_8080_8080];

pub fn judge(aim: &str, position: &Position, mv: Move) -> Option<Finding> {
    let Cell { column, row } = mv.cell()?;
    let tried = Tried::new(position.board(), row * 8 + column);
    Some(match aim {
        "any" => Finding { is_right: true, name: "any", ..tried.most_flips() },
        "most-flips" => tried.most_flips(),
        "corner" => tried.corner(),
        "no-diagonal" => tried.no_diagonal(),
        "no-corner" => tried.gives_corner().unwrap_or_else(|| {
            Finding::right("no-corner").marking(Role::Reply, cells(tried.replies()))
        }),
        "safe-edge" => tried.safe_edge(),
        "quiet" => tried.least("quiet", Tried::touching),
        "few-replies" => tried.least("few-replies", Tried::replies),
        "spare" => tried.none("spare", tried.replies() & !tried.before.pass().moves()),
        "pass" => tried.none("pass", tried.replies()).then(moves(tried.replies()).take(1)),
        "wedge" => tried.wedge(),
        "win-corner" => tried.wins_corner(),
        "odd-area" => tried.odd_area(),
        "count" => count(&position.play(mv)),
        _ => return None,
    })
}

fn cells(set: u64) -> impl Iterator<Item = Cell> {
    squares(set).map(|square| Cell::new(square % 8, square / 8))
}

fn moves(set: u64) -> impl Iterator<Item = Move> {
    cells(set).filter_map(Move::at)
}

fn name(set: u64) -> String {
    moves(set).next().map(|mv| mv.to_string()).unwrap_or_default()
}

/// The corners that the mover can take at once.
fn corners(board: Board) -> u64 {
    board.moves() & CORNERS
}

/// The first reply that takes a corner or leaves none to take, if there is one.
fn defence(after: Board) -> Option<u8> {
    let holds = |&reply: &u8| corners(after.play(reply)) == 0;
    squares(corners(after)).chain(squares(after.moves()).filter(holds)).next()
}

/// A reply and the corner that follows it, if one follows every reply.
fn corner_to_come(after: Board) -> Option<[u64; 2]> {
    let reply = squares(after.moves()).next().filter(|_| defence(after).is_none())?;
    Some([bit(reply), bit(squares(corners(after.play(reply))).next()?)])
}

fn count(after: &Position) -> Finding {
    let margin = |end: &Position| end.counts()[0] as i32 - end.counts()[1] as i32;
    let counter = Counter { moves: Position::legal_moves, margin };
    let (margin, line) = counter.best(after, after.board().empties() as i32);
    let end = line.iter().fold(*after, |position, &mv| {
        position.forced_pass().map_or(position, |pass| position.play(pass)).play(mv)
    });
    let [mine, theirs] = end.counts();
    Finding::new(margin > 0, "count").with("mine", mine).with("theirs", theirs).then(line)
}

#[derive(Clone, Copy)]
struct Tried {
    before: Board,
    square: u8,
    /// With Light to move.
    after: Board,
}

impl Tried {
    fn new(before: Board, square: u8) -> Tried {
        Tried { before, square, after: before.play(square) }
    }

    fn others(self) -> impl Iterator<Item = Tried> {
        squares(self.before.moves()).map(move |square| Tried::new(self.before, square))
    }

    fn flips(self) -> u64 {
        self.before.flips(self.square)
    }

    fn replies(self) -> u64 {
        self.after.moves()
    }

    fn touching(self) -> u64 {
        spread(self.flips()) & self.after.empty()
    }

    fn least(self, name: &'static str, measure: fn(Tried) -> u64) -> Finding {
        let count = measure(self).count_ones();
        let is_least = self.others().all(|other| measure(other).count_ones() >= count);
        Finding::new(is_least, name).with("count", count).marking(Role::Reply, cells(measure(self)))
    }

    fn none(self, name: &'static str, replies: u64) -> Finding {
        let finding = Finding::new(replies == 0, name).with("reply", self::name(replies));
        finding.marking(Role::Reply, cells(replies))
    }

    fn most_flips(self) -> Finding {
        let count = self.flips().count_ones();
        let is_most = self.others().all(|other| other.flips().count_ones() <= count);
        let finding = Finding::new(is_most, "most-flips").with("count", count);
        finding.marking(Role::Mine, cells(self.flips()))
    }

    fn gives_corner(self) -> Option<Finding> {
        let corner = bit(squares(corners(self.after)).next()?);
        let finding = Finding::wrong("gives-corner").with("corner", name(corner));
        Some(finding.marking(Role::Danger, cells(corner)).then(moves(corner)))
    }

    fn flipped_back(self) -> Option<Finding> {
        let flips_it = |&reply: &u8| self.after.flips(reply) & bit(self.square) != 0;
        let reply = bit(squares(self.replies()).find(flips_it)?);
        let finding = Finding::wrong("flipped-back").with("reply", name(reply));
        Some(finding.marking(Role::Danger, cells(reply)).then(moves(reply)))
    }

    fn corner(self) -> Finding {
        if bit(self.square) & CORNERS != 0 {
            return Finding::right("corner").marking(Role::Mine, cells(bit(self.square)));
        }
        self.gives_corner().or(self.flipped_back()).unwrap_or(Finding::wrong("corner"))
    }

    fn no_diagonal(self) -> Finding {
        let corner = spread(bit(self.square) & !EDGES) & CORNERS & self.after.empty();
        if corner == 0 {
            return self.gives_corner().unwrap_or(Finding::right("no-diagonal"));
        }
        let line = self.gives_corner().map(|finding| finding.line).or_else(|| {
            let mut replies = squares(self.replies());
            let (reply, [mine, prize]) =
                replies.find_map(|reply| Some((reply, corner_to_come(self.after.play(reply))?)))?;
            Some([bit(reply), mine, prize].into_iter().flat_map(moves).map(Into::into).collect())
        });
        let finding = Finding::wrong("no-diagonal").with("corner", name(corner));
        finding.marking(Role::Danger, cells(corner)).then(line.unwrap_or_default())
    }

    fn safe_edge(self) -> Finding {
        let runs = RIM.into_iter().map(|edge| {
            let mine = self.after.theirs & edge;
            (0..7).fold(mine & CORNERS, |run, _| spread(run) & mine)
        });
        match runs.fold(0, |all, run| all | run) {
            safe if safe & bit(self.square) != 0 => Finding::right("safe-edge")
                .with("count", safe.count_ones())
                .marking(Role::Mine, cells(safe)),
            _ => self.flipped_back().unwrap_or(Finding::wrong("safe-edge")),
        }
    }

    fn wedge(self) -> Finding {
        let edge = RIM.into_iter().find(|edge| edge & bit(self.square) != 0).unwrap_or(0);
        let sides = spread(bit(self.square)) & edge & self.after.mine;
        match self.wins_corner() {
            _ if sides.count_ones() < 2 => self.gives_corner().unwrap_or(Finding::wrong("wedge")),
            won if won.is_right => {
                Finding { name: "wedge", ..won }.marking(Role::Theirs, cells(sides))
            }
            defended => defended,
        }
    }

    fn wins_corner(self) -> Finding {
        if let Some([reply, corner]) = corner_to_come(self.after) {
            let finding = Finding::right("win-corner").marking(Role::Goal, cells(corner));
            return finding.then(moves(reply).chain(moves(corner)));
        }
        self.gives_corner().unwrap_or_else(|| {
            let reply = defence(self.after).map_or(0, bit);
            Finding::wrong("win-corner").with("reply", name(reply)).then(moves(reply))
        })
    }

    fn odd_area(self) -> Finding {
        let area = areas(self.before.empty()).find(|area| area & bit(self.square) != 0);
        let (area, size) = (area.unwrap_or(0), area.unwrap_or(0).count_ones());
        let role = if size % 2 == 1 { Role::Mine } else { Role::Theirs };
        let finding = Finding::new(size % 2 == 1, "odd-area").with("count", size);
        finding
            .marking(role, cells(area))
            .then(moves(self.replies() & area).take(usize::from(size == 2)))
    }
}
