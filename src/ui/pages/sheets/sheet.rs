use yew::prelude::*;

use crate::i18n::{Language, paper as texts};

/// What every kind of sheet is told.
#[derive(Clone, Copy)]
pub struct Printing {
    pub seed: u32,
    pub with_key: bool,
    pub language: Language,
}

/// Pupils' pages, and the answers, which all come after them.
#[derive(Clone, Default, PartialEq)]
pub struct Sheets {
    pub pages: Vec<Html>,
    pub keys: Vec<Html>,
}

impl FromIterator<Self> for Sheets {
    fn from_iter<T: IntoIterator<Item = Self>>(parts: T) -> Self {
        let (pages, keys): (Vec<_>, Vec<_>) = parts
            .into_iter()
            .map(|part| (part.pages, part.keys))
            .unzip();
        Self {
            pages: pages.concat(),
            keys: keys.concat(),
        }
    }
}

/// A title, with room for the pupil's name unless it heads a key.
pub fn heading(title: &str, is_key: bool, language: Language) -> Html {
    html! {
        <div class="sheet-top">
            <h2 dir="auto">
                if is_key {
                    { texts::key(title).get(language) }
                } else {
                    { title }
                }
            </h2>
            if !is_key {
                <p>{ texts::NAME.get(language) }</p>
            }
        </div>
    }
}

pub fn worksheet(content: Html) -> Html {
    html! {
        <div class="worksheet">{ content }</div>
    }
}
