// Keeps one whole release in a cache, so that the app opens with no network.
//
// A page loads all of its code at the start, so a new release can take over at once: an open game
// goes on with the old code, and the next visit gets only new files.

/** @type {{ id: string, wasm: string, files: string[] }} Filled in by scripts/lib/package.js. */
const RELEASE = JSON.parse("{{release}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// With the scope in the name, two copies of the site on one server keep out of each other's way.
const CACHE_PREFIX = `trojhra ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const PAGE = "index.html";

/** Fails as a whole if the server is between two releases, and the browser tries again later. */
async function install() {
  const fetched = await Promise.all(
    RELEASE.files.map(async (file) => {
      // A name with a hash in it never changes its content, so the copy just downloaded will do.
      const response = await fetch(file, { cache: file.startsWith("trojhra-") ? "force-cache" : "no-cache" });
      if (!response.ok) throw new Error(`${file}: ${response.status}`);
      // A copy, because a response that was redirected cannot answer a navigation.
      return { file, response: new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") || "" } }) };
    }),
  );
  for (const { file, response } of fetched) {
    if (file === PAGE && !(await response.clone().text()).includes(RELEASE.wasm)) {
      throw new Error("The page belongs to another release.");
    }
  }
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ file, response }) => cache.put(file, response)));
  await worker.skipWaiting();
}

/** Keeps the release before this one too, for a page that is loading it right now. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} file
 */
async function respond(event, file) {
  const cache = await caches.open(CACHE);
  const cached = (await cache.match(file)) || (await caches.match(file));
  if (!file.startsWith("levels/")) return cached || fetch(event.request);
  // The host may edit levels between releases, so each use refreshes the copy for the next one.
  const fresh = fetch(file, { cache: "no-cache" }).then(async (response) => {
    if (response.ok) await cache.put(file, response.clone());
    return response;
  });
  event.waitUntil(fresh.catch(() => undefined));
  return cached || fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method === "GET" && url.startsWith(scope)) {
    event.respondWith(respond(event, url.slice(scope.length).split(/[?#]/)[0] || PAGE));
  }
});
