//! The language that a side of a deck is spoken in.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Language, Named, Record, RecordError, Writer};

/// The first four have words for the pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
pub enum CardLanguage {
    #[strum(serialize = "sk")]
    Slovak,
    #[strum(serialize = "cs")]
    Czech,
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "fr")]
    French,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "it")]
    Italian,
    #[strum(serialize = "pl")]
    Polish,
    #[strum(serialize = "hu")]
    Hungarian,
    #[strum(serialize = "ru")]
    Russian,
    #[strum(serialize = "uk")]
    Ukrainian,
}

impl CardLanguage {
    pub const PICTURED: [Self; 4] = [Self::Slovak, Self::Czech, Self::English, Self::German];
}

impl From<Language> for CardLanguage {
    fn from(language: Language) -> Self {
        match language {
            Language::Slovak => Self::Slovak,
            Language::Czech => Self::Czech,
            Language::English => Self::English,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", from = "String")]
pub enum Voice {
    #[default]
    Guessed,
    Silent,
    In(CardLanguage),
}

impl From<Voice> for &str {
    fn from(voice: Voice) -> Self {
        match voice {
            Voice::Guessed => "auto",
            Voice::Silent => "none",
            Voice::In(card_language) => card_language.name(),
        }
    }
}

/// A language that only a later release knows is guessed.
impl From<String> for Voice {
    fn from(name: String) -> Self {
        CardLanguage::from_name(&name).map_or(
            if name == "none" {
                Self::Silent
            } else {
                Self::Guessed
            },
            Self::In,
        )
    }
}

/// By side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Voices(pub [Voice; 2]);

impl Voices {
    pub const SILENT: Self = Self([Voice::Silent; 2]);

    pub fn are_guessed(&self) -> bool {
        *self == Self::default()
    }

    pub fn write(self, out: &mut Writer) {
        if !self.are_guessed() {
            out.line(
                "voices",
                &[&<&str>::from(self.0[0]), &<&str>::from(self.0[1])],
            );
        }
    }

    pub fn read(record: &Record) -> Result<Self, RecordError> {
        let Ok(line) = record.one("voices") else {
            return Ok(Self::default());
        };
        Ok(Self([
            line.text(0)?.to_owned().into(),
            line.text(1)?.to_owned().into(),
        ]))
    }
}
