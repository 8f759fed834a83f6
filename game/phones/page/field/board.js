// The field itself: its layers of drawing, and the tiles that can be tapped.

/** @import { Picker } from "./picker.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Start, Target } from "./types.js" */
import { fill, html, redraw, setAttributes, svg } from "../dom.js";
import { say, withCommas } from "../words.js";
import { animateTurn } from "./animation.js";
import { Camera } from "./camera.js";
import { dusk, ground, pieces } from "./ground.js";
import { marksAbove, marksBelow } from "./marks.js";
import { mushrooms, numbers, showFear } from "./mushrooms.js";
import { TILE } from "./pen.js";
import { strengths, threads, webFilters } from "./threads.js";

const NEAR_MISS_PIXELS = 30;
const NEAR_MISS_TO_PLAY_PIXELS = 10; // a tap that plays a move must be surer
const WORDS_MS = 3500;
const MOST_WORDS = 3;

/** Draws the field, and tells `tap` of each tile that is tapped. A tap on nothing has no tile. */
export class Board {
  /** @param {(at: number | undefined) => void} tap */
  constructor(tap) {
    this.tap = tap;
    const layer = () => svg("g");
    this.flat = { ground: layer(), dusk: layer(), pieces: layer(), threads: layer() };
    this.raised = { below: layer(), mushrooms: layer(), above: layer(), effects: layer() };
    this.tiles = svg("svg", { role: "group", "aria-label": say("field.label") });
    // What moves is in a drawing of its own, so that the ground is not painted again for it.
    const hidden = { "aria-hidden": "true" };
    this.world = html(
      "div",
      { class: "world" },
      svg("svg", hidden, webFilters(), ...Object.values(this.flat)),
      svg("svg", { ...hidden, class: "raised" }, ...Object.values(this.raised)),
      this.tiles,
    );
    this.camera = new Camera(this.world);
    this.words = html("div", { class: "words", role: "status" });
    this.wordsTimer = 0;
    this.element = this.camera.element;
    this.element.append(this.words);
    /** @type {Picker | undefined} */
    this.picker = undefined;
    this.element.addEventListener("click", (event) => this.touched(event));
    this.element.addEventListener("keydown", (event) => {
      const at = tileOf(event);
      if (at === undefined || event.repeat || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      this.tap(at);
    });
  }

  /**
   * @param {Pen} pen
   * @param {Picker} picker
   * @param {number | undefined} focus the tile to zoom in on, if any
   */
  show(pen, picker, focus) {
    this.picker = picker;
    const { board, gangs } = pen.field;
    const { flat, raised } = this;
    const { preview, outlook, aimed } = picker;
    const viewBox = `0 0 ${board.size * TILE} ${board.size * TILE}`;
    for (const drawing of this.world.children) setAttributes(drawing, { viewBox });
    this.camera.look(board, focus);

    const groups = preview?.groups ?? board.groups;
    const sure = (outlook?.threats ?? []).filter((it) => it.sure);
    const scared = [...(preview?.fates ?? []), ...sure].map((it) => it.at);
    const newcomer = aimed === undefined ? undefined : picker.choices?.answers[aimed]?.art;
    const moved = [preview?.from, preview?.landing, preview && newcomer];
    const { turns } = pen.field;
    /** @type {(layer: Element, data: unknown, draw: Parameters<typeof redraw>[2]) => void} */
    const drawArt = (layer, data, draw) => redraw(layer, withLayers(pen, data), draw);
    drawArt(flat.ground, board.ground, () => ground(pen));
    drawArt(flat.dusk, board.dusk, () => dusk(pen));
    drawArt(flat.pieces, board.pieces, () => pieces(pen));
    redraw(flat.threads, [groups, gangs.map((it) => it.colour)], () => threads(pen, groups));
    drawArt(raised.mushrooms, [board.mushrooms, turns, moved], () =>
      mushrooms(pen, preview, newcomer),
    );
    showFear(raised.mushrooms, scared);
    fill(raised.below, ...marksBelow(pen, picker));
    fill(raised.above, ...numbers(pen), ...strengths(pen, groups), ...marksAbove(pen, picker));
    this.showTiles(pen, picker);
    if (picker.start) fill(this.words);
  }

  /**
   * Play the last turn, and say what was grave in it.
   * @param {Pen} pen
   */
  perform(pen) {
    this.forgetTurn();
    const { story } = pen.field;
    if (!story) return;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      animateTurn(pen, story.effects, this.world, this.raised.effects);
      this.flat.threads.animate({ opacity: [0.2, 1] }, { duration: 500, easing: "ease-in" });
    }
    fill(this.words, ...story.words.slice(0, MOST_WORDS).map((words) => html("p", {}, words)));
    const last = story.effects[story.effects.length - 1]?.at ?? 0;
    this.words.classList.toggle("low", last < (pen.size * pen.size) / 2);
    this.wordsTimer = setTimeout(() => this.forgetTurn(), WORDS_MS);
  }

  forgetTurn() {
    clearTimeout(this.wordsTimer);
    fill(this.words);
    fill(this.raised.effects);
  }

  /**
   * @param {Pen} pen
   * @param {Picker} picker
   */
  showTiles(pen, picker) {
    const tiles = picker.tiles
      .filter(({ at }) => this.camera.sees(at))
      .map((it) => ({ at: it.at, label: tileLabel(pen, picker, it) }));
    const focused = this.tiles.contains(document.activeElement) && document.activeElement;
    redraw(this.tiles, tiles, () =>
      tiles.map(({ at, label }) => {
        const [x, y] = pen.centre(at).map((along) => along - TILE / 2);
        const control = { role: "button", tabindex: 0, "aria-label": label, "data-tile": at };
        return svg("rect", { x, y, width: TILE, height: TILE, rx: 18, ...control });
      }),
    );
    for (const tile of this.tiles.querySelectorAll("rect")) {
      const at = Number(tile.dataset.tile);
      const pressed = at === picker.start?.at || at === picker.target?.at;
      setAttributes(tile, { "aria-pressed": String(pressed) });
      // The keyboard keeps its place when the tiles are made afresh.
      if (focused && focused.getAttribute("data-tile") === tile.dataset.tile) {
        tile.focus({ preventScroll: true });
      }
    }
  }

  /** @param {MouseEvent} event */
  touched(event) {
    const exact = tileOf(event);
    if (exact !== undefined) return this.tap(exact);
    const [nearest] = (this.picker?.tiles ?? [])
      .filter(({ at }) => this.camera.sees(at))
      .map(({ at }) => this.camera.miss(event, at))
      .sort((one, other) => one.centre - other.centre);
    if (!nearest || nearest.edge > NEAR_MISS_PIXELS) return this.tap(undefined);
    const plays = nearest.at === this.picker?.aimedTile;
    if (!plays || nearest.edge <= NEAR_MISS_TO_PLAY_PIXELS) this.tap(nearest.at);
  }
}

/** @param {Event} event */
function tileOf({ target }) {
  const at = target instanceof Element ? target.getAttribute("data-tile") : null;
  return at === null ? undefined : Number(at);
}

/**
 * @param {Pen} pen
 * @param {Picker} picker
 * @param {Start | Target} tile
 */
function tileLabel(pen, picker, tile) {
  const moves = withCommas(tile.answers.map((answer) => picker.choices?.answers[answer]?.name));
  const what = ("notes" in tile && tile.notes[0]?.title) || moves;
  return say("field.tile", { tile: pen.name(tile.at), what });
}

/**
 * Each state numbers its layers afresh, so data is compared by the layers that it names.
 * @param {Pen} pen
 * @param {unknown} data
 */
function withLayers(pen, data) {
  const pictures = ["art", "sunset", "boundary", "dark", "scared"];
  return JSON.stringify(data, (key, value) =>
    pictures.includes(key) ? pen.picture(value) : value,
  );
}
