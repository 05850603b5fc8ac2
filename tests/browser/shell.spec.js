import { level } from "./app.js";
import { expect, test } from "./fixtures.js";

const GAMES = ["mozaika", "trojuholnik", "pexeso"];

test("home leads to each game, and Esc and Back lead home", async ({ app, page }) => {
  await app.open("");
  for (const game of GAMES) {
    await page.locator(`.game-card[href="#/${game}"]`).click();
    await expect(app.root).toHaveAttribute("data-game", game);
    await expect(app.root).toHaveAttribute("data-phase", "playing");
    await expect(app.alert).toHaveText("");
    await page.keyboard.press("Escape");
    await expect(page).toHaveURL(/#\/$/);
    await page.goBack();
    await expect(app.root).toHaveAttribute("data-game", game);
    await page.goBack();
    await expect(page.locator(".game-card")).toHaveCount(3);
  }
});

test("Esc leaves a dialog or a text field before the page", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await app.press("rules");
  await expect(app.dialog).toContainText("Pick a brush");
  await page.keyboard.press("Escape");
  await expect(app.button("rules")).toBeFocused();
  await page.getByLabel("Name").click();
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/editor$/);
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/#\/$/);
});

test("cancelling a file picker leaves its dialog open", async ({ app }) => {
  await app.open("mozaika");
  await app.press("levels");
  await app.button("more-level-files").dispatchEvent("cancel", { bubbles: true });
  await app.dialog.locator('[data-level="02-smajlik"]').click();
  await expect(app.root).toContainText("Smiley");
});

test("a link that a sentence has ended opens", async ({ app, other }) => {
  await app.open("trojuholnik?moves=1-2");
  await other.page.goto(`${await app.shareLink()}).`);
  await expect(other.coloured()).toHaveCount(1);
});

test.describe("in a Czech browser", () => {
  test.use({ locale: "cs-CZ" });

  test("the language follows the browser, then the address, and starts no game", async ({ app, page }) => {
    await app.open("mozaika?seed=1");
    await expect(app.root).toContainText("Zbývá 5 dílků");
    await app.arrows("DDRRR");
    await app.open("mozaika?lang=sk");
    await expect(app.root).toContainText("Zostávajú 4 dieliky");
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "sk");
  });
});

test("a query starts a game once, and a bad value harms nothing", async ({ app, page }) => {
  await app.open("trojuholnik?n=6&closer=wins");
  await expect(page).toHaveURL(/#\/trojuholnik$/);
  await app.lines("1-2");
  for (const [query, message] of [["n=6&closer=wins", ""], ["n=99", /n=99.*3 to 12/], ["seed=x", /seed=x/], ["lang=xx", /sk, cs, en/], ["moves=1-2,1-2", /Move 2/]]) {
    await app.open(`trojuholnik?${query}`);
    await expect(app.alert).toHaveText(message);
    await expect(app.edge("1-2")).toHaveAttribute("data-owner", "blue");
  }
  await app.lines("3-4");
  await expect(app.alert).toHaveText("");
  await app.open("nowhere");
  await expect(app.alert).toContainText("nowhere");
});

test("a game started by accident is taken back, also after a reload", async ({ app, page }) => {
  await app.open("trojuholnik?moves=1-2");
  await app.press("restart");
  await app.press("restart");
  await app.press("take-back");
  await expect(app.coloured()).toHaveCount(1);
  await app.open("trojuholnik?n=4");
  await page.reload();
  await app.settings(() => app.press("take-back"));
  await expect(app.edge("1-2")).toHaveAttribute("data-owner", "blue");
});

test("a finished game stays over a reload and opens fresh after Esc", async ({ app, page }) => {
  await app.open("trojuholnik?moves=1-2,4-5,2-3,5-6,1-3");
  await page.reload();
  await expect(app.root).toHaveAttribute("data-phase", "over");
  await page.keyboard.press("Escape");
  await page.locator('[href="#/trojuholnik"]').click();
  await expect(app.root).toHaveAttribute("data-phase", "playing");
  await expect(app.coloured()).toHaveCount(0);
});

test("the mute switch silences beeps and is remembered", async ({ app }) => {
  await app.open("mozaika");
  await app.press("sound");
  await app.reload();
  await app.upload(level("!r"));
  await app.arrows("R");
  await expect(app.root).toHaveAttribute("data-phase", "over");
  expect(await app.beeps()).toBe(0);
});

const BROKEN_STORAGE = {
  blocked: () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  },
};

for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with ${kind} storage, play goes on and the page says that saving is off`, async ({ app, page }) => {
    await page.addInitScript(breakStorage);
    await app.open("trojuholnik");
    await app.lines("1-2");
    await expect(app.alert).toContainText("Saving is off");
    await app.open("pexeso/deck");
    await page.getByLabel("Paste or type").fill("a - 1\nb - 2");
    await expect(app.alert).toContainText("not saved");
    await app.press("play");
    await expect(app.cards("down")).toHaveCount(4);
    await app.open("trojuholnik");
    await expect(app.coloured()).toHaveCount(1);
  });
}

for (const game of GAMES) {
  test(`a damaged ${game} save is set aside`, async ({ app, page }) => {
    await app.open(game);
    await page.evaluate(() => Object.keys(localStorage).forEach((key) => (localStorage[key] = "{ruined")));
    await page.reload();
    await expect(app.alert).toContainText("set aside");
    await expect(app.root).toHaveAttribute("data-phase", "playing");
    expect(await page.evaluate((game) => localStorage[`trojhra.${game}.damaged`], game)).toContain("{ruined");
    await page.reload();
    await expect(app.alert).toHaveText("");
  });
}

test.describe("when the app breaks", () => {
  test.use({ expectedErrors: /./ });

  for (const lost of ["**/*.wasm", "**/trojhra-*.js"]) {
    test(`a page without ${lost} says that it cannot start`, async ({ app, page }) => {
      await page.route(lost, (route) => route.abort());
      await page.goto(`${app.url}#/?lang=sk`);
      await expect(app.alert).toContainText("Trojhra sa nespustila");
    });
  }

  test("a panic is told in words, and the game is there after a reload", async ({ app, page }) => {
    await app.open("trojuholnik?moves=1-2");
    await page.evaluate(() => (Element.prototype.setAttribute = new Proxy(Element.prototype.setAttribute, {
      apply: (set, element, [name, value]) => set.call(element, name === "data-selected" ? "not a name" : name, value),
    })));
    await app.vertex(3).click();
    await expect(app.alert).toContainText("stopped with an error");
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(app.coloured()).toHaveCount(1);
  });
});
