// Which control gets a key, and where the focus goes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, draws, field, focusIsOn, isAt, link, peg } from "./browser.js";
import { press, shows, useSite } from "./browser.js";

const site = useSite();

test("the keyboard alone changes the puzzle, the step and the mode", async (t) => {
  const page = await site.open(t, "/?n=2");
  await press(page, ["Tab", "Tab", "ArrowUp", "Tab", "ArrowDown", "ArrowDown", "ArrowUp"]);
  await press(page, ["ArrowRight", "ArrowRight"]);
  await isAt(page, "?n=3&pegs=4&step=2");
  await press(page, ["Shift+Tab", "Shift+Tab", "Enter"]);
  await press(page, "12");
  await draws(page, "211");
  assert.equal(await button(page, "Peg 1: 2 disks, disk 2 on top").count(), 1);
});

test("digits play, and do not edit the form, once a puzzle is chosen", async (t) => {
  const page = await site.open(t, "/?n=2#play");
  await page.locator("#n").selectText();
  await press(page, ["3", "Enter", "1", "3"]);
  await draws(page, "311");

  await page.focus("#peg-count");
  await press(page, ["ArrowDown", "1", "3"]);
  await draws(page, "311");
  await isAt(page, "?n=3&pegs=4#play");

  const { width, height } = await page.locator("#n").boundingBox();
  await page.click("#n", { position: { x: width - 18, y: height / 2 - 5 } });
  await focusIsOn(page, "board");
  await press(page, "14");
  await draws(page, "4111");
  await field(page, "n", "4");
});

test("keys stay with a field until Enter or a click, and the page says so", async (t) => {
  const page = await site.newPage(t);
  await page.clock.install();
  await page.goto(`${site.url}/?n=2#play`);
  for (const [disks, leave] of [["12", () => press(page, ["Enter"])], ["10", () => page.click("#title")]]) {
    await page.locator("#n").selectText();
    for (const digit of disks) {
      await press(page, digit);
      await page.clock.runFor(5000);
    }
    await field(page, "n", disks);
    await shows(page, "#keys-help", /until you press Enter or click/);
    await leave();
    await press(page, "13");
    await shows(page, "#played", "1");
    assert.equal(await page.isVisible("#keys-help"), false);
  }
});

test("Space plays after a click on a button, but presses one reached with Tab", async (t) => {
  const page = await site.open(t, "/?n=20");
  await button(page, "Step forward").click();
  await press(page, ["Space"]);
  await button(page, "Pause").click();
  await press(page, ["Tab", "Tab", "Space"]);
  await shows(page, "#step", "1,048,575");
});

test("in Play, Space does not repeat the button that was clicked", async (t) => {
  const page = await site.open(t, "/?n=3#play");
  await press(page, "1312");
  await button(page, "Undo").click();
  await press(page, ["Space"]);
  await focusIsOn(page, "board");
  await shows(page, "#played", "1");
});

test("Ctrl+Z undoes a move, and never the typing in a field that has been left", async (t) => {
  const page = await site.open(t, "/?n=2#play");
  await page.locator("#n").selectText();
  await press(page, ["4", "Control+z"]);
  await field(page, "n", "2");
  await page.locator("#n").selectText();
  await press(page, ["3", "Enter", "1", "3", "1", "2", "Control+z", "Control+Shift+z"]);
  await draws(page, "311");
  await press(page, ["Meta+z", "Control+1", "3"]);
  await shows(page, "#play-status", "Peg 3 has no disk to lift.");
  await link(page, "Watch").click();
  await press(page, ["Control+z", "ArrowRight"]);
  await shows(page, "#progress", "Step 1 of 7");
});

test("an arrow on the slider is one move", async (t) => {
  const page = await site.open(t, "/?n=20&step=5");
  await page.focus("#slider");
  await press(page, ["ArrowRight"]);
  await shows(page, "#step", "6");
});

test("a held key makes one move", async (t) => {
  const page = await site.open(t, "/?n=3#play");
  await press(page, "13");
  for (const key of ["1", "2", "3", "2", "u"]) {
    for (let count = 0; count < 4; count++) {
      await page.keyboard.down(key);
    }
    await page.keyboard.up(key);
  }
  await draws(page, "321");
  await button(page, "Undo").focus();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await shows(page, "#played", "1");
});

test("the focus goes to the board when its control goes away", async (t) => {
  const page = await site.open(t, "/?n=3");
  await link(page, "Play").click();
  await peg(page, 3).focus();
  await page.goBack();
  await focusIsOn(page, "board");
  await page.focus("#slider");
  await page.goForward();
  await focusIsOn(page, "board");
});
