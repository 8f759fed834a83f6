/** @import { Actions, Part } from "../types.js" */
import { button, html } from "../dom.js";

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function tableScreen(actions) {
  const element = html("main");
  return {
    element,
    show(state) {
      const answers = (state.question && state.table?.answers) || [];
      element.replaceChildren(...answers.map((it, n) => button(it, () => actions.choose(n))));
    },
  };
}
