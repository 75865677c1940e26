// Firefox and WebKit as Debian ships them. Playwright drives only its own builds of these, so
// each is driven over the standard protocol that it speaks.
//
// A driver has `goto(url)`, `evaluate(expression)`, `perform(actions)` and `close()`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

/** Asks until the answer is truthy, and gives it. An error counts as "not yet". */
export async function until(what, ask) {
  let cause;
  for (const deadline = Date.now() + 60000; Date.now() < deadline; await sleep(30)) {
    const answer = await ask().catch((error) => void (cause = error));
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

async function firstMatch(stream, pattern) {
  for await (const line of createInterface(stream)) {
    const match = line.match(pattern);
    if (!match) continue;
    stream.resume();
    return match[0];
  }
  throw new Error(`the process ended without printing ${pattern}`);
}

async function stop(child) {
  if (child.kill()) await once(child, "exit");
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Firefox, over WebDriver BiDi. */
export async function firefox() {
  const profile = mkdtempSync(join(tmpdir(), "outflank-firefox-"));
  const args = ["--headless", "--profile", profile, "--remote-debugging-port", "0"];
  const browser = spawn(process.env.FIREFOX ?? "firefox-esr", args, { stdio: ["ignore", "ignore", "pipe"] });
  const socket = new WebSocket(`${await firstMatch(browser.stderr, /ws:\/\/\S+/)}/session`);
  await once(socket, "open");

  const waiting = [];
  socket.on("message", (data) => {
    const answer = JSON.parse(data);
    waiting[answer.id]?.(answer);
  });
  async function call(method, params) {
    const answer = await new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });
    if (answer.type === "error") throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  }

  const { capabilities } = await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    version: capabilities.browserVersion,
    goto: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const request = { expression: `JSON.stringify(${expression} ?? null)`, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await call("script.evaluate", request);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    perform: (actions) => call("input.performActions", { context, actions }),
    async close() {
      socket.terminate();
      await stop(browser);
      rmSync(profile, { recursive: true, maxRetries: 10 });
    },
  };
}

/** WebKitGTK, which shares its engine with Safari, over WebDriver. It has no headless mode. */
export async function webkit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const DISPLAY = `:${await firstMatch(screen.stdout, /\d+/)}`;
  const port = await freePort();
  const env = { ...process.env, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await until("WebKitWebDriver", () => call("GET", "/status"));
  const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    goto: (url) => call("POST", `${session}/url`, { url }),
    evaluate: (expression) => call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (actions) => call("POST", `${session}/actions`, { actions }),
    async close() {
      await call("DELETE", session);
      await stop(driver);
      await stop(screen);
    },
  };
}
