// Play: the player moves the disks, and the service says how far there is to go.
import * as api from "./api.js";
import * as board from "./board.js";
import { byId } from "./dom.js";
import { followPointer } from "./drag.js";
import { Game } from "./game.js";
import { Errand } from "./notice.js";
import { queryOf, topDisk, violationOf, withStart } from "./puzzle.js";
import { brief, describeMove, describeRules, describeWin, exact, objection } from "./words.js";
/** @import { Host, Mode, View } from "./app.js" */
/** @import { Advice, Way } from "./game.js" */
/** @import { Move } from "./puzzle.js" */

const TOO_LARGE = "This position is too large to search for the best move.";

const status = byId("play-status", HTMLElement);
const left = byId("left", HTMLElement);
const rejoin = byId("rejoin", HTMLButtonElement);
const adviser = new Errand("Looking for the best move…");
const shuffler = new Errand("Shuffling…");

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
   * Draws the game and says a sentence, unless the game is won.
   * @param {string} sentence
   * @param {"" | "bad"} [tone]
   * @param {number} [duration]
   */
  function show(sentence, tone = "", duration = 160) {
    board.draw(game.position, { held, duration, good: hinted });
    status.textContent = game.won ? describeWin(game.played, view.length) : sentence;
    status.dataset.tone = game.won ? "good" : tone;
  }

  /** @param {(way: Way) => void} [use] */
  function consult(use) {
    const deliver = () => (advice && "next" in advice ? use?.(advice) : use && show(TOO_LARGE));
    if (advice || game.won) {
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
        rejoin.hidden = back === null;
        rejoin.onclick = () => goBack(back ?? 0, "Back at your last position on the solution.");
      }
      deliver();
    });
  }

  /**
   * @param {string} sentence
   * @param {number} [duration]
   */
  function arrive(sentence, duration = 0) {
    [held, advice, hinted] = [0, null, null];
    show(sentence, "", duration);
    byId("played", HTMLElement).textContent = exact(game.played);
    left.textContent = game.won ? "0" : "…";
    rejoin.hidden = true;
    host.shows({ puzzle: withStart(puzzle, game.position), step: 0n });
    shuffler.cancel();
    adviser.cancel();
    consult();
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

  /** @param {number} to 0, or the peg that it came from, puts the disk back. */
  function drop(to) {
    const move = { disk: topDisk(game.position, held), from: held, to };
    const violation = violationOf(puzzle, game.position, move);
    if (!to || to === held) {
      hold(0);
    } else if (violation) {
      held = 0;
      show(objection(puzzle, game.position, move, violation), "bad");
    } else {
      game.do({ from: held, to });
      arrive(`Disk ${move.disk} is on peg ${to}.`, 280);
    }
  }

  /** @param {number} peg */
  function lift(peg) {
    const possible = !game.won && topDisk(game.position, peg) > 0;
    if (possible) {
      hold(peg);
    } else {
      show(`Peg ${peg} has no disk to lift.`, "bad");
    }
    return possible;
  }

  /** @param {number} peg */
  const choose = (peg) => (held ? drop(peg) : lift(peg));

  /**
   * @param {number} back
   * @param {string} sentence
   */
  function goBack(back, sentence) {
    if (back < game.played) {
      game.do({ back });
      arrive(`${sentence} Undo brings your moves back.`);
    }
  }

  function undo() {
    const act = game.undo();
    const undone = act && "back" in act ? "Your moves are back." : "Move undone.";
    arrive(act ? undone : "There is no move to undo.", 350);
  }

  function hint() {
    consult(({ next }) => {
      hinted = next;
      showHint();
    });
  }

  function shuffle() {
    const query = queryOf({ ...puzzle, from: 1 });
    shuffler.run(async (signal) => host.open(withStart(puzzle, await api.random(query, signal))));
  }

  /** @type {Mode["keys"]} */
  const keys = {
    u: (byId("undo", HTMLElement).onclick = undo),
    h: (byId("hint", HTMLElement).onclick = hint),
    escape: () => held && hold(0),
    // Taken, or it would press the last button that was clicked.
    " ": () => {},
  };
  for (let peg = 1; peg <= puzzle.pegs; peg++) {
    keys[peg] = () => choose(peg);
  }
  byId("restart", HTMLElement).onclick = () => goBack(0, "Back at the start.");
  byId("shuffle", HTMLElement).onclick = shuffle;
  byId("finish", HTMLElement).onclick = () => consult(({ place }) => host.finish(place));
  followPointer(
    {
      choose,
      grab: lift,
      carry: (x, y) => held && board.carry(topDisk(game.position, held), x, y),
      release: (peg) => held && drop(peg),
    },
    running.signal,
  );

  board.setUp(puzzle, { playable: true });
  byId("play-rules", HTMLElement).textContent = describeRules(puzzle);
  arrive("Drag a disk to another peg, or choose one peg and then the other.");
  view.measured.then(() => game.won && !running.signal.aborted && show(""));
  return {
    keys,
    edited() {
      shuffler.cancel();
      // This replaces a "Solve from here" that is still waiting for its advice.
      adviser.cancel();
      consult();
    },
    stop() {
      running.abort();
      adviser.cancel();
      shuffler.cancel();
    },
  };
}
