//! How the owl tells a good move from a bad one, in any game. `docs/owl.md` gives the method, and a
//! game supplies a [`Tutor`].

mod decided;
mod hint;
mod study;
mod tutor;
mod why_not;
pub(super) mod words;

pub use decided::decided;
pub use hint::{Advice, advise, hint, ideas};
pub(super) use study::{SMALL_COST, Study, cost};
pub use tutor::{Decider, Harm, LONGEST_LINE, Rated, Refutation, Scope, Standing, Survey, Tutor};
pub(super) use why_not::{Fault, move_marks};
pub use why_not::{Judgement, WhyNot, why_not};
