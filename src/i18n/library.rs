//! The library, backups and the jobs that fill and empty it.

use super::Message;
use crate::library::{Missing, Report};

texts! {
    TITLE {
        sk: "Knižnica",
        cs: "Knihovna",
        en: "Library",
    }
    EMPTY {
        sk: "Tu budú vaše úrovne a balíčky. Ukladajú sa sem samy.",
        cs: "Tady budou vaše úrovně a balíčky. Ukládají se sem samy.",
        en: "Your levels and decks will be here. They save themselves.",
    }
    NOTHING_FOUND {
        sk: "Nič také tu nie je.",
        cs: "Nic takového tu není.",
        en: "Nothing here matches.",
    }
    SEARCH {
        sk: "Hľadať",
        cs: "Hledat",
        en: "Search",
    }
    ORDER {
        sk: "Poradie",
        cs: "Pořadí",
        en: "Order",
    }
    BY_NAME {
        sk: "podľa názvu",
        cs: "podle názvu",
        en: "by name",
    }
    NEWEST_FIRST {
        sk: "od najnovších",
        cs: "od nejnovějších",
        en: "newest first",
    }
    SHOW {
        sk: "Zobraziť",
        cs: "Zobrazit",
        en: "Show",
    }
    EVERYTHING {
        sk: "všetko",
        cs: "vše",
        en: "everything",
    }
    LEVELS {
        sk: "úrovne",
        cs: "úrovně",
        en: "levels",
    }
    DECKS {
        sk: "balíčky",
        cs: "balíčky",
        en: "decks",
    }
    AUTHOR {
        sk: "Autor (nepovinné)",
        cs: "Autor (nepovinné)",
        en: "Author (optional)",
    }
    MORE {
        sk: "Premenovať a ďalšie",
        cs: "Přejmenovat a další",
        en: "Rename and more",
    }
    COPY {
        sk: "Vytvoriť kópiu",
        cs: "Vytvořit kopii",
        en: "Make a copy",
    }
    UNFINISHED {
        sk: "rozpracovaná",
        cs: "rozpracovaná",
        en: "unfinished",
    }
    select(name) {
        sk: "Vybrať: {name}",
        cs: "Vybrat: {name}",
        en: "Select {name}",
    }
    SELECT_ALL {
        sk: "Vybrať všetko",
        cs: "Vybrat vše",
        en: "Select all",
    }
    SELECT_NONE {
        sk: "Zrušiť výber",
        cs: "Zrušit výběr",
        en: "Clear the selection",
    }
    selected(count) {
        sk: "Vybrané: {count}",
        cs: "Vybráno: {count}",
        en: "{count} selected",
    }
    EXPORT {
        sk: "Súbor pre kolegu",
        cs: "Soubor pro kolegu",
        en: "File for a colleague",
    }
    deleted_one(name) {
        sk: "V koši: {name}",
        cs: "V koši: {name}",
        en: "In the bin: {name}",
    }
    deleted_many(count) {
        sk: "V koši: {count} {count|položka|položky|položiek}",
        cs: "V koši: {count} {count|položka|položky|položek}",
        en: "In the bin: {count} {count|item|items}",
    }
    bin(count) {
        sk: "Kôš ({count})",
        cs: "Koš ({count})",
        en: "Bin ({count})",
    }
    confirm_emptying(count) {
        sk: "Natrvalo zmazať {count} {count|položku|položky|položiek}? Nedá sa to vrátiť.",
        cs: "Natrvalo smazat {count} {count|položku|položky|položek}? Nejde to vrátit.",
        en: "Delete {count} {count|item|items} for good? This cannot be undone.",
    }
    DELETE_FOR_GOOD {
        sk: "Zmazať natrvalo",
        cs: "Smazat natrvalo",
        en: "Delete for good",
    }
    BIN_NOT_EMPTIED {
        sk: "Kôš sa nedá vysypať: úložisko prehliadača je zakázané.",
        cs: "Koš nelze vysypat: úložiště prohlížeče je zakázané.",
        en: "The bin cannot be emptied: the browser's storage is blocked.",
    }
    OPEN_FILE {
        sk: "Otvoriť súbor",
        cs: "Otevřít soubor",
        en: "Open a file",
    }
    added(names) {
        sk: "V knižnici: {names}",
        cs: "V knihovně: {names}",
        en: "In the library: {names}",
    }
    carry_on(name) {
        sk: "Pokračovať: {name}",
        cs: "Pokračovat: {name}",
        en: "Carry on with {name}",
    }
    NOT_HERE {
        sk: "To, na čo adresa ukazuje, v tejto knižnici nie je. Môže to byť v koši alebo v inom zariadení.",
        cs: "To, na co adresa ukazuje, v této knihovně není. Může to být v koši nebo v jiném zařízení.",
        en: "What the address names is not in this library. It may be in the bin, or on another device.",
    }
    SAVED_AS_COPY {
        sk: "Medzitým to zmenilo iné okno, preto je vaša verzia uložená ako kópia.",
        cs: "Mezitím to změnilo jiné okno, proto je vaše verze uložena jako kopie.",
        en: "It changed in another window, so your version is saved as a copy.",
    }
    NOT_SAVED {
        sk: "Posledné zmeny nie sú uložené: úložisko prehliadača je plné alebo zakázané. Uložia sa, len čo to pôjde; pred odchodom si stiahnite zálohu.",
        cs: "Poslední změny nejsou uložené: úložiště prohlížeče je plné nebo zakázané. Uloží se, jakmile to půjde; před odchodem si stáhněte zálohu.",
        en: "The latest changes are not saved: the browser's storage is full or blocked. They will be as soon as it allows; download a backup before you leave.",
    }
    STILL_SAVING {
        sk: "Posledné zmeny sa ešte ukladajú. Nechajte stránku otvorenú, kým táto správa nezmizne.",
        cs: "Poslední změny se ještě ukládají. Nechte stránku otevřenou, dokud tato zpráva nezmizí.",
        en: "The latest changes are still being saved. Keep the page open until this message goes.",
    }
    unread(count) {
        sk: "Záznamy z novšej verzie Trojhry alebo poškodené: {count}. Zostávajú nedotknuté a sú aj v zálohe.",
        cs: "Záznamy z novější verze Trojhry nebo poškozené: {count}. Zůstávají nedotčené a jsou i v záloze.",
        en: "Records that are from a newer release of Trojhra, or damaged: {count}. They are kept untouched and go into backups.",
    }
    missing_photos(count) {
        sk: "Na tomto zariadení {count|chýba|chýbajú|chýba} {count} {count|obrázok|obrázky|obrázkov}.",
        cs: "Na tomto zařízení chybí {count} {count|obrázek|obrázky|obrázků}.",
        en: "{count} {count|picture is|pictures are} missing on this device.",
    }
    OPENING {
        sk: "Otváram knižnicu…",
        cs: "Otevírám knihovnu…",
        en: "Opening the library…",
    }
    READING_FILES {
        sk: "Čítam súbory",
        cs: "Čtu soubory",
        en: "Reading the files",
    }
    WRITING_FILE {
        sk: "Pripravujem súbor",
        cs: "Připravuji soubor",
        en: "Preparing the file",
    }
    CANCEL {
        sk: "Zrušiť",
        cs: "Zrušit",
        en: "Cancel",
    }
    CANCELLED {
        sk: "Zrušené. Čo sa už načítalo, zostáva.",
        cs: "Zrušeno. Co se už načetlo, zůstává.",
        en: "Cancelled. What was read by then stays.",
    }
    INTERRUPTED {
        sk: "Stránka sa zavrela uprostred práce so súbormi. Čo sa stihlo načítať, zostáva; zvyšok otvorte znova.",
        cs: "Stránka se zavřela uprostřed práce se soubory. Co se stihlo načíst, zůstává; zbytek otevřete znovu.",
        en: "The page closed while it was working on files. What was read by then stays; open the rest again.",
    }
    STORAGE_FULL {
        sk: "Zvyšok sa nezmestil: úložisko prehliadača je plné alebo zakázané. Uvoľnite miesto a otvorte súbor znova.",
        cs: "Zbytek se nevešel: úložiště prohlížeče je plné nebo zakázané. Uvolněte místo a otevřete soubor znovu.",
        en: "The rest did not fit: the browser's storage is full or blocked. Free some space and open the file again.",
    }
    restored(levels, decks) {
        sk: "Záloha je načítaná: {levels} {levels|úroveň|úrovne|úrovní}, {decks} {decks|balíček|balíčky|balíčkov}.",
        cs: "Záloha je načtena: {levels} {levels|úroveň|úrovně|úrovní}, {decks} {decks|balíček|balíčky|balíčků}.",
        en: "The backup is in: {levels} {levels|level|levels}, {decks} {decks|deck|decks}.",
    }
    stored(levels, decks) {
        sk: "Pridané: {levels} {levels|úroveň|úrovne|úrovní}, {decks} {decks|balíček|balíčky|balíčkov}.",
        cs: "Přidáno: {levels} {levels|úroveň|úrovně|úrovní}, {decks} {decks|balíček|balíčky|balíčků}.",
        en: "Added: {levels} {levels|level|levels}, {decks} {decks|deck|decks}.",
    }
    more_drawings(count) {
        sk: "Rozpracované úrovne: {count}.",
        cs: "Rozpracované úrovně: {count}.",
        en: "Unfinished levels: {count}.",
    }
    more_games(count) {
        sk: "Uložené hry: {count}.",
        cs: "Uložené hry: {count}.",
        en: "Saved games: {count}.",
    }
    more_binned(count) {
        sk: "Do koša: {count}.",
        cs: "Do koše: {count}.",
        en: "Into the bin: {count}.",
    }
    already_here(count) {
        sk: "Už tu bolo: {count}.",
        cs: "Už tu bylo: {count}.",
        en: "Already here: {count}.",
    }
    updated(count) {
        sk: "S novším názvom alebo autorom: {count}.",
        cs: "S novějším názvem nebo autorem: {count}.",
        en: "With a newer name or author: {count}.",
    }
    unsaved(count) {
        sk: "Zatiaľ neuložené: {count}.",
        cs: "Zatím neuloženo: {count}.",
        en: "Not saved yet: {count}.",
    }
    DAMAGED_FILE {
        sk: "Súbor je neúplný alebo poškodený. Všetko, čo v ňom zostalo celé, je načítané.",
        cs: "Soubor je neúplný nebo poškozený. Vše, co v něm zůstalo celé, je načteno.",
        en: "The file is incomplete or damaged. Everything that is still whole has been read.",
    }
    missing_items(names) {
        sk: "Chýba: {names}.",
        cs: "Chybí: {names}.",
        en: "Missing: {names}.",
    }
    missing_media(count) {
        sk: "Chýbajúce obrázky a zvuky: {count}.",
        cs: "Chybějící obrázky a zvuky: {count}.",
        en: "Missing pictures and sounds: {count}.",
    }
    missing_others(count) {
        sk: "Chýbajúce záznamy bez názvu: {count}.",
        cs: "Chybějící záznamy bez názvu: {count}.",
        en: "Missing records without a name: {count}.",
    }
    FILE_SPOILT {
        sk: "Súbor neprešiel kontrolou, preto sa nestiahol. Vaše údaje sú v poriadku; skúste to znova.",
        cs: "Soubor neprošel kontrolou, proto se nestáhl. Vaše data jsou v pořádku; zkuste to znovu.",
        en: "The file failed its check, so it was not downloaded. Your data is unharmed; try again.",
    }
    USE_SETTINGS {
        sk: "Použiť aj nastavenia zo zálohy",
        cs: "Použít i nastavení ze zálohy",
        en: "Use the backup's settings too",
    }
    more_lessons(count) {
        sk: "Lekcie: {count}.",
        cs: "Lekce: {count}.",
        en: "Lessons: {count}.",
    }
    more_tournaments(count) {
        sk: "Turnaje: {count}.",
        cs: "Turnaje: {count}.",
        en: "Tournaments: {count}.",
    }
    EVERYTHING_MADE { sk: "Moje veci", cs: "Moje věci", en: "My things", }
    more_classes(count) { sk: "Triedy: {count}.", cs: "Třídy: {count}.", en: "Classes: {count}.", }
    more_works(count) { sk: "Práce žiakov: {count}.", cs: "Práce žáků: {count}.", en: "Pupils' works: {count}.", }
    more_results(count) {
        sk: "Výsledky žiakov: {count}.",
        cs: "Výsledky žáků: {count}.",
        en: "Pupils' results: {count}.",
    }
    DELETE_WORK {
        sk: "Zmazať prácu žiakov",
        cs: "Smazat práci žáků",
        en: "Delete the pupils’ work",
    }
    CONFIRM_WORK {
        sk: "Mená a rozrobené lekcie žiakov, ktorí pracovali na tomto zariadení, sa zmažú natrvalo. Vaše lekcie a odovzdané výsledky zostanú.",
        cs: "Jména a rozdělané lekce žáků, kteří pracovali na tomto zařízení, se smažou natrvalo. Vaše lekce a odevzdané výsledky zůstanou.",
        en: "The names and the work of the pupils who used this device will be deleted for good. Your lessons and the results that were handed in stay.",
    }
}

/// What a file has added, one sentence for each count that is not zero.
pub fn report(report: &Report, is_whole_backup: bool) -> Vec<Message> {
    let Report {
        levels,
        decks,
        drawings,
        games,
        binned,
        ..
    } = *report;
    let lead = if is_whole_backup {
        restored(levels, decks)
    } else {
        stored(levels, decks)
    };
    let details = [
        (drawings, more_drawings(drawings)),
        (report.lessons, more_lessons(report.lessons)),
        (report.tournaments, more_tournaments(report.tournaments)),
        (report.classes, more_classes(report.classes)),
        (report.results, more_results(report.results)),
        (report.works, more_works(report.works)),
        (games, more_games(games)),
        (binned, more_binned(binned)),
        (report.already_here, already_here(report.already_here)),
        (report.updated, updated(report.updated)),
        (report.unsaved, unsaved(report.unsaved)),
        (report.newer, unread(report.newer)),
    ];
    let details = details
        .into_iter()
        .filter(|detail| detail.0 > 0)
        .map(|detail| detail.1);
    [lead].into_iter().chain(details).collect()
}

/// What a damaged file has lost. It is empty for a whole file.
pub fn missing(missing: &Missing) -> Vec<Message> {
    const MOST_NAMES: usize = 30;
    let mut names = missing.names[..missing.names.len().min(MOST_NAMES)].join(", ");
    if missing.names.len() > MOST_NAMES {
        names += &format!(" (+{})", missing.names.len() - MOST_NAMES);
    }
    let sentences = [
        (missing.count(), DAMAGED_FILE.into()),
        (missing.names.len(), missing_items(names)),
        (missing.media, missing_media(missing.media)),
        (missing.others, missing_others(missing.others)),
    ];
    sentences
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .map(|(_, sentence)| sentence)
        .collect()
}
