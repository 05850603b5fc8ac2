//! What the table adds up to: who is missing, what was hard, and what the pupils have drawn.

use std::rc::Rc;

use yew::prelude::*;

use super::inspection::pair_name;
use crate::classroom::Gradebook;
use crate::engine::{Id, Language};
use crate::i18n::results as texts;
use crate::routes::Wall;
use crate::ui::app::use_language;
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

    html! {
        <div class="findings">
            { hardest_tasks(book, language) }
            { hardest_words(book, language) }
            if !book.drawings().is_empty() {
                <section class="card drawn" data-testid="gallery">
                    <h3>{ texts::GALLERY.get(language) }</h3>
                    <WallTiles wall={Wall::Drawings(*lesson)} />
                </section>
            }
        </div>
    }
}

fn hardest_tasks(book: &Gradebook, language: Language) -> Html {
    let tasks = book.hardest_tasks();
    html! {
        if !tasks.is_empty() {
            <section class="card" data-testid="hardest-tasks">
                <h3>{ texts::HARDEST_TASKS.get(language) }</h3>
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
            <section class="card" data-testid="hardest-words">
                <h3>{ texts::HARDEST_WORDS.get(language) }</h3>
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
