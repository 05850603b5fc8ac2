//! What the table adds up to: who is missing, what was hard, and what the pupils have drawn.

use std::rc::Rc;

use yew::prelude::*;

use super::inspection::pair_name;
use crate::classroom::{Gradebook, missing, read_roster};
use crate::engine::{Id, Language};
use crate::i18n::{results as texts, roster};
use crate::routes::Wall;
use crate::ui::app::{use_language, use_local};
use crate::ui::components::RosterField;
use crate::ui::pages::wall::WallTiles;

const MOST_TASKS: usize = 3;
const MOST_WORDS: usize = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    pub lesson: Id,
}

#[component]
pub fn Findings(Props { book, lesson }: &Props) -> Html {
    let language = use_language();
    let class = read_roster(&use_local().rosters().current);

    html! {
        <div class="findings">
            { missing_pupils(book, &class, language) }
            { hardest_tasks(book, language) }
            { hardest_words(book, language) }
            if !book.drawings().is_empty() {
                <section class="section drawn" data-testid="gallery">
                    <h2>{ texts::GALLERY.get(language) }</h2>
                    <WallTiles wall={Wall::Drawings(*lesson)} />
                </section>
            }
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
