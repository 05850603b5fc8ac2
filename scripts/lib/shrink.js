// Two changes to the WebAssembly that keep its behaviour and save about 13 kB after gzip.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"];
const CODE_SECTION = 10;
/** Functions count as alike by the runs of this many bytes that they share. */
const RUN = 5;
/** A run in more functions than this is always within gzip's reach anyway. */
const COMMON = 100;
/** The code just placed that the next function should resemble, in bytes. */
const RECENT = 24_000;

/**
 * Shortens the names that the module and its script share, and puts similar functions side by side.
 * @param {string} wasmPath
 * @param {string} script
 * @returns {string} The script with the new names.
 */
export function shrink(wasmPath, script) {
  const wasm = readFileSync(wasmPath);
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  writeFileSync(wasmPath, Buffer.concat([wasm, namesInOrder(similarTogether(functionBodies(wasm)), imported.length)]));
  const passes = ["--reorder-functions-by-name", "--minify-imports-and-exports-and-modules"];
  const flags = [...FEATURES.map((feature) => `--enable-${feature}`), ...passes, wasmPath, "--output", wasmPath];
  const renamed = execFileSync("wasm-opt", flags, { encoding: "utf8" }).trim().split("\n");
  const names = new Map(renamed.map((line) => /** @type {[string, string]} */ (line.split(" => "))));
  const [{ module }] = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmPath)));
  return script
    .replace(/(?<=^\s+)__wb\w+(?=: function)|(?<=\bwasm\.)\w+/gm, (name) => names.get(name) ?? name)
    .replace(`"${imported[0].module}":`, `"${module}":`);
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  };
  const sized = () => {
    const length = number();
    return wasm.subarray(at, (at += length));
  };
  while (wasm[at++] !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

/**
 * Greedily picks the function that shares the most with those just placed.
 * @param {Buffer[]} bodies
 * @returns {number[]} Their indexes in the new order.
 */
function similarTogether(bodies) {
  /** @type {Map<number, { owners: number[], recent: number }>} */
  const runs = new Map();
  const runsOf = bodies.map((body, index) => {
    const own = new Set(Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN)));
    return [...own].map((bytes) => {
      const run = runs.get(bytes) ?? { owners: [], recent: 0 };
      runs.set(bytes, run);
      run.owners.push(index);
      return run;
    });
  });
  const shared = bodies.map(() => 0);
  /** @type {(index: number, change: 1 | -1) => void} */
  const count = (index, change) => {
    for (const run of runsOf[index]) {
      const wasRecent = run.recent > 0;
      run.recent += change;
      if (wasRecent !== run.recent > 0 && run.owners.length < COMMON) run.owners.forEach((owner) => (shared[owner] += change));
    }
  };
  /** @param {number} index */
  const likeness = (index) => shared[index] / (runsOf[index].length + 100);
  const [order, left] = [/** @type {number[]} */ ([]), new Set(bodies.keys())];
  for (let oldest = 0, recentBytes = 0; left.size > 0; ) {
    const next = [...left].reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
    left.delete(next);
    order.push(next);
    count(next, 1);
    for (recentBytes += bodies[next].length; recentBytes > RECENT && oldest < order.length - 1; oldest++) {
      recentBytes -= bodies[order[oldest]].length;
      count(order[oldest], -1);
    }
  }
  return order;
}

/**
 * A name section that names each function after its rank, so that wasm-opt does the moving.
 * @param {number[]} order
 * @param {number} firstIndex
 */
function namesInOrder(order, firstIndex) {
  /** @type {(value: number) => number[]} */
  const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
  /** @type {(bytes: number[]) => number[]} */
  const sized = (bytes) => number(bytes.length).concat(bytes);
  /** @type {(text: string) => number[]} */
  const name = (text) => sized([...Buffer.from(text)]);
  const entries = order.flatMap((_, index) => [...number(firstIndex + index), ...name(`f${10_000 + order.indexOf(index)}`)]);
  return Buffer.from([0].concat(sized([...name("name"), 1].concat(sized(number(order.length).concat(entries))))));
}
