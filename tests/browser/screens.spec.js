// Every screen is checked for accessibility, for small devices and for its style sheets, in one pass.

import axe from "axe-core";

import { styleSheets } from "../../scripts/lib/styles.js";
import { expect, test } from "./fixtures.js";
import { SCREENS } from "./screens.js";

const GROUPS = 4;
const THEMES = [
  ["light", false, "rgb(255, 247, 230)"],
  ["light", true, "rgb(255, 255, 255)"],
  ["dark", false, "rgb(22, 27, 51)"],
  ["dark", true, "rgb(0, 0, 0)"],
];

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
  const isCut = (label) => label.matches(".button, h1") && (label.scrollWidth > label.clientWidth + 1 || (label.getBoundingClientRect().right > innerWidth && !label.closest(".class-table")));
  const wide = [...document.querySelectorAll("main, dialog")].filter((area) => area.scrollWidth > area.clientWidth + 1);
  return [...labels.filter((label) => parseFloat(getComputedStyle(label).fontSize) < 12 || isCut(label)), ...wide].map((element) => element.className + element.textContent.slice(0, 40));
}

/** Runs in the page. Names the rules that apply here, in the sheets that have not arrived. */
function whatLacksItsStyles(sheets) {
  const selectorsOf = (rules) => [...rules].flatMap((rule) => rule.selectorText ?? selectorsOf(rule.cssRules ?? []));
  return sheets.filter(({ name }) => document.querySelector(`style[data-styles=${name}]:empty`)).flatMap(({ name, css }) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return selectorsOf(sheet.cssRules).filter((selector) => document.querySelector(selector)).map((selector) => `${name}: ${selector}`);
  });
}

/** As another tab would, which leaves this one on its screen. */
async function switchLanguage(page, language) {
  await page.evaluate((language) => {
    const key = "trojhra.settings";
    localStorage.setItem(key, localStorage.getItem(key).replace(/^language\t.*$/m, `language\t${language}`));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await expect(page.locator("html")).toHaveAttribute("lang", language);
}

async function checkThemes(page, name) {
  await page.evaluate(axe.source);
  for (const [index, [colorScheme, isContrast, background]] of THEMES.entries()) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate((isOn) => document.documentElement.toggleAttribute("data-contrast", isOn), isContrast);
    await expect(page.locator("body")).toHaveCSS("background-color", background);
    // A theme changes nothing but colours.
    const options = index === 0 ? { rules: { "target-size": { enabled: true } } } : { runOnly: ["color-contrast", "link-in-text-block"] };
    const { violations } = await page.evaluate((options) => window.axe.run({ ...options, resultTypes: ["violations"] }), options);
    expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), `${name}, theme ${index}`).toEqual([]);
  }
  await page.evaluate(() => document.documentElement.removeAttribute("data-contrast"));
}

async function checkSize(page, name, width, height) {
  await page.setViewportSize({ width, height });
  expect.soft(await page.evaluate(width > 360 ? whatIsTooSmallOrWide : whatIsTinyOrCut), `${name} at ${width}`).toEqual([]);
  if (width < 640) expect.soft(await page.locator(".bar :is(a, button, select):visible").count(), name).toBeLessThanOrEqual(4);
}

for (let group = 0; group < GROUPS; group++) {
  test(`group ${group + 1} of the screens passes axe in every theme, has its styles, and fits a phone with 44 px controls`, async ({ app, page }) => {
    test.slow();
    const sheets = styleSheets();
    await page.emulateMedia({ reducedMotion: "reduce" });
    // A window in full screen cannot be resized.
    await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject(new Error("refused"))));
    await app.open("?lang=sk");
    for (const [name, show] of Object.entries(SCREENS).filter((_, index) => index % GROUPS === group)) {
      // A new load has only the parts that this screen asks for.
      await page.goto("about:blank");
      await page.setViewportSize({ width: 1024, height: 768 });
      await show(app);
      await page.locator("[data-font]").waitFor();
      expect.soft(await page.evaluate(whatLacksItsStyles, sheets), `${name}, styles`).toEqual([]);
      await checkThemes(page, name);
      for (const [width, height] of [[1024, 768], [390, 844], [320, 568]]) await checkSize(page, name, width, height);
      await switchLanguage(page, "cs");
      await checkSize(page, `${name} in Czech`, 360, 640);
      await switchLanguage(page, "sk");
    }
  });
}
