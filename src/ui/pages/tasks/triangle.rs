use yew::prelude::*;

use super::player::TaskPlayer;
use super::views::{Replay, TaskPaper, TaskViews};
use crate::classroom::tasks::TriangleTask;
use crate::classroom::{Activity, Attempt};
use crate::engine::{Language, Rules};
use crate::games::triangle::{Closer, Setup, Strength, Triangle};
use crate::i18n::{Text, lesson, triangle as texts};
use crate::ui::app::{App, Loading};
use crate::ui::components::{Select, named_choices};
use crate::ui::pages::sheets::{self, Printing};
use crate::ui::pages::triangle::{self, Diagram};
use crate::ui::play::Assignment;

impl TaskViews for TriangleTask {
    fn name(&self) -> Text {
        texts::TITLE
    }

    fn usual_title(&self) -> Text {
        lesson::triangle_title(&self.0)
    }

    fn picture(&self) -> Html {
        html! {
            <Diagram game={Triangle::start(&self.0)} />
        }
    }

    fn settings(&self, onchange: Callback<Activity>, language: Language) -> Option<Html> {
        let Setup {
            vertices,
            closer,
            strength,
            puzzle: None,
            ..
        } = self.0
        else {
            return None;
        };
        let onchange = onchange.reform(move |(closer, strength)| {
            Activity::Triangle(Self::against_computer(vertices, closer, strength))
        });
        let fate = |closer| match closer {
            Closer::Loses => lesson::LOSES.get(language),
            Closer::Wins => lesson::WINS.get(language),
        };
        Some(html! {
            <>
                <Select<Strength>
                    label={texts::STRENGTH}
                    choices={triangle::strength_choices(language)}
                    chosen={strength}
                    onchange={onchange.reform(move |strength| (closer, strength))}
                />
                <Select<Closer>
                    label={lesson::CLOSER}
                    choices={named_choices(fate)}
                    chosen={closer}
                    onchange={onchange.reform(move |closer| (closer, strength))}
                />
            </>
        })
    }

    fn player(&self, player: TaskPlayer) -> Loading<Html> {
        let setup = self.0.clone();
        Box::pin(triangle::open_assigned(Assignment {
            computers_moves: self.computers_moves(),
            ..player.assignment(move |_| Some(setup.clone()))
        }))
    }

    fn inspection(&self, attempt: &Attempt) -> Option<Replay> {
        let played = self.replay(attempt)?;
        let moves = played.cursor();
        let position = move |step, _| {
            let marked = Vec::from_iter(played.played()[..step].last().copied());
            html! {
                <Diagram game={played.game_after(step)} {marked} />
            }
        };
        Some(Replay {
            moves,
            picture: Box::new(position),
            to_play: None,
        })
    }

    fn paper(&self, _: &App, _: String, printing: Printing) -> TaskPaper {
        match self.0.puzzle {
            Some(_) => TaskPaper::Puzzle(self.0.clone()),
            None => TaskPaper::Whole(sheets::boards(Triangle::start(&self.0), printing.language)),
        }
    }
}
