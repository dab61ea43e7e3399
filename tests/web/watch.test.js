import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { button, draws, eventually, goTo, isAt, press, shows } from "./browser.js";
import { slideToEnd, useSite } from "./browser.js";

const site = useSite();

async function stepOf(page) {
  const text = (await page.textContent("#exact-step")) || (await page.textContent("#step"));
  return BigInt(text.replaceAll(",", ""));
}

/** The board must show what the service says of the step that the page names. */
async function agreesWithService(page, puzzle) {
  const { position, last } = await site.json(`/state?${puzzle}&step=${await stepOf(page)}`);
  await draws(page, position);
  const cells = await page.locator("tr[aria-current] td").allInnerTexts();
  assert.deepEqual(cells.slice(1), [`${last.disk}`, `${last.from} → ${last.to}`]);
  await shows(page, "#move", `Disk ${last.disk}: ${last.from} → ${last.to}`);
}

/** Records when the page asks the API for moves or a position, by the page's own clock. */
async function recordRequests(page) {
  await page.evaluate(() => {
    const { fetch } = globalThis;
    globalThis.asked = [];
    globalThis.fetch = (...args) => (globalThis.asked.push(performance.now()), fetch(...args));
  });
  return () => page.evaluate(() => globalThis.asked);
}

const mostInASecond = (times) =>
  Math.max(...times.map((from) => times.filter((at) => at >= from && at < from + 1000).length));

test("steps either way by button and by key, and stops at both ends", async (t) => {
  const page = await site.open(t, "/?n=3");
  await shows(page, "#progress", "Step 0 of 7");
  await press(page, ["ArrowLeft", "ArrowRight", "ArrowRight"]);
  await button(page, "Step forward").click();
  await draws(page, "221");
  await button(page, "Step back").click();
  await draws(page, "321");
  await isAt(page, "?n=3&step=2");
  assert.equal(await page.locator("#moves tr").count(), 5);
  await press(page, ["End", "ArrowRight"]);
  await shows(page, "#progress", "Step 7 of 7");
  await button(page, "To the start").click();
  await draws(page, "111");
});

test("plays to the end, stops, and plays again from the start", async (t) => {
  const page = await site.open(t, "/?n=8");
  await shows(page, "#step", "0");
  await page.getByLabel("Moves a second").selectOption("1000");
  await button(page, "Play").click();
  await draws(page, "33333333");
  await page.getByLabel("Moves a second").selectOption("1");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await eventually(async () => (await stepOf(page)) < 100n, true);
});

test("a disk lifts, crosses above the pegs and lands, unless motion is reduced", async (t) => {
  const page = await site.open(t, "/?n=3");
  await shows(page, "#step", "0");
  const stepForward = () =>
    page.locator("#forward").evaluate(async (forward) => {
      await forward.click();
      const flights = forward.ownerDocument.querySelector(".disk").getAnimations();
      return flights.map(({ effect }) => effect.getKeyframes());
    });
  const [[rest, lifted, across, landed]] = await stepForward();
  assert.equal(lifted.left, rest.left);
  assert.equal(across.bottom, lifted.bottom);
  assert.equal(landed.left, across.left);
  assert.ok(parseFloat(lifted.bottom) > parseFloat(rest.bottom));

  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}/?n=4`);
  await shows(page, "#step", "0");
  assert.deepEqual(await stepForward(), []);
});

test("jumps to move 2^63 of 64 disks, and steps around it exactly", async (t) => {
  const page = await site.open(t, "/?n=64");
  await shows(page, "#progress", "Step 0 of 18,446,744,073,709,551,615");
  await goTo(page, "2^63");
  await draws(page, `${"2".repeat(63)}3`);
  await button(page, "Step forward").click();
  await isAt(page, "?n=64&step=9223372036854775809");
  await goTo(page, "2^64-1");
  await draws(page, "3".repeat(64));
  await goTo(page, "1,000,000");
  await shows(page, "#step", "1,000,000");
  await button(page, "Step back").focus();
  await press(page, Array(60).fill("ArrowLeft"));
  await shows(page, "#step", "999,940");
  await agreesWithService(page, "n=64");
});

test("a typed step that does not exist is refused with the range", async (t) => {
  const page = await site.open(t, "/?n=3&step=2");
  await shows(page, "#step", "2");
  for (const text of ["8", "-1", "1.5", "0,5", "2^3", "2^1-3", ""]) {
    await goTo(page, text);
    const message = await page.locator("#typed-step").evaluate((field) => field.validationMessage);
    assert.equal(message, "Type a step from 0 to 7.");
  }
  await goTo(page, "7");
  await shows(page, "#step", "7");
});

test("a slow reply does not undo a later jump", async (t) => {
  const page = await site.open(t, "/?n=20");
  await shows(page, "#step", "0");
  await page.route(/offset=4\d{5}/, () => {});
  const held = page.waitForRequest(/offset=4\d{5}/);
  const dropped = page.waitForEvent("requestfailed", (request) => /offset=4/.test(request.url()));
  await goTo(page, "500000");
  await held;
  await goTo(page, "900000");
  await dropped;
  await shows(page, "#step", "900,000");
  await agreesWithService(page, "n=20");
});

test("a dragged slider asks little, and ends where it is dropped", async (t) => {
  const page = await site.open(t, "/?n=64");
  await shows(page, "#step", "0");
  const requests = await recordRequests(page);
  await slideToEnd(page, 80);
  await shows(page, "#step", "18,446,744,073,709,551,615");
  await draws(page, "3".repeat(64));
  assert.ok(mostInASecond(await requests()) <= 18);
});

test("the slider moves at each press of ↑ or ↓, though it has fewer notches than moves", async (t) => {
  const page = await site.open(t, "/?n=11&step=20");
  await shows(page, "#step", "20");
  await page.focus("#slider");
  await press(page, Array(10).fill("ArrowUp"));
  await shows(page, "#step", "31");
  await press(page, Array(10).fill("ArrowDown"));
  await shows(page, "#step", "20");
});

test("1,000 disks at top speed ask little, obey Pause and stay true", async (t) => {
  const first = 2n ** 999n - 20_000n;
  const page = await site.open(t, `/?n=1000&step=${first}`);
  await shows(page, "#exact-step", first.toLocaleString("en-US"));
  const requests = [];
  const forMoves = (url) => /state\?/.test(url) && !url.includes("calls") && requests.push(url);
  page.on("request", (request) => forMoves(request.url()));
  await page.getByLabel("Moves a second").selectOption("10000");
  await button(page, "Play").click();
  await eventually(async () => (await stepOf(page)) > first + 35_000n, true);
  await button(page, "Pause").click();
  await agreesWithService(page, "n=1000");
  const secondsPlayed = Number((await stepOf(page)) - first) / 10_000;
  assert.ok(requests.length <= 2 + secondsPlayed / 2, requests.join("\n"));

  const board = await page.locator("#board").boundingBox();
  const smallest = await page.locator(".disk").first().boundingBox();
  assert.ok(smallest.height >= 4 && smallest.y >= board.y, "the smallest disk can be seen");
});

const lists = (page, rows) =>
  eventually(() => page.locator("#stack:not(.still) :is(span, #calls-move)").allInnerTexts(), rows);
const singles = (page, disks) =>
  eventually(() => page.locator(".disk:not(.faded)").allInnerTexts(), [...disks]);

const delay = (page, milliseconds) =>
  page.route(/\/(count|state|solve)\?/, async (route) => {
    await setTimeout(milliseconds);
    await route.continue();
  });

test("lists the calls that made the move, and fades disks only while one is chosen", async (t) => {
  const page = await site.open(t, "/?n=4&step=5");
  const outer = ["Move 4 disks 1→3", "so first move 3 disks 1→2", "so then move 2 disks 3→2"];
  await lists(page, [...outer, "so first move 1 disk 3→1", "Move disk 1, 3→1"]);
  await singles(page, "1234");
  await page.getByLabel(outer[2]).click();
  await singles(page, "12");
  await shows(page, "#calls-note", /^The other disks are faded/);
  await press(page, ["ArrowUp"]);
  await singles(page, "123");
  await page.getByLabel(outer[1]).click();
  await singles(page, "1234");
  await press(page, ["Home"]);
  await shows(page, "#calls-move", "Next, move disk 1, 1→2");

  await page.goto(`${site.url}/?n=6&pegs=4&step=6`);
  await page.getByLabel("so now move disks 4–6, 1→4").click();
  await singles(page, "456");
});

/** Notes what the page says whenever it changes with a disk in flight. */
function recordFlights() {
  const { document, MutationObserver } = globalThis;
  const texts = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
  const isFlight = (animation) => !animation.transitionProperty;
  globalThis.flights = [];
  new MutationObserver(() => {
    const disks = [...document.querySelectorAll(".disk")];
    const flying = disks.filter((disk) => disk.getAnimations().some(isFlight));
    if (flying.length > 0) {
      globalThis.flights.push({
        flying: flying.map((disk) => disk.textContent + (disk.matches(".faded") ? " faded" : "")),
        readout: texts("#step, #move"),
        table: texts("tr[aria-current] td"),
        calls: texts("#stack:not(.still) small"),
        move: texts("#calls-move")[0],
      });
    }
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

async function flightAt(puzzle, step) {
  const { next, calls } = await site.json(`/state?${puzzle}&step=${step - 1}&calls=true`);
  const { disk, from, to } = next;
  return {
    flying: [`${disk}`],
    readout: [`${step}`, `Disk ${disk}: ${from} → ${to}`],
    table: [`${step}`, `${disk}`, `${from} → ${to}`],
    calls: calls.map(({ first, last }) => (first === last ? `step ${last}` : `steps ${first}–${last}`)),
    move: `Move disk ${disk}, ${from}→${to}`,
  };
}

for (const latency of [0, 300]) {
  test(`all speaks of the disk in flight, with replies ${latency} ms late`, async (t) => {
    const page = await site.newPage(t);
    await delay(page, latency);
    // The steps pass the largest disk. The play passes the first window's end, and the last move.
    await page.goto(`${site.url}/?n=7&step=62`);
    await page.getByLabel("so then move 5 disks").click();
    await page.evaluate(recordFlights);
    await press(page, ["ArrowLeft", "ArrowRight", "ArrowRight"]);
    await goTo(page, "95");
    await page.selectOption("#speed", "10");
    await button(page, "Play").click();
    await shows(page, "#step", "127");
    const flights = await page.evaluate(() => globalThis.flights);
    const steps = flights.map(({ readout }) => Number(readout[0]));
    assert.ok(steps.includes(63) && steps.some((step) => step > 112), `${steps}`);
    assert.deepEqual(flights, await Promise.all(steps.map((step) => flightAt("n=7", step))));
  });
}

test("Step over passes a whole call, and a move between two calls fades nothing", async (t) => {
  const page = await site.open(t, "/?n=4&step=2");
  await page.getByLabel("so first move 3 disks").click();
  await button(page, "Step over").click();
  await shows(page, "#step", "7");
  await singles(page, "123");
  await press(page, "o");
  await lists(page, ["Move 4 disks 1→3", "Move disk 4, 1→3"]);
  await singles(page, "1234");
  await shows(page, "#calls-note", /^Choose a call/);
  await press(page, "oo");
  await shows(page, "#step", "15");
  await singles(page, "123");
  await page.getByLabel("so then move 3 disks").waitFor();
});

test("every quick press of Step over counts, though its calls have yet to come", async (t) => {
  const page = await site.newPage(t);
  await delay(page, 300);
  for (const [disks, step] of [[4, "15"], [64, "18,446,744,073,709,551,615"]]) {
    await page.goto(`${site.url}/?n=${disks}`);
    await press(page, "ooo");
    await shows(page, "#step", step);
  }
  await press(page, ["Home", "o", "o", "o", "Home", "ArrowRight"]);
  await shows(page, "#step", "1");
});

test("a move that no call makes says why", async (t) => {
  const page = await site.open(t, "/?n=3&pegs=4&rules=star");
  await shows(page, "#calls-note", /found by a search/);
  await singles(page, "123");
  await page.goto(`${site.url}/?start=31`);
  await shows(page, "#calls-note", "This move is not part of any call.");
});

test("the calls hold still at speed, say so, and catch up at a pause or a lower speed", async (t) => {
  const page = await site.open(t, "/?n=30&step=3");
  await page.getByLabel("so first move 2 disks").click();
  for (const slowDown of [() => page.selectOption("#speed", "1"), () => press(page, " ")]) {
    const asked = [];
    const note = (request) => asked.push(request.url());
    await page.selectOption("#speed", "100");
    await button(page, "To the start").click();
    await shows(page, "#calls-move", /^Next/);
    page.on("request", note);
    await button(page, "Play").click();
    await shows(page, "#calls-note", /^The calls are holding still/);
    await eventually(async () => (await stepOf(page)) > 120n, true);
    assert.equal(await page.locator(".faded").count(), 0);
    page.off("request", note);
    assert.deepEqual(asked.filter((url) => url.includes("calls")), []);
    await slowDown();
    await page.locator("#stack:not(.still)").waitFor();
  }
  const { last } = await site.json(`/state?n=30&step=${await stepOf(page)}`);
  await shows(page, "#calls-move", `Move disk ${last.disk}, ${last.from}→${last.to}`);
});
