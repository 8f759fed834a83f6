// Shows the other players in brief, and this player's own pieces in full.

/** @import { Piece, Player, Track } from "./types.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { drawing, icon } from "../pictures.js";
import { say } from "../words.js";
import { captioned, counter, face, medal, spoken, spread } from "./pieces.js";

const STATUS_ICONS = { choosing: "clock", ready: "check", out: "skull" };

/** @param {(name: string) => void} look opens a player's sheet */
export function rivals(look) {
  const element = html("div", {
    class: "rivals",
    role: "group",
    "aria-label": say("table.others"),
  });
  return {
    element,
    /** @param {Player[]} players */
    show(players) {
      const names = players.map((it) => it.name);
      redraw(element, names, () => names.map((name) => button([], () => look(name))));
      // Four take two rows in any case, so they go two to a row and keep their full size.
      element.classList.toggle("four", players.length === 4);
      element.classList.toggle("many", players.length > 2 && players.length !== 4);
      for (const [number, player] of players.entries()) {
        const plate = element.children[number];
        if (plate) showPlate(plate, player);
      }
    },
  };
}

/**
 * @param {Element} plate
 * @param {Player} player
 */
function showPlate(plate, { name, portrait, status, counters }) {
  const facts = [status && say(`table.status.${status}`), ...counters.map((it) => it.words)];
  const label = [name, ...facts].filter(Boolean).join(", ");
  setAttributes(plate, { class: `rival ${status}`, "aria-label": label });
  redraw(plate, [portrait, status, counters], () => [
    drawing(portrait, "portrait"),
    html("b", {}, name),
    html("span", { class: "counters" }, ...counters.map((it) => counter(it, "figure"))),
    status && medal(icon(STATUS_ICONS[status])),
  ]);
}

/** @param {() => void} look opens this player's own sheet */
export function ownPieces(look) {
  const team = spread(say("table.yours"));
  const below = html("div", { class: "below" });
  return {
    element: html("div", { class: "own" }, team.element, below),
    /** @param {Player} me */
    show(me) {
      const pieces = me.battle ? [...me.team, me.battle] : me.team;
      /** @param {Piece} piece */
      const control = (piece) =>
        button(captioned(piece), look, { class: "piece", "aria-label": spoken(piece) });
      redraw(team.element, pieces, () => pieces.map(control));
      redraw(below, [me.row, me.track], () => [row(me.row), me.track && track(me.track)]);
      team.fit(pieces);
    },
  };
}

/**
 * Spell out what a player has, and their titles.
 * @param {Player} player
 */
export function belongings({ counters, titles, status }) {
  const all = status === "out" ? [say("table.status.out"), ...titles] : titles;
  return [
    ...counters.map((it) => counter(it, "words")),
    ...all.map((title) => html("span", { class: "counter title" }, title)),
  ];
}

/** @param {Piece[]} cards */
export function row(cards) {
  const shown = cards.map((it) =>
    html("span", { role: "img", "aria-label": spoken(it) }, face(it)),
  );
  return cards.length > 0 && html("div", { class: "card-row" }, ...shown);
}

/**
 * Draw the track as a path of stones. A counter beside it says the same in words.
 * @param {Track} track
 */
function track({ space, last, special }) {
  const stones = Array.from({ length: last + 1 }, (_, number) => {
    const stone = html("span", { class: number === space ? "here" : "" });
    stone.classList.toggle("special", special.includes(number));
    if (number === space) stone.append(medal(String(space)));
    return stone;
  });
  const flag = html("img", { src: "/art/0/table/finish.svg", alt: "" });
  return html("div", { class: "track", "aria-hidden": "true" }, ...stones, flag);
}
