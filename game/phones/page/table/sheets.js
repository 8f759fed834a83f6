// The dialog that tells more: how to play, what has happened, or all that one player has.

/** @import { Child } from "../dom.js" */
/** @import { Piece, Player, Table } from "./types.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { say } from "../words.js";
import { face, medal } from "./pieces.js";
import { belongings, row } from "./players.js";
import { filledSheet } from "./score_sheet.js";

/** @typedef {{ title: string, data: unknown, draw: () => Child[] }} Sheet */

/** @param {Piece[]} pieces */
function list(pieces) {
  const entries = pieces.map((piece) =>
    html("li", {}, face(piece), html("p", {}, piece.name, html("small", {}, piece.about))),
  );
  return pieces.length > 0 && html("ul", {}, ...entries);
}

/**
 * @param {Table} table
 * @returns {Sheet}
 */
export function pilesSheet({ game, piles }) {
  return { title: game.name, data: piles, draw: () => [list(piles)] };
}

/**
 * @param {Table} table
 * @returns {Sheet}
 */
export function helpSheet({ game }) {
  const notes = () => game.notes.map((note, n) => html("li", {}, medal(String(n + 1)), note));
  const draw = () => [html("p", {}, game.about), html("ol", {}, ...notes()), list(game.cards)];
  return { title: game.name, data: game, draw };
}

/**
 * @param {Table} table
 * @returns {Sheet}
 */
export function logSheet({ log, turn }) {
  const lines = () => html("ul", { class: "lines" }, ...log.map((it) => html("li", {}, it)));
  return { title: say("table.log"), data: [log, turn], draw: () => [html("p", {}, turn), lines()] };
}

/**
 * @param {Player} player
 * @returns {Sheet}
 */
export function playerSheet(player) {
  const pieces = player.battle ? [player.battle, ...player.team] : player.team;
  const draw = () => [
    html("div", { class: "belongings" }, ...belongings(player)),
    row(player.row),
    player.openHand && row(player.openHand.cards),
    filledSheet(player.boxes),
    list(pieces),
  ];
  return { title: player.name, data: player, draw };
}

export function sheets() {
  const title = html("h2");
  const body = html("div", { class: "sheet-body", tabindex: 0 });
  const close = button(say("table.close"), () => element.close(), { class: "lit" });
  const element = html("dialog", { class: "sheet" }, title, body, close);
  /** @type {(table: Table) => Sheet} */
  let describe = helpSheet;
  /** @type {Table | undefined} */
  let latest;

  function draw() {
    if (!latest) return;
    const sheet = describe(latest);
    title.textContent = sheet.title;
    setAttributes(element, { "aria-label": sheet.title });
    redraw(body, sheet.data, sheet.draw);
  }

  return {
    element,
    /** @param {(table: Table) => Sheet} sheet */
    open(sheet) {
      describe = sheet;
      draw();
      element.showModal();
      body.scrollTop = 0;
    },
    /** @param {Table} table */
    show(table) {
      latest = table;
      if (element.open) draw();
    },
  };
}
