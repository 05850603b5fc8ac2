use trojhra::engine::{Stored, Timeline};
use trojhra::formats::link::{self, LinkError};
use trojhra::formats::query::{Query, QueryError, without_sentence_end};
use trojhra::games::{mosaic, pexeso, triangle};
use trojhra::library::public_address;

use crate::support::{mosaic_setup, pexeso_setup, text_deck, triangle_timeline};

fn shared<T: Stored>(value: &T) -> Query {
    let mut query = Query::default();
    query.unpacked = Some(value.to_text());
    query
}

#[test]
fn a_link_carries_the_level_and_its_deal() {
    let setup = mosaic_setup("!rgby", "ybgr");
    assert_eq!(
        mosaic::Request::from_query(&shared(&setup)),
        Ok(mosaic::Request::Shared(setup))
    );
}

#[test]
fn a_link_carries_the_position_but_no_names() {
    let played = triangle_timeline("n=5&moves=1-2,3-4,2-3");
    let setup = triangle::Setup {
        names: ["Eva".into(), "Ján".into()],
        ..played.setup().clone()
    };
    let position = triangle::Position::to_share(&Timeline::replay(setup, played.log(), 2).unwrap());
    assert!(!position.to_text().contains("Eva"));
    assert_eq!(
        triangle::Position::from_query(&shared(&position))
            .unwrap()
            .0
            .log(),
        "1-2 3-4 "
    );
}

#[test]
fn a_link_carries_the_deck_but_no_names() {
    let request = pexeso::Request::to_share(
        &pexeso_setup("players=Eva", 1).table,
        Some(text_deck(&[("kôň", "horse")])),
    );
    assert!(!request.to_text().contains("Eva"));
    assert_eq!(pexeso::Request::from_query(&shared(&request)), Ok(request));
}

#[test]
fn a_links_version_and_letters_are_checked() {
    assert_eq!(
        link::decode(&link::encode(&[0xfb, 0xff])),
        Ok(vec![0xfb, 0xff])
    );
    assert_eq!(link::decode("3.abc"), Err(LinkError::Newer));
    assert_eq!(
        ["", "abc", "0.abc", "1.a c"].map(link::decode),
        [const { Err(LinkError::Damaged) }; 4]
    );
}

#[test]
fn another_games_record_is_refused() {
    let refused = pexeso::Request::from_query(&shared(&mosaic_setup("!r", "r")));
    assert_eq!(refused, Err(QueryError::Link(LinkError::Damaged)));
}

#[test]
fn a_bad_value_names_its_parameter() {
    let name = |error: Option<QueryError>| match error {
        Some(QueryError::Value { name, .. }) => name,
        _ => "accepted",
    };
    for bad in [
        "n=2",
        "n=13",
        "n=",
        "closer=x",
        "moves=1-1",
        "moves=1-2,2-1",
        "moves=1-8",
        "computer=x",
        "strength=x",
    ] {
        assert!(
            bad.starts_with(name(
                triangle::Position::from_query(&Query::parse(bad)).err()
            )),
            "{bad}"
        );
    }
    for bad in [
        "cards=5",
        "cards=2",
        "cards=66",
        "players=",
        "players=a,A",
        "players=a,b,c,d,e,f,g",
        "again=x",
    ] {
        assert!(
            bad.starts_with(name(pexeso::Request::from_query(&Query::parse(bad)).err())),
            "{bad}"
        );
    }
    for bad in [
        "level=../x",
        "level=",
        "deal=x",
        "seed=4294967296",
        "seed=-1",
    ] {
        assert!(
            bad.starts_with(name(mosaic::Request::from_query(&Query::parse(bad)).err())),
            "{bad}"
        );
    }
}

#[test]
fn only_a_games_own_parameters_start_a_game() {
    let identity = |query: &str| Query::parse(query).identity(triangle::PARAMETERS);
    assert_eq!(identity("lang=sk&fbclid=1"), "");
    assert_eq!(
        identity("n=6&closer=wins"),
        identity("closer=wins&lang=cs&n=6")
    );
    assert_ne!(identity("n=6"), identity("n=6&seed=1"));
}

#[test]
fn a_public_address_is_a_web_address_without_its_route() {
    assert_eq!(
        public_address(" skola.example/hry/#/pexeso").as_deref(),
        Some("https://skola.example/hry/")
    );
    assert_eq!(
        public_address("http://server:8080").as_deref(),
        Some("http://server:8080")
    );
    assert_eq!(
        ["", "hry", "file:///d:/hry", "a b.sk"].map(public_address),
        [None, None, None, None]
    );
}

#[test]
fn the_end_of_a_sentence_is_no_part_of_a_link() {
    for address in ["#/pexeso", "#/pexeso?s=1.eJw-_", "#/trojuholnik?n=6"] {
        assert_eq!(
            [".", ")", ").", ","]
                .map(|end| without_sentence_end(&format!("{address}{end}")).to_owned()),
            [address; 4]
        );
    }
    for address in ["#/pexeso?players=Eva K.", "#/mozaika?level=dom(2)"] {
        assert_eq!(without_sentence_end(address), address);
    }
}
