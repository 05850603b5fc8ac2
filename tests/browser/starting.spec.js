// From the home page to the first move.

import { limitStorage } from "./app.js";
import { expect, test } from "./fixtures.js";

const card = (app, game) => app.page.locator(`.game-card[href="#/${game}"]`);

test("home leads a newcomer through the campaign and shows what can be continued", async ({ app, page }) => {
  await app.open("");
  await card(app, "mozaika").dblclick();
  await expect(app.root).toContainText("Traffic light");
  await app.followHints();
  await page.keyboard.press("Escape");
  await card(app, "mozaika").filter({ hasText: "Smiley" }).click();
  await app.followOneHint();
  const queue = await app.root.getAttribute("data-queue");
  await app.open("trojuholnik?moves=1-2");
  await app.open("pexeso");
  await app.open("");
  await expect(page.locator(".go b")).toHaveText(["Carry on", "Carry on", "Play"]);
  await card(app, "mozaika").click();
  await expect(app.root).toHaveAttribute("data-queue", queue);
});

test.describe("before the module arrives", () => {
  test.use({ serviceWorkers: "block" });

  test("home reads in the chosen language, its links work, and no font is fetched", async ({ app, page }) => {
    await app.open("?lang=cs");
    await page.goto("about:blank");
    const held = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
    const fonts = [];
    page.on("request", (request) => request.url().endsWith(".woff2") && fonts.push(request));
    await page.goto(app.url, { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Mozaika", "Trojúhelník", "Pexeso"], { useInnerText: true });
    await card(app, "mozaika").click();
    await expect(page.locator(".loading")).toBeVisible();
    expect(fonts).toEqual([]);
    await (await held).continue();
    await expect(app.root).toContainText("Semafor");
    await expect(page.locator("h1")).toHaveCSS("font-family", /^Nunito/);
  });
});

test("the font has every Slovak and Czech letter", async ({ app, page }) => {
  await app.open("");
  await page.locator("[data-font]").waitFor();
  const missing = await page.evaluate(() => {
    const pen = document.createElement("canvas").getContext("2d");
    const width = (letter, fallback) => Object.assign(pen, { font: `99px Nunito, ${fallback}` }).measureText(letter).width;
    const letters = "áäčďéěíĺľňóôŕřšťúůýž";
    return [...letters, ...letters.toUpperCase(), "Ж"].filter((letter) => width(letter, "serif") !== width(letter, "monospace"));
  });
  expect(missing).toEqual(["Ж"]);
});

test("Pexeso's players and size are behind one button, and the names return", async ({ app, page }) => {
  await app.open("pexeso?players=Levy,Sovy,Líšky");
  await app.choose("alone");
  await expect(page.locator("[data-player]")).toHaveCount(1);
  await app.choose("together");
  await app.press("choices");
  await app.button("small-board").dblclick();
  await app.reload();
  await expect(app.cards("down")).toHaveCount(12);
  await expect(page.locator("[data-player]")).toContainText(["Levy", "Sovy", "Líšky"]);
  await app.choose("against-computer");
  await expect(page.locator("[data-player]").last()).toContainText("Computer");
});

test("Trojuholník's opponent and size are a tap each, even with full storage", async ({ app, page }) => {
  await page.addInitScript(limitStorage);
  await app.open("trojuholnik");
  await app.setFull(true);
  await app.press("against-computer");
  await app.press("small-board");
  await app.lines("1-2");
  await expect(app.coloured()).toHaveCount(2);
  await expect(page.locator("[data-vertex]")).toHaveCount(5);
  await expect(app.button("together")).toHaveCount(0);
});

for (const [route, label] of [["pexeso", "Name of player 1"], ["trojuholnik?moves=1-2,3-4", "Blue"]]) {
  test(`closing the settings of ${route} keeps a typed name`, async ({ app }) => {
    await app.open(route);
    await app.settings(async (dialog) => {
      await dialog.getByLabel(label, { exact: true }).pressSequentially("Malé levy");
      await dialog.getByRole("button", { name: "Close" }).click();
    });
    await app.reload();
    await expect(app.root).toContainText("Turn: Malé levy");
  });
}

test("a setting that starts another game leaves the dialog open and the old game at hand", async ({ app }) => {
  await app.open("trojuholnik?moves=1-2");
  await app.settings(async (dialog) => {
    for (const vertices of ["8", "9"]) await dialog.getByLabel("Vertices").selectOption(vertices);
    await expect(app.vertex(9)).toBeAttached();
    await app.press("earlier-game");
  });
  await expect(app.coloured()).toHaveCount(1);
});
