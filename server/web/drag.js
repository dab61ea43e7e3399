// Turns a mouse, a pen or a finger on the pegs into clicks and drags.
import { byId } from "./dom.js";

/**
 * @typedef {object} Hand
 * @property {(peg: number) => void} choose A click, a tap, or a key on the peg's button.
 * @property {(peg: number, y: number) => void} grab A drag begins, at this height on the screen.
 * @property {(x: number, y: number) => void} carry In percent of the field, from the bottom left.
 * @property {(peg: number) => void} release 0 if it was not over the board.
 */

/** A pointer that strays no more pixels than this is tapping. */
const SLOP = 20;
/** A disk may be dropped this many pixels above or below the board. */
const REACH = 48;

const row = byId("pegs", HTMLElement);
const field = byId("disks", HTMLElement);

/** @param {Event} event */
const pegOf = ({ target }) => [...row.children].findIndex((peg) => peg === target) + 1;

/** @param {PointerEvent} event */
function pegUnder({ clientX, clientY }) {
  const { left, width, top, bottom } = row.getBoundingClientRect();
  const peg = Math.floor(((clientX - left) / width) * row.children.length) + 1;
  const near = clientY > top - REACH && clientY < bottom + REACH;
  return near && peg >= 1 && peg <= row.children.length ? peg : 0;
}

/**
 * @param {Hand} hand
 * @param {AbortSignal} signal Ends the listening.
 */
export function followPointer(hand, signal) {
  /** @type {PointerEvent | null} */
  let press = null;
  let dragged = false;

  /** @param {PointerEvent} event */
  function begin(event) {
    if (event.isPrimary && event.button === 0 && pegOf(event)) {
      [press, dragged] = [event, false];
    }
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== press?.pointerId) {
      return;
    }
    if (!dragged && Math.hypot(event.pageX - press.pageX, event.pageY - press.pageY) > SLOP) {
      dragged = true;
      hand.grab(pegOf(press), press.clientY);
    }
    if (dragged) {
      const { left, bottom, width, height } = field.getBoundingClientRect();
      hand.carry((100 * (event.clientX - left)) / width, (100 * (bottom - event.clientY)) / height);
    }
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== press?.pointerId) {
      return;
    }
    const completed = event.type === "pointerup";
    if (dragged) {
      hand.release(completed ? pegUnder(event) : 0);
    } else if (completed) {
      hand.choose(pegOf(press));
    }
    press = null;
  }

  /** @param {MouseEvent} event Counts only if a key made it, and so it has no `detail`. */
  function click(event) {
    if (pegOf(event) && event.detail === 0) {
      hand.choose(pegOf(event));
    }
  }

  row.addEventListener("pointerdown", begin, { signal });
  row.addEventListener("click", click, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
