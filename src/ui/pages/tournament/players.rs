//! The dialog for those who leave and those who come late.

use std::rc::Rc;

use yew::prelude::*;

use super::changing::change;
use crate::classroom::LONGEST_NAME;
use crate::classroom::tournament::Tournament;
use crate::engine::Id;
use crate::formats::text::tidy;
use crate::i18n::{common, tournament as texts};
use crate::ui::app::{use_app, use_language};
use crate::ui::components::{Button, Checkbox, TextField, icons};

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
    let set_presence = |player: usize| {
        app.callback(move |app, is_here: bool| {
            change(app, id, |tournament| tournament.set_left(player, !is_here))
        })
    };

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
                for (player, entrant) in tournament.players.iter().enumerate() {
                    <Checkbox
                        label={common::verbatim(&entrant.name)}
                        checked={!entrant.has_left}
                        onchange={set_presence(player)}
                    />
                }
            </div>
        </div>
    }
}
