//! A task's file is a level file with `key: value` lines above it; see `docs/programming.md`.

use super::{Brief, Tool};
use crate::engine::{Language, Named};
use crate::formats::text::{clean, tidy};

const SHUFFLED: &str = "shuffled";

const KEYS: [&str; 9] = [
    "blocks",
    "instruction",
    "title",
    "deal",
    "start",
    "stars",
    "solution",
    "chapter",
    "paint",
];

pub struct TaskFile(Vec<(String, String)>);

impl TaskFile {
    /// `None` for a plain level, which has no `blocks:` line.
    pub fn parse(text: &str) -> Option<Self> {
        let entry = |line: &str| {
            line.split_once(':')
                .map(|(key, value)| (tidy(key).to_lowercase(), tidy(value)))
        };
        Some(Self(clean(text).lines().filter_map(entry).collect()))
            .filter(|file| file.get("blocks").is_some())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|entry| entry.0 == key)
            .map(|entry| entry.1.as_str())
    }

    /// The values of a key that may repeat.
    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .filter(move |entry| entry.0 == key)
            .map(|entry| entry.1.as_str())
    }

    pub fn unknown_keys(&self) -> Vec<String> {
        let is_known = |key: &&String| match key.split_once('-') {
            Some(("title" | "instruction", language)) => Language::from_name(language).is_some(),
            _ => KEYS.contains(&key.as_str()),
        };
        self.0
            .iter()
            .map(|entry| &entry.0)
            .filter(|key| !is_known(key))
            .cloned()
            .collect()
    }

    pub fn translated(&self, key: &str, language: Language) -> Option<&str> {
        self.get(&format!("{key}-{}", language.name()))
            .or(self.get(key))
    }

    pub fn brief(&self, language: Language) -> Brief {
        let blocks = self.get("blocks").unwrap_or_default().to_lowercase();
        Brief {
            instruction: self
                .translated("instruction", language)
                .unwrap_or_default()
                .into(),
            tools: Tool::ALL
                .iter()
                .copied()
                .filter(|tool| blocks.contains(tool.name()))
                .collect(),
            queue: self
                .get("deal")
                .map(str::to_lowercase)
                .filter(|deal| deal != SHUFFLED),
            start: self.all("start").collect::<Vec<_>>().join("\n"),
            par: self
                .get("stars")
                .and_then(|blocks| blocks.parse().ok())
                .filter(|&par| par > 0),
        }
    }
}

impl Brief {
    /// The lines that go above the level.
    pub fn to_file(&self) -> String {
        let tools: String = self
            .tools
            .iter()
            .map(|tool| format!(" {}", tool.name()))
            .collect();
        let deal = self.queue.as_deref().unwrap_or(SHUFFLED);
        let mut text = format!(
            "instruction: {}\nblocks: moves{tools}\ndeal: {deal}\n",
            tidy(&self.instruction)
        );
        text.extend(self.start.lines().map(|line| format!("start: {line}\n")));
        text.extend(self.par.map(|par| format!("stars: {par}\n")));
        text
    }
}
