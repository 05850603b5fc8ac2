//! What hangs on a wall.

use std::rc::Rc;

use crate::classroom::Marker;
use crate::engine::Id;
use crate::formats::text::plain;
use crate::games::mosaic::{Drawing, Layout};
use crate::library::Item;
use crate::routes::Wall;
use crate::ui::app::AppLibrary;

#[derive(Clone, PartialEq)]
pub struct WallLevel {
    pub name: String,
    pub drawing: Drawing,
    /// `None` for a drawing from a result, which cannot be changed.
    pub item: Option<Id>,
}

pub fn wall_levels(library: &AppLibrary, wall: &Wall) -> Vec<WallLevel> {
    match wall {
        Wall::Levels(ids) => {
            let items = ids
                .iter()
                .filter_map(|&id| library.get(id))
                .filter(|item| !item.binned);
            let level = |item: Rc<Item>| {
                Some(WallLevel {
                    name: item.name.clone(),
                    drawing: item.drawing()?.clone(),
                    item: Some(item.id),
                })
            };
            items.filter_map(level).collect()
        }
        Wall::Drawings(lesson) => drawings(library, *lesson),
    }
}

fn drawings(library: &AppLibrary, key: Id) -> Vec<WallLevel> {
    let book = library.gradebook(key, &mut Marker::default());
    let level = |(name, layout): (String, Layout)| WallLevel {
        name,
        drawing: layout.into(),
        item: None,
    };
    let mut levels: Vec<WallLevel> = book.drawings().into_iter().map(level).collect();
    levels.sort_by_key(|level| plain(&level.name));
    levels
}
