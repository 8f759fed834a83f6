// Draws the game's art. Each layer is an image, in which no script can run.

/** @import { Picture } from "./types.js" */
import { html, svg } from "./dom.js";

/**
 * Lay a picture's layers about the origin, for use inside a larger drawing.
 * @param {Picture} picture
 */
export function layers(picture) {
  return picture.map(([href, x, y, width, height]) => svg("image", { href, x, y, width, height }));
}

/**
 * Draw a picture by itself, as large as its class in the style sheet allows.
 * @param {Picture} picture
 * @param {string} className
 */
export function drawing(picture, className) {
  const left = Math.min(...picture.map(([, x]) => x));
  const top = Math.min(...picture.map(([, , y]) => y));
  const right = Math.max(...picture.map(([, x, , width]) => x + width));
  const bottom = Math.max(...picture.map(([, , y, , height]) => y + height));
  const viewBox = `${left} ${top} ${right - left} ${bottom - top}`;
  return svg("svg", { viewBox, class: className, "aria-hidden": "true" }, ...layers(picture));
}

/** @param {string} name */
export function icon(name) {
  return html("img", { src: `/art/0/icon/${name}.svg`, alt: "", class: "icon" });
}
