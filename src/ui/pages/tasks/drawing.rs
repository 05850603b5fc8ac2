use yew::prelude::*;

use super::mosaic::position;
use super::player::TaskPlayer;
use super::views::{Replay, TaskPaper, TaskViews, show_task};
use crate::classroom::tasks::{DrawingTask, MosaicTask};
use crate::classroom::{Activity, Attempt};
use crate::engine::Timeline;
use crate::games::mosaic::{Drawing, Level};
use crate::i18n::{Text, common, lesson as texts, mosaic};
use crate::ui::app::{App, Loading, in_part, use_app};
use crate::ui::components::icons;
use crate::ui::pages::editor::{self, Pad};
use crate::ui::pages::sheets::{self, Printing};
use crate::ui::play::{Back, Frame};

impl TaskViews for DrawingTask {
    fn name(&self) -> Text {
        mosaic::DRAW_LEVEL
    }

    fn usual_title(&self) -> Text {
        texts::DRAWING
    }

    fn picture(&self) -> Html {
        icons::EDIT.into()
    }

    fn player(&self, player: TaskPlayer) -> Loading<Html> {
        Box::pin(page(player))
    }

    fn inspection(&self, attempt: &Attempt) -> Option<Replay> {
        let drawn = MosaicTask(self.level(attempt)?);
        let unplayed = Timeline::new(drawn.deal("", 0));
        Some(Replay {
            moves: 0,
            picture: Box::new(move |_, _| position(&unplayed, 0)),
            to_play: Some((common::PLAY, Activity::Mosaic(drawn), None)),
        })
    }

    fn paper(&self, _: &App, title: String, printing: Printing) -> TaskPaper {
        TaskPaper::Whole(sheets::blank_grid(&title, printing.language))
    }
}

in_part! { drawing, fn page(player: TaskPlayer) -> Html {
    html! { <DrawingPage key={player.task.id} player={player.clone()} /> }
}}

#[derive(PartialEq, Properties)]
struct Props {
    player: TaskPlayer,
}

/// The pupil draws a level, and can play it.
#[component]
fn DrawingPage(Props { player }: &Props) -> Html {
    let app = use_app();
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
    let pupil = player.pupil.clone();
    let ontry = app.callback(move |app, level: Level| {
        let title = texts::DRAWING.get(app.language());
        let trial = TaskPlayer::unsaved(title, Activity::Mosaic(MosaicTask(level)), back.clone());
        show_task(
            app,
            TaskPlayer {
                pupil: pupil.clone(),
                ..trial
            },
            show.clone(),
        );
    });
    html! {
        <Frame heading={player.heading(editor::heading())}>
            <Pad drawing={drawing.borrow().clone()} {onchange} {ontry} />
        </Frame>
    }
}
