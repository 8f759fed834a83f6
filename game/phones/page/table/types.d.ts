// The shapes of what `game/phones/screens/table/` sends.

import type { Picture } from "../types.js";

export interface Piece {
  kind: "card" | "pile" | "shroom" | "badge" | "number" | "die" | "line";
  name: string;
  about: string;
  picture: Picture;
  fighting?: boolean;
  /** What is written on a number. */
  figure?: string;
}

/** A piece that an answer may name. Copies of a card share their target. */
export interface Target extends Piece {
  target: string;
}

export interface Counter {
  picture: Picture;
  figure: string;
  words: string;
}

/** One box of a score sheet. */
export interface Box {
  rule: number;
  label: string;
  used: boolean;
  figure: string;
}

export interface OpenHand {
  cards: Piece[];
  total: string;
}

export interface StatCard {
  shroom: Piece;
  lines: Target[];
}

export interface Player {
  name: string;
  portrait: Picture;
  status: "" | "choosing" | "ready" | "out" | "safe";
  counters: Counter[];
  titles: string[];
  team: Piece[];
  row: Piece[];
  battle: Piece | null;
  openHand: OpenHand | null;
  boxes: Box[];
}

export interface Answer {
  rule: number | null;
  targets: string[];
  /** For dice to keep, what the button that plays it says. */
  label: string;
}

/** A button that is a whole answer by itself. */
export interface Shortcut {
  answer: number;
  label: string;
  icon: string;
}

export interface Rule {
  rule: number;
  label: string;
  about: string;
  /** What it is sure to score, if it is a box of the score sheet. */
  figure: string;
  /** Choosing it only crosses it out. */
  crosses: boolean;
}

export interface Question {
  heading: string;
  /** What to tap first. */
  hint: string;
  answers: Answer[];
  /** The targets that are not on the screen already. */
  pieces: Target[];
  rules: Rule[];
  go: Shortcut | null;
  skip: Shortcut | null;
}

export interface Result {
  headline: string;
  about: string;
  scores: { name: string; portrait: Picture; wins: string; won: boolean }[];
}

export interface Table {
  game: { name: string; about: string; notes: string[]; cards: Piece[] };
  turn: string;
  me: Player;
  others: Player[];
  piles: Piece[];
  /** What holds for the whole table, such as the round. */
  facts: Counter[];
  board: Picture | null;
  dice: Target[];
  statCard: StatCard | null;
  hand: Target[];
  question: Question | null;
  /** What to say while this player is not being asked. */
  waiting: string;
  /** The newest line is first. */
  log: string[];
  result: Result | null;
  revealing: boolean;
}

export interface Preview {
  lines: string[];
}
