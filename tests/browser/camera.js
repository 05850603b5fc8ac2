// A lesson's results as QR codes, and a video of them for Chromium's fake camera.

import { writeFileSync } from "node:fs";

import { PNG } from "pngjs";

const [WIDTH, HEIGHT] = [960, 540];

/** The code in the open dialog, as its side and its dark modules. */
export const shownCode = (app) => app.dialog.locator(".qr").evaluate((code) => ({ side: code.viewBox.baseVal.width, path: code.firstElementChild.getAttribute("d") }));

/** Runs in the page. One grey byte a pixel, in Base64: a code as a hand holds it up, turned, slanted and out of focus. */
function drawFrame({ code: { side, path }, turn, width, height }) {
  const sharp = new OffscreenCanvas(width, height).getContext("2d");
  sharp.fillStyle = "#555";
  sharp.fillRect(0, 0, width, height);
  sharp.translate(width / 2, height / 2);
  sharp.rotate(turn);
  const scale = (0.72 * height) / side;
  sharp.transform(scale, 0.06 * scale, 0, 0.92 * scale, 0, 0);
  sharp.translate(-side / 2, -side / 2);
  sharp.fillStyle = "#ddd";
  sharp.fillRect(0, 0, side, side);
  sharp.fillStyle = "#333";
  sharp.fill(new Path2D(path));
  const blurred = new OffscreenCanvas(width, height).getContext("2d");
  blurred.filter = "blur(0.8px)";
  blurred.drawImage(sharp.canvas, 0, 0);
  const { data } = blurred.getImageData(0, 0, width, height);
  return btoa(Array.from({ length: width * height }, (_, pixel) => String.fromCharCode(data[4 * pixel])).join(""));
}

const frame = async (page, code, turn) => Buffer.from(await page.evaluate(drawFrame, { code, turn, width: WIDTH, height: HEIGHT }), "base64");

export async function photoOf(page, code) {
  const png = new PNG({ width: WIDTH, height: HEIGHT });
  (await frame(page, code, 0.2)).forEach((grey, pixel) => png.data.set([grey, grey, grey, 255], 4 * pixel));
  return PNG.sync.write(png);
}

/** Writes a video that shows each code for a second and a half, at three angles. Returns Chromium's arguments for it. */
export async function fakeCamera(page, codes, path) {
  const parts = [Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F2:1 Ip A1:1 C420jpeg\n`)];
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  for (const code of codes) {
    for (const turn of [-0.25, 0.08, 0.3]) parts.push(Buffer.from("FRAME\n"), await frame(page, code, turn), noColour);
  }
  writeFileSync(path, Buffer.concat(parts));
  return ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", `--use-file-for-fake-video-capture=${path}`];
}
