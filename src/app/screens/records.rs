//! What the player has won in each game: medals, lessons, puzzles and results.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::game::Game;
use owls_parlour::engine::games::GameId;
use owls_parlour::engine::level::Level;
use owls_parlour::store::Tally;
use owls_parlour::text::{say, tr};

use super::wardrobe::Wardrobe;
use super::{course, ladder, puzzles};
use crate::host::Saves;
use crate::keeping::Visit;
use crate::turn::{Face, Turn, words};
use crate::ui::{AddPage, Control, Dialog, Kit, Size, Tone, Tool, View, column, row, section};

const LEADERS: usize = 20;

pub fn plugin(app: &mut App) {
    app.insert_resource(Tab(GameId::ALL[0])).add_page(page);
    app.add_observer(|_: On<Records>, turn: Res<Turn>, mut tab: ResMut<Tab>| {
        tab.0 = turn.game_id()
    });
    app.add_observer(|of: On<RecordsOf>, mut tab: ResMut<Tab>| tab.0 = of.0);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Records;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct RecordsOf(pub GameId);

#[derive(Resource)]
struct Tab(GameId);

fn page(
    _: In<Records>,
    kit: Res<Kit>,
    saves: Res<Saves>,
    tab: Res<Tab>,
    visit: Res<Visit>,
) -> Dialog {
    let game = tab.0;
    let tabs = GameId::ALL.iter().map(|&it| {
        let tool = Tool::new(RecordsOf(it), &format!("{it}.title"), "");
        Tool { leads: it == game, ..tool.on(it == game) }
    });
    let header = kit.toolbar(&tabs.collect::<Vec<_>>(), Dialog::inner_width(&kit));
    let done = say(
        "map.title",
        &[("done", &course::lessons_done(&saves, game)), ("all", &lessons(game).len())],
    );
    let next = course::next_lesson(&saves, game).map_or_else(
        || tr("map.finished"),
        |index| say("map.next", &[("title", &lessons(game)[index].title())]),
    );
    let map = kit.portrait("icons/map", kit.tile_side() * 0.6).ink(kit.theme.accent);
    let mut body = vec![
        medals(&kit, &saves, game),
        kit.plaque(map, done, next),
        puzzles::standing(&kit, &saves, game),
    ];
    body.extend(results(&kit, &saves, game, visit.game == Some(game)));
    body.extend(scores(&kit, &saves, game));
    body.extend(leaderboard(&kit, &saves, game));
    let footer = vec![kit.button(Control::named(Wardrobe, "page.wardrobe"), "hat", Tone::Plain)];
    let dialog = Dialog::new(tr("page.records"), body);
    Dialog { header: Some(header), footer, is_steady: true, leaf: game as usize, ..dialog }
}

/// Every opponent. Those not yet beaten are in shadow.
fn medals(kit: &Kit, saves: &Saves, game: GameId) -> View {
    let levels = || (0..Level::RUNGS).map(Level::Adaptive).chain(Level::FIXED);
    let side =
        ((Dialog::inner_width(kit) - 8.0) / kit.layout.pick(5.0, 8.0) - 12.0).min(68.0).floor();
    let faces = levels().map(|level| match saves.beaten(game, level) {
        true => ladder::portrait(kit, saves, game, level, side),
        false => row(0.0).child(
            kit.portrait(Face::of_level(level).portrait, side).ink(Color::WHITE.with_alpha(0.16)),
        ),
    });
    let beaten: Vec<_> = levels().filter(|&level| saves.beaten(game, level)).collect();
    let heading = say("records.medals", &[("medals", &beaten.len()), ("all", &levels().count())]);
    let names: Vec<_> = beaten.into_iter().map(|level| words::opponent(game, level)).collect();
    let names = if names.is_empty() { tr("records.no-medals") } else { names.join(" · ") };
    let shelf = row(10.0).wrap().justify(JustifyContent::Center).children(faces);
    section(kit, heading, [shelf, kit.aside(names)])
}

fn results(kit: &Kit, saves: &Saves, game: GameId, scores_the_visit: bool) -> Option<View> {
    let levels = Level::FIXED.into_iter().chain([Level::Adaptive(0)]);
    let tallies = levels.map(|level| (level, saves.tally(game, Some(level))));
    let played = tallies.filter(|(_, tally)| tally.games() > 0);
    let rows: Vec<_> = played.map(|(level, tally)| of_level(kit, game, level, tally)).collect();
    let best = scores_the_visit
        .then(|| kit.aside(say("records.best-visit", &[("wins", &saves.best_visit())])));
    (!rows.is_empty()).then(|| section(kit, tr("records.results"), rows.into_iter().chain(best)))
}

/// The running score against each of the family, and against guests.
fn scores(kit: &Kit, saves: &Saves, game: GameId) -> Option<View> {
    let (own, profiles) = (Some(saves.profile().id), saves.profiles());
    let rivals = profiles.iter().map(|it| Some(it.id)).filter(|&id| id != own).chain([None]);
    let scores = rivals.map(|rival| (rival, saves.score(game, [own, rival])));
    let rows = scores.filter(|(_, score)| *score != [0; 2]).map(|(rival, score)| {
        let [first, second] = [own, rival].map(|id| Face::of_player(id, saves));
        let line = kit.text(words::score([&first.name, &second.name], score), Size::Body);
        kit.panel(kit.theme.well).child(kit.portrait(second.portrait, 36.0)).child(line.grow())
    });
    let rows: Vec<_> = rows.collect();
    (!rows.is_empty()).then(|| section(kit, tr("seats.two-players"), rows))
}

fn leaderboard(kit: &Kit, saves: &Saves, game: GameId) -> Option<View> {
    owls_parlour::with_game!(game, G => G::POINTS)?;
    let standings = saves.leaderboard();
    let rows = standings.iter().take(LEADERS).zip(1..).map(|(standing, rank)| {
        let name = Face::of_player(Some(standing.profile), saves).name;
        let who = say("records.rank", &[("rank", &rank), ("name", &name)]);
        let points = say("records.points", &[("points", &standing.points)]);
        entry(kit, who, points, say("records.wins", &[("wins", &standing.wins)]))
    });
    Some(section(kit, tr("records.leaderboard"), rows.chain([kit.aside(tr("records.how-points"))])))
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
