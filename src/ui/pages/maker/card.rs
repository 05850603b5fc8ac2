//! The dialog for one card's picture and sound.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, File};
use yew::prelude::*;

use super::bench::Bench;
use super::gallery::Gallery;
use super::pictures::add_picture;
use super::sounds::add_sound;
use crate::decks::{Face, face_name};
use crate::engine::Utterance;
use crate::i18n::{Message, library, maker, speech as texts};
use crate::import::RowId;
use crate::platform::recording;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Checkbox, FileButton, Look, icons};
use crate::ui::play::speaker;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
    pub id: RowId,
    pub side: usize,
    pub face: Face,
}

#[component]
pub fn CardDialog(&Props { ref bench, id, side, ref face }: &Props) -> Html {
    let (app, language, is_recording, goes_on) =
        (use_app(), use_language(), use_state(|| false), use_memo((), |()| Cell::new(false)));
    let stopping = goes_on.clone();
    use_effect_with((), move |()| move || stopping.set(false));
    let setting = |face: Face| {
        let bench = bench.clone();
        Callback::from(move |()| bench.set_face(id, side, face.clone()))
    };
    let (picked, uploaded, sounded, recorded) =
        (bench.clone(), bench.clone(), bench.clone(), bench.clone());
    let onpick = app.callback(move |app, (emoji, name): (String, String)| {
        picked.change(None, |draft| {
            draft.set_picture(id, side, &emoji, &name);
            Ok(())
        });
        app.close_dialog();
    });
    let onpicture = app.callback(move |app, file: File| {
        let bench = uploaded.clone();
        app.close_dialog();
        reading(app, file, async move |file| add_picture(&bench, file, Some((id, side))).await);
    });
    let onsound = app.callback(move |app, file: File| {
        let bench = sounded.clone();
        reading(app, file, async move |file| {
            add_sound(&bench, file, &file.name(), Some((id, side))).await
        });
    });
    let set_recording = is_recording.setter();
    let onrecord = app.callback(move |app, ()| {
        if !goes_on.replace(!goes_on.get()) {
            set_recording.set(true);
            let (app, bench, goes_on, set_recording) =
                (app.clone(), recorded.clone(), goes_on.clone(), set_recording.clone());
            spawn_local(async move {
                record(&app, &bench, (id, side), goes_on).await;
                set_recording.set(false);
            });
        }
    });
    let (icon, label, look) = if *is_recording {
        (icons::STOP, texts::STOP_RECORDING, Look::Primary)
    } else {
        (icons::MICROPHONE, texts::RECORD, Look::Plain)
    };
    html! {
        <div class="stack wide">
            <h3>{texts::SOUND.get(language)}</h3>
            <div class="row">
                <Button {icon} {label} {look} testid="record" once=true onpress={onrecord} />
                <FileButton icon={icons::UPLOAD} label={texts::SOUND_FILE} testid="sound-file" accept="audio/*" onfile={onsound} />
                if let Face::Sound { id: sound, alone, under } = face.clone() {
                    <Button icon={icons::PLAY} label={texts::LISTEN} testid="listen" onpress={listening(&app, &sound)} />
                    <Button icon={icons::BIN} label={texts::REMOVE_SOUND} testid="remove-sound" once=true onpress={setting(*under.clone())} />
                    <Checkbox label={texts::ALONE} checked={alone} onchange={setting(Face::Sound { id: sound, alone: !alone, under }).reform(drop)} />
                }
            </div>
            <h3>{maker::PICTURE.get(language)}</h3>
            <div class="row">
                <FileButton icon={icons::UPLOAD} label={maker::OWN_PICTURE} testid="card-picture" accept="image/*" onfile={onpicture} />
                if let Face::Picture { emoji, words, captioned } = face.seen().clone() {
                    <Checkbox label={maker::CAPTIONED} checked={captioned} onchange={setting(face.showing(Face::Picture { emoji, words, captioned: !captioned })).reform(drop)} />
                }
            </div>
            <Gallery word={face_name(face, language).to_owned()} {onpick} />
        </div>
    }
}

fn reading(app: &App, file: File, add: impl AsyncFnOnce(&File) -> Result<(), Message> + 'static) {
    app.clear_notices();
    app.run_job(library::READING_FILES, async move |app, _| {
        add(&file).await.unwrap_or_else(|error| app.fail(error.about(&file.name())));
    });
}

fn listening(app: &App, sound: &str) -> Callback<()> {
    let sound = Utterance::Recording(sound.into());
    app.callback(move |app, ()| speaker::say(app, vec![sound.clone()]))
}

/// What was said before the dialog closed is kept too.
async fn record(app: &App, bench: &Bench, card: (RowId, usize), goes_on: Rc<Cell<bool>>) {
    app.clear_notices();
    let taken: Result<Option<Blob>, _> = recording::record(&|| goes_on.get()).await;
    goes_on.set(false);
    let added = match taken {
        Ok(Some(sound)) => {
            add_sound(bench, &sound, texts::SOUND.get(app.language()), Some(card)).await
        }
        other => other.map(drop).map_err(Message::from),
    };
    added.unwrap_or_else(|error| app.fail(error));
}
