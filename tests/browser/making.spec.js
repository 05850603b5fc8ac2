// Nothing that is made in the deck maker or the editor is lost one step off the happy path.

import { readFileSync } from "node:fs";

import { centre, file, level, limitStorage, picture } from "./app.js";
import { expect, test } from "./fixtures.js";

const photos = (count) => Array.from({ length: count }, (_, index) => picture(`foto ${index}.png`, index * 6));
const nameField = (app) => app.page.getByLabel("Name", { exact: true });
const expectPictures = (app, count) => expect.poll(app.shownPictures).toBe(count);

/** Runs in the page. Pictures after the third wait until `window.goOn()`. */
function holdPictures() {
  const [decode, released] = [HTMLImageElement.prototype.decode, new Promise((resolve) => (window.goOn = resolve))];
  let count = 0;
  HTMLImageElement.prototype.decode = function () {
    return ++count > 3 ? released.then(() => decode.call(this)) : decode.call(this);
  };
}

async function addFortyAndHold(app) {
  await app.page.addInitScript(holdPictures);
  await app.open("pexeso/deck");
  await app.button("picture-files").setInputFiles(photos(40));
  await expect(app.page.locator("[data-pair]")).toHaveCount(3);
  await expect(app.button("job").getByRole("progressbar")).toBeVisible();
}

const LEAVING = {
  Play: [(app) => app.press("play"), (app) => expect(app.cards("down")).toHaveCount(36)],
  Esc: [(app) => app.page.keyboard.press("Escape"), (app) => expect(app.page).toHaveURL(/#\/$/)],
  New: [(app) => app.press("new"), (app) => app.expectPairs([])],
};

for (const [way, [leave, expectAfter]] of Object.entries(LEAVING)) {
  test(`${way} after three of forty photos loses none of them`, async ({ app, page }) => {
    await addFortyAndHold(app);
    await leave(app);
    await page.evaluate(() => window.goOn());
    await expect(app.button("job")).toHaveCount(0, { timeout: 60_000 });
    await expectAfter(app);
    await app.open("library");
    await app.expectItems(["My deck"]);
    await expect(app.item("My deck")).toContainText("40 pairs");
  });
}

test("adding photos can be cancelled, and a reload in the middle says so", async ({ app, page }) => {
  await addFortyAndHold(app);
  await app.press("cancel-job");
  await page.evaluate(() => window.goOn());
  await expect(page.locator(".note")).toContainText("Cancelled");
  await expect(page.locator("[data-pair]")).toHaveCount(4);
  await app.reload();
  await app.button("picture-files").setInputFiles(photos(40).slice(4));
  await expect(page.locator("[data-pair]")).toHaveCount(7);
  await app.reload();
  await expect(app.alert).toContainText("open the rest again");
  await expectPictures(app, 14);
});

test("a reload in the same instant as a key loses nothing", async ({ app, page }) => {
  const typeAndReload = (field, value) => Promise.all([
    page.waitForEvent("load"),
    field.evaluate((input, value) => {
      // The database never hears of it, as when the page is gone first.
      IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); };
      Object.assign(input, { value }).dispatchEvent(new InputEvent("input", { bubbles: true }));
      location.reload();
    }, value),
  ]);
  await app.open("pexeso/deck");
  await typeAndReload(app.button("deck-text"), "pes - dog\nmačka - cat\nmy");
  await expect(app.button("deck-text")).toHaveValue("pes - dog\nmačka - cat\nmy");
  await typeAndReload(page.getByLabel("Pair 1, card 2"), "hound");
  await typeAndReload(nameField(app), "Zvery");
  await app.expectPairs(["pes/hound", "mačka/cat"]);
  await app.open("mozaika/editor");
  await typeAndReload(app.button("level-text"), "9 9\n!.r");
  await typeAndReload(nameField(app), "Most");
  await expect(app.button("level-text")).toHaveValue("9 9\n!.r");
  await app.open("library");
  await app.expectItems(["Most", "Zvery"]);
});

test("a double click deletes one pair, and undo brings back every deleted one", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("a;1\nb;2\nc;3\nd;4");
  await app.reload();
  for (const expected of [["b/2", "c/3", "d/4"], ["c/3", "d/4"]]) {
    await page.getByLabel("Delete pair 1").dblclick({ delay: 60 });
    await app.expectPairs(expected);
  }
  await app.press("undo");
  await app.press("undo");
  await app.expectPairs(["a/1", "b/2", "c/3", "d/4"]);
});

test("a click on a photo offers another, and removing it can be undone even after the bin is emptied", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.drop([picture("old.png", 9)]);
  await expectPictures(app, 2);
  await app.press("new");
  await app.drop(photos(2));
  await expectPictures(app, 4);
  await page.locator("[data-pair] img").first().click();
  await app.dialog.getByRole("button", { name: "Close" }).click();
  await page.getByLabel("Remove the picture").first().click();
  await page.getByLabel("Delete pair 2").click();
  await expectPictures(app, 1);
  await app.press("decks");
  await app.item("My deck").getByTestId("item-delete").click();
  await app.emptyBin();
  await expect(app.button("empty-bin")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await app.press("undo");
  await app.press("undo");
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain("journal");
  await app.reload();
  await expectPictures(app, 4);
});

test("corrections, photos and deletions outlive a swap of the columns and a retyped line", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("pes - dgo\nmačka - cat\nmyš - mouse");
  await page.getByLabel("Pair 1, card 2").fill("dog");
  await page.locator('[data-pair="3"] .picture').first().click();
  await app.button("card-picture").setInputFiles(picture("IMG_1.png", 0));
  await expectPictures(app, 1);
  await page.getByLabel("Delete pair 2").click();
  await page.getByLabel("First card").selectOption("1");
  await page.getByLabel("Second card").selectOption("0");
  await app.expectPairs(["dog/pes", "mouse/myš"]);
  await app.reload();
  await app.paste("psík - dgo\nmačka - kitten\nmyš - rat");
  await app.expectPairs(["dog/psík", "rat/myš"]);
  await expectPictures(app, 1);
});

test("unfinished lines and a name typed before an upload stay with the deck", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await nameField(app).fill("Zvieratá");
  await app.button("deck-file").setInputFiles(file("export1.csv", "pes;dog\nmačka;cat\nmyš;"));
  await app.expectPairs(["pes/dog", "mačka/cat"]);
  await app.press("new");
  await app.press("decks");
  await app.item("Zvieratá").getByTestId("item-edit").click();
  await expect(page.locator(".remarks")).toContainText("myš;");
  await app.press("decks");
  await app.press("item-more");
  await app.dialog.getByLabel("Name", { exact: true }).fill("Zvery");
  await page.keyboard.press("Escape");
  await expect(nameField(app)).toHaveValue("Zvery");
});

test("files that come together each reach their place, and the report names them all", async ({ app, page }) => {
  const frozen = (name) => file(name, readFileSync(`tests/frozen/v1/${name}`));
  await app.open("pexeso/deck?lang=en");
  await app.paste("a;1");
  await app.drop([picture("kôň.png", 0), frozen("deck.trojhra")]);
  await expect(page.locator("[data-pair]")).toHaveCount(4);
  await app.open("library");
  await expect(app.item("My deck")).toContainText("1 pair");
  await app.drop([frozen("backup.trojhra"), level("!y", "Most.txt")]);
  await expect(page.locator("[data-opened]")).toContainText([/The backup is in/, /Most/]);
  await expect(app.button("use-settings")).toBeVisible();
});

test("Draw a mosaic on the home page starts a new drawing", async ({ app, page }) => {
  for (const [name, rows] of [["Prvá", "!r"], ["Druhá", "!g"]]) {
    await app.open("");
    await page.getByRole("link", { name: "Draw a mosaic" }).click();
    await app.button("level-text").fill(`9 9\n${rows}`);
    await nameField(app).fill(name);
  }
  await app.open("library");
  await app.expectItems(["Druhá", "Prvá"]);
});

test("Make your own deck on the home page starts a new deck", async ({ app, page }) => {
  for (const name of ["Prvý", "Druhý"]) {
    await app.open("");
    await page.getByRole("link", { name: "Make your own deck" }).click();
    await app.paste(`${name};1`);
    await nameField(app).fill(name);
    await app.expectPairs([`${name}/1`]);
  }
  await app.open("library");
  await app.expectItems(["Druhý", "Prvý"]);
});

test("photos added while storage is full are saved once it is not, with a warning until then", async ({ app, page }) => {
  await page.addInitScript(limitStorage);
  await app.open("pexeso/deck");
  await app.setFull(true);
  await app.drop(photos(2));
  await app.paste("a;1");
  await expect(app.alert).toContainText("not saved");
  await app.open("");
  await expect(app.alert).toContainText("not saved");
  await app.setFull(false);
  await expect(app.alert).toHaveText("");
  await app.reload();
  await app.open("pexeso/deck");
  await app.press("carry-on");
  await expectPictures(app, 4);
});

test("a photo that never reached storage is reported after the reload", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }));
  await app.drop(photos(1));
  await expect(app.alert).toContainText("not saved");
  await app.reload();
  await expect(app.button("missing-pictures")).toContainText("1 picture is missing");
});

test("a deck that another tab has removed comes back with its photos at the next change", async ({ app, context, visit }) => {
  await app.open("pexeso/deck");
  await app.drop(photos(2));
  await expectPictures(app, 4);
  await app.reload();
  await expectPictures(app, 4);
  const second = await visit(await context.newPage());
  await second.open("library");
  await second.press("item-delete");
  await second.emptyBin();
  await expect(second.button("empty-bin")).toHaveCount(0);
  await app.paste("a;1");
  await second.press("item-edit");
  await expectPictures(second, 4);
});

test("editing a kept level leaves the drawing in the library, and Save follows the name", async ({ app }) => {
  await app.open("mozaika");
  await app.upload(level("!rg", "Chodba.txt"));
  await app.open("mozaika/editor");
  await app.button("level-text").fill("9 9\n!..");
  await app.press("levels");
  await app.item("Chodba").getByTestId("item-edit").click();
  for (const name of ["Most", "Lávka"]) {
    await nameField(app).fill(name);
    await app.button("level-text").fill(`9 9\n!r${".".repeat(name.length)}`);
    await app.press("save");
  }
  await app.open("library");
  await app.expectItems(["Lávka", "My mosaic"]);
  await app.item("My mosaic").getByTestId("item-play").click();
  await expect(app.button("level-text")).toHaveValue("9 9\n!..");
});

test("undo spares the name and outlives a try, and the board spares text that has a fault", async ({ app, page }) => {
  await app.open("mozaika/editor");
  await app.button("level-text").fill("9 9\n!.r");
  await nameField(app).fill("Most");
  const { x, y } = await centre(page.locator(".mosaic"));
  await page.mouse.click(x, y);
  await app.press("try");
  await page.getByRole("link", { name: "Back to the editor" }).click();
  await app.press("undo");
  await expect(app.button("level-text")).toHaveValue("9 9\n!.r");
  await app.press("undo");
  await expect(nameField(app)).toHaveValue("Most");
  await app.button("level-text").fill("9 9\n!.rx");
  await page.mouse.click(x, y);
  await expect(app.button("level-text")).toHaveValue("9 9\n!.rx");
  await app.press("discard-text");
  await expect(app.button("level-text")).toHaveValue("9 9\n!.r.\n");
});

test("a list that an on-screen keyboard inserts is one change, at the caret", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("a;1");
  await page.keyboard.insertText("\nb;2\nc;3");
  await page.keyboard.type("0");
  await expect(app.button("deck-text")).toHaveValue("a;1\nb;2\nc;30");
  await expect(page.locator("[data-pair]")).toHaveCount(3);
  await page.evaluate(() => document.addEventListener("input", () => (window.typedByLine = true), true));
  await app.paste("d;4\ne;5");
  await expect(page.locator("[data-pair]")).toHaveCount(2);
  expect(await page.evaluate(() => window.typedByLine)).toBeUndefined();
});


test("a very long list is typed in one excerpt at a time, and keeps the rest", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste(Array.from({ length: 3001 }, (_, index) => `a${index + 1};b${index + 1}`).join("\n"));
  await app.button("deck-lines").selectOption({ label: "501–1000" });
  await expect(app.button("deck-text")).toHaveValue(/^a501;.*b1000$/s);
  await app.button("deck-text").press("Control+End");
  await page.keyboard.type("\nnew;line");
  // A card is plain text until it has a field.
  const side = (pair) => page.locator(`[data-pair="${pair}"] [data-side]`).first().evaluate((card) => card.value ?? card.textContent);
  await expect.poll(() => side(1001)).toBe("new");
  await expect.poll(() => side(3002)).toBe("a3001");
  await expect(app.button("deck-text")).toHaveValue(/^a501;.*line$/s);
});
