// The clocks on the screen say what the server's do.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { lock } from "./database.js";
import { PHONE, Site, fromMore, gone, hold, movesShown, play, playAll, playBoth, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

const TIMED = { prepare: (context) => context.clock.install() };
const HOUR = 3600 * 1000;

async function secondsOn(page, selector) {
  const [minutes, seconds] = (await page.locator(selector).textContent()).split(":");
  return minutes * 60 + Number(seconds);
}

test("the clock is the largest figure in a timed game", async (t) => {
  const page = await site.visitor(t, "/?opponent=local&clock=1200", { viewport: PHONE });
  await play(page, "f5");
  const size = (selector) => page.locator(selector).first().evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
  assert.ok((await size(".player .clock")) > Math.max(await size(".count"), await size("#status")));
});

test("a clock of days counts down, in the page's language", async (t) => {
  for (const [locale, face] of [["en", /^1 d 2 h$/], ["ja", /^1日\s*2時間$/]]) {
    const page = await site.visitor(t, "/?opponent=local&clock=3d", { ...TIMED, locale });
    await playAll(page, "f5d6");
    // The server's time is not moved on, so it must not be asked.
    await hold(page, "**/games/**");
    await page.clock.fastForward(45.5 * HOUR);
    await page.locator("#clock-black", { hasText: face }).waitFor();
  }
});

test("the deadline for a first move counts down", async (t) => {
  const { maker } = await site.pair(t, "&clock=300", TIMED, {});
  const before = await secondsOn(maker, "#clock-deadline");
  await maker.clock.runFor(10000);
  assert.ok((await secondsOn(maker, "#clock-deadline")) <= before - 10);
});

test("clocks stand still while the server is down, and are right when it is back", async (t) => {
  const { maker, guest } = await site.pair(t, "&clock=300", TIMED, {});
  await playBoth(maker, guest, "f5d6");
  await maker.locator("#clock-black[data-running]").waitFor();
  await site.kill();
  await maker.locator("#offline").waitFor();
  const stopped = await secondsOn(maker, "#clock-black.stalled");
  await maker.clock.fastForward(HOUR);
  assert.equal(await secondsOn(maker, "#clock-black"), stopped);
  await site.serve();
  await gone(maker, ".stalled");
  assert.ok((await secondsOn(maker, "#clock-black")) > 240);
});

test("clocks stand still while the database is locked, and lose nothing by it", async (t) => {
  const { maker, guest } = await site.pair(t, "&clock=300");
  await playBoth(maker, guest, "f5d6");
  await maker.locator("#clock-black[data-running]").waitFor();
  const before = await secondsOn(maker, "#clock-black");
  const unlock = await lock(site);
  await maker.locator("#clock-black:not([data-running])").waitFor().finally(unlock);
  await maker.locator("#clock-black[data-running]").waitFor();
  const shown = await secondsOn(maker, "#clock-black");
  const { clock } = await maker.evaluate(() =>
    fetch(location.href, { headers: { Accept: "application/json" } }).then((response) => response.json()),
  );
  assert.ok(shown <= before && Math.abs(shown - clock.black / 1000) < 3, `${shown} s, for ${clock.black} ms`);
});

test("a clock that has lost time is put right with no move", async (t) => {
  const page = await site.visitor(t, "/?opponent=local&clock=600", TIMED);
  await playAll(page, "f5d6");
  // To the page, this is what it is like when the server's time stands still.
  await page.clock.fastForward("05:00");
  await page.locator("#clock-black", { hasText: /^9:/ }).waitFor();
});

test("New game pauses a timed game against the computer, with or without script", async (t) => {
  for (const javaScriptEnabled of [true, false]) {
    const page = await site.visitor(t, "/?difficulty=easy&clock=600", { javaScriptEnabled });
    await play(page, "f5");
    await movesShown(page, 2);
    await fromMore(page, "#new");
    await page.locator("#unfinished a").click();
    await sees(page, "The board is covered");
    assert.equal(await page.locator(".clock[data-running]").count(), 0);
  }
});
