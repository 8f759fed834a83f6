// Shows the party's clock, and counts it down between the host's messages.

/** @import { Clock } from "./types.js" */
import { html, setAttributes, svg } from "./dom.js";
import { say } from "./words.js";

const TICK_MS = 200;
const HURRY_SECONDS = 5;

export function clockFace() {
  const ring = svg("circle", { r: 20, pathLength: 1, transform: "rotate(-90)" });
  const dial = svg("svg", { viewBox: "-24 -24 48 48", "aria-hidden": "true" }, ring);
  const digits = html("span");
  const element = html("div", { class: "clock", role: "timer", hidden: true }, dial, digits);
  let clock = { left: 0, limit: 0, running: false };
  let setAt = 0;

  function tick() {
    element.hidden = !clock.limit;
    if (element.hidden) return;
    const passed = clock.running ? (performance.now() - setAt) / 1000 : 0;
    const left = Math.max(0, clock.left - passed);
    const count = Math.ceil(left);
    digits.textContent = String(count);
    setAttributes(ring, { "stroke-dasharray": `${left / clock.limit} 1` });
    setAttributes(element, { "aria-label": say("seconds", { count }) });
    element.classList.toggle("hurry", left <= HURRY_SECONDS);
  }
  setInterval(tick, TICK_MS);

  return {
    element,
    /** @param {Clock} now */
    set(now) {
      [clock, setAt] = [now, performance.now()];
      tick();
    },
  };
}
