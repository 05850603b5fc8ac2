//! The dialog for those who leave, come late, or were entered wrongly.

use std::rc::Rc;

use yew::prelude::*;

use super::changing::change;
use crate::classroom::LONGEST_NAME;
use crate::classroom::tournament::{FEWEST_PLAYERS, Tournament};
use crate::engine::Id;
use crate::formats::text::tidy;
use crate::i18n::tournament as texts;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Checkbox, Look, TextField, icons};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Id,
    pub tournament: Rc<Tournament>,
}

#[component]
pub fn Players(&Props { id, ref tournament }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let typed = use_state(String::new);

    let name: String = tidy(&typed).chars().take(LONGEST_NAME).collect();
    let is_blank = name.is_empty();
    let set_typed = typed.setter();
    let add = app.callback(move |app, ()| {
        if !is_blank {
            change(app, id, |tournament| match tournament.arrive(&name) {
                Ok(()) => set_typed.set(String::new()),
                Err(error) => app.fail(error),
            });
        }
    });

    html! {
        <div class="stack wide">
            <form
                class="row bottom"
                onsubmit={add.reform(|event: SubmitEvent| event.prevent_default())}
            >
                <TextField
                    label={texts::LATECOMER}
                    testid="latecomer"
                    value={String::clone(&typed)}
                    oninput={typed.setter().to_callback()}
                />
                <Button
                    icon={icons::ADD}
                    label={texts::ADD}
                    testid="add-player"
                    disabled={is_blank}
                    once=true
                    onpress={&add}
                />
            </form>
            <p class="quiet">{ texts::WHO_IS_HERE.get(language) }</p>
            <div class="attendance">
                for player in tournament.entered() {
                    { player_row(&app, id, tournament, player) }
                }
            </div>
        </div>
    }
}

fn player_row(app: &App, id: Id, tournament: &Tournament, player: usize) -> Html {
    let entrant = &tournament.players[player];
    let set_presence = app.callback(move |app, is_here: bool| {
        change(app, id, |event| event.set_left(player, !is_here))
    });
    let rename = app.callback(move |app, name: String| {
        let name: String = name.chars().take(LONGEST_NAME).collect();
        change(app, id, |event| event.rename(player, &name));
    });
    let remove = app.callback(move |app, ()| change(app, id, |event| event.remove(player)));
    html! {
        <div key={player} data-entrant={entrant.name.clone()}>
            <Checkbox
                label={texts::is_here(&entrant.name)}
                checked={!entrant.has_left}
                onchange={set_presence}
            />
            <TextField
                label={texts::name_of(&entrant.name)}
                value={entrant.name.clone()}
                onchange={rename}
            />
            <Button
                icon={icons::BIN}
                label={texts::remove(&entrant.name)}
                look={Look::Compact}
                testid="remove-player"
                disabled={!tournament.can_remove(player) || tournament.entered().len() <= FEWEST_PLAYERS}
                once=true
                onpress={remove}
            />
        </div>
    }
}
