// Check: posts a program's output to /verify, and shows what that finds and what to do next.
import { readLink } from "./address.js";
import { answer, linesOf, lostFile, markText, onAnswer, settle, settled } from "./answer.js";
import * as api from "./api.js";
import * as board from "./board.js";
import { byId, element, write } from "./dom.js";
import { Errand } from "./errand.js";
import { readPuzzle } from "./fields.js";
import { NotationFields, offerOrder } from "./notation.js";
import { positionOf, queryOf, verifyQueryOf, withStart } from "./puzzle.js";
import { chosenFields, isSizeChosen } from "./setup.js";
import { offerSolution } from "./takeaway.js";
import { describePuzzle, exact, plural } from "./words.js";
/** @import { Host, Mode, View } from "./app.js" */
/** @import { Verdict, WrongMove } from "./api.js" */

const PROMPT = "Paste what your program printed, in any notation, or choose a file.";
const CHANGED = "The file has changed or moved since you chose it. Choose it again.";
const SUGGESTED = "which the answer suggests. For another size, set Disks.";
const UNREAD = "Could not be read";
/** @type {Record<string, [heading: string, tone: string]>} */
const VERDICTS = {
  optimal: ["Optimal", "good"],
  solved: ["Solved", "good"],
  too_long: ["Too long", "fair"],
  unfinished: ["Unfinished", "fair"],
  wrong_count: ["Wrong count", "bad"],
  illegal: ["Illegal move", "bad"],
};

export const reading = new NotationFields("read", "Find out");

const unfold = byId("unfold", HTMLButtonElement);
const remedies = byId("remedy", HTMLElement);
const doubts = byId("doubts", HTMLElement);
const offers = byId("offers", HTMLElement);
const recursion = byId("recursion", HTMLElement);
const checker = new Errand("Checking…");

unfold.onclick = () => (unfold.ariaExpanded = String(unfold.ariaExpanded !== "true"));

/** @returns {Record<string, string | undefined>} How to read this answer, as parameters. */
export const howToRead = () => ({ ...reading.value, ...settled().remedies });

/** Whether the user has said anything of how the answer is written. */
const isTold = () => Object.values(reading.value).some(Boolean);

/**
 * @param {string} verdict
 * @param {string} detail
 * @param {string} [tone]
 */
function report(verdict, detail, tone = "") {
  byId("result", HTMLElement).dataset.tone = tone;
  write({ verdict, detail, resized: "", "recursion-note": "", caption: "", read: "" });
  [remedies, doubts, offers, recursion].forEach((part) => part.replaceChildren());
}

/** Brings the parts of a verdict into sight, the most wanted last, unless the form is in use. */
function reveal() {
  if (!document.activeElement?.closest("#setup")) {
    for (const part of ["#board", "#check-panel .side :is(button, del)", "#result", "#recursion"]) {
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
const button = (label, onclick) => Object.assign(element("button", "", label), { onclick });

/** @param {Verdict} judged */
function describeReading({ notation: { format, template, labels = "" }, moves, skipped }) {
  const like = template ? `like “${template}”` : `in the ${format} format`;
  const rest = skipped > 0 ? ` Skipped ${plural(skipped, "other line")}.` : "";
  const pegs = labels.replaceAll(",", ", ");
  return `Read ${plural(BigInt(moves), "move")} ${like}, with pegs ${pegs}.${rest}`;
}

/** @param {api.Problem} problem */
const describeRefusal = ({ message, status }) =>
  status === 413 ? `That is over the service's size limit. ${message}` : message;

/** @param {api.Recursion} listing The usual recursion, with its wrong and right lines. */
function showRecursion({ lines, note }) {
  for (const { mark, text } of lines) {
    const tag = !mark ? "span" : ["wrong", "remove"].includes(mark) ? "del" : "ins";
    recursion.append(element(tag, "", text));
  }
  write({ "recursion-note": note });
}

/**
 * @param {View} view
 * @param {Host} host
 * @returns {Mode}
 */
export function startCheck({ puzzle }, host) {
  /** @type {string[]} Of the answer that was last sent. */
  let lines = [];

  /**
   * @param {string} position
   * @param {string} caption
   * @param {Parameters<typeof board.draw>[1]} [marks]
   */
  function show(position, caption, marks) {
    board.draw(position, marks);
    write({ caption: caption && `The board is ${caption}.` });
    host.shows({ puzzle: withStart(puzzle, position), step: 0n });
  }

  function reset() {
    checker.cancel();
    reading.blame();
    board.setUp(puzzle);
    report("No verdict yet", lostFile() ? `Choose ${lostFile()} again to check it.` : PROMPT);
    show(puzzle.start, "");
    markText();
  }

  /** What the user says of the notation replaces what the buttons did. */
  function startOver() {
    settle({ remedies: undefined });
    reset();
  }

  /** @param {WrongMove} mistake Is marked in the text, and on the board as it was just before. */
  function showMistake(mistake) {
    const { move, stacks, made, better } = mistake;
    const drawable = made.from !== made.to && stacks[made.from - 1] && stacks[made.to - 1];
    const marks = { bad: drawable ? made : null, good: better };
    show(positionOf(stacks), `just before move ${exact(BigInt(move))}`, marks);
    markText(lines, mistake);
  }

  /** @param {api.Remedy} remedy Of `n`, `from` or `to`. */
  function withTower({ n = `${puzzle.start.length}`, ...pegs }) {
    const { fields } = readLink(`${queryOf(puzzle, { n, ...pegs })}`).draft;
    return { ...readPuzzle(fields), chosen: [...chosenFields(), ...Object.keys(pegs)] };
  }

  /**
   * The button that takes a remedy, and checks again.
   * @param {api.Remedy} remedy Another tower, or else another way to read the answer.
   * @param {string[]} [names] Of the pegs.
   */
  function buttonFor(remedy, names) {
    const { n, from, to, format = "", template = "", labels } = remedy;
    if (n || from || to) {
      const other = withTower(remedy);
      return button(`Check it as ${describePuzzle(other, names)}`, () => host.open(other));
    }
    const style = template || format;
    const pegs = labels && `Read the pegs as ${labels.replaceAll(",", ", ")}`;
    return button(style ? `Read it as “${style}”` : pegs || "Keep this reading", () => {
      const taken = style ? { ...remedy, format, template } : remedy;
      settle({ remedies: { ...settled().remedies, ...taken } });
      check();
    });
  }

  /**
   * @param {Verdict["doubts"][number]} doubt
   * @param {string[]} [names]
   */
  function showDoubt({ reason, remedy }, names) {
    const note = doubts.appendChild(element("li", "", element("p", "", reason)));
    /** @param {string[]} order */
    const reorder = (order) => note.lastChild?.replaceWith(buttonFor({ labels: order.join() }));
    if (Object.keys(remedy).join() === "labels") {
      note.append(offerOrder(remedy.labels.split(","), puzzle, reorder));
    }
    note.append(buttonFor(remedy, names));
  }

  /**
   * @param {Verdict} judged
   * @param {AbortSignal} signal
   */
  async function showRightAnswer({ verdict, mistakes: [first], notation, ...end }, signal) {
    const right = first ? BigInt(first.move) - 1n : BigInt(end.played);
    const step = right < BigInt(end.shortest ?? 0) ? right : BigInt(end.shortest ?? 0);
    const due = await api.state(queryOf(puzzle, { step }), signal);
    // Where there are several right answers, this one may have parted from the user's earlier.
    const agrees = due.position === (first ? positionOf(first.stacks) : end.position);
    const differs = due.next ? step + 1n : verdict === "wrong_count" ? 0n : null;
    offerSolution(notation, agrees ? differs : null);
  }

  /** @param {boolean} suspect Whether a notation given for an earlier answer may be at fault. */
  function offerAnyNotation(suspect) {
    const forget = () => {
      reading.typed = { format: "" };
      startOver();
      check();
    };
    const due = settled().remedies || (suspect && isTold());
    offers.append(due ? button("Check it in any notation", forget) : "");
  }

  /** @param {string} warning Why the answer failed, before the page chose a size that passes. */
  function doubtSize(warning) {
    const keep = button(`It was given ${plural(puzzle.start.length, "disk")}`, () => {
      settle({ warning: undefined });
      check();
    });
    doubts.append(element("li", "", element("p", "", warning), keep));
  }

  /**
   * @param {Verdict} judged
   * @param {boolean} resized Whether the page chose the size.
   */
  function showVerdict(judged, resized) {
    const { verdict, mistakes, remedy, notation } = judged;
    const names = notation.labels?.split(",");
    const [heading, tone] = VERDICTS[verdict];
    const warning = resized && tone === "good" && settled().warning;
    const doubted = warning || judged.doubts.length > 0 ? ", with a doubt" : "";
    report(heading + doubted, judged.reason, doubted && tone === "good" ? "fair" : tone);
    board.setUp(puzzle, { names });
    show(judged.position, `after ${plural(BigInt(judged.played), "move")}`);
    if (judged.recursion) {
      showRecursion(judged.recursion);
    }
    if (warning) {
      doubtSize(warning);
    }
    judged.doubts.forEach((doubt) => showDoubt(doubt, names));
    if (remedy) {
      remedies.appendChild(buttonFor(remedy, names)).className = "primary";
    }
    offerAnyNotation(!remedy && verdict === "illegal" && judged.played === "0");
    if (mistakes.length > 0) {
      showMistake(mistakes[mistakes.length - 1]);
    }
    if (mistakes.length > 1) {
      const toggle = button("Show the detour", () => {
        toggle.ariaPressed = String(toggle.ariaPressed !== "true");
        showMistake(mistakes[toggle.ariaPressed === "true" ? 0 : 1]);
      });
      offers.appendChild(toggle).ariaPressed = "false";
    }
    if (verdict !== "optimal" && judged.shortest !== null) {
      const showRight = () => checker.run((signal) => showRightAnswer(judged, signal));
      offers.append(button("Show the right answer", showRight));
    }
  }

  /** @param {api.Problem} problem */
  function showRefusal(problem) {
    const { parameter, line, played, position } = problem.body;
    report(UNREAD, describeRefusal(problem), "bad");
    reading.blame(parameter);
    markText(lines, { line });
    if (position && played) {
      show(position, `after ${plural(BigInt(played), "move")}`);
    }
    if (problem.status === 400) {
      unfold.ariaExpanded = "true";
      offerAnyNotation(true);
    }
  }

  /** @param {unknown} error */
  function failed(error) {
    if (error instanceof DOMException) {
      report(UNREAD, CHANGED, "bad");
    } else if (error instanceof api.Problem && !error.passing) {
      showRefusal(error);
    } else {
      reset();
      checker.report(error, check);
    }
    reveal();
  }

  function check() {
    const body = answer();
    reset();
    if (isTold()) {
      unfold.ariaExpanded = "true";
    }
    if (body) {
      report("Checking…", "");
      checker.run(async (signal) => {
        lines = await linesOf(body);
        const judged = await api.verify(verifyQueryOf(puzzle, howToRead()), body, signal);
        // Only the size is taken unasked: other pegs would pass a tower that ends on the wrong one.
        const n = judged.remedy?.n;
        const resized = !isSizeChosen() && settled().disks === puzzle.start.length;
        if (n && !isSizeChosen() && !resized) {
          settle({ disks: Number(n), warning: judged.reason });
          return host.open(withTower({ n }), {}, "replace");
        }
        showVerdict(judged, resized);
        write({
          resized: resized ? `Checked as ${plural(puzzle.start.length, "disk")}, ${SUGGESTED}` : "",
          read: (body instanceof File ? `${body.name}: ` : "") + describeReading(judged),
        });
        reveal();
      }, failed);
    }
  }

  onAnswer((ready) => (ready ? check() : reset()));
  byId("reading", HTMLElement).oninput = startOver;
  byId("reading", HTMLElement).onkeydown = ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) {
      check();
    }
  };
  check();
  return { keys: {}, stop: () => checker.cancel() };
}
