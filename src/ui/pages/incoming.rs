//! Files that are opened or dropped on any page. Each goes where its content belongs.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use web_sys::{Blob, File};

use super::maker::{Bench, Origin, add_picture, add_sound, keep_picture, keep_sound};
use super::{editor, results};
use crate::engine::RecordError;
use crate::formats::query::Query;
use crate::games::mosaic::program::TaskFile;
use crate::games::mosaic::{Drawing, Level, LevelError};
use crate::i18n::{self, Message, library as texts, mosaic};
use crate::import::{self, Contents, Draft, ListError, Wish};
use crate::library::{Collected, Content, EXTENSION, Item, Kind, OwnFile, Packing, Stop};
use crate::platform::reader::Reader;
use crate::platform::{files, pictures, recording};
use crate::routes::Route;
use crate::ui::app::{Action, App, Job, Note, Visit};

/// One drop or one choice in a picker.
struct Delivery {
    app: App,
    job: Job,
    reader: Reader,
    /// Where the files arrived, or where the delivery has led since.
    visit: Visit,
    route: Route,
    /// The deck that pictures and sounds join.
    bench: Option<Bench>,
    first_level: Option<Rc<Item>>,
    /// What has joined the library, or has left the screen for it.
    names: Vec<String>,
    is_on_show: bool,
    collected: Option<Collected>,
    note: Note,
}

pub fn open_files(app: App, files: Vec<File>) {
    let (visit, route) = (app.visit.get().clone(), app.route());
    let bench = Bench::current(&app).filter(|_| matches!(route, Route::DeckMaker(_)));
    app.run_job(texts::READING_FILES, async move |app, job| {
        app.opened_library().await;
        let (reader, first_level, names, is_on_show, collected, note) = Default::default();
        Delivery {
            app,
            job,
            reader,
            visit,
            route,
            bench,
            first_level,
            names,
            is_on_show,
            collected,
            note,
        }
        .open(files)
        .await;
    });
}

impl Delivery {
    /// One bad file does not stop the rest.
    async fn open(mut self, mut files: Vec<File>) {
        // A list starts a new deck, so it must come before the pictures that belong with it.
        files.sort_by_key(|file| pictures::is_picture(file) || recording::is_sound(file));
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
            // Reading a large level and showing it are each short enough alone.
            TimeoutFuture::new(0).await;
            self.show_item(&level);
        }
        if let Some(Collected { new, known }) = self.collected {
            self.go(Route::ResultsLink(Query::default()));
            self.note.sentences.push(i18n::results::collected(new, known));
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
        if pictures::is_picture(file) && matches!(self.route, Route::Editor(_)) {
            let item = editor::trace(&self.app, file).await?;
            self.names.push(item.name.clone());
            self.first_level = Some(item);
            return Ok(());
        }
        if pictures::is_picture(file) || recording::is_sound(file) {
            let bench = self.bench.clone().unwrap_or_else(|| Bench::new(&self.app, ""));
            if pictures::is_picture(file) {
                add_picture(&bench, file, None).await?;
            } else {
                add_sound(&bench, file, &file.name(), None).await?;
            }
            if self.bench.is_none() {
                self.show_bench(bench);
            }
            return Ok(());
        }
        match OwnFile::of(file.as_ref() as &Blob).await {
            Ok(OwnFile::Game(game))
                if matches!(game.address.parse(), Ok(Route::ResultsLink(_))) =>
            {
                self.collect(file, &game.address)
            }
            Ok(OwnFile::Game(game)) => {
                _ = self.go(game.address.parse().map_err(|_| RecordError::Foreign)?)
            }
            Ok(OwnFile::Things(packing)) => self.restore(file, packing).await?,
            Err(RecordError::Foreign) if !file.name().to_lowercase().ends_with(EXTENSION) => {
                self.open_foreign(file).await?
            }
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// A workbook may hold both levels and lists.
    async fn open_foreign(&mut self, file: &File) -> Result<(), Message> {
        let (wish, job) =
            (Wish { language: self.app.language(), encoding: None }, self.job.clone());
        let mut contents = self.reader.read(file, &wish, &|| job.goes_on()).await?;
        if matches!(self.route, Route::Results(_) | Route::ResultsLink(_)) {
            self.collect(
                file,
                &contents
                    .sheets
                    .into_iter()
                    .filter_map(|sheet| sheet.text.ok())
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
            return Ok(());
        }
        let expects_level =
            matches!(self.route, Route::Mosaic(_) | Route::Editor(_) | Route::Program(_));
        let (is_alone, is_table) = (contents.sheets.len() == 1, contents.decoding.is_none());
        if contents.sheets.is_empty() {
            return Err(if expects_level {
                LevelError::Empty.into()
            } else {
                ListError::Empty.into()
            });
        }
        for sheet in std::mem::take(&mut contents.sheets) {
            let name = if is_alone { files::stem(file) } else { sheet.name.clone() };
            let text = sheet.text.as_ref().ok();
            match text.and_then(|text| import::as_level(text, is_table, expects_level && is_alone))
            {
                Some(Ok(level)) => {
                    self.keep_level(&name, &level, text.and_then(|text| TaskFile::parse(text)))
                }
                Some(Err(error)) if is_alone => return Err(error.into()),
                Some(Err(error)) => self.app.fail(Message::from(error).about(&name)),
                None => contents.sheets.push(sheet),
            }
        }
        if contents.sheets.is_empty() { Ok(()) } else { self.open_list(file, contents).await }
    }

    fn collect(&mut self, file: &File, text: &str) {
        let collection = results::collect(&self.app, text);
        let (collected, errors) = (collection.counts, collection.errors);
        errors.into_iter().for_each(|error| self.app.fail(error.about(&file.name())));
        let total = self.collected.get_or_insert_default();
        (total.new, total.known) = (total.new + collected.new, total.known + collected.known);
    }

    fn keep_level(&mut self, name: &str, level: &Level, task: Option<TaskFile>) {
        let task = task.map(|file| file.brief(self.app.language()));
        let item = self
            .app
            .library()
            .keep(name, Content::Level(Drawing { task, ..level.layout().clone().into() }));
        self.names.push(item.name.clone());
        self.first_level.get_or_insert(item);
    }

    /// The open deck stays if the list cannot be read.
    async fn open_list(&mut self, file: &File, mut contents: Contents) -> Result<(), Message> {
        let sheet = contents.first_list();
        let mut draft = Draft::default();
        draft.set_source(contents.sheets[sheet].text.as_ref().map_err(|&error| error)?)?;
        let before = self.bench.as_ref().filter(|bench| !self.names.contains(&bench.name()));
        let typed = before.filter(|bench| bench.item().is_none()).map(Bench::name);
        let left = before.and_then(Bench::item).map(|item| item.name.clone());
        let name =
            typed.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| files::stem(file));
        let (bench, mut attached) = (Bench::new(&self.app, &name), Vec::new());
        for (done, (name, bytes)) in
            (0..).zip(contents.picture_names.iter().zip(std::mem::take(&mut contents.pictures)))
        {
            if !self.job.report(done, contents.picture_names.len() as u64) {
                return Err(texts::CANCELLED.into());
            }
            let file = pictures::from_archive(name, &bytes);
            let kept = if import::is_sound_name(name) {
                keep_sound(&bench, &file).await
            } else {
                keep_picture(&bench, &file).await
            };
            match kept {
                Ok(id) => attached.push((name.clone(), id)),
                Err(error) => self.app.fail(error.about(name)),
            }
        }
        if !attached.is_empty() {
            draft.attach(attached)?;
        }
        // Reading, saving and drawing a long list are each short enough alone.
        TimeoutFuture::new(0).await;
        bench.show_origin(draft, Origin { file: file.clone(), contents: Rc::new(contents), sheet });
        TimeoutFuture::new(0).await;
        self.names.extend(left);
        self.show_bench(bench);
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
        texts::missing(&report.missing).into_iter().for_each(|sentence| app.fail(sentence));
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
            self.note.sentences.extend(texts::report(
                &report,
                packing.is_backup() && ended.is_ok() && report.missing.count() == 0,
            ));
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
        let route = match (&item.content, &self.route) {
            (_, Route::Library(_)) => return false,
            (Content::Level(_), Route::Editor(_))
            | (Content::Deck(_), Route::DeckMaker(_))
            | (Content::Lesson(_), Route::Planner(_)) => super::shelf::edit_route(item),
            (Content::Lesson(lesson), Route::Results(_) | Route::ResultsLink(_)) => {
                Route::Results(lesson.key)
            }
            _ => match item.handout() {
                Some(handout) => Route::Lesson(super::lesson::receive(&self.app, &handout)),
                None => super::shelf::play_route(&self.app, item),
            },
        };
        let is_maker = matches!(route, Route::DeckMaker(_));
        let is_shown = self.go(route);
        if is_shown && item.content.kind() == Kind::Deck {
            self.bench = is_maker.then(|| Bench::for_launch(&self.app, &Some(item.id.into())));
        }
        is_shown
    }

    fn show_bench(&mut self, bench: Bench) {
        let is_here = *self.app.visit.get() == self.visit;
        if is_here {
            bench.make_current();
            self.go(Route::DeckMaker(bench.item().map(|item| item.id.into())));
        }
        self.names.extend(bench.item().map(|item| item.name.clone()));
        self.bench = Some(bench);
    }

    /// Whoever has gone elsewhere meanwhile is not pulled away from there.
    fn go(&mut self, route: Route) -> bool {
        let is_here = *self.app.visit.get() == self.visit;
        if is_here {
            self.is_on_show = true;
            let notices = self.app.notices.update(std::mem::take);
            self.app.go(route);
            self.app.notices.set(notices);
            self.visit.clone_from(&self.app.visit.get());
        }
        is_here
    }
}
