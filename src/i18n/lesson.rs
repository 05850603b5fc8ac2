//! Making a lesson, and doing it.

use super::{Message, Text, mosaic, pexeso, programming, triangle};
use crate::classroom::{Activity, MOST_TASKS, Ready, Unfit};

texts! {
    TITLE {
        sk: "Lekcia",
        cs: "Lekce",
        en: "Lesson",
    }
    LESSONS {
        sk: "lekcie",
        cs: "lekce",
        en: "lessons",
    }
    NEW {
        sk: "Nová lekcia",
        cs: "Nová lekce",
        en: "New lesson",
    }
    MAKE {
        sk: "Urobiť lekciu",
        cs: "Udělat lekci",
        en: "Make a lesson",
    }
    SET_AS_TASK {
        sk: "Zadať ako úlohu",
        cs: "Zadat jako úlohu",
        en: "Set as a task",
    }
    add_to(lesson) {
        sk: "Pridať do lekcie {lesson}",
        cs: "Přidat do lekce {lesson}",
        en: "Add to the lesson {lesson}",
    }
    RULES {
        sk: "Pridajte úlohy a zoraďte ich. Lekcia si z každej nechá vlastnú kópiu.\nRozdať ukáže QR kód a odkaz pre žiakov.\nŽiaci vám pošlú odkaz so svojím výsledkom. Otvorte ho, alebo ich všetky naraz vložte do Výsledkov.",
        cs: "Přidejte úlohy a seřaďte je. Lekce si z každé nechá vlastní kopii.\nRozdat ukáže QR kód a odkaz pro žáky.\nŽáci vám pošlou odkaz se svým výsledkem. Otevřete ho, nebo je všechny naráz vložte do Výsledků.",
        en: "Add tasks and put them in order. The lesson keeps its own copy of each.\nHand out shows a QR code and a link for the pupils.\nPupils send you a link with their result. Open it, or paste them all at once into Results.",
    }
    KEYS {
        sk: "Enter\tstlačiť tlačidlo",
        cs: "Enter\tstisknout tlačítko",
        en: "Enter\tpress a button",
    }
    INSTRUCTION {
        sk: "Pokyn pre žiakov",
        cs: "Pokyn pro žáky",
        en: "Instruction for the pupils",
    }
    ALLOW_HELP {
        sk: "Povoliť rady a riešenia",
        cs: "Povolit rady a řešení",
        en: "Allow hints and solutions",
    }
    ASK_TO_DRAW {
        sk: "Žiaci nakreslia vlastnú mozaiku",
        cs: "Žáci nakreslí vlastní mozaiku",
        en: "Pupils draw a mosaic of their own",
    }
    ADD {
        sk: "Pridať úlohu",
        cs: "Přidat úlohu",
        en: "Add a task",
    }
    added(title, count) {
        sk: "Pridané: {title}. Úloh v lekcii: {count}.",
        cs: "Přidáno: {title}. Úloh v lekci: {count}.",
        en: "Added: {title}. Tasks in the lesson: {count}.",
    }
    tasks(count) {
        sk: "{count} {count|úloha|úlohy|úloh}",
        cs: "{count} {count|úloha|úlohy|úloh}",
        en: "{count} {count|task|tasks}",
    }
    task_title(number) {
        sk: "Úloha {number}",
        cs: "Úloha {number}",
        en: "Task {number}",
    }
    EXTRA {
        sk: "Navyše",
        cs: "Navíc",
        en: "Extra",
    }
    UP {
        sk: "Posunúť vyššie",
        cs: "Posunout výš",
        en: "Move up",
    }
    DOWN {
        sk: "Posunúť nižšie",
        cs: "Posunout níž",
        en: "Move down",
    }
    SIZE {
        sk: "Koľko dvojíc",
        cs: "Kolik dvojic",
        en: "How many pairs",
    }
    READY {
        sk: "Alebo začnite hotovou lekciou",
        cs: "Nebo začněte hotovou lekcí",
        en: "Or start from a ready lesson",
    }
    FROM_LIBRARY {
        sk: "Z knižnice",
        cs: "Z knihovny",
        en: "From the library",
    }
    ONLY_MATCHING {
        sk: "Ktoré slová sú ťažké, ukáže vo výsledkoch len priraďovanie.",
        cs: "Která slova jsou těžká, ukáže ve výsledcích jen přiřazování.",
        en: "Only matching shows in the results which words are hard.",
    }
    HAND_OUT {
        sk: "Rozdať",
        cs: "Rozdat",
        en: "Hand out",
    }
    PREVIEW {
        sk: "Ako žiak",
        cs: "Jako žák",
        en: "As a pupil",
    }
    IN_PREVIEW {
        sk: "Takto lekciu uvidí žiak.",
        cs: "Takto lekci uvidí žák.",
        en: "This is how a pupil sees the lesson.",
    }
    HOW_TO_HAND_OUT {
        sk: "Žiaci naskenujú kód alebo otvoria odkaz. Je v ňom celá lekcia a žiadne výsledky. Kolega si ju z neho môže vziať do knižnice.",
        cs: "Žáci naskenují kód nebo otevřou odkaz. Je v něm celá lekce a žádné výsledky. Kolega si ji z něj může vzít do knihovny.",
        en: "Pupils scan the code or open the link. It holds the whole lesson and no results. A colleague can take it into their library.",
    }
    NO_LESSON {
        sk: "Otvor odkaz alebo QR kód od učiteľa.",
        cs: "Otevři odkaz nebo QR kód od učitele.",
        en: "Open your teacher's link or QR code.",
    }
    YOUR_NAME {
        sk: "Tvoje meno",
        cs: "Tvoje jméno",
        en: "Your name",
    }
    not_you(name) {
        sk: "Nie si {name}? Napíš svoje meno",
        cs: "Nejsi {name}? Napiš své jméno",
        en: "Not {name}? Type your name",
    }
    NAME_FIRST {
        sk: "Najprv napíš svoje meno.",
        cs: "Nejdřív napiš své jméno.",
        en: "Type your name first.",
    }
    START {
        sk: "Začať",
        cs: "Začít",
        en: "Start",
    }
    welcome_back(name) {
        sk: "{name} tu už má rozrobenú prácu, pokračuješ v nej.",
        cs: "{name} tu už má rozdělanou práci, pokračuješ v ní.",
        en: "{name} has begun here already, and you are carrying on.",
    }
    NAMESAKE {
        sk: "Som niekto iný s tým istým menom",
        cs: "Jsem někdo jiný se stejným jménem",
        en: "I am someone else with that name",
    }
    OTHERS {
        sk: "Na tomto zariadení",
        cs: "Na tomto zařízení",
        en: "On this device",
    }
    MY_LESSON {
        sk: "Moja lekcia",
        cs: "Moje lekce",
        en: "My lesson",
    }
    done(done, total) {
        sk: "Hotovo {done} z {total}",
        cs: "Hotovo {done} z {total}",
        en: "{done} of {total} done",
    }
    DONE {
        sk: "hotovo",
        cs: "hotovo",
        en: "done",
    }
    TO_LESSON {
        sk: "Úlohy",
        cs: "Úlohy",
        en: "Tasks",
    }
    BACK {
        sk: "Späť",
        cs: "Zpět",
        en: "Back",
    }
    HAND_IN {
        sk: "Odovzdať",
        cs: "Odevzdat",
        en: "Hand in",
    }
    HOW_TO_HAND_IN {
        sk: "Ukáž kód učiteľovi, alebo mu pošli odkaz. Je v ňom tvoje meno, ťahy, programy a kresby, počet pokusov a či si použil(a) radu. Nič iné.",
        cs: "Ukaž kód učiteli, nebo mu pošli odkaz. Je v něm tvoje jméno, tahy, programy a kresby, počet pokusů a zda jsi použil(a) radu. Nic jiného.",
        en: "Show the code to your teacher, or send the link. It holds your name, your moves, programs and drawings, your tries, and whether you took help. Nothing else.",
    }
    TAKE {
        sk: "Vziať lekciu do knižnice",
        cs: "Vzít lekci do knihovny",
        en: "Take the lesson into the library",
    }
    DRAWING {
        sk: "Vlastná mozaika",
        cs: "Vlastní mozaika",
        en: "Your own mosaic",
    }
    DRAW_GOAL {
        sk: "Nakresli mozaiku, ktorá sa dá vyhrať.",
        cs: "Nakresli mozaiku, která se dá vyhrát.",
        en: "Draw a mosaic that can be won.",
    }
    BEAT_COMPUTER {
        sk: "Poraz počítač",
        cs: "Poraz počítač",
        en: "Beat the computer",
    }
    SEND {
        sk: "Poslať…",
        cs: "Poslat…",
        en: "Send…",
    }
    CLOSER {
        sk: "Kto uzavrie",
        cs: "Kdo uzavře",
        en: "Who closes",
    }
    LOSES {
        sk: "prehráva",
        cs: "prohrává",
        en: "loses",
    }
    WINS {
        sk: "vyhráva",
        cs: "vyhrává",
        en: "wins",
    }
}

pub fn kind(activity: &Activity) -> Text {
    match activity {
        Activity::Mosaic(_) => mosaic::TITLE,
        Activity::Program { .. } => programming::TITLE,
        Activity::Deck { mode, .. } => pexeso::mode(*mode),
        Activity::Triangle(_) => triangle::TITLE,
        Activity::Drawing => mosaic::DRAW_LEVEL,
    }
}

/// For a task that brings no title of its own.
pub fn usual_title(activity: &Activity) -> Text {
    match activity {
        Activity::Triangle(setup) => setup
            .puzzle
            .as_ref()
            .map_or(BEAT_COMPUTER, |puzzle| super::puzzle::title(puzzle.grade)),
        Activity::Drawing => DRAWING,
        other => kind(other),
    }
}

pub fn ready_title(ready: Ready) -> Text {
    match ready {
        Ready::Algorithms => text! {
            sk: "Prvé algoritmy",
            cs: "První algoritmy",
            en: "First algorithms",
        },
        Ready::Words => text! {
            sk: "Anglické slovíčka",
            cs: "Anglická slovíčka",
            en: "English words",
        },
        Ready::Strategy => text! {
            sk: "Stratégia",
            cs: "Strategie",
            en: "Strategy",
        },
    }
}

pub fn ready_instruction(ready: Ready) -> Text {
    match ready {
        Ready::Algorithms => text! {
            sk: "Najprv veď dieliky sám, potom to nechaj na program. Kroky, ktoré sa opakujú, zabaľ do bloku „opakuj“.",
            cs: "Nejdřív veď dílky sám, potom to nech na programu. Kroky, které se opakují, zabal do bloku „opakuj“.",
            en: "Steer the pieces yourself first, then leave it to a program. Wrap the steps that come again in “repeat”.",
        },
        Ready::Words => text! {
            sk: "Každé slovo si vypočuj a povedz nahlas. Potom ho priraď k obrázku a nájdi v pexese.",
            cs: "Každé slovo si poslechni a řekni nahlas. Potom ho přiřaď k obrázku a najdi v pexesu.",
            en: "Listen to each word and say it aloud. Then match it to its picture and find it in the memory game.",
        },
        Ready::Strategy => text! {
            sk: "Pred každým ťahom sa spýtaj, čo po ňom zostane súperovi a čo tebe.",
            cs: "Před každým tahem se zeptej, co po něm zbude soupeři a co tobě.",
            en: "Before each move, ask what it leaves to the other side and what it leaves to you.",
        },
    }
}

pub fn unfit(unfit: Unfit) -> Message {
    match unfit {
        Unfit::CannotBeWon => message! {
            sk: "Úroveň je nedokončená alebo sa nedá vyhrať, preto nemôže byť úlohou. V editore ju opravíte.",
            cs: "Úroveň je nedokončená nebo se nedá vyhrát, proto nemůže být úlohou. V editoru ji opravíte.",
            en: "The level is unfinished or cannot be won, so it cannot be a task. The editor can repair it.",
        },
        Unfit::TooFewPairs => message! {
            sk: "Na úlohu treba aspoň dve hotové dvojice.",
            cs: "Na úlohu jsou potřeba aspoň dvě hotové dvojice.",
            en: "A task needs two finished pairs at least.",
        },
        Unfit::TooManyTasks => message! {
            most = MOST_TASKS;
            sk: "Lekcia môže mať najviac {most} úloh.",
            cs: "Lekce může mít nejvýš {most} úloh.",
            en: "A lesson may have {most} tasks at most.",
        },
        Unfit::NoTask => message! {
            sk: "Toto sa do lekcie vložiť nedá.",
            cs: "Tohle se do lekce vložit nedá.",
            en: "This cannot go into a lesson.",
        },
    }
}
