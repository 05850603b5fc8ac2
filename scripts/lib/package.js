// Turns the compiled app into the release: the site, its service worker, the one-file edition and the zip.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { zipSync } from "fflate";

import { MODULE, READER, minify, oneFileScript, readerScript, siteScript } from "./code.js";
import { copiedPaths, oneFilePage, sitePage } from "./page.js";
import { readPacks } from "./parts.js";
import { OFFLINE_LEVELS, downloadSizes, isTeachers, releaseFiles, siteFiles } from "./site.js";

const [app, dist] = process.argv.slice(2);
const NOTICES = "LICENSE.txt";
const INSTALLABLE = ["static/manifest.webmanifest", "static/icon-192.png", "static/icon-512.png"];

/** @param {string} file */
const read = (file) => readFileSync(join(dist, file));

/** @type {(file: string, content: string | Uint8Array) => void} */
const write = (file, content) => writeFileSync(join(dist, file), content);

/** @type {(content: string | Uint8Array, encoding: "hex" | "base64") => string} */
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);

/**
 * @param {string} pattern The name, with a `*` for the content's hash.
 * @param {string | Uint8Array} content
 */
function writeHashed(pattern, content) {
  const name = pattern.replace("*", sha256(content, "hex").slice(0, 16));
  write(name, content);
  return { name, hash: sha256(content, "base64") };
}

function serviceWorker() {
  const source = readFileSync("static/service-worker.js", "utf8");
  const hashes = Object.fromEntries(releaseFiles(dist).map((file) => [file, sha256(read(file), "base64")]));
  const id = sha256(source + JSON.stringify(hashes), "hex").slice(0, 16);
  const release = JSON.stringify({ id, hashes, teachers: releaseFiles(dist).filter(isTeachers), levels: OFFLINE_LEVELS });
  // Wrapped in a function, so that half of the file is a syntax error and not half of a worker.
  return minify(source.replace('"{{release}}"', JSON.stringify(release)), { format: "iife" });
}

mkdirSync(dist, { recursive: true });
for (const path of [...copiedPaths(), ...INSTALLABLE]) cpSync(path, join(dist, basename(path)), { recursive: true });
write(NOTICES, readFileSync(join(app, NOTICES)));
write("index.html", sitePage({
  script: writeHashed("trojhra-*.js", siteScript(app)).name,
  wasm: writeHashed("trojhra-*_bg.wasm", readFileSync(join(app, MODULE))).name,
  pieces: {
    // They are named as WebAssembly, because that is what hosts are set up to compress.
    ...Object.fromEntries(readPacks(app).map(({ name, parts, bytes }) => [name, { ...writeHashed(`trojhra-${name}-*.wasm`, bytes), parts }])),
    reader: writeHashed("trojhra-reader-*.wasm", readFileSync(join(app, READER))),
    "reader-script": writeHashed("trojhra-reader-*.js", readerScript(app)),
  },
}));
write("service-worker.js", serviceWorker());
write("trojhra.html", oneFilePage(oneFileScript(app), String(read(NOTICES))));
write("trojhra-site.zip", zipSync(Object.fromEntries(siteFiles(dist).map((file) => [file, read(file)])), { level: 9 }));

for (const [what, bytes] of downloadSizes(dist)) console.log(`${what}: ${bytes.toLocaleString("en")} B gzipped`);
