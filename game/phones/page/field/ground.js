// Draws what lies flat on the field: the ground, its frame, the dusk and the pieces.

/** @import { Pen } from "./pen.js" */
import { svg } from "../dom.js";
import { TILE } from "./pen.js";

/** @param {Pen} pen */
export function ground(pen) {
  const { ground, frame } = pen.field.board;
  const span = pen.size * TILE;
  const tiles = ground.flatMap(({ art, shift, tiles }) =>
    tiles.map((at) => {
      const [x, y] = pen.centre(at);
      return pen.art(art, x + shift * TILE, y - shift * TILE);
    }),
  );
  return [...tiles, pen.art(frame.art, span / 2, span / 2, span / frame.opening)];
}

/** @param {Pen} pen */
export function dusk(pen) {
  const { dusk } = pen.field.board;
  if (!dusk) return [];
  const sunset = svg("g", { opacity: dusk.opacity }, pen.art(dusk.sunset));
  const rest = [dusk.boundary, dusk.dark, pen.marks.lastLight].map((art) => pen.art(art));
  const middle = (pen.size * TILE) / 2;
  return [
    svg("g", { class: "dusk", transform: `translate(${middle} ${middle})` }, sunset, ...rest),
  ];
}

/** @param {Pen} pen */
export function pieces(pen) {
  return pen.field.board.pieces.map(({ at, art, shift }) =>
    pen.on(at, svg("g", { "data-piece": at }, pen.art(art, shift * TILE, -shift * TILE))),
  );
}
