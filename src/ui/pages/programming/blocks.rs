//! The palette and the program, as blocks or as text.

use yew::prelude::*;

use super::dragging::{Carried, Drag, use_dragging};
use super::rows::{Marks, Row, face, kind};
use super::view::ProgramViewProps;
use crate::engine::{Direction, Language};
use crate::games::mosaic::program::{Edit, Input, Line, ProgramEditor, ProgramSession};
use crate::i18n::{common, programming as texts};
use crate::platform::page;
use crate::ui::app::use_language;
use crate::ui::components::{Announcement, Button, Look, TextArea, flag, icons, when_some};

const SELECTED: &str = ".script [aria-current=true]";

fn offer(block: &[Line], language: Language) -> Html {
    html! {
        <>
            { face(&block[0], language) }
            if block.contains(&Line::Else) {
                <span>{ "… " }{ Line::Else.words(language) }</span>
            }
        </>
    }
}

fn edit_of(event: &KeyboardEvent) -> Option<Edit> {
    page::find("input:focus, select:focus, textarea:focus")
        .is_none()
        .then_some(())?;
    let edit = match event.key().as_str() {
        "Delete" | "Backspace" => Edit::Remove(None),
        "ArrowUp" if event.shift_key() => Edit::Shift(Direction::Up),
        "ArrowDown" if event.shift_key() => Edit::Shift(Direction::Down),
        _ => return None,
    };
    event.prevent_default();
    event.stop_propagation();
    Some(edit)
}

/// Its children join the tabs.
#[component]
pub fn Blocks(ProgramViewProps { view, children }: &ProgramViewProps) -> Html {
    let language = use_language();
    let wants_text = use_state(|| false);
    let onedit = view.input.reform(Input::Edit);
    let dragging = use_dragging(&onedit);

    let session = view.get();
    let editor = &session.editor;
    let has_mistake = editor.error().is_some();
    let shows_text = *wants_text || has_mistake;
    // A text with a mistake opens by itself, and must not vanish under the fingers once it is
    // mended.
    use_effect_with(
        (has_mistake, wants_text.setter()),
        |(has_mistake, show_text)| {
            if *has_mistake {
                show_text.set(true);
            }
        },
    );
    let had_focus = page::find(".script button:focus").is_some();
    use_effect_with(
        (editor.cursor, editor.program().clone(), shows_text),
        move |_| {
            if had_focus {
                page::focus(SELECTED)
            } else {
                page::reveal(SELECTED)
            }
        },
    );
    use_effect_with(session.playback.run.line, |_| {
        page::reveal(".script [data-running]")
    });

    let lines = editor.program().lines();
    let selected = editor
        .cursor
        .checked_sub(1)
        .and_then(|at| lines.get(at))
        .filter(|_| !shows_text);
    let words = selected.map(|line| {
        texts::selected(line.words(language), editor.cursor, lines.len()).get(language)
    });
    let show_text = wants_text.setter().to_callback();

    html! {
        <div
            class="workspace"
            ref={&dragging.surface}
            onpointerdown={&dragging.ondown}
            onpointermove={&dragging.onmove}
            onpointerup={&dragging.onup}
            onpointercancel={&dragging.oncancel}
            onkeydown={when_some(&onedit, |event| edit_of(&event))}
        >
            <div class="tabs">
                <Button
                    icon={icons::BLOCKS}
                    label={texts::BLOCKS}
                    testid="show-blocks"
                    pressed={!shows_text}
                    disabled={has_mistake}
                    onpress={show_text.reform(|()| false)}
                />
                <Button
                    icon={icons::CODE}
                    label={texts::TEXT}
                    testid="show-text"
                    pressed={shows_text}
                    onpress={show_text.reform(|()| true)}
                />
                { length(&session, language) }
                { children.clone() }
            </div>
            { palette(editor, &onedit, language) }
            if shows_text {
                <TextArea
                    label={texts::PROGRAM}
                    testid="program-text"
                    value={editor.text(language)}
                    oninput={onedit.reform(move |text| Edit::Type(language, text))}
                />
            } else {
                { script(&session, dragging.carried, &view.input, language) }
            }
            { edit_buttons(editor, selected.is_none(), &onedit) }
            <Announcement words={words.unwrap_or_default()} />
            { dragging.carried.and_then(|drag| ghost(editor, drag, language)) }
        </div>
    }
}

fn length(session: &ProgramSession, language: Language) -> Html {
    html! {
        <p class="quiet" data-testid="length">
            { texts::blocks(session.editor.program().blocks()).get(language) }
            if let Some(par) = session.task.brief.par {
                <small title={texts::par(par).get(language)}>
                    { format!("★★★ ≤ {par}") }
                </small>
            }
        </p>
    }
}

fn palette(editor: &ProgramEditor, onedit: &Callback<Edit>, language: Language) -> Html {
    html! {
        <div class="palette" role="group" aria-label={texts::BLOCKS.get(language)}>
            for (index, block) in editor.palette().iter().enumerate() {
                <button
                    class={classes!("block", kind(&block[0]))}
                    data-offer={index.to_string()}
                    disabled={editor.error().is_some()}
                    onclick={onedit.reform(move |_| Edit::Add(index, None))}
                >
                    { offer(block, language) }
                </button>
            }
        </div>
    }
}

fn script(
    session: &ProgramSession,
    carried: Option<Drag>,
    input: &Callback<Input>,
    language: Language,
) -> Html {
    let cursor = session.editor.cursor;
    let program = session.editor.program();
    let running = session.playback.run.line;
    let caret = carried.map_or(Some(cursor), |drag| drag.gap);
    let lifted = match carried.map(|drag| drag.carried) {
        Some(Carried::Line(line)) if line < program.lines().len() => program.span(line),
        _ => 0..0,
    };
    let marks = |at: usize| Marks {
        is_selected: cursor == at + 1,
        has_caret: caret == Some(at + 1),
        is_running: running == Some(at) && !session.is_solved(),
        is_bumped: running == Some(at) && session.playback.bump().is_some(),
        is_carried: lifted.contains(&at),
    };
    let lines_at = |places: &[usize]| -> Vec<Line> {
        places
            .iter()
            .map(|&at| program.lines()[at].clone())
            .collect()
    };
    html! {
        <ol class="script" aria-label={texts::PROGRAM.get(language)}>
            <li class={classes!((caret == Some(0)).then_some("caret"))}>
                <div class="block hat">
                    <button
                        aria-current={flag(cursor == 0)}
                        onclick={input.reform(|_| Input::Edit(Edit::Cursor(0)))}
                    >
                        { icons::FLAG }
                        <span>{ texts::START.get(language) }</span>
                    </button>
                </div>
            </li>
            for (at, (line, heads)) in program.lines().iter().zip(program.nesting()).enumerate() {
                <Row {at} line={line.clone()} heads={lines_at(&heads)} marks={marks(at)} {input} />
            }
        </ol>
    }
}

fn edit_buttons(editor: &ProgramEditor, is_unselected: bool, onedit: &Callback<Edit>) -> Html {
    let on = |edit: Edit| onedit.reform(move |()| edit.clone());
    html! {
        <div class="edits">
            <Button
                icon={icons::UNDO}
                label={common::UNDO}
                testid="undo"
                disabled={!editor.can_undo()}
                onpress={on(Edit::Undo)}
            />
            <Button
                icon={icons::REDO}
                label={common::REDO}
                look={Look::Compact}
                testid="redo"
                disabled={!editor.can_redo()}
                onpress={on(Edit::Redo)}
            />
            <Button
                icon={icons::UP}
                label={texts::MOVE_UP}
                look={Look::Compact}
                testid="block-up"
                disabled={is_unselected}
                onpress={on(Edit::Shift(Direction::Up))}
            />
            <Button
                icon={icons::DOWN}
                label={texts::MOVE_DOWN}
                look={Look::Compact}
                testid="block-down"
                disabled={is_unselected}
                onpress={on(Edit::Shift(Direction::Down))}
            />
            <Button
                icon={icons::BIN}
                label={common::DELETE}
                testid="block-remove"
                disabled={is_unselected}
                onpress={on(Edit::Remove(None))}
            />
        </div>
    }
}

/// The block under the pointer, while it is carried.
fn ghost(editor: &ProgramEditor, drag: Drag, language: Language) -> Option<Html> {
    let block = match drag.carried {
        Carried::Offer(index) => editor.palette().get(index)?.clone(),
        Carried::Line(line) => vec![editor.program().lines().get(line)?.clone()],
    };
    let (x, y) = drag.point;
    Some(html! {
        <div
            class={classes!("block", "ghost", kind(&block[0]))}
            style={format!("left:{x}px;top:{y}px")}
        >
            { offer(&block, language) }
        </div>
    })
}
