// The sign that a request is slow, and the banner that says what went wrong, with a way on. Both
// lie over the page, so that nothing shifts.
import { Problem } from "./api.js";
import { byId } from "./dom.js";
import { Latest } from "./latest.js";

const banner = byId("notice", HTMLElement);
const button = byId("notice-action", HTMLButtonElement);
const sign = byId("waiting", HTMLElement);

/** @type {Map<unknown, { sentence: string, label: string, action?: () => void }>} By owner. */
const notices = new Map();
/** @type {Set<Errand>} */
const waiting = new Set();

function render() {
  const latest = [...notices.values()].at(-1);
  byId("notice-text", HTMLElement).textContent = latest?.sentence ?? "";
  button.textContent = latest?.label ?? "";
  banner.hidden = !latest;
}

/**
 * @param {unknown} owner Has one notice at most, which only it or the user clears.
 * @param {string} sentence
 * @param {string} [label]
 * @param {() => void} [action]
 */
export function showNotice(owner, sentence, label = "OK", action) {
  notices.delete(owner);
  notices.set(owner, { sentence, label, action });
  render();
}

/** @param {unknown} owner */
export function clearNotice(owner) {
  if (notices.delete(owner)) {
    render();
  }
}

// An outage fails several requests, and one press tries them all again.
button.onclick = () => {
  const pressed = [...notices].filter(([, { label }]) => label === button.textContent);
  pressed.forEach(([owner]) => clearNotice(owner));
  pressed.forEach(([, { action }]) => action?.());
};

/** Requests that the user waits for: a slow one gets the sign, and a failed one a notice. */
export class Errand extends Latest {
  /**
   * @param {string} doing What the sign says.
   * @param {number} [gap]
   */
  constructor(doing, gap = 200) {
    super(gap);
    this.doing = doing;
  }

  /**
   * @param {(signal: AbortSignal) => unknown} task
   * @param {(error: unknown) => void} [failed]
   */
  run(task, failed = (error) => this.report(error, () => this.run(task))) {
    clearNotice(this);
    super.run(task, failed);
  }

  cancel() {
    clearNotice(this);
    super.cancel();
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry Offered if it might help.
   */
  report(error, retry) {
    if (!(error instanceof Problem)) {
      throw error;
    }
    if (error.passing) {
      showNotice(this, error.message, "Try again", retry);
    } else {
      showNotice(this, error.message);
    }
  }

  /**
   * @protected
   * @param {boolean} busy
   */
  setBusy(busy) {
    super.setBusy(busy);
    waiting[busy ? "add" : "delete"](this);
    sign.textContent = [...waiting].at(-1)?.doing ?? "";
    sign.hidden = waiting.size === 0;
  }
}
