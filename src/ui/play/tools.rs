//! The buttons that games and editors have in common.

use yew::prelude::*;

use super::{Request, ViewProps};
use crate::engine::{Command, Controller, Rules};
use crate::i18n::common;
use crate::ui::app::use_language;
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
            <Button icon={icons::UNDO} label={common::UNDO} testid="undo" disabled={!props.can_undo} onpress={&props.onundo} />
            <Button icon={icons::REDO} label={common::REDO} testid="redo" disabled={!props.can_redo} onpress={&props.onredo} />
        </>
    }
}

/// A new game while this one is on; a replay and a rematch once it is over.
#[component]
pub fn Finish<C: Controller>(ViewProps { view }: &ViewProps<C>) -> Html {
    let again = if view.duty.is_some() { common::PLAY_AGAIN } else { common::REMATCH };
    let rematch = view.ask(|()| Request::Rematch);
    html! {
        if view.play().session().game().is_over() {
            <Button icon={icons::PLAY} label={common::REPLAY} testid="replay" onpress={view.ask(|()| Request::Command(Command::Replay(Some(0))))} />
            <Button icon={icons::RESTART} label={again} look={Look::Primary} testid="rematch" onpress={rematch} />
        } else {
            <Button icon={icons::RESTART} label={common::NEW_GAME} testid="restart" onpress={rematch} />
        }
    }
}

#[component]
pub(super) fn ReplayControls<C: Controller>(ViewProps { view }: &ViewProps<C>) -> Html {
    let (language, step, steps) =
        (use_language(), view.play().context.step(), view.play().session().cursor());
    let to = |step: Option<usize>| view.ask(move |()| Request::Command(Command::Replay(step)));
    html! {
        <div class="replay">
            <p>{common::replay_step(step, steps).get(language)}</p>
            <div class="tools">
                <Button icon={icons::LEFT} label={common::PREVIOUS} testid="replay-back" disabled={step == 0} onpress={to(step.checked_sub(1))} />
                <Button icon={icons::RIGHT} label={common::NEXT} testid="replay-next" disabled={step == steps} onpress={to(Some(step + 1))} />
                <Button icon={icons::CLOSE} label={common::CLOSE} onpress={to(None)} />
            </div>
        </div>
    }
}
