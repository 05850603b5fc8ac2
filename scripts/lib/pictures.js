// Builds the picture library from its npm packages: a file for each picture, and one index of their names.

import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const FOLDER = "target/pictures";
/** In the order of `CardLanguage::PICTURED` in src/decks/. */
const LANGUAGES = ["sk", "cs", "en", "de"];
/** Unicode's groups, and the categories that they become. Flags are left out. */
const CATEGORIES = {
  "Animals & Nature": "nature",
  "Food & Drink": "food",
  "Travel & Places": "places",
  Activities: "activities",
  Objects: "objects",
  "People & Body": "people",
  "Smileys & Emotion": "feelings",
  Symbols: "symbols",
};
/** Weapons, drink, tobacco, gambling, death, insults and what is for adults. */
const UNFIT = [..."🖕🤬🔫💣🗡⚔🍺🍻🍷🍸🍹🥂🥃🍶🍾🥴🚬🎰⚰⚱🪦🩸👙🩲🫦💋🏩🔞💦🛀👯🤑🧟"];

/** @param {string} path */
const readPackage = (path) => JSON.parse(readFileSync(`node_modules/${path}`, "utf8"));

/** @param {string} emoji */
const bare = (emoji) => emoji.replaceAll("\ufe0f", "");

/** @param {string} emoji */
const codes = (emoji) => [...emoji].map((sign) => sign.codePointAt(0)?.toString(16)).join("-");

/** A picture in three genders is kept once, unless it shows a job that has a word of its own. */
const isVariant = (/** @type {string} */ emoji) => /\u200d[♀♂]|\u200d.*\u200d|🧑\u200d/u.test(emoji);

const annotations = LANGUAGES.map((language) => readPackage(`cldr-annotations-full/annotations/${language}/annotations.json`).annotations.annotations);
const rows = [];
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const [emoji, { group }] of Object.entries(readPackage("unicode-emoji-json/data-by-emoji.json"))) {
  const drawing = [emoji, bare(emoji)].map((form) => `node_modules/@twemoji/svg/${codes(form)}.svg`).find(existsSync);
  const words = annotations.map((language) => language[bare(emoji)]);
  if (!drawing || !(group in CATEGORIES) || !words.every(Boolean) || isVariant(emoji) || UNFIT.some((sign) => emoji.includes(sign))) continue;
  cpSync(drawing, `${FOLDER}/${codes(bare(emoji))}.svg`);
  rows.push([emoji, CATEGORIES[group], ...words.map((word) => [word.tts[0], ...word.default].join("|"))].join("\t"));
}
writeFileSync(`${FOLDER}/index.txt`, `trojhra pictures 1\n${rows.join("\n")}\n`);
cpSync("static/pictures/LIBRARY-LICENCE.txt", `${FOLDER}/LICENCE.txt`);
