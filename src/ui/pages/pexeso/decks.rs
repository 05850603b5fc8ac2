//! The dialog with the teacher's decks and the built-in ones.

use yew::prelude::*;

use crate::decks::BuiltIn;
use crate::engine::Named;
use crate::i18n::{common, pexeso as texts};
use crate::library::Kind;
use crate::ui::app::{Launch, routes, use_app, use_language};
use crate::ui::components::{Button, Look, icons};
use crate::ui::pages::shelf::Shelf;
use crate::ui::play::Picker;

pub fn deck_picker() -> Picker {
    Picker { title: texts::DECKS, testid: "decks", content: html! { <Decks /> } }
}

#[component]
fn Decks() -> Html {
    let (app, language) = (use_app(), use_language());
    let go = |route, launch: Launch| {
        app.callback(move |app, ()| {
            app.clear_notices();
            app.go(route, launch.clone());
        })
    };
    html! {
        <div class="stack wide">
            <h3>{texts::MY_DECKS.get(language)}</h3>
            <Shelf kind={Kind::Deck} />
            <Button icon={icons::ADD} label={texts::OWN_DECK} look={Look::Primary} testid="make-deck" onpress={go(routes::MAKER, Launch::New)} />
            <h3>{texts::BUILT_IN_DECKS.get(language)}</h3>
            <div class="items">
                for (name, deck) in BuiltIn::ALL.iter().map(|deck| (deck.name(), deck.deck(language))) {
                    <div class="item" role="group" aria-label={deck.name.clone()} data-deck={name}>
                        <div class="item-name"><span>{deck.name}</span><span class="quiet">{texts::pairs(deck.pairs.len()).get(language)}</span></div>
                        <div class="item-actions">
                            <Button icon={icons::PLAY} label={common::PLAY} once=true onpress={go(routes::PEXESO, Launch::BuiltIn(name.into()))} />
                            <Button icon={icons::EDIT} label={common::EDIT} look={Look::Compact} once=true onpress={go(routes::MAKER, Launch::BuiltIn(name.into()))} />
                            <Button icon={icons::PRINT} label={texts::PRINT} look={Look::Compact} onpress={go(routes::PRINT, Launch::BuiltIn(name.into()))} />
                        </div>
                    </div>
                }
            </div>
        </div>
    }
}
