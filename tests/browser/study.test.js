// The analysis tree, the editor and deep analysis.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Site, cell, control, gone, playable, sees } from "./harness.js";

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
  await page.locator(".picks a").first().click();
  await page.locator(".board").waitFor();
  await page.goBack({ waitUntil: "commit" });
  await page.locator(".picks").waitFor();
});
