use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Named;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
pub enum Language {
    #[strum(serialize = "sk")]
    Slovak,
    #[strum(serialize = "cs")]
    Czech,
    #[strum(serialize = "en")]
    English,
}

impl Language {
    /// The first of the browser's languages, such as `cs-CZ`, that the app speaks, or else English.
    pub fn preferred(tags: &[String]) -> Self {
        tags.iter()
            .find_map(|tag| Self::from_name(&tag.split('-').next()?.to_ascii_lowercase()))
            .unwrap_or(Self::English)
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::Slovak => "Slovensky",
            Self::Czech => "Česky",
            Self::English => "English",
        }
    }

    pub(crate) const fn plural_forms(self) -> usize {
        match self {
            Self::Slovak | Self::Czech => 3,
            Self::English => 2,
        }
    }

    /// Which of a text's plural forms goes with a whole number.
    pub(crate) fn plural_form(self, count: u32) -> usize {
        match (self, count) {
            (_, 1) => 0,
            (Self::English, _) | (Self::Slovak | Self::Czech, 2..=4) => 1,
            (Self::Slovak | Self::Czech, _) => 2,
        }
    }

    /// A number with one decimal place.
    pub fn decimal(self, number: f64) -> String {
        let sign = match self {
            Self::English => ".",
            Self::Slovak | Self::Czech => ",",
        };
        format!("{number:.1}").replace('.', sign)
    }
}
