// Runs the docs' script that scores models' replies.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { dirname, resolve } from "node:path";
import { test } from "node:test";

const env = { PATH: `${resolve(dirname(process.env.HANOID))}:${process.env.PATH}` };
const score = (input, ...flags) => spawnSync("docs/score.sh", flags, { input, env, encoding: "utf8" });

const RIGHT = "[[1,0,1],[2,0,2],[1,1,2]]";
const ROWS = [
  [2, `moves = ${RIGHT}`, "right", 3],
  [1, "[[1,0,2]]", "right", 1],
  [1, "One move will do.\n```python\nmoves = [[1, 0, 2]]\n```\nThat is all.", "right", 1],
  [1, "[[1,0,1]]", "wrong", 1],
  [1, "Can I go from 0 to 2?", /doubted|unreadable/],
  [2, "[[1,0,2],[2,0,2],[1,2,1]]", "wrong", 1],
  [2, "[[1,0,2],[1,2,1],[2,0,2],[1,1,2]]", "wrong", 4],
  [2, `${RIGHT}\nOr was it 1 -> 0?`, "doubted", 3],
  [2, "0 -> 1\n0 -> 2\nThen 1 and 2 swap, and 0 is empty.\n", "doubted"],
  [3, "moves = [[1,0,2],[2,0,1],[1,2,1],[3,", "unreadable", 3],
  [9, "I can't \\ won't: $(exit 1) 50%s", "unreadable", 0],
  [2, "", "unreadable", 0],
  [2, null, "unreadable", 0],
];

test("each reply gets one row, with its other members", () => {
  const lines = ROWS.map(([n, reply], id) => JSON.stringify({ id, n, reply }));
  const { status, stdout, stderr } = score(lines.join("\r\n\r\n"), "--labels", "0,1,2");
  assert.deepEqual([status, stderr], [0, ""]);
  const rows = stdout.trim().split("\n").map((line) => JSON.parse(line));
  assert.equal(rows.length, ROWS.length);
  ROWS.forEach(([n, reply, wanted, played], id) => {
    assert.match(rows[id].score, RegExp(wanted), `${reply}`);
    assert.deepEqual(rows[id], { id, n, score: rows[id].score, verdict: rows[id].verdict, played: played ?? rows[id].played });
  });
});

const GOOD = JSON.stringify({ n: 2, reply: RIGHT });
const MISTAKES = [
  [GOOD, ["--lables", "0,1,2"], /unknown flag --lables/],
  [GOOD, ["--help"], /line 1: .* no verdict/],
  [GOOD, ["--labels", "0,1,2", "--to", "2"], /use --to 3/],
  ['{"n":"two","reply":""}', [], /--n must be/],
  ['\n{"n":2,"text":""}', [], /line 2: a row must/],
  ['{"reply":""}', [], /line 1: a row must/],
  ['{"n":2,"reply":[[1,3]]}', [], /line 1: a row must/],
  ["n,reply", [], /line 1: a row must/],
];

for (const [input, flags, wanted] of MISTAKES) {
  test(`the scorer's own mistake gets no score: ${input.trim()} ${flags}`, () => {
    const { status, stdout, stderr } = score(input, ...flags);
    assert.match(stderr, wanted);
    assert.deepEqual([status, stdout], [2, ""]);
  });
}
