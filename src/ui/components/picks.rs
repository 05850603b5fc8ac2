use yew::prelude::*;

use super::Button;
use super::icons::Icon;
use crate::i18n::Text;
use crate::ui::app::use_language;

#[derive(Clone, PartialEq)]
pub struct Pick {
    pub icon: Icon,
    pub label: Text,
    pub testid: &'static str,
    pub is_chosen: bool,
    pub onpick: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: Text,
    pub picks: Vec<Pick>,
}

/// A few choices side by side, each one tap away.
#[component]
pub fn Picks(Props { label, picks }: &Props) -> Html {
    let label = label.get(use_language());
    html! {
        <div class="picks" role="group" aria-label={label}>
            <h2 aria-hidden="true">{ label }</h2>
            for Pick { icon, label, testid, is_chosen, onpick } in picks.clone() {
                <Button
                    {icon}
                    {label}
                    {testid}
                    pressed={is_chosen}
                    onpress={if is_chosen { Callback::noop() } else { onpick }}
                />
            }
        </div>
    }
}
