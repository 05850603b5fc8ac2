//! How the list was read, for the teacher to see and overrule.

use yew::prelude::*;

use super::bench::{Bench, Run};
use crate::engine::Language;
use crate::i18n::reading as texts;
use crate::import::{Choices, Draft, List, Separator};
use crate::ui::app::use_language;
use crate::ui::components::{Checkbox, Choice, Select, TextField, flag, number_choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
    pub draft: Draft,
}

#[component]
pub fn Guesses(Props { bench, draft }: &Props) -> Html {
    let (language, Some(list)) = (use_language(), draft.list()) else {
        return Html::default();
    };
    let ([front, back], separator) = (list.columns, &list.split.separator);
    let choosing = |run: Option<Run>| {
        let bench = bench.clone();
        Callback::from(move |change: Box<dyn Fn(&mut Choices)>| {
            bench.change(run, |draft| {
                let mut choices = draft.choices().clone();
                change(&mut choices);
                draft.choose(choices)
            })
        })
    };
    let (choose, type_sign) = (choosing(None), choosing(Some(Run::Sign)));
    let split_at = |separator: Separator| -> Box<dyn Fn(&mut Choices)> {
        Box::new(move |choices| {
            (choices.separator, choices.columns) = (Some(separator.clone()), None)
        })
    };
    let oncolumns =
        choose.reform(|columns| Box::new(move |choices| choices.columns = Some(columns)));
    let switch = |set: fn(&mut Choices) -> &mut Option<bool>| {
        choose.reform(move |on| Box::new(move |choices| *set(choices) = Some(on)))
    };
    let columns = number_choices(0..list.column_count.max(front.max(back) + 1), |column| {
        texts::column(column + 1).get(language)
    });
    let typed = if let Separator::Other(sign) = separator { Some(sign.clone()) } else { None };
    let separators: Vec<Separator> = Separator::NAMED
        .into_iter()
        .chain([Separator::Other(typed.clone().unwrap_or_default())])
        .collect();
    let named = separators.iter().enumerate().map(|(value, separator)| Choice {
        value,
        name: <&str>::from(separator).into(),
        words: texts::separator(separator).get(language).into(),
    });
    let chosen = draft.choices();
    html! {
        <div class="layout">
            if list.column_count > 1 { {source_table(list, &oncolumns, language)} }
            <div class="row">
                <Select<usize>
                    label={texts::SEPARATOR}
                    choices={named.collect::<Vec<_>>()}
                    chosen={separators.iter().position(|known| known == separator).unwrap_or(0)}
                    onchange={choose.reform(move |index: usize| split_at(separators[index].clone()))}
                />
                if let Some(value) = typed {
                    <TextField label={texts::SIGN} testid="deck-sign" {value} oninput={type_sign.reform(move |sign| split_at(Separator::Other(sign)))} />
                }
            </div>
            <div class="row">
                <Select<usize> label={texts::FRONT} choices={columns.clone()} chosen={front} onchange={oncolumns.reform(move |front| [front, back])} />
                <Select<usize> label={texts::BACK} choices={columns} chosen={back} onchange={oncolumns.reform(move |back| [front, back])} />
            </div>
            <Checkbox label={texts::HAS_HEADING} checked={list.heading} onchange={switch(|choices| &mut choices.heading)} />
            if list.split.drops_markers || chosen.drops_markers.is_some() {
                <Checkbox label={texts::DROPS_MARKERS} checked={list.split.drops_markers} onchange={switch(|choices| &mut choices.drops_markers)} />
            }
            if list.is_markup || chosen.is_markup.is_some() {
                <Checkbox label={texts::DROPS_MARKUP} checked={list.is_markup} onchange={switch(|choices| &mut choices.is_markup)} />
            }
            if let Some(checked) = chosen.obeys_quotes { <Checkbox label={texts::OBEYS_QUOTES} {checked} onchange={switch(|choices| &mut choices.obeys_quotes)} /> }
            if let Some(checked) = chosen.joins_lines { <Checkbox label={texts::JOINS_LINES} {checked} onchange={switch(|choices| &mut choices.joins_lines)} /> }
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
                        <th scope="col"><button class="button" data-once="" aria-pressed={flag(chosen(column))} onclick={tap(column)}>{heading(column).get(language)}</button></th>
                    }
                </tr>
                for row in &list.first_rows {
                    <tr>
                        for (column, cell) in row.iter().enumerate() {
                            <td class={classes!(chosen(column).then_some("chosen"))} dir="auto" data-once="" onclick={tap(column)}>{cell}</td>
                        }
                    </tr>
                }
            </table>
        </div>
    }
}
