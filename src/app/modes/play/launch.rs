//! Going straight to a board, from flags or from a link's query.

use bevy::prelude::*;
use owls_parlour::engine::game::Side;
use owls_parlour::engine::history::{History, Seats};
use owls_parlour::engine::level::Level;
use owls_parlour::engine::line::Line;
use owls_parlour::store::{GameSettings, SavedGame};
use owls_parlour::text::say;

use super::Plan;
use crate::host::{Launch, Opponent, Saves, Wish};
use crate::modes::doors::{PlayFrom, ResumeGame, chosen_level};
use crate::turn::words;
use crate::ui::Notices;

pub fn open(
    mut commands: Commands,
    launch: Res<Launch>,
    mut saves: ResMut<Saves>,
    mut notices: ResMut<Notices>,
) {
    let wish = match launch.read() {
        Ok(Some(wish)) => wish,
        Ok(None) => return,
        Err(cause) => return notices.give(say("launch.refused", &[("cause", &cause)])),
    };
    let (game, seed) = (wish.game, wish.seed);
    if let Some(reloaded) =
        launch.saved.and_then(|id| saves.game(id)).filter(|it| it.game() == game)
    {
        // Another tab may have chosen another player since.
        if let Some(owner) = saves.owner_of(reloaded.id).filter(|&it| it != saves.profile().id) {
            saves.switch_to(owner);
        }
        return commands.trigger(ResumeGame(reloaded));
    }
    let seats = seats(&wish, saves.settings().game(game));
    if let Some(answered) = answered(&wish, seats, &mut saves) {
        return commands.trigger(ResumeGame(answered));
    }
    let Some(unfinished) = saves.unfinished(game).filter(|_| wish.line.is_none()) else {
        let line = wish.line.unwrap_or_else(|| Line::new(game.start()));
        return commands.trigger(PlayFrom { line, seats, seed });
    };
    let is_unheeded = differs(&wish, seats, unfinished.history.seats);
    commands.trigger(ResumeGame(unfinished));
    if is_unheeded {
        notices.give(say("launch.continued", &[("seats", &words::seats(game, seats))]));
        commands.queue(move |world: &mut World| {
            let mut plan = world.resource_mut::<Plan>();
            (plan.seats, plan.seed) = (seats, seed);
        });
    }
}

/// The unfinished game for two, saved with the moves that a friend's link adds to it.
fn answered(wish: &Wish, seats: Seats, saves: &mut Saves) -> Option<SavedGame> {
    let (line, mut game) = (wish.line.as_ref()?, saves.unfinished(wish.game)?);
    let goes_on = line.prefix(game.history.ply()) == game.history.played();
    if !goes_on || [seats, game.history.seats] != [Seats::TwoPlayers; 2] {
        return None;
    }
    game.comments.retain(|&(said_at, _)| said_at <= game.history.ply());
    game.history =
        History::new(line.clone(), seats, game.history.seed).with_given(game.history.given);
    saves.save_game(&game);
    Some(game)
}

fn seats(wish: &Wish, choices: GameSettings) -> Seats {
    let level = match wish.opponent {
        Some(Opponent::Friend) => return Seats::TwoPlayers,
        Some(Opponent::Level(level)) => level,
        Some(Opponent::OwnRung) => Level::Adaptive(choices.rung),
        None => chosen_level(choices),
    };
    Seats::Computer { player: wish.side.unwrap_or(Side::First), level }
}

/// Whether the `saved` game goes against something that was asked for in so many words.
fn differs(wish: &Wish, asked: Seats, saved: Seats) -> bool {
    match (asked, saved) {
        (Seats::Computer { level, .. }, Seats::Computer { player, level: other }) => {
            wish.opponent.is_some() && level != other || wish.side.is_some_and(|it| it != player)
        }
        _ => asked != saved && (wish.opponent.is_some() || wish.side.is_some()),
    }
}
