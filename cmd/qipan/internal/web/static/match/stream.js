// Follows a match's server-sent events, and resumes after a break. EventSource cannot send a token, so this uses fetch.
/** @import { State } from "../../api.js" */
import { HttpError, send } from "../http.js";

/** The server sends something every 20 seconds, so a longer silence is a dead connection. */
const silenceMs = 50_000;
const longestWaitMs = 8000;

/**
 * @typedef {object} Follower
 * @property {() => string | undefined} route Where to resume, or undefined once nothing more can happen.
 * @property {(state: State) => void} receive
 * @property {(fatal?: HttpError) => void} lose
 */

/**
 * @param {Follower} follower
 * @param {string | undefined} token
 * @param {AbortSignal} leaving
 */
export async function follow(follower, token, leaving) {
  let waitMs = 0;
  for (let route = follower.route(); route && !leaving.aborted; route = follower.route()) {
    try {
      await listen(route, token, leaving, (state) => {
        waitMs = 0;
        follower.receive(state);
      });
    } catch (error) {
      if (error instanceof HttpError && [401, 403, 404].includes(error.failure.status)) return follower.lose(error);
    }
    if (leaving.aborted || !follower.route()) break;
    follower.lose();
    waitMs = Math.min(2 * waitMs || 250, longestWaitMs);
    await pause(waitMs * (0.5 + Math.random() / 2));
  }
  return undefined;
}

/**
 * @param {string} route
 * @param {string | undefined} token
 * @param {AbortSignal} leaving
 * @param {(state: State) => void} receive
 */
async function listen(route, token, leaving, receive) {
  const connection = new AbortController();
  const { signal } = connection;
  const hangUp = () => connection.abort();
  leaving.addEventListener("abort", hangUp, { signal });
  addEventListener("offline", hangUp, { signal });
  let watchdog = setTimeout(hangUp, silenceMs);
  try {
    const { body } = await send(route, token, { signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, silenceMs);
      const messages = (unread + chunk.value).split("\n\n");
      unread = messages.pop() ?? "";
      for (const data of messages.map(dataOf).filter(Boolean)) receive(JSON.parse(data));
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}

/** @param {string} message */
function dataOf(message) {
  return message
    .split("\n")
    .filter((line) => line.startsWith("data:"))
    .map((line) => line.slice("data:".length))
    .join("\n");
}

/**
 * Waits, but no longer than until the network or the reader comes back.
 * @param {number} ms
 */
async function pause(ms) {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { signal: over.signal });
    document.addEventListener("visibilitychange", resolve, { signal: over.signal });
  });
  over.abort();
}
