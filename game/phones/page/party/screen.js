// The screen of someone who is waiting: their place, the gangs to back, and a way to be heard.

/** @import { Actions, Part, Party } from "../types.js" */
import { button, html, redraw } from "../dom.js";
import { drawing, icon } from "../pictures.js";
import { say } from "../words.js";

const REACTION_GAP_MS = 400;

/**
 * @param {Party} party
 * @param {((gang: number) => void) | null} back is null unless a gang can be backed now.
 */
function seats({ seats, backing, mover }, back) {
  if (!seats.length) return [];
  const cards = seats.map(({ name, portrait, colour, mark, fallen }, gang) => {
    const [backed, moving] = [name === backing, name === mover];
    const playing = moving ? say("party.moving") : backed && say("party.backing");
    const note = fallen ? say("party.fallen") : playing;
    const face = [
      drawing(portrait, "portrait"),
      html("b", {}, name),
      drawing(mark, "mark"),
      note && html("small", {}, note),
      backed && icon("star"),
    ];
    const look = { class: `seat gang-${colour}`, "data-fallen": fallen, "data-moving": moving };
    if (!back) return html("div", look, ...face);
    return button(face, () => back(gang), { ...look, "aria-label": say("party.back", { name }) });
  });
  const title = html(
    "h2",
    { class: back ? "asking" : false },
    say(back ? "party.back_ask" : "party.playing"),
  );
  return [title, html("div", { class: "pair" }, ...cards)];
}

/**
 * @param {Party} party
 * @param {string | undefined} me
 */
function balcony({ balcony, more }, me) {
  if (!balcony.length) return [];
  const places = balcony.map(({ name, portrait, wait }) =>
    html(
      "li",
      { "aria-current": name === me && "true" },
      drawing(portrait, "portrait"),
      html("b", {}, name),
      html("small", {}, wait),
    ),
  );
  return [
    html("h2", {}, say("party.balcony")),
    html("ol", { class: "rails" }, ...places),
    more > 0 && html("p", {}, say("party.more", { count: more })),
  ];
}

/** @param {Party["company"]} present */
function company(present) {
  if (!present) return [];
  const faces = present.people.map(({ name, portrait }) =>
    html("li", {}, drawing(portrait, "portrait"), html("b", {}, name)),
  );
  return [html("h2", {}, present.title), html("ul", { class: "company" }, ...faces)];
}

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function partyScreen(actions) {
  const standing = html("section", { class: "standing", "aria-live": "polite" });
  const panel = () => html("section", { class: "panel" });
  const [playing, waiting, present] = [panel(), panel(), panel()];
  const reactions = html("div", { class: "pair reactions" });
  const element = html(
    "main",
    { class: "party" },
    html("div", { class: "scrolls" }, standing, playing, waiting, present),
    reactions,
  );
  let reactedAt = -Infinity;

  /** @param {"cheer" | "gasp"} mood */
  function react(mood) {
    if (performance.now() - reactedAt < REACTION_GAP_MS) return;
    reactedAt = performance.now();
    actions.send({ do: "react", mood });
  }

  return {
    element,
    show({ party, question, me }) {
      if (!party) return;
      const { headline, detail, portrait, cheering, gasping } = party;
      const back = question?.topic === "back" ? actions.choose : null;
      redraw(standing, [headline, detail, portrait], () => [
        drawing(portrait, "portrait"),
        html("div", {}, html("h1", {}, headline), html("p", {}, detail)),
      ]);
      redraw(playing, [party.seats, party.backing, party.mover, !back], () => seats(party, back));
      redraw(waiting, [party.balcony, party.more], () => balcony(party, me?.name));
      redraw(present, party.company, () => company(party.company));
      redraw(reactions, cheering, () => [
        button([drawing(cheering, "portrait"), say("party.cheer")], () => react("cheer")),
        button([drawing(gasping, "portrait"), say("party.gasp")], () => react("gasp")),
      ]);
    },
  };
}
