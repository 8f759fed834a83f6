// The dialog for the chime, the language, sitting out and leaving.

/** @import { Actions, Me, Part } from "./types.js" */
import { button, fill, html } from "./dom.js";
import { languageChooser } from "./language.js";
import { recall, remember } from "./memory.js";
import { icon } from "./pictures.js";
import { say } from "./words.js";

/**
 * @param {Actions} actions
 * @returns {Part & { open(): void }}
 */
export function menu(actions) {
  const element = html("dialog", { "aria-label": say("menu.open") });
  /** @type {Me | undefined} */
  let person;
  let atTable = false; // the party's score means nothing there

  /** @param {object} command */
  async function closeAndSend(command) {
    element.close();
    const { refusal } = await actions.send(command);
    if (refusal) actions.notify(refusal);
  }

  function toggleChime() {
    remember("quiet", recall("quiet") ? "" : "yes");
    draw(false);
  }

  /** @param {boolean} leaving whether one more press leaves the party */
  function draw(leaving) {
    if (!person) return;
    const { name, wins, stars, sittingOut } = person;
    const sitOut = () => closeAndSend({ do: "sit_out", out: !sittingOut });
    const score = `${say("menu.wins", { count: wins })} · ${say("menu.stars", { count: stars })}`;
    const choices = [
      button(
        [icon("sound"), say(recall("quiet") ? "menu.sound_on" : "menu.sound_off")],
        toggleChime,
      ),
      button([icon("moon"), say(sittingOut ? "menu.sit_in" : "menu.sit_out")], sitOut),
      button([icon("door"), say("menu.leave")], () => draw(true)),
      languageChooser(actions),
    ];
    // The button that leaves for good is not where the first one was, so a double tap is safe.
    const leave = button(say("menu.leave"), () => closeAndSend({ do: "leave" }), {
      class: "alarm",
    });
    fill(
      element,
      html("h2", {}, leaving ? say("menu.leave_ask") : name),
      ...(leaving
        ? [leave, html("p", {}, say("menu.leave_sure"))]
        : [atTable ? "" : html("p", {}, score), ...choices]),
      button(say(leaving ? "menu.stay" : "menu.close"), () => element.close(), { class: "lit" }),
    );
  }

  return {
    element,
    open() {
      draw(false);
      element.showModal();
    },
    show({ me, vote, screen }) {
      [person, atTable] = [me, screen === "table"];
      if (!me || vote) element.close();
    },
  };
}
