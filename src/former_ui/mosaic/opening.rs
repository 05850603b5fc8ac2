//! Where levels come from: uploads and the site's `levels/` folder.

use trojhra::formats::query::{Expected, QueryError};
use trojhra::games::mosaic::{BundledLevel, Level, MAX_MEGABYTES, Source};
use trojhra::i18n::{Message, mosaic as texts};
use trojhra::profile::Library;
use web_sys::File;

use crate::platform::files;
use crate::platform::storage::store;
use crate::ui::language::language;
use crate::ui::shell::{Command, Shell};

/// A level with where it came from and what it is called there.
#[derive(Clone)]
pub struct Chosen {
    pub source: Source,
    pub name: String,
    pub level: Level,
}

impl Chosen {
    pub fn bundled(file: BundledLevel) -> Option<Self> {
        Some(Self { source: Source::Bundled, name: file.name.into(), level: file.level()? })
    }
}

pub fn title(source: Source, name: &str) -> &str {
    if source == Source::Bundled { texts::level_title(name, language()) } else { name }
}

/// Keeps every good file in "My levels", reports every bad one, and returns the first good one.
pub async fn upload(shell: &Shell, incoming: Vec<File>) -> Option<Chosen> {
    let mut kept = Vec::new();
    for file in &incoming {
        match files::read(file, MAX_MEGABYTES).await.and_then(|bytes| Ok(Level::read(&bytes)?)) {
            Ok(level) => kept.push(Chosen {
                source: Source::Own,
                name: Library(&*store()).add(&files::stem(file), &level),
                level,
            }),
            Err(error) => shell.fail(error.about(&file.name())),
        }
    }
    if incoming.len() > 1 && !kept.is_empty() {
        let names: Vec<&str> = kept.iter().map(|chosen| chosen.name.as_str()).collect();
        shell.tell(Command::Note(texts::levels_added(names.join(", "))));
    }
    kept.into_iter().next()
}

/// The site's own copy of a level, which whoever hosts it may have added or replaced.
/// `None` when there is no such file.
pub async fn hosted(name: &str) -> Option<Result<Level, Message>> {
    let bytes =
        files::fetch(&format!("levels/{}.txt", js_sys::encode_uri_component(name).as_string()?))
            .await?;
    Some(
        Level::read(&bytes)
            .map_err(|error| Message::from(error).about(&format!("levels/{name}.txt"))),
    )
}

pub fn not_found(name: &str) -> Message {
    QueryError::Value { name: "level", value: name.into(), expected: Expected::LevelName }.into()
}
