//! Everything that the user has made or received.

use yew::prelude::*;

use super::desk::offline_button;
use super::item_list::ItemList;
use crate::engine::Named;
use crate::formats::query::Query;
use crate::i18n::{
    classes, lesson, library as texts, mosaic, pexeso, results, returning, tournament,
};
use crate::library::{Kind, Order};
use crate::routes::{Filter, Route, Wall};
use crate::ui::app::{App, Dialog, use_app, use_dialog, use_language, use_library, use_store};
use crate::ui::components::{
    Button, Choice, FileButton, Link, Look, Select, TextField, icons, named_choices,
};
use crate::ui::pages::desk::{Section, desk, menu, page_head};
use crate::ui::pages::lesson::hand_in_everyone;
use crate::ui::pages::wall::WallTiles;
use crate::ui::play::{BackupButton, Frame, Heading, NoticeBoard, deletion_question};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub filter: Filter,
}

#[component]
pub fn LibraryPage(Props { filter }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let unread = use_library().unread_count();
    let has_work = app.library().has_work();
    let just_opened = use_store(&app.notices).levels.clone();

    let delete_work = app.callback(|app, ()| {
        app.close_dialog();
        app.spawn(async |app| {
            app.library()
                .delete_works()
                .await
                .map_err(|_| results::NOT_DELETED.into())
        });
    });
    let dialog = (use_dialog() == Some(Dialog::DeleteWork)).then(|| {
        deletion_question(
            texts::DELETE_WORK,
            texts::CONFIRM_WORK.get(language).into(),
            delete_work,
        )
    });

    let is_lessons = filter.kind == Some(Kind::Lesson);
    let (section, title) = if is_lessons {
        (Section::Lessons, classes::LESSONS)
    } else {
        (Section::Library, texts::EVERYTHING_MADE)
    };
    let content = html! {
        <>
            { page_head(title.get(language), actions(&app, has_work)) }
            <NoticeBoard />
            if !just_opened.is_empty() {
                <WallTiles wall={Wall::Levels(just_opened)} />
            }
            if unread > 0 {
                <p class="tip" data-testid="unread">{ texts::unread(unread).get(language) }</p>
            }
            { filters(&app, filter) }
            <ItemList filter={filter.clone()} is_selectable=true />
        </>
    };
    html! {
        <Frame heading={Heading::new(texts::TITLE)} {dialog}>
            { desk(section, content, language) }
        </Frame>
    }
}

fn actions(app: &App, has_work: bool) -> Html {
    let rare = html! {
        <>
            <Link icon={icons::GRID} label={pexeso::OWN_DECK} to={Route::DeckMaker(None)} />
            <Link icon={icons::EDIT} label={mosaic::DRAW_LEVEL} to={Route::Editor(None)} />
            <Link
                icon={icons::TABLE}
                label={results::TITLE}
                to={Route::ResultsLink(Query::default())}
            />
            { offline_button(app) }
            if has_work {
                <Button
                    icon={icons::PEOPLE}
                    label={returning::HAND_IN_EVERYONE}
                    testid="hand-in-everyone"
                    once=true
                    onpress={app.callback(|app, ()| hand_in_everyone(app))}
                />
            }
        </>
    };
    let delete_work = html! {
        <Button
            icon={icons::BIN}
            label={texts::DELETE_WORK}
            testid="delete-work"
            once=true
            onpress={app.showing(Dialog::DeleteWork)}
        />
    };
    html! {
        <>
            <FileButton icon={icons::UPLOAD} label={texts::OPEN_FILE} testid="open-file" />
            <BackupButton />
            <Button
                icon={icons::ADD}
                label={lesson::NEW}
                look={Look::Primary}
                testid="new-lesson"
                once=true
                onpress={app.going_to(Route::Planner(None))}
            />
            { menu(rare, has_work.then_some(delete_work), app.language()) }
        </>
    }
}

fn filters(app: &App, filter: &Filter) -> Html {
    let language = app.language();
    let kinds = [
        (None, texts::EVERYTHING),
        (Some(Kind::Level), texts::LEVELS),
        (Some(Kind::Deck), texts::DECKS),
        (Some(Kind::Lesson), lesson::LESSONS),
        (Some(Kind::Tournament), tournament::TOURNAMENTS),
    ];
    let kinds = kinds.map(|(kind, words)| {
        Choice::new(kind, kind.map_or("all", Named::name), words.get(language))
    });
    let orders = named_choices(|order| match order {
        Order::Name => texts::BY_NAME.get(language),
        Order::Newest => texts::NEWEST_FIRST.get(language),
    });
    let set_search = changing(app, filter, |filter, search| filter.search = search);
    let set_kind = changing(app, filter, |filter, kind| filter.kind = kind);
    let set_order = changing(app, filter, |filter, order| filter.order = order);

    html! {
        <div class="row filters">
            <TextField
                label={texts::SEARCH}
                kind="search"
                testid="search"
                value={filter.search.clone()}
                oninput={set_search}
            />
            <Select<Option<Kind>>
                label={texts::SHOW}
                choices={kinds.to_vec()}
                chosen={filter.kind}
                onchange={set_kind}
            />
            <Select<Order>
                label={texts::ORDER}
                choices={orders}
                chosen={filter.order}
                onchange={set_order}
            />
        </div>
    }
}

fn changing<T: 'static>(app: &App, filter: &Filter, change: fn(&mut Filter, T)) -> Callback<T> {
    let filter = filter.clone();
    app.callback(move |app, value| {
        let mut filter = filter.clone();
        change(&mut filter, value);
        app.redirect(Route::Library(filter));
    })
}
