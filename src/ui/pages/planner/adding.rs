//! The dialog with everything that can be a task. It stays open, so that several can be added.

use std::rc::Rc;

use yew::prelude::*;

use super::open_lesson::{OpenLesson, untitled_task};
use crate::classroom::tasks::{MosaicTask, TriangleTask};
use crate::classroom::{Activity, NewTask, Unfit};
use crate::engine::{Grade, Language, Named};
use crate::formats::text::plain;
use crate::games::mosaic::program::{CourseTask, Task};
use crate::games::mosaic::{Board, campaign, level_title};
use crate::games::pexeso::Mode;
use crate::games::triangle::{Closer, Strength, pose};
use crate::i18n::{
    Message, lesson as texts, library, mosaic, pexeso, programming, puzzle, triangle,
};
use crate::library::{Item, Kind};
use crate::platform::page;
use crate::ui::app::{App, use_language, use_library};
use crate::ui::components::{Button, CardFace, Select, TextField, Thumbnail, icons};
use crate::ui::pages::pexeso::{deck_at_hand, deck_choices};
use crate::ui::pages::programming::course_map;

const PAIRS_IN_A_PREVIEW: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: OpenLesson,
    /// The task that the chosen one replaces, which closes the dialog.
    pub replaced: Option<u32>,
}

#[component]
pub fn Adding(&Props { ref plan, replaced }: &Props) -> Html {
    let language = use_language();
    let onpick =
        plan.callback(
            move |plan, picked: Result<NewTask, Message>| match (picked, replaced) {
                (Ok(task), None) => add(plan, task),
                (Ok(task), Some(id)) => {
                    plan.change(None, |lesson| lesson.replace(id, task, page::random()));
                    plan.app.close_dialog();
                }
                (Err(error), _) => plan.app.fail(error),
            },
        );
    let typed = use_state(String::new);
    let is_found = |title: &str| plain(title).contains(plain(typed.trim()).as_str());
    let mut own_levels = use_library().listed(Kind::Level);
    own_levels.retain(|item| is_found(&item.name));
    let mut decks = deck_choices(&plan.app);
    decks.retain(|choice| is_found(&choice.words));
    let deck = use_state(|| String::from("pictures"));

    let shown = decks
        .iter()
        .find(|choice| choice.value == *deck)
        .or(decks.first())
        .map(|choice| choice.value.clone());
    let chosen = shown.clone().unwrap_or_default();
    let preview = shown
        .as_ref()
        .and_then(|name| deck_at_hand(&plan.app, name).ok());
    let app = plan.app.clone();
    let ondeck = onpick.reform(move |mode| deck_task(&app, &chosen, mode));
    let ontriangle =
        onpick.reform(move |task| Ok(untitled_task(Activity::Triangle(task), language)));
    let ontask = onpick.reform(move |(file, task): (CourseTask, Task)| {
        Ok(NewTask::new(
            &file.title(language),
            Activity::Program(task.into()),
        ))
    });
    let levels = campaign()
        .filter(|file| is_found(level_title(file.name, language)))
        .filter_map(|file| {
            let level = file.level()?;
            let board = level.board().clone();
            let title = level_title(file.name, language);
            Some(built_in_tile(
                NewTask::new(title, Activity::Mosaic(MosaicTask(level))),
                board,
                &onpick,
            ))
        });
    html! {
        <div class="stack wide adding">
            <TextField
                label={library::SEARCH}
                kind="search"
                testid="task-search"
                value={String::clone(&typed)}
                oninput={typed.setter().to_callback()}
            />
            if let Some(preview) = preview {
                <h3>{ pexeso::TITLE.get(language) }</h3>
                <div class="deck-preview">
                    for face in preview.pairs.iter().take(PAIRS_IN_A_PREVIEW).flat_map(|pair| &pair.0) {
                        <CardFace face={face.clone()} on_paper=true />
                    }
                </div>
                <div class="row bottom">
                    <Select<String>
                        label={pexeso::DECKS}
                        testid="add-deck"
                        choices={decks}
                        chosen={shown.unwrap_or_default()}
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
            }
            <h3>
                { triangle::TITLE.get(language) }
            </h3>
            <div class="row">
                <Button
                    icon={icons::ADD}
                    label={texts::BEAT_COMPUTER}
                    testid="against-computer"
                    once=true
                    onpress={ontriangle.reform(|()| TriangleTask::against_computer(6, Closer::Loses, Strength::Easy))}
                />
                for &grade in Grade::ALL {
                    <Button
                        icon={icons::ADD}
                        label={puzzle::title(Some(grade))}
                        testid={grade.name()}
                        once=true
                        onpress={ontriangle.reform(move |()| TriangleTask(pose(grade, page::random())))}
                    />
                }
            </div>
            if !own_levels.is_empty() {
                <h3>{ texts::FROM_LIBRARY.get(language) }</h3>
                <div class="tiles">
                    { for own_levels.into_iter().filter_map(|item| own_tile(item, &onpick, language)) }
                </div>
            }
            <h3>
                { programming::TITLE.get(language) }
            </h3>
            { course_map(&ontask, |_| None, is_found, language) }
            <h3>{ mosaic::TITLE.get(language) }</h3>
            <div class="tiles">{ for levels }</div>
        </div>
    }
}

type OnPick = Callback<Result<NewTask, Message>>;

fn own_tile(item: Rc<Item>, onpick: &OnPick, language: Language) -> Option<Html> {
    let board = item.drawing()?.layout.board.clone();
    let title = item.name.clone();
    let onclick = onpick.reform(move |_| {
        let task = item
            .tasks(language)
            .and_then(|mut tasks| tasks.pop().ok_or(Unfit::NoTask));
        task.map_err(|unfit| texts::unfit(unfit).about(&item.name))
    });
    Some(tile(title, board, onclick))
}

fn built_in_tile(task: NewTask, board: Rc<Board>, onpick: &OnPick) -> Html {
    tile(
        task.title.clone(),
        board,
        onpick.reform(move |_| Ok(task.clone())),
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

fn deck_task(app: &App, name: &str, mode: Mode) -> Result<NewTask, Message> {
    let deck = deck_at_hand(app, name)?;
    let activity = Activity::of_deck(&deck, mode, app.language()).map_err(texts::unfit)?;
    Ok(match name.parse() {
        Ok(item) => NewTask::of_item(item, &deck.name, activity),
        Err(_) => NewTask::new(&deck.name, activity),
    })
}

fn add(plan: &OpenLesson, task: NewTask) {
    let title = task.title.clone();
    if plan.add(task) {
        plan.app.note(texts::added(title, plan.value().tasks.len()));
    }
}
