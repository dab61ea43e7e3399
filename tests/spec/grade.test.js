// Runs the docs' grading scripts on programs that are right, wrong, crash or hang.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const USUAL = "Move disk $1 from $2 to $3";
const OWN = "Take the top one off $2 and put it on $3";

/** A shell program. Its lines see the disk as $1, the source as $2 and the target as $3. */
const program = ({ move = USUAL, base = move, pegs = "A C B", before = "", after = "", second = "$4 $3 $2" }) => `
  hanoi() {
    if [ $1 = 1 ]; then echo "${base}"; return; fi
    hanoi $(($1 - 1)) $2 $4 $3
    echo "${move}"
    hanoi $(($1 - 1)) ${second}
  }
  read n
  ${before}
  hanoi $n ${pegs}
  ${after}`;

const ALL = "n = 1 2 3 4 5 6 7 8";
const BAEKJOON = ["--format", "baekjoon"];
const COUNTED = { move: "$2 $3", pegs: "1 3 2", before: "echo $(((1 << n) - 1))" };
const PROMPT = 'printf "Number of disks: "';
const CASES = [
  ["a right program passes", {}, [], 0, "PASS"],
  ["a prompt is no obstacle", { before: PROMPT }, [], 0, "PASS"],
  ["a base case may have its own sentence", { base: OWN }, [], 0, "PASS"],
  ["a move may name the spare peg", { move: `${USUAL} using $4` }, [], 0, "PASS"],
  ["a last line may give n and the total", { after: 'echo "Solved $n disks in $(((1 << n) - 1)) moves"' }, [], 0, "PASS"],
  ["pegs may count from 0", { move: "$2 -> $3", pegs: "0 2 1" }, [], 0, "PASS"],
  ["a judge's format passes with its flags", COUNTED, BAEKJOON, 0, "PASS"],
  ["another format fails with a judge's flags", {}, BAEKJOON, 1, `FAIL for ${ALL}`],
  ["a doubt is no pass", { pegs: "ash elm oak" }, [], 3, /^DOUBT for n = (1 )?2 3 4 5 6 7 8$/],
  ["labels settle it", { pegs: "ash elm oak" }, ["--labels", "ash,oak,elm"], 0, "PASS"],
  ["the wrong goal fails", { pegs: "A B C" }, [], 1, `FAIL for ${ALL}`],
  ["pegs may have words for names", { pegs: "source destination spare" }, [], 0, "PASS"],
  ["a wrong move for one disk fails", { before: "[ $n = 1 ] && hanoi 1 A B && exit" }, [], 1, "FAIL for n = 1"],
  ["no output for one disk fails", { before: "[ $n = 1 ] && exit" }, [], 1, "FAIL for n = 1"],
  ["no move to read for one disk is a doubt", { before: `${PROMPT}; [ $n = 1 ] && exit` }, [], 3, "DOUBT for n = 1"],
  ["a crash after the moves fails", { after: "[ $n != 5 ] || kill -ABRT $$" }, [], 1, "FAIL for n = 5"],
  ["a program may make a large file", { before: "truncate -s 100M sparse || exit" }, [], 0, "PASS"],
];

const HANOID = resolve(process.env.HANOID);
const GRADE = resolve("docs/grade.sh");

/** The options that run a script in a new folder with these files. */
function setUp(context, files, settings = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "hanoid-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const env = { PATH: `${dirname(HANOID)}:${process.env.PATH}`, TIME_LIMIT: "3", ...settings };
  return { cwd, env, encoding: "utf8" };
}

function grade(context, parts, flags = []) {
  const options = setUp(context, { "hanoi.sh": program(parts) });
  return { cwd: options.cwd, ...spawnSync(GRADE, ["sh hanoi.sh", ...flags], options) };
}

for (const [name, parts, flags, wanted, lastLine] of CASES) {
  test(`grading: ${name}`, (context) => {
    const { cwd, status, stdout, stderr } = grade(context, parts, flags);
    assert.match(stdout.trim().split("\n").at(-1), RegExp(lastLine.source ?? `^${lastLine}$`), stdout);
    assert.deepEqual([status, stderr], [wanted, ""]);
    assert.ok(readFileSync(join(cwd, "results/8.out"), "utf8").split("\n").length > 255);
  });
}

const REPORTS = [
  ["the smallest run that names a bug", { second: "$2 $3 $4" }, /^For n = 3:\n.*Its second call.*\nFAIL for n = 2 3/s],
  ["or else the smallest that fails", { pegs: "A B C" }, /^For n = 1:\n\nUnfinished/],
  [
    "only the status of a right program",
    { after: "exit 127" },
    /^For n = 1:\n\nThe moves are right. The program ended with status 127, not 0.*\n\nFAIL for n = 1 2/,
  ],
  ["that a program is too slow", { before: "trap '' TERM; [ $n != 2 ] || sleep 60" }, /too slow.*\n\nFAIL for n = 2\n$/],
  ["that output is endless", { after: "[ $n != 4 ] || yes" }, /printed more than.*\n\nFAIL for n = 4\n$/],
  ["that errors are endless", { after: "[ $n != 4 ] || yes >&2" }, /printed more than.*\n\nFAIL for n = 4\n$/],
];

for (const [name, parts, wanted] of REPORTS) {
  test(`the grade shows ${name}`, (context) => {
    const { status, stdout, stderr } = grade(context, parts);
    assert.match(stdout, wanted);
    assert.deepEqual([status, stderr], [1, ""]);
    assert.equal(stdout.match(/^For n/gm).length, 1);
  });
}

const MISTAKES = [
  [["touch ran", "--fromat", "json"], {}, /unknown flag --fromat/],
  [["touch ran", "--format", "jsno"], {}, /--format must be/],
  [["touch ran", "--start", "111"], {}, /number of disks/],
  [["touch ran", "--help"], {}, /no verdict with these flags: --help/],
  [["touch ran", "extra"], {}, /extra has no flag/],
  [["touch ran"], { TIME_LIMIT: "5sec" }, /TIME_LIMIT must be/],
  [["touch ran"], { TIME_LIMIT: "0" }, /TIME_LIMIT must be/],
  [["touch ran"], { PATH: "." }, /timeout is not on the PATH/],
  [["pyhton3 answer.py"], {}, /cannot run pyhton3/],
  [["--help"], {}, /usage/],
  [[], {}, /usage/],
];

for (const [words, settings, wanted] of MISTAKES) {
  test(`the grader's own mistake stops the script: ${words} ${JSON.stringify(settings)}`, (context) => {
    const options = setUp(context, {}, settings);
    ["hanoid", "jq"].forEach((name) => symlinkSync(HANOID, join(options.cwd, name))); // all that "." holds
    const { status, stdout, stderr } = spawnSync(GRADE, words, options);
    assert.match(stderr, wanted);
    assert.deepEqual([status, stdout, existsSync(join(options.cwd, "ran"))], [2, "", false]);
  });
}

/** Waits until the condition holds. */
async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 1000, `still not: ${condition}`);
    await sleep(10);
  }
}

const childrenIn = (cwd) => readFileSync(join(cwd, "children"), "utf8").match(/\d+/g) ?? [];
const hasEnded = (id) => /^$|\) Z/.test(spawnSync("cat", [`/proc/${id}/stat`]).stdout);
const LEAVE_CHILD = "sleep 60 >/dev/null 2>&1 & echo $! >>children";

test("no child outlives its run", async (context) => {
  const { cwd, stdout } = grade(context, { after: LEAVE_CHILD });
  assert.equal(stdout, "PASS\n");
  assert.equal(childrenIn(cwd).length, 8);
  await until(() => childrenIn(cwd).every(hasEnded));
});

test("Ctrl-C stops the class, the script and the program", { timeout: 30_000 }, async (context) => {
  const files = { children: "", "class/ann": "", "class/bo": "" };
  const options = { ...setUp(context, files, { TIME_LIMIT: "60" }), detached: true };
  const script = spawn(resolve("docs/grade-class.sh"), ["class", `${LEAVE_CHILD}; wait`], options);
  await until(() => childrenIn(options.cwd).length > 0);
  process.kill(-script.pid, "SIGINT");
  assert.deepEqual(await once(script, "close"), [null, "SIGINT"]);
  await until(() => childrenIn(options.cwd).every(hasEnded));
  assert.equal(childrenIn(options.cwd).length, 1);
});

test("a class gets a line and a folder for each student", (context) => {
  const odd = "cy 'x' $(touch ran).sh";
  const options = setUp(context, {
    "class/ann.sh": program({}),
    "class/bo.sh": program({ second: "$2 $3 $4" }),
    [`class/${odd}`]: program({ pegs: "ash elm oak" }),
    "class/di.sh": "prnt hello",
  });
  const gradeClass = (...words) => spawnSync(resolve("docs/grade-class.sh"), words, options);
  const { status, stdout } = gradeClass("class", 'sh "$FILE"');
  const rows = stdout.split("\n").map((line) => line.replace(/ for n.*/, ""));
  assert.deepEqual([status, ...rows], [0, "ann.sh\tPASS", "bo.sh\tFAIL", `${odd}\tDOUBT`, "di.sh\tFAIL", ""]);
  assert.match(readFileSync(join(options.cwd, "results/bo.sh/summary"), "utf8"), /Its second call/);
  assert.ok(!existsSync(join(options.cwd, "ran")));

  for (const words of [["class", 'sh "$FILE"', "--fromat"], ["clas", "true"], ["class"]]) {
    const stopped = gradeClass(...words);
    assert.deepEqual([stopped.status, stopped.stdout], [2, ""]);
  }
});
