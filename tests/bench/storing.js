import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

import { firstVersionBackup, writeExpandingFiles } from "../browser/storage.js";
import { ms, settle, timeToShow, wasmMegabytes } from "./probes.js";

const PHOTO_BYTES = 64_000;
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

/** The time that `work` takes, and how far the resident memory of all the browser's processes rises. */
async function watched(app, work) {
  const browser = await app.page.context().browser().newBrowserCDPSession();
  const ids = (await browser.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id).join();
  const resident = () => String(execFileSync("ps", ["-o", "rss=", "-p", ids])).trim().split(/\s+/).reduce((sum, size) => sum + size * 1024, 0);
  const [before, began] = [resident(), performance.now()];
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, resident())), 100);
  await work();
  clearInterval(watch);
  return `${((performance.now() - began) / 1000).toFixed(1)} s, +${megabytes(peak - before)} (module ${Math.round(await wasmMegabytes(app.page))} MB)`;
}

async function restore(app, path, decks) {
  await app.open("library");
  await settle(app.page);
  return watched(app, async () => {
    await app.button("open-file").setInputFiles(path);
    await app.page.getByText(`The backup is in: 0 levels, ${decks} decks.`).waitFor({ timeout: 300_000 });
  });
}

export async function* backups(fresh) {
  for (const [decks, photos] of [[30, 250], [300, 2500]]) {
    const folder = mkdtempSync(join(tmpdir(), "trojhra-"));
    const [old, current] = ["old", "current"].map((name) => join(folder, `${name}.trojhra`));
    const photosOf = (deck) => Array.from({ length: photos }, (_, number) => number).filter((number) => number % decks === deck);
    await writeFile(old, firstVersionBackup(decks, photosOf, PHOTO_BYTES));
    const [first, written] = await fresh(async (app) => [
      await restore(app, old, decks),
      await watched(app, async () => {
        const [download] = await Promise.all([app.page.waitForEvent("download", { timeout: 300_000 }), app.press("backup")]);
        await download.saveAs(current);
      }),
    ], { profile: join(folder, "home") });
    const second = await fresh((app) => restore(app, current, decks), { profile: join(folder, "school") });
    const size = `${decks} decks, ${photos} photos`;
    yield [`Restore ${size} from version 1 (${megabytes(statSync(old).size)})`, "linear, < 300 MB", first];
    yield [`Back up ${size} (${megabytes(statSync(current).size)})`, "linear, < 300 MB", written];
    yield [`Restore ${size}`, "linear, < 300 MB", second];
    rmSync(folder, { recursive: true });
  }
}

export async function* refusals(fresh) {
  const folder = mkdtempSync(join(tmpdir(), "trojhra-"));
  for (const [path] of writeExpandingFiles(folder)) {
    const took = await fresh(async (app) => {
      await app.open("library");
      await settle(app.page);
      return timeToShow(app.page, "change", "[role=alert] p", () => app.button("open-file").setInputFiles(path));
    });
    yield [`Refuse ${basename(path)}`, "≤ 1 s", ms(took)];
  }
  rmSync(folder, { recursive: true });
}
