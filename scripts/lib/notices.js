// Prints the app's licence and the notices of everything that it is made of.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = "=".repeat(78);

/** @typedef {{ id: string, name: string, version: string, license: string, authors: string[], manifest_path: string }} Crate */

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();

/** @returns {Crate[]} All that the app depends on, apart from tests and build scripts. */
function crates() {
  const asked = ["metadata", "--format-version=1", "--locked", "--all-features", "--filter-platform=wasm32-unknown-unknown"];
  /** @type {{ packages: Crate[], resolve: { root: string, nodes: { id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }[] } }} */
  const { packages, resolve } = JSON.parse(execFileSync("cargo", asked, { encoding: "utf8", maxBuffer: 2 ** 26 }));
  const used = new Set([resolve.root]);
  for (const id of used) {
    const needs = resolve.nodes.find((node) => node.id === id)?.deps ?? [];
    for (const need of needs) if (need.dep_kinds.some(({ kind }) => kind === null)) used.add(need.pkg);
  }
  return packages.filter(({ id }) => used.has(id) && id !== resolve.root);
}

/** @param {Crate} crate */
function licenceTexts(crate) {
  const folder = dirname(crate.manifest_path);
  const paths = readdirSync(folder).filter((name) => LICENCE_FILE.test(name)).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile()).map(read);
}

/** @type {(title: string, text: string) => void} */
const section = (title, text) => console.log(`${RULE}\n${title}\n${RULE}\n\n${text}\n`);

/** @param {Crate} crate */
const credit = ({ name, version, license, authors }) => `${name} ${version} (${license})${authors.length > 0 ? `, by ${authors.join(", ").replace(/ <.*?>/g, "")}` : ""}`;

const all = crates();
/** @type {Map<string, string[]>} Many crates carry the same text. */
const namesByText = new Map();
for (const crate of all) {
  for (const text of licenceTexts(crate)) namesByText.set(text, [...(namesByText.get(text) ?? []), crate.name]);
}

section("Trojhra", read("LICENSE"));
section("The font Nunito", read("static/fonts/OFL.txt"));
section("Card pictures and mascots", read("static/pictures/README.md").replace(/^#.*\s+/, ""));
section("The picture library", read("static/pictures/LIBRARY-LICENCE.txt"));
section("Rust's standard library", "Copyright The Rust Project Developers, under the MIT or the Apache-2.0 licence. Both are printed below.");
section("Crates", `Each text that these crates carry follows the list.\n\n${all.map(credit).join("\n")}`);
for (const [text, names] of namesByText) section([...new Set(names)].join(", "), text);
