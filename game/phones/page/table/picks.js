// A group of pieces to pick from, such as the hand. They fly in, slide along and fly away.

/** @import { Pickable, Selection } from "./selection.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { icon } from "../pictures.js";
import { captioned, medal, spoken, spread } from "./pieces.js";

const MOVE = { duration: 280, easing: "ease-out" };
const DEAL_GAP_MS = 60;
const MOST_DEALT_IN_TURN = 8;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} label
 * @param {(piece: Pickable) => void} tap
 */
export function picks(label, tap) {
  const { element, fit } = spread(label);
  /** @type {Map<string, HTMLButtonElement>} */
  let buttons = new Map();
  /** @type {Pickable[]} */
  let shown = [];

  /** @param {Pickable} piece */
  function newButton({ key, target }) {
    const press = () => shown.filter((it) => it.key === key).forEach(tap);
    return button([], press, { class: "piece", "data-target": target });
  }

  /**
   * A piece keeps its button for as long as it stays, so that none goes from under a finger.
   * @param {Pickable[]} pieces
   */
  function rearrange(pieces) {
    const before = new Map([...buttons.values()].map((it) => [it, it.getBoundingClientRect()]));
    buttons = new Map(pieces.map((it) => [it.key, buttons.get(it.key) ?? newButton(it)]));
    element.replaceChildren(...buttons.values());
    fit(pieces);
    if (stillness.matches) return;
    let dealt = 0;
    for (const piece of buttons.values()) {
      const was = before.get(piece);
      before.delete(piece);
      if (was) slide(piece, was);
      else arrive(piece, DEAL_GAP_MS * Math.min(dealt++, MOST_DEALT_IN_TURN));
    }
    for (const [piece, was] of before) if (piece.querySelector(".card")) leave(piece, was);
  }

  return {
    element,
    /**
     * @param {Pickable[]} pieces
     * @param {Selection | null} selection is null unless the player is being asked
     * @param {Pickable[]} picked
     */
    show(pieces, selection, picked) {
      const same = pieces.map((it) => it.key).join() === shown.map((it) => it.key).join();
      shown = pieces;
      if (same) fit(pieces);
      else rearrange(pieces);
      const wanted = pieces.some((it) => selection?.offers(it));
      const halfway = Boolean(selection?.picked.length) && selection?.answer === null;
      for (const piece of pieces) {
        const control = buttons.get(piece.key);
        if (!control) continue;
        const offered = Boolean(selection?.offers(piece));
        const mark = piece.kind === "die" ? "lock" : "check";
        redraw(control, piece, () => [...captioned(piece), medal(icon(mark))]);
        setAttributes(control, {
          "aria-label": spoken(piece),
          "aria-pressed": String(picked.some((it) => it.key === piece.key)),
          disabled: !offered,
        });
        control.classList.toggle("dim", halfway ? !selection?.fits(piece) : wanted && !offered);
      }
    },
  };
}

/**
 * @param {HTMLElement} piece
 * @param {number} delay
 */
function arrive(piece, delay) {
  const from = { offset: 0, opacity: 0, transform: "translateY(-60px) rotate(-10deg) scale(0.6)" };
  piece.animate([from], { ...MOVE, delay, fill: "backwards" });
}

/**
 * @param {HTMLElement} piece
 * @param {DOMRect} was
 */
function slide(piece, was) {
  const now = piece.getBoundingClientRect();
  const x = was.x + was.width / 2 - (now.x + now.width / 2);
  const y = was.y + was.height / 2 - (now.y + now.height / 2);
  const transform = `translate(${x}px, ${y}px) scale(${was.width / now.width || 1})`;
  piece.animate([{ offset: 0, transform }], MOVE);
}

/**
 * Send a card's picture off the top of the phone, towards the big screen.
 * @param {HTMLElement} piece
 * @param {DOMRect} was
 */
function leave(piece, was) {
  const flier = html("div", { class: "flier" }, piece.querySelector(".face"));
  Object.assign(flier.style, { left: `${was.x}px`, top: `${was.y}px`, width: `${was.width}px` });
  document.body.append(flier);
  const away = { opacity: 0, transform: `translateY(${-was.y}px) rotate(12deg) scale(0.5)` };
  flier.animate([away], { duration: 420, easing: "ease-in" }).onfinish = () => flier.remove();
}
