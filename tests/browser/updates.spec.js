// A browser meets a server in the middle of an upload, or its own caches go bad.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { serve } from "../../scripts/lib/server.js";
import { expect, test as base } from "./fixtures.js";
import { controlled, lastPartLoaded, update } from "./worker.js";

const SCRIPT = /^trojhra-\w+\.js$/;
const MODULE = /_bg\.wasm$/;
const PART = /^trojhra-teacher-/;
const PAGE = /^index\.html$/;
/** A custom section named "next", which changes a module's hash and nothing else. */
const EMPTY_SECTION = "\x00\x05\x04next";

const test = base.extend({
  /** A server of the test's own, which lets browsers keep whatever it answers. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  host: async ({}, use) => {
    const host = await serve({ folder: "dist", path: "/hry/", maxAge: 3600 });
    await use(host);
    host.close();
  },
  next: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use, { project, workerIndex }) => use(nextRelease(join(project.outputDir, `release-${workerIndex}`))),
    { scope: "worker" },
  ],
  app: async ({ page, visit, host }, use) => use(await visit(page, host.url)),
});

test.use({ serviceWorkers: "allow" });

/** The next release: another word in the app, and another hash for each piece of its code. */
function nextRelease(folder) {
  const [app, next] = ["app", "next"].map((name) => join(folder, name));
  cpSync("target/app", app, { recursive: true });
  for (const name of readdirSync(app).filter((name) => name.endsWith(".wasm"))) {
    const code = readFileSync(join(app, name), "latin1").replace("Whoever closes a triangle loses", "Whoever closes a triangle LOSES");
    writeFileSync(join(app, name), code + EMPTY_SECTION, "latin1");
  }
  appendFileSync(join(app, "trojhra.js"), "window.isNextRelease = true;");
  execFileSync("node", ["scripts/lib/package.js", app, next]);
  return next;
}

const nameIn = (folder, pattern) => readdirSync(folder).find((name) => pattern.test(name));
const halve = (path) => truncateSync(path, statSync(path).size >> 1);

function copyOf(folder) {
  const copy = test.info().outputPath("copy");
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function spoiled(folder, pattern, spoil) {
  const copy = copyOf(folder);
  spoil(join(copy, nameIn(copy, pattern)));
  return copy;
}

/** Leaves the browser with a release in its cache and a game of one line. */
async function firstVisit(app) {
  await app.open("trojuholnik?moves=1-2");
  await controlled(app.page);
}

/** As `firstVisit`, on a device where a teacher has worked. */
async function teachersVisit(app) {
  await app.open("guide");
  const isKept = (file) => app.page.evaluate(async (file) => Boolean(await caches.match(file)), file);
  for (const file of readdirSync("dist").filter((name) => /^trojhra-(teacher|presenting|reader)-/.test(name))) await expect.poll(() => isKept(file)).toBe(true);
  await firstVisit(app);
}

const halveInCache = (page, file) => page.evaluate(async (file) => {
  const cache = await caches.open((await caches.keys()).at(-1));
  const whole = await cache.match(file);
  const bytes = await whole.arrayBuffer();
  await cache.put(file, new Response(bytes.slice(0, bytes.byteLength / 2), { headers: whole.headers }));
}, file);

async function forgetDownloads(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
}

function countLoads(page) {
  const loads = { count: 0 };
  page.on("request", (request) => request.isNavigationRequest() && loads.count++);
  return loads;
}

test("a new release arrives whole, without interrupting a game", async ({ app, page, host, next }) => {
  const halfUploaded = copyOf("dist");
  cpSync(next, halfUploaded, { recursive: true, filter: (path) => !path.endsWith("index.html") });
  await firstVisit(app);
  await app.vertex(3).click();
  host.folder = halfUploaded;
  expect(await update(page)).toBe("redundant");
  host.folder = next;
  expect(await update(page)).toBe("activated");
  await app.vertex(4).click();
  await expect(app.root).toContainText("triangle loses");
  host.close();
  await page.reload();
  await expect(app.root).toContainText("triangle LOSES");
  await expect(app.coloured()).toHaveCount(2);
});

const BAD_UPLOADS = [
  ["half of the module", MODULE, halve],
  ["half of the script", SCRIPT, halve],
  ["a 404 for the module", MODULE, rmSync],
];

for (const [fault, pattern, spoil] of [...BAD_UPLOADS, ["half of the page", PAGE, halve]]) {
  test(`an update that meets ${fault} waits until the upload is whole`, async ({ app, page, host, next }) => {
    await firstVisit(app);
    host.folder = spoiled(next, pattern, spoil);
    expect(await update(page)).toBe("redundant");
    await page.reload();
    await expect(app.root).toContainText("triangle loses");
    await lastPartLoaded(page);
    host.folder = next;
    // The reload has begun an update of its own, which may still have met the fault.
    await expect.poll(() => update(page)).toBe("activated");
    host.close();
    await page.reload();
    await expect(app.root).toContainText("triangle LOSES");
  });
}

test.describe("with errors in the console", () => {
  test.use({ expectedErrors: /./ });

  for (const [fault, pattern, spoil] of BAD_UPLOADS) {
    test(`a first visit that meets ${fault} reloads once, and starts when the upload is whole`, async ({ app, page, host }) => {
      const loads = countLoads(page);
      host.folder = spoiled("dist", pattern, spoil);
      await page.goto(`${app.url}#/trojuholnik?moves=1-2`, { waitUntil: "commit" });
      await expect(app.alert).toContainText("could not start");
      expect(loads.count).toBe(2);
      host.folder = "dist";
      await page.getByRole("button", { name: "Reload" }).click();
      await expect(app.coloured()).toHaveCount(1);
    });
  }

  test("with blocked storage a failed start never reloads by itself", async ({ app, page, host }) => {
    await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get() { throw new DOMException("", "SecurityError"); } }));
    const loads = countLoads(page);
    host.folder = spoiled("dist", MODULE, halve);
    await page.goto(app.url);
    await expect(app.alert).toContainText("could not start");
    expect(loads.count).toBe(1);
  });

  for (const [what, pattern] of [["module", MODULE], ["script", SCRIPT], ["page", PAGE]]) {
    test(`a damaged ${what} in the offline copy is mended`, async ({ app, page, host }) => {
      await firstVisit(app);
      await halveInCache(page, nameIn("dist", pattern));
      await forgetDownloads(page);
      await page.reload({ waitUntil: "commit" });
      await expect(app.coloured()).toHaveCount(1);
      host.close();
      await forgetDownloads(page);
      await page.reload();
      await expect(app.coloured()).toHaveCount(1);
    });
  }

  test("a damaged copy of a release that the server no longer has gives way to the new one", async ({ app, page, host, next }) => {
    await firstVisit(app);
    await halveInCache(page, nameIn("dist", MODULE));
    await forgetDownloads(page);
    host.folder = next;
    await page.reload({ waitUntil: "commit" });
    await expect(app.root).toContainText("triangle LOSES");
    await expect(app.coloured()).toHaveCount(1);
  });

  test("a start that fails with no network leaves the offline copy as it was", async ({ app, page, host }) => {
    await firstVisit(app);
    host.close();
    await forgetDownloads(page);
    await page.addInitScript(() => {
      if (window.name === "out of memory") WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError(window.name));
    });
    await page.evaluate(() => (window.name = "out of memory"));
    await page.reload();
    await expect(app.alert).toContainText("could not start");
    await page.evaluate(() => (window.name = ""));
    await page.reload();
    await expect(app.coloured()).toHaveCount(1);
  });

  test("a browser whose version 1 worker kept half of a file heals", async ({ app, page, host, next }) => {
    // That worker has caches of the same names, and serves them unchecked.
    const files = [PAGE, SCRIPT, MODULE].map((pattern) => nameIn("dist", pattern));
    host.folder = spoiled("dist", /^service-worker/, (path) => writeFileSync(path, `
      oninstall = (event) => event.waitUntil(caches.open("trojhra " + registration.scope + " 1").then((cache) => cache.addAll(${JSON.stringify(files)})));
      onactivate = (event) => event.waitUntil(clients.claim());
      onfetch = (event) => event.respondWith(caches.match(event.request.mode === "navigate" ? "index.html" : event.request).then((kept) => kept ?? fetch(event.request)));
    `));
    await firstVisit(app);
    await halveInCache(page, nameIn("dist", MODULE));
    await page.reload({ waitUntil: "commit" });
    await expect(app.alert).toContainText("could not start");
    host.folder = next;
    expect(await update(page)).toBe("activated");
    await page.reload();
    await expect(app.root).toContainText("triangle LOSES");
    await expect(app.coloured()).toHaveCount(1);
  });

  test("a host's own levels hold no release back, and one that it removes goes away", async ({ app, page, host, next }) => {
    const served = (name) => page.evaluate(async (name) => {
      const response = await fetch(`levels/${name}.txt`);
      return response.ok ? response.text() : response.status;
    }, name);
    host.folder = copyOf("dist");
    for (const name of ["mozaika", "5a"]) writeFileSync(join(host.folder, `levels/${name}.txt`), "20 30\n!.r\n");
    await firstVisit(app);
    expect([await served("mozaika"), await served("5a")]).toEqual(["20 30\n!.r\n", "20 30\n!.r\n"]);
    rmSync(host.folder, { recursive: true });
    host.folder = copyOf(next);
    rmSync(join(host.folder, "levels/mozaika.txt"));
    expect(await update(page)).toBe("activated");
    for (const name of ["mozaika", "5a"]) await expect.poll(() => served(name)).toBe(404);
  });
});

test.describe("the teacher's part", () => {
  test.beforeAll(() => expect(nameIn("dist", PART), "the teacher's part in dist/").toBeDefined());
  test.use({ expectedErrors: /trojhra-teacher-|Failed to (fetch|load resource)/ });

  const editor = (page) => page.getByLabel("Name");

  test("holds an update back while half of it is uploaded, and then comes with it", async ({ app, page, host, next }) => {
    await teachersVisit(app);
    host.folder = spoiled(next, PART, halve);
    expect(await update(page)).toBe("redundant");
    host.folder = next;
    await expect.poll(() => update(page)).toBe("activated");
    host.close();
    await page.reload();
    await app.open("mozaika/editor");
    await expect(editor(page)).toBeVisible();
  });

  test("that an old tab never had is reached by one reload into the new release", async ({ app, page, host, next }) => {
    await firstVisit(app);
    host.folder = next;
    await page.goto(`${app.url}#/mozaika/editor`);
    await expect(editor(page)).toBeVisible();
    expect(await page.evaluate(() => window.isNextRelease)).toBe(true);
  });

  test("is mended when the offline copy of it is damaged", async ({ app, page }) => {
    await teachersVisit(app);
    await halveInCache(page, nameIn("dist", PART));
    await page.reload();
    await app.open("mozaika/editor");
    await expect(editor(page)).toBeVisible();
  });

  test("still reaches a tab of the previous release", async ({ app, page, host, next }) => {
    await teachersVisit(app);
    await page.reload();
    await expect(app.coloured()).toHaveCount(1);
    await lastPartLoaded(page);
    host.folder = next;
    await expect.poll(async () => (await update(page), page.evaluate(async () => (await caches.keys()).length))).toBe(2);
    await forgetDownloads(page);
    await app.open("mozaika/editor");
    await expect(editor(page)).toBeVisible();
    expect(await page.evaluate(() => window.isNextRelease)).toBeUndefined();
  });

  for (const [fault, spoil] of [["half uploaded", halve], ["missing", rmSync]]) {
    test(`when ${fault} lets pupils play, says so, and loads at the next try`, async ({ app, page, host }) => {
      host.folder = spoiled("dist", PART, spoil);
      await app.open("trojuholnik?moves=1-2");
      await expect(app.coloured()).toHaveCount(1);
      await app.open("mozaika/editor");
      await expect(app.alert).not.toHaveText("");
      host.folder = "dist";
      await app.press("retry");
      await expect(editor(page)).toBeVisible();
    });
  }
});
