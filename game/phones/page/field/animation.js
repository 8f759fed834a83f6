// Animates a turn. The field already shows its end, so an animation can be dropped at any time.

/** @import { Pen } from "./pen.js" */
/** @import { Effect } from "./types.js" */
import { svg } from "../dom.js";
import { figure } from "./mushrooms.js";

const MOVE_MS = 280;
const DEATH_MS = 750;
const GHOST_MS = 1100;
const SPORES = 9;
const GROWING = [{ transform: "scale(0)" }, { transform: "scale(1.25)" }, { transform: "none" }];

/**
 * @param {Pen} pen
 * @param {Effect[]} effects
 * @param {Element} world holds the mushrooms and the pieces
 * @param {Element} layer holds whatever is there only for the animation
 */
export function animateTurn(pen, effects, world, layer) {
  /** @type {Map<Effect, Element>} */
  const bodies = new Map();
  for (const effect of effects) {
    if (!("body" in effect)) continue;
    const body = svg("g", { opacity: 0, class: "departing" }, ...figure(pen, effect.body));
    layer.append(pen.on(effect.at, body));
    bodies.set(effect, body);
  }
  /** @param {number} at */
  const mushroomAt = (at) =>
    world.querySelector(`[data-mushroom="${at}"]`) ??
    [...bodies].find(([effect]) => effect.at === at)?.[1];

  const paths = journeys(effects);
  for (const { kind, tiles } of paths) {
    const end = tiles[kind === "bump" ? 0 : tiles.length - 1] ?? 0;
    const duration = MOVE_MS * (kind === "tunnel" ? 2 : tiles.length - 1);
    mushroomAt(end)?.animate(travelling(pen, kind, tiles, end), {
      duration,
      easing: "ease-in-out",
    });
  }
  const arrival = MOVE_MS * Math.max(1, ...paths.map(({ tiles }) => tiles.length - 1));
  const waves = [...new Set(effects.flatMap((it) => (it.kind === "die" ? [it.wave] : [])))];
  for (const effect of effects) {
    const { at } = effect;
    if (effect.kind === "appear") mushroomAt(at)?.animate(GROWING, MOVE_MS);
    if (effect.kind === "drop") {
      for (const it of world.querySelectorAll(`[data-piece="${at}"]`)) it.animate(GROWING, MOVE_MS);
      ripple(pen, layer, at, "", 0);
    }
    if (effect.kind === "ripple") ripple(pen, layer, at, pen.colour(effect.gang), arrival);
    if (effect.kind === "vanish") {
      bodies.get(effect)?.animate({ opacity: [1, 0], transform: ["none", "scale(.4)"] }, MOVE_MS);
    }
    if (effect.kind === "die") {
      const delay = arrival + DEATH_MS * waves.indexOf(effect.wave);
      pop(pen, layer, bodies.get(effect), at, pen.colour(effect.gang), delay);
    }
  }
}

/**
 * Join the moves that follow on from each other, such as a step and a slide.
 * @param {Effect[]} effects
 */
function journeys(effects) {
  /** @type {{ kind: string, tiles: number[] }[]} */
  const found = [];
  for (const effect of effects) {
    if (!("from" in effect)) continue;
    const earlier = found.find(
      ({ kind, tiles }) => kind !== "bump" && tiles[tiles.length - 1] === effect.from,
    );
    if (!earlier) found.push({ kind: effect.kind, tiles: [effect.from, effect.at] });
    else if (effect.kind !== "bump") earlier.tiles.push(effect.at);
  }
  return found;
}

/**
 * List the poses of a mushroom that ends up on `end`.
 * @param {Pen} pen
 * @param {string} kind
 * @param {number[]} tiles
 * @param {number} end
 */
function travelling(pen, kind, tiles, end) {
  const [endX, endY] = pen.centre(end);
  /** @type {(one: number, other: number, lift: number, scale: string) => Keyframe} */
  const between = (one, other, lift, scale) => {
    const [[x, y], [toX, toY]] = [pen.centre(one), pen.centre(other)];
    const place = `${(x + toX) / 2 - endX}px, ${(y + toY) / 2 - endY - lift}px`;
    return { transform: `translate(${place}) scale(${scale})` };
  };
  const on = (at = end, scale = "1") => between(at, at, 0, scale);
  const [first = end, second = end] = tiles;
  if (kind === "bump") return [on(), between(first, second, 10, "1.15, .85"), on()];
  if (kind === "tunnel") return [on(first), on(first, "0"), on(end, "0"), on(end, "1.2"), on()];
  const hops = tiles
    .slice(1)
    .flatMap((at, n) => [between(tiles[n] ?? at, at, 34, ".92, 1.1"), on(at, "1.08, .92")]);
  return [on(first), ...hops];
}

/**
 * Show something for the length of one animation.
 * @param {Element} holder
 * @param {Element} thing
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} delay
 */
function flash(holder, thing, frames, delay, duration = DEATH_MS / 1.5) {
  thing.setAttribute("opacity", "0");
  holder.append(thing);
  thing.animate(frames, { delay, duration, easing: "ease-out" });
}

/**
 * @param {Pen} pen
 * @param {Element} layer
 * @param {number} at
 * @param {string} colour
 * @param {number} delay
 */
function ripple(pen, layer, at, colour, delay) {
  const ring = svg("circle", { class: `ripple ${colour}`, r: 50 });
  const frames = { opacity: [1, 0], transform: ["scale(.4)", "scale(1.9)"] };
  flash(layer.appendChild(pen.on(at)), ring, frames, delay);
}

/**
 * A mushroom swells and bursts into spores, and its ghost floats up.
 * @param {Pen} pen
 * @param {Element} layer
 * @param {Element | undefined} body
 * @param {number} at
 * @param {string} colour
 * @param {number} delay
 */
function pop(pen, layer, body, at, colour, delay) {
  const burst = delay + DEATH_MS / 2;
  const swelling = ["none", "scale(1.2, .8)", "scale(.9, 1.2)", "scale(1.5)"];
  body?.animate({ opacity: [1, 1] }, burst);
  body?.animate({ transform: swelling }, { delay, duration: DEATH_MS / 2 });
  const spot = layer.appendChild(pen.on(at));
  const puffing = { opacity: [0.9, 0], transform: ["scale(.7)", "scale(1.9)"] };
  flash(spot, svg("g", {}, pen.art(pen.marks.puff)), puffing, burst);
  for (let number = 0; number < SPORES; number++) {
    const turn = `rotate(${(360 * number) / SPORES}deg)`;
    const transform = [`${turn} translate(10px)`, `${turn} translate(${number % 2 ? 130 : 90}px)`];
    const spore = svg("circle", { class: `spore ${colour}`, r: 12 });
    flash(spot, spore, { opacity: [1, 1, 0], transform }, burst);
  }
  const rising = { opacity: [0, 1, 0], transform: ["none", "translateY(-110px)"] };
  flash(spot, svg("g", {}, pen.art(pen.marks.ghost)), rising, burst, GHOST_MS);
}
