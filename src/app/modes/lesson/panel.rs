//! What the owl says at each stage, and the buttons.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::{Finding, Kind, is_plain, lessons};
use owls_parlour::engine::game::Game;
use owls_parlour::engine::reason::Role;
use owls_parlour::text::{Phrase, phrase, say, tr};

use super::{Learn, Lesson, NUDGE, Stage, judge, show};
use crate::modes::doors::{Lessons, NewGame, OpenLesson};
use crate::modes::exercise::step_back;
use crate::owl::{Mood, Owl, Speech};
use crate::panel::{Panel, Status};
use crate::thinker::{Thinker, Urgency};
use crate::turn::Turn;
use crate::tutor::Tutor;
use crate::ui::{Home, Kit, Shortcut, Tool, View, row};

pub fn describe(
    (lesson, turn, tutor, kit): (Res<Lesson>, Res<Turn>, Tutor, Res<Kit>),
    (mut panel, mut owl, mut thinker): (ResMut<Panel>, ResMut<Owl>, ResMut<Thinker>),
) {
    if let Some(request) = judge::wanted(&lesson, &turn) {
        thinker.want(Urgency::Now, request);
    }
    let part = match lesson.step().kind {
        Kind::Show { .. } => "course.step.show",
        Kind::Find => "course.step.find",
        Kind::Play(_) => "course.step.play",
    };
    let (step, steps) = (lesson.step + 1, lesson.unit().steps.len());
    panel.title = lesson.unit().title();
    panel.subtitle = say(part, &[("step", &step), ("steps", &steps)]);
    panel.status = status(&lesson, &turn);
    panel.extra = Some(progress(&kit, &lesson));
    let tools = [Some(way_out(&lesson)), Some(help(&lesson, &turn, &tutor)), step_back(&turn)];
    panel.tools = vec![tools.into_iter().flatten().chain([way_on(&lesson, &turn)]).collect()];
    owl.standing = speech(&lesson, &turn);
}

fn status(lesson: &Lesson, turn: &Turn) -> Option<Status> {
    Some(match (&lesson.stage, &lesson.step().kind) {
        (Stage::Ready | Stage::Showing(_) | Stage::Shown, _) => Status::plain(tr("course.watch")),
        (Stage::Found(_), _) => Status::notable(tr("status.passed")),
        (Stage::Won, _) => Status::notable(tr("course.done")),
        (Stage::Lost(_), _) if turn.is_over() => return None,
        (Stage::Missed(..) | Stage::Lost(_), _) => Status::plain(tr("status.wrong")),
        (Stage::Asking, Kind::Play(goal)) if turn.awaits_person() => {
            let moves = goal.moves_left(&turn.history().played(), lesson.start)?;
            Status::plain(say("course.moves-left", &[("moves", &moves)]))
        }
        (Stage::Asking, _) => return None,
    })
}

/// A bar for each step, lit as far as the learner has come.
fn progress(kit: &Kit, lesson: &Lesson) -> View {
    let is_passed = matches!(lesson.stage, Stage::Shown | Stage::Found(_) | Stage::Won);
    let passed = lesson.step + usize::from(is_passed);
    let height = kit.layout.pick(4.0, 8.0);
    let bar = |step: usize| {
        let fill = if step < passed { kit.theme.accent } else { kit.theme.quiet.with_alpha(0.3) };
        View::default().fill(fill, height / 2.0).grow().style(|node| node.height = px(height))
    };
    row(4.0).children((0..lesson.unit().steps.len()).map(bar)).silent()
}

fn speech(lesson: &Lesson, turn: &Turn) -> Speech {
    let (game, position) = (lesson.game, turn.position());
    let task = || lesson.unit().task(game, lesson.step);
    let said = |text: Phrase, marks| Speech { marks, ..Speech::plain(text) };
    let found = |finding: &Finding| {
        let moves = Vec::from_iter(finding.line.iter().map(ToString::to_string));
        said(finding.text(game), finding.marks.clone()).shown_by(position, &moves)
    };
    match &lesson.stage {
        Stage::Ready | Stage::Showing(_) | Stage::Shown => {
            said(task(), lesson.script.marks(position))
        }
        Stage::Asking if lesson.misses < NUDGE || lesson.has_moved(turn) => Speech::plain(task()),
        Stage::Asking => match lesson.answer {
            None => Speech::plain(task().then(lesson.step().nudge(game))),
            Some(mv) => {
                let marks = show::move_marks(&position, mv, true).collect();
                let step = position.move_cells(mv).first().copied();
                let answer = phrase(&format!("course.{game}.answer"), &[]);
                Speech { step, ..said(task().then(answer), marks) }
            }
        },
        Stage::Found(finding) => found(finding).feeling(Mood::Happy),
        Stage::Missed(..) if judge::wanted(lesson, turn).is_some() => {
            Speech::plain(phrase("owl.thinking", &[]))
        }
        Stage::Missed(finding, Some(why)) if is_plain(why) => {
            let dangers = why.marks.iter().filter(|mark| mark.role == Role::Danger);
            let marks = finding.marks.iter().chain(dangers).copied().collect();
            said(why.text.clone().then(finding.text(game)), marks).shown_by(position, &why.line)
        }
        Stage::Missed(finding, _) => found(finding),
        Stage::Lost(Some(first)) => {
            Speech::plain(phrase("course.lost.first", &[]).then(first.text(game)))
        }
        Stage::Lost(None) => Speech::plain(phrase("course.lost.later", &[])),
        Stage::Won => {
            let cheer = match lesson.index + 1 == lessons(game).len() {
                true => tr(&format!("course.{game}.farewell")),
                false => lesson.unit().summary(),
            };
            Speech::plain(phrase("course.won", &[]).then(cheer)).feeling(Mood::Happy)
        }
    }
}

/// A newcomer's first lesson leads to a game, and the others to the map.
fn way_out(lesson: &Lesson) -> Tool {
    let is_won = matches!(lesson.stage, Stage::Won);
    match (lesson.index, is_won) {
        (0, false) => Tool::new(NewGame(lesson.game), "button.skip", "play"),
        _ => Tool::new(Home(vec![Lessons(lesson.game).into()]), "course.map", "map"),
    }
}

fn help(lesson: &Lesson, turn: &Turn, tutor: &Tutor) -> Tool {
    let again = Tool::new(Learn::Again, "course.again", "again");
    match (&lesson.stage, &lesson.step().kind) {
        (Stage::Won, _) => {
            let is_first_or_last = [0, lessons(lesson.game).len() - 1].contains(&lesson.index);
            Tool::new(NewGame(lesson.game), "button.play", "play").leading(is_first_or_last)
        }
        (stage, Kind::Show { .. }) => again.when(matches!(stage, Stage::Shown)),
        (_, Kind::Play(_)) if lesson.has_moved(turn) => tutor.hint().unwrap_or(again.when(false)),
        _ if !tutor.is_on() => again.when(false),
        _ => {
            let key = if lesson.misses < NUDGE { "button.hint" } else { "button.reveal" };
            let tool = Tool::new(Learn::Help, key, "hint").key(Shortcut::Hint);
            tool.when(turn.awaits_person() && lesson.answer.is_none())
        }
    }
}

fn way_on(lesson: &Lesson, turn: &Turn) -> Tool {
    let tool = |key, icon| Tool::new(Learn::GoOn, key, icon);
    match lesson.stage {
        Stage::Ready | Stage::Showing(_) => tool("button.show-me", "eye").leading(true),
        Stage::Shown | Stage::Found(_) => tool("button.next", "next").leading(true),
        Stage::Missed(..) | Stage::Lost(_) => tool("button.try-again", "again").leading(true),
        Stage::Asking if lesson.has_moved(turn) => tool("button.try-again", "again"),
        Stage::Asking => tool("button.next", "next").when(false),
        Stage::Won => {
            let next = lesson.index + 1;
            let is_open = next < lessons(lesson.game).len();
            let tool = Tool::new(OpenLesson(lesson.game, next), "button.next-lesson", "lesson");
            tool.when(is_open).leading(is_open && lesson.index > 0)
        }
    }
}
