//! Opens the files of one drop or one choice in a picker, and leads to what they hold.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use web_sys::File;

use super::find::{Find, OpenedFile};
use super::report;
use crate::engine::Id;
use crate::i18n::{Message, library as texts};
use crate::import::Draft;
use crate::library::{Item, Kind};
use crate::platform::reader::Reader;
use crate::platform::{pictures, recording};
use crate::routes::{Route, Subject, Wall};
use crate::ui::app::{App, Job, Visit};
use crate::ui::pages::editor;
use crate::ui::pages::maker::{OpenDeck, add_picture, add_sound};

pub struct FileOpening {
    pub app: App,
    pub job: Job,
    pub reader: Reader,
    /// The page that the files were opened on.
    pub here: Route,
    /// Whether there are several files, and so a report.
    pub is_one_of_several: bool,
    /// The deck that pictures and sounds join, unless a list asks for them by name.
    pub deck: Option<OpenDeck>,
    pub levels_before: Vec<Rc<Item>>,
    /// The visit that the files were opened in, or that they have led to since.
    visit: Visit,
    has_shown: bool,
    opened: Vec<OpenedFile>,
}

pub fn open_files(app: App, files: Vec<File>) {
    let visit = app.current_visit();
    let here = app.route();
    let deck = OpenDeck::on_show();
    app.run_job(texts::READING_FILES, async move |app, job| {
        app.opened_library().await;
        let opening = FileOpening {
            levels_before: app.library().listed(Kind::Level),
            app,
            job,
            reader: Reader::default(),
            here,
            is_one_of_several: files.len() > 1,
            deck,
            visit,
            has_shown: false,
            opened: Vec::new(),
        };
        opening.open(files).await;
    });
}

impl FileOpening {
    /// One bad file does not stop the rest.
    async fn open(mut self, files: Vec<File>) {
        let count = files.len();
        let deck_before = self.deck.clone().filter(|deck| deck.id().is_some());
        // A list starts a new deck, so it must come before the pictures that belong with it.
        let is_for_cards = |file: &File| {
            recording::is_sound(file)
                || pictures::is_picture(file)
                    && !matches!(
                        self.here,
                        Route::Editor(_) | Route::Results(_) | Route::ResultsLink(_)
                    )
        };
        let (media, others): (Vec<File>, Vec<File>) = files.into_iter().partition(is_for_cards);
        for file in others {
            if !self.goes_on(count) {
                break;
            }
            let finds = self.read(&file).await;
            self.add(&file, finds);
        }
        // Reading a large file and showing it are each short enough alone.
        TimeoutFuture::new(0).await;
        self.show_first_find(!media.is_empty());
        for file in media {
            if !self.goes_on(count) {
                break;
            }
            let finds = self.add_medium(&file).await;
            self.add(&file, finds);
        }
        if self.opened.len() < count {
            self.app.note(texts::CANCELLED);
        }
        let left = deck_before.filter(|before| self.deck.as_ref() != Some(before));
        if self.is_one_of_several {
            let here = self
                .wall()
                .filter(|_| self.has_shown)
                .map_or(self.here, |ids| Route::Wall(Wall::Levels(ids), None));
            report::several_files(&self.app, self.opened, &here);
        } else if let Some(file) = self.opened.pop() {
            report::one_file(&self.app, file, left, self.has_shown).await;
        }
    }

    fn goes_on(&self, count: usize) -> bool {
        self.job.report(self.opened.len() as u64, count as u64)
    }

    fn add(&mut self, file: &File, finds: Result<Vec<Find>, Message>) {
        let finds = finds.unwrap_or_else(|error| vec![Find::Fault(error)]);
        self.opened.push(OpenedFile {
            name: file.name(),
            finds,
        });
    }

    async fn read(&mut self, file: &File) -> Result<Vec<Find>, Message> {
        if pictures::is_picture(file) && !matches!(self.here, Route::Editor(_)) {
            self.read_codes(file).await
        } else if pictures::is_picture(file) {
            Ok(vec![Find::Traced(editor::trace(&self.app, file).await?)])
        } else {
            self.read_document(file).await
        }
    }

    async fn add_medium(&mut self, file: &File) -> Result<Vec<Find>, Message> {
        let name = file.name();
        let mut decks: Vec<OpenDeck> = self.finds().filter_map(deck_of).cloned().collect();
        decks.retain(|deck| deck.value().wants_picture(&name));
        decks.dedup();
        if decks.is_empty() {
            let blank = || OpenDeck::new(&self.app, "", Draft::default());
            decks.push(self.deck.clone().unwrap_or_else(blank));
        }
        for deck in &decks {
            if pictures::is_picture(file) {
                add_picture(deck, file, None).await?;
            } else {
                add_sound(deck, file, &name, None).await?;
            }
        }
        if self.deck.is_none() {
            self.deck = decks.first().cloned();
            if !self.has_shown {
                self.show(decks[0].prepare_to_show());
            }
        }
        Ok(decks.into_iter().map(Find::Medium).collect())
    }

    fn finds(&self) -> impl Iterator<Item = &Find> {
        self.opened.iter().flat_map(|file| &file.finds)
    }

    /// The levels that were opened together, after those of the wall that they were opened on.
    fn wall(&self) -> Option<Vec<Id>> {
        let mut ids = match &self.here {
            Route::Wall(Wall::Levels(ids), _) => ids.clone(),
            _ => Vec::new(),
        };
        let opened = self.finds().filter_map(|find| {
            if let Find::Level(level) = find {
                Some(level.item.id)
            } else {
                None
            }
        });
        let opened: Vec<Id> = opened.collect();
        let least = if matches!(self.here, Route::Wall(..)) {
            1
        } else {
            2
        };
        for &id in &opened {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        (opened.len() >= least).then_some(ids)
    }

    /// Results come first, then a shared link, then items, and then lists.
    fn show_first_find(&mut self, has_media: bool) {
        // The library shows its items itself, and with several files it is the best overview.
        let in_library = matches!(self.here, Route::Library(_));
        let rank = |find: &Find| match find {
            Find::Results(..) => Some(0),
            Find::Link(_) => Some(1),
            Find::Item(_) if !in_library => Some(2),
            Find::Level(level) if !in_library && level.error.is_none() => Some(2),
            Find::Traced(_) => Some(2),
            Find::Deck { .. } if has_media || !(in_library && self.is_one_of_several) => Some(3),
            Find::ListWithoutPairs { .. } if !self.is_one_of_several => Some(4),
            _ => None,
        };
        let first = self
            .finds()
            .filter(|find| rank(find).is_some())
            .min_by_key(|find| rank(find));
        let is_new_deck = matches!(first, Some(Find::Deck { is_new: true, .. }));
        let route = first
            .filter(|_| self.is_still_here())
            .and_then(|find| find.route(&self.app, &self.here));
        let is_urgent = matches!(first, Some(Find::Results(..) | Find::Link(_)));
        let route = match self.wall() {
            Some(ids) if in_library => {
                self.app.notices.update(|notices| notices.levels = ids);
                route
            }
            Some(ids) if !is_urgent => Some(Route::Wall(Wall::Levels(ids), None)),
            _ => route,
        };
        let first_deck = self.finds().find_map(deck_of).cloned();
        let shown_deck = match &route {
            Some(Route::DeckMaker(Some(Subject::Item(id)))) => OpenDeck::of_item(&self.app, *id),
            _ => None,
        };
        if let Some(route) = route {
            self.show(route);
        }
        if let Some(deck) = shown_deck.as_ref().filter(|_| is_new_deck) {
            deck.mark_as_just_read();
        }
        self.deck = shown_deck.or(first_deck).or(self.deck.take());
    }

    /// Whoever has gone elsewhere meanwhile is not pulled away from there.
    fn show(&mut self, route: Route) {
        if self.is_still_here() {
            self.has_shown = true;
            self.app.go_with_notices(route);
            self.visit = self.app.current_visit();
        }
    }

    fn is_still_here(&self) -> bool {
        self.app.is_still_on(&self.visit)
    }
}

fn deck_of(find: &Find) -> Option<&OpenDeck> {
    match find {
        Find::Deck { deck, .. } => Some(deck),
        _ => None,
    }
}
