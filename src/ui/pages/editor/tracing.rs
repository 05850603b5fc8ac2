//! A level from a picture.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::open_level::OpenLevel;
use crate::games::mosaic::Drawing;
use crate::i18n::{Message, editor};
use crate::platform::{files, pictures};
use crate::ui::app::App;
use crate::ui::components::{Select, plain_numbers};

const SIDES: [usize; 7] = [8, 12, 16, 20, 30, 40, 60];
const FIRST_SIDE: usize = 20;

/// # Errors
/// When the picture cannot be read, or shows nothing.
pub async fn trace(app: &App, file: &File) -> Result<OpenLevel, Message> {
    let picture = pictures::to_pixels(file).await?;
    let board = picture.to_board(FIRST_SIDE).ok_or(editor::EMPTY_PICTURE)?;
    let level = OpenLevel::new(app, &files::stem(file), Drawing::default());
    level
        .extras
        .update(|extras| extras.picture = Some((Rc::new(picture), FIRST_SIDE)));
    level.step(|sketch| sketch.set_board(board));
    Ok(level)
}

/// Traces the picture again, with another number of cells along its longer side.
pub fn picture_size(level: &OpenLevel, side: usize) -> Html {
    let onchange = level.callback(|level, side| {
        let Some((picture, side_before)) = level.extras.get().picture.clone() else {
            return;
        };
        if let Some((before, after)) = picture.to_board(side_before).zip(picture.to_board(side)) {
            level
                .extras
                .update(|extras| extras.picture = Some((picture, side)));
            level.step(|sketch| sketch.trace_again(&before, after));
        }
    });
    html! {
        <Select<usize>
            label={editor::PICTURE_SIZE}
            testid="picture-size"
            choices={plain_numbers(SIDES)}
            chosen={side}
            {onchange}
        />
    }
}
