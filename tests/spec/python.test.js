// Python's clients, which are stricter or more trusting than curl in places.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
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
