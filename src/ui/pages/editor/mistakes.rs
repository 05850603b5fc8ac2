//! The level's text with numbered lines, its mistakes in words, and the plain fixes.

use std::collections::HashSet;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::open_level::OpenLevel;
use crate::engine::Language;
use crate::games::mosaic::{Fix, Mistake};
use crate::i18n::{Message, editor, mending as texts};
use crate::ui::components::{Button, Look, icons};

const MOST_TOLD: usize = 250;
/// Far more than a board has. The rest stand in one block.
const MOST_NUMBERED: usize = 400;

pub fn mistake_list(
    level: &OpenLevel,
    mistakes: &[Mistake],
    fixes: &[Fix],
    language: Language,
) -> Html {
    html! {
        <div class="stack snug mistakes">
            if !fixes.is_empty() {
                <div class="row fixes">
                    for &fix in fixes {
                        <Button
                            key={format!("{fix:?}")}
                            icon={icons::REPAIR}
                            label={texts::fix(fix, language)}
                            look={Look::Primary}
                            testid="fix"
                            once=true
                            onpress={level.callback(move |level, ()| level.step(|sketch| sketch.fix(fix)))}
                        />
                    }
                </div>
            }
            if !mistakes.is_empty() {
                <ul
                    class="warning"
                    tabindex="0"
                    aria-label={texts::mistakes(mistakes.len()).get(language)}
                >
                    for mistake in mistakes.iter().take(MOST_TOLD) {
                        <li data-mistake="" data-line={mistake.line.to_string()}>
                            { Message::from(mistake.error).get(language) }
                        </li>
                    }
                    if mistakes.len() > MOST_TOLD {
                        <li>{ texts::more_mistakes(mistakes.len() - MOST_TOLD).get(language) }</li>
                    }
                </ul>
            }
        </div>
    }
}

/// The field is transparent, and lies over a copy of its text that has the numbers and the marks.
pub fn numbered_text(
    text: String,
    mistakes: &[Mistake],
    oninput: Callback<String>,
    language: Language,
) -> Html {
    let of_line = |line: usize| {
        let start = mistakes.partition_point(|mistake| mistake.line < line);
        &mistakes[start..mistakes.partition_point(|mistake| mistake.line <= line)]
    };
    let oninput = oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <div class="numbered">
            <div>
                <ol aria-hidden="true">
                    for (number, line) in (1..).zip(text.splitn(MOST_NUMBERED, '\n')) {
                        { marked_line(line, of_line(number)) }
                    }
                </ol>
                <textarea
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    aria-label={editor::AS_TEXT.get(language)}
                    data-testid="level-text"
                    value={text.clone()}
                    {oninput}
                />
            </div>
        </div>
    }
}

fn marked_line(line: &str, mistakes: &[Mistake]) -> Html {
    let columns: HashSet<usize> = mistakes
        .iter()
        .flat_map(|mistake| &mistake.columns)
        .copied()
        .collect();
    let signs: Vec<(bool, char)> = (1..)
        .zip(line.chars())
        .map(|(column, sign)| (columns.contains(&column), sign))
        .collect();
    let text = |run: &[(bool, char)]| run.iter().map(|sign| sign.1).collect::<String>();
    html! {
        <li class={classes!((!mistakes.is_empty()).then_some("faulty"))}>
            for run in signs.chunk_by(|one, other| one.0 == other.0) {
                if run[0].0 {
                    <mark>{ text(run) }</mark>
                } else {
                    { text(run) }
                }
            }
        </li>
    }
}
