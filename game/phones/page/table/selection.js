// Keeps track of an answer while it is put together. It only matches taps against the host's list.

/** @import { Answer, Question, Target } from "./types.js" */

/** @typedef {Target & { key: string }} Pickable The key tells copies of a card apart. */

/**
 * @param {Target[]} pieces
 * @returns {Pickable[]}
 */
export function withKeys(pieces) {
  return pieces.map((piece, number) => {
    const copy = pieces.slice(0, number).filter((it) => it.target === piece.target).length;
    return { ...piece, key: `${piece.target} #${copy}` };
  });
}

/**
 * Tell whether an answer names all of these pieces, counting copies.
 * @param {Answer} answer
 * @param {Pickable[]} pieces
 */
function names(answer, pieces) {
  const left = [...answer.targets];
  return pieces.every(({ target }) => {
    const found = left.indexOf(target);
    return found >= 0 && left.splice(found, 1);
  });
}

export class Selection {
  /** @param {Question} question */
  constructor(question) {
    this.question = question;
    /** @type {number | null} */
    this.rule = null;
    /** @type {Pickable[]} */
    this.picked = [];
  }

  get begun() {
    return this.rule !== null || this.picked.length > 0;
  }

  /** The answers that are still possible. */
  get open() {
    return this.answersWith(this.picked);
  }

  /** The number of the answer that has been put together, or null while it lacks something. */
  get answer() {
    const whole = this.open.filter((it) => it.targets.length === this.picked.length);
    const inOrder = whole.find((it) => this.picked.every((p, n) => p.target === it.targets[n]));
    // Keeping no dice is an answer too, though nothing has been picked.
    const found = this.begun ? (inOrder ?? whole[0]) : whole.find((it) => it.label);
    return found ? this.question.answers.indexOf(found) : null;
  }

  /** What that answer is called, if it is about dice. */
  get label() {
    return this.question.answers[this.answer ?? -1]?.label ?? "";
  }

  /**
   * Go on keeping the dice that were kept for the roll before.
   * @param {Pickable[]} kept
   * @param {Target[]} dice
   */
  keepAgain(kept, dice) {
    const same = kept.filter((it) => dice.some((die) => die.name === it.name));
    if (this.answersWith(same).length) this.picked = same;
  }

  /** How many more pieces the nearest answer needs. */
  get lacking() {
    return Math.min(...this.open.map((it) => it.targets.length)) - this.picked.length;
  }

  /** @param {Pickable[]} pieces */
  answersWith(pieces) {
    return this.question.answers.filter((it) => it.rule === this.rule && names(it, pieces));
  }

  /** @param {Pickable} piece */
  has(piece) {
    return this.picked.some((it) => it.key === piece.key);
  }

  /** @param {Pickable} piece */
  offers(piece) {
    return this.answersWith([piece]).length > 0;
  }

  /**
   * Tell whether a piece goes with those already picked.
   * @param {Pickable} piece
   */
  fits(piece) {
    return this.has(piece) || this.answersWith([...this.picked, piece]).length > 0;
  }

  /**
   * Pick a piece or put it back. One that does not go with the others starts afresh.
   * @param {Pickable} piece
   * @returns {boolean} whether it was a second tap on the piece that completed the answer
   */
  tapPiece(piece) {
    const last = this.picked[this.picked.length - 1];
    // Any dice make an answer, so a second tap on one has to put it back.
    if (last?.key === piece.key && this.answer !== null && piece.kind !== "die") return true;
    if (this.has(piece)) this.picked = this.picked.filter((it) => it.key !== piece.key);
    else this.picked = this.fits(piece) ? [...this.picked, piece] : [piece];
    return false;
  }

  /**
   * Choose a rule or drop it.
   * @param {number} rule
   * @returns {boolean} whether it was a second tap on a rule that is a whole answer
   */
  tapRule(rule) {
    if (this.rule === rule && !this.picked.length && this.answer !== null) return true;
    [this.rule, this.picked] = [this.rule === rule ? null : rule, []];
    return false;
  }

  clear() {
    [this.rule, this.picked] = [null, []];
  }
}
