// Small screens: what is in sight, what stays put, and what a finger can hit.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { button, eventually, goTo, link, paste, press, shows, useSite } from "./browser.js";

const site = useSite();
const phone = (width, height = 553) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const SMALL = [phone(375), phone(320, 568), phone(740, 340)];
const LAPTOP = { viewport: { width: 1280, height: 680 } };

/** Waits until each of these is wholly on the screen, with nothing that scrolls hiding it. */
async function areInSight(page, ...selectors) {
  const share = (node) =>
    new Promise((resolve) => {
      new globalThis.IntersectionObserver(([seen]) => resolve(seen.intersectionRatio)).observe(node);
    });
  for (const selector of selectors) {
    const isHidden = async () => (await page.locator(selector).evaluate(share)) < 0.98;
    await eventually(async () => (await isHidden()) && `${selector} at ${page.url()}`, false);
  }
}

for (const screen of [...SMALL, LAPTOP]) {
  const size = Object.values(screen.viewport).join("×");

  test(`at ${size}, one screen holds the board, the status and the controls`, async (t) => {
    const page = await site.newPage(t, screen);
    for (const query of ["n=5&step=7", `n=64&step=${2n ** 63n}`, `n=1000&step=${2n ** 999n}`]) {
      await page.goto(`${site.url}/?${query}`);
      await shows(page, "#move", /^Disk/);
      await areInSight(page, "#board", "#allowed", "#progress", "#move", "#slider", "#toggle");
    }
    for (const query of ["n=6&rules=cyclic", "n=64"]) {
      await page.goto(`${site.url}/?${query}#play`);
      await shows(page, "#left", /^\d/);
      await areInSight(page, "#board", "#played", "#left", "#play-status", "#undo", "#finish");
    }
    await page.goto(`${site.url}/?n=3#check`);
    await areInSight(page, "#board", "#result", "#pasted", "#check-text", "#choose");
  });

  test(`at ${size}, a verdict is in sight with its move and its main button`, async (t) => {
    const page = await site.open(t, "/?n=14#check", screen);
    const moves = await site.json("/solve?n=14");
    await paste(page, JSON.stringify(moves.toSpliced(15_000, 0, moves[14_999])));
    await shows(page, "#quote-marked", new RegExp(`^\\[${moves[14_999]}\\],\\[${moves[15_000]}`));
    await areInSight(page, "#board", "#result", "#quote-marked", "#offers > :first-child");
    await paste(page, await site.text("/solve?n=4&format=english"));
    await shows(page, "#remedy", /^Check it as 4 disks/);
    await areInSight(page, "#board", "#result", "#remedy button");
  });

  test(`at ${size}, the button that settles a doubt about a failure is in sight`, async (t) => {
    const page = await site.open(t, "/?n=2#check", screen);
    await paste(page, "1 nach B von A\n2 nach C von A\n1 nach C von B");
    await shows(page, "#verdict", "Illegal move, with a doubt");
    await areInSight(page, "#board", "#result", "#doubts button");
  });

  test(`at ${size}, the calls that are out of sight are counted`, async (t) => {
    const page = await site.open(t, "/?n=64", screen);
    await goTo(page, "2^63-1");
    await shows(page, "#calls-move", "Move disk 1, 1→2");
    await areInSight(page, "#board", "#move");
    const rowsInSight = (list) => {
      const { top, bottom } = list.getBoundingClientRect();
      const boxes = [...list.children].map((row) => row.getBoundingClientRect());
      return boxes.filter(({ y, height }) => top < y + height / 2 && y + height / 2 < bottom).length;
    };
    const hidden = 64 - (await page.locator("#calls").evaluate(rowsInSight));
    await shows(page, "#calls-hidden", `${hidden} more above`);
    await page.locator("#stack").scrollIntoViewIfNeeded();
    await areInSight(page, "#calls > :last-child", "#calls-move");

    await page.getByLabel("64 disks 1→3").click();
    await press(page, ["ArrowLeft", "ArrowRight"]);
    await shows(page, "#calls-hidden", `${hidden} more below`);
    await page.locator("#stack").scrollIntoViewIfNeeded();
    await areInSight(page, "#calls > :has(:checked)", "#calls > :nth-child(2)", "#calls-move");
  });
}

test("the wrong line of the recursion is in sight, even with doubts", async (t) => {
  const faulty = execFileSync("python3", ["docs/hanoi.py"], { encoding: "utf8" });
  const doubts = Array(2).fill({ reason: "Line 1 might be a move.", remedy: { assume: "other_lines" } });
  for (const screen of [...SMALL, { viewport: { width: 1280, height: 800 } }]) {
    const page = await site.open(t, "/#check", screen);
    await page.route(/verify/, async (route) => {
      const reply = await fetch(route.request().url(), { method: "POST", body: faulty });
      await route.fulfill({ json: { ...(await reply.json()), doubts } });
    });
    await paste(page, faulty);
    await shows(page, "#verdict", "Illegal move, with a doubt");
    await areInSight(page, "#recursion del", "#recursion ins");
    if (screen.viewport.height > 500) {
      await areInSight(page, "#result");
    }
  }
});

test("on a phone, the disks of 9 pegs have numbers that can be read", async (t) => {
  const page = await site.open(t, "/?n=8&pegs=9#play", phone(375));
  await shows(page, ".disk:first-child", "1");
  const fontSize = (disk) => parseFloat(globalThis.getComputedStyle(disk).fontSize);
  assert.ok((await page.locator(".disk").first().evaluate(fontSize)) >= 10);
});

test("on a phone, the first puzzle hides no call, and the calls say that they hold still", async (t) => {
  const page = await site.open(t, "/", phone(375));
  await shows(page, "#calls-move", /^Next/);
  await areInSight(page, "#board", "#calls > :first-child");
  assert.equal(await page.textContent("#calls-hidden"), "");

  await page.goto(`${site.url}/?n=16`);
  await page.selectOption("#speed", "100");
  await button(page, "Play").tap();
  await shows(page, "#calls-note", /^The calls are holding still/);
  await areInSight(page, "#board", "#calls-note");
});

test("on a laptop, Start and Goal move nothing, and leave Pause in sight", async (t) => {
  const page = await site.open(t, "/?n=5#play", { viewport: { width: 1280, height: 800 } });
  const boxes = () => Promise.all(["#to", "#undo"].map((part) => page.locator(part).boundingBox()));
  const before = await boxes();
  await button(page, "Shuffle").click();
  await page.locator("#start").waitFor();
  assert.deepEqual(await boxes(), before);
  await page.selectOption("#to", "Position");
  await button(page, "Solve from here").click();
  await areInSight(page, "#start", "#goal", "#toggle");
});

test("the board comes back into sight after Edit", async (t) => {
  for (const screen of SMALL) {
    const page = await site.open(t, "/?start=111&goal=333#play", screen);
    for (const finish of [() => button(page, "Done").tap(), () => press(page, ["Enter"])]) {
      await button(page, "Edit").tap();
      await page.selectOption("#rules", "cyclic");
      await page.fill("#goal", "222");
      await finish();
      await areInSight(page, "#board", "#play-status", "#undo");
    }
  }
});

test("a verdict does not scroll the form away from under the fingers", async (t) => {
  const page = await site.open(t, "/?n=3#check", phone(375));
  await paste(page, "A -> B\nA -> B");
  await shows(page, "#verdict", "Illegal move");
  await button(page, "Edit").tap();
  await page.fill("#n", "1");
  await shows(page, "#detail", /peg A, which is empty/);
  await areInSight(page, "#n");
});

test("nothing shifts when a notice or a message appears", async (t) => {
  const page = await site.open(t, "/?n=3&rules=cyclic#play", { ...phone(375), provokes: /ERR_/ });
  const parts = ["#board", "#play-status", "#undo", "#takeaway-title"];
  const boxes = () => Promise.all(parts.map((part) => page.locator(part).boundingBox()));
  await shows(page, "#left", "21");
  await shows(page, "#length", /^21/);
  const before = await boxes();
  await page.route(/state/, (route) => route.abort());
  await press(page, "1221");
  await shows(page, "#notice-text", "The service cannot be reached.");
  await areInSight(page, "#notice");
  const { y, height } = await page.locator("#notice").boundingBox();
  assert.ok(y + height <= before[0].y, "the notice leaves the board in sight");
  assert.deepEqual(await boxes(), before);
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
    ...find("a, button, input:not([type=radio]), select", isSmall),
    ...find("a, button, input:not([type=radio]), select, label, h2, dt, dd, .peg-name", isCut),
    ...find("main", () => body.parentElement.scrollWidth > 320),
  ].map((node) => node.outerHTML.slice(0, 100));
}

test("at 320 pixels every target is 44 pixels, and no label is cut", async (t) => {
  const page = await site.newPage(t, phone(320));
  for (const query of ["n=64&rules=adjacent", "n=3&pegs=5", "pegs=9&start=111111&goal=919119"]) {
    await page.goto(`${site.url}/?${query}#check`);
    await button(page, "Edit").click();
    await button(page, "Say how it is written").click();
    for (const [mode, selector] of [["Check", "#length"], ["Play", "#left"], ["Watch", "#step"]]) {
      await link(page, mode).tap();
      await shows(page, selector, /\d/);
      assert.deepEqual(await page.locator("body").evaluate(findFaults), [], `${query} ${mode}`);
    }
  }
  assert.deepEqual(await page.locator(".goal").allInnerTexts(), ["goal 5, 4, 2", "goal 6, 3, 1"]);
});
