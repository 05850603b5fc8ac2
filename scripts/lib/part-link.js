// Runs in the page. It replaces the splitter's own link module, which can only fetch a part from
// fixed names, unchecked, and from a server that knows WebAssembly's media type.

/* global document, trojhraPacks */

import { initSync } from "./trojhra.js";

/** @type {Map<string, Promise<unknown>>} A second instance of a module would reset its statics. */
const linked = new Map();

/** @param {{ styles: Record<string, string>, modules: WebAssembly.Module[] }} pack */
function link({ styles, modules }) {
  // Each sheet has its place in the page, so the order of arrival decides nothing.
  for (const [name, css] of Object.entries(styles)) document.querySelector(`style[data-styles=${name}]`).textContent = css;
  // Once the app runs, `initSync` only returns the main module's exports.
  return Promise.all(modules.map((module) => WebAssembly.instantiate(module, { __wasm_split: initSync() })));
}

/**
 * scripts/lib/parts.js adds the names under which `wasm_split_helpers` imports it.
 * @param {string} part
 * @param {number} callback Its index in the table of functions.
 * @param {number} data
 */
export async function load(part, callback, data) {
  const links = trojhraPacks(part).map(async ([name, compiled]) => {
    const pack = await compiled;
    if (!linked.has(name)) linked.set(name, link(pack));
    await linked.get(name);
  });
  const isLoaded = await Promise.all(links).then(() => true, (error) => (console.error(error), false));
  initSync().__indirect_function_table.get(callback)(data, isLoaded);
}
