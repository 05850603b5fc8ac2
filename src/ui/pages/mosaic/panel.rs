//! What stands beside the board: the queue, remarks, tools and settings.

use yew::prelude::*;

use super::endless::endless;
use super::opening::{dealt_again, title};
use super::pieces::{Queue, coming};
use super::touch::Touch;
use super::ways::BackToEditor;
use crate::engine::{Command, Rules};
use crate::games::mosaic::{
    DEFAULT_LEVEL, Deal, Goal, Happened, Input, Source, Steering, Verdict, best_key, bundled,
    campaign,
};
use crate::i18n::{common, mosaic as texts};
use crate::library::BoardView;
use crate::routes::{Opening, Route};
use crate::ui::app::{use_app, use_language, use_settings};
use crate::ui::components::{
    Advanced, Button, Checkbox, FileButton, Look, Select, icons, named_choices,
};
use crate::ui::play::{Request, UndoRedo, View, ViewProps};

fn shuffling(view: &View<Steering>) -> Callback<Deal> {
    let game = view.clone();
    view.ask(move |deal| Request::again(dealt_again(game.play().session().setup(), deal)))
}

#[component]
pub fn Status(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let (language, play) = (use_language(), view.play());
    let game = play.session().game();
    html! {
        <>
            <p class="level-name">{title(play.session().setup(), language)}</p>
            if game.is_over() {
                <p class="hura">{texts::HURA.get(language)}</p>
            } else {
                <Queue colours={coming(game.queue())} />
                <p class="score">{texts::pieces_left(game.queue().len()).get(language)}</p>
            }
            <p class="steps">{texts::steps(game.steps().saturating_add(play.controller.walk.steps)).get(language)}</p>
        </>
    }
}

/// The one thing most worth saying about the position.
#[component]
pub fn Remarks(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let (language, settings, play) = (use_language(), use_settings(), view.play());
    let (session, help, faults) =
        (play.session(), &play.controller.help, play.controller.faults.len());
    let is_unknown = help.verdict == Some(Verdict::Unknown) && help.hint_wanted;
    let is_lost =
        help.verdict == Some(Verdict::Lost) && (settings.warn_when_lost || help.hint_wanted);
    let tip = match help.hint.as_ref().map(|hint| hint.goal) {
        _ if play.controller.happened == Happened::Unreachable => Some(texts::UNREACHABLE.into()),
        Some(Goal::Place(_)) if session.setup().is_first_lesson() => {
            Some(texts::HOW_TO_PLAY.into())
        }
        Some(Goal::Drop) => Some(texts::HINT_DROP.into()),
        Some(Goal::Place(place)) => {
            let (row, col) = session.game().board().row_col(place);
            Some(texts::hint_place(row + 1, col + 1))
        }
        None => matches!(play.controller.happened, Happened::Fell(..)).then(|| texts::FELL.into()),
    };
    let (lost, label, onpress) = match session.cursor() {
        0 => (texts::LOST_DEAL, texts::FAIR_SHUFFLE, shuffling(view).reform(|()| Deal::Fair)),
        _ if is_unknown => {
            (texts::LOST, texts::REWIND_TO_SURE, view.inputs().reform(|()| Input::Rewind))
        }
        _ => (texts::LOST, texts::REWIND, view.inputs().reform(|()| Input::Rewind)),
    };
    html! {
        <>
            <div role="status">
                if session.game().is_over() {
                    <Victory view={view.clone()} />
                } else if faults > 0 {
                    <p class="warning">{texts::unwinnable(faults).get(language)}</p>
                } else if is_lost || is_unknown {
                    <div class="warning">
                        <p>{if is_unknown { texts::UNKNOWN } else { lost }.get(language)}</p>
                        <Button icon={icons::UNDO} {label} look={Look::Primary} testid="rescue" {onpress} />
                    </div>
                } else if let Some(tip) = tip {
                    <p class="tip">{tip.get(language)}</p>
                }
            </div>
            if session.setup().source == Source::Generated { {endless(&view.app, Some(session.setup()))} }
            if session.setup().source == Source::Editor {
                <BackToEditor level={session.setup().level().clone()} />
            }
        </>
    }
}

#[component]
fn Victory(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let (app, language, play) = (use_app(), use_language(), view.play());
    let setup = play.session().setup();
    let file = bundled(&setup.name).filter(|_| setup.source == Source::Bundled);
    let best = file.and_then(|file| app.library().local.progress().best(&best_key(file.name)));
    let next = file
        .and_then(|file| if file.name == DEFAULT_LEVEL { campaign().next() } else { file.next() });
    html! {
        <div class="result">
            if play.session().game().is_shown() && file.is_some() { <p class="tip">{texts::NO_RECORD.get(language)}</p> }
            if let Some(best) = best { <p class="tip">{texts::best(texts::steps(best).get(language)).get(language)}</p> }
            if let Some(next) = next {
                <Button
                    icon={icons::RIGHT}
                    label={texts::NEXT_LEVEL}
                    look={Look::Primary}
                    testid="next-level"
                    once=true
                    onpress={app.going_to(Route::Mosaic(Opening::Picked(next.name.into())))}
                />
            }
            <Button icon={icons::RESTART} label={common::PLAY_AGAIN} testid="rematch" once=true onpress={view.ask(|()| Request::Rematch)} />
        </div>
    }
}

#[component]
pub fn Controls(ViewProps { view }: &ViewProps<Steering>) -> Html {
    // The same callbacks from step to step spare the buttons a redraw.
    let callbacks = use_memo(view.game_number, |_| {
        let game = view.clone();
        let restart = view.ask(move |()| Request::again(game.play().session().setup().clone()));
        let [hint, solution] =
            [Input::Hint, Input::ToggleSolution].map(|input| view.inputs().reform(move |()| input));
        let (undo, redo) = (
            view.ask(|()| Request::Command(Command::Undo)),
            view.ask(|()| Request::Command(Command::Redo)),
        );
        (view.inputs().reform(Input::Step), [undo, redo, restart, hint, solution])
    });
    let ((on_step, [onundo, onredo, restart, hint, solution]), play) = (&*callbacks, view.play());
    let is_over = play.session().game().is_over();
    let (icon, label) = if play.controller.is_playing_solution {
        (icons::STOP, texts::STOP)
    } else {
        (icons::PLAY, texts::SOLUTION)
    };
    html! {
        <>
            if !is_over { <Touch {on_step} piece={(view.game_number, play.controller.pieces)} /> }
            <div class="tools">
                <UndoRedo can_undo={play.can_undo()} can_redo={play.can_redo()} {onundo} {onredo} />
                <Button icon={icons::RESTART} label={texts::RESTART} testid="restart" onpress={restart} />
                if view.terms.allows_help {
                    <Button icon={icons::HINT} label={common::HINT} testid="hint" disabled={is_over} onpress={hint} />
                    <Button {icon} {label} testid="solution" disabled={is_over} onpress={solution} />
                }
                if view.terms.allows_choices { <FileButton icon={icons::UPLOAD} label={texts::UPLOAD} testid="level-file" /> }
            </div>
        </>
    }
}

#[component]
pub fn Settings(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let (app, language, settings) = (use_app(), use_language(), use_settings());
    let deal = view.play().session().setup().deal;
    html! {
        <div class="stack">
            <h3>{texts::TITLE.get(language)}</h3>
            <Checkbox label={texts::WARN} checked={settings.warn_when_lost} onchange={app.setter(|settings, on| settings.warn_when_lost = on)} />
            <Button icon={icons::SHUFFLE} label={texts::SHUFFLE} onpress={shuffling(view).reform(move |()| deal)} />
            <Advanced>
                <Select<BoardView>
                    label={texts::VIEW}
                    choices={named_choices(|scale| texts::board_view(scale).get(language))}
                    chosen={settings.board_view}
                    onchange={app.setter(|settings, scale| settings.board_view = scale)}
                />
                <Select<Deal> label={texts::DEAL} choices={named_choices(|deal| texts::deal(deal).get(language))} chosen={deal} onchange={shuffling(view)} />
            </Advanced>
        </div>
    }
}
