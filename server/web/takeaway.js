// Take it with you: the solution in any notation, as a preview, a download and a curl command.
import * as api from "./api.js";
import { byId, element, write } from "./dom.js";
import { Errand } from "./errand.js";
import { NotationFields } from "./notation.js";
import { queryOf, verifyQueryOf } from "./puzzle.js";
import { describeSize, exact } from "./words.js";
/** @import { Place, View } from "./app.js" */
/** @import { Notation } from "./notation.js" */

/** A longer solution starts out as a window: few want megabytes in their terminal. */
const WHOLE_UP_TO = 2n ** 20n;
/** The preview shows the first so many characters of the file. */
const PREVIEWED = 1000;
/** Of a longer file, it starts so many moves before one that is marked. */
const BEFORE_MARK = 2n;
/** A download of more bytes than this takes a second press. */
const HEAVY = 100e6;
/** The preview waits for this many milliseconds of quiet, so playback asks for none. */
const QUIET = 600;

export const writing = new NotationFields("write", "json");

const extent = byId("extent", HTMLSelectElement);
const windows = [...extent.options].filter(({ value }) => Number(value));
const preview = byId("preview", HTMLElement);
const download = byId("download", HTMLButtonElement);
const onward = byId("takeaway-action", HTMLButtonElement);
const status = byId("takeaway-status", HTMLElement);
const previewer = new Errand("", 0);
const downloader = new Errand("Downloading…");

/** @type {View | undefined} */
let view;
/** @type {Place} What the board shows. */
let place;
/** @type {Notation | null} How Check reads, if it is running. */
let reading = null;
/** @type {bigint | null} The first move that the answer in Check gets wrong. 0 is the count. */
let marked = null;
let extentChosen = false;
let lastFile = "";
/** What the command, the preview and the button are all about. */
let query = new URLSearchParams();

/**
 * @param {string} sentence
 * @param {string} [label] Of a button to go with it.
 * @param {() => void} [action]
 */
function say(sentence, label = "", action) {
  status.textContent = sentence;
  Object.assign(onward, { textContent: label, hidden: !label, onclick: action });
}

/** @param {string} reference */
const quoted = (reference) => `'${new URL(reference, location.href).href.replaceAll("'", "%27")}'`;

const formatOf = () => query.get("format") ?? (query.has("template") ? "moves" : "json");

/** Tells one download from another. A template or a label has no part in it. */
function fileName() {
  const format = formatOf();
  const parts = [...query]
    .filter(([name]) => !["n", "format", "template", "labels"].includes(name))
    .map(([name, value]) => `-${name}-${value.replace(/^(.{12}).+(.{12})$/, "$1_$2")}`);
  const ending = { json: "json", ndjson: "ndjson", triples: "triples.json" }[format];
  return `hanoi-${query.get("n")}${parts.join("")}.${ending ?? `${format}.txt`}`;
}

/** @param {unknown} error */
function refused(error) {
  if (!(error instanceof api.Problem)) {
    throw error;
  }
  const tooMany = error.body.code === "too_many_moves";
  const shorter = windows.find(({ index, hidden }) => index > extent.selectedIndex && !hidden);
  writing.blame(error.body.parameter);
  preview.textContent = preview.ariaBusy ? "" : preview.textContent;
  if (tooMany && shorter) {
    [shorter.selected, extentChosen] = [true, true];
    render();
    say(
      `That is more moves than this service sends at once, so it is ${shorter.text.toLowerCase()}.`,
    );
  } else if (error.status === 422) {
    say(
      tooMany
        ? "That is more moves than this service sends at once."
        : "The way on from this board is too large to search.",
    );
  } else if (error.passing) {
    say("The preview could not be fetched.", "Fetch the preview", refresh);
  } else {
    say(error.message);
  }
}

/**
 * @param {string} text
 * @returns {string[]} What comes before the moves, and then each move.
 */
function splitMoves(text) {
  const format = formatOf();
  const parts = text.split(["json", "triples"].includes(format) ? /(?<=^\[|\],)/ : /(?<=\n)/);
  return ["json", "triples", "baekjoon"].includes(format) ? parts : ["", ...parts];
}

/**
 * @param {AbortSignal} signal
 * @param {bigint} [offset] How many moves to leave out.
 * @returns {Promise<void>}
 */
async function showPreview(signal, offset = 0n) {
  // The length decides what is asked for. If that changes the query, this task is aborted.
  await view?.measured;
  const asked = offset ? new URLSearchParams(`${query}&offset=${offset}`) : query;
  // A character takes up to 4 bytes, and one more character shows that the file goes on.
  const { size, text } = await api.sample(asked, signal, 4 * (PREVIEWED + 1));
  signal.throwIfAborted();
  const cut = text.length > PREVIEWED;
  const nearMark = (marked ?? 0n) - 1n - BEFORE_MARK;
  if (cut && offset < nearMark) {
    return showPreview(signal, nearMark);
  }
  const parts = splitMoves(cut ? `${text.slice(0, PREVIEWED).replace(/\n.*$/, "\n")}…` : text);
  parts[0] = offset ? "…\n" : parts[0];
  const at = marked === null ? -1 : Number(marked - offset);
  preview.replaceChildren(...parts.map((part, i) => (i === at ? element("mark", "", part) : part)));
  const portion = cut ? "only the start of the file" : "the whole file";
  const wrong = marked ? `move ${exact(marked)}` : "the count";
  write({ "preview-name": `Preview: ${at < 0 ? portion : `the mark is what ${wrong} should be`}` });
  preview.ariaBusy = null;
  preview.scrollTop = (preview.querySelector("mark")?.offsetTop ?? 0) - preview.clientHeight / 2;
  download.textContent = size && !offset ? `Download ${describeSize(size)}` : "Download";
}

function refresh() {
  say("");
  writing.blame();
  download.textContent = "Download";
  write({ "preview-name": "Preview" });
  preview.ariaBusy = "true";
  previewer.cancel();
  previewer.run(showPreview, refused, QUIET);
}

function render() {
  if (!view) {
    return;
  }
  const { puzzle, length } = view;
  const total = length?.total ?? 0n;
  // No move follows the goal, so there a window looks back.
  const atEnd =
    place.puzzle.start === puzzle.goal || (place.puzzle === puzzle && place.step === total);
  for (const option of windows) {
    const moves = `${exact(BigInt(option.value))} moves`;
    write({ [option.id]: length && atEnd ? `The last ${moves}` : `${moves} from this board` });
    option.hidden = BigInt(option.value) >= total && !option.selected;
  }
  extent.value = extentChosen ? extent.value : total > WHOLE_UP_TO ? "1000" : "whole";

  const limit = BigInt(Number(extent.value) || 0);
  const lookingBack = { puzzle, step: total > limit ? total - limit : 0n };
  const from =
    extent.value === "whole" ? { puzzle, step: 0n } : limit && atEnd ? lookingBack : place;
  const before = `${query}`;
  query = queryOf(from.puzzle, { offset: from.step, limit, ...writing.value });
  byId("solution", HTMLElement).hidden = length === null;
  byId("checking", HTMLElement).hidden = !reading;
  const verify = quoted(`verify?${verifyQueryOf(puzzle, { ...reading })}`);
  write({
    curl: `curl --fail ${quoted(`solve?${query}`)}`,
    "curl-check": `curl --data-binary @moves.txt ${verify}`,
  });
  if (`${query}` !== before || marked !== null) {
    marked = null;
    refresh();
  }
}

/**
 * @param {View} shown
 * @param {Place} onBoard
 * @param {Notation | null} inCheck
 */
export function showTakeaway(shown, onBoard, inCheck) {
  if (shown !== view) {
    extentChosen = false;
    shown.measured.then(render);
  }
  [view, place, reading] = [shown, onBoard, inCheck];
  render();
}

/**
 * Goes to the whole solution, written in this notation.
 * @param {Notation} notation
 * @param {bigint | null} move The one to open it at, and mark.
 */
export function offerSolution(notation, move) {
  extentChosen = true;
  extent.value = "whole";
  writing.typed = notation;
  marked = move;
  refresh();
  byId("solution", HTMLElement).scrollIntoView({ block: "center" });
  preview.focus();
}

/**
 * @param {string} href
 * @param {string} name
 */
const saveAs = (href, name) => Object.assign(element("a", ""), { href, download: name }).click();

/**
 * A browser hides why a download failed. So the page fetches the file itself, and for one too heavy
 * to hold it asks first.
 * @param {boolean} warned Of the size.
 */
function save(warned) {
  const [asked, name] = [query, fileName()];
  /** @param {AbortSignal} signal */
  async function fetchFile(signal) {
    const { size } = await api.sample(asked, signal, warned ? 0 : 1);
    if (warned) {
      saveAs(`solve?${asked}`, name);
    } else if (size <= HEAVY) {
      URL.revokeObjectURL(lastFile);
      saveAs((lastFile = URL.createObjectURL(await api.solveAsFile(asked, size, signal))), name);
    } else if (`${asked}` === `${query}`) {
      const advice = "Make sure that you have the room and the time.";
      say(`This file is ${describeSize(size)}. ${advice}`, "Download anyway", () => save(true));
    }
  }
  say("");
  downloader.run(fetchFile, (error) => {
    if (error instanceof api.Problem && !error.passing && `${asked}` === `${query}`) {
      refused(error);
    } else {
      downloader.report(error, () => save(warned));
    }
  });
}

download.onclick = () => save(false);
writing.addEventListener("change", render);
extent.onchange = () => {
  extentChosen = true;
  render();
};
for (const id of ["curl", "curl-check"]) {
  byId(`copy-${id}`, HTMLElement).onclick = () => {
    // navigator.clipboard is missing over plain HTTP, which is how a classroom's server is reached.
    getSelection()?.selectAllChildren(byId(id, HTMLElement));
    say(document.execCommand("copy") ? "The command is copied." : "");
  };
}
