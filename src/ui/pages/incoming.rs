//! Files that are opened or dropped on any page. Each goes where its content belongs.

use std::rc::Rc;

use web_sys::{Blob, File};

use super::maker::{Bench, add_picture};
use crate::engine::RecordError;
use crate::formats::query::Query;
use crate::formats::text::MEGABYTE;
use crate::i18n::{Message, errors, library as texts, mosaic};
use crate::import::{self, Imported, MAX_LIST_MEGABYTES};
use crate::library::{Binary, Content, EXTENSION, Item, Kind, OwnFile, Packing, Stop};
use crate::platform::{files, page, pictures};
use crate::ui::app::{Action, App, Launch, Note, Route, Visit, routes};
use crate::ui::play::{Job, Jobs};

/// One drop or one choice in a picker.
struct Delivery {
    app: App,
    job: Job,
    /// Where the files arrived, or where the delivery has led since.
    visit: Option<Visit>,
    route: Option<Route>,
    /// The deck that pictures join.
    bench: Option<Bench>,
    first_level: Option<Rc<Item>>,
    /// What has joined the library, or has left the screen for it.
    names: Vec<String>,
    is_on_show: bool,
    note: Note,
}

pub fn open_files(app: App, files: Vec<File>) {
    let (visit, route) = (app.visit.get().clone(), app.route());
    let bench = Bench::current(&app).filter(|_| route == Some(routes::MAKER));
    Jobs::run(&app, texts::READING_FILES, async move |app, job| {
        app.opened_library().await;
        let (first_level, names, is_on_show, note) = Default::default();
        Delivery { app, job, visit, route, bench, first_level, names, is_on_show, note }
            .open(files)
            .await;
    });
}

impl Delivery {
    /// One bad file does not stop the rest.
    async fn open(mut self, mut files: Vec<File>) {
        // A list starts a new deck, so it must come before the pictures that belong with it.
        files.sort_by_key(pictures::is_picture);
        for (done, file) in files.iter().enumerate() {
            if !self.job.report(done as u64, files.len() as u64) {
                self.note.sentences.push(texts::CANCELLED.into());
                break;
            }
            if let Err(error) = self.open_one(file).await {
                self.app.fail(error.about(&file.name()));
            }
        }
        if let Some(level) = self.first_level.take() {
            self.show_item(&level);
        }
        let needs_no_words = self.names.len() == usize::from(self.is_on_show);
        if !needs_no_words && !self.names.is_empty() && self.app.library().flush().await.is_ok() {
            self.note.sentences.push(texts::added(self.names.join(", ")));
        }
        if !self.note.sentences.is_empty() {
            self.app.set_note(self.note);
        }
    }

    async fn open_one(&mut self, file: &File) -> Result<(), Message> {
        if pictures::is_picture(file) {
            let bench = self.bench.clone().unwrap_or_else(|| Bench::new(&self.app, ""));
            add_picture(&bench, file, None).await?;
            if self.bench.is_none() {
                self.show_bench(bench);
            }
            return Ok(());
        }
        match OwnFile::of(file.as_ref() as &Blob).await {
            Ok(OwnFile::Game(game)) => page::set_hash(&game.address),
            Ok(OwnFile::Things(packing)) => self.restore(file, packing).await?,
            Err(RecordError::Foreign) if !file.name().to_lowercase().ends_with(EXTENSION) => {
                self.open_text(file).await?
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    async fn open_text(&mut self, file: &File) -> Result<(), Message> {
        // One byte past the limit is enough to refuse the file.
        let bytes =
            Binary::read(file.as_ref() as &Blob, 0..(MAX_LIST_MEGABYTES * MEGABYTE + 1) as u64)
                .await;
        let expects_level = [Some(routes::MOSAIC), Some(routes::EDITOR)].contains(&self.route);
        match import::read(&bytes.ok_or(errors::UNREADABLE)?, expects_level)? {
            Imported::Level(level) => {
                let item = self
                    .app
                    .library()
                    .keep(&files::stem(file), Content::Level(level.layout().clone().into()));
                self.names.push(item.name.clone());
                self.first_level.get_or_insert(item);
            }
            Imported::List(text) => {
                let before = self.bench.take().filter(|bench| !self.names.contains(&bench.name()));
                let typed = before.as_ref().filter(|bench| bench.item().is_none()).map(Bench::name);
                self.names
                    .extend(before.and_then(|bench| bench.item()).map(|item| item.name.clone()));
                let name = typed
                    .filter(|name| !name.trim().is_empty())
                    .unwrap_or_else(|| files::stem(file));
                let bench = Bench::new(&self.app, &name);
                bench.change(None, |draft| draft.set_source(&text));
                self.show_bench(bench);
            }
        }
        Ok(())
    }

    async fn restore(&mut self, file: &Blob, packing: Packing) -> Result<(), Message> {
        let (app, job) = (self.app.clone(), self.job.clone());
        let untitled = mosaic::UNTITLED.get(app.language());
        let (report, ended) = app
            .library()
            .restore(file, packing, untitled, &|done, total| job.report(done, total))
            .await;
        app.reread_settings();
        if report.damaged > 0 {
            app.fail(texts::damaged_parts(report.damaged));
        }
        let only_item = match report.items[..] {
            [id] if !packing.is_backup() => app.library().get(id),
            _ => None,
        };
        let shown = only_item.filter(|item| self.show_item(item));
        self.names.extend(shown.iter().map(|item| item.name.clone()));
        if shown.is_none() && (ended.is_ok() || report != Default::default()) {
            let action = report.offered_settings.clone().map(|offered| Action {
                label: texts::USE_SETTINGS,
                testid: "use-settings",
                act: app.callback(move |app, ()| {
                    app.change_settings(|settings| settings.clone_from(&offered));
                    app.notices.update(|notices| {
                        notices.note.iter_mut().for_each(|note| note.action = None)
                    });
                }),
            });
            self.note
                .sentences
                .extend(texts::report(&report, packing.is_backup() && ended.is_ok()));
            self.note.action = action.or(self.note.action.take());
        }
        ended.map_err(|stop| match stop {
            Stop::Fault(error) => error.into(),
            Stop::Full => texts::STORAGE_FULL.into(),
            Stop::Cancelled => texts::CANCELLED.into(),
        })
    }

    /// Returns whether the item is now on show. In the library it is, among the others, already.
    fn show_item(&mut self, item: &Item) -> bool {
        let is_playable = item.drawing().is_none_or(|drawing| drawing.level().is_ok());
        let route = match (item.content.kind(), self.route) {
            (_, Some(routes::LIBRARY)) => return false,
            (Kind::Level, here) if here == Some(routes::EDITOR) || !is_playable => routes::EDITOR,
            (Kind::Level, _) => routes::MOSAIC,
            (Kind::Deck, Some(routes::MAKER)) => routes::MAKER,
            (Kind::Deck, _) => routes::PEXESO,
        };
        let is_shown = self.go(route, Launch::Item(item.id));
        if is_shown && item.content.kind() == Kind::Deck {
            self.bench = (route == routes::MAKER)
                .then(|| Bench::for_launch(&self.app, &Launch::Item(item.id)));
        }
        is_shown
    }

    fn show_bench(&mut self, bench: Bench) {
        let is_here = *self.app.visit.get() == self.visit;
        if is_here {
            bench.make_current();
            self.go(routes::MAKER, Launch::Query(Query::default()));
        }
        self.names.extend(bench.item().map(|item| item.name.clone()));
        self.bench = Some(bench);
    }

    /// Whoever has gone elsewhere meanwhile is not pulled away from there.
    fn go(&mut self, route: Route, launch: Launch) -> bool {
        let is_here = *self.app.visit.get() == self.visit;
        if is_here {
            self.is_on_show = true;
            self.app.go(route, launch);
            self.visit.clone_from(&self.app.visit.get());
        }
        is_here
    }
}
