//! The ways by which a lesson goes out and its results come back.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use trojhra::classroom::{Bundle, Form, FormError, Handout, Ready, Submission, read_mailbox};
use trojhra::engine::{Language, Named};
use trojhra::formats::json::Document;
use trojhra::formats::link;

use crate::lessons::{address, finished, handout, mosaic, packed};
use crate::support::text_of;

fn result(pupil: u32) -> Submission {
    let sent = handout([mosaic("!r")]);
    finished(&sent, &format!("Žiak {pupil}"), pupil).submission(&sent)
}

fn names_in(text: &str) -> Vec<Result<String, Option<String>>> {
    read_mailbox(text)
        .into_iter()
        .map(|read| read.map(|result| result.name).map_err(|link| link.name))
        .collect()
}

#[test]
fn mail_in_any_encoding_is_read_and_a_cut_link_is_named() {
    let mail = |encoding: &str, body: String| {
        format!(
            "From: a@example.org\r\nContent-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: {encoding}\r\n\r\n{body}\r\n\r\n"
        )
    };
    let cut = address(&result(3));
    let mails = [
        mail(
            "base64",
            STANDARD.encode(format!("Dobrý deň,\n{}\n", address(&result(1)))),
        ),
        mail("quoted-printable", address(&result(2)).replace('=', "=3D")),
        mail("base64", STANDARD.encode(&cut[..cut.len() - 20])),
    ];
    let expected = [
        Ok("Žiak 1".into()),
        Ok("Žiak 2".into()),
        Err(Some("Žiak 3".into())),
    ];
    assert_eq!(names_in(&text_of(mails.concat().as_bytes())), expected);
}

#[test]
fn one_link_hands_in_a_whole_computer() {
    let link = format!(
        "#/results?s={}",
        packed(&Bundle(vec![result(1), result(2)]).to_text())
    );
    assert_eq!(names_in(&link), [Ok("Žiak 1".into()), Ok("Žiak 2".into())]);
}

#[test]
fn a_result_in_digits_reads_back_at_every_length() {
    for letters in 1..=12 {
        let result = Submission {
            name: "qwzxjkvbnmpf"[..letters].into(),
            ..result(1)
        };
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(result.to_text().as_bytes(), 6);
        let link = format!("#/results?s={} ahoj", link::encode_in_digits(&compressed));
        assert_eq!(names_in(&link), [Ok(result.name)]);
    }
}

#[test]
fn a_form_takes_the_result_in_its_marked_question() {
    let form =
        Form::parse("https://forms.example.org/v?usp=pp_url&entry.1=trojhra&entry.2=5.A").unwrap();
    assert_eq!(form.site, "forms.example.org");
    assert_eq!(
        form.filled_with("a#/b?s=1.c").unwrap(),
        "https://forms.example.org/v?usp=pp_url&entry.2=5.A&entry.1=a%23%2Fb%3Fs%3D1.c"
    );
    let microsoft =
        Form::parse("https://forms.example.org/p?id=x&r0123456789abcdef=trojhra").unwrap();
    let fits = |form: &Form, length: usize| form.filled_with(&"a".repeat(length)).is_some();
    assert_eq!(
        [
            fits(&form, 7900),
            fits(&form, 8000),
            fits(&microsoft, 4000),
            fits(&microsoft, 4001)
        ],
        [true, false, true, false]
    );
}

#[test]
fn a_form_is_a_prefilled_https_link_to_the_site_that_it_names() {
    for (link, error) in [
        ("http://forms.example.org/v?entry.1=a", FormError::NotHttps),
        ("javascript:alert(1)//?entry.1=a", FormError::NotHttps),
        (
            "https://forms.example.org@other.example/v?entry.1=a",
            FormError::NotHttps,
        ),
        ("https://forms.example.org/v", FormError::NotPrefilled),
        (
            "https://forms.example.org/v?entry.1=a&entry.2=b",
            FormError::WhichQuestion,
        ),
    ] {
        assert_eq!(Form::parse(link).err(), Some(error), "{link}");
    }
}

#[test]
fn a_ready_lesson_comes_out_of_its_link_whole_and_fits_a_classroom_post() {
    for (&language, ready) in Language::ALL
        .iter()
        .flat_map(|language| Ready::ALL.iter().map(move |ready| (language, ready)))
    {
        let sent = handout(ready.tasks(language).into_iter().map(|task| task.1));
        let text = sent.to_link_text();
        assert!(packed(&text).len() < 1900, "{}", packed(&text).len());
        assert_eq!(Handout::from_link_text(&text), Ok(sent));
    }
}
