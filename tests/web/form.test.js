// The form is checked as it is typed, and gives up nothing that was typed.
import { test } from "node:test";
import { draws, field, focusIsOn, isAt, marks, press, shows, useSite } from "./browser.js";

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
    ["#from", "9", "?n=4&pegs=9&from=9&to=1", "7 moves, the fewest known"],
    ["#peg-count", "4", "?n=4&pegs=4", "9 moves, the fewest possible"],
    ["#rules", "adjacent", "?n=4&pegs=4&rules=adjacent", "34 moves, the fewest possible"],
    ["#to", "1", "?n=4&pegs=4&rules=adjacent&from=4&to=1", "34 moves, the fewest possible"],
    ["#from", "Position", "?n=4&pegs=4&rules=adjacent&start=4444&to=1", /^34 moves/],
  ]) {
    await page.selectOption(id, value);
    await isAt(page, address);
    await shows(page, "#length", length);
  }
});

test("Disks and an untouched goal follow the start, and Pegs follows stacks", async (t) => {
  const page = await site.open(t, "/?start=221133&goal=312312");
  await type(page, "start", "ba");
  await isAt(page, "?n=2&start=21&goal=31");
  await page.keyboard.type("aaaaa");
  await isAt(page, "?n=7&start=2111111&goal=3123122");
  await type(page, "start", "[[3],[],[],[2,1]]");
  await isAt(page, "?n=3&pegs=4&start=441&goal=312");
  await marks(page, []);
});

test("a mistake marks its field as it is typed, and the board stays", async (t) => {
  const page = await site.open(t, "/?start=111");
  await type(page, "start", "1241");
  await marks(page, ["start"]);
  await shows(page, "#mistake", "Start must put disk 3 on a peg from 1 to 3.");
  await draws(page, "12");
  await press(page, ["Enter"]);
  await focusIsOn(page, "start");
  await page.selectOption("#peg-count", "4");
  await draws(page, "1241");
  await marks(page, []);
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
