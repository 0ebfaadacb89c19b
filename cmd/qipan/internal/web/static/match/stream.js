// Follows a match's server-sent events, and resumes after a break. EventSource cannot send a token, so this uses fetch.
/** @import { State } from "../../api.js" */
import { HttpError, isHidden, pause, send } from "../http.js";

/** The server sends something every 20 seconds, so a longer silence is a dead connection. */
const silenceMs = 50_000;
const longestWaitMs = 3000;
/** A browser has six connections for all its tabs, so a hidden tab hangs up, and only looks in this often. */
const glanceMs = 15_000;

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
    if (isHidden()) {
      await pause(glanceMs);
      continue;
    }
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
  document.addEventListener("visibilitychange", () => isHidden() && hangUp(), { signal });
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
      if (messages.length > 0 && isHidden()) return;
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
