//! What can be done with the finished deck.

use std::rc::Rc;

use yew::prelude::*;

use super::OpenDeck;
use crate::classroom::{Activity, NewTask};
use crate::engine::Named;
use crate::formats::query::Query;
use crate::games::pexeso::{Mode, Table};
use crate::i18n::{errors, lesson, pexeso};
use crate::import::to_csv;
use crate::library::Item;
use crate::platform::files;
use crate::routes::{Opening, Paper, Route};
use crate::ui::app::App;
use crate::ui::components::Button;
use crate::ui::pages::pexeso::mode_icon;
use crate::ui::play::{DialogContent, deck_offer, download_items, handing_out};

pub fn play(deck: &OpenDeck) {
    when_ready(deck, |app, item| {
        if item.deck().is_some_and(|deck| deck.can_be_dealt()) {
            app.go(Route::Pexeso(Opening::Picked(item.id.into())));
        } else {
            app.fail(errors::DECK_TOO_SHORT);
        }
    });
}

pub fn homework_dialog(deck: &OpenDeck) -> DialogContent {
    let pairs = deck.value().pairs();
    let body = html! {
        <div class="stack">
            for &mode in Mode::ALL.iter().filter(|mode| mode.suits(&pairs)) {
                <Button
                    icon={mode_icon(mode)}
                    label={pexeso::mode(mode)}
                    testid={mode.name()}
                    once=true
                    onpress={deck.callback(move |deck, ()| set_as_homework(deck, mode))}
                />
            }
        </div>
    };
    DialogContent {
        title: pexeso::HOMEWORK,
        body,
    }
}

fn set_as_homework(deck: &OpenDeck, mode: Mode) {
    when_ready(deck, move |app, item| {
        match Activity::of_deck(&item.deck().unwrap_or_default(), mode, app.language()) {
            Ok(activity) => {
                handing_out::set_as_task(app, NewTask::of_item(item.id, &item.name, activity))
            }
            Err(unfit) => app.fail(lesson::unfit(unfit)),
        }
    });
}

pub fn print(deck: &OpenDeck) {
    when_ready(deck, |app, item| {
        app.go(Route::Print(Paper::Pexeso, Query::of("deck", item.id)))
    });
}

pub fn share(deck: &OpenDeck) {
    when_ready(deck, |app, item| {
        let table = Table::default().for_deck(String::new(), &item.deck().unwrap_or_default());
        app.share(async move { Ok(deck_offer(&table, Item::clone(&item)).await) });
    });
}

pub fn export(deck: &OpenDeck) {
    when_ready(deck, |app, item| {
        download_items(app, item.name.clone(), vec![Item::clone(&item)])
    });
}

pub fn export_csv(deck: &OpenDeck) {
    when_ready(deck, |_, item| {
        if let Some(deck) = item.deck() {
            files::download_text(&format!("{}.csv", deck.name), &to_csv(&deck));
        }
    });
}

/// Waits for pictures that are still being added, unless the teacher has gone elsewhere by then.
fn when_ready(deck: &OpenDeck, then: impl Fn(&App, Rc<Item>) + 'static) {
    let visit = deck.app.current_visit();
    let ready = deck.clone();
    deck.mark_as_used();
    deck.app.spawn(async move |app| {
        app.jobs.finished().await;
        if app.is_still_on(&visit) {
            ready.save();
            ready.item().into_iter().for_each(|item| then(app, item));
        }
        Ok(())
    });
}
