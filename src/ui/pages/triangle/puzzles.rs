//! What stands beside a puzzle, and the dialog that makes one.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::classroom::Activity;
use crate::engine::{Grade, Named, Rules, Stored, Timeline};
use crate::formats::query::Query;
use crate::games::triangle::{
    Colouring, Ending, Input, Posing, Position, PuzzleState, Setup, Triangle,
};
use crate::i18n::{common, lesson, pexeso, puzzle as texts, triangle};
use crate::library::Kind;
use crate::platform::page;
use crate::ui::app::{App, Dialog, Launch, Offer, in_part, routes, use_app, use_language};
use crate::ui::components::{Button, Look, Stars, icons};
use crate::ui::play::{Search, View, ViewProps, link_offer};

fn opening(app: &App, launch: impl Fn() -> Launch + 'static) -> Callback<()> {
    app.callback(move |app, ()| {
        app.clear_notices();
        app.go(routes::TRIANGLE, launch());
    })
}

fn another(app: &App, grade: Grade) -> Callback<()> {
    opening(app, move || {
        Launch::query(&format!("puzzle={}&seed={}", grade.name(), page::short_seed()))
    })
}

pub async fn offer(app: &App, timeline: &Timeline<Triangle>) -> Offer {
    let offer =
        link_offer(routes::TRIANGLE, Triangle::NAME.into(), Position::to_share(timeline).to_text())
            .await;
    let setup = timeline.setup();
    let activity = match setup.puzzle {
        Some(_) => Activity::Triangle(setup.clone()),
        None => Activity::against_computer(setup.vertices, setup.closer, setup.strength),
    };
    Offer {
        task: Some((lesson::usual_title(&activity).get(app.language()).into(), activity.into())),
        ..offer
    }
}

#[component]
pub fn PuzzleRemarks(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let (app, language, play) = (use_app(), use_language(), view.play());
    let (played, game) = (play.session().played(), play.session().game());
    let Some(puzzle) = &play.session().setup().puzzle else { return html! { <div /> } };
    let (state, streak) = (puzzle.state(played), app.library().local.streak());
    let (class, words) = match (state, played, game.ending()) {
        (PuzzleState::Missed, [line, reply, ..], None) => ("warning", texts::refuted(line, reply)),
        (PuzzleState::Missed, [line, ..], _) => ("warning", texts::wrong(line)),
        (PuzzleState::Solved, _, None) => ("good", texts::RIGHT.into()),
        (PuzzleState::Solved, _, Some(ending)) if ending == Ending::Won(puzzle.solver()) => {
            ("good", texts::WON.into())
        }
        (PuzzleState::Solved, ..) => ("tip", texts::SLIPPED.into()),
        _ => (
            "tip",
            if puzzle.answers.len() == 1 { texts::FIND_ONLY } else { texts::FIND_ANY }.into(),
        ),
    };
    html! {
        <div class="puzzle" role="status">
            <div {class}>
                <p>{words.get(language)}</p>
                if state == PuzzleState::Solved && view.duty.is_none() { <Stars count={streak.stars(puzzle.id())} /> }
                if state == PuzzleState::Missed || game.is_over() && class == "tip" {
                    <Button icon={icons::RESTART} label={texts::RETRY} look={Look::Primary} testid="try-again" once=true onpress={view.inputs().reform(|()| Input::Retry)} />
                }
            </div>
            if view.duty.is_none() {
                <p class="quiet" data-testid="streak">{texts::title(puzzle.grade).get(language)}{" · "}{texts::streak(streak.length, streak.longest, streak.all_stars()).get(language)}</p>
            }
        </div>
    }
}

/// In place of a rematch.
#[component]
pub fn NextPuzzle(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let (app, play) = (use_app(), view.play());
    let grade = play
        .session()
        .setup()
        .puzzle
        .as_ref()
        .and_then(|puzzle| puzzle.grade)
        .unwrap_or(Grade::Easy);
    let look = if play.session().game().is_over() { Look::Primary } else { Look::Plain };
    html! { <Button icon={icons::RIGHT} label={texts::NEXT} {look} testid="next-puzzle" once=true onpress={another(&app, grade)} /> }
}

pub fn dialog(view: &View<Colouring>) -> Html {
    view.later("puzzles", |view| Box::pin(content(view)))
}

in_part! { menus, fn content(view: View<Colouring>) -> Html {
    html! { <Puzzles {view} /> }
}}

#[component]
fn Puzzles(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let (app, language, posed) = (use_app(), use_language(), use_state(|| None));
    let (mut shown, show) = (Timeline::clone(view.play().session()), posed.setter());
    shown.seek(view.play().controller.puzzle_step(&view.play().context));
    let (is_puzzle, vertices) = (shown.setup().puzzle.is_some(), shown.setup().vertices);
    use_memo((view.game_number, shown.cursor()), |_| {
        let (mut posing, found) = (Posing::new(shown), Rc::new(RefCell::new(None)));
        let finding = found.clone();
        Search::start(
            move || {
                finding.replace(posing.advance());
                finding.borrow().is_none()
            },
            move || show.set(found.borrow().clone()),
        )
    });
    let last_lesson = app
        .library()
        .last_edited(Kind::Lesson)
        .and_then(|id| app.library().get(id))
        .filter(|item| !item.binned);
    let uses = |setup: &Setup| {
        let (timeline, activity) =
            (Timeline::new(setup.clone()), Rc::new(Activity::Triangle(setup.clone())));
        let record = Position(timeline.clone()).to_text();
        let solve = opening(&app, move || Launch::Query(Query::of_record(record.clone())));
        let share = app.callback(move |app, ()| {
            let (app, timeline) = (app.clone(), timeline.clone());
            spawn_local(async move {
                app.show(Some(Dialog::Share(Rc::new(offer(&app, &timeline).await))))
            });
        });
        let set = |into| {
            let launch =
                Launch::Task(texts::title(None).get(language).into(), activity.clone(), into);
            app.callback(move |app, ()| app.go(routes::PLANNER, launch.clone()))
        };
        html! {
            <div class="row">
                <Button icon={icons::PLAY} label={texts::SOLVE} testid="solve-position" once=true onpress={solve} />
                <Button icon={icons::SHARE} label={common::SHARE} testid="share-puzzle" once=true onpress={share} />
                <Button icon={icons::LESSON} label={lesson::SET_AS_TASK} testid="set-as-task" once=true onpress={set(None)} />
                if let Some(item) = &last_lesson { <Button icon={icons::ADD} label={lesson::add_to(&item.name)} testid="add-to-lesson" once=true onpress={set(Some(item.id))} /> }
            </div>
        }
    };
    html! {
        <div class="stack puzzles">
            <h3>{texts::NEW.get(language)}</h3>
            <div class="row">
                for &grade in Grade::ALL {
                    <Button icon={icons::grade(grade)} label={texts::title(Some(grade))} look={Look::Primary} testid={grade.name()} once=true onpress={another(&app, grade)} />
                }
            </div>
            <h3>{texts::THIS_POSITION.get(language)}</h3>
            <div role="status">
                {match &*posed {
                    None => html! { <p class="quiet">{triangle::SEARCHING.get(language)}</p> },
                    Some(Err(refusal)) => html! { <p class="quiet">{texts::refusal(*refusal).get(language)}</p> },
                    Some(Ok(setup)) => uses(setup),
                }}
            </div>
            <h3>{common::MORE.get(language)}</h3>
            <div class="row">
                if is_puzzle { <Button icon={icons::PEOPLE} label={texts::ORDINARY_GAME} testid="ordinary-game" once=true onpress={opening(&app, || Launch::New)} /> }
                <Button icon={icons::PRINT} label={pexeso::PRINT} testid="to-print" once=true onpress={app.callback(move |app, ()| app.go(routes::TRIANGLE_PRINT, Launch::query(&if is_puzzle { "puzzle=easy".into() } else { format!("n={vertices}") })))} />
            </div>
        </div>
    }
}
