//! What the table adds up to: who is missing, what was hard, and what the pupils have drawn.

use std::rc::Rc;

use yew::prelude::*;

use super::inspection::pair_name;
use crate::classroom::{Activity, Gradebook, NewTask};
use crate::decks::Pair;
use crate::engine::{Id, Language};
use crate::i18n::{pexeso, results as texts};
use crate::routes::Wall;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, icons};
use crate::ui::pages::wall::WallTiles;
use crate::ui::play::handing_out;

const MOST_TASKS: usize = 3;
const MOST_WORDS: usize = 10;
const MOST_SPELLINGS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    pub lesson: Id,
}

#[component]
pub fn Findings(Props { book, lesson }: &Props) -> Html {
    let app = use_app();
    let language = use_language();

    html! {
        <div class="findings">
            { hardest_tasks(book, language) }
            { hardest_words(&app, book, *lesson) }
            if !book.drawings().is_empty() {
                <section class="box drawn" data-testid="gallery">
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
            <section class="box" data-testid="hardest-tasks">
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

/// Such as `kon (3), kun (1)`.
fn spellings(book: &Gradebook, pair: &Pair) -> Option<String> {
    let spellings = book.misspellings(pair);
    let commonest = spellings
        .iter()
        .take(MOST_SPELLINGS)
        .map(|(typed, pupils)| format!("{typed} ({pupils})"));
    (!spellings.is_empty()).then(|| commonest.collect::<Vec<_>>().join(", "))
}

fn plan_missed_words(app: &App, book: &Gradebook, lesson: Id) {
    if let Some(task) = book.missed_words_task() {
        let task = NewTask::new(
            texts::HARDEST_WORDS.get(app.language()),
            Activity::Deck(task),
        );
        let class = app.library().class_of(lesson).map(|class| class.id);
        handing_out::plan_task(app, task, class);
    }
}

fn hardest_words(app: &App, book: &Rc<Gradebook>, lesson: Id) -> Html {
    let language = app.language();
    let planned = book.clone();
    let onpress = app.callback(move |app, ()| plan_missed_words(app, &planned, lesson));
    let words = book.hardest_words();
    html! {
        if !words.is_empty() {
            <section class="box" data-testid="hardest-words">
                <h3>{ texts::HARDEST_WORDS.get(language) }</h3>
                for &(pair, pupils) in words.iter().take(MOST_WORDS) {
                    <p>
                        <b>{ pair_name(pair, language) }{ ": " }</b>
                        { texts::pupils(pupils).get(language) }
                        if let Some(spellings) = spellings(book, pair) {
                            <i dir="auto" data-testid="spellings">{ " · " }{ spellings }</i>
                        }
                    </p>
                }
                <Button
                    icon={icons::LESSON}
                    label={pexeso::TASK_OF_MISSED}
                    testid="task-of-missed"
                    once=true
                    {onpress}
                />
            </section>
        }
    }
}
