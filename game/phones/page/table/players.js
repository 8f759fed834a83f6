// Shows the other players in brief, and this player's own pieces in full.

/** @import { Piece, Player } from "./types.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { drawing, icon } from "../pictures.js";
import { say, withCommas } from "../words.js";
import { captioned, counter, face, medal, spoken, spread } from "./pieces.js";

const STATUS_ICONS = { choosing: "clock", ready: "check", out: "skull", safe: "star" };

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
  const label = withCommas([name, ...facts]);
  setAttributes(plate, { class: `rival ${status}`, "aria-label": label });
  redraw(plate, [portrait, status, counters], () => [
    drawing(portrait, "portrait"),
    html("b", {}, name),
    html(
      "span",
      { class: "counters" },
      status === "safe" && say("table.status.safe"),
      ...counters.map((it) => counter(it, "figure")),
    ),
    status && medal(icon(STATUS_ICONS[status])),
  ]);
}

/**
 * Show the piles that the game has, beside this player's Shroomiez and row.
 * @param {() => void} look opens this player's own sheet
 * @param {() => void} lookAtPiles
 */
export function ownPieces(look, lookAtPiles) {
  const team = spread(say("table.yours"));
  const below = html("div", { class: "below" });
  /** @param {Piece} piece */
  const control = (piece) =>
    button(captioned(piece), piece.kind === "pile" ? lookAtPiles : look, {
      class: "piece",
      "aria-label": spoken(piece),
    });
  return {
    element: html("div", { class: "own" }, team.element, below),
    /**
     * @param {Piece[]} pieces
     * @param {Piece[]} cards of the row
     */
    show(pieces, cards) {
      redraw(team.element, pieces, () => pieces.map(control));
      redraw(below, cards, () => [row(cards)]);
      team.fit(pieces);
    },
  };
}

/**
 * Show the hands that other players have laid open.
 * @param {Player[]} players
 */
export function openHands(players) {
  return players.map(({ name, openHand }) => {
    const words = html("p", {}, name, html("small", {}, openHand?.total));
    return openHand && html("div", { class: "open-hand" }, words, row(openHand.cards));
  });
}

/**
 * Spell out what a player has, and their titles.
 * @param {Player} player
 */
export function belongings({ counters, titles, status }) {
  const left = status === "out" || status === "safe";
  const all = left ? [say(`table.status.${status}`), ...titles] : titles;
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
