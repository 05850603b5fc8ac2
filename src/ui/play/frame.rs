//! What surrounds every page: the bar and the open dialog.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::bar::Bar;
use super::device_settings::DeviceSettings;
use super::share::Share;
use super::{Heading, Help, NoticeBoard, later};
use crate::engine::Language;
use crate::i18n::{Text, common, lesson};
use crate::platform::{page, sound};
use crate::ui::app::{Dialog, Offer, in_part, use_app, use_language, use_store};
use crate::ui::components::{Button, Link, Modal, icons};

/// A page's list of levels or decks, and the button in the bar that opens it.
#[derive(Clone, PartialEq)]
pub struct Picker {
    pub dialog: Dialog,
    pub title: Text,
    pub testid: &'static str,
    pub content: Html,
}

#[derive(Clone, PartialEq)]
pub struct DialogContent {
    pub title: Text,
    pub body: Html,
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    pub heading: Heading,
    /// The page's own buttons in the bar.
    #[prop_or_default]
    pub tools: Html,
    #[prop_or_default]
    pub picker: Option<Picker>,
    /// The page's own dialog, while one is open.
    #[prop_or_default]
    pub dialog: Option<DialogContent>,
    /// Above the device's settings in their dialog.
    #[prop_or_default]
    pub settings: Html,
    #[prop_or_default]
    pub is_game: bool,
    /// Includes a [`NoticeBoard`], wherever it covers nothing.
    pub children: Html,
}

#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let app = use_app();
    let language = use_language();
    let screen = use_store(&app.screen).clone();
    use_effect_with((props.heading.title, language), |&(title, language)| {
        set_title(title, language)
    });
    use_effect_with(props.is_game && app.settings.get().sound, |&has_sounds| {
        if has_sounds {
            sound::open_soon();
        }
    });
    // A link may open a page while a dialog of the previous one still holds the focus.
    use_effect_with(screen.dialog.is_some(), |&has_dialog| {
        let focused = document().active_element();
        if !has_dialog && focused.is_none_or(|element| element.tag_name() == "BODY") {
            page::focus("main");
        }
    });

    let dialog = screen
        .dialog
        .and_then(|dialog| content_of(dialog, props, language));
    let picker = props
        .picker
        .as_ref()
        .map(|picker| (picker.title, picker.testid, picker.dialog.clone()));

    html! {
        <div
            class={classes!("frame", screen.presenting.then_some("presenting"))}
            data-presenting={screen.presenting.then_some("")}
        >
            <Bar
                heading={props.heading.clone()}
                tools={props.tools.clone()}
                {picker}
                is_game={props.is_game}
            />
            <main tabindex="-1">{ props.children.clone() }</main>
            if let Some(DialogContent { title, body }) = dialog {
                <Modal {title} onclose={app.callback(|app, ()| app.close_dialog())}>
                    <NoticeBoard in_dialog=true />
                    { body }
                </Modal>
            }
        </div>
    }
}

fn set_title(title: Text, language: Language) {
    let app = common::APP.get(language);
    match title.get(language) {
        title if title == app => document().set_title(app),
        title => document().set_title(&format!("{title} · {app}")),
    }
}

fn content_of(dialog: Dialog, props: &FrameProps, language: Language) -> Option<DialogContent> {
    match dialog {
        Dialog::Rules => {
            let body = help(props.heading.help.as_ref()?, language);
            Some(DialogContent {
                title: common::RULES,
                body,
            })
        }
        Dialog::Settings => {
            let of_page = props.settings.clone();
            let body = later("all settings", move || Box::pin(settings(of_page.clone())));
            Some(DialogContent {
                title: common::SETTINGS,
                body,
            })
        }
        Dialog::Pupil => {
            let body = props.heading.pupil.as_ref()?.dialog.clone();
            Some(DialogContent {
                title: lesson::WHO_IS_HERE,
                body,
            })
        }
        Dialog::Share(offer) => {
            let title = offer.title.unwrap_or(common::SHARE);
            let body = later("share", move || Box::pin(share(offer.clone())));
            Some(DialogContent { title, body })
        }
        _ => match props.picker.clone() {
            Some(picker) if picker.dialog == dialog => Some(DialogContent {
                title: picker.title,
                body: picker.content,
            }),
            _ => props.dialog.clone(),
        },
    }
}

in_part! { menus, fn settings(of_page: Html) -> Html {
    html! { <div class="settings">{of_page}<DeviceSettings /></div> }
}}

in_part! { menus, fn share(offer: Rc<Offer>) -> Html {
    html! { <Share {offer} /> }
}}

fn help(help: &Help, language: Language) -> Html {
    let keys = help
        .keys
        .get(language)
        .lines()
        .chain(common::COMMON_KEYS.get(language).lines());
    html! {
        <div class="help">
            <ol>
                for rule in help.rules.get(language).lines() {
                    <li>{ rule }</li>
                }
            </ol>
            if let Some((label, to)) = help.further.clone() {
                <Link icon={icons::BOOK} {label} {to} />
            }
            { help.example.clone() }
            <h3>
                { common::KEYS.get(language) }
            </h3>
            <dl>
                for (key, action) in keys.filter_map(|line| line.split_once('\t')) {
                    <dt>{ key }</dt>
                    <dd>{ action }</dd>
                }
            </dl>
        </div>
    }
}

/// The question before something is deleted for good.
pub fn deletion_question(title: Text, question: String, ondelete: Callback<()>) -> DialogContent {
    let body = html! {
        <div class="stack">
            <p>{ question }</p>
            <Button
                icon={icons::BIN}
                label={title}
                testid="confirm-delete"
                once=true
                onpress={ondelete}
            />
        </div>
    };
    DialogContent { title, body }
}
