//! Plays a game of any kind: passes it the inputs, saves it, and carries out its effects.

use std::cell::RefCell;
use std::rc::Rc;

use futures::FutureExt;
use futures::future::{AbortHandle, abortable};
use gloo::events::EventListener;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::layout::GameLayout;
use super::save_place::{NextGame, SavePlace, Wanted};
use super::terms::Terms;
use super::{EffectRunner, Frame, Game, NoticeBoard, Request, RulesOf, SetupOf, View};
use crate::engine::{Command, Id, Play, Rules, Session, Timeline};
use crate::i18n::Message;
use crate::library::Settings;
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::ui::app::{App, Dialog, Subscription, Visit};

type Place<G> = Rc<dyn SavePlace<RulesOf<G>>>;

#[derive(Properties)]
pub struct Props<G: Game> {
    /// Is read once, so that one place sees all the visits to the page.
    pub place: Place<G>,
    pub terms: Rc<Terms>,
    #[prop_or_default]
    pub visit: Visit,
}

impl<G: Game> PartialEq for Props<G> {
    fn eq(&self, other: &Self) -> bool {
        self.visit == other.visit
    }
}

pub enum Msg<G: Game> {
    Request(Request<G::Controller>),
    /// The game that was on its way.
    Arrived(Result<Option<NextGame<RulesOf<G>>>, Message>),
    /// With the number of the game that it is meant for.
    Revised(u32, Result<Option<SetupOf<G>>, Message>),
    /// A slice of thought has ended, or the settings or the dialog have changed.
    Refresh,
}

pub struct Host<G: Game> {
    app: App,
    place: Place<G>,
    terms: Rc<Terms>,
    view: Option<View<G::Controller>>,
    /// Stops the game that is on its way, so that it cannot replace one that is asked for later.
    coming: Option<AbortHandle>,
    requests: Callback<Request<G::Controller>>,
    effects: EffectRunner,
    _keys: EventListener,
    _subscriptions: [Subscription; 2],
}

impl<G: Game> Component for Host<G> {
    type Message = Msg<G>;
    type Properties = Props<G>;

    fn create(ctx: &Context<Self>) -> Self {
        let (app, _) = ctx
            .link()
            .context::<App>(Callback::noop())
            .expect("the root provides the app");
        let requests = ctx.link().callback(Msg::Request);
        let refresh = ctx.link().callback(|()| Msg::Refresh);
        let ontimer = requests.reform(|()| Request::Command(Command::Timer));
        let refreshing = || {
            let refresh = refresh.clone();
            move || refresh.emit(())
        };
        let mut host = Self {
            place: ctx.props().place.clone(),
            terms: ctx.props().terms.clone(),
            view: None,
            coming: None,
            effects: EffectRunner::new(app.clone(), ontimer, refresh.clone()),
            _keys: listen_to_keys::<G>(requests.clone()),
            _subscriptions: [
                app.screen.subscribe(refreshing()),
                app.settings.subscribe(refreshing()),
            ],
            requests,
            app,
        };
        if let Some(session) = host.place.resume() {
            host.show(ctx, session.into());
        }
        host.follow_visit(ctx);
        host
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &Props<G>) -> bool {
        self.follow_visit(ctx);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg<G>) -> bool {
        match message {
            Msg::Request(request) => self.answer(ctx, request),
            Msg::Arrived(arrived) => self.take(ctx, arrived),
            Msg::Revised(number, Ok(Some(setup))) => self.revise(number, setup),
            Msg::Revised(_, Err(error)) => self.app.fail(error),
            Msg::Revised(_, Ok(None)) | Msg::Refresh => {}
        }
        self.settle();
        true
    }

    fn destroy(&mut self, _: &Context<Self>) {
        self.stop_waiting();
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some(view) = self.view.clone() else {
            return html! {
                <Frame heading={self.terms.heading.clone()} is_game=true>
                    <div class="game">
                        <div class="messages">
                            <NoticeBoard />
                        </div>
                    </div>
                </Frame>
            };
        };
        // Replaying every earlier game takes time, and only the settings list them.
        let is_in_settings = self.app.screen.get().dialog == Some(Dialog::Settings);
        let earlier = if is_in_settings {
            self.earlier_games(&view)
        } else {
            Vec::new()
        };
        let offers_take_back =
            earlier.is_empty() && self.place.offers_take_back(view.play().session());

        html! {
            <ContextProvider<Rc<Settings>> context={self.settings()}>
                <GameLayout<G>
                    {view}
                    is_loading={self.coming.is_some()}
                    {offers_take_back}
                    {earlier}
                />
            </ContextProvider<Rc<Settings>>>
        }
    }
}

impl<G: Game> Host<G> {
    fn settings(&self) -> Rc<Settings> {
        self.terms.settings(&self.app.settings.get())
    }

    /// Each with its summary.
    fn earlier_games(&self, view: &View<G::Controller>) -> Vec<(Id, String)> {
        let games = self.place.earlier_games(view.play().session());
        games
            .iter()
            .map(|game| (game.id, G::summary(game, self.app.language())))
            .collect()
    }

    fn follow_visit(&mut self, ctx: &Context<Self>) {
        self.ask_for(ctx, Wanted::Visit(ctx.props().visit.clone()));
        self.settle();
    }

    fn answer(&mut self, ctx: &Context<Self>, request: Request<G::Controller>) {
        let wanted = match request {
            Request::Command(_) if self.coming.is_some() => return,
            Request::Command(command) => return self.command(command),
            Request::Amend(setup) => return self.command(Command::Amend(setup)),
            Request::Share => return self.share(),
            Request::Again(setup) => Wanted::Again(setup),
            Request::Rematch => Wanted::Rematch,
            Request::TakeBack(id) => Wanted::Earlier(id),
        };
        // The settings stay open while their changes deal again.
        if !matches!(wanted, Wanted::Again(_)) {
            self.app.close_dialog();
        }
        self.app.clear_notices();
        self.ask_for(ctx, wanted);
    }

    /// Most games are ready at once, and those never show as loading.
    fn ask_for(&mut self, ctx: &Context<Self>, wanted: Wanted<RulesOf<G>>) {
        self.stop_waiting();
        let present = self
            .view
            .as_ref()
            .map(|view| Session::clone(view.play().session()));
        let mut coming = self.place.clone().next_game(wanted, present);
        if let Some(arrived) = (&mut coming).now_or_never() {
            return self.take(ctx, arrived);
        }
        let link = ctx.link().clone();
        let (waiting, handle) =
            abortable(async move { link.send_message(Msg::Arrived(coming.await)) });
        spawn_local(waiting.map(drop));
        self.coming = Some(handle);
    }

    fn stop_waiting(&mut self) {
        if let Some(coming) = self.coming.take() {
            coming.abort();
        }
    }

    fn take(
        &mut self,
        ctx: &Context<Self>,
        arrived: Result<Option<NextGame<RulesOf<G>>>, Message>,
    ) {
        self.stop_waiting();
        match arrived {
            Ok(Some(game)) => self.show(ctx, game),
            Ok(None) => {}
            Err(error) => self.app.fail(error),
        }
    }

    fn show(&mut self, ctx: &Context<Self>, game: NextGame<RulesOf<G>>) {
        let game_number = self.view.as_ref().map_or(0, |view| view.game_number + 1);
        let began = page::now();
        let play = Play::new(
            game.session,
            G::options(&self.settings()),
            game.seed,
            page::chance(None),
            began,
        );
        self.effects.stop();
        self.view = Some(View {
            app: self.app.clone(),
            terms: self.terms.clone(),
            play: Rc::new(RefCell::new(play)),
            host: self.requests.clone(),
            game_number,
            start_ms: (page::now() - began).round() as u32,
        });
        if let Some(revised) = game.revised {
            ctx.link()
                .send_future(revised.map(move |setup| Msg::Revised(game_number, setup)));
        }
    }

    fn revise(&self, game_number: u32, setup: SetupOf<G>) {
        let view = self
            .view
            .as_ref()
            .filter(|view| view.game_number == game_number);
        if view.is_some_and(|view| view.play().session().log().is_empty()) {
            self.command(Command::Amend(setup));
        }
    }

    /// Shares the position on show, which in a replay is not the last one.
    fn share(&self) {
        if let Some(view) = &self.view {
            let mut shown = Timeline::clone(view.play().session());
            shown.seek(view.play().context.step());
            self.app.share(G::offer(self.app.clone(), shown));
        }
    }

    fn command(&self, command: Command<G::Controller>) {
        let Some(view) = &self.view else { return };
        let is_final = self.terms.ends_for_good && view.play().session().game().is_over();
        if is_final && matches!(command, Command::Undo) {
            return;
        }
        if G::is_help(&command, &view.play()) {
            if !self.terms.allows_help {
                return;
            }
            self.place.note_help();
        }
        view.play.borrow_mut().handle(command, page::now());
    }

    /// Does what the controller has asked for, and saves the game.
    fn settle(&mut self) {
        let paused = self.coming.is_some() || self.app.screen.get().dialog.is_some();
        self.command(Command::Conditions {
            options: G::options(&self.settings()),
            paused,
        });
        let Some(play) = self.view.as_ref().map(|view| view.play.clone()) else {
            return;
        };
        let effects = play.borrow_mut().take_effects();
        let thinking = play.clone();
        let think = Rc::new(move || thinking.borrow_mut().think(page::now()));
        for result in self.effects.run(effects, think) {
            self.place.note_result(result);
        }
        if self.terms.allows_help && G::shows_help(&play.borrow()) {
            self.place.note_help();
        }
        self.place.save(&mut play.borrow_mut().context.session);
    }
}

fn listen_to_keys<G: Game>(requests: Callback<Request<G::Controller>>) -> EventListener {
    keys::listen(Box::new(move |key| {
        let send = |command| requests.emit(Request::Command(command));
        match key {
            Key::Undo => send(Command::Undo),
            Key::Redo => send(Command::Redo),
            Key::Escape => return false,
            Key::Arrow(..) | Key::Confirm => {
                return G::key(key, &|input| send(Command::Input(input)));
            }
        }
        true
    }))
}
