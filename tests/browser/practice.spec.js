// Topic decks, learning and matching.

import { limitStorage } from "./app.js";
import { expect, test } from "./fixtures.js";

const face = (app, text) => app.page.locator(`[data-card][data-state=up][data-face="${text}"]`);
const result = (sum) => sum.split(" + ").reduce((total, term) => total + Number(term), 0);
const sums = (app) => app.cards("up").evaluateAll((cards) => cards.map((card) => card.dataset.face).filter((text) => text.includes("+")));

async function matchAll(app) {
  while ((await app.root.getAttribute("data-phase")) === "playing") {
    await app.cards("up").first().waitFor();
    for (const sum of await sums(app)) {
      await face(app, sum).click();
      await face(app, result(sum)).click();
    }
  }
}

test("twelve animals with their English names are three clicks from home", async ({ app, page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("/pictures/") && fetched.push(request.url()));
  await app.open("");
  await page.locator('[href="#/pexeso"]').click();
  await app.press("decks");
  await page.locator("[data-deck=animals-picture-en]").getByRole("button", { name: "Play" }).click();
  await expect(app.cards("down")).toHaveCount(24);
  await expect.poll(() => new Set(fetched).size).toBe(12);
  await app.finishPexeso();
  await expect(page.locator(".revision img").first()).toHaveAttribute("src", /<path|%3Cpath/);
});

test("arithmetic follows the picked operation and range, and a bad range is named", async ({ app, page }) => {
  await app.open("pexeso?mode=learn");
  await app.press("decks");
  await page.getByLabel("Operation").selectOption("subtract");
  await page.getByLabel("Numbers from").fill("30");
  await expect(app.dialog).toContainText("Enter whole numbers");
  await page.getByLabel("Numbers up to").fill("50");
  await page.locator("[data-deck=subtract-30-50]").getByRole("button", { name: "Play" }).click();
  await expect(app.card(1)).toHaveAttribute("data-face", /^(3\d|4\d|50) − \d+$/);
});

test("matching resumes after a reload, ends with the missed pairs and practises just those", async ({ app, page }) => {
  await app.open("pexeso?mode=match&deck=add-1-20&cards=16");
  const [first, second] = await sums(app);
  await face(app, first).click();
  await face(app, result(second)).dblclick();
  await app.reload();
  await matchAll(app);
  await expect(page.locator(".revision li p:first-child")).toHaveText([/\+/, /\+/]);
  await app.press("practise-missed");
  expect((await sums(app)).sort()).toEqual([first, second].sort());
  await matchAll(app);
  await expect(page.getByLabel("3 stars of 3")).toBeVisible();
});

test("teams match on a presenting board with full storage, and the link keeps the mode", async ({ app, page, other }) => {
  await page.addInitScript(limitStorage);
  await app.open("pexeso?mode=match&deck=add-1-20&cards=6&players=Levy,Sovy");
  await other.page.goto(await app.shareLink());
  await expect(other.cards("up")).toHaveCount(6);
  await page.keyboard.press("Escape");
  await app.setFull(true);
  await app.press("present");
  await matchAll(app);
  await expect(page.locator(".headline")).toHaveText("Winner: Levy!");
});

test("learning goes by keys and buttons, resumes, and leads on to matching", async ({ app, page }) => {
  await app.open("pexeso?mode=learn&deck=words-en&cards=6");
  await app.button("next").dblclick();
  await app.arrows("RL");
  await app.reload();
  await app.press("present");
  await expect(app.root).toContainText("Pair 2 of 3");
  await app.press("next");
  await page.keyboard.press("ArrowRight");
  await app.press("present");
  await app.press("next-mode");
  await expect(app.cards("up")).toHaveCount(6);
});

test("memory can show the pairs first and colour the backs by side", async ({ app, page, other }) => {
  await app.open("pexeso?deck=words-en&cards=8");
  await app.settings(async (dialog) => {
    for (const option of ["Colour the backs", "Show the pairs first"]) await dialog.getByLabel(option).check();
  });
  await expect(page.locator(".revision li")).toHaveCount(4);
  await other.page.goto(await app.shareLink());
  await other.press("begin");
  const backs = await other.page.locator(".card-back").evaluateAll((backs) => backs.map((back) => getComputedStyle(back).backgroundColor));
  expect(backs.filter((colour) => colour === backs[0])).toHaveLength(4);
});
