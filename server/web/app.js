// Owns the puzzle. A link, the form or a mode chooses it, and it is shown at once: only its length
// has to come from the service. Runs one mode at a time, and writes the address back.
import { pushAddress, readLink, replaceAddress } from "./address.js";
import * as api from "./api.js";
import { reading, startCheck } from "./check.js";
import { byId } from "./dom.js";
import { fieldsOf, Mistake, readPuzzle } from "./fields.js";
import { onKey } from "./keys.js";
import { clearNotice, Errand, showNotice } from "./notice.js";
import { startPlay } from "./play.js";
import { queryOf } from "./puzzle.js";
import { fillForm, focusForm, onEdit } from "./setup.js";
import { showTakeaway, writing } from "./takeaway.js";
import { startWatch } from "./watch.js";
import { describeLength, describePuzzle } from "./words.js";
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
 * @property {() => void} [edited] The form has been edited, so no reply may choose a puzzle.
 */

/**
 * What a mode can ask of the page.
 * @typedef {object} Host
 * @property {(place: Place) => void} shows Says what the board shows.
 * @property {(puzzle: Puzzle) => void} open Changes the puzzle.
 * @property {(place: Place) => void} finish Has Watch play on from a game's position.
 */

/** @typedef {(url: string, state: unknown) => void} Writer */

/** @type {Record<string, (view: View, host: Host) => Mode>} */
const MODES = { watch: startWatch, play: startPlay, check: startCheck };

const measurer = new Errand("Counting the moves…", 300);

/** @type {View} */
let view;
/** @type {Mode | undefined} */
let mode;
let modeName = "watch";
/** A link with a mistake stays in the address until the user goes on from it. */
let mistaken = false;

/** @param {Writer} write */
function record(write = replaceAddress) {
  mistaken &&= write === replaceAddress;
  if (!mistaken) {
    const notation = (modeName === "check" ? reading : writing).value;
    const query = queryOf(view.puzzle, { step: view.step, ...notation });
    const state = { game: view.game, reading: reading.typed, writing: writing.typed };
    write(`?${query}${modeName === "watch" ? "" : `#${modeName}`}`, state);
  }
}

/** @param {Puzzle} puzzle */
const isShown = (puzzle) => view && `${queryOf(puzzle)}` === `${queryOf(view.puzzle)}`;

/**
 * @param {Puzzle} puzzle
 * @param {bigint} [step]
 * @param {Puzzle} [game]
 */
function choose(puzzle, step = 0n, game) {
  const line = byId("length", HTMLElement);
  const measured = new Promise((resolve) => {
    measurer.cancel();
    measurer.run(async (signal) => {
      view.length = await api.count(queryOf(puzzle), signal).catch(api.unlessTooLarge);
      line.textContent = describeLength(view.length);
      resolve(view.length);
    });
  });
  view = { puzzle, step, game, measured };
  line.textContent = "…";
  byId("title", HTMLElement).textContent = describePuzzle(puzzle);
  document.title = `${describePuzzle(puzzle)} · Tower of Hanoi`;
}

/**
 * @param {string} name
 * @param {Writer} write
 */
function start(name, write) {
  mode?.stop();
  modeName = name;
  clearNotice("link");
  record(write);
  for (const each of Object.keys(MODES)) {
    byId(`${each}-panel`, HTMLElement).hidden = each !== name;
    byId(`${each}-tab`, HTMLElement).ariaCurrent = each === name ? "page" : null;
  }
  host.shows({ puzzle: view.puzzle, step: name === "watch" ? view.step : 0n });
  mode = MODES[name](view, host);
}

/** @type {Host} */
const host = {
  shows(place) {
    showTakeaway(view, place, modeName === "check" ? reading : null);
    record();
  },
  open(puzzle) {
    fillForm(fieldsOf(puzzle));
    choose(puzzle);
    start(modeName, pushAddress);
  },
  finish({ puzzle, step }) {
    fillForm(fieldsOf(puzzle));
    choose(puzzle, step, view.puzzle);
    start("watch", pushAddress);
    mode?.keys[" "]();
  },
};

function openAddress() {
  const { fields, step, remark } = readLink(location.search);
  const puzzle = fillForm(fields);
  const name = location.hash.slice(1).toLowerCase();
  mistaken = puzzle instanceof Mistake;
  if (puzzle instanceof Mistake) {
    choose(view?.puzzle ?? readPuzzle(readLink("").fields));
  } else {
    choose(puzzle, step, history.state?.game);
  }
  start(Object.hasOwn(MODES, name) ? name : "watch", replaceAddress);
  if (puzzle instanceof Mistake) {
    showNotice("link", `The link has a mistake. ${puzzle.message}`, "Correct it", focusForm);
  } else if (remark) {
    showNotice("link", remark);
  }
}

onEdit((puzzle, more) => {
  mode?.edited?.();
  clearNotice("link");
  if (puzzle && (mistaken || !isShown(puzzle))) {
    choose(puzzle);
    start(modeName, more ? replaceAddress : pushAddress);
  }
});

for (const name of Object.keys(MODES)) {
  byId(`${name}-tab`, HTMLElement).onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) {
      return;
    }
    event.preventDefault();
    if (name !== modeName) {
      if (view.game) {
        fillForm(fieldsOf(view.game));
        choose(view.game);
      }
      start(name, pushAddress);
    }
  };
}

onKey((key) => mode?.keys[key]);
byId("change", HTMLElement).onclick = focusForm;
addEventListener("popstate", openAddress);

// A notation is read once: Back and Forward change the puzzle, and leave what has been typed.
const { notation } = readLink(location.search);
const checking = location.hash.toLowerCase() === "#check";
reading.typed = history.state?.reading ?? (checking ? notation : {});
writing.typed = history.state?.writing ?? notation;
for (const fields of [reading, writing]) {
  fields.addEventListener("change", () => record());
}
openAddress();
