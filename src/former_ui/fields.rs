//! Labelled form controls.

use trojhra::engine::Named;
use trojhra::i18n::Text;
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::html::Scope;
use yew::prelude::*;

use super::language::t;
use super::widgets::span;

/// A callback for a form whose messages are changes to the value that it holds.
pub fn edit<C, S, T>(link: &Scope<C>, change: impl Fn(&mut S, T) + Copy + 'static) -> Callback<T>
where
    C: Component<Message = Box<dyn FnOnce(&mut S)>>,
    T: 'static,
{
    link.callback(move |value| -> C::Message { Box::new(move |held| change(held, value)) })
}

fn field(label: &str, control: Html) -> Html {
    html! { <label class="field">{span("", label)}{control}</label> }
}

fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn checkbox(label: Text, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{t(label)}</label> }
}

/// Reports every keystroke.
pub fn text_field(label: &str, value: &str, placeholder: &str, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| typed(&event));
    field(
        label,
        html! { <input type="text" autocomplete="off" value={value.to_owned()} placeholder={placeholder.to_owned()} {oninput} /> },
    )
}

/// Reports only a finished entry, for values that would do harm half typed.
pub fn entry_field(
    label: Text,
    kind: &'static str,
    value: String,
    on_change: Callback<String>,
) -> Html {
    field(
        t(label),
        html! { <input type={kind} {value} onchange={on_change.reform(|event: Event| typed(&event))} /> },
    )
}

pub fn text_area(
    label: Text,
    value: AttrValue,
    placeholder: &'static str,
    on_input: Callback<String>,
) -> Html {
    let oninput = on_input
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    field(
        t(label),
        html! { <textarea wrap="off" spellcheck="false" autocapitalize="off" {value} {placeholder} {oninput} /> },
    )
}

/// Each option is its value in the page and its words. Reports the chosen index.
pub fn select(
    label: &str,
    options: Vec<(String, String)>,
    chosen: usize,
    on_change: Callback<usize>,
) -> Html {
    let onchange = on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    let option = |(index, (value, words))| html! { <option {value} selected={index == chosen}>{words}</option> };
    // The `selected` attribute alone stops working once the user has picked something.
    field(
        label,
        html! { <select ~selectedIndex={chosen as u32} {onchange}>{for options.into_iter().enumerate().map(option)}</select> },
    )
}

pub fn named_select<T: Named>(
    label: &str,
    chosen: T,
    words: fn(T) -> &'static str,
    on_change: Callback<T>,
) -> Html {
    let options = T::ALL.iter().map(|&value| (value.name().into(), words(value).into())).collect();
    let index = T::ALL.iter().position(|&value| value == chosen).unwrap_or(0);
    select(label, options, index, on_change.reform(|index: usize| T::ALL[index]))
}

pub fn number_select(
    label: Text,
    numbers: Vec<usize>,
    chosen: usize,
    words: &dyn Fn(usize) -> String,
    on_change: Callback<usize>,
) -> Html {
    let options = numbers.iter().map(|&number| (number.to_string(), words(number))).collect();
    let index = numbers.iter().position(|&number| number == chosen).unwrap_or(0);
    select(t(label), options, index, on_change.reform(move |index: usize| numbers[index]))
}

/// Enter in any of the fields submits, like the button under them.
pub fn form(fields: Vec<Html>, submit_label: Text, on_submit: Callback<()>) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form {onsubmit}>{for fields}<button class="button primary">{t(submit_label)}</button></form> }
}
