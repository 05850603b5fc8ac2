//! What surrounds every page: the bar and the open dialog.

use gloo::utils::document;
use yew::prelude::*;

use super::NoticeBoard;
use super::device_settings::DeviceSettings;
use super::share::Share;
use crate::i18n::{Text, common};
use crate::platform::page;
use crate::ui::app::{App, Dialog, Page, routes, use_app, use_language, use_settings, use_shared};
use crate::ui::components::icons::{self, Icon};
use crate::ui::components::{Button, Link, Modal};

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
    /// Above the device's settings in their dialog.
    #[prop_or_default]
    pub settings: Html,
    #[prop_or_default]
    pub is_game: bool,
    /// Includes a [`NoticeBoard`], wherever it covers nothing.
    pub children: Html,
}

fn current_page(app: &App) -> Option<&'static Page> {
    app.visit.get().as_ref().map(|visit| visit.page)
}

#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let app = use_app();
    use_shared(&app.screen);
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
        Dialog::Rules => Some((common::RULES, html! { <Help /> })),
        Dialog::Settings => Some((
            common::SETTINGS,
            html! { <div class="settings">{props.settings.clone()}<DeviceSettings /></div> },
        )),
        Dialog::Share(offer) => Some((common::SHARE, html! { <Share {offer} /> })),
        Dialog::Page => props.picker.clone().map(|picker| (picker.title, picker.content)),
    });
    let picker = props.picker.as_ref().map(|picker| (picker.title, picker.testid));
    html! {
        <div class={classes!("frame", screen.presenting.then_some("presenting"))}>
            <Bar tools={props.tools.clone()} {picker} is_game={props.is_game} presenting={screen.presenting} />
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
struct BarProps {
    tools: Html,
    picker: Option<(Text, &'static str)>,
    is_game: bool,
    presenting: bool,
}

#[component]
fn Bar(props: &BarProps) -> Html {
    let (app, language, sound) = (use_app(), use_language(), use_settings().sound);
    let (presenting, Some(page)) = (props.presenting, current_page(&app)) else {
        return Html::default();
    };
    html! {
        <header class="bar">
            if page.route != routes::HOME {
                <Link icon={icons::HOME} label={common::HOME} to={routes::HOME} />
            }
            <h1>{page.title.get(language)}</h1>
            if let Some((label, testid)) = props.picker {
                <DialogButton icon={icons::GRID} {label} {testid} dialog={Dialog::Page} />
            }
            {props.tools.clone()}
            if page.help.is_some() {
                <DialogButton icon={icons::HELP} label={common::RULES} testid="rules" dialog={Dialog::Rules} />
            }
            <DialogButton icon={icons::SETTINGS} label={common::SETTINGS} testid="settings" dialog={Dialog::Settings} />
            if props.is_game {
                <Button
                    icon={if sound { icons::SOUND } else { icons::MUTED }}
                    label={common::SOUND}
                    testid="sound"
                    pressed={sound}
                    onpress={app.setter(|settings, ()| settings.sound = !settings.sound)}
                />
                <Button
                    icon={if presenting { icons::CLOSE } else { icons::PRESENT }}
                    label={if presenting { common::STOP_PRESENTING } else { common::PRESENT }}
                    testid="present"
                    onpress={app.callback(move |app, ()| app.present(!presenting))}
                />
            }
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct DialogButtonProps {
    icon: Icon,
    label: Text,
    testid: &'static str,
    dialog: Dialog,
}

#[component]
fn DialogButton(props: &DialogButtonProps) -> Html {
    let dialog = props.dialog.clone();
    let onpress = use_app().callback(move |app, ()| app.show(Some(dialog.clone())));
    html! { <Button icon={props.icon} label={props.label} testid={props.testid} {onpress} /> }
}

#[component]
fn Help() -> Html {
    let (app, language) = (use_app(), use_language());
    let Some(Page { help: Some((rules, keys)), further, .. }) = current_page(&app) else {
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
