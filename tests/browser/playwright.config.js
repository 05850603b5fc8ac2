import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    // A test that needs the whole browser launches its own.
    launchOptions: { executablePath: process.env.HEADLESS_SHELL ?? process.env.CHROMIUM },
    viewport: { width: 1024, height: 768 },
    locale: "en",
    actionTimeout: 10_000,
    serviceWorkers: "block",
  },
});
