//! Passes a task's inputs on, carries out their effects, and lays out the board and the program.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::blocks::Blocks;
use super::report::{Controls, Report};
use super::stage::{Stage, Status};
use super::view::ProgramView;
use crate::engine::{Direction, Effect, Named, Outcome, Rules};
use crate::games::mosaic::program::{Edit, Ending, Input, ProgramSession, Script, Task};
use crate::games::mosaic::{Colour, Mosaic};
use crate::platform::keys::{self, Key};
use crate::platform::page;
use crate::ui::app::App;
use crate::ui::components::Confetti;
use crate::ui::play::EffectRunner;

/// A new allocation starts the task anew.
pub struct ProgramStart {
    pub task: Rc<Task>,
    pub script: Option<Script>,
    pub seed: Option<u32>,
}

impl PartialEq for ProgramStart {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl ProgramStart {
    fn session(&self) -> Rc<RefCell<ProgramSession>> {
        Rc::new(
            ProgramSession::new(
                self.task.clone(),
                self.script.as_ref(),
                page::chance(self.seed),
            )
            .into(),
        )
    }
}

/// For whoever keeps the work.
pub enum ProgramEvent {
    Written(Script),
    Tried,
    Helped,
    Solved { blocks: u32 },
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub start: Rc<ProgramStart>,
    pub title: String,
    pub instruction: String,
    #[prop_or(true)]
    pub allows_help: bool,
    /// Those that were earned before.
    #[prop_or_default]
    pub stars: Option<usize>,
    /// Where a solved task leads.
    pub onward: Html,
    #[prop_or_default]
    pub upload: Html,
    pub onevent: Callback<ProgramEvent>,
}

pub enum Msg {
    Input(Input),
    /// Moves the cursor by so many lines.
    Cursor(isize),
    Thought,
}

pub struct ProgramHost {
    app: App,
    view: ProgramView,
    effects: EffectRunner,
    told_tries: u32,
    _keys: EventListener,
}

impl Component for ProgramHost {
    type Message = Msg;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        let (app, _) = link
            .context::<App>(Callback::noop())
            .expect("the root provides the app");
        let ontimer = link.callback(|()| Msg::Input(Input::Timer));
        let mut host = Self {
            view: ProgramView {
                session: ctx.props().start.session(),
                input: link.callback(Msg::Input),
            },
            effects: EffectRunner::new(app.clone(), ontimer, link.callback(|()| Msg::Thought)),
            told_tries: 0,
            _keys: listen_to_keys(link.callback(|message| message)),
            app,
        };
        host.settle(ctx);
        host
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        if ctx.props().start != old.start {
            self.view.session = ctx.props().start.session();
            self.told_tries = 0;
            self.effects.stop();
            self.settle(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Msg) -> bool {
        match message {
            Msg::Input(input) => self.take(ctx, input),
            Msg::Cursor(lines) => {
                let cursor = self.view.get().editor.cursor.saturating_add_signed(lines);
                self.take(ctx, Input::Edit(Edit::Cursor(cursor)));
            }
            Msg::Thought => {}
        }
        self.settle(ctx);
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let view = &self.view;
        let session = view.get();
        let game = &session.playback.run.game;
        let ending = session.ending();
        let failed_deal = ending
            .filter(|&ending| ending != Ending::Won)
            .map(|_| session.deal.queue());

        html! {
            <div
                class="programming"
                data-game={Mosaic::NAME}
                data-phase={if game.is_over() { "over" } else { "playing" }}
                data-rows={game.board().rows().to_string()}
                data-cols={game.board().cols().to_string()}
                data-level={game.board().rows_text()}
                data-queue={Colour::letters(game.queue())}
                data-verdict={session.help.verdict.as_ref().filter(|_| props.allows_help).map(|verdict| verdict.name())}
                data-run={ending.map(Named::name)}
                data-deal={failed_deal.map(Colour::letters)}
            >
                <Status
                    view={view.clone()}
                    title={props.title.clone()}
                    instruction={props.instruction.clone()}
                    stars={props.stars}
                />
                <Stage view={view.clone()} />
                if session.is_solved() {
                    <Confetti />
                }
                <Report
                    view={view.clone()}
                >
                    { props.onward.clone() }
                </Report>
                <Controls view={view.clone()} allows_help={props.allows_help} />
                <Blocks view={view.clone()}>{ props.upload.clone() }</Blocks>
            </div>
        }
    }
}

impl ProgramHost {
    fn take(&self, ctx: &Context<Self>, input: Input) {
        let onevent = &ctx.props().onevent;
        if input == Input::Hint {
            onevent.emit(ProgramEvent::Helped);
        }
        let script = || self.view.get().editor.script();
        let before = matches!(input, Input::Edit(_)).then(script);
        self.view.session.borrow_mut().input(input);
        if before.is_some_and(|before| before != script()) {
            self.app.drop_errors();
            onevent.emit(ProgramEvent::Written(script()));
        }
    }

    fn settle(&mut self, ctx: &Context<Self>) {
        let onevent = &ctx.props().onevent;
        let tries = self.view.get().tries;
        if std::mem::replace(&mut self.told_tries, tries) != tries {
            onevent.emit(ProgramEvent::Tried);
        }
        let session = self.view.session.clone();
        let effects = session.borrow_mut().take_effects();
        for result in self
            .effects
            .run(effects, Rc::new(move || session.borrow_mut().think()))
        {
            if let Effect::Finished(Outcome::Solved { cost }) = result {
                onevent.emit(ProgramEvent::Solved { blocks: cost });
            }
        }
    }
}

fn listen_to_keys(send: Callback<Msg>) -> EventListener {
    keys::listen(Box::new(move |key| {
        send.emit(match key {
            Key::Undo => Msg::Input(Input::Edit(Edit::Undo)),
            Key::Redo => Msg::Input(Input::Edit(Edit::Redo)),
            Key::Arrow(Direction::Up, _) => Msg::Cursor(-1),
            Key::Arrow(Direction::Down, _) => Msg::Cursor(1),
            Key::Confirm => Msg::Input(Input::Run),
            Key::Arrow(..) | Key::Escape => return false,
        });
        true
    }))
}
