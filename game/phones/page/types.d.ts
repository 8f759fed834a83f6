// The shapes of what the host sends. `game/phones/screens/` makes them.

import type { Field } from "./field/types.js";
import type { Table } from "./table/types.js";

/** An image's path, and its left, top, width and height about the anchor. A tile is 100 wide. */
export type Layer = [string, number, number, number, number];
export type Picture = Layer[];

export interface Me {
  name: string;
  portrait: Picture;
  sittingOut: boolean;
  stars: number;
  wins: number;
}

export interface SignIn {
  badges: { picture: Picture; free: boolean }[];
}

export interface Party {
  headline: string;
  detail: string;
  portrait: Picture;
  cheering: Picture;
  gasping: Picture;
  backing: string | null;
  seats: { name: string; portrait: Picture; colour: number; mark: Picture; fallen: boolean }[];
  balcony: { name: string; portrait: Picture; wait: string }[];
  more: number;
  /** The name of the player whose turn it is. */
  mover: string | null;
  /** The people to show while the big screen is away from the field. */
  company: { title: string; people: { name: string; portrait: Picture }[] } | null;
}

/** All that a phone shows. Only the part that `screen` names is there. */
export interface State {
  screen: "code" | "signIn" | "party" | "field" | "table";
  signIn?: SignIn;
  party?: Party;
  field?: Field;
  table?: Table;
  me?: Me;
  /** The ticket stays the same for as long as the question does. */
  question?: { ticket: string; topic: string } | null;
  vote?: { title: string; about: string } | null;
  holdUp?: string;
}

export interface Clock {
  left: number;
  limit: number;
  running: boolean;
}

export interface Reply {
  refusal?: string;
  token?: string;
  preview?: unknown;
}

/** What a screen can have done. An answer goes by the number that the host gave it. */
export interface Actions {
  enter(code: string): Promise<Reply>;
  send(command: object): Promise<Reply>;
  choose(answer: number): void;
  /** Gives null if the question has gone in the meantime. */
  preview(answer: number): Promise<unknown>;
  notify(words: string): void;
  /** Call this once the choice of language has been stored. */
  changeLanguage(): void;
}

/** A part of the page. It is made once, and shown each new state. */
export interface Part {
  element: HTMLElement;
  show(state: State): void;
}
