// The splitter leaves a module for each part of the app, and one for the code that each set of parts shares.
// This joins them into a few packs, so that a page needs few requests, and writes the module that links them.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each needs every pack before it in this list. Any other part is a game, named after its route. */
const LATE_PARTS = ["menus", "lessons", "teacher"];
const LINK = "__wasm_split.js";
const LIST = "parts.json";

/** @typedef {Record<string, { modules: string[], parts: string[] }>} Packs */

/** @type {(app: string) => void} */
export function linkParts(app) {
  const splitters = readFileSync(join(app, LINK), "utf8");
  const parts = [...splitters.matchAll(/__wasm_split_load_(\w+)/g)].map(([, part]) => part);
  const shared = [...splitters.matchAll(/\/\* ([\w, ]+) \*\/\s*const __chunk[^"]*"\.\/([^"]+)"/g)].map(([, users, file]) => ({ users: users.split(", "), file }));
  const own = parts.map((part) => ({ users: [part], file: `split_${part}.wasm` })).filter(({ file }) => existsSync(join(app, file)));
  const games = parts.filter((part) => !LATE_PARTS.includes(part));
  /** @type {Packs} */
  const packs = {};
  for (const { users, file } of [...shared, ...own]) {
    const players = users.filter((part) => games.includes(part));
    const name = players.length > 1 ? "play" : (players[0] ?? LATE_PARTS.find((part) => users.includes(part)));
    const needers = name === "play" ? parts : [name, ...LATE_PARTS.slice(LATE_PARTS.indexOf(name) + 1)];
    (packs[name] ??= { modules: [], parts: needers }).modules.push(file);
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
