//! Where a game's level comes from: an address, the library, the site's folder or the editor.

use wasm_bindgen_futures::spawn_local;

use crate::engine::Language;
use crate::formats::query::{Expected, QueryError};
use crate::formats::text::MEGABYTE;
use crate::games::mosaic::{Deal, Level, MAX_MEGABYTES, Setup, Source, bundled, level_title};
use crate::i18n::{Message, common, mosaic as texts};
use crate::import::Wish;
use crate::library::{Binary, Content};
use crate::platform::reader::Reader;
use crate::platform::{files, page};
use crate::ui::app::{App, items};

pub fn title(setup: &Setup, language: Language) -> String {
    match setup.generated() {
        Some((grade, seed)) => {
            texts::generated(common::grade(grade).get(language), seed).get(language)
        }
        None if setup.source == Source::Bundled => level_title(&setup.name, language).into(),
        None => setup.name.clone(),
    }
}

pub fn dealt(level: Level, source: Source, name: &str, deal: Deal, seed: Option<u32>) -> Setup {
    Setup::deal(level, source, name, deal, &mut page::chance(seed))
}

pub fn dealt_again(setup: &Setup, deal: Deal) -> Setup {
    dealt(setup.level().clone(), setup.source, &setup.name, deal, None)
}

/// A level in a link joins the library, unless the app can make it again.
pub fn received(app: &App, mut setup: Setup) -> Setup {
    let is_bundled = setup.source == Source::Bundled
        && bundled(&setup.name).and_then(|file| file.level()).as_ref() == Some(setup.level());
    if is_bundled || setup.generated().is_some() {
        return setup;
    }
    setup.source = Source::Own;
    let name = Some(setup.name.trim())
        .filter(|name| !name.is_empty())
        .unwrap_or(texts::UNTITLED.get(app.language()));
    let (app, name, level) =
        (app.clone(), name.to_owned(), Content::Level(setup.level().layout().clone().into()));
    spawn_local(async move {
        if let Err(error) =
            items::keep(app.clone(), app.library().local.new_id(), name, level).await
        {
            app.fail(error);
        }
    });
    setup
}

/// The site's own copy of a level, which whoever hosts it may have added or replaced.
/// `None` when there is no such file.
pub async fn hosted(name: &str) -> Option<Result<Level, Message>> {
    Some(hosted_text("levels", name).await?.map(|hosted| hosted.0))
}

/// With the file's whole text, which may make the level a task.
pub async fn hosted_text(folder: &str, name: &str) -> Option<Result<(Level, String), Message>> {
    let path = format!("{folder}/{}.txt", js_sys::encode_uri_component(name));
    let bytes = files::fetch(&path, (MAX_MEGABYTES * MEGABYTE + 1) as u64).await?;
    let read = decode(bytes).await.and_then(|text| Ok((Level::parse(&text)?, text)));
    Some(read.map_err(|error| error.about(&format!("{folder}/{name}.txt"))))
}

/// A pupil should not wait for the reader, which only a file in an older encoding needs.
async fn decode(bytes: Vec<u8>) -> Result<String, Message> {
    if let Ok(text) = str::from_utf8(&bytes) {
        return Ok(text.into());
    }
    let wish = Wish { language: Language::English, encoding: None };
    let contents = Reader::default().read(&Binary::new(&bytes, ""), &wish, &|| true).await?;
    let text = contents.sheets.into_iter().next().and_then(|sheet| sheet.text.ok());
    Ok(text.unwrap_or_default())
}

pub fn not_found(name: &str) -> Message {
    QueryError::Value { name: "level", value: name.into(), expected: Expected::LevelName }.into()
}
