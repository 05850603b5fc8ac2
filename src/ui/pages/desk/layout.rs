use yew::prelude::*;

use super::keeping::StorageAdvice;
use crate::i18n::{Language, Text, classes, common, library};
use crate::library::Kind;
use crate::platform::page;
use crate::routes::{Filter, Route};
use crate::ui::components::icons::{self, Icon};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Classes,
    Lessons,
    Library,
}

/// A teacher's page below its navigation.
pub fn desk(section: Section, content: Html, language: Language) -> Html {
    let sections = [
        (
            Section::Classes,
            icons::PEOPLE,
            classes::TITLE,
            Route::Classes,
        ),
        (
            Section::Lessons,
            icons::LESSON,
            classes::LESSONS,
            Route::Library(Filter::from(Kind::Lesson)),
        ),
        (
            Section::Library,
            icons::LIBRARY,
            library::TITLE,
            Route::Library(Filter::default()),
        ),
    ];
    html! {
        <div class="stack desk">
            <nav class="desk-nav unprinted" aria-label={common::FOR_TEACHERS.get(language)}>
                for (own, icon, label, route) in sections {
                    <a href={route.to_string()} aria-current={(own == section).then_some("page")}>
                        { icon }
                        { label.get(language) }
                    </a>
                }
            </nav>
            { content }
            <StorageAdvice />
        </div>
    }
}

/// Of the actions, one is primary.
pub fn page_head(title: &str, actions: Html) -> Html {
    html! {
        <div class="page-head">
            <h2 dir="auto">{ title }</h2>
            <div class="row unprinted">{ actions }</div>
        </div>
    }
}

/// The actions that are seldom needed. The dangerous one stands apart, at the foot.
pub fn menu(actions: Html, dangerous: Option<Html>, language: Language) -> Html {
    let close = |_| {
        if let Some(open) = page::find(".menu[open]") {
            let _ = open.remove_attribute("open");
        }
    };
    html! {
        <details class="menu">
            <summary class="button" data-testid="page-menu">
                { icons::MORE }
                <span>{ common::MORE.get(language) }</span>
            </summary>
            <div onclick={close}>
                { actions }
                if let Some(dangerous) = dangerous {
                    <div class="dangerous">{ dangerous }</div>
                }
            </div>
        </details>
    }
}

/// What will be on the page, in outline, and the step that leads to it.
pub fn empty_page(icon: Icon, words: Text, step: Html, language: Language) -> Html {
    html! {
        <div class="empty-page">
            <div class="outlines" aria-hidden="true">
                for _ in 0..3 {
                    <span>
                        { icon }
                        <i />
                        <i />
                    </span>
                }
            </div>
            <p>{ words.get(language) }</p>
            { step }
        </div>
    }
}
