//! What changes a tournament. After each change, the next round is drawn if it is due.

use super::{Contest, Entrant, FEWEST_PLAYERS, Format, MOST_PLAYERS, Match, Score, Tournament};
use crate::engine::Chance;
use crate::formats::names::Names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    /// With the number of names.
    TooFew(usize),
    TooMany(usize),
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
        let players = names
            .into_iter()
            .map(|name| Entrant {
                name,
                has_left: false,
            })
            .collect();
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

    /// Played matches stand, and the opponents win those that are left. Coming back undoes that.
    pub fn set_left(&mut self, player: usize, has_left: bool) {
        self.players
            .iter_mut()
            .skip(player)
            .take(1)
            .for_each(|entrant| entrant.has_left = has_left);
        if let Some(round) = self
            .current_round()
            .filter(|_| self.format == Format::Knockout)
        {
            self.undo_rounds_after(round);
        }
        self.draw();
    }

    /// In a league a latecomer meets everyone.
    /// Elsewhere they meet whoever has a bye, or wait for the next round.
    ///
    /// # Errors
    /// When the tournament is full.
    pub fn arrive(&mut self, name: &str) -> Result<(), EntryError> {
        let newcomer = self.players.len();
        if newcomer == MOST_PLAYERS {
            return Err(EntryError::TooMany(newcomer + 1));
        }
        let name = Names::new(self.players.iter().map(|entrant| entrant.name.as_str())).claim(name);
        self.players.push(Entrant {
            name,
            has_left: false,
        });
        let resting = self.rounds.last().and_then(|round| {
            round
                .byes
                .iter()
                .position(|&player| !self.players[player].has_left)
        });
        match (
            self.format,
            resting.filter(|_| self.current_round().is_some()),
        ) {
            (Format::League, _) => self.plan_league(),
            (_, Some(at)) => {
                let last = self.rounds.len() - 1;
                let rested = self.rounds[last].byes.remove(at);
                let meeting: Match = self.seated([newcomer, rested]);
                self.rounds[last].matches.push(meeting);
            }
            _ if !self.matches().any(Match::is_begun) => self.rounds.clear(),
            _ => {}
        }
        self.draw();
        Ok(())
    }

    fn draw(&mut self) {
        if self.format == Format::League && self.rounds.is_empty() {
            self.plan_league();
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
