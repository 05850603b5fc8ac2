// What a first visit downloads.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** What Yew's own example needs for one 16-card memory game. */
export const BUDGET = 272_591;

/** The size that CI holds: the one reached, with room for Rust 1.95 and 1.96 to differ. */
export const HELD = 272_300;

/**
 * Every game loads the same files. These include all that is fetched for use offline.
 * @param {string} dist
 */
export function visitFiles(dist) {
  const app = readdirSync(dist).filter((file) => /^trojhra-.*\.(js|wasm)$/.test(file));
  const offline = ["service-worker.js", "manifest.webmanifest", "icon-192.png", "icon-512.png"];
  return ["index.html", ...app, "icon.svg", "levels/mozaika.txt", ...offline];
}

/** @param {string} dist */
export function visitSize(dist) {
  return visitFiles(dist).reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file)), { level: 9 }).length, 0);
}
