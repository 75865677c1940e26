// What is heard and felt, and what moves.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Site, WIPEOUT, cell, gone, hold, playAll, playBoth, playable, resign } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

/** After these moves Black has none. */
const FORCES_A_PASS = "d3c3b3b2f5a3a1c1";

/** Notes the pitch of every tone that is started, and every vibration. */
const LISTENING = {
  prepare: (context) =>
    context.addInitScript(() => {
      Object.assign(window, { pitches: [], vibrations: [] });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.pitches.push(Math.round(this.frequency.value));
        start.call(this, at);
      };
      navigator.vibrate = (pattern) => window.vibrations.push(pattern);
    }),
};

const soundModule = (page) => page.locator("link[href$='sound.js']").getAttribute("href");

/** Waits until all the notes of a sound have been started, one after another. */
async function hears(page, name) {
  const pitches = await page.evaluate(async ([url, it]) => (await import(url)).SOUNDS[it].map((note) => Math.round(note[2])), [await soundModule(page), name]);
  await page.waitForFunction((notes) => `,${window.pitches},`.includes(`,${notes},`), pitches);
}

test("every sound is short and quiet and does not clip, and the patter grows with the flips", async (t) => {
  const page = await site.visitor(t, "/");
  const measured = await page.evaluate(async (url) => {
    const { SOUNDS, schedule } = await import(url);
    const RATE = 44100;
    const measure = async (...sounds) => {
      const context = new OfflineAudioContext(1, 3 * RATE, RATE);
      for (const [name, how] of sounds) schedule(context, name, how);
      const samples = (await context.startRendering()).getChannelData(0).map(Math.abs);
      return { peak: samples.reduce((a, b) => Math.max(a, b)), seconds: samples.findLastIndex((it) => it > 0.002) / RATE };
    };
    const names = Object.keys(SOUNDS);
    const each = await Promise.all(names.map(async (name) => [name, await measure([name, {}])]));
    const patter = await Promise.all([1, 4, 18].map((flips) => measure(["disc", { flips }])));
    const together = await measure(["corner", { flips: 18 }], ["disc", { flips: 18 }], ["win", {}], ["low", {}]);
    return { each, patter, together };
  }, await soundModule(page));
  const longest = { disc: 0.1, corner: 0.1, low: 0.15, right: 0.4, wrong: 0.4, pass: 0.4, turn: 0.5, draw: 0.7, loss: 0.9, win: 1 };
  assert.deepEqual(measured.each.map(([name]) => name).sort(), Object.keys(longest).sort());
  for (const [name, { peak, seconds }] of measured.each) {
    assert.ok(peak > 0.05 && peak < 0.35, `${name} peaks at ${peak}`);
    assert.ok(seconds > longest[name] / 2 && seconds <= longest[name], `${name} lasts ${seconds} s`);
  }
  const [few, some, many] = measured.patter.map(({ seconds }) => seconds);
  assert.ok(few < some && some < many && many < 0.8, `the patter lasts ${[few, some, many]} s`);
  assert.ok(measured.together.peak < 1);
});

test("a disc, a corner, a pass and a win are heard by default, and one tap silences them", async (t) => {
  const page = await site.visitor(t, "/?opponent=local", LISTENING);
  await playAll(page, FORCES_A_PASS);
  for (const name of ["disc", "corner", "pass"]) await hears(page, name);
  assert.equal(await page.locator("#board .announcement").textContent(), "Black passes");
  await resign(page);
  await hears(page, "win");
  assert.ok(await page.evaluate(() => window.vibrations.length));

  await page.locator("#sound").click();
  await page.locator("#sound[aria-pressed=false]").waitFor();
  await page.goto("/?opponent=local");
  await playAll(page, WIPEOUT);
  assert.deepEqual(await page.evaluate(() => [window.pitches, window.vibrations]), [[], []]);
});

test("so are your turn, low time and a loss, and the clock says that it is low", async (t) => {
  const { maker, guest } = await site.pair(t, "&clock=10", LISTENING);
  await playBoth(maker, guest, "f5d6");
  for (const name of ["turn", "low"]) await hears(maker, name);
  await maker.locator(".player.black .hurry").waitFor();
  assert.ok(await maker.locator(".player.white .hurry").isHidden());
  await maker.locator("#speech", { hasText: "Low on time" }).waitFor({ state: "attached" });
  await resign(maker);
  await hears(maker, "loss");
});

test("a right and a wrong answer have their own sounds and marks", async (t) => {
  for (const [square, sound, mark] of [["e3", "wrong", "bad"], ["f6", "right", "good"]]) {
    const page = await site.visitor(t, "/lessons/flipping?step=3", LISTENING);
    await playable(page, square).click();
    await hears(page, sound);
    await cell(page, square).and(page.locator(`.${mark}`)).waitFor();
  }
});

test("a press shows what it would flip, and the flips ripple outward by transform and opacity alone", async (t) => {
  const page = await site.visitor(t, `/?opponent=local&moves=${WIPEOUT.slice(0, -2)}`, { viewport: PHONE });
  await playable(page, "c5").hover();
  await page.mouse.down();
  const marked = await page.locator(".would-flip").evaluateAll((all) => all.map((it) => it.getAttribute("aria-label").slice(0, 2)));
  assert.equal(marked.join(""), await playable(page, "c5").getAttribute("data-flips"));
  await cell(page, "a1").hover();
  await gone(page, ".would-flip, .previewed");
  await page.mouse.up();

  await hold(page, "**/games");
  const turns = await playable(page, "c5").evaluate((button) => {
    button.click();
    const effects = document.getAnimations().map(({ effect }) => effect).filter(({ pseudoElement }) => pseudoElement === "::after");
    const properties = new Set(effects.flatMap((effect) => effect.getKeyframes().flatMap(Object.keys)));
    const delays = effects.map((effect) => [effect.target.getAttribute("aria-label").slice(0, 2), effect.getTiming().delay]);
    return { properties: [...properties].filter((it) => !/ffset|easing|composite/.test(it)).sort(), delays: Object.fromEntries(delays) };
  });
  assert.deepEqual(turns, { properties: ["opacity", "transform"], delays: { d4: 100, d5: 100, e5: 140, f5: 180, d6: 100 } });
});
