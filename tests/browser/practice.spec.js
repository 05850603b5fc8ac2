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
  await page.locator('.game-card[href^="#/pexeso"]').click();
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
  await app.card(1).waitFor();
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
  await expect(app.card(2)).toHaveAttribute("data-state", "down");
  await app.button("next").dblclick();
  await expect(app.card(2)).toHaveAttribute("data-state", "up");
  await app.arrows("RRRL");
  await app.reload();
  await app.press("present");
  await expect(app.root).toContainText("Pair 2 of 3");
  await app.press("next");
  for (const key of ["ArrowRight", "PageDown", "Space"]) await page.keyboard.press(key);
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

const prompt = (app) => app.page.locator("[data-prompt]").getAttribute("data-prompt");

async function write(app, text) {
  await app.button("answer").fill(text);
  await app.page.keyboard.press("Enter");
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a first visit asks who plays, and a child alone goes on to a larger board", async ({ app, page }) => {
    await app.open("");
    await page.locator('.game-card[href^="#/pexeso"]').tap();
    await app.button("alone").tap();
    await expect(app.cards("down")).toHaveCount(8);
    await app.finishPexeso(undefined, (card) => card.tap());
    await app.button("larger-board").tap();
    await expect(app.cards("down")).toHaveCount(12);
    await expect(page.locator('[data-board="8"]')).toContainText("★");
    await app.open("");
    await page.locator('.game-card[href^="#/pexeso"]').tap();
    await expect(app.cards("down")).toHaveCount(12);
    await app.button("choices").tap();
    await expect(app.button("write")).toBeVisible();
    await expect(app.button("learn")).toHaveCount(0);
  });

  test("writing marks a missing accent, offers its letter, and stays above the keyboard", async ({ app, page }) => {
    await app.open("pexeso/deck");
    await app.paste("horse;kôň\ncamel;ťava");
    await app.press("play");
    await app.press("choices");
    await app.press("write");
    await page.keyboard.press("Escape");
    const answers = { horse: "kôň", camel: "ťava" };
    const first = await prompt(app);
    const box = await app.button("answer").boundingBox();
    expect(box.y + box.height).toBeLessThan(400);
    await write(app, "cow");
    await expect(app.root).toHaveAttribute("data-answer", "wrong");
    await expect(page.locator(".writing-board .warning")).toContainText(answers[first]);
    if (first === "camel") await write(app, "KÔŇ.");
    if (first === "camel") await expect(app.root).toHaveAttribute("data-answer", "right");
    await write(app, "tava");
    await app.reload();
    await expect(app.root).toHaveAttribute("data-answer", "nearly");
    await expect(page.locator("mark")).toHaveText("t");
    await app.button("answer").evaluate((field) => field.setSelectionRange(0, 1));
    await page.locator('[data-letter="ť"]').tap();
    await expect(app.button("answer")).toBeFocused();
    await app.button("check").tap();
    await expect(app.root).toHaveAttribute("data-answer", "right");
  });
});

test("a long deck is learnt and practised in portions, and goes on where the child stopped", async ({ app, page }) => {
  await app.open("pexeso?mode=learn&deck=add-1-20&cards=6");
  await expect(app.button("portion")).toContainText("Pairs 1–");
  const learnt = [];
  while ((await app.root.getAttribute("data-phase")) === "playing") {
    learnt.push(await app.card(1).getAttribute("data-face"));
    await app.arrows("RR");
  }
  await app.press("next-mode");
  await expect.poll(async () => (await sums(app)).sort()).toEqual(learnt.sort());
  await matchAll(app);
  await app.button("next-portion").waitFor();
  await page.goto("about:blank");
  await app.open("pexeso?mode=learn&deck=add-1-20&cards=6");
  await expect(app.button("portion")).toContainText(`Pairs ${learnt.length + 1}–`);
});

test("written homework shows the class's wrong spellings, prints as a test, and gives next week's task", async ({ app, other, page }) => {
  await app.open("pexeso/deck");
  await app.paste("kôň;horse\nťava;camel\npes;dog");
  for (const id of ["homework", "write"]) await app.press(id);
  await other.join(await app.button("share-link").inputValue(), "Eva");
  await page.keyboard.press("Escape");
  await expect(app.button("dealt-pairs")).toHaveText("Pairs dealt: 3 of 3");
  await app.press("to-print");
  await page.getByLabel("With the answer key").check();
  await expect(page.locator(".written-test")).toContainText([/^(?!.*horse)/, /horse/]);

  await other.task(1).click();
  const answers = { kôň: ["hors", "horse"], ťava: ["camel"], pes: ["dog"] };
  for (let count = 0; count < 4; count++) await write(other, answers[await prompt(other)].shift());
  await other.press("onward");
  await page.goto(await other.linkBehind("hand-in"));
  await expect(app.button("spellings")).toContainText("hors (1)");
  await app.button("task-of-missed").dblclick();
  await expect(app.button("task-mode")).toHaveValue("write");
  await expect(app.button("dealt-pairs")).toHaveText("Pairs dealt: 2 of 2");
});
