use yew::prelude::*;

use crate::i18n::{classes as texts, lesson, results};
use crate::library::Item;
use crate::routes::Route;
use crate::ui::app::{App, use_app, use_language, use_library};
use crate::ui::components::{Button, Look, icons};
use crate::ui::pages::desk::{Section, desk, empty_page, page_head};
use crate::ui::play::{Frame, Heading, NoticeBoard};

#[component]
pub fn ClassesPage() -> Html {
    let app = use_app();
    let language = use_language();
    let classes = use_library().classes();
    let new_class = html! {
        <Button
            icon={icons::ADD}
            label={texts::NEW}
            look={Look::Primary}
            testid="new-class"
            once=true
            onpress={app.going_to(Route::ClassList(None))}
        />
    };
    let content = html! {
        <>
            <NoticeBoard />
            if classes.is_empty() {
                { empty_page(icons::PEOPLE, texts::NONE_YET, new_class, language) }
            } else {
                { page_head(texts::MY_CLASSES.get(language), new_class) }
                <div class="class-cards">
                    { for classes.iter().map(|class| class_card(&app, class)) }
                </div>
            }
        </>
    };
    html! {
        <Frame heading={Heading::new(texts::TITLE)}>
            { desk(Section::Classes, content, language) }
        </Frame>
    }
}

fn class_card(app: &App, class: &Item) -> Html {
    let language = app.language();
    let pupils = class.class_list().map_or(0, |class| class.pupils.len());
    let lessons = app.library().lessons_of(class.id);
    html! {
        <a
            class="class-card"
            href={Route::Class(class.id).to_string()}
            data-class={class.name.clone()}
        >
            <b dir="auto">{ &class.name }</b>
            <span>{ icons::PEOPLE }{ results::pupils(pupils).get(language) }</span>
            <span dir="auto">
                { icons::LESSON }
                { lessons.first().map_or(lesson::NONE_YET.get(language), |latest| &latest.name) }
            </span>
        </a>
    }
}
