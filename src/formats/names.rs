use std::collections::{HashMap, HashSet};

use super::text::{fold, tidy};

/// Hands out names that are not taken: `wanted`, or `wanted 2`, `wanted 3` and so on.
#[derive(Default)]
pub struct Names {
    taken: HashSet<String>,
    last_number: HashMap<String, u32>,
}

impl Names {
    pub fn new<'a>(taken: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            taken: taken.into_iter().map(fold).collect(),
            ..Self::default()
        }
    }

    pub fn claim(&mut self, wanted: &str) -> String {
        let number = self.last_number.entry(fold(wanted)).or_insert(1);
        let mut name = tidy(wanted);
        while !self.taken.insert(fold(&name)) {
            *number += 1;
            name = format!("{} {number}", tidy(wanted));
        }
        name
    }
}

/// Names that begin alike for longer than this may be cut to the same text on a narrow screen.
const LONGEST_SHARED_START: usize = 6;
const KEPT_START: usize = 3;

/// The name, or else `Max… Kováč` where another begins with the same long `Maximilián`.
pub fn told_apart(name: &str, all: &[&str]) -> String {
    let shared = |other: &&str| {
        name.chars()
            .zip(other.chars())
            .take_while(|(one, other)| one == other)
            .count()
    };
    let longest = all
        .iter()
        .filter(|&&other| other != name)
        .map(shared)
        .max()
        .unwrap_or(0);
    let letters: Vec<char> = name.chars().collect();
    let is_numbered = name.ends_with(|sign: char| sign.is_ascii_digit())
        && letters.len() < 2 * LONGEST_SHARED_START;
    if longest <= LONGEST_SHARED_START || longest == letters.len() || is_numbered {
        return name.into();
    }
    let word_start = letters[..longest].iter().rposition(|&letter| letter == ' ');
    let from = word_start
        .filter(|&space| longest - space <= KEPT_START)
        .unwrap_or(longest - 1);
    format!(
        "{}…{}",
        String::from_iter(&letters[..KEPT_START]),
        String::from_iter(&letters[from..])
    )
}
