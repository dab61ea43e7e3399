// Puts a verdict in words for a student. They come from its members, and never from `detail`.
import { towerPeg, withTower } from "./puzzle.js";
import { brief, exact, fewest, objection, plural } from "./words.js";
/** @import { Verdict } from "./api.js" */
/** @import { Puzzle } from "./puzzle.js" */
/** @import { Written } from "./transcript.js" */

/** @typedef {{ heading: string, sentence: string, tone?: "good" | "fair" | "bad" }} Words */

/**
 * @param {Puzzle} puzzle
 * @param {Verdict} judged
 * @param {string[]} names Of the pegs.
 * @param {Written} [refused] The illegal move, if it was found.
 * @returns {Words}
 */
export function describeVerdict(puzzle, judged, names, refused) {
  const { verdict, violation, played, moves, line, position, shortest, remaining } = judged;
  const solved = `Solved in ${plural(played, "move")}`;
  if (violation) {
    const where = line ? `, on line ${exact(line)},` : "";
    const why = objection(puzzle, position, refused, violation, names);
    const sentence = `Move ${exact(played + 1)}${where} is not allowed. ${why}`;
    return { heading: "Illegal move", sentence, tone: "bad" };
  }
  if (verdict === "wrong_count") {
    const sentence = `The first line should be ${moves}, the number of moves that follow it.`;
    return { heading: "Wrong count", sentence, tone: "bad" };
  }
  if (verdict === "unfinished") {
    const rest = remaining ? ` The goal is ${brief(remaining)} more away.` : "";
    const sentence = `No move breaks a rule, but they stop after ${exact(played)}.${rest}`;
    return { heading: "Unfinished", sentence, tone: "fair" };
  }
  if (shortest === null) {
    const sentence = `${solved}. This puzzle is too large to search for the fewest.`;
    return { heading: "Solved", sentence, tone: "good" };
  }
  return verdict === "optimal"
    ? { heading: "Optimal", sentence: `${solved}, ${fewest(judged)}.`, tone: "good" }
    : {
        heading: "Too long",
        sentence: `${solved}, but ${brief(shortest)} are enough.`,
        tone: "fair",
      };
}

/** @param {Verdict} judged */
export function describeReading({ notation: { format, template, labels = "" }, moves, skipped }) {
  const like = template ? `like “${template}”` : `in the ${format} format`;
  const rest = skipped > 0 ? ` Skipped ${plural(skipped, "other line")}.` : "";
  return `Read ${plural(moves, "move")} ${like}, with pegs ${labels.replaceAll(",", ", ")}.${rest}`;
}

/**
 * For an answer too long for the page to follow: the tower that its length and its end suggest.
 * @param {Puzzle} puzzle
 * @param {Verdict} judged
 */
export function towerSuggested(puzzle, { moves, played, position }) {
  const disks = Math.log2(moves + 1);
  const to = (played === moves && towerPeg(position.slice(0, disks))) || puzzle.to;
  const fits = puzzle.pegs === 3 && puzzle.rules === "classic" && Number.isInteger(disks);
  return fits && moves > 0 && puzzle.from && to && to !== puzzle.from
    ? withTower(puzzle, disks, puzzle.from, to)
    : null;
}
