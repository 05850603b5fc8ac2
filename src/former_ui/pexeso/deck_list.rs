//! The teacher's decks, the built-in ones and the bin.

use trojhra::decks::{BuiltIn, Deck};
use trojhra::engine::Named;
use trojhra::i18n::{common, pexeso as texts};
use yew::prelude::*;

use super::shelf;
use crate::ui::icons;
use crate::ui::language::{language, t};
use crate::ui::route::Route;
use crate::ui::shell::{Command, Launch, Shell};
use crate::ui::widgets::{button, group, heading, paragraph, send, span, when};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shell: Shell,
    pub on_play: Callback<String>,
    #[prop_or_default]
    pub on_delete: Callback<String>,
}

#[derive(Clone)]
pub enum Msg {
    Listed(Vec<(String, Deck)>),
    SetDeleted(String, bool),
    EmptyBin,
}

pub struct DeckList(Vec<(String, Deck)>);

impl Component for DeckList {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        change_and_list(ctx, None);
        Self(Vec::new())
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().shell.restores != old.shell.restores {
            change_and_list(ctx, None);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Listed(decks) => self.0 = decks,
            change => change_and_list(ctx, Some(change)),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let own = |deleted: bool| {
            self.0
                .iter()
                .filter(|own| own.1.deleted == deleted)
                .map(|(id, deck)| row(ctx, id, deck))
                .collect::<Vec<_>>()
        };
        let built_in = BuiltIn::ALL
            .iter()
            .filter_map(|deck| Some(row(ctx, deck.name(), &shelf::built_in(deck.name())?)));
        let (kept, mut bin) = (own(false), own(true));
        if !bin.is_empty() {
            bin.insert(0, heading(t(common::BIN)));
            bin.push(button(icons::BIN, common::EMPTY_BIN, send(ctx.link(), Msg::EmptyBin)).view());
        }
        let new_deck =
            ctx.props().shell.on(Command::Go(Route::DeckMaker, Launch::Deck(String::new())));
        group(
            "stack wide",
            [
                heading(t(texts::MY_DECKS)),
                when(kept.is_empty(), paragraph("quiet", t(texts::NO_DECKS))),
                group("stack", kept),
                button(icons::ADD, texts::OWN_DECK, new_deck).primary().test_id("make-deck").view(),
                group("stack", bin),
                heading(t(texts::BUILT_IN_DECKS)),
                group("stack", built_in.collect::<Vec<_>>()),
            ],
        )
    }
}

fn change_and_list(ctx: &Context<DeckList>, change: Option<Msg>) {
    let on_delete = ctx.props().on_delete.clone();
    ctx.link().send_future(async move {
        match change {
            Some(Msg::SetDeleted(id, deleted)) => {
                if let Some(deck) = shelf::get(&id).await {
                    shelf::put(&id, &Deck { deleted, ..deck }).await;
                }
                if deleted {
                    on_delete.emit(id);
                }
            }
            Some(Msg::EmptyBin) => shelf::empty_bin().await,
            Some(Msg::Listed(_)) | None => {}
        }
        Msg::Listed(shelf::list().await)
    });
}

fn row(ctx: &Context<DeckList>, id: &str, deck: &Deck) -> Html {
    let (Props { shell, on_play, .. }, owned_id) = (ctx.props(), id.to_owned());
    let go = |route| shell.on(Command::Go(route, Launch::Deck(id.into())));
    let toggle = send(ctx.link(), Msg::SetDeleted(id.into(), !deck.deleted));
    let actions = if deck.deleted {
        vec![button(icons::UNDO, common::BRING_BACK, toggle).view()]
    } else {
        vec![
            button(icons::PLAY, common::PLAY, on_play.reform(move |()| owned_id.clone())).view(),
            button(icons::EDIT, common::EDIT, go(Route::DeckMaker)).compact().view(),
            button(icons::PRINT, texts::PRINT, go(Route::Print)).compact().view(),
            when(
                BuiltIn::from_name(id).is_none(),
                button(icons::BIN, common::DELETE, toggle).compact().view(),
            ),
        ]
    };
    html! {
        <div class="deck" role="group" aria-label={deck.name.clone()} data-deck={id.to_owned()}>
            {group("deck-name", [span("", &deck.name), span("quiet", &texts::pairs(deck.pairs.len()).get(language()))])}
            {group("row", actions)}
        </div>
    }
}
