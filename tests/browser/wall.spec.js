// Faulty level files, the wall, and what the game teaches.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { file, level } from "./app.js";
import { expect, test } from "./fixtures.js";

const example = (name) => readFileSync(`tests/cases/levels/mendable/${name}.txt`, "utf8").trimEnd();
const values = (app, name) => app.page.locator(`[${name}]`).evaluateAll((elements, name) => elements.map((element) => element.getAttribute(name)), name);

async function fixAll(app) {
  while (await app.button("fix").count()) {
    await app.button("fix").first().click();
    await app.page.waitForTimeout(550);
  }
}

test("a faulty file is kept, shows every mistake, and its fixes can be undone", async ({ app, page }) => {
  await app.open("mozaika");
  const before = await app.root.getAttribute("data-level");
  await app.button("level-file").setInputFiles(file("mozaika.txt", example("several")));
  await expect(app.alert).toContainText("Line 3");
  await expect(app.root).toHaveAttribute("data-level", before);
  await app.press("mend-level");
  await app.reload();
  await expect(app.button("level-text")).toHaveValue(example("several"));
  expect(await values(app, "data-line")).toEqual(["3", "4", "5"]);
  await expect(page.locator(".numbered mark")).toHaveText(["#", "!"]);
  await fixAll(app);
  expect(await values(app, "data-line")).toEqual(["5"]);
  for (const step of [1, 2]) await test.step(`undo ${step}`, () => app.press("undo"));
  await expect(app.button("level-text")).toHaveValue(example("several"));
});

test("thirteen files of one name are mended and shown in turn without leaving the presentation", async ({ app, page }) => {
  const faulty = ["hash-for-walls", "no-size-and-a-short-row", "spaces-for-floor"].map(example);
  const texts = [...faulty, "20 30\n!*r\n", ...Array(9).fill("20 30\n!r\n")];
  await app.open("mozaika");
  await app.button("level-file").setInputFiles(texts.map((text, index) => file("mozaika.txt", `Žiak ${index + 1}\n${text}`)));
  await expect(page.locator("[data-wall]")).toHaveCount(13);
  expect(await page.locator("[data-wall]").evaluateAll((tiles) => tiles.slice(2, 5).map((tile) => tile.dataset.state))).toEqual(["faulty", "unwinnable", "playable"]);
  await app.reload();
  await app.press("present");
  await page.locator('[data-wall="Žiak 1"]').click();
  for (let number = 1; number <= 13; number++) {
    await expect(page.locator(".level-steps b")).toHaveText(`${number} / 13`);
    if (number <= faulty.length) {
      await fixAll(app);
      await app.press("try");
    }
    await expect(page.locator(".headline")).toHaveText(`Žiak ${number}`);
    if (number === 13) await app.arrows("R");
    await expect(page.locator(".presenting")).toHaveCount(1);
    await page.waitForTimeout(550);
    await app.press("next-level");
  }
  await expect(page.locator(".headline")).toHaveText("Žiak 1");
});

test("a folder names its level, and a corrected file replaces its earlier self", async ({ app, page }) => {
  const root = mkdtempSync(join(tmpdir(), "class-"));
  for (const pupil of ["Eva", "Ján"]) {
    mkdirSync(join(root, pupil));
    writeFileSync(join(root, pupil, "mozaika.txt"), "9 9\n!.r?\n");
    writeFileSync(join(root, pupil, ".DS_Store"), "hidden");
  }
  await app.open("mozaika/wall");
  await app.button("level-folder").setInputFiles(root);
  await expect.poll(async () => (await values(app, "data-wall")).sort()).toEqual(["Eva", "Ján"]);
  await app.drop([level("!.r.", "Eva.txt")]);
  await app.button("replace-level").dblclick();
  await expect(page.locator('[data-wall="Eva"]')).toHaveAttribute("data-state", "playable");
  await expect(page.locator("[data-wall]")).toHaveCount(2);
});

test("a lost mosaic rings its target, and a won one has stars and joins the album", async ({ app, page }) => {
  await app.open("mozaika?level=02b-zamurovanie");
  await expect(app.root).toContainText("do not wall off");
  await app.arrows("L");
  await expect(app.button("lost-target")).toBeVisible();
  await expect(app.button("ghost-piece")).toBeVisible();
  await app.button("rescue").dblclick();
  await expect(app.root).toHaveAttribute("data-queue", "rgr");

  await app.open("mozaika?level=02-smajlik");
  await app.followHints();
  await expect(page.getByRole("img", { name: "3 stars" })).toBeVisible();
  await app.press("levels");
  await expect(app.button("album").locator("figure")).toHaveText(["Smiley"]);
  await expect(page.locator('[data-level="03-tulipan"] svg')).toHaveCount(0);
});

test("an own level's stars show after a restart, and a kept level has the deal that it had", async ({ app, page }) => {
  await app.open("mozaika");
  await app.upload(level("!r"));
  await app.arrows("R");
  await app.open("mozaika?generate=hard&seed=3");
  await app.press("keep");
  await expect(page.locator(".note")).toBeVisible();
  const queue = await app.root.getAttribute("data-queue");
  await app.open("library");
  await app.reload();
  await expect(app.item("mozaika").getByRole("img", { name: "3 stars" })).toBeVisible();
  await page.getByRole("group", { name: /no\. 3/ }).getByTestId("item-play").click();
  await expect(app.root).toHaveAttribute("data-queue", queue);
});

test("a smaller size on the way to another one cuts nothing", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await app.button("level-text").fill("9 9\n!.gr\n");
  for (const size of ["1", "5"]) {
    await page.getByLabel("Columns").fill(size);
    await page.keyboard.press("Enter");
  }
  await expect(app.button("level-text")).toHaveValue("9 9\n!.gr.\n");
});

test("a half-typed size outlasts a redrawing of the page, and a refused one does not stay", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await app.button("level-text").fill("9 9\n!.gr\n");
  const columns = page.getByLabel("Columns");
  await columns.fill("5");
  await app.button("level-text").evaluate((field) => Object.assign(field, { value: "9 9\n!.gb\n" }).dispatchEvent(new InputEvent("input", { bubbles: true })));
  await page.keyboard.press("Enter");
  await expect(app.button("level-text")).toHaveValue("9 9\n!.gb.\n");
  await columns.fill("-1");
  await page.keyboard.press("Enter");
  await expect(columns).toHaveValue("5");
});

test("a shared task holds the program only if that is chosen", async ({ app, other, page }) => {
  await app.open("mozaika/program?task=01-sviecka");
  await app.program("right right right");
  const bare = await app.shareLink();
  await page.getByLabel("Include my program").check();
  await expect(app.button("share-link")).not.toHaveValue(bare);
  await other.page.goto(bare);
  await expect(other.button("length")).toContainText("0 blocks");
  await other.page.goto(await app.button("share-link").inputValue());
  await expect(other.button("length")).toContainText("3 blocks");
});

test("the rules give a sample file that plays", async ({ app }) => {
  await app.open("mozaika?level=01-semafor");
  await app.press("rules");
  const sample = await app.download("sample-file");
  await app.page.keyboard.press("Escape");
  await app.upload(sample);
  await expect(app.root).toHaveAttribute("data-verdict", "winnable");
});
