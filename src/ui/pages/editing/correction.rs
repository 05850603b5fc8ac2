//! An editor that corrects a lesson's task, and not an item of the library.

use yew::prelude::*;

use super::editable::Editable;
use super::open_item::OpenItem;
use crate::engine::{Id, Language};
use crate::i18n::{Message, lesson as texts};
use crate::ui::app::App;
use crate::ui::components::{Button, icons};
use crate::ui::play::Back;

#[derive(Clone, PartialEq)]
pub struct Correction {
    /// The task's.
    pub title: String,
    pub back: Back,
}

impl Correction {
    /// `apply` passes each change on to the lesson, or says why that cannot take it.
    pub fn open<T: Editable>(
        app: &App,
        value: T,
        apply: impl Fn(T) -> Result<(), Message> + 'static,
    ) -> OpenItem<T> {
        let onchange = app.callback(move |app, value| {
            app.drop_errors();
            if let Err(reason) = apply(value) {
                app.fail(reason);
                app.fail(texts::NOT_CORRECTED);
            }
        });
        let item = OpenItem::outside_library(app, value, onchange);
        item.put_on_show();
        item
    }

    pub fn explanation(&self, language: Language) -> Html {
        html! {
            <p class="tip">{ texts::correcting(&self.title).get(language) }</p>
        }
    }
}

/// Offers an item's changes to each lesson that was made of it.
pub fn lessons_behind<T: Editable>(open: &OpenItem<T>) -> Html {
    let app = &open.app;
    let Some(source) = open.item() else {
        return Html::default();
    };
    let update = |lesson: Id| {
        let source = source.clone();
        app.callback(move |app, ()| {
            app.library().follow_source(lesson, &source, app.language());
            app.note(texts::UPDATED);
        })
    };
    html! {
        for lesson in app.library().lessons_behind(&source, app.language()) {
            <Button
                key={lesson.id.to_string()}
                icon={icons::LESSON}
                label={texts::update_lesson(&lesson.name)}
                testid="update-lesson"
                once=true
                onpress={update(lesson.id)}
            />
        }
    }
}
