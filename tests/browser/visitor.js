// What a visitor does, on top of any launcher in engines.js. Every action waits for its element.

import { resolve } from "node:path";

import { expect } from "@playwright/test";

import { hasTakenAddress } from "./app.js";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
/** Longer than any engine's double click, whose second half the app may drop. */
const DOUBLE_CLICK_MS = 600;

export const id = (name) => `[data-testid="${name}"]`;

/** Runs in the page. Gives an element's centre once it is enabled, uncovered and at rest. */
async function centreOf(selector) {
  const element = document.querySelector(selector);
  if (!element || element.disabled) return "missing or disabled";
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const measure = () => {
    const box = element.getBoundingClientRect();
    return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  };
  const before = measure();
  await new Promise(requestAnimationFrame);
  const [x, y] = measure();
  if (x !== before[0] || y !== before[1]) return "moving";
  const top = document.elementFromPoint(x, y);
  if (element.contains(top)) return { x, y };
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return `under ${top?.outerHTML.slice(0, 120)}`;
}

export class Visitor {
  #lastClick = null;

  constructor(browser, url) {
    this.browser = browser;
    this.url = url;
  }

  poll = (message, read) => expect.poll(read, { message, intervals: [25, 50, 100] });
  count = (selector) => this.browser.evaluate((selector) => document.querySelectorAll(selector).length, selector);
  waitFor = (selector) => this.poll(selector, () => this.count(selector)).toBeGreaterThan(0);
  expectCount = (selector, count) => this.poll(selector, () => this.count(selector)).toBe(count);
  press = (name) => this.click(id(name));

  /** A `data-` attribute or else a property, of every match. */
  all(selector, name) {
    const read = (selector, name) => [...document.querySelectorAll(selector)].map((element) => element.getAttribute(`data-${name}`) ?? element[name]);
    return this.browser.evaluate(read, selector, name);
  }

  expectAll = (selector, name) => this.poll(`${name} of ${selector}`, () => this.all(selector, name));

  /** Returns once the app has taken the address. */
  async follow(link) {
    await this.browser.goto(link);
    await this.poll(link, () => this.browser.evaluate(hasTakenAddress)).toBe(true);
  }

  open = (route) => this.follow(`${this.url}#/${route}`);

  async click(selector) {
    let spot;
    await this.poll(selector, async () => {
      spot = await this.browser.evaluate(centreOf, selector);
      const last = this.#lastClick;
      const repeats = last && Date.now() - last.time < DOUBLE_CLICK_MS && Math.hypot(spot.x - last.x, spot.y - last.y) < 32;
      return typeof spot === "string" ? spot : repeats ? "too soon" : "ready";
    }).toBe("ready");
    await this.browser.clickAt(spot.x, spot.y);
    this.#lastClick = { ...spot, time: Date.now() };
  }

  /** Replaces a field's text in one edit, as a paste does. */
  async fill(name, text) {
    await this.press(name);
    await this.poll(`focus on ${name}`, () => this.browser.evaluate(() => document.activeElement.dataset.testid)).toBe(name);
    await this.browser.evaluate((text) => {
      document.activeElement.select();
      document.execCommand("insertText", false, text);
    }, text);
  }

  async upload(name, path) {
    await this.waitFor(id(name));
    await this.browser.upload(id(name), resolve(path));
  }

  async arrows(letters) {
    for (const letter of letters) await this.browser.key(ARROWS[letter]);
  }

  async lines(lines) {
    for (const number of lines.split(/[ -]/)) await this.click(`[data-vertex="${number}"]`);
  }

  /** The link in the dialog that a button opens, which is closed again. */
  async linkBehind(name) {
    await this.press(name);
    await this.expectAll(id("share-link"), "value").toEqual([expect.stringContaining("?s=")]);
    const [link] = await this.all(id("share-link"), "value");
    await this.browser.key("Escape");
    await this.expectCount(id("share-link"), 0);
    return link;
  }
}
