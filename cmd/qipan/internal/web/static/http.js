// Requests to the HTTP API.
/** @import { Failure } from "../api.js" */
import { capital, language, say, t } from "./language.js";

const patienceMs = 30_000;
const longestWaitMs = 3000;

/** The server's refusal, or with status 0 the lack of any answer. */
export class HttpError extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(say(failure.message));
    this.failure = failure;
  }

  /** The same request may succeed later. */
  get passing() {
    return [0, 429, 502, 503, 504].includes(this.failure.status);
  }
}

const offline = () => Promise.reject(new HttpError({ status: 0, code: "offline", message: { en: t("app.offline") } }));

/**
 * @param {unknown} error
 * @returns {error is HttpError}
 */
export const isPassing = (error) => error instanceof HttpError && error.passing;

/**
 * @param {string} route
 * @param {string | undefined} token
 * @param {RequestInit} [init]
 */
export async function send(route, token, init = {}) {
  const headers = new Headers(init.body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const patience = new AbortController();
  setTimeout(() => patience.abort(), patienceMs);
  const address = `api/${route}${route.includes("?") ? "&" : "?"}language=${language}`;
  const response = await fetch(address, { signal: patience.signal, cache: "no-store", ...init, headers }).catch(offline);
  if (response.ok) return response;
  const { status } = response;
  const body = await response.json().catch(() => ({}));
  throw new HttpError({ code: "", message: { en: t("app.http-error", { status }) }, ...body, status });
}

/**
 * @param {string} route
 * @param {string} [token]
 */
export async function get(route, token) {
  return (await send(route, token)).json().catch(offline);
}

/**
 * @param {string} route
 * @param {object} [body]
 * @param {string} [token]
 */
export async function post(route, body, token) {
  return (await send(route, token, { method: "POST", body: JSON.stringify(body) })).json().catch(offline);
}

/**
 * Repeats a request that does no harm if it arrives twice, while its failures are of the passing kind.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function persistently(request, waitMs = 250) {
  try {
    return await request();
  } catch (error) {
    if (!isPassing(error) || waitMs > 2000) throw error;
    await pause(waitMs);
    return persistently(request, 2 * waitMs);
  }
}

/**
 * Repeats such a request for as long as its answer is wanted, so that a page recovers when the network does.
 * @template T
 * @param {() => Promise<T>} request
 * @param {AbortSignal} unwanted
 * @param {(error: unknown) => unknown} [meanwhile] Hears of each passing failure.
 * @returns {Promise<T>} It never settles once the answer is unwanted.
 */
export function patiently(request, unwanted, meanwhile) {
  return new Promise((resolve, reject) => {
    /** @param {number} waitMs */
    const attempt = async (waitMs) => {
      try {
        const answer = await request();
        if (!unwanted.aborted) resolve(answer);
      } catch (error) {
        if (unwanted.aborted) return;
        if (!isPassing(error)) return void reject(error);
        meanwhile?.(error);
        await pause(waitMs);
        if (!unwanted.aborted) void attempt(Math.min(2 * waitMs, longestWaitMs));
      }
    };
    void attempt(250);
  });
}

/** Lets only the latest of several requests be answered. */
export class Latest {
  #current = new AbortController();

  /** @param {AbortSignal} leaving */
  constructor(leaving) {
    leaving.addEventListener("abort", () => this.#current.abort());
  }

  /** Gives up the request that is under way, and returns the signal for the next. */
  next() {
    this.#current.abort();
    return (this.#current = new AbortController()).signal;
  }
}

/**
 * Waits, but no longer than until the network or the reader comes back.
 * @param {number} ms
 */
export async function pause(ms) {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, ms);
    addEventListener("online", resolve, { signal: over.signal });
    document.addEventListener("visibilitychange", () => isHidden() || resolve(undefined), { signal: over.signal });
  });
  over.abort();
}

export const isHidden = () => document.hidden || document.visibilityState === "hidden";

/**
 * Any error as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof HttpError && error.failure.diagnostics?.length) return error.failure.diagnostics[0].message;
  return capital(error instanceof Error ? error.message : String(error));
}
