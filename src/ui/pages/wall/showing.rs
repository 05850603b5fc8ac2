//! One level of a wall: its game, or its mending.

use yew::prelude::*;

use super::levels::{WallLevel, wall_levels};
use super::page::WallPage;
use crate::classroom::tasks::MosaicTask;
use crate::i18n::{Message, errors, mending as texts};
use crate::platform::remote::Remote;
use crate::routes::{Route, Wall};
use crate::ui::app::App;
use crate::ui::components::{Button, Look, Thumbnail, icons};
use crate::ui::pages::{editor, mosaic};
use crate::ui::play::{Assignment, Back, Frame, Heading};

pub async fn open(app: &App, wall: Wall, index: Option<usize>) -> Html {
    if let Wall::Drawings(lesson) = wall {
        app.library().read_results(Some(lesson)).await;
    }
    if let Some(index) = index {
        match level_page(app, &wall, index).await {
            Ok(page) => return page,
            Err(error) => app.fail(error),
        }
        app.set_address(Route::Wall(wall.clone(), None));
    }
    html! {
        <WallPage {wall} />
    }
}

async fn level_page(app: &App, wall: &Wall, index: usize) -> Result<Html, Message> {
    let levels = wall_levels(app.library(), wall);
    let WallLevel {
        name,
        drawing,
        item,
    } = levels.get(index).ok_or(errors::NO_SUCH_ITEM)?.clone();
    let back = Back {
        label: texts::WALL,
        testid: "to-wall",
        onpress: app.going_to(Route::Wall(wall.clone(), None)),
    };
    let steps = steps(app, wall, index, &levels);
    let level = match (drawing.level(), item) {
        (Ok(level), _) => MosaicTask(level),
        (Err(_), Some(id)) => return Ok(editor::open_on_wall(app, id, back, steps)),
        (Err(error), None) => {
            let mistake = Message::from(error).get(app.language());
            return Ok(html! {
                <Frame heading={Heading::new(texts::WALL).leading_back(back)}>
                    <div class="article">
                        { steps }
                        <p class="warning">{ mistake }</p>
                        <Thumbnail board={drawing.layout.board} />
                    </div>
                </Frame>
            });
        }
    };
    let assignment = Assignment {
        repeats_deal: true,
        allows_help: true,
        steps: Some(steps),
        ..Assignment::new(move |seed| Some(level.deal(&name, seed)), back)
    };
    Ok(mosaic::open_assigned(assignment).await?)
}

/// After the last level comes the first.
fn steps(app: &App, wall: &Wall, index: usize, levels: &[WallLevel]) -> Html {
    let count = levels.len();
    let show = |index: usize| app.going_to(Route::Wall(wall.clone(), Some(index % count)));
    html! {
        <div class="level-steps">
            <Button
                icon={icons::LEFT}
                label={texts::PREVIOUS}
                look={Look::Compact}
                testid="previous-level"
                remote={Remote::Back}
                once=true
                onpress={show(index + count - 1)}
            />
            <p>
                <b>{ format!("{} / {count}", index + 1) }</b>
                <span dir="auto">{ &levels[index].name }</span>
            </p>
            <Button
                icon={icons::RIGHT}
                label={texts::NEXT}
                look={Look::Primary}
                testid="next-level"
                remote={Remote::Next}
                once=true
                onpress={show(index + 1)}
            />
        </div>
    }
}
