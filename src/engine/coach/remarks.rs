//! What a review says of a move that held. Those that did not are left to [`Brain::contrast`].

use std::fmt::Display;

use super::review::wins_at_once;
use crate::engine::brain::{Basis, Brain, Choice, Proof};
use crate::engine::games::GameId;
use crate::engine::reason::Contrast;
use crate::text;

const LONGEST_TEXT: usize = 110;

/// The idea behind `mv`, or else what is proven of it, and then the owl's own move if that differs.
pub fn on_sound_move<G: Brain>(
    game: GameId,
    position: &G,
    mv: G::Move,
    proof: Option<Proof>,
    better: Option<G::Move>,
) -> Contrast {
    let side = position.mover();
    let mut gaps = vec![
        ("move".to_owned(), G::spoken(mv)),
        ("side".to_owned(), game.side_name(side)),
        ("other".to_owned(), game.side_name(side.other())),
    ];

    // With the proof left out, the owl looks for an idea, which teaches more than "it wins".
    let choice =
        Choice { mv, basis: Basis::Search, runner_up: None, proof: None, depth: 0, nodes: 0 };
    let explanation = position.explain(&choice);
    let reason = serde_json::to_value(&explanation.reason).unwrap_or_default();
    for (name, value) in reason.as_object().into_iter().flatten() {
        gaps.push((name.clone(), value.as_str().map_or_else(|| value.to_string(), Into::into)));
    }
    let idea = format!("review.{game}.{}", reason["kind"].as_str().unwrap_or_default());

    let (key, marks) = match position.play(mv).outcome().map(|end| end.verdict(side)) {
        Some(verdict) => (format!("review.ends.{}", verdict.id()), Vec::new()),
        None if position.legal_moves().len() == 1 => ("review.only-move".to_owned(), Vec::new()),
        None if !text::wordings(&idea).is_empty() => (idea, explanation.marks),
        None => {
            let known = proof.map_or("unproven", |proof| proof.verdict.id());
            (format!("review.keeps.{known}"), Vec::new())
        }
    };
    let gaps: Vec<_> = gaps.iter().map(|(name, value)| (&**name, value as &dyn Display)).collect();
    let mut text = text::pick(&key, position.key(), &gaps);

    if let Some(better) = better {
        let key = if wins_at_once(position, better) { "review.quicker" } else { "review.prefers" };
        let longer = text::say(key, &[("remark", &text), ("better", &G::spoken(better))]);
        if longer.chars().count() <= LONGEST_TEXT {
            text = longer;
        }
    }
    Contrast { text, marks }
}
