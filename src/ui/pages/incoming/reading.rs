//! Finds out what a file holds, and keeps that.

use std::collections::BTreeSet;

use web_sys::{Blob, File};

use super::find::Find;
use super::levels::{KeptLevel, keep_level, name_of_file};
use super::opening::FileOpening;
use crate::classroom::has_result_links;
use crate::engine::RecordError;
use crate::games::mosaic::LevelError;
use crate::i18n::{Message, library as texts, mosaic, returning};
use crate::import::{self, ListError, PictureError, ReadOptions};
use crate::library::{
    Collected, Content, EXTENSION, Kind, OwnFile, Packing, Report, Settings, Stop,
};
use crate::platform::camera;
use crate::routes::Route;
use crate::ui::app::{Action, App, Note};
use crate::ui::pages::{item_list, results};

impl FileOpening {
    /// For any file but a picture or a sound.
    pub async fn read_document(&mut self, file: &File) -> Result<Vec<Find>, Message> {
        let has_own_extension = file.name().to_lowercase().ends_with(EXTENSION);
        match OwnFile::of(file.as_ref() as &Blob).await {
            Ok(OwnFile::Game(game)) => match game.address.parse() {
                Ok(Route::ResultsLink(_)) => Ok(self.collect(&game.address)),
                Ok(route) => Ok(vec![Find::Link(route)]),
                Err(_) => Err(RecordError::Foreign.into()),
            },
            Ok(OwnFile::Things(Packing::Selection)) if !self.is_teachers_page() => {
                Ok(self.restore(file, Packing::ForPupil).await)
            }
            Ok(OwnFile::Things(packing)) => Ok(self.restore(file, packing).await),
            Err(RecordError::Foreign) if !has_own_extension => self.read_foreign(file).await,
            Err(error) => Err(error.into()),
        }
    }

    /// Anywhere else, a lesson's file is there to be done.
    fn is_teachers_page(&self) -> bool {
        matches!(
            self.here,
            Route::Library(_) | Route::Planner(_) | Route::Results(_) | Route::ResultsLink(_)
        )
    }

    /// A workbook may hold both levels and lists.
    async fn read_foreign(&mut self, file: &File) -> Result<Vec<Find>, Message> {
        let options = ReadOptions {
            language: self.app.language(),
            encoding: None,
        };
        let job = self.job.clone();
        let mut contents = self.reader.read(file, &options, &|| job.goes_on()).await?;
        let sheets = contents
            .sheets
            .iter()
            .filter_map(|sheet| sheet.text.as_deref().ok());
        let whole_text = sheets.collect::<Vec<_>>().join("\n");
        if matches!(self.here, Route::Results(_) | Route::ResultsLink(_))
            || has_result_links(&whole_text)
        {
            return Ok(self.collect(&whole_text));
        }
        let expects_level = matches!(
            self.here,
            Route::Mosaic(_) | Route::Editor(_) | Route::Program(_) | Route::Wall(..)
        );
        if contents.sheets.is_empty() {
            return Err(if expects_level {
                LevelError::Empty.into()
            } else {
                ListError::Empty.into()
            });
        }
        let is_alone = contents.sheets.len() == 1;
        let is_table = contents.decoding.is_none();
        let mut finds = Vec::new();
        for sheet in std::mem::take(&mut contents.sheets) {
            let name = if is_alone {
                name_of_file(file)
            } else {
                sheet.name.clone()
            };
            let text = sheet.text.as_deref().ok();
            let level =
                text.and_then(|text| import::as_level(text, is_table, expects_level && is_alone));
            let kept = level
                .zip(text)
                .map(|(read, text)| keep_level(&self.app, &name, text, read, &self.levels_before));
            let of_sheet = |error: Message| if is_alone { error } else { error.about(&name) };
            match kept {
                Some(Ok(kept)) => finds.push(Find::Level(KeptLevel {
                    error: kept.error.map(of_sheet),
                    ..kept
                })),
                Some(Err(error)) => finds.push(Find::Fault(of_sheet(error.into()))),
                None => contents.sheets.push(sheet),
            }
        }
        if !contents.sheets.is_empty() {
            finds.extend(self.read_lists(file, contents).await);
        }
        Ok(finds)
    }

    /// A smaller copy of a photo evens out the pattern of a screen, and a larger one keeps small
    /// codes.
    pub async fn read_codes(&mut self, photo: &File) -> Result<Vec<Find>, Message> {
        let mut codes = BTreeSet::new();
        for side in [2400, 1200, 700] {
            let pixels = camera::photo_pixels(photo, side)
                .await
                .ok_or(PictureError::Unreadable)?;
            codes.extend(self.reader.scan(&pixels).await?);
        }
        if codes.is_empty() {
            return Err(returning::NO_CODE.into());
        }
        Ok(self.collect(&Vec::from_iter(codes).join("\n<\n")))
    }

    fn collect(&self, text: &str) -> Vec<Find> {
        let collection = results::collect(&self.app, text);
        let results = collection
            .lesson
            .map(|lesson| Find::Results(collection.counts, lesson));
        let mut finds = Vec::from_iter(results);
        finds.extend(collection.errors.into_iter().map(Find::Fault));
        if finds.is_empty() {
            finds.push(Find::Fault(crate::i18n::results::NO_LINKS.into()));
        }
        finds
    }

    async fn restore(&self, file: &Blob, packing: Packing) -> Vec<Find> {
        let app = &self.app;
        let untitled = mosaic::UNTITLED.get(app.language());
        let progress = |done, total| self.job.report(done, total);
        let (report, ended) = app
            .library()
            .restore(file, packing, untitled, &progress)
            .await;
        app.reread_settings();
        let only_item = match report.items[..] {
            [id] if !packing.is_backup() && !matches!(self.here, Route::Library(_)) => {
                app.library().get(id)
            }
            _ => None,
        };
        let items = report.items.iter().filter_map(|&id| app.library().get(id));
        let received = items
            .filter(|_| !packing.is_backup())
            .find(|item| item.content.kind() == Kind::Received);
        let mut finds = Vec::new();
        let mut items = report
            .items
            .iter()
            .filter_map(|&id| app.library().get(id))
            .filter(|_| !packing.is_backup());
        let lesson = items.find_map(|item| {
            if let Content::Result(result) = &item.content {
                Some(result.lesson)
            } else {
                None
            }
        });
        if let Some(lesson) = lesson {
            finds.push(Find::Results(
                Collected {
                    new: report.results,
                    known: report.already_here,
                },
                lesson,
            ));
        } else if let Some(item) = received {
            finds.push(Find::Link(item_list::edit_route(&item)));
        } else if let Some(item) = only_item {
            finds.push(Find::Item(item));
        } else if ended.is_ok() || report != Report::default() {
            let is_whole_backup =
                packing.is_backup() && ended.is_ok() && report.missing.count() == 0;
            finds.push(Find::Restored(Note {
                sentences: texts::report(&report, is_whole_backup),
                action: report
                    .offered_settings
                    .clone()
                    .map(|offered| settings_offer(app, offered)),
            }));
        }
        finds.extend(texts::missing(&report.missing).into_iter().map(Find::Fault));
        finds.extend(ended.err().map(|stop| {
            Find::Fault(match stop {
                Stop::Fault(error) => error.into(),
                Stop::Full => texts::STORAGE_FULL.into(),
                Stop::Cancelled => texts::CANCELLED.into(),
            })
        }));
        finds
    }
}

fn settings_offer(app: &App, offered: Settings) -> Action {
    const TESTID: &str = "use-settings";
    let act = app.callback(move |app, ()| {
        app.change_settings(|settings| settings.clone_from(&offered));
        app.notices.update(|notices| notices.drop_action(TESTID));
    });
    Action {
        label: texts::USE_SETTINGS,
        testid: TESTID,
        act,
    }
}
