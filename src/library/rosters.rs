use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Local;
use crate::engine::Header;
use crate::formats::json::Document;

const KEY: &str = "trojhra.rosters";
const MOST_EARLIER: usize = 20;

/// The class list as it was pasted, and the lists before it, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rosters {
    pub current: String,
    pub earlier: Vec<String>,
    /// Stored, so that the same teams can be looked up during their game.
    #[serde(default)]
    pub teams: TeamDraw,
}

/// The teams follow from it and the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamDraw {
    pub count: usize,
    pub seed: u32,
}

impl Default for TeamDraw {
    fn default() -> Self {
        Self { count: 2, seed: 0 }
    }
}

impl Document for Rosters {
    const HEADER: Header<'static> = Header {
        kind: "rosters",
        version: 1,
    };
}

impl Rosters {
    fn set_aside(&mut self, list: String) {
        self.earlier
            .retain(|known| *known != list && *known != self.current);
        self.earlier.splice(
            0..0,
            Some(list).filter(|list| *list != self.current && !list.trim().is_empty()),
        );
        self.earlier.truncate(MOST_EARLIER);
    }
}

impl Local {
    pub fn rosters(&self) -> Rosters {
        self.document(KEY).unwrap_or_default()
    }

    /// The list before it is kept, unless the typing has just left it behind and changed one line
    /// at most.
    pub fn set_roster(&self, list: String, typed_before: Option<&str>) {
        let mut rosters = self.rosters();
        let before = std::mem::replace(&mut rosters.current, list);
        let kept: HashSet<&str> = rosters.current.lines().collect();
        let gone = before.lines().filter(|line| !kept.contains(line)).count();
        rosters.set_aside(if typed_before == Some(&before) && gone <= 1 {
            String::new()
        } else {
            before
        });
        self.set_document(KEY, &rosters);
    }

    pub fn set_teams(&self, teams: TeamDraw) {
        self.set_document(
            KEY,
            &Rosters {
                teams,
                ..self.rosters()
            },
        );
    }

    pub(super) fn merge_rosters(&self, other: Rosters) {
        let mut rosters = self.rosters();
        if rosters.current.is_empty() {
            rosters.current.clone_from(&other.current);
        }
        other
            .earlier
            .into_iter()
            .rev()
            .chain([other.current])
            .for_each(|list| rosters.set_aside(list));
        self.set_document(KEY, &rosters);
    }
}
