import { expect, test } from "./fixtures.js";

async function cell(page, row, col, [rows, cols]) {
  const box = await page.locator(".mosaic").boundingBox();
  return [box.x + ((col - 0.5) * box.width) / cols, box.y + ((row - 0.5) * box.height) / rows];
}

async function enter(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

test("a level is drawn, downloaded, uploaded again and won by hints alone", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await page.getByText("Advanced").click();
  for (const [label, value] of [["Rows", "5"], ["Columns", "5"], ["VYS", "20"]]) await enter(page, label, value);
  await page.mouse.move(...(await cell(page, 2, 2, [5, 5])));
  await page.mouse.down();
  for (const [row, col] of [[2, 4], [4, 4], [4, 2], [2, 2]]) await page.mouse.move(...(await cell(page, row, col, [5, 5])));
  await page.mouse.up();
  await page.locator('[data-brush="y"]').click();
  await page.mouse.click(...(await cell(page, 3, 3, [5, 5])));
  await expect(page.locator(".editor")).toHaveAttribute("data-verdict", "winnable");
  const saved = await app.download("download");
  expect([saved.name, saved.buffer.toString()]).toEqual(["mozaika.txt", "20 30\n!....\n.rrr.\n.ryr.\n.rrr.\n.....\n"]);

  await app.open("mozaika");
  await app.upload(saved);
  await app.followHints();
  await expect(page.locator(".hura")).toBeVisible();
});

test("the keyboard paints, and undo and redo follow", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await page.locator("textarea").fill("9 9\n!...");
  await page.keyboard.press("Escape");
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "g", "ArrowRight", "Alt+*"]) await page.keyboard.press(key);
  await expect(page.locator("textarea")).toHaveValue("9 9\n!rg*\n");
  await page.keyboard.press("Control+z");
  await app.press("undo");
  await app.press("redo");
  await expect(page.locator("textarea")).toHaveValue("9 9\n!rg.\n");
});

test("the text and the verdict are live, and the draft survives a reload", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await page.locator("textarea").fill("9 9\n!r*g");
  await expect(page.locator(".editor")).toHaveAttribute("data-verdict", "lost");
  await page.locator("textarea").fill("9 9\n!r?g");
  await app.reload();
  await expect(page.locator(".editor")).toContainText("Line 2, column 3");
  await expect(page.locator("textarea")).toHaveValue("9 9\n!r?g");
  await expect(page.locator(".mosaic .target")).toHaveCount(2);
});

test("any level opens, is tried, and the editor is as it was left", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await app.press("levels");
  await page.locator('[data-level="02-smajlik"]').click();
  await app.press("try");
  await expect(app.root).toHaveAttribute("data-rows", "8");
  await page.getByRole("link", { name: "Back to the editor" }).click();
  await expect(page.getByLabel("Name")).toHaveValue("Smiley");
});
