//! What stands above the table: the figures, and the results that wait for a name.

use yew::prelude::*;

use super::gradebook::LessonResults;
use crate::classroom::{Class, Row};
use crate::engine::Id;
use crate::i18n::{Message, classes, results as texts};
use crate::routes::Route;
use crate::ui::app::App;
use crate::ui::components::{Choice, Link, Select, icons};
use crate::ui::pages::desk::ClassSelect;

pub fn summary(app: &App, results: &LessonResults) -> Html {
    let language = app.language();
    let book = &results.book;
    let percents: usize = book
        .rows
        .iter()
        .map(|row| book.grading(row).percent())
        .sum();
    let handed_in = match (&results.class, results.missing()) {
        (Some((_, class)), Some(missing)) => format!(
            "{} / {}",
            class.pupils.len() - missing.len(),
            class.pupils.len()
        ),
        _ => book.rows.len().to_string(),
    };
    html! {
        <div class="figures">
            <p class="box">
                <b>{ handed_in }</b>
                { texts::HANDED_IN.get(language) }
            </p>
            <p class="box">
                <b>{ format!("{} %", percents / book.rows.len().max(1)) }</b>
                { texts::AVERAGE.get(language) }
            </p>
            <div class="box">
                if let Some(missing) = results.missing() {
                    <h3>{ texts::MISSING.get(language) }</h3>
                    <p data-testid="missing">
                        { if missing.is_empty() { texts::NOBODY_MISSING.get(language).into() } else { missing.join(", ") } }
                    </p>
                } else {
                    { class_choice(app, results) }
                }
            </div>
        </div>
    }
}

fn class_choice(app: &App, results: &LessonResults) -> Html {
    let item = results.item.as_ref().map(|item| item.id);
    let onchange = app.callback(move |app, class| {
        _ = item.and_then(|item| app.library().give_to_class(item, class))
    });
    html! {
        <div class="unprinted">
            <p class="quiet">{ classes::WITH_A_CLASS.get(app.language()) }</p>
            if app.library().classes().is_empty() {
                <Link icon={icons::PEOPLE} label={classes::NEW} to={Route::ClassList(None)} />
            } else if item.is_some() {
                <ClassSelect chosen={None} {onchange} />
            }
        </div>
    }
}

/// The typed names that fit no pupil of the class, or several.
pub fn unplaced(app: &App, results: &LessonResults) -> Html {
    let Some((id, class)) = &results.class else {
        return Html::default();
    };
    let rows: Vec<&Row> = results
        .book
        .rows
        .iter()
        .filter(|row| row.listed.is_none())
        .collect();
    html! {
        if !rows.is_empty() {
            <div class="row tip unplaced unprinted">
                for row in rows {
                    { pupil_select(app, *id, class, row, classes::who_is(row.label())) }
                }
            </div>
        }
    }
}

pub fn pupil_select(app: &App, id: Id, class: &Class, row: &Row, label: Message) -> Html {
    let mut choices = vec![Choice::new(None, "", "…")];
    choices.extend(
        class
            .pupils
            .iter()
            .map(|pupil| Choice::new(Some(pupil.number), pupil.number, &pupil.name)),
    );
    let placed = row.clone();
    let onchange = app.callback(move |app, number: Option<u32>| {
        if let Some(number) = number {
            app.library().change_class(id, |class| {
                placed
                    .pupils
                    .iter()
                    .for_each(|&work| class.place(work, &placed.name, number))
            });
        }
    });
    html! {
        <Select<Option<u32>>
            key={row.pupil().to_string()}
            {label}
            testid="place-pupil"
            {choices}
            chosen={row.listed}
            {onchange}
        />
    }
}
