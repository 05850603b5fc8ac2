// No game, name or score is lost to another game, tab or link.

import { level } from "./app.js";
import { expect, test } from "./fixtures.js";

const WON = "1-2 4-5 2-3 5-6 3-1";
const score = (app) => app.page.locator(".players .points");

test("restarts of a shared level never push the pupil's own game out", async ({ app, other }) => {
  await other.open("mozaika");
  await other.upload(level("!..r", "Most.txt"));
  const link = await other.shareLink();
  await app.open("mozaika?seed=1");
  await app.arrows("DDRRR");
  await app.page.goto(link);
  await expect(app.root).toHaveAttribute("data-cols", "4");
  for (let restarts = 0; restarts < 8; restarts++) {
    await app.arrows("R");
    await app.press("restart");
  }
  await app.reload();
  await app.settings(() => app.button("earlier-game").filter({ hasText: "4 pieces left" }).click());
  await expect(app.root).toHaveAttribute("data-queue", "grbr");
});

for (const query of ["", "?n=5&moves=1-2"]) {
  test(`a move in an older tab leaves the game of a newer one at trojuholnik${query}`, async ({ app, context, visit }) => {
    await app.open("trojuholnik?moves=1-2");
    const newer = await visit(await context.newPage());
    await newer.open(`trojuholnik${query}`);
    await newer.lines("3-4");
    await app.lines("6-7");
    for (const [tab, line] of [[newer, "3-4"], [app, "6-7"]]) {
      await tab.reload();
      await expect(tab.coloured()).toHaveCount(2);
      await expect(tab.edge(line)).toHaveAttribute("data-owner", "red");
    }
    await newer.page.close();
    await app.settings(() => app.press("take-back"));
    await expect(app.edge("3-4")).toHaveAttribute("data-owner", "red");
  });
}

test("the score outlives a corrected name and a link between rounds, until it is reset", async ({ app, page }) => {
  await app.open("trojuholnik");
  await app.lines(WON);
  await app.settings(async (dialog) => {
    await dialog.getByLabel("Red", { exact: true }).fill("Žofia");
  });
  await app.press("rematch");
  await app.lines(WON);
  await app.open("trojuholnik?n=6");
  await expect(score(app)).toHaveText(["0", "2"]);
  await app.open("trojuholnik?computer=red");
  await expect(score(app)).toHaveText(["0", "0"]);
  await app.press("take-back");
  await expect(page.locator(".players")).toContainText("Žofia2");
  await app.settings(() => app.press("reset-score"));
  await expect(score(app)).toHaveText(["0", "0"]);
});
