// Puzzles and tournaments.
import { expect, test } from "./fixtures.js";
import { CLASS } from "./screens.js";

const drawn = (app) => app.coloured().evaluateAll((lines) => lines.map((line) => line.dataset.edge + line.dataset.owner).sort());
const free = (app) => app.page.locator("[data-owner=none]").evaluateAll((lines) => lines.map((line) => line.dataset.edge));
const standings = (app) => app.page.locator("[data-standing]").evaluateAll((rows) => rows.map((row) => `${row.dataset.rank} ${row.dataset.standing}`));
const players = (match) => match.evaluate(({ dataset }) => [dataset.first, dataset.second]);

async function advice(app) {
  await app.press("hint");
  return (await app.page.locator(".tip", { hasText: /\d-\d/ }).last().textContent()).match(/\d-\d/)[0];
}

test("a wrong line is refuted, the right one is played out, and the streak is kept", async ({ app, other, page }) => {
  for (const device of [app, other]) await device.open("trojuholnik?puzzle=medium&seed=5");
  const [position, answer] = [await drawn(app), await advice(other)];
  expect(await drawn(other)).toEqual(position);
  await expect(app.root).toHaveAttribute("data-puzzle", "open");
  await app.lines(answer);
  await expect(app.root).toHaveAttribute("data-puzzle", "solved");
  while ((await app.root.getAttribute("data-phase")) === "playing") {
    await page.locator("[data-game]:not([data-thinking])").waitFor();
    if ((await app.root.getAttribute("data-phase")) === "playing") await app.lines(await advice(app));
  }
  await expect(page.getByText("Solved to the end!")).toBeVisible();
  await app.reload();
  await expect(app.button("streak")).toContainText("Streak 1 · longest 1 · ★ 3");

  await other.lines((await free(other)).find((line) => line !== answer));
  await expect(other.root).toHaveAttribute("data-puzzle", "missed");
  await expect(other.page.getByText(/does not win/)).toBeVisible();
  await other.button("try-again").dblclick();
  await expect(other.root).toHaveAttribute("data-puzzle", "open");
  expect(await drawn(other)).toEqual(position);
});

test("the home page's card passes over a puzzle, to the game before it", async ({ app, page }) => {
  const card = page.locator('.game-card[href="#/trojuholnik"]');
  await app.open("trojuholnik?puzzle=easy&seed=1");
  await app.open("");
  await card.click();
  await expect(app.coloured()).toHaveCount(0);
  await app.lines("1-2 3-4");
  await app.open("trojuholnik?puzzle=easy&seed=2");
  await expect(app.root).toHaveAttribute("data-puzzle", "open");
  await app.open("");
  await card.click();
  await expect.poll(() => drawn(app)).toEqual(["1-2blue", "3-4red"]);
});

test("the move that threw a win away becomes a puzzle", async ({ app }) => {
  await app.open("trojuholnik?n=6&moves=1-2,3-4,1-5,3-5,2-6,4-5");
  for (const id of ["replay", "show-mistake", "puzzles", "solve-position"]) await app.press(id);
  await expect(app.root).toHaveAttribute("data-puzzle", "open");
  await expect(app.coloured()).toHaveCount(5);
});

test("a position in a replay is shared as a puzzle, or set as a task", async ({ app, other }) => {
  await app.open("trojuholnik?n=6&closer=wins&moves=1-2,4-5,2-3,5-6,1-3");
  await app.press("puzzles");
  await expect(app.dialog).toContainText("no winning line");
  await app.page.keyboard.press("Escape");
  await app.press("replay");
  for (let step = 0; step < 4; step++) await app.press("replay-next");
  await app.press("puzzles");
  await app.press("share-puzzle");
  await other.page.goto(await app.button("share-link").inputValue());
  await expect(other.coloured()).toHaveCount(4);
  await expect(other.root).toHaveAttribute("data-puzzle", "open");
  await app.press("set-as-task");
  await expect(app.button("share-link")).toHaveValue(/#\/lesson/);
  await other.join(await app.button("share-link").inputValue(), "Eva");
  await other.task(1).click();
  await other.lines("1-3");
  await other.press("to-lesson");
  await expect(other.task(1).locator(".earned")).toHaveCount(3);
});

test("a league is played on the board and by hand, corrected, joined and left", async ({ app, page, visit }) => {
  await app.open("trojuholnik?moves=1-2");
  await app.open("tournament");
  await app.button("roster").fill("Meno\n1. Eva\n2. Ján");
  await app.press("start");
  await expect(app.alert).toContainText("3 to 40 names, not 2");
  await app.button("roster").fill("Meno\n1. Eva\n2. Ján\n3. <b>Mia</b>");
  await app.button("start").dblclick();
  const matches = page.locator("[data-match]");
  await expect(matches).toHaveCount(3);
  const [first, second] = await players(matches.first());
  await matches.first().click();
  await expect(page.locator("[data-player]")).toContainText([first, second]);
  await app.lines("1-2 4-5 2-3");
  await app.reload();
  await app.lines("5-6 1-3");
  await page.keyboard.press("Control+z");
  await expect(app.button("undo")).toBeDisabled();
  await app.press("onward");
  await expect(matches.first()).toHaveAttribute("data-result", "second");
  await app.button("match-result").first().selectOption("first");
  await matches.first().click();
  await app.press("rematch");
  await app.lines("1-2 4-5 2-3 5-6 1-3");
  await expect(page.getByText("does not change it")).toBeVisible();
  await app.press("to-tournament");
  expect((await standings(app))[0]).toBe(`1 ${first}`);

  const tab = await visit(await page.context().newPage());
  await tab.open("tournament");
  await tab.button("match-result").nth(1).selectOption("second");
  await expect(matches.nth(1)).toHaveAttribute("data-result", "second");
  await app.press("players");
  await app.button("latecomer").fill("eva");
  await page.keyboard.press("Enter");
  await expect(matches).toHaveCount(6);
  await app.dialog.getByLabel("Here: eva 2").uncheck();
  await page.keyboard.press("Escape");
  await page.locator("[data-match]:not([data-result]) + div select").selectOption("first");
  await expect(app.button("podium")).toBeVisible();
  expect((await standings(app)).at(-1)).toBe("4 eva 2");
  await app.open("trojuholnik");
  await expect(app.coloured()).toHaveCount(1);
  await app.open("library");
  await expect(page.locator("[data-item=tournament]")).toHaveCount(1);
});

test("a Pexeso knockout ends on a podium", async ({ app, page }) => {
  await app.open("tournament");
  await app.button("roster").fill(CLASS.slice(0, 5).join(", "));
  await app.button("tournament-game").selectOption("pexeso");
  await page.getByLabel("Cards").selectOption("10");
  await app.button("tournament-format").selectOption("knockout");
  await app.press("start");
  await page.locator("[data-match]").click();
  await app.finishPexeso();
  await app.press("to-tournament");
  await expect(page.locator("[data-match]")).toHaveCount(3);
  for (const index of [1, 2, 3]) await app.button("match-result").nth(index).selectOption("second");
  await expect(app.button("podium").locator("p")).toHaveCount(4);
});

test("a round's last result, chosen by the arrow keys, counts once and only on Enter", async ({ app, page }) => {
  await app.open("tournament/new");
  await app.button("roster").fill(CLASS.join("\n"));
  await expect(app.button("tournament-format")).toHaveValue("swiss");
  await expect(app.button("duration")).toContainText("about 40 min");
  await app.press("start");
  const results = app.button("match-result");
  await expect(results.first().locator("option")).toHaveText(["–", "1 : 0", "0 : 1"]);
  for (const index of [0, 1, 2, 3]) await results.nth(index).selectOption("first");
  await results.nth(4).focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(results).toHaveCount(5);
  await page.keyboard.press("Enter");
  await expect(results).toHaveCount(10);
  await expect(page.locator('[data-match="1-5"]')).toHaveAttribute("data-result", "second");
  await expect(page.locator("[data-result]")).toHaveCount(5);

  await app.press("players");
  await app.button("latecomer").fill("Omyl");
  await page.keyboard.press("Enter");
  await expect(results).toHaveCount(11);
  await page.locator('[data-entrant="Omyl"]').getByTestId("remove-player").click();
  await expect(app.dialog).toContainText("pairings have changed from round 2");
  await page.getByLabel("Correct the name Adam Novák").fill("Adam Nový");
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-standing="Adam Nový"]')).toBeAttached();
});

test("leaving a puzzle brings back the series, and its dialog has no teacher's tools", async ({ app, page }) => {
  await app.open("trojuholnik");
  await app.lines("1-2 4-5 2-3 5-6 1-3");
  await app.press("rematch");
  for (const id of ["puzzles", "hard", "next-puzzle", "puzzles"]) await app.press(id);
  await app.button("share-puzzle").waitFor();
  await expect(app.dialog.getByRole("button", { name: /task|Print/ })).toHaveCount(0);
  await app.press("ordinary-game");
  await expect(page.locator(".players .points")).toHaveText(["0", "1"]);
});

test("a set of hard puzzles comes back with its key by the number on its sheets", async ({ app, page }) => {
  await app.open("trojuholnik?puzzle=hard&seed=1");
  for (const id of ["settings", "to-print"]) await app.press(id);
  await expect(app.button("puzzle")).toHaveValue("hard");
  const sheet = page.locator("[data-sheet]").first();
  const printed = await sheet.innerHTML();
  const [, number] = printed.match(/Set (\d+) · page 1 of 1/);
  await app.open("trojuholnik/print?puzzle=hard&key=yes");
  await app.button("seed").fill(number);
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await sheet.locator(".diagram .red").evaluateAll((lines) => lines.map((line) => line.getAttribute("d")))).every((line) => printed.includes(line))).toBe(true);
  await expect(page.locator("[data-sheet]").last()).toContainText(RegExp(`Key.*Set ${number} · page 1 of 1`));
  await app.open("pexeso/print?sheet=worksheet&deck=colours-picture-en");
  await expect(sheet).toContainText("must be printed in colour");
});
