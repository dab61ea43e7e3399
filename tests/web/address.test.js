import assert from "node:assert/strict";
import { test } from "node:test";
import { button, draws, field, isAt, link, marks, press, shows } from "./browser.js";
import { slideToEnd, useSite } from "./browser.js";

const site = useSite();

test("an address as people type it gives what the API gives, and is tidied", async (t) => {
  const page = await site.newPage(t);
  for (const [typed, tidied] of [
    ["n=64&step=9223372036854775808", "n=64&step=9223372036854775808"],
    ["N=3&From=b&TO=A&Step=002", "n=3&from=2&to=1&step=2"],
    ["n=+04+&from=&to=&step=&_=1&n=", "n=4"],
    ["n=3&rules=CYCLIC&from=C&to=3", "n=3&rules=cyclic&from=3&to=3"],
    ["start=b,+b,a&goal=3+1+2&step=1", "n=3&start=221&goal=312&step=1"],
    ["goal=AIc&pegs=9&step=2", "n=3&pegs=9&goal=193&step=2"],
    ["start=[[3],[2,1],[]]&step=1", "n=3&start=221&step=1"],
    ["goal=[[], [2], [], [3, 1]]&rules=Star", "n=3&pegs=4&rules=star&goal=424"],
    ["n=2&format=KOREAN", "n=2&format=korean"],
    ["n=0", "n=0"],
  ]) {
    const query = typed.replace(/&format=.*/, "");
    const { step, total, position } = await site.json(`/state?${query}`);
    const [shown, of] = [step, total].map((count) => BigInt(count).toLocaleString("en-US"));
    await page.goto(`${site.url}/?${typed}`);
    await shows(page, "#progress", `Step ${shown} of ${of}`);
    await draws(page, position);
    await isAt(page, `?${tidied}`);
  }
});

test("a link that leaves out the disks opens with five", async (t) => {
  const page = await site.open(t, "/?pegs=4");
  await isAt(page, "?n=5&pegs=4");
  await shows(page, "#progress", "Step 0 of 13");
});

test("a puzzle that the API refuses has its field marked, and keeps its address", async (t) => {
  const page = await site.newPage(t);
  for (const [query, id, sentence] of [
    ["n=3.0", "n", "Disks must be a whole number from 0 to 1,000."],
    ["n=1001", "n", "Disks must be a whole number from 0 to 1,000."],
    ["n=3&pegs=12", "peg-count", "Pegs must be a whole number from 3 to 9."],
    ["n=3&rules=spiral", "rules", "Rules must be one of classic, adjacent, cyclic, star."],
    ["n=3&to=4", "to", "To must be a whole number from 1 to 3."],
    ["n=3&start=12", "start", "Start has 2 disks, but Disks says 3."],
    ["start=12&goal=123", "goal", "Goal has 3 disks, but Start has 2."],
    ["start=2,,1", "start", "Start must put disk 2 on a peg from 1 to 3."],
    ["start=2,1,", "start", "Start must put disk 3 on a peg from 1 to 3."],
    ["goal=2,1+1", "goal", "Goal must put disk 2 on a peg from 1 to 3."],
    ["start=[[3],[1],[]]", "start", "Start lacks disk 2."],
    ["start=[[1,2],[],[]]", "start", "Start has a disk on a smaller one, on peg 1."],
    ["start=[[1],[]]", "start", /^Start must list the disks of 3 to 9 pegs/],
    ["pegs=4&goal=[[1],[],[]]", "goal", "Goal lists 3 pegs, but Pegs says 4."],
  ]) {
    assert.equal((await site.json(`/count?${query}`)).status, 400, query);
    await page.goto(`${site.url}/?${query}`);
    await shows(page, "#mistake", sentence);
    await marks(page, [id]);
    await shows(page, "#title", "No puzzle to show");
    await isAt(page, `?${query}`);
  }
});

test("a link with a mistake fills the form, where it can be corrected", async (t) => {
  const page = await site.open(t, "/?start=1241&goal=3122");
  await marks(page, ["start"]);
  await page.selectOption("#peg-count", "4");
  await isAt(page, "?n=4&pegs=4&start=1241&goal=3122");
  await draws(page, "1241");
  await page.goBack();
  await marks(page, ["start"]);
});

test("what has no place in the form is left out, and named as text", async (t) => {
  const page = await site.newPage(t);
  for (const [query, address, notice] of [
    ["n=3&utm_source=mail&fbclid=x&step=3&Form=2", "n=3&step=3", /“form=2” is not a setting/],
    ["n=3&<img src=x>=1", "n=3", /“<img src=x>=1” is not a setting/],
    ["n=3&N=4", "n=3", /“n=4” clashes/],
    ["start=21&from=2", "n=2&start=21", /“from=2” clashes/],
    ["n=3&step=-1", "n=3", /“step=-1” is not a whole number/],
    ["n=3&format=xml", "n=3", /“format=xml” is not a format/],
    ["n=3&to=2&STEP=8", "n=3&to=2&step=7", /step is past the end/],
  ]) {
    await page.goto(`${site.url}/?${query}`);
    await isAt(page, `?${address}`);
    await shows(page, "#notice-text", notice);
  }
});

test("the mode is the fragment, and a change of mode keeps the step", async (t) => {
  const page = await site.open(t, "/?n=3&step=3#nonsense");
  await draws(page, "221");
  await link(page, "Play").click();
  await isAt(page, "?n=3&step=3#play");
  await draws(page, "111");
  await page.goBack();
  await draws(page, "221");
});

test("Back returns to the last puzzle, and not to one on the way as a field was typed", async (t) => {
  const page = await site.open(t, "/?n=3&step=3");
  await page.getByLabel("Disks", { exact: true }).selectText();
  await press(page, ["1", "2", "Enter"]);
  await page.selectOption("#peg-count", "4");
  await isAt(page, "?n=12&pegs=4");
  await page.goBack();
  await isAt(page, "?n=12");
  await page.goBack();
  await draws(page, "221");
  await field(page, "n", "3");
});

test("typing never replaces an entry that it did not make", async (t) => {
  const page = await site.open(t, `/?n=64&step=${2n ** 63n}`);
  // The last passes through the puzzle that is showing.
  for (const keystrokes of [["4"], ["6"], ["64", "0"]]) {
    await page.locator("#n").selectText();
    for (const text of keystrokes) {
      await page.keyboard.insertText(text);
    }
    await isAt(page, `?n=${keystrokes.join("")}`);
    await page.goBack();
    await shows(page, "#step", "9,223,372,036,854,775,808");
  }
});

/** Opens a page whose timers and frames run only when the test says. */
async function openPaused(t, query) {
  const page = await site.newPage(t);
  await page.clock.install({ time: 0 });
  await page.goto(`${site.url}/?${query}`);
  await shows(page, "#step", "0");
  await page.clock.pauseAt(3_600_000);
  return page;
}

test("a person's own keys and clicks are in the address at once, even after playback", async (t) => {
  const page = await openPaused(t, "n=5");
  await press(page, Array(5).fill("ArrowRight"));
  await isAt(page, "?n=5&step=5");
  await slideToEnd(page, 40);
  await isAt(page, "?n=5&step=31");
  await page.selectOption("#speed", "10");
  await press(page, " ");
  await page.clock.runFor(2200);
  await button(page, "Pause").click();
  await isAt(page, `?n=5&step=${await page.innerText("#step")}`);
  await page.locator("#n").selectText();
  await press(page, "12");
  await page.reload();
  await field(page, "n", "12");
});

test("the address changes under 100 times in 30 seconds, as Safari demands", async (t) => {
  const page = await openPaused(t, "n=5");
  await page.evaluate(() => {
    const { history } = globalThis;
    const replace = history.replaceState.bind(history);
    globalThis.writes = 0;
    history.replaceState = (...args) => (globalThis.writes++, replace(...args));
  });
  for (let second = 0; second < 30; second++) {
    await press(page, ["End", "Home", "End", "Home", "End", "ArrowLeft"]);
    await page.clock.runFor(1000);
  }
  const writes = await page.evaluate(() => globalThis.writes);
  assert.ok(writes < 100, `${writes} writes`);
  await isAt(page, "?n=5&step=30");
});
