// The main path of every feature. The stops share one browser profile, and run in this order.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

import { trailAsArrows } from "./app.js";
import { id } from "./visitor.js";

const OVER = "[data-game][data-phase=over]";
const sum = (text) => text.split(" + ").reduce((total, term) => total + Number(term), 0);

/** A disc on nothing, red on the left and blue on the right. */
function disc() {
  const png = new PNG({ width: 300, height: 200 });
  for (let at = 0; at < 60_000; at++) {
    const [x, y] = [at % 300, Math.floor(at / 300)];
    if (Math.hypot(x - 150, y - 100) < 80) png.data.set(x < 150 ? [230, 20, 20, 255] : [20, 60, 220, 255], at * 4);
  }
  return PNG.sync.write(png);
}

/** Each stop takes a `Visitor`, `save(name, content)`, which gives a new file's path, and the folder of downloads. */
export const TOUR = {
  async "Mozaika by keys, and an uploaded level"(user, save) {
    await user.open("?lang=en");
    await user.open("mozaika?seed=1");
    await user.waitFor(id("piece"));
    await user.arrows("DDRRR" + "RRRD" + "RRD" + "DDRR" + "RRRRRRDD");
    await user.waitFor(OVER);
    await user.upload("level-file", save("Chodba.txt", "20 30\n!.r\n"));
    await user.waitFor('[data-level="!.r"][data-phase=playing]');
    await user.arrows("RR");
    await user.waitFor(OVER);
  },

  async "a generated level, with a hint"(user) {
    await user.open("mozaika?generate=easy&seed=7");
    await user.waitFor("[data-phase=playing][data-verdict=winnable]");
    const [queue] = await user.all("[data-game]", "queue");
    await user.press("hint");
    await user.waitFor(".goal, .exit");
    await user.arrows(await user.browser.evaluate(trailAsArrows));
    await user.expectAll("[data-game]", "queue").toEqual([queue.slice(1)]);
  },

  async "Trojuholník against the computer"(user) {
    await user.open("trojuholnik?n=3&computer=red&strength=perfect&seed=1");
    await user.lines("1-2");
    await user.expectCount("[data-edge][data-owner=red]", 1);
    await user.waitFor("[data-turn=blue]:not([data-thinking])");
    await user.lines((await user.all("[data-owner=none]", "edge"))[0]);
    await user.waitFor("[data-winner=draw]");
  },

  async "a shared link"(user) {
    const link = await user.linkBehind("share");
    await user.open("trojuholnik?n=5");
    await user.expectCount("[data-vertex]", 5);
    await user.browser.goto("about:blank");
    await user.follow(link);
    await user.waitFor("[data-winner=draw]");
  },

  async "a puzzle"(user) {
    await user.open("trojuholnik?puzzle=medium&seed=5");
    await user.waitFor("[data-puzzle=open]");
    await user.press("hint");
    const advice = async () => (await user.all(".tip", "textContent")).join().match(/\d-\d/)?.[0];
    await user.poll("the hint", advice).toBeDefined();
    await user.lines(await advice());
    await user.waitFor("[data-puzzle=solved]");
  },

  // Memory comes last, because the deck maker plays in the latest mode.
  async "Pexeso's learning, matching and memory"(user) {
    await user.open("pexeso?mode=learn&deck=animals-picture-en&cards=6");
    await user.poll("the picture", async () => (await user.all("[data-mode=learn] [data-card] img", "naturalWidth"))[0] ?? 0).toBeGreaterThan(0);
    await user.press("next");
    await user.expectCount("[data-state=up]", 2);
    await user.press("next");
    await user.expectAll("[data-game]", "textContent").toEqual([expect.stringContaining("Pair 2 of 3")]);

    await user.open("pexeso?mode=match&deck=add-1-20&cards=6&seed=1");
    await user.expectCount("[data-state=up]", 6);
    for (const text of await user.all('[data-face*="+"]', "face")) {
      for (const face of [text, sum(text)]) await user.click(`[data-state=up][data-face="${face}"]`);
    }
    await user.waitFor(`${OVER}[data-mode=match]`);

    await user.open("pexeso?cards=4&seed=1");
    for (const card of [1, 3, 2, 4]) await user.click(`[data-card="${card}"]`);
    await user.waitFor(`${OVER}[data-mode=memory]`);
  },

  async "the deck maker"(user) {
    await user.open("pexeso/deck");
    await user.fill("deck-text", "pes;dog\nmačka;cat");
    await user.expectAll("[data-pair] [data-side]", "value").toEqual(["pes", "dog", "mačka", "cat"]);
    await user.upload("deck-file", "tests/cases/workbooks/numbers.xlsx");
    await user.expectAll("[data-pair] [data-side]", "value").toEqual(expect.arrayContaining(["štvrtina", "25%"]));
    const sides = await user.all("[data-pair] [data-side]", "value");
    await user.press("play");
    await user.expectCount("[data-state=down]", sides.length);
    await user.click('[data-card="1"]');
    await user.waitFor("[data-state=up]");
    expect(sides).toContain((await user.all("[data-state=up]", "face"))[0]);
  },

  async "the level editor"(user, save) {
    await user.open("mozaika/editor");
    await user.fill("level-text", "30 30\n!*r\n.*.");
    await user.waitFor(".editor[data-verdict=lost]");
    await user.press("repair");
    await user.waitFor(".editor[data-verdict=winnable]");
    await user.upload("level-picture", save("Logo.png", disc()));
    await user.expectAll(id("level-text"), "value").toEqual([expect.stringMatching(/^\.+r{3,}b{3,}\.+$/m)]);
    await user.waitFor(".editor[data-verdict=winnable]");
  },

  async programming(user) {
    await user.open("mozaika/program?task=09-majak");
    await user.waitFor('[data-offer="4"]');
    const offers = await user.all("[data-offer]", "textContent");
    for (const words of ["repeat", "right"]) await user.click(`[data-offer="${offers.findIndex((offer) => offer.includes(words))}"]`);
    await user.press("run");
    await user.waitFor('[data-run=unfinished] [data-testid=piece][data-col="4"]');
    await user.press("show-text");
    await user.fill("program-text", "repeat 8 { right }");
    await user.press("check");
    await user.waitFor("[data-run=won]");
  },

  async "a lesson, from the library to the results"(user) {
    await user.open("library");
    await user.click(`[data-name=Chodba] ${id("item-select")}`);
    await user.press("make-lesson");
    await user.waitFor(id("lesson-title"));
    await user.browser.goto(await user.linkBehind("share"));
    await user.fill("pupil-name", "Ján");
    await user.press("start");
    await user.click('[data-task="1"]');
    await user.waitFor(id("piece"));
    await user.arrows("RR");
    await user.waitFor(OVER);
    await user.press("to-lesson");
    await user.waitFor('[data-task="1"][data-done]');
    await user.browser.goto(await user.linkBehind("hand-in"));
    await user.expectAll('[data-pupil="Ján"]', "done").toEqual(["1"]);
  },

  async "a tournament"(user) {
    await user.open("tournament");
    await user.fill("roster", "Eva\nJán\nMia");
    await user.press("start");
    await user.expectCount("[data-match]", 3);
    await user.click("[data-match]");
    await user.lines("1-2 4-5 2-3 5-6 1-3");
    await user.press("onward");
    await user.expectAll("[data-match][data-result]", "result").toEqual(["second"]);
  },

  async "sheets to print"(user) {
    await user.open("pexeso/print?deck=capitals");
    await user.expectAll("[data-sheet]", "textContent").toContainEqual(expect.stringContaining("Bratislava"));
  },

  async "the library, over a reload and into a backup"(user, _save, downloads) {
    await user.open("library");
    await user.expectAll("[data-item]", "item").toEqual(expect.arrayContaining(["level", "deck", "lesson", "tournament"]));
    const names = await user.all("[data-item]", "name");
    await user.browser.reload();
    await user.expectAll("[data-item]", "name").toEqual(names);
    await user.press("backup");
    // Only the final name counts, because a download starts under another one.
    const backups = () => readdirSync(downloads).filter((name) => /^trojhra-backup-[\d-]+\.trojhra$/.test(name)).map((name) => readFileSync(join(downloads, name), "utf8"));
    await expect(() => expect(backups()).toEqual([expect.stringMatching(/^trojhra backup.*Chodba/s)])).toPass({ timeout: 25_000, intervals: [100] });
  },
};
