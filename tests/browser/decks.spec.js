import { readFileSync, readdirSync, writeFileSync } from "node:fs";

import { file, picture } from "./app.js";
import { expect, test } from "./fixtures.js";

const SIX = ["kôň/horse", "žaba/frog", "ťava/camel", "ísť/go; walk", "řeka/river, stream", "ľad/ice"];

/** A deck is saved once it is in the list. */
async function expectListed(app, text) {
  await expect(async () => {
    await app.press("decks");
    await expect(app.dialog).toContainText(text, { timeout: 1000 }).finally(() => app.page.keyboard.press("Escape"));
  }).toPass();
}

test("from a pasted list through a reload to a finished game", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("pes\tdog\nmačka\tcat\n<b>myš</b>\tmuose");
  await page.getByLabel("Pair 3, card 2").fill("mouse");
  await expectListed(app, "My deck3 pairs");
  await page.reload();
  await app.expectPairs(["pes/dog", "mačka/cat", "<b>myš</b>/mouse"]);
  await app.press("play");
  await expect(app.cards("down")).toHaveCount(6);
  await page.reload();
  await app.finishPexeso((face) => ({ dog: "pes", cat: "mačka", mouse: "<b>myš</b>" })[face] ?? face);
  await expect(page.locator(".revision")).toContainText("<b>myš</b>mouse");
});

test("from uploaded pictures through a reload to a finished game", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.drop([picture("pes.png", 0, 2000, 1000), file("broken.png", "no", "image/png")]);
  await expect(app.alert).toContainText("broken.png");
  await page.getByLabel("with their file names").check();
  await app.button("picture-files").setInputFiles(picture("biela_mačka.png", 200));
  await app.expectPairs(["pes/pes", "biela mačka/biela mačka"]);
  await expect(page.locator("[data-pair] img")).toHaveCount(2);
  await app.press("play");
  await expect(app.cards("down")).toHaveCount(4);
  await page.reload();
  await app.finishPexeso();
  await expect(page.locator(".revision li", { hasText: "pes" }).locator("img")).toHaveJSProperty("naturalWidth", 512);
});

test("a deck that fits on the board is dealt whole", async ({ app }) => {
  await app.open("pexeso/deck");
  await app.paste(Array.from({ length: 20 }, (_, index) => `a${index};b${index}`).join("\n"));
  await app.press("play");
  await expect(app.cards("down")).toHaveCount(40);
});

test("pictures dropped together with a list join its deck", async ({ app }) => {
  await app.open("pexeso/deck");
  await app.drop([picture("pes.png", 0), file("slová.txt", "a;1\nb;2")]);
  await app.expectPairs(["a/1", "b/2", "pes/pes"]);
});

test("a photo is turned upright, and one side of a pair can take it", async ({ app, page }) => {
  await app.open("pexeso/deck");
  const wide = await page.evaluate(() => Object.assign(document.createElement("canvas"), { width: 60, height: 20 }).toDataURL("image/jpeg"));
  const jpeg = Buffer.from(wide.split(",")[1], "base64");
  const turnedRight = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  await app.paste("veža - tower");
  await page.getByLabel("Choose a picture").first().click();
  await app.button("card-picture").setInputFiles(file("IMG_1.jpg", Buffer.concat([jpeg.subarray(0, 2), turnedRight, jpeg.subarray(2)]), "image/jpeg"));
  await expect(page.getByAltText("veža")).toHaveJSProperty("naturalHeight", 60);
});

test("every kind of list gives the same six pairs, and so one deck", async ({ app }) => {
  for (const name of readdirSync("tests/cases/decks/same")) {
    await app.open("pexeso/deck");
    await app.expectPairs([]);
    await app.button("deck-file").setInputFiles(`tests/cases/decks/same/${name}`);
    await app.expectPairs(SIX);
  }
  await app.open("library");
  await app.expectItems(["anki"]);
});

test("a list of 2,000 pairs is shown and editable to its end", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.button("deck-file").setInputFiles(file("long.csv", Array.from({ length: 2000 }, (_, index) => `a${index};b${index}`).join("\n")));
  await expect(page.locator("[data-pair]")).toHaveCount(2000);
  await page.locator('[data-pair="2000"] input').last().fill("a0");
  await expect(page.locator('[data-pair="1"] p')).toContainText("pair 2000");
});

test("the preview shows its guesses, its remarks and shared faces, and can be overruled", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("sk;en;de\nzámok;castle;Burg\nzámok;lock;Schloss\nsám");
  await expect(page.getByLabel("Separator")).toHaveValue("semicolon");
  await expect(page.locator(".remarks li")).toHaveText([/Line 1 \(the heading\)/, /Line 4 \(one card is empty\): sám/]);
  await expect(page.locator("[data-pair] p")).toHaveText([/with pair 2/, /with pair 1/]);
  await app.press("play");
  await expect(app.alert).toContainText("at least two");
  await page.getByLabel("First card").selectOption("2");
  await page.getByLabel("is a heading").uncheck();
  await page.getByLabel("Delete pair 2").click();
  await app.expectPairs(["de/en", "Schloss/lock"]);
  await app.press("undo");
  await app.expectPairs(["de/en", "Burg/castle", "Schloss/lock"]);
});

test("a failed import names the cause and loses nothing", async ({ app }, info) => {
  // From disk, because Playwright needs many seconds to hand over a buffer this large.
  writeFileSync(info.outputPath("big.png"), Buffer.alloc(25 * 2 ** 20 + 1));
  writeFileSync(info.outputPath("big.csv"), Buffer.alloc(50 * 2 ** 20 + 1, "a"));
  await app.open("pexeso/deck");
  await app.paste("a - 1\nb - 2");
  for (const [refused, message] of [
    [file("slová.xlsx", "PK\x03\x04…"), "save it as CSV"],
    [file("long.csv", "a;b\n".repeat(10_001)), "10000 pairs"],
    [info.outputPath("big.csv"), "50 MB"],
    [info.outputPath("big.png"), "25 MB"],
    [file("cut.trojhra", readFileSync("tests/frozen/v1/deck.trojhra").subarray(0, 200)), "end is missing"],
  ]) {
    await app.button("deck-file").setInputFiles(refused);
    await expect(app.alert).toContainText(message);
    await app.expectPairs(["a/1", "b/2"]);
  }
});

test("a deck travels as a CSV and, with its pictures, as a file", async ({ app, other }) => {
  await app.open("pexeso/deck");
  await app.paste('=1+1\tdva\nísť\tgo; "walk"');
  const pairs = ["=1+1/dva", 'ísť/go; "walk"'];
  const csv = await app.download("export-csv");
  expect(csv.buffer.toString()).toContain(`"'=1+1"`);
  await other.open("pexeso/deck");
  await other.button("deck-file").setInputFiles(csv);
  await other.expectPairs(pairs);
  await app.drop([picture("pes.png", 0)]);
  await app.expectPairs([...pairs, "pes/pes"]);
  await other.button("deck-file").setInputFiles(await app.download("export"));
  await expect(other.page.getByAltText("pes").first()).toHaveJSProperty("naturalWidth", 40);
});

test("a deck is deleted, brought back and edited", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("a - 1\nb - 2");
  await page.getByLabel("Name", { exact: true }).fill("Abeceda");
  await expectListed(app, "Abeceda");
  await app.press("decks");
  const deck = app.dialog.getByRole("group", { name: "Abeceda" });
  await deck.getByRole("button", { name: "Delete" }).click();
  await app.expectPairs([]);
  await deck.getByRole("button", { name: "Bring back" }).click();
  await deck.getByRole("button", { name: "Edit" }).click();
  await app.expectPairs(["a/1", "b/2"]);
});

test("two tabs that edit one deck both keep their version", async ({ app, context, visit }) => {
  await app.open("pexeso/deck");
  await app.paste("a - 1\nb - 2");
  await expectListed(app, "2 pairs");
  const second = await visit(await context.newPage());
  await second.open("pexeso/deck");
  await second.press("decks");
  await second.dialog.getByRole("group", { name: "My deck" }).getByRole("button", { name: "Edit" }).click();
  await second.expectPairs(["a/1", "b/2"]);
  await second.paste("a - 1\nb - 2\nc - 3");
  await expectListed(second, "3 pairs");
  await app.paste("a - 1");
  await expectListed(app, /My deck3 pairs.*My deck 21 pair/);
});

test("no text is clipped on 64 cards", async ({ app, page }) => {
  const long = ["najneobhospodarovávateľnejší", "W".repeat(190), "veľmi dlhá veta ".repeat(12), "Ď"];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("pexeso?cards=64");
  await app.settings((dialog) => dialog.getByLabel("A mismatch stays up").selectOption("0"));
  await app.open("pexeso/deck");
  await app.paste(Array.from({ length: 32 }, (_, index) => long[index % 4] + index).join("\n"));
  await app.press("play");
  for (let card = 1; card <= 24; card++) {
    await app.card(card).click();
    const faces = await page.locator(".face").evaluateAll((faces) => faces.map((face) => {
      const [box, words] = [face, face.firstChild].map((element) => element.getBoundingClientRect());
      return Math.max(face.firstChild.scrollWidth / box.width, words.height / box.height);
    }));
    for (const filled of faces) expect(filled > 0.5 && filled <= 1, `${filled}`).toBe(true);
    if ((await app.cards("up").count()) === 2) await app.press("restart");
  }
});

test("a word stays whole, and right-to-left text ends on its left", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("najneobhospodarovávateľnejší\nשלום!");
  await app.press("print");
  await expect(page.locator(".words span")).toHaveText([...Array(2).fill("najneobhospodarovávateľnejší"), "שלום!", "שלום!"]);
  const [first, last] = await page.locator(".words span").last().evaluate(({ firstChild: text }) => [0, 4].map((at) => {
    const range = new Range();
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect().left;
  }));
  expect(last).toBeLessThan(first);
});

test("no line that clips its text cuts the accent off a capital", async ({ app, page }) => {
  await app.open("pexeso?players=Žofia,Ďuro");
  const headroom = await page.locator(".headline, .players span").evaluateAll((lines) => lines.map((line) => {
    const { fontWeight, fontSize, fontFamily, lineHeight } = getComputedStyle(line);
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: `${fontWeight} ${fontSize} ${fontFamily}` });
    const { actualBoundingBoxAscent, fontBoundingBoxAscent, fontBoundingBoxDescent } = pen.measureText("ŽĎÔĹ");
    return (parseFloat(lineHeight) + fontBoundingBoxAscent - fontBoundingBoxDescent) / 2 - actualBoundingBoxAscent;
  }));
  expect(Math.min(...headroom)).toBeGreaterThan(0);
});

test("a deck prints as A4 sheets of square cards, with backs on request", async ({ app, page }) => {
  await app.open("pexeso");
  await app.press("decks");
  await page.locator("[data-deck=words-sk]").getByRole("button", { name: "Print" }).click();
  await expect(page.locator(".sheet .face")).toHaveCount(64);
  const pages = async () => (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/MediaBox \[0 0 59[45]\S* 84[12]/g).length;
  expect(await pages()).toBe(4);
  await page.getByLabel("With backs").check();
  expect(await pages()).toBe(8);
  await page.emulateMedia({ media: "print" });
  const { width, height } = await page.locator(".sheet .face").first().boundingBox();
  expect([width, height].map((pixels) => Math.round((pixels / 96) * 25.4))).toEqual([45, 45]);
});
