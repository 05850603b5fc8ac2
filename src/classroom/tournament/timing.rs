//! How long a tournament will take. A match's minutes are a rough guess.

use super::event::{Contest, Format};

pub const LESSON_MINUTES: usize = 45;

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub players: usize,
    pub swiss_rounds: usize,
    pub match_minutes: usize,
    /// How many matches can be played at once.
    pub boards: usize,
}

impl Contest {
    pub fn minutes(&self) -> usize {
        match self {
            Self::Triangle { vertices } => vertices.saturating_sub(4).max(1),
            Self::Pexeso { cards, .. } => (cards * 2).div_ceil(9),
        }
    }
}

impl Timing {
    /// The number of matches in each round.
    pub fn rounds(self, format: Format) -> Vec<usize> {
        let pairs = self.players / 2;
        match format {
            Format::League => vec![pairs; (self.players - 1) | 1],
            Format::Swiss => vec![pairs; self.swiss_rounds],
            Format::Knockout => {
                let second_round = self.players.next_power_of_two() / 2;
                let later = (0..second_round.ilog2()).rev().map(|power| 1 << power);
                [self.players - second_round]
                    .into_iter()
                    .chain(later)
                    .collect()
            }
        }
    }

    pub fn minutes(self, format: Format) -> usize {
        self.rounds(format)
            .iter()
            .map(|matches| matches.div_ceil(self.boards) * self.match_minutes)
            .sum()
    }

    /// Of the formats that fit a lesson, the one in which everybody plays most.
    pub fn best_format(self) -> Option<Format> {
        [Format::League, Format::Swiss, Format::Knockout]
            .into_iter()
            .find(|&format| self.minutes(format) <= LESSON_MINUTES)
    }

    /// With which some format fits a lesson.
    pub fn fewest_boards(self) -> usize {
        let most = self.players / 2;
        (1..most)
            .find(|&boards| Self { boards, ..self }.best_format().is_some())
            .unwrap_or(most)
    }
}
