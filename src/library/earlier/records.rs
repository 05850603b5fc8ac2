//! Reads the levels, drafts and decks that version 1 wrote.

use crate::decks::{Deck, Pair};
use crate::engine::{Record, RecordError};
use crate::games::mosaic::{Drawing, Layout};
use crate::library::{Content, Item, Photo};

pub(super) fn level(text: &str) -> Result<Item, RecordError> {
    let record = Record::parse(text, "level", 1)?;
    item(&record, Content::Level(layout(&record)?.into()))
}

/// `None` for the editor's empty board. `untitled` names a drawing that has no name.
pub(super) fn draft(text: &str, untitled: &str) -> Result<Option<Item>, RecordError> {
    let record = Record::parse(text, "draft", 1)?;
    let layout = layout(&record)?;
    let typed = record.one("typed").and_then(|line| line.text(0)).ok();
    let drawing = Drawing {
        typed: typed
            .filter(|&text| text != layout.to_file())
            .map(Into::into),
        ..layout.clone().into()
    };
    let name = record.one("name")?.text(0)?.trim();
    let is_blank = name.is_empty() && drawing == Drawing::default();
    let name = if name.is_empty() { untitled } else { name };
    Ok((!is_blank).then(|| Item::new(name, Content::Level(drawing))))
}

/// A stored deck, or a deck's file, which also holds its pictures.
pub(super) fn deck(text: &str) -> Result<(Item, Vec<Photo>), RecordError> {
    let record = Record::parse(text, "deck", 1)?;
    let pairs = Deck::read(&record)?.pairs;
    let used = Pair::media_ids(&pairs);
    let mut photos = Vec::new();
    for line in record.all("photo") {
        let photo = Photo::from_data_url(line.text(0)?.trim());
        photos.push(
            photo
                .filter(|photo| used.contains(&photo.id.to_string()))
                .ok_or(line.damaged())?,
        );
    }
    Ok((item(&record, Content::Deck(pairs.into()))?, photos))
}

fn layout(record: &Record) -> Result<Layout, RecordError> {
    let line = record.one("level")?;
    Layout::parse(line.text(0)?).map_err(|_| line.damaged())
}

fn item(record: &Record, content: Content) -> Result<Item, RecordError> {
    let binned = record.one("deleted")?.switch(0)?;
    Ok(Item {
        binned,
        ..Item::new(record.one("name")?.text(0)?, content)
    })
}
