//! What the card at the end of a game says, and the steps that it offers.

use owls_parlour::engine::game::{Game, Outcome, Side, Verdict};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::Bout;
use owls_parlour::text::{say, tr};

use super::{ChangeOpponent, Plan, PlayAgain, bout, panel};
use crate::host::Saves;
use crate::owl::HATS;
use crate::panel::{Card, with_score};
use crate::stage::{BOARDS, Sight};
use crate::turn::{Face, Rewind, Turn, medal, words};
use crate::ui::{Shortcut, Tool};

/// `medals` is how many the player had before this game.
pub fn of(sight: &Sight, saves: &Saves, is_copy: bool, medals: u32) -> Card {
    let (turn, game) = (&*sight.turn, sight.turn.game());
    let winner = turn.position().outcome().and_then(Outcome::winner);
    let face = winner.and_then(|side| Face::on(side, game, saves));
    let stand_in = match game.history.seats {
        Seats::Computer { level, .. } => Face::of_level(level),
        Seats::TwoPlayers => Face::of_player(None, saves),
    };
    let headline = match (&face, &game.bout) {
        (Some(face), Some(_)) => say("result.named", &[("name", &face.name)]),
        _ => words::result(game).unwrap_or_default(),
    };
    let headline = words::qualified(with_score(headline, turn, sight.board()), game, is_copy);
    let mut card = Card {
        headline,
        news: String::new(),
        portrait: face.unwrap_or(stand_in).portrait,
        medal: None,
        is_joyful: winner.is_some_and(|side| game.history.is_person(side)),
    };
    match (game.history.seats, &game.bout) {
        (Seats::Computer { level, .. }, _) if saves.medals() > medals => {
            let prices = HATS.iter().map(|hat| hat.1).chain(BOARDS.iter().copied());
            let unlocks = prices.into_iter().any(|price| price == saves.medals());
            card.news = tr(if unlocks { "card.unlocked" } else { "card.medal" });
            (card.portrait, card.medal) = (Face::of_level(level).portrait, Some(medal(level)));
        }
        (Seats::TwoPlayers, Some(bout)) => {
            card.news = standing(turn, bout, saves);
            card.medal = (bout.best_of > 1)
                .then(|| bout::champion(game, bout))
                .flatten()
                .map(|_| "medals/gold");
        }
        _ => {}
    }
    card
}

/// The score of the match, or else the two players' running score.
pub fn standing(turn: &Turn, bout: &Bout, saves: &Saves) -> String {
    let (game, wins) = (turn.game(), bout::wins(turn.game(), bout));
    let names = Side::BOTH.map(|side| Face::name_on(side, game, saves));
    let score = |wins| words::score([&names[0], &names[1]], wins);
    match bout::champion(game, bout) {
        _ if bout.best_of == 1 => score(saves.score(game.game(), bout.players)),
        Some(side) => {
            let (name, [a, b]) =
                (&names[side.index()], [side, side.other()].map(|it| wins[it.index()]));
            say("match.won", &[("name", name), ("a", &a), ("b", &b)])
        }
        None => say(
            "match.standing",
            &[("games", &bout.best_of), ("score", &score(wins.map(u32::from)))],
        ),
    }
}

pub fn next_steps(turn: &Turn, saves: &Saves, plan: &Plan, hints: bool) -> Vec<Tool> {
    let game = turn.game();
    let mut again = Tool::new(PlayAgain, "button.play-again", "again").leading(true);
    let mut other = None;
    match (game.history.seats, plan.next_seats(saves.settings().game(game.game()))) {
        // Match me has moved to another character.
        (
            Seats::Computer { level: played, .. },
            Seats::Computer { level: level @ Level::Adaptive(_), .. },
        ) if level != played => {
            let Face { name, portrait } = Face::of_level(level);
            (again.name, again.icon) = (say("card.next", &[("name", &name)]), portrait.into());
        }
        (Seats::Computer { player, level }, _) => {
            other = game.history.verdict().and_then(|verdict| other_level(player, level, verdict));
        }
        _ if bout::goes_on(game) => {
            (again.name, again.icon) = (tr("match.next-game"), "next".into())
        }
        _ => {}
    }
    let undo = Tool::new(Rewind::Undo, "button.undo", "undo").key(Shortcut::Undo);
    // No new game starts from the place where Undo was a moment ago.
    let steps =
        [Some(again), Some(panel::study(game, hints)), turn.can_undo().then_some(undo), other];
    steps.into_iter().flatten().collect()
}

/// A harder opponent after a win, and an easier one after a loss.
fn other_level(player: Side, level: Level, verdict: Verdict) -> Option<Tool> {
    let (step, key, icon) = match verdict {
        Verdict::Win => (1, "button.harder", "flame"),
        Verdict::Loss => (-1, "button.easier", "lesson"),
        Verdict::Draw => return None,
    };
    let other = match level {
        Level::Adaptive(rung) => {
            Level::Adaptive(rung.checked_add_signed(step).filter(|&it| it < Level::RUNGS)?)
        }
        fixed => {
            let at = Level::FIXED.iter().position(|&it| it == fixed)?;
            *Level::FIXED.get(at.checked_add_signed(step.into())?)?
        }
    };
    Some(Tool::new(ChangeOpponent(player, other), key, icon))
}
