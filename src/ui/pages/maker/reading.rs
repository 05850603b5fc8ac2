//! How the list was read, for the teacher to see and overrule.

use yew::prelude::*;

use super::bench::Bench;
use crate::decks::face_name;
use crate::i18n::{common, pexeso as texts};
use crate::import::delimited::Separator;
use crate::import::{Choices, Draft, RowId};
use crate::ui::app::use_language;
use crate::ui::components::{Button, Checkbox, Look, Select, icons, named_choices, number_choices};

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
    let (bench, choices, [front, back]) = (bench.clone(), draft.choices(), list.columns);
    let choose = Callback::from(move |choices| bench.change(None, |draft| draft.choose(choices)));
    let columns = number_choices(0..list.column_count.max(front.max(back) + 1), |column| {
        texts::column(column + 1).get(language)
    });
    html! {
        <div class="layout">
            <Select<Separator>
                label={texts::SEPARATOR}
                choices={named_choices(|separator| texts::separator(separator).get(language))}
                chosen={list.separator}
                onchange={choose.reform(move |separator| Choices { separator: Some(separator), columns: None, ..choices })}
            />
            <Select<usize> label={texts::FRONT} choices={columns.clone()} chosen={front} onchange={choose.reform(move |front| Choices { columns: Some([front, back]), ..choices })} />
            <Select<usize> label={texts::BACK} choices={columns} chosen={back} onchange={choose.reform(move |back| Choices { columns: Some([front, back]), ..choices })} />
            <Checkbox label={texts::HAS_HEADING} checked={list.heading} onchange={choose.reform(move |on| Choices { heading: Some(on), ..choices })} />
        </div>
    }
}

/// The lines of the list that are not among the pairs.
#[component]
pub fn Remarks(Props { bench, draft }: &Props) -> Html {
    let (language, removed) = (use_language(), draft.removed());
    let remarks = draft.list().map_or(&[][..], |list| &list.remarks);
    let count = remarks.len() + removed.len() + draft.leftover.len();
    let title = texts::remarks(count).get(language);
    let bring_back = |id: RowId| {
        let bench = bench.clone();
        move |()| bench.change(None, |draft| draft.bring_back(id))
    };
    let forget = |index: usize| {
        let bench = bench.clone();
        move |()| {
            bench.change(None, |draft| {
                draft.leftover =
                    [&draft.leftover[..index], &draft.leftover[index + 1..]].concat().into();
                Ok(())
            });
        }
    };
    html! {
        if count > 0 {
            <section class="remarks tip" tabindex="0" aria-label={title.clone()}>
                <h3>{title}</h3>
                <ul>
                    for remark in remarks {
                        <li>{format!("{} ({}): {}", texts::line(remark.line).get(language), texts::reason(remark.reason).get(language), remark.excerpt)}</li>
                    }
                    for (index, line) in draft.leftover.iter().enumerate() {
                        <li>
                            {format!("{}: {line} ", texts::UNFINISHED_LINE.get(language))}
                            <Button icon={icons::BIN} label={common::DELETE} look={Look::Compact} once=true onpress={forget(index)} />
                        </li>
                    }
                    for (line, row) in removed {
                        <li key={row.id.0}>
                            {format!("{} ({}): {} ", texts::line(line).get(language), texts::DELETED_LINE.get(language), row.pair.0.each_ref().map(|face| face_name(face, language)).join(" – "))}
                            <Button icon={icons::UNDO} label={common::BRING_BACK} look={Look::Compact} once=true onpress={bring_back(row.id)} />
                        </li>
                    }
                </ul>
            </section>
        }
    }
}
