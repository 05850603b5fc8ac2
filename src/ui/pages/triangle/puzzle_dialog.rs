//! The dialog that deals a puzzle, or makes one of the position on the board.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::puzzles::{another_puzzle, offer};
use crate::engine::{Grade, Id, Named, Stored, Timeline};
use crate::games::triangle::{Colouring, Posing, Position, Setup, Triangle};
use crate::i18n::{common, puzzle as texts, triangle};
use crate::library::Saves;
use crate::platform::links;
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Dialog, in_part, use_app, use_language};
use crate::ui::components::{Button, Look, icons};
use crate::ui::play::{Picker, Search, View, ViewProps};

pub fn puzzle_picker(view: &View<Colouring>) -> Picker {
    let content = view.later("puzzles", |view| Box::pin(content(view)));
    Picker {
        dialog: Dialog::Puzzles,
        title: texts::PUZZLES,
        testid: "puzzles",
        content,
    }
}

in_part! { menus, fn content(view: View<Colouring>) -> Html {
    html! { <Puzzles {view} /> }
}}

#[component]
fn Puzzles(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let app = use_app();
    let language = use_language();
    let posed = use_state(|| None);

    let play = view.play();
    let mut shown: Timeline<Triangle> = Timeline::clone(play.session());
    shown.seek(play.controller.puzzle_step(&play.context));
    let is_puzzle = shown.setup().puzzle.is_some();

    let game = play.session().id;
    let show = posed.setter();
    use_effect_with((view.game_number, shown.cursor()), move |_| {
        let mut posing = Posing::new(shown);
        let found = Rc::new(RefCell::new(None));
        let finding = found.clone();
        let step = move || {
            finding.replace(posing.advance());
            finding.borrow().is_none()
        };
        let search = Search::start(step, move || show.set(found.borrow().clone()));
        || drop(search)
    });

    let this_position = match &*posed {
        None => html! {
            <p class="quiet">{ triangle::SEARCHING.get(language) }</p>
        },
        Some(Err(refusal)) => {
            html! {
                <p class="quiet">{ texts::refusal(*refusal).get(language) }</p>
            }
        }
        Some(Ok(setup)) => uses_of_puzzle(&app, setup),
    };

    html! {
        <div class="stack puzzles">
            <h3>{ texts::NEW.get(language) }</h3>
            <div class="row">
                for &grade in Grade::ALL {
                    <Button
                        icon={icons::grade(grade)}
                        label={texts::title(Some(grade))}
                        look={Look::Primary}
                        testid={grade.name()}
                        once=true
                        onpress={another_puzzle(&app, grade)}
                    />
                }
            </div>
            <h3>{ texts::THIS_POSITION.get(language) }</h3>
            <div role="status">{ this_position }</div>
            if is_puzzle {
                <Button
                    icon={icons::PEOPLE}
                    label={texts::ORDINARY_GAME}
                    testid="ordinary-game"
                    once=true
                    onpress={app.callback(move |app, ()| leave_puzzle(app, game))}
                />
            }
        </div>
    }
}

/// Back to the game that was on before the puzzles, with its names and its score.
fn leave_puzzle(app: &App, puzzle: Id) {
    let earlier = Saves::<Triangle>::new(app.local().clone()).earlier(puzzle);
    let series = earlier.iter().find(|game| game.setup().puzzle.is_none());
    app.go(Route::Triangle(
        series.map_or(Opening::New, |game| Opening::Earlier(game.id)),
    ));
}

fn uses_of_puzzle(app: &App, setup: &Setup) -> Html {
    let with_puzzle = |act: fn(&App, Setup)| {
        let setup = setup.clone();
        app.callback(move |app, ()| act(app, setup.clone()))
    };
    html! {
        <div class="row">
            <Button
                icon={icons::PLAY}
                label={texts::SOLVE}
                testid="solve-position"
                once=true
                onpress={with_puzzle(solve)}
            />
            <Button
                icon={icons::SHARE}
                label={common::SHARE}
                testid="share-puzzle"
                once=true
                onpress={with_puzzle(share)}
            />
        </div>
    }
}

/// Opens the puzzle as its link would.
fn solve(app: &App, setup: Setup) {
    app.spawn(async move |app| {
        if let Some(link) = links::pack(&Position(Timeline::new(setup)).to_text()).await {
            app.go(Route::Triangle(Opening::Asked(link)));
        }
        Ok(())
    });
}

fn share(app: &App, setup: Setup) {
    let sharing = app.clone();
    app.share(async move { Ok(offer(&sharing, &Timeline::new(setup)).await) });
}
