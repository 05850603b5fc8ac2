//! Trojuholník's puzzles.

use super::Text;
use crate::engine::Grade;
use crate::games::triangle::NoPuzzle;

texts! {
    PUZZLES {
        sk: "Hlavolamy",
        cs: "Hlavolamy",
        en: "Puzzles",
    }
    NEW {
        sk: "Nový hlavolam",
        cs: "Nový hlavolam",
        en: "A new puzzle",
    }
    FIND_ONLY {
        sk: "Nájdi jedinú čiaru, ktorá vyhráva.",
        cs: "Najdi jedinou čáru, která vyhrává.",
        en: "Find the only winning line.",
    }
    FIND_ANY {
        sk: "Nájdi čiaru, ktorá vyhráva.",
        cs: "Najdi čáru, která vyhrává.",
        en: "Find a winning line.",
    }
    RIGHT {
        sk: "Správne! Teraz to dohraj do konca.",
        cs: "Správně! Teď to dohraj do konce.",
        en: "Right! Now play it out.",
    }
    WON {
        sk: "Vyriešené až do konca!",
        cs: "Vyřešeno až do konce!",
        en: "Solved to the end!",
    }
    SLIPPED {
        sk: "Prvá čiara bola správna, ale výhra potom ušla.",
        cs: "První čára byla správná, ale výhra potom utekla.",
        en: "The first line was right, but the win slipped away later.",
    }
    wrong(line) {
        sk: "Čiara {line} nevyhráva.",
        cs: "Čára {line} nevyhrává.",
        en: "Line {line} does not win.",
    }
    refuted(line, reply) {
        sk: "Čiara {line} nevyhráva. Počítač odpovie {reply} a už neprehrá. Dohraj to a uvidíš prečo.",
        cs: "Čára {line} nevyhrává. Počítač odpoví {reply} a už neprohraje. Dohraj to a uvidíš proč.",
        en: "Line {line} does not win. The computer answers {reply} and can no longer lose. Play on to see why.",
    }
    RETRY {
        sk: "Skúsiť znova",
        cs: "Zkusit znovu",
        en: "Try again",
    }
    NEXT {
        sk: "Ďalší",
        cs: "Další",
        en: "Next",
    }
    streak(length, longest, stars) {
        sk: "Séria {length} · najdlhšia {longest} · ★\u{a0}{stars}",
        cs: "Série {length} · nejdelší {longest} · ★\u{a0}{stars}",
        en: "Streak {length} · longest {longest} · ★\u{a0}{stars}",
    }
    ORDINARY_GAME {
        sk: "Obyčajná hra",
        cs: "Obyčejná hra",
        en: "An ordinary game",
    }
    THIS_POSITION {
        sk: "Táto pozícia ako hlavolam",
        cs: "Tato pozice jako hlavolam",
        en: "This position as a puzzle",
    }
    SOLVE {
        sk: "Riešiť",
        cs: "Řešit",
        en: "Solve it",
    }
}

pub fn title(grade: Option<Grade>) -> Text {
    match grade {
        None => text! {
            sk: "Hlavolam",
            cs: "Hlavolam",
            en: "Puzzle",
        },
        Some(Grade::Easy) => text! {
            sk: "Ľahký hlavolam",
            cs: "Lehký hlavolam",
            en: "Easy puzzle",
        },
        Some(Grade::Medium) => text! {
            sk: "Stredný hlavolam",
            cs: "Střední hlavolam",
            en: "Medium puzzle",
        },
        Some(Grade::Hard) => text! {
            sk: "Ťažký hlavolam",
            cs: "Těžký hlavolam",
            en: "Hard puzzle",
        },
    }
}

pub fn refusal(refusal: NoPuzzle) -> Text {
    match refusal {
        NoPuzzle::NoWinningLine => text! {
            sk: "Hráč na ťahu tu nemá vyhrávajúcu čiaru. Skúste o ťah skôr alebo neskôr.",
            cs: "Hráč na tahu tu nemá vyhrávající čáru. Zkuste o tah dřív nebo později.",
            en: "The player to move has no winning line here. Try one move earlier or later.",
        },
        NoPuzzle::TooLarge => text! {
            sk: "Táto pozícia je na presný výpočet priveľká.",
            cs: "Tato pozice je na přesný výpočet příliš velká.",
            en: "This position is too large to solve exactly.",
        },
    }
}
