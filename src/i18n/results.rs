//! Collecting results and looking through them.

use super::{Language, Message, Text};
use crate::classroom::{BadLink, Standing};
use crate::formats::link::LinkError;

texts! {
    TITLE {
        sk: "Výsledky",
        cs: "Výsledky",
        en: "Results",
    }
    PASTE {
        sk: "Sem vložte odkazy od žiakov, pokojne aj s celými e-mailmi",
        cs: "Sem vložte odkazy od žáků, klidně i s celými e-maily",
        en: "Paste the pupils' links here, whole e-mails and all",
    }
    OPEN_FILES {
        sk: "Otvoriť súbory",
        cs: "Otevřít soubory",
        en: "Open files",
    }
    collected(new, known) {
        sk: "Nové výsledky: {new}. Už boli zapísané: {known}.",
        cs: "Nové výsledky: {new}. Už byly zapsané: {known}.",
        en: "New results: {new}. Already here: {known}.",
    }
    NO_LINKS {
        sk: "Nie je tu žiadny odkaz s výsledkom.",
        cs: "Není tu žádný odkaz s výsledkem.",
        en: "There is no link to a result in it.",
    }
    too_much_text(megabytes) {
        sk: "Text má viac ako {megabytes} MB. Vložte ho po častiach.",
        cs: "Text má víc než {megabytes} MB. Vložte ho po částech.",
        en: "The text is over {megabytes} MB. Paste it in parts.",
    }
    NONE_YET {
        sk: "Zatiaľ nikto neodovzdal. Naskenujte žiakov QR kód alebo otvorte jeho odkaz.",
        cs: "Zatím nikdo neodevzdal. Naskenujte žákův QR kód nebo otevřete jeho odkaz.",
        en: "Nobody has handed in yet. Scan a pupil's QR code, or open their link.",
    }
    NO_LESSON {
        sk: "Táto lekcia nie je v tunajšej knižnici, preto výsledky zatiaľ nie sú overené. Otvorte tu jej odkaz, alebo si výsledky stiahnite a otvorte tam, kde ju máte.",
        cs: "Tato lekce není ve zdejší knihovně, proto výsledky zatím nejsou ověřené. Otevřete tu její odkaz, nebo si výsledky stáhněte a otevřete tam, kde ji máte.",
        en: "This lesson is not in the library here, so the results are not checked yet. Open its link here, or download the results and open them where you have it.",
    }
    HONEST {
        sk: "Ťahy a programy sa tu prehrajú podľa pravidiel. Meno, počet pokusov a použitie rady hlási zariadenie žiaka a overiť sa nedajú. Toto nie je skúška.",
        cs: "Tahy a programy se tu přehrají podle pravidel. Jméno, počet pokusů a použití rady hlásí zařízení žáka a ověřit se nedají. Tohle není zkouška.",
        en: "Moves and programs are replayed here through the rules. Names, tries and the use of help are self-reported. This is no exam.",
    }
    NAME { sk: "Meno", cs: "Jméno", en: "Name", }
    GRADE { sk: "Známka", cs: "Známka", en: "Grade", }
    PERCENT { sk: "Percentá", cs: "Procenta", en: "Percent", }
    POINTS { sk: "Body", cs: "Body", en: "Points", }
    by_points(grade) { sk: "podľa bodov ({grade})", cs: "podle bodů ({grade})", en: "by the points ({grade})", }
    HANDED_IN { sk: "odovzdalo", cs: "odevzdalo", en: "handed in", }
    AVERAGE { sk: "priemer", cs: "průměr", en: "on average", }
    EDIT_ROW { sk: "Premenovať, spojiť alebo zmazať", cs: "Přejmenovat, spojit nebo smazat", en: "Rename, join or delete", }
    RENAME { sk: "Premenovať", cs: "Přejmenovat", en: "Rename", }
    SAME_AS { sk: "Je to ten istý žiak ako", cs: "Je to tentýž žák jako", en: "This is the same pupil as", }
    JOIN { sk: "Spojiť", cs: "Spojit", en: "Join", }
    SEPARATE { sk: "Rozdeliť spojené riadky", cs: "Rozdělit spojené řádky", en: "Separate the joined rows", }
    renamed(old, new) { sk: "{old} sa teraz volá {new}.", cs: "{old} se teď jmenuje {new}.", en: "{old} is now called {new}.", }
    joined(row, kept) { sk: "Výsledky z riadka {row} sú teraz v riadku {kept}.", cs: "Výsledky z řádku {row} jsou teď v řádku {kept}.", en: "The results of {row} are now in the row of {kept}.", }
    separated(row) { sk: "Riadok {row} je rozdelený.", cs: "Řádek {row} je rozdělený.", en: "The row of {row} is separated.", }
    deleted(row) { sk: "Riadok {row} je zmazaný. Vrátiť sa dá, kým neodídete z tejto stránky.", cs: "Řádek {row} je smazaný. Vrátit se dá, dokud neodejdete z této stránky.", en: "The row of {row} is deleted. That can be undone until you leave this page.", }
    PUPIL {
        sk: "Žiak",
        cs: "Žák",
        en: "Pupil",
    }
    DONE {
        sk: "Hotovo",
        cs: "Hotovo",
        en: "Done",
    }
    STARS {
        sk: "Hviezdy",
        cs: "Hvězdy",
        en: "Stars",
    }
    TRIES {
        sk: "Pokusy",
        cs: "Pokusy",
        en: "Tries",
    }
    HELP {
        sk: "rada",
        cs: "rada",
        en: "help",
    }
    YES {
        sk: "áno",
        cs: "ano",
        en: "yes",
    }
    tries(count) {
        sk: "{count} {count|pokus|pokusy|pokusov}",
        cs: "{count} {count|pokus|pokusy|pokusů}",
        en: "{count} {count|try|tries}",
    }
    pupils(count) {
        sk: "{count} {count|žiak|žiaci|žiakov}",
        cs: "{count} {count|žák|žáci|žáků}",
        en: "{count} {count|pupil|pupils}",
    }
    FLAGGED {
        sk: "Žiak hlási úlohu ako hotovú, ale podľa pravidiel tieto ťahy nevyhrávajú.",
        cs: "Žák hlásí úlohu jako hotovou, ale podle pravidel tyto tahy nevyhrávají.",
        en: "The pupil reports this task as done, but by the rules these moves do not win.",
    }
    MISSING {
        sk: "Kto neodovzdal",
        cs: "Kdo neodevzdal",
        en: "Who is missing",
    }
    NOBODY_MISSING {
        sk: "Odovzdali všetci.",
        cs: "Odevzdali všichni.",
        en: "Everyone has handed in.",
    }
    HARDEST_TASKS {
        sk: "Najťažšie úlohy",
        cs: "Nejtěžší úlohy",
        en: "The hardest tasks",
    }
    struggled(struggled, begun) {
        sk: "{struggled} z {begun} nedokončili, opakovali alebo použili radu",
        cs: "{struggled} z {begun} nedokončili, opakovali nebo použili radu",
        en: "{struggled} of {begun} did not finish, tried again or took help",
    }
    HARDEST_WORDS {
        sk: "Najťažšie slová",
        cs: "Nejtěžší slova",
        en: "The hardest words",
    }
    GALLERY {
        sk: "Mozaiky žiakov",
        cs: "Mozaiky žáků",
        en: "The pupils' mosaics",
    }
    SOLUTION {
        sk: "Riešenie žiaka",
        cs: "Řešení žáka",
        en: "The pupil's solution",
    }
    MOVE {
        sk: "Ťah",
        cs: "Tah",
        en: "Move",
    }
    CSV {
        sk: "Tabuľka CSV",
        cs: "Tabulka CSV",
        en: "CSV table",
    }
    CARRY {
        sk: "Stiahnuť výsledky",
        cs: "Stáhnout výsledky",
        en: "Download the results",
    }
    DELETE_ALL {
        sk: "Zmazať výsledky",
        cs: "Smazat výsledky",
        en: "Delete the results",
    }
    confirm_delete(lesson) {
        sk: "Všetky výsledky lekcie {lesson} sa zmažú natrvalo. Lekcia zostane.",
        cs: "Všechny výsledky lekce {lesson} se smažou natrvalo. Lekce zůstane.",
        en: "All results of {lesson} will be deleted for good. The lesson stays.",
    }
    NOT_DELETED {
        sk: "Prehliadač výsledky nezmazal. Skúste to znova.",
        cs: "Prohlížeč výsledky nesmazal. Zkuste to znovu.",
        en: "The browser did not delete the results. Try again.",
    }
    bad_link(number, line, name, fault) {
        sk: "Odkaz č. {number}{name} na riadku {line} {fault}",
        cs: "Odkaz č. {number}{name} na řádku {line} {fault}",
        en: "Link {number}{name} on line {line} {fault}",
    }
    REMOVED {
        sk: "už nie je v lekcii",
        cs: "už není v lekci",
        en: "no longer in the lesson",
    }
}

pub fn standing(standing: Standing) -> Text {
    match standing {
        Standing::Untouched => text! {
            sk: "nezačaté",
            cs: "nezačato",
            en: "not begun",
        },
        Standing::Begun => text! {
            sk: "začaté",
            cs: "začato",
            en: "begun",
        },
        Standing::Done => text! {
            sk: "hotovo",
            cs: "hotovo",
            en: "done",
        },
        Standing::Claimed => text! {
            sk: "neoverené",
            cs: "neověřeno",
            en: "unchecked",
        },
        Standing::Flagged => text! {
            sk: "nesedí",
            cs: "nesedí",
            en: "does not replay",
        },
    }
}

fn fault(error: LinkError) -> Text {
    match error {
        LinkError::Damaged => text! {
            sk: "je neúplný alebo pozmenený. Vypýtajte si nový.",
            cs: "je neúplný nebo pozměněný. Vyžádejte si nový.",
            en: "is cut off or altered. Ask for a new one.",
        },
        LinkError::Newer => text! {
            sk: "je z novšej Trojhry. Obnovte stránku.",
            cs: "je z novější Trojhry. Obnovte stránku.",
            en: "is from a newer release of Trojhra. Reload the page.",
        },
        LinkError::Expands => text! {
            sk: "obsahuje priveľa údajov, preto sa neotvorí.",
            cs: "obsahuje příliš mnoho dat, proto se neotevře.",
            en: "holds too much data, so it will not be opened.",
        },
    }
}

pub fn refused(link: &BadLink, language: Language) -> Message {
    let name = link
        .name
        .as_ref()
        .map(|name| format!(" ({name})"))
        .unwrap_or_default();
    bad_link(
        link.number,
        link.line,
        name,
        fault(link.error).get(language),
    )
}
