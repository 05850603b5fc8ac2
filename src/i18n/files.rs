//! Why a file or a list was refused, and what to do about it.

use super::Message;
use super::errors::{PART_NOT_LOADED, too_large};
use super::library::CANCELLED;
use crate::decks::MAX_PAIRS;
use crate::import::{
    FileError, Foreign, ListError, MAX_CELLS, MAX_EXPANDED_MEGABYTES, MAX_FILE_MEGABYTES,
    MAX_LIST_MEGABYTES, ReadError,
};

impl From<ListError> for Message {
    fn from(error: ListError) -> Self {
        match error {
            ListError::TooLarge => message! {
                most = MAX_LIST_MEGABYTES;
                sk: "Zoznam má viac než {most} MB textu. Rozdeľte ho.",
                cs: "Seznam má více než {most} MB textu. Rozdělte ho.",
                en: "The list has more than {most} MB of text. Split it.",
            },
            ListError::Empty => {
                message! {
                    sk: "Zoznam je prázdny.",
                    cs: "Seznam je prázdný.",
                    en: "The list is empty.",
                }
            }
            ListError::TooManyCells => message! {
                most = MAX_CELLS;
                sk: "Zoznam má viac než {most} buniek vrátane prázdnych. Skopírujte len stĺpce so slovami.",
                cs: "Seznam má více než {most} buněk včetně prázdných. Zkopírujte jen sloupce se slovy.",
                en: "The list has more than {most} cells, blank ones included. Copy only the columns with words.",
            },
            ListError::TooManyPairs => message! {
                most = MAX_PAIRS;
                sk: "Balíček môže mať najviac {most} dvojíc. Rozdeľte zoznam.",
                cs: "Balíček může mít nejvýše {most} dvojic. Rozdělte seznam.",
                en: "A deck can have at most {most} pairs. Split the list.",
            },
        }
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::File(error) => error.into(),
            ReadError::NotLoaded => PART_NOT_LOADED.into(),
            ReadError::Cancelled => CANCELLED.into(),
            ReadError::Crashed => message! {
                sk: "Čítanie tohto súboru zlyhalo. Nič sa nezmenilo. Skopírujte z neho bunky a vložte ich.",
                cs: "Čtení tohoto souboru selhalo. Nic se nezměnilo. Zkopírujte z něj buňky a vložte je.",
                en: "Reading this file failed. Nothing has changed. Copy its cells and paste them.",
            },
        }
    }
}

impl From<FileError> for Message {
    fn from(error: FileError) -> Self {
        match error {
            FileError::TooLarge => too_large(MAX_FILE_MEGABYTES),
            FileError::List(error) => error.into(),
            FileError::Foreign(kind) => advice(kind),
            FileError::Expands => message! {
                most = MAX_EXPANDED_MEGABYTES;
                sk: "Súbor má po rozbalení viac než {most} MB. Uložte len hárok so slovami.",
                cs: "Soubor má po rozbalení více než {most} MB. Uložte jen list se slovy.",
                en: "The file unpacks to more than {most} MB. Save only the sheet with the words.",
            },
            FileError::Damaged => message! {
                sk: "Súbor je poškodený alebo neúplný. Stiahnite ho znova alebo ho uložte ako CSV.",
                cs: "Soubor je poškozený nebo neúplný. Stáhněte ho znovu nebo ho uložte jako CSV.",
                en: "The file is damaged or incomplete. Download it again, or save it as CSV.",
            },
        }
    }
}

fn advice(kind: Foreign) -> Message {
    match kind {
        Foreign::AnkiPackage => message! {
            sk: "Toto je balík Anki. V Anki zvoľte Exportovať, potom Poznámky ako obyčajný text (.txt), a nahrajte ten súbor spolu s obrázkami z priečinka collection.media.",
            cs: "Toto je balík Anki. V Anki zvolte Exportovat, potom Poznámky jako prostý text (.txt), a nahrajte ten soubor spolu s obrázky ze složky collection.media.",
            en: "This is an Anki package. In Anki choose Export, then Notes in Plain Text (.txt), and upload that file with the pictures from the folder collection.media.",
        },
        Foreign::Apple => message! {
            sk: "Toto je súbor z Numbers, Pages alebo Keynote. Exportujte ho do formátu Excel alebo Word.",
            cs: "Toto je soubor z Numbers, Pages nebo Keynote. Exportujte ho do formátu Excel nebo Word.",
            en: "This is a Numbers, Pages or Keynote file. Export it to Excel or Word.",
        },
        Foreign::Archive => message! {
            sk: "Toto je archív ZIP. Rozbaľte ho a nahrajte súbory z neho, aj všetky naraz.",
            cs: "Toto je archiv ZIP. Rozbalte ho a nahrajte soubory z něj, i všechny najednou.",
            en: "This is a ZIP archive. Unpack it and upload its files, all at once if you like.",
        },
        Foreign::Binary => message! {
            sk: "Toto nie je text, tabuľka ani obrázok. Skopírujte z neho text a vložte ho, alebo ho uložte ako CSV.",
            cs: "Toto není text, tabulka ani obrázek. Zkopírujte z něj text a vložte ho, nebo ho uložte jako CSV.",
            en: "This is not a text file, a table or a picture. Copy its text and paste it, or save it as CSV.",
        },
        Foreign::BinaryWorkbook => message! {
            sk: "Tento formát Office sa nedá prečítať. Uložte súbor ako .xlsx alebo .docx.",
            cs: "Tento formát Office nelze přečíst. Uložte soubor jako .xlsx nebo .docx.",
            en: "This Office format cannot be read. Save the file as .xlsx or .docx.",
        },
        Foreign::Data => message! {
            sk: "Toto sú dáta iného programu (JSON alebo XML). Exportujte z neho zoznam ako CSV alebo .xlsx.",
            cs: "Toto jsou data jiného programu (JSON nebo XML). Exportujte z něj seznam jako CSV nebo .xlsx.",
            en: "This is another program's data (JSON or XML). Export the list from it as CSV or .xlsx.",
        },
        Foreign::Locked => message! {
            sk: "Súbor je chránený heslom. Uložte jeho kópiu bez hesla.",
            cs: "Soubor je chráněn heslem. Uložte jeho kopii bez hesla.",
            en: "The file has a password. Save a copy without one.",
        },
        Foreign::OldWord => message! {
            sk: "Toto je starý dokument Wordu (.doc). Uložte ho ako .docx alebo z neho zoznam skopírujte.",
            cs: "Toto je starý dokument Wordu (.doc). Uložte ho jako .docx nebo z něj seznam zkopírujte.",
            en: "This is an old Word document (.doc). Save it as .docx, or copy the list from it.",
        },
        Foreign::OtherH5p => message! {
            sk: "Z H5P sa dajú otvoriť len Memory Game, Flashcards a Dialog Cards.",
            cs: "Z H5P lze otevřít jen Memory Game, Flashcards a Dialog Cards.",
            en: "Of H5P, only Memory Game, Flashcards and Dialog Cards can be opened.",
        },
        Foreign::Pdf => message! {
            sk: "Toto je PDF. Označte v ňom zoznam, skopírujte ho a vložte.",
            cs: "Toto je PDF. Označte v něm seznam, zkopírujte ho a vložte.",
            en: "This is a PDF. Select the list in it, copy it and paste it.",
        },
        Foreign::RichText => message! {
            sk: "Toto je formátovaný text (RTF). Uložte ho ako obyčajný text (.txt) alebo .docx.",
            cs: "Toto je formátovaný text (RTF). Uložte ho jako prostý text (.txt) nebo .docx.",
            en: "This is rich text (RTF). Save it as plain text (.txt) or .docx.",
        },
        Foreign::Slides => message! {
            sk: "Toto je prezentácia. Skopírujte zoznam alebo obrázky zo snímok a vložte ich.",
            cs: "Toto je prezentace. Zkopírujte seznam nebo obrázky ze snímků a vložte je.",
            en: "This is a presentation. Copy the list or the pictures from its slides and paste them.",
        },
        Foreign::WebPage => message! {
            sk: "Toto je webová stránka. Otvorte ju, skopírujte z nej tabuľku a vložte ju.",
            cs: "Toto je webová stránka. Otevřete ji, zkopírujte z ní tabulku a vložte ji.",
            en: "This is a web page. Open it, copy its table and paste that.",
        },
    }
}
