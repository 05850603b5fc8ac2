//! The class list, which is pasted once for lessons, teams and tournaments.

use yew::prelude::*;

use super::{Select, TextArea, number_choices};
use crate::classroom::read_roster;
use crate::i18n::roster as texts;
use crate::ui::app::{use_app, use_language};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The list is in the library by then.
    pub onchange: Callback<()>,
}

#[component]
pub fn RosterField(Props { onchange }: &Props) -> Html {
    let (app, language, typed, redraw) =
        (use_app(), use_language(), use_mut_ref(|| None::<String>), use_force_update());
    let (rosters, onchange) = (app.library().local.rosters(), onchange.clone());
    let set = app.callback(move |app, (list, is_typed): (String, bool)| {
        let before = typed.replace(is_typed.then(|| list.clone()));
        app.library().local.set_roster(list.clone(), before.as_deref().filter(|_| is_typed));
        app.keeper.tend();
        app.drop_errors();
        redraw.force_update();
        onchange.emit(());
    });
    let summary = |list: &str, most: usize| {
        let names = read_roster(list);
        texts::read(names.len(), names[..names.len().min(most)].join(", ")).get(language)
    };
    let earlier = rosters.earlier.clone();
    let words = |index: usize| {
        index.checked_sub(1).map_or("…".into(), |index| summary(&rosters.earlier[index], 3))
    };
    html! {
        <div class="stack roster">
            <TextArea label={texts::TITLE} testid="roster" value={rosters.current.clone()} placeholder={texts::PLACEHOLDER.get(language)} oninput={set.reform(|list| (list, true))} />
            <p class="quiet" data-testid="roster-names">if !rosters.current.trim().is_empty() { {summary(&rosters.current, 50)} }</p>
            if !earlier.is_empty() {
                <Select<usize> label={texts::EARLIER} testid="earlier-roster" choices={number_choices(0..=earlier.len(), words)} chosen=0 onchange={set.reform(move |index: usize| (earlier[index.saturating_sub(1)].clone(), false))} />
            }
        </div>
    }
}
