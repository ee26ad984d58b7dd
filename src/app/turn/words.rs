//! Levels, seats and results in words.

use owls_parlour::engine::coach::date::Date;
use owls_parlour::engine::game::{Game, Outcome, Side, Verdict};
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr, wordings};

use super::Face;

pub fn level(game: GameId, level: Level) -> String {
    tr(&format!("level.{}", level.id(game)))
}

/// A character by name, or a fixed level.
pub fn opponent(game: GameId, opponent: Level) -> String {
    match opponent {
        Level::Adaptive(_) => Face::of_level(opponent).name,
        fixed => level(game, fixed),
    }
}

/// Who a game is against.
pub fn seats(game: GameId, seats: Seats) -> String {
    match seats {
        Seats::TwoPlayers => tr("seats.two-players"),
        Seats::Computer { level: level @ Level::Adaptive(rung), .. } => {
            let name = opponent(game, level);
            say("seats.rung", &[("name", &name), ("rung", &(rung + 1)), ("rungs", &Level::RUNGS)])
        }
        Seats::Computer { level: fixed, .. } => level(game, fixed),
    }
}

/// The name of the character whom the game is against, if it is against one.
pub fn character(game: &SavedGame) -> Option<String> {
    match game.history.seats {
        Seats::Computer { level: level @ Level::Adaptive(_), .. } => {
            Some(Face::of_level(level).name)
        }
        _ => None,
    }
}

/// The result, for the player if there is one, and otherwise by the winner's side.
pub fn result(game: &SavedGame) -> Option<String> {
    Some(match (game.history.verdict(), game.history.position().outcome()?, character(game)) {
        (Some(Verdict::Loss), _, Some(name)) => say("result.named", &[("name", &name)]),
        (Some(verdict), ..) => tr(&format!("result.{}", verdict.id())),
        (None, Outcome::Win(side), _) => say("result.side", &[("side", &game.game().side(side))]),
        (None, Outcome::Draw, _) => tr("result.draw"),
    })
}

pub fn score([first, second]: [&str; 2], [a, b]: [u32; 2]) -> String {
    say("match.score", &[("first", &first), ("a", &a), ("second", &second), ("b", &b)])
}

/// A result with a word on what it is worth in the records.
pub fn qualified(result: String, game: &SavedGame, is_copy: bool) -> String {
    match game.history.verdict() {
        Some(_) if is_copy || !game.counts => say("result.practice", &[("result", &result)]),
        Some(Verdict::Win) if game.history.helped => say("result.helped", &[("result", &result)]),
        _ => result,
    }
}

/// That `passer` has no move, by the names on the plates.
pub fn pass(game: &SavedGame, passer: Side) -> String {
    match game.history.seats {
        Seats::Computer { player, .. } if player == passer => tr("pass.you"),
        Seats::Computer { .. } => tr("pass.computer"),
        Seats::TwoPlayers => {
            let [side, other] = [passer, passer.other()].map(|side| game.game().side(side));
            say("pass.side", &[("side", &side), ("other", &other)])
        }
    }
}

/// A day as people say it, on the day `today`.
pub fn day(day: i64, today: i64) -> String {
    let year_of = |day| Date::from_days(day).parts()[0];
    let key = match today - day {
        0 => "date.today",
        1 => "date.yesterday",
        _ if year_of(day) == year_of(today) => "date.this-year",
        _ => "date.other-year",
    };
    date(key, day)
}

/// A day in the wording of `key`.
pub fn date(key: &str, day: i64) -> String {
    let [year, month, day] = Date::from_days(day).parts();
    let month = &wordings("date.months")[month as usize - 1];
    say(key, &[("day", &day), ("month", month), ("year", &year)])
}
