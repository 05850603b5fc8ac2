use crate::decks::{Deck, MAX_PAIRS, Pair};
use crate::import::ListError;

/// A deck being made. Reading the list again keeps what the teacher changed in the preview.
#[derive(Default)]
pub struct Draft {
    deck: Deck,
    /// For each pair that came from the list, how it read there.
    origins: Vec<Option<Pair>>,
    /// What became of pairs from the list: edited, or removed (`None`).
    changes: Vec<(Pair, Option<Pair>)>,
    last_removed: Option<(usize, Pair, Option<Pair>)>,
}

impl Draft {
    pub fn new(deck: Deck) -> Self {
        Self { origins: vec![None; deck.pairs.len()], deck, ..Self::default() }
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn rename(&mut self, name: String) {
        self.deck.name = name;
    }

    /// Replaces the pairs that came from the list with these, and keeps the others.
    ///
    /// # Errors
    /// When the deck would grow past its limit. Nothing changes then.
    pub fn set_list(&mut self, listed: &[Pair]) -> Result<(), ListError> {
        let own = self.deck.pairs.iter().zip(&self.origins).filter(|row| row.1.is_none());
        let mut pairs: Vec<Pair> = own.map(|row| row.0.clone()).collect();
        let mut origins = vec![None; pairs.len()];
        let mut changes: Vec<_> = self.changes.iter().collect();
        for origin in listed {
            // A change is used once, so removing one of two equal rows leaves the other.
            let change = changes
                .iter()
                .position(|change| change.0 == *origin)
                .map(|at| changes.swap_remove(at));
            if let Some(pair) = change.map_or(Some(origin), |change| change.1.as_ref()) {
                pairs.push(pair.clone());
                origins.push(Some(origin.clone()));
            }
        }
        if pairs.len() > MAX_PAIRS {
            return Err(ListError::TooManyPairs);
        }
        (self.deck.pairs, self.origins, self.last_removed) = (pairs, origins, None);
        Ok(())
    }

    /// # Errors
    /// When the deck is full.
    pub fn add(&mut self, pair: Pair) -> Result<(), ListError> {
        self.insert(self.deck.pairs.len(), pair, None)
    }

    pub fn edit(&mut self, index: usize, pair: Pair) {
        if let Some(slot) = self.deck.pairs.get_mut(index) {
            let before = std::mem::replace(slot, pair.clone());
            self.note_change(self.origins[index].clone(), Some(before), Some(pair));
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.origins.len() {
            let (pair, origin) = (self.deck.pairs.remove(index), self.origins.remove(index));
            self.note_change(origin.clone(), Some(pair.clone()), None);
            self.last_removed = Some((index, pair, origin));
        }
    }

    pub fn can_restore(&self) -> bool {
        self.last_removed.is_some()
    }

    /// Puts the last removed pair back.
    ///
    /// # Errors
    /// When the deck has filled up since.
    pub fn restore(&mut self) -> Result<(), ListError> {
        if let Some((index, pair, origin)) = self.last_removed.take() {
            self.insert(index, pair.clone(), origin.clone())?;
            self.note_change(origin, None, Some(pair));
        }
        Ok(())
    }

    fn insert(&mut self, index: usize, pair: Pair, origin: Option<Pair>) -> Result<(), ListError> {
        if self.origins.len() == MAX_PAIRS {
            return Err(ListError::TooManyPairs);
        }
        self.deck.pairs.insert(index, pair);
        self.origins.insert(index, origin);
        Ok(())
    }

    fn note_change(&mut self, origin: Option<Pair>, before: Option<Pair>, after: Option<Pair>) {
        let Some(origin) = origin else {
            return;
        };
        match self.changes.iter_mut().find(|change| change.0 == origin && change.1 == before) {
            Some(change) => change.1 = after,
            None => self.changes.push((origin, after)),
        }
    }
}
