//! Gives a draft's words their pictures from the library.

use std::collections::{HashMap, HashSet};

use strum::{IntoStaticStr, VariantArray};

use super::{Draft, Row, RowId};
use crate::decks::{Catalogue, Face, Pair};

const OTHERS: usize = 4;

/// Where the picture goes when the two sides differ. Of twins, it takes the first one's place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Illustration {
    #[default]
    WithBoth,
    ForFirst,
    ForSecond,
}

/// For each row that was looked up, its best few pictures.
pub type Suggestions = HashMap<RowId, Vec<String>>;

fn words(pair: &Pair) -> Option<[&str; 2]> {
    let [front, back] = pair
        .0
        .each_ref()
        .map(|face| face.text().filter(|_| face.photo_id().is_none()));
    Some([front?, back?])
}

fn emoji(pair: &Pair) -> Option<&str> {
    pair.0.iter().find_map(Face::emoji)
}

fn illustrated(pair: &Pair, emoji: &str, how: Illustration) -> Option<Pair> {
    let words = words(pair).filter(|words| !words.contains(&emoji))?;
    let (side, captioned) = match how {
        _ if words[0] == words[1] => (0, false),
        Illustration::WithBoth => (0, true),
        Illustration::ForFirst => (0, false),
        Illustration::ForSecond => (1, false),
    };
    Some(Pair([0, 1].map(|at| {
        let words = words[at].into();
        pair.0[at].showing(if at == side {
            Face::Picture {
                emoji: emoji.into(),
                words,
                captioned,
            }
        } else {
            Face::Text(words)
        })
    })))
}

impl Draft {
    /// Rows that have a picture keep it, and no picture is given twice.
    pub fn find_pictures(&mut self, catalogue: &Catalogue, how: Illustration) -> Suggestions {
        let rows = self.rows();
        let worded: Vec<(&Row, [&str; 2])> = rows
            .iter()
            .filter_map(|row| Some((row, words(&row.pair)?)))
            .collect();
        let languages = [0, 1].map(|side| {
            catalogue.language_of(&worded.iter().map(|row| row.1[side]).collect::<Vec<_>>())
        });
        let mut used: HashSet<&str> = rows.iter().filter_map(|row| emoji(&row.pair)).collect();
        let mut suggestions = Suggestions::new();
        let mut changed = Vec::new();
        for (row, words) in worded {
            let sides = [(words[0], languages[0]), (words[1], languages[1])];
            let good = catalogue.pictures_of(&sides[..if words[0] == words[1] { 1 } else { 2 }]);
            let best = good
                .iter()
                .map(|entry| entry.emoji.as_str())
                .find(|best| emoji(&row.pair).is_none() && used.insert(best));
            changed.extend(
                best.and_then(|best| illustrated(&row.pair, best, how))
                    .map(|pair| Row { id: row.id, pair }),
            );
            let near = catalogue
                .pictures_near(&sides)
                .into_iter()
                .filter(|entry| !good.contains(entry));
            suggestions.insert(
                row.id,
                good.iter()
                    .copied()
                    .chain(near)
                    .take(OTHERS + 1)
                    .map(|entry| entry.emoji.clone())
                    .collect(),
            );
        }
        self.set_pairs(changed);
        suggestions
    }

    /// Moves the library's pictures that the rows have.
    pub fn arrange_pictures(&mut self, how: Illustration) {
        let arranged = |Row { id, pair }| {
            Some(Row {
                id,
                pair: illustrated(
                    &pair,
                    emoji(&pair).filter(|_| pair.0.iter().any(|face| face.emoji().is_none()))?,
                    how,
                )?,
            })
        };
        self.set_pairs(self.rows().into_iter().filter_map(arranged).collect());
    }

    /// In place of the row's picture, or else where `how` puts one.
    pub fn take_suggestion(&mut self, id: RowId, picture: &str, how: Illustration) {
        let Some(pair) = self.pair(id) else { return };
        match pair.0.iter().position(|face| face.emoji().is_some()) {
            Some(side) => self.set_picture(id, side, picture, ""),
            None => self.set_pairs(
                illustrated(&pair, picture, how)
                    .map(|pair| Row { id, pair })
                    .into_iter()
                    .collect(),
            ),
        }
    }

    /// The card keeps its words, its caption and its sound. An empty one takes the picture's name.
    pub fn set_picture(&mut self, id: RowId, side: usize, emoji: &str, name: &str) {
        if let Some(Pair(faces)) = self.pair(id) {
            let face = &faces[side];
            let own = face
                .text()
                .filter(|words| !words.trim().is_empty() && face.emoji() != Some(words));
            let words = own
                .unwrap_or(if name.is_empty() { emoji } else { name })
                .into();
            let captioned = matches!(
                face.seen(),
                Face::Picture {
                    captioned: true,
                    ..
                }
            );
            self.set_face(
                id,
                side,
                face.showing(Face::Picture {
                    emoji: emoji.into(),
                    words,
                    captioned,
                }),
            );
        }
    }
}
