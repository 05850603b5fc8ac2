import { largeLevel, trailAsArrows } from "../browser/app.js";
import { median, metric, ms, repeat, settle, timeToShow, wasmMegabytes } from "./probes.js";

/** A finger stays down for a moment. */
const PRESS = { delay: 80 };

/** Runs in the page: one key a frame, as a held key gives at most. */
async function holdKeys(letters) {
  const keys = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  const began = performance.now();
  for (const letter of letters) {
    window.pressKey(keys[letter]);
    await new Promise(requestAnimationFrame);
  }
  return (1000 * letters.length) / (performance.now() - began);
}

async function stepCost(page, devtools, letters) {
  const before = await metric(devtools, "TaskDuration");
  const rate = await page.evaluate(holdKeys, letters);
  return { cost: (1000 * ((await metric(devtools, "TaskDuration")) - before)) / letters.length, rate };
}

export async function* steps(fresh) {
  const walk = (side) => ("R".repeat(side - 1) + "L".repeat(side - 1)).repeat(Math.ceil(200 / side));
  const measure = (side) => fresh(async (app, devtools) => {
    await app.open("mozaika");
    await app.upload(largeLevel(side));
    const cost = (letters) => stepCost(app.page, devtools, letters);
    await cost(walk(side));
    const early = await cost(walk(side));
    const sticks = await repeat(9, async () => {
      let trail;
      do {
        await app.press("hint");
        await app.page.locator(".goal, .exit").waitFor({ state: "attached" });
        trail = await app.page.evaluate(trailAsArrows);
        await app.arrows(trail.slice(0, -1));
      } while ((await app.page.locator(".exit").count()) > 0 && (await cost(trail.at(-1))));
      return (await cost(trail.at(-1))).cost;
    });
    // Every fifth step drops a piece, so the save grows as it would in play.
    await app.page.evaluate(async () => {
      for (let step = 0; step < 10_000; step++) {
        window.pressKey(`Arrow${["Right", "Right", "Left", "Right", "Up"][step % 5]}`);
        if (step % 50 === 0) await window.painted();
      }
    });
    await cost(walk(side));
    return { early, stick: median(sticks), late: await cost(walk(side)) };
  });
  const [small, large] = [await measure(10), await measure(100)];
  const exact = (value) => `${value.toFixed(2)} ms`;
  yield ["Mozaika step at 10×10, at 100×100", "at most 2×", `${exact(small.early.cost)}, ${exact(large.early.cost)}`];
  yield ["The step that places a piece, at 10×10, at 100×100", "at most 2×", `${exact(small.stick)}, ${exact(large.stick)}`];
  yield ["Step at 100×100 after 10,000 steps", "no higher", exact(large.late.cost)];
  yield ["Held key at 100×100", "60 frames/s", `${Math.round(large.early.rate)} frames/s`];
}

export async function* clicks(fresh) {
  const slowed = async (route, click) => {
    const runs = await repeat(5, () => fresh(async (app) => {
      await app.open(route);
      await settle(app.page);
      return repeat(12, (index) => click(app, index + 1));
    }, { cpuSlowdown: 4 }));
    return `${ms(median(runs.flat()))} (${ms(Math.max(...runs.flat()))})`;
  };
  const flip = async (app, card) => {
    await app.cards("up").nth(1).waitFor({ state: "detached" });
    return timeToShow(app.page, "click", `[data-card="${card}"][data-face]`, () => app.card(card).click(PRESS));
  };
  const pick = (app, vertex) => {
    const result = vertex % 2 ? `[data-vertex="${vertex}"][data-selected]` : `[data-edge="${vertex - 1}-${vertex}"]:not([data-owner=none])`;
    return timeToShow(app.page, "click", result, () => app.vertex(vertex).click(PRESS));
  };
  yield ["Card flip to paint, 64 cards (slowest)", "≤ 0.7× e96c53f", await slowed("pexeso?cards=64&seed=1", flip)];
  yield ["Vertex click to paint, N = 12 (slowest)", "≤ 0.7× e96c53f", await slowed("trojuholnik?n=12", pick)];
}

export async function* memory(fresh) {
  const GAMES = [
    ["mozaika?seed=1", [..."DDRRRRRRDRRDDDRRRRRRRRDD"].map((letter) => ({ D: "ArrowDown", R: "ArrowRight" })[letter])],
    ["trojuholnik?n=4", [1, 2, 3, 4, 2, 3, 1, 4, 1, 3].map((vertex) => `[data-vertex="${vertex}"]`)],
    ["pexeso?cards=4&seed=1", [1, 3, 2, 4].map((card) => `[data-card="${card}"]`)],
  ];
  yield await fresh(async (app, devtools) => {
    const playUntil = async (from, to) => {
      for (let game = from; game < to; game++) {
        const [route, moves] = GAMES[game % 3];
        await app.open(route);
        await app.page.evaluate((moves) => {
          const click = (selector) => document.querySelector(selector).dispatchEvent(new MouseEvent("click", { bubbles: true }));
          moves.forEach((move) => (move.startsWith("Arrow") ? window.pressKey(move) : click(move)));
        }, moves);
        await app.page.locator("[data-phase=over]").waitFor();
      }
      await app.page.waitForTimeout(1000);
      await devtools.send("HeapProfiler.collectGarbage");
      const [nodes, listeners] = [await metric(devtools, "Nodes"), await metric(devtools, "JSEventListeners")];
      const heap = (await metric(devtools, "JSHeapUsedSize")) / 2 ** 20;
      return `${(await wasmMegabytes(app.page)).toFixed(1)} MB wasm, ${heap.toFixed(1)} MB heap, ${nodes} nodes, ${listeners} listeners`;
    };
    return ["Memory after 51 games; after 201", "flat", `${await playUntil(0, 51)}; ${await playUntil(51, 201)}`];
  });
}
