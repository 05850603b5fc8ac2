// What Safari does on an iPad, acted out in Chromium.

import { readFileSync } from "node:fs";

import { centre, level, limitStorage, picture } from "./app.js";
import { expect, test } from "./fixtures.js";
import { listRecordings, tone } from "./voices.js";

test.use({ hasTouch: true });

const runOnIpad = (app, standalone) => app.page.addInitScript((standalone) => Object.assign(navigator, { standalone }), standalone);

test("a tab leads to the Home Screen before anything is made, and the library is carried there", async ({ app, page, device }) => {
  await runOnIpad(app, false);
  await app.open("pexeso/deck");
  await expect(page.locator(".note")).toContainText("Add to Home Screen");
  await app.open("library");
  await expect(app.button("storage-advice")).toContainText("First choose Share");
  await app.button("open-file").setInputFiles(level("!r", "Chodba.txt"));
  const backup = await app.download("advised-backup");

  const installed = await device({ hasTouch: true });
  await runOnIpad(installed, true);
  await installed.open("library");
  await installed.button("carried-file").setInputFiles(backup);
  await installed.expectItems(["Chodba"]);
  await expect(installed.button("carried-file")).toHaveCount(0);
});

test("a private window that refuses blobs still saves a deck with a photo", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (value instanceof Blob) this.transaction.abort();
      return request;
    };
  });
  await app.open("pexeso/deck");
  await app.drop([picture("pes.png", 10), picture("kôň.png", 200)]);
  await expect.poll(app.shownPictures).toBe(4);
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("journal")))).toEqual([]);
  await app.reload();
  await expect.poll(app.shownPictures).toBe(4);
  await expect(app.alert).toHaveText("");
});

test("a refused save is tried again as the page is hidden", async ({ app, page }) => {
  await page.addInitScript(limitStorage);
  await app.open("trojuholnik");
  await app.setFull(true);
  await app.lines("1-2");
  const isSaved = await page.evaluate(() => {
    window.isFull = false;
    dispatchEvent(new Event("pagehide"));
    return Object.values(localStorage).some((text) => text.includes("1-2"));
  });
  expect(isSaved).toBe(true);
});

test("sound files are named by their endings, and a recording plays past the silent switch", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.audioSession = { type: "auto" }));
  await page.addInitScript(listRecordings);
  await app.open("pexeso/deck");
  await app.paste("pes - dog\nmačka - cat");
  await page.getByLabel("Choose a picture or sound").first().click();
  await expect(app.button("sound-file")).toHaveAttribute("accept", /\.mp3.*\.m4a/);
  await app.button("sound-file").setInputFiles(tone("haf.wav", 1));
  await page.getByLabel("Sound alone").check();
  await page.keyboard.press("Escape");
  await app.press("play");
  await app.choose("learn");
  for (const type of ["playback", "auto"]) await page.waitForFunction((type) => navigator.audioSession.type === type, type);
});

test("presenting goes on when a swipe leaves full screen", async ({ app, page }) => {
  await runOnIpad(app, false);
  await app.open("trojuholnik");
  await app.press("present");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  for (const vertex of [1, 2]) await page.touchscreen.tap(...Object.values(await centre(app.vertex(vertex))));
  await expect(app.coloured()).toHaveCount(1);
  await expect(page.locator("[data-presenting]")).toBeVisible();
});

test("a backup is named after the local date", async ({ device }) => {
  const app = await device({ timezoneId: "Europe/Bratislava" });
  await app.page.clock.setFixedTime("2027-01-31T23:30:00Z");
  await app.open("library");
  expect((await app.download("backup")).name).toBe("trojhra-backup-2027-02-01.trojhra");
});

test("the styles have Safari's prefixes", () => {
  const page = readFileSync("dist/index.html", "utf8");
  for (const property of ["-webkit-user-select", "-webkit-print-color-adjust"]) expect(page).toContain(property);
});
