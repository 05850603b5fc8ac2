//! A workbook's number as its sheet shows it.
//!
//! ssfmt 0.1 writes a decimal point in General, text and scientific formats whatever the locale,
//! and so does its fork ooxml-numfmt 0.2. So it writes English signs, and they are swapped here.

use ssfmt::{DateSystem, FormatOptions, Locale};

use crate::engine::Language;

const SLOVAK: [&str; 2] = [
    "január február marec apríl máj jún júl august september október november december",
    "nedeľa pondelok utorok streda štvrtok piatok sobota",
];
const CZECH: [&str; 2] = [
    "leden únor březen duben květen červen červenec srpen září říjen listopad prosinec",
    "neděle pondělí úterý středa čtvrtek pátek sobota",
];

/// A number format by its id, with its code if the workbook spells it out.
#[derive(Clone, Default)]
pub(super) struct Format {
    pub id: u32,
    pub code: Option<String>,
}

pub(super) struct Numbers {
    options: FormatOptions,
    language: Language,
}

fn names<const N: usize>(words: &'static str) -> [&'static str; N] {
    std::array::from_fn(|index| words.split(' ').nth(index).unwrap_or_default())
}

impl Numbers {
    pub fn new(language: Language, counts_from_1904: bool) -> Self {
        // The signs stay English, or the library would write `d.m.yyyy` as 6,1,2026.
        let local = |[months, days]: [&'static str; 2]| Locale {
            month_names_short: names(months),
            month_names_full: names(months),
            day_names_short: names(days),
            day_names_full: names(days),
            ..Locale::en_us()
        };
        let locale = match language {
            Language::Slovak => local(SLOVAK),
            Language::Czech => local(CZECH),
            Language::English => Locale::en_us(),
        };
        let date_system = if counts_from_1904 {
            DateSystem::Date1904
        } else {
            DateSystem::Date1900
        };
        Self {
            options: FormatOptions {
                date_system,
                locale,
            },
            language,
        }
    }

    pub fn show(&self, value: f64, format: &Format) -> String {
        // These two follow the user's region, whatever code the file gives them.
        let id = match format.code.as_deref().map(str::to_ascii_lowercase) {
            // The system's long date.
            Some(code) if code.starts_with("[$-f800]") || code.starts_with("[$-x-sysdate]") => 14,
            _ => format.id,
        };
        let code = match (id, self.language) {
            (14, Language::English) => "dd/mm/yyyy",
            (22, Language::English) => "dd/mm/yyyy h:mm",
            (14, _) => "d\\.m\\.yyyy",
            (22, _) => "d\\.m\\.yyyy h:mm",
            _ => format
                .code
                .as_deref()
                .or(ssfmt::format_code_from_id(format.id))
                .unwrap_or("General"),
        };
        let shown = ssfmt::format(value, code, &self.options).unwrap_or_else(|_| value.to_string());
        let is_date = ssfmt::NumberFormat::parse(code).is_ok_and(|format| format.is_date_format());
        if is_date {
            return shown;
        }
        let (decimal, thousands) = match self.language {
            Language::Slovak | Language::Czech => (',', ' '),
            Language::English => ('.', ','),
        };
        let signs: Vec<char> = shown.trim().chars().collect();
        let is_digit = |at: usize| signs.get(at).is_some_and(char::is_ascii_digit);
        let local = signs.iter().enumerate().map(|(at, &sign)| match sign {
            '.' if is_digit(at + 1) => decimal,
            ',' if is_digit(at + 1) => thousands,
            _ => sign,
        });
        local.collect()
    }

    pub fn truth(&self, value: bool) -> &'static str {
        match (self.language, value) {
            (Language::Czech, true) => "PRAVDA",
            (Language::Czech, false) => "NEPRAVDA",
            (_, true) => "TRUE",
            (_, false) => "FALSE",
        }
    }
}
