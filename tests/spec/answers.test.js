// Real answers, read by other people's tools: Ajv, curl, fetch and promtool.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import YAML from "yaml";
import { startServer } from "../web/server.js";

const BUNDLE = ["bundle", "openapi.yaml", "--dereferenced", "--ext", "json"];
const spec = JSON.parse(execFileSync("tests/node_modules/.bin/redocly", BUNDLE, { stdio: "pipe" }));
const ajv = new Ajv({ allErrors: true, allowUnionTypes: true }); // JSON Schema 2020-12, as OpenAPI 3.1 uses
let server;

before(async () => {
  server = await startServer(["--max-body", "1000", "--max-streams", "1", "--drain", "0"]);
});
after(() => server.stop());

const post = (body) => ({ method: "POST", body });
const having = (name, value) => ({ headers: { [name]: value } });

const LABELS = ["A,B,C", "0,1,2", "-1,0,1", "01,02,03", "1,2,x", "1.5,2,3", '왼쪽,"a",b\\'];
const LABELLED = LABELS.flatMap((labels) =>
  ["json", "triples", "ndjson"].map((format) => `/solve?${new URLSearchParams({ n: 2, format, labels })}`),
);

const CASES = [
  ...LABELLED.map((target) => [200, target]),
  [200, "/solve?n=0&labels=A,B,C"],
  [200, "/solve?n=3"],
  [200, "/solve?n=64&offset=5&limit=50000"],
  [200, "/solve?n=3&format=ndjson"],
  [200, "/solve?n=3&format=korean"],
  [200, "/solve?n=3&format=triples&labels=A,B,C&limit=2"],
  [200, "/solve?start=[[3],[2,1],[]]&template={from}+é+{to}&limit=2"],
  [206, "/solve?n=3&format=baekjoon", having("Range", "bytes=2-9")],
  [304, "/solve?n=9", having("If-None-Match", "*")],
  [400, "/solve"],
  [400, "/solve?n=3&form=1"],
  [405, "/solve?n=3", post("")],
  [412, "/solve?n=3", having("If-Match", '"other"')],
  [414, `/solve?${"_&".repeat(99)}`],
  [416, "/solve?n=3", having("Range", "bytes=99-")],
  [422, "/solve?n=64"],
  [200, "/count?n=1000&pegs=5"],
  [304, "/count?n=3", having("If-None-Match", "*")],
  [400, "/count?n=3&n=4"],
  [422, "/count?pegs=9&start=12345678"],
  [200, "/state?n=0"],
  [200, "/state?n=1000&pegs=9&step=77"],
  [200, "/state?n=1000&pegs=4&step=77&calls=true"],
  [400, "/state?n=3&step=8"],
  [200, "/random?n=5&seed=Kim&moves=12"],
  [200, "/random?n=50&pegs=4&rules=star"],
  [200, "/random?n=5", having("If-Match", "*")],
  [412, "/random?n=5", having("If-Match", '"other"')],
  [400, "/random?n=5&moves=99"],
  [422, "/random?n=50&pegs=4&moves=3"],
  [200, "/verify?n=1", post("[[1,3]]")],
  [200, "/verify?n=1", post("[[2,3]]")],
  [200, "/verify?n=2&labels=L,M,R", post('[["L","R"],["L","R"]]')],
  [200, "/verify?pegs=9&start=12345678", post("[]")],
  [200, "/verify?n=2", post("Moves:\nA -> C\nA -> C\n")],
  [200, "/verify?n=3", post("[[1,3],[2,3],[1,3]]")],
  [200, "/verify?n=3", post("[[1,2]]")],
  [200, "/verify?n=3&report=text", post("[[1,2]]")],
  [400, "/verify?n=1&format=json", post("[(1,3)]")],
  [400, "/verify?n=2", post("[[1,2],[1,")],
  [413, "/verify?n=1", post(" ".repeat(1001))],
  [415, "/verify?n=1", { ...post("x"), ...having("Content-Encoding", "gzip") }],
  [431, "/health", having("Cookie", "a".repeat(17_000))],
  [200, "/health"],
  [200, "/metrics"],
  ...["/openapi.yaml", "/", "/docs"].flatMap((target) => [
    [200, target],
    [304, target, having("If-None-Match", "*")],
    [412, target, having("If-Match", '"other"')],
  ]),
];

/** What the validator finds wrong with a value. */
function errorsIn(value, schema) {
  const validate = ajv.compile(schema);
  return validate(value) ? [] : validate.errors;
}

/** A schema describes the data that JSON or YAML holds, and the text of anything else. */
function parse(text, type) {
  if (/[/+]json$/.test(type)) {
    return JSON.parse(text);
  }
  return type === "application/yaml" ? YAML.parse(text) : text;
}

/** What is wrong with a response, by the description of its route and status. */
async function errorsOf(response, path) {
  const { responses } = Object.values(spec.paths[path])[0];
  if (!responses[response.status] && !responses.default.description.includes(response.status)) {
    return [`${response.status} is not described`];
  }
  const { headers = {}, content } = responses[response.status] ?? responses.default;
  const errors = Object.entries(headers)
    .filter(([name, { required }]) => required || response.headers.has(name))
    .flatMap(([name, { schema }]) => errorsIn(response.headers.get(name), schema));
  if (!content) {
    return errors;
  }
  const contentType = response.headers.get("Content-Type");
  const [type] = contentType.split(";");
  const described = content[contentType] ?? content[type];
  if (!described) {
    return [`${type} is not described`];
  }
  return [...errors, ...errorsIn(parse(await response.text(), type), described.schema)];
}

for (const [status, target, options] of CASES) {
  test(`${status} from ${target.slice(0, 70)} matches openapi.yaml`, async () => {
    const response = await fetch(server.url + target, options);
    assert.equal(response.status, status);
    assert.deepEqual(await errorsOf(response, target.split("?")[0]), []);
  });
}

test("the validation can fail", async () => {
  const wrong = Response.json({ total: 7, proven: true }, {
    headers: { ETag: "unquoted", "Cache-Control": "public, max-age=86400" },
  });
  const faults = (await errorsOf(wrong, "/count")).map((error) => error.keyword);
  assert.deepEqual(faults, ["pattern", "type"]);
});

test("a move's pegs are both numbers or both strings", () => {
  for (const move of [[1, "C"], ["1", "A", "C"], [1.5, 3], [1], [1, 2, 3, 4]]) {
    assert.notDeepEqual(errorsIn([move], spec.components.schemas.Moves), [], `${move}`);
  }
});

// Many generators still read YAML 1.1, where a bare `n` is false and a lone `.` is a number.
test("openapi.yaml means the same in YAML 1.1 and 1.2", () => {
  const text = readFileSync("openapi.yaml", "utf8");
  assert.deepEqual(YAML.parse(text, { version: "1.1" }), YAML.parse(text, { version: "1.2" }));
});

test("curl --compressed and fetch inflate gzip to the plain body", async () => {
  const url = `${server.url}/solve?n=18&offset=1234&format=english`;
  const curl = (...flags) =>
    execFileSync("curl", ["-fsS", "--noproxy", "*", ...flags, url], { maxBuffer: 1e8 }).toString();
  const plain = curl();
  assert.equal(plain.split("\n").length - 1, 2 ** 18 - 1 - 1234);
  assert.ok(curl("--compressed") === plain);
  const response = await fetch(url);
  assert.equal(response.headers.get("Content-Encoding"), "gzip");
  assert.ok((await response.text()) === plain);
});

test("503 from /solve matches openapi.yaml", async () => {
  const url = `${server.url}/solve?n=32`;
  const holder = await fetch(url, having("Accept-Encoding", "identity"));
  const busy = await fetch(url);
  await holder.body.cancel();
  assert.equal(busy.status, 503);
  assert.deepEqual(await errorsOf(busy, "/solve"), []);
});

test("promtool accepts /metrics", async () => {
  const input = await (await fetch(`${server.url}/metrics`)).text();
  assert.match(input, /^hanoi_requests_total\{/m);
  assert.equal(execFileSync("promtool", ["check", "metrics"], { input }).toString(), "");
});
