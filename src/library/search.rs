use strum::{IntoStaticStr, VariantArray};

use super::{Content, Item};
use crate::decks::Face;
use crate::formats::text::plain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    #[default]
    Name,
    Newest,
}

/// Finds items by the words in their name, author or cards, with or without accents.
pub struct Search(Vec<String>);

impl Search {
    pub fn new(typed: &str) -> Self {
        Self(plain(typed).split_whitespace().map(Into::into).collect())
    }

    pub fn finds(&self, item: &Item) -> bool {
        if self.0.is_empty() {
            return true;
        }
        let pairs = if let Content::Deck(pairs) = &item.content {
            &pairs[..]
        } else {
            &[]
        };
        let cards = pairs.iter().flat_map(|pair| &pair.0).filter_map(Face::text);
        let text = plain(
            &[item.name.as_str(), &item.author]
                .into_iter()
                .chain(cards)
                .collect::<Vec<_>>()
                .join(" "),
        );
        self.0.iter().all(|word| text.contains(word))
    }
}
