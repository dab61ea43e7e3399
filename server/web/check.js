// Check: posts a program's output to /verify, and shows where it went wrong and what to do next.
import { hasAnswer, markText, onAnswer, readAnswer } from "./answer.js";
import * as api from "./api.js";
import * as board from "./board.js";
import { byId, element } from "./dom.js";
import { NotationFields } from "./notation.js";
import { Errand } from "./notice.js";
import { pegNames, queryOf, withStart } from "./puzzle.js";
import { offerSolution } from "./takeaway.js";
import { Transcript } from "./transcript.js";
import { describeReading, describeVerdict, towerSuggested } from "./verdict.js";
import { describeMove, describePuzzle, exact, plural } from "./words.js";
/** @import { Host, Mode, View } from "./app.js" */
/** @import { Verdict } from "./api.js" */
/** @import { Notation } from "./notation.js" */
/** @import { Move } from "./puzzle.js" */
/** @import { Words } from "./verdict.js" */

const PROMPT = "Paste what your program printed, in any notation, or choose a file.";
const CHANGED = "The file has changed or moved since you chose it. Choose it again.";
const ADVICE = "Correct the answer, or give a template or peg names, and check again.";

export const reading = new NotationFields("read", "Find out");

const unfold = byId("unfold", HTMLButtonElement);
const offers = byId("offers", HTMLElement);
const checker = new Errand("Checking…");

unfold.onclick = () => (unfold.ariaExpanded = String(unfold.ariaExpanded !== "true"));

/** Whether the user has said anything of how the answer is written. */
const isTold = () => Object.values(reading.value).some(Boolean);

/** @param {Record<string, string>} texts By the id of their element. */
function write(texts) {
  Object.entries(texts).forEach(([id, text]) => (byId(id, HTMLElement).textContent = text));
}

/** @param {Words} words */
function report({ heading, sentence, tone }) {
  byId("result", HTMLElement).dataset.tone = tone ?? "";
  write({ verdict: heading, detail: sentence, caption: "", detour: "", read: "", reason: "" });
  offers.replaceChildren();
}

/** @param {string} sentence */
const reportUnread = (sentence) => report({ heading: "Could not be read", sentence, tone: "bad" });

/** Brings the board and the verdict into sight, unless the puzzle is being typed. */
function reveal() {
  if (!document.activeElement?.closest("#setup")) {
    ["board", "result"].forEach((id) => byId(id, HTMLElement).scrollIntoView({ block: "nearest" }));
  }
}

/**
 * @param {string} label
 * @param {() => void} action
 */
const offer = (label, action) =>
  offers.appendChild(Object.assign(element("button", "", label), { onclick: action }));

/**
 * @param {View} view
 * @param {Host} host
 * @returns {Mode}
 */
export function startCheck({ puzzle }, host) {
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
    report({ heading: "No verdict yet", sentence: PROMPT });
    show(puzzle.start, "");
    markText();
  }

  /**
   * Shows the board just before a move, and marks that move there and in the text.
   * @param {Transcript} transcript
   * @param {number} number From 1.
   * @param {string} position
   * @param {Move | null} [good]
   */
  function showMove(transcript, number, position, good) {
    const move = transcript.moves[number - 1];
    const drawable = move && [move.from, move.to].every((peg) => peg >= 1 && peg <= puzzle.pegs);
    const bad = drawable && move.from !== move.to ? move : null;
    const quote = move ? `, “${move.text.trim().slice(0, 60)}”` : "";
    show(position, `just before move ${exact(number)}${quote}`, { bad, good });
    markText(move && transcript.placeOf(move));
  }

  /**
   * @param {Verdict} judged
   * @param {Transcript} transcript
   */
  function showEnd({ violation, played, position, line }, transcript) {
    if (violation) {
      showMove(transcript, played + 1, position);
    } else {
      show(position, `after ${plural(played, "move")}`);
    }
    if (!violation || transcript.moves.length === 0) {
      markText(line ? { line } : null);
    }
  }

  /**
   * @param {Verdict} judged
   * @param {Transcript} transcript
   * @param {string[]} names
   * @param {AbortSignal} signal
   */
  async function showDetour(judged, transcript, names, signal) {
    const number = judged.detour ?? 0;
    const sentence = `Move ${exact(number)} is the first detour from a shortest way`;
    write({ detour: `${sentence}.` });
    if (transcript.moves.length > 0) {
      const position = transcript.positionAfter(number - 1);
      const query = queryOf(withStart(puzzle, position));
      const better = (await api.state(query, signal).catch(api.unlessTooLarge))?.next;
      const advice = better ? `. Better: ${describeMove(better, names)}.` : ".";
      write({
        detour: sentence + (position === puzzle.goal ? ": it was solved already." : advice),
      });
      const toggle = offer("Show the detour", () => {
        const showing = toggle.ariaPressed !== "true";
        toggle.ariaPressed = String(showing);
        return showing
          ? showMove(transcript, number, position, better)
          : showEnd(judged, transcript);
      });
      toggle.ariaPressed = "false";
    }
  }

  /**
   * @param {string} label
   * @param {Notation} change
   */
  function offerReading(label, change) {
    offer(label, () => {
      reading.typed = { ...reading.typed, ...change };
      check();
    });
  }

  const offerAnyNotation = () =>
    offerReading("Check it in any notation", { format: "", labels: "" });

  /** @param {AbortSignal} signal */
  async function judge(signal) {
    const { body, text, name } = await readAnswer();
    const judged = await api.verify(queryOf(puzzle, reading.value), body, signal);
    const names = judged.notation.labels?.split(",") ?? pegNames(puzzle.pegs);
    const transcript = new Transcript(text, puzzle, judged, names);
    const refused = transcript.moves[judged.played];
    report(describeVerdict(puzzle, judged, names, refused));
    write({ read: `${name ? `${name}: ` : ""}${describeReading(judged)}` });
    board.setUp(puzzle, { names });
    showEnd(judged, transcript);

    const other = text ? transcript.towerSolved() : towerSuggested(puzzle, judged);
    // A tower's disks have the same numbers at any height, so another one mends no wrong number.
    const misnumbered = judged.violation === "wrong_disk" && puzzle.from;
    if (other && !misnumbered && (other.start !== puzzle.start || other.goal !== puzzle.goal)) {
      offer(`Check it as ${describePuzzle(other, names)}`, () => host.open(other));
    }
    if (judged.violation === "no_such_peg" && !names.includes("0") && /\b0\b/.test(refused?.text)) {
      const labels = pegNames(puzzle.pegs).map((peg) => Number(peg) - 1);
      offerReading("Check it with pegs from 0", { labels: `${labels}` });
    } else if (judged.violation && judged.played === 0 && reading.value.labels) {
      // The names may be left over from an earlier answer.
      offerAnyNotation();
    }
    if (judged.verdict !== "optimal" && judged.shortest !== null) {
      offer("Show the right answer", () => offerSolution(judged.notation));
    }
    reveal();
    if (judged.detour) {
      // A task of its own, so that its failure leaves the verdict standing.
      checker.run((later) => showDetour(judged, transcript, names, later));
    }
  }

  /** @param {api.Problem} problem Only its `detail` knows the cause, so that is the small print. */
  function showRefusal({ message, status, body: { parameter, line, played, position } }) {
    if (status !== 400) {
      reportUnread(message);
      return;
    }
    const where = line ? `Reading stopped at line ${exact(line)}. ` : "";
    reportUnread(parameter ? "Correct the marked field, and check again." : where + ADVICE);
    write({ reason: `The service says: ${message}` });
    unfold.ariaExpanded = "true";
    reading.blame(parameter);
    markText(line ? { line } : null);
    if (position && played) {
      show(position, `after the ${plural(BigInt(played), "move")} before that`);
    }
    if (!parameter && isTold()) {
      offerAnyNotation();
    }
  }

  /** @param {unknown} error */
  function failed(error) {
    if (error instanceof DOMException) {
      reportUnread(CHANGED);
    } else if (error instanceof api.Problem && !error.passing) {
      showRefusal(error);
    } else {
      reset();
      checker.report(error, check);
    }
    reveal();
  }

  function check() {
    reset();
    if (hasAnswer()) {
      report({ heading: "Checking…", sentence: "" });
      checker.run(judge, failed);
    }
  }

  const running = new AbortController();
  const { signal } = running;
  onAnswer(reset, check);
  reading.addEventListener("change", reset, { signal });
  byId("reading", HTMLElement).onkeydown = ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) {
      check();
    }
  };
  if (isTold()) {
    unfold.ariaExpanded = "true";
  }
  check();
  return {
    keys: {},
    stop() {
      running.abort();
      checker.cancel();
    },
  };
}
