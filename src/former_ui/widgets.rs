//! Small pieces that every page uses. They are plain functions, which weigh less than components.

use trojhra::i18n::Text;
use web_sys::File;
use yew::html::Scope;
use yew::prelude::*;

use super::icons::Icon;
use super::language::t;
use super::route::Route;
use crate::platform::files;

const COMPACT: &str = "button compact";

/// A callback that sends one fixed message.
pub fn send<C: Component<Message: Clone>>(link: &Scope<C>, message: C::Message) -> Callback<()> {
    link.callback(move |()| message.clone())
}

/// A `div` with a class. One function for all of them is much smaller than `html!` at each place.
pub fn group(class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    fn draw(class: &'static str, children: Vec<Html>) -> Html {
        html! { <div {class}>{for children}</div> }
    }
    draw(class, children.into())
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{text.to_owned()}</p> }
}

pub fn span(class: &'static str, text: &str) -> Html {
    html! { <span {class}>{text.to_owned()}</span> }
}

pub fn list_item(text: &str) -> Html {
    html! { <li>{text.to_owned()}</li> }
}

/// What a screen reader should say when it changes.
pub fn status(content: Html) -> Html {
    html! { <div role="status">{content}</div> }
}

pub fn subtitle(text: &str) -> Html {
    html! { <h2>{text.to_owned()}</h2> }
}

pub fn heading(text: &str) -> Html {
    html! { <h3>{text.to_owned()}</h3> }
}

/// Nothing at all unless the condition holds.
pub fn when(condition: bool, html: Html) -> Html {
    if condition { html } else { Html::default() }
}

/// Speaks to screen readers only.
pub fn announcement(text: String) -> Html {
    html! { <p class="unseen" aria-live="polite" aria-atomic="true">{text}</p> }
}

/// Boxed, because a single pointer passes down a chain of calls in far less code.
pub struct Button(Box<ButtonParts>);

struct ButtonParts {
    icon: Icon,
    label: AttrValue,
    on_press: Callback<()>,
    class: &'static str,
    test_id: Option<&'static str>,
    enabled: bool,
    pressed: Option<bool>,
}

pub fn button(icon: Icon, label: Text, on_press: Callback<()>) -> Button {
    let label = t(label).into();
    Button(
        ButtonParts {
            icon,
            label,
            on_press,
            class: "button",
            test_id: None,
            enabled: true,
            pressed: None,
        }
        .into(),
    )
}

impl Button {
    pub fn primary(mut self) -> Self {
        self.0.class = "button primary";
        self
    }

    /// Shows the icon alone, for rows where a word would not fit.
    pub fn compact(mut self) -> Self {
        self.0.class = COMPACT;
        self
    }

    pub fn labelled(mut self, label: String) -> Self {
        self.0.label = label.into();
        self
    }

    pub fn test_id(mut self, id: &'static str) -> Self {
        self.0.test_id = Some(id);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.enabled = enabled;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn view(self) -> Html {
        let ButtonParts { icon, label, on_press, class, test_id, enabled, pressed } = *self.0;
        html! {
            <button
                type="button"
                {class}
                title={(class == COMPACT).then(|| label.clone())}
                data-testid={test_id}
                disabled={!enabled}
                aria-pressed={pressed.map(flag)}
                onclick={on_press.reform(|_| ())}
            >
                {icon.view()}{span("", &label)}
            </button>
        }
    }
}

/// The value of a true-or-false ARIA attribute.
pub fn flag(on: bool) -> &'static str {
    if on { "true" } else { "false" }
}

pub fn link(icon: Icon, label: Text, route: Route) -> Html {
    anchor(icon, label, route.hash(), None)
}

pub fn anchor(icon: Icon, label: Text, href: String, download: Option<&'static str>) -> Html {
    html! { <a class="button" {href} {download}>{icon.view()}{span("", t(label))}</a> }
}

/// A file picker that looks like a button.
pub fn file_button(
    icon: Icon,
    label: Text,
    test_id: &'static str,
    accept: Option<&'static str>,
    on_files: Callback<Vec<File>>,
) -> Html {
    let onchange = on_files.reform(|event: Event| files::take_from(&event.target_unchecked_into()));
    html! {
        <label class="button">
            {icon.view()}{span("", t(label))}
            <input type="file" multiple=true data-testid={test_id} {accept} {onchange} />
        </label>
    }
}

/// A text whose lines are each a heading, a tab and a paragraph, with a picture for each if given.
pub fn sections(text: Text, pictures: Vec<Html>) -> Html {
    let mut pictures = pictures.into_iter();
    let section = |(title, body): (&'static str, &'static str)| {
        group(
            "section",
            [pictures.next().unwrap_or_default(), subtitle(title), paragraph("", body)],
        )
    };
    group(
        "sections",
        t(text).lines().filter_map(|line| line.split_once('\t')).map(section).collect::<Vec<_>>(),
    )
}
