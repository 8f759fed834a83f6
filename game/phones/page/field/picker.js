// Follows a player's taps to one answer. It knows only which answers the host put on which tiles.

/** @import { Actions } from "../types.js" */
/** @import { Choices, Preview, Start, Target } from "./types.js" */

// The host looks for threats a little at a time. This pace stays within its limit on requests.
const SEARCH_PAUSE_MS = 100;

/** Holds what has been picked so far, for one question. */
export class Picker {
  /**
   * @param {string} id names the question
   * @param {Choices | null} choices
   * @param {Actions} actions
   * @param {() => void} changed
   */
  constructor(id, choices, actions, changed) {
    this.id = id;
    this.choices = choices;
    this.actions = actions;
    this.changed = changed;
    /** @type {Start | undefined} */
    this.start = undefined;
    /** @type {Target | undefined} */
    this.target = undefined;
    /** @type {number | undefined} the answer that is being previewed */
    this.aimed = undefined;
    this.playing = false; // the player has said to play it, and may yet be asked whether to
    /** @type {Map<number, Preview>} */
    this.previews = new Map();
    /** @type {Set<number>} */
    this.fetching = new Set();
  }

  get preview() {
    return this.aimed === undefined ? undefined : this.previews.get(this.aimed);
  }

  /** The threats come from the previewed move, or else from a pass, which changes nothing. */
  get outlook() {
    return this.watched === undefined ? undefined : this.previews.get(this.watched);
  }

  get watched() {
    return this.aimed ?? this.choices?.pass ?? undefined;
  }

  get doubt() {
    return (this.playing && this.preview?.doubt) || undefined;
  }

  /** These answers share the tile that was tapped last, or have no tile. */
  get options() {
    if (this.target) return this.target.answers.length > 1 ? this.target.answers : [];
    return this.start?.answers ?? this.choices?.specials ?? [];
  }

  /** A second tap on this tile plays the previewed move. */
  get aimedTile() {
    return this.aimed === undefined ? undefined : (this.target ?? this.start)?.at;
  }

  /**
   * List the tiles that can be tapped now. A target comes before a start on the same tile.
   * @returns {(Start | Target)[]}
   */
  get tiles() {
    const targets = this.start?.targets ?? [];
    const starts = this.choices?.starts ?? [];
    return [...targets, ...starts.filter(({ at }) => !targets.some((it) => it.at === at))];
  }

  /** @param {number} at */
  tap(at) {
    if (at === this.aimedTile) return this.play();
    const target = this.start?.targets.find((it) => it.at === at);
    if (target) return this.pick(this.start, target, only(target.answers));
    const start = this.choices?.starts.find((it) => it.at === at);
    if (at === this.start?.at) return this.pick(this.target && this.start);
    this.pick(start, undefined, start && !start.mover ? only(start.answers) : undefined);
  }

  /**
   * Preview the answer on a button, or play it if it is being previewed.
   * @param {number} answer
   */
  press(answer) {
    if (answer === this.aimed) return this.play();
    const target = this.start?.targets.find((it) => it.answers.includes(answer));
    this.pick(this.start, target, answer);
  }

  pass() {
    this.pick(undefined, undefined, this.choices?.pass ?? undefined);
    this.play();
  }

  /** Play the previewed move, once the host has said whether it needs a second thought. */
  play() {
    this.playing = true;
    if (this.preview && !this.preview.doubt) this.confirm();
    else this.changed();
  }

  confirm() {
    if (this.aimed !== undefined) this.actions.choose(this.aimed);
  }

  /**
   * With nothing given, this lets go of everything.
   * @param {Start} [start]
   * @param {Target} [target]
   * @param {number} [aimed]
   */
  pick(start, target, aimed) {
    [this.start, this.target, this.aimed, this.playing] = [start, target, aimed, false];
    this.changed();
    this.fetchPreview();
  }

  /** The question has gone, so nothing more may be asked or played. */
  close() {
    [this.choices, this.aimed] = [null, undefined];
  }

  /** Ask for the preview that is wanted now, and go on asking while the host is still searching. */
  async fetchPreview() {
    const answer = this.watched;
    if (answer === undefined || this.fetching.has(answer)) return;
    this.fetching.add(answer);
    while (answer === this.watched && this.previews.get(answer)?.searching !== false) {
      const preview = /** @type {Preview | null} */ (await this.actions.preview(answer));
      if (!preview) break;
      this.previews.set(answer, preview);
      if (answer !== this.watched) break;
      if (this.playing) this.play();
      else this.changed();
      if (preview.searching) await new Promise((resolve) => setTimeout(resolve, SEARCH_PAUSE_MS));
    }
    this.fetching.delete(answer);
    // With no preview the move cannot be played, so it is let go.
    if (answer === this.aimed && !this.preview) this.pick(this.start);
  }
}

/** @param {number[]} answers */
function only(answers) {
  return answers.length === 1 ? answers[0] : undefined;
}
