//! Playing Pexeso.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use trojhra::decks::Deck;
use trojhra::engine::{Direction, Rules, Timeline};
use trojhra::games::pexeso::{
    self, Event, Move, Pexeso, Request, Seat, Setup, Table, View, choose_card,
};
use trojhra::i18n::errors;
use trojhra::profile::DeckFile;
use trojhra::profile::Progress;
use trojhra::profile::Session;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::shelf;
use crate::platform::keys::Key;
use crate::platform::page;
use crate::platform::sound::Beep;
use crate::platform::storage::store;
use crate::ui::game_page::{self, after};
use crate::ui::shell::{Launch, PageProps};

pub(super) const CARD: &str = "data-card";
/// A click this soon after a mismatch is the tail of a double click, not a wish to go on.
const SHORTEST_MISMATCH_MS: f64 = 500.0;
/// A pace that a child can follow.
const COMPUTER_PAUSE_MS: u32 = 1100;

#[derive(Clone)]
pub enum Msg {
    /// A click on the board, and the card under it if there is one.
    Click(Option<usize>),
    FocusMoved,
    Play(Move),
    NewGame,
    Apply(Table),
    PlayDeck(String),
    /// The teacher's deck for the deal with this number has been read.
    DeckRead(u32, Order, Option<Deck>),
    PhotosRead,
    TakeBack,
    Share,
    Replay(Option<usize>),
}

/// A deal that may have to wait for its deck.
#[derive(Clone)]
pub struct Order {
    table: Table,
    seed: Option<u32>,
    origin: String,
}

pub struct Page {
    pub(super) session: Session<Pexeso>,
    /// The live game, or the replay's step, without its secrets.
    pub(super) view: View,
    pub(super) replay: Option<usize>,
    pub(super) is_loading: bool,
    /// Numbers the deals, so that a slow one cannot replace a later one.
    deals: u32,
    mismatch_since: f64,
    timer: Option<Timeout>,
    _keys: EventListener,
}

impl Component for Page {
    type Message = Msg;
    type Properties = PageProps;

    fn create(ctx: &Context<Self>) -> Self {
        let session: Session<Pexeso> = game_page::resume(&ctx.props().shell, || {
            let deal = |deck| Setup::deal(Table::default(), &deck, &mut page::chance(None));
            shelf::built_in(&Table::default().deck)
                .and_then(deal)
                .expect("a test deals every built-in deck")
        });
        let mut page = Self {
            view: session.game().view(),
            session,
            replay: None,
            is_loading: false,
            deals: 0,
            mismatch_since: 0.0,
            timer: None,
            _keys: game_page::on_keys(ctx.link(), |key| match key {
                Key::Arrow(direction) => move_focus(direction).map(|()| Msg::FocusMoved),
                Key::Confirm => Some(Msg::Click(None)),
                Key::Undo | Key::Redo | Key::Escape => None,
            }),
        };
        page.launch(ctx);
        if page.deals == 0 && page.session.game().is_over() && !ctx.props().reloaded {
            page.deal_table(ctx, page.session.setup().table.clone());
        }
        // Nothing was dealt, so the saved game goes on.
        if page.deals == 0 {
            page.game_changed(ctx);
        }
        page
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &PageProps) -> bool {
        let (shell, before) = (&ctx.props().shell, &old.shell);
        if ctx.props().is_relaunch_of(old) {
            self.launch(ctx);
        }
        if shell.dialog.is_some() != before.dialog.is_some()
            || shell.settings.mismatch_ms != before.settings.mismatch_ms
        {
            self.schedule(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        let (shell, table) = (&ctx.props().shell, self.session.setup().table.clone());
        match message {
            Msg::Click(_) if self.session.game().is_over() => return false,
            Msg::Click(_) if self.view.is_mismatch() => {
                if page::now() - self.mismatch_since >= SHORTEST_MISMATCH_MS {
                    self.play(ctx, Move::Hide);
                }
            }
            Msg::Click(Some(place)) if self.seat() == Seat::Person => {
                shell.drop_errors();
                self.play(ctx, Move::Turn(pexeso::Place::new(place)));
            }
            Msg::Click(_) | Msg::FocusMoved => return false,
            Msg::Play(mv) => self.play(ctx, mv),
            Msg::Apply(new) if new.keeps_game_of(&table) && !self.session.game().is_over() => {
                shell.clear();
                let mut setup = self.session.setup().clone();
                setup.table = new;
                self.session.amend(setup);
                self.position_changed(ctx);
            }
            Msg::Apply(table) => self.start(ctx, table),
            Msg::NewGame => self.start(ctx, table),
            Msg::PlayDeck(deck) => self.start(ctx, Table { deck, ..table }),
            Msg::DeckRead(deal, order, deck) if deal == self.deals => {
                self.deal_from(ctx, order, deck)
            }
            Msg::DeckRead(..) => {}
            Msg::PhotosRead => {}
            Msg::TakeBack => {
                game_page::take_back(shell, &mut self.session);
                self.game_changed(ctx);
            }
            Msg::Share => {
                let (shell, dealt) = (shell.clone(), self.dealt_deck());
                spawn_local(async move {
                    shelf::offer(&table, shelf::get(&table.deck).await.unwrap_or(dealt))
                        .await
                        .show(&shell)
                });
            }
            Msg::Replay(step) => {
                self.replay = step;
                self.view = self.session.game_after(step.unwrap_or(self.session.cursor())).view();
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.draw(ctx)
    }
}

/// Starting games.
impl Page {
    fn launch(&mut self, ctx: &Context<Self>) {
        match &*ctx.props().launch {
            Launch::Query(query) => {
                let Some(origin) =
                    game_page::new_game_asked(&self.session, query, pexeso::PARAMETERS)
                else {
                    return;
                };
                match Request::from_query(query) {
                    Ok(Request { table, deck }) => self.deal(
                        ctx,
                        Order { table, seed: query.seed().unwrap_or(None), origin },
                        deck,
                    ),
                    Err(error) => ctx.props().shell.fail(error),
                }
            }
            Launch::Deck(id) => {
                // A small board from an earlier game should not hide most of a new deck.
                let mut table = self.session.setup().table.clone();
                (table.deck, table.cards) = (id.clone(), table.cards.max(Table::default().cards));
                self.deal_table(ctx, table);
            }
            Launch::Files(_) | Launch::Level(..) => {}
        }
    }

    fn start(&mut self, ctx: &Context<Self>, table: Table) {
        ctx.props().shell.clear();
        self.deal_table(ctx, table);
    }

    fn deal_table(&mut self, ctx: &Context<Self>, table: Table) {
        self.deal(ctx, Order { table, seed: None, origin: String::new() }, None);
    }

    /// A deck that came in a link is kept first, so that a rematch finds it.
    fn deal(&mut self, ctx: &Context<Self>, mut order: Order, linked: Option<Deck>) {
        self.deals += 1;
        if let (None, Some(deck)) = (&linked, shelf::built_in(&order.table.deck)) {
            return self.deal_from(ctx, order, Some(deck));
        }
        (self.is_loading, self.timer) = (true, None);
        let deal = self.deals;
        ctx.link().send_future(async move {
            if let Some(deck) = linked {
                order.table.deck = shelf::add(DeckFile { deck, photos: Vec::new() }).await.0;
            }
            let deck = shelf::get(&order.table.deck).await;
            Msg::DeckRead(deal, order, deck)
        });
    }

    fn deal_from(
        &mut self,
        ctx: &Context<Self>,
        Order { table, seed, origin }: Order,
        deck: Option<Deck>,
    ) {
        let missing = errors::no_such_deck(errors::quoted(&table.deck));
        // A rematch outlives its deck.
        let deck = deck
            .or_else(|| (table.deck == self.session.setup().table.deck).then(|| self.dealt_deck()));
        match deck.map(|deck| Setup::deal(table, &deck, &mut page::chance(seed))) {
            Some(Some(setup)) => self.session.replace(Timeline::new(setup), &origin),
            Some(None) => ctx.props().shell.fail(errors::DECK_TOO_SHORT),
            None => ctx.props().shell.fail(missing),
        }
        self.game_changed(ctx);
    }

    fn dealt_deck(&self) -> Deck {
        Deck {
            name: Pexeso::NAME.into(),
            pairs: self.session.setup().pairs().to_vec(),
            deleted: false,
        }
    }

    fn game_changed(&mut self, ctx: &Context<Self>) {
        self.is_loading = false;
        self.session.settle();
        self.position_changed(ctx);
        let setup = self.session.setup().clone();
        ctx.link().send_future(async move {
            shelf::load_photos(setup.pairs()).await;
            Msg::PhotosRead
        });
    }
}

/// Turning cards.
impl Page {
    pub(super) fn is_solo(&self) -> bool {
        matches!(&self.session.setup().table.players[..], [player] if player.seat == Seat::Person)
    }

    fn seat(&self) -> Seat {
        self.session.setup().table.players[self.view.turn].seat
    }

    fn play(&mut self, ctx: &Context<Self>, mv: Move) {
        let (shell, Ok(event)) = (&ctx.props().shell, self.session.play(mv)) else {
            return;
        };
        self.position_changed(ctx);
        if self.session.game().is_over() {
            shell.beep(Beep::Fanfare);
            if self.is_solo() {
                Progress::record(
                    &*store(),
                    Progress::solo_key(self.view.cards.len()),
                    self.view.turns() as u32,
                );
            }
        } else if event == Event::Pair {
            shell.beep(Beep::Good);
        }
    }

    fn position_changed(&mut self, ctx: &Context<Self>) {
        (self.view, self.replay) = (self.session.game().view(), None);
        self.mismatch_since = page::now();
        self.schedule(ctx);
    }

    /// The game waits while a dialog covers it, because the class would miss the cards.
    fn schedule(&mut self, ctx: &Context<Self>) {
        let shell = &ctx.props().shell;
        let next = match self.seat() {
            _ if shell.dialog.is_some() || self.is_loading || self.session.game().is_over() => None,
            _ if self.view.is_mismatch() => {
                Some((shell.settings.mismatch_ms, Move::Hide)).filter(|next| next.0 > 0)
            }
            Seat::Person => None,
            seat => choose_card(&self.view, seat, &mut page::chance(None))
                .map(|place| (COMPUTER_PAUSE_MS, Move::Turn(place))),
        };
        self.timer = next.and_then(|(wait, mv)| after(ctx.link(), wait, Msg::Play(mv)));
    }
}

/// Not through a message, because the Enter that follows at once goes to whatever has the focus.
fn move_focus(direction: Direction) -> Option<()> {
    let columns = page::index_at(page::find(".cards").map(Into::into), "data-columns")? + 1;
    let next = page::focused_index(CARD).map_or(0, |place| match direction {
        Direction::Up => place.checked_sub(columns).unwrap_or(place),
        Direction::Down => place + columns,
        Direction::Left => place.saturating_sub(1),
        Direction::Right => place + 1,
    });
    page::focus_index(CARD, next);
    Some(())
}
