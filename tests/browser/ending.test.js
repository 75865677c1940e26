// How a game ends: the result, what it counted for, and the one step that follows.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Site, TALL_PHONE, WIPEOUT, assertOnScreen, fromMore, play, playAll, resign, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

const mainButtons = (page) => page.locator("#view .primary").allTextContents();

test("a win is celebrated, counted up and leads to the next level, and says why it did not count", async (t) => {
  const page = await site.visitor(t, `/?difficulty=easy&side=black&moves=${WIPEOUT.slice(0, -2)}`, { viewport: PHONE });
  await play(page, WIPEOUT.slice(-2));
  await page.locator(".discs .count", { hasText: "13" }).waitFor();
  await page.locator(".player.black.winner", { hasText: "Winner" }).waitFor();
  assert.ok(await page.locator("#flourish").isVisible());
  assert.match(await page.locator("#standing").textContent(), /does not count: it has a custom start/);
  await assertOnScreen(page, ".board", "#status", "#standing", "#again");
  assert.deepEqual(await mainButtons(page), ["Next level: Medium"]);
  await page.locator("#again").click();
  await page.locator("#setup summary", { hasText: "Medium" }).waitFor();
});

test("a loss enters the record and leads to why, and the visit's tally comes only then", async (t) => {
  const page = await site.visitor(t, "/?difficulty=expert", { viewport: TALL_PHONE, reducedMotion: "reduce" });
  for (let turn = 0; turn < 4; turn++) await play(page, await page.locator(".board button").first().getAttribute("value"));
  assert.equal(await page.locator(".tally").count(), 0);
  await resign(page);
  assert.deepEqual(await mainButtons(page), ["See why"]);
  assert.match(await page.locator("#standing").textContent(), /^Your strength: \d+\. Your record against Expert: 0 won, 1 lost, 0 drawn\.$/);
  assert.deepEqual(await page.locator(".tally dd").allTextContents(), ["0", "1", "0"]);
  assert.equal(await page.locator("#flourish").count(), 0);
});

test("a game that had hardly begun, one on one screen and an aborted one do not lead with their review", async (t) => {
  const page = await site.visitor(t, "/", { reducedMotion: "reduce" });
  await play(page, "f5");
  await resign(page);
  assert.deepEqual(await mainButtons(page), ["Play again"]);
  await page.goto("/?opponent=local");
  await playAll(page, WIPEOUT);
  assert.deepEqual(await mainButtons(page), ["Play again"]);
  await sees(page, "Games on one screen do not enter your records");

  const { maker } = await site.pair(t);
  await play(maker, "f5");
  await fromMore(maker, "#abort");
  await sees(maker, "counts for nobody");
  assert.deepEqual([await mainButtons(maker), await maker.locator(".discs, #standing").count()], [["Rematch"], 0]);
});

test("with reduced motion nothing moves, and the ending says as much", async (t) => {
  const page = await site.visitor(t, `/?opponent=local&moves=${WIPEOUT.slice(0, -2)}`, { reducedMotion: "reduce" });
  await play(page, WIPEOUT.slice(-2));
  const moving = await page.evaluate(() => document.getAnimations().length);
  assert.deepEqual([moving, await page.locator(".discs .count").allTextContents()], [0, ["13", "0"]]);
  assert.ok(await page.locator("#flourish").isHidden());
});
