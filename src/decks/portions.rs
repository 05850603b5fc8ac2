//! A long deck is learnt a portion at a time, in its own order.

use super::deck::Deck;

impl Deck {
    /// At most `most` pairs after the first `learnt`, which may count past the deck's end.
    /// Also returns how many are learnt once they are. The portions are about equally long.
    pub fn portion(&self, learnt: usize, most: usize) -> (Self, usize) {
        let pairs = self.usable();
        let start = learnt % pairs.len().max(1);
        let left = pairs.len() - start;
        let longest = left.div_ceil(left.div_ceil(most).max(1));
        // Two pairs that share a face cannot lie on one table, so the second begins the next portion.
        let mut shown = Vec::new();
        let is_new = |pair: &&&super::face::Pair| {
            let likenesses = pair.likenesses();
            let is_new = !likenesses.iter().any(|likeness| shown.contains(likeness));
            shown.extend(likenesses);
            is_new
        };
        let length = pairs[start..start + longest]
            .iter()
            .take_while(is_new)
            .count();
        let mut portion = pairs[start..start + length].to_vec();
        if let [alone] = portion[..] {
            let likenesses = alone.likenesses();
            portion.extend(pairs.iter().find(|pair| {
                !pair
                    .likenesses()
                    .iter()
                    .any(|likeness| likenesses.contains(likeness))
            }));
        }
        let pairs = portion.into_iter().cloned().collect();
        (
            Self {
                name: self.name.clone(),
                pairs,
                voices: self.voices,
            },
            learnt + length,
        )
    }
}
