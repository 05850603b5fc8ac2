//! The page of a hosted game: its board, and a column of status, messages and tools.

use std::rc::Rc;

use yew::prelude::*;

use super::earlier::{earlier_games, take_back_button};
use super::terms::Terms;
use super::tools::replay_controls;
use super::{Frame, Game, NoticeBoard, Request, RulesOf, View, onward_button};
use crate::engine::{Id, Rules};
use crate::i18n::common;
use crate::ui::app::use_language;
use crate::ui::components::{Announcement, Button, Confetti, icons};

#[derive(Properties)]
pub(super) struct Props<G: Game> {
    pub view: View<G::Controller>,
    /// Whether the game on show is about to give way to one that is still on its way.
    pub is_loading: bool,
    pub offers_take_back: bool,
    pub earlier: Vec<(Id, String)>,
}

/// The game changes in place.
impl<G: Game> PartialEq for Props<G> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub(super) fn GameLayout<G: Game>(props: &Props<G>) -> Html {
    let language = use_language();
    let view = &props.view;
    // The same callback from move to move spares the bar a redraw.
    let share = use_memo(view.host.clone(), |_| view.ask(|()| Request::Share));

    let parts = G::parts(view, language);
    let is_presenting = view.app.screen.get().presenting;
    let status = if is_presenting {
        view.later("presenter", G::presenter)
    } else {
        parts.status
    };
    let is_ready = !props.is_loading;
    let is_over = view.play().session().game().is_over();
    let is_replay = view.play().context.replay.is_some();
    let phase = if is_over { "over" } else { "playing" };
    let ontake = view.ask(Request::TakeBack);

    let game = html! {
        <div
            class="game"
            data-game={is_ready.then_some(RulesOf::<G>::NAME)}
            data-phase={is_ready.then_some(phase)}
        >
            <div class="status">{ status }</div>
            if is_ready {
                { parts.stage }
            } else {
                <div class="stage" />
            }
            if is_ready && parts.celebrates && !is_replay {
                <Confetti />
            }
            <div
                class="messages"
            >
                <NoticeBoard />
                if props.offers_take_back {
                    { take_back_button(&ontake) }
                }
                { goal_or_way_on(&view.terms, is_over) }
                { parts.messages }
            </div>
            <div class="controls">
                if is_replay {
                    { replay_controls(view, language) }
                } else {
                    { parts.controls }
                }
            </div>
            <Announcement words={parts.spoken} />
        </div>
    };
    let game = with_attributes(game, parts.attributes);
    let heading = view.terms.heading.clone();
    if !view.terms.allows_choices {
        return html! {
            <Frame {heading} is_game=true>{ game }</Frame>
        };
    }
    let tools = html! {
        <Button icon={icons::SHARE} label={common::SHARE} testid="share" onpress={&*share} />
    };
    let settings = html! {
        <>{ parts.settings }{ earlier_games(&props.earlier, &ontake, language) }</>
    };

    html! {
        <Frame {heading} is_game=true picker={parts.picker} {tools} {settings}>{ game }</Frame>
    }
}

fn goal_or_way_on(terms: &Terms, is_over: bool) -> Html {
    html! {
        if let Some(steps) = &terms.steps {
            { steps.clone() }
        } else if let Some(back) = terms.heading.back.as_ref().filter(|_| is_over) {
            <div class="result onward">{ onward_button(back) }</div>
        } else if let Some(goal) = &terms.goal {
            <p class="goal-line" dir="auto">{ goal }</p>
        }
    }
}

/// `html!` cannot take a list of attributes.
fn with_attributes(mut element: Html, attributes: Vec<(&'static str, Option<AttrValue>)>) -> Html {
    if let Html::VTag(tag) = &mut element {
        for (name, value) in attributes {
            if let Some(value) = value {
                Rc::make_mut(tag).add_attribute(name, value);
            }
        }
    }
    element
}
