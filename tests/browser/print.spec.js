// Reads the printed PDF itself, because a browser lays paper out apart from the screen.

import { execFileSync } from "node:child_process";

import puppeteer from "puppeteer-core";

import { expect, test } from "./fixtures.js";
import { SCREENS } from "./screens.js";

const CAPITALS = "pexeso/print?deck=capitals&lang=en";
const MARGIN = { top: "12.7mm", right: "12.7mm", bottom: "12.7mm", left: "12.7mm" };

/** Runs in the page. */
function ignorePageRules() {
  for (const sheet of document.styleSheets) {
    for (let index = sheet.cssRules.length; index--; ) if (sheet.cssRules[index] instanceof CSSPageRule) sheet.deleteRule(index);
  }
}

/** The 78 cards make four sheets, and no word touches a cut. `top` is the page's margin in millimetres. */
function expectWordsOnCards(pdf, top) {
  const pages = String(execFileSync("pdftotext", ["-bbox", "-", "-"], { input: pdf })).split("<page ").slice(1);
  expect(pages).toHaveLength(4);
  const cards = new Set();
  for (const [number, page] of pages.entries()) {
    for (const [word, ...box] of page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">.*?</g)) {
      const [left, upper, right, lower] = box.map((points, index) => Math.floor(((points * 25.4) / 72 - (index % 2 ? top + 8 : 15)) / 45));
      expect([left, upper], word).toEqual([right, lower]);
      cards.add(`${number} ${left} ${upper}`);
    }
  }
  expect(cards.size).toBe(78);
}

test("Chromium prints each word on its card, with or without the page rules", async ({ app, page }) => {
  await app.open(CAPITALS);
  await expect(page.locator(".face")).toHaveCount(78);
  expectWordsOnCards(await page.pdf({ preferCSSPageSize: true }), 12);
  await page.evaluate(ignorePageRules);
  expectWordsOnCards(await page.pdf({ format: "A4", margin: MARGIN }), 12.7);
});

test("Firefox prints each word on its card, with or without the page rules", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    // Firefox prints the app's own font as outlines, in which no word can be found.
    await page.evaluateOnNewDocument(() => void (FontFaceSet.prototype.load = () => Promise.reject(new Error("no font"))));
    await page.goto(`${site.url}#/${CAPITALS}`);
    await page.waitForSelector(".face");
    expectWordsOnCards(await page.pdf({ format: "A4" }), 12);
    await page.evaluate(ignorePageRules);
    expectWordsOnCards(await page.pdf({ format: "A4", margin: MARGIN }), 12.7);
  } finally {
    await browser.close();
  }
});

/** Each address with its number of sheets, and words that stand on the last one. */
const WORKSHEETS = [
  ["mozaika/print?level=26-hrad&key=yes&seed=1", 2, "Key: Castle"],
  ["mozaika/print?sheet=course&key=yes", 24, "define A"],
  ["mozaika/print?sheet=grid", 1, "Mark one start"],
  ["trojuholnik/print?n=6&closer=wins", 1, "Take turns"],
  ["trojuholnik/print?puzzle=hard&pages=2&key=yes", 4, "12. To move"],
  ["pexeso/print?deck=capitals&sheet=worksheet&key=yes", 8, "Key: "],
  ["pexeso/print?deck=capitals&size=small&backs=yes", 6, ""],
  ["pexeso/print?deck=capitals&size=large", 9, ""],
];

const pagesOf = (pdf) => String(execFileSync("pdftotext", ["-", "-"], { input: pdf })).split("\f").slice(0, -1);

async function expectWorksheets(page, url, print) {
  for (const [address, count, words] of WORKSHEETS) {
    await page.goto(`${url}#/${address}&lang=en`);
    await page.waitForSelector("[data-font] [data-sheet]");
    const pages = pagesOf(await print());
    expect(pages, address).toHaveLength(count);
    expect(pages.at(-1), address).toContain(words);
    expect(pages.join(), address).not.toContain("Settings");
    await page.goto("about:blank");
  }
}

test("Chromium prints every worksheet on a page of its own", async ({ app, page }) => {
  await expectWorksheets(page, app.url, () => page.pdf({ preferCSSPageSize: true }));
});

test("Firefox prints every worksheet on a page of its own", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    await expectWorksheets(page, site.url, async () => {
      await page.addStyleTag({ content: ":root[data-font] { font-family: system-ui, sans-serif }" });
      return page.pdf({ format: "A4" });
    });
  } finally {
    await browser.close();
  }
});

test("a lesson prints with its code and its tasks, and a choice outlasts a reload", async ({ app, page }) => {
  await SCREENS.planner(app);
  await app.press("to-print");
  await expect(page.locator("[data-sheet] .qr")).toBeVisible();
  await page.getByLabel("answer key").check();
  await expect(page.locator("[data-sheet]")).toHaveCount(5);
  const text = await page.locator(".sheets").textContent();
  await app.reload();
  await expect(page.locator(".sheets")).toHaveText(text);
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))[0]).toContain("English words");
});
