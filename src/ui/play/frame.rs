//! What surrounds every page: the bar and the open dialog.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::bar::Bar;
use super::device_settings::DeviceSettings;
use super::share::Share;
use super::{Duty, NoticeBoard, later};
use crate::i18n::{Text, common};
use crate::platform::page;
use crate::ui::app::{Dialog, Offer, in_part, use_app, use_language, use_store};
use crate::ui::components::{Link, Modal, icons};

/// The page's own dialog, and the button that opens it.
#[derive(Clone, PartialEq)]
pub struct Picker {
    pub title: Text,
    pub testid: &'static str,
    pub content: Html,
}

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    /// The page's own buttons in the bar.
    #[prop_or_default]
    pub tools: Html,
    #[prop_or_default]
    pub picker: Option<Picker>,
    /// The title and content of [`Dialog::Detail`].
    #[prop_or_default]
    pub detail: Option<(Text, Html)>,
    /// Above the device's settings in their dialog.
    #[prop_or_default]
    pub settings: Html,
    #[prop_or_default]
    pub is_game: bool,
    #[prop_or_default]
    pub duty: Option<Rc<Duty>>,
    /// Includes a [`NoticeBoard`], wherever it covers nothing.
    pub children: Html,
}

in_part! { menus, fn settings(of_page: Html) -> Html {
    html! { <div class="settings">{of_page}<DeviceSettings /></div> }
}}

in_part! { menus, fn share(offer: Rc<Offer>) -> Html {
    html! { <Share {offer} /> }
}}

#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let app = use_app();
    use_store(&app.screen);
    let screen = app.screen.get().clone();
    // A link may open a page while a dialog of the previous one still holds the focus.
    use_effect_with(screen.dialog.is_some(), |&has_dialog| {
        if !has_dialog
            && document().active_element().is_none_or(|element| element.tag_name() == "BODY")
        {
            page::focus("main");
        }
    });
    let dialog = screen.dialog.and_then(|dialog| match dialog {
        Dialog::Rules => Some((common::RULES, html! { <Help duty={props.duty.clone()} /> })),
        Dialog::Settings => {
            let of_page = props.settings.clone();
            Some((
                common::SETTINGS,
                later("all settings", move || Box::pin(settings(of_page.clone()))),
            ))
        }
        Dialog::Share(offer) => Some((
            offer.title.unwrap_or(common::SHARE),
            later("share", move || Box::pin(share(offer.clone()))),
        )),
        Dialog::Detail => props.detail.clone(),
        Dialog::Page => props.picker.clone().map(|picker| (picker.title, picker.content)),
    });
    let picker = props.picker.as_ref().map(|picker| (picker.title, picker.testid));
    html! {
        <div class={classes!("frame", screen.presenting.then_some("presenting"))}>
            <Bar tools={props.tools.clone()} {picker} duty={props.duty.clone()} is_game={props.is_game} presenting={screen.presenting} is_menu_open={screen.is_menu_open} />
            <main tabindex="-1">{props.children.clone()}</main>
            if let Some((title, content)) = dialog {
                <Modal {title} onclose={app.callback(|app, ()| app.show(None))}>
                    <NoticeBoard in_dialog=true />
                    {content}
                </Modal>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct HelpProps {
    duty: Option<Rc<Duty>>,
}

#[component]
fn Help(HelpProps { duty }: &HelpProps) -> Html {
    let (app, language) = (use_app(), use_language());
    let further = app.page().and_then(|page| page.further);
    let Some((rules, keys)) =
        duty.as_ref().map_or(app.page().and_then(|page| page.help), |duty| duty.help)
    else {
        return Html::default();
    };
    let keys = keys.get(language).lines().chain(common::COMMON_KEYS.get(language).lines());
    html! {
        <div class="help">
            <ol>for rule in rules.get(language).lines() { <li>{rule}</li> }</ol>
            if let Some(further) = further {
                <Link icon={icons::BOOK} label={further.title} to={further.route} />
            }
            <h3>{common::KEYS.get(language)}</h3>
            <dl>
                for (key, action) in keys.filter_map(|line| line.split_once('\t')) {
                    <dt>{key}</dt><dd>{action}</dd>
                }
            </dl>
        </div>
    }
}
