// What a page says when time passes and the other player does nothing.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DAY, MINUTE, allowSkipping, skip } from "./database.js";
import { until } from "./drivers.js";
import { SHORT_PHONE, Site, assertOnScreen, playBoth, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());
await allowSkipping(site);

const SMALL = { viewport: SHORT_PHONE };

/** Moves the server's time on, and reloads until the page has something. */
async function skipUntil(page, milliseconds, selector) {
  skip(site, milliseconds);
  await until(selector, async () => {
    // A check of its health makes the server write a heartbeat.
    await fetch(`http://127.0.0.1:${site.port}/healthz`);
    await page.reload();
    return page.locator(selector).count();
  });
}

/** A game in which Black is to move and has closed their page. Gives White's. */
async function deserted(t, query, locale) {
  const { maker, guest } = await site.pair(t, query, {}, { ...SMALL, locale });
  await playBoth(maker, guest, "f5d6");
  // Only somebody whose stream has opened can be known to be away, and it is what brings the reply.
  await maker.locator(".board button").first().waitFor();
  await maker.close();
  await guest.locator(".away").waitFor();
  return guest;
}

test("Claim the win is on a small screen", async (t) => {
  const page = await deserted(t, "&clock=1800", "fr");
  await skipUntil(page, 3 * MINUTE, "#claim");
  await assertOnScreen(page, ".board", "#claim");
  await page.locator("#claim").click();
  await sees(page, "Vous avez gagné");
});

test("with no clock, the page says what can be done, and after a day the game can be ended", async (t) => {
  const page = await deserted(t, "", "en");
  await sees(page, "After a day");
  await assertOnScreen(page, "#advice");
  await skipUntil(page, DAY, "#claim");
  await assertOnScreen(page, ".board", "#claim");
  await page.locator("#claim").click();
  await sees(page, "No result");
  await page.goto("/games");
  await sees(page, "gone for a day");
});

test("an invitation that nobody took says that it expired", async (t) => {
  const page = await site.visitor(t, "/?opponent=online&clock=300", SMALL);
  await page.locator("#start").click();
  await page.locator("#clock-deadline[data-running]").waitFor();
  await site.kill();
  skip(site, 2 * DAY);
  await site.serve();
  await page.locator(".result").waitFor();
  assert.equal(await page.locator("#status").textContent(), "Invitation expired");
});
