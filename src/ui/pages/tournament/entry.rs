//! A new tournament: who plays, what, and by which format.

use yew::prelude::*;

use crate::classroom::tournament::{
    Contest, FEWEST_PLAYERS, Format, LESSON_MINUTES, MOST_PLAYERS, Timing, Tournament,
};
use crate::decks::BuiltIn;
use crate::engine::{Id, Language, Named};
use crate::i18n::{Message, Text, classes, pexeso, tournament as texts, triangle};
use crate::library::{Content, Item, Kind};
use crate::platform::page;
use crate::routes::Route;
use crate::ui::app::{App, use_app, use_language, use_library};
use crate::ui::components::{Button, Choice, Look, Select, icons, named_choices, plain_numbers};
use crate::ui::pages::desk::{ClassPaste, ClassSelect};
use crate::ui::pages::pexeso::deck_choices;
use crate::ui::play::{Frame, Heading, NoticeBoard};

/// Neither game can be drawn on these: six vertices always hold a triangle, and the pairs are odd
/// in number.
const VERTICES: [usize; 3] = [6, 7, 8];
const CARDS: [usize; 3] = [10, 18, 30];
const MOST_SWISS_ROUNDS: usize = 9;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Why the tournament that was asked for is not on show.
    #[prop_or_default]
    pub problem: Option<Text>,
}

#[component]
pub fn NewTournament(Props { problem }: &Props) -> Html {
    let app = use_app();
    let library = use_library();
    let running = library.latest(Kind::Tournament);
    let class = use_state(|| None::<Id>);
    let pasted = use_state(Vec::new);
    let onnames = use_callback(pasted.setter(), |names, pasted| pasted.set(names));
    let listed = class
        .and_then(|id| library.class(id))
        .map(|class| class.names());
    let names = listed.clone().unwrap_or_else(|| Vec::clone(&pasted));

    html! {
        <Frame heading={Heading::new(texts::TITLE)}>
            <div class="stack planner">
                <div>
                    <NoticeBoard problems={Vec::from_iter(problem.map(Message::from))} />
                </div>
                <div class="entry">
                    <div class="stack">
                        if !library.classes().is_empty() {
                            <ClassSelect
                                chosen={*class}
                                none={classes::PASTED_NAMES}
                                onchange={class.setter().to_callback()}
                            />
                        }
                        if let Some(listed) = listed {
                            <p>
                                { classes::read(listed.len(), listed.join(", ")).get(app.language()) }
                            </p>
                        } else {
                            <ClassPaste names={Vec::clone(&pasted)} {onnames} />
                        }
                    </div>
                    <EntryForm class={*class} {names} />
                </div>
                if let Some(item) = running {
                    <Button
                        icon={icons::LEFT}
                        label={texts::BACK}
                        testid="to-tournament"
                        onpress={app.going_to(Route::Tournament(Some(item.id)))}
                    />
                }
            </div>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    class: Option<Id>,
    names: Vec<String>,
}

#[component]
fn EntryForm(&FormProps { class, ref names }: &FormProps) -> Html {
    let app = use_app();
    let language = use_language();
    let names = names.clone();
    let contest = use_state(|| Contest::Triangle {
        vertices: VERTICES[0],
    });
    // Until they are chosen, they follow the number of players.
    let chosen_format = use_state(|| None);
    let chosen_rounds = use_state(|| None);

    let chosen_boards = use_state(|| None);
    let players = names.len().clamp(FEWEST_PLAYERS, MOST_PLAYERS);
    let most_rounds = MOST_SWISS_ROUNDS.min((players - 1) | 1);
    let rounds = chosen_rounds
        .unwrap_or(Format::usual_rounds(players))
        .min(most_rounds);
    let mut timing = Timing {
        players,
        swiss_rounds: rounds,
        match_minutes: contest.minutes(),
        boards: 1,
    };
    timing.boards = chosen_boards
        .unwrap_or(timing.fewest_boards())
        .min(players / 2);
    let format = chosen_format
        .or(timing.best_format())
        .unwrap_or(Format::Knockout);
    let mut about = if names.is_empty() {
        Vec::new()
    } else {
        duration(timing, format, language)
    };
    about.push(texts::tie_break(format).into());

    let formats = named_choices(|format| texts::format(format).get(language));
    let chosen_contest = Contest::clone(&contest);
    let onstart = app.callback(move |app, ()| {
        start(
            app,
            class,
            names.clone(),
            chosen_contest.clone(),
            format,
            rounds,
        )
    });

    html! {
        <div class="stack">
            { contest_fields(&app, &contest, contest.setter().to_callback()) }
            <div class="row">
                <Select<Format>
                    label={texts::FORMAT}
                    testid="tournament-format"
                    choices={formats}
                    chosen={format}
                    onchange={chosen_format.setter().to_callback().reform(Some)}
                />
                if format == Format::Swiss {
                    <Select<usize>
                        label={texts::ROUNDS}
                        choices={plain_numbers(1..=most_rounds)}
                        chosen={rounds}
                        onchange={chosen_rounds.setter().to_callback().reform(Some)}
                    />
                }
            </div>
            <Select<usize>
                label={texts::BOARDS}
                testid="tournament-boards"
                choices={plain_numbers(1..=players / 2)}
                chosen={timing.boards}
                onchange={chosen_boards.setter().to_callback().reform(Some)}
            />
            <p data-testid="duration">{ Message::join(&about, language) }</p>
            <Button
                icon={icons::CUP}
                label={texts::START}
                look={Look::Primary}
                testid="start"
                once=true
                onpress={onstart}
            />
        </div>
    }
}

/// How long it will take, and what would fit a lesson if this does not.
fn duration(timing: Timing, format: Format, language: Language) -> Vec<Message> {
    let rounds = timing.rounds(format);
    let minutes = timing.minutes(format);
    let advice = match timing.best_format() {
        _ if minutes <= LESSON_MINUTES => None,
        Some(best) => Some(texts::fits_a_lesson(
            LESSON_MINUTES,
            texts::format(best).get(language),
        )),
        None => Some(texts::needs_boards(LESSON_MINUTES, timing.fewest_boards())),
    };
    [texts::size(
        rounds.iter().sum::<usize>(),
        rounds.len(),
        minutes,
    )]
    .into_iter()
    .chain(advice)
    .collect()
}

fn game_title(contest: &Contest) -> Text {
    match contest {
        Contest::Triangle { .. } => triangle::TITLE,
        Contest::Pexeso { .. } => pexeso::TITLE,
    }
}

fn contest_fields(app: &App, contest: &Contest, onchange: Callback<Contest>) -> Html {
    let usual = [
        (
            "trojuholnik",
            Contest::Triangle {
                vertices: VERTICES[0],
            },
        ),
        (
            "pexeso",
            Contest::Pexeso {
                deck: BuiltIn::Pictures.name().into(),
                cards: CARDS[1],
            },
        ),
    ];
    let games = usual.map(|(name, usual)| {
        let title = game_title(&usual);
        let value = if title == game_title(contest) {
            contest.clone()
        } else {
            usual
        };
        Choice::new(value, name, title.get(app.language()))
    });
    let details = match contest.clone() {
        Contest::Triangle { vertices } => {
            let set_vertices = onchange.reform(|vertices| Contest::Triangle { vertices });
            html! {
                <Select<usize>
                    label={triangle::VERTICES}
                    choices={plain_numbers(VERTICES)}
                    chosen={vertices}
                    onchange={set_vertices}
                />
            }
        }
        Contest::Pexeso { deck, cards } => {
            let chosen = deck.clone();
            let set_deck = onchange.reform(move |deck| Contest::Pexeso { deck, cards });
            let set_cards = onchange.reform(move |cards| Contest::Pexeso {
                deck: deck.clone(),
                cards,
            });
            html! {
                <>
                    <Select<String>
                        label={pexeso::DECKS}
                        choices={deck_choices(app)}
                        {chosen}
                        onchange={set_deck}
                    />
                    <Select<usize>
                        label={pexeso::CARDS}
                        choices={plain_numbers(CARDS)}
                        chosen={cards}
                        onchange={set_cards}
                    />
                </>
            }
        }
    };

    html! {
        <>
            <Select<Contest>
                label={texts::GAME}
                testid="tournament-game"
                choices={games.to_vec()}
                chosen={contest.clone()}
                {onchange}
            />
            <div class="row">{ details }</div>
        </>
    }
}

fn start(
    app: &App,
    class: Option<Id>,
    names: Vec<String>,
    contest: Contest,
    format: Format,
    rounds: usize,
) {
    let language = app.language();
    let name = format!(
        "{} · {}",
        texts::TITLE.get(language),
        game_title(&contest).get(language)
    );
    app.clear_notices();
    match Tournament::new(names, contest, format, rounds, &mut page::chance(None)) {
        Ok(tournament) => {
            let item = app.library().add(Item {
                class,
                ..Item::new(&name, Content::Tournament(tournament.into()))
            });
            app.redirect(Route::Tournament(Some(item.id)));
        }
        Err(error) => app.fail(error),
    }
}
