// Runs in the page. It replaces the splitter's own link module, which can only fetch the part from
// a fixed name, unchecked, and from a server that knows WebAssembly's media type.

/* global trojhraPart */
import { initSync } from "./trojhra.js";

/** @type {Promise<unknown> | undefined} Shared by all split functions: a second instance would reset the part's statics. */
let linked;

/**
 * The name and the arguments are those that `wasm_split_helpers` imports.
 * @param {number} callback Its index in the table of functions.
 * @param {number} data
 */
export async function __wasm_split_load_teacher(callback, data) {
  linked ??= trojhraPart().then((bytes) => WebAssembly.instantiate(bytes, { __wasm_split: initSync() }));
  let isLoaded = true;
  try {
    await linked;
  } catch (error) {
    console.error(error);
    linked = undefined;
    isLoaded = false;
  }
  // Once the app runs, `initSync` only returns the main module's exports.
  initSync().__indirect_function_table.get(callback)(data, isLoaded);
}
