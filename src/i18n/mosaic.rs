//! Mozaika and its editor.

use super::{Language, Text};
use crate::engine::Direction;
use crate::games::mosaic::{Cell, Colour, Deal};
use crate::profile::BoardView;

texts! {
    TITLE: "Mozaika", "Mozaika", "Mozaika";
    PITCH: "Doveď farebné dieliky na miesto a poskladaj obrázok.", "Doveď barevné dílky na místo a poskládej obrázek.", "Steer coloured pieces into place and build a picture.";
    RULES:
        "Veď dielik šípkami na bodkované políčko jeho farby. Prilepí sa na prvé, na ktoré vstúpi.\nCez steny a prilepené dieliky sa prejsť nedá, preto vypĺňaj zvnútra von.\nDielik, ktorý vypadne z plochy, ide na koniec radu. Tak sa dostaneš k inej farbe.\nVyhráš, keď umiestniš všetky.",
        "Veď dílek šipkami na tečkované políčko jeho barvy. Přilepí se na první, na které vstoupí.\nPřes zdi a přilepené dílky se projít nedá, proto vyplňuj zevnitř ven.\nDílek, který vypadne z plochy, jde na konec řady. Tak se dostaneš k jiné barvě.\nVyhraješ, když umístíš všechny.",
        "Steer the piece with the arrows onto a dotted cell of its colour. It sticks to the first one it enters.\nWalls and stuck pieces block the way, so fill from the inside out.\nA piece that falls off the board goes to the end of the queue. That is how you get another colour.\nPlace them all to win.";
    KEYS: "← ↑ → ↓\tposunúť dielik (aj potiahnutím prsta)\nCtrl+Z, Ctrl+Y\tspäť a vpred", "← ↑ → ↓\tposunout dílek (i tažením prstu)\nCtrl+Z, Ctrl+Y\tzpět a vpřed", "← ↑ → ↓\tmove the piece (or swipe)\nCtrl+Z, Ctrl+Y\tundo and redo";
    HURA: "HURA", "HURA", "HURA";
    PIECES_LEFT: "{0|Zostáva|Zostávajú|Zostáva} {0} {0|dielik|dieliky|dielikov}", "{0|Zbývá|Zbývají|Zbývá} {0} {0|dílek|dílky|dílků}", "{0} {0|piece|pieces} left";
    STEPS: "{0} {0|krok|kroky|krokov}", "{0} {0|krok|kroky|kroků}", "{0} {0|step|steps}";
    BEST: "Rekord: {0}", "Rekord: {0}", "Best: {0}";
    QUEUE: "Rad dielikov: {0}", "Řada dílků: {0}", "Queue: {0}";
    RESTART: "Odznova", "Od začátku", "Restart";
    SHUFFLE: "Zamiešať nanovo", "Zamíchat znovu", "Shuffle again";
    FAIR_SHUFFLE: "Zamiešať férovo", "Zamíchat férově", "Deal fairly";
    UPLOAD: "Nahrať", "Nahrát", "Upload";
    SOLUTION: "Riešenie", "Řešení", "Solution";
    STOP: "Zastaviť", "Zastavit", "Stop";
    NEXT_LEVEL: "Ďalšia úroveň", "Další úroveň", "Next level";
    FELL: "Dielik vypadol a ide na koniec radu.", "Dílek vypadl a jde na konec řady.", "The piece fell off and goes to the end of the queue.";
    STUCK: "Prilepené.", "Přilepeno.", "Placed.";
    BLOCKED: "Tadiaľ sa nedá.", "Tudy to nejde.", "Blocked.";
    PIECE_AT: "Dielik: {0}, riadok {1}, stĺpec {2}.", "Dílek: {0}, řádek {1}, sloupec {2}.", "Piece: {0}, row {1}, column {2}.";
    BOARD: "Hracia plocha {0} × {1}. Dielik sa posúva šípkami.", "Hrací plocha {0} × {1}. Dílek se posouvá šipkami.", "Board, {0} × {1}. The arrow keys move the piece.";
    EDGE: "okraj", "okraj", "edge";
    LOST: "Odtiaľto sa už vyhrať nedá.", "Odsud se už vyhrát nedá.", "The game can no longer be won from here.";
    LOST_DEAL: "S týmto poradím dielikov sa vyhrať nedá.", "S tímto pořadím dílků se vyhrát nedá.", "This order of pieces cannot win.";
    REWIND: "Vrátiť sa pred chybu", "Vrátit se před chybu", "Go back before the mistake";
    UNWINNABLE: "Táto úroveň sa nedá vyhrať: {0} {0|označený cieľ|označené ciele|označených cieľov} nemožno zaplniť.", "Tato úroveň se nedá vyhrát: {0} {0|označený cíl|označené cíle|označených cílů} nelze zaplnit.", "This level cannot be won: {0} marked {0|target|targets} cannot be filled.";
    UNKNOWN: "Táto pozícia je príliš zložitá: neviem, či sa dá vyhrať.", "Tato pozice je příliš složitá: nevím, zda se dá vyhrát.", "This position is too hard to tell whether it can be won.";
    HINT_PLACE: "Choď po stope na riadok {0}, stĺpec {1}.", "Jdi po stopě na řádek {0}, sloupec {1}.", "Follow the trail to row {0}, column {1}.";
    HINT_DROP: "Tento dielik zhoď po stope cez okraj.", "Tento dílek shoď po stopě přes okraj.", "Follow the trail and drop this piece off the edge.";

    DEAL: "Miešanie", "Míchání", "Deal";
    VIEW: "Veľkosť plochy", "Velikost plochy", "Board size";
    WARN: "Upozorniť, keď sa už nedá vyhrať", "Upozornit, když se už nedá vyhrát", "Say when the game can no longer be won";

    LEVELS: "Úrovne", "Úrovně", "Levels";
    CAMPAIGN: "Séria: hotovo {0} / {1}", "Série: hotovo {0} / {1}", "Campaign: {0} of {1} done";
    MY_LEVELS: "Moje úrovne", "Moje úrovně", "My levels";
    NO_LEVELS: "Sem sa ukladajú nahrané a nakreslené úrovne.", "Sem se ukládají nahrané a nakreslené úrovně.", "Uploaded and drawn levels are kept here.";
    LEVELS_ADDED: "V Mojich úrovniach: {0}", "V Mých úrovních: {0}", "In My levels: {0}";
    UNTITLED: "Moja mozaika", "Moje mozaika", "My mosaic";

    DRAW_LEVEL: "Nakresliť mozaiku", "Nakreslit mozaiku", "Draw a mosaic";
    EDITOR: "Editor", "Editor", "Editor";
    BACK_TO_EDITOR: "Späť do editora", "Zpět do editoru", "Back to the editor";
    EDITOR_RULES:
        "Vyber štetec a kresli myšou alebo prstom. Úroveň potrebuje jeden štart a aspoň jeden cieľ.\nDielik sa prilepí na prvý cieľ svojej farby, takže cieľ obklopený tou istou farbou sa nedá zaplniť.\nText a obrázok sú tá istá úroveň. VYS a SIR sú výška a šírka jedného políčka.",
        "Vyber štětec a kresli myší nebo prstem. Úroveň potřebuje jeden start a aspoň jeden cíl.\nDílek se přilepí na první cíl své barvy, takže cíl obklopený stejnou barvou se nedá zaplnit.\nText a obrázek jsou tatáž úroveň. VYS a SIR jsou výška a šířka jednoho políčka.",
        "Pick a brush and paint with the mouse or a finger. A level needs one start and at least one target.\nA piece sticks to the first target of its colour, so a target surrounded by that colour cannot be filled.\nThe text and the picture are the same level. VYS and SIR are the height and width of one cell.";
    EDITOR_KEYS: "← ↑ → ↓\tposunúť kurzor\nEnter\tnamaľovať políčko\nr g b y * . !\tnamaľovať priamo\nCtrl+Z, Ctrl+Y\tspäť a vpred", "← ↑ → ↓\tposunout kurzor\nEnter\tnamalovat políčko\nr g b y * . !\tnamalovat přímo\nCtrl+Z, Ctrl+Y\tzpět a vpřed", "← ↑ → ↓\tmove the cursor\nEnter\tpaint the cell\nr g b y * . !\tpaint directly\nCtrl+Z, Ctrl+Y\tundo and redo";
    CANVAS: "Kresliaca plocha. Šípky posúvajú kurzor, Enter maľuje.", "Kreslicí plocha. Šipky posouvají kurzor, Enter maluje.", "Drawing area. The arrow keys move the cursor, Enter paints.";
    CELL_AT: "Riadok {0}, stĺpec {1}: {2}", "Řádek {0}, sloupec {1}: {2}", "Row {0}, column {1}: {2}";
    BRUSH: "Štetec", "Štětec", "Brush";
    ROWS: "Riadky", "Řádky", "Rows";
    COLUMNS: "Stĺpce", "Sloupce", "Columns";
    CELL_HEIGHT: "VYS", "VYS", "VYS";
    CELL_WIDTH: "SIR", "SIR", "SIR";
    AS_TEXT: "Text súboru mozaika.txt", "Text souboru mozaika.txt", "Text of mozaika.txt";
    TRY: "Vyskúšať", "Vyzkoušet", "Try it";
    SAVE: "Uložiť", "Uložit", "Save";
    CLEAR: "Nová", "Nová", "New";
    OPEN: "Otvoriť", "Otevřít", "Open";
    WINNABLE: "Dá sa vyhrať pri každom miešaní.", "Dá se vyhrát při každém míchání.", "It can be won with any deal.";
    WINNABLE_IF_FAIR: "Dá sa vyhrať pri férovom miešaní.", "Dá se vyhrát při férovém míchání.", "It can be won with a fair deal.";
}

pub fn colour(colour: Colour) -> Text {
    match colour {
        Colour::Red => text!("červená", "červená", "red"),
        Colour::Green => text!("zelená", "zelená", "green"),
        Colour::Blue => text!("modrá", "modrá", "blue"),
        Colour::Yellow => text!("žltá", "žlutá", "yellow"),
    }
}

pub fn cell(cell: Cell) -> Text {
    match cell {
        Cell::Empty => text!("prázdne", "prázdné", "empty"),
        Cell::Wall => text!("stena", "zeď", "wall"),
        Cell::Start => text!("štart", "start", "start"),
        Cell::Target(wanted) => colour(wanted),
        Cell::Filled(_) => text!("zaplnené", "zaplněné", "filled"),
    }
}

pub fn direction(direction: Direction) -> Text {
    match direction {
        Direction::Up => text!("Hore", "Nahoru", "Up"),
        Direction::Down => text!("Dole", "Dolů", "Down"),
        Direction::Left => text!("Vľavo", "Vlevo", "Left"),
        Direction::Right => text!("Vpravo", "Vpravo", "Right"),
    }
}

pub fn deal(deal: Deal) -> Text {
    match deal {
        Deal::Fair => {
            text!("Férové: vždy sa dá vyhrať", "Férové: vždy se dá vyhrát", "Fair: always winnable")
        }
        Deal::Any => {
            text!("Ľubovoľné, ako na skúške", "Libovolné, jako u zkoušky", "Any, as in the exam")
        }
    }
}

pub fn board_view(view: BoardView) -> Text {
    match view {
        BoardView::Auto => text!(
            "Veľká plocha sleduje dielik",
            "Velká plocha sleduje dílek",
            "A large board follows the piece"
        ),
        BoardView::Whole => text!("Vždy celá plocha", "Vždy celá plocha", "Always the whole board"),
        BoardView::TrueSize => text!(
            "Skutočné pixely (VYS × SIR)",
            "Skutečné pixely (VYS × SIR)",
            "True pixels (VYS × SIR)"
        ),
    }
}

/// The title in `levels/titles.tsv` of a file in `levels/`, or else the file's name.
pub fn level_title(name: &str, language: Language) -> &str {
    let titles = include_str!("../../levels/titles.tsv").lines();
    let row = titles
        .map(|row| row.split('\t'))
        .find_map(|mut row| (row.next() == Some(name)).then_some(row));
    row.and_then(|mut titles| titles.nth(language as usize)).unwrap_or(name)
}
