import { deflateSync, inflateSync } from "node:zlib";

import { file, level, limitStorage, picture } from "./app.js";
import { expect, test } from "./fixtures.js";

const WORDS = { pes: "dog", mačka: "cat", kôň: "horse" };
const rows = (app) => app.page.locator("[data-pupil]").evaluateAll((rows) => rows.map((row) => `${row.dataset.pupil} ${row.dataset.done}`));
const expectRows = (app, expected) => expect.poll(() => rows(app)).toEqual(expected);
const face = (app, words) => app.page.locator(`[data-face="${words}"]`);

function forged(link, change) {
  const [start, data] = link.split("?s=1.");
  return `${start}?s=1.${deflateSync(change(String(inflateSync(Buffer.from(data, "base64url"))))).toString("base64url")}`;
}

async function setLevel(app) {
  await app.open("library");
  await app.button("open-file").setInputFiles(level("!.r", "Chodba.txt"));
  await app.item("Chodba").getByTestId("item-more").click();
  return app.linkBehind("item-set");
}

async function walk(pupil) {
  await pupil.task(1).click();
  await pupil.piece.waitFor();
  await pupil.arrows("RR");
  await pupil.press("to-lesson");
  await expect(pupil.task(1)).toHaveAttribute("data-done");
}

test("a teacher and three pupils, one of them offline on a phone", async ({ app, page, device }) => {
  test.slow();
  await app.open("library");
  await app.button("open-file").setInputFiles([level("!.r", "1 Chodba.txt"), file("2 Farby.txt", "blocks: moves until if\n30 30\nr!g")]);
  await app.expectItems(["1 Chodba", "2 Farby"]);
  await app.open("pexeso/deck");
  await app.paste(Object.entries(WORDS).map((pair) => pair.join(";")).join("\n"));
  await app.open("library");
  await expect(page.locator("[data-item]")).toHaveCount(3);
  await app.press("select-all");
  await app.press("make-lesson");
  await app.button("lesson-title").fill("Piatok <5.A>");
  await app.button("task-mode").selectOption("match");
  await page.getByLabel("draw a mosaic").check();
  const link = await app.linkBehind("share");

  const eva = await device();
  await eva.open("mozaika?level=02-smajlik&seed=1");
  await eva.followOneHint();
  const ownGame = await eva.root.getAttribute("data-queue");
  await eva.join(link, "Eva");
  await eva.task(1).click();
  await expect(eva.page.locator("[data-testid=share], [data-testid=level-file], [data-testid=levels]")).toHaveCount(0);
  await eva.press("hint");
  await eva.arrows("R");
  await eva.reload();
  await expect(eva.piece).toHaveAttribute("data-col", "2");
  await eva.arrows("R");
  await eva.press("to-lesson");
  const early = await eva.linkBehind("hand-in");
  await eva.task(2).click();
  await eva.program("until done { if red { left } else { right } }");
  await eva.press("check");
  await eva.press("onward");
  await eva.task(4).click();
  await eva.page.locator(".mosaic").click();
  await eva.press("try");
  await eva.press("to-drawing");
  await eva.press("to-lesson");
  await expect(eva.page.locator("[data-done]")).toHaveCount(3);
  const late = await eva.linkBehind("hand-in");
  await eva.open("mozaika");
  await expect(eva.root).toHaveAttribute("data-queue", ownGame);

  const phone = await device({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "allow" });
  await phone.join(link, "=Ján");
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await phone.page.context().setOffline(true);
  await phone.reload();
  await phone.task(3).tap();
  // A card dealt under the finger would take a quicker tap for the second half of a double one.
  await phone.page.waitForTimeout(550);
  for (const words of ["pes", "cat"]) await face(phone, words).tap();
  while ((await phone.root.getAttribute("data-phase")) === "playing") {
    const front = phone.page.locator(".card.first[data-state=up]").first();
    await phone.page.waitForTimeout(550);
    const words = await front.getAttribute("data-face");
    for (const side of [words, WORDS[words]]) await face(phone, side).tap();
  }
  await phone.press("to-lesson");
  await phone.press("hand-in");
  await expect(phone.dialog).toContainText("=Ján: 1 of 4 done");
  await expect(phone.dialog.locator(".qr")).toBeVisible();
  const fromPhone = await phone.download("share-file");

  const namesake = await device();
  await namesake.join(link, "Eva");
  const untouched = await namesake.linkBehind("hand-in");

  await page.goto(early);
  await expectRows(app, ["Eva 1"]);
  const wrapped = (text) => text.replace(/.{60}/g, "$&\n> ");
  await app.button("results-text").fill(`Dobrý deň,\n${wrapped(late)}\nEva\n\n${late.slice(0, -25)}\n\n${early}\n${untouched}`);
  await expect(app.alert).toContainText(/Link 2 \(Eva\) on line \d+ is cut off/);
  await app.drop([fromPhone, fromPhone]);
  await expect.poll(async () => (await rows(app)).sort()).toEqual(["=Ján 1", "Eva 0", "Eva 3"]);
  await expect(app.button("hardest-words")).toContainText("pes – dog: 1 pupil");

  const cells = page.locator('[data-pupil][data-done="3"] td button');
  await expect(cells.first()).toHaveAttribute("title", /^done.*1 try, help$/);
  await cells.first().click();
  await app.press("replay-back");
  await expect(app.dialog.locator(".target")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await cells.nth(1).click();
  await expect(app.button("pupil-program")).toContainText("if red {");
  await page.keyboard.press("Escape");
  await app.button("gallery").getByRole("button").click();
  await app.piece.waitFor();
  await page.goBack();
  expect(String((await app.download("results-csv")).buffer)).toContain(`"'=Ján";"1";`);

  await app.press("delete-results");
  await app.press("confirm-delete");
  await expectRows(app, []);
  await app.open("library");
  await app.reload();
  await expect(app.item("Piatok <5.A>")).toHaveAttribute("data-item", "lesson");
  await expect(page.locator("[data-binned]")).toHaveCount(0);
});

test("a second pupil starts afresh, and the first finds her work again", async ({ app, other }) => {
  const link = await setLevel(app);
  await other.join(link, "Eva");
  await walk(other);
  await other.join(link, "Ján");
  await expect(other.task(1)).not.toHaveAttribute("data-done");
  await other.join(link, " eva");
  await expect(other.task(1)).toHaveAttribute("data-done");
  await other.task(1).click();
  await other.press("restart");
  await other.page.goBack();
  await expect(other.task(1)).toHaveAttribute("data-done");
  await other.page.keyboard.press("Escape");
  await other.page.getByRole("link", { name: "My lesson" }).click();
  await expect(other.button("other-pupil")).toHaveText(["Eva · 1 of 1 done", "Ján · 0 of 1 done"]);
  await other.button("other-pupil").first().click();
  await expect(other.task(1)).toHaveAttribute("data-done");
});

test("a result waits for its lesson, and a forged win is flagged once that is there", async ({ app, device }) => {
  const [link, pupil, phone] = [await setLevel(app), await device(), await device()];
  await pupil.join(link, "Eva");
  await walk(pupil);
  await phone.page.goto(forged(await pupil.linkBehind("hand-in"), (record) => record.replace('"text":"0 "', '"text":"- "')));
  await expectRows(phone, ["Eva 1"]);
  await expect(phone.button("no-lesson")).toBeVisible();
  await phone.page.goto(link);
  await phone.page.getByText("For teachers").waitFor();
  await phone.open("results");
  await expectRows(phone, ["Eva 0"]);
  await expect(phone.page.locator("[data-flagged]")).toContainText("does not replay");
});

test("a lesson keeps its own copy, hides help, and travels as a file with its photos", async ({ app, other, page }) => {
  await app.open("pexeso/deck");
  await app.drop([picture("kôň.png", 0), picture("pes.png", 200)]);
  await expect.poll(app.shownPictures).toBe(4);
  await app.open("library");
  await app.button("open-file").setInputFiles([level("!.r", "A.txt"), level("!*r", "B.txt")]);
  await expect(page.locator("[data-item]")).toHaveCount(3);
  await app.press("select-all");
  await app.press("make-lesson");
  await expect(app.alert).toContainText("B: The level is unfinished or cannot be won");
  await page.getByLabel("Allow hints").uncheck();
  await app.button("task-remove").first().dblclick();
  await app.press("undo");
  await app.open("library");
  for (const kind of ["deck", "level", "level"]) await page.locator(`[data-item=${kind}]`).first().getByTestId("item-delete").click();
  await app.emptyBin();
  await expect(page.locator("[data-binned]")).toHaveCount(0);
  await app.reload();
  await app.press("item-edit");
  await app.press("share");
  await expect(app.dialog).toContainText("do not fit in a link");
  await other.open("");
  await other.drop([await app.download("share-file")]);
  await other.button("pupil-name").fill("Eva");
  await other.page.keyboard.press("Enter");
  await other.task(1).click();
  await other.piece.waitFor();
  await expect(other.page.locator("[data-testid=hint], [data-testid=solution]")).toHaveCount(0);
  await other.press("to-lesson");
  await other.task(2).click();
  await other.card(1).click();
  await expect(other.card(1).locator("img")).toBeVisible();
  await expect(other.page.locator("[data-player]")).toHaveCount(1);
});

test("with full storage a pupil still finishes and hands in, through the share sheet", async ({ app, other }) => {
  const link = await setLevel(app);
  await other.page.addInitScript(limitStorage);
  await other.page.addInitScript(() => Object.assign(window, { isFull: true }).navigator.share = async ({ url }) => (window.sent = url));
  await other.join(link, "Eva");
  await walk(other);
  await expect(other.alert).toContainText("Hand in now");
  await other.press("hand-in");
  await other.press("send");
  await app.page.goto(await other.page.evaluate(() => window.sent));
  await expectRows(app, ["Eva 1"]);
});

async function wordsLesson(app) {
  await app.open("");
  await app.page.locator('.teachers [href="#/lesson/edit"]').click();
  await app.press("words");
  return app.linkBehind("share");
}

test("a task that was started again by a slip is taken back, with its deal", async ({ app, other }) => {
  await other.join(await wordsLesson(app), "Eva");
  await other.task(3).click();
  await other.card(1).click();
  const turned = await other.card(1).and(other.cards("up")).getAttribute("data-face");
  for (const count of [1, 2]) {
    await other.press("restart");
    await expect(other.cards("up"), `restart ${count}`).toHaveCount(0);
  }
  await other.button("take-back").dblclick();
  await expect(other.button("take-back")).toHaveCount(0);
  await other.reload();
  await expect(other.card(1)).toHaveAttribute("data-face", turned);
});

test("a known name starts the next lesson with one tap, until the teacher deletes the device's work", async ({ app, other }) => {
  await other.join(await setLevel(app), "Janko");
  const link = await wordsLesson(app);
  await other.page.goto(link);
  await expect(other.button("other-pupil")).toHaveText(["Janko"]);
  await other.button("other-pupil").dblclick();
  await expect(other.page.locator("[data-task]")).toHaveCount(5);
  await expect(other.button("other-pupil")).toHaveText(["Chodba"]);

  await other.open("library");
  await other.press("delete-work");
  await other.page.keyboard.press("Escape");
  await other.press("delete-work");
  await other.button("confirm-delete").dblclick();
  await expect(other.button("delete-work")).toHaveCount(0);
  expect(await other.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Janko");
  await other.page.goto(link);
  await expect(other.button("pupil-name")).toBeVisible();
  await expect(other.button("other-pupil")).toHaveCount(0);
});
