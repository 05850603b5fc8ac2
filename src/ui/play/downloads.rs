//! The `.trojhra` files that leave the app.

use web_sys::Blob;
use yew::prelude::*;

use crate::i18n::{common, library};
use crate::library::{EXTENSION, Export, ExportError, Item};
use crate::platform::{files, page};
use crate::ui::app::{App, use_app};
use crate::ui::components::{Button, icons};

/// Takes a file's name and its bytes.
pub(super) type Deliver = fn(&str, &Blob);

pub fn download_items(app: &App, name: String, items: Vec<Item>) {
    deliver_items(app, name, items, files::download);
}

pub(super) fn deliver_items(app: &App, name: String, items: Vec<Item>, deliver: Deliver) {
    app.run_job(library::WRITING_FILE, async move |app, job| {
        let export = app
            .library()
            .export_items(items, &|done, total| job.report(done, total))
            .await;
        hand_over(&app, &name, export, deliver);
    });
}

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    #[prop_or("backup")]
    pub testid: &'static str,
}

#[component]
pub fn BackupButton(&BackupProps { testid }: &BackupProps) -> Html {
    let onpress = use_app().callback(|app, ()| {
        app.run_job(library::WRITING_FILE, async |app, job| {
            let library = app.opened_library().await;
            let newest = library.newest_time();
            let export = library.backup(&|done, total| job.report(done, total)).await;
            if export.is_ok() {
                app.change_settings(|settings| settings.backed_up = newest);
            }
            let name = format!("trojhra-backup-{}", page::today());
            hand_over(&app, &name, export, files::download);
        });
    });
    html! {
        <Button icon={icons::DOWNLOAD} label={common::SAVE_BACKUP} {testid} once=true {onpress} />
    }
}

fn hand_over(app: &App, name: &str, export: Result<Export<Blob>, ExportError>, deliver: Deliver) {
    match export {
        Ok(Export {
            file,
            missing_photos,
        }) => {
            deliver(&format!("{name}.{EXTENSION}"), &file);
            if missing_photos > 0 {
                app.fail(library::missing_photos(missing_photos));
            }
        }
        Err(ExportError::Spoilt) => app.fail(library::FILE_SPOILT),
        Err(ExportError::Cancelled) => {}
    }
}
