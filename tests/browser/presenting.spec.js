// A class at the projector.

import { level } from "./app.js";
import { expect, test } from "./fixtures.js";
import { CLASS } from "./screens.js";

const PUPILS = Array.from({ length: 26 }, (_, index) => `${CLASS[index % 11].split(" ")[0]} ${"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[index]}ová`);

const speaker = (app) => app.page.locator("[data-speaker]");
const scores = (app) => app.page.locator("[data-player]").evaluateAll((teams) => teams.map((team) => Number(team.dataset.score)));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isPlaying = async (app) => (await app.root.getAttribute("data-phase")) === "playing";
const cellName = (row, column) => `${"ABCDEFGH"[row]}${column + 1}`;

/** Each plays one turn of its game. */
const TURNS = {
  async mozaika(app) {
    const queue = await app.root.getAttribute("data-queue");
    const placed = 12 - queue.length;
    await app.call(cellName(2 * (placed % 2), Math.floor(placed / 2) + 1));
    await expect(app.root).not.toHaveAttribute("data-queue", queue);
  },
  async trojuholnik(app) {
    const line = await app.page.locator("[data-owner=none]").first().getAttribute("data-edge");
    await app.call(line.replace("-", " "));
    await expect(app.edge(line)).not.toHaveAttribute("data-owner", "none");
  },
  async pexeso(app, seen) {
    const flip = async (number) => {
      await app.call(cellName(Math.floor((number - 1) / 6), (number - 1) % 6));
      seen.set(number, await app.card(number).and(app.page.locator("[data-face]")).getAttribute("data-face"));
    };
    while ((await isPlaying(app)) && (await app.cards("up").count()) === 0) {
      const down = await app.cards("down").evaluateAll((cards) => cards.map((card) => Number(card.dataset.card)));
      const partner = (card) => down.find((other) => other !== card && seen.has(card) && seen.get(other) === seen.get(card));
      const first = down.find(partner) ?? down.find((card) => !seen.has(card));
      await flip(first);
      await flip(partner(first) ?? down.find((card) => !seen.has(card)));
    }
    if (await isPlaying(app)) await app.page.keyboard.press("PageDown");
    await expect(app.cards("up")).toHaveCount(0);
  },
};

test("four teams of 26 play every game by calls and the remote, over a reload, and all speak before anyone speaks twice", async ({ app, page }) => {
  const called = [];
  await app.open("pexeso?seed=1");
  await app.settings((dialog) => dialog.getByLabel("A mismatch stays up").selectOption("0"));
  await app.open("mozaika");
  await app.upload(level(".rrrrrr/!....../.rrrrrr"));
  await app.splitIntoTeams(PUPILS, 4);
  for (const [game, total] of [["mozaika", 12], ["trojuholnik", 18], ["pexeso", 36]]) {
    await app.open(game);
    await expect(app.root).toHaveAttribute("data-game", game);
    const seen = new Map();
    for (let turn = 0; await isPlaying(app); turn++) {
      if (turn === 3) {
        await app.reload();
        await app.press("present");
      }
      called.push(await speaker(app).getAttribute("data-speaker"));
      await TURNS[game](app, seen);
    }
    await expect(app.button("podium").locator("li")).toHaveCount(4);
    expect(sum(await scores(app))).toBe(total);
  }
  expect(new Set(called.slice(0, 26)).size).toBe(26);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(app.root).toContainText("Step 1 of");
  await page.keyboard.press("PageUp");
  await expect(app.root).toContainText("Step 0 of");
});

test("the speaker, the scores and the coordinates can be read from the back row", async ({ app, page }) => {
  await app.open("pexeso");
  await app.splitIntoTeams(PUPILS, 6);
  await app.press("present");
  for (const [width, height] of [[1024, 768], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    await app.press("present");
    for (const [game, coordinate] of [["pexeso", ".axis:nth-child(2)"], ["mozaika", ".axes b"], ["trojuholnik", ".disc text"]]) {
      await app.open(game);
      const share = (selector) => page.locator(selector).first().evaluate((text) => (parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1)) / innerHeight);
      expect(await share(coordinate), game).toBeGreaterThanOrEqual(0.025);
      expect(Math.min(await share("[data-speaker]"), await share(".points")), game).toBeGreaterThanOrEqual(0.04);
      await expect(app.button("restart")).toBeInViewport({ ratio: 1 });
    }
    await app.press("present");
    await page.waitForFunction(() => !document.fullscreenElement);
  }
});

test("a call is echoed, typed on a Slovak top row, and refused at no cost", async ({ app, page }) => {
  await app.open("trojuholnik?moves=1-2");
  await app.press("present");
  await app.button("teams").waitFor();
  for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
  for (const key of "+ š") await page.dispatchEvent("main", "keydown", { key });
  await expect(app.button("call")).toHaveText("1 3");
  await page.keyboard.press("Enter");
  await expect(app.edge("1-3")).toHaveAttribute("data-owner", "red");
  await app.call("2 1");
  await expect(app.button("call-refused")).toContainText("already coloured");
  await page.keyboard.type("4");
  await page.keyboard.press("Escape");
  await expect(app.button("call")).toBeEmpty();
  await expect(app.coloured()).toHaveCount(2);
  await app.button("class-against-computer").dblclick();
  await app.call("56");
  await expect(app.coloured()).toHaveCount(4);
});

test("the countdown calls the next member, makes no move and can be paused", async ({ app, page }) => {
  await page.clock.install();
  await app.open("pexeso");
  await app.splitIntoTeams(PUPILS, 2);
  await app.press("teams");
  await app.button("turn-time").selectOption("10");
  await app.dialog.getByRole("button", { name: "Close" }).click();
  const first = await speaker(app).textContent();
  await app.press("countdown");
  await page.clock.runFor(20_000);
  await expect(speaker(app)).toHaveText(first);
  await app.press("countdown");
  await page.clock.runFor(12_000);
  await expect(speaker(app)).not.toHaveText(first);
  await expect(page.locator("[data-player][aria-current=true]")).toContainText("Whales");
  await expect(app.cards("down")).toHaveCount(36);
});

test("teams stay with their class, and a latecomer moves nobody", async ({ app, page }) => {
  const members = () => page.locator("[data-team]").evaluateAll((teams) => teams.map((team) => [...team.querySelectorAll("[data-testid=attendance]")].map((pupil) => pupil.textContent)));
  await app.makeClass("5.A", CLASS.join("\n"));
  await app.press("play-in-teams");
  await app.dialog.getByRole("button", { name: "Mia M." }).click();
  await app.button("split").nth(1).click();
  await app.button("mascot").first().selectOption({ label: "Foxes" });
  const before = await members();
  await app.reload();
  await app.press("present");
  await expect(page.locator("[data-player]")).toContainText(["Foxes", "Ladybirds"]);
  await app.press("teams");
  await app.dialog.getByRole("button", { name: "Mia M." }).click();
  await expect(page.locator("[data-team]").first()).toContainText("Mia M.");
  expect((await members()).map((team) => team.filter((name) => name !== "Mia M."))).toEqual(before);
});

test("the remote steps through a program and back", async ({ app, page }) => {
  await app.open("mozaika/program?task=23-kytica");
  await app.program("up up");
  await app.press("show-blocks");
  const start = Number(await app.piece.getAttribute("data-row"));
  for (const [key, rows] of [["PageDown", 1], ["PageDown", 2], ["PageUp", 1]]) {
    await page.keyboard.press(key);
    await expect(app.piece).toHaveAttribute("data-row", String(start - rows));
  }
});
