// Whole games in Firefox and WebKit, by real clicks, with Chromium as the online opponent.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { firefox, until, webkit } from "./drivers.js";
import { Site, WIPEOUT, control, play, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

/** Runs in the page. The middle of an element, once a click there would reach it. */
function target(selector) {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  const point = box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  return point && element.contains(document.elementFromPoint(point.x, point.y)) && point;
}

/** Runs in the page. The width and height of every square, in pixels. */
function squareSizes() {
  const boxes = [...document.querySelectorAll(".board tr + tr td")].map((cell) => cell.getBoundingClientRect());
  return boxes.flatMap(({ width, height }) => [width, height]);
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    const run = (script, ...args) => browser.evaluate(`(${script})(...${JSON.stringify(args)})`);
    const text = (selector) => run((css) => document.querySelector(css)?.textContent, selector);
    const count = (selector) => run((css) => document.querySelectorAll(css).length, selector);
    const shown = (selector) => until(selector, () => count(selector));

    async function click(selector) {
      const point = await until(selector, () => run(target, selector));
      const actions = [
        { type: "pointerMove", ...point },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await browser.perform([{ type: "pointer", id: "mouse", actions }]);
    }

    async function move(selector) {
      await shown(selector);
      const played = await count(".moves li");
      await click(selector);
      await shown(`.moves li:nth-child(${played + 1})`);
    }

    /** Opens a page, and marks its document so that a test can tell that it was never replaced. */
    async function open(path) {
      await browser.goto(`http://127.0.0.1:${site.port}${path}`);
      await shown("html.js");
      await run(() => (window.sameDocument = true));
    }

    test("a game against the computer is played to its end", async (t) => {
      t.diagnostic(`${name} ${browser.version}`);
      await open("/?opponent=computer&difficulty=easy&side=black&clock=600");
      const sizes = await run(squareSizes);
      assert.ok(Math.min(...sizes) > 30 && Math.max(...sizes) - Math.min(...sizes) <= 1, `squares of ${sizes}`);
      while (await shown(".board button, .result").then(() => count(".board button"))) await move(".board button");
      assert.match(await text("#status"), /You win|computer wins|draw/);
      assert.ok(await run(() => window.sameDocument));
    });

    test("Back shows the settings just chosen", async (t) => {
      await open("/?opponent=local");
      await move('.board [value="f5"]');
      await click("footer > a");
      await shown("html.js #forget");
      await click("#view [value=felt]");
      await shown("html[data-theme=felt]");
      await run(() => history.back());
      await shown("html[data-theme=felt] body:not([data-stale]) .board");
      t.diagnostic(`${name} restored the page from memory: ${await run(() => "sameDocument" in window)}`);
      await move('.board [value="d6"]');
    });

    test("an online game is played to its end, and a rematch agreed", async (t) => {
      await open("/?opponent=online&side=black&clock=300+3");
      await click("#start");
      const link = await until("the invitation", () => run(() => document.querySelector("#invitation")?.value));
      const guest = await site.visitor(t, new URL(link).pathname);
      await control(guest, "Join").click();
      for (const [index, square] of WIPEOUT.match(/../g).entries()) {
        await (index % 2 ? play(guest, square) : move(`.board [value="${square}"]`));
      }
      assert.equal(await text("#status"), "You win");
      await control(guest, "Rematch").click();
      await click("#accept");
      await sees(guest, "Your turn");
      await shown(".state");
      assert.ok(await run(() => window.sameDocument));
    });
  });
}
