//! Pexeso as the host sees it.

use yew::prelude::*;

use super::board::{Board, CARD, Spotlight, art, shows_result};
use super::dealing::{deal, find_deck};
use super::decks::deck_picker;
use super::settings::Settings;
use super::sharing::{offer, receive};
use super::start::first_question;
use super::status::{self, Status};
use super::{practice, solo};
use crate::engine::{Direction, Id, Language, Named, Play, Rules, Timeline};
use crate::formats::query::Query;
use crate::games::pexeso::{
    self, Input, Mode, Options, Pexeso, Place, Practice, Request, Seat, Setup, Table, Turning,
};
use crate::i18n::{Message, Text, common, pexeso as texts};
use crate::library::{self, Local};
use crate::platform::keys::Key;
use crate::platform::page;
use crate::platform::remote::Remote;
use crate::routes::{Opening, Route, Subject};
use crate::ui::app::{App, Dialog, Loading, Offer, in_part};
use crate::ui::components::{Button, Look, icons};
use crate::ui::play::{Game, Heading, Invitation, Opened, Parts, View, finish_buttons};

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
        Options {
            mismatch_ms: settings.mismatch_ms,
        }
    }

    async fn open(
        app: App,
        opening: Opening,
        before: Option<Timeline<Pexeso>>,
    ) -> Result<Opened<Pexeso>, Message> {
        let before = before.map(|before| before.setup().clone());
        let seated = before.as_ref().map_or_else(Table::default, |before| Table {
            asks_company: false,
            ..before.table.clone()
        });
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
            Opening::Picked(Subject::Item(id)) if seated.mode != Mode::Memory => Table {
                deck: id.into(),
                ..seated
            },
            Opening::Picked(Subject::Item(id)) => {
                seated.for_deck(id.into(), &find_deck(&app, &id.to_string()).await?)
            }
            Opening::Picked(Subject::BuiltIn(deck)) => Table { deck, ..seated },
            _ => seated,
        };
        deal(app, table, seed, before).await.map(Opened::new)
    }

    async fn rematch(app: App, before: Timeline<Pexeso>) -> Result<Setup, Message> {
        let setup = before.setup();
        if setup.portion.is_some() {
            return Ok(setup.again_in(setup.table.mode, &mut page::chance(None)));
        }
        deal(app, setup.table.clone(), None, Some(setup.clone())).await
    }

    async fn offer(app: App, timeline: Timeline<Pexeso>) -> Result<Offer, Message> {
        Ok(offer(app, timeline.setup().clone()).await?)
    }

    fn key(key: Key, input: &dyn Fn(Input)) -> bool {
        match key {
            Key::Arrow(direction, _) if page::find(".lesson").is_none() => move_focus(direction),
            // A key that is kept down must not rush through the words.
            Key::Arrow(_, true) => {}
            Key::Arrow(Direction::Left | Direction::Up, _) => input(Input::Back),
            _ => input(Input::Next),
        }
        true
    }

    fn summary(timeline: &Timeline<Pexeso>, language: Language) -> String {
        let setup = timeline.setup();
        let game = timeline.game();
        let found = game
            .practice()
            .map_or_else(|| game.view().scores.iter().sum(), Practice::done);
        let players = setup.table.players.iter().enumerate();
        let names: Vec<String> = players
            .map(|(seat, player)| status::player_name(player, seat, language))
            .collect();
        format!(
            "{} · {}",
            texts::summary(found, setup.pairs().len()).get(language),
            names.join(", ")
        )
    }

    /// A first visit asks who plays.
    fn suggestion(local: &Local, waiting: Option<&Setup>, _: Language) -> Invitation {
        let is_first_visit = waiting.is_none() && !local.has_saves(Pexeso::NAME);
        Invitation::to_play(if is_first_visit {
            Opening::Asked(Query::of("ask", "yes"))
        } else {
            Opening::Saved
        })
    }

    fn presenter(view: View<Turning>) -> Loading<Html> {
        Box::pin(super::presenting::panel(view))
    }

    fn parts(view: &View<Turning>, language: Language) -> Parts {
        let play = view.play();
        let seen = &play.controller.view;
        let is_finished = shows_result(&play);
        let table = &play.session().setup().table;
        let mode = table.mode;
        let mut seats = table.players.iter().enumerate();
        let person_leads =
            seats.any(|(seat, player)| player.seat == Seat::Person && seen.rank(seat) == 1);

        Parts {
            attributes: vec![
                ("data-turn", Some((seen.turn + 1).to_string().into())),
                ("data-mode", Some(mode.name().into())),
                ("data-answer", last_verdict(&play).map(AttrValue::from)),
                ("data-finished", is_finished.then(AttrValue::default)),
            ],
            celebrates: is_finished && person_leads,
            status: html! {
                if !table.asks_company {
                    <Status view={view.clone()} />
                }
            },
            stage: html! {
                if table.asks_company {
                    { first_question(view) }
                } else if mode == Mode::Memory {
                    <Board view={view.clone()} />
                } else {
                    { view.later("board", |view| Box::pin(practice::board(view))) }
                }
            },
            messages: messages(view),
            controls: controls(view),
            spoken: status::spoken(&play, language),
            settings: view.later("settings", |view| Box::pin(settings(view))),
            picker: Some(deck_picker()),
        }
    }
}

fn last_verdict(play: &Play<Turning>) -> Option<&'static str> {
    match play.session().game().practice()? {
        Practice::Write(writing) => Some((&writing.answers.last()?.verdict).into()),
        _ => None,
    }
}

fn messages(view: &View<Turning>) -> Html {
    let play = view.play();
    let table = &play.session().setup().table;
    let is_unbegun = view.terms.allows_choices && play.session().is_untouched();
    let is_over = shows_result(&play);
    let is_solo_memory = table.mode == Mode::Memory && table.is_solo();
    if table.asks_company {
        return Html::default();
    }
    html! {
        <>
            if table.mode != Mode::Memory {
                { view.later("progress", |view| Box::pin(practice::messages(view))) }
            } else if is_over && table.players.len() == 1 {
                { solo::result(view) }
            } else if view.terms.allows_choices && !is_over {
                { solo::best_result(view) }
            }
            if is_solo_memory && view.terms.allows_choices && (is_unbegun || is_over) {
                { solo::boards(view) }
            }
            if is_unbegun {
                <Button
                    icon={icons::SETTINGS}
                    label={texts::OTHER_CHOICES}
                    testid="choices"
                    onpress={view.app.showing(Dialog::Settings)}
                />
            } else if table.mode == Mode::Memory && !is_over {
                <Spotlight view={view.clone()} />
            }
        </>
    }
}

fn learning_controls(view: &View<Turning>) -> Html {
    let play = view.play();
    let is_first = play
        .session()
        .game()
        .practice()
        .is_none_or(|practice| practice.done() == 0);
    html! {
        <>
            <Button
                icon={icons::LEFT}
                label={common::PREVIOUS}
                testid="previous"
                remote={Remote::Back}
                disabled={is_first}
                onpress={view.inputs().reform(|()| Input::Back)}
            />
            <Button
                icon={icons::RIGHT}
                label={if play.controller.is_revealed { texts::NEXT } else { texts::REVEAL }}
                look={Look::Primary}
                testid="next"
                remote={Remote::Next}
                once=true
                onpress={view.inputs().reform(|()| Input::Next)}
            />
        </>
    }
}

fn controls(view: &View<Turning>) -> Html {
    let play = view.play();
    let mode = play.session().setup().table.mode;
    if play.session().setup().table.asks_company {
        return Html::default();
    }
    let is_over = play.session().game().is_over();
    let onpress = view.inputs().reform(|()| Input::Next);

    html! {
        <div class="tools four">
            if play.controller.is_previewing {
                <Button
                    icon={icons::PLAY}
                    label={common::PLAY}
                    look={Look::Primary}
                    testid="begin"
                    remote={Remote::Next}
                    once=true
                    {onpress}
                />
            } else if mode == Mode::Memory && !is_over {
                <Button
                    icon={icons::RIGHT}
                    label={texts::CONTINUE}
                    testid="continue"
                    remote={Remote::Next}
                    disabled={!play.controller.view.is_mismatch()}
                    {onpress}
                />
            } else if mode == Mode::Learn && !is_over {
                { learning_controls(view) }
            } else if mode == Mode::Write && !is_over {
                <Button
                    icon={icons::HELP}
                    label={texts::DO_NOT_KNOW}
                    testid="give-up"
                    once=true
                    onpress={view.inputs().reform(|()| Input::Write(String::new()))}
                />
            }
            { finish_buttons(view) }
        </div>
    }
}

/// From card to card. The first arrow goes to the first card.
fn move_focus(direction: Direction) {
    let columns = page::value_at(page::find(".cards").map(Into::into), "data-columns");
    let columns = columns
        .and_then(|columns| columns.parse().ok())
        .unwrap_or(1);
    let focused = page::focused_value(CARD).and_then(|number| Place::parse(&number));
    let next = focused
        .map(Place::index)
        .map_or(0, |index| match direction {
            Direction::Up => index.checked_sub(columns).unwrap_or(index),
            Direction::Down => index + columns,
            Direction::Left => index.saturating_sub(1),
            Direction::Right => index + 1,
        });
    page::focus_value(CARD, Place::new(next));
}

in_part! { menus, fn settings(view: View<Turning>) -> Html {
    html! { <Settings {view} /> }
}}
