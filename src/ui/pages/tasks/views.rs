//! What every kind of task shows to the teacher and to the pupil.

use yew::prelude::*;

use super::player::TaskPlayer;
use crate::classroom::{Activity, Attempt};
use crate::engine::Language;
use crate::games::mosaic::program::Script;
use crate::games::triangle::Setup;
use crate::i18n::Text;
use crate::ui::app::{App, Loading};
use crate::ui::pages::editing::Correction;
use crate::ui::pages::sheets::{PaperTask, Printing, Sheets};
use crate::with_kind;

/// One answer, move by move.
pub struct Replay {
    pub moves: usize,
    /// After so many moves.
    pub picture: Box<dyn Fn(usize, Language) -> Html>,
    /// What the teacher can play herself, with the word for its button.
    pub to_play: Option<(Text, Activity, Option<Script>)>,
}

#[derive(Clone)]
pub enum TaskPaper {
    Whole(Sheets),
    /// It shares a page with its neighbours, as a puzzle does.
    Program(Box<PaperTask>),
    Puzzle(Setup),
}

pub trait TaskViews {
    /// Whether [`Self::editor`] has a page.
    fn has_editor(&self) -> bool {
        false
    }

    fn name(&self) -> Text;

    /// For a task that brings no title of its own.
    fn usual_title(&self) -> Text {
        self.name()
    }

    fn picture(&self) -> Html;

    /// The controls in its row of the planner.
    fn settings(&self, _onchange: Callback<Activity>, _: Language) -> Option<Html> {
        None
    }

    /// The page on which its cards or its level are corrected.
    fn editor(&self, _: &App, _: Correction, _onchange: Callback<Activity>) -> Option<Html> {
        None
    }

    /// The page on which a pupil does it. Only this loads the game's part.
    fn player(&self, player: TaskPlayer) -> Loading<Html>;

    /// `None` when the rules do not allow the attempt.
    fn inspection(&self, attempt: &Attempt) -> Option<Replay>;

    fn paper(&self, app: &App, title: String, printing: Printing) -> TaskPaper;
}

pub fn kind_name(activity: &Activity) -> Text {
    with_kind!(activity, |kind| kind.name())
}

pub fn task_picture(activity: &Activity) -> Html {
    html! {
        <div class="task-picture">{ with_kind!(activity, |kind| kind.picture()) }</div>
    }
}

/// Each call starts from the player's work anew, so call it once and keep the page.
pub fn task_page(player: TaskPlayer) -> Loading<Html> {
    with_kind!(&player.task.activity.clone(), |kind| kind.player(player))
}

/// For a page that shows a task in its own place.
pub fn show_task(app: &App, player: TaskPlayer, show: Callback<Option<Html>>) {
    app.spawn(async move |_| {
        show.emit(Some(task_page(player).await?));
        Ok(())
    });
}
