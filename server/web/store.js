// What must outlive a reload: games and pasted text. Each tab of the browser has its own.

/** @type {Map<string, unknown>} Serves alone where the browser's storage is full or forbidden. */
const memory = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return memory.get(key) ?? JSON.parse(sessionStorage.getItem(`hanoi ${key}`) ?? "");
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  memory.set(key, value);
  try {
    // Removed first, so that a value that does not fit leaves no older one behind.
    sessionStorage.removeItem(`hanoi ${key}`);
    sessionStorage.setItem(`hanoi ${key}`, JSON.stringify(value));
  } catch {
    // `memory` has it until the page is closed.
  }
}
