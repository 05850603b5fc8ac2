// A plain static server with gzip, like the host of a school's pages.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * All servers share it, because tests start many with the same files.
 * @type {Map<string, { plain: Buffer, packed: Buffer }>}
 */
const compressed = new Map();

/**
 * Port 0 takes any free one. The result's `folder` can be changed, as a new upload would.
 * `maxAge` lets browsers keep every answer, a 404 included, for that many seconds.
 * @param {{ folder: string, path?: string, port?: number, maxAge?: number }} options
 * @returns {Promise<{ url: string, folder: string, close: () => void }>}
 */
export async function serve({ folder, path = "/", port = 0, maxAge }) {
  const site = { url: "", folder, close: () => server.close().closeAllConnections() };
  const server = createServer(async (request, response) => {
    if (maxAge) response.setHeader("Cache-Control", `max-age=${maxAge}`);
    try {
      const wanted = decodeURIComponent(new URL(request.url ?? "", site.url).pathname);
      if (!wanted.startsWith(path)) throw new Error("outside the site");
      const file = normalize(`/${wanted.slice(path.length) || "index.html"}`);
      const plain = await readFile(join(site.folder, file));
      if (!compressed.get(file)?.plain.equals(plain)) {
        compressed.set(file, { plain, packed: gzipSync(plain, { level: 9 }) });
      }
      const gzip = /gzip/.test(String(request.headers["accept-encoding"]));
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        ...(gzip && { "Content-Encoding": "gzip" }),
      });
      response.end(gzip ? compressed.get(file)?.packed : plain);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(0)));
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}${path}`;
  return site;
}
