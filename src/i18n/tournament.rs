//! Tournaments.

use super::{Message, Text};
use crate::classroom::tournament::{EntryError, FEWEST_PLAYERS, Format, MOST_PLAYERS};

texts! {
    TITLE {
        sk: "Turnaj",
        cs: "Turnaj",
        en: "Tournament",
    }
    TOURNAMENTS {
        sk: "turnaje",
        cs: "turnaje",
        en: "tournaments",
    }
    NEW {
        sk: "Nový turnaj",
        cs: "Nový turnaj",
        en: "New tournament",
    }
    BACK {
        sk: "Späť na turnaj",
        cs: "Zpět na turnaj",
        en: "Back to the tournament",
    }
    GAME {
        sk: "Hra",
        cs: "Hra",
        en: "Game",
    }
    FORMAT {
        sk: "Systém",
        cs: "Systém",
        en: "Format",
    }
    ROUNDS {
        sk: "Počet kôl",
        cs: "Počet kol",
        en: "Rounds",
    }
    BOARDS {
        sk: "Koľko zápasov naraz",
        cs: "Kolik zápasů najednou",
        en: "Matches at once",
    }
    size(matches, rounds, minutes) {
        sk: "Zápasov: {matches}, kôl: {rounds}. Potrvá to asi {minutes} min.",
        cs: "Zápasů: {matches}, kol: {rounds}. Potrvá to asi {minutes} min.",
        en: "Matches: {matches}, rounds: {rounds}. It will take about {minutes} min.",
    }
    fits_a_lesson(minutes, format) {
        sk: "Do {minutes} minút sa zmestí: {format}.",
        cs: "Do {minutes} minut se vejde: {format}.",
        en: "This would fit {minutes} minutes: {format}.",
    }
    needs_boards(minutes, boards) {
        sk: "Do {minutes} minút sa to zmestí, ak sa bude hrať viac zápasov naraz, aspoň {boards}.",
        cs: "Do {minutes} minut se to vejde, když se bude hrát víc zápasů najednou, aspoň {boards}.",
        en: "To fit {minutes} minutes, play at least {boards} matches at once.",
    }
    pairings_changed(round) {
        sk: "Pozor, od {round}. kola sa zmenili dvojice.",
        cs: "Pozor, od {round}. kola se změnily dvojice.",
        en: "Note that the pairings have changed from round {round} on.",
    }
    is_here(name) {
        sk: "Je tu: {name}",
        cs: "Je tu: {name}",
        en: "Here: {name}",
    }
    name_of(name) {
        sk: "Opraviť meno {name}",
        cs: "Opravit jméno {name}",
        en: "Correct the name {name}",
    }
    remove(name) {
        sk: "Vyradiť zo zoznamu: {name}",
        cs: "Vyřadit ze seznamu: {name}",
        en: "Remove {name}",
    }
    START {
        sk: "Vyžrebovať",
        cs: "Vylosovat",
        en: "Make the draw",
    }
    round(number) {
        sk: "{number}. kolo",
        cs: "{number}. kolo",
        en: "Round {number}",
    }
    byes(names) {
        sk: "Voľno: {names}",
        cs: "Volno: {names}",
        en: "Bye: {names}",
    }
    HOW {
        sk: "Začína hráč vľavo. Ťuknutím zápas zahráte tu, výsledok odinakiaľ vyberiete vedľa neho.",
        cs: "Začíná hráč vlevo. Klepnutím zápas zahrajete tady, výsledek odjinud vyberete vedle něj.",
        en: "The player on the left starts. Tap a match to play it here, or choose a result from elsewhere beside it.",
    }
    result_of(first, second) {
        sk: "Výsledok: {first} – {second}",
        cs: "Výsledek: {first} – {second}",
        en: "Result: {first} – {second}",
    }
    STANDINGS {
        sk: "Poradie",
        cs: "Pořadí",
        en: "Standings",
    }
    points(points, played) {
        sk: "body: {points}, zápasy: {played}",
        cs: "body: {points}, zápasy: {played}",
        en: "points: {points}, matches: {played}",
    }
    PODIUM {
        sk: "Stupne víťazov",
        cs: "Stupně vítězů",
        en: "The podium",
    }
    PLAYERS {
        sk: "Hráči",
        cs: "Hráči",
        en: "Players",
    }
    WHO_IS_HERE {
        sk: "Kto odíde, toho vypnite. Odohrané zápasy platia a zvyšné vyhrajú súperi. Koho ste zapísali omylom, môžete vyradiť, kým nehral.",
        cs: "Kdo odejde, toho vypněte. Odehrané zápasy platí a zbylé vyhrají soupeři. Koho jste zapsali omylem, můžete vyřadit, dokud nehrál.",
        en: "Switch off whoever leaves. Played matches stand, and the opponents win the rest. Someone entered by mistake can be removed until they have played.",
    }
    LATECOMER {
        sk: "Kto prišiel neskôr",
        cs: "Kdo přišel později",
        en: "Someone who came late",
    }
    ADD {
        sk: "Pridať",
        cs: "Přidat",
        en: "Add",
    }
    NO_DRAWS {
        sk: "Vo vyraďovačke remíza neplatí. Zahrajte odvetu.",
        cs: "Ve vyřazovací části remíza neplatí. Zahrajte odvetu.",
        en: "A knockout has no draws. Play a rematch.",
    }
    FRIENDLY {
        sk: "Výsledok zápasu je už zapísaný a táto hra ho nezmení. Opraviť sa dá v zozname zápasov.",
        cs: "Výsledek zápasu je už zapsaný a tato hra ho nezmění. Opravit se dá v seznamu zápasů.",
        en: "The match has its result already, and this game does not change it. It can be corrected in the list of matches.",
    }
}

pub fn format(format: Format) -> Text {
    match format {
        Format::League => text! {
            sk: "Každý s každým",
            cs: "Každý s každým",
            en: "Everyone against everyone",
        },
        Format::Swiss => text! {
            sk: "Švajčiarsky systém",
            cs: "Švýcarský systém",
            en: "Swiss rounds",
        },
        Format::Knockout => text! {
            sk: "Vyraďovačka",
            cs: "Vyřazovací",
            en: "Knockout",
        },
    }
}

pub fn tie_break(format: Format) -> Text {
    match format {
        Format::League => text! {
            sk: "Výhra 1 bod, remíza ½. Pri rovnosti rozhodnú vzájomné zápasy, potom body porazených súperov.",
            cs: "Výhra 1 bod, remíza ½. Při rovnosti rozhodnou vzájemné zápasy, potom body poražených soupeřů.",
            en: "A win is 1 point, a draw ½. Ties go by the matches among those level, then by the points of the opponents beaten.",
        },
        Format::Swiss => text! {
            sk: "Výhra a voľno 1 bod, remíza ½. Pri rovnosti rozhodnú vzájomné zápasy, potom body porazených súperov.",
            cs: "Výhra a volno 1 bod, remíza ½. Při rovnosti rozhodnou vzájemné zápasy, potom body poražených soupeřů.",
            en: "A win or a bye is 1 point, a draw ½. Ties go by the matches among those level, then by the points of the opponents beaten.",
        },
        Format::Knockout => text! {
            sk: "Kto prehrá, vypadáva. Vyradení v tom istom kole sa o miesto delia.",
            cs: "Kdo prohraje, vypadává. Vyřazení ve stejném kole se o místo dělí.",
            en: "Whoever loses is out. Those who go out in the same round share a place.",
        },
    }
}

impl From<EntryError> for Message {
    fn from(error: EntryError) -> Self {
        let (EntryError::TooFew(count) | EntryError::TooMany(count)) = error else {
            return message! {
                sk: "Turnaj už pokročil tak ďaleko, že sa doň nedá férovo pridať.",
                cs: "Turnaj už pokročil tak daleko, že se do něj nedá férově přidat.",
                en: "The tournament has gone too far for anyone to join fairly.",
            };
        };
        message! {
            count, fewest = FEWEST_PLAYERS, most = MOST_PLAYERS;
            sk: "Turnaj potrebuje {fewest} až {most} mien, nie {count}.",
            cs: "Turnaj potřebuje {fewest} až {most} jmen, ne {count}.",
            en: "A tournament needs {fewest} to {most} names, not {count}.",
        }
    }
}
