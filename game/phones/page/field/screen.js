// The screen of a player with a gang on the field.

/** @import { Actions, Part } from "../types.js" */
import { html, redraw } from "../dom.js";
import { Board } from "./board.js";
import { REACH } from "./camera.js";
import { gangs } from "./gangs.js";
import { panel } from "./panel.js";
import { columnRow, Pen } from "./pen.js";
import { Picker } from "./picker.js";

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function fieldScreen(actions) {
  /** @type {Pen | undefined} */
  let pen;
  let picker = new Picker("", null, actions, draw);
  let whole = false;
  const board = new Board((at) => (at === undefined ? picker.pick() : picker.tap(at)));
  const strip = html("ul", { class: "gangs" });
  const controls = panel();
  const element = html("main", { class: "field" }, strip, board.element, controls.element);
  element.addEventListener("keydown", ({ key }) => key === "Escape" && picker.pick());
  new ResizeObserver(draw).observe(board.element);

  function toggle() {
    whole = !whole;
    draw();
  }

  function draw() {
    if (!pen) return;
    const drawn = pen;
    const { start, target } = picker;
    // The field stays still between the tap that previews and the tap that plays.
    const far = (start?.targets ?? []).filter((it) => apart(it.at, start?.at ?? 0, drawn.size));
    const focus = target && far.includes(target) ? target : start;
    board.show(pen, picker, whole ? undefined : focus?.at);
    const unseen = whole ? [] : far.flatMap((it) => it.answers);
    controls.show(pen, picker, { whole, toggle, unseen });
    redraw(strip, [pen.field.gangs, pen.field.toMove], () => gangs(drawn));
  }

  return {
    element,
    show({ field, question }) {
      if (!field) return;
      const turnsBefore = pen?.field.turns ?? field.turns;
      pen = new Pen(field);
      const choices = question?.topic === "move" ? field.choices : null;
      const id = choices ? `${question?.ticket} ${field.warnings}` : "";
      if (id !== picker.id) {
        picker.close();
        picker = new Picker(id, choices, actions, draw);
        if (field.warnings) picker.fetchPreview();
      }
      picker.choices = choices;
      draw();
      if (field.turns > turnsBefore) board.perform(pen);
      if (field.turns < turnsBefore) board.forgetTurn();
    },
  };
}

/**
 * Say whether two tiles are too far apart to be seen together close up.
 * @param {number} one
 * @param {number} other
 * @param {number} size
 */
function apart(one, other, size) {
  const [[column, row], [toColumn, toRow]] = [columnRow(one, size), columnRow(other, size)];
  return Math.max(Math.abs(column - toColumn), Math.abs(row - toRow)) > REACH;
}
