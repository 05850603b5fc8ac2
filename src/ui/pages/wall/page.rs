use yew::prelude::*;

use super::levels::{WallLevel, wall_levels};
use crate::i18n::{Language, mending as texts, mosaic};
use crate::routes::{Route, Wall};
use crate::ui::app::{use_app, use_language, use_library};
use crate::ui::components::{FileButton, Thumbnail, icons};
use crate::ui::play::{Frame, Heading, NoticeBoard};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub wall: Wall,
}

#[component]
pub fn WallPage(Props { wall }: &Props) -> Html {
    html! {
        <Frame heading={Heading::new(texts::WALL)}>
            <div class="wall-page">
                <WallTiles wall={wall.clone()} />
                <div class="stack">
                    <NoticeBoard />
                    <div class="row unpresented">
                        <FileButton
                            icon={icons::UPLOAD}
                            label={mosaic::UPLOAD}
                            testid="level-file"
                        />
                        <FileButton
                            icon={icons::LIBRARY}
                            label={texts::OPEN_FOLDER}
                            testid="level-folder"
                            takes_folder=true
                        />
                    </div>
                </div>
            </div>
        </Frame>
    }
}

#[component]
pub fn WallTiles(Props { wall }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let levels = wall_levels(&use_library(), wall);
    let show = |index| app.going_to(Route::Wall(wall.clone(), Some(index)));
    html! {
        <div class="level-wall">
            for (index, level) in levels.iter().enumerate() {
                { tile(level, show(index), language) }
            }
            if levels.is_empty() {
                <p class="tip">{ texts::EMPTY_WALL.get(language) }</p>
            }
        </div>
    }
}

fn tile(level: &WallLevel, onshow: Callback<()>, language: Language) -> Html {
    let (state, icon, words) = match level.drawing.level().map(|level| level.faults().is_empty()) {
        Ok(true) => ("playable", icons::CHECK, texts::PLAYABLE),
        Ok(false) => ("unwinnable", icons::CLOSE, texts::UNWINNABLE),
        Err(_) => ("faulty", icons::REPAIR, texts::NEEDS_FIX),
    };
    html! {
        <button
            class="tile"
            data-wall={level.name.clone()}
            data-state={state}
            data-once=""
            onclick={onshow.reform(drop)}
        >
            <Thumbnail board={level.drawing.layout.board.clone()} />
            <b dir="auto">{ &level.name }</b>
            <small>{ icon }{ words.get(language) }</small>
        </button>
    }
}
