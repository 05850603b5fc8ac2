//! Every error as a sentence that names its cause and place.

use super::Message;
use crate::engine::RecordError;
use crate::formats::link::LinkError;
use crate::formats::query::{Expected, QueryError};
use crate::formats::text::TextError;
use crate::games::mosaic::{LevelError, MAX_CELL_SIDE, MAX_SIDE};
use crate::games::pexeso::{ListError, MAX_NAME_LENGTH, MAX_PAIRS, MAX_PLAYERS, NameError};
use crate::profile::OwnFileError;

/// A longer value from an address is cut, so that it cannot flood the page.
const QUOTED_LENGTH: usize = 40;

texts! {
    SAVING_OFF: "Ukladanie je vypnuté: úložisko prehliadača je plné alebo zakázané. Hrať sa dá ďalej.", "Ukládání je vypnuté: úložiště prohlížeče je plné nebo zakázané. Hrát se dá dál.", "Saving is off: the browser's storage is full or blocked. You can play on.";
    DECK_NOT_SAVED: "Balíček sa neuložil: úložisko prehliadača je plné alebo zakázané. Hrať sa s ním dá, ale pred odchodom si ho stiahnite ako súbor.", "Balíček se neuložil: úložiště prohlížeče je plné nebo zakázané. Hrát se s ním dá, ale před odchodem si ho stáhněte jako soubor.", "The deck was not saved: the browser's storage is full or blocked. You can play with it, but download it as a file before you leave.";
    SAVE_DAMAGED: "Uložená hra je poškodená alebo z novšej verzie, preto je odložená bokom.", "Uložená hra je poškozená nebo z novější verze, proto je odložena stranou.", "The saved game is damaged or from a newer release, so it has been set aside.";
    DRAFT_DAMAGED: "Rozpracovaná úroveň je poškodená, preto je odložená bokom.", "Rozpracovaná úroveň je poškozená, proto je odložena stranou.", "The draft is damaged, so it has been set aside.";
    UNREADABLE: "Súbor sa nedá prečítať.", "Soubor se nedá přečíst.", "The file cannot be read.";
    NOT_A_PICTURE: "Tento obrázok prehliadač neotvorí. Uložte ho ako JPEG alebo PNG.", "Tento obrázek prohlížeč neotevře. Uložte ho jako JPEG nebo PNG.", "The browser cannot open this picture. Save it as JPEG or PNG.";
    NO_SUCH_PAGE: "Stránka „{0}“ neexistuje.", "Stránka „{0}“ neexistuje.", "There is no page “{0}”.";
    DECK_TOO_SHORT: "Na hru treba aspoň dve úplné dvojice, ktoré nemajú rovnakú kartu.", "Ke hře jsou třeba aspoň dvě úplné dvojice, které nemají stejnou kartu.", "A game needs at least two complete pairs that share no card.";
    NO_SUCH_DECK: "Balíček „{0}“ na tomto zariadení nie je.", "Balíček „{0}“ na tomto zařízení není.", "The deck “{0}” is not on this device.";
}

pub fn quoted(value: &str) -> String {
    let cut: String = value.chars().take(QUOTED_LENGTH).collect();
    if cut.len() < value.len() { cut + "…" } else { cut }
}

impl From<TextError> for Message {
    fn from(error: TextError) -> Self {
        match error {
            TextError::TooLarge { megabytes } => text!("Súbor je väčší než {0} MB.", "Soubor je větší než {0} MB.", "The file is larger than {0} MB.").with(&[&megabytes]),
            TextError::Office => text!(
                "Toto je zošit alebo dokument, nie text. Skopírujte z neho bunky a vložte ich, alebo ho uložte ako CSV či obyčajný text.",
                "Toto je sešit nebo dokument, ne text. Zkopírujte z něj buňky a vložte je, nebo ho uložte jako CSV či prostý text.",
                "This is a workbook or document, not text. Copy its cells and paste them, or save it as CSV or plain text."
            ).into(),
            TextError::RichText => text!(
                "Toto je formátovaný text (RTF). Uložte ho ako obyčajný text (.txt).",
                "Toto je formátovaný text (RTF). Uložte ho jako prostý text (.txt).",
                "This is rich text (RTF). Save it as plain text (.txt)."
            ).into(),
            TextError::Binary => text!(
                "Toto nie je textový súbor. Skopírujte z neho text a vložte ho, alebo ho uložte ako CSV či obyčajný text.",
                "Toto není textový soubor. Zkopírujte z něj text a vložte ho, nebo ho uložte jako CSV či prostý text.",
                "This is not a text file. Copy its text and paste it, or save it as CSV or plain text."
            ).into(),
        }
    }
}

impl From<LevelError> for Message {
    fn from(error: LevelError) -> Self {
        match error {
            LevelError::Text(error) => error.into(),
            LevelError::Empty => text!("Súbor je prázdny.", "Soubor je prázdný.", "The file is empty.").into(),
            LevelError::NoSizeLine { line } => text!(
                "Riadok {0}: pred plochou chýba riadok s výškou a šírkou políčka, napríklad „20 30“.",
                "Řádek {0}: před plochou chybí řádek s výškou a šířkou políčka, například „20 30“.",
                "Line {0}: the line with a cell's height and width, such as “20 30”, is missing before the board."
            ).with(&[&line]),
            LevelError::BadSizeLine { line } => text!(
                "Riadok {0}: majú tu byť dve celé kladné čísla, výška a šírka políčka, napríklad „20 30“.",
                "Řádek {0}: mají tu být dvě celá kladná čísla, výška a šířka políčka, například „20 30“.",
                "Line {0}: this should be two positive whole numbers, a cell's height and width, such as “20 30”."
            ).with(&[&line]),
            LevelError::SizeOutOfRange { line } => text!(
                "Riadok {0}: výška aj šírka políčka musia byť od 1 do {1}.",
                "Řádek {0}: výška i šířka políčka musí být od 1 do {1}.",
                "Line {0}: a cell's height and width must be from 1 to {1}."
            ).with(&[&line, &MAX_CELL_SIDE]),
            LevelError::NoRows { line } => text!(
                "Za riadkom {0} chýbajú riadky plochy.",
                "Za řádkem {0} chybí řádky plochy.",
                "The board's rows are missing after line {0}."
            ).with(&[&line]),
            LevelError::UnknownCharacter { line, column, found } => text!(
                "Riadok {0}, stĺpec {1}: neznámy znak „{2}“. Povolené znaky: „.*!rgby“.",
                "Řádek {0}, sloupec {1}: neznámý znak „{2}“. Povolené znaky: „.*!rgby“.",
                "Line {0}, column {1}: unknown character “{2}”. Allowed: “.*!rgby”."
            ).with(&[&line, &column, &found]),
            LevelError::BlankCell { line, column } => text!(
                "Riadok {0}, stĺpec {1}: bunka je prázdna. Prázdne políčko sa píše bodkou.",
                "Řádek {0}, sloupec {1}: buňka je prázdná. Prázdné políčko se píše tečkou.",
                "Line {0}, column {1}: the cell is blank. Write a dot for an empty cell."
            ).with(&[&line, &column]),
            LevelError::Ragged { line, found, expected } => text!(
                "Riadok {0} má {1} {1|políčko|políčka|políčok}, ostatné majú {2}. Všetky musia byť rovnako dlhé.",
                "Řádek {0} má {1} {1|políčko|políčka|políček}, ostatní mají {2}. Všechny musí být stejně dlouhé.",
                "Line {0} has {1} {1|cell|cells}, but the others have {2}. All must be equally long."
            ).with(&[&line, &found, &expected]),
            LevelError::TooWide { line } => text!(
                "Riadok {0}: plocha môže mať najviac {1} stĺpcov.",
                "Řádek {0}: plocha může mít nejvýše {1} sloupců.",
                "Line {0}: a board can have at most {1} columns."
            ).with(&[&line, &MAX_SIDE]),
            LevelError::TooTall { line } => text!(
                "Riadok {0}: plocha môže mať najviac {1} riadkov.",
                "Řádek {0}: plocha může mít nejvýše {1} řádků.",
                "Line {0}: a board can have at most {1} rows."
            ).with(&[&line, &MAX_SIDE]),
            LevelError::SecondStart { line, column } => text!(
                "Riadok {0}, stĺpec {1}: druhý štart „!“. Štart môže byť len jeden.",
                "Řádek {0}, sloupec {1}: druhý start „!“. Start může být jen jeden.",
                "Line {0}, column {1}: a second start “!”. There can be only one."
            ).with(&[&line, &column]),
            LevelError::NoStart => text!("Úroveň nemá štart „!“.", "Úroveň nemá start „!“.", "The level has no start “!”.").into(),
            LevelError::NoTargets => text!("Úroveň nemá žiadny cieľ (r, g, b alebo y).", "Úroveň nemá žádný cíl (r, g, b nebo y).", "The level has no target (r, g, b or y).").into(),
        }
    }
}

impl From<ListError> for Message {
    fn from(error: ListError) -> Self {
        match error {
            ListError::Text(error) => error.into(),
            ListError::Empty => {
                text!("Zoznam je prázdny.", "Seznam je prázdný.", "The list is empty.").into()
            }
            ListError::TooManyPairs => text!(
                "Balíček môže mať najviac {0} dvojíc. Rozdeľte zoznam.",
                "Balíček může mít nejvýše {0} dvojic. Rozdělte seznam.",
                "A deck can have at most {0} pairs. Split the list."
            )
            .with(&[&MAX_PAIRS]),
        }
    }
}

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        let (text, index) = match error {
            NameError::Empty(index) => (
                text!("Hráč {0} nemá meno.", "Hráč {0} nemá jméno.", "Player {0} has no name."),
                index,
            ),
            NameError::TooLong(index) => (
                text!(
                    "Meno hráča {0} má viac než {1} znakov.",
                    "Jméno hráče {0} má více než {1} znaků.",
                    "Player {0}'s name has more than {1} characters."
                ),
                index,
            ),
            NameError::Repeated(index) => (
                text!(
                    "Hráč {0} má rovnaké meno ako iný hráč.",
                    "Hráč {0} má stejné jméno jako jiný hráč.",
                    "Player {0} has the same name as another player."
                ),
                index,
            ),
        };
        text.with(&[&(index + 1), &MAX_NAME_LENGTH])
    }
}

impl From<OwnFileError> for Message {
    fn from(error: OwnFileError) -> Self {
        match error {
            OwnFileError::Text(error @ TextError::TooLarge { .. }) => error.into(),
            OwnFileError::Text(_) | OwnFileError::Record(RecordError::Foreign) => text!(
                "Toto nie je záloha, balíček ani hra z Trojhry.",
                "Toto není záloha, balíček ani hra z Trojhry.",
                "This is not a backup, deck or game from Trojhra."
            )
            .into(),
            OwnFileError::Record(RecordError::Newer) => text!(
                "Súbor je z novšej verzie Trojhry.",
                "Soubor je z novější verze Trojhry.",
                "The file is from a newer release of Trojhra."
            )
            .into(),
            OwnFileError::Record(RecordError::CutOff) => text!(
                "Súboru chýba koniec. Skopírujte ho znova.",
                "Souboru chybí konec. Zkopírujte ho znovu.",
                "The file's end is missing. Copy it again."
            )
            .into(),
            OwnFileError::Record(RecordError::Damaged { line }) => text!(
                "Súbor je poškodený v riadku {0}.",
                "Soubor je poškozený na řádku {0}.",
                "The file is damaged at line {0}."
            )
            .with(&[&line]),
        }
    }
}

impl From<QueryError> for Message {
    fn from(error: QueryError) -> Self {
        match error {
            QueryError::Value { name, value, expected } => {
                bad_value(expected).about(&format!("{name}={}", quoted(&value)))
            }
            QueryError::Link(LinkError::Damaged) => text!(
                "Odkaz je neúplný alebo zmenený. Požiadajte o nový.",
                "Odkaz je neúplný nebo změněný. Požádejte o nový.",
                "The link is cut off or altered. Ask for a new one."
            )
            .into(),
            QueryError::Link(LinkError::Newer) => text!(
                "Odkaz je z novšej verzie Trojhry. Obnovte stránku.",
                "Odkaz je z novější verze Trojhry. Obnovte stránku.",
                "The link is from a newer release of Trojhra. Reload the page."
            )
            .into(),
            QueryError::Link(LinkError::Expands) => text!(
                "Odkaz obsahuje priveľa údajov, preto sa neotvorí.",
                "Odkaz obsahuje příliš mnoho dat, proto se neotevře.",
                "The link holds too much data, so it will not be opened."
            )
            .into(),
        }
    }
}

fn bad_value(expected: Expected) -> Message {
    match expected {
        Expected::Number(low, high) => text!("V adrese má byť celé číslo od {0} do {1}.", "V adrese má být celé číslo od {0} do {1}.", "The address needs a whole number from {0} to {1}.").with(&[&low, &high]),
        Expected::EvenNumber(low, high) => text!("V adrese má byť párne číslo od {0} do {1}.", "V adrese má být sudé číslo od {0} do {1}.", "The address needs an even number from {0} to {1}.").with(&[&low, &high]),
        Expected::OneOf(names) => text!("V adrese má byť jedna z hodnôt {0}.", "V adrese má být jedna z hodnot {0}.", "The address needs one of {0}.").with(&[&names.join(", ")]),
        Expected::LevelName => text!("Taká úroveň v priečinku levels nie je alebo sa nedá načítať.", "Taková úroveň ve složce levels není nebo se nedá načíst.", "There is no such level in the levels folder, or it cannot be loaded.").into(),
        Expected::PlayerNames => text!(
            "V adrese má byť 1 až {0} rôznych neprázdnych mien do {1} znakov, oddelených čiarkou.",
            "V adrese má být 1 až {0} různých neprázdných jmen do {1} znaků, oddělených čárkou.",
            "The address needs 1 to {0} different, non-empty names of up to {1} characters, separated by commas."
        ).with(&[&MAX_PLAYERS, &MAX_NAME_LENGTH]),
        Expected::LegalMove(number) => text!(
            "{0}. ťah v adrese sa nedá zahrať. Ťah je voľná čiara medzi dvoma vrcholmi, napríklad 1-2.",
            "{0}. tah v adrese se nedá zahrát. Tah je volná čára mezi dvěma vrcholy, například 1-2.",
            "Move {0} in the address cannot be played. A move is a free line between two vertices, such as 1-2."
        ).with(&[&number]),
    }
}
