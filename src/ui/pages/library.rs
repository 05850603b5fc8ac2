//! Everything that the user has made or received.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::shelf::{Order, Shelf};
use crate::engine::Named;
use crate::i18n::{lesson, library as texts, mosaic, pexeso, results, tournament};
use crate::library::Kind;
use crate::platform::storage;
use crate::ui::app::{Dialog, routes, use_app, use_language, use_library};
use crate::ui::components::{
    Button, Choice, FileButton, Link, Select, TextField, icons, named_choices,
};
use crate::ui::play::{BackupButton, Frame, NoticeBoard};

#[component]
pub fn LibraryPage() -> Html {
    let (app, language) = (use_app(), use_language());
    use_library();
    let (search, order, kind) =
        (use_state(String::new), use_state(Order::default), use_state(|| None));
    let is_persistent = use_state(|| true);
    let set_persistent = is_persistent.setter();
    use_effect_with((), |()| {
        spawn_local(async move { set_persistent.set(storage::ask_to_persist().await) })
    });
    let kinds = [
        (None, texts::EVERYTHING),
        (Some(Kind::Level), texts::LEVELS),
        (Some(Kind::Deck), texts::DECKS),
        (Some(Kind::Lesson), lesson::LESSONS),
        (Some(Kind::Tournament), tournament::TOURNAMENTS),
    ];
    let kinds = kinds.map(|(value, words)| Choice {
        value,
        name: value.map_or("all", Named::name).into(),
        words: words.get(language).into(),
    });
    let orders = named_choices(|order| match order {
        Order::Name => texts::BY_NAME.get(language),
        Order::Newest => texts::NEWEST_FIRST.get(language),
    });
    let unread = app.library().unread_count();
    let redraw = use_force_update();
    let delete_work = app.callback(move |app, ()| {
        app.library().local.delete_works();
        app.show(None);
        redraw.force_update();
    });
    let question = html! {
        <div class="stack">
            <p>{texts::CONFIRM_WORK.get(language)}</p>
            <Button icon={icons::BIN} label={texts::DELETE_WORK} testid="confirm-delete" once=true onpress={delete_work} />
        </div>
    };
    html! {
        <Frame detail={(texts::DELETE_WORK, question)}>
            <div class="stack library">
                <div class="row library-actions">
                    <Link icon={icons::EDIT} label={mosaic::DRAW_LEVEL} to={routes::EDITOR} fresh=true />
                    <Link icon={icons::GRID} label={pexeso::OWN_DECK} to={routes::MAKER} fresh=true />
                    <Link icon={icons::LESSON} label={lesson::NEW} to={routes::PLANNER} fresh=true />
                    <Link icon={icons::TABLE} label={results::TITLE} to={routes::RESULTS} />
                    <FileButton icon={icons::UPLOAD} label={texts::OPEN_FILE} testid="open-file" />
                    <BackupButton />
                </div>
                <NoticeBoard />
                if unread > 0 { <p class="tip" data-testid="unread">{texts::unread(unread).get(language)}</p> }
                <div class="row filters">
                    <TextField label={texts::SEARCH} kind="search" testid="search" value={String::clone(&search)} oninput={search.setter().to_callback()} />
                    <Select<Option<Kind>> label={texts::SHOW} choices={kinds.to_vec()} chosen={*kind} onchange={kind.setter().to_callback()} />
                    <Select<Order> label={texts::ORDER} choices={orders} chosen={*order} onchange={order.setter().to_callback()} />
                </div>
                <Shelf kind={*kind} search={String::clone(&search)} order={*order} is_selectable=true />
                if app.library().local.has_work() {
                    <div class="row"><Button icon={icons::PEOPLE} label={texts::DELETE_WORK} testid="delete-work" once=true onpress={app.callback(|app, ()| app.show(Some(Dialog::Detail)))} /></div>
                }
                if !*is_persistent { <p class="quiet">{texts::MAY_BE_CLEARED.get(language)}</p> }
            </div>
        </Frame>
    }
}
