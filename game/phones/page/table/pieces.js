// Draws single pieces and counters, and sizes a group of pieces to the room that it has.

/** @import { Counter, Piece } from "./types.js" */
import { html, svg } from "../dom.js";
import { drawing, icon, layers } from "../pictures.js";
import { say } from "../words.js";

const SHROOM_FRAME = "-66 -76 132 136"; // the same for all, so that a small Shroom looks small
const GAP = 6; // the style sheet has this and the padding too
const PADDING = 4;
const SMALLEST = 40; // any smaller would be hard to tap, so cards overlap, and then the group scrolls
const LARGEST = 132;
const CARD_HEIGHT = 1.43; // for a width of 1
const CAPTION_HEIGHT = 22;
const CAPTIONED_FROM = 76;
const NAMED = ["pile", "shroom", "badge"];

/** @param {Piece} piece */
export function face(piece) {
  if (piece.kind !== "shroom") return drawing(piece.picture, `face ${piece.kind}`);
  const attributes = { viewBox: SHROOM_FRAME, class: "face shroom", "aria-hidden": "true" };
  return svg("svg", attributes, ...layers(piece.picture));
}

/** @param {Piece} piece */
export function spoken(piece) {
  return piece.about ? say("named", { name: piece.name, about: piece.about }) : piece.name;
}

/**
 * Draw a piece with its name, unless its picture says it all.
 * @param {Piece} piece
 */
export function captioned(piece) {
  return [
    face(piece),
    piece.figure && html("span", { class: "figure" }, piece.figure),
    NAMED.includes(piece.kind) && html("span", { class: "caption" }, piece.name),
    piece.fighting && medal(icon("swords")),
  ];
}

/** @param {Node | string} content */
export function medal(content) {
  return html("span", { class: "medal" }, content);
}

/**
 * @param {Counter} counted
 * @param {"figure" | "words"} length
 */
export function counter(counted, length) {
  return html("span", { class: "counter" }, drawing(counted.picture, "token"), counted[length]);
}

/**
 * Make a box whose pieces are always as large as they can be. The style sheet gives it its room.
 * @param {string} label
 */
export function spread(label) {
  const element = html("div", { class: "spread", role: "group", "aria-label": label });
  /** @type {Piece[]} */
  let held = [];

  function resize() {
    const width = element.offsetWidth - 2 * PADDING;
    const height = element.offsetHeight - 2 * PADDING;
    const tall = held.some((it) => it.kind === "card" || it.kind === "pile") ? CARD_HEIGHT : 1;
    const caption = held.some((it) => NAMED.includes(it.kind)) ? CAPTION_HEIGHT : 0;
    const named = largest(held.length, width, height, tall, caption);
    // A crowd of Shroomiez drops its names to stay large. Players and piles always keep theirs.
    const bare =
      named < CAPTIONED_FROM && !held.some((it) => it.kind === "badge" || it.kind === "pile");
    const size = bare ? largest(held.length, width, height, tall, 0) : named;
    element.classList.toggle("bare", bare);
    element.style.setProperty("--size", `${size}px`);
    const mostAcross = Math.max(1, Math.floor((width + GAP) / (size + GAP)));
    const rows = Math.ceil(held.length / mostAcross) || 1;
    // The rows are made even, so that one piece is never left by itself under a long row.
    element.style.setProperty("--wide", `${Math.ceil(held.length / rows) * (size + GAP)}px`);
    element.style.setProperty(
      "--overlap",
      `${caption || tall === 1 ? 0 : overlap(rows, height, size)}px`,
    );
  }
  new ResizeObserver(resize).observe(element, { box: "border-box" });

  return {
    element,
    /** @param {Piece[]} pieces */
    fit(pieces) {
      held = pieces;
      element.hidden = !pieces.length;
      resize();
    },
  };
}

/**
 * Find the greatest width at which so many pieces fit a box, in any number of rows.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} tall a piece's height for a width of 1
 * @param {number} caption the height of the words under it
 */
function largest(count, width, height, tall, caption) {
  const sizes = Array.from({ length: count }, (_, less) => {
    const across = (width + GAP) / Math.ceil(count / (less + 1)) - GAP;
    const down = (height + GAP) / (less + 1) - GAP - caption;
    return Math.floor(Math.min(across, down / tall, LARGEST)) - 1;
  });
  return Math.max(SMALLEST, ...sizes);
}

/**
 * Find how far each row of cards must lie over the one above. A card's rank is at its top.
 * @param {number} rows
 * @param {number} height
 * @param {number} size
 */
function overlap(rows, height, size) {
  const step = size * CARD_HEIGHT + GAP;
  const excess = rows * step - GAP - height;
  return rows > 1 ? Math.max(0, Math.min(excess / (rows - 1), step - SMALLEST)) : 0;
}
