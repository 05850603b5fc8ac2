//! An item's picture, name and size.

use yew::prelude::*;

use crate::decks::{Pair, face_name};
use crate::engine::Language;
use crate::i18n::{lesson, library as texts, pexeso, programming, results};
use crate::library::{Content, Item};
use crate::ui::components::{FacePicture, Thumbnail, icons};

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
            </div>
        </>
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
        Content::Result(_) | Content::Row(_) => icons::TABLE,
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
        Content::Result(_) | Content::Row(_) | Content::Received(_) | Content::Work(_) => {
            String::new()
        }
    }
}
