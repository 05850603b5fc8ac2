//! Renaming a row of the table, joining it to another, and deleting it.

use std::rc::Rc;

use yew::prelude::*;

use super::gradebook::LessonResults;
use super::summary::pupil_select;
use crate::classroom::{Gradebook, LONGEST_NAME, Row, RowEdit};
use crate::engine::Id;
use crate::formats::text::tidy;
use crate::i18n::{Message, classes, common, results as texts};
use crate::ui::app::{Action, App, Note, use_app};
use crate::ui::components::{Button, Choice, Select, TextField, icons};
use crate::ui::play::DialogContent;

type RowAction = Box<dyn Fn(&App, &Row)>;

pub fn row_dialog(app: &App, results: &LessonResults, pupil: Id) -> Option<DialogContent> {
    let row = results.book.row(pupil)?.clone();
    let grading = results.book.grading(&row);
    let earned = results.thresholds().grade(grading.percent());
    let body = html! {
        <div class="stack">
            { grade_select(app, results.lesson, &row, earned) }
            if let Some((id, class)) = &results.class {
                { pupil_select(app, *id, class, &row, classes::IN_THE_LIST.into()) }
            }
            <RowForm
                lesson={results.lesson}
                book={&results.book}
                {row}
            />
        </div>
    };
    Some(DialogContent {
        title: texts::PUPIL,
        body,
    })
}

/// Her own grade stays, whatever is handed in later.
fn grade_select(app: &App, lesson: Id, row: &Row, earned: u8) -> Html {
    let mut choices = vec![Choice::new(
        None,
        "",
        texts::by_points(earned).get(app.language()),
    )];
    choices.extend((1..=5_u8).map(|grade| Choice::new(Some(grade), grade, grade.to_string())));
    let pupils = row.pupils.clone();
    let onchange = app.callback(move |app, grade| {
        for &pupil in &pupils {
            app.library()
                .edit_row(lesson, pupil, |edit| edit.grade = grade);
        }
    });
    html! {
        <Select<Option<u8>>
            label={texts::GRADE}
            testid="row-grade"
            {choices}
            chosen={row.grade}
            {onchange}
        />
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    lesson: Id,
    book: Rc<Gradebook>,
    row: Row,
}

#[component]
fn RowForm(
    &Props {
        lesson,
        ref book,
        ref row,
    }: &Props,
) -> Html {
    let app = use_app();
    let typed = use_state(|| row.name.clone());
    let partner = use_state(|| None::<Id>);
    let with_row = |act: RowAction| {
        let row = row.clone();
        app.callback(move |app, ()| act(app, &row))
    };
    let name: String = tidy(&typed).chars().take(LONGEST_NAME).collect();
    let is_unchanged = name.is_empty() || name == row.name;
    let onrename = with_row(Box::new(move |app, row| {
        if !is_unchanged {
            rename(app, lesson, row, &name);
        }
    }));
    let kept = partner.and_then(|pupil| book.row(pupil)).cloned();
    let onjoin = with_row(Box::new(move |app, row| {
        kept.iter().for_each(|kept| join(app, lesson, row, kept))
    }));
    let others = book
        .rows
        .iter()
        .filter(|other| other.pupil() != row.pupil());
    let mut choices = vec![Choice::new(None, "", "…")];
    choices
        .extend(others.map(|other| Choice::new(Some(other.pupil()), other.pupil(), other.label())));
    html! {
        <div class="stack row-form">
            if row.listed.is_none() {
                <form
                    class="row bottom"
                    onsubmit={onrename.reform(|event: SubmitEvent| event.prevent_default())}
                >
                    <TextField
                        label={texts::NAME}
                        testid="row-name"
                        value={String::clone(&typed)}
                        oninput={typed.setter().to_callback()}
                    />
                    <Button
                        icon={icons::CHECK}
                        label={texts::RENAME}
                        testid="row-rename"
                        disabled={is_unchanged}
                        once=true
                        onpress={onrename}
                    />
                </form>
            }
            if choices.len() > 1 {
                <div class="row bottom">
                    <Select<Option<Id>>
                        label={texts::SAME_AS}
                        testid="row-partner"
                        {choices}
                        chosen={*partner}
                        onchange={partner.setter().to_callback()}
                    />
                    <Button
                        icon={icons::LINKED}
                        label={texts::JOIN}
                        testid="row-join"
                        disabled={partner.is_none()}
                        once=true
                        onpress={onjoin}
                    />
                </div>
            }
            <div class="row">
                if row.pupils.len() > 1 {
                    <Button
                        icon={icons::PEOPLE}
                        label={texts::SEPARATE}
                        testid="row-separate"
                        once=true
                        onpress={with_row(Box::new(move |app, row| separate(app, lesson, row)))}
                    />
                }
                <Button
                    icon={icons::BIN}
                    label={common::DELETE}
                    testid="row-delete"
                    once=true
                    onpress={with_row(Box::new(move |app, row| delete(app, lesson, row)))}
                />
            </div>
        </div>
    }
}

fn rename(app: &App, lesson: Id, row: &Row, name: &str) {
    let before = app
        .library()
        .edit_row(lesson, row.pupil(), |edit| edit.name = Some(name.into()));
    offer_earlier_edits(app, texts::renamed(row.label(), name), vec![before]);
}

fn join(app: &App, lesson: Id, row: &Row, kept: &Row) {
    let join = |&pupil: &Id| {
        app.library()
            .edit_row(lesson, pupil, |edit| edit.joined_to = Some(kept.pupil()))
    };
    offer_earlier_edits(
        app,
        texts::joined(row.label(), kept.label()),
        row.pupils.iter().map(join).collect(),
    );
}

fn separate(app: &App, lesson: Id, row: &Row) {
    let separate = |&pupil: &Id| {
        app.library()
            .edit_row(lesson, pupil, |edit| edit.joined_to = None)
    };
    offer_earlier_edits(
        app,
        texts::separated(row.label()),
        row.pupils.iter().map(separate).collect(),
    );
}

/// It skips the bin, because it holds a name. Only this page can bring it back.
fn delete(app: &App, lesson: Id, row: &Row) {
    let row = row.clone();
    app.close_dialog();
    app.spawn(async move |app| {
        let deleted = app
            .library()
            .delete_row(lesson, &row.pupils)
            .await
            .map_err(|_| texts::NOT_DELETED)?;
        offer_undo(app, texts::deleted(row.label()), move |app| {
            app.library().bring_back(&deleted)
        });
        Ok(())
    });
}

fn offer_earlier_edits(app: &App, sentence: Message, earlier: Vec<RowEdit>) {
    app.close_dialog();
    offer_undo(app, sentence, move |app| {
        for before in &earlier {
            app.library()
                .edit_row(before.lesson, before.pupil, |edit| edit.clone_from(before));
        }
    });
}

/// Undoing brings back the offer before it, so that each of several changes can be undone.
fn offer_undo(app: &App, sentence: Message, undo: impl Fn(&App) + 'static) {
    let earlier = app
        .notices
        .get()
        .note
        .clone()
        .filter(|note| note.action.is_some());
    let act = app.callback(move |app, ()| {
        undo(app);
        app.notices
            .update(|notices| notices.note.clone_from(&earlier));
    });
    let action = Action {
        label: common::UNDO,
        testid: "undo",
        act,
    };
    app.set_note(Note {
        sentences: vec![sentence],
        action: Some(action),
    });
}
