// Requests to the HTTP API.
/** @import { Failure } from "../api.js" */
import { capital, say, t } from "./language.js";

const patienceMs = 30_000;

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

/**
 * @param {string} route
 * @param {string | undefined} token
 * @param {RequestInit} [init]
 */
export async function send(route, token, init = {}) {
  const headers = new Headers(init.body ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`api/${route}`, { signal: AbortSignal.timeout(patienceMs), cache: "no-store", ...init, headers }).catch(() =>
    Promise.reject(new HttpError({ status: 0, code: "offline", message: { en: t("app.offline") } })),
  );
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
  return (await send(route, token)).json();
}

/**
 * @param {string} route
 * @param {object} [body]
 * @param {string} [token]
 */
export async function post(route, body, token) {
  return (await send(route, token, { method: "POST", body: JSON.stringify(body) })).json();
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
    if (!(error instanceof HttpError && error.passing) || waitMs > 2000) throw error;
    await new Promise((resolve) => setTimeout(resolve, waitMs));
    return persistently(request, 2 * waitMs);
  }
}

/**
 * Any error as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof HttpError && error.failure.diagnostics?.length) return error.failure.diagnostics[0].message;
  return capital(error instanceof Error ? error.message : String(error));
}
