use futures::future::abortable;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::options::Options;
use super::order::{order, remember};
use super::pages::sheets;
use super::sheet::Sheets;
use crate::formats::query::Query;
use crate::i18n::{lesson, maker, mosaic, pexeso as texts, triangle};
use crate::ui::app::{Launch, Visit, routes, use_app, use_language};
use crate::ui::components::{Button, Link, Look, icons};
use crate::ui::pages::maker::Bench;
use crate::ui::play::{Frame, NoticeBoard};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn Print(Props { visit }: &Props) -> Html {
    let (app, language, route) = (use_app(), use_language(), visit.page.route);
    let first = use_memo(visit.clone(), |visit| {
        order(&app, visit).map_err(|error| app.fail(error)).unwrap_or_default()
    });
    let (changed, made) = (use_state(|| None::<(Visit, Query)>), use_state(Sheets::default));
    let order = changed
        .as_ref()
        .filter(|changed| changed.0 == *visit)
        .map_or(&*first, |changed| &changed.1)
        .clone();
    let (making, show) = (app.clone(), made.setter());
    use_effect_with((route, order.clone(), language), move |(route, order, _)| {
        let (route, order) = (*route, order.clone());
        let (work, handle) = abortable(async move {
            show.set(
                sheets(&making, route, &order)
                    .await
                    .map_err(|error| making.fail(error))
                    .unwrap_or_default(),
            )
        });
        spawn_local(async { _ = work.await });
        move || handle.abort()
    });
    let (change, visit_launch, visit) = (changed.setter(), &visit.launch, visit.clone());
    let onchange = app.callback(move |app, order: Query| {
        app.clear_notices();
        remember(app, route, &order);
        change.set(Some((visit.clone(), order)));
    });
    let (label, to) = match route {
        routes::MOSAIC_PRINT => (mosaic::TITLE, routes::MOSAIC),
        routes::TRIANGLE_PRINT => (triangle::TITLE, routes::TRIANGLE),
        routes::LESSON_PRINT => (lesson::TITLE, routes::PLANNER),
        _ if Bench::current(&app).is_some() && !matches!(**visit_launch, Launch::BuiltIn(_)) => {
            (maker::MAKER, routes::MAKER)
        }
        _ => (texts::TITLE, routes::PEXESO),
    };
    html! {
        <Frame tools={html! { <Link icon={icons::GRID} {label} {to} /> }}>
            <div class="stack print">
                <div><NoticeBoard /></div>
                <Options {route} {order} {onchange} />
                <div class="row">
                    <Button icon={icons::PRINT} label={texts::PRINT} look={Look::Primary} testid="print" once=true onpress={|()| _ = window().print()} />
                    <p class="quiet">{texts::print_sheets(made.pages.len() + made.keys.len()).get(language)}</p>
                </div>
                <div class="sheets">
                    for (number, sheet) in (1_usize..).zip(made.pages.iter().chain(&made.keys)) { <div class="sheet" data-sheet={number.to_string()}>{sheet.clone()}</div> }
                </div>
            </div>
        </Frame>
    }
}
