// The form that chooses a puzzle. Its text is the user's: an edit changes only those other fields
// that have not been typed in.
import { byId } from "./dom.js";
import { Mistake, POSITION, readPlaces, readPuzzle } from "./fields.js";
import { focusBoard, usingKeys } from "./keys.js";
import { MAX_DISKS, pegNames } from "./puzzle.js";
/** @import { Fields } from "./fields.js" */
/** @import { Puzzle } from "./puzzle.js" */

const form = byId("setup", HTMLFormElement);
const controls = {
  n: byId("n", HTMLInputElement),
  pegs: byId("peg-count", HTMLSelectElement),
  rules: byId("rules", HTMLSelectElement),
  from: byId("from", HTMLSelectElement),
  to: byId("to", HTMLSelectElement),
  start: byId("start", HTMLInputElement),
  goal: byId("goal", HTMLInputElement),
};
/** A position that has not been typed in is its `model`, cut or extended to the number of disks. */
const ends = [
  { peg: controls.from, position: controls.start, model: "" },
  { peg: controls.to, position: controls.goal, model: "" },
];

/** How many pegs From and To offer. */
let offered = 0;

/** @param {string[]} values For From and To. One that is not on offer leaves its list blank. */
function showEnds(values) {
  offered = Number(controls.pegs.value || 9);
  ends.forEach(({ peg, position }, index) => {
    if (peg.length !== offered + 1) {
      const options = pegNames(offered).map((name) => new Option(`Peg ${name}`, name));
      peg.replaceChildren(...options, new Option("Position", POSITION));
    }
    peg.value = values[index];
    position.disabled = peg.value !== POSITION;
  });
}

/**
 * Lets Disks, and for stacks Pegs, follow a position, unless the other typed position disagrees.
 * @param {(typeof ends)[number]} edited
 */
function followPosition(edited) {
  edited.model = "";
  const typed = ends.filter(({ position, model }) => !position.disabled && !model);
  const [one, other = one] = typed.map(({ position }) => readPlaces(position.value));
  if (typeof one !== "string" && typeof other !== "string") {
    if (one.places.length > 0 && one.places.length === other.places.length) {
      controls.n.value = String(one.places.length);
    }
    controls.pegs.value = String(one.pegs ?? other.pegs ?? controls.pegs.value);
  }
}

/** @param {EventTarget | null} edited */
function followPegs(edited) {
  const last = Number(controls.pegs.value || offered);
  let [from, to] = ends.map(({ peg }) => peg.value);
  if (last !== offered) {
    from = Number(from) > last ? "1" : from;
    to = Number(to) > last || Number(to) === offered ? `${last}` : to;
  }
  if (Number(from) && from === to) {
    const other = from === "1" ? `${last}` : "1";
    [from, to] = edited === controls.to ? [other, to] : [from, other];
  }
  showEnds([from, to]);
}

function followDisks() {
  const disks = controls.n.valueAsNumber;
  for (const end of ends.filter(({ model }) => model && disks >= 0 && disks <= MAX_DISKS)) {
    end.model = Number(end.peg.value) ? end.peg.value : end.model;
    end.position.value = end.model.slice(0, disks).padEnd(disks, end.model.at(-1));
  }
}

/** @returns {Puzzle | Mistake} A mistake is also marked in the form. */
function read() {
  const entries = Object.entries(controls);
  const fields = Object.fromEntries(entries.map(([name, { value }]) => [name, value]));
  let result;
  try {
    result = readPuzzle(/** @type {Fields} */ (fields));
  } catch (error) {
    if (!(error instanceof Mistake)) {
      throw error;
    }
    result = error;
  }
  const mistake = result instanceof Mistake ? result : null;
  entries.forEach(([name, control]) => (control.ariaInvalid = String(name === mistake?.field)));
  byId("mistake", HTMLElement).textContent = mistake?.message ?? "";
  return result;
}

/**
 * Replaces all that the form holds.
 * @param {Fields} fields
 */
export function fillForm(fields) {
  for (const name of /** @type {const} */ (["n", "pegs", "rules", "start", "goal"])) {
    controls[name].value = fields[name];
  }
  showEnds([fields.from, fields.to]);
  const result = read();
  // The positions in a link with a mistake are still to be corrected, so they count as typed.
  const models = result instanceof Mistake ? [] : [result.start, result.goal];
  ends.forEach((end, index) => (end.model = models[index] || (end.position.disabled ? "1" : "")));
  followDisks();
  return result;
}

/** Goes to the field with a mistake, or else the first. */
export function focusForm() {
  form.scrollIntoView({ block: "nearest" });
  (Object.values(controls).find((each) => each.ariaInvalid === "true") ?? controls.n).focus();
}

/**
 * @param {(puzzle: Puzzle | null, more: boolean) => void} edited Gets null for a mistake. `more`
 *   says that the same visit to a field has already given a puzzle.
 */
export function onEdit(edited) {
  let more = false;
  form.addEventListener("focusout", () => (more = false));
  form.addEventListener("input", ({ target }) => {
    ends.filter(({ position }) => position === target).forEach(followPosition);
    followPegs(target);
    followDisks();
    const result = read();
    const typing = target instanceof HTMLInputElement;
    edited(result instanceof Mistake ? null : result, more && typing);
    more = typing && (more || !(result instanceof Mistake));
  });
  // A choice is complete after Enter, or after a pointer has used a list or the arrows of Disks.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
      return read() instanceof Mistake ? focusForm() : focusBoard({ preventScroll: false });
    }
  });
  form.addEventListener("change", ({ target }) => {
    const opened = ends.find(({ peg, position }) => peg === target && !position.disabled);
    if (usingKeys() || target !== document.activeElement) {
      return;
    }
    if (opened) {
      opened.position.focus();
      opened.position.select();
    } else if (!(read() instanceof Mistake)) {
      focusBoard();
    }
  });
}
