//! Reads the open list again, from another sheet or in another encoding.

use yew::prelude::*;

use super::doubts::Question;
use super::open_deck::OpenDeck;
use super::origin::{ListFile, Origin};
use crate::engine::Language;
use crate::i18n::{Message, library, reading as texts};
use crate::import::{Decoding, Draft, ListError, OtherEncoding, ReadOptions};
use crate::platform::reader::Reader;
use crate::ui::components::{Choice, Select};

impl OpenDeck {
    /// Takes a draft that was read from this origin, as one step of undo.
    pub fn take_list(&self, mut draft: Draft, origin: Origin) {
        self.extras.update(|extras| {
            draft.origin = Some(extras.origins.len());
            extras.origins.push(origin);
        });
        self.change(None, |before| *before = draft);
    }

    /// For a deck that holds this origin's list already.
    pub fn set_origin(&self, origin: Origin) {
        let index = self.value().origin.unwrap_or(0);
        self.extras
            .update(|extras| match extras.origins.get_mut(index) {
                Some(known) => *known = origin,
                None => extras.origins.push(origin),
            });
    }

    /// Follows undo and redo.
    pub fn origin(&self) -> Option<Origin> {
        let draft = self.value();
        let is_before_list = draft.origin.is_none() && draft.pair_count() == 0;
        self.extras
            .get()
            .origins
            .get(draft.origin.unwrap_or(0))
            .filter(|_| !is_before_list)
            .cloned()
    }
}

pub fn encoding_choice(deck: &OpenDeck, decoding: &Decoding, language: Language) -> Html {
    let encodings = texts::encodings(&decoding.encoding, language).into_iter();
    let choices: Vec<_> = encodings
        .map(|(name, words)| Choice::named(name, words))
        .collect();
    html! {
        <Select<String>
            label={texts::ENCODING}
            testid="deck-encoding"
            {choices}
            chosen={decoding.encoding.clone()}
            onchange={deck.callback(decode_as)}
        />
    }
}

pub fn questions(deck: &OpenDeck, origin: &Origin) -> Vec<Question> {
    let answer = |other_encoding: &OtherEncoding| {
        let encoding = other_encoding.encoding.clone();
        let onpress = deck.callback(move |deck, ()| decode_as(deck, encoding.clone()));
        (texts::read_as(&other_encoding.other_word), onpress)
    };
    let question = |(words, other_encoding): (Message, Option<&OtherEncoding>)| Question {
        words,
        answer: other_encoding.map(answer),
    };
    origin.doubts().into_iter().map(question).collect()
}

fn decode_as(deck: &OpenDeck, encoding: String) {
    let Some(file) = deck.origin().map(|origin| origin.file.file.clone()) else {
        return;
    };
    let options = ReadOptions {
        language: deck.app.language(),
        encoding: Some(encoding),
    };
    let decoded = deck.clone();
    deck.app.clear_notices();
    deck.app.run_job(
        library::READING_FILES,
        async move |app, job| match Reader::default()
            .read(&file, &options, &|| job.goes_on())
            .await
        {
            Ok(contents) => {
                let origin = Origin {
                    file: ListFile::new(file, contents),
                    index: 0,
                };
                decoded
                    .replace_list(origin)
                    .unwrap_or_else(|error| app.fail(error));
            }
            Err(error) => app.fail(error),
        },
    );
}

impl OpenDeck {
    /// Reads the list from another sheet or decoding. Undo brings the one before back.
    pub(super) fn replace_list(&self, origin: Origin) -> Result<(), ListError> {
        self.typing.finish();
        let mut draft = self.value();
        draft.replace_source(origin.text()?)?;
        self.take_list(draft, origin);
        Ok(())
    }
}
