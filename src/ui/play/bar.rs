//! The row of controls above every page.

use yew::prelude::*;

use super::Heading;
use crate::i18n::{Text, common};
use crate::routes::Route;
use crate::ui::app::{App, Dialog, use_app, use_language, use_settings, use_store};
use crate::ui::components::{Button, Link, icons};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub heading: Heading,
    /// The page's own buttons.
    pub tools: Html,
    /// The label, test id and dialog of the page's list of levels or decks.
    pub picker: Option<(Text, &'static str, Dialog)>,
    pub is_game: bool,
}

#[component]
pub(super) fn Bar(
    Props {
        heading,
        tools,
        picker,
        is_game,
    }: &Props,
) -> Html {
    let app = use_app();
    let language = use_language();
    let has_sound = use_settings().sound;
    let screen = use_store(&app.screen);
    let is_menu_open = screen.is_menu_open;
    // A phone has room for four controls, and there the menu holds the rest.
    let is_crowded = *is_game || picker.is_some() && *tools != Html::default();
    let toggle_menu = app.callback(move |app, ()| app.show_menu(!is_menu_open));

    html! {
        <header class="bar">
            if let Some(back) = &heading.back {
                <Button
                    icon={icons::LEFT}
                    label={back.label}
                    testid={back.testid}
                    once=true
                    onpress={&back.onpress}
                />
            } else if app.route() != Route::Home {
                <Link icon={icons::HOME} label={common::HOME} to={Route::Home} />
            }
            <h1>{ heading.title.get(language) }</h1>
            if let Some(pupil) = &heading.pupil {
                { pupil.button.clone() }
            }
            if let Some((label, testid, dialog)) = picker.clone() {
                <Button icon={icons::GRID} {label} {testid} onpress={app.showing(dialog)} />
            }
            if heading.help.is_some() {
                <Button
                    icon={icons::HELP}
                    label={common::RULES}
                    testid="rules"
                    onpress={app.showing(Dialog::Rules)}
                />
            }
            if is_crowded && !screen.presenting {
                <Button
                    icon={icons::MORE}
                    label={common::MORE}
                    testid="menu"
                    expanded={is_menu_open}
                    onpress={toggle_menu}
                />
            }
            <div class="more" onclick={app.callback(|app, _| app.show_menu(false))}>
                { tools.clone() }
                <Button
                    icon={icons::SETTINGS}
                    label={common::SETTINGS}
                    testid="settings"
                    onpress={app.showing(Dialog::Settings)}
                />
                if *is_game {
                    { sound_button(&app, has_sound) }
                }
                if *is_game || app.route().can_be_presented() {
                    { present_button(&app, screen.presenting) }
                }
            </div>
        </header>
    }
}

fn sound_button(app: &App, has_sound: bool) -> Html {
    let icon = if has_sound {
        icons::SOUND
    } else {
        icons::MUTED
    };
    let toggle = app.setter(|settings, ()| settings.sound = !settings.sound);
    html! {
        <Button {icon} label={common::SOUND} testid="sound" pressed={has_sound} onpress={toggle} />
    }
}

fn present_button(app: &App, is_presenting: bool) -> Html {
    let icon = if is_presenting {
        icons::CLOSE
    } else {
        icons::PRESENT
    };
    let label = if is_presenting {
        common::STOP_PRESENTING
    } else {
        common::PRESENT
    };
    let toggle = app.callback(move |app, ()| app.present(!is_presenting));
    html! {
        <Button {icon} {label} testid="present" onpress={toggle} />
    }
}
