//! The choices above the preview. Each changes one parameter of the address.

use yew::prelude::*;

use super::pages::MOST_PUZZLE_PAGES;
use crate::engine::{Grade, Named};
use crate::formats::query::Query;
use crate::games::mosaic::program::course;
use crate::games::mosaic::{DEFAULT_LEVEL, bundled, campaign, level_title};
use crate::games::triangle::{Closer, MAX_VERTICES, MIN_VERTICES};
use crate::i18n::{Text, common, mosaic, paper as texts, pexeso, puzzle, triangle};
use crate::library::Kind;
use crate::platform::page;
use crate::routes::{Paper, Route};
use crate::ui::app::App;
use crate::ui::components::{Button, Checkbox, Choice, Select, TextField, icons};
use crate::ui::pages::pexeso::{deck_at_hand, deck_choices};
use crate::ui::pages::sheets::CardSize;

pub fn options(app: &App, paper: Paper, query: &Query) -> Html {
    let onchange = app.callback(move |app, query| {
        app.clear_notices();
        app.redirect(Route::Print(paper, query));
    });
    let form = Form {
        app,
        query,
        onchange,
    };
    let controls = match paper {
        Paper::Mosaic => mosaic_controls(&form),
        Paper::Triangle => triangle_controls(&form),
        Paper::Pexeso => pexeso_controls(&form),
        Paper::Lesson => vec![form.seed_controls(), form.key_switch()],
    };
    html! {
        <div class="row bottom">{ for controls }</div>
    }
}

fn mosaic_controls(form: &Form) -> Vec<Html> {
    let language = form.app.language();
    let usual_sheet = if form.query.get("task").is_some() {
        "task"
    } else {
        "level"
    };
    let sheet = form.query.get("sheet").unwrap_or(usual_sheet);
    let sheets = form.worded([
        ("level", texts::LEVEL),
        ("task", texts::TASK),
        ("course", texts::COURSE),
        ("grid", texts::GRID),
    ]);
    let what = form.select(texts::WHAT, "sheet", sheets, sheet, |query, sheet| {
        let first_task = course().next().filter(|_| sheet == "task");
        query
            .with("sheet", sheet)
            .with("task", first_task.map_or("", |task| task.name))
    });
    let own = form.app.library().listed(Kind::Level);
    let own = own.iter().map(|item| Choice::named(item.id, &item.name));

    match sheet {
        "grid" => vec![what],
        "course" => vec![what, form.key_switch()],
        "task" => {
            let tasks = course().map(|file| Choice::named(file.name, file.title(language)));
            vec![
                what,
                form.parameter(texts::WHICH, "task", tasks.chain(own).collect(), ""),
                form.key_switch(),
            ]
        }
        _ => {
            let files = bundled(DEFAULT_LEVEL).into_iter().chain(campaign());
            let levels =
                files.map(|file| Choice::named(file.name, level_title(file.name, language)));
            let usual = form.query.get("generate").unwrap_or(DEFAULT_LEVEL);
            let which = form.parameter(texts::WHICH, "level", levels.chain(own).collect(), usual);
            vec![what, which, form.seed_controls(), form.key_switch()]
        }
    }
}

fn triangle_controls(form: &Form) -> Vec<Html> {
    let puzzles = Grade::ALL
        .iter()
        .map(|&grade| (grade.name(), puzzle::title(Some(grade))));
    let sheets = form.worded([("", texts::BOARDS)].into_iter().chain(puzzles));
    let what = form.parameter(texts::WHAT, "puzzle", sheets, "");
    if form.query.get("puzzle").is_some() {
        let pages = form.parameter(
            texts::PAGES,
            "pages",
            numbers(1..=MOST_PUZZLE_PAGES as usize),
            "1",
        );
        return vec![what, pages, form.seed_controls(), form.key_switch()];
    }
    let closers = form.worded(
        Closer::ALL
            .iter()
            .map(|&closer| (closer.name(), triangle::closer(closer))),
    );
    vec![
        what,
        form.parameter(
            triangle::VERTICES,
            "n",
            numbers(MIN_VERTICES..=MAX_VERTICES),
            "7",
        ),
        form.parameter(triangle::ENDING, "closer", closers, Closer::Loses.name()),
    ]
}

fn pexeso_controls(form: &Form) -> Vec<Html> {
    let sheets = form.worded([
        ("cards", texts::CARDS),
        ("worksheet", texts::WORKSHEET),
        ("test", texts::TEST),
    ]);
    let what = form.parameter(texts::WHAT, "sheet", sheets, "cards");
    let mut decks = deck_choices(form.app);
    if let Some(name) = form.query.get("deck")
        && decks.iter().all(|deck| deck.value != name)
        && let Ok(unlisted) = deck_at_hand(form.app, name)
    {
        decks.push(Choice::named(name, unlisted.name));
    }
    let which = form.parameter(texts::WHICH, "deck", decks, "pictures");
    if matches!(form.query.get("sheet"), Some("worksheet" | "test")) {
        return vec![what, which, form.seed_controls(), form.key_switch()];
    }
    let size = |(size, words): (&CardSize, Text)| {
        Choice::named(
            size.name(),
            format!(
                "{} · {} mm",
                words.get(form.app.language()),
                size.millimetres()
            ),
        )
    };
    let sizes = CardSize::ALL
        .iter()
        .zip([common::SMALL, common::MEDIUM, common::LARGE])
        .map(size);
    let size = form.parameter(
        texts::CARD_SIZE,
        "size",
        sizes.collect(),
        CardSize::Medium.name(),
    );
    vec![what, which, size, form.switch(pexeso::PRINT_BACKS, "backs")]
}

fn numbers(range: impl Iterator<Item = usize>) -> Vec<Choice<String>> {
    range
        .map(|number| Choice::named(number, number.to_string()))
        .collect()
}

/// Makes the controls, which show the query and change it.
struct Form<'a> {
    app: &'a App,
    query: &'a Query,
    onchange: Callback<Query>,
}

impl Form<'_> {
    fn changing<T>(&self, change: impl Fn(Query, T) -> Query + 'static) -> Callback<T> {
        let query = self.query.clone();
        self.onchange
            .reform(move |value| change(query.clone(), value))
    }

    fn worded(
        &self,
        values: impl IntoIterator<Item = (&'static str, Text)>,
    ) -> Vec<Choice<String>> {
        let choice =
            |(value, words): (&str, Text)| Choice::named(value, words.get(self.app.language()));
        values.into_iter().map(choice).collect()
    }

    /// A value from the address that is not among the choices is added to them.
    fn select(
        &self,
        label: Text,
        testid: &'static str,
        mut choices: Vec<Choice<String>>,
        chosen: &str,
        change: impl Fn(Query, &str) -> Query + 'static,
    ) -> Html {
        if choices.iter().all(|choice| choice.value != chosen) {
            choices.push(Choice::named(chosen, "…"));
        }
        let onchange = self.changing(move |query, value: String| change(query, &value));
        html! {
            <Select<String>
                key={testid}
                {label}
                {testid}
                {choices}
                chosen={chosen.to_owned()}
                {onchange}
            />
        }
    }

    /// Any choice leaves a generated level or a position behind.
    fn parameter(
        &self,
        label: Text,
        name: &'static str,
        choices: Vec<Choice<String>>,
        usual: &str,
    ) -> Html {
        let chosen = self.query.get(name).unwrap_or(usual);
        self.select(label, name, choices, chosen, move |query, value| {
            query
                .with(name, value)
                .with("generate", "")
                .with("moves", "")
        })
    }

    fn switch(&self, label: Text, name: &'static str) -> Html {
        let checked = self.query.get(name) == Some("yes");
        let onchange =
            self.changing(move |query, is_on| query.with(name, if is_on { "yes" } else { "" }));
        html! {
            <Checkbox key={name} {label} {checked} {onchange} />
        }
    }

    fn key_switch(&self) -> Html {
        self.switch(texts::WITH_KEY, "key")
    }

    fn seed_controls(&self) -> Html {
        let onpress =
            self.changing(|query, ()| query.with("seed", &page::short_seed().to_string()));
        let seed = self.query.get("seed").unwrap_or_default().to_owned();
        let onchange = self.changing(|query, typed: String| query.with("seed", typed.trim()));
        html! {
            <key="seed">
                <TextField label={texts::SET_NUMBER} testid="seed" value={seed} {onchange} />
                <Button icon={icons::SHUFFLE} label={mosaic::SHUFFLE} testid="shuffle" {onpress} />
            </>
        }
    }
}
