//! A deck's sounds, and the languages that its sides are spoken in.

use web_sys::Blob;
use yew::prelude::*;

use super::bench::{Bench, Run};
use crate::decks::{Face, Pair, Tongue, Voice, Voices};
use crate::engine::Named;
use crate::i18n::{Message, speech as texts};
use crate::import::{RowId, picture_words};
use crate::platform::recording;
use crate::ui::app::use_language;
use crate::ui::components::{Choice, Select};

/// Stores a sound, and returns its id.
///
/// # Errors
/// When the browser cannot play it, or it is too long.
pub async fn keep_sound(bench: &Bench, file: &Blob) -> Result<String, Message> {
    let sound = recording::to_medium(file).await?;
    let id = sound.id.into();
    bench.add_photo(sound).await;
    Ok(id)
}

/// Puts a sound on one card, or on those whose cells name it, or else pairs it with its name.
///
/// # Errors
/// When the browser cannot play it, or it is too long.
pub async fn add_sound(
    bench: &Bench,
    file: &Blob,
    name: &str,
    card: Option<(RowId, usize)>,
) -> Result<(), Message> {
    let (id, named) = (keep_sound(bench, file).await?, Face::Text(picture_words(name)));
    bench.change(card.is_none().then_some(Run::Pictures), |draft| {
        match card.and_then(|(row, side)| Some((row, side, draft.pair(row)?))) {
            Some((row, side, Pair(faces))) => {
                let is_empty = faces[side].text().is_some_and(|words| words.trim().is_empty());
                let words = faces[1 - side]
                    .text()
                    .filter(|words| !words.trim().is_empty())
                    .map_or(named, |words| Face::Text(words.into()));
                let alone = is_empty || matches!(faces[side], Face::Sound { alone: true, .. });
                draft.set_face(
                    row,
                    side,
                    Face::Sound {
                        id,
                        alone,
                        under: if is_empty { words } else { faces[side].seen().clone() }.into(),
                    },
                );
                Ok(())
            }
            None if draft.wants_picture(name) => draft.attach([(name.into(), id)]),
            None => draft
                .add(Pair([Face::Sound { id, alone: true, under: named.clone().into() }, named])),
        }
    });
    Ok(())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
    /// As chosen or guessed.
    pub voices: Voices,
}

#[component]
pub fn VoiceChoices(Props { bench, voices }: &Props) -> Html {
    let language = use_language();
    let choice = |value: Voice| {
        let words =
            if let Voice::In(tongue) = value { texts::tongue(tongue) } else { texts::SILENT };
        Choice { value, name: <&str>::from(value).into(), words: words.get(language).into() }
    };
    let choices: Vec<_> = [Voice::Silent]
        .into_iter()
        .chain(Tongue::ALL.iter().copied().map(Voice::In))
        .map(choice)
        .collect();
    let choose = |side: usize| {
        let bench = bench.clone();
        move |voice| {
            bench.change(None, |draft| {
                draft.voices.0[side] = voice;
                Ok(())
            })
        }
    };
    html! {
        <div class="row">
            for (side, testid) in ["first-voice", "second-voice"].into_iter().enumerate() {
                <Select<Voice> label={texts::spoken_in(side + 1)} {testid} choices={choices.clone()} chosen={voices.0[side]} onchange={choose(side)} />
            }
        </div>
    }
}
