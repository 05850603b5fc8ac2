//! The form for the board, the ending, the opponent and the names, and the teaching view's switches.

use yew::prelude::*;

use super::why::WHY;
use crate::engine::{Named, Rules};
use crate::games::triangle::{
    Closer, Colouring, Computer, MAX_VERTICES, MIN_VERTICES, Player, Setup, Strength,
};
use crate::i18n::{common, triangle as texts};
use crate::ui::app::{use_app, use_language, use_settings};
use crate::ui::components::{
    Button, Checkbox, Form, Link, Select, TextField, editing, icons, named_choices, number_choices,
};
use crate::ui::play::{Request, ViewProps};

#[component]
pub fn Settings(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let (app, language, settings, play) = (use_app(), use_language(), use_settings(), view.play());
    let (session, is_over) = (play.session(), play.session().game().is_over());
    let setup = use_state(|| session.setup().after(session.game().ending()));
    let keeps_game = !is_over && setup.keeps_board_of(session.setup());
    // Another opponent starts a new series. A corrected name does not.
    let wins = if setup.computer == session.setup().computer { setup.wins } else { [0, 0] };
    let chosen = Setup { wins, ..Setup::clone(&setup) };
    let onsubmit = view.ask(move |()| {
        if keeps_game { Request::Amend(chosen.clone()) } else { Request::again(chosen.clone()) }
    });
    html! {
        <>
            <div class="stack medium">
                <Form submit={if keeps_game { common::APPLY } else { common::NEW_GAME }} {onsubmit}>
                    <h3>{texts::TITLE.get(language)}</h3>
                    <Select<usize>
                        label={texts::VERTICES}
                        choices={number_choices(MIN_VERTICES..=MAX_VERTICES, |number| number.to_string())}
                        chosen={setup.vertices}
                        onchange={editing(&setup, |setup, vertices| setup.vertices = vertices)}
                    />
                    <Select<Closer>
                        label={texts::ENDING}
                        choices={named_choices(|closer| texts::closer(closer).get(language))}
                        chosen={setup.closer}
                        onchange={editing(&setup, |setup, closer| setup.closer = closer)}
                    />
                    <Select<Computer>
                        label={texts::OPPONENT}
                        choices={named_choices(|computer| texts::computer(computer).get(language))}
                        chosen={setup.computer}
                        onchange={editing(&setup, |setup, computer| setup.computer = computer)}
                    />
                    if setup.computer != Computer::None {
                        <Select<Strength>
                            label={texts::STRENGTH}
                            choices={named_choices(|strength| texts::strength(strength).get(language))}
                            chosen={setup.strength}
                            onchange={editing(&setup, |setup, strength| setup.strength = strength)}
                        />
                    }
                    <div class="row">
                        for &player in Player::ALL.iter().filter(|&&player| !setup.is_computer(player)) {
                            <TextField
                                key={player.name()}
                                label={texts::player(player)}
                                value={setup.names[player as usize].clone()}
                                placeholder={texts::player(player).get(language)}
                                oninput={editing(&setup, move |setup, name| setup.names[player as usize] = name)}
                            />
                        }
                    </div>
                    if wins != [0, 0] {
                        <Button icon={icons::RESTART} label={texts::RESET_SCORE} testid="reset-score" once=true onpress={editing(&setup, |setup, ()| setup.wins = [0, 0])} />
                    }
                </Form>
            </div>
            <div class="stack">
                <h3>{texts::TEACHING.get(language)}</h3>
                <Checkbox label={texts::MARK_CLOSING} checked={settings.mark_closing} onchange={app.setter(|settings, on| settings.mark_closing = on)} />
                <Checkbox label={texts::MARK_VALUES} checked={settings.mark_values} onchange={app.setter(|settings, on| settings.mark_values = on)} />
                <Link icon={icons::BOOK} label={texts::WHY} to={WHY.route} />
            </div>
        </>
    }
}
