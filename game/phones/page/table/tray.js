// The panel that holds the question, the hand and the buttons that answer.

/** @import { Selection } from "./selection.js" */
/** @import { Rule, Shortcut, Table } from "./types.js" */
import { button, html, redraw, setAttributes } from "../dom.js";
import { drawing, icon } from "../pictures.js";
import { runOn, say, withCommas } from "../words.js";
import { spoken } from "./pieces.js";

const MOST_EXPLAINED = 4; // with more rules on offer, only the chosen one says what it does
const ROOM_FOR_HINT = 44; // after more letters than this, a hint would need a third line

/**
 * @typedef {object} Presses
 * @property {(rule: number) => void} rule
 * @property {(answer: number | null) => void} play
 * @property {() => void} clear
 */

/**
 * @param {HTMLElement} dice
 * @param {HTMLElement} hand
 * @param {Presses} presses
 */
export function tray(dice, hand, presses) {
  const heading = html("h1", { "aria-live": "polite" });
  const detail = html("p", { class: "detail", "aria-live": "polite" });
  const scores = html("div", { class: "scores" });
  const rules = html("div", { class: "rules" });
  const shortcuts = html("div", { class: "shortcuts" });
  /** @type {Selection | null} */
  let current = null;
  const cancel = { class: "round", "aria-label": say("table.cancel") };
  const clear = button(icon("undo"), presses.clear, cancel);
  const confirm = () => presses.play(current?.answer ?? null);
  const play = button([], confirm, { class: "lit play" });
  const buttons = html("div", { class: "answer-buttons" }, clear, shortcuts, play);
  const parts = [heading, detail, scores, dice, hand, rules, buttons];
  const element = html("section", { class: "panel tray" }, ...parts);

  /**
   * @param {Shortcut | null} shortcut
   * @param {string} className
   */
  function shortcutButton(shortcut, className) {
    if (!shortcut) return null;
    const press = () => presses.play(shortcut.answer);
    return button([icon(shortcut.icon), shortcut.label], press, { class: className });
  }

  /** @param {Rule[]} offered */
  function ruleButtons(offered) {
    return offered.map(({ rule, label, about, crosses }) => {
      const explained = offered.length <= MOST_EXPLAINED && !crosses;
      const words = [label, explained && html("small", {}, about)];
      return button(words, () => presses.rule(rule), { "data-rule": rule });
    });
  }

  /**
   * @param {Selection} selection
   * @param {Rule[]} offered
   * @param {boolean} guarded
   */
  function showButtons(selection, offered, guarded) {
    const { go, skip, answers } = selection.question;
    const { label } = selection;
    const needsPicking = answers.some((it) => it.rule !== null || it.targets.length);
    redraw(play, label, () => (label ? [label] : [icon("check"), say("table.play")]));
    redraw(rules, offered, () => ruleButtons(offered));
    for (const [number, control] of [...rules.children].entries()) {
      setAttributes(control, { "aria-pressed": String(offered[number]?.rule === selection.rule) });
    }
    redraw(shortcuts, [go, skip, needsPicking], () => [
      shortcutButton(skip, "skip"),
      shortcutButton(go, needsPicking ? "go" : "lit go"),
    ]);
    for (const control of shortcuts.children) setAttributes(control, { disabled: guarded });
    play.hidden = !needsPicking;
    clear.hidden = !needsPicking || label !== ""; // dice are put back by a tap
    clear.disabled = !selection.begun;
    play.disabled = selection.answer === null || (guarded && label !== "");
  }

  return {
    element,
    /**
     * @param {Table} table
     * @param {Selection | null} selection is null unless the player is being asked
     * @param {string[]} preview
     * @param {boolean} guarded whether the question is too new to be answered with one tap
     */
    show(table, selection, preview, guarded) {
      current = selection;
      const result = table.revealing ? null : table.result;
      const watching = table.revealing && !selection;
      const idle = watching ? say("table.watch") : (result?.headline ?? table.waiting);
      const title = selection ? selection.question.heading : idle;
      redraw(heading, title, () => [watching && icon("eye"), title]);
      const [lead, rest] = selection ? explain(selection, preview) : ["", result?.about ?? ""];
      redraw(detail, [lead, rest], () => [lead && html("b", {}, `${lead} `), rest]);
      redraw(scores, result, () => (result?.scores ?? []).map(score));
      element.classList.toggle("asking", Boolean(selection));
      element.classList.toggle("watching", watching);
      element.classList.toggle("ended", Boolean(result));
      const onSheet = table.me.boxes.map((it) => it.rule);
      const offered = selection?.question.rules.filter((it) => !onSheet.includes(it.rule)) ?? [];
      rules.hidden = !offered.length;
      buttons.hidden = !selection;
      if (selection) showButtons(selection, offered, guarded);
    },
  };
}

/**
 * Say what has been picked, and then what it would do or what to do next.
 * @param {Selection} selection
 * @param {string[]} preview
 * @returns {[string, string]}
 */
function explain(selection, preview) {
  const { question, picked } = selection;
  if (!selection.begun) return ["", question.hint];
  if (selection.label) return ["", say("table.hint.dice")];
  const rule = question.rules.find((it) => it.rule === selection.rule);
  const piece = picked.length === 1 && picked[0] ? spoken(picked[0]) : "";
  const lead = rule?.about ?? (piece || withCommas(picked.map((it) => it.name)));
  if (selection.answer === null) {
    const hint = picked.length ? "table.hint.more" : "table.hint.first";
    return [say("sentence", { words: lead }), say(hint, { count: selection.lacking })];
  }
  // The preview of a rule says what the rule does, so the rule's own words give way to it.
  if (rule && preview.length) return ["", runOn(preview)];
  const hint = lead.length < ROOM_FOR_HINT ? say("table.hint.again") : "";
  return [say("sentence", { words: lead }), runOn(preview) || hint];
}

/** @param {NonNullable<Table["result"]>["scores"][number]} player */
function score({ name, portrait, wins, won }) {
  const crown = won && html("img", { src: "/art/0/ui/crown.svg", alt: "", class: "crown" });
  const words = [html("b", {}, name), html("small", {}, wins)];
  return html("div", { class: won && "won" }, crown, drawing(portrait, "portrait"), ...words);
}
