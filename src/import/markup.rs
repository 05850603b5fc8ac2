//! The text inside the HTML of a flash-card export. Markup is only ever removed, never rendered.

const BREAKING_TAGS: [&str; 9] = ["br", "div", "p", "li", "hr", "tr", "td", "ul", "ol"];
const LONGEST_ENTITY: usize = 10;

/// The text that the markup shows. Of an Anki card's back, only the answer under the rule.
pub fn plain_text(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    let mut hidden = false;
    // Without this bound, many unclosed brackets would each scan to the end.
    let tail_after = |close: char| html.rfind(close).map_or(html.len(), |at| html.len() - at - 1);
    let (no_tags_in, no_sounds_in) = (tail_after('>'), tail_after(']'));
    while let Some(c) = rest.chars().next() {
        if let Some((tag, after)) = (rest.len() > no_tags_in).then(|| tag_at(rest)).flatten() {
            let tag = tag.to_ascii_lowercase();
            let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or("");
            if name == "hr" && tag.contains("answer") {
                text.clear();
            } else if name == "style" || name == "script" {
                hidden = !tag.starts_with('/');
            } else if BREAKING_TAGS.contains(&name) {
                text.push(' ');
            }
            rest = after;
        } else if rest.len() > no_sounds_in && rest.starts_with("[sound:") {
            rest = rest.split_once(']').map_or("", |(_, after)| after);
        } else {
            let (shown, after) = entity_at(rest).unwrap_or((c, &rest[c.len_utf8()..]));
            text.extend((!hidden).then_some(shown));
            rest = after;
        }
    }
    text
}

pub fn has_media(html: &str) -> bool {
    html.contains("<img") || html.contains("[sound:")
}

fn tag_at(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('<')?;
    inside.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/' || c == '!').then_some(())?;
    inside.split_once('>')
}

fn entity_at(text: &str) -> Option<(char, &str)> {
    let inside = text.strip_prefix('&')?;
    let end = inside.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';')?;
    let shown = match &inside[..end] {
        "nbsp" => ' ',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        "ndash" => '–',
        "mdash" => '—',
        "hellip" => '…',
        name => {
            let digits = name.strip_prefix('#')?;
            let code = match digits.strip_prefix(['x', 'X']) {
                Some(hex) => u32::from_str_radix(hex, 16),
                None => digits.parse(),
            };
            char::from_u32(code.ok()?).filter(|&c| c >= ' ' || c.is_whitespace())?
        }
    };
    Some((shown, &inside[end + 1..]))
}
