import { strToU8, zipSync } from "fflate";

import { App, file, picture } from "./app.js";
import { expect, test } from "./fixtures.js";
import { VOICES, installVoices, listRecordings, tone } from "./voices.js";

const said = (page) => expect.poll(() => page.evaluate(() => window.said));
const played = (page) => expect.poll(() => page.evaluate(() => window.played.map(Math.round)));

async function openCard(app, list) {
  await app.open("pexeso/deck");
  await app.paste(list);
  await app.page.getByLabel("Choose a picture or sound").first().click();
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(installVoices, VOICES);
  await page.addInitScript(listRecordings);
});

test("a turned word is said by a local voice, again on a tap, and not with sound off", async ({ app, page }) => {
  await app.open("pexeso?deck=animals-en-en&cards=4&seed=1");
  await app.card(1).click();
  const word = `English: ${await app.card(1).getAttribute("data-face")}`;
  await said(page).toEqual([word]);
  await app.card(1).click();
  await page.locator(".slot").first().click();
  await said(page).toEqual([word, word, word]);
  await app.press("sound");
  await app.card(1).click();
  await app.press("sound");
  await app.open("pexeso?deck=animals-picture-sk&mode=learn");
  await app.press("next");
  await said(page).toEqual([word, word, word, "Slovak: pes"]);
});

test("a chosen voice is heard at once and kept, and one that is listed but not installed is reported", async ({ app, page }) => {
  await app.open("pexeso?deck=animals-en-cs&mode=learn");
  await said(page).toEqual(["English: dog"]);
  await app.settings(async () => {
    await app.press("voices");
    await app.button("device-voice").selectOption("Albert");
    await said(page).toContain("Albert: 1, 2, 3");
  });
  await app.reload();
  await app.card(1).click();
  await said(page).toContain("Albert: dog");
  await app.press("next");
  await expect(page.locator(".note")).toContainText("no voice for Czech");
});

test("with only a remote voice, the teacher is told once and play goes on", async ({ app, page }) => {
  await app.open("pexeso?deck=animals-de-picture&mode=learn");
  await expect(page.locator(".note")).toContainText("no voice for German");
  await page.getByRole("button", { name: "Close" }).click();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await page.waitForTimeout(2000);
  await expect(app.root).toContainText("Pair 2 of 12");
  await expect(page.locator(".note")).toHaveCount(0);
  await said(page).toEqual([]);
});

test("a deck's languages are guessed, can be changed, and travel in its link", async ({ app, other }) => {
  await app.open("pexeso/deck");
  await app.paste("kôň - horse\nťava - the camel");
  await expect(app.button("first-voice")).toHaveValue("sk");
  await app.button("first-voice").selectOption("none");
  await other.page.addInitScript(installVoices, VOICES);
  await other.page.goto(await app.shareLink());
  await other.choose("learn");
  await other.press("next");
  await said(other.page).toEqual(["English: horse"]);
});

test("a sound file is a card alone, shows with sound off, and travels in the deck's file", async ({ app, page, other }) => {
  await openCard(app, "pes - dog\nmačka - cat");
  for (const [refused, message] of [[tone("long.wav", 11), "at most 10 seconds"], [file("bad.mp3", "no", "audio/mpeg"), "cannot play"]]) {
    await app.button("sound-file").setInputFiles(refused);
    await expect(app.alert).toContainText(message);
  }
  await app.button("sound-file").setInputFiles(tone("haf.wav", 2));
  await page.getByLabel("Sound alone").check();
  await page.keyboard.press("Escape");
  await other.page.addInitScript(listRecordings);
  await other.open("library");
  await other.button("open-file").setInputFiles(await app.download("export"));
  await other.press("item-play");
  await other.choose("learn");
  await played(other.page).toEqual([2]);
  await expect(other.card(1)).toHaveText("");
  await other.press("sound");
  await expect(other.card(1)).toHaveText("pes");
});

test("H5P's sounds import", async ({ app, page }) => {
  const card = (name) => ({ image: { path: `${name}.png` }, imageAlt: name, matchAudio: [{ path: `audios/${name}.wav` }] });
  const h5p = zipSync({
    "h5p.json": strToU8("{}"),
    "content/content.json": strToU8(JSON.stringify({ cards: [card("a"), card("b")] })),
    ...Object.fromEntries(["a", "b"].flatMap((name, at) => [[`content/${name}.png`, picture("", at).buffer], [`content/audios/${name}.wav`, tone("", 1, 4 + at).buffer]])),
  });
  await app.open("pexeso/deck");
  await app.button("deck-file").setInputFiles(file("sounds.h5p", h5p));
  await expect(page.locator(".sounding")).toHaveCount(2);
  await app.press("play");
  await app.choose("learn");
  await app.press("next");
  await played(page).toEqual([1]);
});

test("the microphone records until Stop, until the dialog closes, and is refused in words", async ({ playwright, site }) => {
  const launch = (answer) => playwright.chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--use-fake-device-for-media-stream", answer] });
  const allowed = await launch("--use-fake-ui-for-media-stream");
  const app = new App(await allowed.newPage(), site.url);
  await app.page.addInitScript(listRecordings);
  await openCard(app, "pes - dog\nmačka - cat");
  await app.button("record").dblclick();
  await app.page.waitForTimeout(1500);
  await app.press("record");
  await app.press("listen");
  await expect.poll(() => app.page.evaluate(() => window.played.length)).toBe(1);
  await app.press("remove-sound");
  await app.press("record");
  await app.page.waitForTimeout(1000);
  await app.page.keyboard.press("Escape");
  await expect(app.page.locator(".sounding")).toHaveCount(1);
  await allowed.close();

  const refusing = await launch("--deny-permission-prompts");
  const refused = new App(await refusing.newPage(), site.url);
  await openCard(refused, "pes - dog");
  await refused.press("record");
  await expect(refused.alert).toContainText("microphone was refused");
  await expect(refused.button("record")).toHaveText("Record");
  await refusing.close();
});
