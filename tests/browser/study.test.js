// The analysis tree, the editor and deep analysis.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { PHONE, TALL_PHONE, Site, assertOnScreen, cell, control, gone, playable, sees } from "./harness.js";

/** 22 squares are empty. */
const LATE = "f5d6c4d3c3f4f3e3e6c5f6g5h4e7c6f7g8f2g1e2f8h6f1d1d2d8d7c8c7b8g4c1c2h3g6h5g3h2";

let site;
before(async () => (site = await Site.start()));
after(() => site.stop());

for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? "with the script" : "with plain forms";

  test(`Back undoes each change to a tree, ${how}`, async (t) => {
    const page = await site.visitor(t, "/analysis?moves=f5d6c3&at=1", { javaScriptEnabled });
    const variation = (square) => page.locator(".variations a", { hasText: square }).waitFor();
    await playable(page, "f6").click();
    await variation("f6");
    await control(page, "Make it the main line").click();
    await variation("d6");
    // A control that has just moved ignores taps, but not keys.
    await control(page, "Delete from this move").press("Enter");
    await gone(page, ".variations");
    for (const square of ["d6", "f6"]) {
      await page.goBack();
      await variation(square);
    }
    await page.goBack();
    await gone(page, ".variations");
  });

  test(`going deeper ends in exact values, ${how}`, async (t) => {
    // The server remembers a position that it has solved.
    const page = await site.visitor(t, `/analysis?moves=${LATE}${javaScriptEnabled ? "" : "g2"}`, { javaScriptEnabled });
    await control(page, "Go deeper").click();
    await sees(page, "Exact values");
    await gone(page, "#deep");
  });
}

test("the editor's box follows the board once typed in, and Back undoes Clear", async (t) => {
  const page = await site.visitor(t, "/analysis/edit");
  const box = page.locator("#string [name=board]");
  await box.fill("half typed");
  await cell(page, "a1").click();
  await sees(page, "a1 is now Black");
  assert.match(await box.inputValue(), /^X-{26}OX/);
  await control(page, "Clear").click();
  await gone(page, ".board .black");
  await page.goBack();
  await page.locator(".board .black").nth(2).waitFor();
  assert.match(await box.inputValue(), /^X-{26}OX/);
});

test("Back from one game of an import leads to its list", async (t) => {
  const page = await site.visitor(t, "/import", { javaScriptEnabled: false });
  await page.locator("textarea").fill('[Event "a"]\n1. f5 d6 *\n\n[Event "b"]\n1. d3 *');
  await page.locator("#view .primary").first().click();
  await page.locator("#picks a").first().click();
  await page.locator(".board").waitFor();
  await page.goBack({ waitUntil: "commit" });
  await page.locator("#picks").waitFor();
});

test("Back to an import that was refused has its text", async (t) => {
  const page = await site.visitor(t, "/import");
  await page.locator("textarea").fill("f5 d6 a1");
  await page.locator("#view .primary").first().click();
  await control(page, "Open the game up to that move").click();
  await page.locator(".board").waitFor();
  await page.goBack({ waitUntil: "commit" });
  await page.locator("#notice").waitFor();
  assert.equal(await page.locator("textarea").inputValue(), "f5 d6 a1");
});

const REVIEW = `/analysis/review?moves=${LATE}&side=white`;

test("a review, its analysis and the explorer are panels beside one board, which stays where it is", async (t) => {
  const page = await site.visitor(t, `${REVIEW}&wait=1`, { viewport: TALL_PHONE });
  const board = async () => [await page.locator(".board").boundingBox(), await page.locator(".board .black").count()];
  const before = [await board(), await page.locator("#status").textContent()];
  for (const [tab, panel] of [["Analysis", "#moves"], ["Explorer", "#explorer"], ["Review", "#summary"]]) {
    await control(page, tab).click();
    await page.locator(panel).waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await board(), before[0]);
  }
  assert.equal(await page.locator("#status").textContent(), before[1]);
});

for (const locale of ["en", "fr", "ja"]) {
  test(`at every key moment the board, the sentence and the way on share a screen, in ${locale}`, async (t) => {
    const page = await site.visitor(t, `${REVIEW}&wait=1`, { locale, viewport: TALL_PHONE });
    const total = await page.locator("#moments p:last-child a").count();
    assert.ok(total > 1);
    for (let moment = 1; moment <= total; moment++) {
      await page.locator("#status small", { hasText: new RegExp(`${moment}\\D+${total}`) }).waitFor();
      await assertOnScreen(page, ".board", "#next-moment", "#explanation", "#retry");
      assert.deepEqual([await page.locator(".board .bad").count(), await page.locator(".board .best").count()], [1, 0]);
      if (moment < total) await page.locator("#next-moment").click();
    }
  });
}

test("Show me plays a line move by move, and with no script goes to its end", async (t) => {
  const ends = [];
  for (const javaScriptEnabled of [true, false]) {
    const page = await site.visitor(t, `${REVIEW}&wait=1`, { javaScriptEnabled, viewport: PHONE });
    const query = new URL(await page.locator("#show").getAttribute("href"), site.url).searchParams;
    const step = (number) => page.locator(`#line li:nth-child(${number}) [aria-current]`).waitFor();
    assert.ok(Number(query.get("play")) < Number(query.get("step")));
    await page.locator("#show").click();
    if (javaScriptEnabled) await step(query.get("play"));
    await step(query.get("step"));
    ends.push(await page.locator(".board").textContent());
    await page.locator("#line a").first().click();
    await step(1);
    await assertOnScreen(page, ".board", "#line");
  }
  assert.equal(ends[0], ends[1]);
});
