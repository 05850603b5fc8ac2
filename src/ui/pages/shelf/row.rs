//! One item: its picture, its name and what can be done with it.

use std::rc::Rc;

use yew::prelude::*;

use super::actions;
use crate::decks::face_name;
use crate::engine::{Id, Named};
use crate::formats::text::tidy;
use crate::i18n::{Text, common, lesson, library as texts, pexeso, programming, results};
use crate::library::{Content, Item, Kind};
use crate::platform::page;
use crate::ui::app::{App, Launch, routes, use_app, use_language};
use crate::ui::components::icons::Icon;
use crate::ui::components::{Button, FacePicture, TextField, Thumbnail, flag, icons};

#[derive(Properties)]
pub(super) struct Props {
    pub item: Rc<Item>,
    /// Whether its checkbox is ticked, where there are checkboxes.
    #[prop_or_default]
    pub selected: Option<bool>,
    #[prop_or_default]
    pub onselect: Callback<Id>,
    #[prop_or(true)]
    pub is_in_sight: bool,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.item, &other.item)
            && self.selected == other.selected
            && self.onselect == other.onselect
            && self.is_in_sight == other.is_in_sight
    }
}

fn acting(app: &App, item: &Rc<Item>, act: fn(&App, &Item)) -> Callback<()> {
    let item = item.clone();
    app.callback(move |app, ()| act(app, &item))
}

#[component]
pub(super) fn Row(Props { item, selected, onselect, is_in_sight }: &Props) -> Html {
    let (app, language, is_open) = (use_app(), use_language(), use_state(|| false));
    let (id, shows_more) = (item.id, *is_open);
    // Plain elements and one listener, because a library may have a thousand rows.
    let button = |icon: Icon, label: Text, testid: &'static str, is_compact: bool| {
        let (label, is_toggle) = (label.get(language), testid == "item-more");
        html! {
            <button class={if is_compact { "button compact" } else { "button" }} data-testid={testid} data-once={(!is_toggle).then_some("")} aria-label={label} title={is_compact.then_some(label)} aria-expanded={is_toggle.then_some(flag(shows_more))}>
                if *is_in_sight { {icon}if !is_compact { <span>{label}</span> } }
            </button>
        }
    };
    let acted_on = item.clone();
    let onclick = app.callback(move |app, click: MouseEvent| {
        match page::target_value(&click, "data-testid").as_deref() {
            Some("item-results") => app.go(routes::RESULTS, Launch::Item(id)),
            Some("item-play") => actions::play(app, &acted_on),
            Some("item-edit") => actions::edit(app, &acted_on),
            Some("item-more") => is_open.set(!shows_more),
            Some("item-delete") => actions::delete(app, vec![id]),
            _ => {}
        }
    });
    html! {
        <div class="item" role="group" aria-label={item.name.clone()} data-item={item.content.kind().name()} data-name={item.name.clone()}>
            if let &Some(checked) = selected {
                <input type="checkbox" data-testid="item-select" aria-label={texts::select(&item.name).get(language)} {checked} onchange={onselect.reform(move |_| id)} />
            }
            if *is_in_sight { <Summary item={item.clone()} /> } else { <div class="item-name">{&item.name}</div> }
            <div class="item-actions" {onclick}>
                if item.content.kind() == Kind::Lesson { {button(icons::TABLE, results::TITLE, "item-results", false)} }
                {button(icons::PLAY, common::PLAY, "item-play", false)}
                {button(icons::EDIT, common::EDIT, "item-edit", true)}
                {button(icons::MORE, texts::MORE, "item-more", true)}
                {button(icons::BIN, common::DELETE, "item-delete", true)}
            </div>
            if shows_more { <Details item={item.clone()} /> }
        </div>
    }
}

#[component]
pub(super) fn Summary(Props { item, .. }: &Props) -> Html {
    let language = use_language();
    let emblem = |icon: Icon| html! { <div class="emblem">{icon}</div> };
    let (picture, size) = match &item.content {
        Content::Level(drawing) => {
            let board = drawing.layout.board.clone();
            let size = match drawing.level() {
                Ok(_) if drawing.task.is_some() => programming::TITLE.get(language).into(),
                Ok(_) => format!("{} × {}", board.rows(), board.cols()),
                Err(_) => texts::UNFINISHED.get(language).into(),
            };
            (html! { <Thumbnail {board} /> }, size)
        }
        Content::Deck(pairs) => {
            let cards = html! {
                <div class="mini-pair" aria-hidden="true">
                    for face in pairs.iter().take(1).flat_map(|pair| &pair.0) {
                        <span><FacePicture face={face.clone()}>{face_name(face, language).chars().take(12).collect::<String>()}</FacePicture></span>
                    }
                </div>
            };
            (cards, pexeso::pairs(pairs.len()).get(language))
        }
        Content::Lesson(planned) => (
            emblem(icons::LESSON),
            format!(
                "{} · {}",
                lesson::TITLE.get(language),
                lesson::tasks(planned.tasks.len()).get(language)
            ),
        ),
        Content::Tournament(event) => {
            (emblem(icons::CUP), results::pupils(event.players.len()).get(language))
        }
        Content::Result(result) => (emblem(icons::TABLE), result.name.clone()),
    };
    html! {
        <>
            {picture}
            <div class="item-name">
                <span>{item.name.clone()}</span>
                <span class="quiet">{size}if !item.author.is_empty() { {" · "}{item.author.clone()} }</span>
            </div>
        </>
    }
}

/// Every key is saved as it is typed. A name that is rubbed out stays what it was.
#[component]
fn Details(Props { item, .. }: &Props) -> Html {
    let (app, id) = (use_app(), item.id);
    let (name, author) = (use_state(|| item.name.clone()), use_state(|| item.author.clone()));
    let (typed_name, typed_author) = (name.setter(), author.setter());
    let first_name = use_memo((), |()| item.name.clone());
    let rename = app.callback(move |app, typed: String| {
        let name = Some(tidy(&typed)).filter(|name| !name.is_empty());
        app.library()
            .change(id, |item| item.name = name.unwrap_or_else(|| String::clone(&first_name)));
        typed_name.set(typed);
    });
    let sign = app.callback(move |app, typed: String| {
        app.library().change(id, |item| item.author = tidy(&typed));
        typed_author.set(typed);
    });
    let on = |act| acting(&app, item, act);
    html! {
        <div class="row item-details">
            <TextField label={common::NAME} value={String::clone(&name)} oninput={rename} />
            <TextField label={texts::AUTHOR} value={String::clone(&author)} oninput={sign} />
            <Button icon={icons::COPY} label={texts::COPY} testid="item-copy" once=true onpress={on(|app, item| _ = app.library().copy(item))} />
            <Button icon={icons::DOWNLOAD} label={common::DOWNLOAD} testid="item-download" once=true onpress={on(actions::download)} />
            if item.content.kind() != Kind::Tournament {
                <Button icon={icons::PRINT} label={pexeso::PRINT} testid="item-print" onpress={on(actions::print)} />
            }
            if matches!(item.content.kind(), Kind::Level | Kind::Deck) {
                <Button icon={icons::LESSON} label={lesson::SET_AS_TASK} testid="item-set" once=true onpress={on(|app, item| app.go(routes::PLANNER, Launch::Items(vec![item.id], true)))} />
            }
        </div>
    }
}
