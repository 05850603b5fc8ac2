// Makes the release's two pages from index.html, following its links as Trunk does.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { minify } from "./code.js";
import { styleSheets } from "./styles.js";

const TRUNK_LINK = /<link data-trunk [^>]*>/g;
/** The files of `trunk serve`, which a release names by their hashes. */
const TRUNK_PIECE = /<meta name="trojhra-[^>]*>/g;
const INSTALLABLE = '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" href="icon-192.png">';
const source = readFileSync("index.html", "utf8");
const sheets = styleSheets();

/** @type {(link: string, name: string) => string} */
const attribute = (link, name) => link.match(new RegExp(` ${name}="([^"]*)"`))?.[1] ?? "";

/** @param {string} link */
const isCopied = (link) => ["copy-file", "copy-dir"].includes(attribute(link, "rel"));

/** The files and folders that index.html wants beside it. */
export const copiedPaths = () => (source.match(TRUNK_LINK) ?? []).filter(isCopied).map((link) => attribute(link, "href"));

/** @param {string} href */
function styleElement(href) {
  const [{ name, users, css }] = sheets.filter(({ name }) => href.endsWith(`/${name}.css`));
  return users.length > 0 ? `<style data-styles="${name}"></style>` : `<style>${css}</style>`;
}

/** @param {string} link */
function inlined(link) {
  const [rel, href] = [attribute(link, "rel"), attribute(link, "href")];
  if (isCopied(link) || rel === "rust") return "";
  if (rel === "inline" && href.endsWith(".css")) return styleElement(href);
  // Even a browser too old for the app must be able to read the loader, which tells it so.
  if (rel === "inline" && href.endsWith(".js")) return `<script>${minify(readFileSync(href, "utf8"), { target: "es2017" })}</script>`;
  throw new Error(`scripts/lib/page.js does not know what to do with ${link}`);
}

const barePage = () => source.replace(/>\s+</g, "><").replace(TRUNK_PIECE, "").replace(TRUNK_LINK, inlined);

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
    "worker-src 'self' blob:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "object-src 'none'",
  ];
  return html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}"><title>`);
}

/** @param {{ script: string, wasm: string, pieces: Record<string, { name: string, hash: string, parts?: string[] }> }} files */
export function sitePage({ script, wasm, pieces }) {
  const downloads = [
    `<link rel="preload" href="./${wasm}" crossorigin as="fetch" type="application/wasm">`,
    `<link rel="modulepreload" href="./${script}" crossorigin>`,
    ...Object.entries(pieces).map(([piece, { name, hash, parts = [] }]) => `<meta name="trojhra-${piece}" content="./${name}" data-integrity="sha256-${hash}" data-parts="${parts.join(" ")}">`),
  ];
  const starter = `<script type="module">import init from "./${script}"; trojhraStart(init, "./${wasm}");</script>`;
  // Chromium stops looking ahead for downloads at a policy, so they go before it.
  const page = barePage().replace("<title>", `${downloads.join("")}<title>`);
  return withPolicy(page.replace("</head>", `${starter}${INSTALLABLE}</head>`));
}

/** @type {(script: string, notices: string) => string} */
export function oneFilePage(script, notices) {
  const hiddenNotices = `<pre id="licences" hidden>${notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`;
  const icon = `href="data:image/svg+xml;base64,${readFileSync("static/icon.svg", "base64")}"`;
  const page = barePage().replace(/fonts\/[\w-]+\.woff2/g, (font) => `data:font/woff2;base64,${readFileSync(`static/${font}`, "base64")}`);
  return withPolicy(page.replace('href="icon.svg"', icon).replace("</body>", () => `${hiddenNotices}<script>${script}</script></body>`));
}
