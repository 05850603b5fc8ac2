// Nothing is lost or hidden when files come together, storage is full or two tabs work at once.

import { deflateSync, inflateSync } from "node:zlib";
import { readFileSync } from "node:fs";

import { file, level } from "./app.js";
import { expect, test } from "./fixtures.js";

const outcomes = (app) => app.page.locator("[data-opened]").evaluateAll((rows) => rows.map((row) => `${row.dataset.opened} ${row.dataset.outcome}`));

/** The links of so many pupils' results on one lesson. */
async function resultLinks(app, count) {
  await app.open("lesson/edit");
  await app.press("strategy");
  await app.join(await app.linkBehind("share"), "Eva");
  const [start, data] = (await app.linkBehind("hand-in")).split("?s=1.");
  const [header, body] = String(inflateSync(Buffer.from(data, "base64url"))).split("\n");
  const of = (pupil) => JSON.stringify(JSON.parse(body)).replaceAll("Eva", `Pupil ${pupil}`).replace(/"pupil":"\w+"/, `"pupil":"${String(pupil).padStart(16, "0")}"`);
  return Array.from({ length: count }, (_, index) => `${start}?s=1.${deflateSync(`${header}\n${of(index + 1)}`).toString("base64url")}`);
}

/** Runs in the page. */
function fillLocalStorage() {
  for (let size = 2 ** 22; size >= 1; size >>= 1) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {
      // A smaller piece may still fit.
    }
  }
}

test("each of several files gets a row, with its doubts and the way to mend it", async ({ app, page }) => {
  await app.open("library");
  await app.drop([
    file("zvery.txt", "pes;dog\nmačka;cat"),
    file("zvery (1).txt", "pes;dog\nmačka;cat"),
    file("pochybný.txt", "jeden\none\ndva\ntwo"),
    file("prázdny.csv", "slovensky;anglicky\n"),
    file("units.xlsx", readFileSync("tests/cases/workbooks/units.xlsx")),
    level("!.x", "chyba.txt"),
  ]);
  await expect.poll(() => outcomes(app)).toEqual(["prázdny.csv faulty", "chyba.txt faulty", "pochybný.txt doubt", "zvery.txt ok", "zvery (1).txt ok", "units.xlsx ok"]);
  await app.expectItems(["chyba", "Lekcia 1", "Lekcia 2", "pochybný", "zvery"]);
  await page.locator('[data-opened="chyba.txt"]').getByTestId("mend-level").dblclick();
  await expect(app.button("level-text")).toHaveValue("20 30\n!.x");
  await page.locator('[data-opened="pochybný.txt"]').getByTestId("check").click();
  await expect(page.locator("[data-remark]")).toHaveCount(1);
});

test("a game's file wipes no other file's error", async ({ app }) => {
  await app.open("");
  await app.drop([level("!.x", "chyba.txt"), file("hra.trojhra", readFileSync("tests/frozen/v1/game.trojhra"))]);
  await expect(app.coloured()).toHaveCount(2);
  await expect.poll(() => outcomes(app)).toEqual(["chyba.txt faulty", "hra.trojhra ok"]);
});

test("a file of result links goes to the results, from any page", async ({ app, page }) => {
  const links = await resultLinks(app, 3);
  await app.open("pexeso/deck");
  await app.drop([file("odkazy.txt", links.join("\n"))]);
  await expect(page.locator("[data-pupil]")).toHaveCount(3);
});

test("with local storage full, pasted results outlive a reload in the same instant", async ({ app, page }) => {
  const links = await resultLinks(app, 25);
  await app.open("results");
  await page.evaluate(fillLocalStorage);
  page.on("dialog", (question) => question.accept());
  await Promise.all([
    page.waitForEvent("load"),
    app.button("results-text").evaluate((field, value) => {
      // The database never hears of them, as when the page is gone first.
      IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); };
      Object.assign(field, { value }).dispatchEvent(new InputEvent("input", { bubbles: true }));
      location.reload();
    }, links.join("\n")),
  ]);
  await expect(page.locator("[data-pupil]")).toHaveCount(25);
});

test("what is neither in the journal nor in the database holds the page, and says so", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.button("deck-text").click();
  await page.evaluate(fillLocalStorage);
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }));
  await app.paste("a;1");
  await expect(app.alert).toContainText("not saved");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.dismiss();
});

test("results that two tabs enter at the same moment are both kept", async ({ app, context, visit }) => {
  await app.open("tournament");
  await app.button("roster").fill("Eva\nJán\nMia\nOto");
  await app.press("start");
  await app.page.locator("[data-match]").first().waitFor();
  const second = await visit(await context.newPage());
  await second.page.goto(app.page.url());
  await second.page.locator("[data-match]").first().waitFor();
  for (const [index, tab] of [app, second].entries()) {
    // Neither tab hears of the other's result before it has entered its own.
    await tab.page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await tab.button("match-result").nth(index).selectOption("first");
  }
  await app.reload();
  await expect(app.page.locator("[data-match][data-result]")).toHaveCount(2);
  await app.open("library");
  await expect(app.page.locator("[data-item]")).toHaveCount(1);
});

test("emptying the bin asks first, also after a double click", async ({ app, page }) => {
  await app.open("library");
  await app.button("open-file").setInputFiles(level("!r", "Most.txt"));
  await app.press("item-delete");
  await app.button("empty-bin").dblclick();
  await app.press("keep-bin");
  await app.reload();
  await expect(page.locator("[data-binned]")).toHaveCount(1);
});

test("a game that a link has displaced is offered beside the board and on the home page", async ({ app }) => {
  await app.open("trojuholnik?n=6");
  await app.lines("1-2 3-4");
  await app.open("trojuholnik?n=5");
  await app.lines("1-2");
  await app.reload();
  await expect(app.button("take-back")).toBeVisible();
  await app.open("");
  await app.press("displaced-game");
  await expect(app.coloured()).toHaveCount(2);
});
