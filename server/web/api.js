// The service's routes. URLs are relative, so the page works under any path prefix.
/** @import { Notation } from "./notation.js" */
/** @import { Move } from "./puzzle.js" */

/** @typedef {{ total: bigint, proven: boolean }} Length */

/**
 * These are as in openapi.yaml, less the members that the page does not use.
 * @typedef {Record<"disks" | "smallest" | "from" | "to", number> & Steps} Call
 * @typedef {{ first: bigint, last: bigint }} Steps
 * @typedef {{ remaining: bigint, position: string, next: Move | null, calls: Call[] | null }} State
 * @typedef {Record<string, string>} Remedy
 * @typedef {{ lines: { mark: string | null, text: string }[], note: string }} Recursion
 * @typedef {{
 *   move: string, line: number, column: number, violation: string | null, stacks: number[][],
 *   made: Move, better: Move | null,
 * }} WrongMove
 * @typedef {{
 *   verdict: string, position: string, played: string, moves: string, shortest: string | null,
 *   skipped: number, notation: Notation, mistakes: WrongMove[], recursion: Recursion | null,
 *   reason: string, remedy: Remedy | null, doubts: { reason: string, remedy: Remedy }[],
 * }} Verdict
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
  429: "The service is getting too many requests. Wait a moment.",
  503: "The service is busy. Wait a moment.",
};

/** The statuses that find fault with what was asked. Any other, even a 403, tells of trouble. */
const REFUSALS = [400, 413, 414, 422];

/** A request that failed. Its message is a sentence to show. */
export class Problem extends Error {
  /**
   * @param {number} status 0 if no answer came.
   * @param {{
   *   reason?: string, detail?: string, code?: string, parameter?: string,
   *   line?: number, played?: string, position?: string,
   * }} body
   */
  constructor(status, body) {
    const unexplained = `The service could not answer (HTTP ${status}).`;
    super(BY_STATUS[status] ?? body.reason ?? body.detail ?? unexplained);
    this.status = status;
    this.body = body;
    /** Whether the same request might work later. */
    this.passing = !REFUSALS.includes(status);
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
 * @template Answer
 * @typedef {(query: URLSearchParams, signal: AbortSignal) => Promise<Answer>} Route
 */

/** @type {Route<Length>} */
export const count = async (query, signal) => {
  const { total, proven } = await ask("count", query, { signal });
  return { total: BigInt(total), proven };
};

/** @type {Route<State>} */
export const state = async (query, signal) => {
  const { remaining, calls = null, ...rest } = await ask("state", query, { signal });
  for (const call of calls ?? []) {
    [call.first, call.last] = [BigInt(call.first), BigInt(call.last)];
  }
  return { ...rest, remaining: BigInt(remaining), calls };
};

/** @type {Route<string>} A position to start from. */
export const random = async (query, signal) => (await ask("random", query, { signal })).start;

/** @type {Route<[from: number, to: number][]>} */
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
 * Fails as /solve would, but reads only the start of its answer.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @param {number} [bytes] How many are wanted. Without it, a busy service refuses.
 * @returns {Promise<{ size: number, text: string }>} `size` is 0 if the answer does not say.
 */
export function sample(query, signal, bytes = 0) {
  // With a range, a browser does not ask for gzip, which would hide the size.
  const headers = { Range: `bytes=0-${bytes || ""}` };
  return ask("solve", query, { signal, headers, cache: "no-store" }, async (response) => {
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let done = false; reader && !done && text.length < bytes; ) {
      const part = await reader.read();
      [text, done] = [text + (part.value ?? ""), part.done];
    }
    await reader?.cancel();
    const ranged = response.headers.get("Content-Range")?.split("/")[1];
    return { size: Number(ranged ?? response.headers.get("Content-Length")), text };
  });
}

/**
 * @param {URLSearchParams} query
 * @param {Blob} body A file goes as its bytes, so the service can name a wrong encoding.
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
export function verify(query, body, signal) {
  const options = { method: "POST", body, bytes: body.size, signal };
  return ask("verify", query, options).catch(async (error) => {
    if (error.message !== UNREACHABLE) {
      throw error;
    }
    // A browser reports a refused upload and an outage alike. This fails only in an outage.
    await ask("health", new URLSearchParams(), { signal, cache: "no-store" });
    throw new Problem(0, { detail: UPLOAD_DROPPED });
  });
}
