// Which files of a built site a visit downloads, and how large they are.

import { readFileSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";

/** The campaign is in the module. The default level is fetched too, because a host may replace it. */
export const OFFLINE_LEVELS = ["levels/mozaika.txt"];
const NOT_IN_RELEASE = /^((levels|pictures)\/.*|service-worker\.js|LICENSE\.txt|fonts\/OFL\.txt|trojhra\.html|trojhra-site\.zip)$/;

/** @param {string} dist */
export function siteFiles(dist) {
  const paths = readdirSync(dist, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(dist, path)).isFile()).map((path) => path.replaceAll(sep, "/")).sort();
}

/**
 * The files that the service worker checks and keeps.
 * @param {string} dist
 */
export const releaseFiles = (dist) => siteFiles(dist).filter((file) => !NOT_IN_RELEASE.test(file));

/**
 * @param {string} dist
 * @returns {[what: string, bytes: number][]}
 */
export function downloadSizes(dist) {
  const files = [...releaseFiles(dist), ...OFFLINE_LEVELS, "service-worker.js"];
  /** @param {RegExp} pattern */
  const size = (pattern) => files
    .filter((file) => pattern.test(file))
    .reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file)), { level: 9 }).length, 0);
  return [
    ...["mozaika", "trojuholnik", "pexeso"].map((game) => [`Up to the first board of ${game}`, size(RegExp(`^(index\\.html|trojhra-\\w+\\.(js|wasm)|trojhra-(play|${game})-.*)$`))]),
    ["Up to a lesson's question for a name", size(/^(index\.html|trojhra-\w+\.(js|wasm)|trojhra-(play|question)-.*)$/)],
    ["The home page and the dialogs", size(/^trojhra-menus-/)],
    ["Lessons and programming", size(/^trojhra-(lessons|programming|drawing)-/)],
    ["The teacher's part", size(/^trojhra-teacher-/)],
    ["The file reader", size(/^trojhra-reader-/)],
    ["The picture library's names", gzipSync(readFileSync(join(dist, "pictures/index.txt")), { level: 9 }).length],
    ["A whole first visit", size(/./)],
  ];
}
