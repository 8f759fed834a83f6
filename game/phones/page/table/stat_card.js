// The player's top Shroom, with a line for each of its numbers.

/** @import { Pickable, Selection } from "./selection.js" */
/** @import { StatCard } from "./types.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { captioned, spoken } from "./pieces.js";
import { withKeys } from "./selection.js";

/** @param {(piece: Pickable) => void} tap */
export function statCard(tap) {
  const figure = html("div", { class: "stat-figure" });
  const lines = html("div", { class: "stat-lines" });
  const element = html("div", { class: "stat-card" }, figure, lines);

  /** @param {Pickable} line */
  function lineButton(line) {
    const words = [html("span", {}, line.name), html("b", {}, line.about)];
    return button(words, () => tap(line), {
      "aria-label": spoken(line),
      "data-target": line.target,
    });
  }

  return {
    element,
    /**
     * @param {StatCard | null} card
     * @param {Selection | null} selection
     * @param {Pickable[]} picked
     */
    show(card, selection, picked) {
      element.hidden = !card;
      if (!card) return;
      const shown = withKeys(card.lines);
      redraw(figure, card.shroom, () => captioned(card.shroom));
      redraw(lines, shown, () => shown.map(lineButton));
      for (const [number, line] of shown.entries()) {
        const [control, offered] = [lines.children[number], Boolean(selection?.offers(line))];
        if (!control) continue;
        setAttributes(control, {
          class: offered ? "box offered" : "box",
          "aria-pressed": String(picked.some((it) => it.key === line.key)),
          disabled: !offered,
        });
      }
    },
  };
}
