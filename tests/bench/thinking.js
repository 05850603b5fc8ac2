import { largeLevel } from "../browser/app.js";
import { median, ms, repeat, settle, timeToShow, wasmMegabytes } from "./probes.js";

export async function* mosaicSolver(fresh) {
  const runs = await repeat(5, () => fresh(async (app) => {
    await app.open("mozaika");
    await app.upload(largeLevel(100));
    return Number(await app.page.locator("[data-verdict=winnable]").getAttribute("data-solve-ms"));
  }));
  yield ["Mozaika solver, 100×100 with 2,000 targets (slowest)", "< 50 ms", `${ms(median(runs))} (${ms(Math.max(...runs))})`];
}

/** Seeded lines that close no triangle. Early positions are the hard ones. */
function opening(vertices, length, seed) {
  const lines = [];
  let state = seed * 7919 + 1;
  const vertex = () => 1 + Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * vertices);
  const has = (a, b, player) => lines.some((line, index) => line.includes(a) && line.includes(b) && (player === undefined || index % 2 === player));
  while (lines.length < length) {
    const [a, b, player] = [vertex(), vertex(), lines.length % 2];
    const closes = lines.flat().some((c) => c !== a && c !== b && has(a, c, player) && has(b, c, player));
    if (a !== b && !has(a, b) && !closes) lines.push([a, b]);
  }
  return lines.map((line) => line.join("-")).join(",");
}

export async function* opponent(fresh) {
  for (const [vertices, positions, limit] of [[7, 24, "100 ms"], [8, 32, "2 s"], [12, 8, "2 s"]]) {
    const runs = await repeat(positions, (index) => fresh(async (app) => {
      const length = index % 8;
      await app.open("trojuholnik");
      await settle(app.page);
      await app.page.evaluate(() => (window.longestTask = 0));
      await app.open(`trojuholnik?n=${vertices}&strength=perfect&computer=${length % 2 ? "red" : "blue"}&moves=${opening(vertices, length, index)}`);
      await app.page.evaluate(() => document.querySelector("[data-think-ms]") !== null || window.shown("[data-think-ms]"));
      const time = await app.root.getAttribute("data-think-ms");
      return { time: Number(time), memory: await wasmMegabytes(app.page), stall: await app.page.evaluate(() => window.longestTask) };
    }));
    const most = (name) => Math.max(...runs.map((run) => run[name]));
    const stall = most("stall") ? `a stall of ${ms(most("stall"))}` : "no stall";
    const result = `${ms(median(runs.map((run) => run.time)))} (${ms(most("time"))}), ${Math.ceil(most("memory"))} MB, ${stall}`;
    yield [`Perfect move from cold, N = ${vertices} (slowest of ${positions})`, `≤ ${limit}, 64 MB, no task over 50 ms`, result];
  }
}

export async function* generating(fresh) {
  for (const grade of ["easy", "medium", "hard"]) {
    const times = await fresh(async (app) => {
      await app.open("mozaika?generate=easy");
      await settle(app.page);
      return repeat(30, async () => {
        await app.page.waitForTimeout(450);
        const selector = `[data-game]:not([data-level="${await app.root.getAttribute("data-level")}"])`;
        return timeToShow(app.page, "click", selector, () => app.press(grade));
      });
    });
    yield [`A generated level, ${grade} (slowest of 30)`, "≤ 300 ms", `${ms(median(times))} (${ms(Math.max(...times))})`];
  }
}
