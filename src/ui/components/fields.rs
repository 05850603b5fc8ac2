//! Labelled form controls.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::engine::Named;
use crate::i18n::{Message, Text, common};
use crate::ui::app::use_language;

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: Message,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    let label = props.label.get(use_language());
    let onchange = props
        .onchange
        .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" checked={props.checked} {onchange} />{label}</label> }
}

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: Message,
    pub value: AttrValue,
    #[prop_or("text")]
    pub kind: &'static str,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub testid: Option<&'static str>,
    /// Hears every keystroke.
    #[prop_or_default]
    pub oninput: Option<Callback<String>>,
    /// Hears only a finished entry, for values that would do harm half typed.
    #[prop_or_default]
    pub onchange: Option<Callback<String>>,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let label = props.label.get(use_language());
    let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    html! {
        <label class="field">
            <span>{label}</span>
            <input
                type={props.kind}
                dir="auto"
                autocomplete="off"
                value={&props.value}
                placeholder={&props.placeholder}
                data-testid={props.testid}
                oninput={props.oninput.as_ref().map(|hear| hear.reform(move |event: InputEvent| typed(&event)))}
                onchange={props.onchange.as_ref().map(|hear| hear.reform(move |event: Event| typed(&event)))}
            />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct TextAreaProps {
    pub label: Text,
    pub value: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<&'static str>,
    pub testid: &'static str,
    /// For prose. A list or a program keeps its lines.
    #[prop_or_default]
    pub wraps: bool,
    pub oninput: Callback<String>,
}

/// Chromium types the clipboard of an on-screen keyboard with two events for each line.
/// This takes all the lines in one change.
fn insert_lines_at_once(event: &Event) -> Option<String> {
    let input = event.dyn_ref::<InputEvent>().filter(|input| input.input_type() == "insertText")?;
    let lines = input.data().filter(|text| text.contains('\n'))?;
    let field = event.target_dyn_into::<HtmlTextAreaElement>()?;
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    field.set_range_text_with_start_and_end_and_mode(&lines, start, end, "end").ok()?;
    event.prevent_default();
    Some(field.value())
}

#[component]
pub fn TextArea(props: &TextAreaProps) -> Html {
    let field = use_node_ref();
    use_effect_with((field.clone(), props.oninput.clone()), |(field, oninput)| {
        let (oninput, options) = (oninput.clone(), EventListenerOptions::enable_prevent_default());
        let listener = field.get().map(|field| {
            EventListener::new_with_options(&field, "beforeinput", options, move |event| {
                if let Some(text) = insert_lines_at_once(event) {
                    oninput.emit(text);
                }
            })
        });
        || drop(listener)
    });
    let label = props.label.get(use_language());
    let oninput = props
        .oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="field">
            <span>{label}</span>
            <textarea
                ref={field}
                wrap={if props.wraps { "soft" } else { "off" }}
                spellcheck="false"
                autocapitalize="off"
                value={&props.value}
                placeholder={props.placeholder}
                data-testid={props.testid}
                {oninput}
            />
        </label>
    }
}

#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    /// The option's value in the page.
    pub name: String,
    pub words: String,
}

impl<T> Choice<T> {
    pub fn standing_for<U>(self, value: U) -> Choice<U> {
        Choice { value, name: self.name, words: self.words }
    }
}

pub fn named_choices<T: Named>(words: impl Fn(T) -> &'static str) -> Vec<Choice<T>> {
    let choice =
        |&value: &T| Choice { value, name: value.name().into(), words: words(value).into() };
    T::ALL.iter().map(choice).collect()
}

pub fn number_choices<T: Copy + ToString>(
    numbers: impl IntoIterator<Item = T>,
    words: impl Fn(T) -> String,
) -> Vec<Choice<T>> {
    numbers
        .into_iter()
        .map(|value| Choice { value, name: value.to_string(), words: words(value) })
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct SelectProps<T: PartialEq> {
    pub label: Message,
    pub choices: Vec<Choice<T>>,
    pub chosen: T,
    #[prop_or_default]
    pub testid: Option<&'static str>,
    pub onchange: Callback<T>,
}

#[component]
pub fn Select<T: Copy + PartialEq + 'static>(props: &SelectProps<T>) -> Html {
    let values: Vec<T> = props.choices.iter().map(|choice| choice.value).collect();
    let chosen = values.iter().position(|&value| value == props.chosen).unwrap_or(0);
    let options: Vec<_> =
        props.choices.iter().map(|choice| (choice.name.clone(), choice.words.clone())).collect();
    let onchange = props.onchange.reform(move |index: usize| values[index]);
    html! { <IndexSelect label={props.label.clone()} testid={props.testid} {options} {chosen} {onchange} /> }
}

#[derive(PartialEq, Properties)]
struct IndexSelectProps {
    label: Message,
    options: Vec<(String, String)>,
    chosen: usize,
    testid: Option<&'static str>,
    onchange: Callback<usize>,
}

#[component]
fn IndexSelect(props: &IndexSelectProps) -> Html {
    let label = props.label.get(use_language());
    let onchange = props.onchange.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    // The `selected` attribute stops working once the user has picked something, and WebKit
    // loses the choice while the options are being inserted.
    let (field, chosen) = (use_node_ref(), props.chosen as i32);
    let select = field.clone();
    use_effect(move || {
        select
            .cast::<HtmlSelectElement>()
            .into_iter()
            .for_each(|select| select.set_selected_index(chosen))
    });
    html! {
        <label class="field">
            <span>{label}</span>
            <select ref={field} data-testid={props.testid} {onchange}>
                for (index, (name, words)) in props.options.iter().cloned().enumerate() {
                    <option value={name} selected={index == props.chosen}>{words}</option>
                }
            </select>
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct AdvancedProps {
    pub children: Html,
}

/// Folds away what only the exam's own format calls for.
#[component]
pub fn Advanced(AdvancedProps { children }: &AdvancedProps) -> Html {
    let label = common::ADVANCED.get(use_language());
    html! { <details class="advanced"><summary>{label}</summary><div class="stack">{children.clone()}</div></details> }
}
