//! Plays one task of any kind, and tells whoever keeps the work.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Activity, SavedGame, Task, TaskWork};
use crate::engine::{Rules, Session};
use crate::games::mosaic::{Drawing, Level, program};
use crate::i18n::{Text, editor, lesson, mosaic as mosaic_texts, programming as programming_texts};
use crate::platform::{page, speech};
use crate::ui::app::{Page, Visit, use_language};
use crate::ui::components::{Button, Look, icons};
use crate::ui::pages::editor::Pad;
use crate::ui::pages::mosaic::{self, Mozaika};
use crate::ui::pages::pexeso::{self, Memory};
use crate::ui::pages::programming::{News, Sitting, Workbench};
use crate::ui::pages::triangle::{self, Trojuholnik};
use crate::ui::play::{Duty, Engagement, Frame, Game, Host, RulesOf, Try};

type Change = Box<dyn FnOnce(&mut TaskWork)>;

#[derive(Clone, PartialEq)]
pub struct Back {
    pub label: Text,
    pub testid: &'static str,
    pub onpress: Callback<()>,
}

/// They are read once. Give the player a key that changes with the task.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub visit: Visit,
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
    fn duty(&self, title: Text, help: Option<(Text, Text)>, goal: Option<String>) -> Rc<Duty> {
        let Back { label: back, testid: back_testid, onpress: onback } = self.back.clone();
        let onhelp =
            self.onchange.reform(|()| Box::new(|work: &mut TaskWork| work.helped = true) as Change);
        Rc::new(Duty {
            title,
            help,
            goal,
            allows_help: self.allows_help,
            onhelp,
            back,
            back_testid,
            onback,
        })
    }

    fn hosted<G: Game>(
        &self,
        page: &Page,
        deal: impl Fn(u32) -> Option<<RulesOf<G> as Rules>::Setup> + 'static,
    ) -> Html {
        let saved = self
            .work
            .game
            .clone()
            .unwrap_or(SavedGame { seed: page::short_seed(), ..SavedGame::default() });
        let is_mosaic = matches!(self.task.activity, Activity::Mosaic(_));
        let duty = self.duty(page.title, page.help, (!is_mosaic).then(|| self.task.title.clone()));
        let Some(setup) = deal(saved.seed) else {
            return html! { <Frame {duty}><div class="article" /></Frame> };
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
        html! { <Host<G> visit={self.visit.clone()} {engagement} /> }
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
            <Frame is_game=true duty={self.duty(programming_texts::TITLE, Some((programming_texts::RULES, programming_texts::KEYS)), None)}>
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
            Some(props.hosted::<Mozaika>(&mosaic::GAME.page, move |seed| {
                Some(Activity::mosaic(&level, &title, seed))
            }))
        }
        Activity::Triangle(setup) => {
            Some(props.hosted::<Trojuholnik>(&triangle::GAME.page, move |_| Some(setup.clone())))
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
            Some(props.hosted::<Memory>(&pexeso::GAME.page, deal))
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
            html! { <TaskPlayer visit={props.visit.clone()} {task} back={Back { label: lesson::BACK, testid: "to-drawing", onpress: Callback::from(move |()| show.set(None)) }} /> }
        }
        (None, None) => html! {
            <Frame duty={props.duty(mosaic_texts::EDITOR, Some((editor::EDITOR_RULES, editor::EDITOR_KEYS)), None)}>
                <Pad drawing={drawing.borrow().clone()} {onchange} ontry={move |level| show.set(Some(level))} />
            </Frame>
        },
    }
}
