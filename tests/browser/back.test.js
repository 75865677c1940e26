// Whatever comes back into view is current, and a form that was left behind does no harm.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { Site, cell, control, fromMore, gone, hold, movesShown, play, resign, sees } from "./harness.js";

/** Goes back to the latest address that matches. Playwright's `goBack` waits for a load, which a
 * page from the back/forward cache never has. */
async function backTo(page, address) {
  const devTools = await page.context().newCDPSession(page);
  const { entries, currentIndex } = await devTools.send("Page.getNavigationHistory");
  const entry = entries.slice(0, currentIndex).findLast(({ url }) => address.test(url));
  await devTools.send("Page.navigateToHistoryEntry", { entryId: entry.id });
}

const HOME = /\d\/\?/;
const GAME = /\/games\//;
const LIST = /\/games$/;

async function openSettings(page) {
  await page.locator("footer").getByRole("link", { name: "Settings" }).click();
  await page.locator("#forget").waitFor();
}

async function joinDevices(issuer, joiner) {
  await issuer.goto("/settings");
  await control(issuer, "Get a code").click();
  await joiner.locator("#code").fill(await issuer.locator("#issued").textContent());
  await control(joiner, "Join devices").click();
  await joiner.locator(".notice.done").waitFor();
}

for (const backForwardCache of [true, false]) {
  const site = await Site.start({ backForwardCache });

  describe(`Back, with the back/forward cache ${backForwardCache ? "on" : "off"}`, () => {
    after(() => site.stop());

    for (const javaScriptEnabled of [true, false]) {
      const options = { javaScriptEnabled };

      test(`shows the settings just chosen, with script ${javaScriptEnabled}`, async (t) => {
        const page = await site.visitor(t, "/?opponent=local", options);
        await play(page, "f5");
        await openSettings(page);
        await page.getByRole("switch", { name: "Tap to confirm" }).click();
        await page.locator("#confirm[aria-checked=true]").waitFor();
        await control(page.locator("#view"), "Felt").click();
        await page.locator("html[data-theme=felt]").waitFor();
        await backTo(page, GAME);
        await page.locator("html[data-theme=felt] .board").waitFor();
        await cell(page, "d6").click();
        await sees(page, "d6 would flip");
      });

      test(`shows Your games after a move, and after Forget me, with script ${javaScriptEnabled}`, async (t) => {
        const page = await site.visitor(t, "/?opponent=local", options);
        await play(page, "f5");
        await page.goto("/games");
        await page.locator(".rows a").first().click();
        await play(page, "d6");
        await backTo(page, LIST);
        await page.locator(".rows circle").nth(5).waitFor();
        await openSettings(page);
        await page.locator("#view summary").click();
        await control(page, "Yes, forget me").click();
        await page.locator(".notice.done").waitFor();
        await backTo(page, LIST);
        await sees(page, "No games here yet");
      });
    }

    test("shows a game that moved on elsewhere", async (t) => {
      const page = await site.visitor(t, "/?opponent=local");
      await play(page, "f5");
      const other = await page.context().newPage();
      await other.goto(page.url());
      await page.goto("/guide");
      await play(other, "d6");
      await backTo(page, GAME);
      await movesShown(page, 2);
    });

    test("seats a spectator who has joined the player's device", async (t) => {
      const { maker, link } = await site.pair(t);
      const tablet = await site.visitor(t, link);
      await tablet.locator("#watching").waitFor();
      await openSettings(tablet);
      await joinDevices(maker, tablet);
      await backTo(tablet, GAME);
      await play(tablet, "f5");
    });

    test("leads from a finished game to a home page whose first square starts another, with no script", async (t) => {
      const page = await site.visitor(t, "/?opponent=local", { javaScriptEnabled: false });
      await play(page, "f5");
      const first = new URL(page.url()).pathname;
      await resign(page);
      await backTo(page, HOME);
      await play(page, "f5");
      assert.notEqual(new URL(page.url()).pathname, first);
      await sees(page, "White to move");
    });

    test("leads from an aborted invitation to a Start that makes another, with no script", async (t) => {
      const page = await site.visitor(t, "/?opponent=online", { javaScriptEnabled: false });
      await page.locator("#start").click();
      const first = await page.locator("#invitation").inputValue();
      await page.locator("#abort").click();
      await page.locator(".result").waitFor();
      await backTo(page, HOME);
      await page.locator("#start").click();
      assert.notEqual(await page.locator("#invitation").inputValue(), first);
    });
  });
}

describe("Another tab", async () => {
  const site = await Site.start();
  after(() => site.stop());

  test("is brought up to date when it is looked at again", async (t) => {
    const page = await site.visitor(t, "/?opponent=local");
    await play(page, "f5");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await play(other, "d6");
    await other.goto("/settings");
    await control(other, "Français").click();
    await other.locator("html[lang=fr]").waitFor();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await movesShown(page, 2);
    assert.equal(await page.locator("html").getAttribute("lang"), "fr");
    assert.equal(await page.locator("body").getAttribute("data-retry"), await other.locator("body").getAttribute("data-retry"));
  });

  // Chromium fetches these pages again, since they are `no-store`. Safari may restore them as they were.
  test("is brought up to date when it is restored from memory", async (t) => {
    const page = await site.visitor(t, "/?opponent=local");
    const transition = (type) => page.evaluate((it) => dispatchEvent(new PageTransitionEvent(it, { persisted: true })), type);
    await play(page, "f5");
    await transition("pagehide");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await play(other, "d6");
    await transition("pageshow");
    await movesShown(page, 2);
    await play(page, "c3");
  });

  test("keeps a device code, which cannot be fetched again", async (t) => {
    const page = await site.visitor(t, "/settings");
    await control(page, "Get a code").click();
    const code = await page.locator("#issued").textContent();
    await page.context().addCookies([{ name: "outflank_preferences", value: "theme-felt", url: site.url }]);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.locator("html[data-theme=felt]").waitFor();
    assert.equal(await page.locator("#issued").textContent(), code);
  });

  test("takes no move between Back and the page that Back leads to", async (t) => {
    const page = await site.visitor(t, "/?opponent=local");
    await play(page, "f5");
    await fromMore(page, "#new");
    await page.locator(".home").waitFor();
    const release = await hold(page, "**/games/*");
    await backTo(page, GAME);
    await page.locator("[data-stale]").waitFor();
    await cell(page, "d3").press("Enter");
    release();
    await gone(page, "[data-stale]");
    assert.equal(await page.locator(".moves").textContent(), "f5");
  });

  test("cannot resign for White with a question left from Black's turn, with no script", async (t) => {
    const page = await site.visitor(t, "/?opponent=local", { javaScriptEnabled: false });
    await play(page, "f5");
    await play(page, "d6");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await fromMore(page, "#resign");
    await sees(page, "Resign for Black");
    await play(other, "c3");
    await page.locator("#resign-now").click();
    await page.locator("#notice").waitFor();
    await sees(page, "White to move");
  });
});
