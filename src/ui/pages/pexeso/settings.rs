//! The board's size, the players and the variant. Each change applies at once.

use yew::prelude::*;

use super::dealing::set_table;
use super::start::choices;
use super::status::default_name;
use crate::games::pexeso::{MAX_CARDS, MAX_PLAYERS, MIN_CARDS, Mode, Player, Seat, Table, Turning};
use crate::i18n::{common, pexeso as texts, tournament};
use crate::library::MISMATCH_TIMES;
use crate::routes::Route;
use crate::ui::app::{use_app, use_language, use_settings};
use crate::ui::components::{
    Button, Checkbox, Link, Look, Select, TextField, icons, named_choices, number_choices,
    plain_numbers,
};
use crate::ui::play::{Request, View, ViewProps};

#[component]
pub fn Settings(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let app = use_app();
    let language = use_language();
    let settings = use_settings();
    let play = view.play();
    let table = &play.session().setup().table;
    let wait = |milliseconds: u32| match milliseconds {
        0 => texts::UNTIL_I_CONTINUE.get(language).into(),
        _ => language.decimal(f64::from(milliseconds) / 1000.0) + " s",
    };
    html! {
        <div class="stack broad">
            <h3>{ texts::TITLE.get(language) }</h3>
            { choices(view) }
            <p class="quiet">{ common::APPLIES_AT_ONCE.get(language) }</p>
            <Select<usize>
                label={texts::CARDS}
                choices={plain_numbers((MIN_CARDS..=MAX_CARDS).step_by(2))}
                chosen={table.cards}
                onchange={set_table(&app, view, |table, cards| table.cards = cards)}
            />
            if table.mode == Mode::Memory {
                <Checkbox
                    label={texts::AGAIN}
                    checked={table.again}
                    onchange={set_table(&app, view, |table, again| table.again = again)}
                />
                <Checkbox
                    label={texts::COLOUR_BACKS}
                    checked={table.colours_backs}
                    onchange={set_table(&app, view, |table, on| table.colours_backs = on)}
                />
                <Checkbox
                    label={texts::SHOW_PAIRS}
                    checked={table.shows_pairs}
                    onchange={set_table(&app, view, |table, on| table.shows_pairs = on)}
                />
            }
            <Players
                view={view.clone()}
            />
            <Select<u32>
                label={texts::MISMATCH_TIME}
                choices={number_choices(MISMATCH_TIMES, wait)}
                chosen={settings.mismatch_ms}
                onchange={app.setter(|settings, milliseconds| settings.mismatch_ms = milliseconds)}
            />
            <Link icon={icons::CUP} label={tournament::TITLE} to={Route::NewTournament} />
        </div>
    }
}

#[component]
fn Players(ViewProps { view }: &ViewProps<Turning>) -> Html {
    let app = use_app();
    let language = use_language();
    let table = view.play().session().setup().table.clone();
    // As typed, with any spaces and any name that the game has refused.
    let typed = use_state(Vec::<String>::new);
    let names: Vec<String> = if typed.len() == table.players.len() {
        typed.to_vec()
    } else {
        table
            .players
            .iter()
            .map(|player| player.name.clone())
            .collect()
    };
    let onrename = |index: usize| {
        let view = view.clone();
        let typed = typed.setter();
        let names = names.clone();
        move |name| {
            let mut names = names.clone();
            names[index] = name;
            rename(&view, &names);
            typed.set(names);
        }
    };
    let reseat = |change: Box<dyn Fn(&mut Table)>| {
        let typed = typed.setter();
        set_table(&app, view, move |table, ()| change(table))
            .reform(move |()| typed.set(Vec::new()))
    };
    let mut seats = named_choices(|seat| texts::seat(seat).get(language));
    seats.retain(|seat| table.mode == Mode::Memory || seat.value == Seat::Person);

    html! {
        <>
            for (index, player) in table.players.iter().enumerate() {
                <div class="seat">
                    <TextField
                        label={texts::player_name(index + 1)}
                        value={names[index].clone()}
                        placeholder={default_name(player.seat, index, language)}
                        oninput={onrename(index)}
                    />
                    <Select<Seat>
                        label={texts::player_kind(index + 1)}
                        choices={seats.clone()}
                        chosen={player.seat}
                        onchange={set_table(&app, view, move |table, seat| table.players[index].seat = seat)}
                    />
                    <Button
                        icon={icons::BIN}
                        label={texts::remove_player(index + 1)}
                        look={Look::Compact}
                        disabled={table.players.len() == 1}
                        once=true
                        onpress={reseat(Box::new(move |table| _ = table.players.remove(index)))}
                    />
                </div>
            }
            <Button
                icon={icons::ADD}
                label={texts::ADD_PLAYER}
                disabled={table.players.len() == MAX_PLAYERS}
                onpress={reseat(Box::new(|table| table.players.push(Player::person(""))))}
            />
        </>
    }
}

fn rename(view: &View<Turning>, names: &[String]) {
    let mut setup = view.play().session().setup().clone();
    let renamed = setup.table.rename(names);
    view.app.clear_notices();
    view.host.emit(Request::Amend(setup));
    if let Err(error) = renamed {
        view.app.fail(error);
    }
}
