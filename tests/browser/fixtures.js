// Every test runs on the release build under a subpath, and fails on any console error or any
// request to another site.

import { test as base, expect } from "@playwright/test";

import { serve } from "../../scripts/lib/server.js";
import { App } from "./app.js";

export { expect };

function countBeeps() {
  window.beeps = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...times) {
    window.beeps++;
    return start.apply(this, times);
  };
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const site = await serve({ folder: process.env.SITE_FOLDER ?? "dist", path: "/skola/hry/" });
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** A test that provokes console errors names them here. */
  expectedErrors: [null, { option: true }],

  /** Opens the app in a page, and watches that page. */
  visit: async ({ site, expectedErrors }, use) => {
    const problems = [];
    await use(async (page, url = site.url) => {
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("pageerror", (error) => problems.push(String(error)));
      page.on("request", (request) => {
        const isOwn = /^(data|blob):/.test(request.url()) || request.url().startsWith(url);
        if (!isOwn) problems.push(`request to ${request.url()}`);
      });
      await page.addInitScript(countBeeps);
      return new App(page, url);
    });
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },

  app: async ({ page, visit }, use) => use(await visit(page)),

  /** Gives the app on as many other devices as a test asks for. */
  device: async ({ browser, visit }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      return visit(await contexts.at(-1).newPage());
    });
    for (const context of contexts) await context.close();
  },
  other: async ({ device }, use) => use(await device()),
});
