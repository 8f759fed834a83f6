// The page's own words, in the language that the host has chosen for this phone.

import { pause } from "./requests.js";

/**
 * @typedef {object} Words
 * @property {string} code
 * @property {Record<string, string>} languages names each one on offer, by its code.
 * @property {string} comma
 * @property {string} betweenSentences
 * @property {Record<string, string | Record<string, string>>} phrases A phrase that varies with
 * its count has a text for each plural form.
 */

/** @type {Words} */
let words = { code: "en", languages: {}, comma: "", betweenSentences: "", phrases: {} };
let plurals = new Intl.PluralRules("en");

/** Fetch the words, however many tries that takes, and return the tag that the host gives them. */
export async function loadWords() {
  for (; ; await pause()) {
    try {
      const response = await fetch("/words.json");
      if (!response.ok) continue;
      adopt(await response.json());
      return response.headers.get("Words-Tag") ?? "";
    } catch {
      // The network has dropped it.
    }
  }
}

/** @param {Words} loaded */
function adopt(loaded) {
  words = loaded;
  try {
    plurals = new Intl.PluralRules([words.code, "en"]);
  } catch {
    plurals = new Intl.PluralRules("en"); // a mod may use a code that browsers refuse
  }
}

/** Give the code of the language in use, and the names of all those on offer. */
export function language() {
  return { code: words.code, offered: words.languages };
}

/**
 * Fill in a phrase from under `page` in the game's text. `count` chooses among its plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const forms = words.phrases[key];
  const phrase =
    typeof forms === "object"
      ? (forms[plurals.select(Number(values.count))] ?? forms.other)
      : forms;
  if (phrase === undefined) throw new Error(`There is no phrase called ${key}.`);
  return phrase.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/**
 * Join words as in "a, b, c", leaving out any that is empty.
 * @param {(string | undefined)[]} items
 */
export function withCommas(items) {
  return items.filter(Boolean).join(words.comma);
}

/**
 * Put sentences one after another. Chinese has no space between them.
 * @param {string[]} sentences
 */
export function runOn(sentences) {
  return sentences.join(words.betweenSentences);
}
