//! One match on this board. Its end is its result.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::held::{Held, change};
use crate::classroom::SavedGame;
use crate::classroom::tournament::{Contest, Format, Match, Score};
use crate::decks::Deck;
use crate::engine::{Chance, Outcome, Rules, Session};
use crate::games::pexeso::{MAX_CARDS, MIN_CARDS, Player, Table};
use crate::games::triangle::{MAX_VERTICES, MIN_VERTICES};
use crate::games::{pexeso, triangle};
use crate::i18n::{Message, errors, tournament as texts};
use crate::platform::page;
use crate::ui::app::{App, Launch, Page, Visit, routes, use_app};
use crate::ui::pages;
use crate::ui::play::{Duty, Engagement, Game, Host, RulesOf, Try};

const OPEN_MATCH: &str = "trojhra.match";

pub fn play_match(app: &App, round: usize, index: usize) {
    app.library().local.set_tab_value(OPEN_MATCH, &format!("{round} {index}"));
    app.clear_notices();
    app.go(routes::MATCH, Launch::New);
}

fn score_of(outcome: Outcome) -> Score {
    match outcome {
        Outcome::Won(seats) if seats.len() == 1 => [Score::First, Score::Second][seats[0].min(1)],
        _ => Score::Draw,
    }
}

struct Fixture {
    app: App,
    held: Held,
    round: usize,
    index: usize,
    played: Match,
}

impl Fixture {
    fn open(app: &App) -> Option<Self> {
        let (held, place) = (Held::current(app)?, app.library().local.tab_value(OPEN_MATCH)?);
        let (round, index): (usize, usize) = place
            .split_once(' ')
            .and_then(|(round, index)| Some((round.parse().ok()?, index.parse().ok()?)))?;
        let played = held.event.rounds.get(round)?.matches.get(index)?.clone();
        Some(Self { app: app.clone(), held, round, index, played })
    }

    /// A recorded result is changed only by hand, so a rematch for fun undoes nothing.
    fn keep(&self, game: SavedGame, score: Option<Score>) {
        change(&self.app, self.held.id, |event| {
            let played = event
                .rounds
                .get_mut(self.round)
                .and_then(|round| round.matches.get_mut(self.index));
            let Some(played) = played.filter(|played| played.players == self.played.players) else {
                return;
            };
            if played.game.replace(game.clone()) != Some(game) && played.score.is_none() {
                event.record(self.round, self.index, score);
            }
        });
    }

    fn hosted<G: Game>(
        self,
        visit: &Visit,
        page: &Page,
        deal: impl Fn(u32) -> Option<<RulesOf<G> as Rules>::Setup> + 'static,
    ) -> Option<Html> {
        let saved = self
            .played
            .game
            .clone()
            .unwrap_or(SavedGame { seed: page::short_seed(), ..SavedGame::default() });
        let (timeline, language) = (saved.timeline(deal(saved.seed)?), self.app.language());
        let present = Try { seed: saved.seed, timeline, bookmark: saved.bookmark };
        let duty = Rc::new(Duty {
            title: page.title,
            help: page.help,
            goal: Some(
                if self.played.score.is_some() {
                    texts::FRIENDLY.into()
                } else {
                    texts::round(self.round + 1)
                }
                .get(language),
            ),
            allows_help: false,
            onhelp: Callback::noop(),
            back: texts::TITLE,
            back_testid: "to-tournament",
            onback: self.app.callback(|app, ()| app.go(routes::TOURNAMENT, Launch::query(""))),
        });
        let keep = Box::new(move |session: &Session<RulesOf<G>>, seed| {
            let score = session.game().outcome().map(score_of);
            let recorded = Self::open(&self.app).and_then(|now| now.played.score);
            let remark = match (score, recorded) {
                (Some(score), Some(recorded)) if score != recorded => Some(texts::FRIENDLY),
                (Some(Score::Draw), _) if self.held.event.format == Format::Knockout => {
                    Some(texts::NO_DRAWS)
                }
                _ => None,
            };
            let app = self.app.clone();
            // After the host has cleared the notices for the game's end.
            spawn_local(async move { remark.into_iter().for_each(|remark| app.note(remark)) });

            self.keep(SavedGame::of(session, seed), score);
        });
        let again = Box::new(move |_| {
            let seed = page::short_seed();
            Some(Try::new(seed, deal(seed)?))
        });
        Some(
            html! { <Host<G> visit={visit.clone()} engagement={Rc::new(Engagement { duty, present, keep, again })} /> },
        )
    }

    fn view(self, visit: &Visit) -> Result<Html, Message> {
        let names = self.played.players.map(|player| self.held.event.players[player].name.clone());
        let view = match self.held.event.contest.clone() {
            Contest::Triangle { vertices } => {
                let setup = triangle::Setup {
                    vertices: vertices.clamp(MIN_VERTICES, MAX_VERTICES),
                    names,
                    ..triangle::Setup::default()
                };
                self.hosted::<pages::triangle::Trojuholnik>(
                    visit,
                    &pages::triangle::GAME.page,
                    move |_| Some(setup.clone()),
                )
            }
            Contest::Pexeso { deck, cards } => {
                let found = pages::pexeso::deck_at_hand(&self.app, &deck)?;
                let found = Deck { voices: found.settled_voices(self.app.language()), ..found };
                let table = Table {
                    deck,
                    cards: cards.clamp(MIN_CARDS, MAX_CARDS),
                    players: names.map(|name| Player::person(&name)).into(),
                    ..Table::default()
                };
                self.hosted::<pages::pexeso::Memory>(
                    visit,
                    &pages::pexeso::GAME.page,
                    move |seed| pexeso::Setup::deal(table.clone(), &found, &mut Chance::new(seed)),
                )
            }
        };
        Ok(view.ok_or(errors::DECK_TOO_SHORT)?)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
}

#[component]
pub fn MatchPage(Props { visit }: &Props) -> Html {
    let app = use_app();
    let game = use_memo((), |()| {
        let view = Fixture::open(&app)
            .and_then(|fixture| fixture.view(visit).map_err(|error| app.fail(error)).ok());
        if view.is_none() {
            app.next_launch.replace(Some((routes::TOURNAMENT, Launch::query(""))));
            page::replace_page(&routes::TOURNAMENT.hash());
        }
        view
    });
    Option::clone(&game).unwrap_or_else(|| html! { <div /> })
}
