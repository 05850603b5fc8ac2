// Thousands of seeded random actions. The fixtures fail the test on any panic or console error.

import { centre } from "./app.js";
import { expect, test } from "./fixtures.js";
import { SCREENS } from "./screens.js";

const ACTIONS = 700;
const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight ArrowRight ArrowDown Enter Space Tab Tab Control+z Control+y r * ; 7 Backspace".split(" ");
const ROUTES = ["mozaika", "mozaika?level=03-tulipan", "mozaika/editor", "mozaika?generate=hard", "mozaika/program", "mozaika/program?task=22-pohar", "trojuholnik?n=5&computer=red", "trojuholnik", "pexeso?cards=4", "pexeso", "pexeso?mode=match&cards=8", "pexeso?mode=learn&cards=6", "pexeso/deck", "library", "trojuholnik?puzzle=easy", "lesson/edit", "lesson", "lesson/task", "results", "tournament", "tournament/match", "mozaika/print", "trojuholnik/print", "lesson/print"];

test.use({ hasTouch: true });

for (const seed of [1, 2, 3]) {
  test(`monkey ${seed} breaks nothing and leaves every game playable`, async ({ app, page }) => {
    test.setTimeout(400_000);
    let state = seed * 7919;
    const random = (bound) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * bound);
    const pick = (items) => items[random(items.length)];
    const anywhere = () => [random(1024), random(768)];
    const aControl = () => page.evaluate((choice) => {
      const controls = (document.querySelector("dialog") ?? document).querySelectorAll("main button, dialog button, .bar button, input, textarea, [data-vertex]");
      const box = controls[choice % controls.length]?.getBoundingClientRect();
      return box ? [box.x + box.width / 2, Math.min(box.y + box.height / 2, 760)] : [0, 0];
    }, random(1000));
    const weighted = [
      [40, () => page.keyboard.press(pick(KEYS))],
      [20, async () => page.mouse.click(...(await aControl()))],
      [12, async () => page.touchscreen.tap(...(await aControl()))],
      [8, () => page.mouse.click(...anywhere())],
      [4, () => page.mouse.dblclick(...anywhere())],
      [5, () => page.touchscreen.tap(...anywhere())],
      [3, () => page.mouse.down().then(() => page.mouse.move(...anywhere())).then(() => page.mouse.up())],
      [2, () => page.keyboard.press("Escape")],
      [4, () => app.open(pick(ROUTES))],
      [1, () => page.reload().then(() => page.locator("main").waitFor())],
      [1, () => page.goBack().then(() => page.url().startsWith(app.url) || app.open(""))],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    // The system's own dialogs would wait for a person.
    page.on("filechooser", () => {});
    await page.addInitScript(() => (window.print = () => {}));
    for (const screen of ["results", "tournament"]) await SCREENS[screen](app);
    await app.open(pick(ROUTES));
    for (let count = 0; count < ACTIONS; count++) await pick(weighted)();

    await page.reload();
    for (const game of ["mozaika", "trojuholnik", "pexeso"]) {
      await app.open(game);
      await expect(app.root).toHaveAttribute("data-game", game);
      await expect(app.alert).toHaveText("");
    }
    await app.open("mozaika?level=01-semafor&seed=77");
    await app.followHints();
    await app.open("trojuholnik?n=3&seed=77");
    await app.lines("1-2 2-3 1-3");
    await expect(app.root).toHaveAttribute("data-phase", "over");
    await app.open("pexeso?cards=4&seed=1&players=Eva");
    for (const card of [1, 3, 2, 4]) await page.touchscreen.tap(...Object.values(await centre(app.card(card))));
    await expect(app.root).toHaveAttribute("data-phase", "over");
  });
}
