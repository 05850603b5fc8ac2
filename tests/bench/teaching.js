import { deflateSync, inflateSync } from "node:zlib";

import { median, ms, repeat, settle, timeToShow } from "./probes.js";

/** Five late campaign levels, and a memory game of 18 pairs. */
async function lessonLink(app) {
  await app.open("lesson/edit");
  await app.press("add-task");
  for (const title of ["Castle", "Owl", "Robot", "Train", "Snail"]) {
    await app.dialog.locator(".tiles").last().getByText(title, { exact: true }).click();
    await app.page.waitForTimeout(450);
  }
  await app.press("memory");
  await app.page.keyboard.press("Escape");
  await app.button("task-pairs").selectOption("18");
  return app.linkBehind("share");
}

export async function* results(fresh) {
  const [time, length] = await fresh(async (app) => {
    await app.join(await lessonLink(app), "Eva");
    for (let task = 1; task <= 6; task++) {
      await app.task(task).click();
      await app.root.waitFor();
      await (task < 6 ? app.followHints() : app.finishPexeso());
      await app.press("to-lesson");
    }
    const link = await app.linkBehind("hand-in");
    const [start, data] = link.split("?s=1.");
    const [header, body] = String(inflateSync(Buffer.from(data, "base64url"))).split("\n");
    // Each with tries of its own, so that no replay is spared by an equal answer.
    const of = (pupil) => ({ ...JSON.parse(body), name: `Pupil ${pupil}`, pupil: String(pupil).padStart(16, "0"), answers: JSON.parse(body).answers.map((answer) => ({ ...answer, tries: pupil })) });
    const links = Array.from({ length: 300 }, (_, index) => `${start}?s=1.${deflateSync(`${header}\n${JSON.stringify(of(index + 1))}`).toString("base64url")}`);
    await app.open("results");
    const paste = () => app.button("results-text").evaluate((field, text) => Object.assign(field, { value: text }).dispatchEvent(new InputEvent("input", { bubbles: true })), links.join("\n"));
    const pasted = await timeToShow(app.page, "input", '[data-pupil="Pupil 300"][data-done="6"]', paste);
    await app.page.waitForTimeout(2000);
    await app.page.addInitScript(() => addEventListener("DOMContentLoaded", () => (window.table = window.shown("[data-pupil]"))));
    await app.page.reload();
    return [[pasted, await app.page.evaluate(() => window.table)], link.length];
  });
  yield ["300 results of six tasks: pasted, after a reload; one's link", "≤ 2 s; ≤ 1,732 characters", `${time.map(ms).join(", ")}; ${length}`];
}

export async function* puzzles(fresh) {
  for (const grade of ["easy", "medium", "hard"]) {
    const times = await fresh(async (app) => {
      await app.open("trojuholnik");
      await settle(app.page);
      return repeat(30, (seed) => timeToShow(app.page, "hashchange", "[data-puzzle]", () => app.open(`trojuholnik?puzzle=${grade}&seed=${seed}`)));
    });
    yield [`A puzzle, ${grade} (slowest of 30)`, "≤ 500 ms", `${ms(median(times))} (${ms(Math.max(...times))})`];
  }
}
