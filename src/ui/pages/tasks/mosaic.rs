use std::rc::Rc;

use yew::prelude::*;

use super::player::TaskPlayer;
use super::views::{Replay, TaskPaper, TaskViews};
use crate::classroom::tasks::MosaicTask;
use crate::classroom::{Activity, Attempt};
use crate::engine::Timeline;
use crate::games::mosaic::{Drawing, Mosaic, Place};
use crate::i18n::{Text, lesson, mosaic as texts};
use crate::library::BoardView;
use crate::ui::app::{App, Loading};
use crate::ui::components::Thumbnail;
use crate::ui::pages::editing::Correction;
use crate::ui::pages::editor;
use crate::ui::pages::mosaic::{self, Marks, Scene};
use crate::ui::pages::sheets::{self, Printing};
use crate::ui::play::Assignment;

impl TaskViews for MosaicTask {
    fn has_editor(&self) -> bool {
        true
    }

    fn name(&self) -> Text {
        texts::TITLE
    }

    fn picture(&self) -> Html {
        html! {
            <Thumbnail board={self.0.board().clone()} />
        }
    }

    fn editor(
        &self,
        app: &App,
        correction: Correction,
        onchange: Callback<Activity>,
    ) -> Option<Html> {
        Some(level_editor(
            app,
            self.0.layout().clone().into(),
            correction,
            onchange,
        ))
    }

    fn player(&self, player: TaskPlayer) -> Loading<Html> {
        let task = self.clone();
        let title = player.task.title.clone();
        Box::pin(mosaic::open_assigned(Assignment {
            repeats_deal: true,
            // A mosaic shows its title by itself.
            goal: None,
            ..player.assignment(move |seed| Some(task.deal(&title, seed)))
        }))
    }

    fn inspection(&self, attempt: &Attempt) -> Option<Replay> {
        let played = self.replay(attempt)?;
        Some(Replay {
            moves: played.cursor(),
            picture: Box::new(move |step, _| position(&played, step)),
            to_play: None,
        })
    }

    fn paper(&self, _: &App, title: String, printing: Printing) -> TaskPaper {
        let setup = self.deal(&title, printing.seed);
        TaskPaper::Whole(sheets::level(
            &title,
            &setup,
            printing.with_key,
            printing.language,
        ))
    }
}

pub(super) fn level_editor(
    app: &App,
    drawing: Drawing,
    correction: Correction,
    onchange: Callback<Activity>,
) -> Html {
    editor::open_correction(app, drawing, correction, move |drawing| {
        Activity::of_drawing(&drawing)
            .map(|activity| onchange.emit(activity))
            .map_err(lesson::unfit)
    })
}

/// The board after so many moves, with the way of the last one.
pub(super) fn position(played: &Timeline<Mosaic>, step: usize) -> Html {
    let game = played.game_after(step);
    let level = played.setup().level();
    let steps = played.played()[..step]
        .last()
        .into_iter()
        .flat_map(|journey| journey.route.steps());
    let walk = |place: &mut Place, direction| {
        game.board()
            .neighbour(*place, direction)
            .inspect(|&next| *place = next)
    };
    let trail: Vec<Place> = steps.scan(level.start(), walk).collect();
    html! {
        <Scene
            board={game.board()}
            size={level.layout().size}
            faults={Rc::new(Vec::new())}
            scale={BoardView::Whole}
            focus={level.start()}
        >
            <Marks class="trail" board={game.board()} places={trail} shape="m.5.5h.001" />
        </Scene>
    }
}
