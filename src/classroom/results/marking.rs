//! Marks an answer on the version of its task that it was given to.

use std::collections::HashMap;
use std::rc::Rc;

use super::Answer;
use crate::classroom::lesson::Lesson;
use crate::classroom::tasks::{Activity, Attempt, Effort, Judgement, TaskKind};
use crate::decks::Pair;
use crate::with_kind;

/// From the least to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Untouched,
    Begun,
    /// Said to be done, but the rules say otherwise.
    Flagged,
    /// Said to be done, but that version of the task is not at hand to check it.
    Claimed,
    Done,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub standing: Standing,
    pub stars: usize,
    pub tries: u32,
    pub helped: bool,
    /// The pairs that were matched or written wrongly.
    pub missed: Vec<Pair>,
    pub misspelt: Vec<(Pair, String)>,
    pub attempt: Attempt,
    /// The version that the attempt was on, if it is at hand.
    pub activity: Option<Activity>,
}

impl Mark {
    /// `first` is the version of the answer's first attempt.
    fn of(answer: &Answer, activity: Option<&Activity>, first: Option<&Activity>) -> Self {
        let Answer {
            tries,
            mut helped,
            ref attempt,
            ..
        } = *answer;
        let (standing, stars) = match activity {
            _ if answer.stars == 0 && (tries > 0 || !attempt.text.is_empty()) => {
                (Standing::Begun, 0)
            }
            _ if answer.stars == 0 => (Standing::Untouched, 0),
            None => (Standing::Claimed, answer.stars.min(3).into()),
            Some(activity) => match with_kind!(activity, |kind| kind
                .judge(attempt, Effort { tries, helped }))
            {
                Judgement::Done(stars) => (Standing::Done, stars),
                Judgement::NotDone => (Standing::Flagged, 0),
                // No pupil's page claims this any more, but results that did keep their star.
                Judgement::Watched => {
                    helped = true;
                    (Standing::Done, 1)
                }
            },
        };
        let telling = first
            .zip(answer.first.as_ref())
            .or(activity.zip(Some(attempt)));
        let missed = telling
            .and_then(|(activity, attempt)| with_kind!(activity, |kind| kind.missed(attempt)));
        let misspelt =
            telling.map(|(activity, attempt)| with_kind!(activity, |kind| kind.misspelt(attempt)));
        Self {
            misspelt: misspelt.unwrap_or_default(),
            standing,
            stars,
            tries,
            helped,
            missed: missed.unwrap_or_default(),
            attempt: attempt.clone(),
            activity: activity.cloned(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.standing >= Standing::Claimed
    }
}

/// Remembers its marks, so that one more result does not replay all the others.
#[derive(Default)]
pub struct Marker {
    /// By the answer, and by which of its two versions were at hand.
    marks: HashMap<(Answer, [bool; 2]), Rc<Mark>>,
}

impl Marker {
    pub(super) fn mark(&mut self, answer: &Answer, lesson: Option<&Lesson>) -> Rc<Mark> {
        let version_of = |attempt: &Attempt| lesson?.activity(answer.task, attempt.version);
        let activity = version_of(&answer.attempt);
        let first = answer.first.as_ref().and_then(version_of);
        let known = self
            .marks
            .entry((answer.clone(), [activity.is_some(), first.is_some()]));
        known
            .or_insert_with(|| Rc::new(Mark::of(answer, activity, first)))
            .clone()
    }
}
