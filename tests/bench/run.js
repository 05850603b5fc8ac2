// Runs the benchmarks one after another. docs/performance.md describes each.

import { chromium } from "@playwright/test";

import { serve } from "../../scripts/lib/server.js";
import { App } from "../browser/app.js";
import * as classes from "./classes.js";
import * as importing from "./importing.js";
import * as loading from "./loading.js";
import * as playing from "./playing.js";
import * as storing from "./storing.js";
import * as teaching from "./teaching.js";
import * as thinking from "./thinking.js";
import { installProbes } from "./probes.js";

const sites = await Promise.all(["dist", process.env.AGAINST].filter(Boolean).map((folder) => serve({ folder })));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** Gives `measure` the app in a browser profile that has never seen it: in memory, or in the folder `profile`. */
async function fresh(site, measure, { cpuSlowdown = 1, profile, args } = {}) {
  const options = { viewport: { width: 1024, height: 768 }, locale: "en" };
  const context = await (profile ? chromium.launchPersistentContext(profile, { ...options, args, executablePath: process.env.CHROMIUM }) : browser.newContext(options));
  const page = await context.newPage();
  await page.addInitScript(installProbes);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
  try {
    return await measure(new App(page, site.url), devtools);
  } finally {
    await context.close();
  }
}

async function rowsOf(benchmark, site) {
  const rows = [];
  for await (const row of benchmark(Object.assign((...input) => fresh(site, ...input), { folder: site.folder }))) rows.push(row);
  return rows;
}

const [wanted, [own, other]] = [process.argv.slice(2), sites];
console.log(`Chromium ${browser.version()}\n\n| Work | Target | Measured |${other ? " The other build |" : ""}\n|${"---|".repeat(2 + sites.length)}`);
for (const [name, benchmark] of Object.entries({ ...loading, ...importing, ...playing, ...storing, ...teaching, ...classes, ...thinking })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const rows = await rowsOf(benchmark, own);
  // An older build may lack the feature.
  const others = other && (await rowsOf(benchmark, other).catch(() => []));
  for (const [index, row] of rows.entries()) console.log(`| ${[...row, ...(others ? [others[index]?.[2] ?? "does not run"] : [])].join(" | ")} |`);
}
await browser.close();
for (const site of sites) site.close();
