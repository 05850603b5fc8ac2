//! The deck in the deck maker.

use std::collections::HashMap;
use std::rc::Rc;

use futures::future::join_all;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::Origin;
use crate::decks::{Face, named_deck};
use crate::engine::{Id, Language};
use crate::i18n::{Text, pexeso as texts};
use crate::import::{Draft, Illustration, ListError, RowId, Suggestions};
use crate::library::{Content, Item, Kind, Photo, Stamp, media_ids};
use crate::routes::{Route, Subject};
use crate::ui::app::App;
use crate::ui::pages::editing::{Editable, OpenItem};

/// Up to here, a key's whole work takes less than two frames.
const MOST_PAIRS_AT_ONCE: usize = 300;

pub type OpenDeck = OpenItem<Draft>;

#[derive(Clone, Copy, PartialEq)]
pub enum Run {
    List,
    Card(RowId, usize),
    Pictures,
    Sign,
    Name,
}

#[derive(Default)]
pub struct Extras {
    pub with_file_names: bool,
    pub illustration: Illustration,
    pub suggestions: Rc<Suggestions>,
    /// Every picture that the deck has shown, so that undo and a later save can bring it back.
    /// `None` for one that is not on this device.
    pub photos: HashMap<Id, Option<Rc<Blob>>>,
    /// Each sheet and decoding that has been shown, the latest last.
    pub(super) origins: Vec<Origin>,
    /// The item's stamp and the visit's number when its sheet was read, until the deck is used.
    pub(super) just_read: Option<(Stamp, u32)>,
}

impl Editable for Draft {
    type Run = Run;
    type Extras = Extras;

    const KIND: Kind = Kind::Deck;
    const UNTITLED: Text = texts::UNTITLED;

    fn route(id: Option<Id>) -> Route {
        Route::DeckMaker(id.map(Subject::Item))
    }

    fn blank(_: &App) -> Self {
        Self::default()
    }

    fn of_item(item: &Item) -> Option<Self> {
        let deck = item.deck()?;
        let typed = item.list.as_deref().and_then(Self::from_record);
        typed
            .filter(|typed| typed.pairs() == deck.pairs)
            .or_else(|| {
                let mut draft = Self::of(&deck);
                draft.leftover = item.unfinished_lines.clone().into();
                Some(draft)
            })
    }

    fn built_in(name: &str, language: Language) -> Option<(Self, String)> {
        let deck = named_deck(name, language)?;
        Some((Self::of(&deck), deck.name))
    }

    fn content(&self) -> Content {
        Content::Deck(self.pairs().into())
    }

    fn describe(&self, item: &mut Item) {
        item.unfinished_lines = self.unfinished_lines();
        item.voices = self.spoken_voices();
        item.list = self.to_record().map(Rc::from);
    }
}

impl OpenDeck {
    /// The draft keeps whatever `change` leaves in it, also when that ends in an error.
    pub fn try_change(
        &self,
        run: Option<Run>,
        change: impl FnOnce(&mut Draft) -> Result<(), ListError>,
    ) {
        if let Err(error) = self.change(run, change) {
            self.app.fail(error);
        }
    }

    /// For what a key sets off in a field.
    pub fn type_in(&self, field: Run, work: impl FnOnce(&Self) + 'static) {
        let deck = self.clone();
        self.typing.put_off(field, Box::new(move || work(&deck)));
        if self.value().pair_count() <= MOST_PAIRS_AT_ONCE {
            self.typing.finish();
        }
    }

    pub fn set_face(&self, id: RowId, side: usize, face: Face) {
        self.change(None, |draft| draft.set_face(id, side, face));
    }

    /// Whether nothing has been put into it, apart from a name.
    pub fn is_empty(&self) -> bool {
        self.typing.finish();
        let draft = self.value();
        draft.pair_count() == 0 && draft.source().is_empty() && draft.leftover.is_empty()
    }

    pub async fn add_photo(&self, photo: Photo) {
        let blob = self.app.library().add_photo(&photo).await;
        self.extras
            .update(|extras| extras.photos.insert(photo.id, Some(blob)));
    }

    pub(super) fn load_photos(&self) {
        let deck = self.clone();
        let ids: Vec<Id> = media_ids(&self.value().pairs()).collect();
        spawn_local(async move {
            let library = deck.app.library();
            let photos = join_all(
                ids.into_iter()
                    .map(async |id| (id, library.photo(id).await)),
            )
            .await;
            deck.extras.update(|extras| {
                for (id, photo) in photos {
                    let known = extras.photos.entry(id).or_default();
                    *known = known.take().or(photo);
                }
            });
        });
    }
}
