// The page's address. Its query is the API's own, and the fragment is the mode.
import { FORMATS } from "./api.js";
import { POSITION, readPeg, readPlaces } from "./fields.js";
import { LINKED_SIZE } from "./setup.js";
/** @import { Fields } from "./fields.js" */
/** @import { Notation } from "./notation.js" */
/** @import { Draft } from "./setup.js" */

/** What the API ignores, and what sites add to a link that is shared through them. */
const IGNORED = /^(_|utm_|[a-z]+clid$)/;
const KNOWN = /^(n|pegs|rules|from|to|start|goal|step|format|template|labels)$/;
/** @type {Record<string, string>} A parameter, and the one that cannot go with it. */
const RIVALS = { from: "start", start: "from", to: "goal", goal: "to", format: "template" };

// Safari throws if the address changes over 100 times in 30 seconds. So writes are paid for at one
// in GAP milliseconds, and a write waits if it would be more than its CREDIT of writes ahead.
const GAP = 500;
/** Playback and the slider stream without end, so they must leave credit for keystrokes. */
const CREDIT = { push: Infinity, replace: 35, stream: 10 };
/** @typedef {keyof typeof CREDIT} Write A push leaves the last address for Back. */

/** When all the writes so far will have been paid for. */
let paidAt = 0;
let timer = 0;
/** @type {{ url: string, state: object } | undefined} */
let unwritten;

/**
 * @param {string} name
 * @param {string} value
 * @param {Record<string, string>} earlier
 * @returns {string} Why a parameter has no place in the page, or nothing.
 */
function flawOf(name, value, earlier) {
  if (!KNOWN.test(name)) {
    return "is not a setting of this page";
  }
  if (name in earlier || RIVALS[name] in earlier || (name === "template" && earlier.format)) {
    return "clashes with an earlier setting";
  }
  if (name === "step" && !/^\d+$/.test(value)) {
    return "is not a whole number";
  }
  return name === "format" && !FORMATS.includes(value.toLowerCase()) ? "is not a format" : "";
}

/**
 * Fills in what a link leaves out.
 * @param {Record<string, string>} given
 * @returns {Fields}
 */
function withDefaults({ n, pegs, rules = "classic", from = "1", to, start = "", goal = "" }) {
  const positions = [start, goal].filter(Boolean).map(readPlaces);
  const read = positions.filter((each) => typeof each !== "string");
  pegs ??= String(read.find((each) => each.pegs)?.pegs ?? 3);
  to ??= readPeg(from) === Number(pegs) ? "1" : pegs;
  return {
    n: n ?? String(read[0]?.places.length ?? 5),
    pegs: pegs.replace(/^0+/, ""),
    rules: rules.toLowerCase(),
    from: start ? POSITION : String(readPeg(from)),
    to: goal ? POSITION : String(readPeg(to)),
    start,
    goal,
  };
}

/**
 * Tidies a query as the API does. `remark` tells of a parameter that had to be left out.
 * @param {string} search
 * @returns {{ draft: Draft, step: bigint, notation: Notation, remark: string }}
 */
export function readLink(search) {
  /** @type {Record<string, string>} */
  const given = {};
  let remark = "";
  for (const [rawName, rawValue] of new URLSearchParams(search)) {
    const [name, value] = [rawName.trim().toLowerCase(), rawValue.trim()];
    if (value && !IGNORED.test(name)) {
      const flaw = flawOf(name, value, given);
      if (flaw) {
        remark ||= `The link's “${`${name}=${value}`.slice(0, 40)}” ${flaw}, so it was left out.`;
      } else {
        given[name] = name === "template" ? rawValue : value;
      }
    }
  }
  const { step = "0", format, template, labels } = given;
  const notation = { format: format?.toLowerCase(), template, labels };
  const chosen = ["from", "to", "start", "goal"].filter((name) => name in given);
  chosen.push(...(given.n ? [LINKED_SIZE] : []));
  return { draft: { fields: withDefaults(given), chosen }, step: BigInt(step), notation, remark };
}

const written = () => ({ url: location.search + location.hash, state: history.state });

/**
 * Changes the address. A write that is still waiting when the page unloads is dropped, because
 * Chromium would reload the old address, and without its state.
 * @param {string} url
 * @param {object} state
 * @param {Write} how
 */
export function writeAddress(url, state, how) {
  if (how === "push") {
    flush("replaceState");
  }
  const isNew = how === "push" || JSON.stringify({ url, state }) !== JSON.stringify(written());
  unwritten = isNew ? { url, state } : undefined;
  const wait = paidAt - performance.now() - CREDIT[how] * GAP;
  clearTimeout(timer);
  if (wait > 0) {
    timer = setTimeout(() => flush("replaceState"), wait);
  } else {
    flush(how === "push" ? "pushState" : "replaceState");
  }
}

/** @param {object} changes To the state of this history entry, which keeps its address. */
export function amendState(changes) {
  const { url, state } = unwritten ?? written();
  writeAddress(url, { ...state, ...changes }, "replace");
}

/** @param {"pushState" | "replaceState"} method */
function flush(method) {
  if (unwritten) {
    history[method](unwritten.state, "", unwritten.url);
    paidAt = Math.max(paidAt, performance.now()) + GAP;
    unwritten = undefined;
  }
}

// What was meant for the entry that has just been left must not land on this one.
addEventListener("popstate", () => (unwritten = undefined));
