//! The boards for learning and for matching, and what follows them.

use yew::prelude::*;

use super::board::{CARD, Revision, card_grid, preloads, shows_result};
use super::dealing::set_table;
use crate::decks::{Pair, face_name};
use crate::games::pexeso::{Input, Matching, Mode, Place, Practice, Press, Turning};
use crate::i18n::{common, pexeso as texts};
use crate::platform::page;
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Button, CardFace, Look, Stars, flag, icons};
use crate::ui::play::{Request, ViewProps};

/// As `.lesson` in `practice.css` has it.
const LESSON_ASPECT: f64 = 1.25;

#[component]
pub fn PracticeBoard(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let (language, play) = (use_language(), view.play());
    let (setup, shown, controller) =
        (play.session().setup(), play.session().game_after(play.context.step()), &play.controller);
    let pairs = setup.pairs();
    let card = |matching: &Matching, place: Place| {
        let (card, is_taken) = (matching.cards[place.index()], matching.taken[place.index()]);
        let name = AttrValue::from(face_name(setup.face(card), language).to_owned());
        let is_wrong = controller.wrong.is_some_and(|places| places.contains(&place));
        html! {
            <button
                class={classes!("card", ["first", "second"][card % 2], is_wrong.then_some("wrong"))}
                data-card={place.to_string()}
                data-state={if is_taken { "taken" } else { "up" }}
                data-face={&name}
                aria-label={if is_taken { texts::face_taken(place, &name) } else { texts::face_of_side(&name, card % 2 + 1) }.get(language)}
                aria-pressed={flag(controller.selected == Some(place))}
            >
                <CardFace key={matching.round} face={setup.face(card).clone()} />
            </button>
        }
    };
    let (board, summary) = match shown.practice() {
        Some(Practice::Match(matching)) => {
            let count = matching.cards.len();
            let cards = Place::all(count).map(|place| card(matching, place)).collect();
            let missed: Vec<Pair> =
                matching.missed().into_iter().map(|pair| pairs[pair].clone()).collect();
            let summary = if missed.is_empty() {
                (texts::NONE_MISSED, pairs.to_vec())
            } else {
                (texts::MISSED, missed)
            };
            (card_grid(cards, if count > 6 { 4 } else { count / 2 }, language), summary)
        }
        Some(&Practice::Learn(at)) => {
            let Pair(faces) = &pairs[at.min(pairs.len() - 1)];
            let lesson = html! {
                <div key={at} class="lesson">
                    for (place, face) in Place::all(2).zip(faces) {
                        <button class="card" data-card={place.to_string()} data-state="up" data-face={face_name(face, language).to_owned()}>
                            <CardFace face={face.clone()} aspect={LESSON_ASPECT} />
                        </button>
                    }
                </div>
            };
            (lesson, (texts::DEALT_PAIRS, pairs.to_vec()))
        }
        None => return Html::default(),
    };
    let onclick = view.inputs().reform(|event: MouseEvent| {
        Press(page::target_value(&event, CARD).and_then(|number| Place::parse(&number)))
    });
    html! {
        <div class="stage practice" {onclick}>
            {board}
            if shows_result(&play) { <Revision title={summary.0} pairs={summary.1} /> }
            {preloads(pairs)}
        </div>
    }
}

/// How far the practice has come, and at its end what to do next.
#[component]
pub fn Progress(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let (app, language, play) = (use_app(), use_language(), view.play());
    let (setup, shown) = (play.session().setup(), play.session().game_after(play.context.step()));
    let (Some(practice), total) = (shown.practice(), setup.pairs().len()) else {
        return Html::default();
    };
    let go_on = |mode: Mode, icon| {
        let onpress = set_table(&app, view, move |table, ()| table.set_mode(mode));
        html! { <Button {icon} label={texts::mode(mode)} look={Look::Primary} testid="next-mode" once=true {onpress} /> }
    };
    match practice {
        _ if !shows_result(&play) => html! {
            <label class="progress">
                <progress max={total.to_string()} value={practice.done().to_string()} />
                {if matches!(practice, Practice::Match(_)) { texts::HOW_TO_MATCH } else { texts::HOW_TO_LEARN }.get(language)}
            </label>
        },
        Practice::Match(matching) if !view.terms.allows_choices => {
            html! { <div class="result"><Stars count={matching.stars()} /></div> }
        }
        _ if !view.terms.allows_choices => Html::default(),
        Practice::Learn(_) => {
            html! { <div class="result">{go_on(Mode::Match, icons::LINKED)}</div> }
        }
        Practice::Match(matching) => {
            let again = setup.only(&matching.missed(), &mut page::chance(None));
            html! {
                <div class="result">
                    if setup.table.is_solo() { <Stars count={matching.stars()} /> }
                    if let Some(again) = again {
                        <Button icon={icons::RESTART} label={texts::PRACTISE_MISSED} look={Look::Primary} testid="practise-missed" once=true onpress={view.ask(move |()| Request::again(again.clone()))} />
                    } else {
                        {go_on(Mode::Memory, icons::CARDS)}
                    }
                </div>
            }
        }
    }
}

#[component]
pub fn LessonControls(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let is_first =
        view.play().session().game().practice().is_none_or(|practice| practice.done() == 0);
    html! {
        <>
            <Button icon={icons::LEFT} label={common::PREVIOUS} testid="previous" disabled={is_first} onpress={view.inputs().reform(|()| Input::Back)} />
            <Button icon={icons::RIGHT} label={texts::NEXT} look={Look::Primary} testid="next" once=true onpress={view.inputs().reform(|()| Input::Next)} />
        </>
    }
}
