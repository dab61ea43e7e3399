// The form that chooses a puzzle. A field that the user or a link has set is never written to:
// the others follow it, and if two of them disagree, that is a mistake to show.
import { byId, write } from "./dom.js";
import { Mistake, POSITION, readPlaces, readPuzzle } from "./fields.js";
import { focusBoard, usingKeys } from "./keys.js";
import { MAX_DISKS, pegNames } from "./puzzle.js";
/** @import { Fields } from "./fields.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** @typedef {{ fields: Fields, chosen: string[] }} Draft `chosen` names the fields that are set. */

const form = byId("setup", HTMLFormElement);
const toggle = byId("change", HTMLButtonElement);
const controls = {
  n: byId("n", HTMLInputElement),
  pegs: byId("peg-count", HTMLSelectElement),
  rules: byId("rules", HTMLSelectElement),
  from: byId("from", HTMLSelectElement),
  to: byId("to", HTMLSelectElement),
  start: byId("start", HTMLInputElement),
  goal: byId("goal", HTMLInputElement),
};
const NAMES = /** @type {(keyof Fields)[]} */ (Object.keys(controls));
const ENDS = /** @type {const} */ ([["from", "start"], ["to", "goal"]]);

/** @type {Set<string>} */
let chosen = new Set();

/** The address cannot tell these: it leaves out a default, even one that was chosen. */
export const chosenFields = () => [...chosen];

/** Among those, a link's Disks. It follows a typed position, but not the size of an answer. */
export const LINKED_SIZE = "linked n";

export const isSizeChosen = () => ["n", LINKED_SIZE, "start", "goal"].some((it) => chosen.has(it));

const typed = () =>
  /** @type {Fields} */ (Object.fromEntries(NAMES.map((name) => [name, controls[name].value])));

/** @param {Fields} fields */
function show(fields) {
  for (const [end, position] of ENDS) {
    // A peg that was chosen stays on offer when there are fewer, to be marked as a mistake.
    const offered = Math.min(9, Math.max(Number(fields.pegs) || 9, Number(fields[end]) || 0));
    if (controls[end].length !== offered + 1) {
      const options = pegNames(offered).map((name) => new Option(`Peg ${name}`, name));
      controls[end].replaceChildren(...options, new Option("Position", POSITION));
    }
    controls[position].disabled = fields[end] !== POSITION;
  }
  for (const name of NAMES.filter((each) => controls[each].value !== fields[each])) {
    controls[name].value = fields[name];
  }
}

/**
 * @param {Fields} fields
 * @param {boolean} pegsChanged
 * @returns {Fields} With those that nobody has set made to agree with the rest.
 */
function followed(fields, pegsChanged) {
  /** @type {(name: keyof Fields, value: unknown) => unknown} */
  const suggest = (name, value) => chosen.has(name) || !value || (fields[name] = `${value}`);
  const given = ENDS.filter(([end, name]) => fields[end] === POSITION && chosen.has(name));
  const [one, other = one] = given.map(([, name]) => readPlaces(fields[name]));
  if (typeof one === "object" && typeof other === "object") {
    suggest("n", one.places.length === other.places.length && one.places.length);
    suggest("pegs", one.pegs ?? other.pegs);
  }
  // A position that nobody typed, such as Shuffle's, gives way to a tower when the size changes.
  const disks = Math.min(Number(fields.n), MAX_DISKS);
  /** @param {"start" | "goal"} name */
  const stands = (name) => chosen.has(name) || (!pegsChanged && fields[name].length === disks);
  const towers = ENDS.filter(([end, name]) => fields[end] !== POSITION || !stands(name));
  const onLast = fields.from === POSITION ? fields.to === "1" : fields.from === fields.pegs;
  const usual = { from: fields.to === "1" ? fields.pegs : "1", to: onLast ? "1" : fields.pegs };
  for (const [end, name] of towers) {
    suggest(end, usual[end]);
    const peg = Number(fields[end]) || Number(fields[name][0]) || 1;
    suggest(name, "".padEnd(disks, `${Math.min(peg, Number(fields.pegs))}`));
  }
  return fields;
}

/** @param {boolean} open On a small screen, the form shows only while it is open. */
function setOpen(open) {
  toggle.ariaExpanded = String(open);
  toggle.textContent = open ? "Done" : "Edit";
}

/** @returns {Puzzle | null} Null for a mistake, which is marked in the form. */
function read() {
  let [puzzle, mistake] = /** @type {[Puzzle | null, Mistake | null]} */ ([null, null]);
  try {
    puzzle = { ...readPuzzle(typed()), chosen: chosenFields() };
  } catch (error) {
    if (!(error instanceof Mistake)) {
      throw error;
    }
    mistake = error;
    setOpen(true);
  }
  NAMES.forEach((name) => (controls[name].ariaInvalid = String(name === mistake?.field)));
  write({ mistake: mistake?.message ?? "" });
  return puzzle;
}

/**
 * Replaces all that the form holds.
 * @param {Draft} draft
 */
export function fillForm({ fields, chosen: given }) {
  const unchanged = NAMES.filter((name) => controls[name].value === fields[name]);
  const kept = unchanged.filter((name) => chosen.has(name) && fields[name] !== POSITION);
  chosen = new Set([...given, ...kept]);
  for (const [end, position] of ENDS.filter(([each]) => fields[each] !== POSITION)) {
    fields[position] ||= fields[end]; // what choosing Position will start from
  }
  show(fields);
  return read();
}

/** Leaves the form for the board, unless it has a mistake to go to. */
function finish() {
  if (read()) {
    setOpen(false);
    focusBoard();
    scrollTo(0, 0);
  } else {
    Object.values(controls).find((each) => each.ariaInvalid === "true")?.focus();
  }
}

/**
 * @param {(puzzle: Puzzle | null, draft: Draft, typed: boolean) => void} edited Gets null for a
 *   mistake. `typed` tells a text field from a list.
 */
export function onEdit(edited) {
  form.addEventListener("input", ({ target }) => {
    NAMES.filter((name) => controls[name] === target).forEach((name) => chosen.add(name));
    show(followed(typed(), target === controls.pegs));
    edited(read(), { fields: typed(), chosen: chosenFields() }, target instanceof HTMLInputElement);
  });
}

// A choice is complete after Enter, or after a pointer has used a list or the arrows of Disks.
form.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement) {
    finish();
  }
});
form.addEventListener("change", ({ target }) => {
  const [, opened] = ENDS.find(([end]) => controls[end] === target) ?? [];
  if (usingKeys() || target !== document.activeElement) {
    return;
  }
  if (opened && !controls[opened].disabled) {
    controls[opened].focus();
    controls[opened].select();
  } else if (read()) {
    focusBoard();
  }
});
toggle.onclick = () => (toggle.ariaExpanded === "true" ? finish() : setOpen(true));
