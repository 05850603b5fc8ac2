//! The teacher's guide.

texts! {
    JOBS {
        sk: "Dve minúty pred zvonením\tVyberte hru a stlačte Premietať, na mobile pod tlačidlom Viac. Ťah, ktorý deti povedia, napríklad B3, napíšte a stlačte Enter. Ukladá sa každý ťah. Vyblednutý obraz napraví vysoký kontrast v Nastaveniach.\n\
             Slovíčka z Excelu\tPretiahnite súbor na stránku alebo vložte zoznam. Nájsť obrázky doplní kartičky. Potom zvoľte učenie, priraďovanie, písanie alebo pexeso.\n\
             Vlastná mozaika\tNakreslite ju, alebo do editora pustite logo. Ak sa nedá vyhrať, stlačte Opraviť. Náhodnú novú úroveň dostanete v Mozaike pod tlačidlom Úrovne.\n\
             Prvé programy\tKurz vedie od šípok cez cykly k podmienkam. Vlastnú úlohu urobíte v editore tlačidlom Úloha.\n\
             Lekcia na jeden odkaz\tPridajte úlohy alebo vezmite hotovú lekciu a stlačte Rozdať. Žiak naskenuje kód, napíše meno a na konci stlačí Odovzdať.\n\
             Kto čo zvládol\tVo Výsledkoch stlačte Skenovať kódy, alebo tam vložte e-maily s odkazmi. Ťuknutie do tabuľky prehrá riešenie. Lekcia, ktorá má triedu, dá aj stĺpec známok.\n\
             Stratégia\tV Trojuholníku hľadajte s piatimi vrcholmi remízu, potom skúste šesť. Záznam hry ukáže ťah, ktorý rozhodol. Kratšie úlohy sú pod tlačidlom Hlavolamy.\n\
             Turnaj a tímy\tVložte zoznam triedy a dajte vyžrebovať. Zápas zahráte ťuknutím, alebo jeho výsledok len zapíšete. Pri premietaní rozdelí triedu tlačidlo Tímy a čas.\n\
             Keď projektor nejde\tTlačiť nájdete v Úrovniach, v Balíčkoch, v Nastaveniach Trojuholníka a v lekcii pod tlačidlom Viac. Listy znesú čiernobielu kópiu a majú riešenie.\n\
             Bez siete a na inom počítači\tV Knižnici zvoľte Viac a Pripraviť na prácu bez internetu. Všetko zostáva len v tomto prehliadači, preto si v Knižnici občas stiahnite zálohu.",
        cs: "Dvě minuty před zvoněním\tVyberte hru a stiskněte Promítat, na mobilu pod tlačítkem Více. Tah, který děti řeknou, například B3, napište a stiskněte Enter. Ukládá se každý tah. Vybledlý obraz napraví vysoký kontrast v Nastavení.\n\
             Slovíčka z Excelu\tPřetáhněte soubor na stránku nebo vložte seznam. Najít obrázky doplní kartičky. Potom zvolte učení, přiřazování, psaní nebo pexeso.\n\
             Vlastní mozaika\tNakreslete ji, nebo do editoru pusťte logo. Nedá-li se vyhrát, stiskněte Opravit. Náhodnou novou úroveň dostanete v Mozaice pod tlačítkem Úrovně.\n\
             První programy\tKurz vede od šipek přes cykly k podmínkám. Vlastní úlohu uděláte v editoru tlačítkem Úloha.\n\
             Lekce na jeden odkaz\tPřidejte úlohy nebo vezměte hotovou lekci a stiskněte Rozdat. Žák naskenuje kód, napíše jméno a na konci stiskne Odevzdat.\n\
             Kdo co zvládl\tVe Výsledcích stiskněte Skenovat kódy, nebo tam vložte e-maily s odkazy. Klepnutí do tabulky přehraje řešení. Lekce, která má třídu, dá i sloupec známek.\n\
             Strategie\tV Trojúhelníku hledejte s pěti vrcholy remízu, potom zkuste šest. Záznam hry ukáže tah, který rozhodl. Kratší úlohy jsou pod tlačítkem Hlavolamy.\n\
             Turnaj a týmy\tVložte seznam třídy a dejte vylosovat. Zápas zahrajete klepnutím, nebo jeho výsledek jen zapíšete. Při promítání rozdělí třídu tlačítko Týmy a čas.\n\
             Když projektor nejde\tTisk najdete v Úrovních, v Balíčcích, v Nastavení Trojúhelníku a v lekci pod tlačítkem Více. Listy snesou černobílou kopii a mají řešení.\n\
             Bez sítě a na jiném počítači\tV Knihovně zvolte Více a Připravit na práci bez internetu. Vše zůstává jen v tomto prohlížeči, proto si v Knihovně občas stáhněte zálohu.",
        en: "Two minutes before the bell\tPick a game and press Present, which on a phone is under More. Type a move that the children call out, such as B3, and press Enter. Every move is saved. High contrast in Settings mends a faded picture.\n\
             Words from Excel\tDrop the file on the page, or paste the list. Find pictures fills the cards. Then choose learning, matching, writing or memory.\n\
             A mosaic of your own\tDraw it, or drop a logo in the editor. If it cannot be won, press Repair. For a random new level, press Levels in Mozaika.\n\
             First programs\tThe course leads from arrows through loops to tests. The Task button in the editor makes a task of your own.\n\
             A lesson in one link\tAdd tasks or take a ready lesson, and press Hand out. A pupil scans the code, types a name, and at the end presses Hand in.\n\
             Who managed what\tIn Results, press Scan codes, or paste the e-mails with the links. A tap in the table replays the solution. A lesson that has a class also gives a column of grades.\n\
             Strategy\tIn Trojuholník, look for a draw on five vertices, then try six. The replay shows the move that decided. Shorter tasks are behind Puzzles.\n\
             A tournament, and teams\tPaste the class list and make the draw. Tap a match to play it, or just enter its result. While you present a game, Teams and time splits the class.\n\
             When the projector is dead\tPrint is in Levels, in Decks, in Trojuholník’s Settings, and under More in a lesson. The sheets survive a black-and-white copy, and have a key.\n\
             Offline, and on another computer\tIn the Library, choose More and then Prepare for offline. Everything stays in this browser alone, so download a backup in the Library now and then.",
    }
}
