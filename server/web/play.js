// Play: the player moves the disks, and the service says how far there is to go.
import * as api from "./api.js";
import * as board from "./board.js";
import { byId, write } from "./dom.js";
import { followPointer } from "./drag.js";
import { Errand } from "./errand.js";
import { Game } from "./game.js";
import { objection, queryOf, topDisk, verifyQueryOf, withStart } from "./puzzle.js";
import { brief, describeMove, describeWin, exact } from "./words.js";
/** @import { Host, Mode, View } from "./app.js" */
/** @import { Advice, Way } from "./game.js" */
/** @import { Move } from "./puzzle.js" */

const TOO_LARGE = "This position is too large to search for the best move.";
/** A puzzle of one or two disks may have no start left that Shuffle could use. */
const MOST_DRAWS = 20;

const status = byId("play-status", HTMLElement);
const left = byId("left", HTMLElement);
const hinter = byId("hint", HTMLButtonElement);
const finisher = byId("finish", HTMLButtonElement);
const onward = byId("play-offer", HTMLButtonElement);
const adviser = new Errand("Looking for the best move…");
const shuffler = new Errand("Shuffling…");

/**
 * @param {string} label Empty for no offer.
 * @param {() => void} [onclick]
 */
const offer = (label, onclick) =>
  Object.assign(onward, { textContent: label, hidden: !label, onclick });

/**
 * @param {View} view
 * @param {Host} host
 * @returns {Mode}
 */
export function startPlay(view, host) {
  const { puzzle } = view;
  const game = new Game(puzzle);
  const running = new AbortController();
  /** The peg whose top disk is lifted, or 0. */
  let held = 0;
  /** @type {Advice | null} On this position, once it has come. */
  let advice = null;
  /** @type {Move | null} Stays until the position changes. */
  let hinted = null;

  /**
   * Draws the game and says a sentence.
   * @param {string} sentence
   * @param {"" | "good" | "bad"} [tone]
   * @param {number} [duration]
   */
  function show(sentence, tone = "", duration = 160) {
    board.draw(game.position, { held, duration, good: hinted });
    status.textContent = sentence;
    status.dataset.tone = tone;
  }

  /** @param {(way: Way) => void} [use] */
  function consult(use) {
    const deliver = () => (advice && "next" in advice ? use?.(advice) : use && show(TOO_LARGE));
    if (advice) {
      deliver();
      return;
    }
    adviser.run(async (signal) => {
      advice = await game.advise(view, signal);
      if ("next" in advice) {
        left.textContent = brief(advice.remaining);
        left.classList.toggle("long", advice.remaining > 10n ** 9n);
        host.shows(advice.place);
      } else {
        const { back } = advice;
        left.textContent = "Unknown";
        finisher.disabled = true;
        if (back !== null) {
          offer("Back to the solution", () => goBack(back, "You are on the solution again."));
        }
      }
      deliver();
    });
  }

  /** @param {AbortSignal} signal Says how good a win is, and where a long one went astray. */
  async function review(signal) {
    const length = await view.measured;
    signal.throwIfAborted();
    status.textContent = describeWin(game.played, length);
    if (length && game.played > length.total) {
      const body = new Blob([JSON.stringify(game.moves)]);
      const judged = await api.verify(verifyQueryOf(puzzle, { format: "json" }), body, signal);
      const [detour] = judged.mistakes;
      if (detour?.better) {
        const { move, made, better } = detour;
        status.append(` You first left the shortest way at move ${move}.`);
        offer(`Go back to move ${move}`, () => {
          const advised = `Better than your move ${move}: ${describeMove(better)}.`;
          goBack(Number(move) - 1, advised);
          board.draw(game.position, { bad: made, good: (hinted = better) });
        });
      }
    }
  }

  /**
   * @param {string} sentence For a game that is not won.
   * @param {number} [duration]
   */
  function arrive(sentence, duration = 0) {
    const { won, played } = game;
    [held, advice, hinted] = [0, null, null];
    show(won ? describeWin(played, view.length) : sentence, won ? "good" : "", duration);
    write({ played: exact(played), left: won ? "0" : "…" });
    hinter.disabled = finisher.disabled = won;
    offer("");
    host.shows({ puzzle: withStart(puzzle, game.position), step: 0n });
    shuffler.cancel();
    adviser.cancel();
    return won ? adviser.run(review) : consult();
  }

  function showHint() {
    const aside = held && held !== hinted?.from ? "Put this disk back. Then move" : "Move";
    show(hinted ? `${aside} ${describeMove(hinted)}.` : "");
  }

  /** @param {number} peg 0 puts the disk back. */
  function hold(peg) {
    held = peg;
    const disk = topDisk(game.position, peg);
    if (hinted) {
      showHint();
    } else {
      show(peg ? `Disk ${disk} is lifted. Choose where it goes.` : "The disk is back on its peg.");
    }
  }

  /** @param {number} to The peg that it came from puts the disk back. 0 is off the board. */
  function drop(to) {
    const move = { disk: topDisk(game.position, held), from: held, to };
    const astray = `Disk ${move.disk} was not dropped on a peg, so it is back on peg ${held}.`;
    const refusal = to ? objection(puzzle, game.position, move) : astray;
    if (to === held) {
      hold(0);
    } else if (refusal) {
      held = 0;
      show(refusal, "bad");
    } else {
      game.do({ from: held, to });
      arrive(`Disk ${move.disk} is on peg ${to}.`, 280);
    }
  }

  /**
   * @param {number} peg
   * @param {number} [buried] The disk that was reached for, if it is not on top.
   */
  function lift(peg, buried) {
    const top = topDisk(game.position, peg);
    held = 0;
    if (game.won) {
      return;
    }
    if (buried) {
      show(`Disk ${buried} is under disk ${top}. Only the top disk can move.`, "bad");
    } else if (top) {
      hold(peg);
    } else {
      show(`Peg ${peg} has no disk to lift.`, "bad");
    }
  }

  /** @param {number} peg */
  const choose = (peg) => (held ? drop(peg) : lift(peg));

  /**
   * @param {number} back
   * @param {string} sentence
   */
  function goBack(back, sentence) {
    const loses = back < game.played;
    if (loses) {
      game.do({ back });
    }
    arrive(loses ? `${sentence} Undo brings your moves back.` : sentence);
  }

  function undo() {
    const act = game.undo();
    if (!act) {
      arrive("There is no move to undo.");
    } else if (!("back" in act)) {
      arrive("Move undone.", 350);
    } else if (act.unshuffled) {
      host.open(act.unshuffled);
    } else {
      arrive("Your moves are back.", 350);
    }
  }

  function hint() {
    consult(({ next }) => {
      hinted = next;
      showHint();
    });
  }

  /** @param {AbortSignal} signal Draws a start that is new here, and interrupts no game. */
  async function shuffle(signal) {
    const seen = [game.position, puzzle.start];
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      const drawn = withStart(puzzle, await api.random(queryOf({ ...puzzle, from: 1 }), signal));
      const stored = new Game(drawn);
      if (!seen.includes(drawn.start) && (stored.played === 0 || stored.won)) {
        stored.do({ back: 0, unshuffled: puzzle });
        return host.open(drawn);
      }
    }
    show("Shuffle found no other start. Try more disks.");
  }

  /** @type {Mode["keys"]} */
  const keys = {
    u: (byId("undo", HTMLElement).onclick = undo),
    undo,
    h: () => hinter.click(),
    escape: () => held && hold(0),
    // Taken, or it would press the last button that was clicked.
    " ": () => {},
  };
  for (let peg = 1; peg <= puzzle.pegs; peg++) {
    keys[peg] = () => choose(peg);
  }
  byId("restart", HTMLElement).onclick = () => goBack(0, "Back at the start.");
  byId("shuffle", HTMLElement).onclick = () => shuffler.run(shuffle);
  byId("shuffle", HTMLButtonElement).disabled = puzzle.start === "";
  hinter.onclick = hint;
  finisher.onclick = () => consult(({ place }) => host.finish(place));
  followPointer(
    {
      choose,
      grab: (peg, y) => lift(peg, board.buriedAt(game.position, peg, y)),
      carry: (x, y) => held && board.carry(topDisk(game.position, held), x, y),
      release: (peg) => held && drop(peg),
    },
    running.signal,
  );

  board.setUp(puzzle, { playable: true });
  arrive("Drag a disk to another peg, or choose one peg and then the other.");
  return {
    keys,
    stop() {
      running.abort();
      adviser.cancel();
      shuffler.cancel();
    },
  };
}
