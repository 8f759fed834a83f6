// Draws the mushrooms, and the one that a preview has moved.

/** @import { Pen } from "./pen.js" */
/** @import { Art, Figure, Mushroom, Preview } from "./types.js" */
import { svg } from "../dom.js";

const SIZE = 0.92; // of a tile, so that a web shows between neighbours
const [CROWN, CROWN_RISE] = [0.52, 46];

/**
 * @param {Pen} pen
 * @param {Figure} figure
 */
export function figure(pen, { art, crowned }) {
  return [pen.art(art, 0, 3, SIZE), crowned && pen.art(pen.marks.crown, 0, -CROWN_RISE, CROWN)];
}

/**
 * Draw each mushroom, those at the back first.
 * @param {Pen} pen
 * @param {Preview | undefined} preview
 * @param {Art | undefined} newcomer is shown if the preview brings in a mushroom
 */
export function mushrooms(pen, preview, newcomer) {
  const standing = pen.field.board.mushrooms;
  const landing = preview?.landing ?? null;
  const leaving = standing.find((it) => landing !== null && it.at === preview?.from);
  const drawn = standing.map((it) => ({ at: it.at, element: mushroom(pen, it, it === leaving) }));
  const moved = leaving ?? (newcomer && { art: newcomer, scared: newcomer, crowned: false });
  if (landing !== null && moved) {
    const attributes = { "data-mushroom": landing, class: "previewed" };
    drawn.push({ at: landing, element: svg("g", attributes, ...faces(pen, moved)) });
  }
  return drawn.sort((a, b) => a.at - b.at).map(({ at, element }) => pen.on(at, element));
}

/**
 * Change the faces in place, so that a warning never cuts an animation short.
 * @param {Element} layer
 * @param {number[]} scared the tiles of those that are in danger
 */
export function showFear(layer, scared) {
  for (const body of layer.querySelectorAll("[data-mushroom]")) {
    body.classList.toggle("afraid", scared.includes(Number(body.getAttribute("data-mushroom"))));
  }
}

/**
 * @param {Pen} pen
 * @param {Figure & { scared: Art }} it
 */
function faces(pen, it) {
  return [
    svg("g", { class: "calm" }, ...figure(pen, it)),
    svg("g", { class: "scared" }, ...figure(pen, { ...it, art: it.scared })),
  ];
}

/**
 * @param {Pen} pen
 * @param {Mushroom} it
 * @param {boolean} leaving
 */
function mushroom(pen, it, leaving) {
  const { shadow, snare, grass, moon } = pen.marks;
  const body = svg(
    "g",
    { "data-mushroom": it.at, class: leaving && "leaving" },
    !it.sunk && pen.art(shadow, 0, 3, SIZE),
    ...faces(pen, it),
    it.frozen && pen.art(snare, 0, 3, SIZE),
  );
  return svg(
    "g",
    {},
    body,
    it.inGrass && pen.art(grass),
    ...(leaving ? [] : it.beside.map((art, number) => pen.art(art, 34, 34 - 32 * number, 0.52))),
    pen.field.board.dusk?.closing.includes(it.at) && pen.art(moon, -33, -30, 0.46),
  );
}

/**
 * Draw each number of a mod's on a tag, at the bottom of its tile.
 * @param {Pen} pen
 */
export function numbers(pen) {
  return pen.field.board.numbers.map(({ at, text }) => {
    const width = 20 + 22 * text.length;
    const tag = svg("rect", { x: -width / 2, y: 18, width, height: 44, rx: 11 });
    const figures = svg("text", { y: 53 }, text);
    return pen.on(at, svg("g", { class: "mod-number" }, tag, figures));
  });
}
