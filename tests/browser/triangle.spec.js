import { centre } from "./app.js";
import { expect, test } from "./fixtures.js";

test("a game is played to its end by clicks, and the score runs on", async ({ app, page }) => {
  await app.open("trojuholnik");
  await expect(page.locator("[data-edge]")).toHaveCount(21);
  await app.lines("1-2 4-5 2-3 5-6 3-1");
  await expect(app.root).toHaveAttribute("data-winner", "red");
  await expect(page.locator("[data-closing]")).toHaveCount(3);
  await expect(page.locator(".status")).toContainText(/Winner: Red!.*Blue closed a triangle.*closes a triangle loses/);
  await expect(page.locator(".confetti")).toBeAttached();
  await app.lines("6-7");
  await expect(app.coloured()).toHaveCount(5);
  await app.press("rematch");
  await expect(page.locator(".players .points")).toHaveText(["0", "1"]);
});

test("the other ending and the draw", async ({ app }) => {
  await app.open("trojuholnik?n=12&closer=wins&moves=1-2,4-5,2-12,5-6,1-12");
  await expect(app.root).toHaveAttribute("data-winner", "blue");
  await app.open("trojuholnik?n=3");
  await app.lines("1-2 2-3 1-3");
  await expect(app.root).toHaveAttribute("data-winner", "draw");
});

test("a coloured line beeps and keeps the selection and the turn", async ({ app }) => {
  await app.open("trojuholnik?moves=1-2");
  await app.lines("1-2");
  await app.vertex(2).click();
  expect(await app.beeps()).toBe(2);
  await expect(app.root).toContainText("already coloured. Vertex 1 is still chosen.");
  await expect(app.root).toHaveAttribute("data-turn", "red");
  await expect(app.vertex(1)).toHaveAttribute("data-selected");
  await app.vertex(1).click();
  await expect(app.vertex(1)).not.toHaveAttribute("data-selected");
});

test("a selection does not survive a restart or an undo", async ({ app, page }) => {
  for (const id of ["restart", "undo"]) {
    await app.open("trojuholnik?moves=1-2");
    await app.vertex(3).click();
    await app.press(id);
    await expect(page.locator("[data-selected]")).toHaveCount(0);
  }
});

test("a double click on the second vertex chooses nothing for the opponent", async ({ app, page }) => {
  await app.open("trojuholnik");
  await app.vertex(1).click();
  await app.vertex(2).dblclick();
  await expect(app.coloured()).toHaveCount(1);
  await expect(page.locator("[data-selected]")).toHaveCount(0);
  await app.lines("2-3");
  await expect(app.edge("2-3")).toHaveAttribute("data-owner", "red");
});

test("a replay shares the position on show, and the proof leads back to the finished game", async ({ app, other, page }) => {
  await app.open("trojuholnik?moves=1-2,4-5,2-3,5-6,1-3");
  for (const id of ["replay", "replay-next", "replay-next"]) await app.press(id);
  await other.page.goto(await app.shareLink());
  await expect(other.coloured()).toHaveCount(2);
  await page.keyboard.press("Escape");
  await app.press("rules");
  await app.dialog.getByRole("link").click();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(app.root).toHaveAttribute("data-winner", "red");
});

test("a line can be dragged", async ({ app, page }) => {
  await app.open("trojuholnik");
  const [from, to] = [await centre(app.vertex(2)), await centre(app.vertex(6))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
  await expect(app.edge("2-6")).toHaveAttribute("data-owner", "blue");
  await expect(page.locator("[data-selected]")).toHaveCount(0);
});

test("typing a name triggers no shortcut and keeps the game", async ({ app, page }) => {
  await app.open("trojuholnik?moves=1-2");
  await app.settings(async (dialog) => {
    await dialog.getByLabel("Red", { exact: true }).pressSequentially("Zuza x");
    for (const key of ["Control+z", "Control+a", "Z", "u", "ArrowLeft", "ArrowRight", "z", "a", "Enter"]) await page.keyboard.press(key);
  });
  await expect(app.root).toContainText("Turn: Zuza");
  await expect(app.coloured()).toHaveCount(1);
});

test("the perfect computer wins as red, and the replay offers its colour", async ({ app, page }) => {
  await page.clock.install();
  await app.open("trojuholnik?n=6&computer=red&strength=perfect");
  await expect(app.root).toContainText("plays perfectly");
  while ((await app.root.getAttribute("data-phase")) === "playing") {
    await app.press("hint");
    await app.lines((await page.getByText(/Try line/).textContent()).match(/\d+-\d+/)[0]);
    await page.clock.runFor(1500);
    await page.locator("[data-game]:not([data-thinking])").waitFor();
  }
  await app.press("replay");
  await expect(app.root).toContainText(/left Blue with no safe line.*Red can force a win/);
  await app.press("swap-sides");
  await expect(app.button("computers-move")).toHaveText(/^\d – \d$/);
});

test("the ladder begins with its weakest, and a win invites the next", async ({ app, page }) => {
  await app.open("trojuholnik");
  await expect(app.button("how-to-draw")).toBeVisible();
  await app.press("against-computer");
  await expect(page.locator("[data-opponent][aria-pressed=true]")).toHaveText("Snail");
  await app.open("trojuholnik?n=6&closer=wins&computer=red&strength=careless&moves=1-2,4-5,2-3,5-6");
  await app.lines("1-3");
  await app.button("next-opponent").dblclick();
  await expect(page.locator("[data-opponent][aria-pressed=true]")).toHaveText("Frog");
  await expect(page.getByLabel("beaten")).toHaveCount(1);
});

test("undo goes back to the person's turn and no further than their first", async ({ app }) => {
  await app.open("trojuholnik?computer=blue&strength=easy&moves=1-2");
  await expect(app.button("undo")).toBeDisabled();
  await app.lines("3-4");
  await expect(app.coloured()).toHaveCount(3);
  await app.press("undo");
  await expect(app.coloured()).toHaveCount(1);
  await expect(app.button("undo")).toBeDisabled();
  await app.press("redo");
  await expect(app.coloured()).toHaveCount(3);
});

test("undo, a new game and Esc cancel a thought, and it resumes with the game", async ({ app, page }) => {
  for (const [seed, cancel] of ["undo", "restart"].entries()) {
    await app.open(`trojuholnik?n=12&computer=red&strength=perfect&moves=1-2&seed=${seed}`);
    await expect(app.root).toContainText(/is thinking.*estimates/);
    await app.press(cancel);
    // Longer than any thought.
    await page.waitForTimeout(2200);
    await expect(app.coloured()).toHaveCount(0);
  }
  await app.lines("1-2");
  await page.keyboard.press("Escape");
  await page.locator('[href="#/trojuholnik"]').click();
  await expect(app.root).toContainText("is thinking");
  await expect(app.coloured()).toHaveCount(2);
});

test("the teaching view is off at first, and marks closing lines and values", async ({ app, page }) => {
  await app.open("trojuholnik?n=5&moves=2-3,1-3,4-5");
  const marked = (mark) => page.locator(`[data-edge][data-mark${mark ? `=${mark}` : ""}]`);
  await expect(marked()).toHaveCount(0);
  await app.settings(async (dialog) => {
    for (const box of await dialog.getByLabel(/^Mark/).all()) await box.check();
  });
  await expect(marked()).toHaveCount(7);
  await expect(marked("winning")).toHaveAttribute("data-edge", "1-2");
  await app.lines("1-2 1-4");
  await expect(marked("closes")).toHaveCount(0);
  await app.lines("3-5");
  await expect(marked("closes")).toHaveAttribute("data-edge", "1-5");
});

test("the replay steps through the game and points out the mistake", async ({ app }) => {
  await app.open("trojuholnik?n=4&closer=wins&moves=1-2,3-4,1-3,1-4,2-3");
  await app.press("replay");
  await app.press("replay-next");
  await expect(app.coloured()).toHaveCount(1);
  await expect(app.root).toContainText("Turn: Red");
  await expect(app.root).toContainText("Move 4, line 1-4, threw it away. 2-3 was better.");
  await app.press("show-mistake");
  await expect(app.coloured()).toHaveCount(4);
});

test("the rules lead to the page on why six vertices never draw", async ({ app, page }) => {
  await app.open("trojuholnik");
  await app.press("rules");
  await app.dialog.getByRole("link").click();
  await expect(page.locator(".figure")).toHaveCount(4);
  await expect(page.locator(".figure").first().locator(".blue, .red")).toHaveCount(10);
});
