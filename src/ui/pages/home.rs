use yew::prelude::*;

use super::mosaic::Mozaika;
use super::pexeso::Memory;
use super::triangle::Trojuholnik;
use crate::formats::query::Query;
use crate::i18n::{common, lesson, library, mosaic, pexeso, programming, puzzle, tournament};
use crate::library::Saves;
use crate::routes::{Filter, Opening, Route};
use crate::ui::app::{App, use_app, use_language, use_library, use_local};
use crate::ui::components::{Link, icons};
use crate::ui::play::{
    Frame, Game, Heading, Invitation, LanguageSelect, NoticeBoard, RulesOf, invitation,
};

/// `index.html` holds the same page as plain HTML, for the time before the module arrives.
#[component]
pub fn Home() -> Html {
    let app = use_app();
    let language = use_language();
    // The cards show the saved games.
    use_local();
    let has_work = use_library().has_work();
    let puzzles = Route::Triangle(Opening::Asked(Query::of("puzzle", "easy")));

    html! {
        <Frame heading={Heading::new(common::APP)} tools={html! { <LanguageSelect /> }}>
            <div class="home">
                <NoticeBoard />
                <p class="tagline">{ common::GREETING.get(language) }</p>
                <div class="games">
                    { game_card::<Mozaika>(&app) }
                    { game_card::<Trojuholnik>(&app) }
                    { game_card::<Memory>(&app) }
                </div>
                <div class="extras">
                    { displaced_game::<Mozaika>(&app) }
                    { displaced_game::<Trojuholnik>(&app) }
                    { displaced_game::<Memory>(&app) }
                    <Link
                        icon={icons::BLOCKS}
                        label={programming::TITLE}
                        to={Route::ProgramLink(Query::default())}
                    />
                    <Link icon={icons::TRIANGLE} label={puzzle::PUZZLES} to={puzzles} />
                    <Link icon={icons::CUP} label={tournament::TITLE} to={Route::Tournament(None)} />
                    if has_work {
                        <Link
                            icon={icons::LESSON}
                            label={lesson::MY_LESSON}
                            to={Route::LessonLink(Query::default())}
                        />
                    }
                </div>
                <nav class="teachers" aria-label={common::FOR_TEACHERS.get(language)}>
                    <a class="button teach" href={Route::Classes.to_string()}>
                        { icons::PEOPLE }
                        <span>{ common::TEACH.get(language) }</span>
                    </a>
                    <Link
                        icon={icons::LIBRARY}
                        label={library::TITLE}
                        to={Route::Library(Filter::default())}
                    />
                    <Link icon={icons::LESSON} label={lesson::NEW} to={Route::Planner(None)} />
                    <Link icon={icons::EDIT} label={mosaic::DRAW_LEVEL} to={Route::Editor(None)} />
                    <Link icon={icons::GRID} label={pexeso::OWN_DECK} to={Route::DeckMaker(None)} />
                    <Link icon={icons::BOOK} label={common::GUIDE} to={Route::Guide} />
                </nav>
            </div>
        </Frame>
    }
}

fn game_card<G: Game>(app: &App) -> Html {
    let language = app.language();
    let Invitation {
        action,
        detail,
        opening,
    } = invitation::<G>(app.local(), language);
    // The link itself is the game's plain address, which is the one to copy or bookmark.
    let onclick = app.callback(move |app, click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            app.go(G::route(opening.clone()));
        }
    });

    html! {
        <a class="game-card" href={G::route(Opening::Saved).to_string()} {onclick}>
            <div class="art" aria-hidden="true">{ G::art() }</div>
            <h2>{ G::heading().title.get(language) }</h2>
            <p>{ G::PITCH.get(language) }</p>
            <p class="go">
                <b>{ action.get(language) }</b>
                if let Some(detail) = detail {
                    <span>{ detail }</span>
                }
            </p>
        </a>
    }
}

/// The way back to the unfinished game that was pushed aside last, unless the card leads there.
fn displaced_game<G: Game>(app: &App) -> Option<Html> {
    let language = app.language();
    let on_card = invitation::<G>(app.local(), language).opening;
    let saves = Saves::<RulesOf<G>>::new(app.local().clone());
    let game = saves
        .displaced()
        .find(|game| Opening::Earlier(game.id) != on_card && !G::is_side_game(game.setup()))?;
    let words = format!(
        "{}: {}",
        G::heading().title.get(language),
        G::summary(&game, language)
    );

    Some(html! {
        <a
            class="button displaced"
            href={G::route(Opening::Earlier(game.id)).to_string()}
            title={common::TAKE_BACK.get(language)}
            data-testid="displaced-game"
        >
            { icons::UNDO }
            <span>{ words }</span>
        </a>
    })
}
