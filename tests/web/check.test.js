import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { button, draws, eventually, field, isAt, link, marks, paste, points } from "./browser.js";
import { press, shows, useSite } from "./browser.js";
import { startServer } from "./server.js";

const site = useSite(["--max-body", "3000000"]);
const KEEP = "Keep this reading";
const REFUSED = { provokes: /status of 400/ };
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const startCheck = (t, query, options) => site.open(t, `/?${query}#check`, options);

const judge = async (query, body) =>
  (await fetch(`${site.url}/verify?${query}`, { method: "POST", body })).json();

async function choose(page, files) {
  const opened = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await opened).setFiles(files);
}

async function pasteOver(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.focus("#pasted");
  await press(page, ["Control+a", "Control+v"]);
}

const fileOf = (bytes) => ({ name: "out.txt", mimeType: "text/plain", buffer: Buffer.from(bytes) });

async function temporaryFile(t, text) {
  const folder = await mkdtemp(join(tmpdir(), "hanoid-"));
  t.after(() => rm(folder, { recursive: true }));
  const path = join(folder, "out.txt");
  await writeFile(path, text);
  return path;
}

/** The line of the text that is marked, if it is in sight. */
const markedLine = (page) =>
  page.locator("#pasted").evaluate((area) => {
    const { backgroundPositionY, lineHeight } = globalThis.getComputedStyle(area);
    const top = parseFloat(backgroundPositionY);
    const inSight = top >= area.scrollTop && top < area.scrollTop + area.clientHeight;
    return area.matches(".marked") && inSight && top / parseFloat(lineHeight) + 1;
  });

test("a paste gets a verdict, says how it was read, and outlives a reload", async (t) => {
  const page = await startCheck(t, "n=2", CLIPBOARD);
  await pasteOver(page, "Moves:\nA --> B\nA --> C\nB --> C\n");
  await shows(page, "#detail", "Solved in 3 moves, the fewest possible.");
  const read = "Read 3 moves like “{from} --> {to}”, with pegs A, B, C. Skipped 1 other line.";
  await shows(page, "#read", read);
  await shows(page, "#curl-check", `curl --data-binary @moves.txt '${site.url}/verify?n=2'`);
  await page.reload();
  await shows(page, "#verdict", "Optimal");
});

test("a long answer can be pasted over", { timeout: 120_000 }, async (t) => {
  const page = await startCheck(t, "n=15", CLIPBOARD);
  await pasteOver(page, await site.text("/solve?n=15&format=baekjoon"));
  await shows(page, "#verdict", "Optimal");
  await pasteOver(page, "A -> C");
  await shows(page, "#verdict", "Unfinished");
});

test("shows the service's reason for each verdict, and the position", async (t) => {
  const page = await startCheck(t, "n=2");
  for (const [body, heading, position] of [
    ["A-C\nA-C", "Illegal move", "31"],
    ["A-B\nA-A", "Illegal move", "21"],
    ["1-2\n1-3\n2-4", "Illegal move", "23"],
    ["[[2,1,2]]", "Illegal move", "11"],
    ["1-2\n1-3", "Unfinished", "23"],
    ["4\n1 2\n1 3\n2 1\n1 3", "Too long", "23"],
    ["9\n1 2\n1 3", "Wrong count", "23"],
  ]) {
    const { reason, doubts } = await judge("n=2", body);
    await paste(page, body);
    await shows(page, "#detail", reason);
    await shows(page, "#verdict", doubts.length > 0 ? `${heading}, with a doubt` : heading);
    await draws(page, position);
  }
});

test("marks the move in any text that the service reads", async (t) => {
  const page = await startCheck(t, "n=2");
  for (const [text, marked] of [
    ["['A->C', 'A->C']", /^'?A->C'\]$/],
    ["((1 3) (1 3))", /^\(1 3\)\)$/],
    ["\x1b[1mA -> C\x1b[0m\n\x1b[1mA -> C\x1b[0m", /^A -> C$/],
    ["\x1b[31mA -> C\x1b[0m, A -> C\x1b[0m, \x1b[2KA -> B", /^A -> C, A -> B$/],
    ["🗼 답: [[1,3], [1,3]]", /^\[1,3\]\]$/],
  ]) {
    await paste(page, text);
    await shows(page, "#quote-marked", marked);
    await points(page, "bad", ["1→3"]);
    await draws(page, "31");
  }
});

/** What the usual recursion prints, with the parts that `faults` gives in place of its own. */
function print(faults, n = 4, from = "A", to = "C", spare = "B") {
  const move = [`${from} -> ${to}`];
  const usual = { base: move, first: [from, spare, to], second: [spare, to, from], order: [0, 1, 2] };
  const { base, first, second, order } = { ...usual, ...faults(from, to, spare) };
  const parts = () => [print(faults, n - 1, ...first), move, print(faults, n - 1, ...second)];
  return n === 1 ? base : order.flatMap((index) => parts()[index]);
}

const drawn = (page) =>
  page.locator("#recursion > *").evaluateAll((all) => all.map((it) => `${it.localName} ${it.textContent}`));

test("draws the service's recursion for each kind of fault, with its warning", async (t) => {
  const page = await startCheck(t, "n=4");
  const tags = { null: "span", wrong: "del", remove: "del", right: "ins", add: "ins" };
  const seen = new Set();
  for (const faults of [
    (from, to, spare) => ({ second: [spare, from, to] }),
    (from, to, spare) => ({ base: [`${from} -> ${spare}`] }),
    () => ({ base: ["A -> C"] }),
    () => ({ first: ["A", "B", "C"] }),
    () => ({ order: [0, 2, 1] }),
    () => ({ order: [0, 1] }),
  ]) {
    const body = print(faults).join("\n");
    const { lines, note } = (await judge("n=4", body)).recursion;
    await paste(page, body);
    await eventually(() => drawn(page), lines.map(({ mark, text }) => `${tags[mark]} ${text}`));
    await shows(page, "#recursion-note", note);
    lines.forEach(({ mark }) => seen.add(`${mark}`));
  }
  assert.deepEqual(seen, new Set(Object.keys(tags)));

  // This wrong first call reads just like the right second one.
  await paste(page, print((from, to, spare) => ({ first: [spare, to, from] })).join("\n"));
  const marked = async () => (await drawn(page)).map((line) => line.split(" ")[0]).join(" ");
  await eventually(marked, "span span del ins span span");
});

const FAULTY = execFileSync("python3", ["docs/hanoi.py"], { encoding: "utf8" });

test("on a fresh page, an answer is checked at its own size, pasted or in a file", async (t) => {
  const page = await site.open(t, "/", CLIPBOARD);
  await link(page, "Check").click();
  await pasteOver(page, FAULTY);
  await shows(page, "#recursion del", /hanoi\(n-1, source, target, spare\)/);
  await shows(page, "#resized", /^Checked as 3 disks/);
  await field(page, "n", "3");
  await isAt(page, "?n=3#check");
  await page.reload();
  await shows(page, "#resized", /^Checked as 3 disks/);

  await choose(page, fileOf(await site.text("/solve?n=7&format=english")));
  await shows(page, "#result", /^Optimal, with a doubt\s+Checked as 7 disks/);
  await pasteOver(page, await site.text("/solve?n=4&to=2&format=english"));
  await button(page, "Check it as 4 disks from peg 1 to peg 2").waitFor();
  await isAt(page, "?n=4#check");
  await page.goBack();
  await isAt(page, "?n=5");
});

test("a pass at a size that the page chose keeps the warning, until the size is confirmed", async (t) => {
  const page = await site.open(t, "/#check");
  const silentBase = print(() => ({ base: [] }), 3).join("\n");
  const { reason } = await judge("n=5", silentBase);
  assert.match(reason, /base case/);
  await paste(page, silentBase);
  await shows(page, "#doubts p", reason);
  await page.reload();
  await shows(page, "#verdict", "Optimal, with a doubt");
  await button(page, "It was given 2 disks").click();
  await shows(page, "#verdict", "Optimal");
  assert.equal(await page.locator("#doubts li").count(), 0);
});

test("once Disks is chosen, another size is only offered", async (t) => {
  const page = await site.open(t, "/#check");
  await page.fill("#n", "4");
  await paste(page, FAULTY);
  await page.getByRole("button", { name: /^Check it as 3 disks/ }).click();
  await draws(page, "321");
  assert.equal(await page.textContent("#resized"), "");
  await isAt(page, "?n=3#check");
  await page.reload();
  await paste(page, await site.text("/solve?n=6"));
  await shows(page, "#remedy", /^Check it as 6 disks/);
  await field(page, "n", "3");
});

test("scrolls to the bad line, and marks its move on the board, in any notation", async (t) => {
  const page = await startCheck(t, "n=6");
  const lines = async (query) => (await site.text(`/solve?n=6&limit=50&${query}`)).split("\n");
  const triples = await site.json("/solve?n=6&limit=50&format=triples&labels=0,1,2");
  // Move 40 is made twice.
  const [[from, to]] = await site.json("/solve?n=6&offset=39&limit=1");
  for (const [head, moves, tail] of [
    ["Six disks\n", await lines("template=Move disk {disk} from rod{from} to rod{to}.&labels=A,B,C"), ""],
    ["\n", await lines("template=\x20{from}에서 {to}로"), ""],
    ["\n", await lines("format=ndjson"), ""],
    ["From [[6,5],[],[]], try [[1,0,2]]. No: [\n", triples.map((it) => `(${it}),`), "]\nDone (at last)."],
  ]) {
    await paste(page, head + moves.toSpliced(40, 0, moves[39]).join("\n") + tail);
    await shows(page, "#caption", "The board is just before move 41.");
    await points(page, "bad", [`${from}→${to}`]);
    await eventually(() => markedLine(page), 42);
  }
});

test("shows the first detour, and the right answer in the same notation", async (t) => {
  const page = await startCheck(t, "n=3");
  await paste(page, "A to C\nA to B\nC to A\nB to C\nA to C\nA to C");
  await shows(page, "#detail", /first detour is move 3/);
  await button(page, "Show the detour").click();
  await draws(page, "321");
  await points(page, "bad", ["3→1"]);
  await points(page, "good", ["3→2"]);
  await eventually(() => markedLine(page), 3);
  await button(page, "Show the detour").click();
  await draws(page, "331");
  await button(page, "Show the right answer").click();
  await shows(page, "#preview", "A to C\nA to B\nC to B\nA to C\nB to A\nB to C\nA to C\n");
  await shows(page, "#preview mark", "C to B\n");
});

test("the right answer opens at the first wrong move, and marks it", async (t) => {
  const page = await site.newPage(t, REFUSED); // each answer is still there for the next format
  const moves = await site.json("/solve?n=10");
  const twice = moves.toSpliced(700, 0, moves[699]);
  const lines = (some) => some.map((move) => `${move.join(" ")}\n`).join("");
  const items = (some) => some.map((move) => `[${move}],`).join("");
  for (const [query, body, before, mark] of [
    ["n=10", JSON.stringify(twice), `…\n${items(moves.slice(698, 700))}`, items([moves[700]])],
    ["n=10&format=baekjoon", `1024\n${lines(twice)}`, `…\n${lines(moves.slice(698, 700))}`, lines([moves[700]])],
    ["n=2", "[[1,2],[1,3]]", "[[1,2],[1,3],", /^\[2,3\]/],
    ["n=2&format=baekjoon", "4\n1 2\n1 3\n2 3", "", "3\n"],
  ]) {
    await page.goto(`${site.url}/?${query}#check`);
    await paste(page, body);
    await button(page, "Show the right answer").click();
    await eventually(() => page.textContent("#preview mark"), mark);
    assert.ok((await page.textContent("#preview")).startsWith(before + (await page.textContent("#preview mark"))));
    assert.doesNotMatch(await page.textContent("#curl"), /offset/);
  }
  await page.fill("#pasted", "3");
  await shows(page, "#preview-name", "Preview: the whole file");

  // These moves lie on another shortest solution than the service's.
  const [[, spare]] = await site.json("/solve?n=3&pegs=4");
  await page.goto(`${site.url}/?n=3&pegs=4#check`);
  await paste(page, `[[1,${5 - spare}],[1,${5 - spare}]]`);
  await button(page, "Show the right answer").click();
  await shows(page, "#preview-name", "Preview: the whole file");
  assert.equal(await page.locator("#preview mark").count(), 0);
});

test("a short right answer is whole, in whole lines, and claims nothing of the user's text", async (t) => {
  const page = await startCheck(t, "n=4");
  const moves = await site.json("/solve?n=4&format=triples&labels=A,B,C");
  const right = await site.text("/solve?n=4&format=english&labels=A,B,C");
  const spare = (from, to) => [..."ABC"].find((name) => name !== from && name !== to);
  for (const write of [
    ([disk, from, to]) => `Move disk ${disk} from peg ${from} to peg ${to} using ${spare(from, to)}`,
    ([disk, from, to]) => `Move disk ${disk - 1} from peg ${from} to peg ${to}`,
  ]) {
    await paste(page, moves.slice(0, 13).map(write).join("\n"));
    await shows(page, "#preview-name", /^Preview(: the whole file)?$/);
    await button(page, "Show the right answer").click();
    await shows(page, "#preview-name", "Preview: the mark is what move 14 should be");
    assert.equal(await page.textContent("#preview"), right);
    await shows(page, "#solution > p", /count from 1/);
    const [mark, box] = await Promise.all(["#preview mark", "#preview"].map((it) => page.locator(it).boundingBox()));
    assert.ok(mark.y > box.y && mark.y + 15 < box.y + box.height, "the mark is in sight");
  }
});

test("From and To go to /verify as places, in a spelling that is no label", async (t) => {
  for (const [query, text, spelt] of [
    ["to=2&labels=0,1,2", "0 -> 2\n0 -> 1\n2 -> 1", "to=02&labels=0%2C1%2C2"],
    ["to=2", "0 -> 2\n0 -> 1\n2 -> 1", "to=02"],
    ["from=2&to=1&labels=00,01,02", "01 -> 02\n01 -> 00\n02 -> 00", "from=002&to=001&labels=00%2C01%2C02"],
  ]) {
    const url = `${site.url}/verify?n=2&${spelt}`;
    const page = await startCheck(t, `n=2&${query}`);
    await shows(page, "#curl-check", `curl --data-binary @moves.txt '${url}'`);
    await Promise.all([page.waitForRequest(url), paste(page, text)]);
    await shows(page, "#verdict", "Optimal");
  }
});

test("a remedy may spell a peg as a number, as a letter or with zeros", async (t) => {
  const page = await site.newPage(t);
  const text = "A -> C\nA -> B\nC -> B";
  const judged = await judge("n=2", text);
  for (const to of ["2", "B", "02"]) {
    await page.goto(`${site.url}/?n=2#check`);
    await page.route(/verify\?n=2$/, (route) => route.fulfill({ json: { ...judged, remedy: { to } } }));
    await paste(page, text);
    await button(page, "Check it as 2 disks from peg A to peg B").click();
    await shows(page, "#verdict", "Optimal");
    await isAt(page, "?n=2&to=2#check");
  }
});

test("a right answer to another puzzle is checked as that with one press", async (t) => {
  const page = await startCheck(t, "n=5");
  for (const [query, offer] of [
    ["n=16&format=english", "16 disks from peg 1 to peg 3"],
    ["n=3&to=2&format=jungol&labels=A,B,C", "3 disks from peg A to peg B"],
    ["n=3&from=3&to=1", "3 disks from peg 3 to peg 1"],
  ]) {
    await page.goto(`${site.url}/?n=5#check`);
    await choose(page, fileOf(await site.text(`/solve?${query}`)));
    await button(page, `Check it as ${offer}`).click();
    await shows(page, "#verdict", "Optimal");
  }
});

test("pegs from 0 are checked as that with one press", async (t) => {
  const page = await startCheck(t, "n=2");
  await paste(page, "[[0,1],[0,2],[1,2]]");
  await button(page, "Read the pegs as 0, 1, 2").click();
  await shows(page, "#verdict", "Optimal");
});

test("the names in a doubt can be put in another order, for that answer alone", async (t) => {
  const page = await startCheck(t, "n=2");
  await paste(page, "oak -> elm\noak -> ash\nelm -> ash");
  await shows(page, "#verdict", "Optimal, with a doubt");
  await page.getByRole("combobox", { name: "Peg 3: goal" }).selectOption("elm");
  await button(page, "Read the pegs as oak, ash, elm").click();
  await shows(page, "#verdict", "Unfinished");
  await shows(page, "#curl-check", /labels=oak%2Cash%2Celm/);
  await page.reload();
  await button(page, "Check the text").click();
  await shows(page, "#verdict", "Unfinished");

  await button(page, "Check it in any notation").click();
  await button(page, "Read the pegs as oak, elm, ash").click();
  await shows(page, "#verdict", "Optimal");
  await paste(page, "A -> B\nA -> C\nB -> C");
  await shows(page, "#read", /with pegs A, B, C/);
  await shows(page, "#verdict", "Optimal");
});

test("peg names left from an earlier answer are let go with one press", async (t) => {
  const page = await site.newPage(t, REFUSED);
  for (const [labels, text] of [["0,1,2", "[[1,2],[1,3],[2,3]]"], ["L,M,R", "A-B\nA-C\nB-C"]]) {
    await page.goto(`${site.url}/?n=2&labels=${labels}#check`);
    await paste(page, text);
    await button(page, "Check it in any notation").click();
    await shows(page, "#verdict", "Optimal");
  }
});

test("no other tower is offered for a disk with the wrong number", async (t) => {
  const page = await startCheck(t, "n=3&format=jungol");
  await paste(page, "1 : 1 -> 3\n3 : 1 -> 2\n1 : 3 -> 2");
  await shows(page, "#offers", "Show the right answer");
});

test("each doubt is a note with a button that settles it, for this answer", async (t) => {
  const page = await startCheck(t, "n=2");
  const traced = "A to B\nsolve(1, A, C)\nA to C\nsolve(1, B, C)\nB to C";
  const labels = new Set();
  let most = 0;
  for (const [text, settled] of [
    [traced, "Optimal"],
    [`${traced}\n`, "Optimal"],
    ["A->C\nA->C\nAgain:\nA->B\nA->C\nB->C", "Optimal"],
    ["disk 0: A>B\ndisk 1: A>C\ndisk 0: B>C", "Optimal"],
    ["nach B von A\nnach C von A\nnach C von B", "Optimal"],
    ["oak -> ash\noak -> elm\nash -> elm", "Optimal"],
    ["disk 0: oak>ash\nsolve(oak, elm)\ndisk 1: oak>elm\ndisk 0: ash>elm", "Optimal"],
  ]) {
    const query = new URLSearchParams("n=2");
    let { doubts } = await judge(query, text);
    assert.notEqual(doubts.length, 0, text);
    most = Math.max(most, doubts.length);
    await paste(page, text);
    while (doubts.length > 0) {
      const notes = () => page.locator("#doubts p").allTextContents();
      await eventually(notes, doubts.map(({ reason }) => reason));
      await shows(page, "#verdict", /, with a doubt$/);
      assert.doesNotMatch(await page.innerText("#check-panel"), /\w=\S|curl|--/);
      const settle = page.locator("#doubts button").first();
      labels.add((await settle.innerText()).replace(/ as .*/, ""));
      await settle.click();
      Object.entries(doubts[0].remedy).forEach(([name, value]) => query.set(name, value));
      ({ doubts } = await judge(query, text));
    }
    await shows(page, "#verdict", settled);
  }
  assert.deepEqual(labels, new Set([KEEP, "Read it", "Read the pegs"]));
  assert.ok(most > 1, "one answer has several doubts, which stay settled");
});

test("the output of a program that never ends is judged, with a doubt", async (t) => {
  const page = await site.newPage(t);
  const roomy = await startServer(["--max-body", "70000000"]);
  t.after(roomy.stop);
  // Padded, so that 64 MiB are few moves.
  const loop = ["A -> B", "B -> A"].map((move) => `${move.padEnd(499)}\n`).join("");
  const path = await temporaryFile(t, loop.repeat(68_000));
  await page.goto(`${roomy.url}/?n=3#check`);
  await choose(page, path);
  await shows(page, "#doubts p", /never/);
  await button(page, KEEP).click();
  await shows(page, "#verdict", "Unfinished");
});

test("a refusal is not worded for curl or a query", async (t) => {
  const page = await site.newPage(t, REFUSED);
  for (const [query, text] of [
    ["format=baekjoon", "31 21 32 3"],
    ["template={from}", "A>C"],
    ["labels=A,B", "A>C"],
  ]) {
    const { reason } = await judge(`n=2&${query}`, text);
    assert.doesNotMatch(reason, /\w=\S|curl|--|^[a-z]/);
    await page.goto(`${site.url}/?n=2&${query}#check`);
    await paste(page, text);
    await shows(page, "#detail", reason);
  }
});

test("when no moves are found, the advice to name the pegs is given", async (t) => {
  const page = await site.newPage(t, REFUSED);
  for (const [query, text] of [["", "Nothing to see"], ["&template={from}>{to}", "oak>elm"]]) {
    await page.goto(`${site.url}/?n=2${query}#check`);
    await paste(page, text);
    await shows(page, "#detail", /If the pegs.* names/);
    assert.doesNotMatch(await page.innerText("#detail"), /labels/);
    assert.ok(await page.isVisible("#read-labels"));
  }
});

test("a move made backwards is not hidden by the right one", async (t) => {
  const page = await startCheck(t, "n=1");
  await paste(page, "[[3,1]]");
  await points(page, "bad", ["3→1"]);
  await points(page, "good", ["1→3"]);
  const [bad, good] = await Promise.all(
    ["bad", "good"].map((kind) => page.locator(`.arrow.${kind}`).boundingBox()),
  );
  assert.ok(bad.y > good.y + 6 && bad.x > good.x + 6, JSON.stringify({ bad, good }));
});

test("a refusal gives its reason and its line, and takes peg names or a template", async (t) => {
  const page = await startCheck(t, "n=2", REFUSED);
  const cutShort = "[[1,2],\n[1,3],\n[2,";
  const { reason, line } = await judge("n=2", cutShort);
  await paste(page, cutShort);
  await shows(page, "#detail", reason);
  await eventually(() => markedLine(page), line);

  await paste(page, "ash from <b>\nfar from <b>\nfar from ash");
  await page.fill("#read-template", "{to} from {from}");
  await page.fill("#read-labels", "<b>,ash");
  await press(page, ["Enter"]);
  await marks(page, ["read-labels"]);
  await shows(page, "#detail", /^Peg names must/);
  await page.fill("#read-labels", "<b>,ash,far");
  await press(page, ["Enter"]);
  await shows(page, "#verdict", "Optimal");
  await shows(page, "#pegs", /^<b>\s+ash\s+far/);
});

test("a link's format is held to, until the user lets go of it", async (t) => {
  const page = await startCheck(t, "format=baekjoon", REFUSED);
  await isAt(page, "?n=5&format=baekjoon#check");
  await paste(page, await site.text("/solve?n=5&format=baekjoon"));
  await shows(page, "#verdict", "Optimal");
  await paste(page, await site.text("/solve?n=5&format=korean"));
  await button(page, "Check it in any notation").click();
  await shows(page, "#verdict", "Optimal");
  await isAt(page, "?n=5#check");
});

test("a file and pasted text both stay, and a changed file is called so", async (t) => {
  const path = await temporaryFile(t, "[[1,3]]");
  const page = await startCheck(t, "n=1");
  await paste(page, "[[1,2]]");
  await choose(page, path);
  await shows(page, "#read", /^out\.txt: Read 1 move/);
  await field(page, "pasted", "[[1,2]]");
  await button(page, "Check the text").click();
  await shows(page, "#verdict", "Unfinished");
  await choose(page, []);
  await button(page, "Check out.txt").click();
  await shows(page, "#verdict", "Optimal");

  await writeFile(path, "[[1,2],[2,3]]");
  await utimes(path, 0, 0);
  await button(page, "Check out.txt").click();
  await shows(page, "#detail", /^The file has changed/);
  await choose(page, path);
  await shows(page, "#verdict", "Too long");
  await page.reload();
  await shows(page, "#result", /^No verdict yet\s+Choose out\.txt again/);
  await button(page, "Check the text").click();
  await shows(page, "#verdict", "Unfinished");
});

test("a file goes as its bytes, so the service can name UTF-16", async (t) => {
  const page = await startCheck(t, "n=1", REFUSED);
  await choose(page, fileOf(Buffer.from("\ufeff[[1,3]]", "utf16le")));
  await shows(page, "#result", /UTF-16/);
});

test("an upload over the limit says so, and an outage is not blamed on it", async (t) => {
  const page = await startCheck(t, "n=3", { provokes: /status of 413|net::ERR_/ });
  await choose(page, fileOf(Buffer.alloc(3_000_001, " ")));
  await shows(page, "#detail", /size limit\. .* 3,?000,?000 bytes/);

  await page.route(/verify/, (route) => route.abort("connectionreset"), { times: 1 });
  await paste(page, "[]");
  await shows(page, "#notice-text", /may be over the service's size limit\.$/);
  await button(page, "Try again").click();
  await shows(page, "#verdict", "Unfinished");

  await page.route(/verify|health/, (route) => route.abort("connectionrefused"));
  await paste(page, "[]");
  await shows(page, "#notice-text", "The service cannot be reached.");
});

test("a puzzle too large to search can be checked, though not watched", async (t) => {
  const start = `2${"1".repeat(19)}`;
  const page = await startCheck(t, `pegs=4&start=${start}`, { provokes: /status of 422/ });
  await paste(page, "[[2,3]]");
  await shows(page, "#verdict", "Unfinished");
  await link(page, "Watch").click();
  await shows(page, ".refusal", /You can still play it/);
  await draws(page, start);
});

test("a move written as a sentence fits the text's width", async (t) => {
  const page = await startCheck(t, "n=1");
  await paste(page, "Move disk 1 from rod A to rod C");
  const hidden = (area) => area.scrollWidth - area.clientWidth;
  await eventually(() => page.locator("#pasted").evaluate(hidden), 0);
});
