use trojhra::engine::Id;
use trojhra::formats::query::Query;
use trojhra::library::{Kind, Order};
use trojhra::routes::{Filter, NoSuchPage, Opening, Paper, Route, Seat, Subject};

#[test]
fn every_route_is_read_back_from_its_address() {
    let id = Id::of("item");
    let file = Subject::BuiltIn("Úloha 5.A (ťažká)?".into());
    let query = Query::parse("level=02-smajlik&seed=7");
    let search = "žaba & 5.".into();
    for route in [
        Route::Home,
        Route::Guide,
        Route::Library(Filter::default()),
        Route::Library(Filter {
            search,
            kind: Some(Kind::Deck),
            order: Order::Newest,
        }),
        Route::Mosaic(Opening::Saved),
        Route::Mosaic(Opening::Asked(query.clone())),
        Route::Mosaic(Opening::Tried(id.into())),
        Route::Triangle(Opening::Earlier(id)),
        Route::Triangle(Opening::New),
        Route::Pexeso(Opening::Picked("add-1-20".into())),
        Route::Editor(None),
        Route::Editor(Some(id.into())),
        Route::Program(file),
        Route::ProgramLink(query.clone()),
        Route::WhyNoDraw,
        Route::DeckMaker(Some("capitals".into())),
        Route::Print(Paper::Mosaic, query),
        Route::Planner(Some(id)),
        Route::Lesson(Seat::Empty(id)),
        Route::Lesson(Seat::Preview(id)),
        Route::Task(Seat::Pupil(id), 7),
        Route::Results(id),
        Route::Tournament(Some(id)),
        Route::NewTournament,
        Route::Match {
            tournament: id,
            round: 0,
            index: 2,
        },
    ] {
        assert_eq!(route.to_string().parse(), Ok(route));
    }
}

#[test]
fn every_address_in_the_manual_names_a_page() {
    let rows = include_str!("../../docs/page-contract.md").lines();
    let paths = rows.filter_map(|row| Some(row.strip_prefix("| `#/")?.split_once('`')?.0));
    let paths: Vec<String> = paths
        .map(|path| path.replace("<id>", "0123456789abcdef").replace("<n>", "1"))
        .collect();
    assert!(paths.len() >= 17);
    for path in paths {
        let address = format!("#/{path}");
        assert_eq!(
            address.parse::<Route>().map(|route| route.to_string()),
            Ok(address)
        );
    }
}

#[test]
fn slashes_capitals_a_language_and_a_sentences_end_do_not_count() {
    for address in [
        "#mozaika",
        "#/Mozaika/",
        "#//mozaika?lang=sk",
        "#/mozaika).",
    ] {
        assert_eq!(
            address.parse(),
            Ok(Route::Mosaic(Opening::Saved)),
            "{address}"
        );
    }
}

#[test]
fn a_bad_id_or_a_name_that_leaves_its_folder_names_no_page() {
    for path in [
        "nowhere",
        "results/12",
        "mozaika/program/..%2Fx",
        "tournament/0123456789abcdef/0/1",
    ] {
        assert_eq!(
            format!("#/{path}").parse::<Route>(),
            Err(NoSuchPage(path.into()))
        );
    }
}
