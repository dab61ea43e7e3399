// Owns the answer being checked: the pasted text, and a file. Neither erases the other.
import { byId } from "./dom.js";
import { keep, recall } from "./store.js";

/** A longer answer is checked, but the page does not look for its moves. */
const READ_UP_TO = 8e6;

const pasted = byId("pasted", HTMLTextAreaElement);
const picker = byId("file", HTMLInputElement);
const again = byId("check-file", HTMLButtonElement);

/** @type {File | null} */
let file = null;
/** @type {File | null} The file, if it was touched after the text. */
let chosen = null;

pasted.value = recall("answer", "");

export const hasAnswer = () => chosen !== null || pasted.value.trim() !== "";

/**
 * Fails with a DOMException if the file has changed on disk.
 * @returns {Promise<{ body: Blob, text: string, name?: string }>} `text` is empty if it is long.
 */
export async function readAnswer() {
  const [body, name] = [chosen ?? new Blob([pasted.value]), chosen?.name];
  const text = await body.slice(0, READ_UP_TO).text();
  return { body, name, text: body.size > READ_UP_TO ? "" : text.replace(/\r\n?/g, "\n") };
}

/**
 * Marks a place in the pasted text and scrolls to it. The caret and the focus stay where they are.
 * @param {{ line: number, column?: number, width?: number } | null} [place]
 */
export function markText(place) {
  pasted.classList.toggle("marked", Boolean(place) && !chosen);
  if (place && !chosen) {
    const { line, column = 0, width } = place;
    const { lineHeight, fontSize } = getComputedStyle(pasted);
    pasted.style.setProperty("--line-number", `${line}`);
    pasted.style.setProperty("--column", `${column}`);
    pasted.style.setProperty("--width", width ? `${width}ch` : "100%");
    pasted.scrollTop = line * parseFloat(lineHeight) - pasted.clientHeight / 2;
    // A fixed-width letter is 0.6 em wide, or near enough to scroll by.
    pasted.scrollLeft = column * 0.6 * parseFloat(fontSize) - pasted.clientWidth / 2;
  }
}

/**
 * @param {() => void} edited The answer has changed, and may not be complete.
 * @param {() => void} given It is ready to be checked.
 */
export function onAnswer(edited, given) {
  /** @param {File | null} source */
  function give(source) {
    chosen = source;
    given();
  }
  pasted.oninput = (event) => {
    keep("answer", pasted.value);
    chosen = null;
    edited();
    if (event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType)) {
      given();
    }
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
