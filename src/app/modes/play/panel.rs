//! What stands round a game that is being played.

use bevy::prelude::*;
use owls_parlour::engine::history::Seats;
use owls_parlour::store::SavedGame;
use owls_parlour::text::{say, tr};

use super::{Plan, Play, PlayAgain, ResumeReplaced};
use crate::host::{Host, Saves};
use crate::modes::doors::{ResumeGame, StudyGame, StudyOpening};
use crate::owl::{Log, Owl, Speech};
use crate::panel::{Head, Panel};
use crate::share::Share;
use crate::turn::{Rewind, Turn, words};
use crate::tutor::Tutor;
use crate::ui::{Shortcut, Tool};

pub fn describe(
    (play, turn, tutor): (Res<Play>, Res<Turn>, Tutor),
    (saves, host, plan): (Res<Saves>, Res<Host>, Res<Plan>),
    (mut panel, mut owl): (ResMut<Panel>, ResMut<Owl>),
) {
    let (game, history, hints) = (turn.game(), turn.history(), tutor.is_on());
    (panel.title, panel.subtitle, panel.head) = (game.game().title(), subtitle(game), Head::Plates);
    (panel.is_live, panel.here) = (!turn.is_over(), Some(ResumeGame(game.clone()).into()));
    owl.standing = greeting(&turn, hints);

    let study = StudyGame::new(game.clone(), StudyOpening::WithReview);
    let study =
        Tool::new(study, if hints { "button.review" } else { "button.step-through" }, "review");
    let study = study.when(history.ply() > 0);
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

    let can_send =
        history.seats == Seats::TwoPlayers && history.ply() > 0 && host.address.is_some();
    panel.offer = can_send.then(|| Tool::new(Share::Move, "button.send-move", "send"));
    let next = words::seats(game.game(), plan.next_seats(saves.settings().game(game.game())));
    let name = say("button.new-game-with", &[("seats", &next)]);
    let new_game = Tool { name, ..Tool::new(PlayAgain, "button.new-game", "plus") };
    let menu =
        [panel.offer.clone(), last_game, Some(new_game.key(Shortcut::NewGame)), log, Some(study)];
    panel.menu = menu.into_iter().flatten().filter(|tool| tool.enabled).collect();
}

fn subtitle(game: &SavedGame) -> String {
    let seats = words::seats(game.game(), game.history.seats);
    match game.history.seats {
        Seats::TwoPlayers => seats,
        _ if !game.counts => say("seats.practice", &[("seats", &seats)]),
        _ if game.player.is_empty() => seats,
        _ => say("seats.named", &[("name", &game.player), ("seats", &seats)]),
    }
}

/// What the owl had said at this point of the game, or else a greeting.
fn greeting(turn: &Turn, hints: bool) -> Speech {
    let (game, ply) = (turn.game(), turn.history().ply());
    let said = game.comments.iter().find(|&&(said_at, _)| hints && said_at == ply);
    Speech::plain(match said {
        _ if turn.awaits_computer() => String::new(),
        Some((_, text)) if turn.draft().is_none() => {
            return Speech::advice(text.to_string(), Vec::new());
        }
        _ if !game.counts && game.history.seats != Seats::TwoPlayers => tr("greeting.practice"),
        _ if !hints => tr("greeting.quiet"),
        _ if ply > 0 => tr("greeting.go-on"),
        _ => tr(&format!("greeting.{}", game.game())),
    })
}
