//! The board, the ending, the opponent, the names and the teaching view.
//! Each change applies at once.

use yew::prelude::*;

use super::ladder::{next_to_beat, strength_choices};
use crate::engine::{Company, Grade, Named, Rules};
use crate::formats::query::Query;
use crate::games::triangle::{
    Closer, Colouring, Computer, MAX_VERTICES, MIN_VERTICES, Player, Setup, Strength,
};
use crate::i18n::{common, pexeso, triangle as texts};
use crate::routes::{Paper, Route};
use crate::ui::app::{use_app, use_language, use_settings};
use crate::ui::components::{
    Button, Checkbox, Link, Select, TextField, icons, named_choices, plain_numbers,
};
use crate::ui::play::{Request, Start, View, ViewProps};

/// A change that the game cannot go on with starts another, and so does one that costs the score.
fn changing<T>(view: &View<Colouring>, change: impl Fn(&mut Setup, T) + 'static) -> Callback<T> {
    let game = view.clone();
    view.ask(move |value| {
        let play = game.play();
        let before = play.session().setup();
        let position = play.session().game();
        let series = before.after(position.ending());
        let mut next = series.clone();
        change(&mut next, value);
        if next.computer != before.computer {
            next.wins = [0, 0];
        }
        let keeps_players = next.computer == before.computer || !position.is_over();
        if next.keeps_board_of(before) && next.wins == series.wins && keeps_players {
            Request::Amend(Setup {
                wins: before.wins,
                ..next
            })
        } else {
            Request::again(next)
        }
    })
}

pub fn set_company(view: &View<Colouring>) -> Callback<Company> {
    let local = view.app.local().clone();
    changing(view, move |setup, company| {
        setup.computer = if company == Company::Computer {
            Computer::Red
        } else {
            Computer::None
        };
        setup.strength = next_to_beat(&local.progress());
    })
}

/// The choices before the first line.
#[component]
pub fn Choices(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let setup = view.play().session().setup().clone();
    html! {
        <Start
            companies={[Company::Together, Company::Computer].as_slice()}
            company={if setup.computer == Computer::None { Company::Together } else { Company::Computer }}
            oncompany={set_company(view)}
            sizes={[5, 7, 9]}
            size={setup.vertices}
            onsize={changing(view, |setup, vertices| setup.vertices = vertices)}
        />
    }
}

/// Boards like this one, or puzzles as hard as this one.
pub fn print_button(view: &View<Colouring>) -> Html {
    let setup = view.play().session().setup().clone();
    let sheet = match setup.puzzle {
        Some(puzzle) => Query::of("puzzle", puzzle.grade.unwrap_or(Grade::Easy).name()),
        None => Query::of("n", setup.vertices).with("closer", setup.closer.name()),
    };
    let onpress = view.app.going_to(Route::Print(Paper::Triangle, sheet));
    html! {
        <Button icon={icons::PRINT} label={pexeso::PRINT} testid="to-print" once=true {onpress} />
    }
}

#[component]
pub fn Settings(ViewProps { view }: &ViewProps<Colouring>) -> Html {
    let app = use_app();
    let language = use_language();
    let settings = use_settings();
    let play = view.play();
    let setup = play.session().setup().after(play.session().game().ending());
    html! {
        <>
            <div class="stack medium">
                <h3>{ texts::TITLE.get(language) }</h3>
                <p class="quiet">{ common::APPLIES_AT_ONCE.get(language) }</p>
                <Select<usize>
                    label={texts::VERTICES}
                    choices={plain_numbers(MIN_VERTICES..=MAX_VERTICES)}
                    chosen={setup.vertices}
                    onchange={changing(view, |setup, vertices| setup.vertices = vertices)}
                />
                <Select<Closer>
                    label={texts::ENDING}
                    choices={named_choices(|closer| texts::closer(closer).get(language))}
                    chosen={setup.closer}
                    onchange={changing(view, |setup, closer| setup.closer = closer)}
                />
                <Select<Computer>
                    label={texts::OPPONENT}
                    choices={named_choices(|computer| texts::computer(computer).get(language))}
                    chosen={setup.computer}
                    onchange={changing(view, |setup, computer| setup.computer = computer)}
                />
                if setup.computer != Computer::None {
                    <Select<Strength>
                        label={texts::STRENGTH}
                        choices={strength_choices(language)}
                        chosen={setup.strength}
                        onchange={changing(view, |setup, strength| setup.strength = strength)}
                    />
                }
                <div
                    class="row"
                >
                    for &player in Player::ALL.iter().filter(|&&player| !setup.is_computer(player)) {
                        <TextField
                            key={player.name()}
                            label={texts::player(player)}
                            value={setup.names[player as usize].clone()}
                            placeholder={texts::player(player).get(language)}
                            oninput={changing(view, move |setup, name| setup.names[player as usize] = name)}
                        />
                    }
                </div>
                if setup.wins != [0, 0] {
                    <Button
                        icon={icons::RESTART}
                        label={texts::RESET_SCORE}
                        testid="reset-score"
                        once=true
                        onpress={changing(view, |setup, ()| setup.wins = [0, 0])}
                    />
                }
            </div>
            <div class="stack">
                <h3>{ texts::TEACHING.get(language) }</h3>
                <Checkbox
                    label={texts::MARK_CLOSING}
                    checked={settings.mark_closing}
                    onchange={app.setter(|settings, on| settings.mark_closing = on)}
                />
                <Checkbox
                    label={texts::MARK_VALUES}
                    checked={settings.mark_values}
                    onchange={app.setter(|settings, on| settings.mark_values = on)}
                />
                <Link icon={icons::BOOK} label={texts::WHY} to={Route::WhyNoDraw} />
                { print_button(view) }
            </div>
        </>
    }
}
