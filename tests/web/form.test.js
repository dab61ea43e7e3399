// The form is checked as it is typed, and gives up nothing that was typed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { draws, field, focusIsOn, hold, isAt, link, marks, press } from "./browser.js";
import { shows, useSite } from "./browser.js";

const site = useSite();

async function type(page, id, text) {
  await page.locator(`#${id}`).selectText();
  await page.keyboard.type(text);
}

test("chooses any puzzle, and keeps its pegs in agreement", async (t) => {
  const page = await site.open(t, "/");
  await isAt(page, "?n=5");
  await type(page, "n", "4");
  for (const [id, value, address, length] of [
    ["#peg-count", "9", "?n=4&pegs=9", "7 moves, the fewest known"],
    ["#peg-count", "4", "?n=4&pegs=4", "9 moves, the fewest possible"],
    ["#rules", "adjacent", "?n=4&pegs=4&rules=adjacent", "34 moves, the fewest possible"],
    ["#from", "4", "?n=4&pegs=4&rules=adjacent&from=4&to=1", "34 moves, the fewest possible"],
    ["#from", "Position", "?n=4&pegs=4&rules=adjacent&start=4444&to=1", /^34 moves/],
  ]) {
    await page.selectOption(id, value);
    await isAt(page, address);
    await shows(page, "#length", length);
  }
});

test("Disks, Pegs and a goal that nobody has set follow the start", async (t) => {
  const page = await site.open(t, "/?start=221133");
  await page.selectOption("#to", "Position");
  await type(page, "start", "ba");
  await isAt(page, "?n=2&start=21&goal=33");
  await type(page, "start", "[[3],[],[],[2,1]]");
  await isAt(page, "?n=3&pegs=4&start=441&goal=333");
  await marks(page, []);
});

test("a field that a link or the user has set never follows another", async (t) => {
  const page = await site.open(t, "/?start=221133&goal=312312");
  await type(page, "goal", "11223311");
  await shows(page, "#mistake", "Goal has 8 disks, but Start has 6.");
  await field(page, "start", "221133");

  await page.goto(`${site.url}/?start=111`);
  await type(page, "n", "3");
  await type(page, "start", "22");
  await shows(page, "#mistake", "Start has 2 disks, but Disks says 3.");

  await page.goto(`${site.url}/?n=3&to=2`);
  await page.selectOption("#to", "3");
  await page.selectOption("#peg-count", "5");
  await isAt(page, "?n=3&pegs=5&to=3");
  await page.selectOption("#to", "5");
  await page.selectOption("#peg-count", "4");
  await shows(page, "#mistake", "To must be a whole number from 1 to 4.");
  await field(page, "to", "5");
});

test("a choice that the address leaves out outlives Back, Forward and a reload", async (t) => {
  const page = await site.open(t, "/?n=3&to=2");
  await page.selectOption("#to", "3");
  await isAt(page, "?n=3");
  await page.goBack();
  await field(page, "to", "2");
  await page.goForward();
  await field(page, "to", "3");
  await page.reload();
  await page.selectOption("#peg-count", "4");
  await isAt(page, "?n=3&pegs=4&to=3");
});

test("a mistake marks its field as it is typed, and no earlier puzzle stands in", async (t) => {
  const page = await site.open(t, "/?start=111");
  await type(page, "start", "1241");
  await marks(page, ["start"]);
  await shows(page, "#mistake", "Start must put disk 3 on a peg from 1 to 3.");
  await shows(page, "#title", "No puzzle to show");
  assert.equal(await page.locator(":is(.disk, #toggle, #download):visible").count(), 0);
  await press(page, ["Enter"]);
  await focusIsOn(page, "start");
  await page.selectOption("#peg-count", "4");
  await draws(page, "1241");
  await marks(page, []);
});

test("a mistake that is taken back leaves Watch at its step", async (t) => {
  const page = await site.open(t, "/?start=111&step=3");
  await page.focus("#start");
  await press(page, ["End", "x", "Backspace"]);
  await shows(page, "#progress", "Step 3 of 7");
});

test("a half-typed field stays with its own history entry, until it is corrected", async (t) => {
  const page = await site.open(t, "/?start=111");
  await page.selectOption("#rules", "cyclic");
  await link(page, "Play").click();
  await page.fill("#start", "[[3],[2");
  await page.goBack();
  await shows(page, "#progress", "Step 0 of 21");
  await field(page, "start", "111");
  await page.goForward();
  await field(page, "start", "[[3],[2");
  await page.reload();
  await field(page, "start", "[[3],[2");
  await field(page, "rules", "cyclic");
  await page.fill("#start", "221");
  await page.goBack();
  await draws(page, "111");
  await marks(page, []);
});

test("there is no field to type in until the scripts have come", async (t) => {
  const page = await site.newPage(t);
  const release = await hold(page, /\.js$/);
  await page.goto(`${site.url}/?n=7#check`, { waitUntil: "commit" });
  await shows(page, "#loading", /^Loading the player/);
  assert.equal(await page.locator(":is(input, select, textarea):visible").count(), 0);
  release();
  await field(page, "n", "7");
  await shows(page, "#verdict", "No verdict yet");
  assert.equal(await page.isVisible("#loading"), false);
});

test("a script that fails to load leaves words on the page", async (t) => {
  const page = await site.newPage(t, { provokes: /net::ERR_/ });
  await page.route(/board\.js/, (route) => route.abort(), { times: 1 });
  await page.goto(site.url);
  await shows(page, "#loading", /scripts did not arrive .* reload the page/);
  await page.reload();
  await shows(page, "#progress", "Step 0 of 31");
});

test("typed positions outlive a change of Disks, and of From", async (t) => {
  const page = await site.open(t, "/?start=111&goal=333");
  await type(page, "start", "221");
  await type(page, "goal", "312");
  await type(page, "n", "4");
  await shows(page, "#mistake", "Start has 3 disks, but Disks says 4.");
  await page.focus("#start");
  await press(page, ["End", "1"]);
  await shows(page, "#mistake", "Goal has 3 disks, but Start has 4.");
  await press(page, ["Tab", "End", "2"]);
  await isAt(page, "?n=4&start=2211&goal=3122");
  await page.selectOption("#from", "2");
  await page.selectOption("#from", "Position");
  await field(page, "start", "2211");
});
