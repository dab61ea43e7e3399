// Watch's picture of the recursion: the calls that led to the move on the board, and that move.
import * as board from "./board.js";
import { byId, element, write } from "./dom.js";
import { ANIMATED_UP_TO } from "./playback.js";
import { exact, plural } from "./words.js";
/** @import { Call } from "./api.js" */
/** @import { Playback } from "./playback.js" */

/** The rows have no room for larger step numbers. */
const STEPS_BELOW = 10_000n;
const SEARCHED = "This solution was found by a search, which makes no calls.";
const NO_CALL = "This move is not part of any call.";
const UNCHOSEN = "Choose a call to single out its disks.";
const CHOSEN = "The other disks are faded. Choose the call again to undo that.";
const STILL = `The calls are holding still, as they do above ${ANIMATED_UP_TO} moves a second.`;

const stack = byId("stack", HTMLElement);
const list = byId("calls", HTMLElement);

/** How deep the chosen call is, or -1. The choice stays at that depth as the calls come and go. */
let depth = -1;

/**
 * @param {Call} call
 * @param {Call} [caller]
 */
function describeCall({ disks, smallest, from, to, first, last }, caller) {
  const place = first === caller?.first ? "first" : last === caller?.last ? "then" : "now";
  const range = disks > 1 ? `disks ${smallest}–${smallest + disks - 1}` : `disk ${smallest}`;
  const tower = `${smallest > 1 ? `${range},` : plural(disks, "disk")} ${from}→${to}`;
  return caller ? `so ${place} move ${tower}` : `Move ${tower}`;
}

function makeRow() {
  const choice = Object.assign(element("input", ""), { type: "radio", name: "call" });
  return element("label", "", choice, element("span", ""), element("small", ""));
}

/** @param {Call[]} calls Their rows are kept, so that one can be pressed or focused in play. */
function listCalls(calls) {
  [...list.children].slice(calls.length).forEach((row) => row.remove());
  calls.forEach((call, index) => {
    const [choice, words, steps] = (list.children[index] ?? list.appendChild(makeRow())).children;
    const { first, last } = call;
    const span = first === last ? `step ${first}` : `steps ${first}–${last}`;
    Object.assign(choice, { checked: index === depth });
    words.textContent = describeCall(call, calls[index - 1]);
    steps.textContent = calls[0].last < STEPS_BELOW ? span : "";
  });
  // The list rests at the chosen call, or else at the innermost one.
  const row = list.children[depth] ?? list.lastElementChild ?? list;
  const [{ top, bottom }, box] = [row.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += Math.min(top - box.top, 0) + Math.max(bottom - box.bottom, 0);
  countHidden();
}

function countHidden() {
  const rowHeight = list.scrollHeight / list.children.length;
  const above = Math.round(list.scrollTop / rowHeight);
  const below = Math.round((list.scrollHeight - list.scrollTop - list.clientHeight) / rowHeight);
  const sides = [above && `${exact(above)} more above`, below && `${exact(below)} more below`];
  write({ "calls-hidden": sides.filter(Boolean).join(", ") });
}

list.onscroll = countHidden;
new ResizeObserver(countHidden).observe(list);

export function clearCalls() {
  depth = -1;
  listCalls([]);
  write({ "calls-move": "", "calls-note": "" });
}

/** Until a call is chosen, Step over passes those that the outermost one makes. */
export const chosenDepth = () => (depth < 0 ? 1 : depth);

/** @param {Playback} playback */
export function showCalls(playback) {
  const { reel, shown, total, hurried } = playback;
  list.onclick = ({ target }) => {
    if (target instanceof HTMLInputElement) {
      const pressed = [...list.querySelectorAll("input")].indexOf(target);
      depth = pressed === depth ? -1 : pressed;
      showCalls(playback);
    }
  };
  if (stack.classList.toggle("still", hurried || reel?.calls === null)) {
    write({ "calls-note": STILL });
    board.single();
  } else if (reel && total > 0n) {
    // Before any move is made, the calls are those that lead to the first.
    const [calls, { disk, from, to }] = [reel.callsOf(shown || 1n), reel.move(shown || 1n)];
    const whyNone = playback.puzzle.pegs > 3 ? SEARCHED : NO_CALL;
    write({
      "calls-move": `${shown ? "Move" : "Next, move"} disk ${disk}, ${from}→${to}`,
      "calls-note": calls.length === 0 ? whyNone : calls[depth] ? CHOSEN : UNCHOSEN,
    });
    listCalls(calls);
    board.single(calls[depth]);
  }
}
