//! What a drawn board means: a position of Flip Discs, or the discs of a game of Connect Four.

use std::collections::BTreeSet;

use super::board;
use super::grid::{BLANKS, Grid};
use super::order::{self, COLUMNS, Discs, ROWS};
use crate::engine::game::Side;
use crate::engine::games::{AnyPosition, GameId};
use crate::engine::import::cursor::start_of;
use crate::engine::import::replay::Replay;
use crate::engine::import::{ImportError, decode};

/// The signs of Red and of Yellow. Any other may be either's, or a gap.
const FOUR_SIGNS: [&str; 2] = ["xr1🔴🟥❌", "y2🟡🟨"];

pub struct Picture {
    pub grid: Grid,
    /// Whose turn a caption says it is.
    pub mover: Option<Side>,
}

impl Picture {
    /// The error leaves the picture out.
    pub fn game(&self) -> Result<GameId, ImportError> {
        match (self.grid.rows.len(), self.grid.rows[0].len()) {
            (8, 8) => Ok(GameId::Flip),
            (ROWS, COLUMNS) => Ok(GameId::Four),
            (rows, columns) => Err(ImportError::foreign(
                "import.picture-size",
                &[("rows", &rows), ("columns", &columns)],
            )),
        }
    }

    /// The game that the picture shows, or nothing if it only illustrates the end of `moves`.
    pub fn read(&self, moves: Option<AnyPosition>) -> Result<Option<Replay>, ImportError> {
        let game = match self.game()? {
            GameId::Flip => {
                let discs = self.flip_discs()?;
                let turns = Side::BOTH.map(|side| board::position(discs, side));
                if turns.iter().any(|&turn| moves == Some(turn.into())) {
                    return Ok(None);
                }
                let mover = match turns.map(|turn| turn.board().moves() != 0) {
                    _ if self.mover.is_some() => self.mover,
                    [_, false] => Some(Side::First),
                    [false, true] => Some(Side::Second),
                    // The count of the discs does not settle it, since a side may have passed.
                    [true, true] => (turns[0].counts() == [2, 2]).then_some(Side::First),
                };
                let mover = mover.ok_or_else(|| ImportError::plain("import.whose-turn"))?;
                Replay::new(turns[mover.index()].into())
            }
            _ => self.four_game()?,
        };
        Ok(Some(game).filter(|game| Some(game.position()) != moves))
    }

    fn flip_discs(&self) -> Result<[u64; 2], ImportError> {
        let mut discs = [0; 2];
        for square in 0..64 {
            let place = |at: usize, turned| if turned { 7 - at } else { at };
            let [upended, mirrored] = self.grid.turned;
            let sign = self.grid.rows[place(square / 8, upended)][place(square % 8, mirrored)];
            match board::side(sign.encode_utf8(&mut [0; 4])) {
                Some(side) => discs[side.index()] |= 1 << square,
                None if BLANKS.contains(sign) => {}
                None => return Err(ImportError::quoting("import.picture-sign", &sign.to_string())),
            }
        }
        Ok(discs)
    }

    fn four_game(&self) -> Result<Replay, ImportError> {
        let signs: BTreeSet<_> = self.grid.rows.iter().flatten().copied().collect();
        let mut open: Vec<_> =
            signs.iter().copied().filter(|&sign| !BLANKS.contains(sign)).collect();
        let has_blanks = open.len() < signs.len();
        let known = FOUR_SIGNS.map(|side| open.iter().copied().find(|&sign| side.contains(sign)));
        open.retain(|&sign| !known.contains(&Some(sign)));

        // A white circle is a gap in one program and a disc in another, but discs lie at the bottom.
        let gap = open.iter().position(|&gap| {
            let discs = self.four_discs(|sign| (sign != gap).then_some(Side::First));
            !has_blanks && order::floating(&discs).is_none()
        });
        let spare = signs.len() > 2 && !has_blanks && !open.is_empty();
        let commonest_on_top = || {
            let count =
                |&at: &usize| self.grid.rows[0].iter().filter(|&&it| it == open[at]).count();
            (0..open.len()).max_by_key(count).filter(|_| spare)
        };
        if let Some(gap) = gap.or_else(commonest_on_top) {
            open.remove(gap);
        }

        let either_way = known == [None, None] && open != ['o'];
        let sides = match known {
            [None, None] if open == ['o'] => [None, open.pop()],
            _ => known.map(|sign| sign.or_else(|| open.pop())),
        };
        if let Some(sign) = open.first() {
            return Err(ImportError::quoting("import.picture-sign", &sign.to_string()));
        }
        let game = |sides: [Option<char>; 2]| {
            let side = |sign| Side::BOTH.into_iter().find(|side| sides[side.index()] == Some(sign));
            order::game(&self.four_discs(side))
        };
        match (game(sides), either_way.then(|| game([sides[1], sides[0]]))) {
            (Ok(_), Some(Ok(other))) if other.next_number() > 1 => {
                Err(ImportError::plain("import.who-began"))
            }
            (Err(_), Some(Ok(game))) => Ok(game),
            (game, _) => game,
        }
    }

    fn four_discs(&self, side: impl Fn(char) -> Option<Side>) -> Discs {
        std::array::from_fn(|column| {
            std::array::from_fn(|row| side(self.grid.rows[ROWS - 1 - row][column]))
        })
    }
}

/// The side that a line such as "Black to move", "White's turn" or "Turn: O" names.
pub fn caption(line: &str) -> Option<Side> {
    let line =
        decode::plain(start_of(line, 300)).to_lowercase().replace("'s", "").replace("’s", "");
    let words = line.split(|c: char| c.is_whitespace() || ":=,.()!#".contains(c));
    let words: Vec<_> = words.filter(|word| !["", "\u{fe0f}", "is"].contains(word)).collect();
    let is_turn = |word: &str| ["turn", "next", "plays", "moves", "番", "手番"].contains(&word);
    (0..words.len()).find_map(|at| match words[at..] {
        [side] if at == 0 => board::side(side),
        [side, "to", "move" | "play" | "go", ..] if board::side(side).is_some() => {
            board::side(side)
        }
        ["to", "move" | "play", side, ..] => board::side(side),
        [side, turn] if is_turn(turn) => board::side(side),
        [turn, side] if is_turn(turn) => board::side(side),
        _ => None,
    })
}
