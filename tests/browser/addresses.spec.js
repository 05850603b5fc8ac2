// The address is the page's state: a reload, Back and a bookmark keep what is on show.

import { level } from "./app.js";
import { expect, test } from "./fixtures.js";

const nameField = (app) => app.page.getByLabel("Name", { exact: true });

const EDITORS = {
  "pexeso/deck": (app, name) => app.paste(`${name};1`),
  "mozaika/editor": (app, name) => app.button("level-text").fill(`9 9\n!${".".repeat(name.length)}r`),
  "lesson/edit": (app) => app.press("strategy"),
};

for (const [route, fill] of Object.entries(EDITORS)) {
  test(`the guide's way to #/${route} starts a new item, and each item has an address of its own`, async ({ app, page }) => {
    const bookmarks = {};
    for (const name of ["Prvý", "Druhý"]) {
      await app.open("guide");
      await page.locator(`[href="#/${route}"]`).click();
      await expect(nameField(app)).toHaveValue("");
      await fill(app, name);
      await nameField(app).fill(name);
      await expect(page).toHaveURL(new RegExp(`${route}/[0-9a-f]{16}$`));
      bookmarks[name] = page.url();
    }
    await page.goto(bookmarks.Prvý);
    await app.reload();
    await expect(nameField(app)).toHaveValue("Prvý");
    await page.goBack();
    await expect(nameField(app)).toHaveValue("Druhý");
    await app.open(route);
    await app.press("carry-on");
    await expect(nameField(app)).toHaveValue("Druhý");
    await app.open("library");
    await app.expectItems(["Druhý", "Prvý"]);
  });
}

test("a bookmark of an item that is not here says so, and opens a new one", async ({ app }) => {
  await app.open("pexeso/deck/0123456789abcdef");
  await expect(app.alert).not.toHaveText("");
  await app.paste("a;1");
  await app.expectPairs(["a/1"]);
});

test("a reload and Back keep the library's search", async ({ app, page }) => {
  await app.open("library");
  await app.button("open-file").setInputFiles([level("!r", "Žaba.txt"), level("!g", "Most.txt")]);
  await app.expectItems(["Most", "Žaba"]);
  await app.button("search").pressSequentially("zab");
  await expect(page).toHaveURL(/search=zab/);
  await app.reload();
  await app.expectItems(["Žaba"]);
  await app.press("item-edit");
  await app.button("level-text").waitFor();
  await page.goBack();
  await expect(app.button("search")).toHaveValue("zab");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a reload keeps the print sheet, with its deal", async ({ app, page }) => {
  const sheets = page.locator("[data-sheet]");
  await app.open("pexeso/print?deck=capitals&sheet=worksheet");
  await page.getByLabel("With the answer key").check();
  await expect(sheets).toHaveCount(8);
  const printed = await sheets.allTextContents();
  await app.reload();
  await expect(sheets).toHaveText(printed);
});

test("Back closes a dialog first, and a closed dialog costs no further Back", async ({ app, page }) => {
  await app.open("");
  await page.locator('.game-card[href="#/trojuholnik"]').click();
  for (const id of ["rules", "settings", "share"]) {
    await app.press(id);
    await app.dialog.waitFor();
    await page.goBack();
    await expect(app.dialog).toHaveCount(0);
    await expect(app.root).toBeVisible();
  }
  await app.press("rules");
  await page.keyboard.press("Escape");
  await page.goBack();
  await expect(page.locator(".game-card")).toHaveCount(3);
});

test.describe("a part that does not load", () => {
  test.use({ expectedErrors: /./ });

  test("leaves a shared deck in the address, for the reload", async ({ app, other }) => {
    await app.open("pexeso/deck");
    await app.paste("pes;dog\nmačka;cat");
    const link = await app.linkBehind("share");
    await other.page.route("**/trojhra-pexeso-*", (route) => route.abort());
    await other.page.goto(link);
    await other.button("retry").waitFor();
    await other.page.unrouteAll();
    await other.reload();
    await expect(other.cards("down")).toHaveCount(4);
    await expect(other.page).toHaveURL(/#\/pexeso$/);
    await other.open("library");
    await other.expectItems(["My deck"]);
  });
});
