//! A class in teams: who speaks, and the points that run on from game to game.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::engine::{Chance, Id};

/// There is a mascot for each.
pub const MOST_TEAMS: usize = 6;

/// What a game tells the teams about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns {
    pub game: Id,
    /// The turns that people have finished. The computer's do not count.
    pub finished: usize,
    /// For each point, the number of the turn that has earned it.
    pub points: Vec<usize>,
    /// Whether the teams share two colours, which move in turn.
    pub has_two_sides: bool,
    /// The side whose teams all get the points for a win.
    pub winning_side: Option<usize>,
}

const POINTS_FOR_A_WIN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub mascot: usize,
    /// The pupils' numbers. Whoever has spoken goes to the end.
    pub members: Vec<u32>,
    pub points: usize,
    /// The points of the present game that are counted in `points`.
    counted: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    pub teams: Vec<Team>,
    absent: BTreeSet<u32>,
    /// The date on which they were absent.
    day: String,
    /// The present game, and how many of its turns the members have taken.
    game: Id,
    turns_taken: usize,
    has_two_sides: bool,
    /// The team that has that game's first turn.
    first: usize,
}

impl Teams {
    /// Deals those who are here into new teams, the larger ones first.
    pub fn split(&mut self, pupils: &[u32], count: usize, chance: &mut Chance) {
        let mut present: Vec<u32> = pupils
            .iter()
            .copied()
            .filter(|&pupil| self.is_here(pupil))
            .collect();
        chance.shuffle(&mut present);
        let count = count.clamp(1, MOST_TEAMS).min(present.len());
        let team = |index: usize| Team {
            mascot: index,
            members: present.iter().copied().skip(index).step_by(count).collect(),
            points: 0,
            counted: 0,
        };
        *self = Self {
            teams: (0..count).map(team).collect(),
            absent: self.absent.clone(),
            day: self.day.clone(),
            ..Self::default()
        };
    }

    /// Follows the class list and the date. A latecomer joins the smallest team, and nobody else moves.
    pub fn take_register(&mut self, pupils: &[u32], today: &str) {
        if self.day != today {
            self.absent.clear();
            self.day = today.into();
        }
        for team in &mut self.teams {
            team.members.retain(|member| pupils.contains(member));
        }
        for &pupil in pupils {
            let has_team = self.teams.iter().any(|team| team.members.contains(&pupil));
            let smallest = (0..self.teams.len()).min_by_key(|&team| self.present(team).count());
            if let Some(team) = smallest.filter(|_| !has_team && self.is_here(pupil)) {
                self.teams[team].members.push(pupil);
            }
        }
    }

    pub fn is_here(&self, pupil: u32) -> bool {
        !self.absent.contains(&pupil)
    }

    pub fn set_here(&mut self, pupil: u32, is_here: bool) {
        if is_here {
            self.absent.remove(&pupil);
        } else {
            self.absent.insert(pupil);
        }
    }

    /// A team that has this mascot gets the other's in exchange.
    pub fn set_mascot(&mut self, team: usize, mascot: usize) {
        let Some(old) = self.teams.get(team).map(|team| team.mascot) else {
            return;
        };
        for other in self.teams.iter_mut().filter(|other| other.mascot == mascot) {
            other.mascot = old;
        }
        self.teams[team].mascot = mascot;
    }

    pub fn start_afresh(&mut self) {
        self.teams.iter_mut().for_each(|team| team.points = 0);
    }

    /// Catches up with a game, also after an undo. In another game, the next team simply goes on.
    pub fn follow(&mut self, turns: &Turns) {
        if self.teams.is_empty() {
            return;
        }
        let is_new = self.game != turns.game;
        if is_new {
            let count = self.teams.len();
            self.first = (self.team_to_move() + count - turns.finished % count) % count;
            self.game = turns.game;
            self.turns_taken = turns.finished;
        }
        self.has_two_sides = turns.has_two_sides;
        while self.turns_taken < turns.finished {
            self.call_next_member();
            self.turns_taken += 1;
        }
        while self.turns_taken > turns.finished {
            self.turns_taken -= 1;
            self.call_last_member_again();
        }
        for index in 0..self.teams.len() {
            let in_game = self.points_in_game(index, turns);
            let team = &mut self.teams[index];
            if !is_new {
                team.points = (team.points + in_game).saturating_sub(team.counted);
            }
            team.counted = in_game;
        }
    }

    pub fn points_in_game(&self, team: usize, turns: &Turns) -> usize {
        let earned = turns
            .points
            .iter()
            .filter(|&&turn| self.team_at(turn) == team)
            .count();
        let has_won = turns
            .winning_side
            .is_some_and(|side| self.side_of(team).unwrap_or(0) == side);
        earned + POINTS_FOR_A_WIN * usize::from(has_won)
    }

    /// `None` unless the teams share two colours.
    pub fn side_of(&self, team: usize) -> Option<usize> {
        let count = self.teams.len();
        (self.has_two_sides && count > 1).then(|| (team + count - self.first % count) % count % 2)
    }

    pub fn team_to_move(&self) -> usize {
        self.team_at(self.turns_taken)
    }

    pub fn team_at(&self, turn: usize) -> usize {
        let count = self.teams.len().max(1);
        let place = if self.has_two_sides && count > 1 {
            let side = turn % 2;
            side + 2 * (turn / 2 % (count - side).div_ceil(2))
        } else {
            turn
        };
        (self.first % count + place) % count
    }

    /// `None` if the whole team is absent.
    pub fn speaker(&self) -> Option<u32> {
        self.present(self.team_to_move()).next()
    }

    pub fn next_speaker(&self) -> Option<u32> {
        let mut after = self.clone();
        after.call_next_member();
        after.turns_taken += 1;
        after.speaker()
    }

    /// Within the team that is to move.
    pub fn call_next_member(&mut self) {
        let team = self.team_to_move();
        if let Some(speaker) = self.speaker() {
            self.teams[team].members.retain(|&member| member != speaker);
            self.teams[team].members.push(speaker);
        }
    }

    fn call_last_member_again(&mut self) {
        let team = self.team_to_move();
        if let Some(last) = self.present(team).last() {
            self.teams[team].members.retain(|&member| member != last);
            self.teams[team].members.insert(0, last);
        }
    }

    fn present(&self, team: usize) -> impl Iterator<Item = u32> {
        let members = self
            .teams
            .get(team)
            .into_iter()
            .flat_map(|team| &team.members);
        members.copied().filter(|&member| self.is_here(member))
    }
}
