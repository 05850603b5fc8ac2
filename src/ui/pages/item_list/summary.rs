//! An item's picture, name and size.

use yew::prelude::*;

use crate::decks::{Pair, face_name};
use crate::engine::Language;
use crate::games::mosaic::{Drawing, own_best_key};
use crate::i18n::{lesson, library as texts, pexeso, programming, results};
use crate::library::{Content, Item};
use crate::ui::app::use_local;
use crate::ui::components::{FacePicture, Stars, Thumbnail, icons};

const LETTERS_ON_A_SMALL_CARD: usize = 12;

pub(super) fn summary(item: &Item, language: Language) -> Html {
    html! {
        <>
            { picture(&item.content, language) }
            <div class="item-name">
                <span>{ item.name.clone() }</span>
                <span class="quiet">
                    { size(&item.content, language) }
                    if !item.author.is_empty() {
                        { format!(" · {}", item.author) }
                    }
                </span>
                if let Some(drawing) = item.drawing() {
                    <LevelStars drawing={drawing.clone()} />
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    drawing: Drawing,
}

/// The stars that were earned on a level, or on the task that it is.
#[component]
fn LevelStars(Props { drawing }: &Props) -> Html {
    let progress = use_local().progress();
    let key = use_memo(drawing.clone(), |drawing| match drawing.task {
        Some(_) => drawing
            .to_task()
            .map(|task| task.best_key())
            .unwrap_or_default(),
        None => own_best_key(&drawing.layout),
    });
    let stars = match &drawing.task {
        Some(brief) => progress.best(&key).map(|blocks| brief.stars(blocks)),
        None => progress.stars(&key),
    };
    html! {
        if let Some(count) = stars {
            <Stars {count} />
        }
    }
}

fn picture(content: &Content, language: Language) -> Html {
    let icon = match content {
        Content::Level(drawing) => {
            return html! {
                <Thumbnail board={drawing.layout.board.clone()} />
            };
        }
        Content::Deck(pairs) => return first_pair(pairs, language),
        Content::Lesson(_) | Content::Received(_) | Content::Work(_) => icons::LESSON,
        Content::Tournament(_) => icons::CUP,
        Content::Class(_) => icons::PEOPLE,
        Content::Result(_) | Content::Row(_) | Content::Summary(_) => icons::TABLE,
    };
    html! {
        <div class="task-picture">{ icon }</div>
    }
}

fn first_pair(pairs: &[Pair], language: Language) -> Html {
    let words = |face| {
        face_name(face, language)
            .chars()
            .take(LETTERS_ON_A_SMALL_CARD)
            .collect::<String>()
    };
    html! {
        <div class="mini-pair" aria-hidden="true">
            for face in pairs.iter().take(1).flat_map(|pair| &pair.0) {
                <span>
                    <FacePicture face={face.clone()}>{ words(face) }</FacePicture>
                </span>
            }
        </div>
    }
}

fn size(content: &Content, language: Language) -> String {
    match content {
        Content::Level(drawing) => match drawing.level() {
            Ok(_) if drawing.task.is_some() => programming::TITLE.get(language).into(),
            Ok(level) => format!("{} × {}", level.board().rows(), level.board().cols()),
            Err(_) => texts::UNFINISHED.get(language).into(),
        },
        Content::Deck(pairs) => pexeso::pairs(pairs.len()).get(language),
        Content::Lesson(planned) => {
            let tasks = lesson::tasks(planned.tasks.len()).get(language);
            format!("{} · {tasks}", lesson::TITLE.get(language))
        }
        Content::Tournament(tournament) => results::pupils(tournament.players.len()).get(language),
        _ => String::new(),
    }
}
