// Measuring tools, most of which run inside the page.

export function installProbes() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...input) => {
    const result = await instantiate(...input);
    window.wasmMemory = Object.values(result.instance.exports).find((item) => item instanceof WebAssembly.Memory);
    return result;
  };

  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) window.longestTask = Math.max(window.longestTask, task.duration);
  }).observe({ type: "longtask" });

  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

  /** The time at which the first frame with this element in it is done. */
  window.shown = (selector) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(window.painted());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  window.playable = window.shown("[data-phase]");

  window.pressKey = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

/** Milliseconds from the event that `act` causes until the selector's element has been painted. */
export async function timeToShow(page, eventName, selector, act) {
  await page.evaluate(([eventName, selector]) => {
    const began = new Promise((resolve) => addEventListener(eventName, (event) => resolve(event.timeStamp), { once: true, capture: true }));
    window.took = Promise.all([began, window.shown(selector)]).then(([from, to]) => to - from);
  }, [eventName, selector]);
  await act();
  return page.evaluate(() => window.took);
}

/** Waits out the first visit's own background work, as a person looking at the page would. */
export async function settle(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.waitForTimeout(500);
}

export async function metric(devtools, name) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find((metric) => metric.name === name).value;
}

export const wasmMegabytes = (page) => page.evaluate(() => window.wasmMemory.buffer.byteLength / 2 ** 20);

export async function repeat(times, measure) {
  const results = [];
  for (let index = 0; index < times; index++) results.push(await measure(index));
  return results;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value < 10 ? value.toFixed(1) : Math.round(value)} ms`;
