use web_sys::{Blob, File};

use super::open_deck::{OpenDeck, Run};
use crate::decks::{Face, Pair};
use crate::formats::names::Names;
use crate::i18n::Message;
use crate::import::{RowId, picture_words};
use crate::platform::pictures;

/// Scales and stores a picture, and returns its id.
///
/// # Errors
/// When the file cannot be used as a picture.
pub async fn keep_picture(deck: &OpenDeck, file: &Blob) -> Result<String, Message> {
    let photo = pictures::to_photo(file).await?;
    let id = photo.id.into();
    deck.add_photo(photo).await;
    Ok(id)
}

/// Puts a picture on one card, or on those whose cells name it, or else adds a pair with it.
///
/// # Errors
/// When the file cannot be used as a picture.
pub async fn add_picture(
    deck: &OpenDeck,
    file: &File,
    card: Option<(RowId, usize)>,
) -> Result<(), Message> {
    let id = keep_picture(deck, file).await?;
    let draft = deck.value();
    if card.is_none() && draft.wants_picture(&file.name()) {
        deck.try_change(Some(Run::Pictures), |draft| {
            draft.attach([(file.name(), id)])
        });
        return Ok(());
    }
    let name = picture_words(&file.name());
    let before = card.and_then(|(row, side)| Some(draft.pair(row)?.0[side].clone()));
    let typed = before
        .as_ref()
        .and_then(Face::text)
        .filter(|typed| !typed.trim().is_empty());
    let description = typed.map(String::from).unwrap_or_else(|| {
        // Cameras and clipboards give many pictures one name, and equal descriptions would clash.
        let pairs = draft.pairs();
        Names::new(pairs.iter().flat_map(|pair| &pair.0).filter_map(Face::text)).claim(&name)
    });
    let face = Face::Photo { id, description };
    if let Some(((row, side), before)) = card.zip(before) {
        deck.set_face(row, side, before.showing(face));
    } else {
        let with_name = deck.extras.get().with_file_names;
        let pair = if with_name {
            Pair([face, Face::Text(name)])
        } else {
            Pair::twins(face)
        };
        deck.try_change(Some(Run::Pictures), |draft| draft.add(pair));
    }
    Ok(())
}
