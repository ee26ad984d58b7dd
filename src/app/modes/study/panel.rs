//! What stands round a game that is being studied.

use bevy::prelude::*;
use owls_parlour::engine::coach::caption;
use owls_parlour::engine::coach::review::MoveReview;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::reason::{Mark, Role};
use owls_parlour::store::SavedGame;
use owls_parlour::text::{phrase, say, tr};

use super::{Browse, Drawn, Moves, Spotlight, Study, grades, number_of};
use crate::host::Saves;
use crate::modes::doors::{NewGame, RetryMove, StudyGame, StudyOpening, WayBack, play_on};
use crate::owl::{Owl, Speech};
use crate::panel::{self, Panel, Status};
use crate::stage::Sight;
use crate::thinker::{Thinker, Urgency};
use crate::turn::{Turn, words};
use crate::tutor::Tutor;
use crate::ui::{Kit, Shortcut, Tool};

pub fn describe(
    (study, sight, tutor, kit): (Res<Study>, Sight, Tutor, Res<Kit>),
    (saves, way_back, drawn): (Res<Saves>, Res<WayBack>, Res<Drawn>),
    mut said: Local<Option<(Speech, SavedGame)>>,
    (mut panel, mut owl, mut thinker): (ResMut<Panel>, ResMut<Owl>, ResMut<Thinker>),
) {
    let (turn, game) = (&*sight.turn, study.game.game());
    if let Some(request) = study.values.as_ref().and_then(|values| values.wanted(turn)) {
        thinker.want(Urgency::Now, request);
    }
    if let Some(request) = study.findings.wanted.clone().filter(|_| study.is_reviewing) {
        thinker.want(Urgency::Steady, request);
    }
    // These depend on no more than the views do.
    said.take_if(|_| drawn.is_changed());
    let (speech, record) = said.get_or_insert_with(|| (speech(&study, turn), record(&study, turn)));
    owl.standing = speech.clone();
    (panel.title, panel.subtitle, panel.is_tall) = (game.title(), subtitle(&study), true);
    if let (Some(opening), None) = (&drawn.opening, &panel.beside) {
        panel.subtitle = say("study.opening", &[("game", &panel.subtitle), ("opening", opening)]);
    }
    panel.arrows_step = turn.draft().is_none();
    panel.status = status(&study, &sight).map(Status::plain);
    panel.labels = study.values.as_ref().map(|values| values.labels(turn)).unwrap_or_default();
    panel.tools = vec![
        steps(&study, turn, &tutor, kit.layout.is_roomy()),
        others(&study, turn, &tutor, &saves),
    ];
    panel.offer = match study.spotlight {
        Some(Spotlight::Asking) => {
            Some(Tool::new(Browse::Reveal, "button.reveal", "hint").key(Shortcut::Hint))
        }
        // The ones found so far need not wait for the rest.
        None if study.is_reviewing && !study.findings.turning_points.is_empty() => {
            Some(Tool::new(Browse::TurningPoint, "button.turning-point", "flame"))
        }
        _ => None,
    };
    panel.menu = vec![Tool::new(NewGame(game), "button.new-game", "plus").key(Shortcut::NewGame)];
    panel.keys = vec![
        (Shortcut::First, Browse::To(0).into()),
        (Shortcut::Last, Browse::To(usize::MAX).into()),
    ];
    panel.back = study.branch(turn).map(|ply| Browse::To(ply).into());

    let ply = study.branch(turn).unwrap_or(turn.history().ply());
    let opening = if study.spotlight.is_some() {
        StudyOpening::TurningPoint(ply)
    } else {
        StudyOpening::At(ply)
    };
    let (tags, back) = (study.tags.clone(), Some(way_back.0.clone()));
    panel.here = Some(StudyGame { game: study.game.clone(), tags, opening, back }.into());
    (panel.record, panel.tags) = (Some(record.clone()), study.tags.clone());
}

fn subtitle(study: &Study) -> String {
    match (&study.tags, study.game.id) {
        (Some(tags), _) if tags.players.iter().all(|name| !name.is_empty()) => {
            say("games.players", &[("first", &tags.players[0]), ("second", &tags.players[1])])
        }
        (_, 0) => tr("study.title"),
        _ => say(
            "study.own",
            &[("seats", &words::seats(study.game.game(), study.game.history.seats))],
        ),
    }
}

/// The game with its review, or the line that is being tried, with the seats that it was played in.
fn record(study: &Study, turn: &Turn) -> SavedGame {
    let mut record = study.game.clone();
    if study.branch(turn).is_some() {
        let seats = record.history.seats;
        (record.history, record.comments) = (turn.history().clone(), Vec::new());
        record.history.seats = seats;
    } else if !study.findings.moves.is_empty() {
        let comment = |it: &MoveReview| {
            let grade = grades::name(it.grade);
            (it.ply + 1, phrase("study.comment", &[("grade", &grade), ("remark", &it.text)]))
        };
        record.comments = study.findings.moves.iter().map(comment).collect();
    }
    record
}

/// Where the study is. With none, the panel says whose turn it is.
fn status(study: &Study, sight: &Sight) -> Option<String> {
    let turn = &*sight.turn;
    if turn.is_over() {
        return panel::result(turn, sight.board());
    }
    if study.branch(turn).is_some() || turn.draft().is_some() || study.values.is_some() {
        return None;
    }
    let Some(ply) = study.move_in_view(turn) else { return Some(tr("study.start")) };
    let (number, mv) = (number_of(&study.line, ply), study.line.moves()[ply]);
    let side = turn.game_id().side(study.line.positions()[ply].mover());
    let played = phrase("study.move", &[("number", &number), ("side", &side), ("move", &mv)]);
    Some(study.findings.of(ply).map_or(played.to_string(), |it| grades::with(&played, it.grade)))
}

fn speech(study: &Study, turn: &Turn) -> Speech {
    let game = turn.game_id();
    let at_end = turn.history().ply() == study.line.moves().len();
    let shown = |review: &MoveReview, speech: Speech| {
        let moves = [&review.mv].into_iter().chain(&review.line).filter(|_| !review.grade.holds());
        speech.shown_by(study.line.positions()[review.ply], moves)
    };
    match (study.move_in_view(turn).and_then(|ply| study.findings.of(ply)), study.spotlight) {
        // The values are of the moves to come, so she must not speak of the one that was made.
        _ if study.values.is_some() && !turn.is_over() => {
            Speech::advice(caption::key(game, turn.position().mover()), Vec::new())
        }
        _ if study.branch(turn).is_some() => Speech::plain(tr("study.trying")),
        (Some(review), Some(Spotlight::Asking)) => {
            let played =
                study.line.positions()[review.ply].move_cells(study.line.moves()[review.ply]);
            let marks = played.into_iter().map(|cell| Mark { cell, role: Role::Avoid }).collect();
            Speech::advice(review.fault.clone(), marks)
        }
        (Some(review), Some(Spotlight::Revealed)) => {
            shown(review, Speech::advice(review.text.clone(), review.marks.clone()))
        }
        _ if at_end && study.is_reviewing => Speech::plain(tr("study.reviewing")),
        (Some(_), _) if at_end && study.findings.is_complete => {
            Speech::advice(study.findings.summary(&study.game), Vec::new())
        }
        // Its marks belong to the position before the move.
        (Some(review), _) => shown(review, Speech::advice(review.text.clone(), Vec::new())),
        (None, _) if study.is_reviewing => Speech::plain(tr("study.reviewing")),
        (None, _) => Speech::plain(tr("study.welcome")),
    }
}

fn steps(study: &Study, turn: &Turn, tutor: &Tutor, is_roomy: bool) -> Vec<Tool> {
    let ply = turn.history().ply();
    let (back, on) = (turn.can_undo(), ply < study.course(turn).moves().len());
    let values = Tool::new(Browse::ToggleValues, "button.values", "eye").on(study.values.is_some());
    let tools = [
        is_roomy.then(|| Tool::new(Browse::To(0), "button.first", "first").when(back)),
        Some(
            Tool::new(Browse::Previous, "button.previous", "previous")
                .when(back)
                .key(Shortcut::Undo),
        ),
        Some(Tool::new(Browse::Next, "button.next", "next").when(on).key(Shortcut::Redo)),
        is_roomy.then(|| Tool::new(Browse::To(usize::MAX), "button.last", "last").when(on)),
        Some(Tool::new(Moves, "study.moves", "menu")),
        tutor.is_on().then_some(values),
    ];
    tools.into_iter().flatten().collect()
}

fn others(study: &Study, turn: &Turn, tutor: &Tutor, saves: &Saves) -> Vec<Tool> {
    let is_slip = |&ply: &usize| study.findings.of(ply).is_some_and(|review| !review.grade.holds());
    let slip = study.move_in_view(turn).filter(is_slip);
    let review = match study.branch(turn) {
        Some(ply) => Tool::new(Browse::To(ply), "button.back-to-game", "back"),
        None if study.is_reviewing => Tool::new(Browse::ToggleReview, "button.stop", "close"),
        None if !study.findings.is_complete => {
            Tool::new(Browse::ToggleReview, "button.review", "review").when(tutor.is_on())
        }
        None => {
            let any = !study.findings.turning_points.is_empty();
            let next = Tool::new(Browse::TurningPoint, "button.turning-point", "flame");
            next.when(any).leading(any && study.spotlight.is_none())
        }
    };
    let retry = RetryMove(study.game.clone(), slip.unwrap_or_default());
    let retry = Tool::new(retry, "button.try-again", "again").when(slip.is_some());
    let retry = tutor.is_on().then(|| retry.leading(study.spotlight.is_some()));
    let play_on = play_on(&study.game, turn.history().played(), turn.position().mover(), saves);
    let play_on = Tool::new(play_on, "button.play-on", "play").when(!turn.is_over());
    [Some(review), retry, tutor.why_not(), Some(play_on)].into_iter().flatten().collect()
}
