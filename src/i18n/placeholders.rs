//! Checks a translation's `{…}` while the crate compiles.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    Unclosed,
    UnknownArgument,
    UnusedArgument,
    PluralForms,
}

/// What is wrong with a text that must use exactly these arguments, in a language with this many
/// plural forms.
pub const fn fault(text: &str, arguments: &[&str], plural_forms: usize) -> Option<Fault> {
    if text.is_empty() {
        return Some(Fault::Empty);
    }
    let mut rest = text.as_bytes();
    let mut used = 0_u32;
    while let [byte, after @ ..] = rest {
        rest = after;
        if *byte != b'{' {
            continue;
        }
        let Some(argument) = argument_at(rest, arguments) else {
            return Some(Fault::UnknownArgument);
        };
        used |= 1 << argument;
        match forms_at(rest) {
            None => return Some(Fault::Unclosed),
            Some(forms) if forms != 0 && forms != plural_forms => return Some(Fault::PluralForms),
            Some(_) => {}
        }
    }
    if used.count_ones() as usize == arguments.len() {
        None
    } else {
        Some(Fault::UnusedArgument)
    }
}

const fn argument_at(text: &[u8], arguments: &[&str]) -> Option<usize> {
    let mut index = 0;
    while index < arguments.len() {
        let name = arguments[index].as_bytes();
        let mut at = 0;
        while at < name.len() && at < text.len() && name[at] == text[at] {
            at += 1;
        }
        if at == name.len() && at < text.len() && matches!(text[at], b'|' | b'}') {
            return Some(index);
        }
        index += 1;
    }
    None
}

const fn forms_at(mut text: &[u8]) -> Option<usize> {
    let mut forms = 0;
    while let [byte, after @ ..] = text {
        match *byte {
            b'}' => return Some(forms),
            b'{' => break,
            b'|' => forms += 1,
            _ => {}
        }
        text = after;
    }
    None
}
