//! The owl as a coach, in any game. `docs/coach.md` describes it.
//!
//! Only the functions that are generic over a [`Brain`](super::brain::Brain) search. The window
//! calls the others directly, and so carries no search, weights or book of its own.

pub mod adaptive;
pub mod caption;
pub mod date;
mod grade;
mod hindsight;
pub mod ladder;
pub mod lessons;
pub mod puzzle;
mod remarks;
pub mod review;
pub mod starts;
mod summary;
