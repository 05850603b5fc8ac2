import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

import { firstVersionBackup, writeExpandingFiles } from "../browser/storage.js";
import { median, ms, repeat, settle, timeToShow, wasmMegabytes } from "./probes.js";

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

/** A version 1 backup of decks of twenty pairs and of small levels, five for every three. */
function libraryOf(decks) {
  const line = (kind, name, body) => `${kind}\t${`trojhra ${kind} 1\nname\t${name}\ndeleted\tno\n${body}end\n`.replaceAll("\\", "\\\\").replaceAll("\n", "\\n").replaceAll("\t", "\\t")}\n`;
  const pairs = (deck) => Array.from({ length: 20 }, (_, pair) => `pair\ttext\t\tžltý kôň x${deck}.${pair}\ttext\t\thorse ${pair}\n`).join("");
  const rows = (level) => `level\t30 30\\n!.........\\n${[...level.toString(2).padStart(10, "0")].map((bit) => (bit === "1" ? "r" : "g")).join("")}${"\\n.b.y*..rg.".repeat(8)}\n`;
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
  return `trojhra backup 1\n${many(decks, (deck) => line("deck", `Deck ${deck}`, pairs(deck)))}${many((decks * 5) / 3, (level) => line("level", `Level ${level}`, rows(level)))}end\n`;
}

export async function* library(fresh) {
  for (const decks of [30, 300]) {
    const count = (decks * 8) / 3;
    const runs = await fresh(async (app) => {
      await app.open("library");
      await app.button("open-file").setInputFiles({ name: "library.trojhra", mimeType: "text/plain", buffer: Buffer.from(libraryOf(decks)) });
      await app.page.locator(`[data-item]:nth-child(${count})`).waitFor({ state: "attached" });
      return repeat(5, async (run) => {
        await app.open("");
        await app.reload();
        await app.page.waitForTimeout(2000);
        const open = await timeToShow(app.page, "hashchange", `[data-item]:nth-child(${count - run})`, () => app.open("library"));
        await app.page.waitForTimeout(500);
        const remove = await timeToShow(app.page, "click", ".undo-bar", () => app.page.locator("[data-item] [data-testid=item-delete]").first().click());
        await app.page.waitForTimeout(500);
        const search = await timeToShow(app.page, "input", "[data-item]:only-child", () => app.button("search").fill("zlty x29."));
        return [open, search, remove];
      });
    });
    yield [`A library of ${count} items: open, search, delete`, "≤ 300 ms, ≤ 3× a tenth", [0, 1, 2].map((at) => ms(median(runs.map((run) => run[at])))).join(", ")];
  }
}
