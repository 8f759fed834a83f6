// A sheet of the choices that can be used once. Those on offer are buttons.

/** @import { Selection } from "./selection.js" */
/** @import { Box, Rule } from "./types.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { icon } from "../pictures.js";
import { say } from "../words.js";

/**
 * @param {Box} box
 * @param {Rule} [offer]
 */
function contents({ label, used, figure }, offer) {
  const mark = offer?.crosses ? icon("close") : used && icon("check");
  return [html("span", {}, label), html("b", {}, offer?.figure || figure || mark)];
}

/** @param {Box} box */
function plainBox(box) {
  return html("div", { class: box.used ? "box used" : "box" }, ...contents(box));
}

/**
 * Draw a sheet that is only to be read.
 * @param {Box[]} boxes
 */
export function filledSheet(boxes) {
  return boxes.length > 0 && html("div", { class: "boxes" }, ...boxes.map(plainBox));
}

/** @param {(rule: number) => void} tap */
export function scoreSheet(tap) {
  const element = html("div", { class: "boxes", role: "group", "aria-label": say("table.boxes") });

  /**
   * @param {Box} box
   * @param {Rule[]} offers
   */
  function draw(box, offers) {
    const offer = offers.find((it) => it.rule === box.rule);
    if (!offer) return plainBox(box);
    return button(contents(box, offer), () => tap(box.rule), {
      class: offer.crosses ? "box crosses" : "box offered",
      "aria-label": `${offer.label} ${offer.figure}`.trim(),
      "data-rule": box.rule,
    });
  }

  return {
    element,
    /**
     * @param {Box[]} boxes
     * @param {Selection | null} selection
     */
    show(boxes, selection) {
      const offers = selection?.question.rules ?? [];
      element.hidden = !boxes.length;
      redraw(element, [boxes, offers], () => boxes.map((box) => draw(box, offers)));
      for (const control of element.querySelectorAll("button")) {
        const chosen = control.dataset.rule === String(selection?.rule);
        setAttributes(control, { "aria-pressed": String(chosen) });
      }
    },
  };
}
