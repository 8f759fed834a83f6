// Draws the marks on the field: what has just happened, what can be tapped, and what would follow.

/** @import { Pen } from "./pen.js" */
/** @import { Picker } from "./picker.js" */
import { svg } from "../dom.js";

const SQUARE = { x: -48, y: -48, width: 96, height: 96, rx: 20 };

/**
 * Draw the marks that lie under the mushrooms.
 * @param {Pen} pen
 * @param {Picker} picker
 */
export function marksBelow(pen, picker) {
  const { start, target, preview } = picker;
  const movers = start ? [] : (picker.choices?.starts ?? []).filter((it) => it.mover);
  const { from = null, landing = null } = preview ?? {};
  return [
    ...(start || preview ? [] : news(pen)),
    ...movers.map(({ at }) =>
      pen.on(at, svg("ellipse", { class: "ready", cy: 31, rx: 47, ry: 21 })),
    ),
    start && pen.on(start.at, svg("rect", { class: "chosen", ...SQUARE })),
    ...attack(pen, picker),
    from !== null && landing !== null && pen.arrow(from, landing, "own"),
    target && pen.on(target.at, svg("rect", { class: "aimed", ...SQUARE })),
  ];
}

/**
 * Draw the marks that lie over the mushrooms.
 * @param {Pen} pen
 * @param {Picker} picker
 */
export function marksAbove(pen, picker) {
  const { fates = [], snapped = [] } = picker.preview ?? {};
  const warned = (picker.outlook?.threats ?? []).filter(
    (threat) => !fates.some((fate) => fate.at === threat.at),
  );
  const { warning, maybe } = pen.marks;
  return [
    ...dots(pen, picker),
    ...snapped.map((at) => pen.on(at, pen.art(pen.marks.snapped, -36, 36, 0.42))),
    ...warned.map(({ at, sure }) => pen.on(at, pen.art(sure ? warning : maybe, 36, -34, 0.58))),
    ...fates.map(({ at, sure }) =>
      pen.on(
        at,
        pen.pip(sure ? "doomed" : "at-risk", "skull", 24, 34, -32),
        !sure && pen.pip("gold", "question", 17, 40, 4),
      ),
    ),
  ];
}

/**
 * Mark the chosen mushroom's targets, or else the tiles that need no mushroom.
 * @param {Pen} pen
 * @param {Picker} picker
 */
function dots(pen, picker) {
  const { start, preview, choices } = picker;
  const spots = start?.mover ? start.targets : (choices?.starts ?? []).filter((it) => !it.mover);
  const closing = pen.field.board.dusk?.closing ?? [];
  return spots
    .filter(({ at }) => at !== preview?.landing)
    .map(({ at }) =>
      pen.on(
        at,
        start?.mover ? pen.pip("dot", "", 15) : pen.pip("gold", "plus", 24),
        closing.includes(at) && pen.art(pen.marks.moon, -22, -22, 0.36),
      ),
    );
}

/** @param {Pen} pen */
function news(pen) {
  const { trails, marks } = pen.field.news;
  return [
    ...trails.map(({ gang, from, to }) => pen.arrow(from, to, `news ${pen.colour(gang)}`)),
    ...marks.map(({ gang, at, icon, art }) =>
      pen.on(at, icon ? pen.pip(`news ${pen.colour(gang)}`, icon, 31) : pen.art(art)),
    ),
  ];
}

/**
 * Show where the gravest threat would come from, and where it would land.
 * @param {Pen} pen
 * @param {Picker} picker
 */
function attack(pen, picker) {
  const attack = picker.outlook?.attack;
  if (!attack || attack.to === null) return [];
  const className = attack.sure ? "attack sure" : "attack";
  return [
    pen.on(attack.to, pen.pip(className, "swords", 36)),
    attack.from !== null && pen.arrow(attack.from, attack.to, className),
  ];
}
