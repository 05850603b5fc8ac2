//! First names and initials, for a link and a projector.

use super::class::{Class, ListedPupil};
use crate::formats::names::Names;
use crate::import::is_surname_first;

impl Class {
    /// Such as `Eva M.`, with as many more letters as tell two pupils apart.
    pub fn short_names(&self) -> Vec<ListedPupil> {
        let names = self.names();
        let is_surname_first = is_surname_first(&names);
        let parts: Vec<(&str, &str)> = names
            .iter()
            .map(|name| first_and_surname(name, is_surname_first))
            .collect();
        let short = |(first, surname): (&str, &str), letters: usize| match surname
            .char_indices()
            .nth(letters)
        {
            Some((end, _)) => format!("{first} {}.", &surname[..end]),
            None => format!("{first} {surname}"),
        };
        let mut taken = Names::default();
        let listed = |(pupil, &own): (&ListedPupil, &(&str, &str))| {
            let is_unique = |&letters: &usize| {
                parts
                    .iter()
                    .all(|&other| other == own || short(other, letters) != short(own, letters))
            };
            let letters = (1..=own.1.len()).find(is_unique).unwrap_or(1);
            ListedPupil {
                number: pupil.number,
                name: taken.claim(&short(own, letters)),
            }
        };
        self.pupils.iter().zip(&parts).map(listed).collect()
    }
}

fn first_and_surname(name: &str, is_surname_first: bool) -> (&str, &str) {
    let words: Vec<&str> = name
        .split(' ')
        .filter(|word| word.parse::<u32>().is_err())
        .collect();
    match words[..] {
        [surname, .., first] if is_surname_first => (first, surname),
        [first, .., surname] => (first, surname),
        _ => (name, ""),
    }
}
