import { readFileSync } from "node:fs";

import { centre, file, level, picture } from "./app.js";
import { expect, test } from "./fixtures.js";

test.use({ hasTouch: true });

const levels = (...names) => names.map((name, index) => level(`!${".".repeat(index)}r`, `${name}.txt`));

async function openWith(app, files) {
  await app.open("library");
  await app.button("open-file").setInputFiles(files);
  await expect(app.page.locator("[data-item]")).toHaveCount(files.length);
}

test("items are sorted as people sort, and found without accents", async ({ app, page }) => {
  await app.open("?lang=sk");
  await openWith(app, levels("Lekcia 10", "chata", "Lekcia 2", "Žaba", "hora", "Čaj"));
  await app.expectItems(["Čaj", "hora", "chata", "Lekcia 2", "Lekcia 10", "Žaba"]);
  await expect(app.item("Čaj").locator(".thumbnail")).toBeVisible();
  await app.button("search").fill("zaba");
  await app.expectItems(["Žaba"]);
  await app.button("search").fill("");
  await page.getByLabel("Poradie").selectOption("newest");
  expect((await app.itemNames())[0]).toBe("Čaj");
});

test("an item is renamed, signed, copied and downloaded under its own name", async ({ app, page }) => {
  await openWith(app, levels("a"));
  await app.press("item-more");
  await page.getByLabel("Name", { exact: true }).fill("Dom <b>");
  await page.getByLabel("Author").pressSequentially("Eva N.");
  const saved = await app.download("item-download");
  expect([saved.name.replace(/[<>_]/g, ""), saved.buffer.toString()]).toEqual(["Dom b.txt", "20 30\n!r\n"]);
  await app.button("item-copy").dblclick();
  await app.reload();
  await app.expectItems(["Dom <b>", "Dom <b> 2"]);
  await expect(app.item("Dom <b> 2")).toContainText("Eva N.");
});

test("a selection goes to a colleague, with its pictures and without the rest", async ({ app, other }) => {
  await app.open("");
  await app.drop([picture("pes.png", 0)]);
  await app.expectPairs(["pes/pes"]);
  await app.open("library");
  await app.button("open-file").setInputFiles(levels("a", "b"));
  for (const name of ["a", "My deck"]) await app.item(name).getByTestId("item-select").check();
  await other.open("library");
  await other.drop([await app.download("export-selected")]);
  await other.expectItems(["a", "My deck"]);
  await expect(other.item("My deck").locator("img").first()).toHaveJSProperty("naturalWidth", 40);
  await expect(other.page.locator(".note")).toHaveText("Added: 1 level, 1 deck.");
});

test("a half-typed name never makes Delete hit another row", async ({ app, page }) => {
  await openWith(app, levels("a", "b", "c"));
  await app.item("a").getByTestId("item-more").click();
  await page.getByLabel("Name", { exact: true }).fill("z");
  await app.item("b").getByTestId("item-delete").click({ delay: 80 });
  await app.reload();
  await app.expectItems(["c", "z"]);
});

test("a double click or tap deletes one item, and Undo takes back each deletion", async ({ app, page }) => {
  await openWith(app, levels("a", "b", "c", "d"));
  await app.item("a").getByTestId("item-delete").dblclick({ delay: 60 });
  await app.expectItems(["b", "c", "d"]);
  await page.waitForTimeout(500);
  const { x, y } = await centre(app.item("b").getByTestId("item-delete"));
  for (const nudge of [0, 6]) await page.touchscreen.tap(x + nudge, y);
  await app.expectItems(["c", "d"]);
  await expect(app.button("undo-delete")).toBeInViewport();
  for (const expected of [["b", "c", "d"], ["a", "b", "c", "d"]]) {
    await app.press("undo-delete");
    await app.expectItems(expected);
  }
});

test("the bin keeps what a search hides out of a deletion, and empties for good", async ({ app }) => {
  await openWith(app, levels("ab", "ac", "d"));
  await app.press("select-all");
  await app.button("search").fill("a");
  await app.press("delete-selected");
  await app.reload();
  await app.button("search").fill("");
  await app.expectItems(["d"]);
  await app.page.locator('[data-binned="ab"]').getByTestId("item-restore").click();
  await app.emptyBin();
  await expect(app.button("empty-bin")).toHaveCount(0);
  await app.reload();
  await app.expectItems(["ab", "d"]);
  await expect(app.page.locator("[data-binned]")).toHaveCount(0);
});

test("another tab's changes show without a reload", async ({ app, context, visit }) => {
  await openWith(app, levels("a", "b"));
  const second = await visit(await context.newPage());
  await second.open("library");
  await second.item("a").getByTestId("item-delete").click();
  await app.expectItems(["b"]);
});

test("a shared level joins the library once, and a campaign level does not", async ({ app, other }) => {
  for (const open of [() => app.open("mozaika?level=02-smajlik"), () => app.upload(level("!.rg", "Most.txt"))]) {
    await open();
    const link = await app.shareLink();
    await app.page.keyboard.press("Escape");
    for (const again of ["", "&seed=1"]) await other.open(link.split("#/")[1] + again);
  }
  await other.open("library");
  await other.expectItems(["Most"]);
  await other.press("item-play");
  await expect(other.root).toHaveAttribute("data-cols", "4");
});

for (const route of ["", "mozaika", "trojuholnik", "pexeso", "pexeso/deck", "guide"]) {
  test(`on #/${route} each dropped file goes where its content belongs`, async ({ app }) => {
    const drop = async (dropped) => {
      await app.open(route);
      await app.drop([dropped]);
    };
    await drop(level("!.r", "slová.csv"));
    await expect(app.root).toHaveAttribute("data-cols", "3");
    await drop(file("mozaika.txt", "pes;dog\nmačka;cat"));
    await app.expectPairs(["pes/dog", "mačka/cat"]);
    await drop(file("záloha.txt", readFileSync("tests/frozen/v1/game.trojhra")));
    await expect(app.coloured()).toHaveCount(2);
    await drop(file("chyba.txt", "20 30\n!.x\n..r"));
    await expect(app.alert).toContainText("chyba.txt: Line 2, column 3");
  });
}

test("the browser is asked to keep the storage once somebody makes something, and a refusal leads to a backup", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => !(window.asked = true)));
  await app.open("pexeso");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await app.open("library");
  await page.waitForFunction(() => window.asked);
  await expect(app.button("storage-advice")).toHaveCount(0);
  await app.button("open-file").setInputFiles(level("!r"));
  await app.download("advised-backup");
  await expect(app.button("storage-advice")).toHaveCount(0);
  await app.button("open-file").setInputFiles(level("!g", "Zelená.txt"));
  await expect(app.button("storage-advice")).toContainText("in no backup");
});

test("a row far down a long library works, and gets its picture as it comes into view", async ({ app, page }) => {
  await app.open("library");
  await app.button("open-file").setInputFiles(Array.from({ length: 60 }, (_, index) => level(`!${".".repeat(index)}r`, `L${index}.txt`)));
  await expect(page.locator("[data-item] [data-testid=item-play]")).toHaveCount(60);
  await expect(app.item("L59").locator(".thumbnail")).toHaveCount(0);
  await app.item("L59").scrollIntoViewIfNeeded();
  await expect(app.item("L59").locator(".thumbnail")).toBeVisible();
  await app.item("L0").getByTestId("item-play").click();
  await expect(app.root).toHaveAttribute("data-level", "!r");
});
