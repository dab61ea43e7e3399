// The pages behind a proxy, with the service in trouble, and the API from another origin.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { button, download, draws, focusIsOn, goTo, isAt, link } from "./browser.js";
import { paste, press, shows, useSite } from "./browser.js";
import { exampleOf, lastMoves, runInNode, runInPage } from "./examples.js";
import { serveSwaggerUi, trySolve } from "./swagger.js";

const site = useSite();
const PREFIX = "/games/hanoi";

/** Serves hanoid under PREFIX and a blank page at /. While `trouble` is set, it answers instead. */
async function startProxy(t) {
  const proxy = { trouble: null };
  const server = createServer((asked, reply) => {
    if (proxy.trouble) {
      proxy.trouble(reply);
    } else if (asked.url.startsWith(`${PREFIX}/`)) {
      const { method, headers } = asked;
      const onward = request(site.url + asked.url.slice(PREFIX.length), { method, headers });
      onward.on("response", (answer) => {
        answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
      });
      onward.on("error", () => reply.destroy());
      asked.pipe(onward);
    } else {
      reply.writeHead(asked.url === "/" ? 200 : 404, { "Content-Type": "text/html" });
      reply.end('<link rel="icon" href="data:,">');
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  proxy.origin = `http://127.0.0.1:${server.address().port}`;
  proxy.url = proxy.origin + PREFIX;
  return proxy;
}

const answering = (status) => (reply) => reply.writeHead(status).end("<h1>nginx</h1>");

test("every mode and the explorer work under a path prefix", async (t) => {
  const page = await site.newPage(t);
  const proxy = await startProxy(t);
  const asked = [];
  page.on("request", (each) => asked.push(each.url()));
  await page.goto(`${proxy.url}/?n=3&step=3`);
  await draws(page, "221");
  await shows(page, "#curl", `curl --fail '${proxy.url}/solve?n=3'`);
  await Promise.all([page.waitForEvent("download"), download(page).click()]);
  await link(page, "Play").click();
  await shows(page, "#left", "7");
  await link(page, "Check").click();
  await paste(page, "[[1,2]]");
  await shows(page, "#verdict", "Unfinished");
  assert.deepEqual(asked.filter((url) => !url.startsWith(`${proxy.url}/`)), []);

  await serveSwaggerUi(page);
  await link(page, "API explorer").click();
  assert.match(await trySolve(page), new RegExp(`^${proxy.url}/solve\\?n=3`));
  await page.goto(`${proxy.url}/docs/`);
  assert.equal(page.url(), `${proxy.url}/docs`);
  await link(page, "Tower of Hanoi").click();
  await isAt(page, "?n=5");
});

test("trouble reads as a sentence, and Try again goes where the user was going", async (t) => {
  const page = await site.newPage(t, { provokes: /status of (429|502)|net::ERR_/ });
  const proxy = await startProxy(t);
  await page.goto(`${proxy.url}/?n=20`);
  await shows(page, "#step", "0");
  for (const [trouble, sentence, step] of [
    [(reply) => reply.destroy(), "The service cannot be reached.", "100,000"],
    [answering(429), "The service is getting too many requests. Wait a moment.", "200,000"],
    [answering(502), "The service could not answer (HTTP 502).", "300,000"],
  ]) {
    proxy.trouble = trouble;
    const before = await page.inputValue("#slider");
    await goTo(page, step);
    await shows(page, "#notice-text", sentence);
    await page.locator("#waiting[hidden]").waitFor({ state: "attached" });
    assert.equal(await page.inputValue("#slider"), before, "the slider is back");
    proxy.trouble = null;
    await button(page, "Try again").click();
    await shows(page, "#step", step);
    assert.equal(await page.isVisible("#notice"), false);
  }
});

test("a game outlives an outage, and one Try again recovers all that failed", async (t) => {
  const page = await site.newPage(t, { provokes: /status of 502/ });
  const proxy = await startProxy(t);
  await page.goto(`${proxy.url}/?n=3#play`);
  await shows(page, "#left", "7");
  proxy.trouble = answering(502);
  await press(page, "13");
  await shows(page, "#notice-text", /HTTP 502/);
  await draws(page, "311");
  proxy.trouble = null;
  await button(page, "Try again").click();
  await shows(page, "#left", "6");
  await focusIsOn(page, "board");

  proxy.trouble = answering(502);
  await page.selectOption("#rules", "cyclic");
  await shows(page, "#notice-text", /HTTP 502/);
  await page.locator("#waiting[hidden]").waitFor({ state: "attached" });
  await draws(page, "111");
  proxy.trouble = null;
  await button(page, "Try again").click();
  await shows(page, "#length", /^21 moves/);
  await shows(page, "#left", "21");
  await page.goBack();
  await draws(page, "311");
});

test("a script on another origin reads X-Total-Count and Link", async (t) => {
  const page = await site.newPage(t);
  await page.goto((await startProxy(t)).origin);
  const read = await page.evaluate(async (url) => {
    const answer = await fetch(`${url}/solve?n=64&limit=2`);
    return [await answer.json(), answer.headers.get("X-Total-Count"), answer.headers.get("Link")];
  }, site.url);
  assert.deepEqual(read, [
    [[1, 2], [1, 3]],
    "18446744073709551615",
    '<?n=64&from=1&to=3&offset=2&limit=2>; rel="next"',
  ]);
});

test("the paging example waits for as long as a 503 asks, and gives up on a 502", async (t) => {
  const page = await site.newPage(t, { provokes: /status of 50[23]/ });
  const proxy = await startProxy(t);
  await page.goto(proxy.origin);
  const example = exampleOf("Windows and paging", proxy.url);
  proxy.trouble = (reply) => {
    proxy.trouble = null;
    reply.writeHead(503, { "Retry-After": "2" }).end();
  };
  const began = performance.now();
  assert.equal(await runInPage(page, example), await lastMoves(site, 250));
  assert.ok(performance.now() - began >= 2000);
  proxy.trouble = answering(502);
  await assert.rejects(runInNode(example), /<h1>nginx/);
});

// 15 disks come in many chunks, which end in the middle of lines.
test("the streaming example prints every move, in Node and on another origin", async (t) => {
  const page = await site.newPage(t);
  await page.goto((await startProxy(t)).origin);
  const example = exampleOf("Streaming", site.url);
  const moves = await site.text("/solve?n=15&template=disk {disk}: {from} -> {to}");
  assert.ok((await runInNode(example)) === moves);
  assert.ok((await runInPage(page, example)) === moves);
});
