use super::{Deck, Pair};
use crate::engine::Chance;

const MOST_ROWS: usize = 12;

/// One page of joining pairs. No two of its pairs share a face, so each has one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub pairs: Vec<Pair>,
    /// For each row on the right, the pair whose back stands there.
    pub backs: Vec<usize>,
}

impl Deck {
    /// The pages are about equally full.
    pub fn worksheets(&self, chance: &mut Chance) -> impl Iterator<Item = Worksheet> {
        let mut rest = Self {
            pairs: self.usable().into_iter().cloned().collect(),
            ..Self::default()
        };
        std::iter::from_fn(move || {
            let pairs = rest.draw(
                rest.pairs
                    .len()
                    .div_ceil(rest.pairs.len().div_ceil(MOST_ROWS).max(1)),
                chance,
            );
            rest.pairs.retain(|pair| !pairs.contains(pair));
            // One cycle through all the rows, so that no pair lies side by side.
            let mut backs: Vec<usize> = (0..pairs.len()).collect();
            (1..pairs.len())
                .rev()
                .for_each(|last| backs.swap(last, chance.below(last)));
            (!pairs.is_empty()).then_some(Worksheet { pairs, backs })
        })
    }
}

/// Whether a picture's meaning is its colour, which a black-and-white copy loses.
pub fn needs_colour(pairs: &[Pair]) -> bool {
    const COLOURS: &str = "🔴🟠🟡🟢🔵🟣🟤🟥🟧🟨🟩🟦🟪🟫🧡💛💚💙💜🤎🩷🩵🩶";
    let mut pictures = pairs
        .iter()
        .flat_map(|pair| &pair.0)
        .filter_map(|face| face.emoji());
    pictures.any(|emoji| emoji.contains(|sign| COLOURS.contains(sign)))
}
