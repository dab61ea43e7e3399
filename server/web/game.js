// A game, and the advice on it. It touches no element.
import * as api from "./api.js";
import { keep, recall } from "./dom.js";
import { after, queryOf, topDisk, withStart } from "./puzzle.js";
/** @import { Place, View } from "./app.js" */
/** @import { Move, Puzzle } from "./puzzle.js" */

/**
 * A move, or a return to where the game was after so many moves. Either can be undone. A
 * shuffle is a return to the start that also names the puzzle which it left.
 * @typedef {{ from: number, to: number } | { back: number, unshuffled?: Puzzle }} Act
 */

/**
 * The best way on, and where Watch can show it. If the position is too large to search, `back` is
 * after how many moves the game was last on the solution, or null if there is none to be on.
 * @typedef {{ remaining: bigint, next: Move | null, place: Place }} Way
 * @typedef {Way | { back: number | null }} Advice
 */

/** Each puzzle has one game, which is stored as it is played. */
export class Game {
  #puzzle;
  #key;
  /** @type {Act[]} */
  #acts;
  /** @type {string[]} The start, and the position after each move that counts. */
  #trail = [];

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
    this.#key = `game ${puzzle.pegs} ${puzzle.rules} ${puzzle.start} ${puzzle.goal}`;
    this.#acts = recall(this.#key, []);
    this.#replay();
  }

  get played() {
    return this.#trail.length - 1;
  }

  get position() {
    return this.#trail[this.played];
  }

  /** @returns {[from: number, to: number][]} The moves that count. */
  get moves() {
    return this.#trail.slice(1).map((position, step) => {
      const index = [...position].findIndex((peg, each) => peg !== this.#trail[step][each]);
      return [Number(this.#trail[step][index]), Number(position[index])];
    });
  }

  get won() {
    return this.position === this.#puzzle.goal;
  }

  /** @param {Act} act */
  do(act) {
    this.#acts.push(act);
    this.#apply(act);
    keep(this.#key, this.#acts);
  }

  /** @returns {Act | undefined} What was undone. */
  undo() {
    const act = this.#acts.pop();
    this.#replay();
    keep(this.#key, this.#acts);
    return act;
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   * @returns {Promise<Advice>}
   */
  async advise({ puzzle, measured }, signal) {
    const trail = [...this.#trail];
    // On more pegs a search may be refused, but a player who is on the solution needs none.
    const length = puzzle.pegs > 3 ? await measured : null;
    let back = null;
    if (length) {
      const pairs = await api.solve(queryOf(puzzle, { limit: BigInt(trail.length) }), signal);
      const moves = pairs.map(([from, to]) => ({ from, to }));
      const way = [puzzle.start];
      moves.forEach((move, step) => way.push(after(way[step], move)));
      back = trail.findLastIndex((position) => way.includes(position));
      const step = way.indexOf(trail[back]);
      if (back === trail.length - 1 && step < moves.length) {
        const next = { ...moves[step], disk: topDisk(way[step], moves[step].from) };
        const place = { puzzle, step: BigInt(step) };
        return { remaining: length.total - place.step, next, place };
      }
    }
    const rest = withStart(puzzle, trail[trail.length - 1]);
    const found = await api.state(queryOf(rest), signal).catch(api.unlessTooLarge);
    return found ? { ...found, place: { puzzle: rest, step: 0n } } : { back };
  }

  #replay() {
    this.#trail = [this.#puzzle.start];
    this.#acts.forEach((act) => this.#apply(act));
  }

  /** @param {Act} act */
  #apply(act) {
    if ("back" in act) {
      this.#trail.length = act.back + 1;
    } else {
      this.#trail.push(after(this.position, act));
    }
  }
}
