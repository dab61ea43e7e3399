// Runs the JavaScript examples of docs/api.md.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";

/** The example under a heading, aimed at `url`. */
export function exampleOf(heading, url) {
  const [, section] = readFileSync("docs/api.md", "utf8").split(`## ${heading}\n`);
  return section.match(/```js\n(.*?)```/s)[1].replace("http://localhost:8080", url);
}

/** Returns what the program prints. */
export async function runInNode(program) {
  const flags = ["--input-type=module", "--eval", program];
  return (await promisify(execFile)(process.execPath, flags, { timeout: 60_000 })).stdout;
}

/** The same, in a page. */
export function runInPage(page, program) {
  return page.evaluate(`(async () => {
    let printed = "";
    const console = { log: (line) => (printed += line + "\\n") };
    ${program}
    return printed;
  })()`);
}

/** What the paging example should print. */
export function lastMoves(site, count) {
  const offset = 2n ** 64n - 1n - BigInt(count);
  return site.text(`/solve?n=64&offset=${offset}&template={step}: {from} -> {to}`);
}
