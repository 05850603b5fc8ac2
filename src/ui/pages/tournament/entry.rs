//! Who plays, what, and by which format.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::read_roster;
use crate::classroom::tournament::{Contest, FEWEST_PLAYERS, Format, MOST_PLAYERS, Tournament};
use crate::engine::Named;
use crate::i18n::{pexeso, tournament as texts, triangle};
use crate::library::{Content, Item};
use crate::platform::page;
use crate::ui::app::{Launch, routes, use_app, use_language, use_local};
use crate::ui::components::{
    Button, Choice, Look, RosterField, Select, icons, named_choices, plain_numbers,
};
use crate::ui::pages::pexeso::deck_choices;

/// Neither game can be drawn on these: six vertices always hold a triangle, and the pairs are odd in number.
const VERTICES: [usize; 3] = [6, 7, 8];
const CARDS: [usize; 3] = [10, 18, 30];
const MOST_SWISS_ROUNDS: usize = 9;

#[component]
pub fn Entry() -> Html {
    let (app, language) = (use_app(), use_language());
    use_local();
    let (game, vertices, cards, deck) =
        (use_state(|| 0), use_state(|| VERTICES[0]), use_state(|| CARDS[1]), use_state(|| 0));
    let (chosen_format, chosen_rounds) = (use_state(|| None), use_state(|| None));
    let (names, decks) = (read_roster(&app.library().local.rosters().current), deck_choices(&app));
    let (count, is_pexeso) = (names.len().clamp(FEWEST_PLAYERS, MOST_PLAYERS), *game == 1);
    let (format, most_rounds) =
        (chosen_format.unwrap_or(Format::usual(count)), MOST_SWISS_ROUNDS.min((count - 1) | 1));
    let rounds = chosen_rounds.unwrap_or(Format::usual_rounds(count)).min(most_rounds);
    let size = match format {
        Format::League => texts::size(count * (count - 1) / 2, (count - 1) | 1),
        Format::Swiss => texts::size(rounds * (count / 2), rounds),
        Format::Knockout => texts::size(count - 1, Format::usual_rounds(count)),
    };
    let titles = [triangle::TITLE, pexeso::TITLE].map(|title| title.get(language));
    let contest = match decks.get(*deck).filter(|_| is_pexeso) {
        Some(deck) => Contest::Pexeso { deck: deck.name.clone(), cards: *cards },
        None => Contest::Triangle { vertices: *vertices },
    };
    let (name, has_names) =
        (format!("{} · {}", texts::TITLE.get(language), titles[*game]), !names.is_empty());
    let start = app.callback(move |app, ()| {
        app.clear_notices();
        match Tournament::new(
            names.clone(),
            contest.clone(),
            format,
            rounds,
            &mut page::chance(None),
        ) {
            Ok(event) => app.go(
                routes::TOURNAMENT,
                Launch::Item(
                    app.library().add(Item::new(&name, Content::Tournament(Rc::new(event)))).id,
                ),
            ),
            Err(error) => app.fail(error),
        }
    });
    let games = (0..).zip(["trojuholnik", "pexeso"]).map(|(value, name)| Choice {
        value,
        name: name.into(),
        words: titles[value].into(),
    });
    let formats = (0..)
        .zip(named_choices(|format| texts::format(format).get(language)))
        .map(|(index, choice)| choice.map(|_| index));
    html! {
        <div class="entry">
            <RosterField />
            <div class="stack">
                <Select<usize> label={texts::GAME} testid="tournament-game" choices={games.collect::<Vec<_>>()} chosen={*game} onchange={game.setter().to_callback()} />
                <div class="row">
                    if is_pexeso {
                        <Select<usize> label={pexeso::DECKS} choices={decks} chosen={*deck} onchange={deck.setter().to_callback()} />
                        <Select<usize> label={pexeso::CARDS} choices={plain_numbers(CARDS)} chosen={*cards} onchange={cards.setter().to_callback()} />
                    } else {
                        <Select<usize> label={triangle::VERTICES} choices={plain_numbers(VERTICES)} chosen={*vertices} onchange={vertices.setter().to_callback()} />
                    }
                </div>
                <div class="row">
                    <Select<usize> label={texts::FORMAT} testid="tournament-format" choices={formats.collect::<Vec<_>>()} chosen={format as usize} onchange={chosen_format.setter().to_callback().reform(|index: usize| Some(Format::ALL[index]))} />
                    if format == Format::Swiss {
                        <Select<usize> label={texts::ROUNDS} choices={plain_numbers(1..=most_rounds)} chosen={rounds} onchange={chosen_rounds.setter().to_callback().reform(Some)} />
                    }
                </div>
                <p class="quiet">if has_names { {size.get(language)}{" "} }{texts::tie_break(format).get(language)}</p>
                <Button icon={icons::CUP} label={texts::START} look={Look::Primary} testid="start" once=true onpress={start} />
            </div>
        </div>
    }
}
