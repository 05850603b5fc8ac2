// The splitter leaves a module for each part of the app, and one for the code that each set of parts shares.
// This joins them into a few packs, so that a page needs few requests, and writes the module that links them.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Shared code goes into the pack of its first user here. Any other part is a game, named after its route. */
const LATE_PARTS = ["question", "menus", "lessons", "practice", "presenting", "programming", "drawing", "teacher"];
const LINK = "__wasm_split.js";
const LIST = "parts.json";

/** @typedef {Record<string, { modules: string[], parts: string[] }>} Packs */

/**
 * The home page and a lesson need a game's rules, but not its board.
 * @param {string[]} users The parts that need a module.
 */
function packOf(users) {
  const games = users.filter((part) => !LATE_PARTS.includes(part));
  const late = LATE_PARTS.find((part) => users.includes(part)) ?? "";
  if (games.length === 0) return late;
  if (games.length > 1 || late === "question") return "play";
  return ["menus", "lessons"].includes(late) ? `${games[0]}-rules` : games[0];
}

/** @type {(app: string) => void} */
export function linkParts(app) {
  const splitters = readFileSync(join(app, LINK), "utf8");
  const parts = [...splitters.matchAll(/__wasm_split_load_(\w+)/g)].map(([, part]) => part);
  const shared = [...splitters.matchAll(/\/\* ([\w, ]+) \*\/\s*const __chunk[^"]*"\.\/([^"]+)"/g)].map(([, users, file]) => ({ users: users.split(", "), file }));
  const own = parts.map((part) => ({ users: [part], file: `split_${part}.wasm` })).filter(({ file }) => existsSync(join(app, file)));
  /** @type {Packs} */
  const packs = {};
  for (const { users, file } of [...shared, ...own]) {
    const pack = (packs[packOf(users)] ??= { modules: [], parts: [] });
    pack.modules.push(file);
    pack.parts = [...new Set([...pack.parts, ...users])];
  }
  writeFileSync(join(app, LIST), JSON.stringify(packs));
  const exports = parts.map((part) => `export const __wasm_split_load_${part} = (callback, data) => load("${part}", callback, data);\n`);
  writeFileSync(join(app, LINK), readFileSync("scripts/lib/part-link.js", "utf8") + exports.join(""));
}

/**
 * A pack is its modules in turn, each after its length in four bytes.
 * @type {(app: string) => { name: string, parts: string[], bytes: Buffer }[]}
 */
export function readPacks(app) {
  /** @type {Packs} */
  const packs = JSON.parse(readFileSync(join(app, LIST), "utf8"));
  return Object.entries(packs).map(([name, { modules, parts }]) => {
    const framed = modules.map((file) => readFileSync(join(app, file))).flatMap((code) => [Buffer.from(Uint32Array.of(code.length).buffer), code]);
    return { name, parts, bytes: Buffer.concat(framed) };
  });
}
