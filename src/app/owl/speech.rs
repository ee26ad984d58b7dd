//! What the owl says. Every remark belongs to one position, and is gone when the board leaves it.

use bevy::prelude::*;
use owls_parlour::engine::game::{Cell, Game};
use owls_parlour::engine::games::AnyPosition;
use owls_parlour::engine::line::Line;
use owls_parlour::engine::reason::Mark;
use owls_parlour::text::Phrase;

use crate::frame::Step;
use crate::host::Saves;
use crate::stage::{Marks, Scene, Sight};

pub fn plugin(app: &mut App) {
    app.init_resource::<Owl>();
    app.add_systems(Update, settle.in_set(Step::Speak));
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Speech {
    pub text: Phrase,
    pub marks: Vec<Mark>,
    /// Where the owl looks.
    pub subject: Option<Cell>,
    pub mood: Mood,
    /// Whether turning hints off removes it.
    pub is_advice: bool,
    /// The first half of the turn that it advises. A different one makes it untrue.
    pub step: Option<Cell>,
    /// The moves that show what it means.
    pub sequel: Option<Line<AnyPosition>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Calm,
    Happy,
    Sad,
}

impl Speech {
    pub fn plain(text: impl Into<Phrase>) -> Speech {
        Speech { text: text.into(), ..Speech::default() }
    }

    pub fn advice(text: impl Into<Phrase>, marks: Vec<Mark>) -> Speech {
        let subject = marks.first().map(|mark| mark.cell);
        Speech { text: text.into(), marks, subject, is_advice: true, ..Speech::default() }
    }

    pub fn feeling(self, mood: Mood) -> Speech {
        Speech { mood, ..self }
    }

    /// With `moves` from `start` to show, as far as they are legal.
    pub fn shown_by<'a>(
        self,
        start: AnyPosition,
        moves: impl IntoIterator<Item = &'a String>,
    ) -> Speech {
        let mut line = Line::new(start);
        for mv in moves {
            if start.parse_move(mv).and_then(|mv| line.push(mv)).is_err() {
                break;
            }
        }
        Speech { sequel: Some(line).filter(|line| !line.moves().is_empty()), ..self }
    }
}

#[derive(Resource, Default)]
pub struct Owl {
    /// What she says when she has no remark: a greeting, or the task. It lasts for one frame.
    pub standing: Speech,
    /// What she says in place of all else. It lasts for one frame.
    pub pressing: Option<Speech>,
    remark: Option<(AnyPosition, Speech)>,
    /// How many remarks she has made, so that one that is repeated can be announced again.
    pub remarks: u32,
    current: Speech,
}

impl Owl {
    pub fn remark(&mut self, about: AnyPosition, speech: Speech) {
        self.remark = Some((about, speech));
        self.remarks = self.remarks.wrapping_add(1);
    }

    pub fn drop_remark(&mut self) {
        self.remark = None;
    }

    pub fn speech(&self) -> &Speech {
        &self.current
    }

    fn settle(&mut self, scene: &Scene, hints: bool) {
        let (standing, pressing) = (std::mem::take(&mut self.standing), self.pressing.take());
        self.remark.take_if(|(_, speech)| speech.is_advice && !hints);
        let fits = |(about, speech): &&(AnyPosition, Speech)| {
            *about == scene.position && speech.step.zip(scene.draft).is_none_or(|(a, b)| a == b)
        };
        let remark = self.remark.as_ref().filter(fits).map(|(_, speech)| speech.clone());
        self.current = pressing.or(remark).unwrap_or(standing);
        // Marks were drawn for the board before the step.
        if scene.draft.is_some() && scene.draft != self.current.step {
            self.current.marks.clear();
        }
    }
}

fn settle(mut owl: ResMut<Owl>, sight: Sight, saves: Res<Saves>, mut marks: ResMut<Marks>) {
    owl.settle(&sight.scene(), saves.settings().game(sight.turn.game_id()).hints);
    marks.0.clone_from(&owl.current.marks);
}
