//! The file that the open list came from: its other sheets, and its encoding.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::bench::{Bench, Origin};
use super::doubts::Question;
use crate::i18n::{Message, library, reading as texts};
use crate::import::{Draft, ListError, Sheet, Wish};
use crate::library::Content;
use crate::platform::files;
use crate::platform::reader::Reader;
use crate::ui::app::{App, Note, use_app, use_language};
use crate::ui::components::{Button, Choice, Select, icons, number_choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
    pub origin: Rc<Origin>,
}

fn show_sheet(app: &App, bench: &Bench, origin: Origin) {
    bench.finish_typing();
    let mut draft = bench.draft();
    let is_changed = bench
        .origin()
        .is_some_and(|before| text_of(&before).is_ok_and(|text| draft.differs_from(&text)));
    app.clear_notices();
    if let Err(error) = text_of(&origin).and_then(|text| draft.replace_source(&text)) {
        return app.fail(error);
    }
    if let Some(item) = bench.item().filter(|_| is_changed) {
        app.note(texts::changes_kept(&app.library().copy(&item).name));
    }
    bench.show_origin(draft, origin);
}

fn text_of(origin: &Origin) -> Result<String, ListError> {
    origin.contents.sheets.get(origin.sheet).map_or(Ok(String::new()), |sheet| sheet.text.clone())
}

fn decode_as(app: &App, bench: &Bench, file: &File, encoding: &str) {
    let wish = Wish { language: app.language(), encoding: Some(encoding.into()) };
    let (bench, file) = (bench.clone(), file.clone());
    app.run_job(library::READING_FILES, async move |app, job| {
        match Reader::default().read(&file, &wish, &|| job.goes_on()).await {
            Ok(contents) => {
                show_sheet(&app, &bench, Origin { file, contents: Rc::new(contents), sheet: 0 })
            }
            Err(error) => app.fail(error),
        }
    });
}

/// The open deck stays the one of its sheet. A sheet that is in the library already is not added twice.
fn keep_each_sheet(app: &App, bench: &Bench, origin: &Origin) {
    let (mut added, mut unsure) = (Vec::new(), Vec::new());
    app.clear_notices();
    for (index, Sheet { name, text, left_out }) in origin.contents.sheets.iter().enumerate() {
        let mut draft = Draft::default();
        if index == origin.sheet {
            if bench.name() == files::stem(&origin.file) {
                bench.rename(name.clone());
            }
            added.push(bench.name());
        } else if let Err(error) = text.clone().and_then(|text| draft.set_source(&text)) {
            app.fail(Message::from(error).about(name));
        } else if let Some(list) = draft.list() {
            let item = app.library().keep(name, Content::Deck(draft.pairs().into()));
            if item.unfinished_lines.is_empty() {
                app.library()
                    .change(item.id, |item| item.unfinished_lines = draft.unfinished_lines());
            }
            added.push(item.name.clone());
            unsure.extend((list.is_unsure() || !left_out.is_empty()).then_some(name.as_str()));
        }
    }
    let check = (!unsure.is_empty()).then(|| texts::check_sheets(unsure.join(", ")));
    let sentences = [library::added(added.join(", "))].into_iter().chain(check).collect();
    let app = app.clone();
    spawn_local(async move {
        if app.library().flush().await.is_ok() {
            app.set_note(Note { sentences, action: None });
        }
    });
}

#[component]
pub fn OriginChoices(Props { bench, origin }: &Props) -> Html {
    let (app, language, sheets) = (use_app(), use_language(), &origin.contents.sheets);
    let on = |act: fn(&App, &Bench, &Origin, usize)| {
        let (bench, origin) = (bench.clone(), origin.clone());
        app.callback(move |app, index| act(app, &bench, &origin, index))
    };
    let encodings = origin
        .contents
        .decoding
        .as_ref()
        .map(|decoding| texts::encodings(&decoding.encoding, language));
    html! {
        <>
            if sheets.len() > 1 {
                <Select<usize>
                    label={texts::SHEET}
                    testid="deck-sheet"
                    choices={number_choices(0..sheets.len(), |index| sheets[index].name.clone())}
                    chosen={origin.sheet}
                    onchange={on(|app, bench, origin, sheet| show_sheet(app, bench, Origin { sheet, ..origin.clone() }))}
                />
                <Button icon={icons::COPY} label={texts::DECK_PER_SHEET} testid="deck-per-sheet" once=true onpress={on(|app, bench, origin, _| keep_each_sheet(app, bench, origin)).reform(|()| 0)} />
            }
            if let (Some(encodings), Some(decoding)) = (encodings, &origin.contents.decoding) {
                <Select<usize>
                    label={texts::ENCODING}
                    testid="deck-encoding"
                    choices={encodings.iter().cloned().enumerate().map(|(value, (name, words))| Choice { value, name, words }).collect::<Vec<_>>()}
                    chosen={encodings.iter().position(|encoding| encoding.0 == decoding.encoding).unwrap_or(0)}
                    onchange={decoding_as(&app, bench, origin).reform(move |index: usize| encodings[index].0.clone())}
                />
            }
        </>
    }
}

fn decoding_as(app: &App, bench: &Bench, origin: &Origin) -> Callback<String> {
    let (bench, file) = (bench.clone(), origin.file.clone());
    app.callback(move |app, encoding: String| decode_as(app, &bench, &file, &encoding))
}

/// What the reader was unsure of or has left out.
pub fn questions(app: &App, bench: &Bench, origin: &Origin) -> Vec<Question> {
    let left_out =
        origin.contents.sheets.get(origin.sheet).into_iter().flat_map(|sheet| &sheet.left_out);
    let decoding =
        origin.contents.decoding.as_ref().and_then(|decoding| match decoding.rival.clone() {
            Some(rival) => Some(Question {
                words: texts::other_letters(&rival.word, &rival.rival_word),
                answer: Some((
                    texts::read_as(&rival.rival_word),
                    decoding_as(app, bench, origin).reform(move |()| rival.encoding.clone()),
                )),
            }),
            None => {
                decoding.is_garbled.then(|| Question { words: texts::GARBLED.into(), answer: None })
            }
        });
    decoding
        .into_iter()
        .chain(left_out.map(|what| Question { words: texts::left_out(what), answer: None }))
        .collect()
}
