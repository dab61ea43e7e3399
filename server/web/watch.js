// Watch: the controls of a playback, the step it is at, and the moves and calls around it.
import * as board from "./board.js";
import { chosenDepth, clearCalls, showCalls } from "./calls.js";
import { byId, element, write } from "./dom.js";
import { Errand, showNotice } from "./errand.js";
import { focusBoard } from "./keys.js";
import { CONTEXT, Playback } from "./playback.js";
import { brief, exact, readCount, tail } from "./words.js";
/** @import { Host, Mode, View } from "./app.js" */
/** @import { Reel } from "./playback.js" */

/** The most places that the slider has. Up to this total, each is one move. */
const NOTCHES = 2000n;

const panel = byId("watch-panel", HTMLElement);
const toggle = byId("toggle", HTMLButtonElement);
const slider = byId("slider", HTMLInputElement);
const speed = byId("speed", HTMLSelectElement);
const typed = byId("typed-step", HTMLInputElement);
const readout = byId("readout", HTMLElement);
const list = byId("moves", HTMLElement);
const loader = new Errand("Fetching the moves…", 250);

/** Whether the last command came from the slider, and it has not been let go. */
let sliding = false;

/**
 * @param {Reel} reel
 * @param {bigint} step
 * @param {bigint} total
 */
function showStep(reel, step, total) {
  const centred = step + CONTEXT < total ? step - CONTEXT : total - 2n * CONTEXT;
  const first = centred > 1n ? centred : 1n;
  const rows = [];
  for (let each = first; each <= total && each <= first + 2n * CONTEXT; each++) {
    const { disk, from, to } = reel.move(each);
    const cells = [tail(each), `${disk}`, `${from} → ${to}`];
    const row = element("tr", each < step ? "done" : "");
    row.append(...cells.map((text) => element("td", "", text)));
    row.ariaCurrent = each === step ? "step" : null;
    rows.push(row);
  }
  list.replaceChildren(...rows);
  const move = reel.move(step);
  write({
    step: brief(step),
    move: move ? `Disk ${move.disk}: ${move.from} → ${move.to}` : "",
    "exact-step": brief(step) === exact(step) ? "" : exact(step),
  });
}

/** @param {bigint} total */
const notchesOf = (total) => (total < NOTCHES ? total : NOTCHES);

/**
 * Rounds to the nearest, so that the step of a notch gives that notch again.
 * @param {bigint} value
 * @param {bigint} outOf
 * @param {bigint} scale
 */
const rescale = (value, outOf, scale) => outOf && (value * scale + outOf / 2n) / outOf;

/** @param {Playback} playback */
function showControls({ playing, wanted, total }) {
  toggle.ariaLabel = playing ? "Pause" : "Play";
  toggle.classList.toggle("playing", playing);
  readout.ariaLive = playing ? "off" : "polite";
  slider.max = String(notchesOf(total));
  slider.value = String(rescale(wanted, total, notchesOf(total)));
  slider.ariaValueText = `Step ${brief(wanted)} of ${brief(total)}`;
}

/**
 * @param {Playback} playback
 * @param {string} text
 */
function goToTyped(playback, text) {
  const step = readCount(text);
  if (step !== null && step >= 0n && step <= playback.total) {
    playback.seek(step);
    byId("board", HTMLElement).scrollIntoView({ block: "nearest" });
  } else if (typed.value === text) {
    typed.setCustomValidity(`Type a step from 0 to ${brief(playback.total)}.`);
    typed.reportValidity();
  }
}

/**
 * @param {View} view
 * @param {Host} host
 * @param {bigint} total
 */
function startPlayback(view, host, total) {
  const playback = new Playback(view, total, loader, {
    arrived(reel, step, duration) {
      board.land();
      board.draw(reel.position(step), { duration });
      showStep(reel, step, total);
      view.step = step;
    },
    changed() {
      showControls(playback);
      showCalls(playback);
      const how = playback.playing || sliding ? "stream" : "replace";
      host.shows({ puzzle: view.puzzle, step: view.step }, how);
    },
  });
  if (view.step > total) {
    showNotice("link", "The link's step is past the end, so this is the last one.");
  }
  write({ total: brief(total) });
  readout.classList.toggle("long", total > 10n ** 6n);
  playback.speed = Number(speed.value);
  playback.seek(view.step);
  return playback;
}

/**
 * @param {View} view
 * @param {Host} host
 * @returns {Mode}
 */
export function startWatch(view, host) {
  let stopped = false;
  /** @type {Playback | undefined} */
  let playback;
  const ready = view.measured.then((length) => {
    if (!stopped) {
      panel.classList.toggle("unsolved", !length);
      playback = length ? startPlayback(view, host, length.total) : undefined;
    }
  });
  /** @param {(playback: Playback) => unknown} act Waits its turn if the length has yet to come. */
  function command(act, bySlider = false) {
    sliding = bySlider;
    ready.then(() => playback && !stopped && act(playback));
  }
  /**
   * @param {string} id
   * @param {(playback: Playback) => unknown} act
   */
  const button = (id, act) => (byId(id, HTMLElement).onclick = () => command(act));

  const keys = {
    " ": button("toggle", (it) => (it.playing ? it.pause() : it.play())),
    home: button("first", (it) => it.seek(0n)),
    arrowleft: button("back", (it) => it.seek(it.wanted - 1n)),
    arrowright: button("forward", (it) => it.seek(it.wanted + 1n)),
    o: button("over", (it) => it.stepOver(chosenDepth())),
    end: button("last", (it) => it.seek(it.total)),
  };
  slider.oninput = () => {
    const [notch, notches] = [BigInt(slider.value), BigInt(slider.max)];
    command((it) => it.seek(rescale(notch, notches, it.total)), true);
  };
  slider.onchange = () => command(() => host.shows({ puzzle: view.puzzle, step: view.step }));
  speed.onchange = () => command((it) => (it.speed = Number(speed.value)));
  typed.oninput = () => typed.setCustomValidity("");
  byId("jump", HTMLFormElement).onsubmit = (event) => {
    const text = typed.value;
    event.preventDefault();
    focusBoard();
    command((it) => goToTyped(it, text));
  };

  board.setUp(view.puzzle);
  panel.classList.remove("unsolved");
  byId("from-game", HTMLElement).hidden = !view.game;
  typed.setCustomValidity("");
  slider.value = "0";
  list.replaceChildren();
  clearCalls();
  write({ step: "…", total: "…", move: "", "exact-step": "" });
  return {
    keys,
    stop() {
      stopped = true;
      playback?.stop();
    },
  };
}
