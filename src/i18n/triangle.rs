//! Trojuholník.

use super::Text;
use crate::games::triangle::{Closer, Computer, Player, Strength, Value};

texts! {
    TITLE: "Trojuholník", "Trojúhelník", "Trojuholník";
    PITCH: "Farbite čiary vo dvojici alebo proti počítaču. Pozor na trojuholník!", "Barvěte čáry ve dvojici nebo proti počítači. Pozor na trojúhelník!", "Colour lines with a friend or the computer. Mind the triangle!";
    RULES:
        "Modrý a červený sa striedajú, modrý začína.\nKlikni na dva vrcholy alebo potiahni z jedného na druhý: čiara medzi nimi dostane tvoju farbu.\nHra končí, keď tri čiary jednej farby spoja tri vrcholy do trojuholníka. Kríženia čiar sa nerátajú.\nKto ho uzavrie, prehráva. V Nastaveniach sa to dá obrátiť.",
        "Modrý a červený se střídají, modrý začíná.\nKlikni na dva vrcholy nebo táhni z jednoho na druhý: čára mezi nimi dostane tvou barvu.\nHra končí, když tři čáry jedné barvy spojí tři vrcholy do trojúhelníku. Křížení čar se nepočítají.\nKdo ho uzavře, prohrává. V Nastavení se to dá obrátit.",
        "Blue and red take turns, blue first.\nClick two vertices or drag from one to another: the line between them takes your colour.\nThe game ends when three lines of one colour join three vertices in a triangle. Crossings do not count.\nWhoever closes it loses. Settings can turn that round.";
    KEYS: "← ↑ → ↓\tďalší vrchol\nEnter\tvybrať vrchol\nCtrl+Z, Ctrl+Y\tspäť a vpred", "← ↑ → ↓\tdalší vrchol\nEnter\tvybrat vrchol\nCtrl+Z, Ctrl+Y\tzpět a vpřed", "← ↑ → ↓\tnext vertex\nEnter\tpick the vertex\nCtrl+Z, Ctrl+Y\tundo and redo";
    BOARD: "Vrcholy a čiary", "Vrcholy a čáry", "Vertices and lines";
    VERTEX: "Vrchol {0}. Modré čiary: {1}. Červené čiary: {2}.", "Vrchol {0}. Modré čáry: {1}. Červené čáry: {2}.", "Vertex {0}. Blue lines: {1}. Red lines: {2}.";
    NO_LINES: "žiadne", "žádné", "none";
    MOVED: "{0}: čiara {1}.", "{0}: čára {1}.", "{0}: line {1}.";
    TAKEN: "Čiara {0} už je zafarbená.", "Čára {0} už je obarvená.", "Line {0} is already coloured.";
    THINKING: "Počítač premýšľa…", "Počítač přemýšlí…", "The computer is thinking…";
    SEARCHING: "Počítam…", "Počítám…", "Working it out…";
    CLOSED_BY: "{0} uzatvára trojuholník.", "{0} uzavírá trojúhelník.", "{0} closed a triangle.";
    DRAW: "Remíza!", "Remíza!", "A draw!";
    DRAW_REASON: "Všetky čiary sú zafarbené a trojuholník nevznikol.", "Všechny čáry jsou obarvené a trojúhelník nevznikl.", "Every line is coloured and there is no triangle.";
    EXACT: "Počítač hrá bezchybne.", "Počítač hraje bezchybně.", "The computer plays perfectly.";
    ESTIMATING: "Pri toľkých vrcholoch počítač odhaduje; bezchybne hrá až v koncovke.", "Při tolika vrcholech počítač odhaduje; bezchybně hraje až v koncovce.", "With this many vertices the computer estimates; it is perfect only in the endgame.";
    EXACT_NOW: "Posledný ťah už počítač vypočítal presne.", "Poslední tah už počítač spočítal přesně.", "The computer worked its last move out exactly.";
    HINT_WINS: "Čiara {0} vedie k výhre.", "Čára {0} vede k výhře.", "Line {0} leads to a win.";
    HINT_DRAWS: "Čiara {0} drží remízu.", "Čára {0} drží remízu.", "Line {0} holds the draw.";
    HINT_LOSES: "Proti bezchybnej hre je to prehraté. Skús čiaru {0}.", "Proti bezchybné hře je to prohrané. Zkus čáru {0}.", "Against perfect play this is lost. Try line {0}.";
    HINT_GUESS: "Skús čiaru {0}. Je to len odhad.", "Zkus čáru {0}. Je to jen odhad.", "Try line {0}. This is only an estimate.";
    THROWN_AWAY: "Rozhodol {0}. ťah, čiara {1}. Lepšia bola {2}.", "Rozhodl {0}. tah, čára {1}. Lepší byla {2}.", "Move {0}, line {1}, threw it away. {2} was better.";
    SHOW_MOVE: "Ukázať ten ťah", "Ukázat ten tah", "Show that move";
    NO_CHANCE: "Žiadny ťah nič nepokazil: lepší výsledok sa vynútiť nedal.", "Žádný tah nic nepokazil: lepší výsledek se vynutit nedal.", "No move threw it away: a better result could never be forced.";
    TOO_DEEP: "Rozhodlo sa skôr, než sa dá hra presne vypočítať.", "Rozhodlo se dřív, než se dá hra přesně spočítat.", "It was decided earlier than the game can be solved.";
    CLOSES: "uzavrie trojuholník", "uzavře trojúhelník", "closes a triangle";
    UNSOLVED: "Čiary bez značky sa nepodarilo vypočítať.", "Čáry bez značky se nepodařilo spočítat.", "Unmarked lines could not be solved.";

    VERTICES: "Počet vrcholov", "Počet vrcholů", "Vertices";
    ENDING: "Koniec hry", "Konec hry", "Ending";
    OPPONENT: "Súper", "Soupeř", "Opponent";
    STRENGTH: "Sila počítača", "Síla počítače", "Computer's strength";
    TEACHING: "Výučba", "Výuka", "Teaching view";
    MARK_CLOSING: "Označiť čiary, ktoré by uzavreli trojuholník", "Označit čáry, které by uzavřely trojúhelník", "Mark lines that would close a triangle";
    MARK_VALUES: "Označiť vyhrávajúce a prehrávajúce čiary", "Označit vyhrávající a prohrávající čáry", "Mark winning and losing lines";

    WHY: "Prečo šesť vrcholov nepozná remízu", "Proč šest vrcholů nezná remízu", "Why six vertices never draw";
    BACK_TO_GAME: "Späť do hry", "Zpět do hry", "Back to the game";
    WHY_STEPS:
        "Päť vrcholov: remíza\tModrý má obvod, červený hviezdu. Všetkých desať čiar je zafarbených a žiadny trojuholník nemá jednu farbu.\n\
        Šesť vrcholov: tri rovnaké\tZ vrcholu 1 ide päť čiar a farby sú len dve. Aspoň tri čiary teda majú rovnakú farbu, napríklad modrú.\n\
        Modrá medzi ich koncami\tAk je modrá ktorákoľvek čiara medzi vrcholmi 3, 4 a 5, uzavrie s vrcholom 1 modrý trojuholník.\n\
        Alebo žiadna modrá\tPotom sú všetky tri červené a samy tvoria trojuholník. Pri šiestich a viac vrcholoch preto vždy niekto vyhrá.",
        "Pět vrcholů: remíza\tModrý má obvod, červený hvězdu. Všech deset čar je obarvených a žádný trojúhelník nemá jednu barvu.\n\
        Šest vrcholů: tři stejné\tZ vrcholu 1 vede pět čar a barvy jsou jen dvě. Aspoň tři čáry tedy mají stejnou barvu, například modrou.\n\
        Modrá mezi jejich konci\tJe-li modrá kterákoli čára mezi vrcholy 3, 4 a 5, uzavře s vrcholem 1 modrý trojúhelník.\n\
        Nebo žádná modrá\tPotom jsou všechny tři červené a samy tvoří trojúhelník. Při šesti a více vrcholech proto vždy někdo vyhraje.",
        "Five vertices: a draw\tBlue has the rim and red has the star. All ten lines are coloured, and no triangle has one colour.\n\
        Six vertices: three alike\tFive lines leave vertex 1, and there are only two colours. So at least three lines share a colour, say blue.\n\
        A blue line between their ends\tIf any line between vertices 3, 4 and 5 is blue, it closes a blue triangle with vertex 1.\n\
        Or no blue line\tThen all three are red and make a triangle themselves. So with six or more vertices somebody always wins.";
}

pub fn player(player: Player) -> Text {
    match player {
        Player::Blue => text!("Modrý", "Modrý", "Blue"),
        Player::Red => text!("Červený", "Červený", "Red"),
    }
}

pub fn closer(closer: Closer) -> Text {
    match closer {
        Closer::Loses => text!(
            "Kto uzavrie trojuholník, prehráva",
            "Kdo uzavře trojúhelník, prohrává",
            "Whoever closes a triangle loses"
        ),
        Closer::Wins => text!(
            "Kto uzavrie trojuholník, vyhráva",
            "Kdo uzavře trojúhelník, vyhrává",
            "Whoever closes a triangle wins"
        ),
    }
}

pub fn computer(computer: Computer) -> Text {
    match computer {
        Computer::None => text!("Dvaja hráči", "Dva hráči", "Two players"),
        Computer::Blue => text!(
            "Počítač je modrý (začína)",
            "Počítač je modrý (začíná)",
            "The computer is blue (first)"
        ),
        Computer::Red => text!("Počítač je červený", "Počítač je červený", "The computer is red"),
    }
}

pub fn strength(strength: Strength) -> Text {
    match strength {
        Strength::Easy => text!("Slabý", "Slabý", "Easy"),
        Strength::Good => text!("Dobrý", "Dobrý", "Good"),
        Strength::Perfect => text!("Dokonalý", "Dokonalý", "Perfect"),
    }
}

pub fn value(value: Value) -> Text {
    match value {
        Value::Win => text!("vyhráva", "vyhrává", "wins"),
        Value::Draw => text!("remizuje", "remizuje", "draws"),
        Value::Loss => text!("prehráva", "prohrává", "loses"),
    }
}
