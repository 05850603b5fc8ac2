//! One item, and what can be done with it.

use std::rc::Rc;

use yew::prelude::*;

use super::actions;
use super::summary::summary;
use crate::engine::{Id, Named};
use crate::formats::text::tidy;
use crate::i18n::{Text, common, lesson, library as texts, pexeso, results};
use crate::library::{Content, Item, Kind};
use crate::platform::page;
use crate::routes::Route;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::icons::Icon;
use crate::ui::components::{Button, Look, TextField, flag, icons};

#[derive(Properties)]
pub(super) struct Props {
    pub item: Rc<Item>,
    /// Whether its checkbox is ticked, where there are checkboxes.
    pub is_selected: Option<bool>,
    /// A row far off the screen has no picture or icons.
    pub is_visible: bool,
    pub onselect: Callback<Id>,
    pub ondelete: Callback<Vec<Id>>,
}

/// A changed item is a new allocation, and comparing contents would be slow.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.item, &other.item)
            && self.is_selected == other.is_selected
            && self.is_visible == other.is_visible
            && self.onselect == other.onselect
            && self.ondelete == other.ondelete
    }
}

#[component]
pub(super) fn Row(props: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let shows_details = use_state(|| false);
    let item = &props.item;
    let id = item.id;

    // Plain elements and one listener, because a library may have a thousand rows.
    let button = |icon: Icon, label: Text, testid: &'static str, look: Look| {
        let label = label.get(language);
        let is_toggle = testid == "item-more";
        let is_compact = look == Look::Compact;
        html! {
            <button
                class={look.class()}
                data-testid={testid}
                data-once={(!is_toggle).then_some("")}
                title={is_compact.then_some(label)}
                aria-label={label}
                aria-expanded={is_toggle.then_some(flag(*shows_details))}
            >
                if props.is_visible {
                    { icon }
                    if !is_compact {
                        <span>{ label }</span>
                    }
                }
            </button>
        }
    };
    let onclick = {
        let item = item.clone();
        let shows_details = shows_details.clone();
        let ondelete = props.ondelete.clone();
        app.callback(move |app, click: MouseEvent| {
            match (
                page::target_value(&click, "data-testid").as_deref(),
                &item.content,
            ) {
                (Some("item-results"), Content::Lesson(lesson)) => {
                    app.go(Route::Results(lesson.key))
                }
                (Some("item-play"), _) => actions::play(app, &item),
                (Some("item-edit"), _) => app.go(actions::edit_route(&item)),
                (Some("item-more"), _) => shows_details.set(!*shows_details),
                (Some("item-delete"), _) => ondelete.emit(vec![id]),
                _ => {}
            }
        })
    };

    html! {
        <div
            class="item"
            role="group"
            aria-label={item.name.clone()}
            data-item={item.content.kind().name()}
            data-name={item.name.clone()}
        >
            if let Some(checked) = props.is_selected {
                <input
                    type="checkbox"
                    data-testid="item-select"
                    aria-label={texts::select(&item.name).get(language)}
                    {checked}
                    onchange={props.onselect.reform(move |_| id)}
                />
            }
            if props.is_visible {
                { summary(item, language) }
            } else {
                <div class="item-name">{ &item.name }</div>
            }
            <div class="item-actions" {onclick}>
                if item.content.kind() == Kind::Lesson {
                    { button(icons::TABLE, results::TITLE, "item-results", Look::Plain) }
                }
                { button(icons::PLAY, common::PLAY, "item-play", Look::Plain) }
                { button(icons::EDIT, common::EDIT, "item-edit", Look::Compact) }
                { button(icons::MORE, texts::MORE, "item-more", Look::Compact) }
                { button(icons::BIN, common::DELETE, "item-delete", Look::Compact) }
            </div>
            if *shows_details {
                <Details item={item.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DetailsProps {
    item: Rc<Item>,
}

/// Every key is saved as it is typed. A name that is rubbed out stays what it was.
#[component]
fn Details(DetailsProps { item }: &DetailsProps) -> Html {
    let app = use_app();
    let first_name = use_memo((), |()| item.name.clone());
    let typed_name = use_state(|| item.name.clone());
    let typed_author = use_state(|| item.author.clone());
    let id = item.id;

    let show_name = typed_name.setter();
    let rename = app.callback(move |app, typed: String| {
        let name = Some(tidy(&typed)).filter(|name| !name.is_empty());
        app.library().change(id, |item| {
            item.name = name.unwrap_or_else(|| String::clone(&first_name))
        });
        show_name.set(typed);
    });
    let show_author = typed_author.setter();
    let sign = app.callback(move |app, typed: String| {
        app.library().change(id, |item| item.author = tidy(&typed));
        show_author.set(typed);
    });
    let with_item = |act: fn(&App, &Rc<Item>)| {
        let item = item.clone();
        app.callback(move |app, ()| act(app, &item))
    };
    let copy = with_item(|app, item| _ = app.library().copy(item));
    let download = with_item(|app, item| actions::download(app, item));

    html! {
        <div class="row item-details">
            <TextField label={common::NAME} value={String::clone(&typed_name)} oninput={rename} />
            <TextField label={texts::AUTHOR} value={String::clone(&typed_author)} oninput={sign} />
            <Button
                icon={icons::COPY}
                label={texts::COPY}
                testid="item-copy"
                once=true
                onpress={copy}
            />
            <Button
                icon={icons::DOWNLOAD}
                label={common::DOWNLOAD}
                testid="item-download"
                once=true
                onpress={download}
            />
            if let Some(route) = actions::print_route(item) {
                <Button
                    icon={icons::PRINT}
                    label={pexeso::PRINT}
                    testid="item-print"
                    onpress={app.going_to(route)}
                />
            }
            if matches!(item.content.kind(), Kind::Level | Kind::Deck) {
                <Button
                    icon={icons::LESSON}
                    label={lesson::SET_AS_TASK}
                    testid="item-set"
                    once=true
                    onpress={with_item(actions::set_as_task)}
                />
            }
        </div>
    }
}
