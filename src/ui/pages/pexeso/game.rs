//! Pexeso as the host sees it.

use yew::prelude::*;

use super::board::{Board, CARD, Spotlight, art, shows_result};
use super::dealing::{deal, find_deck};
use super::decks::deck_picker;
use super::practice::{LessonControls, PracticeBoard, Progress};
use super::settings::Settings;
use super::sharing::{offer, receive};
use super::start::Choices;
use super::status::{self, SoloResult, Status};
use crate::engine::{Direction, Id, Language, Named, Rules, Timeline};
use crate::games::pexeso::{
    self, Input, Mode, Options, Pexeso, Place, Practice, Request, Seat, Setup, Table, Turning,
};
use crate::i18n::{Message, Text, common, pexeso as texts};
use crate::library;
use crate::platform::keys::Key;
use crate::platform::page;
use crate::routes::{Opening, Route, Subject};
use crate::ui::app::{App, Offer, in_part};
use crate::ui::components::{Button, Look, icons};
use crate::ui::play::{Game, Heading, Opened, Parts, View, finish_buttons};

pub struct Memory;

impl Game for Memory {
    type Controller = Turning;

    const PARAMETERS: &[&str] = pexeso::PARAMETERS;

    const PITCH: Text = texts::PITCH;

    fn art() -> Html {
        art()
    }

    fn heading() -> Heading {
        Heading::with_help(texts::TITLE, texts::RULES, texts::KEYS)
    }

    fn route(opening: Opening) -> Route {
        Route::Pexeso(opening)
    }

    fn options(settings: &library::Settings) -> Options {
        Options { mismatch_ms: settings.mismatch_ms }
    }

    async fn open(
        app: App,
        opening: Opening,
        before: Option<Timeline<Pexeso>>,
    ) -> Result<Opened<Pexeso>, Message> {
        let before = before.map(|before| before.setup().clone());
        let seated = before.as_ref().map_or_else(Table::default, |before| before.table.clone());
        let mut seed = None;
        let table = match opening {
            Opening::Asked(query) => {
                let Request { table, deck } = Request::from_query(&query)?;
                seed = query.seed()?;
                match deck.zip(query.unpacked) {
                    Some((deck, record)) => return receive(app, table, deck, Id::of(record), seed),
                    None => table,
                }
            }
            Opening::Picked(Subject::Item(id)) => {
                seated.for_deck(id.into(), &find_deck(&app, &id.to_string()).await?)
            }
            Opening::Picked(Subject::BuiltIn(deck)) => Table { deck, ..seated },
            _ => seated,
        };
        deal(app, table, seed, before).await.map(Opened::new)
    }

    async fn rematch(app: App, before: Timeline<Pexeso>) -> Result<Setup, Message> {
        deal(app, before.setup().table.clone(), None, Some(before.setup().clone())).await
    }

    async fn offer(app: App, timeline: Timeline<Pexeso>) -> Result<Offer, Message> {
        Ok(offer(app, timeline.setup().clone()).await?)
    }

    fn key(key: Key, input: &dyn Fn(Input)) -> bool {
        let Key::Arrow(direction, is_held) = key else {
            input(Input::Next);
            return true;
        };
        if page::find(".lesson").is_some() {
            if !is_held {
                input(if matches!(direction, Direction::Right | Direction::Down) {
                    Input::Next
                } else {
                    Input::Back
                });
            }
            return true;
        }
        let columns = page::value_at(page::find(".cards").map(Into::into), "data-columns");
        let columns = columns.and_then(|columns| columns.parse().ok()).unwrap_or(1);
        let focused =
            page::focused_value(CARD).and_then(|number| Place::parse(&number)).map(Place::index);
        let next = focused.map_or(0, |index| match direction {
            Direction::Up => index.checked_sub(columns).unwrap_or(index),
            Direction::Down => index + columns,
            Direction::Left => index.saturating_sub(1),
            Direction::Right => index + 1,
        });
        page::focus_value(CARD, Place::new(next));
        true
    }

    fn summary(timeline: &Timeline<Pexeso>, language: Language) -> String {
        let (setup, found) = (
            timeline.setup(),
            timeline
                .game()
                .practice()
                .map_or_else(|| timeline.game().view().scores.iter().sum(), Practice::done),
        );
        let players = setup.table.players.iter().enumerate();
        let names: Vec<String> =
            players.map(|(seat, player)| status::player_name(player, seat, language)).collect();
        format!(
            "{} · {}",
            texts::summary(found, setup.pairs().len()).get(language),
            names.join(", ")
        )
    }

    fn parts(view: &View<Turning>, language: Language) -> Parts {
        let play = view.play();
        let (seen, is_finished) = (&play.controller.view, shows_result(&play));
        let (mode, is_over) = (play.session().setup().table.mode, play.session().game().is_over());
        let controls = html! {
            <div class="tools four">
                if play.controller.is_previewing {
                    <Button icon={icons::PLAY} label={common::PLAY} look={Look::Primary} testid="begin" once=true onpress={view.inputs().reform(|()| Input::Next)} />
                } else if mode == Mode::Memory && !is_over {
                    <Button icon={icons::RIGHT} label={texts::CONTINUE} testid="continue" disabled={!seen.is_mismatch()} onpress={view.inputs().reform(|()| Input::Next)} />
                } else if mode == Mode::Learn && !is_over {
                    <LessonControls view={view.clone()} />
                }
                {finish_buttons(view)}
            </div>
        };
        Parts {
            attributes: vec![
                ("data-turn", Some((seen.turn + 1).to_string().into())),
                ("data-mode", Some(mode.name().into())),
                ("data-finished", is_finished.then(AttrValue::default)),
            ],
            celebrates: is_finished
                && (0..)
                    .zip(&play.session().setup().table.players)
                    .any(|(seat, player)| player.seat == Seat::Person && seen.rank(seat) == 1),
            status: html! { <Status view={view.clone()} /> },
            stage: html! { if mode == Mode::Memory { <Board view={view.clone()} /> } else { <PracticeBoard view={view.clone()} /> } },
            messages: html! {
                if view.terms.allows_choices && play.session().is_untouched() && play.controller.selected.is_none() {
                    <Choices view={view.clone()} />
                } else if mode != Mode::Memory {
                    <Progress view={view.clone()} />
                } else if is_finished {
                    <SoloResult view={view.clone()} />
                } else {
                    <Spotlight view={view.clone()} />
                }
            },
            controls,
            spoken: status::spoken(&play, language),
            settings: view.later("settings", |view| Box::pin(settings(view))),
            picker: Some(deck_picker()),
        }
    }
}

in_part! { menus, fn settings(view: View<Turning>) -> Html {
    html! { <Settings {view} /> }
}}
