//! The text inside the markup of a flash-card export. Markup is only ever removed, never rendered.

use html_escape::decode_html_entities;

use super::scripts::Script;

const BREAKING_TAGS: [&str; 10] = [
    "br", "div", "p", "li", "hr", "tr", "td", "ul", "ol", "table",
];
const OTHER_TAGS: [&str; 19] = [
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "sup", "sub", "img", "style",
    "script", "small", "big", "code", "tbody", "center",
];
const FORMULA_SIGNS: [&str; 14] = [
    "\\(", "\\[", "$$", "[$]", "[latex]", "\\frac", "#N/A", "#REF!", "#NAME?", "#VALUE!",
    "#DIV/0!", "#NUM!", "#NÁZEV?", "#NÁZOV?",
];

/// What a cell shows.
#[derive(Default)]
pub(super) struct Shown {
    pub text: String,
    /// The first picture's file and description.
    pub picture: Option<(String, String)>,
    /// The first sound's file.
    pub sound: Option<String>,
    /// Whether there was a further sound or picture.
    pub has_more: bool,
}

/// Of an Anki card's back, only the answer under the rule.
pub(super) fn shown(html: &str) -> Shown {
    let mut shown = Shown::default();
    let mut rest = html;
    let mut hidden = false;
    let mut script = None;
    // Without this bound, many unclosed brackets would each scan to the end.
    let tail_after = |close: char| {
        html.rfind(close)
            .map_or(html.len(), |at| html.len() - at - 1)
    };
    let no_tags_in = tail_after('>');
    let no_sounds_in = tail_after(']');
    while let Some(first) = rest.chars().next() {
        if let Some((name, tag, after)) = (rest.len() > no_tags_in).then(|| tag_at(rest)).flatten()
        {
            match name.as_str() {
                "hr" if tag.contains("answer") => shown = Shown::default(),
                "style" | "script" => hidden = !tag.starts_with('/'),
                "sup" | "sub" => script = Script::named(&name).filter(|_| !tag.starts_with('/')),
                "img" if shown.picture.is_some() => shown.has_more = true,
                "img" => shown.picture = Some((attribute(tag, "src"), attribute(tag, "alt"))),
                name if BREAKING_TAGS.contains(&name) => shown.text.push(' '),
                _ => {}
            }
            rest = after;
        } else if rest.len() > no_sounds_in && rest.starts_with("[sound:") {
            let file;
            (file, rest) = rest["[sound:".len()..].split_once(']').unwrap_or_default();
            shown.has_more |= shown.sound.is_some();
            shown.sound.get_or_insert(file.into());
        } else {
            let skip = first.len_utf8();
            let (run, after) = rest.split_at(
                rest[skip..]
                    .find(['<', '['])
                    .map_or(rest.len(), |at| skip + at),
            );
            let run = decode_html_entities(if hidden { "" } else { run });
            shown.text += &script.map_or(run.clone(), |script| script.write(&run).into());
            rest = after;
        }
    }
    if is_bold(&shown.text) {
        shown.text = shown.text.replace("**", "");
    }
    shown
}

/// As Markdown writes it.
fn is_bold(text: &str) -> bool {
    text.split("**").count() == 3 && !text.contains("****")
}

/// A cloze note as its sentence with gaps, and what belongs in them.
pub(super) fn cloze(cell: &str) -> Option<[String; 2]> {
    let mut sentence = String::new();
    let mut answers = Vec::new();
    let mut rest = cell;
    while let Some((before, after)) = rest.split_once("{{c")
        && let Some((gap, after)) = after.split_once("}}")
        && let Some(answer) = gap.split("::").nth(1)
    {
        sentence = sentence + before + "…";
        answers.push(answer);
        rest = after;
    }
    (!answers.is_empty()).then(|| [sentence + rest, answers.join(", ")])
}

/// Whether the cell would show as something else than it is.
pub(super) fn is_marked_up(cell: &str) -> bool {
    cell.contains(['<', '&', '[', '{', '*']) && (cloze(cell).is_some() || shown(cell).text != cell)
}

/// Whether it holds markup that a program wrote and that nobody would put on a card.
pub(super) fn is_exported(cell: &str) -> bool {
    ["[sound:", "{{c", "<br", "<div", "<img src=\""]
        .iter()
        .any(|sign| cell.contains(sign))
        || cell.contains('&') && decode_html_entities(cell) != cell
}

pub(super) fn looks_like_formula(text: &str) -> bool {
    let is_sum = text
        .strip_prefix('=')
        .is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    is_sum
        || text.contains(['\\', '$', '[', '#'])
            && FORMULA_SIGNS.iter().any(|sign| text.contains(sign))
}

/// UTF-8 that was once read as a code page and saved again, as in `Ã¼`.
pub(super) fn looks_garbled(text: &str) -> bool {
    let is_odd = |after: &str| {
        after.starts_with(|c: char| !c.is_ascii() && !c.is_alphabetic() && !c.is_whitespace())
    };
    text.contains('\u{fffd}') || text.split(['Ã', 'Ä', 'Å', 'Ă', 'Ĺ']).skip(1).any(is_odd)
}

/// Whether the sides seem to hold more than one pair, or a note.
pub(super) fn look_crowded(sides: [&str; 2], is_typed: bool) -> bool {
    let parts_words = |side: &str, signs: &[&str]| {
        let is_wordy = |(before, after): (&str, &str)| {
            !(before.ends_with(|c: char| c.is_ascii_digit())
                && after.starts_with(|c: char| c.is_ascii_digit()))
        };
        side.len() > 4
            && signs
                .iter()
                .any(|sign| side.split_once(sign).is_some_and(is_wordy))
    };
    let [front, back] = sides.map(|side| parts_words(side, &[" - ", " – ", " = "]));
    back && (front || is_typed) || parts_words(sides[1], &[" // ", " # "])
}

/// The tag's name, its inside and the text after it. `a<x and y>b` is no tag.
fn tag_at(text: &str) -> Option<(String, &str, &str)> {
    let inside = text.strip_prefix('<')?;
    let name = inside
        .trim_start_matches('/')
        .split(|c: char| !c.is_ascii_alphanumeric())
        .next()?
        .to_ascii_lowercase();
    let is_heading = name.len() == 2 && name.starts_with('h');
    let is_known =
        is_heading || BREAKING_TAGS.contains(&name.as_str()) || OTHER_TAGS.contains(&name.as_str());
    let (tag, after) =
        (is_known || inside.starts_with("!--")).then(|| inside.split_once('>'))??;
    Some((name, tag, after))
}

fn attribute(tag: &str, name: &str) -> String {
    let value = tag
        .split_once(&format!(" {name}="))
        .map_or("", |(_, value)| value);
    let (value, end) = match value.strip_prefix(['"', '\'']) {
        Some(inside) => (inside, &value[..1]),
        None => (value, " "),
    };
    decode_html_entities(value.split(end).next().unwrap_or_default()).into()
}
