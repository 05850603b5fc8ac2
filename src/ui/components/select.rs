//! A drop-down list whose choices are values of any type.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use crate::engine::Named;
use crate::i18n::Message;
use crate::ui::app::use_language;

#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    /// The option's value in the page.
    pub name: String,
    pub words: String,
}

impl<T> Choice<T> {
    pub fn new(value: T, name: impl ToString, words: impl Into<String>) -> Self {
        Self {
            value,
            name: name.to_string(),
            words: words.into(),
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Choice<U> {
        Choice {
            value: change(self.value),
            name: self.name,
            words: self.words,
        }
    }
}

impl Choice<String> {
    /// A choice whose value is its own name.
    pub fn named(name: impl ToString, words: impl Into<String>) -> Self {
        Self::new(name.to_string(), name, words)
    }
}

pub fn named_choices<T: Named>(words: impl Fn(T) -> &'static str) -> Vec<Choice<T>> {
    T::ALL
        .iter()
        .map(|&value| Choice::new(value, value.name(), words(value)))
        .collect()
}

pub fn number_choices<T: Copy + ToString>(
    numbers: impl IntoIterator<Item = T>,
    words: impl Fn(T) -> String,
) -> Vec<Choice<T>> {
    numbers
        .into_iter()
        .map(|number| Choice::new(number, number, words(number)))
        .collect()
}

/// Numbers that stand for themselves.
pub fn plain_numbers<T: Copy + ToString>(numbers: impl IntoIterator<Item = T>) -> Vec<Choice<T>> {
    number_choices(numbers, |number| number.to_string())
}

#[derive(PartialEq, Properties)]
pub struct Props<T: PartialEq> {
    pub label: Message,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    #[prop_or_default]
    pub testid: Option<&'static str>,
    pub onchange: Callback<T>,
}

#[component]
pub fn Select<T: Clone + PartialEq + 'static>(props: &Props<T>) -> Html {
    let values: Vec<T> = props
        .choices
        .iter()
        .map(|choice| choice.value.clone())
        .collect();
    let options: Vec<_> = props
        .choices
        .iter()
        .map(|choice| choice.clone().map(drop))
        .collect();
    let selected = values
        .iter()
        .position(|value| *value == props.chosen)
        .unwrap_or(0);
    let onselect = props
        .onchange
        .reform(move |index: usize| values[index].clone());

    html! {
        <SelectElement
            label={props.label.clone()}
            testid={props.testid}
            {options}
            {selected}
            {onselect}
        />
    }
}

#[derive(PartialEq, Properties)]
struct ElementProps {
    label: Message,
    options: Vec<Choice<()>>,
    selected: usize,
    testid: Option<&'static str>,
    onselect: Callback<usize>,
}

/// Not generic, so that its markup is in the download only once.
#[component]
fn SelectElement(props: &ElementProps) -> Html {
    let label = props.label.get(use_language());
    let field = use_node_ref();
    let onchange = props.onselect.reform(|event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .selected_index() as usize
    });
    // The `selected` attribute stops working once the user has picked something, and WebKit
    // loses the choice while the options are being inserted.
    use_effect({
        let field = field.clone();
        let selected = props.selected as i32;
        move || {
            if let Some(select) = field.cast::<HtmlSelectElement>() {
                select.set_selected_index(selected);
            }
        }
    });

    html! {
        <label class="field">
            <span>{ label }</span>
            <select ref={field} data-testid={props.testid} {onchange}>
                for (index, option) in props.options.iter().cloned().enumerate() {
                    <option value={option.name} selected={index == props.selected}>
                        { option.words }
                    </option>
                }
            </select>
        </label>
    }
}
