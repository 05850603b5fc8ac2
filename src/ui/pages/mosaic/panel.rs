//! What stands beside the board: the queue, remarks, tools and settings.

use yew::prelude::*;

use super::endless::endless;
use super::opening::{dealt_again, title};
use super::pieces::{Queue, coming};
use super::touch::Touch;
use super::ways::BackToEditor;
use crate::engine::{Command, Direction, Language, Play, Rules};
use crate::games::mosaic::{
    DEFAULT_LEVEL, Deal, Goal, Happened, Input, Source, Steering, Verdict, bundled, campaign, stars,
};
use crate::i18n::{Message, common, lesson, mosaic as texts};
use crate::library::BoardView;
use crate::platform::remote::Remote;
use crate::routes::{Opening, Route};
use crate::ui::app::{use_app, use_language, use_local, use_settings};
use crate::ui::components::{
    Advanced, Button, Checkbox, FileButton, Look, Select, Stars, icons, named_choices,
};
use crate::ui::play::{Request, UndoRedo, View, ViewProps};

fn shuffling(view: &View<Steering>) -> Callback<Deal> {
    let game = view.clone();
    view.ask(move |deal| Request::again(dealt_again(game.play().session().setup(), deal)))
}

#[component]
pub fn Status(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let language = use_language();
    let play = view.play();
    let game = play.session().game();
    let steps = game.steps().saturating_add(play.controller.walk.steps);

    html! {
        <>
            <p class="level-name">{ title(play.session().setup(), language) }</p>
            if game.is_over() {
                <p class="hura">{ texts::HURA.get(language) }</p>
            } else {
                <Queue colours={coming(game.queue())} />
                <p class="score">{ texts::pieces_left(game.queue().len()).get(language) }</p>
            }
            <p class="steps">
                { texts::steps(steps).get(language) }
                if let Some(par) = play.controller.par.filter(|_| view.terms.allows_choices) {
                    { format!(" · ★★★ ≤ {par}") }
                }
            </p>
        </>
    }
}

/// The one thing most worth saying about the position.
#[component]
pub fn Remarks(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let language = use_language();
    let settings = use_settings();
    let play = view.play();
    let session = play.session();
    let help = &play.controller.help;
    let faults = play.controller.faults.len();
    let is_unknown = help.verdict == Some(Verdict::Unknown) && help.hint_wanted;
    let is_lost =
        help.verdict == Some(Verdict::Lost) && (settings.warn_when_lost || help.hint_wanted);

    html! {
        <>
            <div role="status">
                if session.game().is_over() {
                    <Victory view={view.clone()} />
                } else if faults > 0 {
                    <p class="warning">{ texts::unwinnable(faults).get(language) }</p>
                } else if is_lost || is_unknown {
                    { dead_end(view, is_unknown, language) }
                } else if let Some(tip) = tip(&play) {
                    <p class="tip">{ tip.get(language) }</p>
                } else if let Some(lesson) = session.setup().lesson() {
                    <p class="tip">{ lesson.sentence(language) }</p>
                }
            </div>
            if session.setup().source == Source::Generated {
                { endless(&view.app, Some(session.setup())) }
            }
            if session.setup().source == Source::Editor {
                <BackToEditor level={session.setup().level().clone()} />
            }
        </>
    }
}

fn tip(play: &Play<Steering>) -> Option<Message> {
    let happened = play.controller.happened;
    match play.controller.help.hint.as_ref().map(|hint| hint.goal) {
        _ if happened == Happened::Unreachable => Some(texts::UNREACHABLE.into()),
        Some(Goal::Place(_)) if play.session().setup().is_first_lesson() => {
            Some(texts::HOW_TO_PLAY.into())
        }
        Some(Goal::Drop) => Some(texts::HINT_DROP.into()),
        Some(Goal::Place(place)) => {
            let (row, col) = play.session().game().board().row_col(place);
            Some(texts::hint_place(row + 1, col + 1))
        }
        None => matches!(happened, Happened::Fell(..)).then(|| texts::FELL.into()),
    }
}

/// Says that the game cannot be won from here, or may not, and offers the way out.
fn dead_end(view: &View<Steering>, is_unknown: bool, language: Language) -> Html {
    let is_unplayed = view.play().session().cursor() == 0;
    let words = match (is_unknown, is_unplayed) {
        (true, _) => texts::UNKNOWN,
        (false, true) => texts::LOST_DEAL,
        (false, false) => texts::LOST,
    };
    let label = match (is_unplayed, is_unknown) {
        (true, _) => texts::FAIR_SHUFFLE,
        (false, true) => texts::REWIND_TO_SURE,
        (false, false) => texts::REWIND,
    };
    let onpress = if is_unplayed {
        shuffling(view).reform(|()| Deal::Fair)
    } else {
        view.inputs().reform(|()| Input::Rewind)
    };

    html! {
        <div class="warning">
            <p>
                { words.get(language) }
                if let Some(dead_end) = &view.play().controller.dead_end {
                    { " " }
                    { texts::cause(dead_end.cause).get(language) }
                }
            </p>
            <Button
                icon={icons::UNDO}
                {label}
                look={Look::Primary}
                testid="rescue"
                once=true
                {onpress}
            />
        </div>
    }
}

#[component]
fn Victory(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let app = use_app();
    let language = use_language();
    let play = view.play();
    let setup = play.session().setup();
    let file = bundled(&setup.name).filter(|_| setup.source == Source::Bundled);
    let progress = use_local().progress();
    let game = play.session().game();
    let best = setup
        .best_key()
        .filter(|_| view.terms.allows_choices)
        .and_then(|key| progress.best(&key));
    let next = file.and_then(|file| {
        if file.name == DEFAULT_LEVEL {
            campaign().next()
        } else {
            file.next()
        }
    });
    html! {
        <div class="result">
            if view.terms.allows_choices {
                if game.is_shown() {
                    <p class="tip">{ texts::NO_RECORD.get(language) }</p>
                } else {
                    <Stars count={stars(game.steps(), play.controller.par)} />
                }
            }
            if game.is_shown() && view.terms.heading.pupil.is_some() {
                <p class="tip">{ lesson::WATCHED.get(language) }</p>
            }
            if let Some(best) = best {
                <p class="tip">{ texts::best(texts::steps(best).get(language)).get(language) }</p>
            }
            if let Some(next) = next {
                <Button
                    icon={icons::RIGHT}
                    label={texts::NEXT_LEVEL}
                    look={Look::Primary}
                    testid="next-level"
                    remote={Remote::Next}
                    once=true
                    onpress={app.going_to(Route::Mosaic(Opening::Picked(next.name.into())))}
                />
            }
            <Button
                icon={icons::RESTART}
                label={common::PLAY_AGAIN}
                testid="rematch"
                once=true
                onpress={view.ask(|()| Request::Rematch)}
            />
        </div>
    }
}

/// The same callbacks from step to step spare the buttons a redraw.
struct Callbacks {
    step: Callback<Direction>,
    undo: Callback<()>,
    redo: Callback<()>,
    restart: Callback<()>,
    hint: Callback<()>,
    solution: Callback<()>,
}

impl Callbacks {
    fn new(view: &View<Steering>) -> Self {
        let game = view.clone();
        Self {
            step: view.inputs().reform(Input::Step),
            undo: view.ask(|()| Request::Command(Command::Undo)),
            redo: view.ask(|()| Request::Command(Command::Redo)),
            restart: view.ask(move |()| Request::again(game.play().session().setup().clone())),
            hint: view.inputs().reform(|()| Input::Hint),
            solution: view.inputs().reform(|()| Input::ToggleSolution),
        }
    }
}

#[component]
pub fn Controls(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let on = use_memo(view.game_number, |_| Callbacks::new(view));
    let shows_all = use_state(|| false);
    let toggle = use_callback(shows_all.clone(), |(), shows_all| {
        shows_all.set(!**shows_all)
    });
    let play = view.play();
    let is_over = play.session().game().is_over();
    let (icon, label) = if play.controller.is_playing_solution {
        (icons::STOP, texts::STOP)
    } else {
        (icons::PLAY, texts::SOLUTION)
    };
    html! {
        <>
            if !is_over {
                <Touch on_step={&on.step} piece={(view.game_number, play.controller.pieces)} />
            }
            <div
                class={classes!("tools", "mosaic-tools", shows_all.then_some("all"))}
            >
                <UndoRedo
                    can_undo={play.can_undo()}
                    can_redo={play.can_redo()}
                    onundo={&on.undo}
                    onredo={&on.redo}
                />
                <Button
                    icon={icons::RESTART}
                    label={texts::RESTART}
                    testid="restart"
                    onpress={&on.restart}
                />
                if view.terms.allows_help {
                    <Button
                        icon={icons::HINT}
                        label={common::HINT}
                        testid="hint"
                        disabled={is_over}
                        onpress={&on.hint}
                    />
                    <Button
                        {icon}
                        {label}
                        testid="solution"
                        disabled={is_over}
                        onpress={&on.solution}
                    />
                }
                if view.terms.allows_choices {
                    <FileButton icon={icons::UPLOAD} label={texts::UPLOAD} testid="level-file" />
                }
                <Button
                    icon={icons::MORE}
                    label={common::MORE}
                    testid="more-tools"
                    expanded={*shows_all}
                    onpress={toggle}
                />
            </div>
        </>
    }
}

#[component]
pub fn Settings(ViewProps { view }: &ViewProps<Steering>) -> Html {
    let app = use_app();
    let language = use_language();
    let settings = use_settings();
    let deal = view.play().session().setup().deal;
    html! {
        <div class="stack">
            <h3>{ texts::TITLE.get(language) }</h3>
            <Checkbox
                label={texts::WARN}
                checked={settings.warn_when_lost}
                onchange={app.setter(|settings, on| settings.warn_when_lost = on)}
            />
            <Button
                icon={icons::SHUFFLE}
                label={texts::SHUFFLE}
                onpress={shuffling(view).reform(move |()| deal)}
            />
            <Advanced>
                <Select<BoardView>
                    label={texts::VIEW}
                    choices={named_choices(|scale| texts::board_view(scale).get(language))}
                    chosen={settings.board_view}
                    onchange={app.setter(|settings, scale| settings.board_view = scale)}
                />
                <Select<Deal>
                    label={texts::DEAL}
                    choices={named_choices(|deal| texts::deal(deal).get(language))}
                    chosen={deal}
                    onchange={shuffling(view)}
                />
            </Advanced>
        </div>
    }
}
