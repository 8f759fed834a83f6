// Draws the mycelium: a glowing shape round each web, limp threads in a chain, and strengths.

/** @import { Pen } from "./pen.js" */
/** @import { Group } from "./types.js" */
import { svg } from "../dom.js";
import { TILE } from "./pen.js";

const ROOTS = 24; // threads run this far below a tile's centre
const ROUND_A_MEMBER = 58;
// A slack thread hangs this far. Above another mushroom, it swings out past that one's cap.
const [SAG, SWING] = [60, 110];

/** Each filter blurs a web's silhouette, and keeps some of its levels: a wide glow, or the rim. */
export function webFilters() {
  const levels = { veil: "0 .5 .8 .95 .7 .5 .36", rim: "0 0 0 0 .15 1 .15 0 0 0 0" };
  const room = { x: "-25%", y: "-25%", width: "150%", height: "150%" };
  const filters = Object.entries(levels).map(([name, tableValues]) =>
    svg(
      "filter",
      { id: `web-${name}`, "color-interpolation-filters": "sRGB", ...room },
      svg("feGaussianBlur", { stdDeviation: 13 }),
      svg("feComponentTransfer", {}, svg("feFuncA", { type: "table", tableValues })),
    ),
  );
  return svg("defs", {}, ...filters);
}

/**
 * @param {Pen} pen
 * @param {Group[]} groups
 */
export function threads(pen, groups) {
  return groups.map((group) =>
    svg("g", { class: pen.colour(group.gang) }, ...(group.strength ? web : chain)(pen, group)),
  );
}

/**
 * @param {Pen} pen
 * @param {Group[]} groups
 */
export function strengths(pen, groups) {
  return groups
    .filter((group) => group.strength)
    .map(({ gang, strength, spot }) =>
      svg(
        "g",
        {
          class: `strength ${pen.colour(gang)}`,
          transform: `translate(${spot.map((along) => (along + 0.5) * TILE)})`,
        },
        svg("circle", { r: 28 }),
        svg("text", { y: 14 }, String(strength)),
      ),
    );
}

/**
 * @param {Pen} pen
 * @param {Group} group
 */
function web(pen, { members, links }) {
  const d = links.map(([one, other]) => `M${pen.centre(one)}L${pen.centre(other)}`).join("");
  const shapes = ["veil", "rim"].map((name) =>
    svg(
      "g",
      { class: `web ${name}`, filter: `url(#web-${name})` },
      ...members.map((at) => pen.on(at, svg("circle", { r: ROUND_A_MEMBER }))),
      svg("path", { d }),
    ),
  );
  const transform = `translate(0 ${ROOTS})`;
  const strands = ["halo", "core"].map((name) => svg("path", { class: name, d, transform }));
  return [...shapes, ...strands];
}

/**
 * @param {Pen} pen
 * @param {Group} group
 */
function chain(pen, { links }) {
  const curves = links.map(([one, other]) => {
    const [[x, y], [toX, toY]] = [pen.centre(one), pen.centre(other)];
    const bend = x === toX ? [x + SWING, (y + toY) / 2] : [(x + toX) / 2, (y + toY) / 2 + SAG];
    return `M${x} ${y}Q${bend} ${toX} ${toY}`;
  });
  const line = { d: curves.join(""), transform: `translate(0 ${ROOTS})` };
  return ["slack-edge", "slack"].map((name) => svg("path", { class: name, ...line }));
}
