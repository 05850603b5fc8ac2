// Every screen of the app, for the tests that must hold on all of them.

import { file, largeLevel, level, picture } from "./app.js";

const LONG_NAMES = ["Maximiliána".repeat(23), "Eva", "Ján", "Katarína", "Peter", "Zuzana"].join(",");

/** Each game at its largest. */
export const LARGEST = {
  mozaika: async (app) => {
    await app.open("mozaika");
    await app.upload(largeLevel(200));
  },
  trojuholnik: (app) => app.open("trojuholnik?n=12&moves=1-2,3-4"),
  pexeso: async (app) => {
    await app.open(`pexeso?cards=64&players=${LONG_NAMES}`);
    await app.card(1).click();
  },
};

const pressing = (route, id) => async (app) => {
  await app.open(route);
  await app.press(id);
};

export const CLASS = "Adam Novák,Ema Horváthová,Jakub Kováč,Nina Vargová,Samuel Tóth,Sofia Nagyová,Oliver Baláž,Mia Molnárová,Filip Szabó,Eliška Lukáčová,Matej Kráľ".split(",");

async function readyLesson(app, name) {
  await app.open("");
  await app.page.locator('.teachers [href="#/lesson/edit"]').click();
  await app.press(name);
}

async function lessonBegun(app) {
  await readyLesson(app, "algorithms");
  await app.press("preview");
  await app.button("pupil-name").fill("Alžbeta Štefániková");
  await app.press("start");
  await app.task(2).click();
  await app.program("right right right");
  await app.press("check");
  await app.press("onward");
  await app.task(2).waitFor();
}

async function results(app) {
  await lessonBegun(app);
  await app.page.goto(await app.linkBehind("hand-in"));
  await app.page.locator("[data-pupil]").waitFor();
}

async function resultsOfClass(app) {
  await app.makeClass("5.A", CLASS.join("\n"));
  for (const id of ["new-lesson", "algorithms"]) await app.press(id);
  await app.join(await app.linkBehind("share"), "Ema");
  await app.page.goto(await app.linkBehind("hand-in"));
  await app.page.locator("[data-pupil]").waitFor();
}

async function tournament(app, names, format) {
  await app.open("pexeso");
  await app.press("settings");
  await app.dialog.locator('[href="#/tournament/new"]').click();
  await app.button("roster").fill(names.join("\n"));
  if (format) await app.button("tournament-format").selectOption(format);
  await app.press("start");
  await app.page.locator("[data-match]").first().waitFor();
}

const sheets = (route) => async (app) => {
  await app.open(route);
  await app.page.locator("[data-sheet]").first().waitFor();
};

export const SCREENS = {
  home: (app) => app.open(""),
  guide: (app) => app.open("guide"),
  why: (app) => app.open("trojuholnik/why"),
  error: (app) => app.open("pexeso?cards=5"),
  hint: pressing("mozaika", "hint"),
  rules: pressing("mozaika", "rules"),
  "mosaic settings": pressing("mozaika", "settings"),
  hura: async (app) => {
    await app.open("mozaika");
    await app.upload(level("!r"));
    await app.arrows("R");
  },
  levels: pressing("mozaika", "levels"),
  editor: (app) => app.open("mozaika/editor"),
  mending: async (app) => {
    await app.open("mozaika");
    await app.drop([file("mozaika.txt", "*******\n*!....#\n*.r.b.*.\n*..y..!\n***.***\n")]);
    await app.press("mend-level");
    await app.button("fix").first().waitFor();
  },
  wall: async (app) => {
    await app.open("mozaika");
    await app.drop([level("!.rg/.*by", "Eva.txt"), level("!*r", "Ján.txt"), level("!#r", "Mia.txt")]);
    await app.button("mend-level").waitFor();
  },
  "dead end": async (app) => {
    await app.open("mozaika?level=02b-zamurovanie");
    await app.piece.waitFor();
    await app.arrows("L");
  },
  generated: (app) => app.open("mozaika?generate=medium&seed=4"),
  "task form": pressing("mozaika/editor", "task"),
  programming: (app) => app.open("mozaika/program?task=06-auto"),
  blocks: async (app) => {
    await app.open("mozaika/program?task=22-pohar");
    await app.program("while red { up } until done { if free down { down } else { repeat 2 { left } } }");
    await app.press("show-blocks");
    await app.press("check");
    await app.button("play-deal").waitFor();
  },
  mistake: async (app) => {
    await app.open("mozaika/program?task=23-kytica");
    await app.program("define A { up }\nrigth");
  },
  solved: async (app) => {
    await app.open("mozaika/program?task=23-kytica");
    await app.program("define A { up up repeat 4 { right } up } A up A left A right");
    await app.press("show-blocks");
    await app.press("check");
    await app.button("next-task").waitFor();
  },
  course: pressing("mozaika/program", "tasks"),
  triangle: LARGEST.trojuholnik,
  "triangle settings": pressing("trojuholnik?computer=red", "settings"),
  share: pressing("trojuholnik", "share"),
  replay: pressing("trojuholnik?n=4&closer=wins&moves=1-2,3-4,1-3,1-4,2-3", "replay"),
  pexeso: LARGEST.pexeso,
  choices: (app) => app.open("pexeso?deck=words-en"),
  "pexeso settings": pressing("pexeso", "settings"),
  learn: pressing("pexeso?mode=learn&deck=animals-picture-en", "next"),
  match: async (app) => {
    await app.open("pexeso?mode=match&deck=animals-picture-en&players=Levy,Sovy");
    await app.card(1).click();
  },
  write: async (app) => {
    await app.open("pexeso?mode=write&deck=animals-picture-sk");
    await app.button("answer").fill("slon");
    await app.page.keyboard.press("Enter");
  },
  "first question": (app) => app.open("pexeso?ask=yes"),
  solo: (app) => app.open("pexeso?players=Eva&cards=12"),
  preview: (app) => app.open("pexeso?deck=add-1-20&preview=yes&backs=yes"),
  ranking: async (app) => {
    await app.open("pexeso?cards=4&seed=1");
    for (const card of [1, 3, 2, 4]) await app.card(card).click();
  },
  maker: async (app) => {
    await app.open("pexeso/deck");
    await app.page.locator("textarea").fill("Lekcia\nzámok;castle\nzámok;lock");
  },
  "maker with pictures": async (app) => {
    await app.open("pexeso/deck");
    await app.drop([file("Zvieratá.txt", "pes;dog\nmačka;cat"), picture("kôň.png", 0)]);
    await app.page.locator("[data-pair] img").first().waitFor();
    await app.page.locator("[data-pair] .remove").first().click();
  },
  "maker in doubt": async (app) => {
    await app.open("pexeso/deck");
    await app.drop([file("Škola.csv", Buffer.from("1;book;livre;Buch\n2;pupil;élève;Schüler\n3;board;=A1;Tafel", "latin1"))]);
    await app.button("deck-encoding").waitFor();
  },
  gallery: async (app) => {
    await app.open("pexeso/deck");
    await app.paste("pes - dog\nmačka - cat");
    await app.press("find-pictures");
    await app.page.locator(".others").first().waitFor();
    await app.page.locator("[data-action=pick]").first().click();
    await app.page.locator(".gallery").waitFor();
  },
  library: async (app) => {
    await app.open("library");
    await app.button("open-file").setInputFiles([level("!rg", "Chodba.txt"), level("!.y", `${"Dlhý názov".repeat(9)}.txt`), level("!b", "Kôš.txt")]);
    await app.item("Kôš").getByTestId("item-delete").click();
    await app.item("Chodba").getByTestId("item-select").check();
    await app.item("Chodba").getByTestId("item-more").click();
  },
  "report of files": async (app) => {
    await app.open("mozaika");
    await app.drop([level("!rg", "Chodba.txt"), level("!.x", "chyba.txt"), file("slová.txt", "jeden\none\ndva\ntwo")]);
    await app.button("mend-level").waitFor();
  },
  decks: pressing("pexeso", "decks"),
  planner: (app) => readyLesson(app, "words"),
  "adding tasks": async (app) => {
    await readyLesson(app, "strategy");
    await app.press("add-task");
  },
  lesson: lessonBegun,
  "who is here": async (app) => {
    await lessonBegun(app);
    await app.press("seated-pupil");
  },
  "correcting a task": async (app) => {
    await readyLesson(app, "words");
    await app.button("task-edit").first().click();
    await app.button("to-planner").waitFor();
  },
  "a pupil's row": async (app) => {
    await results(app);
    await app.press("row-edit");
  },
  "handing in": async (app) => {
    await lessonBegun(app);
    await app.press("hand-in");
    await app.button("share-link").waitFor();
  },
  "deleting work": async (app) => {
    await readyLesson(app, "strategy");
    await app.join(await app.linkBehind("share"), "Eva");
    await pressing("library", "delete-work")(app);
  },
  "drawing task": async (app) => {
    await lessonBegun(app);
    await app.task(8).click();
    await app.button("try").waitFor();
  },
  results,
  "no results": (app) => app.open("results"),
  "no classes": (app) => app.open("classes"),
  "no lessons": (app) => app.open("lesson/edit"),
  "class list": async (app) => {
    await app.open("classes/new");
    await app.button("roster").fill(["Meno;Priezvisko;Narodenie", ...CLASS.map((name) => `${name.replace(" ", ";")};1. 2. 2015`)].join("\n"));
  },
  "results of a class": resultsOfClass,
  marks: async (app) => {
    await resultsOfClass(app);
    await app.press("copy-marks");
  },
  class: async (app) => {
    await resultsOfClass(app);
    await app.open("classes");
    await app.page.locator("[data-class]").first().click();
    await app.button("missing").waitFor();
  },
  answer: async (app) => {
    await results(app);
    await app.page.locator("[data-pupil] td button").first().click();
  },
  puzzle: async (app) => {
    await app.open("trojuholnik?puzzle=medium&seed=1");
    await app.lines(await app.page.locator("[data-owner=none]").first().getAttribute("data-edge"));
  },
  puzzles: async (app) => {
    await pressing("trojuholnik?n=6&moves=1-2", "puzzles")(app);
    await app.button("share-puzzle").waitFor();
  },
  "new tournament": (app) => app.open("tournament/new"),
  tournament: (app) => tournament(app, CLASS),
  bracket: async (app) => {
    await tournament(app, CLASS, "knockout");
  },
  entrants: async (app) => {
    await tournament(app, CLASS.slice(0, 3));
    await app.press("players");
  },
  ladder: (app) => app.open("trojuholnik?computer=red&strength=careless"),
  podium: async (app) => {
    await tournament(app, CLASS.slice(0, 3));
    for (const [index, score] of ["first", "first", "second"].entries()) await app.button("match-result").nth(index).selectOption(score);
  },
  presenting: async (app) => {
    await app.open("pexeso");
    await app.splitIntoTeams(CLASS, 4);
    await app.page.keyboard.type("b3");
  },
  teams: async (app) => {
    await app.open("trojuholnik");
    await app.press("present");
    await app.press("teams");
    await app.button("turn-time").waitFor();
  },
  print: sheets("pexeso/print"),
  worksheet: sheets("mozaika/print?task=06-auto&key=yes"),
};
