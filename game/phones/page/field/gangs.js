// The strip of gangs: whose turn it is, and how many leaders each has left.

/** @import { Pen } from "./pen.js" */
/** @import { Art } from "./types.js" */
import { html } from "../dom.js";
import { say } from "../words.js";

/**
 * @param {Pen} pen
 * @param {{ art: Art, label: string }} team
 */
function emblem(pen, { art, label }) {
  return html("span", { role: "img", "aria-label": label }, pen.drawing(art, "team"));
}

/** @param {Pen} pen */
export function gangs(pen) {
  const { gangs, toMove } = pen.field;
  return gangs.map(({ name, mark, leaders, crowns, out, held, team }, gang) => {
    const worn = Array.from({ length: crowns }, (_, number) =>
      pen.drawing(pen.marks.crown, number < leaders ? "crown" : "crown lost"),
    );
    const label = { role: "img", "aria-label": say("field.leaders", { count: leaders }) };
    return html(
      "li",
      {
        class: `${pen.colour(gang)}${out ? " out" : ""}`,
        "aria-current": gang === toMove && "true",
      },
      html("b", {}, name),
      html(
        "span",
        {},
        ...(team ? [emblem(pen, team)] : []),
        pen.drawing(mark, "mark"),
        out ? say("field.out") : html("span", label, ...worn),
        ...held.map(({ art, count }) => html("span", {}, pen.drawing(art, "held"), count)),
      ),
    );
  });
}
