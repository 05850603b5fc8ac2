import { centre } from "./app.js";
import { expect, test } from "./fixtures.js";
import { LARGEST } from "./screens.js";

const SIZES = [[1024, 768], [1280, 720], [1920, 1080], [390, 844], [3840, 2160]];

/** Runs in the page. */
function whatDoesNotFit() {
  const scrolls = (element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1;
  const isOutside = (element) => {
    const box = element.getBoundingClientRect();
    return box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
  };
  const scrolling = [...document.querySelectorAll("html, main, .bar, .messages, .button")].filter(scrolls);
  const outside = [...document.querySelectorAll("button, [data-vertex], [data-player], [data-testid=piece]")].filter(isOutside);
  return [...scrolling, ...outside].map((element) => element.outerHTML.slice(0, 120));
}

for (const [game, openLargest] of Object.entries(LARGEST)) {
  test(`${game} at its largest fits every screen and fills it`, async ({ app, page }) => {
    await app.open("?lang=sk");
    await openLargest(app);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect(await page.evaluate(whatDoesNotFit), `${width}×${height}`).toEqual([]);
      const stage = await page.locator(".stage").boundingBox();
      expect(Math.min(stage.width, stage.height)).toBeGreaterThan(0.85 * Math.min(width, height));
    }
  });

  test(`presenting ${game} leaves the board, the score, its tools and a way back`, async ({ app, page }) => {
    await app.open(game);
    for (const leave of [() => app.press("present"), () => page.keyboard.press("Escape"), () => page.evaluate(() => document.exitFullscreen())]) {
      await app.press("present");
      await page.waitForFunction(() => document.fullscreenElement);
      await expect(app.button("teams")).toBeVisible();
      await expect(app.button("restart")).toBeVisible();
      await expect(app.button("settings")).toBeHidden();
      await expect(page.locator(".status")).toBeVisible();
      await leave();
      await expect(app.button("settings")).toBeVisible();
      await page.waitForFunction(() => !document.fullscreenElement);
      await expect(app.root).toHaveAttribute("data-game", game);
    }
  });
}

test("a phone's menu closes on a tap beside it, on Esc and on a choice", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open("pexeso");
  const { x, y } = await centre(app.card(31));
  for (const close of [() => page.mouse.click(x, y), () => page.keyboard.press("Escape"), () => app.press("sound")]) {
    await app.press("menu");
    await expect(app.button("share")).toBeVisible();
    await close();
    await expect(app.button("share")).toBeHidden();
    await expect(app.cards("down")).toHaveCount(36);
  }
});
