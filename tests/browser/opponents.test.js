// Choosing a computer opponent, the coach, and a day's practice, with the script and without it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Site, WIPEOUT, assertOnScreen, cell, control, movesShown, playable, sees } from "./harness.js";

const site = await Site.start();
after(() => site.stop());

for (const javaScriptEnabled of [true, false]) {
  const options = { javaScriptEnabled, viewport: PHONE };

  test(`a character, any rating, the coach and a handicap are chosen in the setup, with script ${javaScriptEnabled}`, async (t) => {
    const page = await site.visitor(t, "/", options);
    const chosen = (text) => page.locator("#setup summary", { hasText: text }).waitFor();
    await chosen("matches you");
    await page.locator("#setup summary").click();
    await page.locator("#characters a", { hasText: "Echo" }).click();
    await chosen("Computer: Echo");
    await page.locator("#coach-switch").click();
    await chosen("With the coach");
    await page.locator("#handicaps a", { hasText: "2 corners" }).click();
    await chosen("Black starts with 2 corners");
    await page.locator("#rating").fill("1250");
    await page.locator("#rating").press("Enter");
    await chosen(/Computer 1250[^]*With the coach[^]*2 corners/);
    assert.equal(await cell(page, "h8").getAttribute("data-disc"), "black");
    await page.locator(".board button").first().click();
    await movesShown(page, 3);
  });

  test(`the coach shows what a blunder allows and takes it back, with script ${javaScriptEnabled}`, async (t) => {
    const page = await site.visitor(t, `/?difficulty=hard&coach=on&side=white&moves=${WIPEOUT.slice(0, -4)}`, options);
    await playable(page, "f5").click();
    await sees(page, "That is a blunder");
    await cell(page, "c5").and(page.locator(".marked")).waitFor();
    await assertOnScreen(page, ".board", "#coach-undo", "#coach-play-on");
    await page.locator("#coach-undo").click();
    await movesShown(page, 7);
    await playable(page, "f5").click();
    await sees(page, "The computer wins");
  });

  test(`one button leads a newcomer through the day's practice to its end, with script ${javaScriptEnabled}`, async (t) => {
    const page = await site.visitor(t, "/learn", options);
    await page.locator("#practise").click();
    for (const square of ["d3", "f4", "f6", "c3"]) {
      await sees(page, "Today: 1 of 2");
      await playable(page, square).click();
      await control(page, "Continue").click();
    }
    await sees(page, "Today: 2 of 2");
    await control(page, "Solution").click();
    await page.locator("#go-on").click();
    await sees(page, "Done for today");
    await sees(page, "1 day of practice");
    await page.locator("#play-now").click();
    await sees(page, "matches you");
  });
}
