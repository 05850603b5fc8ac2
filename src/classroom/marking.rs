//! Replays an answer through the rules, and believes only what comes of it.

use std::rc::Rc;

use super::{Activity, Answer, Attempt};
use crate::decks::Pair;
use crate::engine::{Rules, Timeline};
use crate::games::mosaic::program::{self, Finding, Program, Trial};
use crate::games::mosaic::{Level, Mosaic, read_placings};
use crate::games::pexeso::{self, Pexeso, Practice};
use crate::games::triangle::{Closer, PuzzleState, Triangle};

pub enum Replay {
    Mosaic(Timeline<Mosaic>),
    Program(Rc<Program>),
    Deck(Box<Timeline<Pexeso>>),
    Triangle(Timeline<Triangle>),
    Drawing(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Untouched,
    Begun,
    Done,
    /// Said to be done, but the task is not at hand to check it.
    Claimed,
    /// Said to be done, but the rules say otherwise.
    Flagged,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub standing: Standing,
    pub stars: usize,
    pub tries: u32,
    pub helped: bool,
    /// The pairs that were in a wrong match.
    pub missed: Vec<Pair>,
}

impl Mark {
    /// `activity` is `None` where the lesson is not at hand.
    pub fn of(answer: &Answer, activity: Option<&Activity>) -> Self {
        let is_claimed = answer.stars > 0;
        let tries = answer.tries;
        let helped = answer.helped;
        let replay = activity.and_then(|activity| activity.replay(&answer.attempt));
        let stars = match (activity, &replay) {
            (None, _) => answer.stars.min(3).into(),
            (Some(activity), Some(replay)) if is_claimed => activity.stars(replay, tries, helped),
            _ => 0,
        };
        let standing = match (is_claimed, activity) {
            (true, None) => Standing::Claimed,
            (true, _) if stars == 0 => Standing::Flagged,
            (true, _) => Standing::Done,
            _ if tries > 0 || helped || !answer.attempt.text.is_empty() => Standing::Begun,
            _ => Standing::Untouched,
        };
        let helped =
            helped || matches!(&replay, Some(Replay::Mosaic(played)) if played.game().is_shown());
        let first = answer
            .first
            .as_ref()
            .and_then(|first| activity?.replay(first));
        Self {
            standing,
            stars,
            tries,
            helped,
            missed: first
                .or(replay)
                .map(|replay| replay.missed())
                .unwrap_or_default(),
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.standing, Standing::Done | Standing::Claimed)
    }
}

impl Replay {
    pub fn missed(&self) -> Vec<Pair> {
        let Self::Deck(played) = self else {
            return Vec::new();
        };
        let Some(Practice::Match(matching)) = played.game().practice() else {
            return Vec::new();
        };
        matching
            .missed()
            .into_iter()
            .map(|pair| played.setup().pairs()[pair].clone())
            .collect()
    }
}

fn whole<G: Rules>(setup: G::Setup, log: &str) -> Option<Timeline<G>> {
    Timeline::replay(setup, log, log.split_terminator(' ').count())
}

/// Not even the easiest computer closes a losing triangle while it has a choice.
fn computer_played_fairly(played: &Timeline<Triangle>) -> bool {
    let before = played.game_after(played.cursor().saturating_sub(1));
    before.closer() == Closer::Wins
        || before
            .free_edges()
            .into_iter()
            .all(|edge| before.closes(edge, before.turn()))
}

impl Activity {
    /// `None` when the rules do not allow the attempt.
    pub fn replay(&self, Attempt { seed, text }: &Attempt) -> Option<Replay> {
        Some(match self {
            Self::Mosaic(level) => {
                Replay::Mosaic(read_placings(Self::mosaic(level, "", *seed), text)?)
            }
            Self::Program { brief, .. } => {
                Replay::Program(Rc::new(Program::parse(text, &brief.tools).ok()?))
            }
            Self::Deck { .. } => Replay::Deck(whole(self.table(*seed)?, text)?.into()),
            Self::Triangle(setup) => Replay::Triangle(whole(setup.clone(), text)?),
            Self::Drawing => Replay::Drawing(Level::parse(text).ok()?),
        })
    }

    /// None unless the task is done.
    pub(super) fn stars(&self, replay: &Replay, tries: u32, helped: bool) -> usize {
        let unaided = 3 - usize::from(helped);
        match (replay, self) {
            (Replay::Mosaic(played), _) if played.game().is_over() => {
                if played.game().is_shown() {
                    1
                } else {
                    unaided
                }
            }
            (Replay::Program(program), Self::Program { level, brief }) => {
                let finding = Trial::new(
                    program.clone(),
                    &program::Task::new(level.clone(), brief.clone()),
                )
                .finish();
                if matches!(finding, Finding::WinsAll { .. }) {
                    brief.stars(program.blocks() as u32)
                } else {
                    0
                }
            }
            (Replay::Deck(played), _) if played.game().is_over() => {
                match played.game().practice() {
                    Some(Practice::Match(matching)) => matching.stars(),
                    Some(Practice::Learn(_)) => 3,
                    None => {
                        pexeso::stars(played.setup().pairs().len(), played.game().view().turns())
                    }
                }
            }
            (Replay::Triangle(played), Self::Triangle(setup)) => {
                let has_won = setup.is_won_by_person(played.game().ending())
                    && computer_played_fairly(played);
                match setup
                    .puzzle
                    .as_ref()
                    .map(|puzzle| puzzle.state(played.played()))
                {
                    Some(PuzzleState::Solved) => {
                        1 + usize::from(has_won) + usize::from(tries <= 1 && !helped)
                    }
                    None if has_won => unaided,
                    _ => 0,
                }
            }
            (Replay::Drawing(level), _) if level.faults().is_empty() => 3,
            _ => 0,
        }
    }
}
