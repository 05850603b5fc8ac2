//! Finds a table's deck and deals it.

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::decks::{Deck, Face, Pair, Voices, named_deck, picture_file};
use crate::engine::{Id, Rules};
use crate::games::pexeso::{Mode, Pexeso, Setup, Table, Turning};
use crate::i18n::{Message, errors};
use crate::platform::{page, picture_library, speech};
use crate::ui::app::{App, items};
use crate::ui::play::{Request, View};

/// By a built-in deck's name or an item's id.
///
/// # Errors
/// When there is no such deck on this device.
pub async fn find_deck(app: &App, name: &str) -> Result<Deck, Message> {
    if name.parse::<Id>().is_ok() {
        items::open(app.clone()).await?;
    }
    deck_at_hand(app, name)
}

/// As [`find_deck`], where the library is open.
pub fn deck_at_hand(app: &App, name: &str) -> Result<Deck, Message> {
    let deck =
        named_deck(name, app.language()).or_else(|| app.library().get(name.parse().ok()?)?.deck());
    deck.ok_or_else(|| errors::no_such_deck(errors::quoted(name)))
}

/// The pairs on the table, which stand in for a deck that has gone since.
pub fn dealt_deck(setup: &Setup) -> Deck {
    Deck {
        name: Pexeso::NAME.into(),
        pairs: setup.pairs().to_vec(),
        voices: setup.voices,
    }
}

pub async fn deal(
    app: App,
    table: Table,
    seed: Option<u32>,
    before: Option<Setup>,
) -> Result<Setup, Message> {
    let same_deck = before.filter(|before| before.table.deck == table.deck);
    let deck = find_deck(&app, &table.deck)
        .await
        .or_else(|error| same_deck.as_ref().map(dealt_deck).ok_or(error))?;
    deal_from(&app, table, deck, seed, same_deck.is_none())
}

pub fn deal_from(
    app: &App,
    table: Table,
    deck: Deck,
    seed: Option<u32>,
    is_new_deck: bool,
) -> Result<Setup, Message> {
    let deck = Deck {
        voices: deck.settled_voices(app.language()),
        ..deck
    };
    if deck.voices != Voices::SILENT {
        speech::wake();
    }
    if deck.pairs.len() * 2 > table.cards && is_new_deck {
        keep_pictures(&deck.pairs);
    }
    let chance = &mut page::chance(seed);
    // A seed deals alike on every device, wherever its child has stopped.
    let setup =
        if table.mode == Mode::Memory || seed.is_some() || deck.pairs.iter().all(Pair::is_twins) {
            Setup::deal(table, &deck, chance)
        } else {
            let learnt = app.local().progress().pairs_learnt(&table.deck);
            Setup::deal_portion(table, &deck, learnt, chance)
        };
    setup.ok_or(errors::DECK_TOO_SHORT.into())
}

/// The board fetches the pictures that are dealt.
/// The others follow, for a later deal with no network.
pub fn keep_pictures(pairs: &[Pair]) {
    let files: Vec<String> = pairs
        .iter()
        .flat_map(|pair| &pair.0)
        .filter_map(Face::emoji)
        .map(picture_file)
        .collect();
    spawn_local(async move {
        for file in files {
            if picture_library::fetch(&file).await.is_none() {
                break;
            }
        }
    });
}

/// Changes the table, and deals again unless the game can go on at it.
pub fn set_table<T>(
    app: &App,
    view: &View<Turning>,
    change: impl Fn(&mut Table, T) + 'static,
) -> Callback<T> {
    let app = app.clone();
    let game = view.clone();
    view.ask(move |value| {
        let mut setup = game.play().session().setup().clone();
        let mut table = setup.table.clone();
        change(&mut table, value);
        if table.keeps_game_of(&setup.table) && !game.play().session().game().is_over() {
            setup.table = table;
            Request::Amend(setup)
        } else {
            Request::Again(Box::pin(deal(app.clone(), table, None, Some(setup))))
        }
    })
}
