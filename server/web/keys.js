// Who gets a key, and where the focus goes when its control does.
//
// A text field keeps every key. Anywhere else the mode's keys go to the board, except that Space
// presses a control that was reached with Tab. ↑, ↓ and Enter are no mode's, so lists, buttons and
// the slider can always be worked.
import { byId } from "./dom.js";

const TEXT_FIELDS = "textarea, input:not([type=range], [type=radio])";
/** Held down, these run through a solution. Any other key acts once. */
const REPEATING = ["arrowleft", "arrowright"];

const board = byId("board", HTMLElement);

/** @type {string | null} The last key, or null if a pointer has been used since. */
let lastKey = null;
/** @type {Element} */
let focused = board;
let hasMadeWay = () => false;
let tabbed = false;

export const usingKeys = () => lastKey !== null;

export const focusBoard = () => board.focus({ preventScroll: true });

/** @param {(key: string) => (() => unknown) | undefined} actionOf By its name in lower case. */
export function onKey(actionOf) {
  addEventListener("keydown", (event) => {
    lastKey = event.key?.toLowerCase() ?? "";
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const key = !shortcut ? lastKey : lastKey === "z" && !event.shiftKey ? "undo" : "";
    const control = event.target instanceof Element ? event.target : board;
    if (control.matches(TEXT_FIELDS)) {
      return;
    }
    const pressing = key === " " && tabbed && control.matches("button, select, [type=radio]");
    const action = pressing ? undefined : actionOf(key);
    if (action || (key === "enter" && event.repeat)) {
      event.preventDefault();
    }
    if (action && (!event.repeat || REPEATING.includes(key))) {
      // Firefox lets a list act on a key whose default was prevented.
      if (!tabbed || control.matches("select")) {
        focusBoard();
      }
      action();
    }
  });
}

addEventListener("pointerdown", () => ([lastKey, tabbed] = [null, false]), { capture: true });
addEventListener("change", () => (tabbed = false));
addEventListener("focusin", ({ target }) => {
  focused = target instanceof Element ? target : board;
  tabbed = lastKey === "tab";
});

// The browser's own undo would change a field that has been left, and with it the puzzle.
addEventListener("beforeinput", (event) => {
  if (event.inputType.startsWith("history") && !document.activeElement?.matches(TEXT_FIELDS)) {
    event.preventDefault();
  }
});

/** @param {MouseEvent} event Ignored if it ends a double click on a button that has made way. */
function guardClick(event) {
  const button = event.target instanceof Element && event.target.closest("button:not(.peg)");
  const label = button && button.textContent;
  if (event.detail < 2) {
    hasMadeWay = () => !!button && (!button.checkVisibility() || button.textContent !== label);
  } else if (hasMadeWay()) {
    event.stopPropagation();
  }
}

addEventListener("click", guardClick, { capture: true });
new MutationObserver(() => {
  const stranded = document.activeElement === focused || document.activeElement === document.body;
  if (stranded && (!focused.checkVisibility() || focused.matches(":disabled"))) {
    focusBoard();
  }
}).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "disabled"],
});
