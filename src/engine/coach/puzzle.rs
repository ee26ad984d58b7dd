//! Puzzles, which every machine works out from the date alone: the day's own, and others of a
//! chosen theme or difficulty.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::date::Date;
use super::grade::verdict;
use super::review::ranked_moves;
use crate::engine::brain::Brain;
use crate::engine::game::Verdict;
use crate::engine::games::GameId;
use crate::engine::level::Level;
use crate::engine::line::Line;
use crate::engine::owl::words::{as_data, kind};
use crate::engine::owl::{Scope, Standing, Study};
use crate::engine::search::{Control, Rng, mix, rng_for};
use crate::text::{self, Phrase};

pub const DIFFICULTIES: RangeInclusive<u8> = 1..=5;
/// The theme of a puzzle that none of its game's themes decides.
const PLAIN_THEME: &str = "lookahead";
/// The rungs that try a puzzle. Those above them solve every one.
const TRYING_RUNGS: u8 = 10;
/// The positions that are looked at before the nearest difficulty will do, and before giving up.
const PATIENCE: usize = 800;
const MOST_POSITIONS: usize = 50_000;
/// Each of a game's own puzzles is varied so often, by playing its last moves again.
const VARIATIONS: usize = 40;
const REPLAYED_PLIES: RangeInclusive<u32> = 2..=8;

/// How a game's puzzles are sorted.
pub struct Sorting {
    /// The kinds of reason that often decide one. Each has a name, `<game>.theme.<kind>`.
    pub themes: &'static [&'static str],
    /// How many of the ten rungs that try it must go wrong for difficulty 2, 3, 4 and 5.
    pub misses: [usize; 4],
    /// The least estimate of the win, which keeps it short enough for a person to play out.
    pub least_estimate: i32,
    /// The rungs that play a game's last moves again: loosely, but without throwing it away.
    pub replayers: RangeInclusive<u8>,
}

impl Sorting {
    pub const PLAIN: Sorting =
        Sorting { themes: &[], misses: [2, 4, 6, 7], least_estimate: 0, replayers: 1..=4 };
}

pub struct Puzzle<G: Brain> {
    /// The game that leads to the puzzle.
    pub line: Line<G>,
    /// Every move that wins there.
    pub answers: Vec<G::Move>,
    pub difficulty: u8,
    pub theme: &'static str,
}

pub fn themes(game: GameId) -> Vec<&'static str> {
    let own = with_game!(game, G => G::PUZZLES.themes);
    own.iter().copied().chain([PLAIN_THEME]).collect()
}

/// The theme called `id`, or a message that lists the game's themes.
pub fn theme(game: GameId, id: &str) -> Result<&'static str, Phrase> {
    let known = themes(game);
    known.iter().copied().find(|theme| theme.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
        text::phrase(
            "error.theme",
            &[("game", &game.name()), ("name", &id), ("known", &known.join(", "))],
        )
    })
}

/// A theme's name for a player.
pub fn theme_name(game: GameId, id: &str) -> String {
    text::tr(&if id == PLAIN_THEME { format!("theme.{id}") } else { format!("{game}.theme.{id}") })
}

/// `extra` is 0 for the day's own puzzle, and counts up for those who want another. A theme that is
/// rare at the difficulty asked for comes at the nearest that was found.
pub fn for_date<G: Brain>(
    date: Date,
    extra: u32,
    difficulty: Option<u8>,
    theme_id: Option<&str>,
    control: &Control,
) -> Result<Puzzle<G>, Phrase> {
    if let Some(wrong) = difficulty.filter(|level| !DIFFICULTIES.contains(level)) {
        return Err(text::phrase("error.difficulty", &[("difficulty", &wrong)]));
    }
    let theme = theme_id.map(|id| theme(G::GAME, id)).transpose()?;
    if difficulty.is_none() && theme.is_none() {
        let (line, answers) = made::<G>(&mut rng_for(date.days() as u64, extra.into()), control)?;
        let theme = theme_of(&mut Study::new(&line.position(), Scope::Hint, control)?);
        let difficulty = difficulty_of(&line.position(), &answers, control);
        return Ok(Puzzle { line, answers, difficulty, theme });
    }
    let wish = theme.unwrap_or_default().bytes().chain(difficulty);
    let salt = wish.fold(extra.into(), |salt, byte| mix(salt) ^ u64::from(byte));
    search(difficulty, theme, &mut rng_for(date.days() as u64, salt), control)
}

fn made<G: Brain>(rng: &mut Rng, control: &Control) -> Result<(Line<G>, Vec<G::Move>), Phrase> {
    let puzzle = G::puzzle(rng, control);
    let mut line = Line::new(G::default());
    for mv in puzzle.moves {
        line.push(mv).map_err(|cause| cause.of(mv.to_string()))?;
    }
    if control.stopped() {
        Err(text::phrase("error.stopped", &[]))
    } else {
        Ok((line, puzzle.answers))
    }
}

fn search<G: Brain>(
    difficulty: Option<u8>,
    theme: Option<&str>,
    rng: &mut Rng,
    control: &Control,
) -> Result<Puzzle<G>, Phrase> {
    let miss = |puzzle: &Puzzle<G>| difficulty.map_or(0, |level| level.abs_diff(puzzle.difficulty));
    let (mut nearest, mut model) = (None::<Puzzle<G>>, Line::new(G::default()));
    for count in 0..MOST_POSITIONS {
        let line = if count.is_multiple_of(VARIATIONS) {
            model = made(rng, control)?.0;
            model.clone()
        } else {
            varied(&model, rng, control)
        };
        nearest = nearest.into_iter().chain(as_puzzle(line, theme, control)?).min_by_key(miss);
        if nearest
            .as_ref()
            .is_some_and(|puzzle| miss(puzzle) == 0 || theme.is_some() && count >= PATIENCE)
        {
            break;
        }
    }
    nearest.ok_or_else(|| text::phrase("error.no-puzzle", &[]))
}

/// A game as long as `model` that differs in its last moves. It costs far less than a new game.
fn varied<G: Brain>(model: &Line<G>, rng: &mut Rng, control: &Control) -> Line<G> {
    let plies = model.moves().len();
    let mut line = model.prefix(plies.saturating_sub(rng.random_range(REPLAYED_PLIES) as usize));
    let level = Level::Adaptive(rng.random_range(G::PUZZLES.replayers));
    while line.moves().len() < plies && line.position().outcome().is_none() {
        if line.push(line.position().choose(level, rng, control).mv).is_err() {
            break;
        }
    }
    line
}

/// The puzzle at the end of `line`, if there is one with the `wanted` theme, or else with any idea.
fn as_puzzle<G: Brain>(
    line: Line<G>,
    wanted: Option<&str>,
    control: &Control,
) -> Result<Option<Puzzle<G>>, Phrase> {
    let position = line.position();
    if position.outcome().is_some() || !position.may_be_puzzle() {
        return Ok(None);
    }
    let mut study = Study::new(&position, Scope::Hint, control)?;
    let (best, moves) = (study.best.value, &study.survey.moves);
    let keeping = moves.iter().filter(|rated| rated.standing != Standing::Fails).count();
    let is_won = verdict(best) == Some(Verdict::Win) && best.estimate >= G::PUZZLES.least_estimate;
    if !is_won || keeping * 4 > moves.len() {
        return Ok(None);
    }
    let theme = theme_of(&mut study);
    if wanted.map_or(theme == PLAIN_THEME, |wanted| wanted != theme) {
        return Ok(None);
    }

    let values = ranked_moves(&position, control)?;
    let wins = values.iter().filter(|(_, value)| verdict(*value) == Some(Verdict::Win));
    let answers: Vec<_> = wins.map(|&(mv, _)| mv).collect();
    let is_sound = values.iter().all(|(_, value)| value.proof.is_some())
        && (1..=values.len() / 4).contains(&answers.len())
        && answers.iter().all(|&mv| position.play(mv).outcome().is_none());
    Ok(is_sound.then(|| {
        let difficulty = difficulty_of(&position, &answers, control);
        Puzzle { line, answers, difficulty, theme }
    }))
}

/// The idea that the owl would give as her hint.
fn theme_of<G: Brain>(study: &mut Study<G>) -> &'static str {
    let reason = as_data(&study.verdict().1);
    G::PUZZLES.themes.iter().copied().find(|&theme| theme == kind(&reason)).unwrap_or(PLAIN_THEME)
}

fn difficulty_of<G: Brain>(position: &G, answers: &[G::Move], control: &Control) -> u8 {
    let misses = |&rung: &u8| {
        let choice =
            position.choose(Level::Adaptive(rung), &mut rng_for(0, position.key()), control);
        !answers.contains(&choice.mv)
    };
    let misses = (0..TRYING_RUNGS).filter(misses).count();
    1 + G::PUZZLES.misses.iter().filter(|&&step| misses >= step).count() as u8
}
