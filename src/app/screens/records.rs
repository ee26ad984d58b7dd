//! Wins, losses and streaks by game and level, and the leaderboard.

use bevy::prelude::*;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::{Tally, shown_name};
use owls_parlour::text::{say, tr};

use super::players;
use crate::host::Saves;
use crate::keeping::Visit;
use crate::turn::words;
use crate::ui::{AddPage, Dialog, Kit, Size, View, column, row, section};

const LEADERS: usize = 20;

pub fn plugin(app: &mut App) {
    app.add_page(page);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Records;

fn page(_: In<Records>, kit: Res<Kit>, saves: Res<Saves>, visit: Res<Visit>) -> Dialog {
    let of_game = |&game: &GameId| of_game(&kit, &saves, game, visit.game == Some(game));
    let mut body: Vec<_> = GameId::ALL.iter().map(of_game).collect();
    let standings = saves.leaderboard();
    let rows = standings.iter().take(LEADERS).zip(1..).map(|(standing, rank)| {
        let who = say("records.rank", &[("rank", &rank), ("name", &shown_name(&standing.name))]);
        let points = say("records.points", &[("points", &standing.points)]);
        entry(&kit, who, points, say("records.wins", &[("wins", &standing.wins)]))
    });
    let rows = rows.chain([kit.aside(tr("records.how-points"))]);
    body.push(section(&kit, tr("records.leaderboard"), rows));
    Dialog { footer: vec![players::button(&kit, &saves)], ..Dialog::new(tr("page.records"), body) }
}

fn of_game(kit: &Kit, saves: &Saves, game: GameId, scores_the_visit: bool) -> View {
    let levels = Level::FIXED.into_iter().chain([Level::Adaptive(0)]);
    let tallies = levels.map(|level| (level, saves.tally(game, Some(level))));
    let played = tallies.filter(|(_, tally)| [tally.wins, tally.losses, tally.draws] != [0; 3]);
    let mut rows: Vec<_> = played.map(|(level, tally)| of_level(kit, game, level, tally)).collect();
    if rows.is_empty() {
        rows.push(kit.aside(tr("records.none")));
    } else if scores_the_visit {
        rows.push(kit.aside(say("records.best-visit", &[("wins", &saves.best_visit())])));
    }
    section(kit, game.title(), rows)
}

fn of_level(kit: &Kit, game: GameId, level: Level, tally: Tally) -> View {
    let Tally { wins, wins_with_help, losses, draws, streak, best_streak } = tally;
    let results = say("menu.record", &[("wins", &wins), ("losses", &losses), ("draws", &draws)]);
    let key = if wins_with_help > 0 { "records.streak-and-help" } else { "records.streak" };
    let more = say(key, &[("streak", &streak), ("best", &best_streak), ("help", &wins_with_help)]);
    entry(kit, words::level(game, level), results, more)
}

fn entry(kit: &Kit, name: String, figures: String, more: String) -> View {
    let figures = column(0.0).child(kit.text(figures, Size::Body)).child(kit.aside(more));
    let name = kit.text(name, Size::Body);
    let content = if kit.layout.is_crowded() {
        column(0.0).child(name).child(figures)
    } else {
        row(6.0).child(name.width(kit.points(Size::Body) * 6.5)).child(figures.grow())
    };
    kit.panel(kit.theme.well).child(content.grow())
}
