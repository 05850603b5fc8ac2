//! One line of a program, as a block or as a part of one.

use yew::prelude::*;

use crate::engine::{Language, Named};
use crate::games::mosaic::Cell;
use crate::games::mosaic::program::{Edit, Input, Line, MOST_REPEATS, Test, Word};
use crate::i18n::programming as texts;
use crate::ui::app::use_language;
use crate::ui::components::{Select, TextField, flag, icons, number_choices, plain_numbers};
use crate::ui::pages::mosaic::cell_class;

/// The class of a block's colour.
pub fn kind(line: &Line) -> String {
    format!("is-{}", line.tool().map_or("move", Named::name))
}

/// A block's icon and its first word, without what can be chosen in it.
pub fn face(line: &Line, language: Language) -> Html {
    let words = match (line, line.tool()) {
        (Line::Call(_), _) | (_, None) => line.words(language),
        (_, Some(tool)) => Word::Head(tool).get(language).into(),
    };
    html! { <>if let Line::Move(direction) = line { {icons::arrow(*direction)} }<span>{words}</span></> }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub is_selected: bool,
    /// Whether the next block goes under it.
    pub has_caret: bool,
    pub is_running: bool,
    pub is_bumped: bool,
    pub is_carried: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub at: usize,
    pub line: Line,
    /// The blocks that it lies in or belongs to, the outermost first.
    pub heads: Vec<Line>,
    pub marks: Marks,
    pub input: Callback<Input>,
}

#[component]
pub fn Row(&Props { at, ref line, ref heads, marks, ref input }: &Props) -> Html {
    let (language, redraw) = (use_language(), use_force_update());
    let (own, around) = match heads.split_last() {
        Some((head, around)) if line.is_head() || !line.is_block() => (head, around),
        _ => (line, &heads[..]),
    };
    let adjust = input.reform(move |head| {
        // Puts the true name back if the typed one is refused.
        redraw.force_update();
        Input::Edit(Edit::Adjust(at, head))
    });
    let tests: Vec<Test> = Test::all().collect();
    let choose_test = |test: Test, head: fn(Test) -> Line| {
        let (choices, chosen) = (
            number_choices(0..tests.len(), |index| tests[index].words(language)),
            tests.iter().position(|&other| other == test),
        );
        let tests = tests.clone();
        html! {
            <>
                <Select<usize> label={texts::TEST} {choices} chosen={chosen.unwrap_or(0)} onchange={adjust.reform(move |index: usize| head(tests[index]))} />
                {match test {
                    Test::Is(colour) => html! { <i class={cell_class(Cell::Filled(colour))} /> },
                    Test::Free(direction) => icons::arrow(direction).into(),
                }}
            </>
        }
    };
    let label = if *line == Line::End {
        texts::end_of(own.words(language)).get(language)
    } else {
        line.words(language)
    };
    let part = match line {
        Line::End => "foot",
        Line::Else => "middle",
        _ if line.is_head() => "head",
        _ => "single",
    };
    html! {
        <li class={classes!(marks.has_caret.then_some("caret"), marks.is_carried.then_some("carried"))} aria-level={(around.len() + 1).to_string()} data-line={(at + 1).to_string()}>
            for head in around { <i class={classes!("arm", kind(head))} /> }
            <div class={classes!("block", kind(own), part)} data-running={marks.is_running.then_some("")} data-bumped={marks.is_bumped.then_some("")}>
                <button data-grip={at.to_string()} aria-label={label} aria-current={flag(marks.is_selected)} tabindex={(!marks.is_selected).then_some("-1")} onclick={input.reform(move |_| Input::Edit(Edit::Cursor(at + 1)))}>
                    if *line == Line::End && matches!(own, Line::Repeat(_) | Line::Until | Line::While(_)) { {icons::LOOP} } else { {face(line, language)} }
                </button>
                {match line {
                    &Line::Repeat(times) => html! {
                        <Select<usize> label={texts::TIMES} choices={plain_numbers(1..=usize::from(MOST_REPEATS))} chosen={usize::from(times)} onchange={adjust.reform(|times| Line::Repeat(times as u8))} />
                    },
                    &Line::If(test) => choose_test(test, Line::If),
                    &Line::While(test) => choose_test(test, Line::While),
                    Line::Define(name) => html! {
                        <TextField label={texts::COMMAND_NAME} value={name.clone()} onchange={adjust.reform(|name: String| Line::Define(name.trim().into()))} />
                    },
                    _ => Html::default(),
                }}
            </div>
        </li>
    }
}
