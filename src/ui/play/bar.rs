//! The row of controls above every page.

use std::rc::Rc;

use yew::prelude::*;

use super::Duty;
use crate::i18n::{Text, common};
use crate::ui::app::{Dialog, routes, use_app, use_language, use_settings};
use crate::ui::components::icons::{self, Icon};
use crate::ui::components::{Button, Link};

#[derive(PartialEq, Properties)]
pub(super) struct BarProps {
    pub tools: Html,
    pub picker: Option<(Text, &'static str)>,
    pub duty: Option<Rc<Duty>>,
    pub is_game: bool,
    pub presenting: bool,
    pub is_menu_open: bool,
}

#[component]
pub(super) fn Bar(props: &BarProps) -> Html {
    let (app, language, sound) = (use_app(), use_language(), use_settings().sound);
    let (presenting, Some(page)) = (props.presenting, app.page()) else {
        return Html::default();
    };
    // A phone has room for four controls, and there the menu holds the rest.
    let has_menu =
        !presenting && (props.is_game || props.picker.is_some() && props.tools != Html::default());
    let (title, help) =
        props.duty.as_ref().map_or((page.title, page.help), |duty| (duty.title, duty.help));
    let is_open = props.is_menu_open;
    html! {
        <header class="bar">
            if let Some(duty) = &props.duty {
                <Button icon={icons::LEFT} label={duty.back} testid={duty.back_testid} once=true onpress={&duty.onback} />
            } else if page.route != routes::HOME { <Link icon={icons::HOME} label={common::HOME} to={routes::HOME} />
            }
            <h1>{title.get(language)}</h1>
            if let Some((label, testid)) = props.picker {
                <DialogButton icon={icons::GRID} {label} {testid} dialog={Dialog::Page} />
            }
            if help.is_some() {
                <DialogButton icon={icons::HELP} label={common::RULES} testid="rules" dialog={Dialog::Rules} />
            }
            if has_menu {
                <Button icon={icons::MORE} label={common::MORE} testid="menu" expanded={is_open} onpress={app.callback(move |app, ()| app.show_menu(!is_open))} />
            }
            <div class="more" onclick={app.callback(|app, _| app.show_menu(false))}>
                {props.tools.clone()}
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
            </div>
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
