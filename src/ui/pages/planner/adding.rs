//! The dialog with everything that can be a task. It stays open, so that several can be added.

use std::rc::Rc;

use yew::prelude::*;

use super::open_lesson::OpenLesson;
use crate::classroom::Activity;
use crate::engine::{Grade, Named};
use crate::games::mosaic::program::course;
use crate::games::mosaic::{Board, campaign, level_title};
use crate::games::pexeso::Mode;
use crate::games::triangle::{Closer, Strength, pose};
use crate::i18n::{Message, lesson as texts, mosaic, pexeso, programming, puzzle, triangle};
use crate::library::{Item, Kind};
use crate::platform::page;
use crate::ui::app::{use_language, use_library};
use crate::ui::components::{Button, Select, Thumbnail, icons};
use crate::ui::pages::pexeso::{deck_at_hand, deck_choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: OpenLesson,
}

#[component]
pub fn Adding(Props { plan }: &Props) -> Html {
    let language = use_language();
    let own_levels = use_library().listed(Kind::Level);
    let deck = use_state(|| String::from("pictures"));

    let chosen = String::clone(&deck);
    let ondeck = plan.callback(move |plan, mode| {
        add_deck(plan, &chosen, mode).unwrap_or_else(|error| plan.app.fail(error));
    });
    let ontriangle = plan.callback(move |plan, activity| {
        add(plan, texts::usual_title(&activity).get(language), activity);
    });
    let tasks = course().filter_map(|file| {
        let task = file.task(language)?;
        let board = task.level.board().clone();
        let activity = Activity::Program {
            level: task.level,
            brief: task.brief,
        };
        Some(built_in_tile(plan, file.title(language), board, activity))
    });
    let levels = campaign().filter_map(|file| {
        let level = file.level()?;
        let title = level_title(file.name, language).into();
        Some(built_in_tile(
            plan,
            title,
            level.board().clone(),
            Activity::Mosaic(level),
        ))
    });

    html! {
        <div class="stack wide adding">
            <h3>{ pexeso::TITLE.get(language) }</h3>
            <div class="row bottom">
                <Select<String>
                    label={pexeso::DECKS}
                    testid="add-deck"
                    choices={deck_choices(&plan.app)}
                    chosen={String::clone(&deck)}
                    onchange={deck.setter().to_callback()}
                />
                for &mode in Mode::ALL {
                    <Button
                        icon={icons::ADD}
                        label={pexeso::mode(mode)}
                        testid={mode.name()}
                        once=true
                        onpress={ondeck.reform(move |()| mode)}
                    />
                }
            </div>
            <h3>{ triangle::TITLE.get(language) }</h3>
            <div class="row">
                <Button
                    icon={icons::ADD}
                    label={texts::BEAT_COMPUTER}
                    testid="against-computer"
                    once=true
                    onpress={ontriangle.reform(|()| Activity::against_computer(6, Closer::Loses, Strength::Easy))}
                />
                for &grade in Grade::ALL {
                    <Button
                        icon={icons::ADD}
                        label={puzzle::title(Some(grade))}
                        testid={grade.name()}
                        once=true
                        onpress={ontriangle.reform(move |()| Activity::Triangle(pose(grade, page::random())))}
                    />
                }
            </div>
            if !own_levels.is_empty() {
                <h3>{ texts::FROM_LIBRARY.get(language) }</h3>
                <div class="tiles">
                    { for own_levels.into_iter().filter_map(|item| own_tile(plan, item)) }
                </div>
            }
            <h3>
                { programming::TITLE.get(language) }
            </h3>
            <div class="tiles">{ for tasks }</div>
            <h3>{ mosaic::TITLE.get(language) }</h3>
            <div class="tiles">{ for levels }</div>
        </div>
    }
}

fn own_tile(plan: &OpenLesson, item: Rc<Item>) -> Option<Html> {
    let board = item.drawing()?.layout.board.clone();
    let title = item.name.clone();
    let onclick = plan.callback(move |plan, _| {
        if plan.add_item(&item) {
            announce(plan, &item.name);
        }
    });
    Some(tile(title, board, onclick))
}

fn built_in_tile(plan: &OpenLesson, title: String, board: Rc<Board>, activity: Activity) -> Html {
    let shown = title.clone();
    tile(
        shown,
        board,
        plan.callback(move |plan, _| add(plan, &title, activity.clone())),
    )
}

fn tile(title: String, board: Rc<Board>, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="tile" data-once="" {onclick}>
            <Thumbnail {board} />
            <span>{ title }</span>
        </button>
    }
}

fn add_deck(plan: &OpenLesson, name: &str, mode: Mode) -> Result<(), Message> {
    let deck = deck_at_hand(&plan.app, name)?;
    let activity = Activity::of_deck(&deck, mode, plan.app.language()).map_err(texts::unfit)?;
    add(plan, &deck.name, activity);
    Ok(())
}

fn add(plan: &OpenLesson, title: &str, activity: Activity) {
    if plan.add(title, activity) {
        announce(plan, title);
    }
}

fn announce(plan: &OpenLesson, title: &str) {
    plan.app.note(texts::added(title, plan.value().tasks.len()));
}
