// Small screens: what is in sight, what stays put, and what a finger can hit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, draws, link, paste, press, shows, useSite } from "./browser.js";

const site = useSite();
const phone = (width) => ({ viewport: { width, height: 553 }, hasTouch: true, isMobile: true });

/** Where these lie on the page. */
const boxesOf = (page, selectors) =>
  page.locator(selectors).evaluateAll((nodes) =>
    nodes.map((node) => {
      const { top, bottom } = node.getBoundingClientRect();
      const onPage = (y) => Math.round(y + globalThis.scrollY);
      return { id: node.id, top: onPage(top), bottom: onPage(bottom) };
    }),
  );

async function areOnFirstScreen(page, selectors) {
  const boxes = await boxesOf(page, selectors);
  assert.equal(boxes.length, selectors.split(",").length);
  assert.deepEqual(boxes.filter(({ top, bottom }) => bottom <= top || bottom > 553), []);
}

test("the board, the step, the move and the message are on the first screen", async (t) => {
  const page = await site.newPage(t, phone(375));
  for (const query of ["n=5&step=7", `n=64&step=${2n ** 63n}`, `n=1000&step=${2n ** 999n}`]) {
    await page.goto(`${site.url}/?${query}`);
    await shows(page, "#move", /^Disk/);
    await areOnFirstScreen(page, "#board, #progress, #move, #toggle");
  }
  await page.goto(`${site.url}/?start=221133&goal=312312&rules=cyclic#play`);
  await press(page, "21");
  await shows(page, "#play-status", /^Under cyclic rules/);
  await shows(page, "#left", /^\d/);
  await areOnFirstScreen(page, "#board, #played, #left, #play-status, #hint");
  await page.goto(`${site.url}/?n=3#check`);
  await paste(page, "A -> B\nA -> B");
  await shows(page, "#detour", /Better/);
  await areOnFirstScreen(page, "#board, #verdict, #detail, #detour");
});

test("a verdict scrolls into sight with its board, but not away from the form", async (t) => {
  const page = await site.open(t, "/?n=3#check", phone(375));
  const inSight = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    return Math.round(y) >= 0 && Math.round(y + height) <= 553;
  };
  await paste(page, "A -> B\nA -> B");
  await shows(page, "#detour", /Better/);
  assert.deepEqual([await inSight("#board"), await inSight("#result")], [true, true]);
  await button(page, "Edit the puzzle").tap();
  await page.fill("#n", "1");
  await shows(page, "#detail", /no disk on peg A/);
  assert.ok(await inSight("#n"));
});

test("nothing shifts when a notice, a message or a mistake appears", async (t) => {
  const page = await site.open(t, "/?n=3&rules=cyclic#play", { ...phone(375), provokes: /ERR_/ });
  const parts = "#board, #play-status, #undo, #setup, #takeaway-title";
  await shows(page, "#left", "21");
  await shows(page, "#length", /^21/);
  const before = await boxesOf(page, parts);
  await page.route(/state/, (route) => route.abort());
  await press(page, "1221");
  await shows(page, "#notice-text", "The service cannot be reached.");
  await areOnFirstScreen(page, "#notice");
  const [notice, board] = await boxesOf(page, "#notice, #board");
  assert.ok(notice.bottom <= board.top, "the notice leaves the board in sight");
  await button(page, "Edit the puzzle").tap();
  await press(page, ["Delete", "Backspace"]);
  await shows(page, "#mistake", /^Disks must/);
  await draws(page, "211");
  assert.deepEqual(await boxesOf(page, parts), before);
});

/** The controls under 44 pixels, and the labels that do not fit. A ninth of a phone is no 44. */
function findFaults(body) {
  const context = body.ownerDocument.createElement("canvas").getContext("2d");
  const isCut = (node) => {
    const { font, paddingLeft, paddingRight } = globalThis.getComputedStyle(node);
    const room = node.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const texts = node.options ? [...node.options].map(({ text }) => text) : [node.placeholder];
    context.font = font;
    return node.matches("select, input")
      ? texts.some((text) => context.measureText(text).width > room)
      : node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 1;
  };
  const isSmall = (node) => {
    const { width, height } = node.getBoundingClientRect();
    return height < 44 || (width < 44 && !node.matches(".crowded .peg"));
  };
  const find = (selector, isFaulty) =>
    [...body.querySelectorAll(selector)].filter((it) => it.checkVisibility() && isFaulty(it));
  return [
    ...find("a, button, input, select", isSmall),
    ...find("a, button, input, select, label, h2, dt, dd, .peg-name", isCut),
    ...find("main", () => body.parentElement.scrollWidth > 320),
  ].map((node) => node.outerHTML.slice(0, 100));
}

test("at 320 pixels every target is 44 pixels, and no label is cut", async (t) => {
  const page = await site.newPage(t, phone(320));
  for (const query of ["n=64&rules=adjacent", "n=3&pegs=5", "pegs=9&start=111111&goal=919119"]) {
    await page.goto(`${site.url}/?${query}#check`);
    await button(page, "Say how it is written").click();
    for (const [mode, selector] of [["Check", "#length"], ["Play", "#left"], ["Watch", "#step"]]) {
      await link(page, mode).tap();
      await shows(page, selector, /\d/);
      assert.deepEqual(await page.locator("body").evaluate(findFaults), [], `${query} ${mode}`);
    }
  }
  assert.deepEqual(await page.locator(".goal").allInnerTexts(), ["goal 5, 4, 2", "goal 6, 3, 1"]);
});
