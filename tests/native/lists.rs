use trojhra::formats::text::decode;
use trojhra::import::delimited::Separator;
use trojhra::import::{Choices, List, ListError, MAX_CELLS, MAX_LIST_MEGABYTES, Reason};

use crate::support::folder;

fn read(text: &str) -> List {
    List::read(text, Choices::default()).unwrap()
}

/// The pairs as `front→back`, joined by ` | `.
fn shown(list: &List) -> String {
    let pairs = list
        .pairs
        .iter()
        .map(|pair| format!("{}→{}", pair.0[0].text().unwrap(), pair.0[1].text().unwrap()));
    pairs.collect::<Vec<_>>().join(" | ")
}

fn remarks(list: &List) -> Vec<(usize, Reason)> {
    list.remarks.iter().map(|remark| (remark.line, remark.reason)).collect()
}

#[test]
fn every_kind_of_list_gives_the_same_six_pairs() {
    for (name, bytes) in folder("cases/decks/same") {
        let list = read(&decode(&bytes, MAX_LIST_MEGABYTES).unwrap());
        assert_eq!(
            shown(&list),
            "kôň→horse | žaba→frog | ťava→camel | ísť→go; walk | řeka→river, stream | ľad→ice",
            "{name}"
        );
        let expected = match name.as_str() {
            "heading.csv" => vec![(1, Reason::Heading)],
            "title-and-gaps.csv" => vec![(1, Reason::Title)],
            _ => Vec::new(),
        };
        assert_eq!(remarks(&list), expected, "{name}");
    }
}

#[test]
fn signs_inside_words_and_numbers_are_content() {
    for (text, pairs) in [
        ("1,5;jeden a pol\n2,5;dva a pol", "1,5→jeden a pol | 2,5→dva a pol"),
        ("1/2;0,5\n1/4;0,25", "1/2→0,5 | 1/4→0,25"),
        ("1,5\n2,25 kg\n-3,5", "1,5→1,5 | 2,25 kg→2,25 kg | -3,5→-3,5"),
        ("0,5 - pol\n0,25 - štvrť", "0,5→pol | 0,25→štvrť"),
        ("e-mail\nT-shirt", "e-mail→e-mail | T-shirt→T-shirt"),
        ("tričko - T-shirt\nzima -cold\nmínus - -5", "tričko→T-shirt | zima→cold | mínus→-5"),
        ("5 - 3 = 2\n7 - 1 = 6", "5 - 3→2 | 7 - 1→6"),
        ("a<b;<b>less</b>\n=1+1;a&b", "a<b→<b>less</b> | =1+1→a&b"),
        ("=1+1\n=2+2", "=1+1→=1+1 | =2+2→=2+2"),
        ("2 + 2 = 4;true\n2 + 2 = 5;false", "2 + 2 = 4→true | 2 + 2 = 5→false"),
        ("ísť - go; walk\nbežať - run; jog", "ísť→go; walk | bežať→run; jog"),
        ("pes - dog\nmačka = cat\nkôň – horse", "pes→dog | mačka→cat | kôň→horse"),
        ("#separator:tab;\n#guid column:1;\nq0;pes;dog", "pes→dog"),
        ("pes=dog\nmačka=cat", "pes→dog | mačka→cat"),
        ("3x4,12\n5x5,25", "3x4→12 | 5x5→25"),
        ("\"a;b\",c\n\"d;e\",f", "a;b→c | d;e→f"),
        (
            "\"ahoj\" po anglicky\thello\n5\" disk\t\"disketa\nx\ty",
            "\"ahoj\" po anglicky→hello | 5\" disk→\"disketa | x→y",
        ),
        ("pes\nmačka\nrieka, potok", "pes→pes | mačka→mačka | rieka, potok→rieka, potok"),
        ("pes,dog;mačka,cat;kôň,horse;", "pes→dog | mačka→cat | kôň→horse"),
    ] {
        assert_eq!(shown(&read(text)), pairs, "{text}");
    }
}

#[test]
fn empty_columns_and_row_numbers_are_passed_over() {
    let list = read(";Lekcia 3;;;\n;;;;\n;č.;Otázka;;Odpoveď\n;1.;pes;;dog\n;2.;mačka;;cat");
    assert_eq!((list.separator, list.columns, list.heading), (Separator::Semicolon, [2, 4], true));
    assert_eq!(shown(&list), "pes→dog | mačka→cat");
}

#[test]
fn only_usual_words_make_a_heading() {
    for heading in [
        "Česky;Anglicky",
        "slovenčina;nemčina",
        "po slovensky;po anglicky",
        "Front;Back",
        "čeština;němčina",
        "SK;EN",
    ] {
        assert!(read(&format!("{heading}\npes;dog")).heading, "{heading}");
    }
    for pair in ["Slovensko;Bratislava", "otázka;hrad", "Rusko;Česko", "ruky;hands"] {
        assert!(!read(&format!("{pair}\npes;dog")).heading, "{pair}");
    }
}

#[test]
fn the_teacher_can_overrule_every_guess() {
    let choices =
        Choices { separator: Some(Separator::Colon), columns: Some([2, 0]), heading: Some(true) };
    assert_eq!(shown(&List::read("a;x:b:c\nd;y:e:f", choices).unwrap()), "f→d;y");
    let no_heading = Choices { heading: Some(false), ..Choices::default() };
    assert_eq!(shown(&List::read("otázka;question", no_heading).unwrap()), "otázka→question");
}

#[test]
fn no_row_vanishes_silently() {
    let list =
        read(&format!("a;b\n\"two\nlines\";c\nalone\n;d\ne;{}\nf;g;h\ni;j", "x".repeat(201)));
    assert_eq!(shown(&list), "a→b | two lines→c | f→g | i→j");
    assert_eq!(
        remarks(&list),
        [
            (4, Reason::EmptySide),
            (5, Reason::EmptySide),
            (6, Reason::TooLong),
            (7, Reason::ExtraCell)
        ]
    );
}

#[test]
fn anki_cards_give_the_answer_under_the_rule() {
    let list = read(
        "#separator:tab\n#html:true\n\
         1 &lt; 2\t\"1 &lt; 2\n\n<hr id=\"\"answer\"\">\n\n<style>b{}</style>yes<br>&#225;no [sound:a.mp3]\"\n\
         \"<img src=\"\"a.jpg\"\">\"\tpicture",
    );
    assert_eq!(shown(&list), "1 < 2→yes áno");
    assert_eq!(remarks(&list), [(8, Reason::MissingMedia)]);
}

#[test]
fn limits_hold_exactly() {
    let rows = |count: usize| {
        List::read(&format!("{};b\n", "ž".repeat(200)).repeat(count), Choices::default())
    };
    assert_eq!(rows(2000).map(|list| list.pairs.len()), Ok(2000));
    assert_eq!(rows(2001), Err(ListError::TooManyPairs));
    assert_eq!(rows(0), Err(ListError::Empty));
}

#[test]
fn blank_cells_count_towards_the_limit_unless_they_trail_the_list() {
    for sign in [";", ",", "\t", "|", "\n"] {
        let padded = format!("a{}b", sign.repeat(MAX_CELLS + 1));
        assert_eq!(List::read(&padded, Choices::default()), Err(ListError::TooManyCells));
    }
    assert_eq!(List::read(";\n;;\n", Choices::default()), Err(ListError::Empty));
    assert_eq!(shown(&read(&format!("a;1\nb;2\n{}", ";;\n".repeat(MAX_CELLS)))), "a→1 | b→2");
}
