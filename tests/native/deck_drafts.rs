use trojhra::decks::{Face, MAX_PAIRS, Pair};
use trojhra::import::{Choices, Draft, RowId};

use crate::support::text_deck;

const LIST: &str = "pes - dgo\nmačka - cat\nmyš - mouse";

/// Pictures stand in brackets.
fn shown(draft: &Draft) -> String {
    let side = |face: &Face| match face {
        Face::Photo { description, .. } => format!("[{description}]"),
        other => other.text().unwrap().into(),
    };
    let pair = |pair: &Pair| format!("{}/{}", side(&pair.0[0]), side(&pair.0[1]));
    draft.pairs().iter().map(pair).collect::<Vec<_>>().join(" ")
}

fn id(draft: &Draft, index: usize) -> RowId {
    draft.rows()[index].id
}

/// The list with its first pair corrected, its second deleted and a picture on its third.
fn edited() -> Draft {
    let mut draft = Draft::default();
    draft.set_source(LIST).unwrap();
    draft.set_face(id(&draft, 0), 1, Face::Text("dog".into()));
    draft.set_face(
        id(&draft, 2),
        0,
        Face::Photo {
            id: "1".into(),
            description: "myš".into(),
        },
    );
    draft.remove(id(&draft, 1));
    draft
}

#[test]
fn reading_the_list_again_keeps_the_teachers_changes() {
    let mut draft = Draft::of(&text_deck(&[("old", "0")]));
    draft.set_source("a;1\nb;2\nc;3").unwrap();
    draft.set_face(id(&draft, 1), 0, Face::Text("A".into()));
    draft.set_face(id(&draft, 1), 0, Face::Text("AA".into()));
    let last = id(&draft, 3);
    draft.remove(last);
    draft.bring_back(last).unwrap();
    draft.remove(id(&draft, 2));
    draft.set_source("a;1\nb;2\nc;3\nd;4").unwrap();
    assert_eq!(shown(&draft), "old/0 AA/1 c/3 d/4");
    assert!(draft.set_source(&"e;5\n".repeat(MAX_PAIRS)).is_err());
    assert_eq!(draft.pairs().len(), 4);
}

#[test]
fn edits_follow_their_column_through_a_swap() {
    let mut draft = edited();
    draft
        .choose(Choices {
            columns: Some([1, 0]),
            ..Choices::default()
        })
        .unwrap();
    assert_eq!(shown(&draft), "dog/pes mouse/[myš]");
}

#[test]
fn edits_stay_with_a_line_that_is_rubbed_out_and_retyped_key_by_key() {
    let mut draft = edited();
    let mut lines: Vec<String> = LIST.lines().map(Into::into).collect();
    for (at, retyped) in ["psík - dgo", "kocúr - cat", "potkan - rat"]
        .into_iter()
        .enumerate()
    {
        while lines[at].pop().is_some() {
            draft.set_source(&lines.join("\n")).unwrap();
        }
        for letter in retyped.chars() {
            lines[at].push(letter);
            draft.set_source(&lines.join("\n")).unwrap();
        }
    }
    assert_eq!(shown(&draft), "psík/dog [myš]/rat");
    assert_eq!(
        draft
            .removed()
            .iter()
            .map(|removed| removed.0)
            .collect::<Vec<_>>(),
        [2]
    );
}

#[test]
fn edits_stay_when_lines_move_change_together_or_are_cut_and_pasted() {
    for (sources, expected) in [
        (
            &["myš - mouse\nkôň - horse\npes - dgo\nmačka - cat"][..],
            "[myš]/mouse kôň/horse pes/dog",
        ),
        (
            &["pes = dgo\nmačka = cat\nmyš = mouse"],
            "pes/dog [myš]/mouse",
        ),
        (&["", LIST], "pes/dog [myš]/mouse"),
    ] {
        let mut draft = edited();
        sources
            .iter()
            .for_each(|source| draft.set_source(source).unwrap());
        assert_eq!(shown(&draft), expected);
    }
}

#[test]
fn edits_stay_when_a_line_is_typed_in_above_or_two_are_joined_and_parted() {
    for above in ["pes", "mačka", "myš"] {
        let mut draft = edited();
        let at = LIST.find(above).unwrap();
        for typed in 1..="ryba - fish\n".len() {
            draft
                .set_source(&format!(
                    "{}{}{}",
                    &LIST[..at],
                    &"ryba - fish\n"[..typed],
                    &LIST[at..]
                ))
                .unwrap();
        }
        assert_eq!(
            shown(&draft).replace("ryba/fish ", ""),
            "pes/dog [myš]/mouse",
            "{above}"
        );
        let mut draft = edited();
        draft
            .set_source(&LIST.replace(&format!("\n{above}"), above))
            .unwrap();
        draft.set_source(LIST).unwrap();
        assert_eq!(shown(&draft), "pes/dog [myš]/mouse", "{above}");
    }
}

#[test]
fn other_words_inherit_no_edits() {
    for (source, expected) in [
        (
            "jeden - one\ndva - two\ntri - three",
            "jeden/one dva/two tri/three",
        ),
        (
            "pes - dgo\nryba - fish\nmyš - mouse",
            "pes/dog ryba/fish [myš]/mouse",
        ),
        (
            "pes - hound\nmačka - cat\nmyš - mouse",
            "pes/hound [myš]/mouse",
        ),
    ] {
        let mut draft = edited();
        draft.set_source(source).unwrap();
        assert_eq!(shown(&draft), expected);
    }
}

#[test]
fn a_draft_comes_back_whole_from_its_text() {
    assert_eq!(
        Draft::from_record(&edited().to_record().unwrap()),
        Some(edited())
    );
}
