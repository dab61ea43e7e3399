// Paces requests, and tells of them: a sign that one is slow, and a banner that says what went
// wrong, with a way on. Both lie over the page, so that nothing shifts.
import { Problem } from "./api.js";
import { byId } from "./dom.js";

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

/**
 * Runs only the latest of a stream of tasks, and spaces their starts. This is what keeps a dragged
 * slider or a held key under a proxy's rate limit, and a slow reply from overwriting a newer one.
 */
export class Errand {
  #gap;
  #started = -Infinity;
  #timer = 0;
  #running = new AbortController();

  /** Whether a task is waiting or under way. */
  busy = false;

  /**
   * @param {string} doing What the sign says if it is slow. Empty if nobody waits for it.
   * @param {number} [gap] The least time between two starts, in milliseconds.
   */
  constructor(doing, gap = 200) {
    this.doing = doing;
    this.#gap = gap;
  }

  /**
   * Replaces the task that is waiting, if any. When this one starts, the one before it is aborted.
   * @param {(signal: AbortSignal) => unknown} task
   * @param {(error: unknown) => void} [failed] Not called for a task that was aborted.
   * @param {number} [delay] The least time before it starts, in milliseconds.
   */
  run(task, failed = (error) => this.report(error, () => this.run(task)), delay = 0) {
    const start = async () => {
      this.#timer = 0;
      this.#running.abort();
      const { signal } = (this.#running = new AbortController());
      this.#started = performance.now();
      try {
        await task(signal);
      } catch (error) {
        if (!signal.aborted) {
          failed(error);
        }
      } finally {
        if (!signal.aborted && this.#timer === 0) {
          this.#setBusy(false);
        }
      }
    };
    clearNotice(this);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(start, Math.max(delay, this.#started + this.#gap - performance.now()));
    this.#setBusy(true);
  }

  cancel() {
    clearNotice(this);
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#running.abort();
    this.#setBusy(false);
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  report(error, retry) {
    if (!(error instanceof Problem)) {
      throw error;
    }
    showNotice(this, error.message, "Try again", retry);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    waiting[busy && this.doing ? "add" : "delete"](this);
    sign.textContent = [...waiting].at(-1)?.doing ?? "";
    sign.hidden = waiting.size === 0;
  }
}
