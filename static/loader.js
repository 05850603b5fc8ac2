// Downloads and starts the app, repairs a bad download, and says in words when that is not enough.
// It runs before the WebAssembly does, so it carries its own few texts.

/** @typedef {{ styles: Record<string, string>, modules: WebAssembly.Module[] }} Pack */

(() => {
  /** @type {Record<string, { fromDisk: string, cannotStart: string, crashed: string, reload: string }>} */
  const TEXTS = {
    sk: {
      fromDisk: "Táto stránka beží len z webového servera. Z disku otvorte súbor trojhra.html.",
      cannotStart: "Trojhra sa nespustila. Skontrolujte pripojenie alebo skúste novší prehliadač.",
      crashed: "V Trojhre nastala chyba. Hra sa ukladá po každom ťahu, stačí obnoviť stránku.",
      reload: "Obnoviť stránku",
    },
    cs: {
      fromDisk: "Tato stránka běží jen z webového serveru. Z disku otevřete soubor trojhra.html.",
      cannotStart: "Trojhra se nespustila. Zkontrolujte připojení nebo zkuste novější prohlížeč.",
      crashed: "V Trojhře nastala chyba. Hra se ukládá po každém tahu, stačí obnovit stránku.",
      reload: "Obnovit stránku",
    },
    en: {
      fromDisk: "This page runs only from a web server. From a disk, open the file trojhra.html.",
      cannotStart: "Trojhra could not start. Check the connection or try a newer browser.",
      crashed: "Trojhra has stopped with an error. The game is saved after every move, so just reload.",
      reload: "Reload the page",
    },
  };

  /** The addresses of the parts that load last. */
  const LATE_ROUTES = {
    teacher: /^#\/*(mozaika\/(editor|wall)|pexeso\/deck|\w+\/print|library|classes|guide|lesson\/edit|results|tournament)([/?]|$)/i,
    question: /^#\/*lesson\/*\?/i,
    lessons: /^#\/*lesson([/?]|$)/i,
    programming: /^#\/*mozaika\/program([/?]|$)/i,
  };
  const LATER_PARTS = ["sounds", "menus", "lessons", "mozaika", "trojuholnik", "pexeso", "practice", "programming", "drawing", "question"];
  /** These wait until one of them, or the reader, is used. */
  const TEACHERS_PARTS = ["presenting", "teacher"];
  /** Downloads for later wait this long, so as not to slow the first board. */
  const FIRST_BOARD_MS = 300;
  /** The one-file edition has all its parts in one pack. */
  const WHOLE = "whole";
  const ONE_FILE = "trojhra.html";
  /** Outlives releases, because a picture never changes. */
  const PICTURE_CACHE = "trojhra-pictures";
  const REPAIRED = "trojhra.repaired";
  /** A repair may go on for longer, but not without a word. */
  const PATIENCE_MS = 15_000;

  const root = document.documentElement;
  const asked = new URLSearchParams(location.hash.split("?")[1]).get("lang") || "";
  /** `null` where storage is blocked, which the app tells the user about. */
  const stored = readStorage();
  const chosen = stored?.settings.match(/^language\t(\w+)$/m)?.[1] || "";
  const preferred = [asked, chosen, ...navigator.languages].map((tag) => tag.slice(0, 2));
  root.lang = preferred.find((language) => language in TEXTS) || "en";
  const followsRepair = takeRepairMark();
  let hasStarted = false;
  let isRepairing = false;
  let hasFailed = false;
  /** @type {Map<string, Promise<BufferSource>>} The code that loads later, by the name of its `meta`. */
  const pieces = new Map();
  /** @type {Map<string, Promise<Pack>>} */
  const packs = new Map();
  /** Whether the server has had a newer release than this page's. */
  let isOutdated = false;
  let isTeacherHere = false;
  /** @type {(isRegistered: boolean) => void} */
  let announceWorker;
  /** @type {Promise<boolean>} */
  const hasWorker = new Promise((resolve) => (announceWorker = resolve));
  let readerUrl = "";
  let packedPictures = "";
  /** @type {Promise<Record<string, string>> | undefined} */
  let unpackedPictures;

  /**
   * @param {"fromDisk" | "cannotStart" | "crashed"} what
   * @param {unknown} detail
   */
  function fail(what, detail) {
    if (hasFailed) return;
    hasFailed = true;
    console.error(detail);
    const texts = TEXTS[root.lang];
    const notice = Object.assign(document.createElement("div"), { className: "loading" });
    const message = notice.appendChild(document.createElement("p"));
    message.setAttribute("role", "alert");
    message.textContent = texts[what];
    const way = what === "fromDisk"
      ? Object.assign(document.createElement("a"), { textContent: ONE_FILE, href: ONE_FILE + location.hash })
      : Object.assign(document.createElement("button"), { textContent: texts.reload, onclick: () => location.reload() });
    notice.appendChild(way).className = "button primary";
    const show = () => {
      document.body.textContent = "";
      document.body.appendChild(notice);
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  /** The mark lasts for one load, so each load that a user asks for gets one repair and no more. */
  function takeRepairMark() {
    try {
      const isMarked = sessionStorage.getItem(REPAIRED) !== null;
      sessionStorage.removeItem(REPAIRED);
      return isMarked;
    } catch {
      return false;
    }
  }

  /** Replaces bad copies of the code, in the HTTP cache or the worker's. It deletes nothing. */
  async function downloadAgain() {
    const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link[rel$=preload]"));
    await Promise.all([...links].map(async (link) => (await fetch(link.href, { cache: "reload" })).blob()));
  }

  /** @param {ServiceWorker | null} worker */
  async function settled(worker) {
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
  }

  /** The server may no longer have the files of the release that the worker serves. */
  async function takeNewRelease() {
    if (!navigator.serviceWorker?.controller) return;
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    await settled(registration.installing || registration.waiting);
  }

  /** @param {unknown} detail */
  async function recover(detail) {
    if (isRepairing || hasFailed) return;
    // The one-file edition has nothing to fetch.
    const needsServer = location.protocol === "file:" && document.querySelector("link[rel$=preload]");
    const giveUp = () => fail(needsServer ? "fromDisk" : "cannotStart", detail);
    if (hasStarted || followsRepair || !location.protocol.startsWith("http")) return giveUp();
    isRepairing = true;
    setTimeout(giveUp, PATIENCE_MS);
    try {
      await downloadAgain();
      await takeNewRelease();
      // Throws where storage is blocked, and rightly so: a reload without the mark could loop.
      sessionStorage.setItem(REPAIRED, "");
      location.reload();
    } catch {
      giveUp();
    }
  }

  /** @param {Event} event */
  function onError(event) {
    const error = event instanceof ErrorEvent ? event.error : undefined;
    if (event.target instanceof HTMLScriptElement || error instanceof SyntaxError) {
      recover(error || "The app's script did not load.");
    } else if (typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError) {
      fail("crashed", error);
    }
  }

  function readStorage() {
    try {
      return { settings: localStorage.getItem("trojhra.settings") || "", keys: Object.keys(localStorage) };
    } catch {
      return null;
    }
  }

  /**
   * The bytes of a piece of code. After a failure the next call tries again.
   * @param {string} name
   * @param {RequestPriority} priority
   */
  function piece(name, priority = "auto") {
    /** @param {RequestCache} cache */
    async function download(cache) {
      const file = /** @type {HTMLMetaElement | null} */ (document.querySelector(`meta[name=trojhra-${name}]`));
      if (!file) throw new Error(`This build has no ${name}.`);
      return (await fetch(file.content, { integrity: file.dataset.integrity, cache, priority })).arrayBuffer();
    }
    const bytes = pieces.get(name) ?? download("default")
      .catch(() => download("reload"))
      .catch((error) => {
        pieces.delete(name);
        throw error;
      });
    pieces.set(name, bytes);
    return bytes;
  }

  /**
   * scripts/lib/parts.js describes the bytes.
   * @param {BufferSource} bytes
   * @returns {Promise<Pack>}
   */
  async function compile(bytes) {
    const view = ArrayBuffer.isView(bytes) ? new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new DataView(bytes);
    const entries = [];
    for (let at = 0; at < view.byteLength; at += 4 + view.getUint32(at, true)) {
      entries.push(new Uint8Array(view.buffer, view.byteOffset + at + 4, view.getUint32(at, true)));
    }
    const [styles, ...codes] = entries;
    return { styles: JSON.parse(new TextDecoder().decode(styles)), modules: await Promise.all(codes.map((code) => WebAssembly.compile(code))) };
  }

  /** @param {string} name */
  async function pack(name) {
    const bytes = await piece(name);
    const compiled = packs.get(name) ?? compile(bytes);
    packs.set(name, compiled);
    return compiled;
  }

  /**
   * A page left open over a new release asks for files that the server no longer has.
   * Its address and its saves bring it back to the same place.
   * @param {unknown} error
   * @returns {Promise<never>}
   */
  async function reloadIfOutdated(error) {
    await takeNewRelease().catch(() => undefined);
    if (isOutdated) location.reload();
    throw error;
  }

  /** @param {string} part */
  function trojhraPacks(part) {
    const compiled = packNames(part).map((name) => /** @type {const} */ ([name, pack(name).catch(reloadIfOutdated)]));
    if (TEACHERS_PARTS.includes(part)) Promise.all(compiled.map(([, pack]) => pack)).then(noticeTeacher, () => undefined);
    return compiled;
  }

  function noticeTeacher() {
    if (!isTeacherHere) trojhraKeepAll();
    isTeacherHere = true;
  }

  /** Says whether the whole app will now open with no network. */
  async function trojhraKeepAll() {
    if (pieces.has(WHOLE)) return true;
    const canKeep = await hasWorker;
    for (const part of TEACHERS_PARTS) await prefetch(part, "low");
    if (!canKeep) return false;
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active?.postMessage("keep the teacher's files", [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  /** From a blob, because a page on a disk can start no other worker. The module then takes over its messages. */
  async function trojhraReader() {
    const [script, module] = await Promise.all([piece("reader-script"), piece("reader")]).catch(reloadIfOutdated);
    noticeTeacher();
    readerUrl ||= URL.createObjectURL(new Blob([script, ";onmessage = ({ data }) => wasm_bindgen.initSync({ module: data });"], { type: "text/javascript" }));
    const worker = new Worker(readerUrl);
    worker.postMessage(module);
    return worker;
  }

  /**
   * The one-file edition holds its files gzipped, in Base64.
   * @param {string} packed
   */
  function unpack(packed) {
    const signs = atob(packed);
    const bytes = new Uint8Array(signs.length).map((_, index) => signs.charCodeAt(index));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  /**
   * A file of the picture library. The page keeps it itself, because on a first visit there is no worker yet.
   * @param {string} name
   */
  async function trojhraPicture(name) {
    if (packedPictures) {
      unpackedPictures ??= unpack(packedPictures).json();
      return (await unpackedPictures)[name];
    }
    const path = `pictures/${name}`;
    const cache = await Promise.resolve().then(() => caches.open(PICTURE_CACHE)).catch(() => undefined);
    const kept = await (await cache?.match(path))?.text();
    if (kept && name.endsWith(".svg")) return kept;
    const text = await fetch(path).then((response) => response.text()).catch(() => "");
    // Some hosts answer every unknown path with their home page.
    if (!/^(<svg|trojhra pictures)/.test(text)) return kept;
    await cache?.put(path, new Response(text)).catch(() => undefined);
    return text;
  }

  /** @param {string} part */
  function packNames(part) {
    const files = /** @type {NodeListOf<HTMLMetaElement>} */ (document.querySelectorAll(`meta[data-parts~="${part}"]`));
    return pieces.has(WHOLE) ? [WHOLE] : [...files].map((file) => file.name.replace("trojhra-", ""));
  }

  /** A game's part is named after its route. */
  function firstPart() {
    const game = location.hash.toLowerCase().match(/^#\/*(\w+)\/*(\?|$)/)?.[1];
    const late = Object.entries(LATE_ROUTES).find(([, routes]) => routes.test(location.hash))?.[0];
    return late ?? (game && packNames(game).length > 0 ? game : "menus");
  }

  /**
   * A failure here needs no word: the app asks again when it needs the part, and tells the user then.
   * @param {string} part
   * @param {RequestPriority} priority
   */
  async function prefetch(part, priority) {
    await Promise.all(packNames(part).map((name) => piece(name, priority).catch(() => undefined)));
  }

  /** One at a time, with what a pupil needs next at the front. */
  async function prefetchTheRest() {
    for (const part of LATER_PARTS) await prefetch(part, "low");
  }

  /** Both of its files, so that no word changes its letters halfway. Without them the system's font stays. */
  async function useFont() {
    await document.fonts.load("1em Nunito", "až").then(() => root.toggleAttribute("data-font", true), () => undefined);
  }

  /**
   * @param {(options: { module_or_path: string | Uint8Array }) => Promise<unknown>} init
   * @param {string | Uint8Array} wasm
   * @param {Record<string, string>} [embedded] The one-file edition brings every piece.
   * @param {string} [pictures] And the picture library.
   */
  async function trojhraStart(init, wasm, embedded, pictures = "") {
    packedPictures = pictures;
    try {
      for (const [name, packed] of Object.entries(embedded ?? {})) pieces.set(name, unpack(packed).arrayBuffer());
      const started = init({ module_or_path: wasm });
      if (embedded || navigator.serviceWorker?.controller) useFont();
      await started;
    } catch (error) {
      return recover(error);
    }
    hasStarted = true;
    await firstPacks;
    await new Promise((resolve) => setTimeout(resolve, FIRST_BOARD_MS));
    // Before the worker, which then finds them in the HTTP cache.
    await Promise.all([useFont(), prefetchTheRest()]);
    announceWorker(await registerWorker());
  }

  async function registerWorker() {
    // Only a packaged site has a manifest and a worker. Plain HTTP offers no workers at all.
    if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return false;
    const registration = await navigator.serviceWorker.register("service-worker.js").catch((error) => console.warn(error));
    if (registration && !registration.active) await settled(registration.installing);
    return Boolean(registration && registration.active);
  }

  /** The first worker to take over belongs to this page's own release. */
  function watchForNewRelease() {
    let hasController = Boolean(navigator.serviceWorker?.controller);
    navigator.serviceWorker?.addEventListener("controllerchange", () => {
      isOutdated = hasController;
      hasController = true;
    });
  }

  /** The plain home page stands in for the app's, and any other address waits for the app. */
  function markHome() {
    root.toggleAttribute("data-home", /^#?\/*(\?|$)/.test(location.hash));
  }

  /** @param {Event} click */
  function leadNewcomer({ target }) {
    const link = target instanceof Element && target.closest("a");
    if (!link || !link.dataset.firstVisit) return;
    const saves = `trojhra.${link.hash.slice(2)}`;
    if (!stored?.keys.some((key) => key.startsWith(saves))) link.href = link.dataset.firstVisit;
  }

  markHome();
  addEventListener("hashchange", markHome);
  addEventListener("click", leadNewcomer);
  addEventListener("error", onError, true);
  watchForNewRelease();
  // They are compiled while the main module is still on its way.
  const firstPacks = Promise.all(packNames(firstPart()).map((name) => pack(name).catch(() => undefined)));
  Object.assign(window, {
    trojhraStart,
    trojhraPacks,
    trojhraKeepAll,
    trojhraReader,
    trojhraPicture,
    trojhraCrashed: (/** @type {string} */ detail) => fail("crashed", detail),
  });
})();
