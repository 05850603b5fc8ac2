use std::rc::Rc;

use yew::prelude::*;

use super::mosaic::level_editor;
use super::player::TaskPlayer;
use super::views::{Replay, TaskPaper, TaskViews};
use crate::classroom::tasks::ProgramTask;
use crate::classroom::{Activity, Attempt};
use crate::games::mosaic::program::Script;
use crate::i18n::{Text, programming as texts};
use crate::ui::app::{App, Loading, in_part};
use crate::ui::components::Thumbnail;
use crate::ui::pages::editing::Correction;
use crate::ui::pages::programming::{self, ProgramEvent, ProgramHost, ProgramStart};
use crate::ui::pages::sheets::{PaperTask, Printing};
use crate::ui::play::{Frame, onward_button};

impl TaskViews for ProgramTask {
    fn has_editor(&self) -> bool {
        true
    }

    fn name(&self) -> Text {
        texts::TITLE
    }

    fn picture(&self) -> Html {
        html! {
            <Thumbnail board={self.level.board().clone()} />
        }
    }

    fn editor(
        &self,
        app: &App,
        correction: Correction,
        onchange: Callback<Activity>,
    ) -> Option<Html> {
        Some(level_editor(app, self.task().into(), correction, onchange))
    }

    fn player(&self, player: TaskPlayer) -> Loading<Html> {
        Box::pin(page(self.clone(), player))
    }

    fn inspection(&self, attempt: &Attempt) -> Option<Replay> {
        let program = self.program(attempt)?;
        let listing = move |_, language| {
            html! {
                <pre tabindex="0" data-testid="pupil-program">{ program.text(language) }</pre>
            }
        };
        let script = Script::of(&attempt.text);
        Some(Replay {
            moves: 0,
            picture: Box::new(listing),
            to_play: Some((texts::RUN, Activity::Program(self.clone()), Some(script))),
        })
    }

    fn paper(&self, app: &App, title: String, _: Printing) -> TaskPaper {
        TaskPaper::Program(Box::new(PaperTask::new(app, title, self.task())))
    }
}

in_part! { programming, fn page(task: ProgramTask, player: TaskPlayer) -> Html {
    program_page(&task, &player)
}}

fn program_page(task: &ProgramTask, player: &TaskPlayer) -> Html {
    let start = Rc::new(ProgramStart {
        task: Rc::new(task.task()),
        script: player.work.script.clone(),
        seed: None,
    });
    let onevent = player.changing(|work, task, event| match event {
        ProgramEvent::Written(script) => work.note_script(task, script),
        ProgramEvent::Tried => work.tries = work.tries.saturating_add(1),
        ProgramEvent::Helped => work.helped = true,
        ProgramEvent::Solved { .. } => work.judge(task),
    });
    html! {
        <Frame heading={player.heading(programming::heading())} is_game=true>
            <ProgramHost
                {start}
                title={player.task.title.clone()}
                instruction={task.brief.instruction.clone()}
                allows_help={player.allows_help}
                onward={onward_button(&player.back)}
                {onevent}
            />
        </Frame>
    }
}
