//! The games that people choose themselves, on a game's own page. They are saved on the device.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::host::Host;
use super::save_place::{ComingGame, NextGame, Revision, SavePlace, Wanted};
use super::terms::Terms;
use super::{Game, Opened, RulesOf, SetupOf};
use crate::engine::{Effect, Id, RecordError, Rules, Session, Timeline};
use crate::formats::query::Query;
use crate::i18n::{Message, errors};
use crate::library::{Progress, Saves, Succession};
use crate::platform::links;
use crate::routes::Opening;
use crate::ui::app::{App, NotLoaded, Visit};

/// A game's own page.
pub fn game_page<G: Game>(app: App, visit: Visit) -> Html {
    let saves = Saves::new(app.local().clone()).into();
    let place: Rc<dyn SavePlace<RulesOf<G>>> = Rc::new(OwnGames::<G> {
        app,
        saves,
        has_displaced: Cell::new(false),
    });
    html! {
        <Host<G> {place} {visit} terms={Rc::new(Terms::free(G::heading()))} />
    }
}

struct OwnGames<G: Game> {
    app: App,
    saves: RefCell<Saves<RulesOf<G>>>,
    /// Whether the present game came from a link, and has pushed an unfinished one aside.
    has_displaced: Cell<bool>,
}

type Next<G> = Result<Option<NextGame<RulesOf<G>>>, Message>;
type Present<G> = Option<Session<RulesOf<G>>>;

impl<G: Game> SavePlace<RulesOf<G>> for OwnGames<G> {
    fn resume(&self) -> Present<G> {
        let resumed = self.saves.borrow_mut().resume();
        let session = resumed.unwrap_or_else(|error| {
            self.app.fail(save_error(error));
            None
        });
        session.inspect(|session| self.look_for_displaced(session))
    }

    fn next_game(
        self: Rc<Self>,
        wanted: Wanted<RulesOf<G>>,
        present: Present<G>,
    ) -> ComingGame<RulesOf<G>> {
        Box::pin(async move {
            match (wanted, present) {
                (Wanted::Visit(visit), present) => self.follow(visit, present).await,
                (Wanted::Rematch, Some(present)) => self.rematch(present).await,
                (Wanted::Again(setup), present) => {
                    Ok(Some(self.start_again(present, setup.await?)))
                }
                (Wanted::Earlier(id), Some(present)) => self.take_back(&present, id),
                (Wanted::Rematch | Wanted::Earlier(_), None) => Ok(None),
            }
        })
    }

    fn save(&self, session: &mut Session<RulesOf<G>>) {
        self.saves.borrow_mut().save(session);
    }

    fn offers_take_back(&self, _: &Session<RulesOf<G>>) -> bool {
        self.has_displaced.get() || self.saves.borrow().just_displaced()
    }

    fn earlier_games(&self, present: &Session<RulesOf<G>>) -> Vec<Session<RulesOf<G>>> {
        self.saves.borrow().earlier(present.id)
    }

    fn note_result(&self, effect: Effect) {
        match effect {
            Effect::Judged { puzzle, is_solved } => {
                self.app.local().judge_puzzle(puzzle, is_solved)
            }
            Effect::Best { key, result } => {
                self.app.local().add_progress(&Progress::of(key, result))
            }
            _ => {}
        }
    }
}

impl<G: Game> OwnGames<G> {
    /// Opens what the address asks for. If that fails and no game is on, the default one begins.
    async fn follow(&self, visit: Visit, present: Present<G>) -> Next<G> {
        let has_link =
            matches!(visit.route.opening(), Some(Opening::Asked(query)) if query.has_link());
        let has_game = present.is_some();
        let next = match self.open(&visit, present).await {
            Ok(next) if has_link => return Ok(next),
            // A reload may still bring the missing part, so the address stays.
            Err(error) if error == Message::from(NotLoaded) => Err(error),
            next => {
                drop_query::<G>(&self.app, &visit);
                next
            }
        };
        match next {
            Err(error) if !has_game => {
                self.app.fail(error);
                self.start(&visit, Opening::New, None).await
            }
            next => next,
        }
    }

    async fn open(&self, visit: &Visit, present: Present<G>) -> Next<G> {
        let opening = visit.route.opening().cloned().unwrap_or_default();
        let origin = origin_of::<G>(&opening);
        let asks_for_nothing =
            matches!(opening, Opening::Saved | Opening::Asked(_)) && origin.is_empty();
        match (opening, present) {
            (_, None) if asks_for_nothing => self.start(visit, Opening::New, None).await,
            (_, Some(present)) if asks_for_nothing => {
                match present.game().is_over() && !visit.is_return {
                    true => self.rematch(present).await,
                    false => Ok(None),
                }
            }
            (Opening::Earlier(id), Some(present)) if id == present.id => Ok(None),
            (Opening::Earlier(id), Some(present)) => self.take_back(&present, Some(id)),
            (Opening::Asked(query), Some(present)) if present.continues(&origin) => {
                self.store_link_again(visit, query);
                Ok(None)
            }
            (opening, present) => self.start(visit, opening, present).await,
        }
    }

    async fn start(&self, visit: &Visit, mut opening: Opening, present: Present<G>) -> Next<G> {
        let origin = origin_of::<G>(&opening);
        let mut seed = None;
        let mut has_link = false;
        if let Opening::Asked(query) = &mut opening {
            *query = links::unpacked(query.clone()).await?;
            seed = query.seed()?;
            has_link = query.has_link();
        }
        let before = present.as_deref().cloned();
        let Opened {
            timeline,
            mut revised,
        } = G::open(self.app.clone(), opening, before).await?;
        let session =
            self.saves
                .borrow_mut()
                .start(present.as_ref(), timeline, Succession::Other { origin });
        self.look_for_displaced(&session);
        if has_link {
            revised = Some(Box::pin(drop_link_once_stored::<G>(
                self.app.clone(),
                visit.clone(),
                revised,
            )));
        }
        Ok(Some(NextGame {
            session,
            seed,
            revised,
        }))
    }

    /// The link's game goes on, but the page may have closed before its level or deck was stored.
    fn store_link_again(&self, visit: &Visit, query: Query) {
        if query.has_link() {
            let visit = visit.clone();
            self.app.spawn(async move |app| {
                let opening = Opening::Asked(links::unpacked(query).await?);
                let opened = G::open(app.clone(), opening, None).await?;
                drop_link_once_stored::<G>(app.clone(), visit, opened.revised)
                    .await
                    .map(drop)
            });
        }
    }

    async fn rematch(&self, present: Session<RulesOf<G>>) -> Next<G> {
        let setup = G::rematch(self.app.clone(), Timeline::clone(&present)).await?;
        Ok(Some(self.start_again(Some(present), setup)))
    }

    fn start_again(&self, present: Present<G>, setup: SetupOf<G>) -> NextGame<RulesOf<G>> {
        self.has_displaced.set(false);
        self.saves
            .borrow_mut()
            .start(present.as_ref(), Timeline::new(setup), Succession::Again)
            .into()
    }

    fn take_back(&self, present: &Session<RulesOf<G>>, id: Option<Id>) -> Next<G> {
        let taken = self
            .saves
            .borrow_mut()
            .take_back(present, id)
            .map_err(save_error)?;
        self.has_displaced.set(false);
        Ok(taken.map(NextGame::from))
    }

    fn look_for_displaced(&self, session: &Session<RulesOf<G>>) {
        let is_linked = !session.origin.is_empty();
        self.has_displaced
            .set(is_linked && self.saves.borrow().follows_unfinished_game(session));
    }
}

/// What tells one address's game from another's. It is empty where an address always starts anew.
fn origin_of<G: Game>(opening: &Opening) -> String {
    match opening {
        Opening::Asked(query) => query.identity(G::PARAMETERS),
        _ => String::new(),
    }
}

/// Until then a reload must open the link again.
async fn drop_link_once_stored<G: Game>(
    app: App,
    visit: Visit,
    storing: Option<Revision<RulesOf<G>>>,
) -> Result<Option<SetupOf<G>>, Message> {
    let revised = match storing {
        Some(storing) => storing.await?,
        None => None,
    };
    if app.is_all_saved() {
        drop_query::<G>(&app, &visit);
    }
    Ok(revised)
}

fn drop_query<G: Game>(app: &App, visit: &Visit) {
    if app.is_still_on(visit) {
        app.set_address(G::route(Opening::Saved));
    }
}

fn save_error(error: RecordError) -> Message {
    match error {
        RecordError::Newer => errors::SAVE_NEWER.into(),
        _ => errors::SAVE_DAMAGED.into(),
    }
}
