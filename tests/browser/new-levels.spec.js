// Generated levels, levels from pictures, and the editor's tools.
import { PNG } from "pngjs";

import { file } from "./app.js";
import { expect, test } from "./fixtures.js";

const rowsOf = async (app) => (await app.button("level-text").inputValue()).trim().split("\n").slice(1);

test("a seed gives one level everywhere, and a liked one is kept once", async ({ app, other }) => {
  for (const device of [app, other]) await device.open("mozaika?generate=hard&seed=7");
  const rows = await app.root.getAttribute("data-level");
  await expect(other.root).toHaveAttribute("data-level", rows);
  await app.followHints();
  await app.button("keep").dblclick();
  await app.press("edit");
  expect((await rowsOf(app)).join("/")).toBe(rows);
  await app.open("library");
  await app.expectItems(["Hard mosaic no. 7"]);
  await other.press("easy");
  await expect(other.root).not.toHaveAttribute("data-level", rows);
});

test("a picture becomes a level beside the drawing that was open", async ({ app, page }) => {
  const png = new PNG({ width: 300, height: 200 });
  for (let at = 0; at < 60_000; at++) {
    const [x, y] = [at % 300, Math.floor(at / 300)];
    if (Math.hypot(x - 150, y - 100) < 80) png.data.set(x < 150 ? [230, 20, 20, 255] : [20, 60, 220, 255], at * 4);
  }
  await app.open("mozaika/editor");
  await app.button("level-text").fill("30 30\n!y");
  await app.button("level-picture").setInputFiles(file("Logo.png", PNG.sync.write(png), "image/png"));
  await app.button("picture-size").selectOption("12");
  await expect.poll(async () => (await rowsOf(app)).length).toBe(12);
  for (const row of await rowsOf(app)) expect(row).toMatch(/^\.[.r!]{5}[.b!]{5}\.$/);
  await expect(page.locator(".editor")).toHaveAttribute("data-verdict", "winnable");
  await app.drop([file("Broken.png", "no picture", "image/png")]);
  await expect(app.alert).toContainText("Broken.png");
  await app.open("library");
  await expect(page.locator("[data-item]")).toHaveCount(2);
});

test("fill, line and mirror draw, and Repair is one step", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await app.button("level-text").fill(`30 30\n!....\n${".....\n".repeat(4)}`);
  const cell = async (row, col) => {
    const box = await page.locator(".mosaic").boundingBox();
    return [box.x + ((col + 0.5) * box.width) / 5, box.y + ((row + 0.5) * box.height) / 5];
  };
  await app.press("fill");
  await page.mouse.click(...(await cell(2, 2)));
  await page.locator('[data-brush="*"]').click();
  await app.press("line");
  await app.press("mirror");
  await page.mouse.click(...(await cell(3, 0)));
  await page.mouse.click(...(await cell(4, 1)));
  const drawn = ["!rrrr", "rrrrr", "rrrrr", "*rrr*", "r*r*r"];
  await expect.poll(() => rowsOf(app)).toEqual(drawn);
  await expect(page.locator(".editor")).toHaveAttribute("data-verdict", "lost");
  await app.button("repair").dblclick();
  await expect(page.locator(".editor")).toHaveAttribute("data-verdict", "winnable");
  await app.press("undo");
  expect(await rowsOf(app)).toEqual(drawn);
});
