// Python's and Node's clients, which are stricter or more trusting than curl in places.
import assert from "node:assert/strict";
import { exec, execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { startServer } from "../web/server.js";

/** Runs a script against a new server, with `url` set, and returns what it prints. */
async function python(context, flags, script) {
  const server = await startServer(flags);
  context.after(server.stop);
  const { stdout } = await promisify(execFile)(
    "/usr/bin/python3",
    ["-c", `url = "${server.url}"\n${script}`],
    { timeout: 60_000, env: { no_proxy: "*" } },
  );
  return stdout.trim();
}

test("requests and http.client get past a HEAD and a 304 of a gzip body", async (context) => {
  const printed = await python(context, [], `
import http.client, requests
session, plain = requests.Session(), http.client.HTTPConnection(url[7:], timeout=20)
for target in "/solve?n=10", "/solve?n=25":
    tag = session.head(url + target, timeout=20).headers["ETag"]
    print(session.get(url + target, headers={"If-None-Match": tag}, timeout=20).status_code)
    plain.request("GET", target, headers={"If-None-Match": tag, "Accept-Encoding": "gzip"})
    answer = plain.getresponse()
    print(answer.status, answer.read(), session.get(url + "/solve?n=1").text)
`);
  assert.equal(printed, "304\n304 b'' [[1,3]]\n304\n304 b'' [[1,3]]");
});

test("urllib gets the 413 for 20 MB over the limit, sized or chunked", async (context) => {
  const printed = await python(context, ["--max-body", "1000"], `
import urllib.request
for attempt in range(10):
    body = [b" " * 1_000_000] * 20
    try:
        urllib.request.urlopen(url + "/verify?n=1", iter(body) if attempt % 2 else b"".join(body))
    except urllib.error.HTTPError as refusal:
        print(refusal.code, b"body_too_large" in refusal.read())
`);
  assert.deepEqual(printed.split("\n"), Array(10).fill("413 True"));
});

test("fetch gets the 413 for 20 MB over the limit, sized or chunked", async (context) => {
  const server = await startServer(["--max-body", "1000", "--drain", "0"]);
  context.after(server.stop);
  const blob = new Blob([new Uint8Array(20e6)]);
  for (let attempt = 0; attempt < 10; attempt++) {
    const body = attempt % 2 ? blob.stream() : blob;
    const answer = await fetch(`${server.url}/verify?n=1`, { method: "POST", body, duplex: "half" });
    assert.equal((await answer.json()).code, "body_too_large");
  }
});

test("the documented download leaves no problem in its file, and resumes", async (context) => {
  const server = await startServer(["--max-streams", "1", "--drain", "0"]);
  context.after(server.stop);
  const cwd = mkdtempSync(`${tmpdir()}/hanoid-`);
  context.after(() => rmSync(cwd, { recursive: true }));
  const [recipe] = readFileSync("docs/api.md", "utf8").match(/^curl .*-C - .*$/m);
  const line = recipe.replace("localhost:8080", server.url).replace("n=24", "n=18");
  const download = () => promisify(exec)(line, { cwd, env: { ...process.env, no_proxy: "*" } });
  const whole = await (await fetch(`${server.url}/solve?n=18`)).text();
  writeFileSync(`${cwd}/24.json`, whole.slice(0, 1000));

  const holder = await fetch(`${server.url}/solve?n=32`, { headers: { "Accept-Encoding": "br" } });
  await assert.rejects(download(), /503/);
  assert.equal(readFileSync(`${cwd}/24.json`, "utf8"), whole.slice(0, 1000));
  await holder.body.cancel();
  while (!(await (await fetch(`${server.url}/metrics`)).text()).includes("open_streams 0")) {
    await setTimeout(20);
  }
  await download();
  assert.ok(readFileSync(`${cwd}/24.json`, "utf8") === whole);
});
