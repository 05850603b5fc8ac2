//! The palette and the program, as blocks or as text.

use yew::prelude::*;

use super::dragging::{Drag, Load};
use super::rows::{Marks, Row, face, kind};
use super::view::ProgramViewProps;
use crate::engine::{Direction, Language};
use crate::games::mosaic::program::{Edit, Input, Line};
use crate::i18n::{common, programming as texts};
use crate::platform::page;
use crate::ui::app::use_language;
use crate::ui::components::{Announcement, Button, Look, TextArea, flag, icons};

const SELECTED: &str = ".script [aria-current=true]";

/// The drag after a pointer event, and the edit that it ends in.
type DragChange = fn(Option<Drag>, &PointerEvent, &NodeRef) -> (Option<Drag>, Option<Edit>);

fn offer(block: &[Line], language: Language) -> Html {
    html! { <>{face(&block[0], language)}if block.contains(&Line::Else) { <span>{"… "}{Line::Else.words(language)}</span> }</> }
}

fn edit_of(event: &KeyboardEvent) -> Option<Edit> {
    page::find("input:focus, select:focus, textarea:focus").is_none().then_some(())?;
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
    let (language, wants_text, surface) = (use_language(), use_state(|| false), use_node_ref());
    let (drag, redraw) = (use_mut_ref(|| None::<Drag>), use_force_update());
    let workshop = view.get();
    let (desk, run) = (&workshop.desk, &workshop.playback.run);
    let (program, palette, shows_text) =
        (desk.program(), desk.palette(), *wants_text || desk.error().is_some());
    let carried = drag.borrow().filter(|drag| drag.is_under_way);

    // A text with a mistake opens by itself, and must not vanish under the fingers once it is mended.
    use_effect_with((desk.error().is_some(), wants_text.setter()), |(has_mistake, show)| {
        if *has_mistake {
            show.set(true)
        }
    });
    let had_focus = page::find(".script button:focus").is_some();
    use_effect_with((desk.cursor, program.clone(), shows_text), move |_| {
        if had_focus { page::focus(SELECTED) } else { page::reveal(SELECTED) }
    });
    use_effect_with(run.line, |_| page::reveal(".script [data-running]"));

    let pointer = |change: DragChange| {
        let (drag, surface, redraw, input) =
            (drag.clone(), surface.clone(), redraw.clone(), view.input.clone());
        move |event: PointerEvent| {
            let before = drag.take();
            let (after, edit) = change(before, &event, &surface);
            drag.replace(after);
            edit.into_iter().for_each(|edit| input.emit(Input::Edit(edit)));
            if before.iter().chain(&after).any(|drag| drag.is_under_way) {
                redraw.force_update();
            }
        }
    };
    let lifted = match carried.map(|drag| drag.load) {
        Some(Load::Line(line)) if line < program.lines().len() => program.span(line),
        _ => 0..0,
    };
    let ghost = carried.and_then(|drag| match drag.load {
        Load::Offer(index) => Some((drag.point, palette.get(index)?.clone())),
        Load::Line(_) => Some((drag.point, vec![program.lines().get(lifted.start)?.clone()])),
    });
    let caret = carried.map_or(Some(desk.cursor), |drag| drag.gap);
    let marks = |at: usize| Marks {
        is_selected: desk.cursor == at + 1,
        has_caret: caret == Some(at + 1),
        is_running: run.line == Some(at) && !workshop.is_solved(),
        is_bumped: run.line == Some(at) && workshop.playback.bump().is_some(),
        is_carried: lifted.contains(&at),
    };
    let selected = desk.cursor.checked_sub(1).and_then(|at| program.lines().get(at));
    let words = selected.map(|line| {
        texts::selected(line.words(language), desk.cursor, program.lines().len()).get(language)
    });
    let (is_unselected, edits) = (selected.is_none() || shows_text, view.input.reform(Input::Edit));
    let onkeydown = edits.filter_reform(|event: KeyboardEvent| edit_of(&event));
    let (show_blocks, show_text, tidy) =
        (wants_text.setter(), wants_text.setter(), desk.error().is_none());
    html! {
        <div
            class="workspace"
            ref={&surface}
            onpointerdown={pointer(|before, event, _| (Drag::begin(event).or(before.filter(|_| !event.is_primary())), None))}
            onpointermove={pointer(|drag, event, surface| (drag.and_then(|drag| drag.follow(event, surface)), None))}
            onpointerup={pointer(|drag, event, _| if event.is_primary() { (None, drag.and_then(Drag::landing)) } else { (drag, None) })}
            onpointercancel={pointer(|_, _, _| (None, None))}
            onkeydown={move |event| _ = onkeydown.emit(event)}
        >
            <div class="tabs">
                <Button icon={icons::BLOCKS} label={texts::BLOCKS} testid="show-blocks" pressed={!shows_text} disabled={!tidy} onpress={move |()| show_blocks.set(false)} />
                <Button icon={icons::CODE} label={texts::TEXT} testid="show-text" pressed={shows_text} onpress={move |()| show_text.set(true)} />
                <p class="quiet" data-testid="length">
                    {texts::blocks(program.blocks()).get(language)}
                    if let Some(par) = workshop.task.brief.par { <small title={texts::par(par).get(language)}>{format!("★★★ ≤ {par}")}</small> }
                </p>
                {children.clone()}
            </div>
            <div class="palette" role="group" aria-label={texts::BLOCKS.get(language)}>
                for (index, block) in palette.iter().enumerate() {
                    <button class={classes!("block", kind(&block[0]))} data-offer={index.to_string()} disabled={!tidy} onclick={edits.reform(move |_| Edit::Add(index, None))}>{offer(block, language)}</button>
                }
            </div>
            if shows_text {
                <TextArea label={texts::PROGRAM} testid="program-text" value={desk.text(language)} oninput={edits.reform(move |text| Edit::Type(language, text))} />
            } else {
                <ol class="script" aria-label={texts::PROGRAM.get(language)}>
                    <li class={classes!((caret == Some(0)).then_some("caret"))}>
                        <div class="block hat">
                            <button aria-current={flag(desk.cursor == 0)} onclick={edits.reform(|_| Edit::Cursor(0))}>{icons::FLAG}<span>{texts::START.get(language)}</span></button>
                        </div>
                    </li>
                    for (at, (line, heads)) in program.lines().iter().zip(program.nesting()).enumerate() {
                        <Row {at} line={line.clone()} heads={heads.iter().map(|&head| program.lines()[head].clone()).collect::<Vec<_>>()} marks={marks(at)} input={&view.input} />
                    }
                </ol>
            }
            <div class="edits">
                <Button icon={icons::UNDO} label={common::UNDO} testid="undo" disabled={!desk.can_undo()} onpress={view.on_edit(Edit::Undo)} />
                <Button icon={icons::REDO} label={common::REDO} look={Look::Compact} testid="redo" disabled={!desk.can_redo()} onpress={view.on_edit(Edit::Redo)} />
                <Button icon={icons::UP} label={texts::MOVE_UP} look={Look::Compact} testid="block-up" disabled={is_unselected} onpress={view.on_edit(Edit::Shift(Direction::Up))} />
                <Button icon={icons::DOWN} label={texts::MOVE_DOWN} look={Look::Compact} testid="block-down" disabled={is_unselected} onpress={view.on_edit(Edit::Shift(Direction::Down))} />
                <Button icon={icons::BIN} label={common::DELETE} testid="block-remove" disabled={is_unselected} onpress={view.on_edit(Edit::Remove(None))} />
            </div>
            <Announcement words={words.filter(|_| !shows_text).unwrap_or_default()} />
            if let Some(((x, y), block)) = ghost {
                <div class={classes!("block", "ghost", kind(&block[0]))} style={format!("left:{x}px;top:{y}px")}>{offer(&block, language)}</div>
            }
        </div>
    }
}
