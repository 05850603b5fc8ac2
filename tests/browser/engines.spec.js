// The other specs run in Chromium. This one takes every feature through the other two engines.

import { mkdirSync, writeFileSync } from "node:fs";

import { firefox, webkit } from "./engines.js";
import { expect, test } from "./fixtures.js";
import { TOUR } from "./tour.js";
import { Visitor } from "./visitor.js";

/** Runs in the page. Yew adds options last to first, and engines differ in which one then shows. */
function misleadingSelects() {
  return [...document.querySelectorAll("select")].flatMap((select) => {
    const meant = select.querySelector("[selected]");
    return !meant || meant.index === select.selectedIndex ? [] : `“${select.selectedOptions[0]?.text}” instead of “${meant.text}”`;
  });
}

for (const [name, launch] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
  test(`${name} runs the main path of every feature`, async ({ site }, info) => {
    test.slow();
    const save = (file, content) => {
      writeFileSync(info.outputPath(file), content);
      return info.outputPath(file);
    };
    mkdirSync(info.outputDir, { recursive: true });
    const browser = await launch(info.outputDir);
    try {
      const user = new Visitor(browser, site.url);
      for (const [stop, visit] of Object.entries(TOUR)) {
        await test.step(stop, async () => {
          await visit(user, save, info.outputDir);
          expect((await user.all("[role=alert]", "textContent")).join("")).toBe("");
          expect.soft(await browser.evaluate(misleadingSelects), `selects after ${stop}`).toEqual([]);
          expect(await browser.errors()).toEqual([]);
        });
      }
      // Shows that errors do reach the list.
      await browser.evaluate(() => void setTimeout(() => JSON.parse("planted")));
      await expect.poll(browser.errors).toContainEqual(expect.stringContaining("JSON"));
    } catch (error) {
      await browser.screenshot().then((png) => save("failure.png", png), () => {});
      throw error;
    } finally {
      await browser.close();
    }
  });
}
