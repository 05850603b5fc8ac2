//! The teacher's guide.

texts! {
    JOBS {
        sk: "Dve minúty pred zvonením\tVyberte hru a stlačte Premietať. Ukladá sa každý ťah a Esc vedie domov. Vyblednutý obraz napraví vysoký kontrast v Nastaveniach.\n\
             Slovíčka z Excelu\tPretiahnite súbor na stránku alebo vložte zoznam. Nájsť obrázky doplní kartičky. Potom zvoľte učenie, priraďovanie alebo pexeso.\n\
             Vlastná mozaika\tNakreslite ju, alebo do editora pustite logo. Ak sa nedá vyhrať, stlačte Opraviť. Náhodnú novú úroveň dostanete v Mozaike pod tlačidlom Úrovne.\n\
             Prvé programy\tKurz vedie od šípok cez cykly k podmienkam. Vlastnú úlohu urobíte v editore tlačidlom Úloha.\n\
             Lekcia na jeden odkaz\tPridajte úlohy alebo vezmite hotovú lekciu a stlačte Rozdať. Žiak naskenuje kód, napíše meno a na konci stlačí Odovzdať.\n\
             Kto čo zvládol\tNaskenujte žiakov kód, alebo do Výsledkov vložte e-maily s odkazmi. Ťuknutie do tabuľky prehrá riešenie.\n\
             Stratégia\tV Trojuholníku hľadajte s piatimi vrcholmi remízu, potom skúste šesť. Záznam hry ukáže ťah, ktorý rozhodol, a Hlavolamy z neho urobia úlohu.\n\
             Turnaj a tímy\tVložte zoznam triedy a dajte vyžrebovať. Zápas zahráte ťuknutím, alebo jeho výsledok len zapíšete. Ten istý zoznam rozdelia Tímy.\n\
             Keď projektor nejde\tTlačiť nájdete v Úrovniach, Hlavolamoch, Balíčkoch aj v lekcii. Listy znesú čiernobielu kópiu a majú riešenie.\n\
             Bez siete a na inom počítači\tPo prvej návšteve cez HTTPS beží Trojhra aj bez siete. Všetko zostáva len v tomto prehliadači, preto si v Knižnici občas stiahnite zálohu.",
        cs: "Dvě minuty před zvoněním\tVyberte hru a stiskněte Promítat. Ukládá se každý tah a Esc vede domů. Vybledlý obraz napraví vysoký kontrast v Nastavení.\n\
             Slovíčka z Excelu\tPřetáhněte soubor na stránku nebo vložte seznam. Najít obrázky doplní kartičky. Potom zvolte učení, přiřazování nebo pexeso.\n\
             Vlastní mozaika\tNakreslete ji, nebo do editoru pusťte logo. Nedá-li se vyhrát, stiskněte Opravit. Náhodnou novou úroveň dostanete v Mozaice pod tlačítkem Úrovně.\n\
             První programy\tKurz vede od šipek přes cykly k podmínkám. Vlastní úlohu uděláte v editoru tlačítkem Úloha.\n\
             Lekce na jeden odkaz\tPřidejte úlohy nebo vezměte hotovou lekci a stiskněte Rozdat. Žák naskenuje kód, napíše jméno a na konci stiskne Odevzdat.\n\
             Kdo co zvládl\tNaskenujte žákův kód, nebo do Výsledků vložte e-maily s odkazy. Klepnutí do tabulky přehraje řešení.\n\
             Strategie\tV Trojúhelníku hledejte s pěti vrcholy remízu, potom zkuste šest. Záznam hry ukáže tah, který rozhodl, a Hlavolamy z něj udělají úlohu.\n\
             Turnaj a týmy\tVložte seznam třídy a dejte vylosovat. Zápas zahrajete klepnutím, nebo jeho výsledek jen zapíšete. Stejný seznam rozdělí Týmy.\n\
             Když projektor nejde\tTisk najdete v Úrovních, Hlavolamech, Balíčcích i v lekci. Listy snesou černobílou kopii a mají řešení.\n\
             Bez sítě a na jiném počítači\tPo první návštěvě přes HTTPS běží Trojhra i bez sítě. Vše zůstává jen v tomto prohlížeči, proto si v Knihovně občas stáhněte zálohu.",
        en: "Two minutes before the bell\tPick a game and press Present. Every move is saved, and Esc leads home. High contrast in Settings mends a faded picture.\n\
             Words from Excel\tDrop the file on the page, or paste the list. Find pictures fills the cards. Then choose learning, matching or memory.\n\
             A mosaic of your own\tDraw it, or drop a logo in the editor. If it cannot be won, press Repair. For a random new level, press Levels in Mozaika.\n\
             First programs\tThe course leads from arrows through loops to tests. The Task button in the editor makes a task of your own.\n\
             A lesson in one link\tAdd tasks or take a ready lesson, and press Hand out. A pupil scans the code, types a name, and at the end presses Hand in.\n\
             Who managed what\tScan a pupil’s code, or paste the e-mails with their links into Results. A tap in the table replays the solution.\n\
             Strategy\tIn Trojuholník, look for a draw on five vertices, then try six. The replay shows the move that decided, and Puzzles makes a task of it.\n\
             A tournament, and teams\tPaste the class list and make the draw. Tap a match to play it, or just enter its result. Teams splits the same list.\n\
             When the projector is dead\tPrint is in Levels, Puzzles, Decks and in a lesson. The sheets survive a black-and-white copy, and have a key.\n\
             Offline, and on another computer\tAfter one visit over HTTPS, Trojhra runs with no network. Everything stays in this browser alone, so download a backup in the Library now and then.",
    }
}
