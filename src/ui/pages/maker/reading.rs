//! How the list was read, for the teacher to see and overrule.

use yew::prelude::*;

use super::open_deck::{OpenDeck, Run};
use crate::engine::Language;
use crate::i18n::reading as texts;
use crate::import::{Choices, Draft, List, Separator};
use crate::ui::components::{Checkbox, Choice, Select, TextField, flag, number_choices};

pub fn guesses(deck: &OpenDeck, draft: &Draft, language: Language) -> Html {
    let Some(list) = draft.list() else {
        return Html::default();
    };
    let chosen = draft.choices();
    let [front, back] = list.columns;
    let column_count = list.column_count.max(front.max(back) + 1);
    let columns = number_choices(0..column_count, |column| {
        texts::column(column + 1).get(language)
    });
    let oncolumns = choosing(deck, None, |choices, columns| {
        choices.columns = Some(columns)
    });
    let switch = |set: fn(&mut Choices, bool)| choosing(deck, None, set);

    html! {
        <div class="layout">
            if list.column_count > 1 {
                { source_table(list, &oncolumns, language) }
            }
            { separator_choice(deck, &list.split.separator, language) }
            <div
                class="row"
            >
                <Select<usize>
                    label={texts::FRONT}
                    choices={columns.clone()}
                    chosen={front}
                    onchange={oncolumns.reform(move |front| [front, back])}
                />
                <Select<usize>
                    label={texts::BACK}
                    choices={columns}
                    chosen={back}
                    onchange={oncolumns.reform(move |back| [front, back])}
                />
            </div>
            <Checkbox
                label={texts::HAS_HEADING}
                checked={list.heading}
                onchange={switch(|choices, on| choices.heading = Some(on))}
            />
            if list.split.drops_markers || chosen.drops_markers.is_some() {
                <Checkbox
                    label={texts::DROPS_MARKERS}
                    checked={list.split.drops_markers}
                    onchange={switch(|choices, on| choices.drops_markers = Some(on))}
                />
            }
            if list.is_markup || chosen.is_markup.is_some() {
                <Checkbox
                    label={texts::DROPS_MARKUP}
                    checked={list.is_markup}
                    onchange={switch(|choices, on| choices.is_markup = Some(on))}
                />
            }
            if let Some(checked) = chosen.obeys_quotes {
                <Checkbox
                    label={texts::OBEYS_QUOTES}
                    {checked}
                    onchange={switch(|choices, on| choices.obeys_quotes = Some(on))}
                />
            }
            if let Some(checked) = chosen.joins_lines {
                <Checkbox
                    label={texts::JOINS_LINES}
                    {checked}
                    onchange={switch(|choices, on| choices.joins_lines = Some(on))}
                />
            }
        </div>
    }
}

/// For a control that has the list read in another way.
fn choosing<T: 'static>(
    deck: &OpenDeck,
    run: Option<Run>,
    choose: fn(&mut Choices, T),
) -> Callback<T> {
    deck.callback(move |deck, value| {
        deck.try_change(run, |draft| {
            let mut choices = draft.choices().clone();
            choose(&mut choices, value);
            draft.choose(choices)
        });
    })
}

fn separator_choice(deck: &OpenDeck, separator: &Separator, language: Language) -> Html {
    let typed = match separator {
        Separator::Other(sign) => Some(sign.clone()),
        _ => None,
    };
    let other = Separator::Other(typed.clone().unwrap_or_default());
    let choice = |separator: Separator| {
        Choice::new(
            separator.clone(),
            <&str>::from(&separator),
            texts::separator(&separator).get(language),
        )
    };
    let choices: Vec<_> = Separator::NAMED
        .into_iter()
        .chain([other])
        .map(choice)
        .collect();
    let split_at = |choices: &mut Choices, separator| {
        choices.separator = Some(separator);
        choices.columns = None;
    };
    html! {
        <div class="row">
            <Select<Separator>
                label={texts::SEPARATOR}
                {choices}
                chosen={separator.clone()}
                onchange={choosing(deck, None, split_at)}
            />
            if let Some(value) = typed {
                <TextField
                    label={texts::SIGN}
                    testid="deck-sign"
                    {value}
                    oninput={choosing(deck, Some(Run::Sign), split_at).reform(Separator::Other)}
                />
            }
        </div>
    }
}

/// The first rows as they were split. A tap anywhere in a column takes it for a card.
fn source_table(list: &List, oncolumns: &Callback<[usize; 2]>, language: Language) -> Html {
    let heading = |column: usize| match list.columns.iter().position(|&chosen| chosen == column) {
        Some(side) => texts::card(side + 1),
        None => texts::column(column + 1),
    };
    let tap = |column: usize| {
        let columns = list.columns_after_tap(column);
        oncolumns.reform(move |_: MouseEvent| columns)
    };
    let chosen = |column: usize| list.columns.contains(&column);
    html! {
        <div class="source" data-testid="deck-source">
            <table aria-label={texts::SOURCE.get(language)}>
                <tr>
                    for column in 0..list.column_count {
                        <th scope="col">
                            <button
                                class="button"
                                data-once=""
                                aria-pressed={flag(chosen(column))}
                                onclick={tap(column)}
                            >
                                { heading(column).get(language) }
                            </button>
                        </th>
                    }
                </tr>
                for row in &list.first_rows {
                    <tr>
                        for (column, cell) in row.iter().enumerate() {
                            <td
                                class={classes!(chosen(column).then_some("chosen"))}
                                dir="auto"
                                data-once=""
                                onclick={tap(column)}
                            >
                                { cell }
                            </td>
                        }
                    </tr>
                }
            </table>
        </div>
    }
}
