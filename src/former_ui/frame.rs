//! What surrounds every page: the bar, the messages and the open dialog.

use trojhra::i18n::{Message, Text, common, errors};
use yew::prelude::*;

use super::dialog::Modal;
use super::language::{language, t};
use super::route::Route;
use super::shell::{Command, Dialog, Shell};
use super::widgets::{button, group, heading, link, list_item, paragraph, status, when};
use super::{icons, settings, share};
use crate::platform::storage;

#[derive(Default)]
pub struct Frame<'a> {
    /// The page's own buttons in the bar.
    pub tools: Vec<Html>,
    /// Includes [`notices`], wherever they cover nothing.
    pub body: Html,
    /// Above the device's settings in their dialog, and drawn only while that is open.
    pub settings: Option<&'a dyn Fn() -> Html>,
    /// The title and content of [`Dialog::Page`].
    pub dialog: Option<(Text, Html)>,
}

impl Frame<'_> {
    pub fn view(self, shell: &Shell) -> Html {
        let dialog = match &shell.dialog {
            None => None,
            Some(Dialog::Rules) => Some((common::RULES, help(shell.route))),
            Some(Dialog::Settings) => Some((
                common::SETTINGS,
                group(
                    "settings",
                    [self.settings.map(|draw| draw()).unwrap_or_default(), settings::device(shell)],
                ),
            )),
            Some(Dialog::Share(offer)) => Some((common::SHARE, share::view(shell, offer))),
            Some(Dialog::Page) => self.dialog,
        };
        let on_close = shell.on(Command::Show(None));
        let close_button = button(icons::CLOSE, common::CLOSE, on_close.clone()).view();
        html! {
            <div class={classes!("frame", shell.presenting.then_some("presenting"))}>
                {bar(shell, self.tools)}
                <main tabindex="-1">{self.body}</main>
                if let Some((title, content)) = dialog {
                    <Modal title={t(title)} {close_button} {on_close}>{messages(shell)}{content}</Modal>
                }
            </div>
        }
    }
}

/// The errors and the note. While a dialog is open they show there instead.
pub fn notices(shell: &Shell) -> Html {
    when(shell.dialog.is_none(), messages(shell))
}

fn messages(shell: &Shell) -> Html {
    let dismiss =
        button(icons::CLOSE, common::CLOSE, shell.on(Command::ClearNotices)).compact().view();
    let sentence = |message: &Message| paragraph("", &message.get(language()));
    html! {
        <div class="notices">
            <div role="alert" tabindex={(shell.errors.len() > 1).then_some("0")}>
                {for shell.errors.iter().map(sentence)}
                {when(storage::is_failing(), paragraph("saving-off", t(errors::SAVING_OFF)))}
            </div>
            {status(shell.note.as_ref().map(sentence).unwrap_or_default())}
            {when(!shell.errors.is_empty() || shell.note.is_some(), dismiss)}
        </div>
    }
}

fn bar(shell: &Shell, mut tools: Vec<Html>) -> Html {
    let (route, sound) = (shell.route, shell.settings.sound);
    let show = |dialog| shell.on(Command::Show(Some(dialog)));
    let toggle_sound = shell.setter(|settings, ()| settings.sound = !settings.sound);
    let present = shell.on(Command::Present(!shell.presenting));
    tools.extend([
        when(
            route.help().is_some(),
            button(icons::HELP, common::RULES, show(Dialog::Rules)).test_id("rules").view(),
        ),
        button(icons::SETTINGS, common::SETTINGS, show(Dialog::Settings))
            .test_id("settings")
            .view(),
        when(
            route.is_game(),
            button(if sound { icons::SOUND } else { icons::MUTED }, common::SOUND, toggle_sound)
                .pressed(sound)
                .test_id("sound")
                .view(),
        ),
    ]);
    let (icon, label) = if shell.presenting {
        (icons::CLOSE, common::STOP_PRESENTING)
    } else {
        (icons::PRESENT, common::PRESENT)
    };
    html! {
        <header class="bar">
            {when(route != Route::Home, link(icons::HOME, common::HOME, Route::Home))}
            <h1>{t(route.title())}</h1>
            {for tools}
            {when(route.is_game(), button(icon, label, present).test_id("present").view())}
        </header>
    }
}

fn help(route: Route) -> Html {
    let Some((rules, keys)) = route.help() else {
        return Html::default();
    };
    let keys = t(keys)
        .lines()
        .chain(t(common::COMMON_KEYS).lines())
        .filter_map(|line| line.split_once('\t'));
    html! {
        <div class="help">
            <ol>{for t(rules).lines().map(list_item)}</ol>
            {when(route == Route::Triangle, link(icons::BOOK, Route::Why.title(), Route::Why))}
            {heading(t(common::KEYS))}
            <dl>{for keys.map(|(key, action)| html! { <><dt>{key}</dt><dd>{action}</dd></> })}</dl>
        </div>
    }
}
