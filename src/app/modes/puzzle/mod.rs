//! A position that can be won, to be played out against the best defence.

use bevy::prelude::*;
use owls_parlour::engine::coach::date::Date;
use owls_parlour::engine::coach::puzzle::{DIFFICULTIES, theme_name};
use owls_parlour::engine::game::{Game, Verdict};
use owls_parlour::engine::games::{AnyMove, GameId};
use owls_parlour::engine::history::Seats;
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::protocol::{Reply, Request, Task};
use owls_parlour::text::{Phrase, phrase, say, tr};

use super::doors::{Entrance, NewGame, OpenPuzzle, add_mode};
use super::exercise::{self, Examiner, Exercise, Stage, attempt, step_back};
use crate::host::{Host, Saves};
use crate::owl::{Owl, Speech};
use crate::panel::{Panel, Status};
use crate::stage::Finale;
use crate::thinker::{Answer, Thinker, Urgency, reply_to, request};
use crate::turn::{Turn, words};
use crate::tutor::Tutor;
use crate::ui::{Mode, Tool};

const PUZZLE: Mode = Mode::named("puzzle");

pub fn plugin(app: &mut App) {
    app.add_plugins(exercise::plugin::<Puzzle>).add_observer(open).add_observer(start_over);
    let react = (attempt.pipe(judge), receive, finish).chain();
    add_mode::<Puzzle, _, _>(app, PUZZLE, react, describe);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct StartOver;

#[derive(Resource)]
pub struct Puzzle {
    order: Order,
    /// The winning first moves, until one is found. The owl's review judges the later ones.
    pub answers: Vec<String>,
    /// The idea that decides it, which is told once it is solved.
    theme: String,
    difficulty: u8,
    /// The key of its first position.
    key: u64,
    exercise: Exercise,
}

/// Which puzzle it is.
#[derive(Clone, Copy)]
struct Order {
    day: i64,
    /// 0 for the day's own.
    extra: u32,
    difficulty: Option<u8>,
    theme: Option<&'static str>,
}

impl AsMut<Exercise> for Puzzle {
    fn as_mut(&mut self) -> &mut Exercise {
        &mut self.exercise
    }
}

impl Puzzle {
    fn load(at: &mut Examiner, game: GameId, order: Order) -> Puzzle {
        let (start, wait) = (Line::new(game.start()), phrase("puzzle.loading", &[]));
        let mut exercise = Exercise::pose(at, start, Seats::TwoPlayers, wait);
        exercise.go_to(at, Stage::Loading);
        let (answers, theme, difficulty, key) = default();
        Puzzle { order, answers, theme, difficulty, key, exercise }
    }

    fn wanted(&self, turn: &Turn) -> Option<Request> {
        let Order { day, extra, difficulty, theme } = self.order;
        let theme = theme.map(str::to_owned);
        let task = Task::Puzzle { date: Date::from_days(day), extra, difficulty, theme };
        let loading = self.exercise.stage == Stage::Loading;
        loading
            .then(|| request(&turn.history().played(), task))
            .or(self.exercise.review_wanted(turn))
    }

    /// Only the first try goes into the rating.
    fn rate(&self, saves: &mut Saves, game: GameId, solved: bool) {
        if saves.take_first_try(game, self.key) {
            saves.note_puzzle(game, self.difficulty, &self.theme, solved);
        }
    }

    fn settle(&mut self, at: &mut Examiner, ply: usize, wins: bool, why: Phrase) {
        let position = at.referee.position();
        if !wins {
            return self.exercise.reject(
                at,
                ply,
                why,
                phrase("puzzle.fails", &[]).variant(position.key()),
            );
        }
        self.answers.clear();
        self.exercise.go_to(at, Stage::Asking);
        self.exercise.task = phrase("puzzle.go-on", &[]);
        at.owl.remark(position, Speech::plain(phrase("puzzle.holds", &[]).variant(position.key())));
    }
}

fn open(
    open: On<OpenPuzzle>,
    mut commands: Commands,
    (mut entrance, mut at): (Entrance, Examiner),
    (mut saves, host): (ResMut<Saves>, Res<Host>),
) {
    let game = open.game();
    let theme = if let OpenPuzzle::About(_, theme) = *open { Some(theme) } else { None };
    let (day, is_daily) = (host.today(), *open == OpenPuzzle::Daily(game));
    let extra = if is_daily { 0 } else { saves.next_extra_puzzle(game) };
    let difficulty = (!is_daily).then(|| saves.suited_difficulty(game));
    entrance.enter(PUZZLE, None);
    let order = Order { day, extra, difficulty, theme };
    commands.insert_resource(Puzzle::load(&mut at, game, order));
}

fn start_over(_: On<StartOver>, mut puzzle: If<ResMut<Puzzle>>, mut at: Examiner) {
    let game = at.referee.game_id();
    **puzzle = Puzzle::load(&mut at, game, puzzle.order);
}

fn judge(In(attempt): In<Option<(usize, AnyMove)>>, mut puzzle: ResMut<Puzzle>, mut at: Examiner) {
    match attempt {
        Some((ply, mv)) if puzzle.answers.contains(&mv.to_string()) => {
            puzzle.settle(&mut at, ply, true, default())
        }
        Some((ply, _)) => puzzle.exercise.go_to(&mut at, Stage::Judging(ply)),
        None => {}
    }
}

fn receive(
    mut answers: MessageReader<Answer>,
    mut puzzle: ResMut<Puzzle>,
    mut at: Examiner,
    mut saves: ResMut<Saves>,
) {
    let game = at.referee.game_id();
    match reply_to(puzzle.wanted(&at.referee).as_ref(), &mut answers) {
        Some(Reply::Puzzle { moves, answers, theme, difficulty }) => {
            (puzzle.theme, puzzle.difficulty) = (theme, difficulty);
            let line = Line::parse(game.start(), &moves).expect("the engine's own moves are legal");
            puzzle.key = line.position().key();
            let player = line.position().mover();
            let task = phrase("puzzle.task", &[("side", &game.side(player))]);
            let seats = Seats::Computer { player, level: Level::High };
            (puzzle.exercise, puzzle.answers) =
                (Exercise::pose(&mut at, line, seats, task), answers);
        }
        Some(Reply::Review(review)) => {
            let keeps_win = review.proof.is_none_or(|proof| proof.verdict == Verdict::Win);
            let why = if saves.settings().game(game).hints { review.fault } else { default() };
            let wins = keeps_win && puzzle.answers.is_empty();
            if !wins {
                puzzle.rate(&mut saves, game, false);
            }
            puzzle.settle(&mut at, review.ply, wins, why);
        }
        _ => {}
    }
}

fn finish(
    mut puzzle: ResMut<Puzzle>,
    mut at: Examiner,
    mut saves: ResMut<Saves>,
    mut finale: ResMut<Finale>,
) {
    let game = at.referee.game_id();
    if puzzle.exercise.stage != Stage::Asking
        || at.referee.history().verdict() != Some(Verdict::Win)
    {
        return;
    }
    at.owl.drop_remark();
    puzzle.exercise.go_to(&mut at, Stage::Passed);
    puzzle.rate(&mut saves, game, !at.referee.history().helped);
    let Order { day, extra, .. } = puzzle.order;
    puzzle.exercise.task = phrase("puzzle.solved", &[("rating", &saves.rating(game))]);
    if extra == 0 {
        saves.solve_daily(game, day);
        puzzle.exercise.task = phrase("puzzle.daily-solved", &[]);
    }
    finale.begin();
}

fn describe(
    (puzzle, turn, tutor): (Res<Puzzle>, Res<Turn>, Tutor),
    (mut panel, mut owl, mut thinker): (ResMut<Panel>, ResMut<Owl>, ResMut<Thinker>),
) {
    if let Some(request) = puzzle.wanted(&turn) {
        thinker.want(Urgency::Now, request);
    }
    let game = turn.game_id();
    puzzle.exercise.describe(&mut panel, &mut owl);
    let Order { day, extra, theme, .. } = puzzle.order;
    panel.title = match extra {
        0 => tr("puzzle.daily"),
        number => say("puzzle.extra", &[("number", &number)]),
    };
    panel.subtitle = match puzzle.difficulty {
        0 => words::date("date.this-year", day),
        level => say("puzzle.difficulty", &[("level", &level), ("levels", DIFFICULTIES.end())]),
    };
    let passed = puzzle.exercise.stage == Stage::Passed;
    if passed {
        let theme = theme_name(game, &puzzle.theme);
        panel.status = Some(Status::notable(say("puzzle.theme", &[("theme", &theme)])));
    }
    let is_lost = turn.is_over() && puzzle.exercise.stage == Stage::Asking;
    if is_lost {
        owl.standing = Speech::plain(tr("puzzle.lost"));
    }
    let other = match is_lost {
        true => Tool::new(StartOver, "button.try-again", "again").leading(true),
        false => Tool::new(NewGame(game), "button.play", "play").when(passed),
    };
    let another = theme.map_or(OpenPuzzle::Another(game), |theme| OpenPuzzle::About(game, theme));
    let another = Tool::new(another, "button.another", "puzzle").leading(passed);
    let tools = [tutor.hint(), step_back(&turn), Some(another), Some(other)];
    panel.tools = vec![tools.into_iter().flatten().collect()];
}
