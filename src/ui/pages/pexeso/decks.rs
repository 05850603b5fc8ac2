//! The dialog with the teacher's decks and the built-in ones.

use yew::prelude::*;

use crate::decks::{
    BuiltIn, CardLanguage, Deck, LARGEST_NUMBER, Operation, Sums, Topic, TopicSide, named_deck,
};
use crate::engine::{Language, Named};
use crate::formats::query::Query;
use crate::i18n::{common, pexeso as texts, reading, speech};
use crate::library::Kind;
use crate::routes::{Filter, Opening, Paper, Route};
use crate::ui::app::{App, Dialog, in_part, use_app, use_language};
use crate::ui::components::{Button, Choice, Look, Select, TextField, icons, named_choices};
use crate::ui::pages::item_list::ItemList;
use crate::ui::play::{Picker, later};

/// The sides of a topic's cards until others are chosen.
const USUAL_SIDES: [TopicSide; 2] = [None, Some(CardLanguage::English)];

pub fn deck_picker() -> Picker {
    let content = later("decks", || Box::pin(content()));
    Picker {
        dialog: Dialog::Decks,
        title: texts::DECKS,
        testid: "decks",
        content,
    }
}

in_part! { menus, fn content() -> Html {
    html! { <Decks /> }
}}

#[component]
fn Decks() -> Html {
    let app = use_app();
    let language = use_language();
    let sides = use_state(|| USUAL_SIDES);
    let choose_side = |side: usize| {
        let sides = sides.clone();
        move |chosen| {
            let mut next = *sides;
            next[side] = chosen;
            sides.set(next);
        }
    };

    html! {
        <div class="stack wide">
            <h3>{ texts::MY_DECKS.get(language) }</h3>
            <ItemList filter={Filter::from(Kind::Deck)} />
            <Button
                icon={icons::ADD}
                label={texts::OWN_DECK}
                look={Look::Primary}
                testid="make-deck"
                onpress={app.going_to(Route::DeckMaker(None))}
            />
            <h3>{ texts::TOPICS.get(language) }</h3>
            <div class="row">
                for (side, label) in [reading::FRONT, reading::BACK].into_iter().enumerate() {
                    <Select<TopicSide>
                        {label}
                        choices={side_choices(language)}
                        chosen={sides[side]}
                        onchange={choose_side(side)}
                    />
                }
            </div>
            <div class="items halves">
                for topic in Topic::all(*sides) {
                    { deck_row(&app, &topic.to_string(), &topic.deck(language)) }
                }
            </div>
            <h3>{ texts::SUMS.get(language) }</h3>
            <SumsDeck />
            <h3>{ texts::BUILT_IN_DECKS.get(language) }</h3>
            <div class="items">
                for deck in BuiltIn::ALL {
                    { deck_row(&app, deck.name(), &deck.deck(language)) }
                }
            </div>
        </div>
    }
}

#[component]
fn SumsDeck() -> Html {
    let app = use_app();
    let language = use_language();
    let operation = use_state(|| Operation::Add);
    let from = use_state(|| String::from("1"));
    let to = use_state(|| String::from("20"));

    let operations = named_choices(|operation| texts::operation(operation).get(language));
    let sums = Sums::parse(&format!("{}-{}-{}", operation.name(), *from, *to));
    let deck = sums
        .map(|sums| sums.deck(language))
        .filter(Deck::can_be_dealt);

    html! {
        <>
            <div class="row">
                <Select<Operation>
                    label={texts::OPERATION}
                    choices={operations}
                    chosen={*operation}
                    onchange={operation.setter().to_callback()}
                />
                <TextField
                    label={texts::FROM}
                    kind="number"
                    value={String::clone(&from)}
                    oninput={from.setter().to_callback()}
                />
                <TextField
                    label={texts::TO}
                    kind="number"
                    value={String::clone(&to)}
                    oninput={to.setter().to_callback()}
                />
            </div>
            <div role="status">
                if let Some((sums, deck)) = sums.zip(deck) {
                    { deck_row(&app, &sums.to_string(), &deck) }
                } else {
                    <p class="warning">{ texts::bad_range(LARGEST_NUMBER).get(language) }</p>
                }
            </div>
        </>
    }
}

/// `name` is the one that finds the deck.
fn deck_row(app: &App, name: &str, deck: &Deck) -> Html {
    let play = app.going_to(Route::Pexeso(Opening::Picked(name.into())));
    let edit = app.going_to(Route::DeckMaker(Some(name.into())));
    let print = app.going_to(Route::Print(Paper::Pexeso, Query::of("deck", name)));

    html! {
        <div class="item" role="group" aria-label={deck.name.clone()} data-deck={name.to_owned()}>
            <div class="item-name">
                <span>{ &deck.name }</span>
                <span class="quiet">{ texts::pairs(deck.pairs.len()).get(app.language()) }</span>
            </div>
            <div class="item-actions">
                <Button icon={icons::PLAY} label={common::PLAY} once=true onpress={play} />
                <Button
                    icon={icons::EDIT}
                    label={common::EDIT}
                    look={Look::Compact}
                    once=true
                    onpress={edit}
                />
                <Button
                    icon={icons::PRINT}
                    label={texts::PRINT}
                    look={Look::Compact}
                    onpress={print}
                />
            </div>
        </div>
    }
}

fn side_choices(language: Language) -> Vec<Choice<TopicSide>> {
    let picture = Choice::new(None, "picture", texts::PICTURE.get(language));
    let word = |card_language: CardLanguage| {
        Choice::new(
            Some(card_language),
            card_language.name(),
            speech::card_language(card_language).get(language),
        )
    };
    [picture]
        .into_iter()
        .chain(CardLanguage::PICTURED.map(word))
        .collect()
}

/// A choice of the built-in decks and the teacher's own, each by the name that finds it.
pub fn deck_choices(app: &App) -> Vec<Choice<String>> {
    let sums = |operation: &Operation| match operation {
        Operation::Add | Operation::Subtract => format!("{}-1-20", operation.name()),
        _ => format!("{}-1-10", operation.name()),
    };
    let mut names: Vec<String> = BuiltIn::ALL.iter().map(|deck| deck.name().into()).collect();
    names.extend(Topic::all(USUAL_SIDES).map(|topic| topic.to_string()));
    names.extend(Operation::ALL.iter().map(sums));

    let built_in = names
        .iter()
        .filter_map(|name| Some(Choice::named(name, named_deck(name, app.language())?.name)));
    let own = app.library().listed(Kind::Deck);
    built_in
        .chain(own.iter().map(|item| Choice::named(item.id, &item.name)))
        .collect()
}
