//! Placeholder until this game's rules land.
#![allow(unused_variables)]
use super::{brain::*, game::*, level::Level, reason::*, search::*};
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move;
impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        todo!()
    }
}
impl Game for Position {
    type Move = Move;
    fn mover(&self) -> Side {
        todo!()
    }
    fn legal_moves(&self) -> Vec<Move> {
        todo!()
    }
    fn play(&self, mv: Move) -> Self {
        todo!()
    }
    fn check(&self, mv: Move) -> Result<(), Refusal> {
        todo!()
    }
    fn outcome(&self) -> Option<Outcome> {
        todo!()
    }
    fn key(&self) -> u64 {
        todo!()
    }
    fn split_move<'a>(&self, text: &'a str) -> (&'a str, &'a str) {
        todo!()
    }
    fn parse_move(&self, text: &str) -> Result<Move, Refusal> {
        todo!()
    }
    fn cell_name(&self, cell: Cell) -> String {
        todo!()
    }
    fn move_cells(&self, mv: Move) -> Vec<Cell> {
        todo!()
    }
}
#[derive(Debug, Default, serde::Serialize)]
pub struct Todo;
impl Idea for Todo {
    fn text(&self, m: &str, v: Voice, n: u64) -> String {
        todo!()
    }
}
impl Solver<Position> for Todo {
    fn solve(&mut self, p: &Position, o: SolveOptions, c: &Control) -> Solution<Move> {
        todo!()
    }
}
impl Brain for Position {
    type Idea = Todo;
    type Solver = Todo;
    fn choose(&self, level: Level, rng: &mut Rng, control: &Control) -> Choice<Move> {
        todo!()
    }
    fn hint(&self, control: &Control) -> Choice<Move> {
        todo!()
    }
    fn explain(&self, choice: &Choice<Move>) -> Explanation<Todo> {
        todo!()
    }
    fn appraise(&self, moves: Option<&[Move]>, control: &Control) -> Appraisal<Move> {
        todo!()
    }
    fn contrast(&self, played: Move, better: Move) -> Contrast {
        todo!()
    }
    fn puzzle(rng: &mut Rng, control: &Control) -> Puzzle<Move> {
        todo!()
    }
    fn perft(&self, depth: u32) -> u64 {
        todo!()
    }
}
