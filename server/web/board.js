// Draws pegs and disks, and carries a disk from one peg to another. All three modes share it.
// Places are in percent of its size, so that resizing it is the browser's job.
import { byId, element, write } from "./dom.js";
import { pegNames, RULES, topDisk } from "./puzzle.js";
import { describeRules, plural } from "./words.js";
/** @import { Puzzle } from "./puzzle.js" */
/** @typedef {{ left: number, bottom: number }} Spot */
/** @typedef {{ from: number, to: number }} Way */

/** The height of the tallest tower. Disks travel in the room above. */
const TOWER = 76;
const THICKEST = 12;
const EVEN_UP_TO = 64;
const NUMBERED_UP_TO = 16;
const LISTED_UP_TO = 12;
/** However thin a top disk is, it can be taken this many pixels down from its upper edge. */
const GRIP = 16;
const board = byId("board", HTMLElement);
const field = byId("disks", HTMLElement);
const row = byId("pegs", HTMLElement);
const marks = byId("marks", HTMLElement);
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let shape = shapeOf(0, 3);
/** @type {HTMLButtonElement[]} Kept between puzzles, so that the focus stays on them. */
const pegs = [];
/** @type {{ node: HTMLElement, spot: Spot, carried?: boolean }[]} */
let disks = [];

/**
 * In a tall tower, disks of one thickness would be under a pixel each. The smallest make nearly
 * every move, so they are drawn thicker, and width follows depth to keep the sides straight.
 * @param {number} count
 * @param {number} pegCount
 * @returns Each disk's size, with a `share` from 0 to 1 down the tower, and a peg's height.
 */
function shapeOf(count, pegCount) {
  const boost = 2.5 * Math.max(0, count / EVEN_UP_TO - 1);
  const weights = Array.from({ length: count }, (_, index) => 1 + boost * 0.9 ** index);
  const sum = weights.reduce((total, weight) => total + weight, 0);
  const unit = Math.min(THICKEST * (3 / pegCount) ** 0.25, TOWER / sum);
  const narrowest = count > 16 ? 0.14 : Math.max(0.26, 0.9 - 0.2 * count);
  let depth = 0;
  const sizes = weights.map((weight) => {
    const share = depth / Math.max(1, sum - 1);
    depth += weight;
    const width = ((narrowest + (0.92 - narrowest) * share) * 100) / pegCount;
    return { width, height: weight * unit, share };
  });
  return { disks: sizes, rod: Math.max(56, sum * unit + 5) };
}

/** @param {number} peg */
const middleOf = (peg) => ((peg - 0.5) * 100) / pegs.length;

/** @param {Spot} spot */
const styleOf = ({ left, bottom }) => ({ left: `${left}%`, bottom: `${bottom}%` });

/**
 * @param {string} position
 * @returns {Spot[]}
 */
function spotsOf(position) {
  /** @type {Record<string, number>} */
  const piled = {};
  const spots = Array(position.length);
  for (let index = position.length - 1; index >= 0; index--) {
    const bottom = piled[position[index]] ?? 0;
    piled[position[index]] = bottom + shape.disks[index].height;
    spots[index] = { left: middleOf(Number(position[index])), bottom };
  }
  return spots;
}

/** @param {string} position */
function makeDisks(position) {
  return spotsOf(position).map((spot, index) => {
    const { width, height, share } = shape.disks[index];
    const node = element("div", "disk", position.length <= NUMBERED_UP_TO ? `${index + 1}` : "");
    Object.assign(node.style, styleOf(spot), { width: `${width}%`, height: `${height}%` });
    node.style.setProperty("--share", share.toFixed(3));
    return { node, spot };
  });
}

/**
 * The label under a peg says whether the tower must end there, or else which disks must.
 * @param {Puzzle} puzzle
 * @param {number} peg
 * @param {string} name
 */
function makeLabel({ goal, to }, peg, name) {
  const due = [...goal].flatMap((each, index) => (Number(each) === peg ? [index + 1] : []));
  const label = element("span", "peg-name", name);
  if (due.length > 0) {
    const list = due.length > LISTED_UP_TO ? plural(due.length, "disk") : due.reverse().join(", ");
    label.append(element("span", "goal", to ? " goal" : ` goal ${list}`));
  }
  return label;
}

/**
 * An arc over the pegs, with a head at its end. Longer ones are higher, and end further out.
 * @param {Way} way
 * @param {string} kind
 */
function makeArrow({ from, to }, kind) {
  const arrow = element("div", `arrow ${kind} ${to > from ? "right" : "left"}`);
  const span = Math.abs(to - from);
  const inset = kind === "good" ? 0 : 0.16 / span;
  arrow.style.left = `${middleOf(Math.min(from, to) + inset)}%`;
  arrow.style.width = `${((span - 2 * inset) * 100) / pegs.length}%`;
  arrow.style.setProperty("--reach", `${span / (pegs.length - 1)}`);
  return arrow;
}

/**
 * The moves that the rules allow, unless they allow all.
 * @param {Puzzle} puzzle
 */
function makeWays({ rules, pegs: count }) {
  const all = pegNames(count).map(Number);
  const ways = all.flatMap((from) => all.filter((to) => to !== from).map((to) => ({ from, to })));
  const allowed = ways.filter(({ from, to }) => RULES[rules].allows(from, to, count));
  return allowed.length < ways.length ? allowed.map((way) => makeArrow(way, "allowed")) : [];
}

/**
 * Sets up a puzzle at its start.
 * @param {Puzzle} puzzle
 * @param {object} [how]
 * @param {boolean} [how.playable] Makes the pegs controls.
 * @param {string[]} [how.names] What to call the pegs.
 */
export function setUp(puzzle, { playable = false, names = pegNames(puzzle.pegs) } = {}) {
  shape = shapeOf(puzzle.start.length, puzzle.pegs);
  pegs.splice(puzzle.pegs).forEach((peg) => peg.remove());
  for (let index = 0; index < puzzle.pegs; index++) {
    const peg = (pegs[index] ??= row.appendChild(element("button", "peg")));
    peg.replaceChildren(makeLabel(puzzle, index + 1, names[index]));
    peg.disabled = !playable;
  }
  byId("ways", HTMLElement).replaceChildren(...makeWays(puzzle));
  write({ allowed: describeRules(puzzle, names) });
  disks = makeDisks(puzzle.start);
  field.replaceChildren(...disks.map(({ node }) => node));
  board.style.setProperty("--rod", `${shape.rod}`);
  board.style.setProperty("--thickness", `${shape.disks[0]?.height ?? 0}`);
  board.classList.toggle("thin", disks.length > 32);
  board.classList.toggle("crowded", puzzle.pegs > 5);
  board.classList.toggle("listed", !puzzle.to);
  draw(puzzle.start);
}

/**
 * Up the peg, across and down, at an even pace along the way.
 * @param {Spot} from
 * @param {Spot} to
 * @returns {Keyframe[]}
 */
function flight(from, to) {
  if (from.left === to.left) {
    return [styleOf(from), styleOf(to)];
  }
  const bottom = shape.rod + 2;
  const [rise, run] = [bottom - from.bottom, 1.5 * Math.abs(to.left - from.left)];
  const length = rise + run + bottom - to.bottom;
  return [
    styleOf(from),
    { ...styleOf({ left: from.left, bottom }), offset: rise / length },
    { ...styleOf({ left: to.left, bottom }), offset: (rise + run) / length },
    styleOf(to),
  ];
}

/**
 * @param {string} position
 * @param {object} [how]
 * @param {number} [how.duration] Milliseconds for the disks that moved to travel.
 * @param {number} [how.held] The peg whose top disk is lifted.
 * @param {Way | null} [how.good] A move to point out as right.
 * @param {Way | null} [how.bad] And one as wrong.
 */
export function draw(position, { duration = 0, held = 0, good, bad } = {}) {
  const spots = spotsOf(position);
  if (held) {
    spots[topDisk(position, held) - 1].bottom = shape.rod + 2;
  }
  disks.forEach((disk, index) => {
    const spot = spots[index];
    const inHand = disk.carried && index + 1 === topDisk(position, held);
    if (inHand || (spot.left === disk.spot.left && spot.bottom === disk.spot.bottom)) {
      return;
    }
    Object.assign(disk.node.style, styleOf(spot));
    disk.node.getAnimations().forEach((animation) => animation.cancel());
    if (duration > 0 && !reducedMotion.matches) {
      const path = disk.carried ? [disk.spot, spot].map(styleOf) : flight(disk.spot, spot);
      disk.node.animate(path, { duration, easing: "ease-in-out" });
    }
    [disk.spot, disk.carried] = [spot, false];
  });
  marks.replaceChildren(...(bad ? [makeArrow(bad, "bad")] : []));
  marks.append(...(good ? [makeArrow(good, "good")] : []));
  pegs.forEach((button, index) => {
    const peg = index + 1;
    const count = position.split(String(peg)).length - 1;
    const top = `disk ${topDisk(position, peg)} ${peg === held ? "lifted" : "on top"}`;
    const load = count ? `${plural(count, "disk")}, ${top}` : "empty";
    button.ariaLabel = `Peg ${button.textContent}: ${load}`;
    button.classList.toggle("hinted", peg === good?.to);
    button.classList.toggle("blamed", peg === bad?.from || peg === bad?.to);
  });
}

/** Ends any flight at once. */
export const land = () => field.getAnimations({ subtree: true }).forEach((each) => each.finish());

/**
 * Puts a lifted disk under the pointer, as far as the field reaches.
 * @param {number} number The disk's.
 * @param {number} x In percent of the field, as is `y`.
 * @param {number} y
 */
export function carry(number, x, y) {
  const disk = disks[number - 1];
  const { width, height } = shape.disks[number - 1];
  const left = Math.max(width / 2, Math.min(x, 100 - width / 2));
  disk.spot = { left, bottom: Math.max(0, Math.min(y - height / 2, 100 - height)) };
  disk.carried = true;
  disk.node.getAnimations().forEach((animation) => animation.cancel());
  Object.assign(disk.node.style, styleOf(disk.spot));
}

/**
 * Fades all disks but those of one tower.
 * @param {{ smallest: number, disks: number }} [tower] With none, no disk is faded.
 */
export function single({ smallest, disks: count } = { smallest: 1, disks: Infinity }) {
  disks.forEach(({ node }, index) => {
    node.classList.toggle("faded", index + 1 < smallest || index + 1 >= smallest + count);
  });
}

/**
 * @param {string} position
 * @param {number} peg
 * @param {number} y On the screen.
 * @returns {number} The disk at that height, if it lies under another, or else 0.
 */
export function buriedAt(position, peg, y) {
  const [upper, ...lower] = disks.filter((_, index) => position[index] === `${peg}`);
  const found = lower.find(({ node }) => {
    const { top, bottom } = node.getBoundingClientRect();
    return y >= top && y <= bottom && y > upper.node.getBoundingClientRect().top + GRIP;
  });
  return found ? disks.indexOf(found) + 1 : 0;
}
