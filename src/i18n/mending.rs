//! Mending a faulty level file, and the wall of levels.

use super::message::Message;
use super::mosaic;
use crate::engine::Language;
use crate::games::mosaic::Fix;

texts! {
    MEND { sk: "Opraviť", cs: "Opravit", en: "Mend", }
    mistakes(count) { sk: "{count} {count|chyba|chyby|chýb}", cs: "{count} {count|chyba|chyby|chyb}", en: "{count} {count|mistake|mistakes}", }
    more_mistakes(count) { sk: "… a ďalšie chyby: {count}.", cs: "… a další chyby: {count}.", en: "… and more mistakes: {count}.", }
    KEPT { sk: "Súbor je odložený v knižnici a dá sa opraviť.", cs: "Soubor je uložený v knihovně a dá se opravit.", en: "The file is kept in the library, and can be mended.", }
    earlier_self(name) { sk: "Je to oprava úrovne „{name}“?", cs: "Je to oprava úrovně „{name}“?", en: "Is this a correction of “{name}”?", }
    REPLACE { sk: "Nahradiť ju", cs: "Nahradit ji", en: "Replace it", }
    replaced(name) { sk: "Úroveň „{name}“ je nahradená. Jej stará podoba je v koši.", cs: "Úroveň „{name}“ je nahrazená. Její stará podoba je v koši.", en: "“{name}” is replaced. Its old form is in the bin.", }
    unknown_keys(keys) { sk: "Týmto riadkom úlohy nerozumiem, preto sa nepoužili: {keys}.", cs: "Těmto řádkům úlohy nerozumím, proto se nepoužily: {keys}.", en: "These lines of the task were not understood, and are not used: {keys}.", }
    WALL { sk: "Nástenka", cs: "Nástěnka", en: "Wall", }
    EMPTY_WALL { sk: "Pretiahnite sem súbory alebo priečinky žiakov.", cs: "Přetáhněte sem soubory nebo složky žáků.", en: "Drop the pupils' files or folders here.", }
    OPEN_FOLDER { sk: "Otvoriť priečinok", cs: "Otevřít složku", en: "Open a folder", }
    PLAYABLE { sk: "dá sa hrať", cs: "dá se hrát", en: "playable", }
    UNWINNABLE { sk: "nedá sa vyhrať", cs: "nedá se vyhrát", en: "cannot be won", }
    NEEDS_FIX { sk: "treba opraviť", cs: "je třeba opravit", en: "needs a fix", }
    PREVIOUS { sk: "Predošlá", cs: "Předchozí", en: "Previous", }
    NEXT { sk: "Ďalšia", cs: "Další", en: "Next", }
    SAMPLE { sk: "Vlastná úroveň je textový súbor", cs: "Vlastní úroveň je textový soubor", en: "A level of your own is a text file", }
    SIZE_LINE { sk: "výška a šírka políčka", cs: "výška a šířka políčka", en: "a cell's height and width", }
    DOWNLOAD_SAMPLE { sk: "Stiahnuť mozaika.txt", cs: "Stáhnout mozaika.txt", en: "Download mozaika.txt", }
}

pub fn fix(fix: Fix, language: Language) -> Message {
    match fix {
        Fix::SizeLine => {
            message! { sk: "Doplniť riadok s veľkosťou", cs: "Doplnit řádek s velikostí", en: "Put the size line in", }
        }
        Fix::Sign(sign, cell) => message! {
            sign, right = cell.to_char(), name = mosaic::cell(cell).get(language);
            sk: "Každé {sign} zmeniť na {right} ({name})",
            cs: "Každé {sign} změnit na {right} ({name})",
            en: "Turn every {sign} into {right} ({name})",
        },
        Fix::Floor => {
            message! { sk: "Medzery zmeniť na bodky", cs: "Mezery změnit na tečky", en: "Turn spaces into dots", }
        }
        Fix::EvenRows => {
            message! { sk: "Zarovnať riadky bodkami", cs: "Zarovnat řádky tečkami", en: "Pad the rows with dots", }
        }
        Fix::WordsToTop => {
            message! { sk: "Presunúť text hore", cs: "Přesunout text nahoru", en: "Move the words to the top", }
        }
    }
}
