// Playwright drives neither a stock Firefox nor Debian's WebKit. Each launcher here gives the same
// few actions, lists the page's errors so far, and downloads into `folder`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const WINDOW = { width: 1024, height: 768 };
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS = { Escape: "\uE00C", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" };

export async function firefox(folder) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: WINDOW,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder, "browser.download.alwaysOpenPanel": false },
  });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    errors: async () => errors,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (run, ...input) => page.evaluate(run, ...input),
    clickAt: (x, y) => page.mouse.click(x, y),
    key: (name) => page.keyboard.press(name),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. WebDriver reports no errors, so the first call on a page starts to collect them. */
function takeErrors() {
  if (!window.collectedErrors) {
    const errors = (window.collectedErrors = []);
    addEventListener("error", (event) => errors.push(event.message ?? `could not load ${event.target.src ?? event.target.href}`), true);
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(`${event.violatedDirective} blocked ${event.blockedURI}`));
    console.error = (...parts) => errors.push(parts.join(" "));
  }
  return window.collectedErrors.splice(0);
}

export async function webkit(folder) {
  const port = await freePort();
  // A process group of its own lets one signal end the display, the driver and the browser.
  const driver = spawn("xvfb-run", ["--auto-servernum", `--auth-file=${folder}/Xauthority`, "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: folder },
  });
  await once(driver, "spawn");
  const stop = () => driver.exitCode === null && process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  const post = (path, body = {}) => send("POST", `${session}/${path}`, body);
  try {
    await expect(() => send("GET", "status")).toPass({ timeout: 30_000, intervals: [100] });
    const { sessionId } = await send("POST", "session", { capabilities: {} });
    session = `session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const act = (type, actions) => post("actions", { actions: [{ id: type, type, actions }] });
  const evaluate = (run, ...args) => post("execute/sync", { script: `return (${run})(...arguments)`, args });
  const seen = [];
  async function errors() {
    seen.push(...(await evaluate(takeErrors)));
    return seen;
  }
  async function navigate(command, body) {
    await errors();
    await post(command, body);
    await errors();
  }
  return {
    errors,
    goto: (url) => navigate("url", { url }),
    reload: () => navigate("refresh"),
    evaluate,
    clickAt: (x, y) => act("pointer", [{ type: "pointerMove", x, y, duration: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]),
    key: (name) => act("key", ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] ?? name }))),
    async upload(selector, path) {
      const field = await post("element", { using: "css selector", value: selector });
      await post(`element/${field[ELEMENT]}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}
