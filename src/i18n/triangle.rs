//! Trojuholník.

use super::Text;
use crate::engine::{Language, Named};
use crate::games::triangle::{Closer, Computer, Player, Strength, Value};

texts! {
    TITLE {
        sk: "Trojuholník",
        cs: "Trojúhelník",
        en: "Trojuholník",
    }
    PITCH {
        sk: "Spájaj body čiarami. Pozor na trojuholník!",
        cs: "Spojuj body čarami. Pozor na trojúhelník!",
        en: "Join the dots with lines. Mind the triangle!",
    }
    RULES {
        sk: "Modrý a červený sa striedajú, modrý začína.\n\
             Klikni na dva vrcholy alebo potiahni z jedného na druhý: čiara medzi nimi dostane tvoju farbu.\n\
             Hra končí, keď tri čiary jednej farby spoja tri vrcholy do trojuholníka. Kríženia čiar sa nerátajú.\n\
             Kto ho uzavrie, prehráva. V Nastaveniach sa to dá obrátiť.",
        cs: "Modrý a červený se střídají, modrý začíná.\n\
             Klikni na dva vrcholy nebo táhni z jednoho na druhý: čára mezi nimi dostane tvou barvu.\n\
             Hra končí, když tři čáry jedné barvy spojí tři vrcholy do trojúhelníku. Křížení čar se nepočítají.\n\
             Kdo ho uzavře, prohrává. V Nastavení se to dá obrátit.",
        en: "Blue and red take turns, blue first.\n\
             Click two vertices or drag from one to another: the line between them takes your colour.\n\
             The game ends when three lines of one colour join three vertices in a triangle. Crossings do not count.\n\
             Whoever closes it loses. Settings can turn that round.",
    }
    KEYS {
        sk: "← ↑ → ↓\tďalší vrchol\n\
             Enter\tvybrať vrchol\n\
             Ctrl+Z, Ctrl+Y\tspäť a vpred",
        cs: "← ↑ → ↓\tdalší vrchol\n\
             Enter\tvybrat vrchol\n\
             Ctrl+Z, Ctrl+Y\tzpět a vpřed",
        en: "← ↑ → ↓\tnext vertex\n\
             Enter\tpick the vertex\n\
             Ctrl+Z, Ctrl+Y\tundo and redo",
    }
    BOARD {
        sk: "Vrcholy a čiary",
        cs: "Vrcholy a čáry",
        en: "Vertices and lines",
    }
    vertex(number, blue, red) {
        sk: "Vrchol {number}. Modré čiary: {blue}. Červené čiary: {red}.",
        cs: "Vrchol {number}. Modré čáry: {blue}. Červené čáry: {red}.",
        en: "Vertex {number}. Blue lines: {blue}. Red lines: {red}.",
    }
    NO_LINES {
        sk: "žiadne",
        cs: "žádné",
        en: "none",
    }
    moved(player, line) {
        sk: "{player}: čiara {line}.",
        cs: "{player}: čára {line}.",
        en: "{player}: line {line}.",
    }
    taken(line) {
        sk: "Čiara {line} už je zafarbená.",
        cs: "Čára {line} už je obarvená.",
        en: "Line {line} is already coloured.",
    }
    still_chosen(vertex) {
        sk: "Vrchol {vertex} zostáva vybraný.",
        cs: "Vrchol {vertex} zůstává vybraný.",
        en: "Vertex {vertex} is still chosen.",
    }
    HOW_TO_DRAW {
        sk: "Ťukni na dva body alebo potiahni z jedného na druhý.",
        cs: "Klepni na dva body nebo táhni z jednoho na druhý.",
        en: "Tap two dots, or drag from one to another.",
    }
    thinking(name) {
        sk: "{name} premýšľa…",
        cs: "{name} přemýšlí…",
        en: "{name} is thinking…",
    }
    next_opponent(name) {
        sk: "Ďalší súper: {name}",
        cs: "Další soupeř: {name}",
        en: "Next opponent: {name}",
    }
    BEATEN {
        sk: "porazený súper",
        cs: "poražený soupeř",
        en: "beaten",
    }
    closed_needlessly(number, line, safe) {
        sk: "{number}. ťah, čiara {line}, uzavrel trojuholník, hoci čiara {safe} bola bezpečná.",
        cs: "{number}. tah, čára {line}, uzavřel trojúhelník, ačkoli čára {safe} byla bezpečná.",
        en: "Move {number}, line {line}, closed a triangle, though {safe} was safe.",
    }
    last_safe_lines_gone(number, line, loser) {
        sk: "Po {number}. ťahu, čiare {line}, už hráč {loser} nemal žiadnu bezpečnú čiaru.",
        cs: "Po {number}. tahu, čáře {line}, už hráč {loser} neměl žádnou bezpečnou čáru.",
        en: "Move {number}, line {line}, left {loser} with no safe line.",
    }
    can_force_a_win(colour) {
        sk: "Na tejto ploche si výhru vie vynútiť {colour}, ak neurobí chybu.",
        cs: "Na této ploše si výhru umí vynutit {colour}, pokud neudělá chybu.",
        en: "On this board {colour} can force a win, by making no mistake.",
    }
    SWAP_SIDES {
        sk: "Vymeniť si farby",
        cs: "Vyměnit si barvy",
        en: "Swap colours",
    }
    SEARCHING {
        sk: "Počítam…",
        cs: "Počítám…",
        en: "Working it out…",
    }
    closed_by(player) {
        sk: "Uzavretý trojuholník: {player}.",
        cs: "Uzavřený trojúhelník: {player}.",
        en: "{player} closed a triangle.",
    }
    DRAW {
        sk: "Remíza!",
        cs: "Remíza!",
        en: "A draw!",
    }
    DRAW_REASON {
        sk: "Všetky čiary sú zafarbené a trojuholník nevznikol.",
        cs: "Všechny čáry jsou obarvené a trojúhelník nevznikl.",
        en: "Every line is coloured and there is no triangle.",
    }
    EXACT {
        sk: "Počítač hrá bezchybne.",
        cs: "Počítač hraje bezchybně.",
        en: "The computer plays perfectly.",
    }
    ESTIMATING {
        sk: "Pri toľkých vrcholoch počítač odhaduje; bezchybne hrá až v koncovke.",
        cs: "Při tolika vrcholech počítač odhaduje; bezchybně hraje až v koncovce.",
        en: "With this many vertices the computer estimates; it is perfect only in the endgame.",
    }
    EXACT_NOW {
        sk: "Posledný ťah už počítač vypočítal presne.",
        cs: "Poslední tah už počítač spočítal přesně.",
        en: "The computer worked its last move out exactly.",
    }
    hint_wins(line) {
        sk: "Čiara {line} vedie k výhre.",
        cs: "Čára {line} vede k výhře.",
        en: "Line {line} leads to a win.",
    }
    hint_draws(line) {
        sk: "Čiara {line} drží remízu.",
        cs: "Čára {line} drží remízu.",
        en: "Line {line} holds the draw.",
    }
    hint_loses(line) {
        sk: "Proti bezchybnej hre je to prehraté. Skús čiaru {line}.",
        cs: "Proti bezchybné hře je to prohrané. Zkus čáru {line}.",
        en: "Against perfect play this is lost. Try line {line}.",
    }
    hint_guess(line) {
        sk: "Skús čiaru {line}. Je to len odhad.",
        cs: "Zkus čáru {line}. Je to jen odhad.",
        en: "Try line {line}. This is only an estimate.",
    }
    thrown_away(number, line, better) {
        sk: "Rozhodol {number}. ťah, čiara {line}. Lepšia bola {better}.",
        cs: "Rozhodl {number}. tah, čára {line}. Lepší byla {better}.",
        en: "Move {number}, line {line}, threw it away. {better} was better.",
    }
    SHOW_MOVE {
        sk: "Ukázať ten ťah",
        cs: "Ukázat ten tah",
        en: "Show that move",
    }
    NO_CHANCE {
        sk: "Proti súperovi, ktorý nerobí chyby, sa od prvého ťahu nedalo dopadnúť lepšie.",
        cs: "Proti soupeři, který nedělá chyby, se od prvního tahu nedalo dopadnout lépe.",
        en: "Against an opponent who makes no mistakes, no better result was possible from the first move on.",
    }
    TOO_DEEP {
        sk: "Rozhodlo sa skôr, než sa dá hra presne vypočítať.",
        cs: "Rozhodlo se dřív, než se dá hra přesně spočítat.",
        en: "It was decided earlier than the game can be solved.",
    }
    CLOSES {
        sk: "uzavrie trojuholník",
        cs: "uzavře trojúhelník",
        en: "closes a triangle",
    }
    UNSOLVED {
        sk: "Čiary bez značky sa nepodarilo vypočítať.",
        cs: "Čáry bez značky se nepodařilo spočítat.",
        en: "Unmarked lines could not be solved.",
    }

    VERTICES {
        sk: "Počet vrcholov",
        cs: "Počet vrcholů",
        en: "Vertices",
    }
    ENDING {
        sk: "Koniec hry",
        cs: "Konec hry",
        en: "Ending",
    }
    OPPONENT {
        sk: "Súper",
        cs: "Soupeř",
        en: "Opponent",
    }
    STRENGTH {
        sk: "Sila počítača",
        cs: "Síla počítače",
        en: "Computer's strength",
    }
    TEACHING {
        sk: "Výučba",
        cs: "Výuka",
        en: "Teaching view",
    }
    MARK_CLOSING {
        sk: "Označiť čiary, ktoré by uzavreli trojuholník",
        cs: "Označit čáry, které by uzavřely trojúhelník",
        en: "Mark lines that would close a triangle",
    }
    MARK_VALUES {
        sk: "Označiť vyhrávajúce a prehrávajúce čiary",
        cs: "Označit vyhrávající a prohrávající čáry",
        en: "Mark winning and losing lines",
    }

    WHY {
        sk: "Prečo šesť vrcholov nepozná remízu",
        cs: "Proč šest vrcholů nezná remízu",
        en: "Why six vertices never draw",
    }
    BACK_TO_GAME {
        sk: "Späť do hry",
        cs: "Zpět do hry",
        en: "Back to the game",
    }
    WHY_STEPS {
        sk: "Päť vrcholov: remíza\tModrý má obvod, červený hviezdu. Všetkých desať čiar je zafarbených a žiadny trojuholník nemá jednu farbu.\n\
             Šesť vrcholov: tri rovnaké\tZ vrcholu 1 ide päť čiar a farby sú len dve. Aspoň tri čiary teda majú rovnakú farbu, napríklad modrú.\n\
             Modrá medzi ich koncami\tAk je modrá ktorákoľvek čiara medzi vrcholmi 3, 4 a 5, uzavrie s vrcholom 1 modrý trojuholník.\n\
             Alebo žiadna modrá\tPotom sú všetky tri červené a samy tvoria trojuholník. Pri šiestich a viac vrcholoch preto vždy niekto vyhrá.",
        cs: "Pět vrcholů: remíza\tModrý má obvod, červený hvězdu. Všech deset čar je obarvených a žádný trojúhelník nemá jednu barvu.\n\
             Šest vrcholů: tři stejné\tZ vrcholu 1 vede pět čar a barvy jsou jen dvě. Aspoň tři čáry tedy mají stejnou barvu, například modrou.\n\
             Modrá mezi jejich konci\tJe-li modrá kterákoli čára mezi vrcholy 3, 4 a 5, uzavře s vrcholem 1 modrý trojúhelník.\n\
             Nebo žádná modrá\tPotom jsou všechny tři červené a samy tvoří trojúhelník. Při šesti a více vrcholech proto vždy někdo vyhraje.",
        en: "Five vertices: a draw\tBlue has the rim and red has the star. All ten lines are coloured, and no triangle has one colour.\n\
             Six vertices: three alike\tFive lines leave vertex 1, and there are only two colours. So at least three lines share a colour, say blue.\n\
             A blue line between their ends\tIf any line between vertices 3, 4 and 5 is blue, it closes a blue triangle with vertex 1.\n\
             Or no blue line\tThen all three are red and make a triangle themselves. So with six or more vertices somebody always wins.",
    }
    RESET_SCORE {
        sk: "Vynulovať skóre",
        cs: "Vynulovat skóre",
        en: "Reset the score",
    }
    summary(vertices, lines) {
        sk: "{vertices} {vertices|vrchol|vrcholy|vrcholov}, {lines} {lines|čiara|čiary|čiar}",
        cs: "{vertices} {vertices|vrchol|vrcholy|vrcholů}, {lines} {lines|čára|čáry|čar}",
        en: "{vertices} {vertices|vertex|vertices}, {lines} {lines|line|lines}",
    }
}

pub fn player(player: Player) -> Text {
    match player {
        Player::Blue => text! {
            sk: "Modrý",
            cs: "Modrý",
            en: "Blue",
        },
        Player::Red => text! {
            sk: "Červený",
            cs: "Červený",
            en: "Red",
        },
    }
}

pub fn closer(closer: Closer) -> Text {
    match closer {
        Closer::Loses => text! {
            sk: "Kto uzavrie trojuholník, prehráva",
            cs: "Kdo uzavře trojúhelník, prohrává",
            en: "Whoever closes a triangle loses",
        },
        Closer::Wins => text! {
            sk: "Kto uzavrie trojuholník, vyhráva",
            cs: "Kdo uzavře trojúhelník, vyhrává",
            en: "Whoever closes a triangle wins",
        },
    }
}

pub fn computer(computer: Computer) -> Text {
    match computer {
        Computer::None => text! {
            sk: "Dvaja hráči",
            cs: "Dva hráči",
            en: "Two players",
        },
        Computer::Blue => text! {
            sk: "Počítač je modrý (začína)",
            cs: "Počítač je modrý (začíná)",
            en: "The computer is blue (first)",
        },
        Computer::Red => text! {
            sk: "Počítač je červený",
            cs: "Počítač je červený",
            en: "The computer is red",
        },
    }
}

pub fn strength(strength: Strength) -> Text {
    match strength {
        Strength::Careless => text! {
            sk: "Slimák",
            cs: "Šnek",
            en: "Snail",
        },
        Strength::Easy => text! {
            sk: "Žabka",
            cs: "Žabka",
            en: "Frog",
        },
        Strength::Fair => text! {
            sk: "Medveď",
            cs: "Medvěd",
            en: "Bear",
        },
        Strength::Good => text! {
            sk: "Sova",
            cs: "Sova",
            en: "Owl",
        },
        Strength::Perfect => text! {
            sk: "Robot",
            cs: "Robot",
            en: "Robot",
        },
    }
}

/// Such as `Owl (4/5)`, for a list in which the pictures are missing.
pub fn numbered_strength(rung: Strength, language: Language) -> String {
    format!(
        "{} ({}/{})",
        strength(rung).get(language),
        rung as usize + 1,
        Strength::ALL.len()
    )
}

pub fn value(value: Value) -> Text {
    match value {
        Value::Win => text! {
            sk: "vyhráva",
            cs: "vyhrává",
            en: "wins",
        },
        Value::Draw => text! {
            sk: "remizuje",
            cs: "remizuje",
            en: "draws",
        },
        Value::Loss => text! {
            sk: "prehráva",
            cs: "prohrává",
            en: "loses",
        },
    }
}
