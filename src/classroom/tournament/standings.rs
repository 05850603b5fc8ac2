use super::{Format, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1. Players whom no tie-break parts share one.
    pub rank: usize,
    pub player: usize,
    pub played: usize,
    /// Of a point.
    pub halves: usize,
}

impl Tournament {
    /// Each of a player's results, as the opponent and the halves won.
    fn results(&self, player: usize) -> impl Iterator<Item = (usize, usize)> {
        self.matches().filter_map(move |played| {
            let seat = played.players.iter().position(|&seated| seated == player)?;
            Some((played.players[1 - seat], self.score(played)?.halves()[seat]))
        })
    }

    /// By player. In Swiss rounds a bye counts as a win.
    pub(super) fn halves(&self) -> Vec<usize> {
        let for_byes = |player| {
            if self.format == Format::Swiss {
                2 * self.byes(player)
            } else {
                0
            }
        };
        (0..self.players.len())
            .map(|player| {
                self.results(player).map(|result| result.1).sum::<usize>() + for_byes(player)
            })
            .collect()
    }

    /// By points, then by the matches among those who are level, then by the points of the
    /// opponents beaten.
    /// In a knockout, by the round reached. Whoever has left keeps the place that they have earned.
    pub fn standings(&self) -> Vec<Place> {
        let halves = self.halves();
        let merit = |player: usize| {
            let among_level = self
                .results(player)
                .filter(|result| halves[result.0] == halves[player])
                .map(|result| result.1)
                .sum();
            let of_beaten = self
                .results(player)
                .map(|(opponent, won)| won * halves[opponent])
                .sum();
            match self.format {
                Format::Knockout => [self.knockout_merit(player), 0, 0],
                Format::League | Format::Swiss => [halves[player], among_level, of_beaten],
            }
        };
        let merits: Vec<_> = (0..self.players.len()).map(merit).collect();
        let rank = |player: usize| {
            1 + merits
                .iter()
                .filter(|&other| *other > merits[player])
                .count()
        };
        let place = |player| Place {
            rank: rank(player),
            player,
            played: self.results(player).count(),
            halves: halves[player],
        };
        let mut places: Vec<Place> = self.entered().into_iter().map(place).collect();
        places.sort_by_key(|place| place.rank);
        places
    }
}
