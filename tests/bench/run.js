// Runs the benchmarks one after another. docs/performance.md describes each.

import { chromium } from "@playwright/test";

import { serve } from "../../scripts/lib/server.js";
import { App } from "../browser/app.js";
import * as importing from "./importing.js";
import * as loading from "./loading.js";
import * as playing from "./playing.js";
import * as storing from "./storing.js";
import * as teaching from "./teaching.js";
import * as thinking from "./thinking.js";
import { installProbes } from "./probes.js";

const site = await serve({ folder: "dist" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** Gives `measure` the app in a browser profile that has never seen it: in memory, or in the folder `profile`. */
async function fresh(measure, { cpuSlowdown = 1, profile } = {}) {
  const options = { viewport: { width: 1024, height: 768 }, locale: "en" };
  const context = await (profile ? chromium.launchPersistentContext(profile, { ...options, executablePath: process.env.CHROMIUM }) : browser.newContext(options));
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

const wanted = process.argv.slice(2);
console.log(`Chromium ${browser.version()}\n\n| Work | Target | Measured |\n|---|---|---|`);
for (const [name, benchmark] of Object.entries({ ...loading, ...importing, ...playing, ...storing, ...teaching, ...thinking })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for await (const row of benchmark(fresh)) console.log(`| ${row.join(" | ")} |`);
}
await browser.close();
site.close();
