//! Every error as a sentence that names its cause and place.

use super::Message;
use crate::engine::{MAX_LINES, RecordError};
use crate::formats::link::LinkError;
use crate::formats::query::{Expected, QueryError};
use crate::games::mosaic::{LevelError, MAX_CELL_SIDE, MAX_MEGABYTES, MAX_SIDE};
use crate::games::pexeso::{MAX_NAME_LENGTH, MAX_PLAYERS, NameError};
use crate::import::{MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, PictureError};

/// A longer value from an address is cut, so that it cannot flood the page.
const QUOTED_LENGTH: usize = 40;

texts! {
    SAVING_OFF {
        sk: "Ukladanie je vypnuté: úložisko prehliadača je plné alebo zakázané. Hrať sa dá ďalej.",
        cs: "Ukládání je vypnuté: úložiště prohlížeče je plné nebo zakázané. Hrát se dá dál.",
        en: "Saving is off: the browser's storage is full or blocked. You can play on.",
    }
    SAVE_DAMAGED {
        sk: "Uložená hra je poškodená, preto je odložená bokom.",
        cs: "Uložená hra je poškozená, proto je odložena stranou.",
        en: "The saved game is damaged, so it has been set aside.",
    }
    NOT_A_PICTURE {
        sk: "Tento obrázok prehliadač neotvorí. Uložte ho ako JPEG alebo PNG.",
        cs: "Tento obrázek prohlížeč neotevře. Uložte ho jako JPEG nebo PNG.",
        en: "The browser cannot open this picture. Save it as JPEG or PNG.",
    }
    no_such_page(path) {
        sk: "Stránka „{path}“ neexistuje.",
        cs: "Stránka „{path}“ neexistuje.",
        en: "There is no page “{path}”.",
    }
    DECK_TOO_SHORT {
        sk: "Na hru treba aspoň dve úplné dvojice, ktoré nemajú rovnakú kartu.",
        cs: "Ke hře jsou třeba aspoň dvě úplné dvojice, které nemají stejnou kartu.",
        en: "A game needs at least two complete pairs that share no card.",
    }
    no_such_deck(deck) {
        sk: "Balíček „{deck}“ na tomto zariadení nie je.",
        cs: "Balíček „{deck}“ na tomto zařízení není.",
        en: "The deck “{deck}” is not on this device.",
    }
    PART_NOT_LOADED {
        sk: "Táto časť Trojhry sa nenačítala. Skontrolujte pripojenie.",
        cs: "Tato část Trojhry se nenačetla. Zkontrolujte připojení.",
        en: "This part of Trojhra did not load. Check the connection.",
    }
    SAVE_NEWER {
        sk: "Uložená hra je z novšej verzie Trojhry. Zostáva nedotknutá a je aj v zálohe.",
        cs: "Uložená hra je z novější verze Trojhry. Zůstává nedotčená a je i v záloze.",
        en: "The saved game is from a newer release of Trojhra. It is kept untouched and goes into backups.",
    }
    NO_SUCH_ITEM {
        sk: "Toto už v knižnici nie je.",
        cs: "Tohle už v knihovně není.",
        en: "That is no longer in the library.",
    }
    too_large(megabytes) {
        sk: "Súbor je väčší než {megabytes} MB.",
        cs: "Soubor je větší než {megabytes} MB.",
        en: "The file is larger than {megabytes} MB.",
    }
}

pub fn quoted(value: &str) -> String {
    let cut: String = value.chars().take(QUOTED_LENGTH).collect();
    if cut.len() < value.len() {
        cut + "…"
    } else {
        cut
    }
}

impl From<LevelError> for Message {
    fn from(error: LevelError) -> Self {
        match error {
            LevelError::TooLarge => too_large(MAX_MEGABYTES),
            LevelError::Empty => message! {
                sk: "Súbor je prázdny.",
                cs: "Soubor je prázdný.",
                en: "The file is empty.",
            },
            LevelError::NoSizeLine { line } => message! {
                line;
                sk: "Riadok {line}: pred plochou chýba riadok s výškou a šírkou políčka, napríklad „20 30“.",
                cs: "Řádek {line}: před plochou chybí řádek s výškou a šířkou políčka, například „20 30“.",
                en: "Line {line}: the line with a cell's height and width, such as “20 30”, is missing before the board.",
            },
            LevelError::BadSizeLine { line } => message! {
                line;
                sk: "Riadok {line}: majú tu byť dve celé kladné čísla, výška a šírka políčka, napríklad „20 30“.",
                cs: "Řádek {line}: mají tu být dvě celá kladná čísla, výška a šířka políčka, například „20 30“.",
                en: "Line {line}: this should be two positive whole numbers, a cell's height and width, such as “20 30”.",
            },
            LevelError::SizeOutOfRange { line } => message! {
                line, most = MAX_CELL_SIDE;
                sk: "Riadok {line}: výška aj šírka políčka musia byť od 1 do {most}.",
                cs: "Řádek {line}: výška i šířka políčka musí být od 1 do {most}.",
                en: "Line {line}: a cell's height and width must be from 1 to {most}.",
            },
            LevelError::NoRows { line } => message! {
                line;
                sk: "Za riadkom {line} chýbajú riadky plochy.",
                cs: "Za řádkem {line} chybí řádky plochy.",
                en: "The board's rows are missing after line {line}.",
            },
            LevelError::UnknownCharacter {
                line,
                column,
                found,
            } => message! {
                line, column, found;
                sk: "Riadok {line}, stĺpec {column}: neznámy znak „{found}“. Povolené znaky: „.*!rgby“.",
                cs: "Řádek {line}, sloupec {column}: neznámý znak „{found}“. Povolené znaky: „.*!rgby“.",
                en: "Line {line}, column {column}: unknown character “{found}”. Allowed: “.*!rgby”.",
            },
            LevelError::BlankCell { line, column } => message! {
                line, column;
                sk: "Riadok {line}, stĺpec {column}: bunka je prázdna. Prázdne políčko sa píše bodkou.",
                cs: "Řádek {line}, sloupec {column}: buňka je prázdná. Prázdné políčko se píše tečkou.",
                en: "Line {line}, column {column}: the cell is blank. Write a dot for an empty cell.",
            },
            LevelError::SpaceForFloor { line, column } => message! {
                line, column;
                sk: "Riadok {line}, stĺpec {column}: medzera nie je políčko. Prázdne políčko sa píše bodkou.",
                cs: "Řádek {line}, sloupec {column}: mezera není políčko. Prázdné políčko se píše tečkou.",
                en: "Line {line}, column {column}: a space is no cell. Write a dot for an empty cell.",
            },
            LevelError::WordsBelow { line } => message! {
                line;
                sk: "Riadok {line}: pod plochou nesmie byť text. Názov a meno patria celkom hore.",
                cs: "Řádek {line}: pod plochou nesmí být text. Název a jméno patří úplně nahoru.",
                en: "Line {line}: no words may stand below the board. A title or a name goes at the very top.",
            },
            LevelError::Ragged {
                line,
                found,
                expected,
            } => message! {
                line, found, expected;
                sk: "Riadok {line} má {found} {found|políčko|políčka|políčok}, ostatné majú {expected}. Všetky musia byť rovnako dlhé.",
                cs: "Řádek {line} má {found} {found|políčko|políčka|políček}, ostatní mají {expected}. Všechny musí být stejně dlouhé.",
                en: "Line {line} has {found} {found|cell|cells}, but the others have {expected}. All must be equally long.",
            },
            LevelError::TooWide { line } => message! {
                line, most = MAX_SIDE;
                sk: "Riadok {line}: plocha môže mať najviac {most} stĺpcov.",
                cs: "Řádek {line}: plocha může mít nejvýše {most} sloupců.",
                en: "Line {line}: a board can have at most {most} columns.",
            },
            LevelError::TooTall { line } => message! {
                line, most = MAX_SIDE;
                sk: "Riadok {line}: plocha môže mať najviac {most} riadkov.",
                cs: "Řádek {line}: plocha může mít nejvýše {most} řádků.",
                en: "Line {line}: a board can have at most {most} rows.",
            },
            LevelError::SecondStart { line, column } => message! {
                line, column;
                sk: "Riadok {line}, stĺpec {column}: druhý štart „!“. Štart môže byť len jeden.",
                cs: "Řádek {line}, sloupec {column}: druhý start „!“. Start může být jen jeden.",
                en: "Line {line}, column {column}: a second start “!”. There can be only one.",
            },
            LevelError::NoStart => message! {
                sk: "Úroveň nemá štart „!“.",
                cs: "Úroveň nemá start „!“.",
                en: "The level has no start “!”.",
            },
            LevelError::NoTargets => message! {
                sk: "Úroveň nemá žiadny cieľ (r, g, b alebo y).",
                cs: "Úroveň nemá žádný cíl (r, g, b nebo y).",
                en: "The level has no target (r, g, b or y).",
            },
        }
    }
}

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Empty(index) => message! {
                player = index + 1;
                sk: "Hráč {player} nemá meno.",
                cs: "Hráč {player} nemá jméno.",
                en: "Player {player} has no name.",
            },
            NameError::TooLong(index) => message! {
                player = index + 1, length = MAX_NAME_LENGTH;
                sk: "Meno hráča {player} má viac než {length} znakov.",
                cs: "Jméno hráče {player} má více než {length} znaků.",
                en: "Player {player}'s name has more than {length} characters.",
            },
            NameError::Repeated(index) => message! {
                player = index + 1;
                sk: "Hráč {player} má rovnaké meno ako iný hráč.",
                cs: "Hráč {player} má stejné jméno jako jiný hráč.",
                en: "Player {player} has the same name as another player.",
            },
        }
    }
}

impl From<RecordError> for Message {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::Foreign => message! {
                sk: "Toto nie je záloha, balíček ani hra z Trojhry.",
                cs: "Toto není záloha, balíček ani hra z Trojhry.",
                en: "This is not a backup, deck or game from Trojhra.",
            },
            RecordError::Newer => message! {
                sk: "Súbor je z novšej verzie Trojhry.",
                cs: "Soubor je z novější verze Trojhry.",
                en: "The file is from a newer release of Trojhra.",
            },
            RecordError::Expands => message! {
                most = MAX_LINES;
                sk: "Súbor má viac než {most} riadkov alebo priveľa údajov v nich, preto sa neotvorí.",
                cs: "Soubor má více než {most} řádků nebo příliš mnoho údajů v nich, proto se neotevře.",
                en: "The file has more than {most} lines, or too much in them, so it will not be opened.",
            },
            RecordError::CutOff => message! {
                sk: "Súboru chýba koniec. Skopírujte ho znova.",
                cs: "Souboru chybí konec. Zkopírujte ho znovu.",
                en: "The file's end is missing. Copy it again.",
            },
            RecordError::Damaged { line } => message! {
                line;
                sk: "Súbor je poškodený v riadku {line}.",
                cs: "Soubor je poškozený na řádku {line}.",
                en: "The file is damaged at line {line}.",
            },
        }
    }
}

impl From<PictureError> for Message {
    fn from(error: PictureError) -> Self {
        match error {
            PictureError::TooLarge => too_large(MAX_PICTURE_MEGABYTES),
            PictureError::TooManyPixels { width, height } => message! {
                width, height, most = MAX_PICTURE_MEGAPIXELS;
                sk: "Obrázok má {width} × {height} bodov, čo je viac než {most} megapixelov. Zmenšite ho.",
                cs: "Obrázek má {width} × {height} bodů, což je více než {most} megapixelů. Zmenšete ho.",
                en: "The picture has {width} × {height} pixels, which is more than {most} megapixels. Scale it down.",
            },
            PictureError::Unreadable => NOT_A_PICTURE.into(),
        }
    }
}

impl From<QueryError> for Message {
    fn from(error: QueryError) -> Self {
        match error {
            QueryError::Value {
                name,
                value,
                expected,
            } => bad_value(expected).about(&format!("{name}={}", quoted(&value))),
            QueryError::Link(LinkError::Damaged) => message! {
                sk: "Odkaz je neúplný alebo zmenený. Požiadajte o nový.",
                cs: "Odkaz je neúplný nebo změněný. Požádejte o nový.",
                en: "The link is cut off or altered. Ask for a new one.",
            },
            QueryError::Link(LinkError::Newer) => message! {
                sk: "Odkaz je z novšej verzie Trojhry. Obnovte stránku.",
                cs: "Odkaz je z novější verze Trojhry. Obnovte stránku.",
                en: "The link is from a newer release of Trojhra. Reload the page.",
            },
            QueryError::Link(LinkError::Expands) => message! {
                sk: "Odkaz obsahuje priveľa údajov, preto sa neotvorí.",
                cs: "Odkaz obsahuje příliš mnoho dat, proto se neotevře.",
                en: "The link holds too much data, so it will not be opened.",
            },
        }
    }
}

fn bad_value(expected: Expected) -> Message {
    match expected {
        Expected::Number(low, high) => message! {
            low, high;
            sk: "V adrese má byť celé číslo od {low} do {high}.",
            cs: "V adrese má být celé číslo od {low} do {high}.",
            en: "The address needs a whole number from {low} to {high}.",
        },
        Expected::EvenNumber(low, high) => message! {
            low, high;
            sk: "V adrese má byť párne číslo od {low} do {high}.",
            cs: "V adrese má být sudé číslo od {low} do {high}.",
            en: "The address needs an even number from {low} to {high}.",
        },
        Expected::OneOf(names) => message! {
            values = names.join(", ");
            sk: "V adrese má byť jedna z hodnôt {values}.",
            cs: "V adrese má být jedna z hodnot {values}.",
            en: "The address needs one of {values}.",
        },
        Expected::LevelName => message! {
            sk: "Taká úroveň v priečinku levels nie je alebo sa nedá načítať.",
            cs: "Taková úroveň ve složce levels není nebo se nedá načíst.",
            en: "There is no such level in the levels folder, or it cannot be loaded.",
        },
        Expected::PlayerNames => message! {
            players = MAX_PLAYERS, length = MAX_NAME_LENGTH;
            sk: "V adrese má byť 1 až {players} rôznych neprázdnych mien do {length} znakov, oddelených čiarkou.",
            cs: "V adrese má být 1 až {players} různých neprázdných jmen do {length} znaků, oddělených čárkou.",
            en: "The address needs 1 to {players} different, non-empty names of up to {length} characters, separated by commas.",
        },
        Expected::LegalMove(number) => message! {
            number;
            sk: "{number}. ťah v adrese sa nedá zahrať. Ťah je voľná čiara medzi dvoma vrcholmi, napríklad 1-2.",
            cs: "{number}. tah v adrese se nedá zahrát. Tah je volná čára mezi dvěma vrcholy, například 1-2.",
            en: "Move {number} in the address cannot be played. A move is a free line between two vertices, such as 1-2.",
        },
    }
}
