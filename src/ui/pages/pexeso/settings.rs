//! The form for the board's size, the players and the variant.

use yew::prelude::*;

use super::dealing::deal;
use super::status::{default_name, player_name};
use crate::engine::{Language, Rules};
use crate::games::pexeso::{
    MAX_CARDS, MAX_PLAYERS, MIN_CARDS, Player, Seat, Table, Turning, check_names,
};
use crate::i18n::{common, pexeso as texts};
use crate::library::MISMATCH_TIMES;
use crate::ui::app::{use_app, use_language, use_settings};
use crate::ui::components::{
    Button, Checkbox, Form, Look, Select, TextField, editing, icons, named_choices, number_choices,
};
use crate::ui::play::{Request, ViewProps};

#[component]
pub fn Settings(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let (app, language, settings, play) = (use_app(), use_language(), use_settings(), view.play());
    let setup = play.session().setup().clone();
    // Holds the names as they show, so that one that was rubbed out can be told from an unnamed player.
    let table = use_state(|| with_default_names(setup.table.clone(), language));
    let keeps_game = !play.session().game().is_over() && table.keeps_game_of(&setup.table);
    let (host, typed) = (view.host.clone(), Table::clone(&table));
    let onsubmit = app.callback(move |app, ()| {
        let (mut setup, table) = (setup.clone(), without_default_names(typed.clone(), language));
        if let Err(error) = check_names(&typed.players) {
            app.clear_notices();
            app.fail(error);
        } else if keeps_game {
            setup.table = table;
            host.emit(Request::Amend(setup));
        } else {
            host.emit(Request::Again(Box::pin(deal(app.clone(), table, None, Some(setup)))));
        }
    });
    let wait = |milliseconds: u32| match milliseconds {
        0 => texts::UNTIL_I_CONTINUE.get(language).into(),
        _ => language.decimal(f64::from(milliseconds) / 1000.0) + " s",
    };
    html! {
        <div class="stack broad">
            <Form submit={if keeps_game { common::APPLY } else { common::NEW_GAME }} {onsubmit}>
                <h3>{texts::TITLE.get(language)}</h3>
                <Select<usize>
                    label={texts::CARDS}
                    choices={number_choices((MIN_CARDS..=MAX_CARDS).step_by(2), |cards| cards.to_string())}
                    chosen={table.cards}
                    onchange={editing(&table, |table, cards| table.cards = cards)}
                />
                <Checkbox label={texts::AGAIN} checked={table.again} onchange={editing(&table, |table, again| table.again = again)} />
                for (index, player) in table.players.iter().enumerate() {
                    <div class="seat">
                        <TextField
                            label={texts::player_name(index + 1)}
                            value={player.name.clone()}
                            oninput={editing(&table, move |table, name| table.players[index].name = name)}
                        />
                        <Select<Seat>
                            label={texts::player_kind(index + 1)}
                            choices={named_choices(|seat| texts::seat(seat).get(language))}
                            chosen={player.seat}
                            onchange={reseating(&table, language, move |players, seat| players[index].seat = seat)}
                        />
                        <Button
                            icon={icons::BIN}
                            label={texts::remove_player(index + 1)}
                            look={Look::Compact}
                            disabled={table.players.len() == 1}
                            once=true
                            onpress={reseating(&table, language, move |players, ()| _ = players.remove(index))}
                        />
                    </div>
                }
                <Button
                    icon={icons::ADD}
                    label={texts::ADD_PLAYER}
                    disabled={table.players.len() == MAX_PLAYERS}
                    onpress={reseating(&table, language, |players, ()| players.push(Player::person("")))}
                />
            </Form>
            <Select<u32>
                label={texts::MISMATCH_TIME}
                choices={number_choices(MISMATCH_TIMES, wait)}
                chosen={settings.mismatch_ms}
                onchange={app.setter(|settings, milliseconds| settings.mismatch_ms = milliseconds)}
            />
        </div>
    }
}

/// Default names follow their seats through a change.
fn reseating<T>(
    table: &UseStateHandle<Table>,
    language: Language,
    change: impl Fn(&mut Vec<Player>, T) + 'static,
) -> Callback<T> {
    editing(table, move |table, input| {
        let mut unnamed = without_default_names(table.clone(), language);
        change(&mut unnamed.players, input);
        *table = with_default_names(unnamed, language);
    })
}

fn with_default_names(mut table: Table, language: Language) -> Table {
    for (index, player) in table.players.iter_mut().enumerate() {
        player.name = player_name(player, index, language);
    }
    table
}

fn without_default_names(mut table: Table, language: Language) -> Table {
    for (index, player) in table.players.iter_mut().enumerate() {
        let name = player.name.trim();
        player.name = if name == default_name(player.seat, index, language) {
            String::new()
        } else {
            name.into()
        };
    }
    table
}
