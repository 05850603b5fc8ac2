//! The class list, which is pasted once for lessons, teams and tournaments.

use yew::prelude::*;

use super::{Choice, Select, TextArea};
use crate::classroom::read_roster;
use crate::engine::Language;
use crate::i18n::roster as texts;
use crate::ui::app::{use_app, use_language, use_local};

const MOST_NAMES_SHOWN: usize = 50;
const NAMES_IN_A_CHOICE: usize = 3;

fn summary(list: &str, most_names: usize, language: Language) -> String {
    let names = read_roster(list);
    texts::read(names.len(), names[..names.len().min(most_names)].join(", ")).get(language)
}

#[component]
pub fn RosterField() -> Html {
    let app = use_app();
    let language = use_language();
    let rosters = use_local().rosters();
    let last_typed = use_mut_ref(|| None::<String>);

    let type_list = app.callback(move |app, list: String| {
        let before = last_typed.replace(Some(list.clone()));
        app.local().set_roster(list, before.as_deref());
        app.drop_errors();
    });
    let take_earlier = app.callback(|app, list| {
        app.local().set_roster(list, None);
        app.drop_errors();
    });
    let earlier = (1..)
        .zip(&rosters.earlier)
        .map(|(number, list): (usize, _)| {
            Choice::new(
                list.clone(),
                number,
                summary(list, NAMES_IN_A_CHOICE, language),
            )
        });
    let mut choices = vec![Choice::new(rosters.current.clone(), 0, "…")];
    choices.extend(earlier);

    html! {
        <div class="stack roster">
            <TextArea
                label={texts::TITLE}
                testid="roster"
                value={rosters.current.clone()}
                placeholder={texts::PLACEHOLDER.get(language)}
                oninput={type_list}
            />
            <p class="quiet" data-testid="roster-names">
                if !rosters.current.trim().is_empty() {
                    { summary(&rosters.current, MOST_NAMES_SHOWN, language) }
                }
            </p>
            if !rosters.earlier.is_empty() {
                <Select<String>
                    label={texts::EARLIER}
                    testid="earlier-roster"
                    {choices}
                    chosen={rosters.current}
                    onchange={take_earlier}
                />
            }
        </div>
    }
}
