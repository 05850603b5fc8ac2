//! One game's sessions: the one that this tab plays, and those that can be taken back.

use std::cmp::Reverse;
use std::marker::PhantomData;
use std::rc::Rc;

use super::Local;
use super::save::{About, Slot, bookmark_text, is_newer, moves_text};
use crate::engine::{Change, Id, RecordError, Rules, Session, Stored, Timeline, fingerprint};

/// Past either limit, the longest series of restarts gives up its oldest game.
pub const MOST_SAVES: usize = 60;
const MOST_BYTES: usize = 1_200_000;

/// How a new game follows the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Succession {
    /// A restart or a rematch, which carries the names and the score on.
    Again,
    /// Another level, deck or position, with the identity of the query that asked for it.
    Other { origin: String },
}

pub struct Saves<G> {
    local: Rc<Local>,
    /// The last record that this tab wrote or read. Any other there is another tab's move.
    seen: Option<String>,
    /// The stored setup's fingerprint, unless the whole save must be written again.
    setup_id: Option<String>,
    just_displaced: bool,
    /// The games that taking back has already shown.
    visited: Vec<Id>,
    game: PhantomData<G>,
}

impl<G: Rules> Saves<G> {
    pub fn new(local: Rc<Local>) -> Self {
        let visited = Vec::new();
        Self {
            local,
            seen: None,
            setup_id: None,
            just_displaced: false,
            visited,
            game: PhantomData,
        }
    }

    /// This tab's game, or else the one played last in any tab.
    ///
    /// # Errors
    /// When that save cannot be read. A damaged one is set aside, and a newer one left as it is.
    pub fn resume(&mut self) -> Result<Option<Session<G>>, RecordError> {
        self.waiting_id().map(|id| self.open(id)).transpose()
    }

    /// The unfinished game that [`Self::resume`] would open. Looking at it changes nothing.
    pub fn waiting(&self) -> Option<Session<G>> {
        slot::<G>(self.waiting_id()?)
            .load::<G>(&self.local)
            .ok()
            .filter(|saved| !saved.game().is_over())
    }

    fn waiting_id(&self) -> Option<Id> {
        let saved = listed(&self.local, G::NAME);
        let pinned = self
            .local
            .tab_value(&pin_key(G::NAME))
            .and_then(|id| id.parse().ok());
        saved
            .iter()
            .find(|save| Some(save.0) == pinned)
            .or(saved.first())
            .map(|save| save.0)
    }

    /// Writes what has changed. If another tab has moved in this game, the two part ways here.
    pub fn save(&mut self, session: &mut Session<G>) {
        let Some(mut change) = session.take_change() else {
            return;
        };
        self.just_displaced &= self.seen.is_none();
        let stored = slot::<G>(session.id).about_text(&self.local);
        if stored.is_some() && stored != self.seen {
            session.id = self.local.new_id();
        }
        let mut parts = Vec::new();
        let setup_id = match self.setup_id.take() {
            Some(known) if change < Change::Setup && stored == self.seen => known,
            _ => {
                change = Change::Setup;
                self.local
                    .set_tab_value(&pin_key(G::NAME), &session.id.to_string());
                parts.push(session.setup().to_text());
                fingerprint(&parts[0])
            }
        };
        parts.extend((change >= Change::Moves).then(|| moves_text(session, &setup_id)));
        let about = About {
            series: session.series,
            played_at: self.local.next_time(),
            tab: self.local.tab,
            spent: is_spent(session),
        };
        parts.extend([bookmark_text(session, &setup_id), about.to_text()]);
        self.seen = parts.last().cloned();
        self.setup_id = slot::<G>(session.id)
            .write(&self.local, parts)
            .then_some(setup_id);
    }

    /// Starts a game. The one before stays to be taken back, if there is anything to go back for.
    pub fn start(
        &mut self,
        before: Option<&Session<G>>,
        timeline: Timeline<G>,
        succession: Succession,
    ) -> Session<G> {
        let mut session = Session::new(self.local.new_id(), timeline);
        let is_again = succession == Succession::Again;
        match succession {
            Succession::Again => session.series = before.map_or(session.id, |before| before.series),
            Succession::Other { origin } if origin.is_empty() => {}
            Succession::Other { origin } => {
                (session.series, session.origin) = (Id::of(&origin), origin)
            }
        }
        let displaces = before.is_some_and(|before| self.leave(before, is_again));
        self.seen = None;
        self.just_displaced = displaces || self.just_displaced;
        self.visited.clear();
        make_room::<G>(&self.local, before.map(|before| before.id));
        self.save(&mut session);
        session
    }

    /// Whether the game has pushed another aside and has not been played yet.
    pub fn just_displaced(&self) -> bool {
        self.just_displaced
    }

    /// The readable games that can be taken back, the one played last first.
    pub fn earlier(&self, present: Id) -> Vec<Session<G>> {
        let load = |id| slot::<G>(id).load(&self.local).ok();
        self.earlier_ids(present)
            .into_iter()
            .filter_map(load)
            .collect()
    }

    /// Whether the game played before this one was begun and is not over.
    pub fn follows_unfinished_game(&self, present: &Session<G>) -> bool {
        self.earlier_ids(present.id)
            .first()
            .is_some_and(|&id| self.unfinished(id).is_some())
    }

    /// The unfinished games that other games have pushed aside, the one played last first.
    /// One that was merely restarted is not among them.
    pub fn displaced(&self) -> impl Iterator<Item = Session<G>> {
        let waiting = self.waiting_id();
        let mut series_seen =
            Vec::from_iter(waiting.map(|id| slot::<G>(id).about(&self.local).series));
        let mut saved = listed(&self.local, G::NAME);
        saved.retain(|(_, about)| {
            let is_latest_of_series = !series_seen.contains(&about.series);
            series_seen.push(about.series);
            is_latest_of_series && !about.spent
        });
        saved.into_iter().filter_map(|(id, _)| self.unfinished(id))
    }

    fn unfinished(&self, id: Id) -> Option<Session<G>> {
        let session = slot::<G>(id).load::<G>(&self.local).ok()?;
        (!session.is_untouched() && !session.game().is_over()).then_some(session)
    }

    /// Returns to the wanted game. Without one, repeated calls visit them all, the latest first.
    ///
    /// # Errors
    /// When that save cannot be read. The present game then goes on.
    pub fn take_back(
        &mut self,
        present: &Session<G>,
        wanted: Option<Id>,
    ) -> Result<Option<Session<G>>, RecordError> {
        let earlier = self.earlier_ids(present.id);
        self.visited.retain(|&id| id != present.id);
        self.visited.push(present.id);
        let next = earlier
            .iter()
            .min_by_key(|&id| self.visited.iter().position(|seen| seen == id));
        let Some(id) = wanted.or(next.copied()) else {
            return Ok(None);
        };
        self.visited.push(id);
        self.read(id)?;
        self.leave(present, false);
        self.just_displaced = false;
        let mut session = self.open(id)?;
        // Makes it the game that a new tab opens.
        session.set_bookmark(session.bookmark().into());
        self.save(&mut session);
        Ok(Some(session))
    }

    fn earlier_ids(&self, present: Id) -> Vec<Id> {
        let saved = listed(&self.local, G::NAME).into_iter();
        saved
            .filter(|(id, about)| *id != present && !about.spent)
            .map(|save| save.0)
            .collect()
    }

    fn open(&mut self, id: Id) -> Result<Session<G>, RecordError> {
        let session = self.read(id)?;
        self.seen = slot::<G>(id).about_text(&self.local);
        self.setup_id = None;
        self.local.set_tab_value(&pin_key(G::NAME), &id.to_string());
        Ok(session)
    }

    fn read(&self, id: Id) -> Result<Session<G>, RecordError> {
        slot::<G>(id)
            .load(&self.local)
            .inspect_err(|&error| put_aside(&self.local, slot::<G>(id), error))
    }

    /// Returns whether the game is kept.
    /// Two accidents in a row must not bury the one that mattered.
    fn leave(&self, session: &Session<G>, is_carried_on: bool) -> bool {
        let is_blank = session.is_untouched() && !session.game().outlives_its_end(session.setup());
        let is_done = if is_carried_on {
            session.game().is_over() || is_blank
        } else {
            is_spent(session)
        };
        let is_kept = !self.just_displaced && !is_done;
        if !is_kept && slot::<G>(session.id).about_text(&self.local) == self.seen {
            slot::<G>(session.id).remove(&self.local);
        }
        is_kept
    }
}

fn slot<G: Rules>(id: Id) -> Slot<'static> {
    Slot { game: G::NAME, id }
}

fn pin_key(game: &str) -> String {
    format!("trojhra.{game}.session")
}

fn is_spent<G: Rules>(session: &Session<G>) -> bool {
    session.game().is_over() && !session.game().outlives_its_end(session.setup())
}

/// The game's saves, the one played last first.
fn listed(local: &Local, game: &str) -> Vec<(Id, About)> {
    let keys = local.keys();
    let slots = keys.iter().filter_map(|key| Slot::of_key(key));
    let slots = slots.filter(|(slot, part)| slot.game == game && *part == 0);
    let mut saved: Vec<_> = slots
        .map(|(slot, _)| (slot.id, slot.about(local)))
        .collect();
    saved.sort_by_key(|save| Reverse(save.1.played_at));
    saved
        .iter()
        .take(1)
        .for_each(|latest| local.catch_up(latest.1.played_at));
    saved
}

fn put_aside(local: &Local, slot: Slot, error: RecordError) {
    if error == RecordError::Newer {
        return local.note_unread(&slot.keys()[0]);
    }
    let key = format!("trojhra.{}.damaged", slot.game);
    let text = slot.texts(local).concat();
    slot.remove(local);
    if let Some(before) = local.get(&key) {
        local.set_aside(&key, before);
    }
    local.set(vec![(key, text)]);
}

fn make_room<G: Rules>(local: &Local, spared: Option<Id>) {
    let game = G::NAME;
    let sized = |(id, about)| (id, about, Slot { game, id }.texts(local));
    let saved = listed(local, game).into_iter().map(sized);
    let mut saved: Vec<(Id, About, usize)> = saved
        .filter(|(id, _, texts)| Some(*id) != spared && !is_newer::<G>(texts))
        .map(|(id, about, texts)| (id, about, texts.iter().map(String::len).sum()))
        .collect();
    while saved.len() >= MOST_SAVES || saved.iter().map(|save| save.2).sum::<usize>() > MOST_BYTES {
        let series_length = |series| saved.iter().filter(|save| save.1.series == series).count();
        let least_missed = (0..saved.len())
            .max_by_key(|&at| (saved[at].1.spent, series_length(saved[at].1.series)));
        Slot {
            game,
            id: saved.remove(least_missed.unwrap_or(0)).0,
        }
        .remove(local);
    }
}
