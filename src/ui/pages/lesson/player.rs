//! Plays one task of any kind, and tells whoever keeps the work.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::{Activity, Task, TaskWork};
use crate::games::mosaic::{Drawing, Level, program};
use crate::i18n::{errors, lesson as texts};
use crate::platform::speech;
use crate::ui::app::use_language;
use crate::ui::pages::editor::{self, Pad};
use crate::ui::pages::mosaic::Mozaika;
use crate::ui::pages::pexeso::Memory;
use crate::ui::pages::programming::{self, ProgramEvent, ProgramHost, ProgramStart};
use crate::ui::pages::triangle::Trojuholnik;
use crate::ui::play::{
    Assignment, Back, Frame, Game, NoticeBoard, SetupOf, Terms, assigned_game, onward_button,
};

type Change = Box<dyn FnOnce(&mut TaskWork)>;

#[derive(Clone, PartialEq)]
pub struct TaskPlayer {
    pub task: Task,
    /// As it stands at the start.
    pub work: TaskWork,
    pub pupil: String,
    pub allows_help: bool,
    pub back: Back,
    pub onchange: Callback<Change>,
}

impl TaskPlayer {
    /// For a try that nobody keeps.
    pub fn unsaved(title: String, activity: Activity, back: Back) -> Self {
        Self {
            task: Task {
                id: 0,
                title,
                is_extra: false,
                activity,
            },
            work: TaskWork::default(),
            pupil: String::new(),
            allows_help: true,
            back,
            onchange: Callback::noop(),
        }
    }

    /// Each call starts from `work` anew, so call it once and keep the page.
    pub fn page(&self) -> Html {
        match self.task.activity.clone() {
            Activity::Mosaic(level) => {
                let title = self.task.title.clone();
                self.game::<Mozaika>(Box::new(move |seed| {
                    Some(Activity::mosaic(&level, &title, seed))
                }))
            }
            Activity::Triangle(setup) => {
                self.game::<Trojuholnik>(Box::new(move |_| Some(setup.clone())))
            }
            deck @ Activity::Deck { .. } => {
                speech::wake();
                let pupil = self.pupil.clone();
                self.game::<Memory>(Box::new(move |seed| {
                    let mut setup = deck.table(seed)?;
                    setup.table.players[0].name.clone_from(&pupil);
                    Some(setup)
                }))
            }
            Activity::Program { level, brief } => self.program(program::Task::new(level, brief)),
            Activity::Drawing => html! {
                <DrawingTask key={self.task.id} player={self.clone()} />
            },
        }
    }

    /// A callback that changes the pupil's work.
    fn changing<T: 'static>(&self, change: fn(&mut TaskWork, &Task, T)) -> Callback<T> {
        let task = Rc::new(self.task.clone());
        self.onchange.reform(move |value| {
            let task = task.clone();
            Box::new(move |work: &mut TaskWork| change(work, &task, value))
        })
    }

    fn game<G: Game>(&self, deal: Box<dyn Fn(u32) -> Option<SetupOf<G>>>) -> Html {
        let is_mosaic = matches!(self.task.activity, Activity::Mosaic(_));
        let assignment = Assignment {
            saved: self.work.game.clone(),
            deal,
            // A mosaic is tried again with the same deal, but cards would be remembered.
            repeats_deal: is_mosaic,
            onsave: self.changing(|work, task, (game, outcome): (_, Option<_>)| {
                work.note_game(task, game, outcome.is_some())
            }),
            onhelp: self.changing(|work, _, ()| work.helped = true),
        };
        // A mosaic shows its title by itself.
        let goal = (!is_mosaic).then(|| self.task.title.clone());
        let terms = Terms::assigned(G::heading(), self.back.clone(), goal, self.allows_help);
        let heading = terms.heading.clone();
        assigned_game::<G>(assignment, terms).unwrap_or_else(|| {
            let problems = vec![errors::DECK_TOO_SHORT.into()];
            html! {
                <Frame {heading}>
                    <div class="article">
                        <NoticeBoard {problems} />
                    </div>
                </Frame>
            }
        })
    }

    fn program(&self, task: program::Task) -> Html {
        let instruction = task.brief.instruction.clone();
        let start = Rc::new(ProgramStart {
            task: Rc::new(task),
            script: self.work.script.clone(),
            seed: None,
        });
        let onevent = self.changing(|work, task, event| match event {
            ProgramEvent::Written(script) => work.script = Some(script),
            ProgramEvent::Tried => work.tries = work.tries.saturating_add(1),
            ProgramEvent::Helped => work.helped = true,
            ProgramEvent::Solved { .. } => work.judge(task),
        });

        html! {
            <Frame heading={programming::heading().leading_back(self.back.clone())} is_game=true>
                <ProgramHost
                    {start}
                    title={self.task.title.clone()}
                    {instruction}
                    allows_help={self.allows_help}
                    onward={onward_button(&self.back)}
                    {onevent}
                />
            </Frame>
        }
    }
}

#[derive(PartialEq, Properties)]
struct DrawingProps {
    player: TaskPlayer,
}

/// The pupil draws a level, and can play it.
#[component]
fn DrawingTask(DrawingProps { player }: &DrawingProps) -> Html {
    let language = use_language();
    let drawing = use_mut_ref(|| {
        player
            .work
            .drawing
            .clone()
            .map_or_else(Drawing::default, Drawing::from)
    });
    let game = use_state(|| None::<Html>);
    if let Some(game) = &*game {
        return game.clone();
    }

    let save = player.changing(|work, task, layout| work.note_drawing(task, layout));
    let onchange = {
        let drawing = drawing.clone();
        move |changed: Drawing| {
            save.emit(changed.layout.clone());
            drawing.replace(changed);
        }
    };
    let show = game.setter().to_callback();
    let back = Back {
        label: texts::BACK,
        testid: "to-drawing",
        onpress: show.reform(|()| None),
    };
    let ontry = show.reform(move |level: Level| {
        let title = texts::DRAWING.get(language).into();
        Some(TaskPlayer::unsaved(title, Activity::Mosaic(level), back.clone()).page())
    });

    html! {
        <Frame heading={editor::heading().leading_back(player.back.clone())}>
            <Pad drawing={drawing.borrow().clone()} {onchange} {ontry} />
        </Frame>
    }
}
