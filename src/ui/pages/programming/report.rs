//! What running the program has shown, and the buttons that run it.

use yew::prelude::*;

use super::view::{ProgramView, ProgramViewProps};
use crate::engine::{Language, Named};
use crate::games::mosaic::program::{Edit, Ending, Finding, Input, ProgramSession, Speed};
use crate::games::mosaic::{Goal, Verdict};
use crate::i18n::{Message, common, editor, mosaic, programming as texts};
use crate::platform::remote::Remote;
use crate::ui::app::use_language;
use crate::ui::components::{Button, Look, Stars, icons};
use crate::ui::play::NoticeBoard;

fn hint(session: &ProgramSession, language: Language) -> Option<Message> {
    if let Some(hint) = &session.solution_hint {
        let lines: Vec<String> = hint.lines.iter().map(|line| line.words(language)).collect();
        return Some(if lines.is_empty() {
            texts::HINT_WAY.into()
        } else {
            texts::hint_lines(lines.join(", "))
        });
    }
    Some(match session.help.hint.as_ref().map(|hint| hint.goal) {
        Some(Goal::Drop) => mosaic::HINT_DROP.into(),
        Some(Goal::Place(place)) => {
            let (row, col) = session.task.level.board().row_col(place);
            mosaic::hint_place(row + 1, col + 1)
        }
        None if session.help.hint_wanted && session.help.verdict == Some(Verdict::Lost) => {
            mosaic::LOST.into()
        }
        None => return None,
    })
}

fn failure(session: &ProgramSession) -> Option<Message> {
    let run = &session.playback.run;
    Some(match (run.ending?, session.playback.bump()) {
        (Ending::Won, _) => return None,
        (_, Some(bump)) => {
            let (row, col) = run.game.board().row_col(bump);
            texts::bumped(run.line? + 1, row + 1, col + 1)
        }
        (Ending::Endless, _) => texts::ENDLESS.into(),
        _ => texts::UNFINISHED.into(),
    })
}

/// Its children lead on from a solved task.
#[component]
pub fn Report(ProgramViewProps { view, children }: &ProgramViewProps) -> Html {
    let language = use_language();
    let session = view.get();
    let faults = *use_memo(session.task.level.clone(), |level| level.faults().len());
    let brief = &session.task.brief;
    let blocks = session.editor.program().blocks() as u32;
    let mistake = session
        .editor
        .mistake()
        .map(|error| texts::mistake(&error, language));
    let problem = mistake.or(session.refusal.map(Message::from));
    let length = brief
        .par
        .filter(|&par| blocks > par)
        .map_or(texts::blocks(blocks), texts::par);

    html! {
        <div class="messages">
            <NoticeBoard problems={Vec::from_iter(problem)} />
            <div role="status">
                if session.editor.error().is_some() {
                    <Button
                        icon={icons::BIN}
                        label={editor::DISCARD_TEXT}
                        testid="discard-text"
                        once=true
                        onpress={view.on_edit(Edit::DiscardText)}
                    />
                } else if faults > 0 {
                    <p class="warning">{ mosaic::unwinnable(faults).get(language) }</p>
                } else if let Some(trial) = &session.trial {
                    <p class="tip" aria-hidden="true">
                        { texts::checking(trial.won).get(language) }
                    </p>
                } else if let Some(Finding::WinsAll { deals }) = session.finding {
                    <div class="good verdict">
                        <Stars count={brief.stars(blocks)} />
                        <p>
                            if deals > 1 {
                                { texts::won_all(deals).get(language) }
                                { " " }
                            }
                            { length.get(language) }
                        </p>
                        { children.clone() }
                    </div>
                } else if let Some(Finding::Breaks { .. }) = session.finding {
                    <div class="warning verdict">
                        <p>{ texts::BREAKS.get(language) }</p>
                        <Button
                            icon={icons::PLAY}
                            label={texts::SHOW_DEAL}
                            look={Look::Primary}
                            testid="play-deal"
                            once=true
                            onpress={view.on(Input::Run)}
                        />
                    </div>
                } else if let Some(failure) = failure(&session) {
                    <p class="warning">{ failure.get(language) }</p>
                } else if session.ending().is_some() {
                    <div class="tip verdict">
                        <p>{ texts::WON_ONE.get(language) }</p>
                        <Button
                            icon={icons::CHECK}
                            label={texts::CHECK}
                            look={Look::Primary}
                            testid="check-rest"
                            once=true
                            onpress={view.on(Input::Check)}
                        />
                    </div>
                } else if let Some(hint) = hint(&session, language) {
                    <p class="tip">{ hint.get(language) }</p>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub view: ProgramView,
    pub allows_help: bool,
}

#[component]
pub fn Controls(ControlsProps { view, allows_help }: &ControlsProps) -> Html {
    let session = view.get();
    let (icon, label, testid, input) = if session.is_running {
        (icons::PAUSE, texts::PAUSE, "pause", Input::Pause)
    } else {
        (icons::PLAY, texts::RUN, "run", Input::Run)
    };
    let faster = Speed::ALL[(session.speed as usize + 1) % Speed::ALL.len()];
    let can_rewind = session.playback.has_begun() || session.trial.is_some();
    html! {
        <div class="controls">
            <div class="run-tools">
                <Button
                    {icon}
                    {label}
                    {testid}
                    look={Look::Primary}
                    once=true
                    onpress={view.on(input)}
                />
                <Button
                    icon={icons::STEP}
                    label={texts::STEP}
                    testid="step"
                    remote={Remote::Next}
                    onpress={view.on(Input::Step)}
                />
                <span
                    hidden=true
                    data-remote={Remote::Back.name()}
                    onclick={view.on(Input::StepBack).reform(drop)}
                />
                <Button
                    icon={icons::RESTART}
                    label={texts::REWIND}
                    testid="rewind"
                    disabled={!can_rewind}
                    onpress={view.on(Input::Rewind)}
                />
                <Button
                    icon={icons::SPEED}
                    label={texts::speed(session.speed)}
                    testid="speed"
                    onpress={view.on(Input::Speed(faster))}
                />
                <Button
                    icon={icons::CHECK}
                    label={texts::CHECK}
                    testid="check"
                    once=true
                    onpress={view.on(Input::Check)}
                />
                if *allows_help {
                    <Button
                        icon={icons::HINT}
                        label={common::HINT}
                        testid="hint"
                        onpress={view.on(Input::Hint)}
                    />
                }
            </div>
        </div>
    }
}
