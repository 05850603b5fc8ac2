//! Pupils who come late, leave, return, or were entered by mistake. The round on show keeps its pairings.

use super::event::{Entrant, Format, MOST_PLAYERS, Match, Tournament};
use super::running::EntryError;
use crate::formats::names::Names;

impl Tournament {
    /// Played matches stand, and the opponents win those that are left.
    /// Whoever returns takes up the matches of the round on show, and in a league all of them.
    pub fn set_left(&mut self, player: usize, has_left: bool) {
        if self
            .players
            .get(player)
            .is_some_and(|entrant| !entrant.is_removed)
        {
            self.record_walkovers();
            self.players[player].has_left = has_left;
            self.pair_the_waiting();
            self.draw();
        }
    }

    /// A latecomer meets whoever is waiting, and in a league everyone else after that.
    ///
    /// # Errors
    /// When the tournament is full, or has gone too far.
    pub fn arrive(&mut self, name: &str) -> Result<(), EntryError> {
        let round = self.current_round();
        match self.format {
            _ if self.entered().len() == MOST_PLAYERS => {
                return Err(EntryError::TooMany(MOST_PLAYERS + 1));
            }
            Format::Knockout if round != Some(0) => return Err(EntryError::TooLate),
            Format::Swiss if round.is_none() => return Err(EntryError::TooLate),
            _ => {}
        }
        let newcomer = self.players.len();
        self.players
            .push(Entrant::new(self.free_name(name, newcomer)));
        if let Some(round) = round.filter(|_| self.format != Format::Swiss) {
            self.rounds[round].byes.push(newcomer);
        }
        if self.format == Format::League {
            let begun = self
                .rounds
                .iter()
                .rposition(|round| round.matches.iter().any(Match::is_begun));
            let kept = round.max(begun).map_or(0, |last| last + 1);
            self.rounds.truncate(kept);
            self.pair_the_waiting();
            self.plan_league(kept);
        } else {
            self.pair_the_waiting();
        }
        Ok(())
    }

    pub fn rename(&mut self, player: usize, name: &str) {
        let name = self.free_name(name, player);
        if let Some(entrant) = self.players.get_mut(player).filter(|_| !name.is_empty()) {
            entrant.name = name;
        }
    }

    pub fn can_remove(&self, player: usize) -> bool {
        !self
            .matches()
            .any(|played| played.players.contains(&player) && played.is_begun())
    }

    /// For a player who has not played. Their opponents get a bye, or meet whoever has one.
    pub fn remove(&mut self, player: usize) {
        if player >= self.players.len() || !self.can_remove(player) {
            return;
        }
        self.players[player] = Entrant {
            has_left: true,
            is_removed: true,
            ..Entrant::new(String::new())
        };
        for round in &mut self.rounds {
            let own = round
                .matches
                .extract_if(.., |played| played.players.contains(&player));
            round.byes.extend(own.flat_map(|played| played.players));
            round.byes.retain(|&resting| resting != player);
        }
        self.pair_the_waiting();
        self.draw();
    }

    fn free_name(&self, name: &str, player: usize) -> String {
        let others = self.entered().into_iter().filter(|&other| other != player);
        Names::new(others.map(|other| self.players[other].name.as_str())).claim(name)
    }

    /// Later rounds were drawn from these results, so a return must not undo them.
    fn record_walkovers(&mut self) {
        if self.format == Format::League {
            return;
        }
        for round in 0..self.rounds.len().saturating_sub(1) {
            for index in 0..self.rounds[round].matches.len() {
                self.rounds[round].matches[index].score =
                    self.score(&self.rounds[round].matches[index]);
            }
        }
    }

    /// Nobody sits out the round on show beside somebody whom they have yet to meet.
    fn pair_the_waiting(&mut self) {
        let round = match self.format {
            Format::League => self.current_round(),
            Format::Swiss => self.current_round().map(|_| self.rounds.len() - 1),
            // Later on, a bye is a place in the next round that has been earned.
            Format::Knockout => self.current_round().filter(|&round| round == 0),
        };
        let Some(round) = round else { return };
        let mut waiting = self.present();
        waiting.retain(|&player| !self.rounds[round].has_match_of(player));
        if self.format == Format::Knockout {
            // The byes fill the second round to a power of two, and each latecomer takes one up.
            let places = self.rounds[0].matches.len() + self.rounds[0].byes.len();
            if places.is_power_of_two() {
                return;
            }
            waiting.drain(..waiting.len().saturating_sub(2));
        }
        while let Some(player) = waiting.pop() {
            let is_new = |&other: &usize| {
                !self
                    .matches()
                    .any(|played| played.is_between([player, other]))
            };
            if let Some(at) = waiting.iter().position(is_new) {
                let meeting = self.seated([player, waiting.remove(at)]);
                self.rounds[round]
                    .byes
                    .retain(|resting| !meeting.players.contains(resting));
                self.rounds[round].matches.push(meeting);
            }
        }
    }
}
