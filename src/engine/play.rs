//! A session with its controller: the half of the host that knows no browser.

use super::{Chance, Context, ContextOf, Controller, Effect, Rules, Session};

pub enum Command<C: Controller> {
    Input(C::Input),
    Undo,
    Redo,
    /// Shows a finished game after so many moves, or closes the replay.
    Replay(Option<usize>),
    /// Changes what the moves do not depend on.
    Amend(<C::Game as Rules>::Setup),
    Conditions {
        options: C::Options,
        paused: bool,
    },
    Timer,
}

pub struct Play<C: Controller> {
    pub controller: C,
    pub context: ContextOf<C>,
}

impl<C: Controller> Play<C> {
    pub fn new(
        session: Session<C::Game>,
        options: C::Options,
        seed: Option<u32>,
        chance: Chance,
        now: f64,
    ) -> Self {
        let effects = vec![Effect::StopTimer];
        let mut context = Context {
            session,
            options,
            replay: None,
            paused: false,
            now,
            seed,
            chance,
            effects,
        };
        Self {
            controller: C::new(&mut context),
            context,
        }
    }

    pub fn session(&self) -> &Session<C::Game> {
        &self.context.session
    }

    pub fn can_undo(&self) -> bool {
        self.controller.can_undo(&self.context)
    }

    pub fn can_redo(&self) -> bool {
        self.controller.can_redo(&self.context)
    }

    pub fn handle(&mut self, command: Command<C>, now: f64) {
        let Self {
            controller,
            context,
        } = self;
        context.now = now;
        match command {
            Command::Input(input) => controller.input(input, context),
            Command::Undo if controller.can_undo(context) => {
                context.replay = None;
                controller.undo(context);
            }
            Command::Redo if controller.can_redo(context) => {
                context.replay = None;
                controller.redo(context);
            }
            Command::Replay(step) if context.session.game().is_over() => {
                context.replay = step.map(|step| step.min(context.session.cursor()));
                controller.conditions_changed(context);
            }
            Command::Amend(setup) => {
                context.session.amend(setup);
                context.replay = None;
                context.ask(Effect::StopTimer);
                *controller = C::new(context);
            }
            Command::Conditions { options, paused }
                if (options, paused) != (context.options, context.paused) =>
            {
                context.options = options;
                context.paused = paused;
                controller.conditions_changed(context);
            }
            Command::Timer => controller.timer(context),
            Command::Undo | Command::Redo | Command::Replay(_) | Command::Conditions { .. } => {}
        }
    }

    /// One step of thought. Returns whether there is more.
    pub fn think(&mut self, now: f64) -> bool {
        self.context.now = now;
        self.controller.think(&mut self.context)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }
}
