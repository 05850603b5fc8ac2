//! A deck as A4 sheets of square cards.

use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::pexeso::find_deck;
use crate::decks::{BuiltIn, Deck, Face};
use crate::engine::Named;
use crate::i18n::{maker, pexeso as texts};
use crate::ui::app::{Launch, Visit, routes, use_app, use_language};
use crate::ui::components::{Button, CardFace, Checkbox, Link, Look, icons};
use crate::ui::play::{Frame, NoticeBoard};

const PRINTED_DECK: &str = "trojhra.print";
/// Four by five, as `.sheet` in `print.css` lays them out.
const CARDS_PER_SHEET: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn Print(Props { visit }: &Props) -> Html {
    let (app, language, deck, has_backs) =
        (use_app(), use_language(), use_state(Deck::default), use_state(|| false));
    let set_deck = deck.setter();
    use_effect_with(visit.clone(), move |visit| {
        let asked = match &*visit.launch {
            Launch::Item(id) => Some(id.to_string()),
            Launch::BuiltIn(name) => Some(name.clone()),
            Launch::Query(query) => query.get("deck").map(Into::into),
            Launch::New | Launch::Trial(..) => None,
        };
        let local = &app.library().local;
        let name = asked
            .or_else(|| local.tab_value(PRINTED_DECK))
            .unwrap_or(BuiltIn::Pictures.name().into());
        local.set_tab_value(PRINTED_DECK, &name);
        spawn_local(async move {
            set_deck.set(
                find_deck(&app, &name).await.map_err(|error| app.fail(error)).unwrap_or_default(),
            )
        });
    });
    let faces: Vec<&Face> = deck.usable().into_iter().flat_map(|pair| &pair.0).collect();
    html! {
        <Frame tools={html! { <Link icon={icons::GRID} label={maker::MAKER} to={routes::MAKER} /> }}>
            <div class="print">
                <NoticeBoard />
                <div class="row">
                    <Button icon={icons::PRINT} label={texts::PRINT} look={Look::Primary} testid="print" once=true onpress={|()| _ = window().print()} />
                    <Checkbox label={texts::PRINT_BACKS} checked={*has_backs} onchange={has_backs.setter().to_callback()} />
                    <p class="quiet">{deck.name.clone()}{" · "}{texts::print_sheets(faces.len().div_ceil(CARDS_PER_SHEET)).get(language)}</p>
                </div>
                <div class="sheets">
                    for faces in faces.chunks(CARDS_PER_SHEET) {
                        <Sheet>for &face in faces { <CardFace face={face.clone()} on_paper=true /> }</Sheet>
                        // A full sheet of backs lines up with any front, however the printer turns the paper.
                        if *has_backs {
                            <Sheet>for _ in 0..CARDS_PER_SHEET { <div class="printed-back">{icons::GRID}</div> }</Sheet>
                        }
                    }
                </div>
            </div>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct SheetProps {
    children: Html,
}

#[component]
fn Sheet(SheetProps { children }: &SheetProps) -> Html {
    // In millimetres: ticks in the margins, in line with every cut.
    let down = (0..=4).map(|cut| format!("M{0} 0v7M{0} 234v7", 2 + 45 * cut));
    let across = (0..=5).map(|cut| format!("M0 {0}h2M182 {0}h2", 8 + 45 * cut));
    html! {
        <div class="sheet">
            <svg class="cut-marks" viewBox="0 0 184 241" aria-hidden="true"><path d={down.chain(across).collect::<String>()} /></svg>
            <div class="printed-cards">{children.clone()}</div>
        </div>
    }
}
