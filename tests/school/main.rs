//! The ladder's characters, the pupils who climb it, and the other ways to start a game.

mod course;
mod habits;
mod play;
mod pupil;
mod starts;
mod steps;
