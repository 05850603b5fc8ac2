//! Buttons, and the links and file pickers that look like them.

use web_sys::File;
use yew::html::IntoPropValue;
use yew::prelude::*;

use super::icons::Icon;
use crate::engine::Named;
use crate::i18n::{Message, Text};
use crate::platform::files;
use crate::platform::remote::Remote;
use crate::routes::Route;
use crate::ui::app::{use_app, use_language};

impl IntoPropValue<Message> for Text {
    fn into_prop_value(self) -> Message {
        self.into()
    }
}

/// The value of a true-or-false ARIA attribute.
pub fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    /// The icon alone, for rows where a word would not fit.
    Compact,
}

impl Look {
    pub fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
            Self::Compact => "button compact",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub icon: Icon,
    pub label: Message,
    pub onpress: Callback<()>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub testid: Option<&'static str>,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    /// Whether a double click or tap counts as one press, even if the page shifts under it.
    #[prop_or_default]
    pub once: bool,
    /// The key of a presenter's remote that presses it too.
    #[prop_or_default]
    pub remote: Option<Remote>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let label = AttrValue::from(props.label.get(use_language()));
    html! {
        <button
            type="button"
            class={props.look.class()}
            title={(props.look == Look::Compact).then(|| label.clone())}
            data-testid={props.testid}
            data-once={props.once.then_some("")}
            data-remote={props.remote.map(Named::name)}
            disabled={props.disabled}
            aria-pressed={props.pressed.map(flag)}
            aria-expanded={props.expanded.map(flag)}
            onclick={props.onpress.reform(|_| ())}
        >
            { props.icon }
            <span>{ label }</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub icon: Icon,
    pub label: Text,
    pub to: Route,
}

#[component]
pub fn Link(LinkProps { icon, label, to }: &LinkProps) -> Html {
    let label = label.get(use_language());
    html! {
        <a class="button" href={to.to_string()}>
            { *icon }
            <span>{ label }</span>
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub struct FileButtonProps {
    pub icon: Icon,
    pub label: Text,
    pub testid: &'static str,
    #[prop_or_default]
    pub accept: Option<AttrValue>,
    #[prop_or_default]
    pub takes_folder: bool,
    /// Takes one file, in place of the app.
    #[prop_or_default]
    pub onfile: Option<Callback<File>>,
}

/// By default, a picker takes every kind of file that the app reads.
#[component]
pub fn FileButton(
    &FileButtonProps {
        icon,
        label,
        testid,
        ref accept,
        takes_folder,
        ref onfile,
    }: &FileButtonProps,
) -> Html {
    let app = use_app();
    let language = use_language();
    let multiple = onfile.is_none();
    let onfile = onfile.clone();
    let onchange = app.callback(move |app, event: Event| {
        let files = files::take_from(&event.target_unchecked_into());
        match &onfile {
            Some(onfile) => files.into_iter().for_each(|file| onfile.emit(file)),
            None => app.open_files(files),
        }
    });
    html! {
        <label class="button">
            { icon }
            <span>{ label.get(language) }</span>
            <input
                type="file"
                {multiple}
                webkitdirectory={takes_folder}
                data-testid={testid}
                {accept}
                {onchange}
            />
        </label>
    }
}
