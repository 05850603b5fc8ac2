//! A run at a pace that can be watched, with the path that it draws.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

use super::{Ending, Motion, Run};
use crate::engine::Sound;
use crate::games::mosaic::{Goal, Place};

/// So much of an endless run is shown before it skips to its end.
const ENDLESS_SHOWN: u32 = 16;
const SHORTEST_PAUSE_MS: u32 = 30;
/// A run never takes longer than so many of its speed's pauses. A long one goes faster.
const MOST_PAUSES: u32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    fn pause_ms(self) -> u32 {
        match self {
            Self::Slow => 800,
            Self::Normal => 220,
            Self::Fast => 50,
        }
    }
}

pub struct Playback {
    pub run: Run,
    /// The steps of the latest piece that has moved, and of those before it.
    pub path: BTreeSet<(Place, Place)>,
    pub earlier_paths: BTreeSet<(Place, Place)>,
    /// Counts the pieces shown, so that each gets its own animation.
    pub pieces: u32,
    /// How often the run has gone on.
    pub(super) steps: u32,
    is_path_closed: bool,
    /// How the run will end and after how many commands, once it has been timed.
    foreseen: Option<(Ending, u32)>,
}

impl Playback {
    pub(super) fn new(run: Run) -> Self {
        Self {
            run,
            path: BTreeSet::new(),
            earlier_paths: BTreeSet::new(),
            pieces: 0,
            steps: 0,
            is_path_closed: false,
            foreseen: None,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.run.line.is_some() || self.run.ending.is_some()
    }

    /// The cell that the piece ran into.
    pub fn bump(&self) -> Option<Place> {
        let Motion {
            from, direction, ..
        } = self
            .run
            .motion
            .filter(|_| self.run.ending == Some(Ending::Bumped))?;
        self.run.game.board().neighbour(from, direction)
    }

    pub(super) fn step(&mut self) {
        let before = self.run.commands;
        self.run.step();
        self.steps += 1;
        let has_moved =
            self.run.commands > before && matches!(self.run.ending, None | Some(Ending::Won));
        if let Some(Motion {
            from,
            direction,
            goal,
            ..
        }) = self.run.motion.filter(|_| has_moved)
        {
            if std::mem::replace(&mut self.is_path_closed, goal.is_some()) {
                self.earlier_paths.extend(std::mem::take(&mut self.path));
            }
            self.path.extend(
                self.run
                    .game
                    .board()
                    .neighbour(from, direction)
                    .map(|to| (from, to)),
            );
            self.pieces += u32::from(goal.is_some());
        }
    }

    pub(super) fn skip_to_end(&mut self) {
        while self.run.ending.is_none() {
            self.step();
        }
    }

    /// Goes on by what one look can take in, and returns how long to wait for the next.
    pub(super) fn tick(&mut self, speed: Speed) -> u32 {
        let (ending, commands) = *self.foreseen.get_or_insert_with(|| {
            let mut ahead = self.run.clone();
            (ahead.finish(), ahead.commands.max(1))
        });
        if ending == Ending::Endless {
            if self.run.commands < ENDLESS_SHOWN {
                self.step()
            } else {
                self.skip_to_end()
            }
            return speed.pause_ms();
        }
        let longest_ms = speed.pause_ms() * MOST_PAUSES;
        (0..(commands * SHORTEST_PAUSE_MS).div_ceil(longest_ms)).for_each(|_| self.step());
        (longest_ms / commands).clamp(SHORTEST_PAUSE_MS, speed.pause_ms())
    }

    pub(super) fn sound(&self) -> Option<Sound> {
        match self.run.ending {
            Some(Ending::Won) => Some(Sound::Fanfare),
            Some(Ending::Bumped) => Some(Sound::Bump),
            Some(Ending::Unfinished | Ending::Endless) => Some(Sound::Miss),
            None => self.run.motion.map(|motion| match motion.goal {
                Some(Goal::Place(_)) => Sound::Stick,
                Some(Goal::Drop) => Sound::Fall,
                None => Sound::Step,
            }),
        }
    }
}
