// A puzzle, its query and its rules. Nothing here solves one.

/**
 * A position is a string as in the API: the peg of each disk, smallest disk first.
 * @typedef {object} Puzzle
 * @property {number} pegs
 * @property {string} rules
 * @property {string} start
 * @property {string} goal
 * @property {number} from The peg of the first tower, or 0 if `start` was given instead.
 * @property {number} to The peg of the last tower, or 0 if `goal` was given instead.
 * @property {string[]} [chosen] The form's fields that the user or a link has set for it.
 */

/** @typedef {{ disk: number, from: number, to: number }} Move */

export const MAX_DISKS = 1000;

/**
 * The moves that each rule allows. `where` ends a sentence that begins "A disk may go".
 * @type {Record<string, {
 *   allows: (from: number, to: number, pegs: number) => boolean,
 *   where: (names: string[]) => string,
 * }>}
 */
export const RULES = {
  classic: { allows: () => true, where: () => "to any peg" },
  adjacent: {
    allows: (from, to) => Math.abs(from - to) === 1,
    where: () => "only to a neighbouring peg",
  },
  cyclic: {
    allows: (from, to, pegs) => to === (from % pegs) + 1,
    where: (names) => `only one peg to the right, or from peg ${names.at(-1)} to peg ${names[0]}`,
  },
  star: {
    allows: (from, to) => from === 2 || to === 2,
    where: (names) => `only to or from peg ${names[1]}`,
  },
};

/** @param {number} pegs */
export const pegNames = (pegs) => Array.from({ length: pegs }, (_, index) => String(index + 1));

/**
 * @param {Puzzle} puzzle
 * @param {string} start
 * @returns {Puzzle}
 */
export function withStart(puzzle, start) {
  const chosen = puzzle.chosen?.filter((name) => name !== "from" && name !== "start");
  return start === puzzle.start ? puzzle : { ...puzzle, from: 0, start, chosen };
}

/**
 * The puzzle's query, without the defaults.
 * @param {Puzzle} puzzle
 * @param {Record<string, string | bigint | undefined>} [more] Blank and zero values are left out.
 */
export function queryOf({ pegs, rules, start, goal, from, to }, more = {}) {
  const values = {
    n: String(start.length),
    pegs: pegs !== 3 && pegs,
    rules: rules !== "classic" && rules,
    from: from !== 1 && from,
    start: !from && start,
    to: (to !== pegs || from === pegs) && to,
    goal: !to && goal,
    ...more,
  };
  const given = Object.entries(values).filter(([, value]) => value);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/**
 * The query for /verify, which refuses a `from` or `to` that is also a label. So each gets zeros in
 * front until it is none. One is enough for guessed labels, since the service drops their zeros.
 * @param {Puzzle} puzzle
 * @param {Record<string, string | undefined>} reading
 */
export function verifyQueryOf(puzzle, reading) {
  const query = queryOf(puzzle, reading);
  for (const end of ["from", "to"].filter((name) => query.has(name))) {
    let peg = `0${query.get(end)}`;
    while (reading.labels?.includes(peg)) {
      peg = `0${peg}`;
    }
    query.set(end, peg);
  }
  return query;
}

/** @param {number[][]} stacks Each peg's disks. One that is missing gets peg 0. */
export const positionOf = (stacks) =>
  stacks.flat().map((_, index) => stacks.findIndex((it) => it.includes(index + 1)) + 1).join("");

/**
 * @param {string} position
 * @param {number} peg
 * @returns {number} The disk on top, or 0 if the peg is empty.
 */
export const topDisk = (position, peg) => position.indexOf(String(peg)) + 1;

/**
 * @param {string} position
 * @param {number} disk
 * @param {number} peg
 */
export const withDiskOn = (position, disk, peg) =>
  position.slice(0, disk - 1) + peg + position.slice(disk);

/**
 * @param {string} position
 * @param {{ from: number, to: number }} move A legal one.
 */
export const after = (position, { from, to }) => withDiskOn(position, topDisk(position, from), to);

/**
 * @param {Puzzle} puzzle
 * @param {string} position
 * @param {Move} move Of a top disk to another peg.
 * @returns {string} Why the move is illegal, or nothing.
 */
export function objection({ rules, pegs }, position, { disk, from, to }) {
  const below = topDisk(position, to);
  if (!RULES[rules].allows(from, to, pegs)) {
    return `Under ${rules} rules, a disk may go ${RULES[rules].where(pegNames(pegs))}.`;
  }
  return below && below < disk ? `Disk ${disk} cannot go on disk ${below}, which is smaller.` : "";
}
