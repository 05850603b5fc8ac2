// What a first visit downloads.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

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
