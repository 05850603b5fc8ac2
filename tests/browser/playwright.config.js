import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that passes only the second time is listed as flaky.
  retries: 1,
  timeout: 150_000,
  expect: { timeout: 25_000 },
  reporter: "dot",
  use: {
    // A test that needs the whole browser launches its own.
    launchOptions: { executablePath: process.env.HEADLESS_SHELL ?? process.env.CHROMIUM },
    viewport: { width: 1024, height: 768 },
    locale: "en",
    actionTimeout: 25_000,
    serviceWorkers: "block",
  },
});
