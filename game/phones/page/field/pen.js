// Places art and simple shapes on the field. A tile is 100 units wide.

/** @import { Child } from "../dom.js" */
/** @import { Art, Field } from "./types.js" */
import { svg } from "../dom.js";
import { drawing, layers } from "../pictures.js";

export const TILE = 100;

/**
 * Find a tile's column, and its row from the top.
 * @param {number} at
 * @param {number} size
 * @returns {[number, number]}
 */
export function columnRow(at, size) {
  return [at % size, Math.floor(at / size)];
}

/** Draws with the art, the gangs and the size of one state of the field. */
export class Pen {
  /** @param {Field} field */
  constructor(field) {
    this.field = field;
    this.size = field.board.size;
    this.marks = field.marks;
  }

  /** @param {Art} art */
  picture(art) {
    return art.flatMap((number) => this.field.layers.slice(number, number + 1));
  }

  /**
   * Draw a picture by itself, outside the field.
   * @param {Art} art
   * @param {string} className
   */
  drawing(art, className) {
    return drawing(this.picture(art), className);
  }

  /**
   * Draw a picture about a point, which is the origin unless it is given.
   * @param {Art} art
   */
  art(art, x = 0, y = 0, scale = 1) {
    const transform = `translate(${x} ${y}) scale(${scale})`;
    return svg("g", { transform }, ...layers(this.picture(art)));
  }

  /**
   * @param {number} at
   * @returns {[number, number]}
   */
  centre(at) {
    const [column, row] = columnRow(at, this.size);
    return [(column + 0.5) * TILE, (row + 0.5) * TILE];
  }

  /**
   * Put things on a tile, with their origin at its centre.
   * @param {number} at
   * @param {Child[]} children
   */
  on(at, ...children) {
    return svg("g", { transform: `translate(${this.centre(at)})` }, ...children);
  }

  /** @param {number} at */
  name(at) {
    const [column, row] = columnRow(at, this.size);
    return `${this.field.board.columns[column]}${this.size - row}`;
  }

  /**
   * Name the class that holds a gang's colours.
   * @param {number} gang
   */
  colour(gang) {
    return `gang-${this.field.gangs[gang]?.colour}`;
  }

  /**
   * Draw a small disc, with an icon on it if one is named.
   * @param {string} className
   * @param {string} icon
   * @param {number} r
   */
  pip(className, icon, r, x = 0, y = 0) {
    const half = r * 0.62;
    const box = { x: -half, y: -half, width: 2 * half, height: 2 * half };
    return svg(
      "g",
      { class: `pip ${className}`, transform: `translate(${x} ${y})` },
      svg("circle", { r }),
      icon && svg("image", { href: `/art/0/icon/${icon}.svg`, ...box }),
    );
  }

  /**
   * Draw an arrow that stops short of whoever stands at its end.
   * @param {number} from
   * @param {number} to
   * @param {string} className
   */
  arrow(from, to, className) {
    if (from === to) return null;
    const [[x, y], [toX, toY]] = [this.centre(from), this.centre(to)];
    const tip = Math.hypot(toX - x, toY - y) - 46;
    const neck = tip - 32;
    return svg("path", {
      class: `arrow ${className}`,
      d: `M-18-5L${neck}-11V-25L${tip} 0L${neck} 25V11L-18 5q-7-5 0-10z`,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(toY - y, toX - x) * 180) / Math.PI})`,
    });
  }
}
