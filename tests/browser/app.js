// Drives the page through the names in docs/page-contract.md.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";
import { PNG } from "pngjs";

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export const file = (name, content, mimeType = "text/plain") => ({ name, mimeType, buffer: Buffer.from(content) });

/** A level from rows joined by `/`. */
export const level = (rows, name = "mozaika.txt") => file(name, `20 30\n${rows.replaceAll("/", "\n")}\n`);

/** An open square board with a block of striped targets in its middle, about a fifth of it. */
export function largeLevel(side) {
  const inside = (index, from, to) => index >= side * from && index < side * to;
  const cell = (row, col) => (inside(row, 0.3, 0.7) && inside(col, 0.25, 0.75) ? "rgby"[col % 4] : ".");
  const rows = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => cell(row, col)).join(""));
  return level(`!${rows.join("/").slice(1)}`);
}

export function picture(name, shade, width = 40, height = 30) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from([shade, 90, 255 - shade, 255]));
  return file(name, PNG.sync.write(png), "image/png");
}

/** Runs in the page. Storage refuses to take anything for as long as `window.isFull` is set. */
export function limitStorage() {
  for (const [owner, name] of [[Storage.prototype, "setItem"], [IDBObjectStore.prototype, "put"]]) {
    const write = owner[name];
    owner[name] = function (...input) {
      if (window.isFull && this !== sessionStorage) throw new DOMException("", "QuotaExceededError");
      return write.apply(this, input);
    };
  }
}

/** Runs in the page. A print page and the library keep their query, and any other page drops it. */
export function hasTakenAddress() {
  const keepsQuery = /^#\/(library|\w+\/print|mozaika\/wall\S*)\?/.test(location.hash) && !/[?&](lang|s)=/.test(location.hash);
  return (keepsQuery || !location.hash.includes("?")) && document.querySelector("main") !== null;
}

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.root = page.locator("[data-game]");
    this.alert = page.getByRole("alert");
    this.piece = page.getByTestId("piece");
    this.dialog = page.getByRole("dialog");
  }

  /** Returns once the app has taken the address. */
  async open(route) {
    await this.page.goto(`${this.url}#/${route}`);
    await this.page.waitForFunction(hasTakenAddress);
  }

  button = (id) => this.page.getByTestId(id);
  vertex = (number) => this.page.locator(`[data-vertex="${number}"]`);
  edge = (line) => this.page.locator(`[data-edge="${line}"]`);
  card = (number) => this.page.locator(`[data-card="${number}"]`);
  cards = (state) => this.page.locator(`[data-state="${state}"]`);
  coloured = () => this.page.locator("[data-edge]:not([data-owner=none])");
  beeps = () => this.page.evaluate(() => window.beeps);

  item = (name) => this.page.locator(`[data-item][data-name="${name}"]`);
  itemNames = () => this.page.locator("[data-item]").evaluateAll((items) => items.map((item) => item.dataset.name));
  expectItems = (names) => expect.poll(this.itemNames).toEqual(names);
  expectPairs = (pairs) => expect.poll(() => this.pairs()).toEqual(pairs);
  paste = (text) => this.button("deck-text").fill(text);
  setFull = (isFull) => this.page.evaluate((isFull) => (window.isFull = isFull), isFull);

  /** How many of the deck maker's pictures really show. */
  shownPictures = () => this.page.locator("[data-pair] img").evaluateAll((images) => images.filter((image) => image.naturalWidth > 0).length);

  /** On a phone, some of the bar's controls are in its menu. */
  async press(id) {
    const isInMenu = this.page.viewportSize().width < 640 && (await this.page.locator(`[aria-expanded=false] + .more [data-testid=${id}]`).count());
    if (isInMenu) await this.button("menu").click();
    const isFolded = this.page.viewportSize().width <= 640 && ["redo", "solution"].includes(id) && (await this.page.locator(".mosaic-tools:not(.all)").count());
    if (isFolded) await this.button("more-tools").click();
    await this.button(id).first().waitFor({ state: "attached" });
    if (await this.page.locator(`.menu:not([open]) [data-testid=${id}]`).count()) await this.button("page-menu").click();
    await this.button(id).click();
  }

  /** One of Pexeso's choices of a mode, a board or players. */
  async choose(id) {
    await this.press("choices");
    await this.dialog.getByTestId(id).click();
    await this.page.keyboard.press("Escape");
    await this.dialog.waitFor({ state: "detached" });
  }

  async emptyBin() {
    await this.press("empty-bin");
    await this.press("confirm-delete");
  }

  async makeClass(name, list) {
    await this.open("classes");
    await this.press("new-class");
    await this.button("class-name").fill(name);
    await this.button("roster").fill(list);
    await this.press("save-class");
    await this.button("new-lesson").waitFor();
  }

  /** Starts presenting the game on show. */
  async splitIntoTeams(names, count) {
    await this.press("present");
    await this.press("teams");
    await this.button("roster").fill(names.join("\n"));
    await this.button("split").nth(count - 1).click();
    await this.page.locator("[data-team]").first().waitFor();
    await this.dialog.getByRole("button").first().click();
    await this.dialog.waitFor({ state: "detached" });
  }

  async call(move) {
    await this.page.keyboard.type(move);
    await this.page.keyboard.press("Enter");
    await this.caughtUp();
  }

  async program(text) {
    await this.press("show-text");
    await this.button("program-text").fill(text);
  }

  /** Opens a lesson's link as a pupil. */
  async join(link, name) {
    await this.page.goto(link);
    await this.button("pupil-name").fill(name);
    await this.press("start");
    await this.task(1).waitFor();
  }

  task = (number) => this.page.locator(`[data-task="${number}"]`);

  /** The link in the dialog that a button opens, which is closed again. */
  async linkBehind(id) {
    await this.press(id);
    const link = await this.button("share-link").inputValue();
    await this.page.keyboard.press("Escape");
    await this.dialog.waitFor({ state: "detached" });
    return link;
  }

  /** After a slow render, Yew takes the next inputs only on a timer. This waits behind it, even on a fake clock. */
  caughtUp = () => this.page.evaluate(() => scheduler.postTask(() => {}, { delay: 5 }));

  async reload() {
    await this.caughtUp();
    await this.page.reload();
    await this.page.locator("main").waitFor();
  }

  async arrows(letters) {
    for (const letter of letters) await this.page.keyboard.press(ARROWS[letter]);
    await this.caughtUp();
  }

  async lines(lines) {
    for (const number of lines.split(/[ -]/)) await this.vertex(number).click();
    await this.caughtUp();
  }

  async upload(levelFile) {
    const rows = levelFile.buffer.toString().trim().split("\n").slice(1);
    await this.button("level-file").setInputFiles(levelFile);
    await this.page.locator(`[data-cols="${rows[0].length}"][data-rows="${rows.length}"]`).waitFor();
  }

  /** Runs `change` with the settings open, and closes them unless it has. */
  async settings(change) {
    await this.press("settings");
    await this.dialog.locator(".settings").waitFor();
    await change(this.dialog);
    if (await this.dialog.count()) await this.page.keyboard.press("Escape");
    await this.dialog.waitFor({ state: "detached" });
  }

  async download(id) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(id)]);
    return file(download.suggestedFilename(), readFileSync(await download.path()));
  }

  async drop(files) {
    const plain = files.map(({ name, mimeType, buffer }) => ({ name, type: mimeType, bytes: [...buffer] }));
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const { name, type, bytes } of files) transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
      return transfer;
    }, plain);
    await this.page.dispatchEvent("main", "drop", { dataTransfer });
  }

  async shareLink() {
    await this.press("share");
    return this.button("share-link").inputValue();
  }

  pairs() {
    return this.page.locator("[data-pair]").evaluateAll((pairs) => pairs.map((pair) => [...pair.querySelectorAll("[data-side]")].map((side) => side.value).join("/")));
  }

  /** Asks for a hint and walks its trail. */
  async followOneHint() {
    await this.press("hint");
    await this.page.locator(".goal, .exit").waitFor({ state: "attached" });
    await this.arrows(await this.page.evaluate(trailAsArrows));
  }

  async followHints() {
    while ((await this.root.getAttribute("data-phase")) === "playing") await this.followOneHint();
  }

  /** Plays Pexeso to its end with perfect memory. `pairOf` names the pair of a face. */
  async finishPexeso(pairOf = (face) => face, turn = (card) => card.click()) {
    const seen = new Map();
    const flip = async (number) => {
      await turn(this.card(number));
      seen.set(number, pairOf(await this.card(number).and(this.page.locator("[data-face]")).getAttribute("data-face")));
    };
    await this.root.waitFor();
    while ((await this.root.getAttribute("data-phase")) === "playing") {
      const down = await this.cards("down").evaluateAll((cards) => cards.map((card) => card.dataset.card));
      const partner = (card) => down.find((other) => other !== card && seen.has(card) && seen.get(other) === seen.get(card));
      const first = down.find(partner) ?? down.find((card) => !seen.has(card));
      await flip(first);
      await flip(partner(first) ?? down.find((card) => !seen.has(card)));
      // A tap turns a mismatch back at once.
      await this.cards("up").evaluateAll((cards) => cards[1]?.click());
      await this.cards("up").first().waitFor({ state: "detached" });
      await this.caughtUp();
    }
  }

  /** Real touches. Each step is a list of fingers, and an empty one lifts them all. */
  async touch(steps, betweenSteps = async () => {}) {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of steps.entries()) {
      const type = fingers.length === 0 ? "touchEnd" : index === 0 ? "touchStart" : "touchMove";
      await browser.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((finger, id) => ({ ...finger, id })) });
      if (fingers.length > 0) await betweenSteps();
    }
  }
}

export async function centre(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page. */
export function trailAsArrows() {
  const { row, col } = document.querySelector("[data-testid=piece]").dataset;
  const trail = document.querySelector(".trail path")?.getAttribute("d") ?? "";
  const places = [[col - 1, row - 1], ...[...trail.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => [Number(x), Number(y)])];
  const arrow = ([x, y], [fromX, fromY]) => (x > fromX ? "R" : x < fromX ? "L" : y > fromY ? "D" : "U");
  const arrows = places.slice(1).map((place, index) => arrow(place, places[index]));
  return arrows.join("") + (document.querySelector(".exit")?.dataset.arrow ?? "");
}
