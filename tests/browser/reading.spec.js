// Workbooks, documents, pastes and doubts in the deck maker.

import { readFileSync } from "node:fs";

import { file, limitStorage, picture } from "./app.js";
import { expect, test } from "./fixtures.js";

const FOREST = ["veverička/squirrel", "ježko/hedgehog", "líška/fox", "jeleň/deer", "sova/owl"];
const upload = (app, ...names) => app.button("deck-file").setInputFiles(names.map((name) => `tests/cases/${name}`));
const remarks = (app) => app.page.locator("[data-remark]");

test.beforeEach(({ app }) => app.open("pexeso/deck"));

test("a workbook's sheets are picked, undone, and kept as a deck each only once", async ({ app }) => {
  await upload(app, "workbooks/units.xlsx");
  await app.expectPairs(FOREST);
  await app.button("deck-sheet").selectOption({ label: "Lekcia 2" });
  await expect.poll(() => app.pairs()).not.toEqual(FOREST);
  await app.press("undo");
  await app.expectPairs(FOREST);
  await expect(app.button("deck-sheet").locator(":checked")).toHaveText("Lekcia 1");
  await app.button("deck-per-sheet").dblclick();
  await app.press("deck-per-sheet");
  await app.open("library");
  await expect.poll(async () => (await app.itemNames()).sort()).toEqual(["Lekcia 1", "Lekcia 2"]);
});

test("corrections outlive a look at another sheet, and the note about them stays in the maker", async ({ app, page }) => {
  await upload(app, "workbooks/units.xlsx");
  await page.getByLabel("Pair 1, card 2").fill("red squirrel");
  await app.button("deck-sheet").selectOption({ label: "Lekcia 2" });
  await expect(page.locator(".note")).toHaveText("Your changes stay in the library as Lekcia 1.");
  await app.press("play");
  await app.card(1).waitFor();
  await expect(page.getByText("Your changes stay")).toHaveCount(0);
  await app.open("library");
  await app.item("Lekcia 1").getByTestId("item-edit").click();
  await app.expectPairs(["veverička/red squirrel", ...FOREST.slice(1)]);
});

test("a deck that was named and played stays with its sheet, however often the sheets are switched", async ({ app, page }) => {
  await upload(app, "workbooks/units.xlsx");
  await app.expectPairs(FOREST);
  await page.getByLabel("Name", { exact: true }).fill("Les");
  await app.press("play");
  await app.card(1).waitFor();
  await page.goBack();
  for (const label of ["Lekcia 2", "Lekcia 1", "Lekcia 2", "Lekcia 1"]) {
    await app.button("deck-sheet").selectOption({ label });
    await expect(page.getByLabel("Name", { exact: true })).toHaveValue(label === "Lekcia 1" ? "Les" : label);
  }
  await app.expectPairs(FOREST);
  await app.open("library");
  await app.expectItems(["Lekcia 2", "Les"]);
});

test("a grid in a workbook is a level, beside the list on another sheet", async ({ app }) => {
  await app.open("library");
  await app.button("open-file").setInputFiles("tests/cases/formats/sheets.xls");
  await app.expectPairs(["pes/dog", '"ahoj"/hello', "dva/2"]);
  await app.open("library");
  await app.item("Mozaika").getByTestId("item-play").click();
  await expect(app.root).toHaveAttribute("data-cols", "3");
});

test("H5P and Anki bring their pictures, together with the text or after it", async ({ app }) => {
  await upload(app, "workbooks/memory.h5p");
  await app.expectPairs(["red/red", "green/lime", "blue/navy"]);
  await expect.poll(app.shownPictures).toBe(6);
  await upload(app, "pictures/kruh.png", "pictures/anki-pictures.txt");
  await expect(remarks(app)).toHaveText([/stvorec.png is missing/]);
  await app.reload();
  await app.button("wanted-pictures").setInputFiles("tests/cases/pictures/stvorec.png");
  await app.expectPairs(["kruh/circle", "stvorec/square"]);
  await expect.poll(app.shownPictures).toBe(2);
  await expect(remarks(app)).toHaveCount(0);
});

test("a doubt's other reading is one tap away, and a tap on the table changes a column", async ({ app, page }) => {
  await app.paste("pes\ndog\nmačka\ncat");
  await remarks(app).getByRole("button").dblclick();
  await app.expectPairs(["pes/dog", "mačka/cat"]);
  await page.getByLabel("Separator").selectOption("other");
  await app.paste("pes je dog je Hund\nkôň je horse je Pferd");
  await app.button("deck-sign").pressSequentially(" je ");
  await app.button("deck-source").getByText("Pferd").click();
  await app.expectPairs(["pes/Hund", "kôň/Pferd"]);
  await expect(app.button("deck-source").locator("[aria-pressed=true]")).toHaveText(["Card 1", "Card 2"]);
});

test("the encoding is shown, doubted and chosen", async ({ app }) => {
  await app.button("deck-file").setInputFiles(file("a.txt", Buffer.from("kôň;horse\nžaba;frog\nпес;dog", "utf16le")));
  await remarks(app).getByRole("button", { name: "kôň" }).click();
  await app.expectPairs(["kôň/horse", "žaba/frog", "пес/dog"]);
  await app.button("deck-file").setInputFiles(file("b.txt", Buffer.from("pupil;élève\nwhere;où", "latin1")));
  await expect(app.button("deck-text")).toHaveValue(/pupil/);
  await app.button("deck-encoding").selectOption("windows-1250");
  await app.expectPairs(["pupil/élčve", "where/oů"]);
  await app.button("deck-encoding").selectOption("windows-1252");
  await app.expectPairs(["pupil/élève", "where/où"]);
});

test("Ctrl+V adds text and pictures from anywhere, and file names pair up afterwards", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.paste("a\t1");
  await page.locator("h1").click();
  await page.evaluate(() => navigator.clipboard.writeText("b\t2\r\n"));
  await page.keyboard.press("Control+v");
  await app.expectPairs(["a/1", "b/2"]);
  await page.evaluate((bytes) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]), [...picture("", 0).buffer]);
  await app.button("deck-text").press("Control+v");
  await expect.poll(app.shownPictures).toBe(2);
  await page.getByLabel("with their file names").check();
  await expect.poll(app.shownPictures).toBe(1);
  await app.expectPairs(["a/1", "b/2", "image/image"]);
});

test("the last keys in a long list outlive a reload and are there for Play", async ({ app, page }) => {
  await app.button("deck-file").setInputFiles(file("long.csv", Array.from({ length: 400 }, (_, index) => `a${index};b${index}`).join("\n")));
  const side = page.locator("[data-side]").first();
  await side.fill("pes");
  await app.reload();
  await expect(side).toHaveValue("pes");
  await app.paste("x;1\ny;2");
  await app.press("play");
  await expect(app.cards("down")).toHaveCount(4);
});

test("a small SVG is drawn at a card's size", async ({ app, page }) => {
  await upload(app, "pictures/small-icon.svg");
  await expect(page.locator("[data-pair] img").first()).toHaveJSProperty("naturalWidth", 512);
});

test("a workbook opens with full storage, and the page says that it is not saved", async ({ app, page }) => {
  await page.addInitScript(limitStorage);
  await app.reload();
  await app.setFull(true);
  await upload(app, "workbooks/list.ods");
  await app.expectPairs(FOREST);
  await expect(app.alert).toContainText("not saved");
});

test.describe("a reader that fails costs only the import", () => {
  test.use({ expectedErrors: /./, serviceWorkers: "block" });

  const FAULTS = {
    "is not to be had": [(page) => page.route("**/trojhra-reader-*", (route) => route.abort(), { times: 4 }), /connection/],
    dies: [(page) => page.evaluate(replaceWorkerOnce, "onmessage = () => { throw new Error(); }"), /Reading this file failed/],
    "never answers": [(page) => page.evaluate(replaceWorkerOnce, "for (;;);"), /ancelled|topped/],
  };

  function replaceWorkerOnce(script) {
    const Real = Worker;
    window.Worker = function () {
      window.Worker = Real;
      return new Real(URL.createObjectURL(new Blob([script])));
    };
  }

  for (const [fault, [provoke, message]] of Object.entries(FAULTS)) {
    test(`when it ${fault}`, async ({ app, page }) => {
      const workbook = file("list.ods", readFileSync("tests/cases/workbooks/list.ods"));
      await app.paste("a - 1\nb - 2");
      await provoke(page);
      await app.button("deck-file").setInputFiles(workbook);
      if (fault === "never answers") await app.press("cancel-job");
      await expect(app.alert).toContainText(message);
      await app.expectPairs(["a/1", "b/2"]);
      await app.button("deck-file").setInputFiles(workbook);
      await app.expectPairs(FOREST);
    });
  }
});
