//! Plays one task of any kind, and tells whoever keeps the work.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Activity, SavedGame, Task, TaskWork};
use crate::engine::{Rules, Session};
use crate::games::mosaic::{Drawing, Level, program};
use crate::i18n::lesson;
use crate::platform::{page, speech};
use crate::ui::app::use_language;
use crate::ui::components::{Button, Look, icons};
use crate::ui::pages::editor::Pad;
use crate::ui::pages::mosaic::Mozaika;
use crate::ui::pages::pexeso::Memory;
use crate::ui::pages::programming::{self, News, Sitting, Workbench};
use crate::ui::pages::triangle::Trojuholnik;
use crate::ui::play::{Back, Duty, Engagement, Frame, Game, Heading, Host, RulesOf, Try};

type Change = Box<dyn FnOnce(&mut TaskWork)>;

/// They are read once. Give the player a key that changes with the task.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Task,
    #[prop_or_default]
    pub work: TaskWork,
    #[prop_or_default]
    pub pupil: String,
    #[prop_or(true)]
    pub allows_help: bool,
    pub back: Back,
    #[prop_or_default]
    pub onchange: Callback<Change>,
}

impl Props {
    fn duty(&self, heading: Heading, goal: Option<String>) -> Rc<Duty> {
        let onhelp =
            self.onchange.reform(|()| Box::new(|work: &mut TaskWork| work.helped = true) as Change);
        Rc::new(Duty {
            heading: heading.leading_back(self.back.clone()),
            goal,
            allows_help: self.allows_help,
            onhelp,
            back: self.back.clone(),
        })
    }

    fn hosted<G: Game>(
        &self,
        deal: impl Fn(u32) -> Option<<RulesOf<G> as Rules>::Setup> + 'static,
    ) -> Html {
        let saved = self
            .work
            .game
            .clone()
            .unwrap_or(SavedGame { seed: page::short_seed(), ..SavedGame::default() });
        let is_mosaic = matches!(self.task.activity, Activity::Mosaic(_));
        let duty = self.duty(G::heading(), (!is_mosaic).then(|| self.task.title.clone()));
        let Some(setup) = deal(saved.seed) else {
            return html! { <Frame heading={duty.heading.clone()}><div class="article" /></Frame> };
        };
        let (task, onchange) = (Rc::new(self.task.clone()), self.onchange.clone());
        let keep = Box::new(move |session: &Session<RulesOf<G>>, seed| {
            let (task, game, is_over) =
                (task.clone(), SavedGame::of(session, seed), session.game().is_over());
            onchange.emit(Box::new(move |work| work.note_game(&task, game, is_over)));
        });
        // A mosaic is tried again with the same deal, but cards would be remembered.
        let again = Box::new(move |seed| {
            let seed = if is_mosaic { seed } else { page::short_seed() };
            Some(Try::new(seed, deal(seed)?))
        });
        let present =
            Try { seed: saved.seed, timeline: saved.timeline(setup), bookmark: saved.bookmark };
        let engagement = Rc::new(Engagement { duty, present, keep, again });
        html! { <Host<G> {engagement} /> }
    }

    fn programmed(&self, task: program::Task) -> Html {
        let (instruction, own) = (task.brief.instruction.clone(), Rc::new(self.task.clone()));
        let onnews = self.onchange.reform(move |news| {
            let task = own.clone();
            Box::new(move |work: &mut TaskWork| match news {
                News::Written(script) => work.script = Some(script),
                News::Tried => work.tries = work.tries.saturating_add(1),
                News::Helped => work.helped = true,
                News::Solved(_) => work.judge(&task),
            }) as Change
        });
        let sitting =
            Rc::new(Sitting { task: Rc::new(task), script: self.work.script.clone(), seed: None });
        let onward = html! { <Button icon={icons::CHECK} label={self.back.label} look={Look::Primary} testid="onward" once=true onpress={&self.back.onpress} /> };
        html! {
            <Frame is_game=true heading={programming::heading().leading_back(self.back.clone())}>
                <Workbench {sitting} title={self.task.title.clone()} {instruction} allows_help={self.allows_help} {onward} {onnews} />
            </Frame>
        }
    }
}

#[component]
pub fn TaskPlayer(props: &Props) -> Html {
    let (language, tried) = (use_language(), use_state(|| None::<Level>));
    let drawing =
        use_mut_ref(|| props.work.drawing.clone().map_or_else(Drawing::default, Drawing::from));
    let game = use_memo((), |()| match props.task.activity.clone() {
        Activity::Mosaic(level) => {
            let title = props.task.title.clone();
            Some(props.hosted::<Mozaika>(move |seed| Some(Activity::mosaic(&level, &title, seed))))
        }
        Activity::Triangle(setup) => {
            Some(props.hosted::<Trojuholnik>(move |_| Some(setup.clone())))
        }
        Activity::Program { level, brief } => {
            Some(props.programmed(program::Task::new(level, brief)))
        }
        deck @ Activity::Deck { .. } => {
            speech::wake();
            let name = props.pupil.clone();
            let deal = move |seed| {
                let mut setup = deck.table(seed)?;
                setup.table.players[0].name.clone_from(&name);
                Some(setup)
            };
            Some(props.hosted::<Memory>(deal))
        }
        Activity::Drawing => None,
    });
    let (show, task, kept) = (tried.setter(), Rc::new(props.task.clone()), drawing.clone());
    let onchange = props.onchange.reform(move |changed: Drawing| {
        let (task, layout) = (task.clone(), changed.layout.clone());
        kept.replace(changed);
        Box::new(move |work: &mut TaskWork| work.note_drawing(&task, layout)) as Change
    });
    match (Option::clone(&game), Option::clone(&tried)) {
        (Some(game), _) => game,
        (None, Some(level)) => {
            let task = Task {
                title: lesson::DRAWING.get(language).into(),
                activity: Activity::Mosaic(level),
                ..props.task.clone()
            };
            html! { <TaskPlayer  {task} back={Back { label: lesson::BACK, testid: "to-drawing", onpress: Callback::from(move |()| show.set(None)) }} /> }
        }
        (None, None) => html! {
            <Frame heading={super::super::editor::heading().leading_back(props.back.clone())}>
                <Pad drawing={drawing.borrow().clone()} {onchange} ontry={move |level| show.set(Some(level))} />
            </Frame>
        },
    }
}
