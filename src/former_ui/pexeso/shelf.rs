//! The teacher's decks and pictures. Each lies under a key of its own, so two tabs can add to them.

use std::cell::RefCell;

use trojhra::decks::{BuiltIn, Deck, Pair};
use trojhra::engine::{Named, Rules, Stored};
use trojhra::games::pexeso::{Pexeso, Request, Table};
use trojhra::profile::unused_name;
use trojhra::profile::{DeckFile, Photo};
use yew::AttrValue;

use crate::platform::storage::store;
use crate::platform::{database, page};
use crate::ui::language::language;
use crate::ui::route::Route;
use crate::ui::share::Offer;

const DECK: &str = "deck/";
const PHOTO: &str = "photo/";

thread_local! {
    /// The pictures that have been read, so that a turned card shows its picture at once.
    static PHOTOS: RefCell<Vec<(String, AttrValue)>> = const { RefCell::new(Vec::new()) };
}

pub fn new_id() -> String {
    format!("{:08x}{:08x}", page::random(), page::random())
}

pub fn built_in(id: &str) -> Option<Deck> {
    BuiltIn::from_name(id).map(|deck| deck.deck(language()))
}

pub async fn get(id: &str) -> Option<Deck> {
    match built_in(id) {
        Some(deck) => Some(deck),
        None => Deck::from_text(&database::get(&format!("{DECK}{id}")).await?).ok(),
    }
}

/// The teacher's decks with their ids, by name.
pub async fn list() -> Vec<(String, Deck)> {
    let mut decks: Vec<(String, Deck)> = Vec::new();
    for id in database::keys(DECK).await {
        if let Some(deck) = get(&id).await {
            decks.insert(decks.partition_point(|other| other.1.name < deck.name), (id, deck));
        }
    }
    decks
}

/// Returns whether the deck will outlive the page.
pub async fn put(id: &str, deck: &Deck) -> bool {
    database::put(&format!("{DECK}{id}"), &deck.to_text()).await
}

/// `wanted`, numbered if a deck is already called that.
pub fn free_name(wanted: &str, decks: &[(String, Deck)]) -> String {
    unused_name(wanted, &|name| decks.iter().any(|other| other.1.name == name))
}

/// Keeps a deck from outside, unless the same pairs are here already. Returns its id and whether it
/// was saved.
pub async fn add(DeckFile { mut deck, photos }: DeckFile) -> (String, bool) {
    let mut saved = true;
    for photo in photos {
        saved &= put_photo(photo).await;
    }
    let decks = list().await;
    let id = match decks.iter().find(|other| other.1.pairs == deck.pairs) {
        Some((id, same)) => {
            deck = Deck { deleted: deck.deleted && same.deleted, ..same.clone() };
            id.clone()
        }
        None => {
            deck.name = free_name(&deck.name, &decks);
            new_id()
        }
    };
    saved &= put(&id, &deck).await;
    (id, saved)
}

/// Removes the deleted decks, and the pictures that no deck and no saved game shows.
pub async fn empty_bin() {
    let is_save = |key: &String| key.starts_with(&format!("trojhra.{}.", Pexeso::NAME));
    let mut in_use: String =
        store().keys().into_iter().filter(is_save).filter_map(|key| store().get(&key)).collect();
    let photos = database::keys(PHOTO).await;
    for id in database::keys(DECK).await {
        let text = database::get(&format!("{DECK}{id}")).await.unwrap_or_default();
        if Deck::from_text(&text).is_ok_and(|deck| deck.deleted) {
            database::delete(&format!("{DECK}{id}")).await;
        } else {
            in_use += &text;
        }
    }
    for id in photos.iter().filter(|id| !in_use.contains(*id)) {
        database::delete(&format!("{PHOTO}{id}")).await;
    }
}

/// A picture that [`load_photos`] or [`put_photo`] has seen.
pub fn photo(id: &str) -> Option<AttrValue> {
    PHOTOS.with_borrow(|photos| {
        photos.iter().find(|photo| photo.0 == id).map(|photo| photo.1.clone())
    })
}

pub async fn put_photo(new: Photo) -> bool {
    let saved = database::put(&format!("{PHOTO}{}", new.id), &new.url).await;
    remember(new);
    saved
}

pub async fn load_photos(pairs: &[Pair]) {
    for id in Pair::photo_ids(pairs).iter().filter(|id| photo(id).is_none()) {
        database::get(&format!("{PHOTO}{id}"))
            .await
            .and_then(Photo::new)
            .into_iter()
            .for_each(remember);
    }
}

pub async fn with_photos(deck: Deck) -> DeckFile {
    load_photos(&deck.pairs).await;
    let photos = Pair::photo_ids(&deck.pairs)
        .into_iter()
        .filter_map(|id| Some(Photo { url: photo(&id)?.to_string(), id }));
    DeckFile { photos: photos.collect(), deck }
}

/// A link to the table and its deck. The deck's own file stands in where a link will not do.
pub async fn offer(table: &Table, deck: Deck) -> Offer {
    let is_own = BuiltIn::from_name(&table.deck).is_none();
    let file = with_photos(Deck { deleted: false, ..deck }).await;
    let request = Request::to_share(table, is_own.then(|| file.deck.clone()));
    let mut offer = Offer::of(Route::Pexeso, file.deck.name.clone(), request.to_text()).await;
    if is_own {
        offer.file = file.to_text();
        offer.address = offer.address.filter(|_| file.photos.is_empty());
    }
    offer
}

fn remember(new: Photo) {
    if photo(&new.id).is_none() {
        PHOTOS.with_borrow_mut(|photos| photos.push((new.id, new.url.into())));
    }
}
