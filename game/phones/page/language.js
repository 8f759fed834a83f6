// The list from which a guest chooses this phone's language.

/** @import { Actions } from "./types.js" */
import { html } from "./dom.js";
import { icon } from "./pictures.js";
import { language, say } from "./words.js";

// A cookie goes with every request, so even the host's refusals follow the choice.
const COOKIE = "sporefield_language";
const A_YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * Make the list, unless there is only one language to choose from.
 * @param {Actions} actions
 */
export function languageChooser(actions) {
  const offered = Object.entries(language().offered);
  if (offered.length < 2) return null;
  const cookies = document.cookie.split("; ");
  const options = offered.map(([code, name]) =>
    html(
      "option",
      { value: code, lang: code, selected: cookies.includes(`${COOKIE}=${code}`) },
      name,
    ),
  );
  const automatic = html("option", { value: "" }, say("language.automatic"));
  const list = html("select", { "aria-label": say("language.label") }, automatic, ...options);
  list.addEventListener("change", () => {
    // biome-ignore lint/suspicious/noDocumentCookie: plain HTTP has no Cookie Store.
    document.cookie = `${COOKIE}=${list.value}; max-age=${A_YEAR_SECONDS}; samesite=lax`;
    actions.changeLanguage();
  });
  return html("div", { class: "language" }, icon("globe"), list);
}
