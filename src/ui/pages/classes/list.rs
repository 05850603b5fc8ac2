//! A class's name and pupils, new or changed.

use std::rc::Rc;

use yew::prelude::*;

use crate::classroom::Class;
use crate::engine::Id;
use crate::formats::text::tidy;
use crate::i18n::classes as texts;
use crate::library::{Content, Item};
use crate::routes::Route;
use crate::ui::app::{App, use_app, use_language};
use crate::ui::components::{Button, Look, TextField, icons};
use crate::ui::pages::desk::{ClassPaste, Section, desk, page_head};
use crate::ui::play::{Frame, Heading, NoticeBoard};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: Option<Id>,
}

#[component]
pub fn ClassListPage(&Props { id }: &Props) -> Html {
    let app = use_app();
    let language = use_language();
    let item = id.and_then(|id| app.library().get(id));
    let before = item
        .as_ref()
        .and_then(|item| item.class_list())
        .map(|class| class.names())
        .unwrap_or_default();
    let name = use_state(|| {
        item.as_ref()
            .map(|item| item.name.clone())
            .unwrap_or_default()
    });
    let names = use_state(|| before.clone());
    let onnames = use_callback(names.setter(), |read, names| names.set(read));
    let onsave = {
        let name = tidy(&name);
        let names = Vec::clone(&names);
        app.callback(move |app, ()| save(app, id, &name, names.clone()))
    };
    let title = if item.is_some() {
        texts::EDIT_LIST
    } else {
        texts::NEW
    };
    let save_button = html! {
        <Button
            icon={icons::CHECK}
            label={texts::SAVE}
            look={Look::Primary}
            testid="save-class"
            once=true
            onpress={onsave}
        />
    };
    let content = html! {
        <>
            { page_head(title.get(language), save_button) }
            <NoticeBoard />
            <div class="stack box">
                <TextField
                    label={texts::NAME}
                    testid="class-name"
                    placeholder="5.A"
                    value={String::clone(&name)}
                    oninput={name.setter().to_callback()}
                />
                <ClassPaste names={before} {onnames} />
                <p class="quiet">{ texts::ONLY_NAMES.get(language) }</p>
            </div>
        </>
    };
    html! {
        <Frame heading={Heading::new(texts::TITLE)}>
            { desk(Section::Classes, content, language) }
        </Frame>
    }
}

fn save(app: &App, id: Option<Id>, name: &str, names: Vec<String>) {
    if names.is_empty() {
        return app.fail(texts::NAMES_FIRST);
    }
    let library = app.library();
    let name = if name.is_empty() {
        texts::CLASS.get(app.language())
    } else {
        name
    };
    let known = id.and_then(|id| Some((id, library.class(id)?)));
    let class = known
        .as_ref()
        .map(|known| Class::clone(&known.1))
        .unwrap_or_default()
        .with_names(names);
    let content = Content::Class(Rc::new(class));
    let id = match known {
        Some((id, _)) => {
            library.change(id, |item| {
                item.name = name.into();
                item.content = content;
            });
            id
        }
        None => library.add(Item::new(name, content)).id,
    };
    app.clear_notices();
    app.redirect(Route::Class(id));
}
