// A real server and a real Chromium for the browser tests.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const BINARY = process.env.OUTFLANK_BINARY ?? fileURLToPath(new URL("../../target/debug/outflank", import.meta.url));

/** Not localhost, so that the browser treats the site as plain HTTP on a home network. */
const HOST = "reversi.test";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };
export const WIPEOUT = "e6f4e3f6g5d6e7f5c5";

export class Site {
  static async start() {
    const site = new Site();
    site.folder = mkdtempSync(join(tmpdir(), "outflank-"));
    site.port = 0;
    await site.serve();
    site.browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
      args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server"],
    });
    return site;
  }

  async serve() {
    const args = ["--listen", `127.0.0.1:${this.port}`, "--data-dir", this.folder, "--log", "warn"];
    this.server = spawn(BINARY, args, { stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.server.stdout)) {
      this.port = new URL(line.split(" ").at(-1)).port;
      this.url = `http://${HOST}:${this.port}`;
      return;
    }
    throw new Error("the server did not start");
  }

  async kill() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  async stop() {
    await this.browser.close();
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** A new person's browser. It closes with the test, which fails on any script error or CSP violation. */
  async visitor(test, path, { theme, blockScript, ...options } = {}) {
    const context = await this.browser.newContext({ baseURL: this.url, viewport: DESKTOP, ...options });
    context.setDefaultTimeout(30000);
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    if (theme) await context.addCookies([{ name: "outflank_preferences", value: `theme-${theme}`, url: this.url }]);
    if (blockScript) await context.route("**/app.js", (route) => route.abort());
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }
}

export const cell = (page, square) => page.locator(".board tr + tr td").nth(square.charCodeAt(0) - 97 + 8 * (square[1] - 1));
export const control = (page, name) => page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true }));
export const sees = (page, text) => page.locator("#view").getByText(text).first().waitFor();
export const movesShown = (page, count) => page.locator(".moves li").nth(count - 1).waitFor();

/** Presses a square once it can be played, and waits until the server's page has the move. */
export async function play(page, square) {
  const button = page.locator(`.board button[value="${square}"]`);
  await button.click();
  await page.locator(".moves li", { hasText: square }).waitFor();
}

export async function playAll(page, transcript) {
  for (const square of transcript.match(/../g)) await play(page, square);
}

/** Plays the first legal square until the game is over. */
export async function playOut(page, place = play) {
  for (;;) {
    await page.locator(".board button, .result").first().waitFor();
    if (await page.locator(".result").count()) return;
    await place(page, await page.locator(".board button").first().getAttribute("value"));
  }
}

export async function assertAccessible(page, what) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${what}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
}
