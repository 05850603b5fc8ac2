// Playwright cannot drive a stock Firefox, so this test uses Puppeteer.

import { writeFileSync } from "node:fs";

import { PNG } from "pngjs";
import puppeteer from "puppeteer-core";

import { expect, test } from "./fixtures.js";

test("real Firefox keeps a large picture's thin lines", async ({ site }, info) => {
  const lined = new PNG({ width: 4000, height: 500 });
  lined.data.fill(255);
  for (let pixel = 0; pixel < 4000 * 500; pixel++) if ((pixel % 4000) % 200 === 100) lined.data.fill(0, pixel * 4, pixel * 4 + 3);
  writeFileSync(info.outputPath("lines.png"), PNG.sync.write(lined));
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}#/pexeso/deck`);
    await (await page.waitForSelector("[data-testid=deck-file]")).uploadFile(info.outputPath("lines.png"));
    const lines = await (await page.waitForSelector("[data-pair] img")).evaluate(async (image) => {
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
