// The words and the buttons that go with the field.

/** @import { Picker } from "./picker.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Note } from "./types.js" */
import { button, html, redraw } from "../dom.js";
import { icon } from "../pictures.js";
import { say } from "../words.js";

/**
 * @typedef {object} Zoom
 * @property {boolean} whole is true if the player wants the whole field kept in sight.
 * @property {() => void} toggle
 * @property {number[]} unseen lists the answers whose tiles are out of sight.
 */

export function panel() {
  const notes = html("div", { class: "notes", "aria-live": "polite" });
  const log = html("ul", { class: "log", "aria-label": say("field.log") });
  const text = html("div", { class: "panel text" }, notes, log);
  const options = html("div", { class: "options" });
  const bar = html("div", { class: "bar" });
  return {
    element: html("section", { class: "controls" }, text, options, bar),
    /**
     * @param {Pen} pen
     * @param {Picker} picker
     * @param {Zoom} zoom
     */
    show(pen, picker, zoom) {
      const { field } = pen;
      const { id, start, aimed, doubt } = picker;
      const idle = !start && aimed === undefined;
      const said = notesFor(pen, picker);
      const dusk = idle && field.board.dusk;
      redraw(notes, [idle && field.headline, dusk, said], () => {
        text.scrollTop = 0;
        return [idle && headline(pen), ...said.map(note)];
      });
      redraw(log, idle && field.log, () => (idle ? logLines(pen) : []));
      text.classList.toggle("doubt", Boolean(doubt));
      text.classList.toggle("over", field.over);

      const offered = doubt ? [] : [...new Set([...picker.options, ...zoom.unseen])];
      redraw(options, [id, offered], () => offered.map((answer) => option(pen, picker, answer)));
      options.querySelectorAll("button").forEach((it, number) => {
        it.setAttribute("aria-pressed", String(offered[number] === aimed));
      });
      const shown = [id, idle, aimed, doubt, zoom.whole, idle && field.reserve, field.over];
      redraw(bar, shown, () => buttons(pen, picker, zoom));
    },
  };
}

/**
 * Choose what to say, the most pressing first.
 * @param {Pen} pen
 * @param {Picker} picker
 * @returns {Note[]}
 */
function notesFor(pen, picker) {
  const { start, target, aimed, preview, outlook, doubt, choices } = picker;
  const threat = outlook?.attack ? [outlook.attack.note] : [];
  /** @param {string} body */
  const hint = (body) => (body ? [{ title: "", body, urgent: false }] : []);
  if (doubt) return [doubt.note];
  if (preview) return [...preview.notes.slice(0, 1), ...threat, ...preview.notes.slice(1)];
  if (aimed !== undefined) {
    return [{ title: choices?.answers[aimed]?.name ?? "", body: "", urgent: true }];
  }
  if (!start) return [...threat, ...pen.field.notes, ...hint(choices?.how ?? "")];
  const next = start.targets.length && !target ? "field.choose_target" : "field.choose_option";
  return [...start.notes.slice(0, 1), ...hint(say(next)), ...threat, ...start.notes.slice(1)];
}

/** @param {Note} note */
function note({ title, body, urgent }) {
  return html("p", { class: urgent && "urgent" }, title && html("b", {}, title), " ", body);
}

/** @param {Pen} pen */
function headline(pen) {
  const { headline, toMove, own, over, board } = pen.field;
  const { dusk } = board;
  const count = dusk?.words && [pen.drawing(pen.marks.moon, "icon"), dusk.words];
  return html(
    "div",
    { class: "headline" },
    over && pen.drawing(pen.marks.crown, "portrait"),
    html("h1", { class: !over && toMove !== own && "waiting" }, headline),
    count && html("span", { class: dusk.soon ? "count soon" : "count" }, ...count),
  );
}

/** @param {Pen} pen */
function logLines(pen) {
  return pen.field.log.map(({ gang, text, grave }) => {
    const mark = (gang !== null && pen.field.gangs[gang]?.mark) || pen.marks.moon;
    return html("li", { class: grave && "grave" }, pen.drawing(mark, "mark"), text);
  });
}

/**
 * @param {Pen} pen
 * @param {Picker} picker
 * @param {number} answer
 */
function option(pen, picker, answer) {
  const { art, name = "", move } = picker.choices?.answers[answer] ?? {};
  const picture = art ? pen.drawing(art, "art") : icon("step");
  return button([picture, name], () => picker.press(answer), { "data-move": move });
}

/**
 * @param {Pen} pen
 * @param {Picker} picker
 * @param {Zoom} zoom
 */
function buttons(pen, picker, zoom) {
  const { start, target, aimed, doubt, choices } = picker;
  if (doubt) {
    // "No" is where the last button was, so a double tap cannot say yes.
    return [
      button(doubt.yes, () => picker.confirm(), { class: "alarm" }),
      button(doubt.no, () => picker.pick(target && start), { class: "lit" }),
    ];
  }
  if (!start && aimed === undefined) {
    const pass = choices && choices.pass !== null;
    return [
      !pen.field.over && reserve(pen),
      pass && button([icon("skip"), say("field.pass")], () => picker.pass(), { class: "pass" }),
    ];
  }
  /** @param {string} label */
  const round = (label) => ({ class: "round", "aria-label": label });
  const move = aimed === undefined ? undefined : choices?.answers[aimed]?.move;
  const play = { class: "lit", disabled: !move, "data-plays": move };
  const whole = { ...round(say("field.whole")), "aria-pressed": String(zoom.whole) };
  return [
    button(icon("close"), () => picker.pick(), round(say("field.cancel"))),
    start && button(icon("expand"), zoom.toggle, whole),
    button([icon("play"), say("field.play")], () => picker.play(), play),
  ];
}

/** @param {Pen} pen */
function reserve(pen) {
  const roles = pen.field.reserve.map(({ art, name, count }) =>
    html(
      "span",
      { role: "img", "aria-label": say("field.in_reserve", { role: name, count }) },
      pen.drawing(art, "art"),
      count > 1 && html("b", {}, String(count)),
    ),
  );
  const caption = say(roles.length ? "field.reserve" : "field.no_reserve");
  return html("div", { class: "reserve" }, html("small", {}, caption), html("div", {}, ...roles));
}
