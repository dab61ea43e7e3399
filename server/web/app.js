// Owns the puzzle. A link, the form or a mode chooses it, and it is shown at once: only its length
// has to come from the service. Runs one mode at a time, and writes the address back.
import { amendState, readLink, writeAddress } from "./address.js";
import * as api from "./api.js";
import { howToRead, reading, startCheck } from "./check.js";
import { byId, write } from "./dom.js";
import { clearNotice, Errand, showNotice } from "./errand.js";
import { onKey } from "./keys.js";
import { startPlay } from "./play.js";
import { queryOf } from "./puzzle.js";
import { chosenFields, fillForm, onEdit } from "./setup.js";
import { showTakeaway, writing } from "./takeaway.js";
import { startWatch } from "./watch.js";
import { describeLength, describePuzzle } from "./words.js";
/** @import { Write } from "./address.js" */
/** @import { Length } from "./api.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * A step of a puzzle's solution.
 * @typedef {{ puzzle: Puzzle, step: bigint }} Place
 */

/**
 * What the page is showing.
 * @typedef {object} View
 * @property {Puzzle} puzzle
 * @property {bigint} step Where Watch is.
 * @property {Length | null} [length] Null if too large to search, and missing until it is known.
 * @property {Promise<Length | null>} measured Gives `length`, after as many tries as that takes.
 * @property {Puzzle} [game] The puzzle of the game that Watch is finishing.
 */

/**
 * A mode that is running. Starting one again replaces its handlers, which are `on…` properties.
 * @typedef {object} Mode
 * @property {Record<string, () => unknown>} keys By the key's name in lower case.
 * @property {() => void} stop
 */

/**
 * What a mode can ask of the page.
 * @typedef {object} Host
 * @property {(place: Place, how?: Write) => void} shows Says what the board shows.
 * @property {typeof open} open Changes the puzzle.
 * @property {(place: Place) => void} finish Has Watch play on from a game's position.
 */

/** @type {Record<string, (view: View, host: Host) => Mode>} */
const MODES = { watch: startWatch, play: startPlay, check: startCheck };

const measurer = new Errand("Counting the moves…", 300);
const main = byId("main", HTMLElement);

/** @type {View} */
let view;
/** @type {Mode | undefined} None runs while the form has a mistake. */
let mode;
let modeName = "watch";
/** The query of the puzzle that the address names, or nothing for a link with a mistake. */
let subject = "";
/** Whether this history entry was made by typing that is still going on, and may replace it. */
let typing = false;

/** @param {Write} how */
function record(how = "replace") {
  const notation = (modeName === "check" ? reading : writing).value;
  const query = queryOf(view.puzzle, { step: view.step, ...notation });
  const form = { chosen: chosenFields(), reading: reading.typed, writing: writing.typed };
  const state = { game: view.game, ...form };
  writeAddress(`?${query}${modeName === "watch" ? "" : `#${modeName}`}`, state, how);
}

/**
 * @param {Puzzle} puzzle
 * @param {Pick<Partial<View>, "step" | "game">} [more]
 */
function choose(puzzle, { step = 0n, game } = {}) {
  const measured = new Promise((resolve) => {
    measurer.cancel();
    measurer.run(async (signal) => {
      view.length = await api.count(queryOf(puzzle), signal).catch(api.unlessTooLarge);
      write({ length: describeLength(view.length) });
      resolve(view.length);
    });
  });
  view = { puzzle, step, game, measured };
  subject = `${queryOf(puzzle)}`;
  write({ title: describePuzzle(puzzle), length: "…" });
  document.title = `${describePuzzle(puzzle)} · Tower of Hanoi`;
}

/** @param {boolean} mistaken Whether the form has a mistake, and so there is no puzzle to show. */
function stop(mistaken) {
  mode?.stop();
  mode = undefined;
  clearNotice("link");
  main.classList.toggle("mistaken", mistaken);
  if (mistaken) {
    measurer.cancel();
    write({ title: "No puzzle to show", length: "Correct the marked field." });
  }
}

/** @param {"push" | "replace"} how */
function start(how) {
  stop(false);
  record(how);
  for (const each of Object.keys(MODES)) {
    byId(`${each}-panel`, HTMLElement).hidden = each !== modeName;
    byId(`${each}-tab`, HTMLElement).ariaCurrent = each === modeName ? "page" : null;
  }
  host.shows({ puzzle: view.puzzle, step: modeName === "watch" ? view.step : 0n });
  mode = MODES[modeName](view, host);
}

/**
 * Goes on to a puzzle that was not typed.
 * @param {Puzzle} puzzle
 * @param {Parameters<typeof choose>[1]} [more]
 * @param {"push" | "replace"} [how]
 */
function open(puzzle, more, how = "push") {
  fillForm({ fields: readLink(`${queryOf(puzzle)}`).draft.fields, chosen: puzzle.chosen ?? [] });
  choose(puzzle, more);
  start(how);
}

/** @type {Host} */
const host = {
  shows(place, how) {
    showTakeaway(view, place, modeName === "check" ? howToRead() : null);
    record(how);
  },
  open,
  finish({ puzzle, step }) {
    modeName = "watch";
    open(puzzle, { step, game: view.puzzle });
    mode?.keys[" "]();
  },
};

function openAddress() {
  const { draft, step, remark } = readLink(location.search);
  const name = location.hash.slice(1).toLowerCase();
  modeName = Object.hasOwn(MODES, name) ? name : "watch";
  draft.chosen = history.state?.chosen ?? draft.chosen;
  const puzzle = fillForm(draft);
  subject = puzzle ? `${queryOf(puzzle)}` : "";
  typing = false;
  const halfTyped = history.state?.halfTyped;
  if (puzzle && !halfTyped) {
    choose(puzzle, { ...history.state, step });
    start("replace");
  } else {
    fillForm(halfTyped ?? draft);
    stop(true);
  }
  if (remark) {
    showNotice("link", remark);
  }
}

onEdit((puzzle, draft, typed) => {
  amendState({ halfTyped: puzzle ? undefined : draft });
  if (!puzzle) {
    stop(true);
  } else if (`${queryOf(puzzle)}` !== subject) {
    choose(puzzle);
    start(typing ? "replace" : "push");
    typing = typed;
  } else if (!mode) {
    choose(puzzle, { ...history.state, step: readLink(location.search).step });
    start("replace");
  }
});

for (const name of Object.keys(MODES)) {
  byId(`${name}-tab`, HTMLElement).onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) {
      return;
    }
    event.preventDefault();
    if (name !== modeName) {
      modeName = name;
      return view.game ? open(view.game) : start("push");
    }
  };
}

onKey((key) => mode?.keys[key]);
addEventListener("popstate", openAddress);
addEventListener("focusout", () => (typing = false));

// A notation is read once: Back and Forward change the puzzle, and leave what has been typed.
const { notation } = readLink(location.search);
const checking = location.hash.toLowerCase() === "#check";
reading.typed = history.state?.reading ?? (checking ? notation : {});
writing.typed = history.state?.writing ?? notation;
for (const fields of [reading, writing]) {
  fields.addEventListener("change", () => mode && record());
}
// Until here the page shows no field, so nothing that was typed can be overwritten.
main.hidden = false;
openAddress();
