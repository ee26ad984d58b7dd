//! What stands round a game that is being played.

use bevy::prelude::*;
use owls_parlour::engine::coach::ladder;
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr};

use super::{Plan, Play, PlayAgain, ResumeReplaced, card};
use crate::host::{Host, Saves};
use crate::keeping::Visit;
use crate::modes::doors::{ResumeGame, StudyGame, StudyOpening};
use crate::owl::{Log, Owl, Speech};
use crate::panel::{Head, Panel};
use crate::share::Share;
use crate::turn::{Face, Rewind, Turn, words};
use crate::tutor::Tutor;
use crate::ui::{Shortcut, Tool};

pub fn describe(
    (play, turn, tutor): (Res<Play>, Res<Turn>, Tutor),
    (saves, host, plan, visit): (Res<Saves>, Res<Host>, Res<Plan>, Res<Visit>),
    (mut panel, mut owl): (ResMut<Panel>, ResMut<Owl>),
) {
    let (game, history, hints) = (turn.game(), turn.history(), tutor.is_on());
    (panel.title, panel.subtitle, panel.head) =
        (game.game().title(), subtitle(&turn, &saves, &visit), Head::Plates);
    (panel.is_live, panel.here) = (!turn.is_over(), Some(ResumeGame(game.clone()).into()));
    owl.standing = greeting(&turn, &saves, hints);

    let study = study(game, hints);
    let log = hints.then(|| Tool::new(Log, "button.log", "log"));
    let last_game =
        play.replaced.as_ref().map(|_| Tool::new(ResumeReplaced, "button.last-game", "past"));
    let (first, second) = match (turn.is_over(), tutor.hint(), tutor.why_not()) {
        (true, ..) => {
            (study.clone(), Tool::new(PlayAgain, "button.play-again", "again").leading(true))
        }
        (false, Some(hint), Some(why_not)) => (hint, why_not),
        (false, ..) => (study.clone(), Tool::new(PlayAgain, "button.new-game", "plus")),
    };
    let undo = Tool::new(Rewind::Undo, "button.undo", "undo").when(turn.can_undo());
    let redo = Tool::new(Rewind::Redo, "button.redo", "redo").when(history.can_redo());
    let tools = [first, second, undo.key(Shortcut::Undo), redo.key(Shortcut::Redo)];
    // Its place is kept, so that the others do not move when it goes.
    let nothing = || Tool::new(Log, "button.log", "log").when(false);
    let fifth = last_game.clone().or(log.clone()).unwrap_or_else(nothing);
    let has_room = saves.settings().text_size < 150;
    panel.tools = vec![tools.into_iter().chain(has_room.then_some(fifth)).collect()];

    let can_send = history.seats == Seats::TwoPlayers
        && history.ply() > history.given
        && host.address.is_some();
    let send = can_send.then(|| Tool::new(Share::Move, "button.send-move", "send"));
    // Two of the family at one screen have nobody to send it to.
    let is_apart = game.bout.as_ref().is_none_or(|bout| bout.players.contains(&None));
    panel.offer = send.clone().filter(|_| is_apart);
    let next = words::seats(game.game(), plan.next_seats(saves.settings().game(game.game())));
    let name = say("button.new-game-with", &[("seats", &next)]);
    let new_game = Tool { name, ..Tool::new(PlayAgain, "button.new-game", "plus") };
    let menu = [send, last_game, Some(new_game.key(Shortcut::NewGame)), log, Some(study)];
    panel.menu = menu.into_iter().flatten().filter(|tool| tool.enabled).collect();
}

pub fn study(game: &SavedGame, hints: bool) -> Tool {
    let key = if hints { "button.review" } else { "button.step-through" };
    let study = StudyGame::new(game.clone(), StudyOpening::WithReview);
    Tool::new(study, key, "review").when(game.history.ply() > 0)
}

fn subtitle(turn: &Turn, saves: &Saves, visit: &Visit) -> String {
    let game = turn.game();
    let seats = words::seats(game.game(), game.history.seats);
    match (game.history.seats, &game.bout) {
        // The card has the new score.
        (Seats::TwoPlayers, Some(bout)) if !turn.is_over() => card::standing(turn, bout, saves),
        (Seats::TwoPlayers, _) => seats,
        _ if !game.counts => say("seats.practice", &[("seats", &seats)]),
        _ if visit.game == Some(game.game()) => {
            say("seats.best-visit", &[("seats", &seats), ("wins", &saves.best_visit())])
        }
        _ => seats,
    }
}

/// What the owl had said at this point of the game, or else a greeting.
fn greeting(turn: &Turn, saves: &Saves, hints: bool) -> Speech {
    let (game, ply) = (turn.game(), turn.history().ply());
    let said = game.comments.iter().find(|&&(said_at, _)| hints && said_at == ply);
    Speech::plain(match said {
        _ if turn.awaits_computer() => String::new(),
        Some((_, text)) if turn.draft().is_none() => {
            return Speech::advice(text.to_string(), Vec::new());
        }
        _ if !game.counts && game.history.seats != Seats::TwoPlayers => tr("greeting.practice"),
        _ if !hints => tr("greeting.quiet"),
        _ if ply > game.history.given => tr("greeting.go-on"),
        _ => welcome(game, saves),
    })
}

/// The rules for a newcomer, and for others whatever is special about this game.
fn welcome(game: &SavedGame, saves: &Saves) -> String {
    let id = game.game();
    let head_start = game.bout.as_ref().and_then(|bout| bout.head_start);
    let knows_the_rules = saves.tally(id, None).games() > 0;
    match (game.history.seats, head_start) {
        (_, Some((side, _))) => {
            say("greeting.head-start", &[("name", &Face::name_on(side, game, saves))])
        }
        _ if game.history.given > 0 => tr("greeting.opening"),
        (Seats::TwoPlayers, _) => tr("greeting.two"),
        (Seats::Computer { level: Level::Adaptive(rung), .. }, _) if knows_the_rules => {
            ladder::tip(id, rung).to_string()
        }
        _ => tr(&format!("greeting.{id}")),
    }
}
