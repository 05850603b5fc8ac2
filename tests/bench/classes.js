import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { fakeCamera, shownCode } from "../browser/camera.js";
import { median, metric, ms, repeat, settle, timeToShow, wasmMegabytes } from "./probes.js";

const pupils = (count) => Array.from({ length: count }, (_, index) => `${["Eva", "Ján", "Mia", "Filip", "Nina"][index % 5]} ${"ABCDEFGH"[Math.floor(index / 5)]}ovská`);

export async function* camera(fresh) {
  const folder = mkdtempSync(join(tmpdir(), "trojhra-"));
  const { backup, args } = await fresh(async (app) => {
    await app.open("lesson/edit");
    await app.press("algorithms");
    const link = await app.linkBehind("share");
    await app.open("library");
    const backup = await app.download("backup");
    const codes = [];
    for (const name of pupils(30)) {
      await app.join(link, name);
      await app.task(2).click();
      await app.program("right right right");
      for (const id of ["check", "onward", "to-lesson", "hand-in"]) if (id !== "to-lesson" || (await app.button(id).count())) await app.press(id);
      codes.push(await shownCode(app));
      await app.page.keyboard.press("Escape");
      await app.dialog.waitFor({ state: "detached" });
    }
    return { backup, args: await fakeCamera(app.page, codes, join(folder, "codes.y4m")) };
  });
  const time = await fresh(async (app) => {
    await app.open("library");
    await app.button("open-file").setInputFiles(backup);
    await app.page.locator("[data-item=lesson]").waitFor();
    await app.open("results");
    await app.press("scan");
    const began = performance.now();
    await app.page.locator("[data-pupil]").nth(29).waitFor({ state: "attached", timeout: 200_000 });
    return performance.now() - began;
  }, { profile: join(folder, "profile"), args });
  rmSync(folder, { recursive: true });
  yield ["30 results by camera, each held up for 1.5 s", "≤ 60 s", `${(time / 1000).toFixed(1)} s`];
}

/** The records of eight classes of 30, each with 40 lessons of six tasks that everybody has handed in. */
function* schoolYear() {
  const sample = (kind) => readFileSync(`tests/frozen/v5/item-${kind}`, "utf8").split("\n");
  const samples = Object.fromEntries(["class", "lesson", "result"].map((kind) => [kind, sample(kind)]));
  let count = 0;
  const newId = () => String(++count).padStart(16, "0");
  const content = (kind) => JSON.parse(samples[kind][1]).content[kind];
  const record = (kind, id, fields, changes) => `${samples[kind][0]}\n${JSON.stringify({ ...JSON.parse(samples[kind][1]), id, ...fields, content: { [kind]: { ...content(kind), ...changes } } })}`;
  const six = (make) => [1, 2, 3, 4, 5, 6].map(make);
  for (let grade = 1; grade <= 8; grade++) {
    const classId = newId();
    yield [`item/${classId}`, record("class", classId, { name: `${grade}.A` }, { pupils: pupils(30).map((name, index) => ({ number: index + 1, name })), last_number: 30 })];
    for (let week = 1; week <= 40; week++) {
      const key = newId();
      const tasks = six((id) => ({ ...content("lesson").tasks[id === 1 ? 0 : 1], id, source: undefined }));
      yield [`item/${key}`, record("lesson", key, { name: `Week ${week}`, class: classId }, { key, tasks, names: [], shows_names: false })];
      for (const name of pupils(30)) {
        const id = newId();
        const answers = six((task) => ({ ...content("result").answers[task === 1 ? 0 : 1], task }));
        yield [`~result/${key}/${id}`, record("result", id, {}, { name, pupil: id, lesson: key, answers })];
      }
    }
  }
}

export async function* year(fresh) {
  yield* await fresh(async (app, devtools) => {
    const { page } = app;
    const board = async () => median(await repeat(5, async () => {
      await page.goto("about:blank");
      await page.goto(`${app.url}#/trojuholnik`);
      return page.evaluate(() => window.playable);
    }));
    await app.open("classes");
    await settle(page);
    const boardBefore = await board();
    await page.evaluate(async (records) => {
      const opening = indexedDB.open("trojhra-library");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("records", "readwrite");
      for (const [key, text] of records) transaction.objectStore("records").put(text, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }, [...schoolYear()]);
    const openClass = async (name) => {
      await page.goto("about:blank");
      await page.addInitScript(() => (window.listed = window.shown("[data-class]")));
      await app.open("classes");
      const list = await page.evaluate(() => window.listed);
      const grid = await timeToShow(page, "click", "[data-listed] b", () => page.locator(`[data-class="${name}"]`).click());
      await page.locator("[data-listed] b").nth(30 * 40 - 1).waitFor({ timeout: 120_000 });
      await page.waitForTimeout(1000);
      return { list, grid };
    };
    // In use, each lesson is marked as its results come in.
    for (let grade = 1; grade <= 8; grade++) await openClass(`${grade}.A`);
    const runs = await repeat(5, () => openClass("5.A"));
    const megabytes = (await wasmMegabytes(page)) + (await metric(devtools, "JSHeapUsedSize")) / 2 ** 20;
    const of = (name) => ms(median(runs.map((run) => run[name])));
    return [
      ["A school year: the list of classes from a new load, one class; memory", "≤ 500 ms, 200 MB", `${of("list")}, ${of("grid")}; ${Math.round(megabytes)} MB`],
      ["A board without that year, and with it", "no slower", `${ms(boardBefore)}, ${ms(await board())}`],
    ];
  });
}

export async function* calls(fresh) {
  const times = await fresh(async (app) => {
    await app.open("trojuholnik?n=12&closer=wins");
    await settle(app.page);
    await app.splitIntoTeams(pupils(26), 4);
    return repeat(11, async (index) => {
      await app.page.keyboard.type(`${index + 1} ${index + 2}`);
      return timeToShow(app.page, "keydown", `[data-edge="${index + 1}-${index + 2}"]:not([data-owner=none])`, () => app.page.keyboard.press("Enter"));
    });
  });
  yield ["A called line, from Enter to paint (slowest)", "≤ 50 ms", `${ms(median(times))} (${ms(Math.max(...times))})`];
}

export async function* swiss(fresh) {
  const times = await fresh(async (app) => {
    await app.open("tournament/new");
    await settle(app.page);
    await app.button("roster").fill(pupils(40).join("\n"));
    await app.button("tournament-format").selectOption("swiss");
    await app.press("start");
    return repeat(5, async (round) => {
      const result = (match) => app.page.locator(`li:has(> [data-round="${round + 1}"]) [data-testid=match-result]`).nth(match).selectOption({ index: 1 + (match % 2) });
      await repeat(19, result);
      return timeToShow(app.page, "change", `[data-match][data-round="${round + 2}"]`, () => result(19));
    });
  });
  yield ["A Swiss round of 40, paired and drawn (slowest)", "≤ 100 ms", `${ms(median(times))} (${ms(Math.max(...times))})`];
}
