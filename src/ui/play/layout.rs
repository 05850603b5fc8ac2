//! The page of a hosted game: its board, and a column of status, messages and tools.

use yew::prelude::*;

use super::earlier::{EarlierGames, TakeBack};
use super::tools::ReplayControls;
use super::{Frame, Game, NoticeBoard, Request, RulesOf, View};
use crate::engine::{Id, Rules};
use crate::i18n::common;
use crate::ui::app::use_language;
use crate::ui::components::{Announcement, Button, Confetti, Look, icons};

#[derive(Properties)]
pub(super) struct Props<G: Game> {
    pub view: View<G::Controller>,
    /// Whether the game on show is about to give way to one that is still on its way.
    pub is_loading: bool,
    pub just_displaced: bool,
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
    let (view, ready) = (&props.view, !props.is_loading);
    let parts = G::parts(view, use_language());
    let share = use_memo(view.host.clone(), |_| view.ask(|()| Request::Share));
    let ontake = view.ask(Request::TakeBack);
    let is_over = view.play().session().game().is_over();
    let mut game = html! {
        <div class="game" data-game={ready.then_some(RulesOf::<G>::NAME)} data-phase={ready.then_some(if is_over { "over" } else { "playing" })}>
            <div class="status">{parts.status}</div>
            if ready { {parts.stage} } else { <div class="stage" /> }
            if ready && parts.celebrates && view.play().context.replay.is_none() { <Confetti /> }
            <div class="messages">
                <NoticeBoard />
                if props.just_displaced { <TakeBack ontake={&ontake} /> }
                if let Some(duty) = &view.duty {
                    if is_over {
                        <div class="result onward"><Button icon={icons::CHECK} label={duty.back.label} look={Look::Primary} testid="onward" once=true onpress={&duty.back.onpress} /></div>
                    } else if let Some(goal) = &duty.goal {
                        <p class="goal-line" dir="auto">{goal}</p>
                    }
                }
                {parts.messages}
            </div>
            <div class="controls">
                if view.play().context.replay.is_some() { <ReplayControls<G::Controller> view={view.clone()} /> } else { {parts.controls} }
            </div>
            <Announcement words={parts.spoken} />
        </div>
    };
    if let Html::VTag(root) = &mut game {
        let root = std::rc::Rc::make_mut(root);
        for (name, value) in parts.attributes {
            value.into_iter().for_each(|value| root.add_attribute(name, value));
        }
    }
    if let Some(duty) = &view.duty {
        return html! { <Frame is_game=true heading={duty.heading.clone()}>{game}</Frame> };
    }
    html! {
        <Frame
            is_game=true
            heading={G::heading()} picker={parts.picker}
            tools={html! { <Button icon={icons::SHARE} label={common::SHARE} testid="share" onpress={&*share} /> }}
            settings={html! { <>{parts.settings}<EarlierGames games={props.earlier.clone()} {ontake} /></> }}
        >
            {game}
        </Frame>
    }
}
