// What the user does, and sees, while a reply is still on its way, or does not come.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, download, draws, field, goTo, hold, isAt, link, paste, peg } from "./browser.js";
import { points, press, shows, useSite } from "./browser.js";

const site = useSite();
const REPLIES = /\/(count|state|solve|verify|random)\?/;

test("a late reply does not write to Start, Goal or Disks", async (t) => {
  const page = await site.open(t, "/?start=11111&goal=33333");
  const release = await hold(page, REPLIES);
  await page.locator("#start").selectText();
  await press(page, ["2", "2", "1", "1", "1", "Tab", "2", "2"]);
  release();
  await page.unrouteAll({ behavior: "wait" });
  await press(page, "133");
  await isAt(page, "?n=5&start=22111&goal=22133");

  const again = await hold(page, REPLIES);
  await page.selectOption("#rules", "cyclic");
  await page.fill("#start", "31111");
  again();
  await shows(page, "#length", /moves/);
  await field(page, "start", "31111");
});

test("a step that is typed while its puzzle arrives is kept whole", async (t) => {
  const page = await site.open(t, "/?n=3");
  const release = await hold(page, REPLIES);
  await page.fill("#n", "64");
  await page.locator("#typed-step").pressSequentially("2^");
  release();
  await shows(page, "#step", "0");
  await press(page, ["6", "3", "Enter"]);
  await shows(page, "#step", "9,223,372,036,854,775,808");
});

test("every click, key and download goes to the new puzzle, in order", async (t) => {
  const page = await site.open(t, "/?n=3#play");
  const release = await hold(page, /\/count\?/);
  await page.fill("#n", "4");
  await peg(page, 1).click();
  await peg(page, 3).click();
  await press(page, "12");
  await draws(page, "3211");
  const [file] = await Promise.all([page.waitForEvent("download"), download(page).click()]);
  assert.equal(file.suggestedFilename(), "hanoi-4.json");
  await link(page, "Watch").click();
  await press(page, ["End", "ArrowLeft"]);
  release();
  await shows(page, "#step", "14");
});

test("the preview waits for the length, which decides on a window", async (t) => {
  const page = await site.newPage(t);
  await page.clock.install();
  const release = await hold(page, /\/count\?/);
  await page.goto(`${site.url}/?n=64`);
  await page.clock.runFor(2000);
  release();
  await shows(page, "#download", "Download 6 kB");
});

test("a late hint does not drop the disk that has been lifted since", async (t) => {
  const page = await site.newPage(t);
  const release = await hold(page, /\/state\?/);
  await page.goto(`${site.url}/?n=3#play`);
  await press(page, "h1");
  await shows(page, "#waiting", "Looking for the best move…");
  release();
  await points(page, "good", ["1→3"]);
  await press(page, "3");
  await draws(page, "311");
});

test("a shuffle or a check gives way to an edit", async (t) => {
  const page = await site.open(t, "/?start=221#play");
  await hold(page, /\/(random|verify)\?/);
  async function givesWay(route, ask, edit) {
    const named = (request) => request.url().includes(route);
    await Promise.all([page.waitForRequest(named), ask()]);
    await Promise.all([page.waitForEvent("requestfailed", named), edit()]);
  }
  await givesWay("random", () => button(page, "Shuffle").click(), () => page.fill("#start", "22x"));
  await field(page, "start", "22x");
  await page.fill("#start", "221");
  await link(page, "Check").click();
  await givesWay("verify", () => paste(page, "[]"), () => page.fill("#pasted", "["));
  await shows(page, "#verdict", "No verdict yet");
});

for (const [what, path, route, ask, sign, [selector, done]] of [
  ["jump", "/?n=20", /\/state\?.*step=/, (page) => goTo(page, "2^19"), "Fetching the moves…", ["#step", "524,288"]],
  ["hint", "/?n=3#play", /\/state\?.*start=/, (page) => press(page, "12h"), "Looking for the best move…", ["#play-status", /^Move disk 1 from peg 2/]],
  ["check", "/?n=1#check", /\/verify\?/, (page) => paste(page, "[[1,3]]"), "Checking…", ["#verdict", "Optimal"]],
]) {
  test(`a slow ${what} has a sign, and a time limit with Try again`, async (t) => {
    const page = await site.newPage(t);
    await page.clock.install();
    await page.goto(site.url + path);
    await shows(page, "#length", /move/);
    const release = await hold(page, route);
    await Promise.all([page.waitForRequest(route), ask(page)]);
    await shows(page, "#waiting", sign);
    await page.clock.fastForward(21_000);
    await shows(page, "#notice-text", "The service took too long to answer.");
    await page.locator("#waiting").waitFor({ state: "hidden" });
    release();
    await button(page, "Try again").click();
    await shows(page, selector, done);
  });
}

for (const [route, mode, status, selector, done] of [
  ["count", "watch", 403, "#progress", "Step 0 of 1"],
  ["solve", "watch", 400, "#progress", "Step 0 of 1"],
  ["state", "play", 404, "#left", "1"],
  ["verify", "check", 403, "#verdict", "Optimal"],
]) {
  test(`a proxy's ${status} for /${route} can be tried again`, async (t) => {
    const page = await site.newPage(t, { provokes: /status of 40/ });
    await page.route(`**/${route}?*`, (each) => each.fulfill({ status }), { times: 1 });
    await page.goto(`${site.url}/?n=1#${mode}`);
    if (mode === "check") {
      await paste(page, "[[1,3]]");
    }
    await button(page, "Try again").click();
    await shows(page, selector, done);
  });
}
