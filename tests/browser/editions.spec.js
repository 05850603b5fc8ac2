// A lesson after it has gone out: corrections, seats, other devices, help and the teacher's rows.
import { level } from "./app.js";
import { expect, test } from "./fixtures.js";

const rows = (app) => app.page.locator("[data-pupil] th").allInnerTexts();
const expectRows = (app, expected) => expect.poll(() => rows(app)).toEqual(expected);

/** Leaves the planner open on a lesson of these levels, which are named A, B and so on. */
async function plan(app, ...levels) {
  await app.open("library");
  await app.button("open-file").setInputFiles(levels.map((rows, index) => level(rows, `${"ABC"[index]}.txt`)));
  await expect(app.page.locator("[data-item]")).toHaveCount(levels.length);
  await app.press("select-all");
  await app.press("make-lesson");
}

async function walk(pupil, task, arrows) {
  await pupil.task(task).click();
  await pupil.piece.waitFor();
  await pupil.arrows(arrows);
  await pupil.press("to-lesson");
  await pupil.task(task).waitFor();
}

test("a corrected level keeps its stars, a try ends on its own version, and an older link rolls nothing back", async ({ app, other, page }) => {
  await plan(app, "!.r", "!..g");
  const first = await app.linkBehind("share");
  await other.join(first, "Eva");
  await walk(other, 1, "RR");
  await walk(other, 2, "R");
  await expect(other.task(2)).toHaveAttribute("data-begun");

  for (const [index, rows] of ["!r", "!b"].entries()) {
    await app.button("task-edit").nth(index).click();
    await app.button("level-text").fill("20 30\n!*r");
    await expect(app.alert).toContainText("last usable form");
    await app.button("level-text").fill(`20 30\n${rows}`);
    await app.reload();
    await expect(app.button("level-text")).toHaveValue(`20 30\n${rows}\n`);
    await app.press("to-planner");
  }
  await expect(app.button("take-change")).toHaveCount(0);
  await other.join(await app.linkBehind("share"), "Eva");
  await other.join(first, "Eva");
  await expect(other.task(1)).toHaveAttribute("data-done");
  await other.task(2).click();
  await expect(other.root).toHaveAttribute("data-level", "!..g");
  await other.press("restart");
  await expect(other.root).toHaveAttribute("data-level", "!b");
  await other.arrows("R");
  await other.press("to-lesson");
  await page.goto(await other.linkBehind("hand-in"));
  await expect(page.locator("[data-pupil] .done")).toHaveText([/^★★★1×/, /^★★★1×/]);
});

test("a deck's correction is offered to its lesson, made inside it and undone, and Replace makes a new task", async ({ app, page }) => {
  await app.open("pexeso/deck");
  await app.paste("pes;dgo\nmačka;cat");
  const maker = page.url();
  await app.open("library");
  await app.press("select-all");
  await app.press("make-lesson");
  await app.button("task-edit").waitFor();
  const planner = page.url();
  await page.goto(maker);
  await app.paste("pes;dog\nmačka;cat");
  await expect(app.button("update-lesson")).toBeVisible();
  await page.goto(planner);
  await app.button("take-change").dblclick();
  await page.waitForTimeout(550);
  await app.press("task-edit");
  const task = page.url();
  await app.expectPairs(["pes/dog", "mačka/cat"]);
  await page.locator("[data-side]").last().fill("kitten");
  await app.press("to-planner");
  await app.press("undo");
  await app.press("task-edit");
  await app.expectPairs(["pes/dog", "mačka/cat"]);
  await expect(page).toHaveURL(task);
  await app.press("to-planner");
  await app.press("task-replace");
  await app.press("learn");
  await app.press("task-edit");
  await expect(page).not.toHaveURL(task);
});

test("only a reload stays in the seat, and the name is within reach inside a task", async ({ app, device }) => {
  await plan(app, "!.r");
  const link = await app.linkBehind("share");
  const lab = await device({ viewport: { width: 1366, height: 650 } });
  await lab.join(link, "Eav");
  await lab.task(1).click();
  await lab.reload();
  await expect(lab.button("seated-pupil")).toBeInViewport();
  await lab.press("seated-pupil");
  await lab.button("corrected-name").fill("Eva");
  await lab.page.keyboard.press("Enter");
  await expect(lab.button("seated-pupil")).toHaveText("Eva");

  await lab.open("");
  await lab.page.goBack();
  await expect(lab.button("pupil-name")).toBeVisible();
  await lab.press("other-pupil");
  await lab.task(1).waitFor();
  await lab.page.goto(link);
  await expect(lab.button("pupil-name")).toBeVisible();
  await lab.press("other-pupil");
  await lab.press("seated-pupil");
  await lab.press("change-pupil");
  await expect(lab.page.locator("[data-task]")).toHaveCount(0);
});

test("work goes to another device by a link, and the teacher renames, joins and deletes rows", async ({ app, device, page }) => {
  await plan(app, "!r", "!g");
  const link = await app.linkBehind("share");
  const [phone, laptop, lab] = [await device(), await device(), await device()];
  await phone.join(link, "Eva");
  await walk(phone, 1, "R");
  await phone.press("seated-pupil");
  await laptop.page.goto(await phone.linkBehind("carry-work"));
  await expect(laptop.task(1)).toHaveAttribute("data-done");
  await lab.join(link, "Eva");
  await walk(lab, 2, "R");
  const results = [await laptop.linkBehind("hand-in"), await phone.linkBehind("hand-in"), await lab.linkBehind("hand-in")];
  await app.press("results");
  await app.button("results-text").fill(results.join("\n"));
  await expectRows(app, ["Eva", "Eva (2)"]);
  const csv = String((await app.download("results-csv")).buffer);
  expect([csv.includes('"Eva (2)"'), csv.includes('"2. B (Mozaika)"')]).toEqual([true, true]);

  await app.button("row-edit").last().click();
  await app.button("row-partner").selectOption({ label: "Eva" });
  await app.press("row-join");
  await expect(page.locator("[data-pupil]")).toHaveAttribute("data-done", "2");
  await app.press("row-edit");
  await app.button("row-name").fill("Eva Malá");
  await app.press("row-rename");
  await app.press("row-edit");
  await app.press("row-delete");
  await expectRows(app, []);
  for (const expected of [["Eva Malá"], ["Eva"], ["Eva", "Eva (2)"]]) {
    await page.waitForTimeout(550);
    await app.press("undo");
    await expectRows(app, expected);
  }
});

for (const allowsHelp of [false, true]) {
  test(`a dead end and an undo against the computer ${allowsHelp ? "count as help" : "get no help where that is off"}`, async ({ app, other, page }) => {
    await plan(app, ".!gr/..**");
    await app.press("add-task");
    await app.press("against-computer");
    await page.keyboard.press("Escape");
    await page.getByLabel("Allow hints").setChecked(allowsHelp);
    await other.join(await app.linkBehind("share"), "Eva");
    await expect(other.page.getByText("For teachers")).toHaveCount(Number(allowsHelp));

    await other.task(1).click();
    await other.piece.waitFor();
    if ((await other.root.getAttribute("data-queue")) === "rg") await other.arrows("LL");
    await other.arrows("R");
    await expect(other.button("rescue")).toHaveCount(Number(allowsHelp));
    await expect(other.page.locator("[data-verdict]")).toHaveCount(Number(allowsHelp));
    await other.press("to-lesson");

    await other.task(2).click();
    await expect(other.coloured()).toHaveCount(1);
    await other.lines(await other.page.locator("[data-owner=none]").first().getAttribute("data-edge"));
    await expect(other.coloured()).toHaveCount(3);
    await other.page.keyboard.press("Control+z");
    await expect(other.coloured()).toHaveCount(allowsHelp ? 1 : 3);
    await other.press("to-lesson");
    await other.press("hand-in");
    await expect(other.dialog.getByText("(1 try, help)")).toHaveCount(allowsHelp ? 2 : 0);
  });
}

test("an open tab notices that its pupil was deleted", async ({ app, context, visit }) => {
  await plan(app, "!.r");
  const pupil = await visit(await context.newPage());
  await pupil.join(await app.linkBehind("share"), "Eva");
  await pupil.task(1).click();
  await pupil.piece.waitFor();
  await app.open("library");
  await app.press("delete-work");
  await app.press("confirm-delete");
  await expect(pupil.page.locator(".note")).toContainText("has been deleted");
  await expect(pupil.piece).toHaveCount(0);
});

test("a lesson's link asks for a name before any game or the library has come", async ({ app, other }) => {
  await plan(app, "!.r");
  const link = await app.linkBehind("share");
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await other.page.route(/trojhra-(menus|lessons|mozaika|trojuholnik|pexeso)-/, (route) => arrival.then(() => route.continue()));
  await other.page.goto(link, { waitUntil: "commit" });
  await other.button("pupil-name").fill("Eva");
  await other.button("start").dblclick();
  arrive();
  await expect(other.task(1)).toBeVisible();
  await expect(other.button("namesake")).toHaveCount(0);
});
