//! Making a lesson, and doing it.

use super::{Message, Text};
use crate::classroom::{MOST_TASKS, Ready, Tally, Unfit};
use crate::engine::Language;
use crate::games::triangle::Setup;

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
        sk: "Tu budú úlohy. Pridajte prvú, alebo začnite hotovou lekciou.", cs: "Tady budou úlohy. Přidejte první, nebo začněte hotovou lekcí.", en: "The tasks will be here. Add the first, or start from a ready lesson.",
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
        sk: "Žiaci naskenujú kód alebo otvoria odkaz. Je v ňom celá lekcia a žiadne výsledky. Po oprave pošlite nový odkaz; hotové úlohy žiakom zostanú.",
        cs: "Žáci naskenují kód nebo otevřou odkaz. Je v něm celá lekce a žádné výsledky. Po opravě pošlete nový odkaz; hotové úlohy žákům zůstanou.",
        en: "Pupils scan the code or open the link. It holds the whole lesson and no results. After a correction, send a new link; pupils keep what they have done.",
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
    NONE_YET { sk: "zatiaľ bez lekcie", cs: "zatím bez lekce", en: "no lesson yet", }
    minutes(count) { sk: "asi {count} min", cs: "asi {count} min", en: "about {count} min", }
    move_task(number) { sk: "Presunúť úlohu {number} ťahaním alebo šípkami", cs: "Přesunout úlohu {number} tažením nebo šipkami", en: "Move task {number} by dragging or with the arrows", }
    WHO_IS_HERE { sk: "Kto tu pracuje", cs: "Kdo tu pracuje", en: "Who is working here", }
    someone_else(name) { sk: "Nie som {name}", cs: "Nejsem {name}", en: "I am not {name}", }
    CORRECT_NAME { sk: "Mám v mene chybu", cs: "Mám ve jméně chybu", en: "My name has a mistake", }
    NAME_KEEPS_WORK { sk: "Po oprave mena ti všetka práca zostane.", cs: "Po opravě jména ti všechna práce zůstane.", en: "You keep all your work when you correct your name.", }
    CARRY { sk: "Pokračovať na inom zariadení", cs: "Pokračovat na jiném zařízení", en: "Go on with another device", }
    HOW_TO_CARRY { sk: "Otvor tento odkaz na svojom druhom zariadení. Je v ňom tvoje meno a tvoja práca, preto ho nikomu nedávaj.", cs: "Otevři tento odkaz na svém druhém zařízení. Je v něm tvoje jméno a tvoje práce, proto ho nikomu nedávej.", en: "Open this link on your other device. It holds your name and your work, so keep it to yourself.", }
    LESSON_STAYS_BEHIND { sk: "Samotná lekcia sa do odkazu nezmestí. Súbor obsahuje oboje.", cs: "Samotná lekce se do odkazu nevejde. Soubor obsahuje obojí.", en: "The lesson itself does not fit in the link. The file holds both.", }
    WORK_WITHOUT_LESSON { sk: "Tvoja práca je tu, ale lekcia ešte nie. Otvor odkaz alebo súbor od učiteľa a vyber svoje meno.", cs: "Tvoje práce je tu, ale lekce ještě ne. Otevři odkaz nebo soubor od učitele a vyber své jméno.", en: "Your work is here, but the lesson is not. Open your teacher's link or file, and pick your name.", }
    WORK_DELETED { sk: "Práca žiakov bola z tohto zariadenia zmazaná.", cs: "Práce žáků byla z tohoto zařízení smazána.", en: "The pupils' work has been deleted from this device.", }
    HAND_IN_NOW { sk: "Toto zariadenie nevie uložiť tvoju prácu. Odovzdaj ju hneď, kým stránku nezavrieš.", cs: "Toto zařízení neumí uložit tvou práci. Odevzdej ji hned, než stránku zavřeš.", en: "This device cannot save your work. Hand in now, before you close the page.", }
    OTHER_LESSONS { sk: "Moje ďalšie lekcie", cs: "Moje další lekce", en: "My other lessons", }
    BEGUN { sk: "Začaté – pokračuj", cs: "Začato – pokračuj", en: "Begun – carry on", }
    WATCHED { sk: "Toto bolo ukázané riešenie. Úloha bude hotová, keď mozaiku poskladáš ty.", cs: "Tohle bylo ukázané řešení. Úloha bude hotová, až mozaiku poskládáš ty.", en: "That was the solution. The task is done once you finish the mosaic yourself.", }
    TAKING_IS_HELP { sk: "V knižnici sú aj riešenia, preto sa to pri každej úlohe počíta ako rada.", cs: "V knihovně jsou i řešení, proto se to u každé úlohy počítá jako rada.", en: "The library has the solutions too, so this counts as help in every task.", }
    COLLEAGUE_BY_LINK { sk: "Kolega si z odkazu môže vziať vlastnú kópiu.", cs: "Kolega si z odkazu může vzít vlastní kopii.", en: "A colleague can take a copy of their own from it.", }
    COLLEAGUE_BY_FILE { sk: "Rady sú vypnuté, preto kolegovi pošlite súbor stiahnutý z knižnice.", cs: "Rady jsou vypnuté, proto kolegovi pošlete soubor stažený z knihovny.", en: "Help is off, so send a colleague the file that the library downloads.", }
    CORRECT { sk: "Opraviť", cs: "Opravit", en: "Correct", }
    REPLACE { sk: "Nahradiť", cs: "Nahradit", en: "Replace", }
    correcting(title) { sk: "Opravujete úlohu {title} v lekcii. Žiakom zostanú hviezdy, ktoré za ňu majú.", cs: "Opravujete úlohu {title} v lekci. Žákům zůstanou hvězdy, které za ni mají.", en: "You are correcting {title} inside the lesson. Pupils keep the stars that they have for it.", }
    NOT_CORRECTED { sk: "V lekcii zatiaľ zostáva posledná použiteľná podoba úlohy.", cs: "V lekci zatím zůstává poslední použitelná podoba úlohy.", en: "Until then the lesson keeps the task's last usable form.", }
    source_changed(name) { sk: "{name} má v knižnici novšiu podobu.", cs: "{name} má v knihovně novější podobu.", en: "{name} has changed in the library.", }
    TAKE_CHANGE { sk: "Opraviť aj tu", cs: "Opravit i tady", en: "Correct it here too", }
    KEEP_TASK { sk: "Nechať tak", cs: "Nechat být", en: "Leave it", }
    update_lesson(lesson) { sk: "Opraviť aj v lekcii {lesson}", cs: "Opravit i v lekci {lesson}", en: "Correct it in {lesson} too", }
    UPDATED { sk: "Lekcia je opravená. Žiaci dostanú opravu s novým odkazom.", cs: "Lekce je opravená. Žáci dostanou opravu s novým odkazem.", en: "The lesson is corrected. Pupils get the correction with a new link.", }
    extras(count) { sk: "{count} navyše", cs: "{count} navíc", en: "{count} {count|extra|extras}", }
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

pub fn tally(tally: Tally, language: Language) -> String {
    let required = done(tally.done, tally.required).get(language);
    match tally.extras {
        0 => required,
        count => format!("{required} + {}", extras(count).get(language)),
    }
}

pub fn triangle_title(setup: &Setup) -> Text {
    setup
        .puzzle
        .as_ref()
        .map_or(BEAT_COMPUTER, |puzzle| super::puzzle::title(puzzle.grade))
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
