import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { downloadSizes } from "../../scripts/lib/site.js";
import { largeLevel, level } from "../browser/app.js";
import { median, metric, ms, repeat, settle, timeToShow, wasmMegabytes } from "./probes.js";

const POOR_WIFI = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

export async function* download(fresh) {
  for (const [what, bytes] of downloadSizes(fresh.folder)) yield [`${what}, gzip -9`, "none", `${bytes.toLocaleString("en")} B`];
}

/** Every release opens these. */
const PUPILS_LINKS = readFileSync("tests/frozen/v1/links.txt", "utf8").match(/#\/\S+/g);

async function throttled(devtools) {
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", POOR_WIFI);
}

/** The time until a first visit to `address` shows the selector's element. */
const firstVisit = (fresh, address, selector) => fresh(async ({ page, url }, devtools) => {
  await throttled(devtools);
  await page.addInitScript((selector) => (window.readable = window.shown(selector)), selector);
  await page.goto(new URL(address, url).href, { waitUntil: "commit" });
  return page.evaluate(() => window.readable);
}, { cpuSlowdown: 4 });

export async function* home(fresh) {
  const times = await repeat(11, () => firstVisit(fresh, "", 'a[href="#/pexeso"]'));
  yield ["First visit to a readable home page", "≤ 1 s", ms(median(times))];
}

export async function* visits(fresh) {
  for (const link of PUPILS_LINKS) {
    const runs = await repeat(5, () => fresh(async ({ page, url }, devtools) => {
      await throttled(devtools);
      const visit = async () => {
        await page.goto("about:blank");
        await page.goto(url + link);
        return page.evaluate(() => window.playable);
      };
      const first = await visit();
      await devtools.send("Network.emulateNetworkConditions", { ...POOR_WIFI, downloadThroughput: -1 });
      await settle(page);
      await throttled(devtools);
      return { first, later: median(await repeat(5, async () => (await page.waitForTimeout(1000), visit()))) };
    }, { cpuSlowdown: 4 }));
    const of = (name) => ms(median(runs.map((run) => run[name])));
    yield [`${link.match(/\w+/)}: first visit from a link, later visit`, "≤ 0.8×, ≤ 0.7× e96c53f", `${of("first")}, ${of("later")}`];
  }
}

export async function* lesson(fresh) {
  const link = await fresh(async (app) => {
    await app.open("lesson/edit");
    await app.press("algorithms");
    return app.linkBehind("share");
  });
  const times = await repeat(3, () => firstVisit(fresh, link, "[data-testid=pupil-name]"));
  yield ["First visit from a lesson's link", "≤ 0.5× e96c53f", ms(median(times))];
}

export async function* oneFile(fresh) {
  const path = resolve(fresh.folder, "trojhra.html");
  const times = await repeat(3, () => fresh(async ({ page }) => {
    await page.goto(`${pathToFileURL(path)}#/mozaika`);
    return page.evaluate(() => window.playable);
  }));
  yield ["The one file, and its first board", "≤ 8 MB, ≤ 2 s", `${(statSync(path).size / 1e6).toFixed(1)} MB, ${ms(median(times))}`];
}

export async function* crowded(fresh) {
  const cell = (row, col) => ([row, col].some((index) => index % 199 === 0) ? "*" : row * col === 1 ? "!" : "rgby"[(col + 2 * row) % 4]);
  const rows = Array.from({ length: 200 }, (_, row) => Array.from({ length: 200 }, (_, col) => cell(row, col)).join(""));
  const runs = await repeat(3, () => fresh(async (app) => {
    await app.open("mozaika");
    await settle(app.page);
    await app.page.evaluate(() => (window.longestTask = 0));
    const time = await timeToShow(app.page, "change", '[data-cols="200"]', () => app.upload(level(rows.join("/"))));
    await app.page.locator(".cells:last-of-type > *").first().waitFor({ state: "attached" });
    await app.page.waitForTimeout(1000);
    return { time, stall: await app.page.evaluate(() => window.longestTask) };
  }));
  const of = (name) => ms(median(runs.map((run) => run[name])));
  yield ["A walled 200×200 level full of targets: first frame, longest stall", "no stall over 100 ms", `${of("time")}, ${of("stall")}`];
}

export async function* uploads(fresh) {
  for (const side of [50, 100, 200]) {
    const runs = await repeat(5, () => fresh(async (app, devtools) => {
      await app.open("mozaika");
      await settle(app.page);
      const upload = await timeToShow(app.page, "change", `[data-cols="${side}"]`, () => app.upload(largeLevel(side)));
      await app.followOneHint();
      await app.page.reload();
      const resume = await app.page.evaluate(() => window.playable);
      await devtools.send("HeapProfiler.collectGarbage");
      return { upload, resume, memory: await wasmMegabytes(app.page), nodes: await metric(devtools, "Nodes") };
    }));
    const of = (name) => median(runs.map((run) => run[name]));
    const result = `${ms(of("upload"))}, ${ms(of("resume"))}; ${of("memory").toFixed(1)} MB, ${of("nodes")} nodes`;
    yield [`${side}×${side}: upload, resume; memory`, side === 100 ? "≤ 300 ms" : "linear in cells", result];
  }
}
