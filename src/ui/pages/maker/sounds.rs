//! A deck's sounds, and the languages that its sides are spoken in.

use web_sys::Blob;
use yew::prelude::*;

use super::open_deck::{OpenDeck, Run};
use crate::decks::{CardLanguage, Face, Pair, Voice, Voices};
use crate::engine::{Language, Named};
use crate::i18n::{Message, Text, speech as texts};
use crate::import::{RowId, picture_words};
use crate::platform::recording;
use crate::ui::components::{Choice, Select};

/// Stores a sound, and returns its id.
///
/// # Errors
/// When the browser cannot play it, or it is too long.
pub async fn keep_sound(deck: &OpenDeck, file: &Blob) -> Result<String, Message> {
    let sound = recording::to_medium(file).await?;
    let id = sound.id.into();
    deck.add_photo(sound).await;
    Ok(id)
}

/// Puts a sound on one card, or on those whose cells name it, or else pairs it with its name.
///
/// # Errors
/// When the browser cannot play it, or it is too long.
pub async fn add_sound(
    deck: &OpenDeck,
    file: &Blob,
    name: &str,
    card: Option<(RowId, usize)>,
) -> Result<(), Message> {
    let id = keep_sound(deck, file).await?;
    let named = Face::Text(picture_words(name));
    let draft = deck.value();
    match card.and_then(|(row, side)| Some((row, side, draft.pair(row)?))) {
        Some((row, side, pair)) => deck.set_face(row, side, with_sound(&pair, side, id, named)),
        None if draft.wants_picture(name) => {
            deck.try_change(Some(Run::Pictures), |draft| {
                draft.attach([(name.into(), id)])
            });
        }
        None => {
            let sound = Face::Sound {
                id,
                alone: true,
                under: named.clone().into(),
            };
            deck.try_change(Some(Run::Pictures), |draft| draft.add(Pair([sound, named])));
        }
    }
    Ok(())
}

/// An empty card becomes the sound alone, described by the other card's words or else as `named`.
fn with_sound(Pair(faces): &Pair, side: usize, id: String, named: Face) -> Face {
    let is_blank = |words: &str| words.trim().is_empty();
    if faces[side].text().is_some_and(is_blank) {
        let other_words = faces[1 - side].text().filter(|words| !is_blank(words));
        let under = other_words.map_or(named, |words| Face::Text(words.into()));
        Face::Sound {
            id,
            alone: true,
            under: under.into(),
        }
    } else {
        let alone = matches!(faces[side], Face::Sound { alone: true, .. });
        Face::Sound {
            id,
            alone,
            under: faces[side].seen().clone().into(),
        }
    }
}

/// The `voices` are as chosen or guessed.
pub fn voice_choices(deck: &OpenDeck, voices: Voices, language: Language) -> Html {
    let choice =
        |voice: Voice, words: Text| Choice::new(voice, <&str>::from(voice), words.get(language));
    let spoken = CardLanguage::ALL
        .iter()
        .map(|&spoken| choice(Voice::In(spoken), texts::card_language(spoken)));
    let choices: Vec<_> = [choice(Voice::Silent, texts::SILENT)]
        .into_iter()
        .chain(spoken)
        .collect();
    html! {
        <div class="row">
            for (side, testid) in ["first-voice", "second-voice"].into_iter().enumerate() {
                <Select<Voice>
                    label={texts::spoken_in(side + 1)}
                    {testid}
                    choices={choices.clone()}
                    chosen={voices.0[side]}
                    onchange={deck.changing(move |draft, voice| draft.voices.0[side] = voice)}
                />
            }
        </div>
    }
}
