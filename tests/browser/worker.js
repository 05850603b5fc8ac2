// Waits for the service worker, and makes it look for a new release.

export const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** A request during a takeover wakes the old worker, and under a debugger it never falls idle again. So an update waits for this. */
export const lastPartLoaded = (page) => page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("trojhra-question-")));

/** Returns the state in which the server's worker ends. */
export const update = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
});
