//! The dialog with the teacher's decks and the built-in ones.

use yew::prelude::*;

use crate::decks::{
    BuiltIn, Deck, LARGEST_NUMBER, Operation, Sums, Tongue, Topic, TopicSide, named_deck,
};
use crate::engine::{Language, Named};
use crate::i18n::{common, pexeso as texts, reading, speech};
use crate::library::Kind;
use crate::ui::app::{App, Launch, in_part, routes, use_app, use_language};
use crate::ui::components::{Button, Choice, Look, Select, TextField, icons, named_choices};
use crate::ui::pages::shelf::Shelf;
use crate::ui::play::{Picker, later};

pub fn deck_picker() -> Picker {
    Picker { title: texts::DECKS, testid: "decks", content: later("decks", || Box::pin(content())) }
}

in_part! { menus, fn content() -> Html {
    html! { <Decks /> }
}}

#[component]
fn Decks() -> Html {
    let (app, language) = (use_app(), use_language());
    let go = |route, launch: Launch| {
        app.callback(move |app, ()| {
            app.clear_notices();
            app.go(route, launch.clone());
        })
    };
    let (sides, operation) =
        (use_state(|| [None, Some(Tongue::English)]), use_state(|| Operation::Add));
    let (from, to) = (use_state(|| String::from("1")), use_state(|| String::from("20")));
    let choose_side = |side: usize| {
        let sides = sides.clone();
        move |chosen| sides.set([0, 1].map(|at| if at == side { chosen } else { sides[at] }))
    };
    let sums = Sums::parse(&format!("{}-{}-{}", operation.name(), *from, *to));
    let sums = sums.map(|sums| (sums, sums.deck(language))).filter(|(_, deck)| deck.can_be_dealt());
    let item = |name: String, deck: &Deck| {
        let launch = Launch::BuiltIn(name.clone());
        html! {
            <div class="item" role="group" aria-label={deck.name.clone()} data-deck={name}>
                <div class="item-name"><span>{&deck.name}</span><span class="quiet">{texts::pairs(deck.pairs.len()).get(language)}</span></div>
                <div class="item-actions">
                    <Button icon={icons::PLAY} label={common::PLAY} once=true onpress={go(routes::PEXESO, launch.clone())} />
                    <Button icon={icons::EDIT} label={common::EDIT} look={Look::Compact} once=true onpress={go(routes::MAKER, launch.clone())} />
                    <Button icon={icons::PRINT} label={texts::PRINT} look={Look::Compact} onpress={go(routes::PRINT, launch)} />
                </div>
            </div>
        }
    };
    html! {
        <div class="stack wide">
            <h3>{texts::MY_DECKS.get(language)}</h3>
            <Shelf kind={Kind::Deck} />
            <Button icon={icons::ADD} label={texts::OWN_DECK} look={Look::Primary} testid="make-deck" onpress={go(routes::MAKER, Launch::New)} />
            <h3>{texts::TOPICS.get(language)}</h3>
            <div class="row">
                for (side, label) in [reading::FRONT, reading::BACK].into_iter().enumerate() {
                    <Select<TopicSide> {label} choices={side_choices(language)} chosen={sides[side]} onchange={choose_side(side)} />
                }
            </div>
            <div class="items halves">{for Topic::all(*sides).map(|topic| item(topic.to_string(), &topic.deck(language)))}</div>
            <h3>{texts::SUMS.get(language)}</h3>
            <div class="row">
                <Select<Operation>
                    label={texts::OPERATION}
                    choices={named_choices(|operation| texts::operation(operation).get(language))}
                    chosen={*operation}
                    onchange={operation.setter().to_callback()}
                />
                <TextField label={texts::FROM} kind="number" value={AttrValue::from(String::clone(&from))} oninput={from.setter().to_callback()} />
                <TextField label={texts::TO} kind="number" value={AttrValue::from(String::clone(&to))} oninput={to.setter().to_callback()} />
            </div>
            <div role="status">
                if let Some((sums, deck)) = sums {
                    {item(sums.to_string(), &deck)}
                } else {
                    <p class="warning">{texts::bad_range(LARGEST_NUMBER).get(language)}</p>
                }
            </div>
            <h3>{texts::BUILT_IN_DECKS.get(language)}</h3>
            <div class="items">{for BuiltIn::ALL.iter().map(|deck| item(deck.name().into(), &deck.deck(language)))}</div>
        </div>
    }
}

fn side_choices(language: Language) -> Vec<Choice<TopicSide>> {
    let picture =
        Choice { value: None, name: "picture".into(), words: texts::PICTURE.get(language).into() };
    let word = |tongue: Tongue| Choice {
        value: Some(tongue),
        name: tongue.name().into(),
        words: speech::tongue(tongue).get(language).into(),
    };
    [picture].into_iter().chain(Tongue::PICTURED.map(word)).collect()
}

/// The teacher's decks and a choice of the built-in ones, each by the name that finds it.
pub fn deck_choices(app: &App) -> Vec<Choice<usize>> {
    let language = app.language();
    let own = app
        .library()
        .items()
        .into_iter()
        .filter(|item| !item.binned && item.content.kind() == Kind::Deck);
    let topics = Topic::all([None, Some(Tongue::English)]).map(|topic| topic.to_string());
    let sums = Operation::ALL.iter().map(|operation| {
        format!(
            "{}-1-{}",
            operation.name(),
            if matches!(operation, Operation::Add | Operation::Subtract) { 20 } else { 10 }
        )
    });
    let built_in = BuiltIn::ALL.iter().map(|deck| deck.name().into()).chain(topics).chain(sums);
    let titled = built_in
        .filter_map(|name: String| Some((named_deck(&name, language)?.name, name)))
        .chain(own.map(|item| (item.name.clone(), item.id.into())));
    titled.enumerate().map(|(value, (words, name))| Choice { value, name, words }).collect()
}
