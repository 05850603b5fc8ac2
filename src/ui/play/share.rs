//! The dialog that puts a game on the pupils' devices.

use std::rc::Rc;

use yew::prelude::*;

use super::{download_items, handing_out};
use crate::engine::Stored;
use crate::i18n::{Message, common, lesson};
use crate::library::{EXTENSION, SharedGame};
use crate::platform::{files, page};
use crate::ui::app::{App, Offer, use_app, use_language, use_settings};
use crate::ui::components::{Button, Checkbox, Code, Look, TextField, icons};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub offer: Rc<Offer>,
}

#[component]
pub(super) fn Share(Props { offer }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let settings = use_settings();
    let link = offer.link(&settings);
    let code = use_memo(link.clone().ok(), |link| Code::of(link.as_deref()?));

    let remark = match link {
        Err(reason) => Some(reason),
        Ok(_) if code.is_none() => Some(common::TOO_BIG_FOR_CODE),
        Ok(_) => offer.about.is_empty().then_some(common::SHARE_PRIVATE),
    };
    let needs_address = page::web_address().is_none() && offer.route.is_some();
    let set_address = app.setter(|settings, address| settings.public_address = address);
    let download = {
        let offer = offer.clone();
        app.callback(move |app, ()| download(app, &offer))
    };
    let set_as_task = offer
        .task
        .clone()
        .map(|task| app.callback(move |app, ()| handing_out::set_as_task(app, task.clone())));

    html! {
        <div class="share">
            if let Some(code) = &*code {
                { code.view(language) }
            }
            <div
                class="stack"
            >
                for sentence in offer.about.iter().cloned().chain(remark.map(Message::from)) {
                    <p>{ sentence.get(language) }</p>
                }
                if let Some(switch) = &offer.switch {
                    <Checkbox
                        label={switch.label}
                        checked={switch.is_on}
                        onchange={&switch.onchange}
                    />
                }
                if needs_address {
                    <TextField
                        label={common::PUBLIC_ADDRESS}
                        value={settings.public_address.clone()}
                        placeholder="https://"
                        oninput={set_address}
                    />
                }
                if let Ok(link) = link {
                    { link_controls(&app, offer.name.clone(), link) }
                }
                <Button
                    icon={icons::DOWNLOAD}
                    label={common::DOWNLOAD_FILE}
                    testid="share-file"
                    once=true
                    onpress={download}
                />
                if !app.route().is_in_lesson() {
                    <p class="quiet">{ common::HOW_TO_OPEN.get(language) }</p>
                }
                if let Some(onpress) = set_as_task {
                    <Button
                        icon={icons::LESSON}
                        label={lesson::SET_AS_TASK}
                        testid="set-as-task"
                        once=true
                        {onpress}
                    />
                }
            </div>
        </div>
    }
}

fn link_controls(app: &App, name: String, link: String) -> Html {
    let value = link.clone();
    let send = move |()| page::share(&name, &link);
    let copy = app.callback(|app, ()| {
        if page::copy_from("[data-testid=share-link]") {
            app.note(common::COPIED);
        }
    });
    html! {
        <>
            <input
                type="text"
                readonly=true
                data-testid="share-link"
                aria-label={common::LINK.get(app.language())}
                {value}
            />
            <Button icon={icons::CHECK} label={common::COPY} look={Look::Primary} onpress={copy} />
            if page::can_share() {
                <Button
                    icon={icons::UPLOAD}
                    label={lesson::SEND}
                    testid="send"
                    once=true
                    onpress={send}
                />
            }
        </>
    }
}

fn download(app: &App, offer: &Offer) {
    if !offer.items.is_empty() {
        download_items(app, offer.name.clone(), offer.items.clone());
    } else if let Some(route) = &offer.route {
        let game = SharedGame {
            address: route.to_string(),
        };
        files::download_text(&format!("{}.{EXTENSION}", offer.name), &game.to_text());
    }
}
