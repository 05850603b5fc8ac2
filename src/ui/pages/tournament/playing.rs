//! One match on this board. Its end is its result.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::changing::change;
use crate::classroom::SavedGame;
use crate::classroom::tournament::{Contest, Format, Match, Score, Tournament};
use crate::decks::Deck;
use crate::engine::{Chance, Id, Outcome, Rules, Session};
use crate::games::pexeso::{MAX_CARDS, MIN_CARDS, Player, Table};
use crate::games::triangle::{MAX_VERTICES, MIN_VERTICES};
use crate::games::{pexeso, triangle};
use crate::i18n::{Message, errors, tournament as texts};
use crate::platform::page;
use crate::routes::Route;
use crate::ui::app::App;
use crate::ui::pages;
use crate::ui::play::{Back, Duty, Engagement, Game, Host, RulesOf, Try};

fn score_of(outcome: Outcome) -> Score {
    match outcome {
        Outcome::Won(seats) if seats.len() == 1 => [Score::First, Score::Second][seats[0].min(1)],
        _ => Score::Draw,
    }
}

struct Fixture {
    app: App,
    id: Id,
    event: Rc<Tournament>,
    round: usize,
    index: usize,
    played: Match,
}

impl Fixture {
    fn open(app: &App, id: Id, round: usize, index: usize) -> Option<Self> {
        let event = app.library().get(id)?.tournament()?.clone();
        let played = event.rounds.get(round)?.matches.get(index)?.clone();
        Some(Self { app: app.clone(), id, event, round, index, played })
    }

    /// A recorded result is changed only by hand, so a rematch for fun undoes nothing.
    fn keep(&self, game: SavedGame, score: Option<Score>) {
        change(&self.app, self.id, |event| {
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
        deal: impl Fn(u32) -> Option<<RulesOf<G> as Rules>::Setup> + 'static,
    ) -> Option<Html> {
        let saved = self
            .played
            .game
            .clone()
            .unwrap_or(SavedGame { seed: page::short_seed(), ..SavedGame::default() });
        let (timeline, language) = (saved.timeline(deal(saved.seed)?), self.app.language());
        let key = self.app.current_visit().number;
        let present = Try { seed: saved.seed, timeline, bookmark: saved.bookmark };
        let back = Back {
            label: texts::TITLE,
            testid: "to-tournament",
            onpress: self.app.going_to(Route::Tournament(Some(self.id))),
        };
        let duty = Rc::new(Duty {
            heading: G::heading().leading_back(back.clone()),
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
            back,
        });
        let keep = Box::new(move |session: &Session<RulesOf<G>>, seed| {
            let score = session.game().outcome().map(score_of);
            let recorded = Self::open(&self.app, self.id, self.round, self.index)
                .and_then(|now| now.played.score);
            let remark = match (score, recorded) {
                (Some(score), Some(recorded)) if score != recorded => Some(texts::FRIENDLY),
                (Some(Score::Draw), _) if self.event.format == Format::Knockout => {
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
            html! { <Host<G> key={key} engagement={Rc::new(Engagement { duty, present, keep, again })} /> },
        )
    }

    fn view(self) -> Result<Html, Message> {
        let names = self.played.players.map(|player| self.event.players[player].name.clone());
        let view = match self.event.contest.clone() {
            Contest::Triangle { vertices } => {
                let setup = triangle::Setup {
                    vertices: vertices.clamp(MIN_VERTICES, MAX_VERTICES),
                    names,
                    ..triangle::Setup::default()
                };
                self.hosted::<pages::triangle::Trojuholnik>(move |_| Some(setup.clone()))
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
                self.hosted::<pages::pexeso::Memory>(move |seed| {
                    pexeso::Setup::deal(table.clone(), &found, &mut Chance::new(seed))
                })
            }
        };
        Ok(view.ok_or(errors::DECK_TOO_SHORT)?)
    }
}

pub fn match_page(app: &App, id: Id, round: usize, index: usize) -> Result<Html, Message> {
    Fixture::open(app, id, round, index).ok_or(errors::NO_SUCH_ITEM)?.view()
}
