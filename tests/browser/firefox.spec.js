// Playwright cannot drive a stock Firefox, so these tests use Puppeteer.

import { writeFileSync } from "node:fs";

import { PNG } from "pngjs";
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

test("real Firefox opens a workbook, and keeps a large picture's thin lines", async ({ site }, info) => {
  const lined = new PNG({ width: 4000, height: 500 });
  lined.data.fill(255);
  for (let pixel = 0; pixel < 4000 * 500; pixel++) if ((pixel % 4000) % 200 === 100) lined.data.fill(0, pixel * 4, pixel * 4 + 3);
  writeFileSync(info.outputPath("lines.png"), PNG.sync.write(lined));
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}#/pexeso/deck`);
    await (await page.waitForSelector("[data-testid=deck-file]")).uploadFile("tests/cases/workbooks/numbers.xlsx", info.outputPath("lines.png"));
    const lines = await (await page.waitForSelector('[data-pair="5"] img')).evaluate(async (image) => {
      await image.decode();
      const pen = new OffscreenCanvas(512, 64).getContext("2d");
      pen.drawImage(image, 0, 0);
      const isDark = [...pen.getImageData(0, 32, 512, 1).data].filter((_, index) => index % 4 === 0).map((red) => red < 244);
      return isDark.filter((dark, at) => dark && !isDark[at - 1]).length;
    });
    expect(lines).toBe(20);
  } finally {
    await browser.close();
  }
});
