import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";

import jsQR from "jsqr";
import { PNG } from "pngjs";

import { level } from "./app.js";
import { expect, test } from "./fixtures.js";

const content = (link) => inflateSync(Buffer.from(link.split("s=1.")[1], "base64url")).toString();

/** A list that does not compress. */
const noise = (pairs) => Array.from({ length: pairs }, (_, index) => `${index};${createHash("sha1").update(`${index}`).digest("hex")}`).join("\n");

test("the QR code holds the link, and the link holds the level and its deal", async ({ app, other, page }) => {
  await app.open("mozaika");
  await app.upload(level("!rgbyrgby/........."));
  const link = await app.shareLink();
  const code = PNG.sync.read(await page.locator(".qr").screenshot());
  expect(code.width).toBeGreaterThan(550);
  expect(jsQR(new Uint8ClampedArray(code.data), code.width, code.height).data).toBe(link);
  const requests = [];
  other.page.on("request", (request) => requests.push(request.url()));
  await other.page.goto(link);
  await expect(other.root).toHaveAttribute("data-queue", await app.root.getAttribute("data-queue"));
  expect(requests.join()).not.toContain("s=1.");
});

test("a triangle link holds no names and does not cost the game in progress", async ({ app, other }) => {
  await app.open("trojuholnik?n=5&moves=1-2,3-4");
  await app.settings(async (dialog) => {
    await dialog.getByLabel("Blue", { exact: true }).fill("Eva");
    await app.page.keyboard.press("Enter");
  });
  const link = await app.shareLink();
  expect(content(link)).not.toContain("Eva");
  await other.open("trojuholnik?moves=6-7");
  await other.page.goto(link);
  await expect(other.edge("3-4")).toHaveAttribute("data-owner", "red");
  await other.press("take-back");
  await expect(other.edge("6-7")).toHaveAttribute("data-owner", "blue");
});

test("a text deck travels in a link, without names", async ({ app, other, page }) => {
  await app.open("pexeso?players=Eva");
  await app.open("pexeso/deck");
  await page.locator("textarea").fill("kôň\nžaba");
  await app.press("play");
  await app.root.waitFor();
  const link = await app.shareLink();
  expect(content(link)).not.toContain("Eva");
  await other.page.goto(link);
  await other.finishPexeso();
  await expect(other.page.locator(".revision")).toContainText("žaba");
});

test("what is too big for a code or a link is offered as a file, with the reason", async ({ app, other, page }) => {
  await app.open("pexeso/deck");
  await page.locator("textarea").fill(noise(100));
  await app.shareLink();
  await expect(app.dialog).toContainText("too much for a readable QR code");
  await page.keyboard.press("Escape");
  await page.locator("textarea").fill(noise(400));
  await app.press("share");
  await expect(app.dialog).toContainText("does not fit in a link");
  await other.open("");
  await other.drop([await app.download("share-file")]);
  await expect(other.cards("down")).toHaveCount(36);
  await app.drop([{ name: "deck.trojhra", mimeType: "", buffer: readFileSync("tests/frozen/v1/deck.trojhra") }]);
  await expect(page.locator("[data-pair]")).toHaveCount(3);
  await app.press("share");
  await expect(app.dialog).toContainText("pictures and sounds do not fit");
});

test("a cut, altered, newer or over-expanding link gets a message and harms nothing", async ({ app }) => {
  await app.open("trojuholnik?moves=1-2");
  const packed = (await app.shareLink()).split("s=")[1];
  for (const [broken, message] of [
    [packed.slice(0, -4), "cut off or altered"],
    [packed.slice(0, 30) + (packed[30] === "A" ? "B" : "A") + packed.slice(31), "cut off or altered"],
    [`3${packed.slice(1)}`, "newer release"],
    [`1.${deflateSync(Buffer.alloc(50e6)).toString("base64url")}`, "too much data"],
  ]) {
    await app.open(`trojuholnik?s=${broken}`);
    await expect(app.alert).toContainText(message);
    await expect(app.coloured()).toHaveCount(1);
  }
});

test("links of the first release still open", async ({ app }) => {
  const [mosaic, triangle, pexeso] = readFileSync("tests/frozen/v1/links.txt", "utf8").split("\n").map((link) => link.slice(2));
  await app.open(mosaic);
  await expect(app.root).toHaveAttribute("data-queue", "ygrbr");
  await app.open(triangle);
  await expect(app.coloured()).toHaveCount(2);
  await app.open(pexeso);
  await expect(app.cards("down")).toHaveCount(4);
});

test("a backup brings everything to another computer and merges with what is there", async ({ app, other }) => {
  const restore = async (target, backup) => {
    await target.press("settings");
    await target.button("backup-file").setInputFiles(backup);
    await expect(target.dialog).toContainText("Záloha je načtena: 1 úroveň, 1 balíček.");
  };
  await app.open("");
  await restore(app, "tests/frozen/v1/backup.trojhra");
  await other.open("mozaika");
  await other.upload(level("!y", "Chodba.txt"));
  await restore(other, await app.download("backup"));
  await other.page.reload();
  await expect(other.page.locator("html")).toHaveAttribute("data-contrast");
  await other.press("levels");
  await other.expectItems(["Chodba", "Chodba 2", "Skica"]);
  await expect(other.dialog).toContainText("hotovo 1 /");
  await other.open("pexeso");
  await other.press("decks");
  await other.dialog.getByRole("group", { name: "Zvieratá" }).getByRole("button", { name: "Upravit" }).click();
  await expect(other.page.getByAltText("pes").first()).toHaveJSProperty("naturalWidth", 24);
});

test("two tabs keep each other's levels", async ({ app, context, visit }) => {
  const second = await visit(await context.newPage());
  for (const tab of [app, second]) await tab.open("mozaika");
  await app.upload(level("!r", "a.txt"));
  await second.upload(level("!.g", "b.txt"));
  await app.upload(level("!..b", "c.txt"));
  await second.press("levels");
  await second.expectItems(["a", "b", "c"]);
});
