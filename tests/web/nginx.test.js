// The player and the docs' paging example behind deploy/nginx.conf. Only addresses and file paths are replaced.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { button, drag, draws, goTo, link, paste, points, press } from "./browser.js";
import { shows, slideToEnd, useSite } from "./browser.js";
import { exampleOf, lastMoves, runInNode } from "./examples.js";
import { serveSwaggerUi, trySolve } from "./swagger.js";

const site = useSite();

/**
 * `lines` go into the server block. nginx cannot pick a free port, but it takes over a socket that its
 * environment names.
 */
async function startNginx(t, lines = "") {
  const folder = await mkdtemp(join(tmpdir(), "hanoid-"));
  await chmod(folder, 0o755); // started by root, nginx's workers run as another user
  const socket = createServer();
  await once(socket.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${socket.address().port}`;
  const settings = (await readFile(new URL("../../deploy/nginx.conf", import.meta.url), "utf8"))
    .replaceAll("/tmp/", `${folder}/`)
    .replace("/dev/stdout", `${folder}/access.log`)
    .replace("listen 8080;", () => `listen ${address};\n${lines}`)
    .replace(/hanoi-[ab]:8080/g, new URL(site.url).host);
  await writeFile(`${folder}/nginx.conf`, settings);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`, "-g", "daemon off;"], {
    env: { PATH: `${process.env.PATH}:/usr/sbin`, NGINX: "3;" },
    stdio: ["ignore", "ignore", "ignore", socket._handle.fd],
  });
  socket.close();
  const exited = once(nginx, "exit");
  t.after(async () => {
    nginx.kill();
    await exited;
    await rm(folder, { recursive: true });
  });
  return { url: `http://${address}`, log: () => readFile(`${folder}/access.log`, "utf8") };
}

test("the three modes and a dragged slider stay within the rate limit", async (t) => {
  const page = await site.newPage(t);
  const { url } = await startNginx(t);
  await page.goto(`${url}/?n=64`);
  await goTo(page, "2^63");
  await draws(page, `${"2".repeat(63)}3`);
  await page.fill("#n", "3");
  await button(page, "Play").click();
  await draws(page, "333");
  await shows(page, "#preview", /^\[\[1,3\]/);

  await link(page, "Play").click();
  await drag(page, 1, 3);
  await press(page, "12h");
  await points(page, "good", ["3→2"]);
  await page.reload();
  await shows(page, "#left", "5");
  await draws(page, "321");

  await link(page, "Check").click();
  await paste(page, "A -> B\nA -> B");
  await shows(page, "#detail", /puts disk 2 on disk 1/);
  await shows(page, "#detail", /disk 1 from peg A to peg C would have been better/);

  await page.goto(`${url}/?n=64`);
  await shows(page, "#step", "0");
  await slideToEnd(page, 100);
  await shows(page, "#step", "18,446,744,073,709,551,615");
});

test("opening the page takes well under the burst of 60 requests", async (t) => {
  const page = await site.newPage(t);
  let requests = 0;
  page.on("request", () => requests++);
  await page.goto((await startNginx(t)).url);
  await shows(page, "#download", /^Download \d/);
  assert.ok(requests <= 35, `${requests} requests`);
});

test("the player and the explorer keep to the prefix that the docs add", async (t) => {
  const page = await site.newPage(t);
  const [, lines] = (await readFile("docs/deploy.md", "utf8")).match(/```nginx\n(.*?)```/s);
  const { url, log } = await startNginx(t, lines);
  await page.goto(`${url}/hanoi?n=3&step=3`);
  await draws(page, "221");
  await serveSwaggerUi(page);
  await link(page, "API explorer").click();
  assert.equal(await trySolve(page), `${url}/hanoi/solve?n=3`);
  assert.doesNotMatch(await log(), /"GET (?!\/hanoi)/);
});

test("the paging example, raised to 20,000 moves, waits out the rate limit", async (t) => {
  const { url, log } = await startNginx(t);
  const printed = await runInNode(exampleOf("Windows and paging", url).replace("250n", "20_000n"));
  assert.equal(printed, await lastMoves(site, 20_000));
  const refusals = (await log()).match(/" 429 /g)?.length;
  assert.ok(refusals >= 1 && refusals <= 10, `${refusals} refusals`);
});
