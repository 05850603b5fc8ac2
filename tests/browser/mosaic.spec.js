import { readFileSync, readdirSync } from "node:fs";

import { file, largeLevel, level } from "./app.js";
import { expect, test } from "./fixtures.js";

const cases = (folder) => readdirSync(`tests/cases/levels/${folder}`).map((name) => file(name, readFileSync(`tests/cases/levels/${folder}/${name}`)));

test("the default level is played to HURA by keys", async ({ app }) => {
  await app.open("mozaika?seed=1");
  await expect(app.root).toHaveAttribute("data-queue", "ygrbr");
  const box = await app.piece.boundingBox();
  expect(box.width / box.height).toBeCloseTo(30 / 20, 1);
  await app.arrows("UL");
  await expect(app.piece).toHaveAttribute("data-col", "2");
  await app.arrows("RRRUU");
  await expect(app.root).toHaveAttribute("data-queue", "grbry");
  await expect(app.root).toContainText("The piece fell off");
  expect(await app.beeps()).toBe(0);
  await app.arrows("RRRD" + "RRD" + "DDRR");
  expect(await app.beeps()).toBe(3);
  await app.arrows("RRRRRRDD" + "RRRRDDL");
  await expect(app.root).toHaveAttribute("data-phase", "over");
  await expect(app.page.locator(".hura")).toHaveText("HURA");
});

test("undo, redo and the moving piece survive a reload", async ({ app }) => {
  await app.open("mozaika?seed=1");
  await app.arrows("DDRRR" + "RR");
  await app.reload();
  await expect(app.piece).toHaveAttribute("data-col", "4");
  await app.press("undo");
  await app.press("undo");
  await expect(app.root).toHaveAttribute("data-queue", "ygrbr");
  await app.press("redo");
  await app.press("redo");
  await expect(app.root).toHaveAttribute("data-queue", "grbr");
  await expect(app.piece).toHaveAttribute("data-col", "4");
});

test("arrows neither scroll the page nor go dead after a click", async ({ app, page }) => {
  await app.open("mozaika");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.wouldScroll = !event.defaultPrevented)));
  for (const id of ["sound", "hint", "restart", "undo"]) {
    await app.press(id);
    const before = Number(await app.piece.getAttribute("data-col"));
    await app.arrows("R");
    await expect(app.piece).toHaveAttribute("data-col", String(before + 1));
  }
  expect(await page.evaluate(() => window.wouldScroll)).toBe(false);
});

test("every way of saving a level opens it", async ({ app }) => {
  await app.open("mozaika");
  for (const saved of cases("same")) {
    await app.upload(level("!r"));
    await app.button("level-file").setInputFiles(saved);
    await expect(app.root, saved.name).toHaveAttribute("data-cols", "9");
    await expect(app.alert).toHaveText("");
  }
});

test("a refused file names its fault and leaves the game, and works once it is mended", async ({ app }) => {
  await app.open("mozaika?seed=1");
  await app.arrows("R");
  for (const refused of [...cases("refused"), file("huge.txt", Buffer.alloc(2 ** 20 + 1, "."))]) {
    await app.button("level-file").setInputFiles(refused);
    await expect(app.alert).toContainText(refused.name);
    const [, line, column] = refused.name.match(/line-(\d)(?:-column-(\d))?/) ?? [];
    if (line) await expect(app.alert).toContainText(column ? `Line ${line}, column ${column}` : `Line ${line}`);
    await expect(app.piece).toHaveAttribute("data-col", "3");
  }
  await expect(app.alert).toContainText("1 MB");
  await expect(app.button("level-file")).toHaveValue("");
  await app.upload(level("!r", "huge.txt"));
  await expect(app.alert).toHaveText("");
});

test("a level dropped on the home page starts", async ({ app }) => {
  await app.open("");
  await app.drop([level("!.r")]);
  await expect(app.root).toHaveAttribute("data-cols", "3");
});

test.describe("levels on the site", () => {
  test.use({ expectedErrors: /404/ });

  test("one that the host added or replaced opens, and a missing one is reported", async ({ app, page }) => {
    await page.route("**/levels/{mozaika,5a}.txt", (route) => route.fulfill({ body: route.request().url().includes("5a") ? "9 9\n!.r" : "9 9\n!r" }));
    await app.open("mozaika");
    await expect(app.root).toHaveAttribute("data-cols", "2");
    await app.open("mozaika?level=5a");
    await expect(app.root).toHaveAttribute("data-cols", "3");
    await app.open("mozaika?level=nope");
    await expect(app.alert).toContainText("level=nope");
    await expect(app.root).toHaveAttribute("data-cols", "3");
  });
});

test("deals are fair unless the exam's shuffle is asked for", async ({ app }) => {
  const verdicts = async (deal) => {
    await app.open(`mozaika?deal=${deal}`);
    await app.upload(level("*****/*!rg*/*****"));
    const seen = new Set();
    for (let round = 0; round < 25; round++) {
      await app.settings((dialog) => dialog.getByRole("button", { name: "Shuffle again" }).click());
      seen.add(`${await app.root.getAttribute("data-queue")} ${await app.root.getAttribute("data-verdict")}`);
    }
    return [...seen].sort();
  };
  expect(await verdicts("fair")).toEqual(["gr winnable"]);
  expect(await verdicts("any")).toEqual(["gr winnable", "rg lost"]);
});

test("a level that no deal wins loads with its faults marked", async ({ app, page }) => {
  await app.open("mozaika");
  await app.upload(level("!r*g"));
  await expect(app.root).toHaveAttribute("data-verdict", "lost");
  await expect(app.root).toContainText("1 marked target");
  await expect(page.locator(".fault path")).toHaveAttribute("d", /^M3 0[^M]*$/);
});

test("a losing move is told at once and can be taken back", async ({ app }) => {
  await app.open("mozaika");
  await app.upload(level("r!rg"));
  while (!(await app.root.getAttribute("data-queue")).startsWith("r")) await app.arrows("U");
  await app.arrows("R");
  await expect(app.root).toContainText("can no longer be won");
  await app.arrows("UU");
  await app.press("rescue");
  await expect(app.root).toHaveAttribute("data-verdict", "winnable");
  await app.settings((dialog) => dialog.getByLabel("Say when").uncheck());
  await app.arrows("R");
  await expect(app.root).toHaveAttribute("data-verdict", "lost");
  await expect(app.root).not.toContainText("can no longer be won");
});

test("the solution plays itself, stops on request and does not survive a restart", async ({ app, page }) => {
  await page.clock.install();
  await app.open("mozaika?level=07-kvietok");
  for (const stop of ["solution", "restart"]) {
    await app.press("solution");
    await expect(app.button("solution")).toHaveText("Stop");
    await app.press(stop);
    const steps = await page.locator(".steps").textContent();
    await page.clock.runFor(2000);
    await expect(page.locator(".steps")).toHaveText(steps);
  }
  await app.open("mozaika?level=01-semafor");
  await app.press("solution");
  await expect(app.root).toHaveAttribute("data-phase", "over");
  await expect(app.root).not.toContainText("Best");
});

test("the campaign records the best and leads on", async ({ app }) => {
  await app.open("mozaika?level=01-semafor");
  await app.followHints();
  await app.press("next-level");
  await expect(app.root).toContainText("Smiley");
  await app.press("levels");
  await expect(app.dialog).toContainText("Campaign: 1 of");
  await expect(app.dialog.locator('[data-level="01-semafor"]')).toContainText("8 steps");
});

test("my levels: several files at once, numbered, renamed, deleted and brought back", async ({ app, page }) => {
  await app.open("mozaika");
  await app.button("level-file").setInputFiles([level("!r"), level("!x", "bad.txt"), level("!.g"), level("!r", "copy.txt")]);
  await expect(app.alert).toContainText("bad.txt");
  await page.reload();
  await app.open("mozaika");
  await app.press("levels");
  await app.expectItems(["bad", "copy", "mozaika", "mozaika 2"]);
  await app.item("mozaika 2").getByTestId("item-more").click();
  await app.dialog.getByLabel("Name", { exact: true }).fill("<b>zelená</b>");
  await page.keyboard.press("Enter");
  await app.item("<b>zelená</b>").getByRole("button", { name: "Delete" }).click();
  await app.dialog.getByRole("button", { name: "Bring back" }).click();
  await app.dialog.getByRole("group", { name: "<b>zelená</b>" }).getByRole("button", { name: "Play" }).click();
  await expect(app.root).toHaveAttribute("data-queue", "g");
});

test("a large board follows the piece, and a setting shows true pixels", async ({ app }) => {
  await app.open("mozaika");
  await app.upload(largeLevel(200));
  await expect(app.root).toHaveAttribute("data-verdict", "winnable");
  await app.arrows("R".repeat(70));
  await expect(app.piece).toHaveAttribute("data-col", "71");
  await expect(app.piece).toBeInViewport({ ratio: 0.9 });
  expect((await app.piece.boundingBox()).height).toBeGreaterThan(16);
  await app.settings(async (dialog) => {
    await dialog.getByText("Advanced").click();
    await dialog.getByLabel("Board size").selectOption("pixels");
  });
  const { width, height } = await app.piece.boundingBox();
  expect([width, height].map(Math.round)).toEqual([30, 20]);
});
