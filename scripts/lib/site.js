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
 * Whether a file is kept only where a teacher works.
 * @param {string} file
 */
export const isTeachers = (file) => /^trojhra-(teacher|presenting|reader)-/.test(file);

/**
 * @param {string} dist
 * @returns {[what: string, bytes: number][]}
 */
export function downloadSizes(dist) {
  const files = [...releaseFiles(dist), ...OFFLINE_LEVELS, "service-worker.js"];
  const page = readFileSync(join(dist, "index.html"), "utf8");
  const packs = [...page.matchAll(/content="\.\/([^"]+)"[^>]* data-parts="([^"]*)"/g)].map(([, file, parts]) => ({ file, parts: parts.split(" ") }));
  /** @param {string[]} files */
  const size = (files) => files.reduce((sum, file) => sum + gzipSync(readFileSync(join(dist, file)), { level: 9 }).length, 0);
  /** @param {RegExp} pattern */
  const named = (pattern) => files.filter((file) => pattern.test(file));
  /** @param {string} part */
  const upTo = (part) => size([...named(/^(index\.html|trojhra-\w+\.(js|wasm))$/), ...packs.filter(({ parts }) => parts.includes(part)).map(({ file }) => file)]);
  return [
    ["Up to the first board of mozaika", upTo("mozaika")],
    ["Up to the first board of trojuholnik", upTo("trojuholnik")],
    ["Up to the first board of pexeso", upTo("pexeso")],
    ["Up to a lesson's question for a name", upTo("question")],
    ["The home page and the dialogs", size(named(/^trojhra-menus-/))],
    ["Lessons, practice and programming", size(named(/^trojhra-(lessons|practice|programming|drawing)-/))],
    ["A pupil's whole first visit", size(files.filter((file) => !isTeachers(file)))],
    ["The teacher's pages and presenting", size(named(/^trojhra-(teacher|presenting)-/))],
    ["The file reader", size(named(/^trojhra-reader-/))],
    ["The picture library's names", size(["pictures/index.txt"])],
  ];
}
