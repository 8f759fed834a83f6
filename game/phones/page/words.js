// The page's own words, from the game's text files.

/** @type {Record<string, string>} */
let phrases = {};

export async function loadWords() {
  phrases = await (await fetch("/words.json")).json();
}

/**
 * Fill in a phrase from under `page` in the game's text.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function say(key, values = {}) {
  const phrase = phrases[key];
  if (phrase === undefined) throw new Error(`There is no phrase called ${key}.`);
  return phrase.replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}
