use web_sys::{Blob, File};

use super::bench::{Bench, Run};
use crate::decks::{Face, Pair};
use crate::formats::names::Names;
use crate::i18n::Message;
use crate::import::{RowId, picture_words};
use crate::platform::pictures;

/// Scales and stores a picture, and returns its id.
///
/// # Errors
/// When the file cannot be used as a picture.
pub async fn keep_picture(bench: &Bench, file: &Blob) -> Result<String, Message> {
    let photo = pictures::to_photo(file).await?;
    let id = photo.id.into();
    bench.add_photo(photo).await;
    Ok(id)
}

/// Puts a picture on one card, or on those whose cells name it, or else adds a pair with it.
///
/// # Errors
/// When the file cannot be used as a picture.
pub async fn add_picture(
    bench: &Bench,
    file: &File,
    card: Option<(RowId, usize)>,
) -> Result<(), Message> {
    let id = keep_picture(bench, file).await?;
    if card.is_none() && bench.draft().wants_picture(&file.name()) {
        bench.change(Some(Run::Pictures), |draft| draft.attach([(file.name(), id)]));
        return Ok(());
    }
    let rows = bench.draft().rows();
    let card = card.and_then(|(id, side)| {
        Some((id, side, rows.iter().find(|row| row.id == id)?.pair.0[side].text()))
    });
    let name = picture_words(&file.name());
    let description = match card.and_then(|card| card.2).filter(|typed| !typed.trim().is_empty()) {
        Some(typed) => typed.into(),
        // Cameras and clipboards give many pictures one name, and equal descriptions would clash.
        None => {
            Names::new(rows.iter().flat_map(|row| &row.pair.0).filter_map(Face::text)).claim(&name)
        }
    };
    let (face, with_name) = (Face::Photo { id, description }, bench.open().get().with_file_names);
    bench.change(card.is_none().then_some(Run::Pictures), |draft| match card {
        Some((id, side, _)) => {
            let face = draft.pair(id).map_or(face.clone(), |pair| pair.0[side].showing(face));
            draft.set_face(id, side, face);
            Ok(())
        }
        None if with_name => draft.add(Pair([face, Face::Text(name)])),
        None => draft.add(Pair::twins(face)),
    });
    Ok(())
}
