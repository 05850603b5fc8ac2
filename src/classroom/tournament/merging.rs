//! Joins the changes that two tabs have made to one tournament at the same moment.

use super::{Match, Tournament};

impl Tournament {
    /// This tournament with all that has changed from `before` to `after`.
    /// `None` when a result has no match here, because the two have drawn different pairings.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Option<Self> {
        let mut merged = self.clone();
        let mut numbers = Vec::new();
        for (number, entrant) in after.players.iter().enumerate() {
            let known = before.players.get(number);
            let here = match known {
                Some(_) => Some(number).filter(|&number| number < merged.players.len())?,
                None => merged.latecomer(&entrant.name, before.players.len())?,
            };
            if known.is_some_and(|known| known.name != entrant.name) {
                merged.rename(here, &entrant.name);
            }
            if entrant.is_removed {
                merged.remove(here);
            } else if entrant.has_left != known.is_some_and(|known| known.has_left) {
                merged.set_left(here, entrant.has_left);
            }
            numbers.push(here);
        }
        for (round, played) in after.numbered_matches() {
            let unplayed = Match::new(played.players);
            let earlier = before
                .find(round, played.players)
                .map_or(&unplayed, |found| found.1);
            if played != earlier {
                merged.take_match(
                    round,
                    played.players.map(|number| numbers[number]),
                    earlier,
                    played,
                )?;
            }
        }
        Some(merged)
    }

    /// The player's number here. Both tabs may have added the same pupil.
    fn latecomer(&mut self, name: &str, first_latecomer: usize) -> Option<usize> {
        let known = (first_latecomer..self.players.len()).find(|&at| self.players[at].name == name);
        known.or_else(|| self.arrive(name).ok().map(|()| self.players.len() - 1))
    }

    fn take_match(
        &mut self,
        round: usize,
        players: [usize; 2],
        before: &Match,
        after: &Match,
    ) -> Option<()> {
        let (index, _) = self.find(round, players)?;
        if after.game != before.game {
            self.rounds[round].matches[index]
                .game
                .clone_from(&after.game);
        }
        if after.score != before.score {
            self.record(round, index, after.score);
        }
        Some(())
    }

    /// Each match with the index of its round.
    fn numbered_matches(&self) -> impl Iterator<Item = (usize, &Match)> {
        let rounds = self.rounds.iter().enumerate();
        rounds.flat_map(|(number, round)| round.matches.iter().map(move |played| (number, played)))
    }

    /// The match of these players, with its index in the round.
    fn find(&self, round: usize, players: [usize; 2]) -> Option<(usize, &Match)> {
        let mut matches = self.rounds.get(round)?.matches.iter().enumerate();
        matches.find(|(_, played)| played.players == players)
    }
}
