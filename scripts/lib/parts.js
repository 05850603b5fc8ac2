// The splitter leaves a module for each part of the app, and one for the code that each set of parts shares.
// This joins them into a few packs, so that a page needs few requests, and writes the module that links them.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { styleSheets } from "./styles.js";

/** What a link can open first. A game's part is named after its route. */
const GAMES = ["mozaika", "trojuholnik", "pexeso"];
const QUESTION = "question";
/** What only these share goes into the pack of its first user here. */
const LATE_PARTS = ["sounds", "menus", "lessons", "practice", "programming", "drawing", "presenting", "teacher"];
const LINK = "__wasm_split.js";
const LIST = "parts.json";
const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;

/** @typedef {{ file: string, users: string[] }} Module */

/**
 * A first page downloads little that it does not use. The home page and a lesson need a game's rules, but not its board.
 * @param {string[]} users The parts that need a module or a style sheet.
 */
function packOf(users) {
  const games = GAMES.filter((part) => users.includes(part));
  if (users.includes(QUESTION)) return games.length > 0 ? "start" : QUESTION;
  if (games.length === 0) return LATE_PARTS.find((part) => users.includes(part)) ?? "";
  if (games.length > 1) return games.length === GAMES.length ? "play" : games.join("-");
  return users.includes("menus") || users.includes("lessons") ? `${games[0]}-rules` : games[0];
}

/**
 * The splitter says who shares a module only in the comments of its link module. So what is read
 * there is checked against the files that it wrote.
 * @type {(app: string) => { parts: string[], modules: Module[] }}
 */
function readSplit(app) {
  const link = readFileSync(join(app, LINK), "utf8");
  const files = readdirSync(app).filter((file) => file.endsWith(".wasm") && !file.endsWith("_bg.wasm"));
  const parts = [...link.matchAll(/__wasm_split_load_(\w+)/g)].map(([, part]) => part);
  const shared = [...link.matchAll(/\/\* ([\w, ]+) \*\/\s*const __chunk[^"]*"\.\/([^"]+)"/g)].map(([, users, file]) => ({ users: users.split(", "), file }));
  const own = parts.map((part) => ({ users: [part], file: `split_${part}.wasm` })).filter(({ file }) => files.includes(file));
  const modules = [...shared, ...own];

  /** @type {(what: string, found: string[], expected: string[]) => void} */
  const check = (what, found, expected) => {
    const odd = [...found, ...expected].filter((name) => !found.includes(name) || !expected.includes(name));
    if (odd.length > 0) throw new Error(`The splitter's ${what} are not what scripts/lib/parts.js expects: ${odd.join(", ")}`);
  };
  check("parts", parts, [...GAMES, QUESTION, ...LATE_PARTS]);
  check("modules", modules.map(({ file }) => file), files);
  check("users of modules", modules.flatMap(({ users }) => users), parts);
  return { parts, modules };
}

/**
 * The names and notes that the splitter leaves in every module add up, and wasm-opt warns of each.
 * @param {Buffer} code
 */
function withoutCustomSections(code) {
  const kept = [code.subarray(0, HEADER_BYTES)];
  for (let start = HEADER_BYTES; start < code.length; ) {
    let end = start + 1;
    let length = 0;
    // The length is in LEB128.
    for (let shift = 0, hasMore = true; hasMore; shift += 7) {
      length += (code[end] & 0x7f) * 2 ** shift;
      hasMore = code[end++] >= 0x80;
    }
    end += length;
    if (code[start] !== CUSTOM_SECTION) kept.push(code.subarray(start, end));
    start = end;
  }
  return Buffer.concat(kept);
}

/** @type {(app: string) => void} */
export function linkParts(app) {
  const { parts, modules } = readSplit(app);
  for (const file of readdirSync(app).filter((file) => file.endsWith(".wasm"))) {
    writeFileSync(join(app, file), withoutCustomSections(readFileSync(join(app, file))));
  }
  writeFileSync(join(app, LIST), JSON.stringify(modules));
  const exports = parts.map((part) => `export const __wasm_split_load_${part} = (callback, data) => load("${part}", callback, data);\n`);
  writeFileSync(join(app, LINK), readFileSync("scripts/lib/part-link.js", "utf8") + exports.join(""));
}

/** @type {(app: string) => Module[]} */
const readModules = (app) => JSON.parse(readFileSync(join(app, LIST), "utf8"));

/**
 * A pack is its style sheets as JSON and then its modules, each after its length in four bytes.
 * @type {(app: string, modules: Module[], sheets: { name: string, css: string }[]) => Buffer}
 */
function pack(app, modules, sheets) {
  const styles = Buffer.from(JSON.stringify(Object.fromEntries(sheets.map(({ name, css }) => [name, css]))));
  const entries = [styles, ...modules.map(({ file }) => readFileSync(join(app, file)))];
  return Buffer.concat(entries.flatMap((entry) => [Buffer.from(Uint32Array.of(entry.length).buffer), entry]));
}

/** @type {(app: string) => { name: string, parts: string[], bytes: Buffer }[]} */
export function readPacks(app) {
  const modules = readModules(app);
  const sheets = styleSheets().filter(({ users }) => users.length > 0);
  const names = new Set([...modules, ...sheets].map(({ users }) => packOf(users)));
  return [...names].map((name) => {
    const isInPack = (/** @type {{ users: string[] }} */ { users }) => packOf(users) === name;
    const parts = new Set([...modules, ...sheets].filter(isInPack).flatMap(({ users }) => users));
    return { name, parts: [...parts], bytes: pack(app, modules.filter(isInPack), sheets.filter(isInPack)) };
  });
}

/** @param {string} app */
export const wholePack = (app) => pack(app, readModules(app), styleSheets().filter(({ users }) => users.length > 0));
