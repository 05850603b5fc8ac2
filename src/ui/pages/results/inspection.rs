//! One pupil's answer to one task, move by move.

use std::rc::Rc;

use yew::prelude::*;

use super::findings::pair_name;
use super::table::describe;
use crate::classroom::{Activity, Answer, Column, Mark, Replay, Standing, Task};
use crate::decks::Face;
use crate::engine::{Language, Timeline};
use crate::games::mosaic::program::Script;
use crate::games::mosaic::{Mosaic, Place};
use crate::games::pexeso::{self, Card, Move, Pexeso, Practice};
use crate::i18n::{common, programming, results as texts};
use crate::library::BoardView;
use crate::ui::app::use_language;
use crate::ui::components::{Button, CardFace, Look, icons};
use crate::ui::pages::mosaic::{Marks, Scene};
use crate::ui::pages::triangle::Diagram;

fn mosaic(played: &Timeline<Mosaic>, step: usize) -> Html {
    let (game, level) = (played.game_after(step), played.setup().level());
    let steps =
        played.played()[..step].last().into_iter().flat_map(|journey| journey.route.steps());
    let trail: Vec<Place> = steps
        .scan(level.start(), |place, direction| {
            game.board().neighbour(*place, direction).inspect(|&next| *place = next)
        })
        .collect();
    html! {
        <Scene board={game.board()} size={level.layout().size} faults={Rc::new(Vec::new())} scale={BoardView::Whole} focus={level.start()}>
            <Marks class="trail" board={game.board()} places={trail} shape="m.5.5h.001" />
        </Scene>
    }
}

/// The cards that a move has turned or matched.
fn cards(played: &Timeline<Pexeso>, step: usize) -> Html {
    let (setup, game) = (played.setup(), played.game_after(step));
    let faces: Vec<Face> = match (game.practice(), played.played()[..step].last()) {
        (Some(Practice::Match(matching)), Some(Move::Match(places))) => {
            places.iter().map(|place| setup.face(matching.cards[place.index()]).clone()).collect()
        }
        (Some(&Practice::Learn(at)), _) => {
            setup.pairs().get(at).into_iter().flat_map(|pair| pair.0.clone()).collect()
        }
        (None, Some(Move::Turn(_))) => {
            let view: pexeso::View = game.view();
            let face = |place: pexeso::Place| {
                if let Card::Up(face) | Card::Taken(face) = &view.cards[place.index()] {
                    Some(face.clone())
                } else {
                    None
                }
            };
            view.latest().iter().filter_map(|turned| face(turned.0)).collect()
        }
        _ => Vec::new(),
    };
    html! { <div class="turned">for face in faces { <CardFace {face} on_paper=true /> }</div> }
}

/// How many moves there are, and the picture after so many.
fn picture(replay: &Replay, step: usize, language: Language) -> (usize, Html) {
    match replay {
        Replay::Mosaic(played) => (played.cursor(), mosaic(played, step.min(played.cursor()))),
        Replay::Deck(played) => (played.cursor(), cards(played, step.min(played.cursor()))),
        Replay::Triangle(played) => {
            let step = step.min(played.cursor());
            (
                played.cursor(),
                html! { <Diagram game={played.game_after(step)} marked={Vec::from_iter(played.played()[..step].last().copied())} /> },
            )
        }
        Replay::Drawing(level) => (0, mosaic(&Timeline::new(Activity::mosaic(level, "", 0)), 0)),
        Replay::Program(program) => (
            0,
            html! { <pre tabindex="0" data-testid="pupil-program">{program.text(language)}</pre> },
        ),
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: String,
    pub column: Column,
    pub answer: Answer,
    pub mark: Rc<Mark>,
    pub onplay: Callback<(Task, Option<Script>)>,
}

#[component]
pub fn Inspection(Props { name, column, answer, mark, onplay }: &Props) -> Html {
    let (language, chosen) = (use_language(), use_state(|| usize::MAX));
    let replay = use_memo((column.clone(), answer.clone()), |(column, answer)| {
        column.activity.as_ref()?.replay(&answer.attempt)
    });
    let shown = Option::as_ref(&replay).map(|replay| picture(replay, *chosen, language));
    let task = |activity| Task {
        id: column.task,
        title: format!("{name} · {}", column.title),
        is_extra: false,
        activity,
    };
    let playable = match (&*replay, column.activity.clone()) {
        (Some(Replay::Program(_)), Some(activity)) => {
            Some((task(activity), Some(Script::of(&answer.attempt.text)), programming::RUN))
        }
        (Some(Replay::Drawing(level)), _) => {
            Some((task(Activity::Mosaic(level.clone())), None, common::PLAY))
        }
        _ => None,
    };
    let go = chosen.setter().to_callback();
    let slide = go.reform(|event: InputEvent| {
        event.target_unchecked_into::<web_sys::HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <div class="stack inspection">
            <p><b dir="auto">{name}</b>{format!(" · {} · {}", column.title, describe(mark, language))}</p>
            if mark.standing == Standing::Flagged { <p class="warning">{texts::FLAGGED.get(language)}</p> }
            if !mark.missed.is_empty() { <p>{texts::HARDEST_WORDS.get(language)}{": "}{mark.missed.iter().map(|pair| pair_name(pair, language)).collect::<Vec<_>>().join(", ")}</p> }
            if let Some((steps, picture)) = shown {
                <div class="stage">{picture}</div>
                if let Some(step) = (steps > 0).then(|| steps.min(*chosen)) {
                    <div class="row">
                        <Button icon={icons::LEFT} label={common::PREVIOUS} look={Look::Compact} testid="replay-back" disabled={step == 0} onpress={go.reform(move |()| step.saturating_sub(1))} />
                        <input type="range" max={steps.to_string()} value={step.to_string()} aria-label={texts::MOVE.get(language)} oninput={slide} />
                        <Button icon={icons::RIGHT} label={common::NEXT} look={Look::Compact} testid="replay-next" disabled={step == steps} onpress={go.reform(move |()| step + 1)} />
                        <span role="status">{common::replay_step(step, steps).get(language)}</span>
                    </div>
                }
            }
            if let Some((task, script, label)) = playable {
                <Button icon={icons::PLAY} {label} look={Look::Primary} testid="play-answer" once=true onpress={onplay.reform(move |()| (task.clone(), script.clone()))} />
            }
        </div>
    }
}
