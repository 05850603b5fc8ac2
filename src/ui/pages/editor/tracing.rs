//! A level from a picture.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use super::easel::Easel;
use crate::i18n::{Message, editor};
use crate::library::Item;
use crate::platform::{files, pictures};
use crate::ui::app::App;
use crate::ui::components::{Select, plain_numbers};

const SIDES: [usize; 7] = [8, 12, 16, 20, 30, 40, 60];
const FIRST_SIDE: usize = 20;

/// # Errors
/// When the picture cannot be read, or shows nothing.
pub async fn trace(app: &App, file: &File) -> Result<Rc<Item>, Message> {
    let picture = pictures::to_pixels(file).await?;
    let board = picture.to_board(FIRST_SIDE).ok_or(editor::EMPTY_PICTURE)?;
    let id = Easel::traced(app, &files::stem(file), picture, board).id();
    Ok(id.and_then(|id| app.library().get(id)).ok_or(editor::EMPTY_PICTURE)?)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub easel: Easel,
    pub side: usize,
}

#[component]
pub fn PictureSize(Props { easel, side }: &Props) -> Html {
    let easel = easel.clone();
    let onchange = move |side| {
        let board = easel.open.get().picture.as_ref().and_then(|picture| picture.to_board(side));
        board.into_iter().for_each(|board| easel.change(|sketch| sketch.set_board(board)));
    };
    html! { <Select<usize> label={editor::PICTURE_SIZE} testid="picture-size" choices={plain_numbers(SIDES)} chosen={*side} {onchange} /> }
}
