//! Makes decks of a file's word lists.

use gloo::timers::future::TimeoutFuture;
use web_sys::File;

use super::find::Find;
use super::opening::FileOpening;
use crate::i18n::{Message, library as texts};
use crate::import::{self, Contents, Draft, ListError};
use crate::platform::{files, pictures};
use crate::ui::pages::maker::{ListFile, OpenDeck, Origin, keep_picture, keep_sound};

impl FileOpening {
    /// A workbook alone opens on its first list, and the deck maker offers the others.
    pub async fn read_lists(&mut self, file: &File, mut contents: Contents) -> Vec<Find> {
        let mut finds = Vec::new();
        // This deck is never saved. It only keeps the pictures until their own deck has them.
        let unpacked = OpenDeck::new(&self.app, "", Draft::default());
        let mut attached = Vec::new();
        let media = std::mem::take(&mut contents.pictures);
        let count = media.len() as u64;
        for (done, (name, bytes)) in (0..).zip(contents.picture_names.iter().zip(media)) {
            if !self.job.report(done, count) {
                return vec![Find::Fault(texts::CANCELLED.into())];
            }
            let medium = pictures::from_archive(name, &bytes);
            let kept = if import::is_sound_name(name) {
                keep_sound(&unpacked, &medium).await
            } else {
                keep_picture(&unpacked, &medium).await
            };
            match kept {
                Ok(id) => attached.push((name.clone(), id)),
                Err(error) => finds.push(Find::Fault(error.about(name))),
            }
        }
        let first = contents.first_list();
        let sheets = if self.is_one_of_several {
            0..contents.sheets.len()
        } else {
            first..first + 1
        };
        let has_several = sheets.len() > 1;
        let list_file = ListFile::new(file.clone(), contents);
        for index in sheets {
            let sheet = &list_file.contents.sheets[index];
            let name = if has_several || sheet.has_own_name() {
                sheet.name.clone()
            } else {
                files::stem(file)
            };
            let origin = Origin {
                file: list_file.clone(),
                index,
            };
            // Reading, saving and drawing a long list are each short enough alone.
            TimeoutFuture::new(0).await;
            let find = self
                .read_list(&name, origin, &attached)
                .unwrap_or_else(|error| {
                    let error = Message::from(error);
                    Find::Fault(if has_several {
                        error.about(&name)
                    } else {
                        error
                    })
                });
            if let Find::Deck { deck, .. } = &find {
                let photos = unpacked.extras.get().photos.clone();
                deck.extras.update(|extras| extras.photos.extend(photos));
            }
            finds.push(find);
        }
        finds
    }

    fn read_list(
        &self,
        name: &str,
        origin: Origin,
        attached: &[(String, String)],
    ) -> Result<Find, ListError> {
        let mut draft = Draft::of_list(origin.text()?)?;
        if !attached.is_empty() {
            draft.attach(attached.to_vec())?;
        }
        if draft.pair_count() == 0 && !draft.lacks_pictures() {
            return Ok(Find::ListWithoutPairs {
                name: name.into(),
                draft,
                origin,
            });
        }
        // A deck that has only been given a name is waiting for this list.
        if let Some(deck) = self
            .deck
            .clone()
            .filter(|deck| deck.id().is_some() && deck.is_empty())
        {
            deck.take_list(draft, origin);
            return Ok(Find::Deck { deck, is_new: true });
        }
        let (deck, is_new) = OpenDeck::of_sheet(&self.app, name, draft, origin);
        Ok(Find::Deck { deck, is_new })
    }
}
