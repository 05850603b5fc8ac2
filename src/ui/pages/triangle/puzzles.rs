//! What stands beside a puzzle.

use yew::prelude::*;

use crate::classroom::tasks::TriangleTask;
use crate::classroom::{Activity, NewTask};
use crate::engine::{Grade, Language, Named, Rules, Stored, Timeline};
use crate::formats::query::Query;
use crate::games::triangle::{Colouring, Ending, Input, Position, Puzzle, PuzzleState, Triangle};
use crate::i18n::{Message, lesson, puzzle as texts};
use crate::platform::page;
use crate::platform::remote::Remote;
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Offer, use_language, use_local};
use crate::ui::components::{Button, Look, Stars, icons};
use crate::ui::play::{Request, ViewProps, link_offer};

pub fn another_puzzle(app: &App, grade: Grade) -> Callback<()> {
    app.callback(move |app, ()| {
        let query = Query::of("puzzle", grade.name()).with("seed", &page::short_seed().to_string());
        app.go(Route::Triangle(Opening::Asked(query)));
    })
}

pub async fn offer(app: &App, timeline: &Timeline<Triangle>) -> Offer {
    let route = |query| Route::Triangle(Opening::Asked(query));
    let offer = link_offer(
        route,
        Triangle::NAME.into(),
        Position::to_share(timeline).to_text(),
    )
    .await;
    let setup = timeline.setup();
    let task = match setup.puzzle {
        Some(_) => TriangleTask(setup.clone()),
        None => TriangleTask::against_computer(setup.vertices, setup.closer, setup.strength),
    };
    Offer {
        task: Some(new_task(task, app.language())),
        ..offer
    }
}

pub fn new_task(task: TriangleTask, language: Language) -> NewTask {
    NewTask::new(
        lesson::triangle_title(&task.0).get(language),
        Activity::Triangle(task),
    )
}

/// The remark's class, and its words.
fn verdict(puzzle: &Puzzle, timeline: &Timeline<Triangle>) -> (&'static str, Message) {
    let played = timeline.played();
    match (puzzle.state(played), played, timeline.game().ending()) {
        (PuzzleState::Missed, [line, reply, ..], None) => ("warning", texts::refuted(line, reply)),
        (PuzzleState::Missed, [line, ..], _) => ("warning", texts::wrong(line)),
        (PuzzleState::Solved, _, None) => ("good", texts::RIGHT.into()),
        (PuzzleState::Solved, _, Some(ending)) if ending == Ending::Won(puzzle.solver()) => {
            ("good", texts::WON.into())
        }
        (PuzzleState::Solved, ..) => ("tip", texts::SLIPPED.into()),
        _ if puzzle.answers.len() == 1 => ("tip", texts::FIND_ONLY.into()),
        _ => ("tip", texts::FIND_ANY.into()),
    }
}

#[component]
pub fn PuzzleRemarks(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let language = use_language();
    let streak = use_local().streak();
    let play = view.play();
    let session = play.session();
    let Some(puzzle) = &session.setup().puzzle else {
        return html! {
            <div />
        };
    };

    let state = puzzle.state(session.played());
    let (class, words) = verdict(puzzle, session);
    let can_retry = state == PuzzleState::Missed || session.game().is_over() && class == "tip";
    // In a lesson it is another try, and is counted as one.
    let retry = match view.terms.allows_choices {
        true => view.inputs().reform(|()| Input::Retry),
        false => view.ask(|()| Request::Rematch),
    };
    let record = texts::streak(streak.length, streak.longest, streak.all_stars()).get(language);

    html! {
        <div class="puzzle" role="status">
            <div {class}>
                <p>{ words.get(language) }</p>
                if state == PuzzleState::Solved && view.terms.allows_choices {
                    <Stars count={streak.stars(puzzle.id())} />
                }
                if can_retry {
                    <Button
                        icon={icons::RESTART}
                        label={texts::RETRY}
                        look={Look::Primary}
                        testid="try-again"
                        once=true
                        onpress={retry}
                    />
                }
            </div>
            if view.terms.allows_choices {
                <p class="quiet" data-testid="streak">
                    { format!("{} · {record}", texts::title(puzzle.grade).get(language)) }
                </p>
            }
        </div>
    }
}

/// In place of a rematch.
pub fn next_puzzle_button(app: &App, puzzle: &Puzzle, is_over: bool) -> Html {
    let look = if is_over { Look::Primary } else { Look::Plain };
    let onpress = another_puzzle(app, puzzle.grade.unwrap_or(Grade::Easy));
    html! {
        <Button
            icon={icons::RIGHT}
            label={texts::NEXT}
            {look}
            testid="next-puzzle"
            remote={is_over.then_some(Remote::Next)}
            once=true
            {onpress}
        />
    }
}
