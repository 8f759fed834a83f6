// The two forms at the door: the room's code, and then a name and a badge.

/** @import { Actions, Part, Reply } from "../types.js" */
/** @import { Child } from "../dom.js" */
import { html } from "../dom.js";
import { languageChooser } from "../language.js";
import { recall, remember } from "../memory.js";
import { drawing } from "../pictures.js";
import { say } from "../words.js";

const TYPING = { type: "text", autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/**
 * Lay out a form under the logo. It shows why the host refused it, and is sent only once at a time.
 * @param {Actions} actions
 * @param {string} label the words on its button
 * @param {() => Promise<Reply>} submit
 * @param {Child[]} fields
 */
function form(actions, label, submit, ...fields) {
  const refusal = html("p", { class: "refusal", role: "alert" });
  const done = html("button", { type: "submit", class: "lit" }, label);
  const element = html("form", { class: "panel" }, ...fields, refusal, done);
  element.addEventListener("input", () => (refusal.textContent = ""));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    done.disabled = true;
    refusal.textContent = (await submit()).refusal ?? "";
    done.disabled = false;
  });
  const logo = html("img", { src: "/art/0/ui/logo.svg", alt: say("title"), class: "logo" });
  return html("main", { class: "door" }, logo, element, languageChooser(actions));
}

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function codeScreen(actions) {
  const code = html("input", {
    ...TYPING,
    id: "code",
    maxlength: 12,
    autocapitalize: "characters",
    value: location.hash.slice(1, 13), // a locked room hides its code, so the link's is kept
  });
  const element = form(
    actions,
    say("code.enter"),
    // The host allows few wrong codes, and a blank should not count as one.
    async () => (code.value.trim() ? actions.enter(code.value) : { refusal: say("code.empty") }),
    html("label", { for: "code" }, say("code.label")),
    code,
    html("p", {}, say("code.about")),
  );
  return { element, show() {} };
}

/**
 * @param {Actions} actions
 * @returns {Part}
 */
export function signInScreen(actions) {
  const name = html("input", {
    ...TYPING,
    id: "name",
    maxlength: 40,
    autocapitalize: "words",
    placeholder: say("sign_in.hint"),
    value: recall("name"),
  });
  const row = html("div", { class: "badges" });
  const noBadge = html("p", { hidden: true }, say("sign_in.no_badge"));
  const radios = () => [...row.querySelectorAll("input")];

  function join() {
    const chosen = radios().findIndex((radio) => radio.checked);
    remember("name", name.value);
    return actions.send({ do: "join", name: name.value, badge: chosen < 0 ? null : chosen });
  }

  const element = form(
    actions,
    say("sign_in.join"),
    join,
    html("label", { for: "name" }, say("sign_in.name")),
    name,
    html("fieldset", {}, html("legend", {}, say("sign_in.badge")), row, noBadge),
  );
  return {
    element,
    show({ signIn }) {
      for (const [number, { picture, free }] of (signIn?.badges ?? []).entries()) {
        const label = say("sign_in.badge_number", { number: number + 1 });
        let radio = radios()[number];
        if (!radio) {
          radio = html("input", { type: "radio", name: "badge", "aria-label": label });
          row.append(html("label", {}, radio, drawing(picture, "portrait")));
        }
        [radio.disabled, radio.checked] = [!free, radio.checked && free];
      }
      const free = radios().filter((radio) => !radio.disabled);
      if (free[0] && !free.some((radio) => radio.checked)) free[0].checked = true;
      noBadge.hidden = free.length > 0;
    },
  };
}
