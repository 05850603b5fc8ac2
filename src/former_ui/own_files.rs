//! Sorts out incoming files, and reads and writes backups.

use trojhra::engine::Stored;
use trojhra::i18n::{Message, common, errors};
use trojhra::profile::{Backup, OwnFile};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::pexeso::shelf;
use super::route::Route;
use super::shell::{Command, Dialog, Launch, Shell};
use crate::platform::storage::store;
use crate::platform::{files, page, pictures};

pub fn download(name: &str, text: &str) {
    files::download(&format!("{name}.{}", OwnFile::EXTENSION), text);
}

pub fn download_backup() {
    spawn_local(async {
        let mut decks = Vec::new();
        for (_, deck) in shelf::list().await {
            decks.push(shelf::with_photos(deck).await);
        }
        download("trojhra-backup", &Backup::gather(&*store(), decks).to_text());
    });
}

/// Our own files open from any page. The others go to the page that reads their kind.
pub fn open(shell: Shell, incoming: Vec<File>) {
    spawn_local(async move {
        let mut others = Vec::new();
        for file in incoming {
            let is_own = files::head(&file).await.is_some_and(|head| OwnFile::starts(&head))
                || file.name().ends_with(OwnFile::EXTENSION)
                || shell.dialog == Some(Dialog::Settings);
            if !is_own {
                others.push(file);
            } else if let Err(error) = open_own(&shell, &file).await {
                shell.fail(error.about(&file.name()));
            }
        }
        let Some(first) = others.first() else {
            return;
        };
        let route = match shell.route {
            Route::Mosaic | Route::Editor => shell.route,
            Route::Pexeso | Route::DeckMaker | Route::Print => Route::DeckMaker,
            _ if pictures::is_picture(first) => Route::DeckMaker,
            _ => Route::Mosaic,
        };
        shell.tell(Command::Go(route, Launch::Files(others)));
    });
}

async fn open_own(shell: &Shell, file: &File) -> Result<(), Message> {
    let mut saved = true;
    match OwnFile::read(&files::read(file, OwnFile::MAX_MEGABYTES).await?)? {
        OwnFile::Game(game) => page::set_hash(&game.address),
        OwnFile::Deck(mut file) => {
            file.deck.deleted = false;
            let id;
            (id, saved) = shelf::add(file).await;
            let route =
                if shell.route == Route::DeckMaker { Route::DeckMaker } else { Route::Pexeso };
            shell.tell(Command::Go(route, Launch::Deck(id)));
        }
        OwnFile::Backup(backup) => {
            backup.merge_into(&*store());
            let note = common::restored(backup.levels.len(), backup.decks.len());
            for deck in backup.decks {
                saved &= shelf::add(deck).await.1;
            }
            shell.tell(Command::Restored(note));
        }
    }
    if saved { Ok(()) } else { Err(errors::DECK_NOT_SAVED.into()) }
}
