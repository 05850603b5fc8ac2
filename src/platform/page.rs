//! The screen, the clock and chance.

use gloo::utils::{document, document_element, window};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

use crate::engine::Chance;

#[wasm_bindgen]
extern "C" {
    /// The loader's way of saying in words that the page has stopped.
    #[wasm_bindgen(js_name = trojhraCrashed)]
    pub fn show_crash(detail: &str);
}

/// Where others can open this page. `None` when it runs from a file.
pub fn web_address() -> Option<String> {
    let address = window().location().href().ok()?;
    address
        .split('#')
        .next()
        .filter(|address| address.starts_with("http"))
        .map(Into::into)
}

pub fn was_reloaded() -> bool {
    let navigation = window()
        .performance()
        .map(|performance| performance.get_entries_by_type("navigation").get(0));
    navigation
        .and_then(|entry| Reflect::get(&entry, &"type".into()).ok()?.as_string())
        .as_deref()
        == Some("reload")
}

pub fn languages() -> Vec<String> {
    window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

/// Milliseconds on a clock that never goes back.
pub fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

/// The date where the user is, such as `2026-09-01`.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!(
        "{}-{:02}-{:02}",
        now.get_full_year(),
        now.get_month() + 1,
        now.get_date()
    )
}

/// Returns once the browser has drawn what has changed.
pub async fn painted() {
    let frame =
        js_sys::Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    let _ = wasm_bindgen_futures::JsFuture::from(frame).await;
    gloo::timers::future::TimeoutFuture::new(0).await;
}

pub fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| now() as u32)
}

/// Few enough digits to be read out to a class.
pub fn short_seed() -> u32 {
    random() % 1_000_000
}

/// Seeded as an address asks, or else at random.
pub fn chance(seed: Option<u32>) -> Chance {
    Chance::new(seed.unwrap_or_else(random))
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// An iPhone or an embedded page may refuse, which is no error: the page then fills its window.
pub fn set_full_screen(on: bool) {
    let (owner, method): (JsValue, _) = if on {
        (document_element().into(), "requestFullscreen")
    } else {
        (document().into(), "exitFullscreen")
    };
    // web-sys drops the promise, and an unhandled refusal would be logged as an error.
    if on != is_full_screen()
        && let Ok(method) =
            Reflect::get(&owner, &method.into()).and_then(JsCast::dyn_into::<Function>)
        && let Ok(promise) = method
            .call0(&owner)
            .and_then(JsCast::dyn_into::<js_sys::Promise>)
    {
        drop(wasm_bindgen_futures::JsFuture::from(promise));
    }
}

pub fn print() {
    let _ = window().print();
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Scrolls no further than it must.
pub fn reveal(selector: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    find(selector)
        .into_iter()
        .for_each(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// The value of an attribute such as `data-card` on the element or an ancestor.
pub fn value_at(element: Option<Element>, attribute: &str) -> Option<String> {
    element?
        .closest(&format!("[{attribute}]"))
        .ok()??
        .get_attribute(attribute)
}

pub fn target_value(event: &Event, attribute: &str) -> Option<String> {
    value_at(event.target().map(JsCast::unchecked_into), attribute)
}

pub fn focused_value(attribute: &str) -> Option<String> {
    value_at(document().active_element(), attribute)
}

pub fn focus_value(attribute: &str, value: impl std::fmt::Display) {
    focus(&format!("[{attribute}='{value}']"));
}

/// Compares names as people do: by the language's alphabet, and with *2* before *10*.
pub fn name_order(language: &str) -> impl Fn(&JsValue, &JsValue) -> std::cmp::Ordering + use<> {
    let options = js_sys::Object::new();
    let _ = Reflect::set(&options, &"numeric".into(), &true.into());
    let compare =
        js_sys::Intl::Collator::new(&js_sys::Array::of1(&language.into()), &options).compare();
    move |one, other| {
        let order = compare
            .call2(&JsValue::NULL, one, other)
            .ok()
            .and_then(|order| order.as_f64());
        (order.unwrap_or(0.0) as i32).cmp(&0)
    }
}

/// Copies a field's text by the one way that also works on plain HTTP and from a file.
pub fn copy_from(selector: &str) -> bool {
    find(selector).is_some_and(|field| {
        match field.dyn_ref::<web_sys::HtmlTextAreaElement>() {
            Some(area) => area.select(),
            None => field.unchecked_ref::<web_sys::HtmlInputElement>().select(),
        }
        document()
            .unchecked_ref::<web_sys::HtmlDocument>()
            .exec_command("copy")
            == Ok(true)
    })
}
