// The dialog for a vote.

/** @import { Actions, Part } from "../types.js" */
import { button, html, redraw } from "../dom.js";
import { icon } from "../pictures.js";
import { say } from "../words.js";

const [YES, NO] = [0, 1];
const GUARD_MS = 600; // a vote may open just as a finger comes down on the field

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function voteDialog(actions) {
  const element = html("dialog", { "aria-labelledby": "vote-title" });
  element.addEventListener("cancel", (event) => event.preventDefault());

  /** @param {number} answer */
  const cast = (answer) => () => actions.choose(answer);

  return {
    element,
    show({ vote, question }) {
      if (!vote || !question) return element.close();
      redraw(element, vote, () => [
        html("h2", { id: "vote-title" }, vote.title),
        html("p", {}, vote.about),
        html(
          "div",
          { class: "pair" },
          button([icon("check"), say("vote.yes")], cast(YES)),
          button([icon("close"), say("vote.no")], cast(NO)),
        ),
      ]);
      if (element.open) return;
      element.showModal();
      for (const answer of element.querySelectorAll("button")) {
        answer.disabled = true;
        setTimeout(() => (answer.disabled = false), GUARD_MS);
      }
    },
  };
}
