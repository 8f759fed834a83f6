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
