import assert from "node:assert/strict";
import { test } from "node:test";
import { button, drag, draws, field, isAt, link, middleOf, peg } from "./browser.js";
import { points, press, shows, useSite } from "./browser.js";

const site = useSite();

async function startGame(t, query, options) {
  const page = await site.open(t, `/?${query}#play`, options);
  await shows(page, "#played", "0");
  return page;
}

test("is won by click, by touch and by keyboard", async (t) => {
  const page = await startGame(t, "n=2", { hasTouch: true });
  await peg(page, 1).click();
  await peg(page, 2).click();
  await shows(page, "#left", "2");
  await peg(page, 1).tap();
  await peg(page, 3).tap();
  await peg(page, 2).focus();
  await press(page, ["Enter", "Tab", "Space"]);
  await draws(page, "33");
  await shows(page, "#play-status", "Solved in 3 moves, the fewest possible.");
});

test("a stray click or key does not erase a win", async (t) => {
  const page = await startGame(t, "n=1");
  await press(page, "1223");
  await peg(page, 3).click();
  await drag(page, 3, 1);
  await press(page, "31h");
  await shows(page, "#play-status", /^Solved in 2 moves\. It can be done in 1\./);
  assert.ok((await button(page, "Hint").isDisabled()) && (await page.isDisabled("#finish")));
  await draws(page, "3");
  await press(page, "u");
  await draws(page, "2");
  assert.ok((await button(page, "Hint").isEnabled()) && (await page.isEnabled("#finish")));
});

test("a long win leads back to where it left the shortest way", async (t) => {
  const page = await startGame(t, "n=2");
  await press(page, "1213211223");
  await shows(page, "#play-status", /in 5 moves.* You first left the shortest way at move 3\.$/);
  await button(page, "Go back to move 3").click();
  await draws(page, "23");
  await points(page, "bad", ["2→1"]);
  await points(page, "good", ["2→3"]);
  await press(page, "u");
  await shows(page, "#played", "5");
});

test("a double click on a button that goes away presses no other", async (t) => {
  const page = await startGame(t, "n=2");
  await press(page, "1213211223");
  await button(page, "Go back to move 3").dblclick({ delay: 80 });
  await shows(page, "#play-status", /^Better than your move 3/);
  await shows(page, "#left", "1");
  await button(page, "Undo").dblclick();
  await shows(page, "#played", "4");
  await isAt(page, "?n=2#play");
});

test("Restart puts a lifted disk back", async (t) => {
  const page = await startGame(t, "n=2");
  await press(page, "1");
  await button(page, "Restart").click();
  await press(page, "3");
  await shows(page, "#play-status", "Peg 3 has no disk to lift.");
});

test("a buried disk cannot be dragged, and moves no other", async (t) => {
  const page = await startGame(t, "n=3");
  const to = await middleOf(page, 3);
  await page.locator(".disk").last().hover({ force: true });
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await shows(page, "#play-status", "Disk 3 is under disk 1. Only the top disk can move.");
  await draws(page, "111");
});

test("a game that a released player stored goes on", async (t) => {
  const page = await site.newPage(t);
  const acts = '[{"from":1,"to":2},{"back":0},{"from":1,"to":3},{"from":1,"to":2}]';
  await page.addInitScript((stored) => {
    globalThis.sessionStorage.setItem("hanoi game 3 classic 111 333", stored);
  }, acts);
  await page.goto(`${site.url}/?n=3#play`);
  await draws(page, "321");
  await press(page, "uuu");
  await draws(page, "211");
});

test("a mouse drags a disk, which goes back if it is dropped where it cannot stay", async (t) => {
  const page = await startGame(t, "n=3");
  await drag(page, 1, 3, () => draws(page, "311"));
  await shows(page, "#played", "1");
  await drag(page, 1, 3);
  await shows(page, "#play-status", "Disk 2 cannot go on disk 1, which is smaller.");
  await drag(page, 1, { x: 5, y: 5 });
  await shows(page, "#play-status", "Disk 2 was not dropped on a peg, so it is back on peg 1.");
  await draws(page, "311");
  await peg(page, 1).click();
  await peg(page, 2).click();
  await draws(page, "321");
});

test("a finger drags a disk without scrolling, a swipe lifts none, and a tap may slide", async (t) => {
  const phone = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
  const page = await startGame(t, "n=3", phone);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [from, to] = [await middleOf(page, 1), await middleOf(page, 2)];
  await touch("touchStart", from);
  await touch("touchMove", { x: from.x, y: from.y - 60 });
  await touch("touchMove", to);
  await touch("touchEnd");
  await shows(page, "#played", "1");
  await draws(page, "211");
  assert.equal(await page.evaluate(() => globalThis.scrollY), 0);

  await touch("touchStart", to);
  await touch("touchMove", { x: to.x, y: to.y - 60 });
  await touch("touchEnd");
  await shows(page, "#play-status", "The disk is back on its peg.");

  for (const number of [1, 3, 2, 3]) {
    const { x, y } = await middleOf(page, number);
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: x + 18, y });
    await touch("touchEnd");
  }
  await shows(page, "#played", "3");
  await draws(page, "331");
});

/** Drags straight up from the middle of a disk, and back down by so many pixels. */
async function pullUp(page, disk, down, during) {
  const box = await page.locator(".disk").nth(disk - 1).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 120, { steps: 3 });
  await during?.();
  await page.mouse.move(x, y - 120 + down, { steps: 3 });
  await page.mouse.up();
}

test("a drag that stays over its peg leaves no disk lifted, and so makes no move", async (t) => {
  const page = await startGame(t, "n=3", { reducedMotion: "reduce" });
  await drag(page, 1, 3);
  for (const [disk, down, sentence, during] of [
    [1, 120, "The disk is back on its peg."],
    [2, 120, "The disk is back on its peg."],
    [3, 0, "Disk 3 is under disk 2. Only the top disk can move."],
    [2, 0, "The disk is back on its peg.", () => press(page, ["Escape"])],
  ]) {
    await pullUp(page, disk, down, during);
    await shows(page, "#play-status", sentence);
    assert.equal(await button(page, /lifted/).count(), 0);
  }
  await draws(page, "311");
  await shows(page, "#played", "1");
});

test("refuses a move, and says why", async (t) => {
  const page = await site.newPage(t);
  for (const [query, keys, reason, position] of [
    ["n=1", "2", "Peg 2 has no disk to lift.", "1"],
    ["n=2", "1313", "Disk 2 cannot go on disk 1, which is smaller.", "31"],
    ["n=2&rules=adjacent", "13", /^Under adjacent rules, .* only to a neighbouring peg\.$/, "11"],
    ["n=2&rules=cyclic&pegs=4", "1221", /one peg to the right, or from peg 4 to peg 1\.$/, "21"],
    ["n=2&rules=star&pegs=5", "122445", /only to or from peg 2\.$/, "41"],
  ]) {
    await page.goto(`${site.url}/?${query}#play`);
    await press(page, keys);
    await shows(page, "#play-status", reason);
    await draws(page, position);
  }
});

test("states the rules, and draws the moves that the service allows", async (t) => {
  const page = await startGame(t, "n=1&pegs=4");
  await shows(page, "#allowed", /^Move one top disk at a time, to any peg, and never onto/);
  await points(page, "allowed", []);
  for (const [rules, where] of [["adjacent", /neighbour/], ["cyclic", /right/], ["star", /peg 2/]]) {
    const allowed = [];
    for (const from of "1234") {
      for (const to of "1234") {
        const { total } = await site.json(`/count?n=1&pegs=4&rules=${rules}&from=${from}&to=${to}`);
        allowed.push(...(total === "1" ? [`${from}→${to}`] : []));
      }
    }
    await page.selectOption("#rules", rules);
    await shows(page, "#allowed", where);
    await points(page, "allowed", allowed);
  }
  for (const mode of ["Watch", "Check"]) {
    await link(page, mode).click();
    await shows(page, "#allowed", /only to or from peg 2/);
  }
});

test("a hint shows its direction, and stays until the position changes", async (t) => {
  const page = await startGame(t, "n=3");
  await press(page, "1312h");
  await points(page, "good", ["3→2"]);
  await press(page, "2");
  await shows(page, "#play-status", "Put this disk back. Then move disk 1 from peg 3 to peg 2.");
  await press(page, ["Escape", "3", "h"]);
  await shows(page, "#play-status", "Move disk 1 from peg 3 to peg 2.");
  await points(page, "good", ["3→2"]);
  await press(page, "2");
  await draws(page, "221");
  await points(page, "good", []);
});

test("a game and its history survive the tabs, a reload and Restart", async (t) => {
  const page = await startGame(t, "n=3");
  await press(page, "u");
  await shows(page, "#play-status", "There is no move to undo.");
  await press(page, "131232");
  await link(page, "Check").click();
  await link(page, "Play").click();
  await draws(page, "221");
  await button(page, "Restart").click();
  await page.reload();
  await draws(page, "111");
  await button(page, "Undo").click();
  await shows(page, "#played", "3");
  await press(page, "u");
  await draws(page, "321");
});

test("Play works where the browser's storage is forbidden", async (t) => {
  const page = await site.newPage(t);
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "sessionStorage", { get: () => null.refused });
  });
  await page.goto(`${site.url}/?n=3#play`);
  await press(page, "13");
  await link(page, "Watch").click();
  await link(page, "Play").click();
  await draws(page, "311");
});

test("counts the moves left of 64 disks exactly", async (t) => {
  const page = await startGame(t, "n=64");
  await press(page, "12");
  await shows(page, "#left", "18,446,744,073,709,551,614");
});

test("after Solve from here, Play and Back both return to the game", async (t) => {
  const page = await startGame(t, "n=3");
  await press(page, "122312311332");
  await button(page, "Solve from here").click();
  await isAt(page, /^\?n=3&start=221&step=/);
  await page.goBack();
  await shows(page, "#played", "6");
  await page.goForward();
  await page.reload();
  await shows(page, "#from-game", /Play returns to it/);
  await link(page, "Play").click();
  await isAt(page, "?n=3#play");
  await press(page, "13212313");
  await shows(page, "#play-status", /^Solved in 10 moves\. It can be done in 7\./);
});

test("Shuffle starts somewhere else, and Back returns to the game", async (t) => {
  const page = await startGame(t, "n=6&pegs=4&rules=star&to=3");
  await press(page, "12");
  await page.route(/random/, (route) => route.continue({ url: `${route.request().url()}&seed=7` }));
  await button(page, "Shuffle").click();
  const { start, total } = await site.json("/random?n=6&pegs=4&rules=star&to=3&seed=7");
  await draws(page, start);
  await field(page, "start", start);
  await shows(page, "#left", total);
  await page.goBack();
  await draws(page, "211111");
});

test("Shuffle gives a new game of another puzzle, and Undo takes it back", async (t) => {
  const page = await startGame(t, "n=2&start=21");
  await press(page, "1323");
  await shows(page, "#play-status", /^Solved/);
  await page.goto(`${site.url}/?n=2#play`);
  await press(page, "13");
  const starts = ["11", "11", "21"];
  await page.route(/random/, (route) => route.fulfill({ json: { start: starts.shift() } }));
  await button(page, "Shuffle").click();
  await draws(page, "21");
  await shows(page, "#played", "0");
  await press(page, "23");
  await page.reload();
  await button(page, "Undo").click();
  await draws(page, "21");
  await button(page, "Undo").click();
  await isAt(page, "?n=2#play");
  await draws(page, "31");
  await page.goBack();
  await shows(page, "#play-status", /^Solved/);
});

test("Shuffle draws no board that is showing, and resets no game", async (t) => {
  const page = await startGame(t, "n=2&start=12");
  await press(page, "13");
  await page.goto(`${site.url}/?n=2#play`);
  await press(page, "13");
  const starts = ["31", "12", "21", "11", "21", "22"];
  await page.route(/random/, (route) => route.fulfill({ json: { start: starts.shift() ?? "11" } }));
  for (const drawn of ["21", "22"]) {
    await button(page, "Shuffle").click();
    await isAt(page, `?n=2&start=${drawn}#play`);
  }
  await button(page, "Shuffle").click();
  await shows(page, "#play-status", /^Shuffle found no other start/);
  await press(page, "u");
  await draws(page, "21");
  await press(page, "u");
  await draws(page, "31");
});

test("a start that the page wrote gives way to Disks and Pegs, and a typed one does not", async (t) => {
  const page = await site.newPage(t);
  await page.route(/random/, (route) => route.fulfill({ json: { start: "442" } }));
  for (const [label, edit, address] of [
    ["Shuffle", () => page.fill("#n", "2"), "?n=2&pegs=4#play"],
    ["Shuffle", () => page.selectOption("#peg-count", "3"), "?n=3#play"],
    ["Shuffle", () => page.selectOption("#rules", "star"), "?n=3&pegs=4&rules=star&start=442#play"],
    ["Shuffle", () => page.fill("#start", "21"), "?n=2&pegs=4&start=21#play"],
    ["Solve from here", () => page.fill("#n", "4"), "?n=4&pegs=4"],
  ]) {
    await page.goto(`${site.url}/?n=3&pegs=4#play`);
    await press(page, label === "Shuffle" ? "" : "14");
    await button(page, label).click();
    await field(page, "from", "position");
    await page.reload();
    await edit();
    await isAt(page, address);
  }

  await page.goto(`${site.url}/?pegs=4&start=221#play`);
  await button(page, "Shuffle").click();
  await field(page, "start", "442");
  await button(page, "Undo").click();
  await page.fill("#n", "4");
  await shows(page, "#mistake", "Start has 3 disks, but Disks says 4.");

  // A typed Start that Shuffle has replaced is the page's.
  await page.fill("#n", "3");
  await button(page, "Shuffle").click();
  await field(page, "start", "442");
  await page.fill("#n", "4");
  await draws(page, "1111");
});

test("past the search's bound, it offers the last position on the solution", async (t) => {
  const page = await startGame(t, "n=15&pegs=4", { provokes: /status of 422/ });
  const [[, first], [, second]] = await site.json("/solve?n=15&pegs=4&limit=2");
  const { remaining, position } = await site.json("/state?n=15&pegs=4&step=2");
  // Out and back again is still on the solution.
  await press(page, `1${first}${first}11${first}1${second}`);
  await shows(page, "#left", remaining);

  await press(page, `${first}1${second}${first}h`);
  await shows(page, "#play-status", /^This position is too large to search/);
  await shows(page, "#left", "Unknown");
  await button(page, "Back to the solution").click();
  await shows(page, "#left", remaining);
  await draws(page, position);
  await press(page, "u");
  await shows(page, "#played", "6");
});
