//! Drives a controller as the host does, with a clock that moves only when a test says so.

use trojhra::engine::{Chance, Command, Controller, Effect, Id, Play, Session, Timeline};

pub struct Hosted<C: Controller> {
    pub play: Play<C>,
    /// Everything asked for but timers and thought.
    pub effects: Vec<Effect>,
    now: f64,
    timer: Option<f64>,
    is_thinking: bool,
}

impl<C: Controller> Hosted<C> {
    pub fn new(timeline: Timeline<C::Game>, options: C::Options) -> Self {
        let session = Session::new(Id::default(), timeline);
        let play = Play::new(session, options, None, Chance::new(1), 0.0);
        let mut hosted = Self {
            play,
            effects: Vec::new(),
            now: 0.0,
            timer: None,
            is_thinking: false,
        };
        hosted.carry_out();
        hosted
    }

    pub fn send(&mut self, command: Command<C>) {
        self.play.handle(command, self.now);
        self.carry_out();
    }

    pub fn input(&mut self, inputs: impl IntoIterator<Item = C::Input>) {
        inputs
            .into_iter()
            .for_each(|input| self.send(Command::Input(input)));
    }

    pub fn think(&mut self) {
        while self.is_thinking {
            self.now += 1.0;
            self.is_thinking = self.play.think(self.now);
            self.carry_out();
        }
    }

    pub fn wait(&mut self, milliseconds: u32) {
        let end = self.now + f64::from(milliseconds);
        while let Some(due) = self.timer.take_if(|due| *due <= end) {
            self.now = due;
            self.send(Command::Timer);
            self.think();
        }
        self.now = self.now.max(end);
    }

    fn carry_out(&mut self) {
        for effect in self.play.take_effects() {
            match effect {
                Effect::StartTimer(wait) => self.timer = Some(self.now + f64::from(wait)),
                Effect::StopTimer => self.timer = None,
                Effect::Think => self.is_thinking = true,
                Effect::Acted => {}
                other => self.effects.push(other),
            }
        }
    }
}
