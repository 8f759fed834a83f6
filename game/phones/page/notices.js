// The lines that appear over any screen: a lost link, a pause, or why something was refused.

import { html } from "./dom.js";
import { say } from "./words.js";

const NOTICE_MS = 4000;

export function notices() {
  const offline = html("p", { class: "alarm", hidden: true });
  const holdUp = html("p", { hidden: true });
  const passing = html("p", { class: "alarm", hidden: true });
  let timer = 0;
  return {
    element: html("div", { class: "notices", role: "status" }, offline, holdUp, passing),
    /** @param {boolean} online */
    setOnline(online) {
      [offline.textContent, offline.hidden] = [say("offline"), online];
    },
    /** @param {string} words */
    setHoldUp(words) {
      [holdUp.textContent, holdUp.hidden] = [words, !words];
    },
    /** @param {string} words */
    notify(words) {
      [passing.textContent, passing.hidden] = [words, false];
      clearTimeout(timer);
      timer = setTimeout(() => (passing.hidden = true), NOTICE_MS);
    },
  };
}
