//! What the replay of a finished game has to teach.

use yew::prelude::*;

use super::status::name;
use crate::engine::{Command, Language};
use crate::games::triangle::{Colouring, Computer, Ending, Finding, Player, Setup, Slip};
use crate::i18n::{Message, triangle as texts};
use crate::ui::app::in_part;
use crate::ui::components::{Button, icons};
use crate::ui::play::{Request, View};

in_part! { menus, pub fn lessons(view: View<Colouring>) -> Html {
    all_lessons(&view)
}}

fn all_lessons(view: &View<Colouring>) -> Html {
    let language = view.app.language();
    let play = view.play();
    let played = play.session().played();
    let slip = Slip::of(play.session());
    let finding = match play.controller.thinking.finding {
        Some(Finding::ThrownAway { index, better, .. }) => lesson(
            view,
            texts::thrown_away(index + 1, played[index], better),
            index,
            "show-mistake",
        ),
        Some(Finding::NoChance) => no_chance(view, language),
        Some(Finding::TooDeep) => html! {
            <p class="tip">{ texts::TOO_DEEP.get(language) }</p>
        },
        None => html! {
            <p class="tip">{ texts::SEARCHING.get(language) }</p>
        },
    };
    html! {
        <div class="stack snug">
            if let Some(slip) = slip {
                { lesson(view, slip_words(view, slip, language), slip.index(), "show-slip") }
            }
            { finding }
        </div>
    }
}

fn slip_words(view: &View<Colouring>, slip: Slip, language: Language) -> Message {
    let play = view.play();
    let session = play.session();
    let line = session.played()[slip.index()];
    match slip {
        Slip::ClosedNeedlessly { index, safe } => texts::closed_needlessly(index + 1, line, safe),
        Slip::LastSafeLinesGone { index } => texts::last_safe_lines_gone(
            index + 1,
            line,
            name(session.setup(), session.game().turn(), language),
        ),
    }
}

/// With the way to the move that it is about.
fn lesson(view: &View<Colouring>, words: Message, index: usize, testid: &'static str) -> Html {
    let show = view.ask(move |()| Request::Command(Command::Replay(Some(index + 1))));
    html! {
        <div class="tip">
            <p>{ words.get(view.app.language()) }</p>
            <Button icon={icons::HINT} label={texts::SHOW_MOVE} {testid} onpress={show} />
        </div>
    }
}

/// The loser could never have done better, so the winner's colour is the one to take.
fn no_chance(view: &View<Colouring>, language: Language) -> Html {
    let play = view.play();
    let setup = play.session().setup();
    let ending = play.session().game().ending();
    let Some(Ending::Won(winner)) = ending.filter(|_| setup.puzzle.is_none()) else {
        return html! {
            <p class="tip">{ texts::NO_CHANCE.get(language) }</p>
        };
    };
    let computer = if winner == Player::Red {
        Computer::Blue
    } else {
        Computer::Red
    };
    let swapped = Setup {
        computer,
        wins: [0, 0],
        ..setup.clone()
    };
    html! {
        <div class="tip">
            <p>{ texts::can_force_a_win(texts::player(winner).get(language)).get(language) }</p>
            if setup.is_computer(winner) && view.terms.allows_choices {
                <Button
                    icon={icons::SHUFFLE}
                    label={texts::SWAP_SIDES}
                    testid="swap-sides"
                    once=true
                    onpress={view.ask(move |()| Request::again(swapped.clone()))}
                />
            }
        </div>
    }
}
