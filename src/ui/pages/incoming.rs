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
    levels: Vec<Rc<Item>>,
}

pub fn open_files(app: App, files: Vec<File>) {
    let (visit, route) = (app.visit.get().clone(), app.route());
    let bench = Bench::current(&app).filter(|_| route == Some(routes::MAKER));
    Jobs::run(&app, texts::READING_FILES, async move |app, job| {
        app.opened_library().await;
        Delivery { app, job, visit, route, bench, levels: Vec::new() }.open(files).await;
    });
}

impl Delivery {
    /// One bad file does not stop the rest.
    async fn open(mut self, mut files: Vec<File>) {
        // A list starts a new deck, so it must come before the pictures that belong with it.
        files.sort_by_key(pictures::is_picture);
        for (done, file) in files.iter().enumerate() {
            if !self.job.report(done as u64, files.len() as u64) {
                return self.app.note(texts::CANCELLED);
            }
            if let Err(error) = self.open_one(file).await {
                self.app.fail(error.about(&file.name()));
            }
        }
        let Some(first) = self.levels.first().cloned() else {
            return;
        };
        if !(self.show_item(&first) && files.len() == 1) {
            let names: Vec<&str> = self.levels.iter().map(|level| level.name.as_str()).collect();
            self.app.note(texts::added(names.join(", ")));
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
                self.levels.push(
                    self.app
                        .library()
                        .keep(&files::stem(file), Content::Level(level.layout().clone().into())),
                );
            }
            Imported::List(text) => {
                let bench = Bench::new(&self.app, &files::stem(file));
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
        if !only_item.is_some_and(|item| self.show_item(&item))
            && (ended.is_ok() || report != Default::default())
        {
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
            app.set_note(Note {
                sentences: texts::report(&report, packing.is_backup() && ended.is_ok()),
                action,
            });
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
        self.go(route, Launch::Item(item.id))
    }

    fn show_bench(&mut self, bench: Bench) {
        let is_here = *self.app.visit.get() == self.visit;
        if is_here {
            bench.make_current();
            self.go(routes::MAKER, Launch::Query(Query::default()));
        } else if let Some(item) = bench.item() {
            self.app.note(texts::added(&item.name));
        }
        self.bench = Some(bench);
    }

    /// Whoever has gone elsewhere meanwhile is not pulled away from there.
    fn go(&mut self, route: Route, launch: Launch) -> bool {
        let is_here = *self.app.visit.get() == self.visit;
        if is_here {
            self.app.go(route, launch);
            self.visit.clone_from(&self.app.visit.get());
        }
        is_here
    }
}
