// Drives Debian's Firefox, which Playwright cannot, through its own WebDriver port: Marionette.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

// Port 0 is a free one. The page is at an IP address, and no other host is any of its business.
const PREFERENCES = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n';

/** Each is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    // One is asked for at a time, so no second one follows.
    if (start > 0 && bytes.length === start + parseInt(bytes)) {
      yield JSON.parse(bytes.subarray(start));
      bytes = Buffer.alloc(0);
    }
  }
}

async function portOf(firefox) {
  for await (const line of createInterface({ input: firefox.stdout })) {
    const port = /Marionette.*Listening on port (\d+)/.exec(line)?.[1];
    if (port) {
      firefox.stdout.resume();
      return Number(port);
    }
  }
  throw new Error("Firefox exited before it listened");
}

/** Returns a function that sends a WebDriver command, such as `Navigate`, and gives its value. */
export async function startFirefox(t) {
  const profile = await mkdtemp(join(tmpdir(), "hanoid-"));
  await writeFile(join(profile, "user.js"), PREFERENCES);
  const args = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const firefox = spawn(process.env.FIREFOX ?? "firefox-esr", args, {
    env: { ...process.env, HOME: profile },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(firefox, "exit");
  t.after(async () => {
    firefox.kill();
    await exited;
    await rm(profile, { recursive: true, maxRetries: 10 });
  });
  const socket = connect(await portOf(firefox), "127.0.0.1");
  const messages = messagesOf(socket);
  await messages.next(); // its greeting

  async function send(name, parameters = {}) {
    const command = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(command)}:${command}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) {
      throw new Error(`${name}: ${error.message}`);
    }
    return result?.value;
  }
  await send("NewSession");
  return send;
}
