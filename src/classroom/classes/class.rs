use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::teams::Teams;
use super::thresholds::Thresholds;
use crate::engine::Id;
use crate::formats::text::plain;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedPupil {
    /// Lasts through corrections of the name, and is never given to another.
    pub number: u32,
    pub name: String,
}

/// It holds nothing about a pupil but the name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Class {
    /// In the order of the school's register.
    pub pupils: Vec<ListedPupil>,
    last_number: u32,
    pub thresholds: Thresholds,
    #[serde(default)]
    pub teams: Teams,
    /// The pupil that the teacher has given a typed name to, by that name's words.
    pub(super) placed_names: BTreeMap<String, u32>,
    /// The same for one piece of work, which tells namesakes apart.
    pub(super) placed_work: BTreeMap<Id, u32>,
}

impl Class {
    /// A pupil stays the same if the name stays, or changes only in part.
    pub fn with_names(&self, names: Vec<String>) -> Self {
        let mut class = Self {
            pupils: Vec::new(),
            ..self.clone()
        };
        let mut left = self.pupils.clone();
        let mut take = |is_same: &dyn Fn(&ListedPupil) -> bool| {
            let mut alike = (0..left.len()).filter(|&at| is_same(&left[at]));
            let at = alike.next().filter(|_| alike.next().is_none())?;
            Some(left.remove(at).number)
        };
        let kept: Vec<Option<u32>> = names
            .iter()
            .map(|name| take(&|pupil| words(&pupil.name) == words(name)))
            .collect();
        for (name, kept) in names.into_iter().zip(kept) {
            let number = kept
                .or_else(|| take(&|pupil| is_correction(&pupil.name, &name)))
                .unwrap_or_else(|| {
                    class.last_number += 1;
                    class.last_number
                });
            class.pupils.push(ListedPupil { number, name });
        }
        // Whoever has left takes the typed forms of their name along.
        let numbers = class.numbers();
        class
            .placed_names
            .retain(|_, number| numbers.contains(number));
        class
    }

    pub fn names(&self) -> Vec<String> {
        self.pupils.iter().map(|pupil| pupil.name.clone()).collect()
    }

    pub fn numbers(&self) -> Vec<u32> {
        self.pupils.iter().map(|pupil| pupil.number).collect()
    }

    pub fn pupil(&self, number: u32) -> Option<&ListedPupil> {
        self.pupils.iter().find(|pupil| pupil.number == number)
    }
}

/// Without their order, case and accents.
pub(super) fn words(name: &str) -> BTreeSet<String> {
    plain(name)
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// A word has been added or dropped, or a letter or two mended.
fn is_correction(old: &str, new: &str) -> bool {
    let [old_words, new_words] = [old, new].map(words);
    old_words.is_subset(&new_words)
        || new_words.is_subset(&old_words)
        || old.len() > 8 && strsim::levenshtein(&plain(old), &plain(new)) <= 2
}
