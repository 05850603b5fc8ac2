//! A class at the projector.

use super::{Message, Text};
use crate::classroom::calls::BadCall;
use crate::games::mosaic::Colour;

texts! {
    TEAMS {
        sk: "Tímy a čas",
        cs: "Týmy a čas",
        en: "Teams and time",
    }
    PLAY_IN_TEAMS {
        sk: "Hrať v tímoch",
        cs: "Hrát v týmech",
        en: "Play in teams",
    }
    AGAINST_COMPUTER {
        sk: "Trieda proti počítaču",
        cs: "Třída proti počítači",
        en: "Class vs computer",
    }
    THE_CLASS {
        sk: "Trieda",
        cs: "Třída",
        en: "The class",
    }
    NO_TEAMS {
        sk: "bez tímov",
        cs: "bez týmů",
        en: "no teams",
    }
    SPLIT {
        sk: "Rozdeliť prítomných do nových tímov",
        cs: "Rozdělit přítomné do nových týmů",
        en: "Split those who are here into new teams",
    }
    team_count(count) {
        sk: "{count} {count|tím|tímy|tímov}",
        cs: "{count} {count|tým|týmy|týmů}",
        en: "{count} {count|team|teams}",
    }
    team_mascot(number) {
        sk: "Maskot {number}. tímu",
        cs: "Maskot {number}. týmu",
        en: "Mascot of team {number}",
    }
    TAP_THE_ABSENT {
        sk: "Ťuknite na toho, kto dnes chýba. Kto príde neskôr, pridá sa k tímu a ostatní zostanú.",
        cs: "Klepněte na toho, kdo dnes chybí. Kdo přijde později, přidá se k týmu a ostatní zůstanou.",
        en: "Tap whoever is absent today. A latecomer joins a team, and the others stay as they are.",
    }
    START_AFRESH {
        sk: "Vynulovať body",
        cs: "Vynulovat body",
        en: "Start the points afresh",
    }
    TURN_TIME {
        sk: "Čas na ťah",
        cs: "Čas na tah",
        en: "Time for a turn",
    }
    NO_LIMIT {
        sk: "bez odpočtu",
        cs: "bez odpočtu",
        en: "no countdown",
    }
    PAUSE {
        sk: "Pozastaviť odpočet",
        cs: "Pozastavit odpočet",
        en: "Pause the countdown",
    }
    up_next(name) {
        sk: "Potom: {name}",
        cs: "Potom: {name}",
        en: "Next: {name}",
    }
    GAME_OVER {
        sk: "Koniec hry",
        cs: "Konec hry",
        en: "The game is over",
    }
    HOW_TO_CALL_CELL {
        sk: "Napíšte políčko, napríklad B3, a Enter. Nula pošle dielik na koniec radu.",
        cs: "Napište políčko, například B3, a Enter. Nula pošle dílek na konec fronty.",
        en: "Type a cell such as B3, and Enter. Zero sends the piece to the end of the queue.",
    }
    HOW_TO_CALL_CARD {
        sk: "Napíšte kartu, napríklad B3, a Enter.",
        cs: "Napište kartu, například B3, a Enter.",
        en: "Type a card such as B3, and Enter.",
    }
    HOW_TO_CALL_LINE {
        sk: "Napíšte dva vrcholy, napríklad 1 3, a Enter.",
        cs: "Napište dva vrcholy, například 1 3, a Enter.",
        en: "Type two vertices such as 1 3, and Enter.",
    }
    HOW_TO_CONTINUE {
        sk: "Karty otočí späť Pokračovať, medzerník alebo Page Down.",
        cs: "Karty otočí zpět Pokračovat, mezerník nebo Page Down.",
        en: "Continue, Space or Page Down turns the cards back.",
    }
}

/// In the order of the scoreboard's mascots.
pub fn team_name(mascot: usize) -> Text {
    let names = [
        text! { sk: "Veľryby", cs: "Velryby", en: "Whales", },
        text! { sk: "Lienky", cs: "Berušky", en: "Ladybirds", },
        text! { sk: "Korytnačky", cs: "Želvy", en: "Turtles", },
        text! { sk: "Mačky", cs: "Kočky", en: "Cats", },
        text! { sk: "Chobotnice", cs: "Chobotnice", en: "Octopuses", },
        text! { sk: "Líšky", cs: "Lišky", en: "Foxes", },
    ];
    names[mascot % names.len()]
}

fn waits_for(colour: Colour) -> Text {
    match colour {
        Colour::Red => text! {
            sk: "Toto políčko čaká na červený dielik.",
            cs: "Toto políčko čeká na červený dílek.",
            en: "That cell waits for a red piece.",
        },
        Colour::Green => text! {
            sk: "Toto políčko čaká na zelený dielik.",
            cs: "Toto políčko čeká na zelený dílek.",
            en: "That cell waits for a green piece.",
        },
        Colour::Blue => text! {
            sk: "Toto políčko čaká na modrý dielik.",
            cs: "Toto políčko čeká na modrý dílek.",
            en: "That cell waits for a blue piece.",
        },
        Colour::Yellow => text! {
            sk: "Toto políčko čaká na žltý dielik.",
            cs: "Toto políčko čeká na žlutý dílek.",
            en: "That cell waits for a yellow piece.",
        },
    }
}

impl From<BadCall> for Message {
    fn from(refusal: BadCall) -> Self {
        match refusal {
            BadCall::NoCell => message! {
                sk: "Treba písmeno a číslo, napríklad B3.",
                cs: "Je potřeba písmeno a číslo, například B3.",
                en: "It takes a letter and a number, such as B3.",
            },
            BadCall::NoLine => message! {
                sk: "Treba dva rôzne vrcholy, napríklad 1 3.",
                cs: "Jsou potřeba dva různé vrcholy, například 1 3.",
                en: "It takes two different vertices, such as 1 3.",
            },
            BadCall::OffBoard(last) => message! {
                last;
                sk: "To je mimo hry. Posledné je {last}.",
                cs: "To je mimo hru. Poslední je {last}.",
                en: "That is off the board. The last one is {last}.",
            },
            BadCall::Wait => message! {
                sk: "Počkajte, kým sa ťah skončí.",
                cs: "Počkejte, až tah skončí.",
                en: "Wait until this move has ended.",
            },
            BadCall::NotNow => message! {
                sk: "Teraz sa ťahať nedá.",
                cs: "Teď se táhnout nedá.",
                en: "There is no move to make now.",
            },
            BadCall::MismatchShowing => HOW_TO_CONTINUE.into(),
            BadCall::NotFaceDown(card) => message! {
                card;
                sk: "Karta {card} už je otočená.",
                cs: "Karta {card} už je otočená.",
                en: "Card {card} is already turned.",
            },
            BadCall::Taken(card) => message! {
                card;
                sk: "Karta {card} už je preč.",
                cs: "Karta {card} už je pryč.",
                en: "Card {card} is already taken.",
            },
            BadCall::TooManyCards => message! {
                sk: "Jeden ťah má len dve karty.",
                cs: "Jeden tah má jen dvě karty.",
                en: "A turn has only two cards.",
            },
            BadCall::SameSide => message! {
                sk: "Treba z každej farby jednu kartu.",
                cs: "Je potřeba z každé barvy jedna karta.",
                en: "It takes one card of each colour.",
            },
            BadCall::Coloured(line) => super::triangle::taken(line),
            BadCall::Solid(cell) => message! {
                cell;
                sk: "Na {cell} je stena alebo dielik.",
                cs: "Na {cell} je zeď nebo dílek.",
                en: "A wall or a piece is on {cell}.",
            },
            BadCall::OtherColour(colour) => waits_for(colour).into(),
            BadCall::Unreachable(cell) => message! {
                cell;
                sk: "Na {cell} sa tento dielik nedostane.",
                cs: "Na {cell} se tento dílek nedostane.",
                en: "This piece cannot get to {cell}.",
            },
            BadCall::NoWayOff => message! {
                sk: "Tento dielik sa z plochy nedostane.",
                cs: "Tento dílek se z plochy nedostane.",
                en: "This piece has no way off the board.",
            },
        }
    }
}
