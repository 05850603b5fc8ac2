//! Labelled form controls.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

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
    html! {
        <label class="check">
            <input type="checkbox" checked={props.checked} {onchange} />
            { label }
        </label>
    }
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
    // The page may be drawn again before an entry is finished, and must not wipe it.
    let unfinished = use_state_eq(|| None::<AttrValue>);
    let keep_unfinished = unfinished.setter().to_callback();
    let oninput = props
        .oninput
        .clone()
        .unwrap_or_else(|| keep_unfinished.reform(|typed: String| Some(typed.into())))
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onblur = keep_unfinished.reform(|_| None);
    let onchange = props.onchange.as_ref().map(|onchange| {
        onchange.reform(move |event: Event| {
            let entry = event.target_unchecked_into::<HtmlInputElement>().value();
            // An entry that is taken comes back as the new value. A refused one must not stay.
            keep_unfinished.emit(None);
            entry
        })
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <input
                type={props.kind}
                dir="auto"
                autocomplete="off"
                value={unfinished.as_ref().unwrap_or(&props.value)}
                placeholder={&props.placeholder}
                data-testid={props.testid}
                {oninput}
                {onblur}
                {onchange}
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
    let input = event
        .dyn_ref::<InputEvent>()
        .filter(|input| input.input_type() == "insertText")?;
    let lines = input.data().filter(|text| text.contains('\n'))?;
    let field = event.target_dyn_into::<HtmlTextAreaElement>()?;
    let start = field.selection_start().ok()??;
    let end = field.selection_end().ok()??;
    field
        .set_range_text_with_start_and_end_and_mode(&lines, start, end, "end")
        .ok()?;
    event.prevent_default();
    Some(field.value())
}

#[component]
pub fn TextArea(props: &TextAreaProps) -> Html {
    let field = use_node_ref();
    use_effect_with(
        (field.clone(), props.oninput.clone()),
        |(field, oninput)| {
            let oninput = oninput.clone();
            let options = EventListenerOptions::enable_prevent_default();
            let listener = field.get().map(|field| {
                EventListener::new_with_options(&field, "beforeinput", options, move |event| {
                    if let Some(text) = insert_lines_at_once(event) {
                        oninput.emit(text);
                    }
                })
            });
            || drop(listener)
        },
    );
    let label = props.label.get(use_language());
    let oninput = props
        .oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="field">
            <span>{ label }</span>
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

#[derive(PartialEq, Properties)]
pub struct AdvancedProps {
    pub children: Html,
}

/// Folds away what only the exam's own format calls for.
#[component]
pub fn Advanced(AdvancedProps { children }: &AdvancedProps) -> Html {
    let label = common::ADVANCED.get(use_language());
    html! {
        <details class="advanced">
            <summary>{ label }</summary>
            <div class="stack">{ children.clone() }</div>
        </details>
    }
}
