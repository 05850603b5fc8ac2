import { strToU8, zipSync } from "fflate";

import { file, largeLevel } from "../browser/app.js";
import { median, ms, repeat, settle, timeToShow } from "./probes.js";

const words = (count) => Array.from({ length: count }, (_, index) => [`slovíčko číslo ${index}`, `word number ${index}`]);

function workbook(rows) {
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const relations = (type, target) => `<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;
  const parts = {
    "_rels/.rels": relations("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": relations("worksheet", "worksheets/a.xml"),
    "xl/workbook.xml": '<workbook><sheets><sheet name="a" sheetId="1" r:id="a"/></sheets></workbook>',
    "xl/worksheets/a.xml": `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("")}</sheetData></worksheet>`,
  };
  return file("list.xlsx", zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

async function openMaker(app) {
  await app.open("pexeso/deck");
  await settle(app.page);
  await app.button("deck-file").setInputFiles(file("first.txt", "a;b"));
  await app.expectPairs(["a/b"]);
  await app.page.evaluate(() => (window.longestTask = 0));
}

/** From each key to its frame, at a quick typist's pace. */
async function typing(page, field) {
  await field.focus();
  await page.waitForTimeout(500);
  return repeat(15, async () => {
    await page.evaluate(() => addEventListener("keydown", ({ timeStamp }) => (window.took = window.painted().then((time) => time - timeStamp)), { once: true }));
    await page.keyboard.press("x");
    await page.waitForTimeout(150);
    return page.evaluate(() => window.took);
  });
}

export async function* list(fresh) {
  for (const count of [200, 2000, 10_000]) {
    const runs = await repeat(3, () => fresh(async (app) => {
      const { page } = app;
      await openMaker(app);
      const preview = await timeToShow(page, "change", `[data-pair="${count}"]`, () => app.button("deck-file").setInputFiles(workbook(words(count))));
      await page.waitForTimeout(count / 2 + 1000);
      const stall = await page.evaluate(() => window.longestTask);
      const [inList, onCard] = [await typing(page, app.button("deck-text")), await typing(page, page.locator("[data-side]").first())];
      return { preview, stall, inList: median(inList), onCard: median(onCard), slowest: Math.max(...inList, ...onCard) };
    }));
    const of = (name) => ms(median(runs.map((run) => run[name])));
    yield [`Workbook of ${count} rows to its last pair (longest stall)`, count === 2000 ? "≤ 1 s" : "linear", `${of("preview")} (${of("stall")})`];
    yield ["A key in its list, on a card (slowest)", "< 50 ms", `${of("inList")}, ${of("onCard")} (${of("slowest")})`];
  }
  const refusal = await fresh(async (app) => {
    await openMaker(app);
    return timeToShow(app.page, "change", "[role=alert] p", () => app.button("deck-file").setInputFiles(workbook(words(200_000))));
  });
  yield ["Workbook of 200,000 rows to its refusal", "≤ 1 s", ms(refusal)];
}

export async function* wall(fresh) {
  const timed = (files, selector, then = () => {}) => repeat(3, () => fresh(async (app) => {
    await app.open("mozaika");
    await settle(app.page);
    const upload = () => app.button("level-file").setInputFiles(files);
    if (files.length > 1) return timeToShow(app.page, "change", selector, upload);
    await upload();
    await app.button("mend-level").waitFor();
    return timeToShow(app.page, "click", selector, () => then(app));
  }));
  const levels = Array.from({ length: 30 }, (_, index) => ({ ...largeLevel(10 + (index % 10)), name: `${index}.txt` }));
  yield ["A wall of 30 levels", "≤ 1 s", ms(median(await timed(levels, "[data-wall]")))];
  const faulty = file("mozaika.txt", String(largeLevel(200).buffer).replaceAll("\n.", "\n#").replaceAll("....\n", "..#\n"));
  yield ["The mistakes of a 200×200 file", "≤ 300 ms", ms(median(await timed([faulty], "[data-mistake]", (app) => app.press("mend-level"))))];
}
