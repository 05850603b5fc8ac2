import { centre } from "./app.js";
import { expect, test } from "./fixtures.js";
import { LARGEST, SCREENS } from "./screens.js";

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

/** Runs in the page. */
function whatIsTooSmallOrWide() {
  const controls = [...document.querySelectorAll("a, button, input, select, textarea, [role=button]")];
  const small = controls.filter((control) => [...control.getClientRects()].some((box) => Math.min(box.width, box.height) < 43.9));
  const wide = [...document.querySelectorAll("main, dialog")].filter((area) => area.scrollWidth > area.clientWidth + 1);
  return [...small, ...wide].map((element) => element.outerHTML.slice(0, 120));
}

/** Runs in the page. */
function whatIsTinyOrCut() {
  const labels = [...document.querySelectorAll(".button, .button span, .field > span, h1, h2, p, li, small")].filter((label) => label.checkVisibility() && !label.closest(".unseen, .compact, .sheet"));
  const isCut = (label) => label.matches(".button, h1") && (label.scrollWidth > label.clientWidth + 1 || label.getBoundingClientRect().right > innerWidth);
  const wide = [...document.querySelectorAll("main, dialog")].filter((area) => area.scrollWidth > area.clientWidth + 1);
  return [...labels.filter((label) => parseFloat(getComputedStyle(label).fontSize) < 12 || isCut(label)), ...wide].map((element) => element.className + element.textContent.slice(0, 40));
}

for (const [language, sizes] of [["sk", [SIZES[0], SIZES[3], [320, 568]]], ["cs", [[360, 640]]]]) {
  test(`in ${language} every control is 44 px, nothing scrolls sideways, and a small phone has a short bar and whole labels`, async ({ app, page }) => {
    test.slow();
    await app.open(`?lang=${language}`);
    await page.locator("[data-font]").waitFor();
    for (const [name, show] of Object.entries(SCREENS)) {
      await page.setViewportSize({ width: sizes[0][0], height: sizes[0][1] });
      await show(app);
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        expect.soft(await page.evaluate(width > 360 ? whatIsTooSmallOrWide : whatIsTinyOrCut), `${name} at ${width}`).toEqual([]);
      }
      expect.soft(await page.locator(".bar :is(a, button, select):visible").count(), name).toBeLessThanOrEqual(4);
      await app.open("");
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
