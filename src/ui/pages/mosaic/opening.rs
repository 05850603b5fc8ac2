//! Where a game's level comes from: an address, the library, the site's folder or the editor.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;

use crate::engine::Language;
use crate::formats::query::{Expected, QueryError};
use crate::formats::text::MEGABYTE;
use crate::games::mosaic::{
    Colour, DEFAULT_LEVEL, Deal, Drawing, Level, MAX_MEGABYTES, Mosaic, Request, Setup, Source,
    bundled, generate, level_title,
};
use crate::i18n::{Message, common, errors, mosaic as texts};
use crate::import::ReadOptions;
use crate::library::{Binary, Item};
use crate::platform::reader::Reader;
use crate::platform::{files, page};
use crate::routes::{Opening, Subject};
use crate::ui::app::{App, in_part, items};
use crate::ui::play::Opened;

/// After dealing more pieces, the page is given time to answer before the solver starts.
const MOST_DEALT_AT_ONCE: usize = 10_000;

type OpenedMosaic = Opened<Mosaic>;

/// `deal` is that of the game before, which a picked level keeps.
pub async fn open(app: App, opening: Opening, deal: Deal) -> Result<OpenedMosaic, Message> {
    let opened = match opening {
        Opening::Asked(query) => match Request::from_query(&query)? {
            Request::Shared(setup) => open_shared(app, setup),
            Request::Generated(grade, seed) => {
                Opened::new(generate(grade, seed.unwrap_or_else(page::short_seed)))
            }
            Request::File { name, deal, seed } => open_file(name, deal, seed).await?,
        },
        Opening::Picked(Subject::BuiltIn(name)) => open_file(name, deal, None).await?,
        Opening::Picked(own) => {
            let (name, level) = find_level(&app, own.clone()).await?;
            let setup = dealt(level, Source::Own, &name, deal, None);
            Opened::new(
                setup
                    .clone()
                    .in_order(&kept_queue(&app, &own).unwrap_or_default())
                    .unwrap_or(setup),
            )
        }
        Opening::Tried(subject) => {
            let (name, level) = find_level(&app, subject).await?;
            Opened::new(dealt(level, Source::Editor, &name, Deal::Fair, None))
        }
        _ => open_file(DEFAULT_LEVEL.into(), deal, None).await?,
    };
    if opened.timeline.setup().queue().len() > MOST_DEALT_AT_ONCE {
        TimeoutFuture::new(0).await;
    }
    Ok(opened)
}

fn kept_queue(app: &App, subject: &Subject) -> Option<String> {
    let Subject::Item(id) = subject else {
        return None;
    };
    app.library().get(*id)?.drawing()?.queue.clone()
}

/// With its title.
async fn find_level(app: &App, subject: Subject) -> Result<(String, Level), Message> {
    match subject {
        Subject::BuiltIn(name) => {
            let level = bundled(&name)
                .and_then(|file| file.level())
                .ok_or_else(|| not_found(&name))?;
            Ok((level_title(&name, app.language()).into(), level))
        }
        Subject::Item(id) => {
            items::open(app.clone()).await?;
            let item = app.library().get(id).ok_or(errors::NO_SUCH_ITEM)?;
            Ok((
                item.name.clone(),
                item.drawing().ok_or(errors::NO_SUCH_ITEM)?.level()?,
            ))
        }
    }
}

/// A bundled level starts at once. The site is asked for any other, and for the default one,
/// which its host may have replaced.
async fn open_file(name: String, deal: Deal, seed: Option<u32>) -> Result<OpenedMosaic, Message> {
    let Some(level) = bundled(&name).and_then(|file| file.level()) else {
        let level = hosted(&name).await.ok_or_else(|| not_found(&name))??;
        return Ok(Opened::new(dealt(
            level,
            Source::Bundled,
            &name,
            deal,
            seed,
        )));
    };
    let mut opened = Opened::new(dealt(level.clone(), Source::Bundled, &name, deal, seed));
    if name == DEFAULT_LEVEL {
        opened.revised = Some(Box::pin(async move {
            let replaced = hosted(&name)
                .await
                .transpose()?
                .filter(|hosted| *hosted != level);
            Ok(replaced.map(|level| dealt(level, Source::Bundled, &name, deal, seed)))
        }));
    }
    Ok(opened)
}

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
    let setup = Setup::deal(level, source, name, deal, &mut page::chance(seed));
    setup
        .lesson()
        .and_then(|lesson| setup.clone().in_order(lesson.queue))
        .unwrap_or(setup)
}

pub fn dealt_again(setup: &Setup, deal: Deal) -> Setup {
    dealt(setup.level().clone(), setup.source, &setup.name, deal, None)
}

/// A level in a link joins the library, unless the app can make it again.
fn open_shared(app: App, mut setup: Setup) -> OpenedMosaic {
    let own_copy = bundled(&setup.name).and_then(|file| file.level());
    let is_bundled = setup.source == Source::Bundled && own_copy.as_ref() == Some(setup.level());
    if is_bundled || setup.generated().is_some() {
        return Opened::new(setup);
    }
    setup.source = Source::Own;
    let mut opened = Opened::new(setup.clone());
    opened.revised = Some(Box::pin(async move {
        keep_level(app, setup).await?;
        Ok(None)
    }));
    opened
}

in_part! { menus, pub async fn keep_level(app: App, setup: Setup) -> Rc<Item> {
    let title = title(&setup, app.language());
    let name = if title.trim().is_empty() { texts::UNTITLED.get(app.language()) } else { &title };
    let library = app.opened_library().await;
    let queue = setup.generated().map(|_| Colour::letters(setup.queue()));
    let item = library.keep_level(name, Drawing { queue, ..setup.level().layout().clone().into() });
    let _ = library.flush().await;
    item
}}

/// The site's own copy of a level, which whoever hosts it may have added or replaced.
/// `None` when there is no such file.
async fn hosted(name: &str) -> Option<Result<Level, Message>> {
    Some(hosted_text("levels", name).await?.map(|hosted| hosted.0))
}

/// With the file's whole text, which may make the level a task.
pub async fn hosted_text(folder: &str, name: &str) -> Option<Result<(Level, String), Message>> {
    let path = format!("{folder}/{}.txt", js_sys::encode_uri_component(name));
    let bytes = files::fetch(&path, (MAX_MEGABYTES * MEGABYTE + 1) as u64).await?;
    let read = decode(bytes)
        .await
        .and_then(|text| Ok((Level::parse(&text)?, text)));
    Some(read.map_err(|error| error.about(&format!("{folder}/{name}.txt"))))
}

/// A pupil should not wait for the reader, which only a file in an older encoding needs.
async fn decode(bytes: Vec<u8>) -> Result<String, Message> {
    if let Ok(text) = str::from_utf8(&bytes) {
        return Ok(text.into());
    }
    decode_in_reader(bytes).await?
}

in_part! { menus, async fn decode_in_reader(bytes: Vec<u8>) -> Result<String, Message> {
    let options = ReadOptions { language: Language::English, encoding: None };
    let contents = Reader::default().read(&Binary::new(&bytes, ""), &options, &|| true).await?;
    let text = contents.sheets.into_iter().next().and_then(|sheet| sheet.text.ok());
    Ok(text.unwrap_or_default())
}}

fn not_found(name: &str) -> Message {
    QueryError::Value {
        name: "level",
        value: name.into(),
        expected: Expected::LevelName,
    }
    .into()
}
