//! What changes a tournament. After each change, the next round is drawn if it is due.

use super::{Contest, Entrant, FEWEST_PLAYERS, Format, MOST_PLAYERS, Score, Tournament};
use crate::engine::Chance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    /// With the number of names.
    TooFew(usize),
    TooMany(usize),
    /// The others are too far ahead for a latecomer to join fairly.
    TooLate,
}

impl Tournament {
    /// # Errors
    /// When there are too few or too many names.
    pub fn new(
        mut names: Vec<String>,
        contest: Contest,
        format: Format,
        swiss_rounds: usize,
        chance: &mut Chance,
    ) -> Result<Self, EntryError> {
        match names.len() {
            count @ ..FEWEST_PLAYERS => return Err(EntryError::TooFew(count)),
            count if count > MOST_PLAYERS => return Err(EntryError::TooMany(count)),
            _ => chance.shuffle(&mut names),
        }
        let players = names.into_iter().map(Entrant::new).collect();
        let mut tournament = Self {
            contest,
            format,
            swiss_rounds,
            players,
            rounds: Vec::new(),
            undone: Vec::new(),
        };
        tournament.draw();
        Ok(tournament)
    }

    /// Enters, corrects or clears a result.
    /// A knockout has no draws, and redraws what follows a correction.
    pub fn record(&mut self, round: usize, index: usize, score: Option<Score>) {
        let score = score.filter(|&score| score != Score::Draw || self.format != Format::Knockout);
        let Some(played) = self
            .rounds
            .get_mut(round)
            .and_then(|round| round.matches.get_mut(index))
            .filter(|played| played.score != score)
        else {
            return;
        };
        played.score = score;
        if self.format == Format::Knockout {
            self.undo_rounds_after(round);
        }
        self.draw();
    }

    pub(super) fn draw(&mut self) {
        if self.format == Format::League && self.rounds.is_empty() {
            self.plan_league(0);
        }
        while self.current_round().is_none() {
            let next = match self.format {
                Format::League => None,
                Format::Swiss => self.next_swiss_round(),
                Format::Knockout => self.next_knockout_round(),
            };
            let Some(round) = next else { return };
            self.rounds.push(round);
        }
    }
}
