//! The buttons that games and editors have in common.

use yew::prelude::*;

use super::{Back, Request, View};
use crate::engine::{Command, Controller, Language, Rules};
use crate::i18n::common;
use crate::platform::remote::Remote;
use crate::ui::components::{Button, Look, icons};

#[derive(PartialEq, Properties)]
pub struct UndoRedoProps {
    pub can_undo: bool,
    pub can_redo: bool,
    pub onundo: Callback<()>,
    pub onredo: Callback<()>,
}

#[component]
pub fn UndoRedo(props: &UndoRedoProps) -> Html {
    html! {
        <>
            <Button
                icon={icons::UNDO}
                label={common::UNDO}
                testid="undo"
                disabled={!props.can_undo}
                onpress={&props.onundo}
            />
            <Button
                icon={icons::REDO}
                label={common::REDO}
                testid="redo"
                disabled={!props.can_redo}
                onpress={&props.onredo}
            />
        </>
    }
}

/// Leads on from a finished task or match.
pub fn onward_button(back: &Back) -> Html {
    html! {
        <Button
            icon={icons::CHECK}
            label={back.label}
            look={Look::Primary}
            testid="onward"
            remote={Remote::Next}
            once=true
            onpress={&back.onpress}
        />
    }
}

/// A new game while this one is on; a replay and a rematch once it is over.
pub fn finish_buttons<C: Controller>(view: &View<C>) -> Html {
    let again = if view.terms.allows_choices {
        common::REMATCH
    } else {
        common::PLAY_AGAIN
    };
    let rematch = view.ask(|()| Request::Rematch);
    html! {
        if view.play().session().game().is_over() {
            <Button
                icon={icons::PLAY}
                label={common::REPLAY}
                testid="replay"
                remote={Remote::Next}
                onpress={showing_step(view, Some(0))}
            />
            <Button
                icon={icons::RESTART}
                label={again}
                look={Look::Primary}
                testid="rematch"
                onpress={rematch}
            />
        } else {
            <Button
                icon={icons::RESTART}
                label={common::NEW_GAME}
                testid="restart"
                onpress={rematch}
            />
        }
    }
}

pub(super) fn replay_controls<C: Controller>(view: &View<C>, language: Language) -> Html {
    let step = view.play().context.step();
    let steps = view.play().session().cursor();
    html! {
        <div class="replay">
            <p>{ common::replay_step(step, steps).get(language) }</p>
            <div class="tools">
                <Button
                    icon={icons::LEFT}
                    label={common::PREVIOUS}
                    testid="replay-back"
                    remote={Remote::Back}
                    disabled={step == 0}
                    onpress={showing_step(view, step.checked_sub(1))}
                />
                <Button
                    icon={icons::RIGHT}
                    label={common::NEXT}
                    testid="replay-next"
                    remote={Remote::Next}
                    disabled={step == steps}
                    onpress={showing_step(view, Some(step + 1))}
                />
                <Button
                    icon={icons::CLOSE}
                    label={common::CLOSE}
                    onpress={showing_step(view, None)}
                />
            </div>
        </div>
    }
}

/// `None` closes the replay.
fn showing_step<C: Controller>(view: &View<C>, step: Option<usize>) -> Callback<()> {
    view.ask(move |()| Request::Command(Command::Replay(step)))
}
