//! One line of a program, as a block or as a part of one.

use yew::prelude::*;

use crate::engine::{Language, Named};
use crate::games::mosaic::Cell;
use crate::games::mosaic::program::{Edit, Input, Line, MOST_REPEATS, Test, Word};
use crate::i18n::programming as texts;
use crate::ui::app::use_language;
use crate::ui::components::{Choice, Select, TextField, flag, icons, plain_numbers};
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
    html! {
        <>
            if let Line::Move(direction) = line {
                { icons::arrow(*direction) }
            }
            <span>
                { words }
            </span>
        </>
    }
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
pub fn Row(
    &Props {
        at,
        ref line,
        ref heads,
        marks,
        ref input,
    }: &Props,
) -> Html {
    let language = use_language();

    // A head, a middle and a foot take the colour of the block that they are a part of.
    let (own, around) = match heads.split_last() {
        Some((head, around)) if line.is_head() || !line.is_block() => (head, around),
        _ => (line, &heads[..]),
    };
    let label = match line {
        Line::End => texts::end_of(own.words(language)).get(language),
        _ => line.words(language),
    };
    let part = match line {
        Line::End => "foot",
        Line::Else => "middle",
        _ if line.is_head() => "head",
        _ => "single",
    };
    let ends_loop =
        *line == Line::End && matches!(own, Line::Repeat(_) | Line::Until | Line::While(_));
    let onselect = input.reform(move |_| Input::Edit(Edit::Cursor(at + 1)));
    let onadjust = input.reform(move |head| Input::Edit(Edit::Adjust(at, head)));

    html! {
        <li
            class={classes!(marks.has_caret.then_some("caret"), marks.is_carried.then_some("carried"))}
            aria-level={(around.len() + 1).to_string()}
            data-line={(at + 1).to_string()}
        >
            for head in around {
                <i class={classes!("arm", kind(head))} />
            }
            <div
                class={classes!("block", kind(own), part)}
                data-running={marks.is_running.then_some("")}
                data-bumped={marks.is_bumped.then_some("")}
            >
                <button
                    data-grip={at.to_string()}
                    aria-label={label}
                    aria-current={flag(marks.is_selected)}
                    tabindex={(!marks.is_selected).then_some("-1")}
                    onclick={onselect}
                >
                    if ends_loop {
                        { icons::LOOP }
                    } else {
                        { face(line, language) }
                    }
                </button>
                { setting(line, &onadjust, language) }
            </div>
        </li>
    }
}

/// What can be chosen in a block.
fn setting(line: &Line, onadjust: &Callback<Line>, language: Language) -> Html {
    match line {
        &Line::Repeat(times) => html! {
            <Select<u8>
                label={texts::TIMES}
                choices={plain_numbers(1..=MOST_REPEATS)}
                chosen={times}
                onchange={onadjust.reform(Line::Repeat)}
            />
        },
        &Line::If(test) => test_choice(test, onadjust.reform(Line::If), language),
        &Line::While(test) => test_choice(test, onadjust.reform(Line::While), language),
        Line::Define(name) => html! {
            <TextField
                label={texts::COMMAND_NAME}
                value={name.clone()}
                onchange={onadjust.reform(|name: String| Line::Define(name.trim().into()))}
            />
        },
        _ => Html::default(),
    }
}

fn test_choice(chosen: Test, onchange: Callback<Test>, language: Language) -> Html {
    let choice = |(index, test): (usize, Test)| Choice::new(test, index, test.words(language));
    let choices: Vec<_> = Test::all().enumerate().map(choice).collect();
    let picture = match chosen {
        Test::Is(colour) => html! {
            <i class={cell_class(Cell::Filled(colour))} />
        },
        Test::Free(direction) => icons::arrow(direction).into(),
    };
    html! {
        <>
            <Select<Test> label={texts::TEST} {choices} {chosen} {onchange} />
            { picture }
        </>
    }
}
