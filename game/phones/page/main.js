// Starts the page, and shows each state from the host on the screen that it names.
// The page holds no rules: it shows what it is sent, and answers by number.

/** @import { Actions, Part, State } from "./types.js" */
import { allowSoundOnTouch, chime } from "./chime.js";
import { clockFace } from "./clock.js";
import { html } from "./dom.js";
import { fieldScreen } from "./field/screen.js";
import { header } from "./header.js";
import { Link } from "./link.js";
import { recall } from "./memory.js";
import { menu } from "./menu.js";
import { notices } from "./notices.js";
import { codeScreen, signInScreen } from "./party/forms.js";
import { partyScreen } from "./party/screen.js";
import { voteDialog } from "./party/vote.js";
import { tableScreen } from "./table/screen.js";
import { language, loadWords, say } from "./words.js";

const SCREENS = {
  code: codeScreen,
  signIn: signInScreen,
  party: partyScreen,
  field: fieldScreen,
  table: tableScreen,
};

class Page {
  /** @param {string} wordsTag names the words that have been loaded */
  constructor(wordsTag) {
    /** @type {State} */
    this.state = { screen: "code" };
    this.answered = ""; // the ticket of the question whose answer is on its way
    this.triedCode = ""; // the code from the address is tried only once
    this.triedAgain = false;
    this.leaving = false; // the last command was to leave, so being signed out is no news
    this.wordsTag = wordsTag;
    this.loadingWords = false;
    this.clock = clockFace();
    this.notices = notices();
    this.link = new Link({
      state: (state) => this.receive(state),
      clock: this.clock.set,
      words: (tag) => tag !== this.wordsTag && this.reword(),
      online: this.notices.setOnline,
      shutOut: () => this.shutOut(),
    });
    /** @type {Actions} */
    this.actions = {
      enter: (code) => this.link.enter(code),
      send: (command) => this.send(command),
      choose: (answer) => this.choose(answer),
      preview: (answer) => this.preview(answer),
      notify: this.notices.notify,
      changeLanguage: () => {
        this.link.askAgain();
        this.reword();
      },
    };
    /** @type {Part[]} */
    this.parts = [];
    /** @type {Part} */
    this.screen = { element: html("main"), show() {} };
    this.layOut();
  }

  /** Make every part afresh, since each takes its words when it is made. */
  layOut() {
    [document.documentElement.lang, document.title] = [language().code, say("title")];
    const options = menu(this.actions);
    this.parts = [header(this.clock.element, options.open), options, voteDialog(this.actions)];
    const elements = [...this.parts, this.notices, this.screen].map((part) => part.element);
    document.body.replaceChildren(...elements);
    for (const part of this.parts) part.show(this.state);
  }

  /** Take up another language, or the words of other mods. */
  async reword() {
    if (this.loadingWords) return;
    this.loadingWords = true;
    this.wordsTag = await loadWords();
    this.loadingWords = false;
    this.layOut();
    if (!document.body.dataset.screen) return; // the first state has yet to come
    delete document.body.dataset.screen;
    this.show();
  }

  start() {
    allowSoundOnTouch();
    addEventListener("hashchange", () => location.reload());
    if (recall("token")) this.link.follow();
    else this.shutOut();
  }

  /** Try the code that the link came with, and ask for one if that will not do. */
  async shutOut() {
    if ((await this.tryCodeInAddress()) || (await this.tryCodeAgain())) return;
    this.receive({ screen: "code" });
  }

  /** A host that restarts forgets whoever had yet to sign in, but it keeps its code. */
  async tryCodeAgain() {
    const code = recall("code");
    if (this.state.screen !== "signIn" || !code || this.triedAgain) return false;
    this.triedAgain = true; // only once, or phones would keep pushing each other out of a full room
    return !(await this.link.enter(code)).refusal;
  }

  async tryCodeInAddress() {
    const code = location.hash.slice(1, 20);
    if (!code || code === this.triedCode) return false;
    this.triedCode = code;
    const { refusal } = await this.link.enter(code);
    if (refusal) this.notices.notify(refusal);
    return !refusal;
  }

  /** @param {State} state */
  receive(state) {
    const before = this.state;
    this.state = state;
    if (before.me && !state.me && !this.leaving) this.notices.notify(say("signed_out"));
    // A second question straight after the player's own answer needs no chime.
    if (state.question && !before.question) chime();
    // A new code may be an invitation to a seat.
    if (state.screen === "signIn" && location.hash.slice(1) !== recall("code")) {
      this.tryCodeInAddress();
    }
    this.show();
  }

  show() {
    const answered = this.state.question?.ticket === this.answered;
    const state = answered ? { ...this.state, question: null } : this.state;
    if (document.body.dataset.screen !== state.screen) {
      const earlier = this.screen;
      this.screen = SCREENS[state.screen](this.actions);
      earlier.element.replaceWith(this.screen.element);
      document.body.dataset.screen = state.screen;
    }
    document.body.classList.toggle("wanted", Boolean(state.question));
    this.notices.setHoldUp(state.vote ? "" : (state.holdUp ?? ""));
    for (const part of [this.screen, ...this.parts]) part.show(state);
  }

  /** @param {object} command */
  async send(command) {
    this.leaving = "do" in command && command.do === "leave";
    const reply = await this.link.send(command);
    if (reply.refusal) this.leaving = false;
    return reply;
  }

  /** @param {number} answer */
  async choose(answer) {
    const ticket = this.state.question?.ticket;
    if (!ticket || ticket === this.answered) return;
    this.answered = ticket;
    this.show();
    const { refusal } = await this.link.send({ do: "choose", ticket, answer });
    if (!refusal) return;
    this.notices.notify(refusal);
    if (this.answered === ticket) this.answered = "";
    this.show();
  }

  /** @param {number} answer */
  async preview(answer) {
    const ticket = this.state.question?.ticket;
    const reply = ticket ? await this.link.send({ do: "preview", ticket, answer }) : {};
    return ticket === this.state.question?.ticket ? (reply.preview ?? null) : null;
  }
}

loadWords().then((tag) => new Page(tag).start());
