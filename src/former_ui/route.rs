use strum::{IntoStaticStr, VariantArray};

use trojhra::engine::Named;
use trojhra::i18n::{Text, common, mosaic, pexeso, triangle};

/// A page, named by its path after `#/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Route {
    #[strum(serialize = "")]
    Home,
    Guide,
    #[strum(serialize = "mozaika")]
    Mosaic,
    #[strum(serialize = "mozaika/editor")]
    Editor,
    #[strum(serialize = "trojuholnik")]
    Triangle,
    #[strum(serialize = "trojuholnik/why")]
    Why,
    Pexeso,
    #[strum(serialize = "pexeso/deck")]
    DeckMaker,
    #[strum(serialize = "pexeso/print")]
    Print,
}

impl Route {
    pub fn hash(self) -> String {
        format!("#/{}", self.name())
    }

    pub fn title(self) -> Text {
        match self {
            Self::Home => common::APP,
            Self::Guide => common::GUIDE,
            Self::Mosaic => mosaic::TITLE,
            Self::Editor => mosaic::EDITOR,
            Self::Triangle => triangle::TITLE,
            Self::Why => triangle::WHY,
            Self::Pexeso => pexeso::TITLE,
            Self::DeckMaker => pexeso::MAKER,
            Self::Print => pexeso::PRINT,
        }
    }

    /// The page's rules and its keys.
    pub fn help(self) -> Option<(Text, Text)> {
        match self {
            Self::Mosaic => Some((mosaic::RULES, mosaic::KEYS)),
            Self::Editor => Some((mosaic::EDITOR_RULES, mosaic::EDITOR_KEYS)),
            Self::Triangle => Some((triangle::RULES, triangle::KEYS)),
            Self::Pexeso => Some((pexeso::RULES, pexeso::KEYS)),
            Self::DeckMaker => Some((pexeso::MAKER_RULES, pexeso::MAKER_KEYS)),
            Self::Home | Self::Guide | Self::Why | Self::Print => None,
        }
    }

    pub fn is_game(self) -> bool {
        matches!(self, Self::Mosaic | Self::Triangle | Self::Pexeso)
    }
}
