// Generates types from openapi.yaml, compiles client.ts against them, and runs it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";
import { startServer } from "../web/server.js";

const FOLDER = "tests/build";

const run = (program, words) =>
  promisify(execFile)(program, words.split(" ")).catch(({ stdout, stderr }) =>
    assert.fail(stdout + stderr),
  );

test("a generated client compiles under --strict, and calls every route", async (context) => {
  const server = await startServer();
  context.after(server.stop);
  mkdirSync(FOLDER, { recursive: true });
  copyFileSync("tests/spec/client.ts", `${FOLDER}/client.ts`);
  await run("tests/node_modules/.bin/openapi-typescript", `openapi.yaml -o ${FOLDER}/api.ts`);
  await run(
    "tests/node_modules/.bin/tsc",
    `--strict --skipLibCheck --module nodenext --typeRoots tests/node_modules/@types --types node ${FOLDER}/client.ts`,
  );
  await run(process.execPath, `${FOLDER}/client.js ${server.url}`);

  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  const paths = [...readFileSync("openapi.yaml", "utf8").matchAll(/^ {2}(\/\S*):$/gm)];
  assert.ok(paths.length > 0);
  for (const [, path] of paths) {
    assert.ok(metrics.includes(`{route="${path}",status="200"}`), `${path} was not called`);
  }
});
