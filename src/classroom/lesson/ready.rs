//! The lessons that come with the app.

use strum::{IntoStaticStr, VariantArray};

use crate::classroom::tasks::{Activity, MosaicTask, TriangleTask};
use crate::decks::named_deck;
use crate::engine::{Grade, Language};
use crate::games::mosaic::program::CourseTask;
use crate::games::mosaic::{bundled, generate, level_title};
use crate::games::pexeso::Mode;
use crate::games::triangle::{Closer, Strength, pose};

const STEERING_LEVEL: &str = "01-semafor";

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ready {
    Algorithms,
    Words,
    Strategy,
}

impl Ready {
    /// So many of the last tasks are extras.
    pub const EXTRAS: usize = 2;

    /// Each task with its title, where it has one of its own.
    pub fn tasks(self, language: Language) -> Vec<(Option<String>, Activity)> {
        let program = |name| {
            let (file, task) =
                CourseTask::named(name).and_then(|file| Some((file, file.task(language)?)))?;
            Some((Some(file.title(language)), Activity::Program(task.into())))
        };
        let deck = |(name, mode)| {
            let deck = named_deck(name, language)?;
            Some((
                Some(deck.name.clone()),
                Activity::of_deck(&deck, mode, language).ok()?,
            ))
        };
        match self {
            Self::Algorithms => {
                let steering = bundled(STEERING_LEVEL)
                    .and_then(|file| file.level())
                    .map(|level| {
                        (
                            Some(level_title(STEERING_LEVEL, language).into()),
                            Activity::Mosaic(MosaicTask(level)),
                        )
                    });
                let programs = [
                    "01-sviecka",
                    "04-tvar",
                    "07-lod",
                    "09-majak",
                    "10-pyramida",
                    "13-hrad",
                ]
                .into_iter()
                .filter_map(program);
                steering
                    .into_iter()
                    .chain(programs)
                    .chain([(None, Activity::Drawing)])
                    .collect()
            }
            Self::Words => {
                let animals = [Mode::Learn, Mode::Match, Mode::Memory]
                    .map(|mode| ("animals-picture-en", mode));
                animals
                    .into_iter()
                    .chain([
                        ("fruit-picture-en", Mode::Learn),
                        ("fruit-picture-en", Mode::Match),
                    ])
                    .filter_map(deck)
                    .collect()
            }
            Self::Strategy => {
                let against = |strength| {
                    Activity::Triangle(TriangleTask::against_computer(6, Closer::Loses, strength))
                };
                let puzzle = |grade, seed| Activity::Triangle(TriangleTask(pose(grade, seed)));
                let planning =
                    Activity::Mosaic(MosaicTask(generate(Grade::Medium, 4).level().clone()));
                let tasks = [
                    against(Strength::Easy),
                    puzzle(Grade::Easy, 1),
                    puzzle(Grade::Easy, 2),
                    planning,
                    puzzle(Grade::Medium, 1),
                    against(Strength::Good),
                    puzzle(Grade::Hard, 1),
                ];
                tasks.map(|activity| (None, activity)).into()
            }
        }
    }
}
