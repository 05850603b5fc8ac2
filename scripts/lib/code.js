// Bundles the compiled app's JavaScript, for the site and for the one-file edition.

import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync, transformSync } from "esbuild";

import { wholePack } from "./parts.js";

export const MODULE = "trojhra_bg.wasm";
export const READER = "reader_bg.wasm";

/** @type {(code: string, options: import("esbuild").TransformOptions) => string} */
export const minify = (code, options) => transformSync(code, { minify: true, charset: "utf8", ...options }).code.trim();

/**
 * @param {string} app
 * @param {string} contents
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(app, contents, options) {
  // wasm-bindgen names the link module once for each part.
  const stdin = { contents, resolveDir: resolve(app) };
  return buildSync({ stdin, bundle: true, target: "es2022", minify: true, logOverride: { "duplicate-object-key": "silent" }, ...options, write: false }).outputFiles[0].text;
}

/** @param {string} app */
export const siteScript = (app) => bundle(app, 'export { default } from "./trojhra.js";', { format: "esm" });

/** @param {string} app */
export const readerScript = (app) => minify(readFileSync(join(app, "reader.js"), "utf8"), {});

/** @param {string | Uint8Array} content */
const packed = (content) => gzipSync(content, { level: 9 }).toString("base64");

/** Every file of the picture library, as JSON. */
function allPictures() {
  const files = readdirSync("target/pictures").map((name) => [name, readFileSync(join("target/pictures", name), "utf8")]);
  return JSON.stringify(Object.fromEntries(files));
}

/**
 * Under file:// there is no fetch and no module script, so everything goes into one classic script.
 * @param {string} app
 */
export function oneFileScript(app) {
  const imports = `import init from "./trojhra.js"; import wasm from "./${MODULE}";`;
  const pieces = { whole: packed(wholePack(app)), reader: packed(readFileSync(join(app, READER))), "reader-script": packed(readerScript(app)) };
  return bundle(app, `${imports} trojhraStart(init, wasm, ${JSON.stringify(pieces)}, "${packed(allPictures())}");`, {
    format: "iife",
    loader: { ".wasm": "binary" },
    define: { "import.meta.url": "location.href" },
  });
}
