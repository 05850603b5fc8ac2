//! A match's result, entered by hand.

use yew::prelude::*;

use crate::classroom::tournament::Score;
use crate::engine::Named;
use crate::i18n::Message;
use crate::ui::components::{Choice, Select};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Message,
    pub score: Option<Score>,
    pub allows_draws: bool,
    pub onscore: Callback<Option<Score>>,
}

/// A key picks each value that it passes, and a round's last result draws the next round.
/// So a result that is chosen by keys counts only on Enter, or when the focus leaves.
#[component]
pub fn ScoreSelect(
    &Props {
        ref label,
        score,
        allows_draws,
        ref onscore,
    }: &Props,
) -> Html {
    let is_key_down = use_mut_ref(|| false);
    let keyed = use_state(|| None::<Option<Score>>);

    let confirm = use_callback((keyed.clone(), onscore.clone()), |(), (keyed, onscore)| {
        if let Some(score) = **keyed {
            keyed.set(None);
            onscore.emit(score);
        }
    });
    let onkeydown = use_callback(
        (is_key_down.clone(), confirm.clone(), keyed.is_some()),
        |key: KeyboardEvent, (is_key_down, confirm, is_waiting)| {
            let key_name = key.key();
            is_key_down
                .replace(!key.alt_key() && !["Enter", " ", "Tab"].contains(&key_name.as_str()));
            if key_name == "Enter" && *is_waiting {
                key.prevent_default();
                confirm.emit(());
            }
        },
    );
    let release = use_callback(is_key_down.clone(), |(), is_key_down| {
        _ = is_key_down.replace(false)
    });
    let onchange = use_callback(
        (is_key_down, keyed.setter(), onscore.clone()),
        |score, (is_key_down, keyed, onscore)| {
            let is_keyed = *is_key_down.borrow();
            keyed.set(is_keyed.then_some(score));
            if !is_keyed {
                onscore.emit(score);
            }
        },
    );

    let scores = [
        None,
        Some(Score::First),
        Some(Score::Draw),
        Some(Score::Second),
    ]
    .into_iter();
    let offered =
        scores.filter(|&offered| allows_draws || offered != Some(Score::Draw) || offered == score);
    let choices: Vec<_> = offered
        .map(|score| Choice::new(score, score.map_or("none", Named::name), score_words(score)))
        .collect();
    html! {
        <div
            {onkeydown}
            onkeyup={release.reform(drop)}
            onpointerdown={release.reform(drop)}
            onfocusout={confirm.reform(drop)}
        >
            <Select<Option<Score>>
                label={label.clone()}
                testid="match-result"
                {choices}
                chosen={keyed.unwrap_or(score)}
                {onchange}
            />
        </div>
    }
}

pub fn score_words(score: Option<Score>) -> &'static str {
    match score {
        None => "–",
        Some(Score::First) => "1 : 0",
        Some(Score::Draw) => "½ : ½",
        Some(Score::Second) => "0 : 1",
    }
}
