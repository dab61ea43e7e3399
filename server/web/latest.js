/**
 * Runs only the latest of a stream of tasks, and spaces their starts. This is what keeps a dragged
 * slider or a held key under a proxy's rate limit, and a slow reply from overwriting a newer one.
 */
export class Latest {
  #gap;
  #started = -Infinity;
  #timer = 0;
  #running = new AbortController();

  /** Whether a task is waiting or under way. */
  busy = false;

  /** @param {number} gap The least time between two starts, in milliseconds. */
  constructor(gap) {
    this.#gap = gap;
  }

  /**
   * Replaces the task that is waiting, if any. When this one starts, the one before it is aborted.
   * @param {(signal: AbortSignal) => unknown} task
   * @param {(error: unknown) => void} [failed] Not called for a task that was aborted.
   * @param {number} [delay] The least time before it starts, in milliseconds.
   */
  run(task, failed = reportError, delay = 0) {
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
          this.setBusy(false);
        }
      }
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(start, Math.max(delay, this.#started + this.#gap - performance.now()));
    this.setBusy(true);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#running.abort();
    this.setBusy(false);
  }

  /**
   * @protected
   * @param {boolean} busy
   */
  setBusy(busy) {
    this.busy = busy;
  }
}
