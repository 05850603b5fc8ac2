// Playwright cannot drive a stock Firefox, so this one test uses Puppeteer.

import puppeteer from "puppeteer-core";

import { expect, test } from "./fixtures.js";

test("real Firefox plays the three games and opens a link", async ({ site }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1024, height: 768 });
    const play = async (address, moves) => {
      await page.goto("about:blank");
      await page.goto(`${site.url}#/${address}`);
      await page.waitForSelector("[data-phase=playing]");
      await moves();
      await page.waitForSelector("[data-phase=over]");
    };
    await play("mozaika?seed=1", async () => {
      const keys = { D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
      for (const letter of "DDRRR" + "RRRD" + "RRD" + "DDRR" + "RRRRRRDD") await page.keyboard.press(keys[letter]);
    });
    await play("pexeso?cards=4&seed=1", async () => {
      for (const card of [1, 3, 2, 4]) await page.click(`[data-card="${card}"]`);
    });
    await play("trojuholnik?n=3&computer=red&strength=perfect&moves=1-2,2-3", async () => {
      for (const vertex of [1, 3]) await page.click(`[data-vertex="${vertex}"]`);
    });
    await page.click("[data-testid=share]");
    const link = await (await page.waitForSelector("[data-testid=share-link]")).evaluate((field) => field.value);
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForSelector("[data-winner=draw]");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
