//! The choices above the preview. Each changes the order.

use yew::prelude::*;

use super::cards::CardSize;
use super::pages::MOST_PUZZLE_PAGES;
use crate::engine::{Grade, Named};
use crate::formats::query::Query;
use crate::games::mosaic::program::course;
use crate::games::mosaic::{DEFAULT_LEVEL, bundled, campaign, level_title};
use crate::games::triangle::{Closer, MAX_VERTICES, MIN_VERTICES};
use crate::i18n::{Text, common, mosaic, paper as texts, pexeso, puzzle, triangle};
use crate::library::Kind;
use crate::platform::page;
use crate::ui::app::{Route, routes, use_app, use_language};
use crate::ui::components::{Button, Checkbox, Choice, Select, icons};
use crate::ui::pages::pexeso::{deck_at_hand, deck_choices};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    pub order: Query,
    pub onchange: Callback<Query>,
}

impl Props {
    /// Each option is a value and its words. A value that is not among them is added.
    fn select(
        &self,
        label: Text,
        testid: &'static str,
        mut options: Vec<(String, String)>,
        chosen: &str,
        apply: impl Fn(Query, &str) -> Query + 'static,
    ) -> Html {
        let at = options.iter().position(|option| option.0 == chosen).unwrap_or(options.len());
        options.extend((at == options.len()).then(|| (chosen.into(), "…".into())));
        let choices: Vec<Choice<usize>> = options
            .iter()
            .cloned()
            .enumerate()
            .map(|(value, (name, words))| Choice { value, name, words })
            .collect();
        let order = self.order.clone();
        html! { <Select<usize> key={testid} {label} {testid} {choices} chosen={at} onchange={self.onchange.reform(move |at: usize| apply(order.clone(), &options[at].0))} /> }
    }

    fn parameter(
        &self,
        label: Text,
        name: &'static str,
        options: Vec<(String, String)>,
        usual: &str,
    ) -> Html {
        self.select(
            label,
            name,
            options,
            self.order.get(name).unwrap_or(usual),
            move |order, value| order.with(name, value).with("generate", "").with("moves", ""),
        )
    }

    fn switch(&self, label: Text, name: &'static str) -> Html {
        let order = self.order.clone();
        html! { <Checkbox key={name} {label} checked={self.order.get(name) == Some("yes")} onchange={self.onchange.reform(move |on| order.clone().with(name, if on { "yes" } else { "" }))} /> }
    }
}

#[component]
pub fn Options(props: &Props) -> Html {
    let (app, language, order) = (use_app(), use_language(), &props.order);
    let worded = |options: &[(&str, Text)]| {
        options.iter().map(|(name, words)| ((*name).into(), words.get(language).into())).collect()
    };
    let numbers = |range: std::ops::RangeInclusive<usize>| {
        range.map(|number| (number.to_string(), number.to_string())).collect()
    };
    let own_levels = || {
        app.library()
            .items()
            .into_iter()
            .filter(|item| !item.binned && item.content.kind() == Kind::Level)
            .map(|item| (item.id.into(), item.name.clone()))
    };
    let shuffled = order.clone();
    let shuffle = html! { <Button key="seed" icon={icons::SHUFFLE} label={mosaic::SHUFFLE} testid="shuffle" onpress={props.onchange.reform(move |()| shuffled.clone().with("seed", &page::short_seed().to_string()))} /> };
    let key = props.switch(texts::WITH_KEY, "key");
    let controls: Vec<Html> = match props.route {
        routes::MOSAIC_PRINT => {
            let kind = order.get("sheet").unwrap_or(if order.get("task").is_some() {
                "task"
            } else {
                "level"
            });
            let kinds = worded(&[
                ("level", texts::LEVEL),
                ("task", texts::TASK),
                ("course", texts::COURSE),
                ("grid", texts::GRID),
            ]);
            let what = props.select(texts::WHAT, "sheet", kinds, kind, |order, kind| {
                let task =
                    course().next().filter(|_| kind == "task").map_or("", |first| first.name);
                order.with("sheet", kind).with("task", task)
            });
            let levels = bundled(DEFAULT_LEVEL)
                .into_iter()
                .chain(campaign())
                .map(|file| (file.name.into(), level_title(file.name, language).into()));
            let tasks = course().map(|file| (file.name.into(), file.title(language)));
            match kind {
                "grid" => vec![what],
                "course" => vec![what, key],
                "task" => vec![
                    what,
                    props.parameter(texts::WHICH, "task", tasks.chain(own_levels()).collect(), ""),
                    key,
                ],
                _ => vec![
                    what,
                    props.parameter(
                        texts::WHICH,
                        "level",
                        levels.chain(own_levels()).collect(),
                        order.get("generate").unwrap_or(DEFAULT_LEVEL),
                    ),
                    shuffle,
                    key,
                ],
            }
        }
        routes::TRIANGLE_PRINT => {
            let kinds: Vec<_> = [("", texts::BOARDS)]
                .into_iter()
                .chain(Grade::ALL.iter().map(|&grade| (grade.name(), puzzle::title(Some(grade)))))
                .collect();
            let what = props.parameter(texts::WHAT, "puzzle", worded(&kinds), "");
            let closers: Vec<_> = Closer::ALL
                .iter()
                .map(|&closer| (closer.name(), triangle::closer(closer)))
                .collect();
            match order.get("puzzle") {
                Some(_) => vec![
                    what,
                    props.parameter(
                        texts::PAGES,
                        "pages",
                        numbers(1..=MOST_PUZZLE_PAGES as usize),
                        "1",
                    ),
                    shuffle,
                    key,
                ],
                None => vec![
                    what,
                    props.parameter(
                        triangle::VERTICES,
                        "n",
                        numbers(MIN_VERTICES..=MAX_VERTICES),
                        "7",
                    ),
                    props.parameter(
                        triangle::ENDING,
                        "closer",
                        worded(&closers),
                        Closer::Loses.name(),
                    ),
                ],
            }
        }
        routes::LESSON_PRINT => vec![key],
        _ => {
            let what = props.parameter(
                texts::WHAT,
                "sheet",
                worded(&[("cards", texts::CARDS), ("worksheet", texts::WORKSHEET)]),
                "cards",
            );
            let mut decks: Vec<(String, String)> =
                deck_choices(&app).into_iter().map(|choice| (choice.name, choice.words)).collect();
            let unlisted =
                order.get("deck").filter(|&name| decks.iter().all(|deck| deck.0 != name));
            decks.extend(
                unlisted.and_then(|name| Some((name.into(), deck_at_hand(&app, name).ok()?.name))),
            );
            let deck = props.parameter(texts::WHICH, "deck", decks, "pictures");
            let sizes = CardSize::ALL
                .iter()
                .zip([common::SMALL, common::MEDIUM, common::LARGE])
                .map(|(size, words)| {
                    (
                        size.name().into(),
                        format!("{} · {} mm", words.get(language), size.millimetres()),
                    )
                });
            match order.get("sheet") {
                Some("worksheet") => vec![what, deck, shuffle, key],
                _ => vec![
                    what,
                    deck,
                    props.parameter(
                        texts::CARD_SIZE,
                        "size",
                        sizes.collect(),
                        CardSize::Medium.name(),
                    ),
                    props.switch(pexeso::PRINT_BACKS, "backs"),
                ],
            }
        }
    };
    html! { <div class="row bottom">{for controls}</div> }
}
