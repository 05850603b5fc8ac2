export { default } from "../browser/playwright.config.js";
