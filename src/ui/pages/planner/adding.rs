//! The dialog with everything that can be a task. It stays open, so that several can be added.

use yew::prelude::*;

use super::plan::Plan;
use crate::classroom::Activity;
use crate::engine::{Grade, Named};
use crate::games::mosaic::program::course;
use crate::games::mosaic::{campaign, level_title};
use crate::games::pexeso::Mode;
use crate::games::triangle::{Closer, Strength, pose};
use crate::i18n::{lesson as texts, mosaic, pexeso, programming, puzzle, triangle};
use crate::library::Kind;
use crate::platform::page;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Select, Thumbnail, icons};
use crate::ui::pages::pexeso::{deck_at_hand, deck_choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
}

fn tell(app: &App, plan: &Plan, title: &str, is_added: bool) {
    if is_added {
        app.note(texts::added(title, plan.lesson().tasks.len()));
    }
}

#[component]
pub fn Adding(Props { plan }: &Props) -> Html {
    let (app, language, deck) = (use_app(), use_language(), use_state(|| String::from("pictures")));
    let planned = plan.clone();
    let add = app.callback(move |app, (title, activity): (String, Activity)| {
        tell(app, &planned, &title, planned.add(&title, activity))
    });
    let untitled =
        add.reform(move |activity| (texts::usual_title(&activity).get(language).into(), activity));
    let tile = |title: String, activity: Activity| {
        let (Activity::Mosaic(level) | Activity::Program { level, .. }) = &activity else {
            return Html::default();
        };
        let (board, name) = (level.board().clone(), title.clone());
        html! { <button class="tile" data-once="" onclick={add.reform(move |_| (title.clone(), activity.clone()))}><Thumbnail {board} /><span>{name}</span></button> }
    };
    let own: Vec<_> = app
        .library()
        .items()
        .into_iter()
        .filter(|item| !item.binned && item.content.kind() == Kind::Level)
        .collect();
    let decks = deck_choices(&app);
    let (name, add_deck) = (String::clone(&deck), add.clone());
    let add_deck = app.callback(move |app, mode: Mode| {
        let found = deck_at_hand(app, &name);
        let task = found.and_then(|deck| {
            Ok((
                deck.name.clone(),
                Activity::of_deck(&deck, mode, app.language()).map_err(texts::unfit)?,
            ))
        });
        task.map_or_else(|error| app.fail(error), |task| add_deck.emit(task));
    });
    html! {
        <div class="stack wide adding">
            <h3>{pexeso::TITLE.get(language)}</h3>
            <div class="row bottom">
                <Select<String> label={pexeso::DECKS} testid="add-deck" choices={decks} chosen={String::clone(&deck)} onchange={deck.setter().to_callback()} />
                for &mode in Mode::ALL { <Button icon={icons::ADD} label={pexeso::mode(mode)} testid={mode.name()} once=true onpress={add_deck.reform(move |()| mode)} /> }
            </div>
            <h3>{triangle::TITLE.get(language)}</h3>
            <div class="row">
                <Button icon={icons::ADD} label={texts::BEAT_COMPUTER} testid="against-computer" once=true onpress={untitled.reform(|()| Activity::against_computer(6, Closer::Loses, Strength::Easy))} />
                for &grade in Grade::ALL {
                    <Button icon={icons::ADD} label={puzzle::title(Some(grade))} testid={grade.name()} once=true onpress={untitled.reform(move |()| Activity::Triangle(pose(grade, page::random())))} />
                }
            </div>
            if !own.is_empty() {
                <h3>{texts::FROM_LIBRARY.get(language)}</h3>
                <div class="tiles">
                    for item in own {
                        <button class="tile" data-once="" onclick={{ let (plan, item) = (plan.clone(), item.clone()); app.callback(move |app, _| tell(app, &plan, &item.name, plan.add_item(&item))) }}>
                            if let Some(drawing) = item.drawing() { <Thumbnail board={drawing.layout.board.clone()} /> }<span>{&item.name}</span>
                        </button>
                    }
                </div>
            }
            <h3>{programming::TITLE.get(language)}</h3>
            <div class="tiles">{for course().filter_map(|file| file.task(language).map(|task| tile(file.title(language), Activity::Program { level: task.level, brief: task.brief })))}</div>
            <h3>{mosaic::TITLE.get(language)}</h3>
            <div class="tiles">{for campaign().filter_map(|file| Some(tile(level_title(file.name, language).into(), Activity::Mosaic(file.level()?))))}</div>
        </div>
    }
}
