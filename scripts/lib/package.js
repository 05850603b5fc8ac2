// Turns Trunk's output into the release: minified, with its security policy, the service worker,
// the one-file edition and the zip.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { buildSync, transformSync } from "esbuild";
import { zipSync } from "fflate";

import { visitFiles, visitSize } from "./size.js";

const dist = process.argv[2];
const STARTER = /<script type="module">.*?<\/script>/s;
const PRELOADS = /<link rel="(module)?preload"[^>]*>/g;
const INSTALLABLE = '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">';

/** @param {string} file */
const read = (file) => readFileSync(join(dist, file));

/** @type {(file: string, content: string | Uint8Array) => void} */
const write = (file, content) => writeFileSync(join(dist, file), content);

/** @type {(code: string, loader: "js" | "css", options?: import("esbuild").TransformOptions) => string} */
const minify = (code, loader, options) => transformSync(code, { loader, minify: true, charset: "utf8", ...options }).code.trim();

/** @param {string} html */
function minifyPage(html) {
  return html
    .replace(/<\/style>\s*<style[^>]*>/g, "")
    .replace(/<style[^>]*>(.*?)<\/style>/gs, (_, css) => `<style>${minify(css, "css")}</style>`)
    // Even a browser too old for the app must be able to read the loader, which tells it so.
    .replace(/<script>(.*?)<\/script>/gs, (_, code) => `<script>${minify(code, "js", { target: "es2017" })}</script>`)
    .replace(/>\s+</g, "><");
}

/**
 * Allows the page's own inline scripts by their hashes, and nothing from another site.
 * @param {string} html
 */
function withPolicy(html) {
  const scripts = [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)];
  const hashes = scripts.map(([, code]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.join(" ")}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
    "object-src 'none'",
  ];
  return html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"><title>`);
}

/**
 * Under file:// there is no fetch and no module script, so everything goes into one classic script.
 * @param {string} html
 * @param {string} script
 * @param {string} wasm
 */
function oneFile(html, script, wasm) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `import init from "./${script}"; import wasm from "./${wasm}"; trojhraStart(init, wasm);`,
      resolveDir: dist,
    },
    bundle: true,
    format: "iife",
    target: "es2022",
    loader: { ".wasm": "binary" },
    define: { "import.meta.url": "location.href" },
    minify: true,
    write: false,
  });
  return html
    .replace(STARTER, "")
    .replace(PRELOADS, "")
    .replace('href="icon.svg"', `href="data:image/svg+xml;base64,${read("icon.svg").toString("base64")}"`)
    .replace("</body>", () => `<script>${outputFiles[0].text}</script></body>`);
}

const [script, wasm] = [".js", ".wasm"].map((ending) => {
  const found = readdirSync(dist).find((file) => file.startsWith("trojhra-") && file.endsWith(ending));
  if (!found) throw new Error(`Trunk left no ${ending} file in ${dist}.`);
  return found;
});
write(script, minify(read(script).toString(), "js"));
const page = minifyPage(read("index.html").toString());
// Chromium stops looking ahead for downloads at a policy, so they go before it.
const downloadsFirst = page.replace(PRELOADS, "").replace("<title>", `${page.match(PRELOADS)?.reverse().join("")}<title>`);
write("index.html", withPolicy(downloadsFirst.replace("</head>", `${INSTALLABLE}</head>`)));
write("trojhra.html", withPolicy(oneFile(page, script, wasm)));
for (const file of ["manifest.webmanifest", "icon-192.png", "icon-512.png"]) copyFileSync(join("static", file), join(dist, file));
copyFileSync("LICENSE", join(dist, "LICENSE.txt"));

const files = visitFiles(dist).filter((file) => file !== "service-worker.js");
const levels = files.filter((file) => file.startsWith("levels/"));
const hashes = Object.fromEntries(files.filter((file) => !levels.includes(file)).map((file) => [file, createHash("sha256").update(read(file)).digest("base64")]));
const worker = readFileSync("static/service-worker.js", "utf8");
const id = createHash("sha256").update(worker + JSON.stringify(hashes)).digest("hex").slice(0, 16);
// Wrapped in a function, so that half of the file is a syntax error and not half of a worker.
write("service-worker.js", minify(worker.replace('"{{release}}"', JSON.stringify(JSON.stringify({ id, hashes, levels }))), "js", { format: "iife" }));

const site = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((file) => file !== "levels");
write("trojhra-site.zip", zipSync(Object.fromEntries(site.map((file) => [file, read(file)])), { level: 9 }));

const format = new Intl.NumberFormat("en").format;
console.log(`A first visit downloads ${format(visitSize(dist))} B gzipped.`);
