// A live site of an earlier release, in the folder EARLIER_SITE, is replaced by this one while it is in use.

import { cpSync, readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";

import { serve } from "../../scripts/lib/server.js";
import { level } from "../browser/app.js";
import { expect, test } from "../browser/fixtures.js";
import { controlled, update } from "../browser/worker.js";

test.use({ serviceWorkers: "allow" });

async function win(pupil, task) {
  await pupil.piece.waitFor();
  await pupil.followHints();
  await pupil.press("to-lesson");
  await expect(pupil.task(task)).toHaveAttribute("data-done");
}

test("a pupil in the middle of a lesson and her teacher lose nothing, even to half an upload", async ({ page, visit }, { outputDir }) => {
  cpSync(process.env.EARLIER_SITE, outputDir, { recursive: true });
  const host = await serve({ folder: outputDir, maxAge: 3600 });
  const app = await visit(page, host.url);
  await app.open("library");
  await controlled(page);
  await app.button("open-file").setInputFiles([level("!.r", "A.txt"), level("!..g", "B.txt")]);
  for (const name of ["A", "B"]) await app.item(name).getByTestId("item-select").check();
  await app.press("make-lesson");
  const link = await app.linkBehind("share");
  await app.join(link, "Eva");
  await app.task(1).click();
  await win(app, 1);
  await app.task(2).click();
  await app.piece.waitFor();

  cpSync("dist", outputDir, { recursive: true });
  const half = join(outputDir, readdirSync("dist").find((name) => name.startsWith("trojhra-lessons-")));
  truncateSync(half, statSync(half).size >> 1);
  expect(await update(page)).toBe("redundant");
  await app.arrows("R");
  cpSync("dist", outputDir, { recursive: true });
  await expect.poll(() => update(page)).toBe("activated");
  await win(app, 2);

  host.close();
  await page.goto("about:blank");
  await app.join(link, "Eva");
  await expect(page.locator("[data-task][data-done]")).toHaveCount(2);
  await page.goto(await app.linkBehind("hand-in"));
  await expect(page.locator('[data-pupil="Eva"]')).toHaveAttribute("data-percent", "66");
  await app.open("library");
  await expect(page.locator("[data-item]")).toHaveCount(3);
});
