// The screen of a player at a table game: the others, their own pieces, the news and the tray.

/** @import { Actions, Part, State } from "../types.js" */
/** @import { Pickable } from "./selection.js" */
/** @import { Preview, Table } from "./types.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { drawing, icon } from "../pictures.js";
import { runOn, say } from "../words.js";
import { picks } from "./picks.js";
import { counter, face, spoken } from "./pieces.js";
import { belongings, openHands, ownPieces, rivals } from "./players.js";
import { scoreSheet } from "./score_sheet.js";
import { Selection, withKeys } from "./selection.js";
import { helpSheet, logSheet, pilesSheet, playerSheet, sheets } from "./sheets.js";
import { statCard } from "./stat_card.js";
import { tray } from "./tray.js";

const GUARD_MS = 300; // the second half of a double tap must not answer the next question
const NEWS_LINES = 2;
const BIG_HAND = 6; // a hand of more cards gets more of the screen
const HUGE_HAND = 12;
const ROOMY_COUNTERS = 2; // any more share one plate

class TableScreen {
  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    /** @type {State | undefined} */
    this.state = undefined;
    /** @type {Selection | null} */
    this.selection = null;
    this.ticket = ""; // of the question that the selection belongs to
    this.guarded = false;
    /** @type {Map<number, string[]>} */
    this.previews = new Map();

    /** @param {Pickable} piece */
    const tapPiece = (piece) => this.afterTap(this.selection?.tapPiece(piece));
    this.sheets = sheets();
    this.rivals = rivals((name) => this.lookAt(name));
    const lookAtOwn = () => this.sheets.open((table) => playerSheet(table.me));
    /** @param {number} rule */
    const tapRule = (rule) => this.afterTap(this.selection?.tapRule(rule));
    this.own = ownPieces(lookAtOwn, () => this.sheets.open(pilesSheet));
    this.smallShroom = button([], lookAtOwn, { class: "round small-shroom" });
    this.board = html("div", { class: "race", role: "img", "aria-label": say("table.board") });
    this.openHands = html("div", { class: "open-hands" });
    this.scoreSheet = scoreSheet(tapRule);
    this.statCard = statCard(tapPiece);
    this.dice = picks(say("table.dice"), tapPiece);
    this.dice.element.classList.add("dice");
    this.offer = picks(say("table.on_offer"), tapPiece);
    this.hand = picks(say("table.hand"), tapPiece);
    this.tray = tray(this.dice.element, this.hand.element, {
      rule: tapRule,
      play: (answer) => answer !== null && actions.choose(answer),
      clear: () => {
        this.selection?.clear();
        this.draw();
      },
    });
    this.belongings = html("div", { class: "belongings" });
    this.news = button([], () => this.sheets.open(logSheet), { class: "news" });
    const help = button(icon("book"), () => this.sheets.open(helpSheet), {
      class: "round",
      "aria-label": say("table.help"),
    });
    const felt = [
      this.rivals.element,
      this.openHands,
      this.board,
      this.statCard.element,
      this.scoreSheet.element,
      this.own.element,
      this.offer.element,
      this.belongings,
      html("div", { class: "news-row" }, this.news, this.smallShroom, help),
    ];
    const parts = [html("div", { class: "felt" }, ...felt), this.tray.element, this.sheets.element];
    this.element = html("main", { class: "table" }, ...parts);
  }

  /** @param {State} state */
  show(state) {
    this.state = state;
    const question = state.table?.question;
    if (state.question && question && state.question.ticket !== this.ticket) {
      this.ticket = state.question.ticket;
      const kept = this.selection?.picked ?? [];
      this.selection = new Selection(question);
      this.selection.keepAgain(kept, state.table?.dice ?? []);
      this.previews = new Map();
      this.guard();
    } else if (state.question && question && this.selection) {
      this.selection.question = question; // it is the same one, perhaps in another language
    }
    this.draw();
  }

  guard() {
    const { ticket } = this;
    this.guarded = true;
    setTimeout(() => {
      if (this.ticket !== ticket) return;
      this.guarded = false;
      this.draw();
    }, GUARD_MS);
  }

  draw() {
    const table = this.state?.table;
    if (!table) return;
    const selection = this.state?.question && table.question ? this.selection : null;
    const pieces = withKeys([...table.hand, ...(selection ? (table.question?.pieces ?? []) : [])]);
    const hand = table.result && !table.revealing ? [] : pieces.slice(0, table.hand.length);
    const offer = pieces.slice(table.hand.length).filter((it) => selection?.offers(it));
    setAttributes(this.element, { "data-ticket": selection ? this.ticket : undefined });
    this.element.classList.toggle("with-hand", hand.length > 0);
    this.element.classList.toggle("with-piles", table.piles.length > 0);
    this.element.classList.toggle("big-hand", hand.length > BIG_HAND);
    this.element.classList.toggle("huge-hand", hand.length > HUGE_HAND);
    // The hand gives room to what is on offer, unless it is part of the answer too.
    const handWanted = hand.some((it) => selection?.offers(it));
    this.element.classList.toggle("offering", offer.length > 0 && !handWanted);
    this.belongings.hidden = offer.length > HUGE_HAND;
    const own = this.showLargePieces(table, selection, offer.length > 0);
    // A question may stand while the big screen shows what someone else has done.
    this.showFelt(table, table.revealing && selection ? [say("table.watch")] : table.log);
    const preview = this.previews.get(selection?.answer ?? -1) ?? [];
    this.tray.show(table, selection, preview, this.guarded);
    // These are sized to the room that everything else has left them.
    this.offer.show(offer, selection, this.pickedFor(table));
    this.hand.show(hand, selection, this.pickedFor(table));
    this.dice.show(
      table.revealing && !selection ? [] : withKeys(table.dice),
      selection,
      this.pickedFor(table),
    );
    this.own.show(own, table.me.row);
  }

  /**
   * Show a board, a score sheet, a stat card or open hands. A lone Shroom makes way for them.
   * @param {Table} table
   * @param {Selection | null} selection
   * @param {boolean} offering whether the question lays out pieces of its own
   * @returns the smaller pieces that there is room for
   */
  showLargePieces(table, selection, offering) {
    const { me, board, others } = table;
    const open = others.filter((it) => it.openHand);
    redraw(this.board, board, () => [board && drawing(board, "")]);
    redraw(this.openHands, open, () => openHands(open));
    this.board.hidden = !board || offering;
    this.scoreSheet.show(me.boxes, selection);
    this.statCard.show(table.statCard, selection, this.pickedFor(table));
    const crowded = Boolean(board || table.statCard || me.boxes.length || open.length);
    const lone = crowded && me.team.length === 1 ? me.team[0] : undefined;
    const pieces = [...table.piles, ...(lone ? [] : me.team), ...(me.battle ? [me.battle] : [])];
    redraw(this.smallShroom, lone, () => [lone && face(lone)]);
    setAttributes(this.smallShroom, { "aria-label": lone && spoken(lone), hidden: !lone });
    this.own.element.hidden = offering || !(pieces.length || me.row.length);
    return pieces;
  }

  /**
   * @param {Table} table
   * @param {string[]} log
   */
  showFelt(table, log) {
    const { me, facts } = table;
    const news = log.slice(0, NEWS_LINES);
    this.rivals.show(table.others);
    this.sheets.show(table);
    redraw(this.belongings, [me.counters, me.titles, me.status, facts], () => [
      ...belongings(me),
      ...facts.map((it) => counter(it, "words")),
    ]);
    this.belongings.classList.toggle("many", this.belongings.children.length > ROOMY_COUNTERS);
    redraw(this.news, news, () => [html("span", {}, ...news.map((it) => html("span", {}, it)))]);
    setAttributes(this.news, {
      "aria-label": say("named", { name: say("table.log"), about: runOn(news) }),
    });
  }

  /**
   * A card that has been played stays marked for as long as the table is shown as it was.
   * @param {Table} table
   */
  pickedFor({ question }) {
    const stands = JSON.stringify(question) === JSON.stringify(this.selection?.question);
    return this.selection && (stands || this.state?.question) ? this.selection.picked : [];
  }

  /** @param {string} name */
  lookAt(name) {
    this.sheets.open(({ others, me }) => playerSheet(others.find((it) => it.name === name) ?? me));
  }

  /** @param {boolean | undefined} confirmed whether the tap was the second one, which plays */
  afterTap(confirmed) {
    const answer = this.selection?.answer ?? null;
    if (answer !== null && confirmed) this.actions.choose(answer);
    else if (answer !== null && !this.selection?.label) this.fetchPreview(answer);
    this.draw();
  }

  /**
   * A preview is work for the host, so each is asked for only once.
   * @param {number} answer
   */
  async fetchPreview(answer) {
    const { previews } = this;
    if (previews.has(answer)) return;
    previews.set(answer, []);
    const preview = /** @type {Preview | null} */ (await this.actions.preview(answer));
    if (preview) previews.set(answer, preview.lines);
    else previews.delete(answer);
    this.draw();
  }
}

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function tableScreen(actions) {
  return new TableScreen(actions);
}
