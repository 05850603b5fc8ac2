//! What the table adds up to: who is missing, what was hard, and what the pupils have drawn.

use std::rc::Rc;

use yew::prelude::*;

use super::inspection::{PupilsTask, pair_name};
use crate::classroom::tasks::DrawingTask;
use crate::classroom::{Activity, Gradebook, missing, read_roster};
use crate::engine::Language;
use crate::games::mosaic::Level;
use crate::i18n::{results as texts, roster};
use crate::ui::app::{use_language, use_local};
use crate::ui::components::{RosterField, Thumbnail};

const MOST_TASKS: usize = 3;
const MOST_WORDS: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    pub onplay: Callback<PupilsTask>,
}

#[component]
pub fn Findings(Props { book, onplay }: &Props) -> Html {
    let language = use_language();
    let class = read_roster(&use_local().rosters().current);

    html! {
        <div class="findings">
            { missing_pupils(book, &class, language) }
            { hardest_tasks(book, language) }
            { hardest_words(book, language) }
            { drawings(book, onplay, language) }
        </div>
    }
}

fn missing_pupils(book: &Gradebook, class: &[String], language: Language) -> Html {
    let handed_in: Vec<&str> = book.rows.iter().map(|row| row.name.as_str()).collect();
    let absent = missing(class, &handed_in);
    let names = if absent.is_empty() {
        texts::NOBODY_MISSING.get(language).into()
    } else {
        absent.join(", ")
    };

    html! {
        <section class={classes!("section", class.is_empty().then_some("unprinted"))}>
            <h2>{ texts::MISSING.get(language) }</h2>
            if !class.is_empty() {
                <p data-testid="missing">{ names }</p>
            }
            <details
                class="unprinted"
            >
                <summary>{ roster::TITLE.get(language) }</summary>
                <RosterField />
            </details>
        </section>
    }
}

fn hardest_tasks(book: &Gradebook, language: Language) -> Html {
    let tasks = book.hardest_tasks();
    html! {
        if !tasks.is_empty() {
            <section class="section" data-testid="hardest-tasks">
                <h2>{ texts::HARDEST_TASKS.get(language) }</h2>
                for &(column, begun, struggled) in tasks.iter().take(MOST_TASKS) {
                    <p>
                        <b>{ format!("{}. {}: ", column + 1, book.columns[column].title) }</b>
                        { texts::struggled(struggled, begun).get(language) }
                    </p>
                }
            </section>
        }
    }
}

fn hardest_words(book: &Gradebook, language: Language) -> Html {
    let words = book.hardest_words();
    html! {
        if !words.is_empty() {
            <section class="section" data-testid="hardest-words">
                <h2>{ texts::HARDEST_WORDS.get(language) }</h2>
                for &(pair, pupils) in words.iter().take(MOST_WORDS) {
                    <p>
                        <b>{ pair_name(pair, language) }{ ": " }</b>
                        { texts::pupils(pupils).get(language) }
                    </p>
                }
            </section>
        }
    }
}

fn drawings(book: &Gradebook, onplay: &Callback<PupilsTask>, language: Language) -> Html {
    let mut tiles = Vec::new();
    for row in &book.rows {
        let drawings = row
            .marks
            .iter()
            .filter(|mark| mark.activity == Some(Activity::Drawing));
        let levels = drawings.filter_map(|mark| DrawingTask.level(&mark.attempt));
        tiles.extend(levels.map(|level| drawing_tile(&row.label(), level, onplay)));
    }

    html! {
        if !tiles.is_empty() {
            <section class="section drawn" data-testid="gallery">
                <h2>{ texts::GALLERY.get(language) }</h2>
                <div class="tiles">{ for tiles }</div>
            </section>
        }
    }
}

fn drawing_tile(name: &str, level: Level, onplay: &Callback<PupilsTask>) -> Html {
    let board = level.board().clone();
    let task = PupilsTask::of_level(name.into(), level);
    html! {
        <button class="tile" data-once="" onclick={onplay.reform(move |_| task.clone())}>
            <Thumbnail {board} />
            <span dir="auto">{ name }</span>
        </button>
    }
}
