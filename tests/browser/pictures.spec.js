// The picture library.

import { readFileSync } from "node:fs";

import { serve } from "../../scripts/lib/server.js";
import { expect, test } from "./fixtures.js";

const bare = (emoji) => emoji.replaceAll("\ufe0f", "");
const pictures = (app) => app.page.locator("[data-pair]").evaluateAll((pairs) => pairs.map((pair) => pair.querySelector("[data-picture]")?.dataset.picture ?? ""));

async function find(app, list) {
  await app.open("pexeso/deck");
  await app.paste(list);
  await app.press("find-pictures");
  await expect(app.page.locator(".note")).toContainText("Pairs with a picture");
}

test("the library has over 1,000 pictures, every topic's among them, and none that is unfit", () => {
  const emoji = (path) => readFileSync(path, "utf8").split("\n").map((row) => row.split("\t")[0]).filter((first) => /^[^a-z]/.test(first));
  const library = emoji("dist/pictures/index.txt");
  expect(library.length).toBeGreaterThan(1000);
  expect([...emoji("src/decks/topics.tsv"), ...emoji("src/decks/everyday.tsv"), "🔫", "🍺", "🖕"].filter((one) => !library.includes(one))).toEqual(["🔫", "🍺", "🖕"]);
});

const NOUNS = readFileSync("tests/cases/nouns.tsv", "utf8").trim().split("\n").map((row) => row.split("\t"));
for (const [index, language] of ["Slovak", "Czech", "English", "German"].entries()) {
  test(`85% of everyday ${language} nouns get a right first picture`, async ({ app, page }) => {
    await find(app, NOUNS.map((row) => row[index + 1]).join("\n"));
    await expect(page.locator("[data-row-id]")).toHaveCount(NOUNS.length);
    const found = await pictures(app);
    const wrong = NOUNS.filter((row, at) => !bare(row[0]).split(" ").includes(bare(found[at]))).map((row) => row[index + 1] + found[NOUNS.indexOf(row)]);
    if (process.env.SHOW_MISSES) console.log(language, wrong.length, "of", NOUNS.length, wrong.join(" "));
    expect(wrong.length, wrong.join(" ")).toBeLessThanOrEqual(0.15 * NOUNS.length);
  });
}

test("a word gets its best picture or none, another is a tap away, and one undo takes them back", async ({ app, page }) => {
  await find(app, "pes\nmlieko\nspravodlivosť\nmacka\n🦄");
  expect(await pictures(app)).toEqual(["🐕", "🥛", "", "🐈", "🦄"]);
  await page.locator('[data-pair="1"] [data-emoji="🐶"]').click();
  await app.press("find-pictures");
  await expect.poll(() => pictures(app)).toEqual(["🐶", "🥛", "", "🐈", "🦄"]);
  for (const id of ["undo", "undo"]) await app.press(id);
  await expect.poll(() => pictures(app)).toEqual(["", "", "", "", "🦄"]);
});

test("with two columns the picture joins both words or replaces one, and the deck fits a QR code", async ({ app, page, other }) => {
  await find(app, NOUNS.slice(0, 20).map((row) => `${row[1]} - ${row[3]}`).join("\n"));
  await other.page.goto(await app.shareLink());
  await expect(page.locator(".qr")).toBeVisible();
  await other.choose("learn");
  await other.press("next");
  await expect(other.card(1).locator("img")).toBeVisible();
  await expect(other.page.locator("[data-card]")).toHaveText([NOUNS[0][1], NOUNS[0][3]]);
  await page.keyboard.press("Escape");
  await app.button("picture-place").selectOption("for-first");
  await app.reload();
  await app.press("play");
  await app.choose("learn");
  await app.press("next");
  await expect(page.locator("[data-card]")).toHaveText(["", NOUNS[0][3]]);
});

test("the gallery is searched without accents and browsed by topic", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("a - 1");
  await page.getByLabel("Choose a picture or sound").first().click();
  for (const word of ["zirafa", "Giraff", "žiraf"]) {
    await app.button("picture-search").fill(word);
    await expect(page.locator(".gallery button").first()).toHaveAttribute("data-emoji", "🦒");
  }
  await page.getByLabel("Topic").selectOption("food");
  await page.getByRole("button", { name: "banana" }).dblclick();
  expect(await pictures(app)).toEqual(["🍌"]);
});

test.describe("with no network", () => {
  test.use({ serviceWorkers: "allow", expectedErrors: /ERR_|fetch/ });

  test("a pupil's pictures from the first visit still show, and the teacher's pages were never fetched", async ({ page, visit }) => {
    const site = await serve({ folder: "dist" });
    const app = await visit(page, site.url);
    await app.open("pexeso?deck=food-picture-en&mode=learn&cards=4");
    await expect.poll(() => page.evaluate(async () => navigator.serviceWorker.controller && (await (await caches.open("trojhra-pictures")).keys()).length)).toBe(12);
    site.close();
    await app.reload();
    await app.choose("large-board");
    await expect(app.card(1).locator("img")).toHaveAttribute("src", /<path|%3Cpath/);
    await page.goto(`${app.url}#/library`);
    await expect(app.alert).toContainText("did not load");
  });

  test("a teacher is told what is missing, until she has prepared for it", async ({ page, visit }) => {
    const site = await serve({ folder: "dist" });
    const app = await visit(page, site.url);
    await page.context().route("**/pictures/*", (route) => route.abort());
    await app.open("pexeso/deck");
    await app.paste("🦒 - giraffe\n🦓 - zebra");
    await app.press("find-pictures");
    await expect(app.alert).toContainText("did not load");
    await app.open("library");
    await app.press("prepare-offline");
    await expect(app.alert).toContainText("Not everything");
    await page.context().unrouteAll();
    await app.reload();
    await app.press("prepare-offline");
    await expect(page.locator(".note")).toContainText("with no network");
    site.close();
    await app.reload();
    await app.press("item-edit");
    await expect(page.locator("[data-pair] img").first()).toHaveAttribute("src", /<path|%3Cpath/);
    await app.button("deck-file").setInputFiles("tests/cases/workbooks/numbers.xlsx");
    await expect.poll(() => app.pairs()).toContain("štvrtina/25%");
  });
});
