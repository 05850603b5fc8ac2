//! What became of each file that was opened together with others.

use yew::prelude::*;

use crate::engine::Language;
use crate::i18n::{Message, opened as texts};
use crate::ui::app::{FileOutcome, FileRow};
use crate::ui::components::{Button, icons};

/// The rows come in the order of their need.
pub fn file_report(rows: &[FileRow], language: Language) -> Html {
    let title = texts::report(rows.len()).get(language);
    html! {
        <ul class="file-report" tabindex="0" aria-label={title}>
            for row in rows {
                { file_row(row, language) }
            }
        </ul>
    }
}

fn file_row(row: &FileRow, language: Language) -> Html {
    let (sign, outcome) = match row.outcome {
        FileOutcome::Ok => ("✓", texts::OK),
        FileOutcome::Doubt => ("?", texts::DOUBT),
        FileOutcome::Faulty => ("✗", texts::FAULTY),
    };
    html! {
        <li data-opened={row.name.clone()} data-outcome={<&str>::from(row.outcome)}>
            <i role="img" aria-label={outcome.get(language)}>{ sign }</i>
            <div>
                <b>{ &row.name }{ ": " }</b>
                for note in &row.notes {
                    <div>
                        <span>{ Message::join(&note.sentences, language) }</span>
                        if let Some(action) = &note.action {
                            <Button
                                icon={icons::RIGHT}
                                label={action.label}
                                testid={action.testid}
                                once=true
                                onpress={&action.act}
                            />
                        }
                    </div>
                }
            </div>
        </li>
    }
}
