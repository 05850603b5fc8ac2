//! A deck as A4 sheets of square cards.

use gloo::utils::window;
use trojhra::decks::{BuiltIn, Deck, Face};
use trojhra::engine::Named;
use trojhra::i18n::{errors, pexeso as texts};
use yew::prelude::*;

use super::{face, shelf};
use crate::platform::storage;
use crate::ui::fields::checkbox;
use crate::ui::frame::{Frame, notices};
use crate::ui::icons;
use crate::ui::language::language;
use crate::ui::route::Route;
use crate::ui::shell::{Launch, PageProps};
use crate::ui::widgets::{button, group, link, paragraph};

const PRINTED_DECK: &str = "trojhra.print";
/// Four by five, as `.sheet` in `print.css` lays them out.
const CARDS_PER_SHEET: usize = 20;

pub enum Msg {
    Read(Deck),
    Backs(bool),
}

#[derive(Default)]
pub struct Print {
    deck: Deck,
    backs: bool,
}

impl Component for Print {
    type Message = Msg;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        load(ctx);
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PageProps) -> bool {
        if ctx.props().is_relaunch_of(old) {
            load(ctx);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Read(deck) => self.deck = deck,
            Msg::Backs(backs) => self.backs = backs,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let shell = &ctx.props().shell;
        let faces: Vec<&Face> = self.deck.usable().into_iter().flat_map(|pair| &pair.0).collect();
        let mut sheets = Vec::new();
        for faces in faces.chunks(CARDS_PER_SHEET) {
            let card = |&face: &&Face| face::view(face, 1.0);
            sheets.push(sheet(faces.iter().map(card).collect()));
            if self.backs {
                // A full sheet of backs lines up with any front, however the printer turns the paper.
                sheets.push(sheet(vec![
                    group("printed-back", [icons::GRID.view()]);
                    CARDS_PER_SHEET
                ]));
            }
        }
        let options = [
            button(icons::PRINT, texts::PRINT, Callback::from(|()| drop(window().print())))
                .primary()
                .test_id("print")
                .view(),
            checkbox(texts::PRINT_BACKS, self.backs, ctx.link().callback(Msg::Backs)),
            paragraph(
                "quiet",
                &format!(
                    "{} · {}",
                    self.deck.name,
                    texts::print_sheets(faces.len().div_ceil(CARDS_PER_SHEET)).get(language())
                ),
            ),
        ];
        let body = group("print", [notices(shell), group("row", options), group("sheets", sheets)]);
        Frame {
            tools: vec![link(icons::GRID, texts::MAKER, Route::DeckMaker)],
            body,
            ..Frame::default()
        }
        .view(shell)
    }
}

fn sheet(cards: Vec<Html>) -> Html {
    // In millimetres: ticks in the margins, in line with every cut.
    let down = (0..=4).map(|cut| format!("M{0} 27v7M{0} 263v7", 15 + 45 * cut));
    let across = (0..=5).map(|cut| format!("M6 {0}h7M197 {0}h7", 36 + 45 * cut));
    let marks = html! { <svg class="cut-marks" viewBox="0 0 210 297" aria-hidden="true"><path d={down.chain(across).collect::<String>()} /></svg> };
    group("sheet", [marks, group("printed-cards", cards)])
}

fn load(ctx: &Context<Print>) {
    let id = match &*ctx.props().launch {
        Launch::Deck(id) => Some(id.clone()),
        Launch::Query(query) => query.get("deck").map(Into::into),
        Launch::Files(_) | Launch::Level(..) => None,
    };
    let id =
        id.or_else(|| storage::tab_value(PRINTED_DECK)).unwrap_or(BuiltIn::Pictures.name().into());
    storage::set_tab_value(PRINTED_DECK, &id);
    let shell = ctx.props().shell.clone();
    ctx.link().send_future(async move {
        let deck = shelf::get(&id).await.unwrap_or_else(|| {
            shell.fail(errors::no_such_deck(errors::quoted(&id)));
            Deck::default()
        });
        shelf::load_photos(&deck.pairs).await;
        Msg::Read(deck)
    });
}
