use trojhra::import::{About, Choices, List, ListError, MAX_CELLS, Pictures, Reason, Separator};

use crate::support::{folder, list as read, shown, text_of};

fn read_as(text: &str, choices: &Choices) -> Result<List, ListError> {
    List::read(text, choices, &Pictures::new())
}

fn remarks(list: &List) -> Vec<(usize, Reason)> {
    list.remarks
        .iter()
        .map(|remark| (remark.line, remark.reason.clone()))
        .collect()
}

#[test]
fn every_kind_of_list_gives_the_same_six_pairs() {
    for (name, bytes) in folder("cases/decks/same") {
        let list = read(&text_of(&bytes));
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
        assert_eq!(list.doubts, [], "{name}");
    }
}

#[test]
fn signs_inside_words_and_numbers_are_content() {
    for (text, pairs) in [
        (
            "1,5;jeden a pol\n2,5;dva a pol",
            "1,5→jeden a pol | 2,5→dva a pol",
        ),
        ("1/2;0,5\n1/4;0,25", "1/2→0,5 | 1/4→0,25"),
        (
            "1,5\n2,25 kg\n-3,5",
            "1,5→1,5 | 2,25 kg→2,25 kg | -3,5→-3,5",
        ),
        ("0,5 - pol\n0,25 - štvrť", "0,5→pol | 0,25→štvrť"),
        ("e-mail\nT-shirt", "e-mail→e-mail | T-shirt→T-shirt"),
        (
            "tričko - T-shirt\nzima -cold\nmínus - -5",
            "tričko→T-shirt | zima→cold | mínus→-5",
        ),
        ("5 - 3 = 2\n7 - 1 = 6", "5 - 3→2 | 7 - 1→6"),
        ("a<b;<b>less</b>\n=1+1;a&b", "a<b→<b>less</b> | =1+1→a&b"),
        ("=1+1\n=2+2", "=1+1→=1+1 | =2+2→=2+2"),
        (
            "2 + 2 = 4;true\n2 + 2 = 5;false",
            "2 + 2 = 4→true | 2 + 2 = 5→false",
        ),
        (
            "ísť - go; walk\nbežať - run; jog",
            "ísť→go; walk | bežať→run; jog",
        ),
        (
            "pes - dog\nmačka = cat\nkôň – horse",
            "pes→dog | mačka→cat | kôň→horse",
        ),
        ("#separator:tab;\n#guid column:1;\nq0;pes;dog", "pes→dog"),
        ("pes=dog\nmačka=cat", "pes→dog | mačka→cat"),
        ("3x4,12\n5x5,25", "3x4→12 | 5x5→25"),
        ("\"a;b\",c\n\"d;e\",f", "a;b→c | d;e→f"),
        (
            "\"ahoj\" po anglicky\thello\n5\" disk\t\"disketa\nx\ty",
            "\"ahoj\" po anglicky→hello | 5\" disk→\"disketa | x→y",
        ),
        (
            "pes\nmačka\nrieka, potok",
            "pes→pes | mačka→mačka | rieka, potok→rieka, potok",
        ),
        (
            "pes,dog;mačka,cat;kôň,horse;",
            "pes→dog | mačka→cat | kôň→horse",
        ),
    ] {
        assert_eq!(shown(&read(text)), pairs, "{text}");
    }
}

#[test]
fn empty_columns_and_row_numbers_are_passed_over() {
    let list = read(";Lekcia 3;;;\n;;;;\n;č.;Otázka;;Odpoveď\n;1.;pes;;dog\n;2.;mačka;;cat");
    assert_eq!(
        (list.split.separator.clone(), list.columns, list.heading),
        (Separator::Semicolon, [2, 4], true)
    );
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
    for pair in [
        "Slovensko;Bratislava",
        "otázka;hrad",
        "Rusko;Česko",
        "ruky;hands",
    ] {
        assert!(!read(&format!("{pair}\npes;dog")).heading, "{pair}");
    }
}

#[test]
fn the_teacher_can_overrule_every_guess() {
    let choices = Choices {
        separator: Some(Separator::Colon),
        columns: Some([2, 0]),
        heading: Some(true),
        ..Choices::default()
    };
    assert_eq!(
        shown(&read_as("a;x:b:c\nd;y:e:f", &choices).unwrap()),
        "f→d;y"
    );
    let no_heading = Choices {
        heading: Some(false),
        ..Choices::default()
    };
    assert_eq!(
        shown(&read_as("otázka;question", &no_heading).unwrap()),
        "otázka→question"
    );
}

#[test]
fn no_row_vanishes_silently() {
    let list = read(&format!(
        "a;b\n\"two\nlines\";c\nalone\n;d\ne;{}\nf;g;h\ni;j",
        "x".repeat(201)
    ));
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
    assert_eq!(
        remarks(&list),
        [
            (3, Reason::MediaLeftOut),
            (8, Reason::MissingMedia("a.jpg".into()))
        ]
    );
}

#[test]
fn limits_hold_exactly() {
    let rows = |count: usize| {
        read_as(
            &format!("{};b\n", "ž".repeat(200)).repeat(count),
            &Choices::default(),
        )
    };
    assert_eq!(rows(10_000).map(|list| list.pairs.len()), Ok(10_000));
    assert_eq!(rows(10_001), Err(ListError::TooManyPairs));
    assert_eq!(rows(0), Err(ListError::Empty));
}

#[test]
fn blank_cells_count_towards_the_limit_unless_they_trail_the_list() {
    for sign in [";", ",", "\t", "|", "\n"] {
        let padded = format!("a{}b", sign.repeat(MAX_CELLS + 1));
        assert_eq!(
            read_as(&padded, &Choices::default()),
            Err(ListError::TooManyCells)
        );
    }
    assert_eq!(
        read_as(";\n;;\n", &Choices::default()),
        Err(ListError::Empty)
    );
    assert_eq!(
        shown(&read(&format!("a;1\nb;2\n{}", ";;\n".repeat(MAX_CELLS)))),
        "a→1 | b→2"
    );
}

const ANIMALS: [[&str; 2]; 5] = [
    ["pes", "dog"],
    ["mačka", "cat"],
    ["kôň", "horse"],
    ["biely medveď", "polar bear"],
    ["myš", "mouse"],
];

/// `1` and `2` in the pattern are the sides, and `#` the row's number.
fn animals(pattern: &str) -> String {
    let row = |(number, [front, back]): (usize, [&str; 2])| {
        pattern
            .replace('1', front)
            .replace('2', back)
            .replace('#', &number.to_string())
    };
    (1..).zip(ANIMALS).map(row).collect::<Vec<_>>().join("\n")
}

fn expected() -> String {
    animals("1→2").replace('\n', " | ")
}

#[test]
fn any_sign_with_any_marker_reads_right_and_raises_no_doubt() {
    let signs = [
        "\t",
        ";",
        ",",
        " | ",
        ": ",
        " : ",
        " ~ ",
        "~",
        " → ",
        "→",
        " -> ",
        " => ",
        " = ",
        " – ",
        " -- ",
        " / ",
        "    ",
        " :: ",
        " ... ",
        " ........ ",
        " <-> ",
    ];
    for marker in ["", "#. ", "#) ", "#.\t", "• ", "•\t", "- ", "\u{f0b7}\t"] {
        for sign in signs {
            let list = read(&animals(&format!("{marker}1{sign}2")));
            assert_eq!(
                (shown(&list), list.is_unsure()),
                (expected(), false),
                "{marker:?} {sign:?} {:?}",
                list.doubts
            );
        }
    }
}

#[test]
fn the_sides_are_the_columns_that_look_like_cards() {
    for pattern in [
        "#;1;2",
        "7;1;2",
        "Lekcia 7;1;2",
        "sk;1;en;2",
        "1;http://x.sk/#;2",
        "w#0a9c4e7;1;;2;noun",
        "Q: 1\nA: 2",
        "1\n2\n",
    ] {
        let list = read(&animals(pattern));
        assert_eq!(shown(&list), expected(), "{pattern}");
        assert_eq!(
            list.doubts.is_empty(),
            pattern.starts_with(['#', '7', 'Q']) || pattern.contains('\n'),
            "{pattern} {:?}",
            list.doubts
        );
    }
}

#[test]
fn a_reading_that_could_be_wrong_offers_the_right_one() {
    let capitals = format!("Zviera;Animal\n{}", animals("1;2"));
    let broken = animals("1\t2").replace("polar bear", "polar\nbear");
    let bold = animals("1;2").replace("cat", "<b>cat</b>");
    for text in [animals("1\n2"), animals("1;#x;2"), capitals, broken, bold] {
        let list = read(&text);
        let offered = list
            .doubts
            .iter()
            .map(|doubt| shown(&read_as(&text, &doubt.other).unwrap()));
        assert!(
            shown(&list) != expected() && offered.collect::<Vec<_>>().contains(&expected()),
            "{text} {:?}",
            list.doubts
        );
    }
}

#[test]
fn text_that_only_resembles_a_marker_or_markup_stays() {
    for (text, pairs) in [
        (
            "1. pád;kto\n2. pád;koho\n3. pád;komu\n4. pád;čo",
            "1. pád→kto | 2. pád→koho | 3. pád→komu | 4. pád→čo",
        ),
        (
            "1.;first\n2.;second\n3.;third",
            "1.→first | 2.→second | 3.→third",
        ),
        ("-5;mínus päť\n-2;mínus dva", "-5→mínus päť | -2→mínus dva"),
        (
            "<br>;zlom\n<p>;odsek\n<b>;tučné",
            "<br>→zlom | <p>→odsek | <b>→tučné",
        ),
        (
            "der Hund, -e – pes\ndie Katze, -n – mačka",
            "der Hund, -e→pes | die Katze, -n→mačka",
        ),
        (
            "I ..... a boy. - am\nYou ..... a girl. - are",
            "I ..... a boy.→am | You ..... a girl.→are",
        ),
        ("1. - first\n2. - second", "1.→first | 2.→second"),
        ("obed: 12:30\nvečera: 18:00", "obed→12:30 | večera→18:00"),
        (
            "3 × 4\n5 × 5\n6 × 7",
            "3 × 4→3 × 4 | 5 × 5→5 × 5 | 6 × 7→6 × 7",
        ),
        (
            "nemčina;German\nruština;Russian",
            "nemčina→German | ruština→Russian",
        ),
        (
            "pes;der\nmačka;die\nkôň;das\nvlk;der\nmyš;die",
            "pes→der | mačka→die | kôň→das | vlk→der | myš→die",
        ),
        ("ko\u{302}n\u{30c};horse", "kôň→horse"),
    ] {
        assert_eq!(shown(&read(text)), pairs, "{text}");
    }
}

#[test]
fn any_sign_can_be_typed_and_two_taps_reach_any_columns() {
    let choices = Choices {
        separator: Some(Separator::Other(" je ".into())),
        ..Choices::default()
    };
    assert_eq!(
        shown(&read_as(&animals("1 je 2"), &choices).unwrap()),
        expected()
    );
    let list = read("a;b;c\nd;e;f");
    assert!(matches!(list.doubts[0].about, About::Column(2, _)));
    assert_eq!(
        [0, 1, 2].map(|column| list.columns_after_tap(column)),
        [[1, 0], [1, 0], [0, 2]]
    );
}

#[test]
fn titles_repeated_headings_and_markdown_make_no_cards() {
    let repeated = format!(
        "English;Slovak\n{}",
        animals("1;2").replace("myš", "English;Slovak\nmyš")
    );
    let sections = format!(
        "Unit 4 - Pets\n{}",
        animals("1 - 2").replace("myš", "5. lekcia - Pole\nmyš")
    );
    for text in [
        repeated,
        sections,
        format!(
            "| Slovak | English |\n|---|:---:|\n{}",
            animals("| 1 | 2 |")
        ),
        animals("- **1** → 2"),
    ] {
        assert_eq!(shown(&read(&text)), expected(), "{text}");
    }
}

#[test]
fn a_card_that_looks_wrong_is_remarked_on() {
    for (text, reason) in [
        (
            "dog - pes\tcat - mačka\ncow - krava\then - sliepka",
            Reason::Crowded,
        ),
        ("cat - mačka, cow - krava\ndog - pes", Reason::Crowded),
        ("cat - mačka // pozor\ndog - pes", Reason::Crowded),
        ("grÃ¼n;green\nrot;red", Reason::Garbled),
    ] {
        assert_eq!(remarks(&read(text))[0], (1, reason), "{text}");
    }
    assert!(read("Štát;Hlavné mesto\nSlovensko;Bratislava").is_unsure());
}
