// The style sheets that index.html links. One with `data-parts` travels with those parts of the app, and any other is in the page.

import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { transformSync } from "esbuild";

/** The oldest browsers of docs/hosting.md. esbuild writes the prefixes that they need. */
const BROWSERS = ["chrome105", "firefox121", "safari16.4", "ios16.4"];

/** @returns {{ name: string, users: string[], css: string }[]} */
export function styleSheets() {
  const links = readFileSync("index.html", "utf8").matchAll(/href="([^"]+\.css)"(?: data-parts="([^"]+)")?/g);
  return [...links].map(([, path, parts]) => ({
    name: basename(path, ".css"),
    users: parts?.split(" ") ?? [],
    css: transformSync(readFileSync(path, "utf8"), { loader: "css", minify: true, charset: "utf8", target: BROWSERS }).code.trim(),
  }));
}
