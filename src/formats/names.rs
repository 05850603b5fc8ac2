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
