use yew::prelude::*;

use super::player::TaskPlayer;
use super::views::{Replay, TaskPaper, TaskViews};
use crate::classroom::tasks::DeckTask;
use crate::classroom::{Activity, Attempt, Unfit};
use crate::decks::Face;
use crate::engine::{Language, Timeline};
use crate::games::pexeso::{Answer, MAX_CARDS, Mode, Move, Pexeso, Practice};
use crate::i18n::{Text, lesson, pexeso as texts};
use crate::platform::speech;
use crate::ui::app::{App, Loading};
use crate::ui::components::{CardFace, Select, named_choices, plain_numbers};
use crate::ui::pages::editing::Correction;
use crate::ui::pages::sheets::{self, Printing};
use crate::ui::pages::{maker, pexeso};
use crate::ui::play::Assignment;

const PAIR_COUNTS: [usize; 5] = [6, 8, 12, 18, 24];

impl TaskViews for DeckTask {
    fn has_editor(&self) -> bool {
        true
    }

    fn name(&self) -> Text {
        texts::mode(self.mode)
    }

    fn picture(&self) -> Html {
        pexeso::mode_icon(self.mode).into()
    }

    fn settings(&self, onchange: Callback<Activity>, language: Language) -> Option<Html> {
        let most = self.pairs.len().min(MAX_CARDS / 2);
        let counts = PAIR_COUNTS
            .into_iter()
            .filter(|&count| count < most)
            .chain([most]);
        let mut modes = named_choices(|mode| texts::mode(mode).get(language));
        modes.retain(|mode| mode.value == self.mode || mode.value.suits(&self.pairs));
        let task = self.clone();
        let onmode = onchange.reform(move |mode| {
            Activity::Deck(Self {
                mode,
                ..task.clone()
            })
        });
        let task = self.clone();
        let onpairs = onchange.reform(move |pairs: usize| {
            Activity::Deck(Self {
                cards: 2 * pairs,
                ..task.clone()
            })
        });
        Some(html! {
            <>
                <Select<Mode>
                    label={texts::HOW}
                    testid="task-mode"
                    choices={modes}
                    chosen={self.mode}
                    onchange={onmode}
                />
                <Select<usize>
                    label={lesson::SIZE}
                    testid="task-pairs"
                    choices={plain_numbers(counts)}
                    chosen={most.min(self.cards / 2)}
                    onchange={onpairs}
                />
                <p class="quiet" data-testid="dealt-pairs">
                    { texts::dealt(self.dealt_pairs(), self.pairs.len()).get(language) }
                </p>
            </>
        })
    }

    fn editor(
        &self,
        app: &App,
        correction: Correction,
        onchange: Callback<Activity>,
    ) -> Option<Html> {
        let task = self.clone();
        let language = app.language();
        Some(maker::open_correction(
            app,
            &self.deck(""),
            correction,
            move |deck| {
                let corrected = task
                    .with_deck(&deck, language)
                    .ok_or(lesson::unfit(Unfit::TooFewPairs))?;
                onchange.emit(Activity::Deck(corrected));
                Ok(())
            },
        ))
    }

    fn player(&self, player: TaskPlayer) -> Loading<Html> {
        speech::wake();
        let task = self.clone();
        let name = player.name.clone();
        let first_seed = self.pupils_seed(&name);
        Box::pin(pexeso::open_assigned(Assignment {
            first_seed,
            repeats_deal: first_seed.is_some() && self.mode != Mode::Memory,
            ..player.assignment(move |seed| task.deal(&name, seed))
        }))
    }

    fn inspection(&self, attempt: &Attempt) -> Option<Replay> {
        let played = self.replay(attempt)?;
        Some(Replay {
            moves: played.cursor(),
            picture: Box::new(move |step, _| turned_cards(&played, step)),
            to_play: None,
        })
    }

    fn paper(&self, _: &App, title: String, printing: Printing) -> TaskPaper {
        let Printing {
            seed,
            with_key,
            language,
        } = printing;
        let sheets = if self.mode == Mode::Write {
            sheets::writing_test
        } else {
            sheets::joining
        };
        TaskPaper::Whole(sheets(&self.deck(&title), seed, with_key, language))
    }
}

/// The cards that a move has turned or matched.
fn turned_cards(played: &Timeline<Pexeso>, step: usize) -> Html {
    let setup = played.setup();
    let game = played.game_after(step);
    let faces: Vec<Face> = match (game.practice(), played.played()[..step].last()) {
        (Some(Practice::Match(matching)), Some(Move::Match(places))) => places
            .iter()
            .map(|place| setup.face(matching.cards[place.index()]).clone())
            .collect(),
        (Some(&Practice::Learn(at)), _) => setup
            .pairs()
            .get(at)
            .into_iter()
            .flat_map(|pair| pair.0.clone())
            .collect(),
        (Some(Practice::Write(writing)), _) => {
            let faces = |answer: &Answer| {
                [
                    setup.pairs()[answer.pair].prompt().clone(),
                    Face::Text(answer.typed.clone()),
                ]
            };
            writing.answers.last().into_iter().flat_map(faces).collect()
        }
        (None, Some(Move::Turn(_))) => game
            .view()
            .latest()
            .iter()
            .map(|&(_, face)| face.clone())
            .collect(),
        _ => Vec::new(),
    };
    html! {
        <div class="turned">
            for face in faces {
                <CardFace {face} on_paper=true />
            }
        </div>
    }
}
