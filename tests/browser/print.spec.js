// Reads the printed PDF itself, because a browser lays paper out apart from the screen.

import { execFileSync } from "node:child_process";

import puppeteer from "puppeteer-core";

import { expect, test } from "./fixtures.js";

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
    await page.goto(`${site.url}#/${CAPITALS}`);
    await page.waitForSelector(".face");
    expectWordsOnCards(await page.pdf({ format: "A4" }), 12);
    await page.evaluate(ignorePageRules);
    expectWordsOnCards(await page.pdf({ format: "A4", margin: MARGIN }), 12.7);
  } finally {
    await browser.close();
  }
});
