//! What keeps a teacher's work on the device, and the app usable with no network.

use futures::StreamExt;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::decks::picture_file;
use crate::i18n::{common, keeping as texts};
use crate::platform::installing::{self, OnIpad};
use crate::platform::{picture_library, storage};
use crate::ui::app::{App, Job, use_language, use_library, use_settings};
use crate::ui::components::{Button, FileButton, icons};
use crate::ui::play::BackupButton;

const DOWNLOADS_AT_ONCE: usize = 4;

/// Says nothing while nothing can be lost.
#[component]
pub fn StorageAdvice() -> Html {
    let language = use_language();
    let backed_up = use_settings().backed_up;
    let library = use_library();
    let is_empty = library.items().is_empty();
    let is_backed_up = library.changed_since(backed_up) == 0;
    let is_persistent = use_state(|| true);
    use_effect_with(is_persistent.setter(), |is_persistent| {
        let is_persistent = is_persistent.clone();
        spawn_local(async move { is_persistent.set(storage::ask_to_persist().await) })
    });

    let backup = html! {
        <BackupButton testid="advised-backup" />
    };
    let (words, step) = match installing::on_ipad() {
        Some(OnIpad::InTab) if is_empty => (texts::HOME_SCREEN_FIRST, Html::default()),
        Some(OnIpad::InTab) => (texts::CARRY_TO_HOME_SCREEN, backup),
        Some(OnIpad::OnHomeScreen) if is_empty => (
            texts::BRING_FROM_SAFARI,
            html! {
                <FileButton icon={icons::UPLOAD} label={common::OPEN_FILE} testid="carried-file" />
            },
        ),
        _ if !*is_persistent && !is_backed_up => (texts::NOT_BACKED_UP, backup),
        _ => return Html::default(),
    };
    let class = classes!(
        "storage-advice",
        "unprinted",
        installing::on_ipad().map(|_| "urgent")
    );
    html! {
        <aside {class} data-testid="storage-advice">
            <p>{ words.get(language) }</p>
            { step }
        </aside>
    }
}

/// For the pages that make something, which a teacher may open without passing her desk.
pub fn advise_before_making(app: &App) {
    if installing::on_ipad() == Some(OnIpad::InTab) && app.library().items().is_empty() {
        app.note(texts::HOME_SCREEN_FIRST);
    }
}

pub fn offline_button(app: &App) -> Html {
    html! {
        <Button
            icon={icons::DOWNLOAD}
            label={texts::PREPARE_OFFLINE}
            testid="prepare-offline"
            once=true
            onpress={app.callback(|app, ()| app.run_job(texts::PREPARING, prepare_for_offline))}
        />
    }
}

async fn prepare_for_offline(app: App, job: Job) {
    let pictures = app.library().used_emoji();
    let files: Vec<String> = pictures
        .iter()
        .map(|emoji| picture_file(emoji))
        .chain(["index.txt".into()])
        .collect();
    let mut downloads = futures::stream::iter(&files)
        .map(|file| picture_library::fetch(file))
        .buffer_unordered(DOWNLOADS_AT_ONCE)
        .enumerate();
    let mut is_whole = true;
    while let Some((done, file)) = downloads.next().await {
        is_whole &= file.is_some();
        if !job.report(done as u64, files.len() as u64) {
            return;
        }
    }
    if installing::keep_every_part().await && is_whole {
        app.note(texts::READY_OFFLINE);
    } else {
        app.fail(texts::NOT_READY_OFFLINE);
    }
}
