//! The page's language. The app sets it before it renders, so that views need not pass it around.

use std::cell::Cell;

use trojhra::i18n::{Language, Text};

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn language() -> Language {
    CURRENT.get()
}

pub fn set_language(language: Language) {
    CURRENT.set(language);
}

pub fn t(text: Text) -> &'static str {
    text.get(language())
}
