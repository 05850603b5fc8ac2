import { centre } from "./app.js";
import { expect, test } from "./fixtures.js";

// Deals anchor, snail, anchor, snail, as the native test pins it.
const SMALL = "pexeso?cards=4&seed=1";

/** Timers then run only when the test says so. */
async function openFrozen(app, route) {
  await app.page.clock.install();
  await app.open(route);
  await app.page.clock.pauseAt(Date.now() + 60_000);
}

async function turn(app, ...numbers) {
  for (const number of numbers) await app.card(number).click();
}

test("a game is played to its ranking, replayed and rematched", async ({ app, page }) => {
  await app.open("pexeso?cards=8&players=Eva,Ján");
  await app.finishPexeso();
  const scores = await page.locator("[data-player]").evaluateAll((players) => players.map((player) => Number(player.dataset.score)));
  expect(scores[0] + scores[1]).toBe(4);
  expect(scores[0]).toBeGreaterThanOrEqual(scores[1]);
  await expect(page.locator(".headline")).toHaveText(/Winner|shared win/);
  await expect(page.locator(".revision li")).toHaveCount(4);
  await app.press("replay");
  await app.press("replay-next");
  await expect(app.cards("up")).toHaveCount(1);
  await page.getByRole("button", { name: "Close" }).click();
  await app.press("rematch");
  await expect(app.cards("down")).toHaveCount(8);
  await expect(app.root).toContainText("Turn: Eva");
});

test("nothing in the page tells face-down cards apart", async ({ app, page }) => {
  await app.open("pexeso?seed=1");
  const first = await page.locator(".stage").innerHTML();
  await expect(app.cards("down")).toHaveCount(36);
  await app.open("pexeso?seed=2");
  expect(await page.locator(".stage").innerHTML()).toBe(first);
  await turn(app, 1, 2);
  const face = await app.card(1).getAttribute("data-face");
  await expect(app.cards("down")).toHaveCount(36);
  expect(await page.locator("main").innerHTML()).not.toContain(face);
});

test("a mismatch lets no third card turn, and ends by time or by a later click", async ({ app, page }) => {
  await openFrozen(app, SMALL);
  await turn(app, 1, 2, 3);
  await expect(app.card(1)).toHaveAttribute("data-face", "anchor");
  await page.clock.runFor(1400);
  await expect(app.cards("up")).toHaveCount(2);
  await page.clock.runFor(200);
  await expect(app.root).toHaveAttribute("data-turn", "2");
  for (const end of [() => turn(app, 3), () => page.keyboard.press("Space")]) {
    await turn(app, 1, 2);
    await page.clock.runFor(600);
    await end();
    await expect(app.cards("down")).toHaveCount(4);
  }
});

test("a double click does not match a card with itself", async ({ app }) => {
  await app.open(SMALL);
  await app.card(1).dblclick();
  await expect(app.cards("up")).toHaveCount(1);
  await expect(app.cards("taken")).toHaveCount(0);
});

test("no turned card or timer survives a restart", async ({ app, page }) => {
  await openFrozen(app, SMALL);
  await turn(app, 1, 2);
  await app.press("restart");
  await turn(app, 1);
  await page.clock.runFor(5000);
  await expect(app.cards("up")).toHaveCount(1);
  await expect(app.root).toHaveAttribute("data-turn", "1");
});

test("a mismatch goes on after a reload, and can wait for the player", async ({ app, page }) => {
  await page.clock.install();
  await app.open(SMALL);
  await app.settings((dialog) => dialog.getByLabel("A mismatch stays up").selectOption("0"));
  await turn(app, 1, 2);
  await app.reload();
  await expect(app.cards("up")).toHaveCount(2);
  await page.clock.runFor(60_000);
  await expect(app.cards("up")).toHaveCount(2);
  await app.press("continue");
  await expect(app.root).toHaveAttribute("data-turn", "2");
});

test("in the variant the turn passes after a pair, and a tie is shared", async ({ app }) => {
  await app.open(`${SMALL}&again=no&players=Eva,Ján`);
  await turn(app, 1, 3, 2, 4);
  await expect(app.root).toContainText("A shared win: Eva, Ján");
});

test("a pair flies to the player who found it, also when the turn has passed", async ({ app, page }) => {
  await app.open(`${SMALL}&again=no`);
  await turn(app, 1, 3);
  const face = app.card(3).locator(".face");
  await expect(face).toHaveCSS("opacity", "0");
  const [landed, owner] = [await centre(face), await centre(page.locator('[data-player="1"] .mascot'))];
  expect(Math.hypot(landed.x - owner.x, landed.y - owner.y)).toBeLessThan(5);
});

test("empty and repeated names are refused", async ({ app, page }) => {
  await app.open(SMALL);
  await app.settings(async (dialog) => {
    await dialog.getByLabel("Name of player 1").fill("Ján");
    for (const [name, message] of [[" ", "has no name"], [" JÁN", "same name"], ["<i>Eva</i>", ""]]) {
      await dialog.getByLabel("Name of player 2").fill(name);
      await page.keyboard.press("Enter");
      await expect(app.alert).toHaveText(message && new RegExp(message));
    }
  });
  await expect(page.locator('[data-player="2"]')).toContainText("<i>Eva</i>");
});

test("computers take any seat, one card at a time, and a click does not play for them", async ({ app, page }) => {
  await openFrozen(app, "pexeso?cards=8");
  await app.settings(async (dialog) => {
    await dialog.getByLabel("Who is player 1").selectOption("perfect");
    await dialog.getByLabel("Who is player 2").selectOption("good");
  });
  await turn(app, 1);
  await page.clock.runFor(900);
  await expect(app.cards("up")).toHaveCount(0);
  await page.clock.runFor(300);
  await expect(app.cards("up")).toHaveCount(1);
  await page.clock.runFor(120_000);
  await expect(app.root).toHaveAttribute("data-phase", "over");
});

test("solo play counts turns, keeps the best for each deck and gives stars", async ({ app }) => {
  await app.open(`${SMALL}&players=Eva`);
  await turn(app, 1, 3, 2, 4);
  await app.open(`${SMALL}&players=Eva`);
  await app.finishPexeso();
  await expect(app.root).toContainText(/Done in 3 turns.*Best: 2 turns/);
  await expect(app.page.getByLabel("3 stars of 3")).toBeVisible();
  await app.open(`${SMALL}&players=Eva&deck=words-en`);
  await app.finishPexeso();
  await expect(app.root).toContainText(/Done in 3 turns.*Best: 3 turns/);
});

test("built-in decks play, with rows and columns to call out", async ({ app, page }) => {
  await app.open("pexeso?cards=4");
  await app.press("decks");
  await page.locator("[data-deck=multiplication]").getByRole("button", { name: "Play" }).click();
  await expect(page.locator(".axis")).toHaveText(["", "1", "2", "A", "B"]);
  await app.finishPexeso((face) => face.split("×").reduce((product, factor) => product * factor, 1));
  await expect(page.locator(".revision li")).toHaveText([/×/, /×/]);
});
