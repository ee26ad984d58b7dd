//! A game's descriptor: all that the window knows of it beyond its rules.

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Side};
use owls_parlour::engine::games::{AnyPosition, GameId};

use super::painter::Painter;
use super::scene::Scene;

/// The descriptor of each game.
#[derive(Resource, Default)]
pub struct Boards(Vec<(GameId, &'static dyn Board)>);

impl Boards {
    pub fn add(&mut self, game: GameId, board: &'static dyn Board) {
        self.0.push((game, board));
    }

    pub fn of(&self, game: GameId) -> &'static dyn Board {
        let found = self.0.iter().find(|(id, _)| *id == game);
        found.expect("every game has a board, which a test checks").1
    }
}

/// The side of a cell, in the units of the art.
pub const CELL: f32 = 100.0;

/// In the units of the art, from its top left.
#[derive(Clone, Copy)]
pub struct Shape {
    pub size: Vec2,
    /// The top left corner of the cells.
    pub origin: Vec2,
    pub columns: u8,
    pub rows: u8,
    /// The height at which the columns are labelled.
    pub labels_at: f32,
    /// The height of the key to the marks.
    pub legend_at: f32,
    /// Whether a move is a whole column, which is picked as its top cell.
    pub by_column: bool,
}

impl Shape {
    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.origin + (Vec2::new(cell.column.into(), cell.row.into()) + 0.5) * CELL
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |it| Cell::new(it, row)))
    }

    /// The place that picks `cell`.
    pub fn place_of(&self, cell: Cell) -> Cell {
        if self.by_column { Cell { row: 0, ..cell } } else { cell }
    }

    /// Each place that can be picked, with the area that picks it.
    pub fn places(self) -> impl Iterator<Item = (Cell, Rect)> {
        self.cells().filter(move |&cell| self.place_of(cell) == cell).map(move |cell| {
            let mut area = Rect::from_center_size(self.centre(cell), Vec2::splat(CELL));
            if self.by_column {
                (area.min.y, area.max.y) = (0.0, self.size.y);
                area.min.x = if cell.column == 0 { 0.0 } else { area.min.x };
                area.max.x = if cell.column + 1 == self.columns { self.size.x } else { area.max.x };
            }
            (cell, area)
        })
    }
}

pub trait Board: Sync {
    fn shape(&self) -> Shape;

    /// The picture of a side's piece.
    fn token(&self, side: Side) -> &'static str;

    /// Its width for a height of 1.
    fn token_width(&self) -> f32 {
        1.0
    }

    /// The colour that stands for a side in a graph.
    fn color(&self, side: Side) -> Color;

    /// The cursor's colour, where the theme's own would be lost on this board.
    fn cursor_color(&self) -> Option<Color> {
        None
    }

    /// Whether the plates show the wins of this visit. At most one game does.
    fn scores_the_visit(&self) -> bool {
        false
    }

    /// Where the cursor rests when `side` is next to choose.
    fn home(&self, position: &AnyPosition, side: Side) -> Cell;

    /// The counts that decide the game, if any do.
    fn score(&self, _position: &AnyPosition) -> Option<[u32; 2]> {
        None
    }

    /// A few words on how a side stands, unless the score of the visit takes their place.
    fn standing(&self, scene: &Scene, side: Side) -> Option<String>;

    /// Whether a mark on `cell` would hide a disc, and should go round it.
    fn has_disc(&self, _position: &AnyPosition, _cell: Cell) -> bool {
        false
    }

    /// What a screen reader says is at a place.
    fn describe(&self, scene: &Scene, cell: Cell) -> String;

    /// Paints what is there whatever the position.
    fn furnish(&self, painter: &mut Painter);

    /// Paints the pieces and the last move, and animates how they came there.
    fn paint(&self, painter: &mut Painter, scene: &Scene);

    /// How long the end of a game takes, from its last move.
    fn finale_seconds(&self) -> f32 {
        1.5
    }

    /// Paints the show at the end of a game, over the last move's own animation.
    fn finale(&self, _painter: &mut Painter, _scene: &Scene) {}

    /// What a side's plate says so many seconds into that show, if not its standing.
    fn count_up(&self, _scene: &Scene, _side: Side, _seconds: f32) -> Option<String> {
        None
    }

    /// The pictures of a small, still board, from the bottom up. One with no cell fills it.
    fn diagram(&self, position: &AnyPosition) -> Vec<(&'static str, Option<Cell>)>;

    /// The cells that the board itself picks out, which need no mark of the owl's.
    fn picks_out(&self, _position: &AnyPosition) -> Vec<Cell> {
        Vec::new()
    }

    /// Paints where the mover may go, and what picking `aimed` would do. A cell that the owl has
    /// `marked` needs no second sign.
    fn invite(&self, painter: &mut Painter, scene: &Scene, aimed: Option<Cell>, marked: &[Cell]);
}
