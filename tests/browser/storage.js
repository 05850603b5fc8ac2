// Puts things straight into a browser's storage, and writes large files.

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";

const frozen = (name) => readFileSync(`tests/frozen/v1/${name}`, "utf8");

/** Local storage and the database, as version 1 left them. */
export function firstVersion() {
  const local = {};
  for (const name of readdirSync("tests/frozen/v1")) {
    if (name.startsWith("trojhra.")) local[name] = frozen(name);
    const game = name.match(/^save-(.*)\.txt$/)?.[1];
    if (game) frozen(name).split(/(?<=\nend\n)/).forEach((record, part) => (local[`trojhra.${game}.${["setup", "moves", "bookmark"][part]}`] = record));
  }
  const [deck, photo] = frozen("deck.trojhra").split("\nphoto\t");
  return { local, texts: { "deck/0c25fc2f3e729e37": `${deck}\nend\n`, "photo/f9a42d55d434645d": photo.split("\n")[0] } };
}

/** The page keeps the database open and ignores upgrades, as a tab of version 1 does. */
export async function plant(page, url, stored) {
  await page.goto(`${url}LICENSE.txt`);
  await page.evaluate(async ({ local, texts }) => {
    Object.assign(localStorage, local);
    const opening = Object.assign(indexedDB.open("trojhra", 1), { onupgradeneeded: () => opening.result.createObjectStore("texts") });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = (window.database = opening.result).transaction("texts", "readwrite");
    for (const [key, text] of Object.entries(texts)) transaction.objectStore("texts").put(text, key);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, stored);
}

/** 64-bit FNV-1a in 16-bit pieces, which is far quicker than with BigInt. */
function fingerprint(bytes) {
  let [a, b, c, d] = [0x2325, 0x8422, 0x9ce4, 0xcbf2];
  for (const byte of bytes) {
    a ^= byte;
    const low = a * 0x1b3;
    const second = b * 0x1b3 + (low >>> 16);
    const third = c * 0x1b3 + (a << 8) + (second >>> 16);
    d = (d * 0x1b3 + (b << 8) + (third >>> 16)) & 0xffff;
    a = low & 0xffff;
    b = second & 0xffff;
    c = third & 0xffff;
  }
  return [d, c, b, a].map((piece) => piece.toString(16).padStart(4, "0")).join("");
}

/** The lines of a version 1 backup. `photosOf(deck)` gives the numbers of a deck's photos. */
export function* firstVersionBackup(decks, photosOf, photoBytes) {
  const jpeg = Buffer.from(frozen("deck.trojhra").split("base64,")[1].split("\n")[0], "base64");
  const photos = new Map();
  const photo = (number) => {
    const url = `data:image/jpeg;base64,${Buffer.concat([jpeg, Buffer.alloc(photoBytes, `${number} `)]).toString("base64")}`;
    if (!photos.has(number)) photos.set(number, fingerprint(Buffer.from(url)));
    return { url, face: `photo\t${photos.get(number)}\tfoto ${number}` };
  };
  yield "trojhra backup 1\n";
  for (let deck = 0; deck < decks; deck++) {
    const own = photosOf(deck).map(photo);
    const lines = [`trojhra deck 1\nname\tBalíček ${deck}\ndeleted\tno\npair\ttext\t\ta${deck}\ttext\t\tb`, ...own.map(({ face }) => `pair\t${face}\t${face}`), ...own.map(({ url }) => `photo\t${url}`), "end\n"];
    yield `deck\t${lines.join("\n").replaceAll("\n", "\\n").replaceAll("\t", "\\t")}\n`;
  }
  yield "end\n";
}

/** A black one-bit picture, which is tiny as a file. */
function hugePicture(side) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");
  const chunk = (name, data) => Buffer.concat([number(data.length), Buffer.from(name), data, number(crc32(data, crc32(name)))]);
  const header = Buffer.concat([number(side), number(side), Buffer.from([1, 0, 0, 0, 0])]);
  const pixels = deflateSync(Buffer.alloc(side * (side / 8 + 1)));
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", Buffer.alloc(0))]);
}

/** Each file's path, and the message that refuses it. */
export function writeExpandingFiles(folder) {
  mkdirSync(folder, { recursive: true });
  return [
    ["blank.trojhra", Buffer.alloc(100e6, "\n"), "not a backup"],
    ["lines.trojhra", Buffer.concat([Buffer.from("trojhra backup 1\n"), Buffer.alloc(100e6, "\n")]), "20000 lines"],
    ["huge.png", hugePicture(20_000), "20000 × 20000 pixels"],
    ["signs.csv", `a${";".repeat(5e6)}b`, "200000 cells"],
    ["empty.csv", ";\n".repeat(2.5e6), "empty"],
  ].map(([name, content, message]) => {
    writeFileSync(join(folder, name), content);
    return [join(folder, name), new RegExp(`${name}.*${message}`)];
  });
}
