// The shapes of what `game/phones/screens/table/` sends.

import type { Picture } from "../types.js";

export interface Piece {
  kind: "card" | "shroom" | "badge";
  name: string;
  about: string;
  picture: Picture;
  fighting?: boolean;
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

export interface Track {
  space: number;
  last: number;
  special: number[];
}

export interface Player {
  name: string;
  portrait: Picture;
  status: "" | "choosing" | "ready" | "out";
  counters: Counter[];
  titles: string[];
  team: Piece[];
  row: Piece[];
  track: Track | null;
  battle: Piece | null;
}

export interface Answer {
  rule: number | null;
  targets: string[];
}

/** A button that is a whole answer by itself. */
export interface Shortcut {
  answer: number;
  label: string;
  icon: string;
}

export interface Question {
  heading: string;
  answers: Answer[];
  /** The targets that are not in the hand. */
  pieces: Target[];
  rules: { rule: number; label: string; about: string }[];
  go: Shortcut | null;
  skip: Shortcut | null;
}

export interface Result {
  headline: string;
  about: string;
  scores: { name: string; portrait: Picture; wins: string; won: boolean }[];
}

export interface Table {
  game: { name: string; about: string; notes: string[] };
  turn: string;
  me: Player;
  others: Player[];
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
