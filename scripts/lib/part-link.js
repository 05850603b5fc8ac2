// Runs in the page. It replaces the splitter's own link module, which can only fetch a part from
// fixed names, unchecked, and from a server that knows WebAssembly's media type.

/* global trojhraPacks */

import { initSync } from "./trojhra.js";

/** @type {Map<string, Promise<unknown>>} A second instance of a module would reset its statics. */
const linked = new Map();

/** @param {BufferSource} bytes */
function instantiate(bytes) {
  const pack = ArrayBuffer.isView(bytes) ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new DataView(bytes);
  const instances = [];
  for (let at = 0; at < pack.byteLength; at += 4 + pack.getUint32(at, true)) {
    // Once the app runs, `initSync` only returns the main module's exports.
    instances.push(WebAssembly.instantiate(new Uint8Array(pack.buffer, pack.byteOffset + at + 4, pack.getUint32(at, true)), { __wasm_split: initSync() }));
  }
  return Promise.all(instances);
}

/**
 * scripts/lib/parts.js adds the names under which `wasm_split_helpers` imports it.
 * @param {string} part
 * @param {number} callback Its index in the table of functions.
 * @param {number} data
 */
export async function load(part, callback, data) {
  const links = trojhraPacks(part).map(async ([name, download]) => {
    const bytes = await download;
    if (!linked.has(name)) linked.set(name, instantiate(bytes));
    await linked.get(name);
  });
  const isLoaded = await Promise.all(links).then(() => true, (error) => (console.error(error), false));
  initSync().__indirect_function_table.get(callback)(data, isLoaded);
}
