// Keeps one release in a cache, so that the app opens with no network. The teacher's files join it
// when the page asks for that, and from then on come with every release.
//
// A release takes over as soon as every file of it has matched its hash. An open game goes on with
// the old code, and the next visit gets only new files.

/**
 * Filled in by scripts/lib/package.js. Levels have no hashes, because the host may edit them.
 * @type {{ id: string, hashes: Record<string, string>, teachers: string[], levels: string[] }}
 */
const RELEASE = JSON.parse("{{release}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// With the scope in the name, two copies of the site on one server keep out of each other's way.
const CACHE_PREFIX = `trojhra ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const PAGE = "index.html";
const GONE = [404, 410];

/** Oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));

/** @type {(file: string, response: Response) => Promise<void>} */
const keep = async (file, response) => (await caches.open(CACHE)).put(file, response);

/** @type {(file: string) => Promise<Response | undefined>} */
const kept = (file) => caches.match(file, { cacheName: CACHE }).catch(() => undefined);

/**
 * @param {string} file
 * @param {Response} response
 */
async function isIntact(file, response) {
  try {
    const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
    return btoa(String.fromCharCode(...new Uint8Array(digest))) === RELEASE.hashes[file];
  } catch {
    return false;
  }
}

/**
 * The copy that the page has just downloaded usually will do. But the HTTP cache may hold a 404 or
 * half of the file from the time of the upload, so the server has the last word.
 * @param {string} file
 */
async function download(file) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(file, { cache }).catch(() => undefined);
    if (response && (await isIntact(file, response))) {
      // A copy, because a response that was redirected cannot answer a navigation.
      return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") || "" } });
    }
  }
  throw new Error(`The server's ${file} is not the one of this release.`);
}

/** @param {string} file */
async function refreshLevel(file) {
  const response = await fetch(file, { cache: "no-cache" });
  // A full disk must not cost the level itself.
  if (response.ok) await keep(file, response.clone()).catch(() => undefined);
  if (GONE.includes(response.status)) {
    for (const name of await ownCaches()) await (await caches.open(name)).delete(file);
  }
  return response;
}

/** @param {string} file */
const withoutHash = (file) => file.replace(/^.*\/|-\w+\.\w+$/g, "");

async function hasTeachersFiles() {
  const names = RELEASE.teachers.map(withoutHash);
  const requests = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().some(({ url }) => names.includes(withoutHash(url)));
}

/** One at a time, so that a slow line still has room for the page. */
async function keepTeachersFiles() {
  for (const file of RELEASE.teachers) if (!(await kept(file))) await keep(file, await download(file));
}

/** Fails as a whole if the server is between two releases, and the browser tries again later. */
async function install() {
  const isTeachers = await hasTeachersFiles();
  const files = Object.keys(RELEASE.hashes).filter((file) => isTeachers || !RELEASE.teachers.includes(file));
  const responses = await Promise.all(files.map(download));
  // A release that comes back must count as the newest.
  await caches.delete(CACHE);
  try {
    await Promise.all(files.map((file, index) => keep(file, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await Promise.allSettled(RELEASE.levels.map(refreshLevel));
  await worker.skipWaiting();
}

/** Keeps the release before this one too, for the tabs that still run it. */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A check would hold up every start, so the page asks for one, with "reload", when a file has failed.
 * The page itself is always checked, because a damaged one could not ask.
 * @param {FetchEvent} event
 * @param {string} file
 */
async function releaseFile(event, file) {
  const cached = await kept(file);
  const isTrusted = file !== PAGE && event.request.cache !== "reload";
  if (cached && (isTrusted || (await isIntact(file, cached)))) return cached;
  const fresh = await download(file).catch(() => undefined);
  if (!fresh) return fetch(event.request);
  event.waitUntil(keep(file, fresh.clone()));
  return fresh;
}

/**
 * The host may edit or remove levels between releases, so each use refreshes the copy for the next.
 * @param {FetchEvent} event
 * @param {string} file
 */
async function level(event, file) {
  const cached = (await kept(file)) || (await caches.match(file));
  const fresh = refreshLevel(file);
  event.waitUntil(fresh.catch(() => undefined));
  return cached || fresh;
}

/**
 * Code that a tab of the previous release asks for. It asks with "reload" when that copy was bad.
 * @param {FetchEvent} event
 * @param {string} file
 */
async function otherRelease({ request }, file) {
  return (request.cache !== "reload" && (await caches.match(file))) || fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const isKept = keepTeachersFiles().then(() => true, () => false);
  event.waitUntil(isKept.then((isKept) => event.ports[0].postMessage(isKept)));
});
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const file = url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  if (Object.hasOwn(RELEASE.hashes, file)) event.respondWith(releaseFile(event, file));
  else if (file.startsWith("levels/")) event.respondWith(level(event, file));
  else if (file.startsWith("trojhra-")) event.respondWith(otherRelease(event, file));
});
