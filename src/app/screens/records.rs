//! Wins, losses and streaks by game and level, and Isolate's leaderboard.

use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::Tally;
use owls_parlour::text::{say, tr};

use super::dialog::{Dialog, section};
use super::{Ui, players};
use crate::table::level_title;
use crate::ui::{Size, View, column, row};

const LEADERS: usize = 20;

pub fn page(ui: &Ui) -> Dialog {
    let mut body: Vec<_> = GameId::ALL.iter().map(|&game| of_game(ui, game)).collect();
    let standings = ui.saves.leaderboard();
    let rows = standings.iter().take(LEADERS).zip(1..).map(|(standing, rank)| {
        let name = players::shown_name(&standing.name);
        let who = say("records.rank", &[("rank", &rank), ("name", &name)]);
        let points = say("records.points", &[("points", &standing.points)]);
        entry(ui, who, points, say("records.wins", &[("wins", &standing.wins)]))
    });
    let title = say("records.leaderboard", &[("title", &GameId::Isolate.title())]);
    body.push(section(ui, title, rows.chain([ui.aside(tr("records.how-points"))])));
    Dialog { title: tr("page.records"), body, footer: vec![players::button(ui)] }
}

fn of_game(ui: &Ui, game: GameId) -> View {
    let levels = Level::FIXED.into_iter().chain([Level::Adaptive(0)]);
    let tallies = levels.map(|level| (level, ui.saves.tally(game, Some(level))));
    let played = tallies.filter(|(_, tally)| [tally.wins, tally.losses, tally.draws] != [0; 3]);
    let mut rows: Vec<_> = played.map(|(level, tally)| of_level(ui, game, level, tally)).collect();
    if rows.is_empty() {
        rows.push(ui.aside(tr("records.none")));
    } else if game == GameId::Four {
        rows.push(ui.aside(say("records.best-visit", &[("wins", &ui.saves.best_visit())])));
    }
    section(ui, game.title(), rows)
}

fn of_level(ui: &Ui, game: GameId, level: Level, tally: Tally) -> View {
    let Tally { wins, wins_with_help, losses, draws, streak, best_streak } = tally;
    let results = say("menu.record", &[("wins", &wins), ("losses", &losses), ("draws", &draws)]);
    let key = if wins_with_help > 0 { "records.streak-and-help" } else { "records.streak" };
    let more = say(key, &[("streak", &streak), ("best", &best_streak), ("help", &wins_with_help)]);
    entry(ui, level_title(game, level), results, more)
}

fn entry(ui: &Ui, name: String, figures: String, more: String) -> View {
    let figures = column(0.0).child(ui.text(figures, Size::Body)).child(ui.aside(more));
    let name = ui.text(name, Size::Body);
    let content = if ui.layout.is_crowded() {
        column(0.0).child(name).child(figures)
    } else {
        row(6.0).child(name.width(ui.points(Size::Body) * 6.5)).child(figures.grow())
    };
    ui.panel(ui.theme.well).child(content.grow())
}
