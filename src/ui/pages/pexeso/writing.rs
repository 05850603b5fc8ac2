//! The prompt and the field for its answer. They stand at the top, where no keyboard covers them.

use std::collections::BTreeSet;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::decks::{MAX_SIDE_LENGTH, Pair, face_name};
use crate::engine::Language;
use crate::games::pexeso::{Answer, Input, Setup, Turning, Verdict, Writing};
use crate::i18n::pexeso as texts;
use crate::ui::app::{use_language, use_settings};
use crate::ui::components::{Button, CardFace, FacePicture, Look, icons, when_some};
use crate::ui::play::View;

/// As `.prompt-card` in `practice.css` has it.
const PROMPT_ASPECT: f64 = 2.6;
/// Enough for a whole alphabet.
const MOST_LETTERS: usize = 36;

#[derive(Properties)]
pub struct Props {
    pub view: View<Turning>,
    /// As it stands, or at the replay's step.
    pub writing: Writing,
}

impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn WritingBoard(Props { view, writing }: &Props) -> Html {
    let language = use_language();
    let has_sound = use_settings().sound;
    let field = use_node_ref();
    let play = view.play();
    let setup = play.session().setup();
    let last = writing.answers.last();

    // A nearly right answer is there to be corrected, also after a reload.
    let kept = last
        .filter(|answer| matches!(answer.verdict, Verdict::Nearly(_)))
        .map(|answer| answer.typed.clone());
    let sent = kept.clone();
    use_effect_with(
        (field.clone(), view.game_number, writing.answers.len()),
        move |(field, ..)| {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                field.set_value(&kept.unwrap_or_default());
                let _ = field.focus();
            }
        },
    );

    let typed_in = field.clone();
    let send = when_some(&view.inputs(), move |()| {
        let typed = typed_in.cast::<HtmlInputElement>()?.value();
        (!typed.trim().is_empty() && Some(&typed) != sent.as_ref()).then_some(Input::Write(typed))
    });
    let onkeydown = when_some(&send, |key: KeyboardEvent| {
        (key.key() == "Enter" && !key.is_composing()).then_some(())
    });
    let is_live = play.context.replay.is_none();

    html! {
        <div class="writing-board">
            if let Some(pair) = writing.asked() {
                { prompt(view, setup, pair, has_sound, language) }
            }
            if writing.asked().is_some() && is_live {
                // Pressing a button here must not take the keyboard away.
                <div class="answer-row" onmousedown={keep_focus}>
                    <input
                        ref={&field}
                        type="text"
                        dir="auto"
                        data-testid="answer"
                        aria-label={texts::ANSWER.get(language)}
                        maxlength={MAX_SIDE_LENGTH.to_string()}
                        autocomplete="off"
                        autocorrect="off"
                        autocapitalize="off"
                        spellcheck="false"
                        enterkeyhint="done"
                        {onkeydown}
                    />
                    <Button
                        icon={icons::CHECK}
                        label={texts::CHECK}
                        look={Look::Compact}
                        testid="check"
                        onpress={send}
                    />
                </div>
            }
            <div role="status">
                { last.map(|answer| feedback(answer, &setup.pairs()[answer.pair], language)) }
            </div>
            if writing.asked().is_some() && is_live {
                <div class="special-letters" onmousedown={keep_focus}>
                    for letter in special_letters(setup.pairs(), language) {
                        <button
                            class="button"
                            data-letter={letter.to_string()}
                            onclick={inserting(&field, letter)}
                        >
                            { letter }
                        </button>
                    }
                </div>
            }
        </div>
    }
}

fn keep_focus(press: MouseEvent) {
    if press.target_dyn_into::<HtmlInputElement>().is_none() {
        press.prevent_default();
    }
}

fn prompt(
    view: &View<Turning>,
    setup: &Setup,
    index: usize,
    has_sound: bool,
    language: Language,
) -> Html {
    let pair = &setup.pairs()[index];
    let is_only_heard =
        has_sound && pair.is_dictation() && setup.is_heard(setup.prompt_card(index));
    html! {
        <button
            key={index}
            class="card prompt-card"
            data-prompt={face_name(pair.prompt(), language).to_owned()}
            onmousedown={keep_focus}
            onclick={view.inputs().reform(|_| Input::Repeat(0))}
        >
            if is_only_heard {
                <span class="face" role="img" aria-label={texts::SAY_AGAIN.get(language)}>
                    { icons::SOUND }
                </span>
            } else {
                <CardFace face={pair.prompt().clone()} aspect={PROMPT_ASPECT} />
            }
        </button>
    }
}

fn feedback(answer: &Answer, pair: &Pair, language: Language) -> Html {
    let [prompt, right] = [pair.prompt(), pair.answer()].map(|face| face_name(face, language));
    let solution = if prompt == right {
        right.into()
    } else {
        format!("{prompt} – {right}")
    };
    // The next prompt is on show by now, so the answer says which picture it belongs to.
    let picture = html! {
        <FacePicture face={pair.prompt().clone()} />
    };
    match &answer.verdict {
        Verdict::Right => html! {
            <p class="good">
                { format!("✓ {} {solution}", texts::RIGHT.get(language)) }
                { picture }
            </p>
        },
        Verdict::Wrong => html! {
            <p class="warning">
                { format!("✗ {} {solution}", texts::WRONG.get(language)) }
                { picture }
            </p>
        },
        Verdict::Nearly(marks) => html! {
            <p class="tip">
                { texts::NEARLY.get(language) }
                <b dir="auto">
                    for (index, letter) in answer.typed.chars().enumerate() {
                        if marks.contains(&index) {
                            <mark>{ letter }</mark>
                        } else {
                            { letter }
                        }
                    }
                </b>
            </p>
        },
    }
}

/// Those of all the answers, so that they give no single one away.
fn special_letters(pairs: &[Pair], language: Language) -> Vec<char> {
    let letters = pairs
        .iter()
        .flat_map(|pair| face_name(pair.answer(), language).chars())
        .flat_map(char::to_lowercase);
    let special: BTreeSet<char> = letters
        .filter(|letter| !letter.is_ascii() && letter.is_alphanumeric())
        .collect();
    special.into_iter().take(MOST_LETTERS).collect()
}

fn inserting(field: &NodeRef, letter: char) -> Callback<MouseEvent> {
    let field = field.clone();
    Callback::from(move |_| {
        if let Some(field) = field.cast::<HtmlInputElement>()
            && let Ok(Some(start)) = field.selection_start()
            && let Ok(Some(end)) = field.selection_end()
        {
            let caret = start + letter.len_utf16() as u32;
            let _ = field.set_range_text_with_start_and_end(&letter.to_string(), start, end);
            let _ = field.set_selection_range(caret, caret);
            let _ = field.focus();
        }
    })
}
