import { centre, level, limitStorage } from "./app.js";
import { expect, test } from "./fixtures.js";

const offer = (page, words) => page.locator(".palette").getByRole("button", { name: words, exact: true });
const line = (page, number) => page.locator(`[data-line="${number}"] button`);
const expectLines = (page, words) =>
  expect.poll(() => page.locator("[data-grip]").evaluateAll((grips) => grips.map((grip) => grip.ariaLabel).join(", "))).toBe(words);

test("tapped blocks solve a task, earn stars, and wait after a reload", async ({ app, page }) => {
  await app.open("mozaika/program");
  await expect(page.locator(".palette button")).toHaveText(["up", "down", "left", "right"]);
  await app.open("mozaika/program?task=09-majak");
  await offer(page, "repeat").click();
  await offer(page, "right").click();
  await app.press("run");
  await expect(app.root).toHaveAttribute("data-run", "unfinished");
  await expect(app.piece).toHaveAttribute("data-col", "4");
  await page.getByLabel("How many times").selectOption("8");
  await expect(app.root).not.toHaveAttribute("data-run");
  await app.press("run");
  await expect(app.root).toHaveAttribute("data-run", "won");
  await expect(page.getByRole("img", { name: /3/ }).and(page.locator(".stars"))).toBeVisible();
  await app.reload();
  await expectLines(page, "repeat 8, right, end of repeat 8");
  await app.press("tasks");
  await expect(app.dialog).toContainText("The course: 1 of 24");
});

test("a memorised route fails on another deal, and a test on the colour wins them all", async ({ app, page }) => {
  await app.open("mozaika/program");
  await app.upload(level("*****/*r!g*/*****"));
  await app.program("left right");
  await app.press("check");
  await expect(app.root).toHaveAttribute("data-deal", "gr");
  await app.press("play-deal");
  await expect(page.getByText("is not finished")).toBeVisible();
  await app.program("AŽ DO KONCA { kdyz cerveny { left } else { vpravo } }");
  await app.press("check");
  await expect(app.root).toHaveAttribute("data-run", "won");
  await expect(page.getByText("2 of 2 deals")).toBeVisible();
  await app.settings((dialog) => dialog.getByLabel("Language").selectOption("cs"));
  await expect(app.button("program-text")).toHaveValue(/^až do konce \{\n {2}když červený/);
});

test("a bump marks its block and cell, a mistake its line, and an endless program ends", async ({ app, page }) => {
  await app.open("mozaika/program?task=07-lod");
  for (let step = 0; step < 3; step++) await app.press("step");
  await expect(app.root).toHaveAttribute("data-run", "bumped");
  await expect(page.locator('[data-line="3"] [data-bumped]')).toBeVisible();
  await expect(app.button("bump")).toBeVisible();
  await app.program("up\nup\nlfet");
  await expect(app.alert).toHaveText("Line 3: “lfet” is not a command.");
  await app.reload();
  await expect(app.button("program-text")).toHaveValue("up\nup\nlfet");
  await app.open("mozaika/program?task=16-priechod");
  await app.program("until done { }");
  await app.button("run").dblclick();
  await expect(app.root).toHaveAttribute("data-run", "endless");
});

test("a paused run goes on from its place", async ({ app }) => {
  await app.open("mozaika/program?task=11-vlak");
  await app.program("repeat 22 { right }");
  await app.press("run");
  await expect(app.root).toHaveAttribute("data-queue", "bgr");
  await app.press("pause");
  await expect(app.root).not.toHaveAttribute("data-run");
  await app.press("speed");
  await app.press("run");
  await expect(app.root).toHaveAttribute("data-run", "won");
});

test("the mouse and the keys move blocks, and undo takes it back", async ({ app, page }) => {
  await app.open("mozaika/program?task=10-pyramida");
  const drag = async (from, to) => {
    await page.mouse.move(...Object.values(await centre(from)));
    await page.mouse.down();
    const { x, y } = await centre(to);
    await page.mouse.move(x, y + 12, { steps: 4 });
    await page.mouse.up();
  };
  await drag(offer(page, "repeat"), page.locator(".script"));
  await drag(offer(page, "up"), line(page, 2));
  await drag(offer(page, "left"), page.locator(".stage"));
  await drag(line(page, 3), line(page, 1));
  await expectLines(page, "repeat 3, up, end of repeat 3");
  await drag(line(page, 1), page.locator(".palette"));
  await expectLines(page, "");
  await page.keyboard.press("Control+z");
  await line(page, 1).click();
  for (const key of ["ArrowDown", "Shift+ArrowUp"]) await page.keyboard.press(key);
  await expectLines(page, "up, repeat 3, end of repeat 3");
  await expect(line(page, 1)).toBeFocused();
  await page.keyboard.press("Delete");
  await expectLines(page, "repeat 3, end of repeat 3");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a finger taps and drags blocks, and a command is renamed with its calls", async ({ app, page }) => {
    await app.open("mozaika/program?task=24-ryba");
    await offer(page, "define").tap();
    const [from, to] = [await centre(offer(page, "right")), await centre(line(page, 1))];
    // Slowly, because a tap right after a flick only stops the flick.
    await app.touch([[from], [{ x: from.x, y: from.y + 30 }], [{ x: to.x, y: to.y + 12 }], []], () => page.waitForTimeout(200));
    await offer(page, "A").tap();
    await line(page, 4).tap();
    await offer(page, "A").tap();
    for (const name of ["swim", "left"]) {
      await page.getByLabel("command's name").fill(name);
      await page.keyboard.press("Enter");
    }
    await expect(app.alert).toContainText("one short word");
    await expect(page.getByLabel("command's name")).toHaveValue("swim");
    await expectLines(page, "define swim, right, swim, end of define swim, swim");
    await app.button("run").tap();
    await expect(app.root).toHaveAttribute("data-run", "won");
  });
});

test("a teacher's task travels by link and by file, and a link buries no program", async ({ app, other, page }) => {
  await app.open("mozaika/editor");
  await app.button("level-text").fill("30 30\n!.rg");
  await app.press("task");
  await app.button("instruction").fill("Mend <b>it</b>.");
  for (const block of ["until done", "if", "while", "define"]) await app.dialog.getByLabel(block, { exact: true }).uncheck();
  await app.dialog.getByLabel("same order").check();
  await app.button("starting-program").fill("repeat 2 { right }");
  await page.keyboard.press("Escape");
  const saved = await app.download("download");
  await app.press("try");
  const queue = await app.root.getAttribute("data-queue");
  const fresh = await app.shareLink();
  await page.keyboard.press("Escape");
  await app.program("left");
  await app.press("share");
  await page.getByLabel("Include my program").check();
  await expect(app.button("share-link")).not.toHaveValue(fresh);
  const withProgram = await app.button("share-link").inputValue();

  await other.page.goto(fresh);
  await expect(other.page.locator(".instruction")).toHaveText("Mend <b>it</b>.");
  await expect(other.root).toHaveAttribute("data-queue", queue);
  await offer(other.page, "up").click();
  await expect(other.page.locator(".palette button")).toHaveCount(5);
  await other.open("");
  await other.drop([saved]);
  await expectLines(other.page, "repeat 2, right, end of repeat 2, up");
  await other.page.goto(withProgram);
  await expectLines(other.page, "left");
  await other.settings((dialog) => dialog.getByTestId("earlier-program").click());
  await expectLines(other.page, "repeat 2, right, end of repeat 2, up");
});

test("with full storage a program goes on, and is saved once there is room", async ({ app, page }) => {
  await page.addInitScript(limitStorage);
  await app.open("mozaika/program");
  await app.setFull(true);
  await offer(page, "right").click();
  await expect(app.alert).not.toHaveText("");
  await app.setFull(false);
  await expect(app.alert).toHaveText("");
  await app.reload();
  await expectLines(page, "right");
});
