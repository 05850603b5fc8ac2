//! Whose result it is.

use std::collections::BTreeSet;

use super::class::{Class, words};
use crate::engine::Id;

/// The id of a listed pupil's work on a lesson. It is the same on every device.
pub fn seat_id(lesson: Id, number: u32) -> Id {
    Id::of(format!("seat {lesson} {number}"))
}

impl Class {
    /// The number of the pupil behind a piece of work. `None` if the teacher has to say.
    pub fn recognise(&self, lesson: Id, work: Id, typed: &str) -> Option<u32> {
        let is_listed = |number: &u32| self.pupil(*number).is_some();
        let seated = || {
            self.pupils
                .iter()
                .map(|pupil| pupil.number)
                .find(|&number| seat_id(lesson, number) == work)
        };
        let placed = self.placed_work.get(&work).copied().filter(is_listed);
        placed
            .or_else(seated)
            .or_else(|| match self.fitting(typed)[..] {
                [only] => Some(only),
                [] => self.placed_names.get(&name_key(typed)).copied(),
                _ => None,
            })
    }

    /// A name that fits nobody is known from now on. One that fits several may be another's next
    /// time.
    pub fn place(&mut self, work: Id, typed: &str, number: u32) {
        self.placed_work.insert(work, number);
        if self.fitting(typed).is_empty() {
            self.placed_names.insert(name_key(typed), number);
        }
    }

    /// For two states of one class. This one's placings win.
    pub fn with_placings_of(&self, older: &Self) -> Self {
        let mut class = self.clone();
        for (work, number) in &older.placed_work {
            class.placed_work.entry(*work).or_insert(*number);
        }
        for (name, number) in older
            .placed_names
            .iter()
            .filter(|placed| self.pupil(*placed.1).is_some())
        {
            class.placed_names.entry(name.clone()).or_insert(*number);
        }
        class
    }

    /// Changes whenever a result might be recognised differently.
    pub fn placing_id(&self) -> Id {
        Id::of(
            serde_json::to_string(&(&self.pupils, &self.placed_names, &self.placed_work))
                .unwrap_or_default(),
        )
    }

    /// A pupil may type a part of the name, in any order, with initials and without accents.
    fn fitting(&self, typed: &str) -> Vec<u32> {
        let typed = words(typed);
        let numbers = |fits: &dyn Fn(BTreeSet<String>) -> bool| -> Vec<u32> {
            self.pupils
                .iter()
                .filter(|pupil| fits(words(&pupil.name)))
                .map(|pupil| pupil.number)
                .collect()
        };
        // Namesakes are listed as "Eva Malá" and "Eva Malá 2".
        let whole = numbers(&|listed| {
            listed == typed
                || listed
                    .iter()
                    .filter(|word| word.parse::<u32>().is_err())
                    .eq(&typed)
        });
        let is_initial = |word: &str, whole: &str| {
            word.len() == 1 && word.starts_with(char::is_alphabetic) && whole.starts_with(word)
        };
        let is_part = |listed: &BTreeSet<String>| {
            typed.iter().all(|word| {
                listed
                    .iter()
                    .any(|whole| whole == word || is_initial(word, whole))
            })
        };
        match whole.is_empty() && !typed.is_empty() {
            true => numbers(&|listed| is_part(&listed) || listed.is_subset(&typed)),
            false => whole,
        }
    }
}

fn name_key(typed: &str) -> String {
    Vec::from_iter(words(typed)).join(" ")
}
