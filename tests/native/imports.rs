//! Whole files, from their bytes to pairs or a level.

use std::io::{Cursor, Write};

use trojhra::decks::Face;
use trojhra::engine::Language;
use trojhra::games::mosaic::LevelError;
use trojhra::import::{
    Draft, FileError, Foreign, LeftOut, List, ListError, Pictures, ReadOptions, Reason, as_level,
    file,
};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{self, folder, list, open, shown, text_of};

/// Each file beside the pairs that it should give.
fn cases(path: &str) -> Vec<(String, Vec<u8>, String)> {
    let files = folder(path)
        .into_iter()
        .filter(|(name, _)| !name.ends_with(".json"));
    let with_pairs = files.map(|(name, bytes)| {
        let expected = support::file(&format!(
            "{path}/{}.expected.json",
            name.split('.').next().unwrap()
        ));
        let pairs: Vec<[String; 2]> = serde_json::from_slice(&expected).unwrap();
        (
            name,
            bytes,
            pairs
                .iter()
                .map(|pair| pair.join("→"))
                .collect::<Vec<_>>()
                .join(" | "),
        )
    });
    with_pairs.collect()
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn lists_workbooks_and_documents_give_their_pairs_with_no_setting_touched() {
    for (name, bytes, expected) in cases("cases/lists")
        .into_iter()
        .chain(cases("cases/workbooks"))
    {
        let contents = open(&bytes).unwrap();
        let mut draft = Draft::default();
        draft
            .set_source(contents.sheets[0].text.as_ref().unwrap())
            .unwrap();
        draft
            .attach(
                contents
                    .picture_names
                    .iter()
                    .map(|name| (name.clone(), name.clone())),
            )
            .unwrap();
        assert_eq!(shown(draft.list().unwrap()), expected, "{name}");
    }
}

#[test]
fn a_doubtful_list_says_so_and_is_right_or_one_tap_from_it() {
    for (name, bytes, expected) in cases("cases/doubtful") {
        let text = text_of(&bytes);
        let list = list(&text_of(&bytes));
        let others = list
            .doubts
            .iter()
            .map(|doubt| List::read(&text, &doubt.other, &Pictures::new()).unwrap());
        let is_formula = list
            .remarks
            .iter()
            .filter(|remark| remark.reason == Reason::Formula)
            .count()
            == 3;
        assert!(
            is_formula
                || others
                    .chain([list.clone()])
                    .any(|list| shown(&list) == expected),
            "{name}: {list:?}"
        );
    }
}

#[test]
fn cells_read_as_the_sheet_shows_them_in_the_users_language() {
    for name in ["shown.xlsx", "shown.xls"] {
        let options = ReadOptions {
            language: Language::Slovak,
            encoding: None,
        };
        let contents =
            file::open(&support::file(&format!("cases/formats/{name}")), &options).unwrap();
        let text = contents.sheets[0].text.clone().unwrap();
        let cells: Vec<&str> = text
            .lines()
            .map(|line| line.split_once('\t').unwrap().1)
            .collect();
        assert_eq!(
            cells,
            [
                "12", "25%", "0,3", "1 234,50", "6.1.2026", "5. júl", "8:05", "3/4", "007", "12 kg"
            ],
            "{name}"
        );
    }
}

#[test]
fn a_workbook_has_its_visible_filled_sheets_and_names_what_it_leaves_out() {
    let sheets = |name: &str| {
        open(&support::file(&format!("cases/{name}")))
            .unwrap()
            .sheets
    };
    for name in [
        "formats/sheets.xlsx",
        "formats/sheets.xls",
        "formats/sheets.ods",
    ] {
        let names: Vec<String> = sheets(name).into_iter().map(|sheet| sheet.name).collect();
        assert_eq!(names, ["Slová & vety", "Mozaika"], "{name}");
        let level = as_level(sheets(name)[1].text.as_ref().unwrap(), true, false);
        assert_eq!(
            level.unwrap().unwrap().layout().to_file(),
            "30 30\n!.r\n*.g\n",
            "{name}"
        );
    }
    assert_eq!(
        sheets("workbooks/far-cell.xlsx")[0].left_out,
        [LeftOut::FarCell("XFD1048576".into())]
    );
    assert_eq!(
        sheets("formats/sheets.xlsx")[0].left_out,
        [LeftOut::Formula("B3".into())]
    );
    assert_eq!(
        as_level("Názov\n\n!\t.\n*\t\tr", true, false),
        Some(Err(LevelError::BlankCell { line: 4, column: 3 }))
    );
}

#[test]
fn an_unsure_encoding_offers_the_other_and_a_chosen_one_holds() {
    let wide: Vec<u8> = "kôň;horse\nпес;dog"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (bytes, right) in [
        (&b"ziak;\xe9l\xe8ve\npes;chien"[..], "ziak;élève\npes;chien"),
        (b"tabule;k\xf8\xedda\npes;dog", "tabule;křída\npes;dog"),
        (&wide, "kôň;horse\nпес;dog"),
    ] {
        let encoding = open(bytes)
            .unwrap()
            .decoding
            .unwrap()
            .other_encoding
            .map(|other_encoding| other_encoding.encoding);
        let other = file::open(
            bytes,
            &ReadOptions {
                language: Language::English,
                encoding,
            },
        )
        .unwrap();
        let readings = [text_of(bytes), other.sheets[0].text.clone().unwrap()];
        assert!(
            readings[0] != readings[1] && readings.contains(&right.into()),
            "{readings:?}"
        );
    }
    for (name, bytes) in folder("cases/decks/same") {
        assert_eq!(
            open(&bytes).unwrap().decoding.unwrap().other_encoding,
            None,
            "{name}"
        );
    }
}

#[test]
fn ankis_pictures_find_their_cards_whenever_they_come() {
    let mut draft = Draft::default();
    draft
        .set_source(
            "#html:true\n<img src=\"Modr%C3%BD_kruh.png\">\tcircle\npes <img src='a.png'>\tdog",
        )
        .unwrap();
    assert_eq!(shown(draft.list().unwrap()), "pes→dog");
    assert!(
        draft.lacks_pictures()
            && draft.wants_picture("modry\u{301}_kruh.PNG")
            && !draft.wants_picture("b.png")
    );
    draft
        .attach([("modrý_kruh.png".into(), "1".into())])
        .unwrap();
    assert_eq!(
        draft.pairs()[0].0[0],
        Face::Photo {
            id: "1".into(),
            description: "Modrý kruh".into()
        }
    );
}

#[test]
fn flash_cards_from_h5p_keep_their_pictures() {
    let cards = br#"{"cards":[{"text":"Who?","answer":"dog","image":{"path":"images/a.png"},"imageAltText":"pes"},{"text":"<p>H<sub>2</sub>O</p>","answer":"water"}]}"#;
    let contents = open(&zipped(&[
        ("h5p.json", b"{}"),
        ("content/content.json", cards),
        ("content/images/a.png", b"1"),
    ]))
    .unwrap();
    let mut draft = Draft::default();
    draft
        .set_source(contents.sheets[0].text.as_ref().unwrap())
        .unwrap();
    draft
        .attach([(contents.picture_names[0].clone(), "1".into())])
        .unwrap();
    assert_eq!(
        (shown(draft.list().unwrap()).as_str(), contents.pictures),
        ("pes→dog | H₂O→water", vec![b"1".to_vec()])
    );
}

#[test]
fn each_other_kind_gets_its_own_advice() {
    let noise: Vec<u8> = (0..4096_u32)
        .map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8)
        .collect();
    for (bytes, kind) in [
        (zipped(&[("collection.anki2", b"")]), Foreign::AnkiPackage),
        (zipped(&[("ppt/presentation.xml", b"")]), Foreign::Slides),
        (zipped(&[("Index/Document.iwa", b"")]), Foreign::Apple),
        (zipped(&[("words.txt", b"a;b")]), Foreign::Archive),
        (
            zipped(&[("h5p.json", b"{}"), ("content/content.json", b"{}")]),
            Foreign::OtherH5p,
        ),
        (support::file("cases/formats/old.doc"), Foreign::OldWord),
        (
            support::file("cases/levels/refused/rich-text.txt"),
            Foreign::RichText,
        ),
        (b"%PDF-1.7\n".to_vec(), Foreign::Pdf),
        (b"<!DOCTYPE html><table>".to_vec(), Foreign::WebPage),
        (br#"[["a","b"]]"#.to_vec(), Foreign::Data),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), Foreign::Binary),
        (vec![0; 64], Foreign::Binary),
        (noise, Foreign::Binary),
    ] {
        assert_eq!(open(&bytes).err(), Some(kind.into()));
    }
    assert_eq!(open(b"PK\x03\x04abc").err(), Some(FileError::Damaged));
}

#[test]
fn files_past_a_limit_are_refused() {
    assert_eq!(
        open(&vec![b'a'; (50 << 20) + 1]).err(),
        Some(FileError::TooLarge)
    );
    let mut bomb = zipped(&[("content.xml", b"<a/>")]);
    let listing = bomb
        .windows(4)
        .rposition(|mark| mark == b"PK\x01\x02")
        .unwrap();
    bomb[listing + 24..listing + 28].copy_from_slice(&(201_u32 << 20).to_le_bytes());
    assert_eq!(open(&bomb).err(), Some(FileError::Expands));
    let repeated = |text: &str| {
        let row = format!(
            r#"<table-row number-rows-repeated="4000000000"><table-cell number-columns-repeated="2"><p>{text}</p></table-cell></table-row>"#
        );
        open(&zipped(&[("content.xml", row.as_bytes())]))
            .unwrap()
            .sheets
            .pop()
            .map(|sheet| sheet.text)
    };
    assert_eq!(
        [repeated("a"), repeated("")],
        [Some(Err(ListError::TooManyPairs)), None]
    );
}

#[test]
fn a_level_is_a_level_and_a_list_is_a_list_on_any_page() {
    for expects_level in [false, true] {
        for (name, bytes) in folder("cases/levels/same") {
            assert!(
                matches!(
                    as_level(&text_of(&bytes), false, expects_level),
                    Some(Ok(_))
                ),
                "{name}"
            );
        }
        let words = [
            ("one column".into(), b"ryby\nbyrg\nStop!".to_vec()),
            (
                "dots".into(),
                b"dog ......... pes\ncow ......... krava".to_vec(),
            ),
        ];
        for (name, bytes) in folder("cases/decks/same").into_iter().chain(words) {
            assert_eq!(
                as_level(&text_of(&bytes), false, expects_level),
                None,
                "{name}"
            );
        }
    }
}

#[test]
fn a_faulty_level_is_never_made_into_a_deck() {
    for (name, bytes) in folder("cases/levels/refused")
        .into_iter()
        .filter(|case| case.0 != "rich-text.txt")
    {
        assert!(
            matches!(as_level(&text_of(&bytes), false, false), Some(Err(_))) || bytes.is_empty(),
            "{name}"
        );
    }
}

#[test]
fn a_workbook_opens_past_its_cover_sheet() {
    let row =
        "<table-row><table-cell><p>a</p></table-cell><table-cell><p>b</p></table-cell></table-row>";
    let xml = format!(
        "<spreadsheet><table><table-row><table-cell><p>Title</p></table-cell></table-row></table><table>{row}{row}</table></spreadsheet>"
    );
    assert_eq!(
        open(&zipped(&[("content.xml", xml.as_bytes())]))
            .unwrap()
            .first_list(),
        1
    );
}

#[test]
fn a_column_of_words_in_one_cell_gives_a_pair_a_line() {
    let xml = "<tr><tc><p>dog</p><p>cat</p></tc><tc><p>pes</p><p>mačka</p></tc></tr>";
    let sheet = open(&zipped(&[("word/document.xml", xml.as_bytes())]))
        .unwrap()
        .sheets
        .remove(0);
    assert_eq!(
        (sheet.text.unwrap().as_str(), sheet.left_out),
        ("dog\tpes\ncat\tmačka", vec![LeftOut::Stacking])
    );
}

#[test]
fn a_date_keeps_its_dots_where_numbers_have_a_comma() {
    let mut workbook =
        zip::ZipArchive::new(Cursor::new(support::file("cases/workbooks/numbers.xlsx"))).unwrap();
    let mut files = Vec::new();
    for index in 0..workbook.len() {
        let mut entry = workbook.by_index(index).unwrap();
        let text = std::io::read_to_string(&mut entry).unwrap();
        let name = entry.name().unwrap().into_owned();
        let dated = match name.as_str() {
            "xl/styles.xml" => {
                r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd.mm.yyyy"/></numFmts><cellXfs><xf numFmtId="164"/><xf numFmtId="2"/></cellXfs></styleSheet>"#
            }
            "xl/worksheets/sheet1.xml" => {
                r#"<worksheet><sheetData><row r="1"><c r="A1" s="0"><v>46028</v></c><c r="B1" s="1"><v>1.5</v></c></row></sheetData></worksheet>"#
            }
            _ => &text,
        };
        files.push((name, dated.to_owned()));
    }
    let files: Vec<_> = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_bytes()))
        .collect();
    let options = ReadOptions {
        language: Language::Slovak,
        encoding: None,
    };
    let contents = trojhra::import::file::open(&zipped(&files), &options).unwrap();
    assert_eq!(contents.sheets[0].text.as_deref(), Ok("06.01.2026\t1,50"));
}

/// Google Sheets writes an empty drawing into every workbook.
#[test]
fn only_a_real_picture_in_a_workbook_is_remarked_on() {
    for (name, expected) in [
        ("xl/drawings/drawing1.xml", vec![]),
        ("xl/media/image1.png", vec![LeftOut::Pictures]),
    ] {
        let mut zip =
            ZipWriter::new_append(Cursor::new(support::file("cases/workbooks/numbers.xlsx")))
                .unwrap();
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        assert_eq!(
            open(&zip.finish().unwrap().into_inner()).unwrap().sheets[0].left_out,
            expected
        );
    }
}

const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn relations(kind: &str, target: &str) -> String {
    format!(
        r#"<Relationships><Relationship Id="a" Type="{OFFICE}/{kind}" Target="{target}"/></Relationships>"#
    )
}

#[test]
fn a_word_document_is_found_by_its_relationship() {
    let document = zipped(&[
        (
            "_rels/.rels",
            relations("officeDocument", "/word/document2.xml").as_bytes(),
        ),
        (
            "word/document2.xml",
            b"<document><p><r><t>pes - dog</t></r></p></document>",
        ),
    ]);
    assert_eq!(text_of(&document), "pes - dog");
}

#[test]
fn a_workbook_keeps_raised_text_and_the_systems_long_date() {
    let raised = |base: &str| {
        format!(
            r#"<si><r><t>{base}</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r></si>"#
        )
    };
    let strings = format!(
        "<sst>{}{}<si><t>102</t></si></sst>",
        raised("m"),
        raised("10")
    );
    let styles = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-F800]dddd\,\ mmmm\ dd\,\ yyyy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>"#;
    let sheet = r#"<worksheet><sheetData><row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c s="1"><v>46028</v></c></row></sheetData></worksheet>"#;
    let workbook = zipped(&[
        (
            "_rels/.rels",
            relations("officeDocument", "xl/workbook.xml").as_bytes(),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            relations("worksheet", "worksheets/a.xml").as_bytes(),
        ),
        (
            "xl/workbook.xml",
            br#"<workbook><sheets><sheet name="Sheet1" sheetId="1" r:id="a"/></sheets></workbook>"#,
        ),
        ("xl/sharedStrings.xml", strings.as_bytes()),
        ("xl/styles.xml", styles.as_bytes()),
        ("xl/worksheets/a.xml", sheet.as_bytes()),
    ]);
    let sheet = open(&workbook).unwrap().sheets.remove(0);
    assert!(!sheet.has_own_name());
    assert_eq!(
        (sheet.text.unwrap().as_str(), sheet.left_out),
        ("m²\t102\t06/01/2026", vec![LeftOut::Script("102".into())])
    );
}

#[test]
fn h5p_paths_may_be_escaped_twice_or_marked_as_fresh() {
    let content = br#"{"cards":[{"image":{"path":"images\\/a.png"}},{"image":{"path":"images\/b.png#tmp"}}]}"#;
    let activity = zipped(&[
        ("h5p.json", b"{}"),
        ("content/content.json", content),
        ("content/images/a.png", b"a"),
        ("content/images/b.png", b"b"),
    ]);
    assert_eq!(
        open(&activity).unwrap().picture_names,
        ["images/a.png", "images/b.png"]
    );
}
