import { centre, level } from "./app.js";
import { expect, test } from "./fixtures.js";

test.use({ hasTouch: true });

test("on-screen arrows step once, and repeat while held until the piece sticks", async ({ app, page }) => {
  await app.open("mozaika");
  await app.upload(level("!....r/r....."));
  const right = page.getByRole("button", { name: "Right" });
  await right.tap();
  await expect(app.piece).toHaveAttribute("data-col", "2");
  await app.touch([[await centre(right)], []], async () => {
    await expect(app.root).toHaveAttribute("data-queue", "r");
    await page.waitForTimeout(500);
  });
  await expect(app.piece).toHaveAttribute("data-col", "1");
  await page.getByRole("button", { name: "Down" }).tap();
  await expect(app.root).toHaveAttribute("data-phase", "over");
});

test("the tap that wins presses nothing that appears under it", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open("mozaika");
  for (const [rows, arrow] of [["r/!", "U"], ["!r", "R"], ["!/r", "D"]]) {
    await app.upload(level(rows));
    await app.touch([[await centre(page.locator(`.pad [data-arrow=${arrow}]`))], []], () => app.button("rematch").waitFor());
    await page.waitForTimeout(300);
    await expect(page.locator(".hura")).toBeVisible();
    await app.upload(level("!..g"));
  }
});

test("the first level shows the way by itself, and taps alone win it", async ({ app, page }) => {
  await app.open("mozaika?level=01-semafor");
  await expect(app.root).toContainText("Tap that cell");
  for (let left = 3; left > 0; left--) {
    await expect(app.root).toContainText(`${left} piece`);
    await page.touchscreen.tap(...Object.values(await centre(page.locator(".goal"))));
  }
  await expect(app.root).toContainText("Best: 8 steps");
});

test("a held key does not run on into the next piece", async ({ app, page }) => {
  await app.open("mozaika");
  await app.upload(level("!../rgb"));
  for (let count = 0; count < 15; count++) await page.keyboard.down("ArrowRight");
  await expect(page.locator(".steps")).toHaveText(/^3 steps/);
});

test("a swipe makes one step and does not move the page", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.clock.install();
  await app.open("mozaika");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.touch([[{ x: 200, y: 200 }], [{ x: 205, y: 260 }], [{ x: 205, y: 400 }], []]);
  await expect(app.piece).toHaveAttribute("data-row", "3");
  await expect(page.locator(".swipe")).toHaveCSS("touch-action", "none");
  expect(await page.evaluate(() => scrollY + document.querySelector("main").scrollTop)).toBe(0);
});

test("a finger paints in the editor", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await page.locator('[data-brush="g"]').tap();
  const { x, y } = await centre(page.locator(".mosaic"));
  await app.touch([[{ x: x - 70, y: y + 9 }], [{ x: x + 70, y: y + 9 }], []]);
  await expect(page.locator("textarea")).toHaveValue(/\n\.+gggg\.+\n/);
});

test("taps and drags play Trojuholník", async ({ app }) => {
  await app.open("trojuholnik?n=3");
  for (const vertex of [1, 2, 3, 2]) await app.vertex(vertex).tap();
  await app.touch([[await centre(app.vertex(1))], [await centre(app.vertex(3))], []]);
  await expect(app.root).toHaveAttribute("data-winner", "draw");
});

test("a double tap on the second vertex chooses nothing for the opponent", async ({ app, page }) => {
  await app.open("trojuholnik");
  await app.vertex(1).tap();
  const { x, y } = await centre(app.vertex(2));
  for (const nudge of [0, 3]) await page.touchscreen.tap(x + nudge, y);
  await expect(app.coloured()).toHaveCount(1);
  await expect(page.locator("[data-selected]")).toHaveCount(0);
});

test("two touches at once do not freeze play", async ({ app }) => {
  await app.open("trojuholnik");
  await app.touch([[await centre(app.vertex(1)), await centre(app.vertex(4))], []]);
  for (const vertex of [2, 3]) await app.vertex(vertex).tap();
  await expect(app.edge("2-3")).toHaveAttribute("data-owner", "blue");
  await app.open("pexeso?cards=4");
  await app.touch([[await centre(app.card(1)), await centre(app.card(2))], []]);
  await app.finishPexeso(undefined, (card) => card.tap());
  await expect(app.cards("taken")).toHaveCount(4);
});
