// Sends requests to the host over a network that may drop them without a word.

export const OK = 200;
export const UNKNOWN_TOKEN = 401;
const TOO_FAST = 429;
const RETRY_MS = 500;
const PATIENCE_MS = 2400;

/** @typedef {{ status: number, body: any }} Answered */

/** Wait a little before trying again. */
export function pause() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/**
 * Send a request once. It fails if there is no answer in time, or if `cancel` is signalled.
 * @param {string} path
 * @param {object} request
 * @param {number} patience in milliseconds
 * @param {AbortSignal} [cancel]
 * @returns {Promise<Answered>}
 */
export async function post(path, request, patience, cancel) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, patience);
  cancel?.addEventListener("abort", abort);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: attempt.signal,
    });
    return { status: response.status, body: await response.json() };
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", abort);
  }
}

/**
 * Send a request again and again until one is answered. The attempts overlap, so that one which
 * was lost holds nothing up and one which is only slow still counts.
 * @param {string} path
 * @param {object} request
 * @returns {Promise<Answered>}
 */
export function insist(path, request) {
  return new Promise((resolve) => {
    const timer = setInterval(attempt, RETRY_MS);
    async function attempt() {
      try {
        const answered = await post(path, request, PATIENCE_MS);
        if (answered.status === TOO_FAST && "token" in request) return; // it can wait its turn
        resolve(answered);
        clearInterval(timer);
      } catch {
        // The next attempt is on its way.
      }
    }
    attempt();
  });
}

/** Make the id by which the host knows a repeated request. Plain HTTP has no `randomUUID`. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
