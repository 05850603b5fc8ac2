//! A table on its way into a link, and a deck on its way out of one.

use super::dealing::{deal_from, dealt_deck, find_deck};
use crate::classroom::{Activity, NewTask};
use crate::decks::{Deck, named_deck};
use crate::engine::{Id, Stored};
use crate::games::pexeso::{Pexeso, Request, Setup, Table};
use crate::i18n::Message;
use crate::library::{Content, Item};
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Offer, in_part};
use crate::ui::play::{Opened, deck_offer, link_offer};

in_part! { menus, pub async fn offer(app: App, setup: Setup) -> Offer {
    table_offer(app, setup).await
}}

async fn table_offer(app: App, setup: Setup) -> Offer {
    let table = &setup.table;
    let deck = find_deck(&app, &table.deck)
        .await
        .unwrap_or_else(|_| dealt_deck(&setup));
    let activity = Activity::of_deck(&deck, table.mode, app.language()).ok();
    let task = activity.map(|activity| match table.deck.parse() {
        Ok(item) => NewTask::of_item(item, &deck.name, activity),
        Err(_) => NewTask::new(&deck.name, activity),
    });
    if named_deck(&table.deck, app.language()).is_some() {
        let record = Request::to_share(table, None).to_text();
        return Offer {
            task,
            ..link_offer(
                |query| Route::Pexeso(Opening::Asked(query)),
                deck.name,
                record,
            )
            .await
        };
    }
    let item = match table.deck.parse().ok().and_then(|id| app.library().get(id)) {
        Some(kept) => Item::clone(&kept),
        None => Item {
            voices: deck.voices,
            ..Item::new(&deck.name, Content::Deck(deck.pairs.into()))
        },
    };
    Offer {
        task,
        ..deck_offer(table, item).await
    }
}

/// Deals at once, and keeps the deck meanwhile, so that a rematch finds it.
/// `new_id` follows from the link, so that a game finds its deck whichever visit has stored it.
pub fn receive(
    app: App,
    table: Table,
    deck: Deck,
    new_id: Id,
    seed: Option<u32>,
) -> Result<Opened<Pexeso>, Message> {
    let mut setup = deal_from(
        &app,
        Table {
            deck: new_id.into(),
            ..table
        },
        deck.clone(),
        seed,
        true,
    )?;
    let mut opened = Opened::new(setup.clone());
    opened.revised = Some(Box::pin(async move {
        let id = keep(app, new_id, deck).await?;
        setup.table.deck = id.into();
        Ok((id != new_id).then_some(setup))
    }));
    Ok(opened)
}

in_part! { menus, async fn keep(app: App, new_id: Id, deck: Deck) -> Id {
    let library = app.opened_library().await;
    let kept = library.keep_as(new_id, &deck.name, Content::Deck(deck.pairs.into()));
    if kept.voices.are_guessed() {
        library.change(kept.id, |item| item.voices = deck.voices);
    }
    let _ = library.flush().await;
    kept.id
}}
