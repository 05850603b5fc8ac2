//! The dialog for those who leave and those who come late.

use yew::prelude::*;

use super::held::{Held, change};
use crate::classroom::LONGEST_NAME;
use crate::formats::text::tidy;
use crate::i18n::{common, tournament as texts};
use crate::ui::app::use_app;
use crate::ui::components::{Button, Checkbox, TextField, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub held: Held,
}

#[component]
pub fn Players(Props { held }: &Props) -> Html {
    let (app, typed, id) = (use_app(), use_state(String::new), held.id);
    let (name, entered) =
        (tidy(&typed).chars().take(LONGEST_NAME).collect::<String>(), typed.setter());
    let is_blank = name.is_empty();
    let arrive = app.callback(move |app, ()| {
        let mut arrived = Ok(());
        if !is_blank {
            change(app, id, |event| arrived = event.arrive(&name));
        }
        arrived.map_or_else(|error| app.fail(error), |()| entered.set(String::new()));
    });
    html! {
        <div class="stack wide">
            <form class="row bottom" onsubmit={arrive.reform(|event: SubmitEvent| event.prevent_default())}>
                <TextField label={texts::LATECOMER} testid="latecomer" value={String::clone(&typed)} oninput={typed.setter().to_callback()} />
                <Button icon={icons::ADD} label={texts::ADD} testid="add-player" disabled={is_blank} once=true onpress={&arrive} />
            </form>
            <p class="quiet">{texts::WHO_IS_HERE.get(app.language())}</p>
            <div class="attendance">
                for (player, entrant) in held.event.players.iter().enumerate() {
                    <Checkbox label={common::verbatim(&entrant.name)} checked={!entrant.has_left} onchange={app.callback(move |app, is_here: bool| change(app, id, |event| event.set_left(player, !is_here)))} />
                }
            </div>
        </div>
    }
}
