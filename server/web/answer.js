// Owns the answer being checked: the pasted text, and a file. Neither erases the other.
import { byId, keep, recall, write } from "./dom.js";
/** @import { Remedy } from "./api.js" */

/** Of a longer answer, only so many bytes are looked in for a line to quote. */
const QUOTED_UP_TO = 8e6;
/** Characters to quote on each side of a place. */
const AROUND = 60;
// eslint-disable-next-line no-control-regex -- a terminal's codes, which a quote leaves out
const CODES = /\x1b\[[0-?]*[a-z]/gi;

const pasted = byId("pasted", HTMLTextAreaElement);
const picker = byId("file", HTMLInputElement);
const again = byId("check-file", HTMLButtonElement);

/** @type {File | null} */
let file = null;
/** @type {File | null} The file, if it was touched after the text. */
let chosen = null;

pasted.value = recall("answer", "");

/** @returns {string} The name of a file that was the answer until a reload lost it, or nothing. */
export const lostFile = () => (chosen ? "" : recall("file", ""));

/** @returns {Blob | null} */
export const answer = () =>
  chosen ?? (pasted.value.trim() && !lostFile() ? new Blob([pasted.value]) : null);

/**
 * What holds for this answer and not the next: the remedies taken, the size that it suggested, and
 * why it failed at the size before.
 * @returns {{ remedies?: Remedy, disks?: number, warning?: string }}
 */
export const settled = () => recall("settled", {});

/** @param {ReturnType<settled>} changes */
export const settle = (changes) => keep("settled", { ...settled(), ...changes });

/**
 * Fails with a DOMException if the file has changed on disk.
 * @param {Blob} body
 */
export const linesOf = async (body) => (await body.slice(0, QUOTED_UP_TO).text()).split(/\r\n?|\n/);

/**
 * Quotes a place in the answer, and marks it in the pasted text. The caret and the focus stay.
 * @param {string[]} [lines]
 * @param {{ line?: number, column?: number }} [place] Both count from 1.
 */
export function markText(lines = [], { line = 0, column = 1 } = {}) {
  const letters = [...(lines[line - 1] ?? "").slice(0, 2 * (column + AROUND))];
  const before = letters.slice(0, column - 1).slice(-AROUND).join("").replace(CODES, "");
  const marked = letters.slice(column - 1, column + AROUND).join("").replace(CODES, "");
  write({ "quote-line": `Line ${line}`, "quote-before": before, "quote-marked": marked });
  byId("quote", HTMLElement).hidden = !marked;
  if (pasted.classList.toggle("marked", line > 0 && !chosen)) {
    pasted.style.setProperty("--line-number", `${line}`);
    pasted.style.setProperty("--column", `${column}`);
    const { backgroundPositionX, backgroundPositionY } = getComputedStyle(pasted);
    pasted.scrollTop = parseFloat(backgroundPositionY) - pasted.clientHeight / 3;
    pasted.scrollLeft = parseFloat(backgroundPositionX) - pasted.clientWidth / 2;
  }
}

/** @param {(ready: boolean) => void} changed The answer is not ready while it is typed. */
export function onAnswer(changed) {
  /** @param {File | null} source */
  function give(source, ready = true) {
    keep("settled", source === chosen && !lostFile() ? settled() : {});
    chosen = source;
    keep("file", source?.name ?? "");
    changed(ready);
  }
  pasted.oninput = (event) => {
    keep("answer", pasted.value);
    keep("settled", {});
    give(null, event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType));
  };
  picker.onchange = () => {
    const [picked] = picker.files ?? [];
    // Emptied, or choosing the same file after an edit would not count as a change.
    picker.value = "";
    if (picked) {
      again.textContent = `Check ${picked.name}`;
      again.hidden = false;
      give((file = picked));
    }
  };
  byId("choose", HTMLElement).onclick = () => picker.click();
  byId("check-text", HTMLElement).onclick = () => give(null);
  again.onclick = () => give(file);
}
