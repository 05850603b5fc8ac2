//! The dialog that puts a game on the pupils' devices.

use std::rc::Rc;

use yew::prelude::*;

use super::download_items;
use crate::engine::Stored;
use crate::formats::link;
use crate::games::pexeso::{Request, Table};
use crate::i18n::{Text, common, lesson};
use crate::library::{EXTENSION, Item, Settings, SharedGame, public_address};
use crate::platform::{files, links, page};
use crate::ui::app::{Launch, Offer, Route, routes, use_app, use_language, use_settings};
use crate::ui::components::{Button, Code, Look, TextField, icons};

/// Mail programs and school systems cut longer links.
const LONGEST_LINK: usize = 8000;

pub async fn link_offer(route: Route, name: String, record: String) -> Offer {
    let packed = links::pack(&record).await;
    let address = packed.map(|packed| format!("{}?{}={packed}", route.hash(), link::PARAMETER));
    Offer { name, address, ..Offer::default() }
}

/// A link to a table with the teacher's own deck, whose file stands in where a link will not do.
pub async fn deck_offer(table: &Table, deck: Item) -> Offer {
    let offer = link_offer(
        routes::PEXESO,
        deck.name.clone(),
        Request::to_share(table, deck.deck()).to_text(),
    )
    .await;
    let address = offer.address.clone().filter(|_| deck.content.media_ids().is_empty());
    Offer { address, item: Some(deck), ..offer }
}

impl Offer {
    /// # Errors
    /// With the reason why only a file will do.
    pub fn link(&self, settings: &Settings) -> Result<String, Text> {
        match (
            &self.address,
            page::web_address().or_else(|| public_address(&settings.public_address)),
        ) {
            (None, _) => Err(common::PICTURES_NEED_FILE),
            (Some(address), _) if address.len() > LONGEST_LINK => Err(common::TOO_BIG_FOR_LINK),
            (_, None) => Err(common::NO_ADDRESS),
            (Some(address), Some(site)) => Ok(site + address),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub offer: Rc<Offer>,
}

#[component]
pub(super) fn Share(Props { offer }: &Props) -> Html {
    let (app, language, settings) = (use_app(), use_language(), use_settings());
    let (own_address, link) = (page::web_address(), offer.link(&settings));
    let code = use_memo(link.clone().ok(), |link| Code::of(link.as_deref()?));
    let remark = match link {
        Err(reason) => Some(reason),
        Ok(_) if code.is_none() => Some(common::TOO_BIG_FOR_CODE),
        Ok(_) => offer.about.is_empty().then_some(common::SHARE_PRIVATE),
    };
    let (name, sent) = (offer.name.clone(), link.clone().ok());
    let send = app.callback(move |_, ()| sent.iter().for_each(|link| page::share(&name, link)));
    let set_as_task = offer.task.clone().map(|(title, activity)| {
        app.callback(move |app, ()| {
            app.go(routes::PLANNER, Launch::Task(title.clone(), activity.clone(), None))
        })
    });
    let copy = app.callback(|app, ()| {
        if page::copy_from("[data-testid=share-link]") {
            app.note(common::COPIED);
        }
    });
    let offered = offer.clone();
    let download = app.callback(move |app, ()| match (&offered.item, &offered.address) {
        (Some(item), _) => download_items(app, offered.name.clone(), vec![item.clone()]),
        (None, address) => {
            let game = SharedGame { address: address.clone().unwrap_or_default() };
            files::download_text(&format!("{}.{EXTENSION}", offered.name), &game.to_text());
        }
    });
    html! {
        <div class="share">
            if let Some(code) = &*code { {code.view(language)} }
            <div class="stack">
                for sentence in offer.about.iter().cloned().chain(remark.map(Into::into)) { <p>{sentence.get(language)}</p> }
                if own_address.is_none() && offer.address.is_some() {
                    <TextField
                        label={common::PUBLIC_ADDRESS}
                        value={settings.public_address.clone()}
                        placeholder="https://"
                        oninput={app.setter(|settings, address| settings.public_address = address)}
                    />
                }
                if let Ok(value) = link {
                    <input type="text" readonly=true data-testid="share-link" aria-label={common::LINK.get(language)} {value} />
                    <Button icon={icons::CHECK} label={common::COPY} look={Look::Primary} onpress={copy} />
                    if page::can_share() { <Button icon={icons::UPLOAD} label={lesson::SEND} testid="send" once=true onpress={send} /> }
                }
                <Button icon={icons::DOWNLOAD} label={common::DOWNLOAD_FILE} testid="share-file" once=true onpress={download} />
                if !app.route().is_some_and(Route::is_in_lesson) { <p class="quiet">{common::HOW_TO_OPEN.get(language)}</p> }
                if let Some(onpress) = set_as_task { <Button icon={icons::LESSON} label={lesson::SET_AS_TASK} testid="set-as-task" once=true {onpress} /> }
            </div>
        </div>
    }
}
