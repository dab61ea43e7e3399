// The service's routes. URLs are relative, so the page works under any path prefix.
/** @import { Notation } from "./notation.js" */
/** @import { Move } from "./puzzle.js" */

/** @typedef {{ total: bigint, proven: boolean }} Length */

/**
 * @typedef {object} Verdict As in openapi.yaml, less `detail`.
 * @property {string} verdict
 * @property {string | null} violation
 * @property {string} position
 * @property {Notation} notation
 * @property {boolean} proven
 * @property {number} skipped
 * @property {number | null} line
 * @property {number} played
 * @property {number} moves
 * @property {number | null} detour
 * @property {bigint | null} shortest
 * @property {bigint | null} remaining
 */

export const FORMATS = ["json", "ndjson", "triples", "jungol", "korean", "english", "baekjoon"];

/** Milliseconds to wait for an answer. A transfer gets one more for each 100 bytes. */
const PATIENCE = 20_000;
const UNREACHABLE = "The service cannot be reached.";
const TOO_SLOW = "The service took too long to answer.";
const UPLOAD_DROPPED = "The upload did not get through. It may be over the service's size limit.";

/**
 * These may come from a proxy, and the API's words for them are for programmers.
 * @type {Record<number, string>}
 */
const BY_STATUS = {
  413: "That is over the service's size limit.",
  429: "The service is getting too many requests. Wait a moment.",
  503: "The service is busy. Wait a moment.",
};

/** A request that failed. Its message is a sentence to show. */
export class Problem extends Error {
  /**
   * @param {number} status 0 if no answer came.
   * @param {{
   *   detail?: string, code?: string, parameter?: string,
   *   line?: number, played?: string, position?: string,
   * }} body
   */
  constructor(status, body) {
    super(BY_STATUS[status] ?? body.detail ?? `The service could not answer (HTTP ${status}).`);
    this.status = status;
    this.body = body;
    /** Whether the same request might work later. */
    this.passing = status === 0 || status === 429 || status >= 500;
  }
}

/**
 * @param {string} route
 * @param {URLSearchParams} query
 * @param {RequestInit & { signal: AbortSignal, bytes?: number }} options
 * @param {(response: Response) => Promise<any>} [read]
 */
async function ask(route, query, options, read = (response) => response.json()) {
  const limit = AbortSignal.timeout(PATIENCE + Math.ceil((options.bytes ?? 0) / 100));
  try {
    const signal = AbortSignal.any([options.signal, limit]);
    const response = await fetch(`${route}?${query}`, { ...options, signal });
    if (!response.ok) {
      throw new Problem(response.status, await response.json().catch(() => ({})));
    }
    return await read(response);
  } catch (error) {
    const detail = limit.aborted ? TOO_SLOW : UNREACHABLE;
    throw error instanceof Problem ? error : new Problem(0, { detail });
  }
}

/**
 * Turns `search_too_large` into null: such a puzzle can still be played and checked.
 * @param {unknown} error
 */
export function unlessTooLarge(error) {
  if (error instanceof Problem && error.body.code === "search_too_large") {
    return null;
  }
  throw error;
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Length>}
 */
export async function count(query, signal) {
  const { total, proven } = await ask("count", query, { signal });
  return { total: BigInt(total), proven };
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<{ remaining: bigint, position: string, next: Move | null }>}
 */
export async function state(query, signal) {
  const { remaining, position, next } = await ask("state", query, { signal });
  return { remaining: BigInt(remaining), position, next };
}

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<string>} A position to start from.
 */
export const random = async (query, signal) => (await ask("random", query, { signal })).start;

/**
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<[from: number, to: number][]>}
 */
export const solve = (query, signal) => ask("solve", query, { signal });

/**
 * @param {URLSearchParams} query
 * @param {number} bytes How many to expect.
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
export const solveAsFile = (query, bytes, signal) =>
  ask("solve", query, { signal, bytes }, (response) => response.blob());

/**
 * Fails as /solve would, without reading any moves. Only a GET finds out that the service is busy.
 * @param {URLSearchParams} query
 * @param {"HEAD" | "GET"} method
 * @param {AbortSignal} signal
 * @returns {Promise<number>} The size in bytes, or 0 if the answer does not say.
 */
export function sizeOfSolution(query, method, signal) {
  // With a range, a browser does not ask for gzip, which would hide the size.
  const headers = { Range: "bytes=0-" };
  return ask("solve", query, { signal, method, headers, cache: "no-store" }, async (response) => {
    await response.body?.cancel();
    return Number(response.headers.get("Content-Length"));
  });
}

/**
 * @param {URLSearchParams} query
 * @param {Blob} body A file goes as its bytes, so the service can name a wrong encoding.
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export async function verify(query, body, signal) {
  const options = { method: "POST", body, bytes: body.size, signal };
  const answer = await ask("verify", query, options).catch(async (error) => {
    if (error.message !== UNREACHABLE) {
      throw error;
    }
    // A browser reports a refused upload and an outage alike. This fails only in an outage.
    await ask("health", new URLSearchParams(), { signal, cache: "no-store" });
    throw new Problem(0, { detail: UPLOAD_DROPPED });
  });
  return {
    ...answer,
    played: Number(answer.played),
    moves: Number(answer.moves),
    detour: answer.detour && Number(answer.detour),
    shortest: answer.shortest && BigInt(answer.shortest),
    remaining: answer.remaining && BigInt(answer.remaining),
  };
}
