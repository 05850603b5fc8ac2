//! The page that asks who is there.

use futures::future::LocalBoxFuture;
use yew::prelude::*;

use crate::classroom::{Cover, LONGEST_NAME, ListedPupil};
use crate::engine::Language;
use crate::formats::text::tidy;
use crate::i18n::{Message, common, lesson as texts};
use crate::ui::app::{Store, use_app, use_store};
use crate::ui::components::{Button, Look, TextField, icons};
use crate::ui::play::{Frame, Heading, NoticeBoard};

#[derive(Clone)]
pub struct Who {
    pub name: String,
    /// The number in the class's list, of a name that was tapped.
    pub listed: Option<u32>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub cover: Cover,
    pub onstart: Callback<Who, LocalBoxFuture<'static, Result<(), Message>>>,
    /// What stands below the field. It may still be on its way.
    pub others: Store<Option<Html>>,
}

#[component]
pub fn Question(
    Props {
        cover,
        onstart,
        others,
    }: &Props,
) -> Html {
    let app = use_app();
    let others = use_store(others).clone();
    let typed = use_state(String::new);
    let is_waiting = use_state(|| false);
    let onstart = {
        let onstart = onstart.clone();
        let is_waiting = is_waiting.clone();
        app.callback(move |app, who: Who| {
            if who.name.is_empty() {
                app.fail(texts::NAME_FIRST);
            } else if !*is_waiting {
                let started = onstart.emit(who);
                let is_waiting = is_waiting.setter();
                is_waiting.set(true);
                app.spawn(async move |_| {
                    let result = started.await;
                    is_waiting.set(false);
                    result
                });
            }
        })
    };
    let tapping = |pupil: &ListedPupil| {
        let who = Who {
            name: pupil.name.clone(),
            listed: Some(pupil.number),
        };
        onstart.reform(move |_| who.clone())
    };
    let name = pupils_name(&typed);
    let ontyped = onstart.reform(move |()| Who {
        name: name.clone(),
        listed: None,
    });
    let onsubmit = ontyped.reform(|event: SubmitEvent| event.prevent_default());
    let label = if *is_waiting {
        common::LOADING
    } else {
        texts::START
    };
    html! {
        <Frame heading={Heading::new(texts::TITLE)}>
            <div class="stack lesson-page">
                <NoticeBoard />
                { title_and_instruction(cover) }
                if !cover.names.is_empty() {
                    <div
                        class="seats"
                        role="group"
                        aria-label={texts::YOUR_NAME.get(app.language())}
                    >
                        for pupil in &cover.names {
                            <button
                                class="button"
                                dir="auto"
                                data-seat={pupil.name.clone()}
                                data-once=""
                                onclick={tapping(pupil)}
                            >
                                { &pupil.name }
                            </button>
                        }
                    </div>
                }
                <form
                    class="row name-form"
                    {onsubmit}
                >
                    <TextField
                        label={texts::YOUR_NAME}
                        testid="pupil-name"
                        value={String::clone(&typed)}
                        oninput={typed.setter().to_callback()}
                    />
                    <Button
                        icon={icons::PLAY}
                        {label}
                        look={Look::Primary}
                        testid="start"
                        once=true
                        onpress={ontyped}
                    />
                </form>
                <div class="stack">{ others }</div>
            </div>
        </Frame>
    }
}

pub fn pupils_name(typed: &str) -> String {
    tidy(typed).chars().take(LONGEST_NAME).collect()
}

pub fn title_and_instruction(cover: &Cover) -> Html {
    html! {
        <>
            <h2 class="lesson-title" dir="auto">{ &cover.title }</h2>
            if !cover.instruction.is_empty() {
                <p class="lesson-instruction" dir="auto">{ &cover.instruction }</p>
            }
        </>
    }
}

pub fn no_lesson_page(language: Language) -> Html {
    html! {
        <Frame heading={Heading::new(texts::TITLE)}>
            <div class="article">
                <NoticeBoard />
                <p class="tagline">{ texts::NO_LESSON.get(language) }</p>
            </div>
        </Frame>
    }
}
