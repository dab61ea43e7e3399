// Finds the moves in an answer that the service has judged, so that the board can show one. It
// follows the verdict's notation, and gives up unless its moves lead to the verdict's position.
import { readPeg } from "./fields.js";
import { after, MAX_DISKS, pegNames, towerPeg, violationOf, withTower } from "./puzzle.js";
/** @import { Verdict } from "./api.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** @typedef {{ from: number, to: number, index: number, text: string }} Written */

/** @type {Record<string, string>} The formats that are lines. The others are lists. */
const TEMPLATES = {
  jungol: "{disk} : {from} -> {to}",
  korean: "{disk}번 원판을 {from}번 기둥에서 {to}번 기둥으로 이동",
  english: "Move disk {disk} from peg {from} to peg {to}",
  baekjoon: "{from} {to}",
};
const NUMBER = "(?<!\\d)\\d+(?!\\d)";
const GAP = "[^\\S\\n]*";
// eslint-disable-next-line no-control-regex -- a terminal's colour codes begin with Escape
const COLOUR = /\x1b\[[\d;]*m/g;

/** @param {string} text */
const escape = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * Spacing, letter case, a final stop and Korean particles are free, as they are for the service.
 * @param {string} template
 * @param {string[]} names
 */
function patternOf(template, names) {
  const words = names.filter((name) => /\D/.test(name)).sort((a, b) => b.length - a.length);
  const peg = [...words.map(escape), NUMBER, "[a-z]"].join("|");
  /** @type {Record<string, string>} */
  const special = {
    "{from}": `(?<from>${peg})`,
    "{to}": `(?<to>${peg})`,
    "{disk}": NUMBER,
    "{step}": NUMBER,
    을: "[을를]",
    를: "[을를]",
    로: "으?로",
    으로: "으?로",
  };
  const pieces = template.replace(/[.。]\s*$/, "").match(/\{(from|to|disk|step)\}|으로|\S/gu) ?? [];
  const body = pieces.map((piece) => special[piece] ?? escape(piece)).join(GAP);
  return new RegExp(`(?<![a-z])${body}(?![a-z]).*`, "giu");
}

/**
 * @param {string} group Such as `[1, 0, 2]` or `{'from': 'A', 'to': 'C'}`.
 * @returns {(string | undefined)[]} The names of its two pegs.
 */
function pegsIn(group) {
  const items = group.slice(1, -1).replace(/["']/g, "").split(",");
  const pairs = items.map((item) => item.split(":").map((part) => part.trim()));
  const keyed = ["from", "to"].map((key) => pairs.find(([name]) => name === key));
  return (keyed[0] ? keyed : pairs.slice(-2)).map((pair) => pair?.at(-1));
}

/**
 * @param {string} text
 * @param {Verdict["notation"]} notation
 * @param {string[]} names
 * @returns {Written[]} All that looks like a move. A peg that has no such name is 0.
 */
function findMoves(text, { format = "", template = TEMPLATES[format] }, names) {
  const known = names.map((name) => name.toLowerCase());
  const plain = `${names}` === `${pegNames(names.length)}`;
  const pegOf = (name = "") => (plain ? readPeg(name) || 0 : known.indexOf(name.toLowerCase()) + 1);
  const pattern = template ? patternOf(template, names) : /[[({][^[\](){}]*[\])}]/g;
  return Array.from(text.matchAll(pattern), ({ 0: found, index, groups }) => {
    const [from, to] = groups ? [groups.from, groups.to] : pegsIn(found);
    return { from: pegOf(from), to: pegOf(to), index, text: found };
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Written[]} moves
 * @param {number} first
 * @param {number} count
 * @returns {string | null} Where they lead, or null if one is illegal.
 */
function replay(puzzle, moves, first, count) {
  let position = puzzle.start;
  for (let index = first; index < first + count; index++) {
    if (violationOf(puzzle, position, moves[index])) {
      return null;
    }
    position = after(position, moves[index]);
  }
  return position;
}

export class Transcript {
  #text;
  #puzzle;
  #listed;
  /** @type {Written[]} Empty if they were not found. */
  moves = [];

  /**
   * @param {string} text
   * @param {Puzzle} puzzle
   * @param {Verdict} verdict
   * @param {string[]} names Of the pegs.
   */
  constructor(text, puzzle, { notation, moves, played, position, line }, names) {
    this.#text = text.replace(COLOUR, "");
    this.#puzzle = puzzle;
    this.#listed = !notation.template && !TEMPLATES[notation.format ?? ""];
    const found = findMoves(this.#text, notation, names);
    // Drafts and prose can look like moves too. The last run that agrees with the verdict counts.
    for (let first = found.length - moves; first >= 0 && moves > 0; first--) {
      const agrees = replay(puzzle, found, first, played) === position;
      if (agrees && (!line || this.placeOf(found[first + played]).line === line)) {
        this.moves = found.slice(first, first + moves);
        break;
      }
    }
  }

  /** @param {number} count Of legal moves. */
  positionAfter(count) {
    return replay(this.#puzzle, this.moves, 0, count) ?? this.#puzzle.start;
  }

  /**
   * @param {Written} move
   * @returns {{ line: number, column?: number, width?: number }} A list may have many on a line.
   */
  placeOf({ index, text }) {
    const lines = this.#text.slice(0, index).split("\n");
    const within = { column: lines[lines.length - 1].length, width: text.length };
    return { line: lines.length, ...(this.#listed && within) };
  }

  /** @returns {Puzzle | null} The tower that these moves carry from one peg to another, if any. */
  towerSolved() {
    const from = this.moves[0]?.from;
    // A tower of any height, of which only as much is written out as has been needed.
    let position = "";
    for (const move of this.moves) {
      position += move.from === from && !position.includes(`${from}`) ? from : "";
      if (position.length > MAX_DISKS || violationOf(this.#puzzle, position, move)) {
        return null;
      }
      position = after(position, move);
    }
    const to = towerPeg(position);
    return to && to !== from ? withTower(this.#puzzle, position.length, from, to) : null;
  }
}
