//! H5P's memory game, flash cards and dialog cards, written out as Anki would with their pictures
//! and sounds.

use html_escape::encode_double_quoted_attribute as quoted;
use serde::Deserialize;

use super::grid::Grid;
use crate::import::contents::{Contents, FileError, Foreign};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Activity {
    #[serde(alias = "dialogs")]
    cards: Vec<Card>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Card {
    image: Option<Media>,
    #[serde(alias = "imageAltText")]
    image_alt: Option<String>,
    #[serde(rename = "match")]
    partner: Option<Media>,
    match_alt: Option<String>,
    audio: Option<Vec<Media>>,
    match_audio: Option<Vec<Media>>,
    text: Option<String>,
    answer: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Media {
    #[serde(deserialize_with = "path_in_archive")]
    path: String,
}

/// H5P's editor may escape the slashes once more, and marks a fresh upload with `#tmp`.
fn path_in_archive<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    Ok(String::deserialize(input)?
        .trim_end_matches("#tmp")
        .replace("\\/", "/"))
}

type Unpack<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>, FileError>;

pub(super) fn open(content: &[u8], unpack: Unpack) -> Result<Contents, FileError> {
    let activity: Activity = serde_json::from_slice(content).map_err(|error| {
        if error.is_data() {
            Foreign::OtherH5p.into()
        } else {
            FileError::Damaged
        }
    })?;
    if activity.cards.is_empty() {
        return Err(Foreign::OtherH5p.into());
    }
    let mut grid = Grid::default();
    let mut paths = std::collections::BTreeSet::new();
    grid.put(0, 0, "#html:true");
    for (row, card) in (1..).zip(&activity.cards) {
        let mut picture = |media: &Option<Media>, alt: &Option<String>| {
            let path = &media.as_ref().filter(|media| !media.path.is_empty())?.path;
            paths.insert(path.clone());
            Some(format!(
                "<img src=\"{}\" alt=\"{}\">",
                quoted(path),
                quoted(alt.as_deref().unwrap_or(""))
            ))
        };
        let image = picture(&card.image, &card.image_alt);
        let partner = picture(&card.partner, &card.match_alt);
        let mut sound = |media: &Option<Vec<Media>>| {
            let path = &media.iter().flatten().next()?.path;
            paths.insert(path.clone());
            Some(format!("[sound:{path}]"))
        };
        let front_sound = sound(&card.audio);
        let back_sound = sound(&card.match_audio);
        let front = image.clone().or(card.text.clone()).unwrap_or_default()
            + &front_sound.unwrap_or_default();
        let back = match (partner, back_sound) {
            _ if card.text.is_some() || card.answer.is_some() => card.answer.clone(),
            (None, None) => Some(front.clone()),
            (partner, sound) => Some(partner.unwrap_or_default() + &sound.unwrap_or_default()),
        };
        // A question beside a picture is a third column, which the teacher can take in its place.
        let question = card.text.clone().filter(|_| image.is_some());
        for (column, cell) in [Some(front), back, question].into_iter().enumerate() {
            grid.put(row, column, &cell.unwrap_or_default());
        }
    }
    let mut contents = Contents::of(vec![grid.into_sheet("")]);
    for path in paths {
        match unpack(&path) {
            Ok(bytes) => {
                contents.picture_names.push(path);
                contents.pictures.push(bytes);
            }
            Err(FileError::Expands) => return Err(FileError::Expands),
            // The list reports the card that lacks it.
            Err(_) => {}
        }
    }
    Ok(contents)
}
