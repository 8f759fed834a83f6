// The strip along the top: who this phone is, the clock and the way into the menu.

/** @import { Part } from "./types.js" */
import { button, html, redraw } from "./dom.js";
import { drawing, icon } from "./pictures.js";
import { say } from "./words.js";

/**
 * @param {HTMLElement} clock
 * @param {() => void} openMenu
 * @returns {Part}
 */
export function header(clock, openMenu) {
  const who = html("div", { class: "who" });
  const menu = button(icon("gear"), openMenu, { class: "round", "aria-label": say("menu.open") });
  const element = html("header", {}, who, clock, menu);
  return {
    element,
    show({ me }) {
      element.hidden = !me;
      if (me) redraw(who, me, () => [drawing(me.portrait, "portrait"), html("b", {}, me.name)]);
    },
  };
}
