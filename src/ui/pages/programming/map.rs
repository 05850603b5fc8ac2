//! The course as a map of chapters, and each task's picture in colour.

use std::fmt::Write;

use yew::prelude::*;

use crate::engine::{Language, Named};
use crate::games::mosaic::Board;
use crate::games::mosaic::program::{Chapter, CourseTask, Task, course};
use crate::i18n::programming as texts;
use crate::ui::components::{Stars, Thumbnail};

/// The letters of a task file's `paint:` lines.
const PAINTS: [(char, &str); 12] = [
    ('r', "#e8463f"),
    ('o', "#ff9430"),
    ('y', "#f2cf5b"),
    ('g', "#5cc44c"),
    ('d', "#25863f"),
    ('b', "#3873e0"),
    ('c', "#86d3f7"),
    ('v', "#a673e8"),
    ('p', "#ffadc0"),
    ('n', "#a96d3c"),
    ('s', "#a9b2c3"),
    ('w', "#f4f1e8"),
];

/// It lies over the board's walls.
pub fn painted_walls(paint: &str, board: &Board) -> Html {
    let outline = |letter: char| {
        let mut outline = String::new();
        for (place, _) in board
            .places()
            .zip(paint.chars())
            .filter(|cell| cell.1 == letter)
        {
            let (row, col) = board.row_col(place);
            let _ = write!(outline, "M{col} {row}h1v1h-1z");
        }
        outline
    };
    html! {
        <svg
            class="paint"
            viewBox={format!("0 0 {} {}", board.cols(), board.rows())}
            aria-hidden="true"
        >
            for (letter, fill) in PAINTS.into_iter().filter(|known| paint.contains(known.0)) {
                <path {fill} d={outline(letter)} />
            }
        </svg>
    }
}

/// `stars` gives those that a task has earned, and `is_found` picks tasks and chapters by their
/// titles.
pub fn course_map(
    onpick: &Callback<(CourseTask, Task)>,
    stars: impl Fn(&Task) -> Option<usize>,
    is_found: impl Fn(&str) -> bool,
    language: Language,
) -> Html {
    let mut tasks: Vec<_> = (1..)
        .zip(course())
        .filter_map(|(number, file)| Some((number, file, file.task(language)?)))
        .collect();
    tasks.retain(|(_, file, _)| {
        is_found(&file.title(language))
            || file
                .chapter()
                .is_some_and(|chapter| is_found(texts::chapter(chapter).get(language)))
    });
    let chapters = Chapter::ALL
        .iter()
        .filter(|&&chapter| tasks.iter().any(|task| task.1.chapter() == Some(chapter)));
    let tile = |(number, file, task): &(usize, CourseTask, Task)| {
        let picked = (*file, task.clone());
        html! {
            <button
                class="tile"
                data-course={file.name}
                data-once=""
                onclick={onpick.reform(move |_| picked.clone())}
            >
                <span class="painted">
                    <Thumbnail board={task.level.board().clone()} />
                    { painted_walls(&file.paint(), task.level.board()) }
                </span>
                <span>{ format!("{number}. {}", file.title(language)) }</span>
                if let Some(count) = stars(task) {
                    <Stars {count} />
                }
            </button>
        }
    };
    html! {
        <ol class="course-map">
            for &chapter in chapters {
                <li class={format!("chapter-{}", chapter.name())}>
                    <h4>{ texts::chapter(chapter).get(language) }</h4>
                    <div class="tiles">
                        { for tasks.iter().filter(|task| task.1.chapter() == Some(chapter)).map(tile) }
                    </div>
                </li>
            }
        </ol>
    }
}
