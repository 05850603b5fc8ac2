//! What is unsure about the reading, and the lines that did not simply become pairs.

use yew::prelude::*;

use super::open_deck::OpenDeck;
use crate::decks::face_name;
use crate::engine::Language;
use crate::i18n::{Message, common, reading as texts};
use crate::import::{Draft, Reason, Remark, Row, RowId};
use crate::platform::{page, recording};
use crate::ui::components::{Button, FileButton, Look, icons};

/// A list in the wrong encoding can have thousands.
const MOST_REMARKS: usize = 200;

/// A doubt, and the way to its other answer.
#[derive(Clone, PartialEq)]
pub struct Question {
    pub words: Message,
    pub answer: Option<(Message, Callback<()>)>,
}

/// The `questions` are about the file, and come before those about its list.
pub fn doubts(
    deck: &OpenDeck,
    draft: &Draft,
    questions: Vec<Question>,
    language: Language,
) -> Html {
    let doubts = draft.list().into_iter().flat_map(|list| &list.doubts);
    let of_list = doubts.map(|doubt| {
        let (words, label) = texts::doubt(&doubt.about);
        let other = doubt.other.clone();
        let onpress = deck
            .callback(move |deck, ()| deck.try_change(None, |draft| draft.choose(other.clone())));
        Question {
            words,
            answer: Some((label, onpress)),
        }
    });
    html! {
        <>
            for Question { words, answer } in questions.into_iter().chain(of_list) {
                <div class="doubt" data-remark="">
                    <p>{ words.get(language) }</p>
                    if let Some((label, onpress)) = answer {
                        <Button
                            icon={icons::CHECK}
                            {label}
                            testid="other-reading"
                            once=true
                            {onpress}
                        />
                    }
                </div>
            }
            { lines_set_aside(deck, draft, language) }
        </>
    }
}

fn lines_set_aside(deck: &OpenDeck, draft: &Draft, language: Language) -> Html {
    let remarks = draft.list().map_or(&[][..], |list| &list.remarks);
    let removed = draft.removed();
    let count = remarks.len() + removed.len() + draft.leftover.len();
    let title = texts::remarks(count).get(language);
    html! {
        if count > 0 {
            <section class="remarks tip" tabindex="0" aria-label={title.clone()}>
                <h3>{ title }</h3>
                if draft.lacks_pictures() {
                    <FileButton
                        icon={icons::PICTURE}
                        label={texts::ADD_ITS_PICTURES}
                        testid="wanted-pictures"
                        accept={format!("image/*,{}", recording::accepted_sounds())}
                    />
                }
                <ul>
                    for remark in remarks.iter().take(MOST_REMARKS) {
                        { remark_line(draft, remark, language) }
                    }
                    if remarks.len() > MOST_REMARKS {
                        <li>{ texts::more_remarks(remarks.len() - MOST_REMARKS).get(language) }</li>
                    }
                    for (index, line) in draft.leftover.iter().enumerate() {
                        { unfinished_line(deck, index, line, language) }
                    }
                    for (line, row) in removed {
                        { removed_line(deck, line, &row, language) }
                    }
                </ul>
            </section>
        }
    }
}

fn remark_line(draft: &Draft, remark: &Remark, language: Language) -> Html {
    let line = texts::line(remark.line).get(language);
    let reason = texts::reason(&remark.reason).get(language);
    let has_pair = matches!(
        remark.reason,
        Reason::Formula | Reason::Garbled | Reason::Crowded | Reason::Mended | Reason::ExtraCell
    );
    let edit = |id: RowId| move |()| page::focus(&format!("[data-row-id='{}'] input", id.0));
    html! {
        <li data-remark="">
            { format!("{line} ({reason}): {} ", remark.excerpt) }
            if let Some(id) = draft.id_of_line(remark.line).filter(|_| has_pair) {
                <Button
                    icon={icons::EDIT}
                    label={common::EDIT}
                    look={Look::Compact}
                    onpress={edit(id)}
                />
            }
        </li>
    }
}

fn unfinished_line(deck: &OpenDeck, index: usize, line: &str, language: Language) -> Html {
    let onpress = deck.changing(move |draft, ()| {
        draft.leftover = [&draft.leftover[..index], &draft.leftover[index + 1..]]
            .concat()
            .into();
    });
    html! {
        <li>
            { format!("{}: {line} ", texts::UNFINISHED_LINE.get(language)) }
            <Button
                icon={icons::BIN}
                label={common::DELETE}
                look={Look::Compact}
                once=true
                {onpress}
            />
        </li>
    }
}

fn removed_line(deck: &OpenDeck, line: usize, row: &Row, language: Language) -> Html {
    let id = row.id;
    let line = texts::line(line).get(language);
    let [front, back] = row.pair.0.each_ref().map(|face| face_name(face, language));
    let onpress =
        deck.callback(move |deck, ()| deck.try_change(None, |draft| draft.bring_back(id)));
    html! {
        <li key={id.0}>
            { format!("{line} ({}): {front} – {back} ", texts::DELETED_LINE.get(language)) }
            <Button
                icon={icons::UNDO}
                label={common::BRING_BACK}
                look={Look::Compact}
                once=true
                {onpress}
            />
        </li>
    }
}
