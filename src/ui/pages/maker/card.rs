//! The dialog for one card's picture and sound.

use web_sys::{Blob, File};
use yew::prelude::*;

use super::gallery::Gallery;
use super::open_deck::OpenDeck;
use super::pictures::add_picture;
use super::sounds::add_sound;
use crate::decks::{Face, face_name};
use crate::engine::Utterance;
use crate::i18n::{Message, library, maker, speech as texts};
use crate::import::RowId;
use crate::platform::recording;
use crate::ui::app::{App, Store, use_language, use_store};
use crate::ui::components::{Button, Checkbox, FileButton, Look, icons};
use crate::ui::play::speaker;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub deck: OpenDeck,
    pub id: RowId,
    pub side: usize,
    pub face: Face,
}

#[component]
pub fn CardDialog(
    &Props {
        ref deck,
        id,
        side,
        ref face,
    }: &Props,
) -> Html {
    let language = use_language();

    let setting = |face: Face| deck.callback(move |deck, ()| deck.set_face(id, side, face.clone()));
    let onpick = deck.callback(move |deck, (emoji, name): (String, String)| {
        deck.change(None, |draft| draft.set_picture(id, side, &emoji, &name));
        deck.app.close_dialog();
    });
    let onpicture = deck.callback(move |deck, file| {
        deck.app.close_dialog();
        read_file(deck, file, async move |deck, file| {
            add_picture(deck, file, Some((id, side))).await
        });
    });
    let onsound = deck.callback(move |deck, file| {
        read_file(deck, file, async move |deck, file| {
            add_sound(deck, file, &file.name(), Some((id, side))).await
        });
    });

    html! {
        <div class="stack wide">
            <h3>{ texts::SOUND.get(language) }</h3>
            <div class="row">
                <RecordButton deck={deck.clone()} card={(id, side)} />
                <FileButton
                    icon={icons::UPLOAD}
                    label={texts::SOUND_FILE}
                    testid="sound-file"
                    accept={recording::accepted_sounds()}
                    onfile={onsound}
                />
                if let Face::Sound { id: sound, alone, under } = face.clone() {
                    <Button
                        icon={icons::PLAY}
                        label={texts::LISTEN}
                        testid="listen"
                        onpress={listening(&deck.app, &sound)}
                    />
                    <Button
                        icon={icons::BIN}
                        label={texts::REMOVE_SOUND}
                        testid="remove-sound"
                        once=true
                        onpress={setting(*under.clone())}
                    />
                    <Checkbox
                        label={texts::ALONE}
                        checked={alone}
                        onchange={setting(Face::Sound { id: sound, alone: !alone, under }).reform(drop)}
                    />
                }
            </div>
            <h3>{ maker::PICTURE.get(language) }</h3>
            <div class="row">
                <FileButton
                    icon={icons::UPLOAD}
                    label={maker::OWN_PICTURE}
                    testid="card-picture"
                    accept="image/*"
                    onfile={onpicture}
                />
                if let Face::Picture { emoji, words, captioned } = face.seen().clone() {
                    <Checkbox
                        label={maker::CAPTIONED}
                        checked={captioned}
                        onchange={setting(face.showing(Face::Picture { emoji, words, captioned: !captioned })).reform(drop)}
                    />
                }
            </div>
            <Gallery word={face_name(face, language).to_owned()} {onpick} />
        </div>
    }
}

fn read_file(
    deck: &OpenDeck,
    file: File,
    add: impl AsyncFnOnce(&OpenDeck, &File) -> Result<(), Message> + 'static,
) {
    let target = deck.clone();
    deck.app.clear_notices();
    deck.app
        .run_job(library::READING_FILES, async move |app, _| {
            add(&target, &file)
                .await
                .unwrap_or_else(|error| app.fail(error.about(&file.name())));
        });
}

fn listening(app: &App, sound: &str) -> Callback<()> {
    let sound = Utterance::Recording(sound.into());
    app.callback(move |app, ()| speaker::say(app, vec![sound.clone()]))
}

#[derive(PartialEq, Properties)]
struct RecordProps {
    deck: OpenDeck,
    card: (RowId, usize),
}

#[component]
fn RecordButton(&RecordProps { ref deck, card }: &RecordProps) -> Html {
    let recording = use_memo((), |()| Store::new(false));
    let is_recording = *use_store(&recording);
    use_effect_with(Store::clone(&recording), |recording| {
        let recording = recording.clone();
        move || recording.set(false)
    });

    let recording = Store::clone(&recording);
    let onpress = deck.callback(move |deck, ()| {
        let begins = !*recording.get();
        recording.set(begins);
        if begins {
            let recorded = record(deck.clone(), card, recording.clone());
            deck.app.clear_notices();
            deck.app.spawn(async |_| recorded.await);
        }
    });

    html! {
        <Button
            icon={if is_recording { icons::STOP } else { icons::MICROPHONE }}
            label={if is_recording { texts::STOP_RECORDING } else { texts::RECORD }}
            look={if is_recording { Look::Primary } else { Look::Plain }}
            testid="record"
            once=true
            {onpress}
        />
    }
}

/// What was said before the dialog closed is kept too.
async fn record(deck: OpenDeck, card: (RowId, usize), goes_on: Store<bool>) -> Result<(), Message> {
    let taken: Result<Option<Blob>, _> = recording::record(&|| *goes_on.get()).await;
    goes_on.set(false);
    match taken? {
        Some(sound) => {
            add_sound(
                &deck,
                &sound,
                texts::SOUND.get(deck.app.language()),
                Some(card),
            )
            .await
        }
        None => Ok(()),
    }
}
