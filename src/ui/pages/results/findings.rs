//! What the table adds up to: who is missing, what was hard, and what the pupils have drawn.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Activity, Gradebook, Task, missing, read_roster};
use crate::decks::{Pair, face_name};
use crate::engine::Language;
use crate::games::mosaic::Level;
use crate::i18n::{results as texts, roster};
use crate::ui::app::{use_app, use_language, use_local};
use crate::ui::components::{RosterField, Thumbnail};

const MOST_TASKS: usize = 3;
const MOST_WORDS: usize = 10;

pub fn pair_name(pair: &Pair, language: Language) -> String {
    pair.0.each_ref().map(|face| face_name(face, language)).join(" – ")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub book: Rc<Gradebook>,
    pub onplay: Callback<Task>,
}

#[component]
pub fn Findings(Props { book, onplay }: &Props) -> Html {
    let (app, language) = (use_app(), use_language());
    use_local();
    let class = read_roster(&app.library().local.rosters().current);
    let absent = missing(
        &class,
        &book.rows.iter().map(|row| row.submission.name.as_str()).collect::<Vec<_>>(),
    );
    let (tasks, words) = (book.hardest_tasks(), book.hardest_words());
    let drawing_tasks =
        book.columns.iter().filter(|column| column.activity == Some(Activity::Drawing));
    let drawn = drawing_tasks.flat_map(|column| {
        book.rows.iter().filter_map(|row| {
            Some((&row.submission.name, Level::parse(&row.answer(column.task)?.attempt.text).ok()?))
        })
    });
    let drawn: Vec<_> = drawn.collect();
    html! {
        <div class="findings">
            <section class={classes!("section", class.is_empty().then_some("unprinted"))}>
                <h2>{texts::MISSING.get(language)}</h2>
                if !class.is_empty() { <p data-testid="missing">if absent.is_empty() { {texts::NOBODY_MISSING.get(language)} } else { {absent.join(", ")} }</p> }
                <details class="unprinted"><summary>{roster::TITLE.get(language)}</summary><RosterField /></details>
            </section>
            if !tasks.is_empty() {
                <section class="section" data-testid="hardest-tasks">
                    <h2>{texts::HARDEST_TASKS.get(language)}</h2>
                    for &(column, begun, struggled) in tasks.iter().take(MOST_TASKS) {
                        <p><b>{format!("{}. {}: ", column + 1, book.columns[column].title)}</b>{texts::struggled(struggled, begun).get(language)}</p>
                    }
                </section>
            }
            if !words.is_empty() {
                <section class="section" data-testid="hardest-words">
                    <h2>{texts::HARDEST_WORDS.get(language)}</h2>
                    for &(pair, pupils) in words.iter().take(MOST_WORDS) { <p><b>{pair_name(pair, language)}{": "}</b>{texts::pupils(pupils).get(language)}</p> }
                </section>
            }
            if !drawn.is_empty() {
                <section class="section drawn" data-testid="gallery">
                    <h2>{texts::GALLERY.get(language)}</h2>
                    <div class="tiles">
                        for (name, level) in drawn {
                            <button class="tile" data-once="" onclick={{ let task = Task { id: 0, title: name.clone(), is_extra: false, activity: Activity::Mosaic(level.clone()) }; onplay.reform(move |_| task.clone()) }}>
                                <Thumbnail board={level.board().clone()} /><span dir="auto">{name}</span>
                            </button>
                        }
                    </div>
                </section>
            }
        </div>
    }
}
