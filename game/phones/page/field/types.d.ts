// The shapes that `game/phones/screens/field/` sends. A tile is a number, counted along each row
// from the top one. A gang is its place in `gangs`, and an answer its place in `answers`.

import type { Layer } from "../types.js";

/** A picture, as the places of its layers in `Field.layers`. */
export type Art = number[];

export interface Note {
  title: string;
  body: string;
  urgent: boolean;
}

export interface Figure {
  art: Art;
  crowned: boolean;
}

export interface Mushroom extends Figure {
  at: number;
  scared: Art;
  sunk: boolean;
  frozen: boolean;
  inGrass: boolean;
  beside: Art[];
}

/** A web, or a loose chain if its strength is 0. */
export interface Group {
  gang: number;
  strength: number;
  members: number[];
  links: [number, number][];
  spot: [number, number];
}

export interface Dusk {
  sunset: Art;
  opacity: number;
  boundary: Art;
  dark: Art;
  middle: number;
  closing: number[];
  words: string;
  soon: boolean;
}

/** A `shift` moves a picture up and to the right, in tiles. */
export interface Board {
  size: number;
  columns: string[];
  frame: { art: Art; opening: number };
  ground: { art: Art; shift: number; tiles: number[] }[];
  dusk: Dusk | null;
  pieces: { at: number; art: Art; shift: number }[];
  mushrooms: Mushroom[];
  groups: Group[];
  numbers: { at: number; text: string }[];
}

export interface Gang {
  name: string;
  colour: number;
  mark: Art;
  leaders: number;
  crowns: number;
  out: boolean;
  /** The emblem that it shares with its allies, if it has any. */
  team: { art: Art; label: string } | null;
  held: { art: Art; count: string }[];
}

export interface Target {
  at: number;
  answers: number[];
}

/** A tile that a move begins with. Its own answers need no second tile. */
export interface Start extends Target {
  mover: boolean;
  notes: Note[];
  targets: Target[];
}

export interface Choices {
  how: string;
  starts: Start[];
  specials: number[];
  pass: number | null;
  answers: { move: string; name: string; art?: Art }[];
}

export type Effect =
  | { kind: "hop" | "tunnel" | "bump"; from: number; at: number }
  | { kind: "appear" | "drop"; at: number }
  | { kind: "ripple"; at: number; gang: number }
  | { kind: "vanish" | "die"; at: number; gang: number; body: Figure; wave?: number };

export interface Field {
  layers: Layer[];
  marks: Record<
    | "crown"
    | "shadow"
    | "snare"
    | "grass"
    | "moon"
    | "lastLight"
    | "warning"
    | "maybe"
    | "snapped"
    | "ghost"
    | "puff",
    Art
  >;
  board: Board;
  gangs: Gang[];
  own: number;
  toMove: number | null;
  over: boolean;
  reserve: { art: Art; name: string; count: number }[];
  headline: string;
  notes: Note[];
  log: { gang: number | null; text: string; grave: boolean }[];
  news: {
    trails: { gang: number; from: number; to: number }[];
    marks: { gang: number; at: number; icon: string; art: Art }[];
  };
  /** This rises with each turn, and falls when one is taken back. */
  turns: number;
  story: { effects: Effect[]; words: string[] } | null;
  choices: Choices | null;
  warnings: boolean;
}

export interface Fate {
  at: number;
  sure: boolean;
}

export interface Preview {
  notes: Note[];
  from: number | null;
  landing: number | null;
  groups: Group[];
  fates: Fate[];
  snapped: number[];
  threats: Fate[];
  attack: { note: Note; from: number | null; to: number | null; sure: boolean } | null;
  /** The host has more threats to look for, so it should be asked again. */
  searching: boolean;
  /** A question to put before the move is played. */
  doubt: { note: Note; yes: string; no: string } | null;
}
