use super::rules::{Landing, SHOWN};
use super::{Goal, Journey, Mosaic, Place};
use crate::engine::Direction;

/// The moving piece on its way. Steps can be walked back, so they are not moves of the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub place: Place,
    pub steps: u32,
    /// Whether Solution took any of the steps.
    pub is_shown: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    Blocked,
    Moved,
    /// The piece sticks or falls. Play this move and start a new walk.
    Arrived(Journey),
}

impl Walk {
    pub fn new(game: &Mosaic) -> Self {
        Self {
            place: game.start_place(),
            steps: 0,
            is_shown: false,
        }
    }

    /// The walk that a bookmark describes, or a new one if the piece could not be there.
    pub fn resume(game: &Mosaic, bookmark: &str) -> Self {
        let saved = || {
            let (place, steps) = bookmark.trim_end_matches(SHOWN).split_once(' ')?;
            let place = Place::new(place.parse().ok()?);
            game.route(game.start_place(), Goal::Place(place))?;
            (game.board()[place].wanted() != game.piece()).then_some(Self {
                place,
                steps: steps.parse().ok()?,
                is_shown: bookmark.ends_with(SHOWN),
            })
        };
        saved().unwrap_or(Self::new(game))
    }

    pub fn bookmark(self) -> String {
        format!(
            "{} {}{}",
            self.place.index(),
            self.steps,
            if self.is_shown { SHOWN } else { "" }
        )
    }

    pub fn step(&mut self, game: &Mosaic, direction: Direction) -> Step {
        let steps = self.steps.saturating_add(1);
        match game.piece().map(|_| game.landing(self.place, direction)) {
            None | Some(Landing::Blocked) => Step::Blocked,
            Some(Landing::Floor(place)) => {
                self.place = place;
                self.steps = steps;
                Step::Moved
            }
            Some(Landing::Ends(goal)) => {
                game.route(game.start_place(), goal)
                    .map_or(Step::Blocked, |route| {
                        Step::Arrived(Journey {
                            steps,
                            route,
                            is_shown: self.is_shown,
                        })
                    })
            }
        }
    }
}
