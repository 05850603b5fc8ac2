import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

import { unzipSync } from "fflate";

import { serve } from "../../scripts/lib/server.js";
import { level } from "./app.js";
import { expect, test } from "./fixtures.js";
import { controlled } from "./worker.js";

test.use({ serviceWorkers: "allow" });

async function playAsPupil(app) {
  await app.open("mozaika?level=01-semafor");
  await app.followHints();
  await app.open("trojuholnik?computer=blue&strength=perfect");
  await expect(app.coloured()).toHaveCount(1);
  await app.open("pexeso?cards=4&deck=pictures");
  await app.finishPexeso();
  await expect(app.page.locator(".revision img").first()).not.toHaveJSProperty("naturalWidth", 0);
  await app.open("pexeso?deck=wild-picture-de&mode=learn");
  await expect(app.card(1).locator("img")).toHaveAttribute("src", /<path|%3Cpath/);
  await app.open("mozaika/program");
  await app.button("run").waitFor();
}

async function playEverything(app) {
  await playAsPupil(app);
  await app.open("pexeso/deck");
  await app.page.getByLabel("Paste or type").fill("a - 1\nb - 2");
  await expect.poll(() => app.pairs()).toEqual(["a/1", "b/2"]);
  await app.button("deck-file").setInputFiles("tests/cases/workbooks/numbers.xlsx");
  await expect.poll(() => app.pairs()).toContain("štvrtina/25%");
}

test("after one visit every game plays with the server gone, and the app can be installed", async ({ playwright, visit }, { outputDir }) => {
  const site = await serve({ folder: "dist", path: "/hry/" });
  // Only a lasting profile can install an app.
  const context = await playwright.chromium.launchPersistentContext(outputDir, { executablePath: process.env.CHROMIUM });
  const app = await visit(await context.newPage(), site.url);
  await app.open("pexeso?deck=wild-picture-en");
  await controlled(app.page);
  const browser = await context.newCDPSession(app.page);
  expect(await browser.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  site.close();
  await app.page.reload();
  await app.open("mozaika");
  await expect(app.root).toHaveAttribute("data-cols", "9");
  await playAsPupil(app);
  await context.close();
});

test.describe("while the main module is on its way", () => {
  test.use({ serviceWorkers: "block" });

  const TEACHER_ROUTES = ["mozaika/editor", "pexeso/deck?lang=sk", "pexeso/print", "library", "lesson/edit", "lesson/print"];
  for (const route of [...TEACHER_ROUTES, "", "mozaika", "pexeso?deck=pictures", "lesson", "mozaika/program"]) {
    const isTeachers = TEACHER_ROUTES.includes(route);
    test(`#/${route} ${isTeachers ? "asks for the teacher's part" : "does not wait for the teacher's part"}`, async ({ app, page }) => {
      let requests = 0;
      page.on("request", (request) => request.url().includes("trojhra-teacher-") && requests++);
      const held = new Promise((resolve) => page.route("**/*_bg.wasm", resolve));
      await page.goto(`${app.url}#/${route}`, { waitUntil: "domcontentloaded" });
      await expect.poll(() => requests).toBe(isTeachers ? 1 : 0);
      await (await held).continue();
      await page.locator("main").waitFor();
      await page.locator("[data-font]").waitFor();
      expect(requests).toBe(isTeachers ? 1 : 0);
    });
  }
});

test.describe("while the later parts are on their way", () => {
  test.use({ serviceWorkers: "block" });

  test("a link's game plays, and its level or deck joins the library when they come", async ({ app, page, other }) => {
    await other.open("mozaika");
    await other.upload(level("!r", "Chodba.txt"));
    const ownLevel = new URL(await other.linkBehind("share")).hash;
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route(/trojhra-(menus|lessons|teacher)-/, (route) => arrival.then(() => route.continue()));
    for (const link of [ownLevel, ...readFileSync("tests/frozen/v1/links.txt", "utf8").match(/#\/\S+/g)]) {
      await page.goto(app.url + link);
      await expect(app.root).toHaveAttribute("data-game", link.match(/\w+/)[0]);
    }
    await app.card(1).click();
    await app.press("settings");
    await expect(app.dialog).toContainText("Loading");
    arrive();
    await expect(app.dialog.getByLabel("Language")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(app.cards("up")).toHaveCount(1);
    await app.open("library");
    await expect(page.locator("[data-item=level]")).toHaveCount(1);
    await expect(page.locator("[data-item=deck]")).toHaveCount(1);
  });
});

test("on plain HTTP everything else works", async ({ playwright, site, visit }) => {
  const browser = await playwright.chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--host-resolver-rules=MAP skola.test 127.0.0.1", "--no-proxy-server"] });
  const app = await visit(await browser.newPage(), site.url.replace("127.0.0.1", "skola.test"));
  await playEverything(app);
  expect(await app.page.evaluate(() => isSecureContext)).toBe(false);
  await app.shareLink();
  await app.page.getByRole("button", { name: "Copy" }).click();
  await expect(app.dialog).toContainText("Copied");
  await browser.close();
});

test("the one file runs alone from a disk, and shares by a set address or a file", async ({ page, visit, other }, { outputDir }) => {
  cpSync("dist/trojhra.html", join(outputDir, "trojhra.html"));
  const app = await visit(page, pathToFileURL(join(outputDir, "trojhra.html")).href);
  await playEverything(app);
  await app.open("trojuholnik?moves=1-2");
  await app.press("share");
  await expect(app.dialog).toContainText("has no web address");
  await other.open("");
  await other.drop([await app.download("share-file")]);
  await expect(other.coloured()).toHaveCount(1);
  await page.getByLabel("public address").fill(other.url);
  await expect(app.button("share-link")).toHaveValue(new RegExp(`^${other.url}#/trojuholnik\\?s=1\\.`));
});

test("the site and the one file carry the notice of every crate, the font and the pictures", async ({ page }) => {
  const notices = readFileSync("dist/LICENSE.txt", "utf8");
  const crates = readFileSync("Cargo.toml", "utf8").split("[dev-dependencies]")[0].split("[dependencies]")[1].match(/^(?!version|features)[\w-]+(?= =)/gm);
  for (const name of crates) expect(notices).toMatch(RegExp(`^${name} \\d`, "m"));
  for (const words of ["SIL OPEN FONT LICENSE", "Twemoji", "UNICODE LICENSE V3", "Apache License"]) expect(notices).toContain(words);
  await page.goto(pathToFileURL("dist/trojhra.html").href);
  expect(await page.locator("#licences").textContent()).toBe(notices);
});

test("the site's page on a disk points to the one file", async ({ page }) => {
  await page.goto(`${pathToFileURL("dist/index.html").href}#/pexeso`);
  await expect(page.getByRole("alert")).toContainText("open the file trojhra.html");
  await page.getByRole("link").click();
  await expect(page.locator("[data-card]")).toHaveCount(36);
});

test("the zip is the whole site", async ({ page, visit }, { outputDir }) => {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync("dist/trojhra-site.zip")))) {
    mkdirSync(dirname(join(outputDir, name)), { recursive: true });
    writeFileSync(join(outputDir, name), bytes);
  }
  const site = await serve({ folder: outputDir, path: "/a/b/c/" });
  const app = await visit(page, site.url);
  await app.open("guide");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "one file" }).click()]);
  expect(readFileSync(await download.path()).equals(readFileSync("dist/trojhra.html"))).toBe(true);
  await playEverything(app);
  site.close();
});

test("the page's policy stops a request to another origin", async ({ page, site }) => {
  const elsewhere = await serve({ folder: "dist" });
  await page.goto(site.url);
  const stoppedBy = await page.evaluate((url) => new Promise((resolve) => {
    addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
    fetch(url, { mode: "no-cors" }).then(() => resolve("nothing"), () => {});
  }), elsewhere.url);
  expect(stoppedBy).toBe("connect-src");
  elsewhere.close();
});

test.describe("a game's link", () => {
  test.use({ serviceWorkers: "block", expectedErrors: /Failed to (fetch|load resource)/ });

  for (const [game, dialog] of [["mozaika", "levels"], ["trojuholnik", "puzzles"], ["pexeso", "decks"]]) {
    test(`plays ${game} with its own part alone, and a dialog that did not arrive can be tried again`, async ({ app, page }) => {
      await page.route(RegExp(`trojhra-(?!start-|play-|.*${game}-)[\\w-]+-\\w+\\.wasm`), (route) => route.abort());
      await app.open(game);
      await expect(app.root).toHaveAttribute("data-phase", "playing");
      await app.press(dialog);
      await app.button("retry").waitFor();
      await page.unrouteAll();
      await app.press("retry");
      await expect(app.dialog.locator("h3").first()).toBeVisible();
    });
  }
});
