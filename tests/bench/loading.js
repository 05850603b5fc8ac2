import { downloadSizes } from "../../scripts/lib/site.js";
import { largeLevel } from "../browser/app.js";
import { median, metric, ms, repeat, settle, timeToShow, wasmMegabytes } from "./probes.js";

const POOR_WIFI = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

export async function* download() {
  for (const [what, bytes] of downloadSizes("dist")) yield [`${what}, gzip -9`, "none", `${bytes.toLocaleString("en")} B`];
}

export async function* visits(fresh) {
  for (const game of ["mozaika", "trojuholnik", "pexeso"]) {
    const runs = await repeat(5, () => fresh(async ({ page, url }, devtools) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", POOR_WIFI);
      const visit = async () => {
        await page.goto("about:blank");
        await page.goto(`${url}#/${game}`);
        return page.evaluate(() => window.playable);
      };
      const first = await visit();
      const sign = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
      await settle(page);
      return { first, sign, later: await visit() };
    }, { cpuSlowdown: 4 }));
    const of = (name) => ms(median(runs.map((run) => run[name])));
    yield [`${game}: first visit (loading sign), later visit`, "≤ 2 s, ≤ 0.5 s", `${of("first")} (${of("sign")}), ${of("later")}`];
  }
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
