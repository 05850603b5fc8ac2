//! What is unsure about the reading, and the lines that did not simply become pairs.

use yew::prelude::*;

use super::bench::Bench;
use crate::decks::face_name;
use crate::i18n::{Message, common, reading as texts};
use crate::import::{Draft, Reason, RowId};
use crate::platform::page;
use crate::ui::app::use_language;
use crate::ui::components::{Button, FileButton, Look, icons};

/// A list in the wrong encoding can have thousands.
const MOST_REMARKS: usize = 200;

/// A doubt, and the way to its other answer.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub words: Message,
    pub answer: Option<(Message, Callback<()>)>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
    pub draft: Draft,
    /// About the file, before those about its list.
    pub questions: Vec<Question>,
}

#[component]
pub fn Doubts(Props { bench, draft, questions }: &Props) -> Html {
    let (language, removed) = (use_language(), draft.removed());
    let (remarks, doubts) =
        draft.list().map_or((&[][..], &[][..]), |list| (&list.remarks, &list.doubts));
    let changing = |change: Box<dyn Fn(&mut Draft) -> _>| {
        let bench = bench.clone();
        Callback::from(move |()| bench.change(None, &change))
    };
    let of_list = doubts.iter().map(|doubt| {
        let (other, (words, label)) = (doubt.other.clone(), texts::doubt(&doubt.about));
        Question {
            words,
            answer: Some((label, changing(Box::new(move |draft| draft.choose(other.clone()))))),
        }
    });
    let bring_back = |id: RowId| changing(Box::new(move |draft| draft.bring_back(id)));
    let forget = |index: usize| {
        changing(Box::new(move |draft| {
            draft.leftover =
                [&draft.leftover[..index], &draft.leftover[index + 1..]].concat().into();
            Ok(())
        }))
    };
    let edit = |id: RowId| move |()| page::focus(&format!("[data-row-id='{}'] input", id.0));
    let count = remarks.len() + removed.len() + draft.leftover.len();
    let title = texts::remarks(count).get(language);
    html! {
        <>
            for Question { words, answer } in questions.iter().cloned().chain(of_list) {
                <div class="doubt" data-remark="">
                    <p>{words.get(language)}</p>
                    if let Some((label, onpress)) = answer { <Button icon={icons::CHECK} {label} testid="other-reading" once=true {onpress} /> }
                </div>
            }
            if count > 0 {
                <section class="remarks tip" tabindex="0" aria-label={title.clone()}>
                    <h3>{title}</h3>
                    if draft.lacks_pictures() { <FileButton icon={icons::PICTURE} label={texts::ADD_ITS_PICTURES} testid="wanted-pictures" accept="image/*,audio/*" /> }
                    <ul>
                        for remark in remarks.iter().take(MOST_REMARKS) {
                            <li data-remark="">
                                {format!("{} ({}): {} ", texts::line(remark.line).get(language), texts::reason(&remark.reason).get(language), remark.excerpt)}
                                if let Some(id) = draft.id_of_line(remark.line).filter(|_| matches!(remark.reason, Reason::Formula | Reason::Garbled | Reason::Crowded | Reason::Mended | Reason::ExtraCell)) {
                                    <Button icon={icons::EDIT} label={common::EDIT} look={Look::Compact} onpress={edit(id)} />
                                }
                            </li>
                        }
                        if remarks.len() > MOST_REMARKS { <li>{texts::more_remarks(remarks.len() - MOST_REMARKS).get(language)}</li> }
                        for (index, line) in draft.leftover.iter().enumerate() {
                            <li>
                                {format!("{}: {line} ", texts::UNFINISHED_LINE.get(language))}
                                <Button icon={icons::BIN} label={common::DELETE} look={Look::Compact} once=true onpress={forget(index)} />
                            </li>
                        }
                        for (line, row) in removed {
                            <li key={row.id.0}>
                                {format!("{} ({}): {} ", texts::line(line).get(language), texts::DELETED_LINE.get(language), row.pair.0.each_ref().map(|face| face_name(face, language)).join(" – "))}
                                <Button icon={icons::UNDO} label={common::BRING_BACK} look={Look::Compact} once=true onpress={bring_back(row.id)} />
                            </li>
                        }
                    </ul>
                </section>
            }
        </>
    }
}
