import { readFileSync } from "node:fs";

import { file, level, limitStorage, picture } from "./app.js";
import { expect, test } from "./fixtures.js";
import { firstVersion, firstVersionBackup, plant, writeExpandingFiles } from "./storage.js";

const note = (app) => app.page.locator(".note");

async function restore(app, backup) {
  await app.open("library");
  await app.button("open-file").setInputFiles(backup);
}

/** Plays on from everything in `tests/frozen/v1/`. */
async function expectFirstVersion(app) {
  await app.open("library");
  await app.expectItems(["Chodba", "Skica", "Zvieratá"]);
  await expect(app.page.locator("html")).toHaveAttribute("data-contrast");
  await app.item("Zvieratá").getByTestId("item-edit").click();
  await expect.poll(app.shownPictures).toBe(2);
  await app.open("library");
  await app.item("Skica").getByTestId("item-edit").click();
  await expect(app.button("level-text")).toHaveValue("10 20\n!.yx\n");
  await app.open("mozaika");
  await expect(app.piece).toHaveAttribute("data-col", "3");
  await app.followHints();
  await app.open("trojuholnik");
  await expect(app.root).toContainText("Žofia");
  await app.lines("1-3 5-6 2-3");
  await expect(app.root).toHaveAttribute("data-winner", "blue");
  await app.settings(() => app.press("take-back"));
  await expect(app.page.locator("[data-vertex]")).toHaveCount(5);
  await app.open("pexeso");
  for (const card of [3, 4, 5, 2, 6]) await app.card(card).click();
  await expect(app.page.locator(".revision img")).toHaveJSProperty("naturalWidth", 24);
  await expect(app.alert).toHaveText("");
}

test("all that version 1 stored plays on, with a tab of it still open, here and through a backup", async ({ app, context, other }) => {
  await plant(await context.newPage(), app.url, firstVersion());
  await app.open("library");
  await restore(other, await app.download("backup"));
  await expect(note(other)).toHaveText("Záloha je načtena: 1 úroveň, 1 balíček. Rozpracované úrovně: 1. Uložené hry: 4.");
  for (const computer of [app, other]) await expectFirstVersion(computer);
});

test("a migration that storage refuses shows everything and is finished by the next start", async ({ app, context, page }) => {
  await plant(await context.newPage(), app.url, firstVersion());
  await page.addInitScript(limitStorage);
  await page.addInitScript(() => (window.isFull = !sessionStorage.wasFull, sessionStorage.wasFull = true));
  await app.open("library");
  await app.expectItems(["Chodba", "Skica", "Zvieratá"]);
  await expect(app.alert).toContainText("nejsou uložené");
  await app.reload();
  await expectFirstVersion(app);
});

test("records of a later release are reported, left alone and put in the backup", async ({ app, page }) => {
  const [settings, deck] = ["trojhra settings 9\nnew settings\n", "trojhra deck 9\nnew deck\n"];
  await plant(page, app.url, { local: { "trojhra.settings": settings }, texts: { "deck/0123456789abcdef": deck } });
  await app.open("?lang=en");
  await expect(note(app)).toContainText("newer release of Trojhra, or damaged: 2");
  await app.open("library");
  await expect(app.button("unread")).toBeVisible();
  const backup = (await app.download("backup")).buffer.toString();
  expect([backup.includes(settings), backup.includes(deck), await page.evaluate(() => localStorage["trojhra.settings"])]).toEqual([true, true, settings]);
});

test("a restore keeps both drawings, asks before it changes settings, and counts what it stored", async ({ app, page }) => {
  await app.open("mozaika/editor?lang=en");
  await app.button("level-text").fill("9 9\n!.g");
  const backup = file("old.trojhra", readFileSync("tests/frozen/v1/backup.trojhra", "utf8").replace("kôň", "kôň\u0002\u2028"));
  await restore(app, backup);
  await expect(note(app)).toContainText("The backup is in: 1 level, 1 deck. Unfinished levels: 1.");
  await app.expectItems(["Chodba", "My mosaic", "Skica", "Zvieratá"]);
  await restore(app, backup);
  await expect(note(app)).toContainText("0 levels, 0 decks. Already here: 3.");
  await expect(page.locator("html")).not.toHaveAttribute("data-contrast");
  await app.press("use-settings");
  await expect(page.locator("html")).toHaveAttribute("data-contrast");
});

test("decks that share their photos store and back them up once", async ({ app, other }) => {
  const shared = Array.from({ length: 20 }, (_, number) => number);
  await restore(app, file("old.trojhra", [...firstVersionBackup(13, () => shared, 20_000)].join("")));
  await expect(note(app)).toContainText("0 levels, 13 decks");
  const backup = await app.download("backup");
  expect(backup.buffer.length).toBeLessThan(1.3 * 20 * 20_000);
  await restore(other, backup);
  await other.item("Balíček 12").getByTestId("item-edit").click();
  await expect.poll(other.shownPictures).toBe(40);
});

test("files that would expand are refused with their limit", async ({ app }, { outputDir }) => {
  for (const [path, message] of writeExpandingFiles(outputDir)) {
    await restore(app, path);
    await expect(app.alert).toContainText(message);
  }
  await app.expectItems([]);
});

/** Runs in the page. WebAssembly's memory grows just before each blob is made, which empties every view of it. */
function growMemoryBeforeEachBlob() {
  let memory;
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...input) => {
      const made = await instantiate(...input);
      memory ??= (made.instance ?? made).exports.memory;
      return made;
    };
  }
  window.growths = 0;
  window.Blob = new Proxy(Blob, {
    construct(Blob, input) {
      if (memory?.grow(1)) window.growths++;
      return new Blob(...input);
    },
  });
}

test("photos, downloads and backups are whole while the memory grows", async ({ app, other, page }) => {
  await page.addInitScript(growMemoryBeforeEachBlob);
  await app.open("pexeso/deck");
  await app.drop([picture("pes.png", 0)]);
  await expect.poll(app.shownPictures).toBe(2);
  await app.open("library");
  await app.drop([level("!r", "Most.txt")]);
  await app.item("Most").getByTestId("item-more").click();
  expect(String((await app.download("item-download")).buffer)).toBe("20 30\n!r\n");
  await restore(other, await app.download("backup"));
  await expect(note(other)).toContainText("The backup is in: 1 level, 1 deck.");
  await expect(other.item("My deck").locator("img").first()).toHaveJSProperty("naturalWidth", 40);
  expect(await page.evaluate(() => window.growths)).toBeGreaterThan(3);
});

test("a backup that has lost an entry's bytes restores the rest and names what is missing", async ({ app, other }) => {
  await restore(app, ["r", "g", "b"].map((colour) => level(`!${colour}`, `level ${colour}.txt`)));
  await app.expectItems(["level b", "level g", "level r"]);
  const whole = String((await app.download("backup")).buffer);
  const lost = whole.split(/(?=trojhra \w+ \d+\n)/).find((entry) => entry.startsWith("trojhra level") && entry.includes("level g"));
  await restore(other, file("spoilt.trojhra", whole.replace(lost, "")));
  await other.expectItems(["level b", "level r"]);
  await expect(other.alert).toContainText("Missing: level g.");
});
