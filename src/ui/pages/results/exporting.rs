//! What takes a lesson's results out of the app: paper, files, and deleting them.

use yew::prelude::*;

use super::csv::to_csv;
use super::gradebook::LessonResults;
use crate::i18n::{classes, pexeso, results as texts};
use crate::platform::{files, page};
use crate::ui::app::{App, Dialog};
use crate::ui::components::{Button, icons};
use crate::ui::pages::desk::menu;
use crate::ui::play::{DialogContent, deletion_question, download_items};

pub fn export_menu(app: &App, results: &LessonResults) -> Html {
    let exporting = |export: fn(&App, &LessonResults, String)| {
        let exported = results.clone();
        let name = format!("{} - {}", results.title, texts::TITLE.get(app.language()));
        app.callback(move |app, ()| export(app, &exported, name.clone()))
    };

    let actions = html! {
        <>
            if results.class.is_some() {
                <Button
                    icon={icons::SETTINGS}
                    label={classes::THRESHOLDS}
                    testid="thresholds"
                    onpress={app.showing(Dialog::Thresholds)}
                />
            }
            <Button
                icon={icons::PRINT}
                label={pexeso::PRINT}
                testid="print"
                once=true
                onpress={|()| page::print()}
            />
            <Button
                icon={icons::TABLE}
                label={texts::CSV}
                testid="results-csv"
                once=true
                onpress={exporting(download_csv)}
            />
            <Button
                icon={icons::DOWNLOAD}
                label={texts::CARRY}
                testid="results-download"
                once=true
                onpress={exporting(download_results)}
            />
        </>
    };
    let delete = html! {
        <Button
            icon={icons::BIN}
            label={texts::DELETE_ALL}
            testid="delete-results"
            once=true
            onpress={app.showing(Dialog::DeleteResults)}
        />
    };
    menu(actions, Some(delete), app.language())
}

fn download_csv(app: &App, results: &LessonResults, name: String) {
    files::download_text(
        &format!("{name}.csv"),
        &to_csv(&results.book, results.thresholds(), app.language()),
    );
}

fn download_results(app: &App, results: &LessonResults, name: String) {
    download_items(app, name, app.library().items_of_results(results.lesson));
}

pub fn deletion_dialog(app: &App, results: &LessonResults) -> DialogContent {
    let lesson = results.lesson;
    let delete = app.callback(move |app, ()| {
        app.close_dialog();
        app.spawn(async move |app| {
            app.library()
                .delete_results(lesson)
                .await
                .map_err(|_| texts::NOT_DELETED.into())
        });
    });
    deletion_question(
        texts::DELETE_ALL,
        texts::confirm_delete(&results.title).get(app.language()),
        delete,
    )
}
