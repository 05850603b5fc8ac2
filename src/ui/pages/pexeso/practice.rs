//! The boards for learning, matching and writing, and what follows them.

use yew::prelude::*;

use super::board::{Revision, card_grid, preloads, pressing_cards, shows_result};
use super::dealing::set_table;
use super::start::mode_icon;
use super::writing::WritingBoard;
use crate::decks::{Pair, face_name};
use crate::engine::{Language, Play, Rules};
use crate::games::pexeso::{Matching, Mode, Place, Practice, Setup, Turning};
use crate::i18n::pexeso as texts;
use crate::platform::page;
use crate::platform::remote::Remote;
use crate::ui::app::in_part;
use crate::ui::components::{Button, CardFace, Look, Stars, flag, icons};
use crate::ui::play::{Request, View};

/// As `.lesson` in `practice.css` has it.
const LESSON_ASPECT: f64 = 1.25;

in_part! { practice, pub fn board(view: View<Turning>) -> Html {
    practice_board(&view)
}}

in_part! { practice, pub fn messages(view: View<Turning>) -> Html {
    progress(&view)
}}

fn practice_board(view: &View<Turning>) -> Html {
    let language = view.app.language();
    let play = view.play();
    let pairs = play.session().setup().pairs();
    let shown = play.session().game_after(play.context.step());
    let Some(practice) = shown.practice() else {
        return Html::default();
    };
    let board = match practice {
        Practice::Match(matching) => matching_board(&play, matching, language),
        Practice::Write(writing) => {
            html! {
                <WritingBoard view={view.clone()} writing={writing.clone()} />
            }
        }
        &Practice::Learn(at) => pair_to_learn(
            pairs,
            at,
            play.controller.is_revealed || play.session().game().is_over(),
            language,
        ),
    };

    html! {
        <div class="stage practice" onclick={pressing_cards(view)}>
            { board }
            if shows_result(&play) {
                { revision(practice, pairs) }
            }
            { preloads(pairs) }
        </div>
    }
}

fn matching_board(play: &Play<Turning>, matching: &Matching, language: Language) -> Html {
    let count = matching.cards.len();
    let cards = Place::all(count).map(|place| card_to_match(play, matching, place, language));
    card_grid(cards.collect(), matching.columns(), language)
}

fn card_to_match(
    play: &Play<Turning>,
    matching: &Matching,
    place: Place,
    language: Language,
) -> Html {
    let card = matching.cards[place.index()];
    let side = card % 2;
    let face = play.session().setup().face(card);
    let name = AttrValue::from(face_name(face, language).to_owned());
    let is_taken = matching.taken[place.index()];
    let is_wrong = play
        .controller
        .wrong
        .is_some_and(|places| places.contains(&place));
    let label = if is_taken {
        texts::face_taken(place, &name)
    } else {
        texts::face_of_side(&name, side + 1)
    };

    html! {
        <button
            class={classes!("card", ["first", "second"][side], is_wrong.then_some("wrong"))}
            data-card={place.to_string()}
            data-state={if is_taken { "taken" } else { "up" }}
            data-face={&name}
            aria-label={label.get(language)}
            aria-pressed={flag(play.controller.selected == Some(place))}
        >
            <CardFace key={matching.round} face={face.clone()} />
        </button>
    }
}

fn pair_to_learn(pairs: &[Pair], at: usize, is_revealed: bool, language: Language) -> Html {
    let Pair(faces) = &pairs[at.min(pairs.len() - 1)];
    html! {
        <div key={at} class="lesson">
            for (place, face) in Place::all(2).zip(faces) {
                if is_revealed || place.index() == 0 {
                    <button
                        class="card"
                        data-card={place.to_string()}
                        data-state="up"
                        data-face={face_name(face, language).to_owned()}
                    >
                        <CardFace face={face.clone()} aspect={LESSON_ASPECT} />
                    </button>
                } else {
                    <button
                        class="card"
                        data-card={place.to_string()}
                        data-state="down"
                        aria-label={texts::REVEAL.get(language)}
                    >
                        <span class="card-back" />
                    </button>
                }
            }
        </div>
    }
}

/// The pairs that were missed, or else all of them.
fn revision(practice: &Practice, dealt: &[Pair]) -> Html {
    if let Practice::Learn(_) = practice {
        return html! {
            <Revision title={texts::DEALT_PAIRS} pairs={dealt.to_vec()} />
        };
    }
    let missed: Vec<Pair> = practice
        .missed()
        .into_iter()
        .map(|pair| dealt[pair].clone())
        .collect();

    html! {
        if missed.is_empty() {
            <Revision title={texts::NONE_MISSED} pairs={dealt.to_vec()} />
        } else {
            <Revision title={texts::MISSED} pairs={missed} />
        }
    }
}

/// How far the practice has come, and at its end what to do next.
fn progress(view: &View<Turning>) -> Html {
    let language = view.app.language();
    let play = view.play();
    let setup = play.session().setup();
    let shown = play.session().game_after(play.context.step());
    let total = setup.pairs().len();
    let Some(practice) = shown.practice() else {
        return Html::default();
    };
    let advice = match practice {
        Practice::Learn(_) => texts::HOW_TO_LEARN,
        Practice::Match(_) => texts::HOW_TO_MATCH,
        Practice::Write(_) => texts::HOW_TO_WRITE,
    };
    let is_tested = setup.table.mode != Mode::Learn;

    html! {
        if shows_result(&play) {
            <div class="result">
                if is_tested && setup.table.is_solo() {
                    <Stars count={practice.stars()} />
                }
                if view.terms.allows_choices {
                    { next_steps(view, setup, practice) }
                }
            </div>
        } else {
            <label class="progress">
                if let Some(portion) = setup.portion {
                    <b data-testid="portion">
                        { texts::portion((portion.end() + 1).saturating_sub(total).max(1), portion.end(), portion.deck_length).get(language) }
                    </b>
                }
                if let (&Practice::Learn(at), false) = (practice, setup.table.is_solo()) {
                    <b>{ texts::pair_of((at + 1).min(total), total).get(language) }</b>
                }
                <progress max={total.to_string()} value={practice.done().to_string()} />
                { advice.get(language) }
            </label>
        }
    }
}

/// The first is the one to take. Another mode goes on with the very same pairs.
fn next_steps(view: &View<Turning>, setup: &Setup, practice: &Practice) -> Html {
    let again = |next: Setup| view.ask(move |()| Request::again(next.clone()));
    let in_mode = |mode: Mode, testid| {
        (
            mode_icon(mode),
            texts::mode(mode),
            testid,
            again(setup.again_in(mode, &mut page::chance(None))),
        )
    };
    let mut steps = Vec::new();
    if let Some(missed) = setup.only(&practice.missed(), &mut page::chance(None)) {
        steps.push((
            icons::RESTART,
            texts::PRACTISE_MISSED,
            "practise-missed",
            again(missed),
        ));
    }
    if setup.portion.is_some() && setup.table.mode != Mode::Learn {
        let learn_next = set_table(&view.app, view, |table, ()| table.set_mode(Mode::Learn));
        steps.push((icons::BOOK, texts::NEXT_PORTION, "next-portion", learn_next));
    }
    let next_mode = match setup.table.mode {
        Mode::Learn => Mode::Match,
        Mode::Match => Mode::Write,
        Mode::Write | Mode::Memory => Mode::Memory,
    };
    steps.push(in_mode(next_mode, "next-mode"));

    html! {
        for (index, (icon, label, testid, onpress)) in steps.into_iter().enumerate() {
            <Button
                {icon}
                {label}
                {testid}
                look={if index == 0 { Look::Primary } else { Look::Plain }}
                remote={Remote::Next}
                once=true
                {onpress}
            />
        }
    }
}
