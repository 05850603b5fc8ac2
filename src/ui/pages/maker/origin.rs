//! The file that the open list came from.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use web_sys::File;

use crate::engine::Id;
use crate::i18n::{Message, reading as texts};
use crate::import::{Contents, ListError, OtherEncoding, Sheet};

/// A file with one list or several. It is known for as long as the page stays open.
pub struct ListFile {
    pub file: File,
    pub contents: Contents,
    /// By sheet, the deck that it has become.
    pub decks: RefCell<HashMap<usize, Id>>,
}

impl ListFile {
    pub fn new(file: File, contents: Contents) -> Rc<Self> {
        Rc::new(Self {
            file,
            contents,
            decks: RefCell::default(),
        })
    }
}

#[derive(Clone)]
pub struct Origin {
    pub file: Rc<ListFile>,
    pub index: usize,
}

impl Origin {
    pub fn sheet(&self) -> Option<&Sheet> {
        self.file.contents.sheets.get(self.index)
    }

    /// # Errors
    /// When the sheet is too long.
    pub fn text(&self) -> Result<&str, ListError> {
        let Some(sheet) = self.sheet() else {
            return Ok("");
        };
        sheet.text.as_deref().map_err(|&error| error)
    }

    /// What the reader was unsure of or has left out, each with the encoding that would answer it.
    pub fn doubts(&self) -> Vec<(Message, Option<&OtherEncoding>)> {
        let decoding = self.file.contents.decoding.as_ref().and_then(|decoding| {
            match &decoding.other_encoding {
                Some(other_encoding) => Some((
                    texts::other_letters(&other_encoding.word, &other_encoding.other_word),
                    Some(other_encoding),
                )),
                None => decoding.is_garbled.then(|| (texts::GARBLED.into(), None)),
            }
        });
        let left_out = self.sheet().into_iter().flat_map(|sheet| &sheet.left_out);
        decoding
            .into_iter()
            .chain(left_out.map(|what| (texts::left_out(what), None)))
            .collect()
    }
}
