//! One match on this board. Its end is its result.

use yew::prelude::*;

use super::changing::change;
use crate::classroom::SavedGame;
use crate::classroom::tournament::{Contest, Format, Match, Score};
use crate::engine::{Chance, Id, Outcome, Rules};
use crate::games::pexeso::{self, MAX_CARDS, MIN_CARDS, Player, Table};
use crate::games::triangle::{self, MAX_VERTICES, MIN_VERTICES};
use crate::i18n::{Message, errors, tournament as texts};
use crate::routes::Route;
use crate::ui::app::App;
use crate::ui::pages::pexeso::deck_at_hand;
use crate::ui::play::{Assignment, Back, GameChange};

/// # Errors
/// When the match or its deck is not here.
pub async fn match_page(app: &App, id: Id, round: usize, index: usize) -> Result<Html, Message> {
    let item = app.library().get(id).ok_or(errors::NO_SUCH_ITEM)?;
    let tournament = item.tournament().ok_or(errors::NO_SUCH_ITEM)?;
    let played = tournament
        .rounds
        .get(round)
        .and_then(|round| round.matches.get(index));
    let played = played.ok_or(errors::NO_SUCH_ITEM)?;
    let place = MatchPlace {
        tournament: id,
        round,
        index,
        players: played.players,
    };
    let names = played
        .players
        .map(|player| tournament.players[player].name.clone());

    let page = match tournament.contest.clone() {
        Contest::Triangle { vertices } => {
            let vertices = vertices.clamp(MIN_VERTICES, MAX_VERTICES);
            let setup = triangle::Setup {
                vertices,
                names,
                ..triangle::Setup::default()
            };
            crate::ui::pages::triangle::open_assigned(
                place.assignment(app, played, move |_| Some(setup.clone())),
            )
            .await
        }
        Contest::Pexeso { deck: name, cards } => {
            let mut deck = deck_at_hand(app, &name)?;
            deck.voices = deck.settled_voices(app.language());
            let table = Table {
                deck: name,
                cards: cards.clamp(MIN_CARDS, MAX_CARDS),
                players: names.map(|name| Player::person(&name)).into(),
                ..Table::default()
            };
            let deal =
                move |seed| pexeso::Setup::deal(table.clone(), &deck, &mut Chance::new(seed));
            crate::ui::pages::pexeso::open_assigned(place.assignment(app, played, deal)).await
        }
    };
    Ok(page?)
}

/// Where a match stands in its tournament.
#[derive(Clone, Copy)]
struct MatchPlace {
    tournament: Id,
    round: usize,
    index: usize,
    /// A correction in another tab may put other players there.
    players: [usize; 2],
}

impl MatchPlace {
    fn assignment<R: Rules>(
        self,
        app: &App,
        played: &Match,
        deal: impl Fn(u32) -> Option<R::Setup> + 'static,
    ) -> Assignment<R> {
        let goal = if played.score.is_some() {
            texts::FRIENDLY.into()
        } else {
            texts::round(self.round + 1)
        };
        let onpress = app.going_to(Route::Tournament(Some(self.tournament)));
        let back = Back {
            label: texts::TITLE,
            testid: "to-tournament",
            onpress,
        };
        Assignment {
            saved: played.game.clone(),
            ends_for_good: true,
            goal: Some(goal.get(app.language())),
            onsave: app.callback(move |app, change: GameChange| {
                self.save(app, change.game, change.outcome)
            }),
            ..Assignment::new(deal, back)
        }
    }

    /// A recorded result is changed only by hand, so a rematch for fun undoes nothing.
    fn save(self, app: &App, game: SavedGame, outcome: Option<Outcome>) {
        let score = outcome.map(score_of);
        change(app, self.tournament, |tournament| {
            let is_knockout = tournament.format == Format::Knockout;
            let played = tournament
                .rounds
                .get_mut(self.round)
                .and_then(|round| round.matches.get_mut(self.index));
            let Some(played) = played.filter(|played| played.players == self.players) else {
                return;
            };
            match (score, played.score) {
                (Some(score), Some(recorded)) if score != recorded => app.note(texts::FRIENDLY),
                (Some(Score::Draw), _) if is_knockout => app.note(texts::NO_DRAWS),
                _ => {}
            }
            let has_changed = played.game.replace(game.clone()) != Some(game);
            if has_changed && played.score.is_none() {
                tournament.record(self.round, self.index, score);
            }
        });
    }
}

fn score_of(outcome: Outcome) -> Score {
    match outcome {
        Outcome::Won(seats) if seats == [0] => Score::First,
        Outcome::Won(seats) if seats.len() == 1 => Score::Second,
        _ => Score::Draw,
    }
}
