// What the phone remembers across a reload. A browser that forbids storage forgets it instead.

/** @typedef {"token" | "code" | "name" | "quiet"} Key */

/** @type {Map<Key, string>} */
const thisVisit = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * Forget a value. If another tab has stored a newer one meanwhile, that is recalled from now on.
 * @param {Key} key
 * @param {string} value
 */
export function forget(key, value) {
  thisVisit.delete(key);
  if (recall(key) === value) remember(key, "");
}

/**
 * @param {Key} key
 * @param {string} value
 */
export function remember(key, value) {
  thisVisit.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // It is still known until the page closes.
  }
}
