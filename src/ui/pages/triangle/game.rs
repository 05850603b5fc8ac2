//! Trojuholník as the host sees it.

use yew::prelude::*;

use super::board::Board;
use super::dragging::VERTEX;
use super::ladder::{invitation, ladder};
use super::puzzle_dialog::puzzle_picker;
use super::puzzles::{self, PuzzleRemarks, next_puzzle_button};
use super::remarks::{Remarks, computers_move};
use super::settings::{Choices, Settings, print_button};
use super::status::{self, Status};
use super::why::art;
use crate::engine::{Command, Direction, Language, Named, Play, Rules, Timeline};
use crate::formats::query::Query;
use crate::games::triangle::{
    self, Colouring, Computer, Finding, Input, Options, Player, Position, Setup, Slip, Triangle,
    Vertex, pose,
};
use crate::i18n::{Message, Text, common, triangle as texts};
use crate::library;
use crate::platform::keys::Key;
use crate::platform::page;
use crate::routes::{Opening, Route};
use crate::ui::app::{App, Loading, Offer, in_part};
use crate::ui::components::{Button, icons};
use crate::ui::play::{
    Game, Heading, Help, Opened, Parts, Request, UndoRedo, View, finish_buttons,
};

pub struct Trojuholnik;

impl Game for Trojuholnik {
    type Controller = Colouring;

    const PARAMETERS: &[&str] = triangle::PARAMETERS;

    const PITCH: Text = texts::PITCH;

    fn art() -> Html {
        art()
    }

    fn heading() -> Heading {
        let further = Some((texts::WHY, Route::WhyNoDraw));
        let help = Help {
            rules: texts::RULES,
            keys: texts::KEYS,
            further,
            example: None,
        };
        Heading {
            help: Some(help),
            ..Heading::new(texts::TITLE)
        }
    }

    fn route(opening: Opening) -> Route {
        Route::Triangle(opening)
    }

    fn options(settings: &library::Settings) -> Options {
        Options {
            mark_values: settings.mark_values,
        }
    }

    async fn open(
        _: App,
        opening: Opening,
        before: Option<Timeline<Triangle>>,
    ) -> Result<Opened<Triangle>, Message> {
        let query = if let Opening::Asked(query) = opening {
            query
        } else {
            Query::default()
        };
        if let Some(grade) = query.named("puzzle")? {
            return Ok(Opened::new(pose(
                grade,
                query.seed()?.unwrap_or_else(page::short_seed),
            )));
        }
        let position = Position::from_query(&query)?;
        let timeline = match before {
            Some(before) => position.continuing(&before),
            None => position.0,
        };
        Ok(Opened {
            timeline,
            revised: None,
        })
    }

    async fn rematch(_: App, before: Timeline<Triangle>) -> Result<Setup, Message> {
        let grade = before
            .setup()
            .puzzle
            .as_ref()
            .and_then(|puzzle| puzzle.grade);
        Ok(grade.map_or_else(
            || before.setup().after(before.game().ending()),
            |grade| pose(grade, page::short_seed()),
        ))
    }

    async fn offer(app: App, timeline: Timeline<Triangle>) -> Result<Offer, Message> {
        Ok(puzzles::offer(&app, &timeline).await)
    }

    fn is_help(command: &Command<Colouring>, play: &Play<Colouring>) -> bool {
        match command {
            Command::Input(input) => *input == Input::Hint,
            Command::Undo => play.can_undo() && has_computer(play),
            _ => false,
        }
    }

    fn shows_help(play: &Play<Colouring>) -> bool {
        let finding = play.context.replay.and(play.controller.thinking.finding);
        let shows_slip = play.context.replay.is_some() && Slip::of(play.session()).is_some();
        shows_slip || matches!(finding, Some(Finding::ThrownAway { .. }))
    }

    fn is_side_game(setup: &Setup) -> bool {
        setup.puzzle.is_some()
    }

    fn key(key: Key, input: &dyn Fn(Input)) -> bool {
        let focused = page::focused_value(VERTEX).and_then(|number| number.parse::<Vertex>().ok());
        match (key, focused) {
            (Key::Arrow(direction, _), Some(vertex)) => focus_neighbour(vertex, direction),
            (Key::Arrow(..), None) => page::focus_value(VERTEX, 1),
            (_, Some(vertex)) => input(Input::Pick(vertex)),
            (_, None) => {}
        }
        true
    }

    fn summary(timeline: &Timeline<Triangle>, language: Language) -> String {
        let series = timeline.setup().after(timeline.game().ending());
        let [blue, red] =
            [Player::Blue, Player::Red].map(|player| status::name(&series, player, language));
        let board = texts::summary(series.vertices, timeline.cursor()).get(language);
        format!(
            "{blue} {} : {} {red} · {board}",
            series.wins[0], series.wins[1]
        )
    }

    fn presenter(view: View<Colouring>) -> Loading<Html> {
        Box::pin(super::presenting::panel(view))
    }

    fn parts(view: &View<Colouring>, language: Language) -> Parts {
        let play = view.play();
        let game = play.session().game();
        let controller = &play.controller;
        let puzzle = play.session().setup().puzzle.as_ref();
        let puzzle_state = puzzle.map(|puzzle| puzzle.state(play.session().played()));
        let turn = play.session().game_after(play.context.step()).turn();
        let think_ms = controller
            .computed
            .map(|(_, milliseconds)| milliseconds.to_string());

        Parts {
            attributes: vec![
                ("data-turn", Some(turn.name().into())),
                ("data-puzzle", puzzle_state.map(|state| state.name().into())),
                (
                    "data-winner",
                    game.ending().map(|ending| ending.name().into()),
                ),
                (
                    "data-thinking",
                    (controller.thinking.is_busy() || controller.coming.is_some())
                        .then(|| "true".into()),
                ),
                ("data-think-ms", think_ms.map(Into::into)),
            ],
            celebrates: play.session().setup().is_won_by_person(game.ending()),
            status: html! {
                <Status view={view.clone()} />
            },
            stage: html! {
                <Board view={view.clone()} />
            },
            messages: messages(view, language),
            controls: controls(view),
            spoken: status::spoken(&play, language),
            settings: view.later("settings", |view| Box::pin(settings(view))),
            picker: Some(puzzle_picker(view)),
        }
    }
}

fn has_computer(play: &Play<Colouring>) -> bool {
    play.session().setup().computer != Computer::None
}

fn messages(view: &View<Colouring>, language: Language) -> Html {
    let play = view.play();
    let is_puzzle = play.session().setup().puzzle.is_some();
    let has_choices = view.terms.allows_choices && !is_puzzle && play.context.replay.is_none();
    let is_on_ladder = has_choices && has_computer(&play);
    html! {
        <>
            if is_puzzle {
                <PuzzleRemarks view={view.clone()} />
            }
            { computers_move(&play) }
            <Remarks
                view={view.clone()}
            />
            if is_on_ladder {
                { invitation(view, language) }
                { ladder(view, language) }
            }
            if has_choices && !play.can_undo() && !play.can_redo() {
                <Choices view={view.clone()} />
            }
        </>
    }
}

fn controls(view: &View<Colouring>) -> Html {
    let play = view.play();
    let is_over = play.session().game().is_over();
    let own_puzzle = play
        .session()
        .setup()
        .puzzle
        .as_ref()
        .filter(|_| view.terms.allows_choices);

    html! {
        <div class="tools four">
            if view.terms.allows_help || !has_computer(&play) {
                <UndoRedo
                    can_undo={play.can_undo() && !(is_over && view.terms.ends_for_good)}
                    can_redo={play.can_redo()}
                    onundo={view.ask(|()| Request::Command(Command::Undo))}
                    onredo={view.ask(|()| Request::Command(Command::Redo))}
                />
            }
            if !is_over && view.terms.allows_help {
                <Button
                    icon={icons::HINT}
                    label={common::HINT}
                    testid="hint"
                    disabled={!play.controller.accepts_moves(&play.context)}
                    onpress={view.inputs().reform(|()| Input::Hint)}
                />
            }
            if let Some(puzzle) = own_puzzle {
                { next_puzzle_button(&view.app, puzzle, is_over) }
            } else {
                { finish_buttons(view) }
            }
        </div>
    }
}

/// Right and down go clockwise, and past the last vertex to the first.
fn focus_neighbour(vertex: Vertex, direction: Direction) {
    let is_clockwise = matches!(direction, Direction::Right | Direction::Down);
    let number = if is_clockwise {
        vertex.index() + 2
    } else {
        vertex.index()
    };
    let other_end = if is_clockwise {
        "[data-vertex]"
    } else {
        "[data-vertex]:last-child"
    };
    let neighbour = page::find(&format!("[{VERTEX}='{number}']")).or_else(|| page::find(other_end));
    if let Some(neighbour) = neighbour {
        let _ = neighbour.focus();
    }
}

in_part! { menus, fn settings(view: View<Colouring>) -> Html {
    if view.play().session().setup().puzzle.is_some() {
        html! { <div class="stack">{ print_button(&view) }</div> }
    } else {
        html! { <Settings {view} /> }
    }
}}
