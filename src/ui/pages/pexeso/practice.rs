//! The boards for learning and for matching, and what follows them.

use yew::prelude::*;

use super::board::{Revision, card_grid, preloads, pressing_cards, shows_result};
use super::dealing::set_table;
use crate::decks::{Pair, face_name};
use crate::engine::{Language, Play};
use crate::games::pexeso::{Input, Matching, Mode, Place, Practice, Turning};
use crate::i18n::{common, pexeso as texts};
use crate::platform::page;
use crate::platform::remote::Remote;
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Button, CardFace, Look, Stars, flag, icons};
use crate::ui::play::{Request, ViewProps};

/// As `.lesson` in `practice.css` has it.
const LESSON_ASPECT: f64 = 1.25;

#[component]
pub fn PracticeBoard(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let language = use_language();
    let play = view.play();
    let pairs = play.session().setup().pairs();
    let shown = play.session().game_after(play.context.step());
    let Some(practice) = shown.practice() else {
        return Html::default();
    };
    let board = match practice {
        Practice::Match(matching) => matching_board(&play, matching, language),
        &Practice::Learn(at) => pair_to_learn(pairs, at, language),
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

fn pair_to_learn(pairs: &[Pair], at: usize, language: Language) -> Html {
    let Pair(faces) = &pairs[at.min(pairs.len() - 1)];

    html! {
        <div key={at} class="lesson">
            for (place, face) in Place::all(2).zip(faces) {
                <button
                    class="card"
                    data-card={place.to_string()}
                    data-state="up"
                    data-face={face_name(face, language).to_owned()}
                >
                    <CardFace face={face.clone()} aspect={LESSON_ASPECT} />
                </button>
            }
        </div>
    }
}

/// The pairs that were missed, or else all of them.
fn revision(practice: &Practice, dealt: &[Pair]) -> Html {
    let Practice::Match(matching) = practice else {
        return html! {
            <Revision title={texts::DEALT_PAIRS} pairs={dealt.to_vec()} />
        };
    };
    let missed: Vec<Pair> = matching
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
#[component]
pub fn Progress(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let app = use_app();
    let language = use_language();
    let play = view.play();
    let setup = play.session().setup();
    let shown = play.session().game_after(play.context.step());
    let total = setup.pairs().len();
    let Some(practice) = shown.practice() else {
        return Html::default();
    };
    let go_on = |mode: Mode, icon| {
        let onpress = set_table(&app, view, move |table, ()| table.set_mode(mode));
        html! {
            <Button
                {icon}
                label={texts::mode(mode)}
                look={Look::Primary}
                testid="next-mode"
                remote={Remote::Next}
                once=true
                {onpress}
            />
        }
    };
    let advice = match practice {
        Practice::Match(_) => texts::HOW_TO_MATCH,
        Practice::Learn(_) => texts::HOW_TO_LEARN,
    };

    match practice {
        _ if !shows_result(&play) => html! {
            <label class="progress">
                <progress max={total.to_string()} value={practice.done().to_string()} />
                { advice.get(language) }
            </label>
        },
        Practice::Match(matching) if !view.terms.allows_choices => {
            html! {
                <div class="result">
                    <Stars count={matching.stars()} />
                </div>
            }
        }
        _ if !view.terms.allows_choices => Html::default(),
        Practice::Learn(_) => {
            html! {
                <div class="result">{ go_on(Mode::Match, icons::LINKED) }</div>
            }
        }
        Practice::Match(matching) => {
            let again = setup.only(&matching.missed(), &mut page::chance(None));
            html! {
                <div class="result">
                    if setup.table.is_solo() {
                        <Stars count={matching.stars()} />
                    }
                    if let Some(again) = again {
                        <Button
                            icon={icons::RESTART}
                            label={texts::PRACTISE_MISSED}
                            look={Look::Primary}
                            testid="practise-missed"
                            once=true
                            onpress={view.ask(move |()| Request::again(again.clone()))}
                        />
                    } else {
                        { go_on(Mode::Memory, icons::CARDS) }
                    }
                </div>
            }
        }
    }
}

#[component]
pub fn LessonControls(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let is_first = view
        .play()
        .session()
        .game()
        .practice()
        .is_none_or(|practice| practice.done() == 0);
    html! {
        <>
            <Button
                icon={icons::LEFT}
                label={common::PREVIOUS}
                testid="previous"
                remote={Remote::Back}
                disabled={is_first}
                onpress={view.inputs().reform(|()| Input::Back)}
            />
            <Button
                icon={icons::RIGHT}
                label={texts::NEXT}
                look={Look::Primary}
                testid="next"
                remote={Remote::Next}
                once=true
                onpress={view.inputs().reform(|()| Input::Next)}
            />
        </>
    }
}
