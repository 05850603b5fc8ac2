// Seeded runs of everything that stores, against a plain model of what the user has.

import { level, limitStorage, picture } from "./app.js";
import { expect, test } from "./fixtures.js";

const STEPS = 45;

/** An item is `{ name, binned, rows }` for a level, or `{ name, binned, pairs, photos }` for a deck. */
class World {
  items = [];
  backups = [];
  lines = [];
  isFull = false;
  serial = 0;

  constructor(seed, tabs) {
    this.state = seed * 7919;
    this.tabs = tabs;
  }

  get app() {
    return this.tabs[0];
  }

  random = (bound) => Math.floor(((this.state = (this.state * 48271) % 2147483647) / 2147483647) * bound);
  pick = (items) => items[this.random(items.length)];
  fresh = (prefix) => `${prefix}${++this.serial}`;
  rows = () => `!${".".repeat(++this.serial)}r`;
  kept = (kind) => this.items.filter((item) => !item.binned && (!kind || kind in item));
  binned = () => this.items.filter((item) => item.binned);

  async act(item, id) {
    await this.app.open("library");
    await this.app.item(item.name).getByTestId(id).click();
  }

  /** Pictures are the one thing that the journal does not hold, so they are given time to be written. */
  async settle() {
    if (this.isFull) return;
    await expect(this.app.alert).toHaveText("");
    await expect.poll(() => this.app.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("journal");
  }

  async freeStorage() {
    await this.app.setFull((this.isFull = false));
    await this.settle();
  }
}

const named = (app, name) => app.page.getByLabel("Name", { exact: true }).fill(name);

/** Each is its weight, what it can act on, and the action. */
const ACTIONS = {
  uploadLevel: [2, null, async (world) => {
    const item = { name: world.fresh("level "), rows: world.rows() };
    await world.app.open("library");
    await world.app.button("open-file").setInputFiles(level(item.rows, `${item.name}.txt`));
    world.items.push(item);
  }],
  makeDeck: [3, null, async (world) => {
    const { app } = world;
    const item = { name: world.fresh("deck "), pairs: [`${world.fresh("a")}/b`, `${world.fresh("c")}/d`], photos: 0 };
    await app.open("library");
    await app.button("page-menu").click();
    await app.page.getByRole("link", { name: "Make your own deck" }).click();
    await app.expectPairs([]);
    await named(app, item.name);
    await app.paste(item.pairs.join("\n").replaceAll("/", ";"));
    world.items.push(item);
  }],
  addPhoto: [4, (world) => world.kept("pairs"), async (world, item) => {
    const name = world.fresh("photo ");
    await world.act(item, "item-edit");
    // Few shades, so that decks share pictures.
    await world.app.button("picture-files").setInputFiles(picture(`${name}.png`, world.random(4) * 60));
    item.pairs.push(`${name}/${name}`);
    item.photos++;
    await world.app.expectPairs(item.pairs);
  }],
  correctPair: [2, (world) => world.kept("pairs"), async (world, item) => {
    await world.act(item, "item-edit");
    item.pairs[0] = `${world.fresh("word")}/b`;
    await world.app.page.getByLabel("Pair 1, card 1").fill(item.pairs[0].split("/")[0]);
  }],
  deletePairAndUndo: [2, (world) => world.kept("pairs"), async (world, item) => {
    await world.act(item, "item-edit");
    await world.app.page.getByLabel(`Delete pair ${item.pairs.length}`).dblclick();
    await world.app.expectPairs(item.pairs.slice(0, -1));
    await world.app.press("undo");
  }],
  redraw: [2, (world) => world.kept("rows"), async (world, item) => {
    const rows = world.rows();
    await world.act(item, "item-edit");
    await expect(world.app.button("level-text")).toHaveValue(new RegExp(item.rows.replaceAll(".", "\\.")));
    await world.app.button("level-text").fill(`20 30\n${rows}\n`);
    if (world.random(3) === 0) await world.app.press("undo");
    else item.rows = rows;
  }],
  rename: [2, (world) => world.kept(), async (world, item) => {
    await world.act(item, "item-more");
    await named(world.app, (item.name = world.fresh("renamed ")));
  }],
  remove: [3, (world) => world.kept(), async (world, item) => {
    await world.act(item, "item-delete");
    item.binned = world.random(3) > 0;
    if (!item.binned) await world.app.press("undo-delete");
  }],
  bringBack: [1, (world) => world.binned(), async (world, item) => {
    await world.app.page.locator(`[data-binned="${item.name}"]`).getByTestId("item-restore").click();
    item.binned = false;
  }],
  emptyBin: [2, (world) => world.binned(), async (world) => {
    await world.app.emptyBin();
    world.items = world.kept();
  }],
  move: [2, (world) => (world.lines.length < 10 ? [true] : []), async (world) => {
    const line = `1-${world.lines.length + 2}`;
    await openGame(world.app, world.lines);
    await world.app.lines(line);
    world.lines.push(line);
  }],
  reload: [3, null, async (world) => {
    await world.freeStorage();
    await world.app.reload();
  }],
  otherTab: [3, null, async (world) => {
    await world.freeStorage();
    world.tabs.reverse();
    await world.app.page.bringToFront();
  }],
  fillStorage: [2, null, (world) => (world.isFull ? world.freeStorage() : world.app.setFull((world.isFull = true)))],
  backUp: [2, null, async (world) => {
    const [backup, { items, lines }] = [await world.app.download("backup"), world];
    world.backups.push({ backup, ...structuredClone({ items, lines }) });
  }],
  /** What is here stays. What the backup has besides, such as an earlier version, comes in. */
  restore: [2, (world) => world.backups, async (world, { backup, items }) => {
    const { app } = world;
    await app.button("open-file").setInputFiles(backup);
    await expect(app.page.locator(".note")).toContainText("The backup is in");
    const content = (item) => String(item.rows ?? item.pairs);
    for (const old of structuredClone(items)) {
      const known = world.items.find((item) => content(item) === content(old));
      if (known) known.binned &&= old.binned;
      else world.items.push({ ...old, isIncoming: true });
    }
    for (const item of world.items.filter((item) => item.isIncoming)) await nameApart(world, item);
  }],
};

/** Gives a restored version a name of its own, which the model needs in order to find it. */
async function nameApart(world, item) {
  delete item.isIncoming;
  const { app } = world;
  const others = world.items.filter((other) => other !== item && !other.isIncoming);
  if (item.binned) {
    if (!others.some((other) => other.name === item.name)) return;
    // Two of one name would be in the bin, or could meet on the way out of it.
    await app.emptyBin();
    world.items = world.kept();
  } else if (others.some((other) => other.name === item.name)) {
    const isNumbered = others.some((other) => other.name === item.name && !other.binned);
    await world.act({ name: isNumbered ? `${item.name} 2` : item.name }, "item-more");
    await named(app, (item.name = world.fresh("version ")));
    await app.open("");
  }
}

async function openGame(app, lines) {
  await app.open("trojuholnik");
  if (lines.length === 0) return app.open("trojuholnik?n=12");
  if ((await app.coloured().count()) !== lines.length) {
    await app.settings(() => app.button("earlier-game").filter({ hasText: `12 vertices, ${lines.length} line` }).first().click());
  }
  await expect(app.coloured()).toHaveCount(lines.length);
}

async function expectReachable(app, { items, lines }) {
  const names = (binned) => items.filter((item) => Boolean(item.binned) === binned).map((item) => item.name).sort();
  await app.open("library");
  await expect.poll(async () => (await app.itemNames()).sort()).toEqual(names(false));
  await expect.poll(() => app.page.locator("[data-binned]").evaluateAll((rows) => rows.map((row) => row.dataset.binned).sort())).toEqual(names(true));
  for (const item of items.filter((item) => !item.binned)) {
    await app.item(item.name).getByTestId("item-edit").dispatchEvent("click");
    if (item.rows) await expect(app.button("level-text")).toHaveValue(`20 30\n${item.rows}\n`);
    else await expect.poll(async () => [await app.pairs(), await app.shownPictures()], { intervals: [20, 50, 250] }).toEqual([item.pairs, 2 * item.photos]);
    await app.open("library");
  }
  if (lines.length > 0) await openGame(app, lines);
  await app.open("library");
}

for (const seed of (process.env.MODEL_SEEDS ?? "1 2 3").split(" ")) {
  test(`model ${seed}: all that was made can be reached after every step`, async ({ app, context, visit, other }) => {
    test.setTimeout(400_000);
    await context.addInitScript(limitStorage);
    const world = new World(Number(seed), [app, await visit(await context.newPage())]);
    for (const tab of world.tabs) await tab.open("library");
    for (let step = 1; step <= STEPS; step++) {
      const possible = Object.entries(ACTIONS).filter(([, [, targets]]) => !targets || targets(world).length > 0);
      const [name, [, targets, action]] = world.pick(possible.flatMap((entry) => Array(entry[1][0]).fill(entry)));
      await test.step(`${step}: ${name}`, async () => {
        await action(world, targets && world.pick(targets(world)));
        await expectReachable(world.app, world);
      });
    }
    await ACTIONS.backUp[2](world);
    await ACTIONS.reload[2](world);
    await expectReachable(world.app, world);
    await other.open("library");
    await other.button("open-file").setInputFiles(world.backups.at(-1).backup);
    await expect(other.page.locator(".note")).toContainText("The backup is in");
    await expectReachable(other, world);
  });
}
