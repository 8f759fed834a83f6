// Keeps the phone in step with the host, through locks, reloads and lost Wi-Fi.

/** @import { Clock, Reply, State } from "./types.js" */
import { forget, recall, remember } from "./memory.js";
import { insist, newId, OK, pause, post, UNKNOWN_TOKEN } from "./requests.js";

// The host answers at least every two seconds, so a longer silence means that the link is dead.
const SILENCE_MS = 2900;
const BLIP_MS = 1000;

/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(clock: Clock) => void} clock
 * @property {(tag: string) => void} words is told which words the page should have.
 * @property {(online: boolean) => void} online
 * @property {() => void} shutOut is called when the host does not know this phone's token.
 */

export class Link {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.wait = new AbortController();
    this.following = "";
    // A phone that has slept is not told that its connection has died.
    const askAgain = () => this.askAgain();
    document.addEventListener("visibilitychange", askAgain);
    addEventListener("online", askAgain);
    addEventListener("pageshow", askAgain);
  }

  /** Stop waiting for news, and ask for the state as it is now. */
  askAgain() {
    this.wait.abort();
  }

  /**
   * Trade a code for a token, and follow the state that goes with it.
   * @param {string} code
   * @returns {Promise<Reply>}
   */
  async enter(code) {
    const { body } = await this.insist("/enter", { id: newId(), code });
    if (body.token) {
      remember("token", body.token);
      remember("code", code);
      this.follow();
    }
    return body;
  }

  /**
   * @param {object} command
   * @returns {Promise<Reply>}
   */
  async send(command) {
    return (await this.insist("/command", { id: newId(), token: recall("token"), command })).body;
  }

  /** Pass on each new state, until the token is replaced or the host no longer knows it. */
  async follow() {
    const token = recall("token");
    this.following = token;
    let have = "";
    while (this.following === token) {
      const { status, body } = await this.news(token, have);
      if (this.following !== token) return;
      if (status === UNKNOWN_TOKEN) {
        forget("token", token);
        // Each scan of a code opens a tab, so a newer tab may have been let in since.
        if (recall("token")) this.follow();
        else this.listener.shutOut();
        return;
      }
      if (status !== OK) {
        await pause();
        continue;
      }
      const changed = body.state && body.tag !== have;
      have = body.tag;
      this.listener.clock(body.clock);
      this.listener.words(body.words);
      // It runs apart from this loop, so a state that cannot be drawn does not stop the next.
      if (changed) queueMicrotask(() => this.listener.state(body.state));
    }
  }

  /**
   * Wait for a state other than the one tagged `have`. After a failure, any state will do.
   * @param {string} token
   * @param {string} have
   */
  async news(token, have) {
    this.wait = new AbortController();
    try {
      return await post("/state", { token, have }, SILENCE_MS, this.wait.signal);
    } catch {
      return this.insist("/state", { token });
    }
  }

  /**
   * Insist on an answer, and own up if that takes more than a moment.
   * @param {string} path
   * @param {object} request
   */
  async insist(path, request) {
    const timer = setTimeout(() => this.listener.online(false), BLIP_MS);
    const answered = await insist(path, request);
    clearTimeout(timer);
    this.listener.online(true);
    return answered;
  }
}
