use super::Place;
use crate::decks::Face;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Card {
    Down,
    Up(Face),
    Taken(Face),
}

impl Card {
    pub fn face(&self) -> Option<&Face> {
        match self {
            Self::Down => None,
            Self::Up(face) | Self::Taken(face) => Some(face),
        }
    }

    pub fn state(&self) -> &'static str {
        match self {
            Self::Down => "down",
            Self::Up(_) => "up",
            Self::Taken(_) => "taken",
        }
    }
}

/// A card that was turned for everyone to see, and the pair that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenCard {
    pub place: Place,
    pub pair: usize,
}

/// What everyone at the table has seen. It holds nothing about a card that was never turned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub cards: Vec<Card>,
    /// The oldest first.
    pub seen_cards: Vec<SeenCard>,
    pub scores: Vec<usize>,
    pub turn: usize,
    pub again: bool,
}

impl View {
    pub fn is_mismatch(&self) -> bool {
        self.cards
            .iter()
            .filter(|card| matches!(card, Card::Up(_)))
            .count()
            == 2
    }

    pub fn turns(&self) -> usize {
        self.seen_cards.len() / 2
    }

    /// The cards of the latest turn, while they can still be seen.
    pub fn latest(&self) -> Vec<(Place, &Face)> {
        let turn = &self.seen_cards[self.seen_cards.len().saturating_sub(1) / 2 * 2..];
        turn.iter()
            .filter_map(|seen| Some((seen.place, self.cards[seen.place.index()].face()?)))
            .collect()
    }

    /// Who has found the latest pair, if the latest turn found one.
    pub fn finder(&self) -> Option<usize> {
        let is_pair = self.latest().len() == 2 && !self.is_mismatch();
        let has_passed = !self.again && self.cards.contains(&Card::Down);
        is_pair
            .then(|| (self.turn + self.scores.len() - usize::from(has_passed)) % self.scores.len())
    }

    /// A player's place from 1. Equal scores share one.
    pub fn rank(&self, player: usize) -> usize {
        1 + self
            .scores
            .iter()
            .filter(|&&score| score > self.scores[player])
            .count()
    }

    /// The players from the best to the worst.
    pub fn ranking(&self) -> Vec<usize> {
        let mut players: Vec<usize> = (0..self.scores.len()).collect();
        players.sort_by_key(|&player| self.rank(player));
        players
    }
}
