//! What the home screen offers for today: a puzzle, the next lesson, and mistakes that are due.

use bevy::prelude::*;
use owls_parlour::engine::coach::lessons::lessons;
use owls_parlour::engine::games::GameId;
use owls_parlour::text::say;

use super::course::next_lesson;
use crate::host::Saves;
use crate::modes::doors::{OpenLesson, OpenPuzzle, Revise};
use crate::ui::{Control, Kit, Tone, Tool, View, column, fitting_size, row};

pub struct Errand {
    pub tool: Tool,
    pub detail: String,
}

/// The game that was last played comes first.
pub fn errands(saves: &Saves, favourite: GameId, today: i64) -> Vec<Errand> {
    let games = || [favourite].into_iter().chain(GameId::ALL.iter().copied());
    let solved = GameId::ALL.iter().filter(|&&game| saves.daily_solved(game, today)).count();
    let (puzzle, icon) = match games().find(|&game| !saves.daily_solved(game, today)) {
        Some(game) => (OpenPuzzle::Daily(game), "puzzle"),
        None => (OpenPuzzle::Another(favourite), "check"),
    };
    let puzzles = Errand {
        tool: Tool::new(puzzle, "today.puzzles", icon),
        detail: say("today.solved", &[("solved", &solved), ("all", &GameId::ALL.len())]),
    };
    let lesson = games().find_map(|game| {
        let index = next_lesson(saves, game)?;
        let tool = Tool::new(OpenLesson(game, index), "button.next-lesson", "lesson");
        Some(Errand { tool, detail: lessons(game)[index].title().to_string() })
    });
    let due = saves.due_mistakes(today).len();
    let mistakes = (due > 0).then(|| Errand {
        tool: Tool::new(Revise(None), "page.mistakes", "mistakes").bright(),
        detail: say("today.due", &[("count", &due)]),
    });
    [Some(puzzles), lesson, mistakes].into_iter().flatten().collect()
}

pub fn view(kit: &Kit, errands: Vec<Errand>, width: f32) -> View {
    let (layout, count) = (kit.layout, errands.len() as f32);
    let (gap, height) = (layout.pick(5.0, 22.0), layout.pick(48.0, 64.0) * layout.text.min(1.3));
    let each = (width - gap * (count - 1.0)) / count;
    let has_icon = each > 150.0;
    let across = each - 14.0 - if has_icon { kit.icon_side() * 1.3 + 12.0 } else { 0.0 };
    let room = Vec2::new(across, (height - 7.0) / 2.0);
    let tile = |Errand { tool, detail }: Errand| {
        let control = Control::new(tool.action, &tool.name).described(&detail);
        let tone = if tool.tone == Tone::Primary { Tone::Primary } else { Tone::Card };
        let tile = kit.pressable(control, tone, |ink| {
            let accent = if tone == Tone::Card { kit.theme.accent } else { ink };
            let icon = kit.emblem(&tool.icon, kit.icon_side() * 1.3, accent);
            let line = |text: String, size: f32, ink| {
                let size = fitting_size(&text, room, size * layout.text);
                kit.lettering(text, size, false).ink(ink).centred()
            };
            let lines = [
                line(tool.name, layout.pick(14.0, 19.0), accent),
                line(detail, layout.pick(12.0, 15.0), ink),
            ];
            let words = column(0.0).style(|node| node.flex_shrink = 1.0).children(lines);
            row(10.0).middle().pad(5.0, 1.0).children(has_icon.then_some(icon)).child(words)
        });
        tile.width(each.floor()).style(|node| node.min_height = px(height))
    };
    row(gap).align(AlignItems::Stretch).children(errands.into_iter().map(tile))
}
