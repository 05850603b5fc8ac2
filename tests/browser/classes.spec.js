// Classes, the ways by which results come back, and marks.

import { chromium } from "@playwright/test";

import { file, level } from "./app.js";
import { fakeCamera, photoOf, shownCode } from "./camera.js";
import { expect, test } from "./fixtures.js";

const LIST = "Meno\tPriezvisko\tNarodenie\tPoznámka\nEva\tMalá\t1. 2. 2015\tdyslexia\nJán\tŽák\t3. 4. 2015\t\nPeter\tNový\t5. 6. 2015\t";
const FORM = "https://forms.example.org/v?entry.7=trojhra";

/** Ends in the planner of a lesson of one level, for 5.A. */
async function planLesson(app) {
  await app.makeClass("5.A", LIST);
  await app.open("library");
  await app.button("open-file").setInputFiles(level("!.r", "Chodba.txt"));
  await app.press("item-select");
  await app.press("make-lesson");
  await app.button("class").selectOption({ label: "5.A" });
}

async function win(pupil) {
  await pupil.task(1).click();
  await pupil.piece.waitFor();
  await pupil.arrows("RR");
  await pupil.press("to-lesson");
  await expect(pupil.task(1)).toHaveAttribute("data-done");
}

async function codesOf(pupil, link, names) {
  const codes = [];
  for (const name of names) {
    await pupil.join(link, name);
    await win(pupil);
    await pupil.press("hand-in");
    codes.push(await shownCode(pupil));
    await pupil.page.keyboard.press("Escape");
    await pupil.dialog.waitFor({ state: "detached" });
  }
  return codes;
}

test("a newcomer gets from Home to a sent lesson for a pasted class in eight clicks", async ({ app, page }) => {
  await page.addInitScript(() => addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true));
  await app.open("");
  await page.locator(".teach").click();
  await app.press("new-class");
  await app.button("class-name").click();
  await page.keyboard.type("5.A");
  await app.button("roster").click();
  await page.keyboard.insertText(LIST);
  for (const id of ["save-class", "new-lesson", "words", "share"]) await app.press(id);
  await expect(app.button("share-link")).toHaveValue(/#\/lesson/);
  expect(await page.evaluate(() => window.clicks)).toBe(8);
});

test("a lab hands in together, a nickname is placed, and the column follows the list", async ({ app, other, page }) => {
  await planLesson(app);
  await page.getByLabel(/first names/).check();
  const link = await app.linkBehind("share");
  await other.page.goto(link);
  await other.page.locator('[data-seat="Peter N."]').click();
  await win(other);
  await other.join(link, "Evička");
  await other.page.goto(link);
  await other.page.getByText("For teachers").click();
  await page.goto(await other.linkBehind("hand-in-everyone"));

  await expect(app.button("missing")).toHaveText("Eva Malá, Ján Žák");
  await app.button("place-pupil").selectOption({ label: "Eva Malá" });
  await expect(app.button("missing")).toHaveText("Ján Žák");
  await expect(page.locator('[data-pupil="Peter Nový"]')).toHaveAttribute("data-percent", "100");
  await app.press("copy-marks");
  await expect(app.button("marks-column")).toHaveValue("5\n\n1");
  await app.press("copy-column");
  await page.keyboard.press("Escape");

  await app.open("library");
  expect(String((await app.download("backup")).buffer)).not.toMatch(/dyslexia|2\. 2015/);
  await app.open("classes");
  await page.locator('[data-class="5.A"]').click();
  await expect(page.locator('[data-listed="Peter Nový"] b')).toHaveText("1");
  await app.press("delete-class");
  await app.press("confirm-delete");
  await app.button("new-class").waitFor();
  await app.open("library");
  await expect(page.locator("[data-item=lesson]")).toHaveCount(1);
  expect(String((await app.download("backup")).buffer)).not.toMatch(/Peter|Evička/);
});

test("a result comes back through a form's sheet of responses, as often as it is dropped", async ({ app, other, page }) => {
  await planLesson(app);
  await app.button("form-link").fill(FORM.replace("https", "http"));
  await expect(app.alert).toContainText("https");
  await app.button("form-link").fill(FORM);
  await other.join(await app.linkBehind("share"), "jan");
  await win(other);
  await other.press("hand-in");
  await expect(other.button("hand-in-form")).toContainText("forms.example.org");
  const answer = new URL(await other.button("hand-in-form").getAttribute("href")).searchParams.get("entry.7");
  await app.press("results");
  for (const time of ["9:00", "9:05"]) {
    await app.button("results-files").setInputFiles(file("Odpovede.csv", `"Čas","Výsledok"\n"${time}","${answer}"\n`));
    await expect(page.locator("[data-pupil]")).toHaveAttribute("data-pupil", "Ján Žák");
  }
});

test("a photo of a code is read, and a missing camera is named", async ({ app, other, page }) => {
  await planLesson(app);
  const [code] = await codesOf(other, await app.linkBehind("share"), ["Eva"]);
  await app.press("results");
  await app.button("results-files").setInputFiles(file("foto.png", await photoOf(page, code), "image/png"));
  await expect(page.locator('[data-pupil="Eva Malá"]')).toHaveAttribute("data-grade", "1");
  await app.press("scan");
  await expect(app.alert).toContainText("camera");
});

test("the camera reads one code after another, and stops when the page is left", async ({ app, other, page, visit }, { outputDir }) => {
  await planLesson(app);
  const codes = await codesOf(other, await app.linkBehind("share"), ["Eva", "Ján"]);
  await app.open("library");
  const backup = await app.download("backup");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: await fakeCamera(page, codes, `${outputDir}.y4m`) });
  const teacher = await visit(await browser.newPage({ locale: "en", serviceWorkers: "block" }));
  await teacher.open("library");
  await teacher.button("open-file").setInputFiles(backup);
  await teacher.item("Chodba").first().waitFor();
  await teacher.open("results");
  await teacher.press("scan");
  await expect(teacher.dialog.locator("h3 + p")).toHaveText("Peter Nový");
  expect(await teacher.beeps()).toBeGreaterThanOrEqual(2);
  const track = await teacher.page.evaluateHandle(() => document.querySelector("video").srcObject.getTracks()[0]);
  await teacher.open("");
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe("ended");
  await browser.close();
});
