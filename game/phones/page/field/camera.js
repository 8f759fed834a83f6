// Shows the whole field, or the part round one tile, large enough for a finger.

/** @import { Board } from "./types.js" */
import { html, redraw } from "../dom.js";
import { columnRow } from "./pen.js";

export const REACH = 3; // close up, this many tiles show on each side of the middle one
const FINGER_PIXELS = 48; // tiles that are this large already need no zoom
const FRAME = 0.025; // the frame's width, as a share of the field's

/** Moves and scales `world`, which holds the field, inside the square `element`. */
export class Camera {
  /** @param {HTMLElement} world */
  constructor(world) {
    this.world = world;
    this.columns = html("div", { class: "columns", "aria-hidden": "true" });
    this.rows = html("div", { class: "rows", "aria-hidden": "true" });
    this.element = html("div", { class: "viewport" }, world, this.columns, this.rows);
    // What is in sight, in tiles from the field's top left corner.
    this.sight = { left: 0, top: 0, across: 1 };
    this.size = 1;
  }

  /**
   * @param {Board} board
   * @param {number | undefined} focus the tile to look at closely, if any
   */
  look(board, focus) {
    const { size } = board;
    const edge = FRAME * size;
    const whole = size + 2 * edge;
    const side = this.element.clientWidth;
    const near = Math.min(whole, Math.max(2 * REACH + 1 + edge, side / FINGER_PIXELS));
    const across = focus === undefined ? whole : near;
    const [left = 0, top = 0] = columnRow(focus ?? 0, size).map((middle) =>
      Math.max(-edge, Math.min(size + edge - across, middle + 0.5 - across / 2)),
    );
    [this.sight, this.size] = [{ left, top, across }, size];
    // The field is laid out at its largest, and scaled down, so that it stays sharp.
    const tile = side / across;
    this.world.style.width = this.world.style.height = `${(size * side) / near}px`;
    const shift = `translate(${-left * tile}px, ${-top * tile}px)`;
    this.world.style.transform = `${shift} scale(${near / across})`;
    const numbers = board.columns.map((_, row) => String(size - row));
    this.label(this.columns, board.columns, "left");
    this.label(this.rows, numbers, "top");
  }

  /**
   * @param {HTMLElement} strip
   * @param {string[]} names
   * @param {"left" | "top"} side
   */
  label(strip, names, side) {
    redraw(strip, names, () => names.map((name) => html("span", {}, name)));
    strip.querySelectorAll("span").forEach((span, number) => {
      span.style[side] = `${(100 * (number + 0.5 - this.sight[side])) / this.sight.across}%`;
    });
  }

  /** @param {number} at */
  sees(at) {
    const { left, top, across } = this.sight;
    const [column, row] = columnRow(at, this.size);
    return [column + 0.5 - left, row + 0.5 - top].every((along) => along > 0 && along < across);
  }

  /**
   * Measure how far a touch is from a tile, in pixels: from its edge, and from its centre.
   * @param {MouseEvent} touch
   * @param {number} at
   */
  miss(touch, at) {
    const box = this.world.getBoundingClientRect();
    const tile = box.width / this.size;
    const [column, row] = columnRow(at, this.size);
    const across = Math.abs(box.left + (column + 0.5) * tile - touch.clientX);
    const down = Math.abs(box.top + (row + 0.5) * tile - touch.clientY);
    const edge = Math.hypot(Math.max(0, across - tile / 2), Math.max(0, down - tile / 2));
    return { at, edge, centre: Math.hypot(across, down) };
  }
}
