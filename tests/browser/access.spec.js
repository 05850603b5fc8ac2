import { level } from "./app.js";
import { expect, test } from "./fixtures.js";

test("high contrast is switched on in the settings", async ({ app, page }) => {
  await app.open("");
  await app.settings((dialog) => dialog.getByLabel("High contrast").check());
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

const spoken = (page) => page.locator(".game [aria-live]");

async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

test("the keyboard alone plays Trojuholník, and each move is spoken", async ({ app, page }) => {
  await app.open("trojuholnik?n=3");
  await app.vertex(1).waitFor();
  await keys(page, "Tab", "Enter", "ArrowRight", "Space");
  await expect(spoken(page)).toHaveText("Blue: line 1-2. Turn: Red");
  await expect(app.vertex(2)).toHaveAccessibleName("Vertex 2. Blue lines: 1. Red lines: none.");
  await expect(app.vertex(2).locator(".reach")).not.toHaveCSS("stroke", "none");
  await keys(page, "Enter", "ArrowRight", "Enter", "Enter", "ArrowRight", "Enter");
  await expect(spoken(page)).toContainText("A draw!");
});

test("the keyboard alone plays Pexeso, and no hidden card is spoken", async ({ app, page }) => {
  await app.open("pexeso?cards=4&seed=1");
  await keys(page, "ArrowRight", "Enter");
  await expect(spoken(page)).toContainText("A1: anchor");
  await expect(app.card(1)).toHaveCSS("outline-style", "solid");
  expect(await app.root.ariaSnapshot()).not.toContain("snail");
  await keys(page, "ArrowDown", "Space", "ArrowRight", "Enter", "ArrowUp", "Enter");
  await expect(spoken(page)).toContainText("A pair! Winner: Player 1!");
});

test("Mozaika speaks the piece's place and surroundings, and lists its keys", async ({ app, page }) => {
  await app.open("mozaika");
  await app.upload(level("!.r/.*."));
  await app.arrows("RD");
  await expect(spoken(page)).toHaveText("Blocked. Piece: red, row 1, column 2. Up: edge. Down: wall. Left: start. Right: red.");
  await app.arrows("R");
  await expect(spoken(page)).toHaveText("HURA");
  await app.press("rules");
  await expect(app.dialog.locator("dt")).toContainText(["Ctrl+Z", "Esc"]);
});

test("colours carry symbols and patterns until that is switched off", async ({ app, page }) => {
  const looks = async () => {
    await app.open("mozaika");
    const pieces = await page.locator(".queue i").evaluateAll((pieces) => pieces.map((piece) => getComputedStyle(piece).backgroundImage));
    await app.open("trojuholnik?moves=1-2,3-4");
    const lines = await app.coloured().evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray));
    return [new Set(pieces).size, new Set(lines).size];
  };
  expect(await looks()).toEqual([4, 2]);
  await app.settings((dialog) => dialog.getByLabel("symbols and patterns").uncheck());
  expect(await looks()).toEqual([1, 1]);
});
