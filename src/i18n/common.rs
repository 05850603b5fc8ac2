//! The home page, the guide and what every game shows.

use super::{Message, Text};
use crate::engine::Grade;

texts! {
    APP {
        sk: "Trojhra",
        cs: "Trojhra",
        en: "Trojhra",
    }
    TAGLINE {
        sk: "Tri hry do triedy. Bez účtu a bez sledovania.",
        cs: "Tři hry do třídy. Bez účtu a bez sledování.",
        en: "Three classroom games. No account, no tracking.",
    }
    HOME {
        sk: "Domov",
        cs: "Domů",
        en: "Home",
    }
    RULES {
        sk: "Pravidlá",
        cs: "Pravidla",
        en: "Rules",
    }
    SETTINGS {
        sk: "Nastavenia",
        cs: "Nastavení",
        en: "Settings",
    }
    SOUND {
        sk: "Zvuk",
        cs: "Zvuk",
        en: "Sound",
    }
    PRESENT {
        sk: "Premietať",
        cs: "Promítat",
        en: "Present",
    }
    STOP_PRESENTING {
        sk: "Ukončiť premietanie",
        cs: "Ukončit promítání",
        en: "Stop presenting",
    }
    CLOSE {
        sk: "Zavrieť",
        cs: "Zavřít",
        en: "Close",
    }
    UNDO {
        sk: "Späť",
        cs: "Zpět",
        en: "Undo",
    }
    REDO {
        sk: "Vpred",
        cs: "Vpřed",
        en: "Redo",
    }
    HINT {
        sk: "Poradiť",
        cs: "Poradit",
        en: "Hint",
    }
    NEW_GAME {
        sk: "Nová hra",
        cs: "Nová hra",
        en: "New game",
    }
    REMATCH {
        sk: "Odveta",
        cs: "Odveta",
        en: "Rematch",
    }
    PLAY {
        sk: "Hrať",
        cs: "Hrát",
        en: "Play",
    }
    PLAY_AGAIN {
        sk: "Hrať znova",
        cs: "Hrát znovu",
        en: "Play again",
    }
    TAKE_BACK {
        sk: "Vrátiť predošlú hru",
        cs: "Vrátit předchozí hru",
        en: "Bring back the previous game",
    }
    REPLAY {
        sk: "Záznam hry",
        cs: "Záznam hry",
        en: "Replay",
    }
    replay_step(step, steps) {
        sk: "Krok {step} / {steps}",
        cs: "Krok {step} / {steps}",
        en: "Step {step} of {steps}",
    }
    PREVIOUS {
        sk: "Dozadu",
        cs: "Dozadu",
        en: "Previous",
    }
    NEXT {
        sk: "Dopredu",
        cs: "Dopředu",
        en: "Next",
    }
    NAME {
        sk: "Názov",
        cs: "Název",
        en: "Name",
    }
    EDIT {
        sk: "Upraviť",
        cs: "Upravit",
        en: "Edit",
    }
    DELETE {
        sk: "Zmazať",
        cs: "Smazat",
        en: "Delete",
    }
    BRING_BACK {
        sk: "Obnoviť",
        cs: "Obnovit",
        en: "Bring back",
    }
    BIN {
        sk: "Kôš",
        cs: "Koš",
        en: "Bin",
    }
    EMPTY_BIN {
        sk: "Vysypať kôš navždy",
        cs: "Vysypat koš navždy",
        en: "Empty the bin for good",
    }
    DOWNLOAD {
        sk: "Stiahnuť",
        cs: "Stáhnout",
        en: "Download",
    }
    PLAYERS {
        sk: "Hráči",
        cs: "Hráči",
        en: "Players",
    }
    turn_of(player) {
        sk: "Na ťahu: {player}",
        cs: "Na tahu: {player}",
        en: "Turn: {player}",
    }
    winner_is(player) {
        sk: "Výhra: {player}!",
        cs: "Výhra: {player}!",
        en: "Winner: {player}!",
    }

    THIS_DEVICE {
        sk: "Toto zariadenie",
        cs: "Toto zařízení",
        en: "This device",
    }
    LANGUAGE {
        sk: "Jazyk",
        cs: "Jazyk",
        en: "Language",
    }
    CONTRAST {
        sk: "Vysoký kontrast",
        cs: "Vysoký kontrast",
        en: "High contrast",
    }
    SYMBOLS {
        sk: "Odlíšiť farby aj značkami a vzormi",
        cs: "Odlišit barvy i značkami a vzory",
        en: "Tell colours apart by symbols and patterns",
    }
    SAVE_BACKUP {
        sk: "Stiahnuť zálohu",
        cs: "Stáhnout zálohu",
        en: "Download a backup",
    }
    OPEN_FILE {
        sk: "Otvoriť zálohu alebo súbor",
        cs: "Otevřít zálohu nebo soubor",
        en: "Open a backup or file",
    }

    KEYS {
        sk: "Klávesy",
        cs: "Klávesy",
        en: "Keys",
    }
    COMMON_KEYS {
        sk: "Tab\tďalšie tlačidlo\n\
             Esc\tzavrieť okno alebo ísť domov; hra sa uloží",
        cs: "Tab\tdalší tlačítko\n\
             Esc\tzavřít okno nebo jít domů; hra se uloží",
        en: "Tab\tnext button\n\
             Esc\tclose a window or go home; the game is kept",
    }

    SHARE {
        sk: "Zdieľať",
        cs: "Sdílet",
        en: "Share",
    }
    LINK {
        sk: "Odkaz",
        cs: "Odkaz",
        en: "Link",
    }
    COPY {
        sk: "Kopírovať",
        cs: "Kopírovat",
        en: "Copy",
    }
    COPIED {
        sk: "Skopírované",
        cs: "Zkopírováno",
        en: "Copied",
    }
    QR_CODE {
        sk: "QR kód s odkazom",
        cs: "QR kód s odkazem",
        en: "QR code of the link",
    }
    SHARE_PRIVATE {
        sk: "Všetko je v samotnom odkaze a nevidí to žiadny server. Mená hráčov v ňom nie sú.",
        cs: "Vše je v samotném odkazu a nevidí to žádný server. Jména hráčů v něm nejsou.",
        en: "Everything is in the link itself, and no server sees it. Players' names stay out.",
    }
    TOO_BIG_FOR_CODE {
        sk: "Na čitateľný QR kód je toho priveľa. Pošlite odkaz alebo súbor.",
        cs: "Na čitelný QR kód je toho příliš. Pošlete odkaz nebo soubor.",
        en: "This is too much for a readable QR code. Send the link or the file.",
    }
    TOO_BIG_FOR_LINK {
        sk: "Do odkazu sa to nezmestí. Pošlite súbor.",
        cs: "Do odkazu se to nevejde. Pošlete soubor.",
        en: "This does not fit in a link. Send the file.",
    }
    PICTURES_NEED_FILE {
        sk: "Vlastné obrázky a zvuky sa do odkazu nezmestia. Pošlite súbor.",
        cs: "Vlastní obrázky a zvuky se do odkazu nevejdou. Pošlete soubor.",
        en: "Your own pictures and sounds do not fit in a link. Send the file.",
    }
    NO_ADDRESS {
        sk: "Hra beží zo súboru, takže nemá webovú adresu. Zadajte adresu, kde je Trojhra na webe, alebo pošlite súbor.",
        cs: "Hra běží ze souboru, takže nemá webovou adresu. Zadejte adresu, kde je Trojhra na webu, nebo pošlete soubor.",
        en: "The game runs from a file, so it has no web address. Enter the address where Trojhra is on the web, or send the file.",
    }
    PUBLIC_ADDRESS {
        sk: "Verejná adresa Trojhry",
        cs: "Veřejná adresa Trojhry",
        en: "Trojhra's public address",
    }
    DOWNLOAD_FILE {
        sk: "Stiahnuť súbor",
        cs: "Stáhnout soubor",
        en: "Download the file",
    }
    HOW_TO_OPEN {
        sk: "Súbor sa otvára v Knižnici alebo pretiahnutím na stránku.",
        cs: "Soubor se otevírá v Knihovně nebo přetažením na stránku.",
        en: "Open the file in the Library, or drop it on the page.",
    }

    GUIDE {
        sk: "Príručka pre učiteľa",
        cs: "Příručka pro učitele",
        en: "Teacher's guide",
    }
    ONE_FILE {
        sk: "Stiahnuť Trojhru ako jeden súbor na USB kľúč",
        cs: "Stáhnout Trojhru jako jeden soubor na USB disk",
        en: "Download Trojhra as one file for a USB stick",
    }
    CREDITS {
        sk: "Obrázky: Twemoji, niektoré zjednodušené, © Twitter, Inc. a ďalší prispievatelia, licencia CC BY 4.0. Ich názvy: Unicode CLDR, licencia Unicode. Písmo: Nunito, © autori projektu Nunito, licencia SIL OFL 1.1.",
        cs: "Obrázky: Twemoji, některé zjednodušené, © Twitter, Inc. a další přispěvatelé, licence CC BY 4.0. Jejich názvy: Unicode CLDR, licence Unicode. Písmo: Nunito, © autoři projektu Nunito, licence SIL OFL 1.1.",
        en: "Pictures: Twemoji, some simplified, © Twitter, Inc. and other contributors, licence CC BY 4.0. Their names: Unicode CLDR, Unicode licence. Font: Nunito, © the Nunito Project Authors, licence SIL OFL 1.1.",
    }
    EARLIER_GAMES {
        sk: "Odložené hry",
        cs: "Odložené hry",
        en: "Earlier games",
    }
    RETRY {
        sk: "Skúsiť znova",
        cs: "Zkusit znovu",
        en: "Try again",
    }
    LOADING {
        sk: "Načítavam…",
        cs: "Načítám…",
        en: "Loading…",
    }
    stars(count) {
        sk: "{count} {count|hviezdička|hviezdičky|hviezdičiek} z 3",
        cs: "{count} {count|hvězdička|hvězdičky|hvězdiček} ze 3",
        en: "{count} {count|star|stars} of 3",
    }
    MORE {
        sk: "Viac",
        cs: "Více",
        en: "More",
    }
    ADVANCED {
        sk: "Pokročilé",
        cs: "Pokročilé",
        en: "Advanced",
    }
    APPLIES_AT_ONCE {
        sk: "Zmeny platia hneď. Ak sa tým začne nová hra, rozohratá počká v Odložených hrách.",
        cs: "Změny platí hned. Pokud tím začne nová hra, rozehraná počká v Odložených hrách.",
        en: "Changes apply at once. If one starts a new game, the old one waits under Earlier games.",
    }
    WHO_PLAYS {
        sk: "Kto hrá?",
        cs: "Kdo hraje?",
        en: "Who plays?",
    }
    ALONE {
        sk: "Len ja",
        cs: "Jen já",
        en: "Just me",
    }
    TOGETHER {
        sk: "Spolu",
        cs: "Spolu",
        en: "Together",
    }
    WITH_COMPUTER {
        sk: "S počítačom",
        cs: "S počítačem",
        en: "Vs computer",
    }
    BOARD_SIZE {
        sk: "Aká plocha?",
        cs: "Jaká plocha?",
        en: "Which board?",
    }
    SMALL {
        sk: "Malá",
        cs: "Malá",
        en: "Small",
    }
    MEDIUM {
        sk: "Stredná",
        cs: "Střední",
        en: "Medium",
    }
    LARGE {
        sk: "Veľká",
        cs: "Velká",
        en: "Large",
    }
    GREETING {
        sk: "Ahoj! Čo si dnes zahráš?",
        cs: "Ahoj! Co si dnes zahraješ?",
        en: "Hello! What will you play today?",
    }
    CARRY_ON {
        sk: "Pokračuj",
        cs: "Pokračuj",
        en: "Carry on",
    }
    TEACH { sk: "Učím: moje triedy", cs: "Učím: moje třídy", en: "I teach: my classes", }
    FOR_TEACHERS {
        sk: "Pre učiteľov",
        cs: "Pro učitele",
        en: "For teachers",
    }
}

pub fn grade(grade: Grade) -> Text {
    match grade {
        Grade::Easy => text! {
            sk: "Ľahká",
            cs: "Lehká",
            en: "Easy",
        },
        Grade::Medium => text! {
            sk: "Stredná",
            cs: "Střední",
            en: "Medium",
        },
        Grade::Hard => text! {
            sk: "Ťažká",
            cs: "Těžká",
            en: "Hard",
        },
    }
}

/// Words that are in the page's language already, or in none.
pub fn verbatim(words: &str) -> Message {
    message! { words; sk: "{words}", cs: "{words}", en: "{words}", }
}
