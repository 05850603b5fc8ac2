//! Mozaika and its levels.

use super::Text;
use crate::engine::Direction;
use crate::games::mosaic::{Cause, Cell, Colour, Deal};
use crate::library::BoardView;

texts! {
    TITLE {
        sk: "Mozaika",
        cs: "Mozaika",
        en: "Mozaika",
    }
    PITCH {
        sk: "Doveď farebné dieliky na miesto a poskladaj obrázok.",
        cs: "Doveď barevné dílky na místo a poskládej obrázek.",
        en: "Steer coloured pieces into place and build a picture.",
    }
    RULES {
        sk: "Veď dielik šípkami na bodkované políčko jeho farby. Prilepí sa na prvé, na ktoré vstúpi.\n\
             Cez steny a prilepené dieliky sa prejsť nedá, preto vypĺňaj zvnútra von.\n\
             Dielik, ktorý vypadne z plochy, ide na koniec radu. Tak sa dostaneš k inej farbe.\n\
             Vyhráš, keď umiestniš všetky.",
        cs: "Veď dílek šipkami na tečkované políčko jeho barvy. Přilepí se na první, na které vstoupí.\n\
             Přes zdi a přilepené dílky se projít nedá, proto vyplňuj zevnitř ven.\n\
             Dílek, který vypadne z plochy, jde na konec řady. Tak se dostaneš k jiné barvě.\n\
             Vyhraješ, když umístíš všechny.",
        en: "Steer the piece with the arrows onto a dotted cell of its colour. It sticks to the first one it enters.\n\
             Walls and stuck pieces block the way, so fill from the inside out.\n\
             A piece that falls off the board goes to the end of the queue. That is how you get another colour.\n\
             Place them all to win.",
    }
    KEYS {
        sk: "← ↑ → ↓\tposunúť dielik (aj potiahnutím alebo ťuknutím na políčko)\n\
             Ctrl+Z, Ctrl+Y\tspäť a vpred",
        cs: "← ↑ → ↓\tposunout dílek (i tažením nebo klepnutím na políčko)\n\
             Ctrl+Z, Ctrl+Y\tzpět a vpřed",
        en: "← ↑ → ↓\tmove the piece (or swipe, or tap a cell)\n\
             Ctrl+Z, Ctrl+Y\tundo and redo",
    }
    HURA {
        sk: "HURA",
        cs: "HURA",
        en: "HURA",
    }
    pieces_left(count) {
        sk: "{count|Zostáva|Zostávajú|Zostáva} {count} {count|dielik|dieliky|dielikov}",
        cs: "{count|Zbývá|Zbývají|Zbývá} {count} {count|dílek|dílky|dílků}",
        en: "{count} {count|piece|pieces} left",
    }
    steps(count) {
        sk: "{count} {count|krok|kroky|krokov}",
        cs: "{count} {count|krok|kroky|kroků}",
        en: "{count} {count|step|steps}",
    }
    best(result) {
        sk: "Rekord: {result}",
        cs: "Rekord: {result}",
        en: "Best: {result}",
    }
    queue(colours) {
        sk: "Rad dielikov: {colours}",
        cs: "Řada dílků: {colours}",
        en: "Queue: {colours}",
    }
    RESTART {
        sk: "Odznova",
        cs: "Od začátku",
        en: "Restart",
    }
    SHUFFLE {
        sk: "Zamiešať nanovo",
        cs: "Zamíchat znovu",
        en: "Shuffle again",
    }
    FAIR_SHUFFLE {
        sk: "Zamiešať férovo",
        cs: "Zamíchat férově",
        en: "Deal fairly",
    }
    UPLOAD {
        sk: "Nahrať",
        cs: "Nahrát",
        en: "Upload",
    }
    SOLUTION {
        sk: "Riešenie",
        cs: "Řešení",
        en: "Solution",
    }
    STOP {
        sk: "Zastaviť",
        cs: "Zastavit",
        en: "Stop",
    }
    NEXT_LEVEL {
        sk: "Ďalšia úroveň",
        cs: "Další úroveň",
        en: "Next level",
    }
    FELL {
        sk: "Dielik vypadol a ide na koniec radu.",
        cs: "Dílek vypadl a jde na konec řady.",
        en: "The piece fell off and goes to the end of the queue.",
    }
    STUCK {
        sk: "Prilepené.",
        cs: "Přilepeno.",
        en: "Placed.",
    }
    BLOCKED {
        sk: "Tadiaľ sa nedá.",
        cs: "Tudy to nejde.",
        en: "Blocked.",
    }
    piece_at(colour, row, column) {
        sk: "Dielik: {colour}, riadok {row}, stĺpec {column}.",
        cs: "Dílek: {colour}, řádek {row}, sloupec {column}.",
        en: "Piece: {colour}, row {row}, column {column}.",
    }
    board(rows, columns) {
        sk: "Hracia plocha {rows} × {columns}. Dielik sa posúva šípkami.",
        cs: "Hrací plocha {rows} × {columns}. Dílek se posouvá šipkami.",
        en: "Board, {rows} × {columns}. The arrow keys move the piece.",
    }
    EDGE {
        sk: "okraj",
        cs: "okraj",
        en: "edge",
    }
    LOST {
        sk: "Odtiaľto sa už vyhrať nedá.",
        cs: "Odsud se už vyhrát nedá.",
        en: "The game can no longer be won from here.",
    }
    LOST_DEAL {
        sk: "S týmto poradím dielikov sa vyhrať nedá.",
        cs: "S tímto pořadím dílků se vyhrát nedá.",
        en: "This order of pieces cannot win.",
    }
    REWIND {
        sk: "Vrátiť sa pred chybu",
        cs: "Vrátit se před chybu",
        en: "Go back before the mistake",
    }
    unwinnable(count) {
        sk: "Táto úroveň sa nedá vyhrať: {count} {count|označený cieľ|označené ciele|označených cieľov} nemožno zaplniť.",
        cs: "Tato úroveň se nedá vyhrát: {count} {count|označený cíl|označené cíle|označených cílů} nelze zaplnit.",
        en: "This level cannot be won: {count} marked {count|target|targets} cannot be filled.",
    }
    UNKNOWN {
        sk: "Táto pozícia je príliš zložitá: neviem, či sa dá vyhrať.",
        cs: "Tato pozice je příliš složitá: nevím, zda se dá vyhrát.",
        en: "This position is too hard to tell whether it can be won.",
    }
    hint_place(row, column) {
        sk: "Choď po stope na riadok {row}, stĺpec {column}.",
        cs: "Jdi po stopě na řádek {row}, sloupec {column}.",
        en: "Follow the trail to row {row}, column {column}.",
    }
    HINT_DROP {
        sk: "Tento dielik zhoď po stope cez okraj.",
        cs: "Tento dílek shoď po stopě přes okraj.",
        en: "Follow the trail and drop this piece off the edge.",
    }

    DEAL {
        sk: "Miešanie",
        cs: "Míchání",
        en: "Deal",
    }
    VIEW {
        sk: "Veľkosť plochy",
        cs: "Velikost plochy",
        en: "Board size",
    }
    WARN {
        sk: "Upozorniť, keď sa už nedá vyhrať",
        cs: "Upozornit, když se už nedá vyhrát",
        en: "Say when the game can no longer be won",
    }

    LEVELS {
        sk: "Úrovne",
        cs: "Úrovně",
        en: "Levels",
    }
    campaign(done, total) {
        sk: "Séria: hotovo {done} / {total}",
        cs: "Série: hotovo {done} / {total}",
        en: "Campaign: {done} of {total} done",
    }
    ALBUM { sk: "Môj album", cs: "Moje album", en: "My album", }
    MY_LEVELS {
        sk: "Moje úrovne",
        cs: "Moje úrovně",
        en: "My levels",
    }
    UNTITLED {
        sk: "Moja mozaika",
        cs: "Moje mozaika",
        en: "My mosaic",
    }

    DRAW_LEVEL {
        sk: "Nakresliť mozaiku",
        cs: "Nakreslit mozaiku",
        en: "Draw a mosaic",
    }
    EDITOR {
        sk: "Editor",
        cs: "Editor",
        en: "Editor",
    }
    BACK_TO_EDITOR {
        sk: "Späť do editora",
        cs: "Zpět do editoru",
        en: "Back to the editor",
    }
    NO_RECORD {
        sk: "Pomohlo Riešenie, preto sa táto výhra do rekordov nepočíta.",
        cs: "Pomohlo Řešení, proto se tato výhra do rekordů nepočítá.",
        en: "Solution helped, so this win sets no record.",
    }
    REWIND_TO_SURE {
        sk: "Vrátiť sa tam, kde sa vyhrať dá",
        cs: "Vrátit se tam, kde se vyhrát dá",
        en: "Go back to where it can be won",
    }
    HOW_TO_PLAY {
        sk: "Doveď dielik po stope na políčko jeho farby. Ťukni naň alebo použi šípky.",
        cs: "Doveď dílek po stopě na políčko jeho barvy. Klepni na něj nebo použij šipky.",
        en: "Take the piece along the trail to the cell of its colour. Tap that cell, or use the arrows.",
    }
    UNREACHABLE {
        sk: "Tam sa tento dielik nedostane.",
        cs: "Tam se tento dílek nedostane.",
        en: "This piece cannot get there.",
    }
    ENDLESS {
        sk: "Nová mozaika",
        cs: "Nová mozaika",
        en: "A new mosaic",
    }
    generated(grade, seed) {
        sk: "{grade} mozaika č. {seed}",
        cs: "{grade} mozaika č. {seed}",
        en: "{grade} mosaic no. {seed}",
    }
    KEEP {
        sk: "Ponechať",
        cs: "Ponechat",
        en: "Keep",
    }
}

pub fn cause(cause: Cause) -> Text {
    match cause {
        Cause::Sticks => {
            text! { sk: "Dielik by sa prilepil skôr, než príde do krúžku.", cs: "Dílek by se přilepil dřív, než dojde do kroužku.", en: "A piece would stick before it got to the ring.", }
        }
        Cause::Stopped => {
            text! { sk: "Cestu do krúžku zatarasil prilepený dielik.", cs: "Cestu do kroužku zatarasil přilepený dílek.", en: "A stuck piece blocks the way to the ring.", }
        }
        Cause::Order => {
            text! { sk: "Dieliky, ktoré idú teraz, zatarasia cestu do krúžku.", cs: "Dílky, které jdou teď, zatarasí cestu do kroužku.", en: "The next pieces will block the way to the ring.", }
        }
        Cause::Crowded => {
            text! { sk: "Políčko v krúžku a jeho susedia si navzájom zavadzajú.", cs: "Políčko v kroužku a jeho sousedé si navzájem překážejí.", en: "The ringed cell and its neighbours are in each other's way.", }
        }
    }
}

pub fn colour(colour: Colour) -> Text {
    match colour {
        Colour::Red => text! {
            sk: "červená",
            cs: "červená",
            en: "red",
        },
        Colour::Green => text! {
            sk: "zelená",
            cs: "zelená",
            en: "green",
        },
        Colour::Blue => text! {
            sk: "modrá",
            cs: "modrá",
            en: "blue",
        },
        Colour::Yellow => text! {
            sk: "žltá",
            cs: "žlutá",
            en: "yellow",
        },
    }
}

pub fn cell(cell: Cell) -> Text {
    match cell {
        Cell::Empty => text! {
            sk: "prázdne",
            cs: "prázdné",
            en: "empty",
        },
        Cell::Wall => text! {
            sk: "stena",
            cs: "zeď",
            en: "wall",
        },
        Cell::Start => text! {
            sk: "štart",
            cs: "start",
            en: "start",
        },
        Cell::Target(wanted) => colour(wanted),
        Cell::Filled(_) => text! {
            sk: "zaplnené",
            cs: "zaplněné",
            en: "filled",
        },
    }
}

pub fn direction(direction: Direction) -> Text {
    match direction {
        Direction::Up => text! {
            sk: "Hore",
            cs: "Nahoru",
            en: "Up",
        },
        Direction::Down => text! {
            sk: "Dole",
            cs: "Dolů",
            en: "Down",
        },
        Direction::Left => text! {
            sk: "Vľavo",
            cs: "Vlevo",
            en: "Left",
        },
        Direction::Right => text! {
            sk: "Vpravo",
            cs: "Vpravo",
            en: "Right",
        },
    }
}

pub fn deal(deal: Deal) -> Text {
    match deal {
        Deal::Fair => {
            text! {
                sk: "Férové: vždy sa dá vyhrať",
                cs: "Férové: vždy se dá vyhrát",
                en: "Fair: always winnable",
            }
        }
        Deal::Any => {
            text! {
                sk: "Ľubovoľné, ako na skúške",
                cs: "Libovolné, jako u zkoušky",
                en: "Any, as in the exam",
            }
        }
    }
}

pub fn board_view(view: BoardView) -> Text {
    match view {
        BoardView::Auto => text! {
            sk: "Veľká plocha sleduje dielik",
            cs: "Velká plocha sleduje dílek",
            en: "A large board follows the piece",
        },
        BoardView::Whole => text! {
            sk: "Vždy celá plocha",
            cs: "Vždy celá plocha",
            en: "Always the whole board",
        },
        BoardView::TrueSize => text! {
            sk: "Skutočné pixely (VYS × SIR)",
            cs: "Skutečné pixely (VYS × SIR)",
            en: "True pixels (VYS × SIR)",
        },
    }
}
