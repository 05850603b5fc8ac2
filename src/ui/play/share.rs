//! The dialog that puts a game on the pupils' devices.

use std::rc::Rc;

use yew::prelude::*;

use super::downloads::{Deliver, deliver_items};
use super::handing_out;
use crate::classroom::Form;
use crate::engine::{Language, Stored};
use crate::i18n::{Message, common, lesson, returning};
use crate::library::{Binary, EXTENSION, SharedGame};
use crate::platform::{files, page, share_sheet};
use crate::routes::Route;
use crate::ui::app::{App, Offer, use_app, use_language, use_settings};
use crate::ui::components::{Button, Checkbox, Code, Look, TextField, flag, icons};

/// Google Classroom's field for a link holds about so many characters.
const LONGEST_CLASSROOM_LINK: usize = 2000;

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
    let code = use_memo(offer.code_link(&settings), |link| {
        Code::of(link.as_deref()?)
    });
    let is_enlarged = use_state(|| false);
    let toggle_size = use_callback(is_enlarged.clone(), |_, is_enlarged| {
        is_enlarged.set(!**is_enlarged)
    });
    let is_too_long_to_post = matches!(offer.route, Some(Route::LessonLink(_)))
        && link
            .as_ref()
            .is_ok_and(|link| link.len() > LONGEST_CLASSROOM_LINK);

    let remark = match link {
        Err(reason) => Some(reason),
        Ok(_) if code.is_none() => Some(common::TOO_BIG_FOR_CODE),
        Ok(_) => offer.about.is_empty().then_some(common::SHARE_PRIVATE),
    };
    let needs_address = page::web_address().is_none() && offer.route.is_some();
    let set_address = app.setter(|settings, address| settings.public_address = address);
    let delivering = |deliver: Deliver| {
        let offer = offer.clone();
        app.callback(move |app, ()| deliver_file(app, &offer, deliver))
    };
    let set_as_task = offer
        .task
        .clone()
        .map(|task| app.callback(move |app, ()| handing_out::set_as_task(app, task.clone())));

    html! {
        <div class="share">
            if let Some(code) = &*code {
                <button
                    class="code"
                    aria-pressed={flag(*is_enlarged)}
                    data-testid="enlarge-code"
                    onclick={toggle_size}
                >
                    { code.view(language) }
                    <small>{ returning::ENLARGE.get(language) }</small>
                </button>
            }
            <div
                class="stack"
            >
                if let Some(form) = &offer.form {
                    { form_link(form, offer, link.as_deref().ok(), language) }
                }
                if is_too_long_to_post {
                    <p class="tip" data-testid="too-long">
                        { returning::TOO_LONG_TO_POST.get(language) }
                    </p>
                }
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
                    onpress={delivering(files::download)}
                />
                if share_sheet::takes_files() {
                    <Button
                        icon={icons::UPLOAD}
                        label={returning::SEND_FILE}
                        testid="send-file"
                        once=true
                        onpress={delivering(share_sheet::send_file)}
                    />
                }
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
    let send = move |()| share_sheet::send_link(&name, &link);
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
            if share_sheet::is_there() {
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

/// The pupil sees the site's name before leaving for it.
fn form_link(form: &Form, offer: &Offer, link: Option<&str>, language: Language) -> Html {
    let result = link
        .map(String::from)
        .or_else(|| Some(offer.route.as_ref()?.to_string()));
    match result.and_then(|result| form.filled_with(&result)) {
        Some(href) => html! {
            <a
                class="button primary"
                data-testid="hand-in-form"
                {href}
                target="_blank"
                rel="noopener noreferrer"
            >
                { icons::UPLOAD }
                <span>{ returning::through_form(&form.site).get(language) }</span>
            </a>
        },
        None => html! {
            <p class="tip">{ returning::TOO_LONG_FOR_FORM.get(language) }</p>
        },
    }
}

fn deliver_file(app: &App, offer: &Offer, deliver: Deliver) {
    if !offer.items.is_empty() {
        deliver_items(app, offer.name.clone(), offer.items.clone(), deliver);
    } else if let Some(route) = &offer.route {
        let game = SharedGame {
            address: route.to_string(),
        };
        deliver(
            &format!("{}.{EXTENSION}", offer.name),
            &Binary::new(game.to_text().as_bytes(), ""),
        );
    }
}
